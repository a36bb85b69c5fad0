package lsp

import (
	"cmp"
	"context"
	"strings"

	"go.lsp.dev/protocol"

	"tdx/lsp/internal/text"
	"tdx/synth/repeat"
	"tdx/synth/tdxfile"
)

func (s *server) symbols(_ context.Context, v view, params *protocol.DocumentSymbolParams) (any, error) {
	f := v.file(params.TextDocument)
	if f == nil {
		return nil, nil
	}
	var nested []protocol.DocumentSymbol
	var flat []protocol.SymbolInformation
	for _, e := range f.Entries() {
		name, whole := cmp.Or(strings.TrimSpace(tdxfile.Visible(e.Name)), "unnamed"), f.Text.Range(text.Span(e.Span))
		nested = append(nested, protocol.DocumentSymbol{
			Name: name, Kind: protocol.SymbolKindFunction, Detail: new(tdxfile.Count(len(e.Examples), "example")),
			Range: whole, SelectionRange: f.Text.Range(text.Span(e.Title())),
		})
		flat = append(flat, protocol.SymbolInformation{
			BaseSymbolInformation: protocol.BaseSymbolInformation{Name: name, Kind: protocol.SymbolKindFunction},
			Location:              protocol.Location{URI: f.URI, Range: whole},
		})
	}
	if s.client.nestedSymbols {
		return nested, nil
	}
	return flat, nil
}

func (s *server) folds(_ context.Context, v view, params *protocol.FoldingRangeParams) ([]protocol.FoldingRange, error) {
	f := v.file(params.TextDocument)
	if f == nil {
		return nil, nil
	}
	var folds []protocol.FoldingRange
	for _, e := range f.Entries() {
		if r := f.Text.Range(text.Span(e.Span)); r.End.Line > r.Start.Line {
			folds = append(folds, protocol.FoldingRange{StartLine: r.Start.Line, EndLine: r.End.Line})
		}
	}
	return folds, nil
}

func (s *server) format(_ context.Context, v view, params *protocol.DocumentFormattingParams) ([]protocol.TextEdit, error) {
	f := v.file(params.TextDocument)
	if f == nil {
		return nil, nil
	}
	var edits []text.Edit
	for _, e := range f.Parsed().Format() {
		if !repeat.IsLossy(e.Text) {
			edits = append(edits, f.Text.Narrow(editOf(e))) // a narrow edit leaves the cursor where it is
		}
	}
	return f.Text.TextEdits(edits), nil
}
