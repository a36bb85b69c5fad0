package whole

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/convention"
	"tdx/synth/internal/doubt"
	"tdx/synth/internal/lang"
)

const (
	otherCells   = "it has another number of cells than the examples"
	unshownTotal = "it is a total, and no example is"
)

// tableBody learns a body from the cells alone, so that the other columns can neither bend it nor cast doubt on it.
func (l *learner) tableBody(examples []Example, samples []string) *Body {
	t, column := l.table, l.table.changedColumn()
	if column < 0 {
		if strings.Contains(examples[0].Out, hole) {
			return nil
		}
		return &Body{NewRunner: func() Runner { return &mover{table: t} }, Words: t.moveWords, Price: 1, Cases: 1}
	}
	if slices.ContainsFunc(examples, func(e Example) bool { return !t.isRow(e.Out) }) {
		return nil
	}
	return l.columnBody(t, column, examples, samples)
}

// splitBody learns the body for examples that make several cells of one, or returns nil.
func (l *learner) splitBody(t *table, examples []Example, samples []string) *Body {
	first := examples[0]
	ins, outs := cellsOf(first.In, t.delimiter), cellsOf(first.Out, t.delimiter)
	differs := func(e Example) bool { return !t.isRow(e.In) || countCells(e.Out, t.delimiter) != len(outs) }
	if len(outs) <= len(ins) || slices.ContainsFunc(examples, differs) {
		return nil
	}
	for column, cell := range ins {
		if cell == outs[column] {
			continue
		}
		if slices.Contains(outs, cell) {
			break // It has only made room for a new one.
		}
		return l.columnBody(t, column, examples, samples)
	}
	return nil
}

// columnBody returns nil unless the examples change just one column, from its own text.
func (l *learner) columnBody(t *table, column int, examples []Example, samples []string) *Body {
	var cells []Example
	borrowing := 0
	for _, e := range examples {
		cell, _ := cellAt(e.In, t.delimiter, column)
		rest, leads := strings.CutPrefix(e.Out, e.In[:cell.Lo])
		out, trails := strings.CutSuffix(rest, e.In[cell.Hi:])
		if !leads || !trails {
			return nil
		}
		own := Example{In: cell.In(e.In), Out: out}
		borrows := func(word string) bool { return find(own.In, word, 0) < 0 && find(e.In, word, 0) >= 0 }
		if cells = append(cells, own); slices.ContainsFunc(wordsOf(own.Out), borrows) {
			borrowing++
		}
	}
	if borrowing == len(examples) {
		return nil
	}
	// So many cells would be taken for a long text, in which an edit has sites of its own.
	const mostCells = 32
	var others []string
	all := (&columnRunner{table: t, at: column}).cellsIn(samples)
	for _, cell := range slices.Concat(convention.Telling(all), all) {
		if len(others) < mostCells && !slices.Contains(others, cell) {
			others = append(others, cell)
		}
	}
	inner := l.body(cells, others)
	if inner == nil {
		return nil
	}
	body := *inner
	own := columnRunner{table: t, at: column, added: countCells(examples[0].Out, t.delimiter) - t.cells}
	own.fills = slices.ContainsFunc(cells, func(e Example) bool { return isBlank(e.In) })
	own.onlyFills = !slices.ContainsFunc(cells, func(e Example) bool { return strings.ContainsFunc(e.In, inWord) })
	body.NewRunner = func() Runner {
		runner := own
		runner.inner = inner.NewRunner()
		return &runner
	}
	if inner.gap != nil {
		body.gap = own.gapOf(inner.gap)
	}
	body.Words = func() string {
		if t.names != nil {
			return "in the column " + lang.Quote(t.names[column]) + ": " + inner.Words()
		}
		return "in column " + strconv.Itoa(column+1) + ": " + inner.Words()
	}
	return &body
}

// columnRunner changes one cell of a row.
type columnRunner struct {
	table     *table
	inner     Runner
	fills     bool // the examples change empty cells; otherwise those stay
	onlyFills bool // they change none with a letter or a digit, so those stay
	at        int  // the column
	added     int  // cells, where the examples split one
}

