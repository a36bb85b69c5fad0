package whole

import (
	"cmp"
	"slices"
	"strings"

	"tdx/synth/internal/lang"
)

// layout is how a text's header differs from the examples'. Each row is arranged as the examples have theirs before
// the rule sees it, and its result is put back, so every part of a rule follows the columns by name. It is immutable.
type layout struct {
	*header
	line    string   // the text's own header
	width   int      // its number of cells
	from    []int    // for each column of the examples, the text's, or -1
	added   []int    // the text's other columns
	fillers []string // a row of the examples, whose cells stand in for those that the text lacks
	order   []int    // the text's columns that an output has, if the rule only moves and drops them
	doubt   string   // why no row is sure, if none is
}

// followHeader takes a line that may be a text's first row, and finds the layout by it.
func (w *Walker) followHeader(line string) {
	h, s := w.rule.header, w.state
	if endsTable(line, h.delimiter) {
		s.headed, s.title, s.layout = false, "", nil
	}
	if s.headed || strings.IndexByte(line, h.delimiter) < 0 {
		return
	}
	if line = w.unedited(line); w.incomplete {
		return
	}
	names := namesIn(line, h.delimiter)
	shared := h.shared(names)
	s.headed = shared > 0 && !hasOneCell(line, h.delimiter) || !isTitle(line, h.delimiter)
	switch {
	case !s.headed || slices.Contains(h.rows, line):
	case slices.Equal(names, h.names):
		s.title = strings.Clone(line)
	case h.guessed && shared > 1, !h.guessed && (shared > 0 || h.mayBeLike(line)):
		s.layout = w.rule.layoutOf(strings.Clone(line))
		s.title = s.layout.arrange(line)
	}
}

// mayBeLike reports whether a row with none of a header's names is more likely another header than data.
func (h *header) mayBeLike(line string) bool {
	return !hasDigit(line) && (h.fate == kept || slices.ContainsFunc(h.rows, hasDigit))
}

// unedited returns what the first row was, if the text is the examples' own and they have changed it.
// Another text may have the same header as theirs has now, but then not the same row below it.
func (w *Walker) unedited(line string) string {
	input, ok := w.rule.done.inputs[line]
	if !ok || w.rule.header.alone {
		return cmp.Or(input, line)
	}
	below := w.offset + len(line) + 1
	w.incomplete = w.skims && below >= len(w.text)
	if _, edited := w.rule.done.inputs[w.rowAt(below)]; edited || slices.Contains(w.rule.header.rows, input) {
		return input
	}
	return line
}

func (r *Rule) layoutOf(line string) *layout {
	l := r.header.match(line)
	if r.table != nil && r.table.changedColumn() < 0 {
		l.follow(r.table.plan)
		return l
	}
	for column, own := range l.from {
		if own < 0 && r.needs(column) {
			l.lack(column)
			break
		}
	}
	return l
}

// match finds each column in another header. Those of one name, such as the edges of Markdown, are taken in order.
func (h *header) match(line string) *layout {
	names := namesIn(line, h.delimiter)
	l := &layout{header: h, line: line, width: len(names), fillers: cellsOf(h.rows[len(h.rows)-1], h.delimiter)}
	const taken = "\n"
	for _, name := range h.names {
		own := slices.Index(names, name)
		if l.from = append(l.from, own); own >= 0 {
			names[own] = taken
		}
	}
	for own, name := range names {
		if name != taken {
			l.added = append(l.added, own)
		}
		if name != "" && slices.Contains(h.names, name) {
			l.doubt = "the header has the column " + lang.Quote(name) + " twice"
		}
	}
	return l
}

func (l *layout) lack(column int) {
	l.doubt = "the header has no column " + lang.Quote(l.names[column])
}

// needs reports whether the rule does anything else to the examples' rows when a column of theirs is hidden from it.
func (r *Rule) needs(column int) bool {
	h := r.header
	line := strings.Join(h.cells, string(h.delimiter))
	hidden := h.match(line)
	hidden.from[column], hidden.added = -1, []int{column}
	varies := func(row string) bool { return cellsOf(row, h.delimiter)[column] != hidden.fillers[column] }
	if !slices.ContainsFunc(h.rows, varies) {
		return r.table == nil || column == r.table.changedColumn()
	}
	fresh := *r
	fresh.done = done{}
	plain, blind := fresh.newState(), fresh.newState()
	blind.headed, blind.title, blind.layout = true, line, hidden
	text := line + "\n" + strings.Join(h.rows, "\n")
	return fresh.apply(text, plain) != fresh.apply(text, blind)
}

