package lsp

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"tdx/lsp/internal/history"
	"tdx/lsp/internal/plan"
	"tdx/lsp/internal/text"
	"tdx/synth"
	"tdx/synth/tdxfile"
)

const (
	// suggestionDelay is how long the keys must rest before anything is learned unasked.
	suggestionDelay = 150 * time.Millisecond
	// suggestionPatience bounds the work that nobody has asked for.
	suggestionPatience = time.Second
	hintCode           = "repeat"
)

// suggestion is the other sure sites of an edit that has been made twice by hand.
type suggestion struct {
	candidate
	basis *document
	edits []text.Edit
}

// suggestions holds what each document shows, and the kinds of edit that the user wants to hear no more of.
type suggestions struct {
	mu       sync.Mutex
	shown    map[uri.URI]*suggestion
	rejected []string
}

// replace does nothing for an outdated version, whose context has ended.
func (all *suggestions) replace(ctx context.Context, key uri.URI, next *suggestion) {
	all.mu.Lock()
	defer all.mu.Unlock()
	switch {
	case ctx.Err() != nil:
	case next == nil:
		delete(all.shown, key)
	case all.shown == nil:
		all.shown = map[uri.URI]*suggestion{key: next}
	default:
		all.shown[key] = next
	}
}

// of returns the suggestion for just this version of a document, or nil.
func (all *suggestions) of(d *document) *suggestion {
	all.mu.Lock()
	defer all.mu.Unlock()
	if shown := all.shown[d.key]; shown != nil && shown.basis.touched == d.touched {
		return shown
	}
	return nil
}

// kindOf names an edit by its pattern. A reshape has none, and goes by its words.
func kindOf(source history.Source) string {
	if b := source.Branches()[0]; b.Pattern != "" {
		return b.Pattern
	}
	return source.Words()
}

func (all *suggestions) isRejected(source history.Source) bool {
	kind := kindOf(source)
	all.mu.Lock()
	defer all.mu.Unlock()
	return slices.Contains(all.rejected, kind)
}

func (s *server) maySuggest(d *document) bool {
	return d != nil && s.client.wantsSuggestions && d.file == nil && len(d.HandEdits) > 0 && d.Text.Len() <= automaticBytes
}

// suggest returns nil unless the latest hand edit is plainly one of several. When in doubt, it stays silent.
func (s *server) suggest(ctx context.Context, v view, d *document) *suggestion {
	t := v.whole(d)
	if !s.maySuggest(d) || len(d.HandEdits) == 1 && len(t.others()) == 0 {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, suggestionPatience)
	defer cancel()
	t.cursor = d.HandEdits[len(d.HandEdits)-1].Start
	job, base := t.repeatJob()
	var c candidate
	for kind := range job.Kinds(ctx) {
		c, _ = t.candidateOf(ctx, kind, base) // An edit with no rule has no suggestion.
		break
	}
	if c.byHand < 2 || c.Doubt != "" || len(c.Source.Branches()) > 1 || s.suggestions.isRejected(c.Source) {
		return nil
	}
	p, err := c.Plan(ctx, false)
	if c.tally = p.Tally; err != nil || len(p.Edits) == 0 || !c.isEvident() {
		return nil
	}
	return &suggestion{c, d, p.Edits}
}

// isEvident reports whether a rule is more than what two edits can have in common by chance.
func (c candidate) isEvident() bool {
	examples := c.Source.Lesson.Examples
	switch {
	case c.Source.Rule.Walks():
		return false // Such a rule can explain nearly any two edits.
	case examples[0].Delete:
		// Any two deleted lines have something in common. Two calls of one function have enough.
		callee, _, _ := strings.Cut(examples[0].In, "(")
		return !slices.ContainsFunc(examples, func(e synth.Example) bool {
			return !strings.HasPrefix(e.In, callee+"(") || strings.Contains(e.In, "\n")
		})
	case c.Source.Rule.Rewrites():
		return true
	}
	// The lines around must be a list of the examples' like.
	return len(c.Source.Rule.Suspects()) == 0 && c.plainlyFits() &&
		!slices.ContainsFunc(examples, func(e synth.Example) bool { return strings.Contains(e.In+e.Out, "\n") })
}

func (s *server) publishSuggestion(ctx context.Context, d *document, marks *protocol.PublishDiagnosticsParams) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(suggestionDelay):
	}
	found := s.suggest(ctx, s.documents.view(), d)
	if found == nil && !s.suggestions.isShown(d.key) {
		return nil
	}
	params := *marks
	if found != nil {
		for _, e := range found.edits[:min(len(found.edits), plan.MaxExplained)] {
			params.Diagnostics = append(params.Diagnostics, found.hint(e))
		}
		// It is noted before it is sent and forgotten only after, so that a version in between clears the hints.
		s.suggestions.replace(ctx, d.key, found)
	}
	if err := s.send(ctx, d, &params, found); err != nil {
		return err
	}
	s.suggestions.replace(ctx, d.key, found)
	return nil
}

func (all *suggestions) isShown(key uri.URI) bool {
	all.mu.Lock()
	defer all.mu.Unlock()
	return all.shown[key] != nil
}

// hint marks the lines of a site that change. Its data is what a client shows beside them.
func (sg *suggestion) hint(e text.Edit) protocol.Diagnostic {
	t := sg.basis.Text
	shown := "(delete)"
	if e.New != "" {
		narrow := t.Narrow(e)
		lead := t.Slice(text.Span{Start: e.Start, End: narrow.Start})
		skipped := strings.LastIndexByte(lead, '\n') + 1
		e = text.Edit{Span: text.Span{Start: e.Start + skipped, End: e.End}, New: e.New[skipped:]}
		shown = lineBreaks.ReplaceAllString(strings.TrimSpace(e.New), " ⏎ ")
		shown = tdxfile.Visible(tdxfile.Shorten(shown, hintCharacters))
	}
	old := t.Slice(e.Span)
	start := e.End - len(strings.TrimLeft(old, " \t"))
	data, _ := protocol.Marshal(shown) // A string always encodes.
	return protocol.Diagnostic{
		Range:    t.Range(text.Span{Start: start, End: start + len(strings.TrimSpace(old))}),
		Severity: protocol.DiagnosticSeverityHint,
		Code:     protocol.String(hintCode),
		Source:   protocol.NewOptional("tdx"),
		Message:  protocol.String("Repeat your edit here? " + shown),
		Data:     data,
	}
}

var lineBreaks = regexp.MustCompile(`\s*\n\s*`)
