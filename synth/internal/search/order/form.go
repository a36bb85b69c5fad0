package order

import (
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/work"
)

// shortestHalved is the length from which a list has a middle that is not also next to an end.
const shortestHalved = 4

// first and last are those positions, and first is also the count of one round.
var first, last = lang.Form{Offset: 1}, lang.Form{Base: lang.Length}

type pricedForm struct {
	lang.Form
	price int
}

// forms is room for all the forms of one number.
type forms [lang.Bases]pricedForm

// formOf returns the form with a base that has some value at a length.
func formOf(base lang.Base, value, length int) lang.Form {
	return lang.Form{Base: base, Offset: value - base.At(length)}
}

// fromAnEnd reports whether a position is counted from the list's start or end, and not from its middle or the like.
func fromAnEnd(f lang.Form) bool { return f.Base == lang.Zero || f.Base == lang.Length }

// positionPrice is the length of a position's description.
func positionPrice(f lang.Form) int {
	switch f.Base {
	case lang.Zero:
		return cost.Index(max(f.Offset, 1))
	case lang.Length:
		return cost.Index(min(f.Offset, 0) - 1)
	case lang.HalfDown, lang.HalfUp:
		// A half ends at L/2, and the next starts one further.
		return fractionPrice[f.Base] + cost.FormOffset*max(-f.Offset, f.Offset-1)
	}
	return cost.OddForm + cost.FormOffset*work.Abs(f.Offset)
}

var fractionPrice = [lang.Bases]int{lang.HalfDown: cost.Half, lang.HalfUp: cost.UpperHalf, lang.Twice: cost.Twice}

// positions returns the forms that give a position in a list of some length: from the start, from the end, and then
// the others that are near it.
func positions(room *forms, position, length int) []pricedForm {
	found := room[:0]
	for _, base := range [...]lang.Base{lang.Zero, lang.Length, lang.HalfDown, lang.HalfUp, lang.EvenPart, lang.Third} {
		form := formOf(base, position, length)
		price := positionPrice(form)
		if !fromAnEnd(form) && length%2 == 1 && position != (length+1)/2 {
			price += cost.UnevenHalf
		}
		if fromAnEnd(form) || price <= cost.DearestForm && length >= shortestHalved {
			found = append(found, pricedForm{form, price})
		}
	}
	return found
}

// counts returns the forms that give a number of rounds or items, starting with the number itself.
func counts(room *forms, count, length int) []pricedForm {
	found := append(room[:0], pricedForm{lang.Form{Offset: count}, cost.FixedCount(count)})
	short := formOf(lang.Length, count, length)
	found = append(found, pricedForm{short, cost.Index(work.Abs(short.Offset) + 1)})
	for _, base := range [...]lang.Base{lang.HalfDown, lang.HalfUp, lang.Twice} {
		form := formOf(base, count, length)
		if distance := work.Abs(form.Offset); distance <= 1 && length >= shortestHalved {
			found = append(found, pricedForm{form, fractionPrice[base] + cost.FormOffset*distance})
		}
	}
	return found
}

// stepPrice is the price of a lane's step. Going on by one is free.
func stepPrice(step int) int {
	switch size := work.Abs(step); {
	case size > 1:
		return cost.Stride * (size - 1)
	case step < 1:
		return cost.StepBack
	}
	return 0
}
