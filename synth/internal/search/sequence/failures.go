package sequence

import (
	"slices"

	"tdx/synth/internal/search/work"
)

// failure is a search that found no sequence up to some cost.
type failure struct {
	rows    []work.Row
	ceiling int
}

// failures is those so far. The searches for branches, for typos and for bodies try the same rows in ever new company,
// and rows that no sequence fits by themselves will not fit with others.
type failures []failure

// ruleOut reports whether a search has failed on some of the rows, with as high a ceiling.
func (all failures) ruleOut(rows []work.Row, ceiling int) bool {
	among := func(row work.Row) bool { return slices.Contains(rows, row) }
	return slices.ContainsFunc(all, func(f failure) bool { return f.ceiling >= ceiling && work.All(f.rows, among) })
}
