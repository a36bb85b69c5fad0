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
