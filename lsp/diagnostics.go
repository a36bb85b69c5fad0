package lsp

import (
	"context"
	"fmt"
	"slices"

	"go.lsp.dev/protocol"

	"tdx/lsp/internal/catalog"
	"tdx/lsp/internal/rpc"
	"tdx/lsp/internal/text"
	"tdx/synth/repeat"
	"tdx/synth/tdxfile"
)

// maxDiagnostics bounds the set of a tdx file, which the editor gets anew on every keystroke.
const maxDiagnostics = 2000

func diagnostic(t text.Text, d tdxfile.Diagnostic) protocol.Diagnostic {
	return protocol.Diagnostic{
		Range:    t.Range(text.Span(d.Span)),
		Severity: protocol.DiagnosticSeverity(d.Severity),
		Code:     protocol.String(d.Code),
		Source:   protocol.NewOptional("tdx"),
		Message:  protocol.String(d.Message),
	}
}

// diagnose returns all that there is to say of a file. The error is the context's.
func (s *server) diagnose(ctx context.Context, f *catalog.File) ([]protocol.Diagnostic, error) {
	found := slices.Clone(f.Parsed().Problems)
	for _, e := range f.Entries() {
		found = append(found, s.diagnoseTransform(ctx, e)...)
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	if len(found) > maxDiagnostics {
		slices.SortStableFunc(found, func(a, b tdxfile.Diagnostic) int { return int(a.Severity) - int(b.Severity) })
		found[maxDiagnostics-1].Message += fmt.Sprintf(" (%d more diagnostics are not shown; `tdx check` lists them.)", len(found)-maxDiagnostics)
		found = found[:maxDiagnostics]
	}
	diagnostics := make([]protocol.Diagnostic, len(found))
	for i, d := range found {
		diagnostics[i] = diagnostic(f.Text, d)
	}
	return diagnostics, nil
}

// diagnoseTransform keeps a bug in learning one transform from hiding the others.
func (s *server) diagnoseTransform(ctx context.Context, e *catalog.Entry) (found []tdxfile.Diagnostic) {
	err := rpc.Guard(s.log, func() error {
		learned, err := e.Learn(ctx)
		if err == nil {
			found = learned.Diagnostics(e.Transform)
		}
		return err
	})
	if err != nil {
		return append(slices.Clip(e.Problems), tdxfile.NewDiagnostic(e.Title(), tdxfile.NoRule, err.Error(), nil))
	}
	return found
}

// maxFixed bounds the diagnostics that one menu has fixes for.
const maxFixed = 10

// fileFixes offers the fixes of the diagnostics that a span of a tdx file touches.
func (s *server) fileFixes(ctx context.Context, d *document, span text.Span) []*offer {
	found := slices.Clone(d.file.Parsed().Problems)
	for _, e := range d.file.Entries() {
		if span.Touches(text.Span(e.Span)) || slices.ContainsFunc(e.Problems, func(p tdxfile.Diagnostic) bool { return span.Touches(text.Span(p.Span)) }) {
			found = append(found, s.diagnoseTransform(ctx, e)...)
		}
	}
	lines := d.Text.WholeLines(span)
	found = slices.DeleteFunc(found, func(p tdxfile.Diagnostic) bool { return !lines.Touches(text.Span(p.Span)) })
	// How a line is read comes before what it teaches.
	slices.SortStableFunc(found, func(a, b tdxfile.Diagnostic) int { return urgency(b) - urgency(a) })

	var offers []*offer
	offered := map[tdxfile.Fix]bool{}
	for _, p := range found[:min(len(found), maxFixed)] {
		for i, fix := range p.Fixes() {
			if offered[fix] || repeat.IsLossy(fix.Edit.Text) {
				continue
			}
			offered[fix] = true
			offers = append(offers, &offer{
				title: fix.Title, kind: protocol.CodeActionKindQuickFix,
				answers: []protocol.Diagnostic{diagnostic(d.Text, p)},
				// A reading is the user's to choose, so no editor should take one as the automatic fix.
				preferred: i == 0 && p.Code == tdxfile.NearMiss,
				ready:     &change{files: []fileEdit{d.edit([]text.Edit{editOf(fix.Edit)})}},
			})
		}
	}
	return offers
}

func urgency(p tdxfile.Diagnostic) int {
	if p.Code == tdxfile.Syntax || p.Code == tdxfile.NearMiss && p.Severity != tdxfile.Hint {
		return 1
	}
	return 0
}
