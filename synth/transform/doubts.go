package transform

import (
	"regexp"
	"slices"
	"strings"
	"sync"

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
		notes = append(notes, note{
			code: code, input: l.samples[i], message: message + " Type its output to teach the rule.",
			span: atSample(i), fixes: answerFixes(l.samples[i], result),
		})
	}
	return notes
}

// questionNote starts with the question itself, since editors clip a message's end.
func questionNote(q synth.Question) note {
	n := note{input: q.Input, span: atExample(q.Example)}
	switch q.Kind {
	case synth.NeedLonger:
		n.code, n.message = tdxfile.NeedLonger, "Add a longer example: this one is too short to show a repetition."
	case synth.NeedLength:
		n.code, n.message = tdxfile.NeedLength, "Add an example of another length: a position may count from either end."
	case synth.NeedExample:
		n.code, n.message = tdxfile.NeedExample, "Add an example: other rules fit too."
	}
	switch {
	case len(q.Readings) > 0:
		n.message = tdxfile.Quote(q.Input) + " => " + alternatives(q.Readings) + "? " + n.message
	case q.Input != "":
		n.message = "What should " + tdxfile.Quote(q.Input) + " give? " + n.message
	default:
		return n
	}
	n.fixes = answerFixes(q.Input, synth.Result{Readings: q.Readings})
	return n
}

// Doubt returns the code and the message for a result that is not sure. The readings come first.
func Doubt(result synth.Result) (tdxfile.Code, string) {
	because := "."
	if result.Reason != "" {
		because = ": " + sentence(result.Reason)
	}
	switch {
	case result.Status == synth.Unmatched:
		return tdxfile.Unmatched, "Unmatched" + because
	case result.Deleted:
		return tdxfile.Unsure, "Delete it? Unsure" + because
	case len(result.Readings) == 0:
		return tdxfile.Unsure, "Unsure" + because
	default:
		return tdxfile.Unsure, alternatives(result.Readings) + "? Unsure" + because
	}
}

// Question asks what should become of a record that is not sure.
func Question(in string, result synth.Result) string {
	changed := slices.DeleteFunc(plausible(in, result.Readings), func(reading string) bool { return reading == in })
	switch {
	case result.Deleted:
		return "Delete this?"
	case len(changed) == 0:
		return "What should this become?"
	}
	return "Change to " + strings.Join(Distinguish(in, changed), " or ") + "?"
}

// Distinguish quotes the readings of an input so that it shows where they differ from each other or, of one, from the input.
func Distinguish(in string, readings []string) []string {
	if len(readings) == 1 {
		return quoteEach([]string{readings[0], in})[:1]
	}
	return quoteEach(readings)
}

func quoteEach(texts []string) []string {
	trimmed := make([]string, len(texts))
	for i, text := range texts {
		trimmed[i] = strings.TrimLeft(text, " \t")
	}
	return tdxfile.QuoteEach(trimmed...)
}

func alternatives(readings []string) string { return strings.Join(quoteEach(readings), " or ") }

// plausible returns the readings that leave no quote open, where the input leaves none.
func plausible(in string, readings []string) []string {
	return slices.DeleteFunc(slices.Clone(readings), func(reading string) bool {
		return slices.ContainsFunc([]string{`"`, "`", "'"}, func(quote string) bool {
			return countQuotes(in, quote)%2 == 0 && countQuotes(reading, quote)%2 == 1
		})
	})
}

// noQuote matches an escaped character, and an apostrophe within a word.
var noQuote = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\\.|\pL'\pL`) })

func countQuotes(text, quote string) int {
	return strings.Count(noQuote().ReplaceAllString(text, ""), quote)
}

// Answer is one way to settle a doubt about an input.
type Answer struct {
	Title string
	synth.Example
}

// Answers returns an answer for each reading, best first, and one that leaves
// the input as it is. It omits those that a .tdx file cannot hold.
func Answers(in string, result synth.Result) (answers []Answer) {
	readings := plausible(in, result.Readings)
	if result.Deleted {
		answers, readings = append(answers, Answer{"Delete lines like this", synth.Example{In: in, Delete: true}}), nil
	}
	if !slices.Contains(readings, in) {
		readings = append(slices.Clip(readings), in)
	}
	for _, out := range readings {
		title := "Add example: " + tdxfile.Quote(in) + " => " + tdxfile.Quote(out)
		if out == in {
			title = "Leave lines like this alone"
		}
		answers = append(answers, Answer{title, synth.Example{In: in, Out: out}})
	}
	return slices.DeleteFunc(answers, func(a Answer) bool { return !tdxfile.CanHold(a.In) || !tdxfile.CanHold(a.Out) })
}

func answerFixes(in string, result synth.Result) func(*tdxfile.Transform) []tdxfile.Fix {
	return func(t *tdxfile.Transform) []tdxfile.Fix {
		var fixes []tdxfile.Fix
		for _, a := range Answers(in, result) {
			fixes = append(fixes, tdxfile.Fix{Title: a.Title, Edit: t.Teach(a.Example)})
		}
		return fixes
	}
}
