package whole

import (
	"slices"
	"strings"

	"tdx/synth/internal/cost"
)

// fillDown proposes the last cell above, if the examples put just that in place of an empty cell or a ditto mark.
// Such a cell may hold anything, and what else its row has is no reason to take it.
func (l *learner) fillDown() []proposal {
	if l.table == nil || l.table.changedColumn() < 0 {
		return nil
	}
	t, column := l.table, l.table.changedColumn()
	cellOf := func(row string) string {
		cell, _ := cellAt(row, t.delimiter, column)
		return trimmed(cell.In(row))
	}
	var dittos []string
	for _, u := range l.changed {
		dittos = append(dittos, cellOf(u.line))
	}
	if slices.ContainsFunc(dittos, func(cell string) bool { return strings.ContainsFunc(cell, inWord) }) {
		return nil
	}
	v := &value{name: "above", words: fixed("the last cell above it that is filled"), cost: cost.Heading, fills: true}
	v.write = func(dst []byte, _ *place, m *memory) ([]byte, bool) { return append(dst, m.text...), m.known }
	v.pass = func(at *place, m *memory, _ bool) {
		cell := cellOf(at.line)
		if cell == "" || slices.Contains(dittos, cell) || isRule(at.line) {
			return
		}
		m.keep(cell)
		if m.doubt = ""; !t.isRow(at.line) || t.isTotal(at.line) || skipRun(cell, 0, false) == len(cell) {
			m.doubt = "the line above that it takes text from is unlike the examples'"
		}
	}
	texts := l.written(v, false)
	for i, text := range texts {
		if text != cellOf(l.changed[i].out) {
			return nil
		}
	}
	return l.proposeTexts(nil, proposal{value: v}, texts)
}
