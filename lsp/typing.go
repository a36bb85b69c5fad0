package lsp

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"
	"time"
	"unicode/utf8"

	"go.lsp.dev/protocol"

	"tdx/lsp/internal/catalog"
	"tdx/lsp/internal/history"
	"tdx/lsp/internal/text"
	"tdx/synth"
	"tdx/synth/tdxfile"
)

const (
	// typingPause is how long after a keystroke a half-typed line counts as finished.
	typingPause = 1500 * time.Millisecond
	// keystrokeRunes is the most that one key adds or removes: an editor may close a bracket with it.
	keystrokeRunes = 2
)

// typing is a run of keystrokes in one line of a tdx file.
type typing struct {
	line   int
	before *catalog.File // before the first of them; every other line has the same place there

	others atomic.Pointer[[]protocol.Diagnostic] // of the other lines then, once they are worked out
}

func (t *typing) holds(p protocol.Diagnostic) bool {
	return int(p.Range.Start.Line) <= t.line && t.line <= int(p.Range.End.Line)
}

// typingAfter returns nil unless each change is a keystroke in the same line. A whole text is never one.
func (d *document) typingAfter(events []protocol.TextDocumentContentChangeEvent, changes []history.Change) *typing {
	if len(changes) == 0 {
		return nil
	}
	line, before := d.Text.LineOf(changes[0].Start), d.Text
	for i, c := range changes {
		_, isRanged := events[i].(*protocol.TextDocumentContentChangePartial)
		if !isRanged || before.LineOf(c.Start) != line || !isKeystroke(before, c.Edit) {
			return nil
		}
		before = c.After
	}
	if d.typing != nil && d.typing.line == line {
		return d.typing
	}
	return &typing{line: line, before: d.file}
}

// isKeystroke reports whether an edit only adds or only removes a character or two within a line.
func isKeystroke(before text.Text, e text.Edit) bool {
	if e.Len() > 0 && e.New != "" || e.Len() > keystrokeRunes*utf8.UTFMax {
		return false
	}
	key := e.New + before.Slice(e.Span)
	return key != "" && utf8.RuneCountInString(key) <= keystrokeRunes && !strings.ContainsAny(key, "\r\n")
}

// stopTyping shows the full effect of the typed line, unless the document has moved on.
func (s *server) stopTyping(paused *document) {
	s.update(paused.key, func(d *document) *document {
		if d != paused {
			return d
		}
		next := *d
		next.typing = nil
		return &next
	})
	if s.client.refreshesHints {
		s.conn.Go("refreshing hints", func(ctx context.Context) error {
			return s.conn.Call(ctx, protocol.MethodWorkspaceInlayHintRefresh, nil, nil)
		})
	}
}

// steadyDiagnostics returns a tdx file's diagnostics. While a line is half
// typed, the other lines keep those that they had; held says whether that hides anything.
func (s *server) steadyDiagnostics(ctx context.Context, d *document) (shown []protocol.Diagnostic, held bool, err error) {
	if d.file == nil {
		return nil, false, nil
	}
	if e := d.awaitsRestOfPrediction(ctx); e != nil {
		// Learning would search long for a reason why the output stops short, and that reason is known.
		shown, err = s.diagnosticsBeforeTyping(ctx, d)
		for _, problem := range e.Problems {
			if p := diagnostic(d.Text, problem); d.typing.holds(p) {
				shown = append(shown, p)
			}
		}
		return shown, true, err
	}
	current, err := s.diagnose(ctx, d.file)
	if err != nil || !d.isHalfTyped(ctx) {
		return current, false, err
	}
	if shown, err = s.diagnosticsBeforeTyping(ctx, d); err != nil {
		return nil, false, err
	}
	kept := map[diagnosticKey]bool{}
	for _, p := range shown {
		kept[keyOf(p)] = true
	}
	unconfirmed := len(shown)
	for _, p := range current {
		switch {
		case d.typing.holds(p):
			shown = append(shown, p)
		case kept[keyOf(p)]:
			unconfirmed--
		default:
			held = true
			if p.Severity == protocol.DiagnosticSeverityError { // the typed line brought it about
				p.Range = d.Text.Range(d.Text.Line(d.typing.line))
				shown = append(shown, p)
			}
		}
	}
	return shown, held || unconfirmed != 0, nil
}

// diagnosticsBeforeTyping returns those that the other lines had.
func (s *server) diagnosticsBeforeTyping(ctx context.Context, d *document) ([]protocol.Diagnostic, error) {
	if known := d.typing.others.Load(); known != nil {
		return slices.Clip(*known), nil
	}
	before, err := s.diagnose(ctx, d.typing.before)
	if err != nil {
		return nil, err
	}
	others := slices.DeleteFunc(before, d.typing.holds)
	d.typing.others.Store(&others)
	return slices.Clip(others), nil
}

type diagnosticKey struct {
	protocol.Range
	message protocol.InlayHintTooltip
}

func keyOf(p protocol.Diagnostic) diagnosticKey { return diagnosticKey{p.Range, p.Message} }

// typedExample returns the transform whose body is being typed in, and the example there. Either may be nil.
func (d *document) typedExample() (*catalog.Entry, *tdxfile.Example) {
	if d.typing == nil {
		return nil, nil
	}
	line := d.Text.Line(d.typing.line)
	e := d.file.At(line.End)
	if e == nil || line.Touches(text.Span(e.Header)) && e.HasHeader() {
		return nil, nil
	}
	i := slices.IndexFunc(e.Examples, func(x tdxfile.Example) bool { return line.Touches(text.Span(x.Span)) })
	if i < 0 {
		return e, nil
	}
	return e, &e.Examples[i]
}

// isHalfTyped reports whether the typed line has no output yet, or breaks the rule.
func (d *document) isHalfTyped(ctx context.Context) bool {
	e, example := d.typedExample()
	if example == nil {
		return e != nil
	}
	learned, err := e.Learn(ctx)
	return err != nil || learned.Rule == nil || len(learned.Rule.Suspects()) > 0
}

// awaitsRestOfPrediction returns the transform being typed in, if the output so far starts one that its rule predicted.
func (d *document) awaitsRestOfPrediction(ctx context.Context) *catalog.Entry {
	e, example := d.typedExample()
	if example == nil || example.Delete {
		return nil
	}
	rule := d.ruleBeforeTyping(ctx, e)
	if rule == nil {
		return nil
	}
	result, typed := rule.Apply(example.In.Value), example.Out.Value
	readings := append([]string{result.Out}, result.Readings...)
	isStarted := func(reading string) bool { return strings.HasPrefix(reading, typed) }
	if slices.Contains(readings, typed) || !slices.ContainsFunc(readings, isStarted) {
		return nil
	}
	return e
}

// ruleBeforeTyping returns the rule that the transform had before the line being typed in it, or nil.
func (d *document) ruleBeforeTyping(ctx context.Context, e *catalog.Entry) *synth.Rule {
	if d.typing == nil || !d.Text.Line(d.typing.line).Touches(text.Span(e.Span)) {
		return nil
	}
	for _, old := range d.typing.before.Entries() {
		if old.ID == e.ID {
			if learned, err := old.Learn(ctx); err == nil {
				return learned.Rule
			}
		}
	}
	return nil
}
