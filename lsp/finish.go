package lsp

import (
	"context"
	"path/filepath"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"tdx/lsp/internal/catalog"
	"tdx/lsp/internal/plan"
	"tdx/lsp/internal/rpc"
	"tdx/lsp/internal/text"
)

// wayBack is a draft's transform, ready for the selection that it came from.
type wayBack struct {
	candidate
	origin  *document
	changed bool // the selection is not as it was
}

// applied reports whether the change is the transform's own.
func (w wayBack) applied() bool {
	for _, o := range w.origin.Outcomes {
		if o.Source.ID == w.Source.ID {
			return w.changed
		}
	}
	return false
}

// widened returns the way to all of the document.
func (w wayBack) widened() wayBack {
	w.Selection, w.changed = plan.Select(w.origin.History, []text.Span{{End: w.origin.Text.Len()}}), false
	return w
}

func (s *server) findWayBack(ctx context.Context, v view, d *document) (wayBack, error) {
	errNoDraft := rpc.Failure("This file was not opened by Teach a transform. Select the text, and apply the transform there.")
	if d.file == nil {
		return wayBack{}, errNoDraft
	}
	draft, ok := s.drafts.of(d, v)
	if !ok {
		return wayBack{}, errNoDraft
	}
	w := wayBack{origin: v[draft.origin]}
	if w.origin == nil {
		return w, rpc.Failure("The document that the lines came from is closed.")
	}
	if len(d.file.Entries()) == 0 {
		return w, rpc.Failure("The file holds no transform.")
	}
	spans, intact := draft.locate(w.origin.Text)
	c, err := prepare(ctx, catalog.Choice{Entry: d.file.Entries()[0]}, plan.Select(w.origin.History, spans))
	w.candidate, w.changed = c, !intact
	return w, err
}

type finishArgs struct {
	documentArgs
	Guesses bool `json:"guesses"`
	Whole   bool `json:"whole,omitzero"`
}

// draftOffers offers to apply a draft to the text that it came from, and to keep it.
func (s *server) draftOffers(ctx context.Context, v view, d *document) (offers []*offer) {
	w, err := s.findWayBack(ctx, v, d)
	if err != nil {
		return nil
	}
	args, name := finishArgs{documentArgs: documentArgs{d.uri}}, oneLine(w.Source.Name)
	if !w.changed {
		offers = w.offers(ctx, w.origin.name, args)
	} else if !w.applied() {
		title := "Cannot apply " + name + ": the selected text in " + oneLine(w.origin.name) + " has changed since"
		offers = append(offers, commandOffer(title, commandFinish, args))
	}
	if w.Source.Rule.Rewrites() && !w.Selection.IsWhole() {
		args.Whole = true
		offers = append(offers, w.widened().offers(ctx, "all of "+w.origin.name, args)...)
	}
	if path := s.defaultDestination(w.origin); path != "" && teachesAChange(w.Source.Lesson) {
		title := "Keep " + name + " in " + oneLine(filepath.Base(path))
		offers = append(offers, commandOffer(title, commandSave, saveArgs{URI: d.uri, Show: true}))
	}
	return offers
}

func (w wayBack) offers(ctx context.Context, target string, args finishArgs) (offers []*offer) {
	var err error
	if w.tally, err = w.Count(ctx); err != nil {
		return nil
	}
	for _, args.Guesses = range w.ways() {
		offers = append(offers, commandOffer(w.title(args.Guesses, target), commandFinish, args))
	}
	return offers
}

type finishResult struct {
	URI     uri.URI `json:"uri"`
	Summary string  `json:"summary"`
}

func (s *server) finish(ctx context.Context, v view, args *finishArgs) (*finishResult, error) {
	ctx, finished := s.withProgress(ctx, "Applying the transform")
	defer finished()
	d, err := v.open(args.URI)
	if err != nil {
		return nil, err
	}
	w, err := s.findWayBack(ctx, v, d)
	switch {
	case err != nil:
		return nil, err
	case args.Whole:
		w = w.widened()
	case w.applied():
		return nil, rpc.Failure("%s has been applied to %s already.", oneLine(w.Source.Name), oneLine(w.origin.name))
	case w.changed:
		return nil, rpc.Failure("The selected text in %s has changed since. Select it again, and apply %s there.",
			oneLine(w.origin.name), oneLine(w.Source.Name))
	}
	p, err := w.Bulk(ctx, args.Guesses)
	if err != nil {
		return nil, err
	}
	if err := s.perform(ctx, "Apply "+oneLine(w.Source.Name), stepChange(w.origin, p.Step, maxSeparateEdits)); err != nil {
		return nil, err
	}
	s.refreshLenses(w.origin.key)
	return &finishResult{w.origin.uri, summary(p, args.Guesses)}, nil
}

// refreshLenses has the editor ask for lenses again if a draft's depend on a document, which has changed.
func (s *server) refreshLenses(changed uri.URI) {
	if s.client.refreshesLenses && s.drafts.leadTo(changed) {
		s.conn.Go("refreshing lenses", func(ctx context.Context) error {
			return s.conn.Call(ctx, protocol.MethodWorkspaceCodeLensRefresh, nil, nil)
		})
	}
}
