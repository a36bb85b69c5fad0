package search

import (
	"testing"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/condition"
	"tdx/synth/internal/search/sample"
	"tdx/synth/internal/search/sequence"
	"tdx/synth/internal/search/work"
	"tdx/synth/internal/view"
)

func TestATestThatSpellsOutALoneExampleIsAccidental(t *testing.T) {
	groupOf := func(in, out string) *group {
		return &group{rows: []work.Row{work.NewRow(in, out)}, fit: &sequence.Fit{Seq: lang.Seq{{Source: lang.Text}}}}
	}
	word := func(text string) condition.Test {
		return condition.Test{Test: &lang.Test{View: view.Literal{Text: text, Whole: true}, Count: 1}}
	}
	length := condition.Test{Test: &lang.Test{View: view.Characters, Count: 12}, Incidental: true}
	lone := groupOf("please stop Ada", "Ada!")
	for _, c := range []struct {
		name    string
		test    condition.Test
		other   string
		samples []string
		want    bool
	}{
		{"a keyword in a shared frame", word("stop"), "please go Bob", nil, false},
		{"a word that is copied", word("Ada"), "please go Bob", nil, true},
		{"no frame", word("stop"), "go Bob", nil, true},
		{"a sample has it too", word("stop"), "go Bob", []string{"stop Cy"}, false},
		{"a sentence's length", length, "go Bob", nil, true},
	} {
		l := &learner{runner: &work.Runner{}}
		r := l.newRouter([]*group{lone, groupOf(c.other, "Bob")}, sample.Pick(c.samples))
		if got := r.accidental(c.test, lone); got != c.want {
			t.Errorf("%s: got %v", c.name, got)
		}
	}
}
