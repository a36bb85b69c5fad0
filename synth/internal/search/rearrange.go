package search

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// proposeOrders proposes loops that rearrange a whole list: the text, or what its first brackets hold.
func (s *sequence) proposeOrders(n *state) {
	out := s.rows[0].out[:n.at[0]]
	if out == "" {
		s.proposeOrdersAt(n, s.whole(), "")
		return
	}
	opened := chars.SkipBack(out, len(out), chars.Space)
	pair := strings.IndexAny(openers[:3], out[max(opened-1, 0):opened])
	if pair < 0 {
		return
	}
	step := lang.Step{View: enclosure(pair, false).view, Index: 1}
	window, ok := s.machine.Narrow(&step, s.rows[0].Text, lang.Range{Hi: len(s.rows[0].Text)})
	if !ok {
		return
	}
	for _, p := range s.find(target{source: lang.Text, window: window}, cost.Step+cost.Structure) {
		if p.cost <= cost.Step+cost.Structure && !slices.Contains(p.windows, missing) {
			s.proposeOrdersAt(n, p, closers[pair:pair+1])
		}
	}
}

// proposeOrdersAt reads the inputs at a place, and the outputs up to their last closer, as lists.
func (s *sequence) proposeOrdersAt(n *state, p *place, closer string) {
	const mostBytes = 600
	ins, outs := make([]string, len(s.rows)), make([]string, len(s.rows))
	for r := range s.rows {
		ins[r], outs[r] = p.windows[r].In(s.rows[r].Text), s.rest(n, r)
		end := strings.LastIndex(outs[r], closer)
		if end < 0 || len(ins[r]) > mostBytes || end > 4*mostBytes {
			return
		}
		if closer != "" {
			end = chars.SkipBack(outs[r], end, chars.Space)
		}
		outs[r] = outs[r][:end]
	}
	longest := slices.MaxFunc(ins, func(a, b string) int { return len(a) - len(b) })
	var seen [][]lang.Range
	for _, v := range append(delimitedViews(longest), pricedView{view.Characters, cost.Delimiter}) {
		items := v.view.Items(nil, longest, -1)
		if len(items) < 2 || len(s.rows) == 1 && slices.ContainsFunc(seen, func(other []lang.Range) bool { return slices.Equal(other, items) }) {
			continue
		}
		seen = append(seen, items)
		if closer == "" && len(view.Bracketed{Open: '[', Outer: true}.Items(nil, longest, 1)) > 0 && longest[0] == '[' && strings.HasPrefix(outs[0], "[") {
			return // The list is what the brackets hold.
		}
		loop := lang.Arrange{View: v.view, Separator: longest[items[0].Hi:items[1].Lo]}
		price := cost.Order + v.price
		if v.view == view.Characters && chars.TokenEnd(longest, 0) < len(longest) {
			if price += cost.MixedText; spelledOut(longest) {
				continue
			}
		}
		if rows, ok := s.listRows(&loop, ins, outs); ok {
			s.proposeArrangements(n, p, loop, rows, price)
		}
	}
}

// listRows splits inputs and outputs into items. It reports whether the outputs look made of the inputs' items.
func (s *sequence) listRows(loop *lang.Arrange, ins, outs []string) ([]listRow, bool) {
	split := func(v lang.View, text string) (items []string) {
		s.spend(len(text))
		for _, item := range s.machine.List(v, text, -1) {
			items = append(items, item.In(text))
		}
		return items
	}
	outView := loop.View
	if all := strings.Join(outs, ""); loop.Separator != "" && !strings.Contains(all, loop.Separator) {
		longest := slices.MaxFunc(outs, func(a, b string) int { return len(a) - len(b) })
		if lo := chars.Skip(longest, 0, chars.Alnum); lo > 0 && lo < len(longest) && !strings.Contains(ins[0], longest[lo:lo+1]) {
			loop.Separator = longest[lo:chars.Skip(longest, lo, chars.Separator)]
			outView = view.Fields{Delimiter: loop.Separator}
		}
	}
	const mostItems = 80
	rows := make([]listRow, len(ins))
	known, foreign := 0, []string{}
	for r := range rows {
		rows[r] = listRow{split(loop.View, ins[r]), split(outView, outs[r])}
		if len(rows[r].in) > mostItems || strings.Join(rows[r].out, loop.Separator) != outs[r] {
			return nil, false
		}
		for _, item := range rows[r].out {
			if slices.Contains(rows[r].in, item) {
				known++
			} else if !slices.Contains(foreign, item) {
				foreign = append(foreign, item)
			}
		}
	}
	// A constant stands in most outputs.
	for _, item := range foreign {
		lacking := 0
		for _, r := range rows {
			if len(r.out) >= len(r.in) && len(r.out) > 5 && !slices.Contains(r.out, item) {
				lacking++
			}
		}
		if lacking > len(rows)/3 {
			return nil, false
		}
	}
	// An item made from the input is no constant, and needs a body.
	for _, item := range foreign {
		if len(item) > 1 && s.constantPrice(item) > textPrice(item) && chars.Kinds(item) != chars.Digit {
			return nil, false
		}
	}
	return rows, len(foreign) <= 1+known && (known > 0 || len(rows[0].in) == len(rows[0].out))
}

func (s *sequence) proposeArrangements(n *state, p *place, loop lang.Arrange, rows []listRow, price int) {
	offer := func(loop lang.Arrange, more int) bool {
		return s.affords(n, cost.Piece+price+more) && s.extend(n, p, lang.Piece{Source: lang.Text, Loop: &loop}, price+more)
	}
	if !s.affords(n, cost.Piece+price+cost.Run) {
		return
	}
	const dearestOrder = 130
	longest := len(slices.MaxFunc(rows, func(a, b listRow) int { return len(a.in) - len(b.in) }).in)
	if longest == 2 {
		price += cost.TwoItems
	}
	orders := s.searchOrders(rows, min(dearestOrder, s.bound()+cost.Rival-n.cost-cost.Piece-price))
	for _, found := range orders {
		ordered := loop
		if runs := found.order.Runs; len(runs) > 1 || !sameRun(&runs[0], &lang.Forward.Runs[0]) {
			ordered.Order = found.order
		}
		offer(ordered, found.price)
	}
	// What one plain run explains is positional, whatever else would fit.
	if len(orders) > 0 && orders[0].price <= cost.Run+cost.Stride {
		return
	}
	// Short lists of one length that all move alike show a rearrangement, and are sorted by chance.
	dearer := 0
	if len(orders) > 0 && longest <= 4 && len(rows) > 1 && !slices.ContainsFunc(rows, func(r listRow) bool { return len(r.in) != longest }) {
		dearer = max(0, orders[0].price-cost.Sort+cost.Lane)
	}
	s.proposeSelections(loop, rows, func(loop lang.Arrange, price int) bool {
		if loop.Choose != nil {
			price += dearer + mixedPrice(rows[0].in)
		}
		return offer(loop, price)
	})
}
