package whole

import (
	"slices"
	"strings"

	"tdx/synth/internal/cost"
)

// table is rows of cells, and where the examples take each cell of their outputs from.
type table struct {
	delimiter byte
	cells     int
	plan      []cellSource
	names     []string // of the columns, if the examples show a header
	totals    bool     // an example changes a total row
}

// cellSource is where one cell of an output comes from.
type cellSource struct {
	column int
	alike  []int // other columns that have the same text in every example
	copied bool
}

const tableDelimiters = "\t|;,"

// tableWith returns the table that a line is a row of, if most lines of the text are. It has no plan.
func (l *learner) tableWith(line string, delimiter byte) *table {
	const fewestRows = 3
	t := &table{delimiter: delimiter, cells: countCells(line, delimiter)}
	if isProse(line, delimiter) {
		return nil
	}
	if rows := l.survey.count(t.isRow); t.cells < 2 || 2*rows <= len(l.survey.lines) || rows < fewestRows {
		return nil
	}
	return t
}

// tableOf returns the table whose cells the changed units move or change.
func (l *learner) tableOf(h *header) *table {
	if l.placing != instead || l.join != nil || l.Code {
		return nil
	}
	for _, delimiter := range []byte(tableDelimiters) {
		t := l.tableWith(l.changed[0].line, delimiter)
		if t == nil || !t.findPlan(l.changed) {
			continue
		}
		// A row that is changed like the others is known for a header only by the rule below it.
		if h != nil && h.delimiter == delimiter && (h.staysApart() || isRule(h.rows[0])) {
			t.names = h.names
		}
		t.totals = slices.ContainsFunc(l.changed, func(u *unit) bool { return t.isTotal(u.line) })
		return t
	}
	return nil
}

// rows returns the table whose rows may be the sites while its header is none, or nil.
func (l *learner) rows() *table {
	switch h := l.header; {
	case l.table != nil && l.table.changedColumn() >= 0:
		return l.table
	case l.table == nil && h.staysApart() && l.join == nil && l.placing == instead:
		return &table{delimiter: h.delimiter, cells: len(h.cells), names: h.names}
	}
	return nil
}

// findPlan reports whether the examples only move and drop cells, or else change just one where it is.
func (t *table) findPlan(units []*unit) bool {
	var ins, outs [][]string
	for _, u := range units {
		ins, outs = append(ins, cellsOf(u.line, t.delimiter)), append(outs, cellsOf(u.out, t.delimiter))
		if !t.isRow(u.line) || len(outs[len(outs)-1]) != len(outs[0]) {
			return false
		}
	}
	moves, changes := len(outs[0]) != t.cells, 0
	for n := range outs[0] {
		var alike []int
		for column := range t.cells {
			copies := true
			for i := range ins {
				copies = copies && ins[i][column] == outs[i][n]
			}
			if copies {
				alike = append(alike, column)
			}
		}
		switch last := t.cells - 1; {
		case alike == nil:
			t.plan, changes = append(t.plan, cellSource{column: n}), changes+1
		case slices.Contains(alike, n) && (len(outs[0]) == t.cells || t.delimiter == '|' && n == 0):
			t.plan = append(t.plan, cellSource{column: n, copied: true})
		case t.delimiter == '|' && n == len(outs[0])-1 && slices.Contains(alike, last):
			t.plan = append(t.plan, cellSource{column: last, copied: true})
		default:
			t.plan, moves = append(t.plan, cellSource{alike[0], alike[1:], true}), true
		}
	}
	return moves && changes == 0 && len(outs[0]) <= t.cells && len(outs[0]) > 1 || !moves && changes == 1
}

// changedColumn returns the column that is changed where it is, or -1 if the cells are only moved.
func (t *table) changedColumn() int {
	return slices.IndexFunc(t.plan, func(s cellSource) bool { return !s.copied })
}

func (t *table) isRow(line string) bool { return countCells(line, t.delimiter) == t.cells }

// isRule reports a line that only divides a table, as the second of one in Markdown does.
func isRule(line string) bool {
	for i := range len(line) {
		switch line[i] {
		case '-', '=', '+', '|', ':', ',', ';', ' ', '\t':
		default:
			return false
		}
	}
	return strings.Contains(line, "--")
}

var totalLabels = []string{"total", "totals", "subtotal", "grand total", "sum"}

var beforeLabel = [256]bool{'*': true, '_': true, '"': true, ' ': true, '\t': true, '|': true, ';': true, ',': true}

// isTotal reports a row whose first text is a word for a sum.
func (t *table) isTotal(line string) bool {
	for line != "" && beforeLabel[line[0]] {
		line = line[1:]
	}
	// Two letters rule out most rows.
	switch {
	case len(line) < len("sum"):
		return false
	case line[1]|smallBit != 'o' && line[1]|smallBit != 'u' && line[1]|smallBit != 'r':
		return false
	case line[0]|smallBit != 't' && line[0]|smallBit != 's' && line[0]|smallBit != 'g':
		return false
	}
	own := strings.TrimRight(line[:cellEnd(line, 0, t.delimiter)], "*_\": ")
	return slices.ContainsFunc(totalLabels, func(label string) bool { return strings.EqualFold(own, label) })
}

// isHeader reports whether a table's first row names its columns.
func (t *table) isHeader(line string) bool { return !hasDigit(line) || t.hasName(line) }

func (t *table) hasName(line string) bool {
	known := func(name string) bool { return name != "" && slices.Contains(t.names, name) }
	return !hasOneCell(line, t.delimiter) && slices.ContainsFunc(namesIn(line, t.delimiter), known)
}

// rowTest picks the rows of a table, but for its header, which may come again, and its rules.
func (t *table) rowTest() *test {
	rows := around("is a row of a table", cost.TableRow, func(at *place, m *memory) bool {
		if endsTable(at.line, t.delimiter) {
			m.inside = false
		}
		if isBlank(at.line) || !m.inside && strings.IndexByte(at.line, t.delimiter) < 0 {
			return false
		}
		if !m.inside && t.names != nil && isTitle(at.line, t.delimiter) && !t.hasName(at.line) {
			return false
		}
		if !m.inside && t.isHeader(at.line) && (t.isRow(at.line) || t.names != nil) {
			m.inside, m.text = t.isRow(at.line), at.line
			return !m.inside && t.cells > 2 && countCells(at.line, t.delimiter) > 2
		}
		m.inside = true
		return at.line != m.text && !isRule(at.line)
	})
	rows.picksRows, rows.remembers = true, t.delimiter == '|'
	return rows
}
