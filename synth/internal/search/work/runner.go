package work

import (
	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
)

// Runner evaluates rules and their parts, and counts the steps. It serves one goroutine.
//
// The texts and lists that it returns lie in its own memory: each lasts until the runner's next call.
type Runner struct {
	Meter
	machine lang.Machine
	buffer  []byte
}

// List returns the first limit items of text, or all if limit is negative.
func (r *Runner) List(view lang.View, text string, limit int) []lang.Range {
	r.Scan(len(text))
	return r.machine.List(view, text, limit)
}

// Narrow takes one step of a span within a window of text.
func (r *Runner) Narrow(step *lang.Step, text string, window lang.Range) (lang.Range, bool) {
	r.Scan(window.Len())
	return r.machine.Narrow(step, text, window)
}

// Select returns a span's part of text.
func (r *Runner) Select(span lang.Span, text string) (lang.Range, bool) {
	r.Scan(len(text))
	return r.machine.Select(span, text)
}

// Holds reports whether text passes a test.
func (r *Runner) Holds(test *lang.Test, text string) bool {
	r.Scan(len(text))
	return r.machine.Holds(test, text)
}

// Convert returns a converted text, and whether the conversion applies.
func (r *Runner) Convert(conversion lang.Conversion, text string) (out string, ok bool) {
	r.Scan(len(text))
	r.buffer, ok = conversion.Append(r.buffer[:0], text)
	return chars.AsText(r.buffer), ok
}

// Emit returns what a piece makes of a window of its source, whatever its span.
func (r *Runner) Emit(piece *lang.Piece, scope *lang.Scope, window lang.Range) (out string, ok bool) {
	r.Scan(window.Len())
	r.buffer, ok = r.machine.Emit(r.buffer[:0], piece, scope, window)
	return chars.AsText(r.buffer), ok
}

// Run returns a rule's output for a text, and whether the rule applies.
func (r *Runner) Run(rule lang.Rule, text string) (string, bool) {
	r.Scan(len(text))
	out, branch := r.machine.Run(r.buffer[:0], rule, text)
	r.buffer = out
	return chars.AsText(out), branch >= 0
}

// Gives reports whether a rule turns a row's input into its output.
func (r *Runner) Gives(rule lang.Rule, row *Row) bool {
	r.Scan(len(row.Text))
	out, branch := r.machine.RunIn(r.buffer[:0], rule, &row.Scope)
	r.buffer = out
	return branch >= 0 && string(out) == row.Out
}

// FirstWrong returns the index of the first row that a rule does not give, or -1.
func (r *Runner) FirstWrong(rule lang.Rule, rows []Row) int {
	for i := range rows {
		if !r.Gives(rule, &rows[i]) {
			return i
		}
	}
	return -1
}

// GivesAll reports whether a rule gives every row.
func (r *Runner) GivesAll(rule lang.Rule, rows []Row) bool { return r.FirstWrong(rule, rows) < 0 }
