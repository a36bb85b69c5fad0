package loop

import (
	"slices"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/constant"
	"tdx/synth/internal/search/guide"
	"tdx/synth/internal/search/like"
	"tdx/synth/internal/search/menu"
	"tdx/synth/internal/search/span"
	"tdx/synth/internal/search/work"
	"tdx/synth/internal/view"
)

// Mapping writes each item of a list through a body, with a separator between them: "a=1 b=2" to "1:a, 2:b".
// It splits the outputs into a part for each item and searches for the body, so one row of five items is five examples.
type Mapping struct{}

const (
	// mostBodySearches is how many a sequence makes before it stops looking for mappings.
	mostBodySearches = 11
	// mostViews and mostPlaces are how many of the ways to find one list in the leading row are tried on the others.
	mostViews, mostPlaces = 2, 2
	// largestGroup is how many items may make one part together.
	largestGroup = 3
	// mostPerPart is into how many pieces the separator may split each part.
	mostPerPart = 4
)

// allButFirst is the order for a list whose first item is a key, which the body may read.
var allButFirst = &lang.Order{Runs: []lang.Run{{
	Lanes: []lang.Lane{{Start: lang.Form{Offset: 2}, Step: 1}},
	Until: lang.ListEnd,
}}}

// mapping is a guess at a loop whose body is still to be found.
type mapping struct {
	loop   lang.Arrange
	price  int
	window lang.Range   // of the list, in the leading row
	items  []lang.Range // there
}

// mapper tries mappings at an opening. The row with the most output left leads.
type mapper struct {
	Opening
	lead int
}

// Propose implements [Proposer].
func (Mapping) Propose(o Opening) {
	if o.Nested || o.AfterLoop() || !o.Affords(cost.Loop+cost.Piece) {
		return
	}
	m := mapper{Opening: o}
	for r := range o.Rows {
		if len(o.Rest(r)) > len(o.Rest(m.lead)) {
			m.lead = r
		}
	}
	separators := separatorsIn(o.Rest(m.lead), o.Rows[m.lead].Text)
	for _, l := range m.likeliestLists(separators) {
		for _, separator := range separators {
			for _, v := range work.First(l.Views, mostViews) {
				m.tryList(l, v, separator)
			}
		}
	}
}

// likeliestLists returns the leading row's common lists. Searches are few, so those come first that have an item for
// each part at a likely separator.
func (m mapper) likeliestLists(separators []string) []*guide.List {
	parts := make([]int, len(separators))
	for i, separator := range separators {
		parts[i] = strings.Count(m.Rest(m.lead), separator) + 1
	}
	rank := func(l *guide.List) int {
		if i := slices.Index(parts, len(l.Items)); i >= 0 {
			return i
		}
		return len(parts)
	}
	lists := slices.DeleteFunc(slices.Clone(m.Guides[m.lead].Lists()), (*guide.List).Rare)
	slices.SortStableFunc(lists, func(a, b *guide.List) int { return rank(a) - rank(b) })
	return lists
}

// tryList tries a list's items one by one, without the first, and in groups.
func (m mapper) tryList(l *guide.List, v menu.Entry, separator string) {
	price := cost.Loop + cost.Body + constant.Length(separator) + v.Price
	loop := lang.Arrange{View: v.View, Separator: separator}
	m.try(mapping{loop, price, l.Window, l.Items})
	loop.Order = allButFirst
	m.try(mapping{loop, price + cost.SkipFirst, l.Window, l.Items})
	if l.OfCharacters() {
		return
	}
	// One group and a rest show no repetition.
	for size := 2; size <= min(largestGroup, len(l.Items)/2); size++ {
		if m.open(price + cost.Grouped) {
			loop = lang.Arrange{View: view.Groups{View: v.View, Size: size}, Separator: separator}
			m.try(mapping{loop, price + cost.Grouped, l.Window, m.itemsAt(loop.View, m.lead, l.Window)})
		}
	}
}

// open reports whether a mapping of some price, with the least of bodies, is still worth a search.
func (m mapper) open(price int) bool {
	return m.Affords(price+cost.Piece) && m.Bodies.searches() < mostBodySearches && !m.Phase.Spent()
}

func (m mapper) itemsAt(v lang.View, r int, window lang.Range) []lang.Range {
	return guide.Shift(v.Items(nil, window.In(m.Rows[r].Text), -1), window.Lo)
}

func (m mapper) try(plan mapping) {
	if !m.open(plan.price) {
		return
	}
	own, ok := m.appendParts(nil, m.lead, plan.items, &plan.loop)
	if !ok || len(own) < 2 || !plausible(own) {
		return
	}
	if len(own) == 2 {
		plan.price += cost.TwoItems
	}
	places := m.Finder.Find(span.Target{Source: lang.Text, Row: m.lead, Window: plan.window}, cost.PlainSpan)
	for _, at := range work.First(places, mostPlaces) {
		rows, ok := m.appendOthers(slices.Clip(own), at, &plan.loop)
		if !ok {
			continue
		}
		for _, body := range m.Bodies.find(rows, m.Slack()-plan.price) {
			loop := plan.loop
			loop.Body = lang.Only(body.Seq...)
			m.Offer(at, &loop, plan.price+body.Cost-cost.Piece) // The loop's piece stands for the body's first.
		}
	}
}

// appendOthers is appendParts for each row but the leading one, with its list at a place.
func (m mapper) appendOthers(rows []work.Row, at *span.Place, loop *lang.Arrange) (_ []work.Row, ok bool) {
	for r, window := range at.Windows {
		if r == m.lead || window == span.Missing {
			continue
		}
		rows, ok = m.appendParts(rows, r, m.itemsAt(loop.View, r, window), loop)
		if !ok {
			return nil, false
		}
	}
	return rows, true
}

// appendParts adds a row for each item, if row r's output splits into as many parts, each like its item.
func (m mapper) appendParts(rows []work.Row, r int, items []lang.Range, loop *lang.Arrange) ([]work.Row, bool) {
	if loop.Order == allButFirst && len(items) > 0 {
		items = items[1:]
	}
	if len(items) == 0 {
		return rows, true
	}
	text, rest, separator := m.Rows[r].Text, m.Rest(r), loop.Separator
	m.Runner.Scan(len(rest))
	// Each part may hold the separator too, equally often. A closing line or bracket may follow the last.
	pieces := strings.Count(rest, separator) + 1
	each := pieces / len(items)
	if each == 0 || each > mostPerPart || pieces%len(items) > 1 {
		return nil, false
	}
	for i, item := range items {
		var part string
		part, rest = cutNth(rest, separator, each)
		if i == len(items)-1 && len(rows) > 0 {
			part = endLike(part, rows[0].Out)
		}
		if !like.Related(item.In(text), part) {
			return nil, false
		}
		rows = append(rows, work.ItemRow(text, i+1, item.In(text), part))
	}
	return rows, true
}

// cutNth returns the texts around the nth separator, or all of text and nothing if there are fewer.
func cutNth(text, separator string, n int) (before, after string) {
	after = text
	for range n {
		var found bool
		if _, after, found = strings.Cut(after, separator); !found {
			return text, ""
		}
	}
	return text[:len(text)-len(after)-len(separator)], after
}

// endLike cuts from the last part the closing punctuation that an earlier part lacks.
func endLike(last, earlier string) string {
	if surplus, ok := strings.CutPrefix(trailing(last), trailing(earlier)); ok {
		return last[:len(last)-len(surplus)]
	}
	return last
}
