package lsp

import (
	"context"
	"slices"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"tdx/lsp/internal/history"
	"tdx/lsp/internal/rpc"
	"tdx/lsp/internal/text"
	"tdx/synth/tdxfile"
)

// from returns the index of the first site that does not end above the line of an offset, or else 0.
func (sg *suggestion) from(offset int) int {
	line := sg.basis.Text.WholeLines(text.Span{Start: offset, End: offset})
	return max(slices.IndexFunc(sg.edits, func(e text.Edit) bool { return e.End > line.Start }), 0)
}

func (sg *suggestion) step(edits []text.Edit) history.Step {
	step := history.Step{Source: sg.Source, Edits: edits}
	for _, e := range edits {
		step.Selected = append(step.Selected, e.Span)
	}
	return step
}

// suggestionOffers returns the quick fixes of the hint, if any, on the first line of a span.
func (s *server) suggestionOffers(d *document, span text.Span) []*offer {
	sg := s.suggestions.of(d)
	if sg == nil {
		return nil
	}
	i, line := sg.from(span.Start), d.Text.WholeLines(text.Span{Start: span.Start, End: span.Start})
	if !sg.edits[i].Overlaps(line) {
		return nil
	}
	take := func(title string, edits []text.Edit) *offer {
		return &offer{title: title, basis: d, work: func(context.Context) (*change, error) {
			return stepChange(d, sg.step(edits), maxSeparateEdits), nil
		}}
	}
	offers := []*offer{take("Repeat the edit here", sg.edits[i:i+1])}
	if len(sg.edits) > 1 {
		places := tdxfile.Count(len(sg.edits), "place")
		offers = append(offers, take("Repeat the edit in this document ("+places+")", sg.edits))
	}
	offers = append(offers, s.workspaceOffers(d, sg.candidate)...)
	offers = append(offers, commandOffer("Do not suggest this edit again", commandReject, documentArgs{d.uri}))
	return asFixesOf(sg.hint(sg.edits[i]), offers)
}

// suggestionFor does not wait for the hints, so that a key can accept one site after another.
func (s *server) suggestionFor(ctx context.Context, v view, key uri.URI) (*suggestion, error) {
	d, err := v.open(key)
	if err != nil {
		return nil, err
	}
	sg := s.suggestions.of(d)
	if sg == nil {
		sg = s.suggest(ctx, v, d)
	}
	if sg == nil {
		return nil, rpc.Failure("There is no suggestion. One comes after the same edit has been made twice by hand.")
	}
	return sg, nil
}

type acceptArgs struct {
	documentArgs
	Position protocol.Position `json:"position"`
	All      bool              `json:"all"`
}

type acceptResult struct {
	Next *protocol.Position `json:"next,omitzero"`
}

// acceptSuggestion takes all the sites, or the first from a position on.
func (s *server) acceptSuggestion(ctx context.Context, v view, args *acceptArgs) (result acceptResult, _ error) {
	sg, err := s.suggestionFor(ctx, v, args.URI)
	if err != nil {
		return result, err
	}
	edits := sg.edits
	if !args.All {
		i := sg.from(sg.basis.Text.Offset(args.Position))
		if edits = edits[i : i+1]; len(sg.edits) > 1 {
			next := sg.edits[(i+1)%len(sg.edits)]
			start := sg.basis.Text.Offset(sg.hint(next).Range.Start)
			if next.Start > edits[0].Start {
				start += edits[0].Growth()
			}
			result.Next = new(sg.basis.Text.Apply(edits...).Position(start))
		}
	}
	return result, s.perform(ctx, repeatName, stepChange(sg.basis, sg.step(edits), maxSeparateEdits))
}

func (s *server) rejectSuggestion(ctx context.Context, v view, args *documentArgs) (any, error) {
	sg, err := s.suggestionFor(ctx, v, args.URI)
	if err != nil {
		return nil, err
	}
	s.suggestions.mu.Lock()
	s.suggestions.rejected = append(s.suggestions.rejected, kindOf(sg.Source))
	s.suggestions.mu.Unlock()
	for key := range v {
		s.amend(key, func(*document) {}) // Each document is published anew.
	}
	return nil, nil
}
