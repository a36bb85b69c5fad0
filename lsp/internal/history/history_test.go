package history

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tdx/lsp/internal/text"
	"tdx/synth"
)

// edit reads "before|old|new" as replacing the old that follows the first such before.
func edit(t *testing.T, h History, description string) text.Edit {
	parts := strings.Split(description, "|")
	at := strings.Index(h.Text.String(), parts[0]+parts[1])
	if at < 0 {
		t.Fatalf("%q is not in %q", description, h.Text)
	}
	return text.Edit{Span: text.Span{Start: at, End: at + len(parts[1])}.Shift(len(parts[0])), New: parts[2]}
}

func follow(t *testing.T, h History, descriptions ...string) History {
	for _, description := range descriptions {
		e := edit(t, h, description)
		h = h.Follow([]Change{{e, h.Text.Apply(e)}})
	}
	return h
}

func TestHandEdits(t *testing.T) {
	tests := []struct {
		name        string
		edits, want []string
	}{
		{"keystrokes", []string{"a||x", "ax||y", "ax|y|"}, []string{"a>ax"}},
		{"back to the start", []string{"a||x", "a|x|"}, nil},
		{"two lines, then the first again", []string{"a||1", "b||2", "a1||3"}, []string{"b>b2", "a>a13"}},
		{"back to an old edit", []string{"a||1", "b||1", "c||1", "d||1", "a1||2"}, []string{"b>b1", "c>c1", "d>d1", "a1>a12"}},
		{"a join", []string{"a||1", "b||2", "a1|\n| "}, []string{"a\nb>a1 b2"}},
		{"a join in two steps", []string{"a|| b", "a b\n|b\n|"}, []string{"a>a b", "b>"}},
		{"a split in two steps", []string{"|a|x", "x\n||y\n"}, []string{"a>x", ">y"}},
		{"a line deleted above", []string{"c||1", "|a\n|"}, []string{"c>c1", "a>"}},
		{"the edited line deleted", []string{"c||1", "|c1\n|"}, []string{"c>"}},
		{"lines pasted below", []string{"a||1", "a1\n||x\ny\n"}, []string{"a>a1", ">x\ny"}},
		{"lines written after one", []string{"a||\n", "a\n||x", "x||\n", "x\n||y", "x||1"}, []string{">x1\ny", "x>x1"}},
		{"a line opened and typed", []string{"b||\n", "b\n||x", "x||y"}, []string{">xy"}},
		{"the last line deleted", []string{"c|\nd|"}, []string{"d>"}},
		{"a last line ending taken away", []string{"d||1", "d1|\n|"}, []string{"d>d1"}},
		{"a block changed at once", []string{"|a\nb\nc|A\nb\nC"}, []string{"a>A", "c>C"}},
		{"pasted over, then edited", []string{"|a\nb|x\ny\nz", "y||1"}, []string{"y>y1"}},
	}
	for _, test := range tests {
		h := follow(t, History{Text: text.New("a\nb\nc\nd\n")}, test.edits...)
		var got []string
		for _, e := range h.HandEdits {
			got = append(got, strings.TrimSuffix(e.Before, "\n")+">"+strings.TrimSuffix(h.Text.Slice(SpanOf(e)), "\n"))
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func describe(h History) string {
	var done, left []string
	for _, o := range h.Outcomes {
		for _, s := range o.Done {
			done = append(done, h.Text.Slice(s))
		}
		for _, l := range o.Left {
			left = append(left, h.Text.Slice(l.Span))
		}
	}
	return fmt.Sprintf("%q %q, %d by hand", done, left, len(h.HandEdits))
}

func TestAStepIsRecognisedInEitherOrder(t *testing.T) {
	before := History{Text: text.New("a\nb\nc\n")}
	after := before.Apply(Step{
		Edits: []text.Edit{edit(t, before, "|a|AA"), edit(t, before, "|b|BB")},
		Left:  []Left{{edit(t, before, "|c|").Span, &synth.Result{}}},
	})
	const want = `["AA\nBB"] ["c"], 0 by hand`
	for _, h := range []History{
		follow(t, before.Expect(before, after), "|b|BB", "|a|AA"),
		follow(t, before, "|a|AA", "|b|BB").Expect(before, after),
	} {
		if got := describe(h); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		if got := describe(follow(t, h, "|AA\nBB|a\nb")); got != describe(before) {
			t.Errorf("undoing gives %s", got)
		}
		if got := describe(follow(t, h.Dismiss(), "c||x", "c|x|")); got != describe(before) {
			t.Errorf("after dismissing, typing and deleting gives %s", got)
		}
	}
}
