package lsp

import (
	"context"
	"strings"

	"go.lsp.dev/protocol"

	"tdx/lsp/internal/catalog"
	"tdx/lsp/internal/text"
	"tdx/synth"
	"tdx/synth/repeat"
	"tdx/synth/tdxfile"
	"tdx/synth/transform"
)

// hintCharacters is the most of a prediction that a hint shows.
const hintCharacters = 200

// inlayHints shows each sample's predicted output.
func (s *server) inlayHints(ctx context.Context, v view, params *protocol.InlayHintParams) ([]protocol.InlayHint, error) {
	d := v[params.TextDocument.URI]
	if d == nil || d.file == nil {
		return nil, nil
	}
	visible := d.Text.WholeLines(d.Text.Span(params.Range))
	var hints []protocol.InlayHint
	for _, e := range d.file.Entries() {
		if len(e.Samples) == 0 || !visible.Touches(text.Span(e.Span)) {
			continue
		}
		predict := d.predictor(ctx, e)
		for i, sample := range e.Samples {
			if predict != nil && !sample.Passed && visible.Touches(text.Span{Start: sample.Span.End, End: sample.Span.End}) {
				hints = append(hints, hint(e, i, predict(i)))
			}
		}
	}
	return hints, ctx.Err()
}

// predictor returns nil if there is no rule. While a half-typed line breaks
// it, the last rule stands in, never sure, so that the hints do not blink.
func (d *document) predictor(ctx context.Context, e *catalog.Entry) func(sample int) synth.Result {
	if learned, err := e.Learn(ctx); err == nil && learned.Rule != nil {
		return func(i int) synth.Result { return learned.Predictions()[i] }
	}
	rule := d.ruleBeforeTyping(ctx, e)
	if rule == nil {
		return nil
	}
	return func(i int) synth.Result {
		result := rule.Apply(e.Samples[i].In.Value)
		if result.Status == synth.Sure {
			result.Status, result.Readings, result.Reason = synth.Unsure, []string{result.Out}, "no rule fits the line being typed"
		}
		return result
	}
}

func hint(e *catalog.Entry, index int, result synth.Result) protocol.InlayHint {
	t, sample := e.File.Text, e.Samples[index]
	h := protocol.InlayHint{Position: t.Position(sample.Span.End), PaddingLeft: new(true)}
	label := tdxfile.Shorten(result.Out, hintCharacters)
	if label = tdxfile.Visible(strings.ReplaceAll(label, "\n", " ⏎ ")); label == "" {
		label = "(empty)"
	}
	if result.Deleted {
		label = "(deleted)"
	}
	if sample.Arrow == (tdxfile.Span{}) {
		label = "=> " + label
	}
	if result.Status != synth.Sure {
		_, doubt := transform.Doubt(result)
		h.Tooltip = protocol.String(doubt)
	}
	switch result.Status {
	case synth.Unmatched:
		h.Label = protocol.String("(unmatched)")
		return h
	case synth.Unsure:
		label += "  (unsure)"
	case synth.Sure:
	}
	h.Label = protocol.String(label)
	if !sample.Misread && repeat.CanTeach(sample.In.Value) && repeat.CanTeach(result.Out) {
		h.TextEdits = t.TextEdits([]text.Edit{editOf(e.Teach(synth.Example{In: sample.In.Value, Out: result.Out, Delete: result.Deleted}))})
	}
	return h
}
