package synth

import (
	"bytes"
	"slices"
	"strings"

	"tdx/synth/internal/whole"
)

// Delimiters are the marks between a table's cells. A quoted cell may hold line breaks, so a row may be several lines.
type Delimiters = whole.Delimiters

// delimiters returns the marks that all the examples have between cells.
func (r *Rule) delimiters() Delimiters {
	var lines []string
	for _, e := range r.examples {
		lines = append(lines, e.In)
	}
	return whole.DelimitersOf(lines)
}

// standIn takes the place of a cell with line breaks. No example has such a cell, so it would always be in doubt.
const standIn = "zq qz"

// AppendRow is [Applier.Append] for a row whose quoted cells may hold line breaks.
// Where the rule only carries those cells over, the row is as sure as it would be with plain ones.
func (a *Applier) AppendRow(dst []byte, row string) ([]byte, Status) {
	start := len(dst)
	dst, status := a.Append(dst, row)
	if status != Unsure || !strings.Contains(row, "\n") || strings.Contains(row, standIn) {
		return dst, status
	}
	plain, cells := whole.Unbroken(row, standIn)
	out, plainStatus := a.Append(nil, plain)
	for _, cell := range cells {
		out = bytes.Replace(out, []byte(standIn), []byte(cell), 1)
	}
	if plainStatus == Sure && slices.Equal(out, dst[start:]) {
		return dst, Sure
	}
	return dst, status
}
