package lsp

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"go.lsp.dev/uri"

	"tdx/lsp/internal/text"
	"tdx/lsp/internal/workspace"
	"tdx/synth/tdxfile"
)

const maxDrafts = 32

// draft is a temporary tdx file, and the selection that it was opened for.
type draft struct {
	path, content string // empty if an earlier server made it
	origin        uri.URI
	text          text.Text
	spans         []text.Span
	trail         string
}

type drafts struct {
	mu     sync.Mutex
	recent []draft
}

// add makes room by removing the oldest draft that is not open.
func (ds *drafts) add(d draft, v view) {
	ds.mu.Lock()
	defer ds.mu.Unlock()
	isClosed := func(old draft) bool { return v[uri.File(old.path)] == nil }
	if i := slices.IndexFunc(ds.recent, isClosed); i >= 0 && len(ds.recent) >= maxDrafts {
		ds.recent[i].removeIfUnused()
		ds.recent = slices.Delete(ds.recent, i, i+1)
	}
	ds.recent = append(ds.recent, d)
}

func (ds *drafts) latest(is func(draft) bool) (draft, bool) {
	ds.mu.Lock()
	defer ds.mu.Unlock()
	for _, d := range slices.Backward(ds.recent) {
		if is(d) {
			return d, true
		}
	}
	return draft{}, false
}

// at compares URIs, since the editor may spell the drive in another case.
func (ds *drafts) at(path string) (draft, bool) {
	return ds.latest(func(d draft) bool { return d.path != "" && uri.File(d.path) == uri.File(path) })
}

func (ds *drafts) isTemporary(path string) bool {
	_, ok := ds.at(path)
	return ok
}

// A draft ends with a trail: a comment that leads back to its selection after Save As, or from another server.
var trailPattern = regexp.MustCompile(`(?m)^# Taught for the text (\w+) at((?: \d+-\d+)+)`)

func (d draft) lines() text.Span {
	return d.text.WholeLines(text.Span{Start: d.spans[0].Start, End: d.spans[len(d.spans)-1].End})
}

func (d draft) newTrail() string {
	digest := sha256.Sum256([]byte(string(d.origin) + d.text.Slice(d.lines())))
	trail := fmt.Appendf(nil, "# Taught for the text %x at", digest[:4])
	for _, span := range d.spans {
		trail = fmt.Appendf(trail, " %d-%d", span.Start, span.End)
	}
	return string(trail)
}

// of returns the draft that a tdx file is, or was saved from.
func (ds *drafts) of(file *document, v view) (draft, bool) {
	if d, ok := ds.at(file.path); ok {
		return d, true
	}
	trail := trailPattern.FindStringSubmatch(file.file.Parsed().Text)
	if trail == nil {
		return draft{}, false
	}
	if d, ok := ds.latest(func(d draft) bool { return d.trail == trail[0] }); ok {
		return d, true
	}
	var spans []text.Span
	end := 0
	for field := range strings.FieldsSeq(trail[2]) {
		var span text.Span
		if _, err := fmt.Sscanf(field, "%d-%d", &span.Start, &span.End); err != nil || span.Start < end || span.Len() <= 0 {
			return draft{}, false
		}
		spans, end = append(spans, span), span.End
	}
	for _, open := range v {
		d := draft{origin: open.key, text: open.Text, spans: spans, trail: trail[0]}
		if end <= open.Text.Len() && d.newTrail() == d.trail {
			ds.add(d, v)
			return d, true
		}
	}
	return draft{}, false
}

// leadTo reports whether a document is the origin of a draft.
func (ds *drafts) leadTo(key uri.URI) bool {
	_, ok := ds.latest(func(d draft) bool { return d.origin == key })
	return ok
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

// locate returns where the selection is now, if its lines are as they were.
func (d draft) locate(now text.Text) ([]text.Span, bool) {
	lines := d.lines()
	want := d.text.Slice(lines)
	// Where the text has such lines more than once, it must still have them as often.
	before, after := occurrences(d.text, want), occurrences(now, want)
	shift := 0
	if i := slices.Index(before, lines.Start); i >= 0 && len(before) == len(after) {
		shift = after[i] - lines.Start
	} else if lines.End > now.Len() || now.WholeLines(lines) != lines || now.Slice(lines) != want {
		return nil, false
	}
	spans := slices.Clone(d.spans)
	for i := range spans {
		spans[i] = spans[i].Shift(shift)
	}
	return spans, true
}

// occurrences returns where a text has some whole lines.
func occurrences(t text.Text, lines string) (starts []int) {
	all := t.String()
	for at := 0; at < len(all); {
		i := strings.Index(all[at:], lines)
		if i < 0 {
			break
		}
		span := text.Span{Start: at + i, End: at + i + len(lines)}
		if at = t.PastLine(span.Start); t.WholeLines(span) == span {
			starts, at = append(starts, span.Start), t.PastLine(span.End)
		}
	}
	return starts
}
