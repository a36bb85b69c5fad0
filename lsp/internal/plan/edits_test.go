package plan

import (
	"strings"
	"testing"

	"tdx/lsp/internal/history"
	"tdx/lsp/internal/text"
)

func TestVeryManyEditsAreCombinedAcrossTheLinesBetween(t *testing.T) {
	const n = 2 * manyEdits
	before := text.New(strings.Repeat("a\nb\n", n))
	// The selection has a gap, which no edit may cover.
	gap := text.Span{Start: 4*100 - 2, End: 4 * 100}
	step := history.Step{Selected: []text.Span{{End: gap.Start}, {Start: gap.End, End: before.Len()}}}
	for i := range n {
		step.Edits = append(step.Edits, text.Edit{Span: text.Span{Start: 4 * i, End: 4*i + 1}, New: "AA"})
	}
	edits := ForEditor(before, step, 200)
	if len(edits) != 2 || edits[0].Overlaps(gap) || !before.Apply(edits...).Equal(before.Apply(step.Edits...)) {
		t.Errorf("%d edits became %d, or their effect changed", n, len(edits))
	}
}

func TestEditsAreCombinedOnlyWhereTheyAreTooManyAndNeighbours(t *testing.T) {
	const names = "Alan Turing\nJohn Backus\n12345\nKen Thompson\n"
	for name, c := range map[string]struct {
		text           string
		separate, want int
	}{
		"few":           {names, 3, 3},
		"too many":      {names, 2, 2},
		"mixed endings": {names + "\r\n", 2, 3},
	} {
		j := jobOf(t, swap, c.text)
		p := mustPlan(t, j, false)
		edits := ForEditor(j.Selection.History.Text, p.Step, c.separate)
		if len(edits) != c.want || j.Selection.History.Text.Apply(edits...).String() != j.after(p) {
			t.Errorf("%s: the edits are %v", name, edits)
		}
	}
}

func TestBulkJoinsLinesUnlessTheirEndingsAreMixed(t *testing.T) {
	const n = 3 * manyEdits
	lines := strings.Repeat("Alan Turing\n", n)
	for text, want := range map[string]int{lines: manyEdits + 1, lines + "\r\n": n} {
		p, err := jobOf(t, swap, text).Bulk(t.Context(), false)
		if err != nil || p.Sure != n || len(p.Edits) != want {
			t.Errorf("%d lines change in %d edits, not %d; the error is %v", p.Sure, len(p.Edits), want, err)
		}
	}
}
