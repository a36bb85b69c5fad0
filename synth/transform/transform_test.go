package transform

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"tdx/synth"
	"tdx/synth/tdxfile"
)

func learn(t *testing.T, text string) (*tdxfile.Transform, *Learned) {
	t.Helper()
	transform := tdxfile.Parse("f", text).Transforms[0]
	learned, err := Learn(t.Context(), transform)
	if err != nil {
		t.Fatal(err)
	}
	return transform, learned
}

func find(t *testing.T, text string, code tdxfile.Code) (tdxfile.Diagnostic, bool) {
	t.Helper()
	transform, learned := learn(t, text)
	diagnostics := learned.Diagnostics(transform)
	if i := slices.IndexFunc(diagnostics, func(d tdxfile.Diagnostic) bool { return d.Code == code }); i >= 0 {
		return diagnostics[i], true
	}
	return tdxfile.Diagnostic{}, false
}

const names = "Ada Lovelace => Lovelace, A.\nGrace Hopper => Hopper, G.\nEdsger Dijkstra => Dijkstra, E.\n"

func TestDiagnosticsPointAtTheCauseAndTheirFixesSettleThem(t *testing.T) {
	for _, c := range []struct {
		code     tdxfile.Code
		text, at string
		hasFixes bool
	}{
		{tdxfile.Conflict, "a => b\n< a\n> c", "< a\n> c", true},
		{tdxfile.SuspectExample, names + "Alan Turing => Turnig, A.", "Turnig, A.", true},
		{tdxfile.NeedLonger, "abc => cba", "abc => cba", true},
		{tdxfile.NeedLength, "xyztuvw => xyz;tuvw", "xyztuvw => xyz;tuvw", true},
		{tdxfile.Unsure, "05/05/2024 => 5 May 2024\n03/04/2024 =>", "03/04/2024", true},
		{tdxfile.Unmatched, names + "?", "?", true},
		{tdxfile.TooLarge, "a => b\n" + strings.Repeat("c", synth.MaxExampleBytes+1), strings.Repeat("c", synth.MaxExampleBytes+1), false},
	} {
		t.Run(string(c.code), func(t *testing.T) {
			d, found := find(t, c.text, c.code)
			if at := c.text[d.Span.Start:d.Span.End]; !found || at != c.at {
				t.Fatalf("found: %t, at %.40q", found, at)
			}
			fixes := d.Fixes()
			if len(fixes) > 0 != c.hasFixes {
				t.Fatalf("got the fixes %v", fixes)
			}
			if c.hasFixes {
				fixed := tdxfile.Apply(c.text, fixes[0].Edit)
				if left, found := find(t, fixed, c.code); found {
					t.Errorf("%q still gets: %s", fixed, left.Message)
				}
			}
		})
	}
}

func TestNoRulePointsIntoARawOutput(t *testing.T) {
	const text = "< a\r\n> one\r\n> a two"
	transform, learned := learn(t, text)
	learned.Err = &synth.NoRuleError{Start: len("one\na "), End: len("one\na two"), Reason: "it is \x1b new"}
	learned.faults = learned.findFaults()
	d := learned.Problems(transform)[0]
	if at := text[d.Span.Start:d.Span.End]; at != "two" || d.Code != tdxfile.NoRule || !strings.Contains(d.Message, `it is \x1b new`) {
		t.Errorf("got %q at %q", d.Message, at)
	}
}

func TestAnswersComeBestFirstAndEndWithLeavingAlone(t *testing.T) {
	to := func(out string) synth.Example { return synth.Example{In: "a", Out: out} }
	want := []Answer{{`Add example: "a" => "c"`, to("c")}, {`Add example: "a" => "b"`, to("b")}, {"Leave lines like this alone", to("a")}}
	if got := Answers("a", synth.Result{Readings: []string{"c", "b", "\xff"}}); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestAnOutcomeCanBePlacedWhereverItsKeyIs(t *testing.T) {
	first, learned := learn(t, "abc => cba")
	const moved = "[other]\na => b\n\n[renamed]\n# note\n< abc\n> cba\n"
	second := tdxfile.Parse("g", moved).Transforms[1]
	if KeyOf(first) != KeyOf(second) {
		t.Fatal("the keys differ")
	}
	if span := learned.Diagnostics(second)[0].Span; moved[span.Start:span.End] != "< abc\n> cba" {
		t.Errorf("it is placed at %q", moved[span.Start:span.End])
	}
}

func TestKeysTellContentsApart(t *testing.T) {
	seen := map[Key]string{}
	for _, text := range []string{"ab => c", "a => bc", "ab\nc", "ab => c\nd", "ab => cd", "d\nab\nc"} {
		key := KeyOf(tdxfile.Parse("f", text).Transforms[0])
		if other, ok := seen[key]; ok {
			t.Errorf("%q and %q share a key", text, other)
		}
		seen[key] = text
	}
}

func TestABrokenTransformPredictsButIsNotUsable(t *testing.T) {
	transform, learned := learn(t, names+"a => b => c\nAlan Turing")
	if got := learned.Predictions()[0].Out; got != "Turing, A." || learned.Usable(transform) != nil {
		t.Errorf("got %q, and the rule %v", got, learned.Usable(transform))
	}
}

func TestCancellationIsNoOutcome(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if learned, err := Learn(ctx, tdxfile.Parse("f", names).Transforms[0]); learned != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v", learned, err)
	}
}

func TestEscapeMarkdown(t *testing.T) {
	for text, want := range map[string]string{
		`last word, ", "`:    `last word, ", "`,
		"![x](command:quit)": "`![x](command:quit)`",
		"<img src=x>\n# a":   "`<img src=x>\\n# a`",
		"`a`` *b*":           "```` `a`` *b* ````",
	} {
		if got := escapeMarkdown(text); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestUsersTextCannotLeaveACodeBlock(t *testing.T) {
	_, learned := learn(t, "< a\n> ```\n> a\n> ```")
	inBlock := false
	for line := range strings.Lines(learned.Explain("f", 0, Markdown)) {
		if fence := strings.TrimSpace(line); fence == "```text" || fence == "```" {
			if inBlock == (fence == "```text") {
				t.Fatalf("stray fence in:\n%s", learned.Explain("f", 0, Markdown))
			}
			inBlock = !inBlock
		}
	}
}
