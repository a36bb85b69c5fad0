package work

import (
	"slices"

	"tdx/synth/internal/lang"
)

// Row is one example of a sequence: of a whole rule, or of a loop's body, for which each item is an example.
type Row struct {
	lang.Scope
	Out string
}

// NewRow returns the row for a whole record.
func NewRow(in, out string) Row { return Row{lang.Scope{Text: in}, out} }

// ItemRow returns the row for the nth item, from 1, that a loop over outer writes.
func ItemRow(outer string, n int, item, out string) Row {
	return Row{lang.Scope{Text: item, Outer: outer, Counter: n}, out}
}

// Changes reports whether the output differs from the input.
func (r Row) Changes() bool { return r.Text != r.Out }

// Repeats reports whether the row is a loop's second item, or a later one.
func (r Row) Repeats() bool { return r.Counter > 1 }

var allSources = []lang.Source{lang.Text, lang.Outer, lang.Counter}

// Sources returns what a piece can read for this row.
func (r Row) Sources() []lang.Source {
	if r.Counter == 0 {
		return allSources[:1]
	}
	return allSources
}

// Inputs returns the text of each row.
func Inputs(rows []Row) []string {
	inputs := make([]string, len(rows))
	for i := range rows {
		inputs[i] = rows[i].Text
	}
	return inputs
}

// All reports whether every value passes a test.
func All[T any](values []T, pass func(T) bool) bool {
	return !slices.ContainsFunc(values, func(value T) bool { return !pass(value) })
}

// First returns the first n values, or all if there are fewer. Appending to the result leaves values as they are.
func First[T any](values []T, n int) []T { return slices.Clip(values[:min(len(values), n)]) }

// Abs returns the size of n.
func Abs(n int) int { return max(n, -n) }
