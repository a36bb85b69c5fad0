package lsp

import (
	"context"
	"slices"
	"unicode"

	"tdx/lsp/internal/history"
	"tdx/lsp/internal/plan"
	"tdx/lsp/internal/rpc"
	"tdx/lsp/internal/text"
	"tdx/synth"
)

const (
	// maxRelearned bounds the earlier hand edits for which learning is tried again.
	maxRelearned = 6
	// nearbyLines is how far apart two hand edits that look alike are taken to be meant as one.
	nearbyLines = 10
)

// lastEdit is the latest hand edit, with the earlier ones of its kind.
type lastEdit struct {
	candidate
	edited []text.Span // the lines that have had it already
	doubt  string      // why the rule may not be what the user means

	relearned int
	answered  bool // one of the edits is of a line that a repeat left behind
}

// findLastEdit learns the latest hand edit, and goes back through the earlier ones.
func (s *server) findLastEdit(ctx context.Context, d *document) (last lastEdit, err error) {
	var latest synth.Example
	var latestLine int
	for _, edit := range slices.Backward(d.HandEdits) {
		example, ok := d.Example(edit)
		if !ok || !plan.CanTeach(example.In) || !plan.CanTeach(example.Out) {
			continue
		}
		example, line := plan.Tidy(example.In, example.Out), d.Text.LineOf(edit.Start)
		if last.Source.Rule == nil {
			if last.candidate, err = s.learnRepeat(ctx, []synth.Example{example}, nil); err != nil {
				return last, err
			}
			latest, latestLine = example, line
		}
		alike := !edit.Settled && max(line-latestLine, latestLine-line) <= nearbyLines && gestureOf(example) == gestureOf(latest)
		if s.absorb(ctx, &last, edit, example, alike) {
			last.edited = append(last.edited, edit.Span)
			last.answered = last.answered || edit.Answer
		}
	}
	if last.Source.Rule == nil {
		return last, rpc.Failure("There is no edit to repeat. Change a line by hand first.")
	}
	if answers := d.Answers(last.Source); len(answers) > 0 {
		if joint, err := s.learnRepeat(ctx, slices.Concat(last.Source.Repeated, answers), nil); err == nil {
			last.candidate = joint
		}
	}
	slices.SortFunc(last.edited, func(a, b text.Span) int { return a.Start - b.Start })
	return last, ctx.Err()
}

// absorb reports whether an earlier edit is of the last one's kind, and learns
// from it if so. It is if one rule explains both with no further case, or if it is plainly meant to be.
func (s *server) absorb(ctx context.Context, last *lastEdit, edit history.HandEdit, example synth.Example, alike bool) bool {
	if slices.Contains(last.Source.Repeated, example) {
		return true
	}
	if last.relearned < maxRelearned {
		last.relearned++
		joint, err := s.learnRepeat(ctx, slices.Concat([]synth.Example{example}, last.Source.Repeated), nil)
		if err == nil && (last.answered && edit.Settled || isNoMoreComplex(joint, last.candidate)) {
			last.candidate = joint
			return true
		}
	}
	result := last.Source.Rule.Apply(example.In)
	if alike && result.Status != synth.Unmatched && result.Out != example.Out {
		last.doubt = "a similar edit nearby follows another rule"
	}
	return alike || result.Out == example.Out
}

func isNoMoreComplex(joint, alone candidate) bool {
	return len(joint.Source.Rule.Suspects()) == 0 && len(joint.choice.Branches()) <= len(alone.choice.Branches())
}

// gesture is what an edit looks like, whatever its letters and digits are.
type gesture struct {
	atStart, atEnd bool
	removed, added string
}

func gestureOf(e synth.Example) gesture {
	change := text.New(e.In).Narrow(text.Edit{Span: text.Span{End: len(e.In)}, New: e.Out})
	return gesture{change.Start == 0, change.End == len(e.In), outline(e.In[change.Start:change.End]), outline(change.New)}
}

// outline reduces each run of letters or of digits to one.
func outline(s string) string {
	runes := []rune(s)
	for i, r := range runes {
		if unicode.IsLetter(r) {
			runes[i] = 'a'
		} else if unicode.IsDigit(r) {
			runes[i] = '0'
		}
	}
	return string(slices.Compact(runes))
}
