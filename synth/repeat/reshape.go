package repeat

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"tdx/synth"
	"tdx/synth/transform"
)

// nearbyLines is how far apart two edits that look alike are taken to be meant as one.
const nearbyLines = 10

// oneReshape learns the last edit as a rule for records, with no samples, and goes back through the earlier ones.
// One is of its kind if one rule explains both with no further case, or if it is plainly meant to be.
func (j Job) oneReshape(ctx context.Context, edits []Edit) (kind Kind) {
	latest := edits[len(edits)-1]
	last := latest.record(j.Text)
	kind = Kind{Learned: learn(ctx, []synth.Example{last}), Edits: []Edit{latest}}
	tried, answered := 0, latest.Answer
	for _, e := range slices.Backward(edits[:len(edits)-1]) {
		if kind.Rule == nil {
			break
		}
		example, examples := e.record(j.Text), kind.Lesson.Examples
		joins := slices.Contains(examples, example)
		if !joins && tried < mostTried {
			tried++
			joint := learn(ctx, append([]synth.Example{example}, examples...))
			if joins = joint.Rule != nil && (answered && e.Settled || isNoMoreComplex(joint, kind.Learned)); joins {
				kind.Learned = joint
			}
		}
		if !joins {
			alike := e.Settled == latest.Settled && j.linesApart(e, latest) <= nearbyLines && gestureOf(example) == gestureOf(last)
			result := kind.Rule.Apply(example.In)
			if alike && result.Status != synth.Unmatched && result.Out != example.Out {
				kind.Doubt = "a similar edit nearby follows another rule"
			}
			joins = alike || result.Out == example.Out
		}
		if joins {
			kind.Edits, answered = slices.Insert(kind.Edits, 0, e), answered || e.Answer
		}
	}
	if latest.Before == "" && len(kind.Lesson.Examples) == 1 {
		kind.Doubt = "one new line does not show which lines are to get one"
	}
	return kind
}

// learn returns an outcome with no rule if the context has ended.
func learn(ctx context.Context, examples []synth.Example) *transform.Learned {
	learned, err := transform.LearnLesson(ctx, synth.Lesson{Examples: examples})
	if err != nil {
		return &transform.Learned{Err: err, Lesson: synth.Lesson{Examples: examples}}
	}
	return learned
}

// record returns an edit as an example for a reshape, to which new lines are a part of the line above.
func (e Edit) record(text string) synth.Example {
	if above := lastLine(text[:e.Start]); e.Before == "" && !isBlank(above) {
		e.Start, e.Before = e.Start-len(above), above
	} else if below := firstLine(text[e.End:]); e.Before == "" {
		e.End, e.Before = e.End+len(below), below
	}
	return Tidy(synth.Example{In: body(e.Before), Out: body(text[e.Start:e.End]), Delete: e.Start == e.End})
}

func (j Job) linesApart(a, b Edit) int {
	return strings.Count(j.Text[min(a.Start, b.Start):max(a.Start, b.Start)], "\n")
}

func isNoMoreComplex(joint, alone *transform.Learned) bool {
	return len(joint.Rule.Suspects()) == 0 && len(joint.Branches()) <= len(alone.Branches())
}

// gesture is what an edit looks like, whatever its letters and digits are.
type gesture struct {
	atStart, atEnd bool
	removed, added string
}

func gestureOf(e synth.Example) gesture {
	in, out := []rune(e.In), []rune(e.Out)
	head, tail := 0, 0
	for head < min(len(in), len(out)) && in[head] == out[head] {
		head++
	}
	for head+tail < min(len(in), len(out)) && in[len(in)-1-tail] == out[len(out)-1-tail] {
		tail++
	}
	return gesture{head == 0, tail == 0, outline(in[head : len(in)-tail]), outline(out[head : len(out)-tail])}
}

// outline reduces each run of letters or of digits to one.
func outline(runes []rune) string {
	for i, r := range runes {
		if unicode.IsLetter(r) {
			runes[i] = 'a'
		} else if unicode.IsDigit(r) {
			runes[i] = '0'
		}
	}
	return string(slices.Compact(runes))
}
