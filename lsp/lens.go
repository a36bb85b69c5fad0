package lsp

import (
	"context"
	"fmt"
	"strings"

	"go.lsp.dev/protocol"

	"tdx/lsp/internal/catalog"
	"tdx/lsp/internal/text"
	"tdx/synth"
	"tdx/synth/tdxfile"
)

// lenses shows each transform's state and, in a draft, the way back to the text.
func (s *server) lenses(ctx context.Context, v view, params *protocol.CodeLensParams) ([]protocol.CodeLens, error) {
	d := v[params.TextDocument.URI]
	if d == nil || d.file == nil {
		return nil, nil
	}
	var lenses []protocol.CodeLens
	for i, e := range d.file.Entries() {
		title := d.Text.Range(text.Span(e.Title()))
		// The action comes first, since a narrow window cuts the line short.
		if i == 0 {
			for _, o := range s.draftOffers(ctx, v, d) {
				lenses = append(lenses, protocol.CodeLens{Range: title, Command: o.command})
			}
		}
		lenses = append(lenses, protocol.CodeLens{Range: title, Command: protocol.Command{Title: s.state(ctx, e)}})
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return lenses, nil
}

func (s *server) state(ctx context.Context, e *catalog.Entry) string {
	if len(e.Examples) == 0 {
		return "Needs an example"
	}
	var errors, questions int
	for _, d := range s.diagnoseTransform(ctx, e) {
		if d.Severity == tdxfile.Error {
			errors++
		} else if d.Severity != tdxfile.Hint && d.Code != tdxfile.Unsure && d.Code != tdxfile.Unmatched {
			questions++
		}
	}
	if errors > 0 {
		return "Not usable: " + tdxfile.Count(errors, "error")
	}
	parts := []string{"Learned from " + tdxfile.Count(len(e.Examples), "example")}
	if questions > 0 {
		parts = append(parts, tdxfile.Count(questions, "question"))
	}
	if learned, err := e.Learn(ctx); err == nil && len(e.Samples) > 0 {
		sure := 0
		for _, result := range learned.Predictions() {
			if result.Status == synth.Sure {
				sure++
			}
		}
		parts = append(parts, fmt.Sprintf("sure of %d of %s", sure, tdxfile.Count(len(e.Samples), "sample")))
	}
	return strings.Join(parts, " · ")
}
