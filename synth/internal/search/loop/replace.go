package loop

import (
	"cmp"
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/condition"
	"tdx/synth/internal/search/menu"
	"tdx/synth/internal/search/span"
	"tdx/synth/internal/search/work"
)

// Replacement puts some items of the text through a body, and keeps all else: "4px 8px" to "0.25rem 0.5rem".
type Replacement struct{}

const (
	// mostReplacements is how many searches for a body they get.
	mostReplacements = 4
	// mostGuards is how many of the tests that spare the unchanged items compete.
	mostGuards = 3
	// leastReplacement is the price of the plainest one, which changes the case of some kind of token.
	leastReplacement = cost.Replace + cost.CommonView + cost.Body + cost.Case
	// allIdle puts a view whose items all stay as they are so far back. The likeliest takes in just what changes.
	allIdle = 12
)

// replacement is a view whose items are all that the examples change, with a row for each item.
type replacement struct {
	view   lang.View
	price  int
	rows   []work.Row
	spared []string // items that are left out of rows, since a test must spare them
	rank   int      // The lowest is tried first.
}

// Propose implements [Proposer].
func (Replacement) Propose(o Opening) {
	if o.Nested || !o.First() || !o.Affords(leastReplacement) {
		return
	}
	at := edited(o)
	var plans []replacement
	for _, v := range changedViews(o, at) {
		if rows := replaced(o, at, v.View); len(rows) > 0 {
			plans = appendReplacements(plans, v, rows)
		}
	}
	slices.SortStableFunc(plans, func(a, b replacement) int { return cmp.Compare(a.rank, b.rank) })
	limit := o.Bodies.searches() + mostReplacements
	for _, plan := range plans {
		if !o.Affords(plan.price + cost.Body) {
			continue
		}
		if bodies, known := o.Bodies.known(plan.rows); known {
			// A rival differs in one decision: where another view gave the same items, this takes just their best body.
			plan.offer(o, at, work.First(bodies, 1), plan.guards(o))
		} else if o.Bodies.searches() < limit && !o.Phase.Spent() {
			plan.search(o, at)
		}
	}
}

// edited returns the place that the outputs are edited copies of: the whole text or, where it has columns and they
// have none, its first.
func edited(o Opening) *span.Place {
	first, _, columns := strings.Cut(o.Rows[0].Text, "\t")
	if columns && work.All(o.Rows, func(r work.Row) bool { return !strings.Contains(r.Out, "\t") }) {
		if places := o.plainPlaces(lang.Range{Hi: len(first)}, cost.Step+cost.LineOrColumn); places != nil {
			return places[0]
		}
	}
	return o.Finder.Whole()
}

// changedViews returns the views that the first row to change at a place suggests.
func changedViews(o Opening, at *span.Place) []menu.Entry {
	for r, row := range o.Rows {
		if text := at.Windows[r].In(row.Text); text != "" && text != row.Out {
			return menu.Borrowed(menu.Changed(text, row.Out), row.Text, text)
		}
	}
	return nil
}

// appendReplacements adds the plans for a view: one body for all its items, or for those that change.
func appendReplacements(plans []replacement, v menu.Entry, rows []work.Row) []replacement {
	add := func(plan replacement) {
		if !slices.ContainsFunc(plan.rows, work.Row.Repeats) {
			plan.price += cost.OneOccurrence
		}
		if plausible(plan.rows) {
			plans = append(plans, plan)
		}
	}
	var spared []string
	for _, r := range rows {
		if !r.Changes() {
			spared = append(spared, r.Text)
		}
	}
	price := cost.Replace + v.Price
	add(replacement{v.View, price, rows, nil, v.Price + allIdle*len(spared)/len(rows)})
	// One item on either side is too little to learn a test from.
	if len(spared) > 1 && len(rows)-len(spared) > 1 {
		changing := slices.DeleteFunc(slices.Clone(rows), func(r work.Row) bool { return !r.Changes() })
		add(replacement{v.View, price + cost.Filter, changing, spared, v.Price + cost.Filter})
	}
	return plans
}

// guards returns the tests that pick the items to change: a nil one if all do, and none if no test can.
func (r replacement) guards(o Opening) []condition.Test {
	if r.spared == nil {
		return []condition.Test{{}}
	}
	return work.First(condition.Separate(o.Runner, work.Inputs(r.rows), r.spared), mostGuards)
}

func (r replacement) search(o Opening, at *span.Place) {
	if guards := r.guards(o); len(guards) > 0 {
		r.offer(o, at, o.Bodies.find(r.rows, o.Slack()-r.price-cost.Body), guards)
	}
}

func (r replacement) offer(o Opening, at *span.Place, bodies []Body, guards []condition.Test) {
	for _, body := range bodies {
		if slices.ContainsFunc(body.Seq, func(p *lang.Piece) bool { return p.Source != lang.Constant }) {
			body.Cost += cost.ReplaceBody - cost.Piece // The loop's piece stands for the body's first.
		}
		for _, guard := range guards {
			loop := &lang.Arrange{View: r.view, Filter: guard.Test, Body: lang.Only(body.Seq...), InPlace: true}
			o.Offer(at, loop, r.price+body.Cost+guard.Price)
		}
	}
}

// replaced returns a row for each item of a view, or none unless all the text between them stands in the outputs too.
func replaced(o Opening, at *span.Place, v lang.View) (rows []work.Row) {
	for r, row := range o.Rows {
		text := at.Windows[r].In(row.Text)
		o.Runner.Scan(len(text))
		items := o.Runner.List(lang.Bind(v, row.Text), text, -1)
		if len(items) == 0 {
			if text != row.Out {
				return nil
			}
			continue
		}
		out, starts := strings.CutPrefix(row.Out, text[:items[0].Lo])
		out, ends := strings.CutSuffix(out, text[items[len(items)-1].Hi:])
		if !starts || !ends {
			return nil
		}
		for i, item := range items {
			image := out
			if left := len(items) - i; left > 1 {
				var found bool
				image, out, found = cutImage(out, text[item.Hi:items[i+1].Lo], left)
				if !found {
					return nil
				}
			}
			rows = append(rows, work.ItemRow(row.Text, i+1, item.In(text), image))
		}
	}
	return rows
}

// cutImage cuts an output at the gap that follows the first of so many items' images.
func cutImage(out, gap string, items int) (image, rest string, found bool) {
	if gap != "" {
		return strings.Cut(out, gap)
	}
	// Images that touch are taken to be equally long.
	end := chars.Skip(out[:len(out)/items], 0, ^chars.Space)
	return out[:end], out[end:], true
}
