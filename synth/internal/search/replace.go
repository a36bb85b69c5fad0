package search

import (
	"cmp"
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// replacement is a view whose items are all that the examples change, with a row for each item.
type replacement struct {
	pricedView
	rows []row
	kept []string // items that are left out of rows, since a test must spare them
	rank int
}

// proposeReplacements proposes loops that change some items of the text and keep all else.
func (s *sequence) proposeReplacements(n *state) {
	const mostSearches = 4
	at := s.edited()
	r := s.firstChanged(at)
	if n.progress > 0 || r < 0 || !s.affords(n, cost.Piece+cost.Replace+cost.CommonView+cost.Case+cost.Body) {
		return
	}
	var plans []replacement
	text := at.windows[r].In(s.rows[r].Text)
	for _, v := range append(changedViews(text, s.rows[r].out), borrowedViews(s.rows[r].Text, text)...) {
		if rows, ok := s.replaced(at, v.view); ok {
			plans = appendReplacements(plans, v, rows)
		}
	}
	slices.SortStableFunc(plans, func(a, b replacement) int { return cmp.Compare(a.rank, b.rank) })
	searches := len(s.searched) + mostSearches
	for _, plan := range plans {
		if s.affords(n, cost.Piece+plan.price+cost.Body) && (len(s.searched) < searches && !s.spent() || s.searchedBefore(plan.rows) >= 0) {
			s.proposeReplacement(n, at, plan)
		}
	}
}

// edited returns the place that the outputs are edited copies of: the whole text or, where they have no columns, its first.
func (s *sequence) edited() *place {
	first, _, columns := strings.Cut(s.rows[0].Text, "\t")
	if columns && s.depth == 0 && !slices.ContainsFunc(s.rows, func(r row) bool { return strings.Contains(r.out, "\t") }) {
		for _, p := range s.find(target{source: lang.Text, window: lang.Range{Hi: len(first)}}, cost.Step) {
			if p.cost <= cost.Step && !slices.Contains(p.windows, missing) {
				return p
			}
		}
	}
	return s.whole()
}

// firstChanged returns the first row whose output differs from its text at a place, or -1.
func (s *sequence) firstChanged(at *place) int {
	for r, window := range at.windows {
		if window.Len() > 0 && window.In(s.rows[r].Text) != s.rows[r].out {
			return r
		}
	}
	return -1
}

// appendReplacements adds the plans for a view: one body for all its items, or for those that change.
func appendReplacements(plans []replacement, v pricedView, rows []row) []replacement {
	all, some := replacement{pricedView: v, rows: rows, rank: v.price}, replacement{pricedView: v, rank: v.price + cost.Filter}
	for _, r := range rows {
		if r.changes() {
			some.rows = append(some.rows, r)
		} else {
			some.kept = append(some.kept, r.Text)
		}
	}
	// The likeliest view takes in just what changes.
	all.rank += 2 * cost.Rival * len(some.kept) / len(rows)
	some.price += cost.Filter
	for _, plan := range [...]replacement{all, some} {
		if plan.price += cost.Replace; !slices.ContainsFunc(plan.rows, func(r row) bool { return r.Counter > 1 }) {
			plan.price += cost.OneOccurrence
		}
		if plausibleImages(plan.rows) {
			plans = append(plans, plan)
		}
		if len(some.kept) < 2 || len(some.rows) < 2 {
			break
		}
	}
	return plans
}

func (s *sequence) proposeReplacement(n *state, at *place, plan replacement) {
	const mostTests = 3
	tests := []pricedTest{{}}
	if plan.kept != nil {
		tests = s.separate((&group{rows: plan.rows}).inputs(), plan.kept)
		if tests = tests[:min(len(tests), mostTests)]; len(tests) == 0 {
			return
		}
	}
	// A rival differs in one decision: where another view gave the same items, this one takes just their best body.
	known := s.searchedBefore(plan.rows) >= 0
	bodies := s.bodies(plan.rows, s.bound()-plan.price-cost.Body)
	if known {
		bodies = bodies[:min(len(bodies), 1)]
	}
	for _, body := range bodies {
		if slices.ContainsFunc(body.seq, func(p *lang.Piece) bool { return p.Source != lang.Constant }) {
			body.cost -= cost.Piece - cost.ReplaceBody
		}
		for _, t := range tests {
			loop := &lang.Arrange{View: plan.view, Filter: t.test, Body: lang.Only(body.seq...), InPlace: true}
			s.extend(n, at, lang.Piece{Source: lang.Text, Loop: loop}, plan.price+body.cost+t.price)
		}
	}
}

// replaced returns a row for each item of the view, if all the text between the items stands in the outputs too.
func (s *sequence) replaced(at *place, v lang.View) (rows []row, ok bool) {
	for r := range s.rows {
		record, out := s.rows[r].Text, s.rows[r].out
		text := at.windows[r].In(record)
		s.spend(2 * len(text))
		items := s.machine.List(lang.Bind(v, record), text, -1)
		if len(items) == 0 {
			if text != out {
				return nil, false
			}
			continue
		}
		if out, ok = strings.CutPrefix(out, text[:items[0].Lo]); !ok {
			return nil, false
		}
		if out, ok = strings.CutSuffix(out, text[items[len(items)-1].Hi:]); !ok {
			return nil, false
		}
		for i, item := range items {
			image := out
			if i+1 < len(items) {
				gap := text[item.Hi:items[i+1].Lo]
				end := gapAt(out, gap, item.In(text), len(items)-i)
				if end < 0 {
					return nil, false
				}
				image, out = out[:end], out[end+len(gap):]
			}
			rows = append(rows, row{lang.Scope{Text: item.In(text), Outer: record, Counter: i + 1}, image})
		}
	}
	return rows, len(rows) > 0
}

// gapAt returns where in out the gap after an item's image starts, or -1.
func gapAt(out, gap, item string, remaining int) int {
	if gap == "" {
		// Images that touch are taken to be equally long.
		return chars.Skip(out[:len(out)/remaining], 0, ^chars.Space)
	}
	// The image may hold the gap's text as often as the item does.
	at := strings.Index(out, gap)
	for range strings.Count(item, gap) {
		if next := strings.Index(out[at+1:], gap); at >= 0 && next >= 0 && strings.Count(out, gap) >= remaining {
			at += 1 + next
		}
	}
	return at
}
