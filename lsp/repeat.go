package lsp

import (
	"context"
	"slices"
	"strings"

	"tdx/lsp/internal/catalog"
	"tdx/lsp/internal/plan"
	"tdx/lsp/internal/rpc"
	"tdx/lsp/internal/text"
	"tdx/synth"
)

const (
	repeatID   = "@repeat"
	repeatName = "Repeat last edit"
	// maxRelearned bounds the earlier hand edits for which learning is tried again.
	maxRelearned = 6
	// maxRepeatSamples bounds the selected records that help to choose the rule.
	maxRepeatSamples = 64
	// similarReach bounds the lines looked at on each side of the cursor.
	similarReach = 1000
)

// lastEdit is the latest hand edit, with the earlier ones of its kind.
type lastEdit struct {
	candidate
	edited []text.Span // in order: the lines that have had it already
}

// learnRepeat learns from examples as from a transform in a file.
func (s *server) learnRepeat(ctx context.Context, examples []synth.Example, samples []string) (candidate, error) {
	draft := s.catalog.Draft(repeatName, examples, samples)
	if draft == nil {
		return candidate{}, rpc.Failure("The last edit is too large to repeat.")
	}
	c, err := prepare(ctx, catalog.Choice{Entry: draft}, plan.Selection{})
	c.Source.ID, c.Source.Repeated = repeatID, examples
	return c, err
}

// findLastEdit learns the latest hand edit, and goes back through the earlier
// ones. One belongs with it if the same rule, with no further case, explains both.
func (s *server) findLastEdit(ctx context.Context, d *document) (lastEdit, error) {
	var last lastEdit
	relearned, answered := 0, false
	for _, edit := range slices.Backward(d.HandEdits) {
		example, ok := d.Example(edit)
		if !ok || !plan.CanTeach(example.In) || !plan.CanTeach(example.Out) {
			continue
		}
		example = plan.Tidy(example.In, example.Out)
		belongs := false
		switch {
		case last.Source.Rule == nil:
			var err error
			if last.candidate, err = s.learnRepeat(ctx, []synth.Example{example}, nil); err != nil {
				return last, err
			}
			belongs = true
		case slices.Contains(last.Source.Repeated, example):
			belongs = true
		case relearned < maxRelearned:
			relearned++
			joint, err := s.learnRepeat(ctx, slices.Concat([]synth.Example{example}, last.Source.Repeated), nil)
			// A line that a repeat left behind is known to be about the edits that it repeated.
			if belongs = err == nil && (answered && edit.Settled || isNoMoreComplex(joint.Source.Rule, last.Source.Rule)); belongs {
				last.candidate = joint
			}
		}
		if belongs || last.Source.Rule.Apply(example.In).Out == example.Out {
			last.edited = append(last.edited, edit.Span)
			answered = answered || edit.Answer
		}
	}
	if last.Source.Rule == nil {
		return last, rpc.Failure("There is no edit to repeat. Change a line by hand first.")
	}
	slices.SortFunc(last.edited, func(a, b text.Span) int { return a.Start - b.Start })
	return last, ctx.Err()
}

func isNoMoreComplex(joint, alone *synth.Rule) bool {
	return len(joint.Suspects()) == 0 && len(joint.Explain().Branches) <= len(alone.Explain().Branches)
}

// repeat learns the last edit with the selected records as samples.
func (s *server) repeat(ctx context.Context, t target) (candidate, error) {
	last, err := s.findLastEdit(ctx, t.document)
	if err != nil {
		return candidate{}, err
	}
	selection, layout := t.selection, last.Source.Rule.Layout()
	if t.cursor >= 0 {
		selection = plan.Select(t.History, t.paragraphAround(t.cursor))
	}
	selection = selection.Skipping(last.edited)
	fresh := selection.Skipping(t.Outcome(last.Source).Done)
	c, err := s.learnRepeat(ctx, last.Source.Repeated, fresh.Samples(layout, maxRepeatSamples))
	if err != nil {
		return candidate{}, err
	}
	c.Selection, c.SimilarOnly = selection, t.cursor >= 0
	return c, nil
}

// paragraphAround returns the lines between the blank ones around an offset.
func (d *document) paragraphAround(offset int) []text.Span {
	isText := func(line int) bool {
		span := d.Text.Line(line)
		return line >= 0 && span.Len() <= synth.MaxExampleBytes && strings.TrimSpace(d.Text.Slice(span)) != ""
	}
	at := d.Text.LineOf(offset)
	first, last := at, at
	for at-first < similarReach && isText(first-1) {
		first--
	}
	for last-at < similarReach && isText(last+1) {
		last++
	}
	return []text.Span{{Start: d.Text.Line(first).Start, End: d.Text.Line(last).End}}
}
