package number

import (
	"math"
	"slices"
	"strings"

	"tdx/synth/internal/cost"
)

// arithmetic computes (x × 10^shift × factor + term) ÷ divisor, leaving out
// what is zero. Division comes last because only rounding can follow a cut.
type arithmetic struct {
	factor, term, divisor Decimal
	shift                 int
	absolute              bool
}

func (a *arithmetic) apply(d Decimal) Decimal {
	if a.absolute {
		d = d.abs()
	}
	if a.shift != 0 {
		d = d.shift(a.shift)
	}
	if a.factor.coef != 0 {
		d = d.mul(a.factor)
	}
	if a.term.coef != 0 {
		d = d.add(a.term)
	}
	if a.divisor.coef != 0 {
		d = d.div(a.divisor)
	}
	return d
}

func (a *arithmetic) scales() bool {
	return a.shift != 0 || a.divisor.coef != 0 || a.factor.abs().coef > 1
}

func (a *arithmetic) describe() (words string) {
	if a.absolute {
		words += " without its sign"
	}
	switch {
	case a.shift > 0:
		words += " times " + tenTo(a.shift).String()
	case a.shift < 0:
		words += " divided by " + tenTo(-a.shift).String()
	case a.factor.coef != 0:
		words += " times " + a.factor.String()
	}
	switch {
	case a.term.coef > 0:
		words += " plus " + a.term.String()
	case a.term.coef < 0:
		words += " minus " + a.term.neg().String()
	}
	if a.divisor.coef != 0 {
		if a.term.coef != 0 {
			words += ", all"
		}
		words += " divided by " + a.divisor.String()
	}
	return words
}

// unit is a well-known change of units, with estimates for ruling it out quickly.
type unit struct {
	arithmetic
	slope, intercept float64
}

func (u *unit) cost() int {
	if two := Int(2); u.factor == two || u.divisor == two {
		return cost.NumberDouble
	}
	return cost.NumberUnitFactor
}

var units = func() []unit {
	all := []arithmetic{
		{factor: Decimal{coef: 18, scale: 1}, term: Int(32)},
		{factor: Int(5), term: Int(-160), divisor: Int(9)},
		{term: Decimal{coef: 27315, scale: 2}},
		{term: Decimal{coef: -27315, scale: 2}},
	}
	for _, ratio := range [...]string{
		"2", "12", "16", "24", "60", "3600", "86400", "1024", "1048576", "1073741824",
		"2.54", "25.4", "0.3048", "30.48", "0.9144", "1.609344", "0.45359237", "28.349523125", "3.785411784",
	} {
		d := syntax{}.Read(ratio).Decimal
		all = append(all, arithmetic{factor: d}, arithmetic{divisor: d})
	}
	units := make([]unit, len(all))
	for i, a := range all {
		intercept := a.apply(Int(0)).estimate()
		units[i] = unit{a, a.apply(one).estimate() - intercept, intercept}
	}
	return units
}()

// digitsCost prices a solved parameter.
func digitsCost(d Decimal) int {
	zeros := countDigits(d.abs().coef) - d.significant()
	return cost.NumberDigit*d.significant() + zeros + d.places()
}

// solveArithmetic tries each computation that may lead from the values to the tokens.
func (p *problem) solveArithmetic() {
	// The largest example says most about a factor.
	var x, y Decimal
	negative := false
	for i, v := range p.values {
		negative = negative || v.coef < 0
		if t := p.shown.tokens[i].value; v.coef != 0 && y.abs().less(t.abs()) {
			x, y = v.Decimal, t
		}
	}
	if negative {
		p.try(arithmetic{absolute: true}, cost.NumberAbsolute, toPlacesOnly)
	}
	p.solveTerm()
	if p.choice.Reach < AnyArithmetic || y.coef == 0 {
		return
	}
	if (x.coef < 0) != (y.coef < 0) {
		p.try(arithmetic{factor: one.neg()}, cost.NumberNegate, unrounded)
	} else {
		p.solveShift(x, y)
	}
	_, places, _ := p.shown.places()
	from, to, tolerance := x.estimate(), y.estimate(), math.Pow10(-places)
	for i := range units {
		if u := &units[i]; math.Abs(from*u.slope+u.intercept-to) <= tolerance {
			p.try(u.arithmetic, u.cost(), roundedIfPrecise(y))
		}
	}
	if len(p.fits) == p.before {
		p.solveFactor(x, y, tolerance)
	} else {
		p.solveExactFactor(x, y)
	}
	if len(p.fits) == p.before {
		p.solveLine()
	}
}

// roundedIfPrecise allows rounding only where it leaves enough digits to show a factor.
func roundedIfPrecise(y Decimal) freedom {
	if countDigits(y.abs().coef) < 2 {
		return unrounded
	}
	return toPlacesOnly
}

