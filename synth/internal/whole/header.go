package whole

import (
	"maps"
	"slices"
	"strings"
	"unicode"
)

// header is the row that names the columns of the examples.
type header struct {
	delimiter byte
	cells     []string
	names     []string
	fate      fate
	// guessed says that it may as well be a row like the others, since it looks like them and is treated like them.
	guessed bool
	rows    []string // some of those below it
	// own holds what the examples make of it, and of the rule below it, if that is another edit than the rows get.
	own []Example
	// alone says that it is the only line that the examples change.
	alone bool
}

// mostRows are enough to show which columns a rule needs.
const mostRows = 64

// headerOf returns the first of the rows that the examples' first edit stands among, if that names the columns.
func (l *learner) headerOf() *header {
	edited := func(u unit) bool { return u.fate > kept && !isBlank(u.line) }
	n := slices.IndexFunc(l.units, func(units []unit) bool { return slices.ContainsFunc(units, edited) })
	if n < 0 || l.Code {
		return nil
	}
	units := l.units[n]
	for _, delimiter := range []byte(tableDelimiters) {
		first := slices.IndexFunc(units, edited)
		t := l.tableWith(units[first].line, delimiter)
		if t == nil {
			continue
		}
		for first > 0 && t.isRow(units[first-1].line) && (first > 1 || !isTitle(units[0].line, delimiter)) {
			first--
		}
		u := &units[first]
		h := &header{delimiter: delimiter, fate: u.fate}
		h.cells, h.names = cellsOf(u.line, delimiter), namesIn(u.line, delimiter)
		for _, line := range l.texts[n].lines[u.number+1:] {
			if !t.isRow(line) || len(h.rows) == mostRows {
				break
			}
			h.rows = append(h.rows, line)
		}
		onlyEnds := len(h.names) == 2 && h.names[1] == "" // The delimiter is a mark at the end of a line.
		if len(h.rows) == 0 || onlyEnds || !isRule(h.rows[0]) && !h.mayName() {
			return nil
		}
		// To be left alone says much only where the rows are changed.
		spared := u.fate == kept && l.placing == instead && l.join == nil && len(l.changed) > 0
		h.guessed = !spared && !isRule(h.rows[0]) && !h.standsOut()
		h.alone = len(l.changed) == 1
		return h
	}
	return nil
}

// renames reports a header that gains or loses a name, other than by having its cells moved.
func (l *learner) renames(h *header) bool {
	if h == nil || h.fate != changed || h.guessed || l.join != nil || l.placing != instead || l.movesCells(h) {
		return false
	}
	first := l.changed[0]
	return !slices.Equal(wordsOf(strings.ToLower(first.line)), wordsOf(strings.ToLower(first.out)))
}

func (l *learner) onlyRenames(h *header) bool { return h != nil && h.alone && l.renames(h) }

// setApart takes such a header out of the changed units.
func (l *learner) setApart(h *header) {
	if !l.renames(h) {
		return
	}
	n := 1
	if len(l.changed) > n && isRule(l.changed[n].line) {
		n++
	}
	if len(l.changed) == n {
		return
	}
	for _, u := range l.changed[:n] {
		h.own, u.fate = append(h.own, Example{In: u.line, Out: u.out}), kept
	}
	l.changed = l.changed[n:]
}

func (l *learner) movesCells(h *header) bool {
	t := l.tableOf(h)
	return t != nil && t.changedColumn() < 0
}

// staysApart reports whether the examples treat the header otherwise than the rows.
func (h *header) staysApart() bool {
	return h != nil && !h.guessed && (h.fate != changed || h.own != nil)
}

// retitle gives the unit the header's own edit, if it is the header or the rule below it.
func (w *Walker) retitle(at *place) {
	for i, e := range w.rule.header.own {
		if i == 0 && at.line != w.state.title || i == 1 && (at.previous != w.state.title || !isRule(at.line)) {
			continue
		}
		out := e.Out
		if rest, ok := strings.CutPrefix(out, e.In); ok {
			out = at.line + rest
		} else if rest, ok := strings.CutSuffix(out, e.In); ok {
			out = rest + at.line
		}
		w.verdicts[0], w.contested = verdict{changes: true, out: append(w.verdicts[0].out[:0], out...)}, false
	}
}

// mayName reports whether the cells could name columns. They have no digit or, if an example passes them over,
// none but in years and in names such as Q1.
func (h *header) mayName() bool {
	isData := func(name string) bool {
		year := len(name) == len("2000") && (strings.HasPrefix(name, "19") || strings.HasPrefix(name, "20"))
		return name == "" || !unicode.IsLetter(firstRune(name)) && !year
	}
	return !slices.ContainsFunc(h.names, hasDigit) || h.fate == kept && !slices.ContainsFunc(h.names, isData)
}

// standsOut reports a column whose cells all have a digit, a capital or a mark, or all come again, but for the header's.
func (h *header) standsOut() bool {
	hasCapital := func(cell string) bool { return strings.ContainsFunc(cell, unicode.IsUpper) }
	isMarked := func(cell string) bool { return strings.ContainsAny(cell, "@/.:") }
	for column, own := range h.cells {
		counts := map[string]int{}
		for _, row := range h.rows {
			counts[cellsOf(row, h.delimiter)[column]]++
		}
		comesAgain := func(cell string) bool { return counts[cell] > 1 || cell == own && counts[cell] > 0 }
		for _, has := range []func(string) bool{hasDigit, hasCapital, isMarked, comesAgain} {
			lacks := func(cell string) bool { return !has(cell) }
			if len(h.rows) > 1 && !has(own) && !slices.ContainsFunc(slices.Collect(maps.Keys(counts)), lacks) {
				return true
			}
		}
	}
	return false
}

func namesIn(line string, delimiter byte) (names []string) {
	for _, cell := range cellsOf(line, delimiter) {
		names = append(names, strings.ToLower(strings.Trim(cell, ` "`)))
	}
	return names
}

// shared counts the names that a header has too.
func (h *header) shared(names []string) (n int) {
	for _, name := range names {
		if name != "" && slices.Contains(h.names, name) {
			n++
		}
	}
	return n
}

// isTitle reports a line above a table that has a delimiter, as a sentence does or a spreadsheet's first row.
func isTitle(line string, delimiter byte) bool {
	return hasOneCell(line, delimiter) || isProse(line, delimiter)
}

func hasOneCell(line string, delimiter byte) bool {
	return delimiter != '|' && isBlank(strings.ReplaceAll(line[cellEnd(line, 0, delimiter):], string(delimiter), ""))
}

// isProse reports a line with a space after each of its delimiters.
func isProse(line string, delimiter byte) bool {
	return delimiter != '|' && strings.Count(line, string(delimiter)+" ") == countCells(line, delimiter)-1
}

// endsTable reports a line after which another table may start. Only Markdown has several in one text.
func endsTable(line string, delimiter byte) bool {
	return delimiter == '|' && strings.IndexByte(line, '|') < 0
}
