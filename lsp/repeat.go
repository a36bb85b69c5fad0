package lsp

import (
	"context"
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
	// maxRepeatSamples bounds the selected records that help to choose the rule.
	maxRepeatSamples = 64
	// similarReach bounds the lines looked at on each side of the cursor.
	similarReach = 1000
)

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
	c.Selection, c.SimilarOnly, c.Doubt = selection, t.cursor >= 0, last.doubt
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
