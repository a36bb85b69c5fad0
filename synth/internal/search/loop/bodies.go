package loop

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/like"
	"tdx/synth/internal/search/work"
)

// dearestBody is about eight pieces. A dearer body spells its few items out.
const dearestBody = 160

// Body is a sequence that turns each item into its part of the output.
type Body struct {
	Seq  lang.Seq
	Cost int
}

// Bodies finds the bodies of one sequence's loops. Many views give the same items, so it remembers its searches.
type Bodies struct {
	// Search returns the bodies of at most some cost that give the rows, the best first.
	Search func(rows []work.Row, ceiling int) []Body

	searched []searched
}

type searched struct {
	rows   []work.Row
	bodies []Body
}

// known returns the outcome of an earlier search for the rows, if there was one.
func (b *Bodies) known(rows []work.Row) ([]Body, bool) {
	for _, s := range b.searched {
		if slices.Equal(s.rows, rows) {
			return s.bodies, true
		}
	}
	return nil, false
}

// find returns the bodies for the rows.
func (b *Bodies) find(rows []work.Row, ceiling int) []Body {
	bodies, ok := b.known(rows)
	if !ok {
		bodies = b.Search(rows, min(ceiling, dearestBody))
		b.searched = append(b.searched, searched{slices.Clone(rows), bodies})
	}
	return bodies
}

// searches returns how many have been made.
func (b *Bodies) searches() int { return len(b.searched) }

// plausible reports, without a search, whether one body might give the rows: all the same output,
// or each made from its item or from a column of its record.
func plausible(rows []work.Row) bool {
	first := rows[0]
	if work.All(rows, func(r work.Row) bool { return r.Out == first.Out }) {
		return true
	}
	made := func(r work.Row) bool {
		related := like.Related(r.Text, r.Out) || strings.Contains(r.Outer, "\t"+r.Out)
		return r.Text != "" && related && sameMarks(r, first, leading) && sameMarks(r, first, trailing)
	}
	// A body that leaves some items as they are adds no words to others.
	grows := func(r work.Row) bool {
		return chars.CountOf(r.Out, chars.Letter) > chars.CountOf(r.Text, chars.Letter)+1
	}
	return work.All(rows, made) && (work.All(rows, work.Row.Changes) || !slices.ContainsFunc(rows, grows))
}

// sameMarks reports whether two outputs have the same punctuation at one edge, unless their items differ there.
func sameMarks(a, b work.Row, edge func(string) string) bool {
	return edge(a.Text) != edge(b.Text) || strings.TrimSpace(edge(a.Out)) == strings.TrimSpace(edge(b.Out))
}

func leading(text string) string  { return text[:chars.Skip(text, 0, chars.Separator)] }
func trailing(text string) string { return text[chars.SkipBack(text, len(text), chars.Separator):] }
