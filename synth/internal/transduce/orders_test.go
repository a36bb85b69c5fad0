package transduce

import (
	"math/rand/v2"
	"slices"
	"strconv"
)

// span returns the positions from first to last, step apart.
func span(first, last, step int) []Slot {
	var slots []Slot
	for p := first; (last-p)*step >= 0; p += step {
		slots = append(slots, Slot{Position: p})
	}
	return slots
}

func text(s string) []Slot { return []Slot{{Constant: s}} }

func always(f func(l int) []Slot) Order {
	return func(l int) ([]Slot, bool) { return f(l), true }
}

func only(length int, parts ...[]Slot) Order {
	return func(l int) ([]Slot, bool) { return slices.Concat(parts...), l == length }
}

func item(p int) []Slot { return span(p, p, 1) }

func eachItem(f func(p, l int) []Slot) Order {
	return always(func(l int) (slots []Slot) {
		for p := 1; p <= l; p++ {
			slots = append(slots, f(p, l)...)
		}
		return slots
	})
}

var (
	reversal   = always(func(l int) []Slot { return span(l, 1, -1) })
	identity   = always(func(l int) []Slot { return span(1, l, 1) })
	everyOther = always(func(l int) []Slot { return span(1, l, 2) })
	dropLast   = always(func(l int) []Slot { return span(1, l-1, 1) })
	insertE    = always(func(l int) []Slot { return slices.Concat(span(1, 2, 1), text("e"), span(3, l, 1)) })
	swapHalves = always(func(l int) []Slot { return slices.Concat(span(l/2+1, l, 1), span(1, l/2, 1)) })
	extract    = only(7, text("firstname"), text(":"), item(1), text(";"), text("surname"), text(":"), item(3))
	swapPairs  = eachItem(func(p, l int) []Slot { return item(min(p+p%2*2-1, l)) })
	thousands  = eachItem(func(p, l int) []Slot {
		if p > 1 && (l-p)%3 == 2 {
			return append(text(","), item(p)...)
		}
		return item(p)
	})
	outsideIn = eachItem(func(p, l int) []Slot {
		if p%2 == 0 {
			return item(l + 1 - p/2)
		}
		return item(p/2 + 1)
	})
)

// randomOrder draws up to three runs and constants, with ends that depend on L.
func randomOrder(r *rand.Rand) Order {
	end := func() func(l int) int {
		c := r.IntN(3)
		return []func(int) int{
			func(int) int { return 1 + c },
			func(l int) int { return l - c },
			func(l int) int { return l/2 + c },
		}[r.IntN(3)]
	}
	parts := make([]func(l int) []Slot, r.IntN(4))
	for i := range parts {
		first, last, step := end(), end(), []int{1, 1, -1, 2, -3}[r.IntN(5)]
		parts[i] = func(l int) []Slot {
			return slices.DeleteFunc(span(first(l), last(l), step), func(s Slot) bool { return s.Position < 1 || s.Position > l })
		}
		if r.IntN(4) == 0 {
			parts[i] = func(int) []Slot { return text("c" + strconv.Itoa(i)) }
		}
	}
	return always(func(l int) (slots []Slot) {
		for _, part := range parts {
			slots = append(slots, part(l)...)
		}
		return slots
	})
}

// numerals returns the list 1, 2, … length.
func numerals(length int) []string {
	items := make([]string, length)
	for i := range items {
		items[i] = strconv.Itoa(i + 1)
	}
	return items
}

// arrange runs the order itself on the items.
func arrange(order Order, items []string) []string {
	slots, _ := order(len(items))
	var out []string
	for _, s := range slots {
		if s.Position == 0 {
			out = append(out, s.Constant)
		} else {
			out = append(out, items[s.Position-1])
		}
	}
	return out
}
