package number

import (
	"fmt"
	"strings"

	"tdx/synth/internal/cost"
)

// scientific writes a number as a mantissa and a power of ten.
type scientific struct {
	rounding        rounding
	mantissa, power format
	letter          byte
}

func (s *scientific) write(dst []byte, v Value) ([]byte, bool) {
	d, exponent := s.rounding.apply(v.Decimal), 0
	if d.coef != 0 {
		exponent = d.magnitude() - 1
	}
	dst, ok := s.mantissa.write(dst, Value{Decimal: d.shift(-exponent)})
	if !ok {
		return dst, false
	}
	return s.power.write(append(dst, s.letter), Value{Decimal: Int(int64(exponent))})
}

func (*scientific) traits(Decimal) uint64 { return 0 }

func (s *scientific) describe() string {
	sample, _ := s.write(nil, Value{Decimal: Int(1000)})
	return fmt.Sprintf("%s in scientific notation, like %q", s.rounding.describe(), sample)
}

func (p *problem) solveScientific() {
	s := scientific{mantissa: *plain, power: *plain}
	for _, t := range p.shown.tokens {
		if _, end := scanExponent(t.rest, 0); end == 0 {
			return
		}
		n, _ := scan(t.rest, 1, punctuation{})
		s.letter = t.rest[0]
		if n.padded {
			s.power.digits = n.digits
		}
		if n.sign == '+' {
			s.power.sign = plusToo
		}
	}
	offer := func(s scientific, price int) { p.offer(conversion{notation: &s}, cost.NumberScientific+price) }
	_, places, _ := p.shown.places()
	offer(s, cost.NumberPlaces)
	s.rounding.significant = places + 1
	offer(s, cost.NumberPlaces+cost.NumberOtherPlaces)
	s.mantissa.places = places
	offer(s, 0)
}

// ladder names the powers of a thousand.
type ladder [5]string

// ladders are in order of likelihood. Those of bytes name the power zero too.
var ladders = [...]ladder{
	{"", "K", "M", "B", "T"},
	{"", "k", "M", "B", "T"},
	{"", "k", "m", "b", "t"},
	{"", "K", "M", "G", "T"},
	{"", "k", "M", "G", "T"},
	{"", "k", "m", "bn", "tn"},
	{"", "thousand", "million", "billion", "trillion"},
	{"B", "KB", "MB", "GB", "TB"},
	{"B", "kB", "MB", "GB", "TB"},
	{"B", "KiB", "MiB", "GiB", "TiB"},
	{"bytes", "KB", "MB", "GB", "TB"},
}

// abbreviated writes a number in its largest unit, such as "1.2M".
type abbreviated struct {
	ladder   *ladder
	thousand Decimal
	rounding rounding
	format   format
	space    string
	climbs   bool // the examples show more than one unit
}

// reduce returns d in its largest unit, after any carry from rounding.
func (a *abbreviated) reduce(d Decimal) (reduced Decimal, power int) {
	for unit := one; ; unit, power = unit.mul(a.thousand), power+1 {
		reduced = a.rounding.apply(d.div(unit))
		if power == len(a.ladder)-1 || !reduced.valid() || reduced.abs().less(a.thousand) {
			return reduced, power
		}
	}
}

func (a *abbreviated) write(dst []byte, v Value) ([]byte, bool) {
	d, power := a.reduce(v.Decimal)
	f := a.format
	if power == 0 {
		f.places = 0
	}
	dst, ok := f.write(dst, Value{Decimal: d})
	if suffix := a.ladder[power]; suffix != "" {
		dst = append(append(dst, a.space...), suffix...)
	}
	return dst, ok
}

func (a *abbreviated) traits(d Decimal) uint64 {
	_, power := a.reduce(d)
	if !a.climbs {
		return traitUnits << min(power, 3) // The examples may mean the one unit that they show.
	}
	return When(power == 0, traitUnits) | When(power > 2 && a.ladder[0] == "", traitBillions)
}

func (a *abbreviated) describe() string {
	return fmt.Sprintf(" in the largest of %q (each %v of the last)%s%s",
		a.space+strings.TrimSpace(strings.Join(a.ladder[:], " ")), a.thousand, a.rounding.describe(), a.format.describeFor(1, a.rounding.step.places()))
}

func (p *problem) solveAbbreviated() {
	var a abbreviated
	var last string
	for _, t := range p.shown.tokens {
		if _, end := scanSuffix(t.rest, 0); end > 0 {
			suffix := t.rest[:end]
			a.space, a.climbs, last = suffix[:strings.Count(suffix, " ")], a.climbs || last != "" && last != suffix, suffix
		}
	}
	if last == "" {
		return
	}
	_, places, _ := p.shown.places()
	a.format = p.shown.formats(nil, p.values)[0].part
	offer := func(r rounding, shown, price int) {
		c := a
		c.rounding, c.format.places = r, shown
		p.check(conversion{notation: &c}, cost.NumberAbbreviated+price, func(i int) int {
			_, end := scanSuffix(p.shown.tokens[i].rest, 0)
			return p.shown.tokens[i].end + end
		})
	}
	for i, found := 0, len(p.fits); i < len(ladders) && len(p.fits) == found; i++ {
		a.ladder = &ladders[i]
		for _, thousand := range [...]int64{1000, 1024} {
			a.thousand = Int(thousand)
			price := 0
			if (thousand == 1024) != (a.ladder[0] != "") {
				price = cost.NumberShift
			}
			offer(toPlaces(places), places, price)
			offer(rounding{step: tenTo(-places), mode: towardZero}, places, price+cost.NumberPlacesUp)
			if places > 0 {
				offer(toPlaces(places), 0, price+cost.NumberOtherPlaces)
			} else {
				offer(toPlaces(1), 0, price+cost.NumberOtherPlaces)
			}
		}
	}
}
