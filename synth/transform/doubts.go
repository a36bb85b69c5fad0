package transform

import (
	"slices"
	"strings"

	"tdx/synth"
	"tdx/synth/tdxfile"
)

// findDoubts words the rule's questions, and the samples that it is not sure of.
func (l *Learned) findDoubts() []note {
	if l.Rule == nil {
		return nil
	}
	var notes []note
	for _, q := range l.Rule.Questions() {
		notes = append(notes, questionNote(q))
	}
	for i, result := range l.Predictions() {
		if result.Status == synth.Sure {
			continue
		}
		code, message := Doubt(result)
		notes = append(notes, note{code, message + " Type its output to teach the rule.", atSample(i), answerFixes(l.samples[i], result.Readings)})
	}
	return notes
}

func questionNote(q synth.Question) note {
	n := note{span: atExample(q.Example), fixes: answerFixes(q.Input, q.Readings)}
	ask := " What should " + tdxfile.Quote(q.Input) + " give"
	if len(q.Readings) > 0 {
		ask += ": " + alternatives(q.Readings)
	}
	switch q.Kind {
	case synth.NeedLonger:
		n.code, n.message = tdxfile.NeedLonger, "This example is too short to show a repetition. Add a longer example."
	case synth.NeedLength:
		n.code, n.message = tdxfile.NeedLength, "A position may count from either end. Add an example of another length."
	case synth.NeedExample:
		n.code, n.message = tdxfile.NeedExample, "Other rules fit too. Add an example that tells them apart."
	}
	if q.Input == "" && len(q.Readings) == 0 {
		n.fixes = nil
	} else {
		n.message += ask + "?"
	}
	return n
}

// Doubt returns the code and the message for a result that is not sure.
func Doubt(result synth.Result) (tdxfile.Code, string) {
	because := "."
	if result.Reason != "" {
		because = ": " + sentence(result.Reason)
	}
	if result.Status == synth.Unmatched {
		return tdxfile.Unmatched, "The rule does not apply" + because
	}
	return tdxfile.Unsure, "Unsure" + because + " It may give " + alternatives(result.Readings) + "."
}

func alternatives(readings []string) string {
	quoted := make([]string, len(readings))
	for i, reading := range readings {
		quoted[i] = tdxfile.Quote(reading)
	}
	return strings.Join(quoted, " or ")
}

// Answer is one way to settle a doubt about an input.
type Answer struct {
	Title string
	Out   string
}

// Answers returns an answer for each reading, best first, and one that leaves
// the input as it is. It omits those that a .tdx file cannot hold.
func Answers(in string, readings []string) []Answer {
	if !slices.Contains(readings, in) {
		readings = append(slices.Clip(readings), in)
	}
	var answers []Answer
	for _, out := range readings {
		switch {
		case !tdxfile.CanHold(in) || !tdxfile.CanHold(out):
		case out == in:
			answers = append(answers, Answer{"Leave lines like this alone", out})
		default:
			answers = append(answers, Answer{"Add example: " + tdxfile.Quote(in) + " => " + tdxfile.Quote(out), out})
		}
	}
	return answers
}

func answerFixes(in string, readings []string) func(*tdxfile.Transform) []tdxfile.Fix {
	return func(t *tdxfile.Transform) []tdxfile.Fix {
		var fixes []tdxfile.Fix
		for _, a := range Answers(in, readings) {
			fixes = append(fixes, tdxfile.Fix{Title: a.Title, Edit: t.Teach(in, a.Out)})
		}
		return fixes
	}
}
