package search

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// substitution is a text and what replaces it.
type substitution struct{ old, new string }

// proposeSubstitutions proposes replacing every occurrence of the few texts that differ between inputs and outputs.
func (s *sequence) proposeSubstitutions(n *state) {
	if !s.affords(n, cost.Piece+cost.Replace+cost.Punctuation) {
		return
	}
	type plan struct {
		table              []substitution
		occurrences, price int
	}
	var plans []plan
	for _, next := range [...]func(string, int) int{chars.TokenEnd, chars.Next} {
		for _, bridge := range [...]bool{false, true} {
			table, occurrences, ok := s.differences(next, bridge)
			if ok && !slices.ContainsFunc(plans, func(other plan) bool { return slices.Equal(other.table, table) }) {
				plans = append(plans, plan{table, occurrences, s.tablePrice(table, occurrences)})
			}
		}
	}
	for i, p := range plans {
		// A letter that only ever changes in one word is no simpler than that word, however short it is to write.
		for _, finer := range plans[i+1:] {
			if len(finer.table) == len(p.table) && finer.occurrences == p.occurrences && chars.Kinds(p.table[0].old)&^chars.Letter == 0 {
				p.price = min(p.price, finer.price-cost.Entry)
			}
		}
		s.proposeTable(n, p.table, p.price)
	}
}

// differences returns the distinct changes in all rows, between units that next delimits.
// With bridge, changes that only a separator parts are one.
func (s *sequence) differences(next func(string, int) int, bridge bool) (table []substitution, occurrences int, ok bool) {
	const mostEntries, longestText = 12, 32
	for r := range s.rows {
		changes, ok := s.diff(s.rows[r].Text, s.rows[r].out, next, bridge)
		if !ok {
			return nil, 0, false
		}
		occurrences = max(occurrences, len(changes))
		for _, change := range changes {
			i := slices.IndexFunc(table, func(known substitution) bool { return known.old == change.old })
			if i < 0 {
				table = append(table, change)
			}
			if i >= 0 && table[i] != change || len(table) > mostEntries || change.old == "" || len(change.old) > longestText {
				return nil, 0, false
			}
		}
	}
	// A table that only spells out each example's own data explains nothing.
	for _, entry := range table {
		data := chars.Kinds(entry.old)&chars.Digit != 0 && len(entry.old) > 1 || strings.Contains(entry.old, " ") && chars.Kinds(entry.old)&chars.Letter != 0
		if _, alike := chars.Alike(entry.old, entry.new); len(table) > 1 && (data || alike > 0 && alike == len(entry.new)) {
			return nil, 0, false
		}
		if len(table) > 2 && chars.Kinds(entry.old)&chars.Letter != 0 && strings.Contains(entry.new, entry.old) && len(entry.old) > 1 {
			return nil, 0, false
		}
		if slices.ContainsFunc(s.rows, func(r row) bool { return r.Text == entry.old }) {
			return nil, 0, false
		}
	}
	// Where two start together, the longer must come first.
	slices.SortStableFunc(table, func(a, b substitution) int { return len(b.old) - len(a.old) })
	return table, occurrences, len(table) > 0
}

