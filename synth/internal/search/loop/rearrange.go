package loop

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/menu"
	"tdx/synth/internal/search/order"
	"tdx/synth/internal/search/span"
	"tdx/synth/internal/search/work"
	"tdx/synth/internal/view"
)

// Rearrangement moves, drops and inserts whole items of a list, by their positions or by their content:
// "a b c d" to "b a d c". The list is the whole text, or what its first brackets hold.
type Rearrangement struct{}

// The search for an order takes time with the square of a list's length, and people show one on a short list.
const (
	mostItems     = 80
	longestList   = 600             // bytes
	longestResult = 4 * longestList // An order may repeat items.
	// dearestOrder is about ten runs. A dearer one spells its example out.
	dearestOrder = 130
)

// Propose implements [Proposer].
func (Rearrangement) Propose(o Opening) {
	if o.Nested {
		return
	}
	if o.At[0] == 0 {
		rearrange(o, o.Finder.Whole(), "")
		return
	}
	before := o.Rows[0].Out[:o.At[0]]
	opened := chars.SkipBack(before, len(before), chars.Space)
	pair := strings.IndexAny(menu.ListOpeners, before[max(opened-1, 0):opened])
	if pair < 0 {
		return
	}
	for _, window := range (view.Bracketed{Open: menu.Openers[pair]}).Items(nil, o.Rows[0].Text, 1) {
		for _, at := range o.plainPlaces(window, cost.Step+cost.Structure) {
			rearrange(o, at, menu.Closers[pair:pair+1])
		}
	}
}

// lists is each row's input at a place, and its output up to the last closer, still to be split into items.
type lists struct{ ins, outs []string }

func listsAt(o Opening, at *span.Place, closer string) (l lists, ok bool) {
	for r := range o.Rows {
		in, out := at.Windows[r].In(o.Rows[r].Text), o.Rest(r)
		end := strings.LastIndex(out, closer)
		if end < 0 || len(in) > longestList || end > longestResult {
			return lists{}, false
		}
		if closer != "" {
			end = chars.SkipBack(out, end, chars.Space)
		}
		l.ins = append(l.ins, in)
		l.outs = append(l.outs, out[:end])
	}
	return l, true
}

func longestOf(texts []string) string {
	return slices.MaxFunc(texts, func(a, b string) int { return len(a) - len(b) })
}

// rearrange reads the inputs at a place as a list, in each plain way.
func rearrange(o Opening, at *span.Place, closer string) {
	l, ok := listsAt(o, at, closer)
	if !ok {
		return
	}
	longest := longestOf(l.ins)
	if closer == "" && isBracketed(longest) && strings.HasPrefix(l.outs[0], "[") {
		return // The list is what the brackets hold.
	}
	var seen [][]lang.Range
	for _, v := range append(menu.Delimited(nil, longest), menu.Characters) {
		price := cost.Order + v.Price
		if view.Is(v.View, view.Single) && chars.TokenEnd(longest, 0) < len(longest) {
			price += cost.MixedText
		}
		items := slices.Clone(o.Runner.List(v.View, longest, -1))
		same := func(other []lang.Range) bool { return slices.Equal(other, items) }
		if len(items) < 2 || len(o.Rows) == 1 && slices.ContainsFunc(seen, same) {
			continue
		}
		seen = append(seen, items)
		if !o.Affords(price + cost.Run) {
			continue
		}
		a := arrangement{Opening: o, at: at, price: price}
		a.loop, a.rows = l.split(o.Runner, v.View, longest[items[0].Hi:items[1].Lo])
		if a.rows != nil && madeOfInputs(a.rows) {
			if len(items) == 2 {
				a.price += cost.TwoItems
			}
			a.offerOrders()
			a.offerSelections()
		}
	}
}

func isBracketed(text string) bool {
	return strings.HasPrefix(text, "[") && len(view.Bracketed{Open: '['}.Items(nil, text, 1)) > 0
}

// split returns the items of the inputs and outputs, and the loop that keeps them in order.
// It returns no rows if some output is more than items and separators.
func (l lists) split(runner *work.Runner, v lang.View, separator string) (lang.Arrange, []order.Row) {
	loop, written := lang.Arrange{View: v, Separator: separator}, v
	if other := l.newSeparator(separator); other != "" {
		loop.Separator, written = other, view.Fields{Delimiter: other}
	}
	rows := make([]order.Row, len(l.ins))
	for r := range rows {
		rows[r] = order.Row{In: itemsOf(runner, v, l.ins[r]), Out: itemsOf(runner, written, l.outs[r])}
		if len(rows[r].In) > mostItems || strings.Join(rows[r].Out, loop.Separator) != l.outs[r] {
			return loop, nil
		}
	}
	return loop, rows
}

// newSeparator returns the marks after an output's first item, if no output has the inputs' separator; or else "".
func (l lists) newSeparator(old string) string {
	if slices.ContainsFunc(l.outs, func(out string) bool { return strings.Contains(out, old) }) {
		return ""
	}
	out := longestOf(l.outs)
	end := chars.Skip(out, 0, chars.Alnum)
	if end == 0 || end == len(out) || strings.Contains(l.ins[0], out[end:end+1]) {
		return ""
	}
	return leading(out[end:])
}

func itemsOf(runner *work.Runner, v lang.View, text string) []string {
	ranges := runner.List(v, text, -1)
	items := make([]string, len(ranges))
	for i, item := range ranges {
		items[i] = item.In(text)
	}
	return items
}

// madeOfInputs reports whether the outputs are mostly their inputs' items, and few different constants.
func madeOfInputs(rows []order.Row) bool {
	known := 0
	var foreign []string
	for _, r := range rows {
		for _, item := range r.Out {
			if slices.Contains(r.In, item) {
				known++
			} else if !slices.Contains(foreign, item) {
				foreign = append(foreign, item)
			}
		}
	}
	if len(foreign) > 1+known || known == 0 && len(rows[0].In) != len(rows[0].Out) {
		return false
	}
	return work.All(foreign, func(item string) bool { return mayBeInserted(item, rows) })
}

// mayBeInserted reports whether an item that no input has is lacking from the outputs of at most a third of the rows.
func mayBeInserted(item string, rows []order.Row) bool {
	const longOutput = 6 // A shorter one may end before the item's place.
	lacking := 0
	for _, r := range rows {
		if len(r.Out) >= max(len(r.In), longOutput) && !slices.Contains(r.Out, item) {
			lacking++
		}
	}
	return 3*lacking <= len(rows)
}

// arrangement is a list that has been read, and whose order is still to be found.
type arrangement struct {
	Opening
	at    *span.Place
	loop  lang.Arrange
	price int // of that much
	rows  []order.Row
}

func (a *arrangement) offer(loop lang.Arrange, more int) {
	if a.Affords(a.price + more) {
		a.Offer(a.at, new(loop), a.price+more)
	}
}

// offerOrders offers the loops that go by the items' positions.
func (a *arrangement) offerOrders() {
	ceiling := min(dearestOrder, a.Slack()+cost.OrderRefund-cost.Piece-a.price)
	for _, found := range order.Search(&a.Runner.Meter, a.Prices, a.rows, ceiling) {
		loop := a.loop
		if !order.IsForward(found.Order) {
			loop.Order = found.Order
		}
		a.offer(loop, found.Price)
	}
}
