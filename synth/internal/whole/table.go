package whole

import (
	"slices"
	"strings"
	"unicode"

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

// tableOf returns the table whose cells the changed units move or change, if most lines of the text are its rows.
func (l *learner) tableOf() *table {
	if l.placing != instead || l.join != nil || l.Code {
		return nil
	}
	for _, delimiter := range []byte("\t|;,") {
		t := &table{delimiter: delimiter, cells: countCells(l.changed[0].line, delimiter)}
		const fewestRows = 3
		if line := l.changed[0].line; delimiter != '|' && strings.Count(line, string(delimiter)+" ") == t.cells-1 {
			continue // That is how prose has them.
		}
		rows := l.survey.count(t.isRow)
		if t.cells < 2 || 2*rows <= len(l.survey.lines) || rows < fewestRows || !t.findPlan(l.changed) {
			continue
		}
		if header := l.headerAbove(t); header != "" {
			t.names = t.namesIn(header)
		}
		t.totals = slices.ContainsFunc(l.changed, func(u *unit) bool { return t.isTotal(u.line) })
		return t
	}
	return nil
}

// headerAbove returns the first of the rows that the first changed unit stands among, if that names the columns.
func (l *learner) headerAbove(t *table) string {
	units := l.units[slices.IndexFunc(l.units, func(units []unit) bool {
		return slices.ContainsFunc(units, func(u unit) bool { return u.fate == changed })
	})]
	first := slices.IndexFunc(units, func(u unit) bool { return u.fate == changed })
	for first > 0 && t.isRow(units[first-1].line) {
		first--
	}
	// A row that is changed like the others is known for a header only by the rule below it.
	ruled := first+1 < len(units) && isRule(units[first+1].line)
	if u := &units[first]; !ruled && (u.fate == changed || !t.mayName(u)) {
		return ""
	}
	return units[first].line
}

// mayName reports a row whose cells could name columns. It has no digit or, if an example passes it over,
// none but in years and in names such as Q1.
func (t *table) mayName(u *unit) bool {
	isData := func(name string) bool {
		year := len(name) == len("2000") && (strings.HasPrefix(name, "19") || strings.HasPrefix(name, "20"))
		return name == "" || !unicode.IsLetter(firstRune(name)) && !year
	}
	return !hasDigit(u.line) || u.fate == kept && !slices.ContainsFunc(t.namesIn(u.line), isData)
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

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

func (t *table) namesIn(header string) (names []string) {
	for _, cell := range cellsOf(header, t.delimiter) {
		names = append(names, strings.ToLower(strings.Trim(cell, ` "`)))
	}
	return names
}

// isRule reports a line that only divides a table, as the second of one in Markdown does.
func isRule(line string) bool {
	return strings.Trim(line, "-=+|:,; \t") == "" && strings.Contains(line, "--")
}

// isTotal reports a row whose first text is a word for a sum.
func (t *table) isTotal(line string) bool {
	line = strings.TrimLeft(line, "*_\" \t|;,")
	if line == "" || !strings.ContainsRune("tTsSgG", rune(line[0])) {
		return false
	}
	label := strings.TrimRight(line[:cellEnd(line, 0, t.delimiter)], "*_\": ")
	return slices.ContainsFunc([]string{"total", "totals", "subtotal", "grand total", "sum"}, func(word string) bool {
		return strings.EqualFold(label, word)
	})
}

// isHeader reports whether a table's first row names its columns.
func (t *table) isHeader(line string) bool {
	known := func(name string) bool { return name != "" && slices.Contains(t.names, name) }
	return !hasDigit(line) || slices.ContainsFunc(t.namesIn(line), known)
}

// rowTest picks the rows of a table, but for its header, which may come again, and its rules.
func (t *table) rowTest() *test {
	return around("is a row of a table", cost.TableRow, func(at *place, m *memory) bool {
		if t.endsAt(at.line) {
			m.inside = false
		}
		if isBlank(at.line) || !m.inside && strings.IndexByte(at.line, t.delimiter) < 0 {
			return false
		}
		if !m.inside && t.isHeader(at.line) && (t.isRow(at.line) || t.names != nil) {
			m.inside, m.text = t.isRow(at.line) || t.hasColumn(at.line), at.line
			return !m.inside && t.cells > 2 && countCells(at.line, t.delimiter) > 2
		}
		m.inside = true
		return at.line != m.text && !isRule(at.line)
	})
}

// endsAt reports a line after which another table may start. Only Markdown has several in one text.
func (t *table) endsAt(line string) bool {
	return t.delimiter == '|' && strings.IndexByte(line, '|') < 0
}

func (t *table) hasColumn(header string) bool {
	column := t.changedColumn()
	return column >= 0 && t.names != nil && slices.Contains(t.namesIn(header), t.names[column])
}

// layout is where a text's own header puts the column that is changed.
type layout struct {
	seen          bool // a row has come
	cells, column int
	lacking       bool // the header has no such column
}

func (l *layout) follows() *layout { return l }

// followHeader finds the changed column by its name in the first row, and tells the bodies where it is.
func (w *Walker) followHeader(at *place) {
	t, own := w.rule.table, &w.state.layout
	if t.endsAt(at.line) {
		*own = layout{}
	}
	if !own.seen && t.names != nil && strings.IndexByte(at.line, t.delimiter) >= 0 {
		column := t.changedColumn()
		if names := t.namesIn(at.line); t.hasColumn(at.line) && t.names[column] != "" && !slices.Equal(names, t.names) {
			*own = layout{true, len(names), slices.Index(names, t.names[column]), false}
		} else if t.isRow(at.line) {
			*own = layout{seen: true, lacking: t.isHeader(at.line) && !slices.Equal(names, t.names)}
		}
	}
	for _, body := range w.bodies {
		if body.layout != nil && *body.layout != *own {
			*body.layout, body.ran = *own, false
		}
	}
}