// diff returns the changes outside a longest common subsequence of units. An insertion takes in the unit before it.
func (s *sequence) diff(in, out string, next func(string, int) int, bridge bool) ([]substitution, bool) {
	// Replacing keeps most of a text.
	if len(in) > 4*len(out)+16 {
		return nil, false
	}
	// A long line shows its changes near the first, and the table is checked on all of it later.
	start := chars.SkipBack(in, chars.SkipBack(in, chars.Shared(in, out), chars.Alnum), chars.Separator)
	start = max(chars.TokenStart(in, start), start-longestWord)
	in, out = in[start:], out[start:]
	a, b := edges(in, next), edges(out, next)
	width := len(b)
	s.spend(len(a) * width)
	same := func(i, j int) bool { return in[a[i]:a[i+1]] == out[b[j]:b[j+1]] }
	common := make([]uint16, len(a)*width)
	for i := len(a) - 2; i >= 0; i-- {
		for j := width - 2; j >= 0; j-- {
			if common[i*width+j] = max(common[(i+1)*width+j], common[i*width+j+1]); same(i, j) {
				common[i*width+j] = common[(i+1)*width+j+1] + 1
			}
		}
	}
	var changed [][2]lang.Range
	for i, j := 0, 0; i < len(a)-1 || j < width-1; {
		from := [2]lang.Range{{Lo: a[i]}, {Lo: b[j]}}
		switch {
		case i < len(a)-1 && j < width-1 && same(i, j):
			i, j = i+1, j+1
			continue
		case j == width-1 || i < len(a)-1 && common[(i+1)*width+j] >= common[i*width+j+1]:
			i++
		default:
			j++
		}
		if last := len(changed) - 1; last >= 0 {
			gap := in[changed[last][0].Hi:from[0].Lo]
			if gap == "" || bridge && len(gap) <= 2 && chars.Kinds(gap)&chars.Alnum == 0 {
				from, changed = changed[last], changed[:last]
			}
		}
		from[0].Hi, from[1].Hi = a[i], b[j]
		changed = append(changed, from)
	}
	if a[len(a)-1] < len(in) || b[width-1] < len(out) {
		changed = changed[:min(len(changed), max(len(changed)/2, 1))] // The later ones may come from cutting the texts short.
	}
	var changes []substitution
	for _, c := range changed {
		change := substitution{c[0].In(in), c[1].In(out)}
		switch at := c[0].Lo; {
		case change.old == "" && at > 0 && !bridge:
			change.old = in[chars.TokenStart(in, at):at]
			change.new = change.old + change.new
		case change.old == "" && at < len(in):
			change.old = in[at:chars.TokenEnd(in, at)]
			change.new += change.old
		case change.new == "" && !bridge && chars.Kinds(change.old)&chars.Alnum == 0 || change.new == "" && next(in, c[0].Lo) == chars.Next(in, c[0].Lo) && !bridge:
			// A run of dropped characters is each of them dropped.
			for i := 0; i < len(change.old); i = chars.Next(change.old, i) {
				changes = append(changes, substitution{change.old[i:chars.Next(change.old, i)], ""})
			}
			continue
		}
		changes = append(changes, change)
	}
	return changes, true
}

// edges returns the offsets around the first units of text.
func edges(text string, next func(string, int) int) []int {
	found := []int{0}
	const mostUnits = 120
	for i := 0; i < len(text) && len(found) <= mostUnits; found = append(found, i) {
		i = next(text, i)
	}
	return found
}

func (s *sequence) tablePrice(table []substitution, occurrences int) int {
	price := cost.Replace + cost.Entry*(len(table)-1)
	if occurrences == 1 {
		price += cost.OneOccurrence
	}
	for _, entry := range table {
		if len(entry.old) > 1 && chars.Kinds(entry.old) == chars.Space {
			price += cost.Token // An exact number of spaces is seldom meant.
		}
		price += textPrice(entry.old) + textPrice(entry.new) + min(s.constantPrice(entry.new)-textPrice(entry.new), cost.Echo)
		if at := strings.Index(s.rows[0].Text, entry.old); at >= 0 && len(entry.old) > 1 && cutsToken(s.rows[0].Text, lang.Range{Lo: at, Hi: at + len(entry.old)}) {
			price += cost.Token
		}
		if chars.Kinds(entry.old) == chars.Digit && occurrences == 1 {
			price += cost.Token // A number is data, far more often than it is a keyword.
		}
		if chars.Kinds(entry.old)&chars.Alnum != 0 && !s.everyInput(func(text string) bool { return indexAlike(text, entry.old) >= 0 }) {
			// A word that only gains text, and in some examples alone, is as likely to be their data.
			if price += cost.Entry; strings.Contains(entry.new, entry.old) {
				price += cost.Echo
			}
		}
	}
	return price
}

func (s *sequence) proposeTable(n *state, table []substitution, price int) {
	for _, wholeWords := range [...]bool{true, false} {
		literals, body, words := make([]view.Literal, len(table)), make(lang.Rule, len(table)), false
		for i, entry := range table {
			literals[i] = view.Literal{Text: entry.old, Whole: wholeWords}
			body[i].Seq = withoutEmpty(lang.Seq{{Constant: entry.new}})
			if i < len(table)-1 {
				body[i].Test = &lang.Test{View: literals[i], Where: lang.Throughout}
			}
			words = words || chars.Kinds(entry.old)&chars.Alnum != 0
		}
		loop := &lang.Arrange{View: literals[0], Body: body, InPlace: true}
		if len(table) > 1 {
			loop.View = &view.AnyOf{Literals: literals}
		}
		if (words || !wholeWords) && s.affords(n, cost.Piece+price) {
			if s.extend(n, s.whole(), lang.Piece{Source: lang.Text, Loop: loop}, price) {
				price += cost.Entry
			}
		}
	}
}
