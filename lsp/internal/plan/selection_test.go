package plan

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tdx/lsp/internal/history"
	"tdx/lsp/internal/text"
)

func TestSpansAreOrderedAndMerged(t *testing.T) {
	h := history.History{Text: text.New("one\ntwo\n\nthree\n")}
	cursors := []text.Span{{Start: 10, End: 10}, {Start: 8, End: 8}}
	s := Select(h, append(cursors, text.Span{Start: 1, End: 6}, text.Span{End: 2}))
	if got, want := s.Texts(), []string{"one\ntw", "three"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWholeDocumentsAndWholeLines(t *testing.T) {
	for marked, want := range map[string][2]bool{
		"\n«a b\nc»\n": {true, true},
		"«a b»\nc\n":   {false, true},
		"  «a b» \nc":  {false, true},
		"«a b»\n«c»":   {false, true},
		"a «b»\nc\n":   {false, false},
	} {
		s := selectionOf(marked)
		if got := [2]bool{s.IsWhole(), s.HasWholeLines()}; got != want {
			t.Errorf("%q gives %v, not %v", marked, got, want)
		}
	}
}

func TestSkippingDropsEachLineThatHoldsTextOfASpan(t *testing.T) {
	// The first span holds a letter of the second line, and the second only a line ending.
	s := selectionOf("one\ntwo\nthree\nfour\n").Skipping([]text.Span{{Start: 3, End: 5}, {Start: 13, End: 14}})
	if got := strings.Join(s.Texts(), ""); got != "one\nthree\nfour\n" || s.skipped != 1 {
		t.Errorf("got %q, with %d lines skipped", got, s.skipped)
	}
}

func TestAnExcerptIsWholeLinesFromAllOver(t *testing.T) {
	var all strings.Builder
	for i := range 10_000 {
		fmt.Fprintf(&all, "%04d\n", i)
	}
	const most = 40
	lines := strings.Fields(strings.Join(selectionOf(all.String()).Excerpt(most).Texts(), ""))
	isCut := func(line string) bool { return len(line) != len("0000") }
	if len(lines) != most || lines[0] != "0000" || lines[most-1] < "9000" || slices.ContainsFunc(lines, isCut) {
		t.Errorf("the excerpt is %q", lines)
	}
}

func TestTypicalLinesAreTheFirstOfEachKind(t *testing.T) {
	initial := func(line string) string { return line[:1] }
	s := selectionOf("x\n«a1\nb1\na2\na3»\n«a4\nc1»").Typical(initial, 2)
	if want := []part{{2, "a1\n"}, {5, "b1\n"}, {8, "a2\n"}, {17, "c1"}}; !slices.Equal(s.parts, want) {
		t.Errorf("got %v, want %v", s.parts, want)
	}
}
