package transform

import (
	"slices"
	"testing"

	"tdx/synth"
	"tdx/synth/tdxfile"
)

func TestNoAnswerLeavesAQuoteOpen(t *testing.T) {
	const in = `say "it's here", 'now'`
	readings := []string{`"it's here`, `"it's here"`, `it's 'now`, `"a \" b"`}
	var outs []string
	for _, a := range Answers(in, synth.Result{Status: synth.Unsure, Readings: readings}) {
		outs = append(outs, a.Out)
	}
	if want := []string{readings[1], readings[3], in}; !slices.Equal(outs, want) {
		t.Errorf("the answers are %q", outs)
	}
}

func TestAnExampleThatBreaksTheRuleHasFixes(t *testing.T) {
	const text = "Ada Lovelace => Lovelace, Ada\nAlan Turing => Turnig, Alan\n"
	transform := tdxfile.Parse("t", text).Transforms[0]
	l := &Learned{Lesson: transform.Lesson(), examples: transform.Lesson().Examples}
	var results []string
	for _, fix := range l.noRuleNote(&synth.NoRuleError{Example: 1}).fixes(transform) {
		results = append(results, tdxfile.Apply(text, fix.Edit))
	}
	want := []string{"Ada Lovelace => Lovelace, Ada\nAlan Turing => Turing, Alan\n", "Ada Lovelace => Lovelace, Ada\n"}
	if !slices.Equal(results, want) {
		t.Errorf("the fixes give %q", results)
	}
}
