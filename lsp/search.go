package lsp

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"unicode/utf8"

	"go.lsp.dev/uri"

	"tdx/internal/ordered"
	"tdx/internal/textfile"
	"tdx/internal/walk"
	"tdx/lsp/internal/history"
	"tdx/lsp/internal/plan"
	"tdx/lsp/internal/rpc"
	"tdx/lsp/internal/text"
	"tdx/synth/records"
	"tdx/synth/tdxfile"
)

const (
	// maxSearchedBytes is past any source file. Editors are slow to open a larger one for an edit.
	maxSearchedBytes = 8 << 20
	// maxSites is more than anyone reviews.
	maxSites = 20_000
)

// hit is what a rewrite has found in one file.
type hit struct {
	*document     // has no version unless it is open
	isOpen        bool
	info          fs.FileInfo // of a file that is not open
	sure, guessed plan.Plan
	refusal       string // why the file cannot be changed, if so
}

// searcher runs a rewrite over the files of a folder.
type searcher struct {
	source history.Source
	open   map[string]*document // by path
	origin *document
	edited []text.Span // what was done by hand there
}

func newSearcher(v view, origin *document, c candidate) searcher {
	s := searcher{source: c.Source, open: map[string]*document{}, origin: origin, edited: c.Edited}
	for _, d := range v {
		if d.path != "" {
			s.open[string(uri.File(d.path))] = d
		}
	}
	return s
}

// run returns the hits in the order of their paths, with a document that is in no file first.
func (s searcher) run(ctx context.Context, folder string) (hits []hit, _ error) {
	paths := func(yield func(string) bool) {
		// A tdx file holds the examples themselves.
		keep := func(path string, isDir bool) bool { return isDir || !tdxfile.HasExtension(path) }
		for path, err := range walk.Files(ctx, folder, walk.Options{Keep: keep, EvenIgnored: true}) {
			if err == nil && !yield(path) {
				return
			}
		}
	}
	if _, err := os.Stat(s.origin.path); err != nil {
		hits = append(hits, s.plan(ctx, hit{document: s.origin, isOpen: true}))
	}
	const window = 256
	sites := 0
	newWorker := func() func(string) *hit { return s.newWorker(ctx) }
	for found := range ordered.Map(paths, runtime.GOMAXPROCS(0), window, newWorker) {
		if found == nil {
			continue
		}
		if hits, sites = append(hits, *found), sites+len(found.guessed.Edits); sites > maxSites {
			return nil, rpc.Failure("There are more than %d places, which is too many to review here. Use `tdx apply --diff`.", maxSites)
		}
	}
	return slices.DeleteFunc(hits, func(h hit) bool { return h.refusal == "" && len(h.guessed.Edits) == 0 }), ctx.Err()
}

// newWorker returns a function that searches one file after another. It gives nil for most, and that cheaply.
func (s searcher) newWorker(ctx context.Context) func(path string) *hit {
	applier := records.NewApplier(s.source.Rule)
	var buffer []byte
	return func(path string) *hit {
		if d := s.open[string(uri.File(path))]; d != nil {
			return new(s.plan(ctx, hit{document: d, isOpen: true}))
		}
		data, info, err := textfile.Read(buffer, path, maxSearchedBytes, textfile.Lines)
		if buffer = data; errors.Is(err, textfile.ErrTooLarge) {
			return &hit{document: closedDocument(path, ""), refusal: "it is too large to search"}
		}
		content, changes := string(data), false
		applier.Edits(content, records.Options{}, func(e *records.Edit) bool {
			changes = e.Changes()
			return !changes
		})
		if !changes {
			return nil
		}
		h := hit{document: closedDocument(path, content), info: info}
		switch {
		case !utf8.ValidString(content):
			h.refusal = "it is not UTF-8"
		case h.Text.HasMixedEndings():
			h.refusal = "an editor would change its mixed line endings"
		default:
			h = s.plan(ctx, h)
		}
		return &h
	}
}

// closedDocument returns a file as an editor would show it, with no byte order mark.
func closedDocument(path, content string) *document {
	d := &document{key: uri.File(path), uri: uri.File(path), path: path, name: filepath.Base(path)}
	d.Text = text.New(strings.TrimPrefix(content, "\ufeff"))
	return d
}

func (s searcher) job(d *document) plan.Job {
	job := plan.Job{Source: s.source, Selection: plan.Select(d.History, []text.Span{{End: d.Text.Len()}})}
	if d.key == s.origin.key {
		job.Edited = s.edited
	} else if s.source.IsRepeat() {
		job.Edited = s.taughtIn(d)
	}
	return job
}

// taughtIn returns the hand edits of another document that are among the examples.
func (s searcher) taughtIn(d *document) []text.Span {
	if len(d.HandEdits) == 0 {
		return nil
	}
	content := d.Text.String()
	return history.Disjoint(spansOf(slices.DeleteFunc(slices.Clone(d.HandEdits), func(e history.HandEdit) bool {
		example, _ := e.Trimmed(content).Example(content)
		return !slices.Contains(s.source.Repeated, example)
	}), 0))
}

func (s searcher) plan(ctx context.Context, h hit) hit {
	job := s.job(h.document)
	var err error
	if h.sure, err = job.Plan(ctx, false); err == nil && h.sure.Guesses > 0 {
		h.guessed, err = job.Plan(ctx, true)
	} else {
		h.guessed = h.sure
	}
	if err != nil {
		h.refusal = err.Error()
	}
	return h
}
