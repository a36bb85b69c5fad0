package lsp

import (
	"context"
	"slices"

	"go.lsp.dev/protocol"

	"tdx/lsp/internal/text"
	"tdx/synth/tdxfile"
	"tdx/synth/transform"
)

func (s *server) hover(ctx context.Context, v view, params *protocol.HoverParams) (any, error) {
	f := v.file(params.TextDocument)
	if f == nil {
		return nil, nil
	}
	offset := f.Text.Offset(params.Position)
	line := f.Text.WholeLines(text.Span{Start: offset, End: offset})
	e := f.At(offset)
	if e == nil || line.Len() == 0 {
		return nil, nil
	}
	learned, err := e.Learn(ctx)
	if err != nil || learned.Rule == nil {
		return nil, err
	}
	in := e.Examples[max(slices.IndexFunc(e.Examples, func(x tdxfile.Example) bool { return x.Span.Touches(offset) }), 0)].In
	if i := slices.IndexFunc(e.Samples, func(x tdxfile.Sample) bool { return x.Span.Touches(offset) }); i >= 0 {
		in = e.Samples[i].In
	}
	kind, markup := protocol.MarkupKindPlainText, transform.Plain
	if s.client.markdown {
		kind, markup = protocol.MarkupKindMarkdown, transform.Markdown
	}
	return &protocol.Hover{
		Contents: &protocol.MarkupContent{Kind: kind, Value: learned.ExplainFor(e.Name, in.Value, markup)},
		Range:    new(f.Text.Range(line)),
	}, nil
}
