package lsp

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"tdx/lsp/internal/history"
	"tdx/lsp/internal/plan"
	"tdx/lsp/internal/rpc"
	"tdx/lsp/internal/text"
	"tdx/synth"
	"tdx/synth/records"
	"tdx/synth/repeat"
	"tdx/synth/tdxfile"
	"tdx/synth/transform"
)

type searchArgs struct {
	documentArgs
	Transform string          `json:"transform"`
	Answers   []synth.Example `json:"answers,omitzero"`
}

// review is all that a rewrite would change in a folder.
type review struct {
	Title   string         `json:"title"`
	Summary string         `json:"summary"`
	Files   []reviewedFile `json:"files"`
	Skipped []string       `json:"skipped"`
}

type reviewedFile struct {
	URI  uri.URI `json:"uri"`
	Name string  `json:"name"`
	// An open file has a version, and any other its size and the millisecond of its last change.
	Version  *int32         `json:"version,omitzero"`
	Size     int64          `json:"size"`
	Modified int64          `json:"modified"`
	Sites    []reviewedSite `json:"sites"`
}

type reviewedSite struct {
	Range   protocol.Range `json:"range"`
	OldText string         `json:"oldText"`
	NewText string         `json:"newText"`
	// These are for an unsure site: why it is, and the answers that change or leave all like it.
	Doubt  string         `json:"doubt,omitzero"`
	Change *synth.Example `json:"change,omitzero"`
	Leave  *synth.Example `json:"leave,omitzero"`
}

// workspaceOffers offers a rewrite for all of a document's folder.
func (s *server) workspaceOffers(d *document, c candidate) []*offer {
	if !c.Source.HasPattern() || s.workspace.Folder(d.home()) == "" {
		return nil
	}
	args := searchArgs{documentArgs: documentArgs{d.uri}, Transform: c.id()}
	return []*offer{commandOffer(c.action(false, "")+" in workspace", commandSpread, args)}
}

// searchFolder runs a rewrite over the folder of a document.
func (s *server) searchFolder(ctx context.Context, v view, args *searchArgs) ([]hit, *review, error) {
	ctx, finished := s.withProgress(ctx, "Searching the workspace")
	defer finished()
	d, err := v.open(args.URI)
	if err != nil {
		return nil, nil, err
	}
	folder := s.workspace.Folder(d.home())
	if folder == "" {
		return nil, nil, rpc.Failure("This document is in no workspace folder.")
	}
	c, err := s.named(ctx, v, v.whole(d), args.Transform)
	if err != nil {
		return nil, nil, err
	}
	if len(args.Answers) > 0 {
		if c.Source, err = learnRepeat(ctx, repeat.Answered(c.Source.Lesson, args.Answers...)); err != nil {
			return nil, nil, rpc.Failure("No rule fits the examples with this answer.")
		}
	}
	if !c.Source.HasPattern() || c.Doubt != "" {
		return nil, nil, rpc.Failure("%s does not show which lines it is for, so it needs a selection.", oneLine(c.Source.Name))
	}
	hits, err := newSearcher(v, d, c).run(ctx, folder)
	if err != nil {
		return nil, nil, err
	}
	r := newReview(c.Source, hits, folder)
	return slices.DeleteFunc(hits, func(h hit) bool { return h.refusal != "" }), r, nil
}

func newReview(source history.Source, hits []hit, folder string) *review {
	r := &review{Title: patternOf(source.Branches())}
	var tally plan.Tally
	for _, h := range hits {
		name, err := filepath.Rel(folder, h.path)
		if err != nil {
			name = string(h.uri)
		}
		if name = tdxfile.Visible(name); h.refusal != "" {
			r.Skipped = append(r.Skipped, name+": "+h.refusal)
			continue
		}
		f := reviewedFile{URI: h.uri, Name: name}
		if h.isOpen {
			f.Version = new(h.version)
		} else {
			f.Size, f.Modified = h.info.Size(), h.info.ModTime().UnixMilli()
		}
		r.Files = append(r.Files, f)
		tally.Sure, tally.Unsure = tally.Sure+h.sure.Sure, tally.Unsure+h.sure.Guesses
	}
	r.Summary = fmt.Sprintf("%s in %s", effect(tally, false), tdxfile.Count(len(r.Files), "file"))
	return r
}

