package search

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
)

// plausibleImages reports whether one body might give the rows: all the same output, or each made from its item.
// Items that only change places are for an order to explain.
func plausibleImages(rows []row) bool {
	same, made, moved := true, true, 0
	for _, r := range rows {
		same = same && r.out == rows[0].out
		made = made && r.Text != "" && (related(r.Text, r.out) || strings.Contains(r.Outer, "\t"+r.out)) && framedAlike(&r, &rows[0])
		if r.changes() && len(r.out) > 1 && slices.ContainsFunc(rows[:min(len(rows), 64)], func(other row) bool { return other.Text == r.out }) {
			moved++
		}
	}
	// A body that leaves some items as they are adds no words to others.
	grows := func(r row) bool { return chars.CountOf(r.out, chars.Letter) > chars.CountOf(r.Text, chars.Letter)+1 }
	keeps := func(r row) bool { return !r.changes() }
	return same || made && 2*moved < len(rows) && (!slices.ContainsFunc(rows, keeps) || !slices.ContainsFunc(rows, grows))
}

// framedAlike reports whether two outputs have the same punctuation at their edges, as far as their items have none.
func framedAlike(a, b *row) bool {
	lead := func(text string) string { return text[:chars.Skip(text, 0, chars.Separator)] }
	trail := func(text string) string { return text[chars.SkipBack(text, len(text), chars.Separator):] }
	alike := func(edge func(string) string) bool {
		return a.Text == "" || b.Text == "" || edge(a.Text) != edge(b.Text) || strings.TrimSpace(edge(a.out)) == strings.TrimSpace(edge(b.out))
	}
	return alike(lead) && alike(trail)
}

// related reports whether a part of an output might be made from an item.
func related(item, part string) bool {
	kinds := chars.Kinds(item)
	if kinds&chars.Digit != 0 && (kinds&chars.Letter == 0 && chars.Kinds(part)&chars.Letter != 0 || chars.Kinds(part)&chars.Digit != 0) {
		return true
	}
	for at := 0; at < len(item); {
		end := chars.TokenEnd(item, at)
		if class, _ := chars.At(item, at); class&chars.Alnum != 0 && indexAlike(part, item[at:min(end, chars.Next(item, min(at+1, end-1)))]) >= 0 {
			return true
		}
		at = end
	}
	// A short part may be the item's initial, and one of its own length a rearrangement of it.
	first := item[chars.Skip(item, 0, chars.Separator):]
	return first == "" || (len(part) <= 3 || len(part) == len(item)) && indexAlike(part, first[:chars.Next(first, 0)]) >= 0
}