// follow works out which of the text's columns an output has. Examples that keep few columns name those that they keep,
// and others those that they drop.
func (l *layout) follow(plan []cellSource) {
	var kept []int
	for _, s := range plan {
		if kept = append(kept, s.column); l.from[s.column] >= 0 {
			l.order = append(l.order, l.from[s.column])
		}
	}
	keeps, drops := 0, 0
	for column, name := range l.names {
		if !slices.Contains(kept, column) {
			drops++
		} else if name != "" {
			keeps++
		}
	}
	selects, deletes := drops >= keeps, drops < keeps && drops > 0 && slices.IsSorted(kept)
	for column, own := range slices.Backward(l.from) {
		if own < 0 && l.names[column] != "" && slices.Contains(kept, column) != deletes {
			l.lack(column)
		}
	}
	if len(l.added) > 0 && l.doubt == "" && (drops == keeps || !selects && drops > 0 && !deletes) {
		l.doubt = "the examples do not show whether a column that they lack is to stay"
	}
	if selects {
		return
	}
	end := len(l.order)
	if l.delimiter == '|' && l.names[kept[len(kept)-1]] == "" {
		end = max(end-1, 0)
	}
	if l.order = slices.Insert(l.order, end, l.added...); deletes {
		slices.Sort(l.order)
	}
}

// arrange returns a row with the examples' columns. Any other line stays as it is.
func (l *layout) arrange(line string) string {
	cells := cellsOf(line, l.delimiter)
	if len(cells) != l.width {
		return line
	}
	arranged := slices.Clone(l.fillers)
	switch {
	case line == l.line:
		return strings.Join(l.cells, string(l.delimiter))
	case isRule(line) && isRule(l.rows[0]):
		return l.rows[0]
	}
	for column, own := range l.from {
		if own >= 0 {
			arranged[column] = cells[own]
		}
	}
	return strings.Join(arranged, string(l.delimiter))
}

// restore returns what a unit becomes, given its first line and what that becomes once it is arranged.
// It reports false if the columns may then be out of step with the header, or some be lost.
func (l *layout) restore(line, out string, grouped bool) (string, bool) {
	cells, arranged, delimiter := cellsOf(line, l.delimiter), l.arrange(line), string(l.delimiter)
	if len(cells) != l.width {
		return out, true
	}
	if l.order != nil {
		moved := make([]string, len(l.order))
		for i, own := range l.order {
			moved[i] = cells[own]
		}
		return strings.Join(moved, delimiter), true
	}
	if lead, trail, ok := strings.Cut(out, arranged); ok && !grouped && len(lead+trail) > 0 && l.parts(lead, trail) {
		return lead + line + trail, true
	}
	was, now := cellsOf(arranged, l.delimiter), cellsOf(out, l.delimiter)
	if len(now) != len(was) || l.fate == changed && !sharesMost(was, now) {
		return out, len(now) == 1 || l.fate != kept && (len(l.added) == 0 || len(now) < len(was))
	}
	fits := !grouped || len(l.added) == 0
	for column, own := range l.from {
		if now[column] != was[column] && own >= 0 {
			cells[own] = now[column]
		}
		fits = fits && (own >= 0 || now[column] == was[column])
	}
	return strings.Join(cells, delimiter), fits
}

// parts reports whether two texts around a row are cells of their own, and no part of its first or last.
func (l *layout) parts(lead, trail string) bool {
	delimiter := string(l.delimiter)
	return l.delimiter == '|' ||
		(lead == "" || strings.HasSuffix(lead, delimiter)) && (trail == "" || strings.HasPrefix(trail, delimiter))
}

// sharesMost reports whether most cells of a row stay where they are.
func sharesMost(was, now []string) bool {
	same := 0
	for i := range was {
		if was[i] == now[i] {
			same++
		}
	}
	return 2*same >= len(was)
}

// arranged returns a line as the rule is to see it.
func (w *Walker) arranged(line string) string {
	if w.state.layout == nil {
		return line
	}
	return w.state.layout.arrange(line)
}

// restoreVerdicts puts the results for an arranged row into the text's layout, and returns why they are not sure, or "".
func (w *Walker) restoreVerdicts() (trouble string) {
	l, line := w.state.layout, w.rowAt(w.change.Start)
	cells, edits := countCells(line, l.delimiter), w.dropping
	for i := range w.verdicts {
		v := &w.verdicts[i]
		if !w.echoes(i) && l.order != nil && w.isSite(i) && cells == l.width {
			v.changes = true // Cells that are equal once they are arranged may yet move.
		}
		if w.echoes(i) || !v.changes || w.rule.readings[i].placing != instead {
			continue
		}
		out, fits := l.restore(line, string(v.out), len(w.at.lines) > 1)
		if v.out, edits = append(v.out[:0], out...), true; !fits && i == 0 {
			trouble = "its header has other columns than the examples', and they do not show where the result goes"
		}
	}
	switch t := w.rule.table; {
	case cells == 1 || isRule(line) && !edits || line == l.line && !edits:
		return ""
	case l.doubt != "":
		return l.doubt
	case cells != l.width && edits:
		return "it has another number of cells than its header"
	case edits && t != nil && l.order == nil && !t.totals && t.isTotal(line):
		return unshownTotal
	}
	return trouble
}
