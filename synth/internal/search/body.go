package search

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// mostBodies is how many readings of a loop's body compete.
const mostBodies = 6

// bodyPlan is a guess at a loop whose body is still to be found.
type bodyPlan struct {
	loop  lang.Arrange
	price int
}

var bodyOrders = []struct {
	order *lang.Order
	price int
}{
	{nil, 0},
	{&lang.Order{Runs: []lang.Run{{Lanes: []lang.Lane{{Start: lang.Form{Offset: 2}, Step: 1}}, Until: lang.ListEnd}}}, cost.Skip},
	{lang.Reversed, cost.Backwards},
}

// proposeBodies splits the outputs at a separator into one part for each item of a
// list, and searches for the body that makes each part: one row of five items is five examples.
func (s *sequence) proposeBodies(n *state) {
	if !s.affords(n, 2*cost.Piece+cost.Loop) || n.via != nil && n.via.value.piece.Loop != nil {
		return
	}
	r := 0
	for other := range s.rows {
		if len(s.rest(n, other)) > len(s.rest(n, r)) {
			r = other
		}
	}
	separators := separatorsIn(s.rest(n, r), s.rows[r].Text)
	// Searches are few, so the lists that have an item for each part at a likely separator come first.
	rank := func(l *list) int {
		fits := func(separator string) bool { return strings.Count(s.rest(n, r), separator)+1 == len(l.items) }
		if i := slices.IndexFunc(separators, fits); i >= 0 {
			return i
		}
		return len(separators)
	}
	lists := slices.SortedStableFunc(slices.Values(s.listsOf(r)), func(a, b *list) int { return rank(a) - rank(b) })
	for _, l := range lists {
		views := l.views[:min(len(l.views), 2)]
		if l.views[0].price >= cost.RareView || l.isCharacters() && len(l.items) > 12 {
			continue
		}
		for _, separator := range separators {
			for _, v := range views {
				if _, parts := v.view.(view.NameParts); parts {
					v.price += cost.NotAName
				}
				for _, o := range bodyOrders {
					s.proposeBody(n, r, l, bodyPlan{lang.Arrange{View: v.view, Order: o.order, Separator: separator}, v.price + o.price})
				}
				// One group and a rest show no repetition.
				for size := 2; size <= 3 && 2*size <= len(l.items) && !l.isCharacters(); size++ {
					groups := view.Groups{View: v.view, Size: size}
					s.proposeBody(n, r, &list{window: l.window, items: shifted(groups.Items(nil, l.window.In(s.rows[r].Text), -1), l.window.Lo)},
						bodyPlan{lang.Arrange{View: groups, Separator: separator}, v.price + cost.Skip})
				}
			}
		}
	}
}

func shifted(items []lang.Range, offset int) []lang.Range {
	for i := range items {
		items[i] = items[i].Shift(offset)
	}
	return items
}

func (s *sequence) proposeBody(n *state, r int, l *list, plan bodyPlan) {
	plan.price += cost.Loop + cost.Body + textPrice(plan.loop.Separator)
	if s.spent() || !s.affords(n, 2*cost.Piece+plan.price) {
		return
	}
	own, ok := s.parts(nil, n, r, l.items, &plan.loop)
	const mostSearches = 10
	if !ok || len(own) < 2 || !plausibleImages(own) || len(s.searched) > mostSearches {
		return
	}
	if len(own) == 2 {
		plan.price += cost.TwoItems
	}
	const mostPlaces = 2
	places := s.find(target{source: lang.Text, row: r, window: l.window}, tiers[0])
	for _, p := range places[:min(len(places), mostPlaces)] {
		rows := own
		for other, window := range p.windows {
			if other != r && ok && window != missing {
				items := shifted(plan.loop.View.Items(nil, window.In(s.rows[other].Text), -1), window.Lo)
				rows, ok = s.parts(rows, n, other, items, &plan.loop)
			}
		}
		if !ok {
			ok = true
			continue
		}
		for _, body := range s.bodies(rows, s.bound()-n.cost-plan.price) {
			loop := plan.loop
			loop.Body = lang.Only(body.seq...)
			s.extend(n, p, lang.Piece{Source: lang.Text, Loop: &loop}, plan.price+body.cost-cost.Piece)
		}
	}
}

// searchedBody is the outcome of a search for a loop's body. Many views give the same rows.
type searchedBody struct {
	rows     []row
	readings []reading
}

func (s *sequence) searchedBefore(rows []row) int {
	return slices.IndexFunc(s.searched, func(b searchedBody) bool { return slices.Equal(b.rows, rows) })
}

// bodies returns the readings of a loop's body.
func (s *sequence) bodies(rows []row, ceiling int) []reading {
	const dearestBody = 160
	if i := s.searchedBefore(rows); i >= 0 {
		return s.searched[i].readings
	}
	body := searchedBody{rows: rows}
	if search := s.fit(rows, s.depth+1, min(ceiling, dearestBody)); search != nil {
		body.readings = search.readings(nil, mostBodies)
	}
	s.searched = append(s.searched, body)
	return body.readings
}

// parts appends a row for each item that the loop visits, if row r's output splits into as many parts, each like its item.
func (s *sequence) parts(rows []row, n *state, r int, items []lang.Range, loop *lang.Arrange) ([]row, bool) {
	text, rest := s.rows[r].Text, s.rest(n, r)
	switch loop.Order {
	case nil:
	case lang.Reversed:
		items = slices.Clone(items)
		slices.Reverse(items)
	default:
		items = items[min(1, len(items)):]
	}
	if len(items) == 0 {
		return rows, true
	}
	s.spend(len(rest))
	parts := splitParts(rest, loop, len(items))
	if parts == nil {
		return rows, false
	}
	first := len(rows)
	for i, item := range items {
		part := parts[i]
		if _, nested := loop.View.(view.Arguments); i == len(items)-1 && len(rows) > 0 && (!nested || part == "" || !strings.HasSuffix(item.In(text), part[len(part)-1:])) {
			part = endLike(part, rows[0].out)
		}
		if !related(item.In(text), part) {
			return rows[:first], false
		}
		rows = append(rows, row{lang.Scope{Text: item.In(text), Outer: text, Counter: i + 1}, part})
	}
	return rows, true
}

// splitParts cuts an output at the loop's separator into count parts, each of which may hold it equally often. It returns nil if that cannot be done.
func splitParts(out string, loop *lang.Arrange, count int) (parts []string) {
	const mostPerPart = 4
	if list, nested := loop.View.(view.Arguments); nested && strings.TrimSpace(loop.Separator) == "," {
		// The items may hold commas in brackets or quotes, and then so may their parts.
		for _, open := range []byte("([{") {
			list.Open = open
			if items := list.Items(nil, string(open)+out, count+1); len(items) == count {
				for _, item := range items {
					parts = append(parts, item.Shift(-1).In(out))
				}
				return parts
			}
		}
	}
	pieces := strings.Count(out, loop.Separator) + 1
	each := pieces / count
	// A closing line or bracket may follow the last part.
	if each == 0 || each > mostPerPart || pieces%count > 1 {
		return nil
	}
	for group := range slices.Chunk(strings.Split(out, loop.Separator)[:each*count], each) {
		parts = append(parts, strings.Join(group, loop.Separator))
	}
	return parts
}

// endLike cuts from the last part the closing punctuation that an earlier part lacks.
func endLike(last, earlier string) string {
	ending := earlier[chars.SkipBack(earlier, len(earlier), chars.Separator):]
	if end := chars.SkipBack(last, len(last), chars.Separator); strings.HasPrefix(last[end:], ending) {
		return last[:end+len(ending)]
	}
	return last
}
