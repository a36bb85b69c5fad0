package transform

import (
	"context"
	"errors"
	"slices"
	"strings"

	"tdx/synth"
	"tdx/synth/tdxfile"
)

// findFaults words why there is no rule, or which examples the rule distrusts.
func (l *Learned) findFaults() []note {
	if l.Err == nil {
		var notes []note
		for _, s := range l.Rule.Suspects() {
			notes = append(notes, suspectNote(s, "This output looks mistyped:"))
		}
		for _, s := range l.Rule.Exceptions() {
			notes = append(notes, suspectNote(s, "Is this output an exception or a typo? The rule follows it, but"))
		}
		return notes
	}
	if errors.Is(l.Err, synth.ErrNoExamples) {
		return nil // The parser has said so.
	}
	if e, ok := errors.AsType[*synth.NoRuleError](l.Err); ok {
		return []note{l.noRuleNote(e)}
	}
	if e, ok := errors.AsType[*synth.ConflictError](l.Err); ok {
		return []note{l.conflictNote(e)}
	}
	if e, ok := errors.AsType[*synth.LimitError](l.Err); ok {
		return []note{limitNote(e)}
	}
	return []note{{code: tdxfile.NoRule, message: "No rule fits: " + sentence(l.Err.Error()), span: (*tdxfile.Transform).Title}}
}

func (l *Learned) noRuleNote(e *synth.NoRuleError) note {
	example := l.examples[e.Example]
	message := "No rule fits the example for " + tdxfile.Quote(example.In) + ": " + sentence(e.Reason)
	if part := example.Out[e.Start:e.End]; part != "" && !strings.Contains(e.Reason, part) {
		message += " The part that cannot be explained is " + tdxfile.Quote(part) + "."
	}
	return note{
		code:    tdxfile.NoRule,
		message: message + " Check it for a typo, add an example like it, or split the edit into two transforms.",
		span: func(t *tdxfile.Transform) tdxfile.Span {
			if e.Start == e.End {
				return t.Examples[e.Example].Span
			}
			out := t.Examples[e.Example].Out
			return tdxfile.Span{Start: out.Offset(e.Start), End: out.Offset(e.End)}
		},
		fixes: func(t *tdxfile.Transform) (fixes []tdxfile.Fix) {
			if out, ok := l.suggested(e.Example); ok {
				fixes = append(fixes, tdxfile.Fix{Title: "Change the output to " + tdxfile.Quote(out), Edit: t.ReplaceOutput(e.Example, out)})
			}
			return append(fixes, tdxfile.Fix{Title: "Remove this example", Edit: t.RemoveExample(e.Example)})
		},
	}
}

// suggested returns the output that the other examples give one's input.
func (l *Learned) suggested(example int) (out string, ok bool) {
	others := l.Lesson
	others.Examples = slices.Delete(slices.Clone(l.examples), example, example+1)
	rule, err := others.Learn(context.Background()) // Learning bounds its own steps.
	if err != nil {
		return "", false
	}
	result := rule.Apply(l.examples[example].In)
	return result.Out, result.Status != synth.Unmatched && !result.Deleted && result.Out != "" && tdxfile.CanHold(result.Out)
}

func (l *Learned) conflictNote(e *synth.ConflictError) note {
	first, second := tdxfile.Quote(l.examples[e.First].Out), tdxfile.Quote(l.examples[e.Second].Out)
	return note{
		code:    tdxfile.Conflict,
		message: tdxfile.Quote(l.examples[e.Second].In) + " has two outputs, " + first + " and " + second + ". Remove one of the examples.",
		span:    atExample(e.Second),
		fixes: func(t *tdxfile.Transform) []tdxfile.Fix {
			return []tdxfile.Fix{
				{Title: "Keep " + second, Edit: t.RemoveExample(e.First)},
				{Title: "Keep " + first, Edit: t.RemoveExample(e.Second)},
			}
		},
	}
}

func limitNote(e *synth.LimitError) note {
	n := note{code: tdxfile.TooLarge, span: (*tdxfile.Transform).Title}
	n.message = "This transform has " + sentence(e.Error()) + " A few short examples are enough."
	if e.Example >= 0 {
		n.span = atExample(e.Example)
	} else if e.Sample >= 0 {
		n.span = atSample(e.Sample)
	}
	return n
}

func suspectNote(s synth.Suspect, opening string) note {
	correction := tdxfile.Quote(s.Correction)
	return note{
		code:    tdxfile.SuspectExample,
		message: opening + " the other examples suggest " + correction + ". Correct it, or add another example like it.",
		span:    func(t *tdxfile.Transform) tdxfile.Span { return t.Examples[s.Example].Out.Span },
		fixes: func(t *tdxfile.Transform) []tdxfile.Fix {
			return []tdxfile.Fix{{Title: "Change the output to " + correction, Edit: t.ReplaceOutput(s.Example, s.Correction)}}
		},
	}
}

// Clause makes one of the engine's reasons, which may quote users' text, fit for a message.
func Clause(reason string) string {
	const longest = 400
	return tdxfile.Visible(tdxfile.Shorten(strings.TrimSuffix(reason, "."), longest))
}

func sentence(reason string) string { return Clause(reason) + "." }

// Fault says why there is no rule.
func (l *Learned) Fault() string {
	if len(l.faults) == 0 {
		return "It has no examples."
	}
	return l.faults[0].message
}
