package plan

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tdx/lsp/internal/history"
	"tdx/lsp/internal/text"
	"tdx/synth"
	"tdx/synth/transform"
)

// The rules of these tests, as inputs and outputs in turn.
var (
	swap    = []string{"Ada Lovelace", "Lovelace, Ada", "Grace Hopper", "Hopper, Grace"}
	rename  = []string{"log.warn(a)", "log.warning(a)", `x = log.warn("b", c)`, `x = log.warning("b", c)`}
	counter = []string{"# A\npear\nfig\n# B\nplum\nred lime", "# A\n1. pear\n2. fig\n# B\n3. plum\n4. red lime"}
)

func sourceOf(t *testing.T, lesson synth.Lesson) history.Source {
	t.Helper()
	learned, err := transform.LearnLesson(t.Context(), lesson)
	if err = errors.Join(err, learned.Err); err != nil {
		t.Fatal(err)
	}
	return history.Source{ID: "test", Learned: learned, Appliers: new(sync.Pool)}
}

func lessonOf(sides []string) (lesson synth.Lesson) {
	for pair := range slices.Chunk(sides, 2) {
		lesson.Examples = append(lesson.Examples, synth.Example{In: pair[0], Out: pair[1]})
	}
	return lesson
}

// selectionOf selects what a text has between "«" and "»", or else all of it.
func selectionOf(marked string) Selection {
	var spans []text.Span
	var plain strings.Builder
	for piece := range strings.SplitSeq(marked, "«") {
		selected, after, isSelected := strings.Cut(piece, "»")
		if isSelected {
			spans = append(spans, text.Span{Start: plain.Len(), End: plain.Len() + len(selected)})
		}
		plain.WriteString(selected + after)
	}
	if spans == nil {
		spans = []text.Span{{End: plain.Len()}}
	}
	return Select(history.History{Text: text.New(plain.String())}, spans)
}

func jobOf(t *testing.T, rule []string, marked string) Job {
	t.Helper()
	return Job{Source: sourceOf(t, lessonOf(rule)), Selection: selectionOf(marked)}
}

