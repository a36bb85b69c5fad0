package number

import (
	"slices"

	"tdx/synth/internal/cost"
)

// freedom is how much rounding may follow a computation.
type freedom uint8

const (
	unrounded freedom = iota
	toPlacesOnly
	toAnyStep
)

// otherSteps are the usual steps that are not 1, 2, 2.5 or 5 times a power of ten.
var otherSteps = [...]int64{3, 4, 6, 8, 12, 15, 16, 30, 60, 64}

// roundings appends the ways to get from the results to the tokens.
func (p *problem) roundings(dst []priced[rounding], f freedom) []priced[rounding] {
	_, places, filled := p.shown.places()
	if p.reaches(rounding{}) {
		dst = append(dst, priced[rounding]{})
		if f == unrounded && places == 0 {
			return dst
		}
		return append(dst, priced[rounding]{toPlaces(places), p.idlePlacesCost(places)})
	}
	if f == unrounded {
		return dst
	}
	dst = p.directions(dst, toPlaces(places), cost.NumberPlaces, true)
	if filled == 0 {
		// The zeros of further places may have been dropped.
		dst = p.directions(dst, toPlaces(places+1), cost.NumberStepTen, true)
	}
	if f == toAnyStep {
		dst = p.steps(dst, places)
	}
	return dst
}

// idlePlacesCost prices rounding to places that no example has more of.
func (p *problem) idlePlacesCost(places int) int {
	for i, d := range p.results {
		if d.places() < p.shown.tokens[i].places {
			return cost.NumberPlaces
		}
	}
	if places == 2 {
		return cost.NumberIdleCents
	}
	return cost.NumberIdlePlaces
}

func (p *problem) reaches(r rounding) bool {
	for i, d := range p.results {
		if !r.apply(d).equal(p.shown.tokens[i].value) {
			return false
		}
	}
	return true
}

// directions appends the rounding to the nearest, down and up, each in its
// likeliest mode that fits. The others differ only where a trait casts doubt.
func (p *problem) directions(dst []priced[rounding], r rounding, price int, places bool) []priced[rounding] {
	gap := p.results[0].estimate() - p.shown.tokens[0].value.estimate()
	if max(gap, -gap) > 2*r.step.estimate() {
		return dst
	}
	first := func(extra int, modes ...mode) bool {
		for _, r.mode = range modes {
			if p.reaches(r) {
				dst = append(dst, priced[rounding]{r, price + extra})
				return true
			}
		}
		return false
	}
	discount := 1
	if !first(0, nearest) {
		first(cost.NumberOddTie, halfEven, halfUp, halfTowardZero)
		discount = cost.NumberForcedDirection
	}
	if places {
		first(cost.NumberPlacesDown/discount, towardZero, down)
		first(cost.NumberPlacesUp/discount, awayFromZero, up)
	} else {
		first(cost.NumberStepDown/discount, down, towardZero)
		first(cost.NumberStepUp/discount, up, awayFromZero)
	}
	return dst
}

// steps appends roundings to steps coarser than the last place, and to significant digits.
func (p *problem) steps(dst []priced[rounding], places int) []priced[rounding] {
	// In units of the last place: what divides the tokens, and their differences.
	var common, spacing int64
	significant, first := 0, p.shown.tokens[0].value.rescale(places)
	for _, t := range p.shown.tokens {
		y := t.value.rescale(places)
		if !y.sub(first).valid() {
			return dst
		}
		common, spacing = gcd(common, y.abs().coef), gcd(spacing, y.sub(first).abs().coef)
		significant = max(significant, y.significant())
	}
	if r := (rounding{significant: significant}); p.reaches(r) {
		dst = append(dst, priced[rounding]{r, cost.NumberSignificant})
	}
	found := len(dst)
	if common == 0 {
		// Zero is a multiple of anything: take the steps just above the number.
		common = powers[min(max(p.results[0].magnitude()+places+1, 0), len(powers)-1)]
	}
	eachStep(common, places, spacing != 0, func(step Decimal, tooFine bool) {
		price := stepCost(step)
		if !slices.ContainsFunc(p.results, func(d Decimal) bool { return step.less(d.abs()) }) {
			price += cost.NumberWideStep
		}
		switch {
		case tooFine && places == 1 && step.places() == 1:
			// Halves are the usual reason to show a place that is zero.
			price += cost.NumberStepTooFine / 2
		case tooFine:
			price += cost.NumberStepTooFine
		}
		if step.places() < places {
			price += cost.NumberIdleZeros
		}
		dst = p.directions(dst, rounding{step: step}, price, false)
	})
	if len(dst) > found || spacing == 0 {
		return dst
	}
	eachStep(spacing, places, false, func(step Decimal, _ bool) {
		offset := first.mod(step)
		if price := stepCost(step) + cost.NumberOffset + digitsCost(offset); offset.coef != 0 && price <= p.shown.budget() {
			dst = p.directions(dst, rounding{step: step, offset: offset}, price, false)
		}
	})
	return dst
}

// eachStep visits the usual steps above the last place that divide n of that
// place, and n itself if it is attested by different outputs.
func eachStep(n int64, places int, attested bool, visit func(step Decimal, tooFine bool)) {
	try := func(units int64) {
		if units > 1 && n%units == 0 {
			attested = attested && units != n
			step := Decimal{coef: units, scale: int32(places)}.trim(0)
			visit(step, n/units%10 == 0 || n/units%2 == 0 && !isPowerOfTen(units))
		}
	}
	for _, power := range powers[:len(powers)-2] {
		if n%power != 0 {
			break
		}
		for _, times := range [...]int64{1, 5, 25, 2} {
			try(times * power)
		}
	}
	if places == 0 && attested {
		for _, step := range otherSteps {
			try(step)
		}
	}
	if attested {
		try(n)
	}
}

func isPowerOfTen(n int64) bool { return n == powers[countDigits(n)-1] }

func stepCost(step Decimal) int {
	switch {
	case isPowerOfTen(step.coef):
		return cost.NumberStepTen
	case step.coef%5 == 0 && isPowerOfTen(step.coef/5):
		return cost.NumberStepFive + cost.NumberLargeStep*(countDigits(step.coef)-1)
	case step.coef == 2:
		return cost.NumberStepTwo
	case step.significant() == 1 && step.coef != 7 && step.coef != 9 || step.coef%5 == 0 && step.significant() == 2:
		return cost.NumberStepOther
	}
	return cost.NumberSolved + digitsCost(step)
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
