package date

import (
	"math/bits"
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/number"
)

// orders is a set of the orders in which a date may give its numbers.
type orders uint8

const (
	monthFirst orders = 1 << iota
	dayFirst
	yearFirst
)

func (o orders) first() orders { return o & -o }
func (o orders) several() bool { return o != o.first() }

func (o orders) String() string {
	return [...]string{"month first", "day first", "year first"}[bits.TrailingZeros8(uint8(o))]
}

// class is a kind of separator. One data set may use another order with each.
type class uint8

const (
	slashes class = iota
	points
	hyphens // and all others
	compact
	classes
)

var usualOrders = [classes]orders{slashes: monthFirst, points: dayFirst, hyphens: monthFirst, compact: yearFirst}

func classOf(separator string) class {
	switch separator[0] {
	case '/':
		return slashes
	case '.':
		return points
	}
	return hyphens
}

// arrangement is the numbers of a date in one order. A year of no digits is missing.
type arrangement struct{ year, month, day numeral }

// resolve reads three numbers, of which the first has one or two digits.
func (s *scanner) resolve(a, b, c numeral, class class) bool {
	options := [...]arrangement{{c, a, b}, {c, b, a}, {}}
	if a.digits == 2 && c.digits == 2 {
		options[2] = arrangement{a, b, c}
	}
	return s.choose(&options, class)
}

// resolveCompact reads six to eight digits. With seven, a leading zero was lost.
func (s *scanner) resolveCompact(n numeral) bool {
	yearDigits := 4
	if n.digits == 6 {
		yearDigits = 2
	}
	rest, year := n.split(yearDigits)
	a, b := rest.split(2)
	options := [...]arrangement{{year, a, b}, {year, b, a}, {}}
	if n.digits != 7 {
		year, rest = n.split(4)
		a, b = rest.split(2)
		options[2] = arrangement{year, a, b}
	}
	return s.choose(&options, compact)
}

// choose takes the reading's order if it gives a date, and otherwise the first that does.
func (s *scanner) choose(options *[3]arrangement, class class) bool {
	var valid orders
	for i := range options {
		o, year := &options[i], leapYear
		if o.year.digits > 0 {
			year = s.reading.century(o.year.value)
		}
		if (o.year.digits < 4 || o.year.year()) && o.month.short() && o.day.short() && s.isDate(year, o.month.value, o.day.value) {
			valid |= 1 << i
		}
	}
	if valid == 0 {
		return false
	}
	order, seen := s.reading.orders[class], s.reading.seen&(1<<class) != 0
	if valid&order == 0 {
		order = valid.first()
		s.traits |= number.When(seen, traitOtherOrder)
	}
	o := &options[bits.TrailingZeros8(uint8(order))]
	same := valid == monthFirst|dayFirst && o.month.value == o.day.value
	s.traits |= number.When(!seen && valid.several() && !same, traitAmbiguous<<class)
	s.class, s.orders = class, valid
	if o.year.digits == 0 {
		s.note(hasMonth, o.month)
		s.note(hasDay, o.day)
		return s.setDate(leapYear, o.month.value, o.day.value, hasMonth|hasDay)
	}
	year, _ := s.fullYear(o.year)
	return s.setNumbers(year, o.month, o.day)
}

// pivots are the first two-digit years that are taken for the 1900s, likeliest first.
var pivots = [...]int{30, 50, 69, 100, 0}

// maxReadings bounds the combinations of orders that are tried.
const maxReadings = 6

// variations returns the readings that differ from base in the orders that
// the moments, read with it, leave open.
func variations(base priced[reading], moments []moment) []priced[reading] {
	var forced, open [classes]orders
	for _, m := range moments {
		if m.orders.several() {
			open[m.class] |= m.orders
		} else {
			forced[m.class] |= m.orders
		}
	}
	all := []priced[reading]{base}
	for class := range classes {
		options := forced[class] | open[class]
		if options == 0 {
			continue
		}
		var next []priced[reading]
		for ; options != 0; options &^= options.first() {
			for _, r := range all {
				r.part.prefer(class, options.first())
				r.cost += orderCost(class, options.first(), forced[class])
				next = append(next, r)
			}
		}
		slices.SortStableFunc(next, func(a, b priced[reading]) int { return a.cost - b.cost })
		all = next[:min(len(next), maxReadings)]
	}
	return all
}

func orderCost(class class, order, forced orders) int {
	switch {
	case forced != 0 && forced&order == 0:
		return cost.DateMixedOrder
	case order == usualOrders[class] || order == forced:
		return 0
	case order == yearFirst:
		return cost.DateYearFirst
	}
	return cost.DateOtherOrder
}

// prefer sets the order of a class that an example has. Day first is then the better guess for the rest too.
func (r *reading) prefer(c class, order orders) {
	r.orders[c], r.seen = order, r.seen|1<<c
	for other := range compact {
		if order == dayFirst && r.seen&(1<<other) == 0 {
			r.orders[other] = dayFirst
		}
	}
}
