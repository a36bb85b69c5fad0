package lsp

import (
	"context"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"tdx/lsp/internal/catalog"
	"tdx/lsp/internal/text"
	"tdx/synth"
	"tdx/synth/tdxfile"
	"tdx/synth/transform"
)

// The indices of the legend's types. Those from firstPieceToken on colour pieces in turn.
// Themes draw a variable much like plain text, so that type comes last.
const (
	nameToken = iota
	commentToken
	markerToken
	constantToken
	directiveToken
	firstPieceToken
)

var tokenLegend = protocol.SemanticTokensLegend{
	TokenTypes: []string{
		"namespace", "comment", "operator", "string", "macro",
		"function", "type", "keyword", "number", "regexp", "variable",
	},
	TokenModifiers: []string{},
}

// token lies within one line.
type token struct {
	tdxfile.Span
	kind int
}

// semanticTokens colours each output piece like the input piece that it came from.
func (s *server) semanticTokens(ctx context.Context, v view, params *protocol.SemanticTokensParams) (any, error) {
	f := v.file(params.TextDocument)
	if f == nil {
		return nil, nil
	}
	var tokens []token
	for _, comment := range f.Parsed().Comments {
		tokens = append(tokens, token{comment, commentToken})
	}
	for _, e := range f.Entries() {
		tokens = append(tokens, syntaxTokens(e)...)
		if learned, err := e.Learn(ctx); err == nil && learned.Rule != nil {
			for _, x := range e.Examples {
				tokens = append(tokens, pieceTokens(learned, x)...)
			}
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return &protocol.SemanticTokens{Data: encodeTokens(f.Text, tokens)}, nil
}

func syntaxTokens(e *catalog.Entry) []token {
	tokens := []token{{e.NameSpan, nameToken}}
	for _, directive := range e.Directives {
		tokens = append(tokens, token{directive, directiveToken})
	}
	markers := func(span, arrow tdxfile.Span, raw bool) {
		if !raw {
			tokens = append(tokens, token{arrow, markerToken})
			return
		}
		at := span.Start
		for line := range strings.Lines(e.File.Parsed().Text[span.Start:span.End]) {
			if line[0] == '<' || line[0] == '>' {
				tokens = append(tokens, token{tdxfile.Span{Start: at, End: at + 1}, markerToken})
			}
			at += len(line)
		}
	}
	for _, x := range e.Examples {
		markers(x.Span, x.Arrow, x.Raw)
	}
	for _, sample := range e.Samples {
		markers(sample.Span, sample.Arrow, sample.Raw)
	}
	return tokens
}

func pieceTokens(learned *transform.Learned, x tdxfile.Example) []token {
	origins := learned.Origins(synth.Example{In: x.In.Value, Out: x.Out.Value})
	var tokens []token
	add := func(side tdxfile.Text, start, end, kind int) {
		for _, span := range side.Spans(start, end) {
			tokens = append(tokens, token{span, kind})
		}
	}
	// Input pieces that overlap, such as a word and its first letter, share a colour.
	slices.SortStableFunc(origins, func(a, b synth.Origin) int { return a.InStart - b.InStart })
	piece, covered := -1, 0
	for _, o := range origins {
		if o.Constant || o.InStart == o.InEnd {
			add(x.Out, o.OutStart, o.OutEnd, constantToken)
			continue
		}
		if o.InStart >= covered {
			piece++
		}
		kind := firstPieceToken + piece%(len(tokenLegend.TokenTypes)-firstPieceToken)
		add(x.In, max(o.InStart, covered), o.InEnd, kind)
		add(x.Out, o.OutStart, o.OutEnd, kind)
		covered = max(covered, o.InEnd)
	}
	return tokens
}

func encodeTokens(t text.Text, tokens []token) []uint32 {
	slices.SortFunc(tokens, func(a, b token) int { return a.Start - b.Start })
	data := make([]uint32, 0, 5*len(tokens))
	var last protocol.Position
	end := 0
	for _, tok := range tokens {
		if tok.Start == tok.End || tok.Start < end {
			continue
		}
		r := t.Range(text.Span(tok.Span))
		column := r.Start.Character
		if r.Start.Line == last.Line {
			column -= last.Character
		}
		data = append(data, r.Start.Line-last.Line, column, r.End.Character-r.Start.Character, text.Uinteger(tok.kind), 0)
		last, end = r.Start, tok.End
	}
	return data
}
