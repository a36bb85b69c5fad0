package lsp

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"go.lsp.dev/uri"

	"tdx/lsp/internal/catalog"
	"tdx/lsp/internal/plan"
	"tdx/lsp/internal/rpc"
	"tdx/lsp/internal/text"
	"tdx/lsp/internal/workspace"
	"tdx/synth"
	"tdx/synth/tdxfile"
)

const (
	draftName       = "draft"
	maxDraftSamples = 200
	draftPreface    = `# Type the first line's output; the others follow.
# Then choose the code action "Apply draft to …".
# To keep it, name it and save it in your project.

`
)

type teachArgs struct {
	selectionArgs
	Show bool `json:"show"`
}

func (s *server) teach(ctx context.Context, v view, args *teachArgs) (place, error) {
	t, err := v.target(args.selectionArgs)
	if err != nil {
		return place{}, err
	}
	samples := t.selection.Samples(synth.Layout{}, maxDraftSamples)
	if len(samples) == 0 {
		return place{}, rpc.Failure("Select the lines to transform first.")
	}
	content, cursor := draftText(samples)
	dir, err := os.MkdirTemp("", "tdx-")
	if err != nil {
		return place{}, fmt.Errorf("making a folder for the draft: %w", err)
	}
	path := filepath.Join(workspace.Resolve(dir), draftName+tdxfile.Extension)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		return place{}, fmt.Errorf("writing the draft: %w", err)
	}
	s.drafts.add(draft{path, content, t.key, t.Text, t.selection.Spans})
	p := place{uri.File(path), text.New(content).Position(cursor)}
	if args.Show {
		err = s.show(ctx, p, "Open "+path+" and type the first output.")
	}
	return p, err
}

// draftText returns a transform that has only samples, and the offset where the first output goes.
func draftText(samples []string) (content string, cursor int) {
	const budget = 1 << 20 // keeps very long lines from passing the limit of a file
	size := 0
	if i := slices.IndexFunc(samples, func(s string) bool { size += len(s); return size > budget }); i > 0 {
		samples = samples[:i]
	}
	content = draftPreface + tdxfile.Render(draftName, synth.Lesson{Samples: samples})
	first := tdxfile.Parse(draftName, content).Transforms[0].Samples[0]
	lead := " "
	if first.Raw {
		lead = "\n> "
	}
	return content[:first.Span.End] + lead + content[first.Span.End:], first.Span.End + len(lead)
}

// wayBack is a draft's transform, ready for the selection that it came from.
type wayBack struct {
	candidate
	origin  *document
	changed bool // the selection is not as it was
}

func (s *server) findWayBack(ctx context.Context, v view, d *document) (wayBack, error) {
	draft, ok := s.drafts.at(d.path)
	if !ok || d.file == nil {
		return wayBack{}, rpc.Failure("This file was not opened by Teach a transform. Select the text, and apply the transform there.")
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
}

// finishOffers offers to apply a draft to the selection that it came from.
func (s *server) finishOffers(ctx context.Context, v view, d *document) []*offer {
	if d.file == nil {
		return nil
	}
	w, err := s.findWayBack(ctx, v, d)
	if err != nil {
		return nil
	}
	if w.changed {
		if len(w.origin.Outcome(w.Source).Done) > 0 {
			return nil // the change is this transform's own
		}
		title := "Cannot apply " + oneLine(w.Source.Name) + ": the selected text in " + oneLine(w.origin.name) + " has changed since"
		return []*offer{commandOffer(title, commandFinish, finishArgs{documentArgs: documentArgs{d.uri}})}
	}
	if w.tally, err = w.Count(ctx); err != nil {
		return nil
	}
	var offers []*offer
	for _, guesses := range []bool{false, true} {
		if !guesses && w.tally.Sure > 0 || guesses && w.tally.Guesses > 0 {
			offers = append(offers, commandOffer(w.title(guesses, w.origin.name), commandFinish, finishArgs{documentArgs{d.uri}, guesses}))
		}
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
	if err != nil {
		return nil, err
	}
	if w.changed {
		return nil, rpc.Failure("The selected text in %s has changed since. Select it again, and apply %s there.", oneLine(w.origin.name), oneLine(w.Source.Name))
	}
	p, err := w.Plan(ctx, args.Guesses)
	if err != nil {
		return nil, err
	}
	if err := s.perform(ctx, "Apply "+oneLine(w.Source.Name), stepChange(w.origin, p.Step, maxSeparateEdits)); err != nil {
		return nil, err
	}
	return &finishResult{w.origin.uri, summary(p, args.Guesses)}, nil
}
