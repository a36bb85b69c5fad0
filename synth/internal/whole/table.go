package whole

import (
	"slices"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/doubt"
	"tdx/synth/internal/lang"
)

// cellEnd returns the end of the cell that starts at an offset. A quoted cell may hold the delimiter.
func cellEnd(line string, start int, delimiter byte) int {
	at := start
	for at < len(line) && line[at] == '"' {
		at += 2 + strings.IndexByte(line[at+1:], '"')
	}
	if n := strings.IndexByte(line[at:], delimiter); n >= 0 {
		return at + n
	}
	return len(line)
}

func countCells(line string, delimiter byte) (n int) {
	for at := 0; at <= len(line); at = cellEnd(line, at, delimiter) + 1 {
		n++
	}
	return n
}

func cellAt(line string, delimiter byte, index int) (lang.Range, bool) {
	for at := 0; at <= len(line); index-- {
		end := cellEnd(line, at, delimiter)
		if index == 0 {
			return lang.Range{Lo: at, Hi: end}, true
		}
		at = end + 1
	}
	return lang.Range{}, false
}

func cellsOf(line string, delimiter byte) (cells []string) {
	for at := 0; at <= len(line); {
		end := cellEnd(line, at, delimiter)
		cells, at = append(cells, line[at:end]), end+1
	}
	return cells
}

// table is the rows that some examples change one column of.
type table struct {
	delimiter     byte
	cells, column int
}

// tableOf returns the table whose one column the changed units are about, if most lines of the text are its rows.
func (l *learner) tableOf() *table {
	if l.placing != instead || l.join != nil || l.Code {
		return nil
	}
	for _, delimiter := range []byte("\t|;,") {
		t := &table{delimiter: delimiter, cells: countCells(l.changed[0].line, delimiter), column: -1}
		if t.cells > 1 && 2*l.survey.count(t.isRow) > len(l.survey.lines) && t.findColumn(l.changed) {
			return t
		}
	}
	return nil
}

func (t *table) findColumn(units []*unit) bool {
	for _, u := range units {
		if !t.isRow(u.line) || !t.isRow(u.out) {
			return false
		}
		outs := cellsOf(u.out, t.delimiter)
		for i, cell := range cellsOf(u.line, t.delimiter) {
			if cell == outs[i] {
				continue
			}
			if t.column >= 0 && t.column != i {
				return false
			}
			t.column = i
		}
	}
	return true
}

func (t *table) isRow(line string) bool { return countCells(line, t.delimiter) == t.cells }

func (t *table) cell(line string) string {
	cell, _ := cellAt(line, t.delimiter, t.column)
	return cell.In(line)
}

// isRule reports a line that only divides a table, as the second of one in Markdown does.
func isRule(line string) bool {
	return strings.Contains(line, "--") && strings.Trim(line, "-=+|:,; \t") == ""
}

// rowTest picks the lines below a table's first row, which is its header, and not its rules.
func (t *table) rowTest() *test {
	return around("lies below the header of a table", cost.TableRow, func(at *place, m *memory) bool {
		below := m.inside
		m.inside = !isBlank(at.line) && (below || t.isRow(at.line))
		return below && m.inside && !isRule(at.line)
	})
}

// columnBody learns a body from the cells alone, so that the other columns can neither bend it nor cast doubt on it.
func (l *learner) columnBody(examples []Example, samples []string) *Body {
	t := l.table
	var cells []Example
	for _, e := range examples {
		cells = append(cells, Example{In: t.cell(e.In), Out: t.cell(e.Out)})
		if borrows := func(word string) bool { return find(t.cell(e.In), word, 0) < 0 && find(e.In, word, 0) >= 0 }; slices.ContainsFunc(wordsOf(t.cell(e.Out)), borrows) && len(examples) == 1 {
			return nil
		}
	}
	var others []string
	for _, line := range samples {
		if t.isRow(line) && !isBlank(t.cell(line)) {
			others = append(others, t.cell(line))
		}
	}
	inner := l.body(cells, others)
	if inner == nil {
		return nil
	}
	fills := slices.ContainsFunc(cells, func(e Example) bool { return isBlank(e.In) })
	body := *inner
	body.NewRunner = func() Runner { return &columnRunner{t, inner.NewRunner(), fills} }
	body.Words = func() string { return "in " + nth(t.column, "column") + ": " + inner.Words() }
	return &body
}

type columnRunner struct {
	*table
	inner Runner
	fills bool // the examples change empty cells; otherwise those stay
}

func (c *columnRunner) Append(dst []byte, line string) ([]byte, doubt.Status) {
	cells := countCells(line, c.delimiter)
	cell, _ := cellAt(line, c.delimiter, c.column)
	switch {
	case cells > 1 && cells != c.cells:
		return dst, doubt.Unmatched
	case cells == 1, isBlank(cell.In(line)) && !c.fills:
		return append(dst, line...), doubt.Sure
	}
	start := len(dst)
	dst, status := c.inner.Append(append(dst, line[:cell.Lo]...), cell.In(line))
	if status == doubt.Unmatched {
		return dst[:start], status
	}
	return append(dst, line[cell.Hi:]...), status
}

func (c *columnRunner) Doubt(line string) ([]string, string) {
	if !c.isRow(line) {
		return nil, "it has another number of cells than the examples"
	}
	cell, _ := cellAt(line, c.delimiter, c.column)
	readings, reason := c.inner.Doubt(cell.In(line))
	for i, reading := range readings {
		readings[i] = line[:cell.Lo] + reading + line[cell.Hi:]
	}
	return readings, reason
}