// search returns a review for a client to show. It changes nothing.
func (s *server) search(ctx context.Context, v view, args *searchArgs) (*review, error) {
	hits, r, err := s.searchFolder(ctx, v, args)
	if err != nil {
		return nil, err
	}
	var expected []*offer
	for i, h := range hits {
		r.Files[i].Sites = h.sites(ctx)
		if h.isOpen {
			expected = append(expected, &offer{ready: h.change()})
		}
	}
	s.menus.add(expected) // So the sure sites count as results, and not as hand edits, once they are changed.
	return r, ctx.Err()
}

// change makes a hit's sure edits, and marks nothing: the review has shown the doubts.
func (h hit) change() *change {
	step := h.sure.Step
	step.Left = nil
	return stepChange(h.document, step, maxSeparateEdits)
}

func (h hit) sites(ctx context.Context) (sites []reviewedSite) {
	doubts := h.doubts(ctx)
	for _, e := range h.guessed.Edits {
		site := reviewedSite{Range: h.Text.Range(e.Span), OldText: h.Text.Slice(e.Span), NewText: e.New}
		if q, ok := doubts[e.Start]; ok {
			in := q.Text()
			site.Doubt = "unsure: " + transform.Clause(q.Reason)
			changed := synth.Example{In: in, Out: records.Normalize(e.New), Delete: q.Deleted}
			site.Change = new(repeat.Framed(changed, q.Before, q.After))
			site.Leave = new(repeat.Framed(synth.Example{In: in, Out: in}, q.Before, q.After))
		}
		sites = append(sites, site)
	}
	return sites
}

// doubts returns the records that are not sure, by where they start.
func (h hit) doubts(ctx context.Context) map[int]plan.Question {
	if h.sure.Guesses == 0 {
		return nil
	}
	return plan.Job{Source: h.sure.Source, Selection: plan.Select(h.History, []text.Span{{End: h.Text.Len()}})}.Doubts(ctx)
}

// spread has a client that cannot show a review change the sure sites.
func (s *server) spread(ctx context.Context, v view, args *searchArgs) (any, error) {
	hits, r, err := s.searchFolder(ctx, v, args)
	if err != nil {
		return nil, err
	}
	var files []fileEdit
	var changes []*change
	for _, h := range hits {
		if len(h.sure.Edits) == 0 {
			continue
		}
		f := fileEdit{uri: h.uri, edits: h.Text.TextEdits(h.sure.Edits)}
		if h.isOpen {
			f.version, changes = new(h.version), append(changes, h.change())
		}
		if s.hasChanged(h) {
			r.Skipped = append(r.Skipped, h.name+": it has changed since the search")
		} else {
			files = append(files, f)
		}
	}
	if len(files) > 0 {
		if err := s.applyEdit(ctx, r.Title, files...); err != nil {
			return nil, err
		}
	}
	for _, c := range changes {
		s.expect(c)
	}
	message := r.Title + ": " + strings.Replace(r.Summary, "to change", "changed", 1) + "."
	if len(r.Skipped) > 0 {
		message += " Skipped " + strings.Join(r.Skipped, "; ") + "."
	}
	return nil, s.say(message)
}

func (s *server) hasChanged(h hit) bool {
	now := s.documents.view()[h.key]
	if h.isOpen {
		return now == nil || now.touched != h.touched
	}
	if now != nil && !now.Text.Equal(h.Text) {
		return true
	}
	info, err := os.Stat(h.path)
	return err != nil || info.Size() != h.info.Size() || !info.ModTime().Equal(h.info.ModTime())
}
