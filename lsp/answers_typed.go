package lsp

import (
	"context"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"tdx/lsp/internal/plan"
	"tdx/lsp/internal/rpc"
	"tdx/lsp/internal/text"
	"tdx/synth"
	"tdx/synth/records"
	"tdx/synth/repeat"
	"tdx/synth/transform"
)

type answerArgs struct {
	URI      uri.URI           `json:"uri"`
	Version  int32             `json:"version"`
	Position protocol.Position `json:"position"`
	Text     string            `json:"text"` // the record, for the client's prompt
	Result   *string           `json:"result,omitzero"`
}

// typedAnswer takes the result that the user has typed for a record in doubt. A client that cannot ask sends none.
func (s *server) typedAnswer(ctx context.Context, v view, args *answerArgs) (any, error) {
	t, err := v.target(selectionArgs{URI: args.URI, Version: &args.Version})
	if err != nil {
		return nil, err
	}
	if args.Result == nil {
		return nil, s.say(`Type the result in the text itself, and then choose the quick fix "Keep as an example".`)
	}
	at := t.Text.Offset(args.Position)
	q, ok := s.questionAt(ctx, v, t.document, text.Span{Start: at, End: at})
	var asked plan.Question
	if ok {
		asked, ok = q.job(q.Source, []text.Span{q.record.Span}).Question(ctx)
	}
	if !ok {
		return nil, rpc.Failure("This line is not in doubt.")
	}
	example := synth.Example{In: asked.Text(), Out: records.Normalize(*args.Result)}
	o := s.answer(ctx, q, &asked, transform.Answer{Example: example})
	if o == nil {
		return nil, rpc.Failure("The result holds U+FFFD, which may stand for bytes that were lost.")
	}
	return nil, s.perform(ctx, "Type the result", o.ready)
}

// keepReworked offers to learn from a record that was left behind, and that the user has since edited by hand.
func (s *server) keepReworked(ctx context.Context, q question, was string) []*offer {
	now := q.Text.Slice(q.record.Span)
	example := synth.Example{In: records.Normalize(was), Out: records.Normalize(now)}
	if now == was || strings.TrimSpace(now) == "" {
		return nil
	}
	o := s.learnFrom(ctx, q, repeat.Tidy(example), &text.Edit{Span: q.record.Span, New: now})
	if !o.taught {
		return nil
	}
	title := "Keep as an example" + o.more()
	return []*offer{{title: title, kind: protocol.CodeActionKindQuickFix, ready: o.change, basis: q.document}}
}
