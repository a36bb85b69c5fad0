package search

import (
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

type listState = node[lang.Run]

type pricedForm struct {
	form  lang.Form
	price int
}

var once = lang.Form{Offset: 1}

// positionPrice is the length of a position's description.
func positionPrice(f lang.Form) int {
	switch f.Base {
	case lang.Zero:
		return cost.Index(max(f.Offset, 1))
	case lang.Length:
		return cost.Index(min(f.Offset, 0) - 1)
	case lang.HalfDown, lang.HalfUp:
		// A half ends at L/2, and the next starts one further.
		return cost.Half + int(f.Base-lang.HalfDown) + cost.FormOffset*max(-f.Offset, f.Offset-1)
	}
	return cost.OddForm + cost.FormOffset*max(f.Offset, -f.Offset)
}

// positions returns the forms that give a position in a list of some length.
func positions(dst []pricedForm, position, length int) []pricedForm {
	for _, base := range [...]lang.Base{lang.Zero, lang.Length, lang.HalfDown, lang.HalfUp, lang.EvenPart, lang.Third} {
		form := lang.Form{Base: base, Offset: position - base.At(length)}
		price := positionPrice(form)
		if base > lang.Length && length%2 == 1 && position != (length+1)/2 {
			price += cost.UnevenHalf
		}
		if base <= lang.Length || price <= cost.OddForm+1 && length > 3 {
			dst = append(dst, pricedForm{form, price})
		}
	}
	return dst
}

// counts returns the forms that give a number of rounds or items.
func counts(dst []pricedForm, count, length int) []pricedForm {
	for _, base := range [...]lang.Base{lang.Zero, lang.Length, lang.HalfDown, lang.HalfUp, lang.Twice} {
		form := lang.Form{Base: base, Offset: count - base.At(length)}
		distance := max(form.Offset, -form.Offset)
		switch {
		case base == lang.Zero:
			dst = append(dst, pricedForm{form, cost.Index(count) + min(count/4, cost.Rival)})
		case base == lang.Length:
			dst = append(dst, pricedForm{form, cost.Index(distance + 1)})
		case distance <= 1 && length > 3:
			dst = append(dst, pricedForm{form, cost.Half + cost.FormOffset*distance + int(base-lang.HalfDown)})
		}
	}
	return dst
}

// streak returns for how many rounds a lane that starts at a position writes every period-th item of out.
func streak(in, out []string, position, step, period int) (n int) {
	for ; n*period < len(out) && position >= 1 && position <= len(in) && in[position-1] == out[n*period]; position += step {
		n++
	}
	return n
}

var steps = [...]int{1, -1, 2, -2, 0, 3, -3, 4, -4}

func stepPrice(step int) int {
	if size := max(step, -step); size > 1 {
		return cost.Stride * (size - 1)
	}
	return 1 - max(step, 0)
}

// proposeRuns proposes the runs of one lane that start with row r's next item.
func (o *ordering) proposeRuns(n *listState, r int) {
	in, out := o.rows[r].in, o.rows[r].out[n.at[r]:]
	var starts, ends [8]pricedForm
	lane := make([]lang.Lane, 1)
	for position := 1; position <= len(in); position++ {
		if o.steps++; in[position-1] != out[0] {
			continue
		}
		for _, step := range steps {
			longest := streak(in, out, position, step, 1)
			if longest < 2 && step != 1 || longest < 3 && longest < len(out) && (step > 2 || step < -2) {
				continue
			}
			for _, start := range positions(starts[:0], position, len(in)) {
				lane[0] = lang.Lane{Start: start.form, Step: step}
				if step == 1 && o.staysPut(n, start.form) {
					start.price = min(start.price, 1)
				}
				price := cost.Run + start.price + stepPrice(step)
				if longest == 2 && step != 1 && len(in) > 2 {
					price += cost.TwoItems
				}
				if step == 1 {
					o.offer(n, lang.Run{Lanes: lane, Count: once}, price)
				}
				// A run from the last item on is that item alone, written less clearly.
				if next := position + longest*step; (next < 1 || next > len(in)) && (longest > 1 || step == 1 && start.form != lang.Form{Base: lang.Length}) {
					o.offer(n, lang.Run{Lanes: lane, Until: lang.ListEnd}, price+max(2-longest, 0))
					// It may start at the first or last position that is in step with the other end.
					if previous := position - step; step*step > 1 && start.form.Base <= lang.Length && (previous < 1 || previous > len(in)) {
						o.offer(n, lang.Run{Lanes: lane, Until: lang.BothEnds}, price-start.price+cost.Aligned+1)
					}
				}
				// The last item or two may match by chance.
				for count := longest; count >= max(2, longest-2) && o.affords(n, price); count-- {
					if step == 0 {
						for _, rounds := range counts(ends[:0], count, len(in)) {
							o.offer(n, lang.Run{Lanes: lane, Count: rounds.form}, price+rounds.price)
						}
						continue
					}
					last := position + (count-1)*step
					for _, end := range positions(ends[:0], last, len(in)) {
						edge := step > 0 && end.form == lang.Form{Base: lang.Length} || step < 0 && end.form == once
						// A half ends at L/2, not after it; and a short run is told by its length.
						if end.form.Base > lang.Length && end.form.Offset > 0 {
							end.price += cost.UnevenHalf
						} else if end.form.Base == start.form.Base && end.form.Base == lang.Zero {
							end.price = min(end.price, cost.Index(count)+1)
						}
						if !edge {
							o.offer(n, lang.Run{Lanes: lane, Until: lang.Reaching, Count: end.form}, price+max(end.price, 1))
						}
					}
				}
			}
		}
	}
}

// constantPrice prices an item as a constant, dearer if every input could have supplied it.
func (o *ordering) constantPrice(item string) int {
	price := cost.ListConstant + textPrice(item)
	if chars.Kinds(item)&chars.Letter != 0 {
		return cost.ListConstant + o.outer.constantPrice(item)
	}
	if !slices.ContainsFunc(o.rows, func(r listRow) bool { return !slices.Contains(r.in, item) }) {
		price += cost.Echo / len(o.rows)
	}
	return price
}

// proposeConstants proposes row r's next item as a constant, once or repeated.
func (o *ordering) proposeConstants(n *listState, r int) {
	in, out := o.rows[r].in, o.rows[r].out[n.at[r]:]
	price := o.constantPrice(out[0])
	lane := []lang.Lane{{Constant: &out[0], Free: true}}
	o.offer(n, lang.Run{Lanes: lane, Count: once}, price)
	repeats := 1
	for repeats < len(out) && out[repeats] == out[0] {
		repeats++
	}
	var forms [8]pricedForm
	for count := repeats; count >= max(2, repeats-1); count-- {
		for _, rounds := range counts(forms[:0], count, len(in)) {
			o.offer(n, lang.Run{Lanes: lane, Count: rounds.form}, price+cost.Lane+rounds.price)
		}
	}
	// It may stand for an item, or follow one, that short lists lack.
	for position := n.at[r]; position <= n.at[r]+1 && len(o.rows) > 1; position++ {
		for _, start := range positions(forms[:0], position, len(in))[:2] {
			lane[0] = lang.Lane{Constant: &out[0], Start: start.form}
			o.offer(n, lang.Run{Lanes: lane, Count: once}, price+cost.Placed+start.price/2)
		}
	}
}

// staysPut reports whether a run from a position leaves its items where they are, which takes no saying.
func (o *ordering) staysPut(n *listState, start lang.Form) bool {
	return start.Base == lang.Zero && slices.Max(n.at)+1 == start.Offset
}
