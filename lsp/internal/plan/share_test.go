package plan

import (
	"slices"
	"strings"
	"testing"

	"tdx/lsp/internal/history"
)

func TestSeveralCoresAndJoinedEditsChangeNoOutcome(t *testing.T) {
	const cores = 3
	pairs := []string{"Ada\nLovelace", "Lovelace, Ada", "Grace\nHopper", "Hopper, Grace"}
	for name, c := range map[string]struct {
		rule  []string
		block string
	}{
		"lines":           {swap, "Alan Turing\nJohn Backus\n\nKen Thompson\n12345\n"},
		"CRLF":            {swap, "Alan Turing\r\nJohn Backus\r\n"},
		"many selections": {swap, "«Alan Turing\nJohn Backus»\n"},
		"pairs of lines":  {pairs, "Alan\nTuring\n\n"},
		"sites":           {rename, "log.warn(x,\n  y)\nlog.warn(z)\n/*\nlog.warn(x)\n*/\n"},
	} {
		t.Run(name, func(t *testing.T) {
			j := jobOf(t, c.rule, strings.Repeat(c.block, cores*leastShare/selectionOf(c.block).Len()+1))
			passages, _ := j.passages(nil)
			shares := deal(passages, j.Source.Rule, cores)
			hasText := func(p passage) bool { return p.text != "" }
			if len(shares) != cores || !slices.ContainsFunc(shares[cores-1], hasText) {
				t.Fatalf("the work is not shared: there are %d shares", len(shares))
			}
			want, err := j.run(t.Context(), wanted{collect: true}, 1)
			if err != nil || len(want.Edits) < cores*manyEdits {
				t.Fatalf("one core gives %d edits and %v", len(want.Edits), err)
			}
			got, err := j.run(t.Context(), wanted{collect: true, joined: true}, cores)
			if err != nil || got.Tally != want.Tally || j.after(got) != j.after(want) {
				t.Errorf("the tally is %+v, not %+v, or the text differs; the error is %v", got.Tally, want.Tally, err)
			}
			if !slices.EqualFunc(got.Left, want.Left, func(a, b history.Left) bool { return a.Span == b.Span }) {
				t.Errorf("other records are left behind")
			}
		})
	}
}

func TestACountRunsOnOneCore(t *testing.T) {
	j := jobOf(t, counter, strings.Repeat("kiwi\n", leastShare))
	passages, _ := j.passages(nil)
	if shares := deal(passages, j.Source.Rule, 4); len(shares) != 1 {
		t.Errorf("there are %d shares, and each would count from 1", len(shares))
	}
}