func mustPlan(t *testing.T, j Job, guesses bool) Plan {
	t.Helper()
	p, err := j.Plan(t.Context(), guesses)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func (j Job) after(p Plan) string { return j.Selection.History.Text.Apply(p.Edits...).String() }

func TestWhatIsChangedAndCounted(t *testing.T) {
	for name, c := range map[string]struct {
		rule       []string
		text, want string
		counts     Counts
	}{
		"all lines":    {swap, "Alan Turing\n\nJohn Backus", "Turing, Alan\n\nBackus, John", Counts{Sure: 2}},
		"CRLF":         {swap, "Alan Turing\r\nJohn Backus\r\n", "Turing, Alan\r\nBackus, John\r\n", Counts{Sure: 2}},
		"a cursor":     {swap, "Alan Turing\nJohn Ba«»ckus\n", "Alan Turing\nBackus, John\n", Counts{Sure: 1}},
		"in a line":    {swap, "«Alan Turing» met «John Backus»", "Turing, Alan met Backus, John", Counts{Sure: 2}},
		"a doubt":      {swap, "Al de Mol\nAlan Turing", "Al de Mol\nTuring, Alan", Counts{Sure: 1, Unsure: 1}},
		"no match":     {swap, "12345\nAlan Turing", "12345\nTuring, Alan", Counts{Sure: 1, Unmatched: 1}},
		"a lost byte":  {rename, "log.warn(a) // \uFFFD", "log.warn(a) // \uFFFD", Counts{Unmatched: 1}},
		"no site":      {rename, "f()\nlog.warn(x)\n", "f()\nlog.warning(x)\n", Counts{Sure: 1}},
		"unselected":   {rename, "log.warn(x)\n«log.warn(y)»\n", "log.warn(x)\nlog.warning(y)\n", Counts{Sure: 1}},
		"one site":     {rename, "log.warn(x); «log.warn(y)»", "log.warn(x); log.warning(y)", Counts{Sure: 1}},
		"in a comment": {rename, "/*\n«log.warn(x)»\n*/\n", "/*\nlog.warn(x)\n*/\n", Counts{Unsure: 1}},
		"a count":      {counter, "title\n«kiwi\ndate»\nend", "title\n1. kiwi\n2. date\nend", Counts{Sure: 2}},
	} {
		t.Run(name, func(t *testing.T) {
			j := jobOf(t, c.rule, c.text)
			p := mustPlan(t, j, false)
			if got := j.after(p); got != c.want || p.Counts != c.counts {
				t.Errorf("got %q and %+v, want %q and %+v", got, p.Counts, c.want, c.counts)
			}
			if len(p.Left) != p.Unsure+p.Unmatched {
				t.Errorf("%d records are left behind, but the counts are %+v", len(p.Left), p.Counts)
			}
			if tally, err := j.Count(t.Context()); err != nil || tally != p.Tally {
				t.Errorf("counting gives %+v and %v, but planning %+v", tally, err, p.Tally)
			}
		})
	}
}

func TestADoubtOfTheCallersLeavesEveryChangeToAGuess(t *testing.T) {
	j := jobOf(t, swap, "Alan Turing")
	j.Doubt = "it is one edit"
	want := synth.Result{Status: synth.Unsure, Out: "Turing, Alan", Readings: []string{"Turing, Alan"}, Reason: j.Doubt}
	if p := mustPlan(t, j, false); len(p.Edits) > 0 || len(p.Left) != 1 || !cmp.Equal(*p.Left[0].Result, want) {
		t.Errorf("without guesses the plan is %+v", p)
	}
	if p := mustPlan(t, j, true); j.after(p) != want.Out || len(p.Left) > 0 || p.Changes(true) != 1 {
		t.Errorf("with guesses the plan is %+v", p)
	}
}

func TestSimilarOnlyPassesOverWhatDoesNotMatch(t *testing.T) {
	j := jobOf(t, swap, "12345\nAlan Turing")
	j.SimilarOnly = true
	if p := mustPlan(t, j, false); p.Counts != (Counts{Sure: 1}) || len(p.Left) > 0 {
		t.Errorf("the counts are %+v, and %d records are left", p.Counts, len(p.Left))
	}
}

func TestResultsAndHandEditsAreNotChangedAgain(t *testing.T) {
	reverse := []string{"Ada Lovelace", "Lovelace Ada", "Grace Hopper", "Hopper Grace"}
	exchange := []string{"same(a, b)", "same(b, a)", "same(f(x), 2)", "same(2, f(x))"}
	for name, c := range map[string]struct {
		rule         []string
		line, result string
	}{
		"reshape": {reverse, "Alan Turing", "Turing Alan"},
		"rewrite": {exchange, "same(p, q)", "same(q, p)"},
	} {
		t.Run(name, func(t *testing.T) {
			j := jobOf(t, c.rule, fmt.Sprintf("%s\n«%[1]s»\n%[1]s", c.line))
			applied := j.Selection.History.Apply(mustPlan(t, j, false).Step)
			j.Selection = Select(applied, []text.Span{{End: applied.Text.Len()}})
			j.Edited = []text.Span{{End: len(c.line) + 1}}
			p := mustPlan(t, j, false)
			if got := j.after(p); got != c.line+"\n"+c.result+"\n"+c.result || p.Counts != (Counts{Sure: 1, Done: 1}) {
				t.Errorf("got %q and %+v", got, p.Counts)
			}
		})
	}
}

func TestADeletionTakesTheLineEndingThatIsNotSelected(t *testing.T) {
	examples := []synth.Example{{In: "debug(a)", Delete: true}, {In: `debug("b", c)`, Delete: true}}
	j := Job{Source: sourceOf(t, synth.Lesson{Examples: examples})}
	j.Selection = selectionOf("«f()\r\ndebug(x)»\r\ng()\r\n")
	if got := j.after(mustPlan(t, j, false)); got != "f()\r\ng()\r\n" {
		t.Errorf("got %q", got)
	}
}

func TestOnlyTheFirstDoubtsAreExplained(t *testing.T) {
	left := mustPlan(t, jobOf(t, swap, strings.Repeat("John von Neumann\n", MaxExplained+1)), false).Left
	last, past := left[MaxExplained-1], left[MaxExplained]
	if last.Reason == "" || past.Reason != "" || past.Status != synth.Unsure {
		t.Errorf("the last explained is %+v, and the next %+v", last.Result, past.Result)
	}
}

func TestQuestionsAndDoubtsKnowWhereTheirRecordsAre(t *testing.T) {
	j := jobOf(t, swap, "Alan Turing\n«John von Neumann»\n12345\n")
	if q, ok := j.Question(t.Context()); !ok || q.Raw != "John von Neumann" || len(q.Readings) < 2 || q.Cut != 29 {
		t.Errorf("the question is %+v, %v", q, ok)
	}
	j.Selection = selectionOf(j.Selection.History.Text.String())
	if q, ok := j.Question(t.Context()); ok {
		t.Errorf("three records give the question %+v", q)
	}
	doubts := j.Doubts(t.Context())
	if len(doubts) != 2 || doubts[12].Status != synth.Unsure || doubts[29].Raw != "12345" {
		t.Errorf("the doubts are %+v", doubts)
	}
}

func TestACancelledJobSaysSo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := jobOf(t, swap, "Alan Turing").Plan(ctx, false); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}
