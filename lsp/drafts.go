package lsp

import (
	"os"
	"path/filepath"
	"slices"
	"sync"

	"go.lsp.dev/uri"

	"tdx/lsp/internal/text"
	"tdx/lsp/internal/workspace"
	"tdx/synth/tdxfile"
)

const maxDrafts = 32

// draft is a temporary tdx file, and the selection that it was opened for.
type draft struct {
	path, content string
	origin        uri.URI
	text          text.Text
	spans         []text.Span
}

type drafts struct {
	mu     sync.Mutex
	recent []draft
}

func (ds *drafts) add(d draft) {
	ds.mu.Lock()
	defer ds.mu.Unlock()
	if ds.recent = append(ds.recent, d); len(ds.recent) > maxDrafts {
		ds.recent[0].removeIfUnused()
		ds.recent = slices.Delete(ds.recent, 0, 1)
	}
}

func (ds *drafts) at(path string) (draft, bool) {
	ds.mu.Lock()
	defer ds.mu.Unlock()
	// The editor may spell the drive in another case.
	if i := slices.IndexFunc(ds.recent, func(d draft) bool { return uri.File(d.path) == uri.File(path) }); i >= 0 {
		return ds.recent[i], true
	}
	return draft{}, false
}

func (ds *drafts) removeUnused() {
	ds.mu.Lock()
	defer ds.mu.Unlock()
	for _, d := range ds.recent {
		d.removeIfUnused()
	}
}

// removeIfUnused leaves a draft in which the user has saved anything.
func (d draft) removeIfUnused() {
	if content, err := workspace.ReadFile(d.path, tdxfile.MaxFileBytes); err == nil && content == d.content && os.Remove(d.path) == nil {
		_ = os.Remove(filepath.Dir(d.path)) // it stays if it holds something else
	}
}

// locate returns where the selection is now, if its lines are as they were: in place, or moved by edits above.
func (d draft) locate(now text.Text) ([]text.Span, bool) {
	lines := d.text.WholeLines(text.Span{Start: d.spans[0].Start, End: d.spans[len(d.spans)-1].End})
	for _, shift := range []int{0, now.Len() - d.text.Len()} {
		moved := lines.Shift(shift)
		if moved.Start >= 0 && moved.End <= now.Len() && now.WholeLines(moved) == moved && now.Slice(moved) == d.text.Slice(lines) {
			spans := slices.Clone(d.spans)
			for i := range spans {
				spans[i] = spans[i].Shift(shift)
			}
			return spans, true
		}
	}
	return nil, false
}