func (c *columnRunner) cell(line string) (cell lang.Range, cells int, isRow bool) {
	for at := 0; at <= len(line); cells++ {
		end := cellEnd(line, at, c.table.delimiter)
		if cells == c.at {
			cell = lang.Range{Lo: at, Hi: end}
		}
		at = end + 1
	}
	return cell, cells, cells == c.table.cells
}

func (c *columnRunner) leaves(cell string) bool {
	return !c.fills && isBlank(cell) || c.onlyFills && skipRun(cell, 0, false) < len(cell)
}

// gapOf returns the gap in a row, given that in its cell.
func (c *columnRunner) gapOf(inner *gap) *gap {
	find := func(line string) (lang.Range, bool) {
		cell, _, isRow := c.cell(line)
		if !isRow || c.leaves(cell.In(line)) || c.table.isTotal(line) {
			return cell, false
		}
		part, ok := inner.find(cell.In(line))
		return lang.Range{Lo: cell.Lo + part.Lo, Hi: cell.Lo + part.Hi}, ok
	}
	return &gap{find, inner.before, inner.after}
}

func (c *columnRunner) Append(dst []byte, line string) ([]byte, doubt.Status) {
	cell, cells, isRow := c.cell(line)
	switch {
	case cells > 1 && !isRow:
		return dst, doubt.Unmatched
	case cells == 1, c.leaves(cell.In(line)) && c.added == 0:
		return append(dst, line...), doubt.Sure
	}
	start, total := len(dst), !c.table.totals && c.table.isTotal(line)
	dst, status := c.inner.Append(append(dst, line[:cell.Lo]...), cell.In(line))
	switch {
	case total && !hasDigit(cell.In(line)) && c.added == 0:
		return append(dst[:start], line...), doubt.Sure
	case status == doubt.Unmatched:
		return dst[:start], status
	case total, c.added > 0 && countCells(chars.AsText(dst[start+cell.Lo:]), c.table.delimiter) != 1+c.added:
		status = doubt.Unsure
	}
	return append(dst, line[cell.Hi:]...), status
}

func (c *columnRunner) Settle(lines []string) {
	if inner, ok := c.inner.(Settler); ok {
		inner.Settle(c.cellsIn(lines))
	}
}

// cellsIn returns the column's cells in some lines, but for empty ones.
func (c *columnRunner) cellsIn(lines []string) (cells []string) {
	for _, line := range lines {
		if cell, _, isRow := c.cell(line); isRow && !isBlank(cell.In(line)) {
			cells = append(cells, cell.In(line))
		}
	}
	return cells
}

func (c *columnRunner) Doubt(line string) ([]string, string) {
	cell, _, isRow := c.cell(line)
	switch {
	case !isRow:
		return nil, otherCells
	case !c.table.totals && c.table.isTotal(line):
		return nil, unshownTotal
	}
	readings, reason := c.inner.Doubt(cell.In(line))
	for i, reading := range readings {
		readings[i] = line[:cell.Lo] + reading + line[cell.Hi:]
	}
	return readings, cmp.Or(reason, otherCells)
}

func (t *table) moveWords() string {
	var columns []string
	for _, s := range t.plan {
		columns = append(columns, strconv.Itoa(s.column+1))
	}
	return "cells " + strings.Join(columns, ", ") + " between " + lang.Quote(string(t.delimiter))
}

// mover moves and drops the cells of a row.
type mover struct {
	table *table
	row   []string
}

func (m *mover) Append(dst []byte, line string) ([]byte, doubt.Status) {
	t, status := m.table, doubt.Sure
	switch m.row = appendCells(m.row[:0], line, t.delimiter); {
	case len(m.row) == 1:
		return append(dst, line...), doubt.Sure
	case len(m.row) != t.cells:
		return dst, doubt.Unmatched
	}
	for i, s := range t.plan {
		if i > 0 {
			dst = append(dst, t.delimiter)
		}
		dst = append(dst, m.row[s.column]...)
		if slices.ContainsFunc(s.alike, func(other int) bool { return m.row[other] != m.row[s.column] }) {
			status = doubt.Unsure
		}
	}
	return dst, status
}

func (m *mover) Doubt(line string) ([]string, string) {
	if !m.table.isRow(line) {
		return nil, otherCells
	}
	return nil, "two of its cells differ that are the same in every example"
}