func (p *problem) solveShift(x, y Decimal) {
	shift := y.magnitude() - x.magnitude()
	// Rounding may have carried into a new digit.
	for _, shift := range [...]int{shift, shift - 1} {
		if shift == 2 && hasAt(strings.TrimPrefix(p.shown.tokens[0].rest, " "), 0, "%") {
			p.try(arithmetic{shift: shift}, 0, toAnyStep)
			continue
		}
		switch max(shift, -shift) {
		case 0:
		case 2, 3, 6:
			f := toAnyStep
			if roundedIfPrecise(y) == unrounded {
				f = toPlacesOnly
			}
			p.try(arithmetic{shift: shift}, cost.NumberUsualShift, f)
		case 1, 4, 5, 7, 8, 9, 12:
			p.try(arithmetic{shift: shift}, cost.NumberShift, roundedIfPrecise(y))
		}
	}
}

func (p *problem) solveTerm() {
	term := p.shown.tokens[0].value.sub(p.values[0].Decimal).trim(0)
	switch {
	case !term.valid() || term.isZero():
	case term.abs() == one:
		p.try(arithmetic{term: term}, cost.NumberIncrement, unrounded)
	case term.scale == 0 && term.abs().coef <= 10:
		p.try(arithmetic{term: term}, cost.NumberSmallTerm, unrounded)
	default:
		p.trySolved(arithmetic{term: term}, digitsCost(term), unrounded)
	}
}

// solveFactor tries the shortest factors and divisors near y / x.
func (p *problem) solveFactor(x, y Decimal, tolerance float64) {
	from, to := x.estimate(), y.estimate()
	if to/from <= 0 {
		return
	}
	const mostDigits = 6
	for digits := 1; digits <= mostDigits && len(p.fits) == p.before; digits++ {
		// A factor as long as the result explains nothing after rounding.
		rounds := digits < countDigits(y.abs().coef) || len(p.values) > 1
		attempt := func(a arithmetic, parameter Decimal, estimate float64) {
			switch {
			case parameter.significant() < digits || parameter.coef == 1 || math.Abs(estimate-to) > tolerance:
			case a.apply(x).equal(y):
				p.trySolved(a, digitsCost(parameter), toPlacesOnly)
			case rounds:
				p.trySolved(a, digitsCost(parameter)+cost.NumberApproximate, toPlacesOnly)
			}
		}
		factor, divisor := near(to/from, digits), near(from/to, digits)
		attempt(arithmetic{factor: factor}, factor, from*factor.estimate())
		if divisor.scale == 0 || divisor.significant() < factor.significant() || digits > 1 {
			attempt(arithmetic{divisor: divisor}, divisor, from/divisor.estimate())
		}
	}
}

// solveExactFactor tries a short factor beside a rounding or a change of base that fits as well.
// Round numbers, which people pick for examples, fit those by chance.
func (p *problem) solveExactFactor(x, y Decimal) {
	factor := y.div(x).trim(0)
	known := slices.ContainsFunc(units, func(u unit) bool { return u.term.coef == 0 && u.apply(x).equal(y) })
	if factor.state == exact && factor.coef > 0 && !isPowerOfTen(factor.coef) && !known && p.confirms(factor) {
		p.trySolved(arithmetic{factor: factor}, digitsCost(factor), toPlacesOnly)
	}
}

// confirms reports whether a second example, with another number, checks a parameter that is short enough to be meant.
func (p *problem) confirms(parameter Decimal) bool {
	const mostDigits = 3
	differs := func(v Value) bool { return !v.equal(p.values[0].Decimal) }
	return parameter.significant() <= mostDigits && slices.ContainsFunc(p.values, differs)
}

// near returns a positive estimate to some significant digits.
func near(estimate float64, digits int) Decimal {
	exponent := int(math.Floor(math.Log10(estimate))) + 1 - digits
	return Int(int64(math.Round(estimate / math.Pow10(exponent)))).shift(exponent).trim(0)
}

// solveLine fits a factor and a term to two examples, if a third can check them.
func (p *problem) solveLine() {
	if len(p.values) < 3 {
		return
	}
	x, y := p.values[0].Decimal, p.shown.tokens[0].value
	factor := p.shown.tokens[1].value.sub(y).div(p.values[1].sub(x)).trim(0)
	term := y.sub(x.mul(factor)).trim(0)
	if term.valid() && !factor.isZero() {
		p.trySolved(arithmetic{factor: factor, term: term}, digitsCost(factor)+digitsCost(term), unrounded)
	}
}

func (p *problem) trySolved(a arithmetic, price int, f freedom) {
	if price += cost.NumberSolved; price <= p.shown.budget() {
		if p.givesExactly(a) {
			price = min(price, cost.NumberConfirmed)
		}
		p.try(a, price, f)
	}
}

// givesExactly reports whether a lone term or factor gives the tokens without rounding, and the examples confirm it.
func (p *problem) givesExactly(a arithmetic) bool {
	if a.divisor.coef != 0 || a.factor.coef != 0 && a.term.coef != 0 || !p.confirms(a.factor.add(a.term)) {
		return false
	}
	for i, v := range p.values {
		if !a.apply(v.Decimal).equal(p.shown.tokens[i].value) {
			return false
		}
	}
	return true
}
