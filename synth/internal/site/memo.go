package site

import (
	"bytes"
	"slices"

	"tdx/synth/internal/lex"
)

// memo spares most lines of a long text the scan, the matching and the verdicts: a million lines share a few outlines.
// It holds only what is the same for every line of an outline, so it changes no answer.
type memo struct {
	outliner *lex.Outliner
	entries  map[string]*entry
	passages int    // that have been sought before there is an outliner
	outline  []byte // of the latest line, if it has one
	next     int    // where the line after that starts
	changes  bool   // the latest line that was replayed does
	// The outlines first show only what decides without signs. After so many lines that need signs, they show all.
	weighed int
	showAll bool
}

// entry is what becomes of the lines of one outline. They are sure, as long as their
// conversions are and the rivals agree.
type entry struct {
	best    script
	rivals  []script // those that may write something else
	deleted bool
}

const (
	fewPassages = 64 // are not worth a memo
	fewWeighed  = 64
	mostEntries = 1 << 14
)

func (m *memo) reset(text string) {
	if m.next = 0; m.outliner != nil {
		m.outliner.Reset(text)
	}
}

// startMemo makes the outliner once a memo would pay, and reports whether there is one.
func (f *Finder) startMemo() bool {
	m := &f.memo
	if m.passages++; m.passages < fewPassages || f.scope.spansLines() || f.Log != nil {
		return false
	}
	m.outliner, m.entries = lex.NewOutliner(f.vocabulary(m.showAll)), map[string]*entry{}
	m.outliner.Reset(f.passages.text)
	return true
}

// replay works out the change of the line at an offset and passes over it, if the memo can tell.
// If not, it leaves the line's outline.
func (f *Finder) replay(start int) bool {
	m, ps, c := &f.memo, &f.passages, &f.change
	if f.replayed = false; start < m.next {
		return false
	}
	if m.outline = nil; m.outliner == nil && !f.startMemo() || start == len(ps.text) || ps.scanner.InFence(start) {
		return false
	}
	end := lex.LineEnd(ps.text, start)
	m.outline, m.next = m.outliner.Outline(start, end), end+1
	e := m.entries[string(m.outline)]
	if e == nil || m.outline == nil {
		return false
	}
	line, plain := ps.text[start:end], m.outliner.Plain()
	f.trouble.kind = noReason
	c.Out = f.appendScript(c.Out[:0], e.best, line, plain)
	for _, rival := range e.rivals {
		if f.other = f.appendScript(f.other[:0], rival, line, plain); !bytes.Equal(f.other, c.Out) {
			return false
		}
	}
	if f.trouble.kind != noReason {
		return false
	}
	ps.scanner.Pass(end)
	c.Start, c.End, c.Deleted, c.Sure, c.Unmatched = start, end, e.deleted, true, false
	f.replayed, m.changes = true, e.deleted || string(c.Out) != line
	return true
}

// remember notes what has become of the line that has been outlined, which is sure.
func (f *Finder) remember(placed bool) {
	m := &f.memo
	if f.weighed && !m.showAll {
		if m.weighed++; m.weighed == fewWeighed {
			m.outliner, m.showAll = nil, true
		}
		return
	}
	if !placed {
		f.first, f.last, f.chosen, f.current = 0, 0, f.chosen[:0], nil
	}
	if !m.outliner.Repeats && f.turnsOnRepeats() {
		return
	}
	e := &entry{deleted: placed && f.change.Deleted}
	e.best = f.scriptOf(func() ([]byte, bool) { return f.write(f.other[:0], f.chosen) })
	for r := range f.rivals {
		rival := f.scriptOf(func() ([]byte, bool) { return f.writeWith(f.other[:0], r) })
		same := func(s script) bool { return f.writeAlike(s, rival) }
		if !same(e.best) && !slices.ContainsFunc(e.rivals, same) {
			e.rivals = append(e.rivals, rival)
		}
	}
	if len(m.entries) == mostEntries {
		clear(m.entries)
	}
	m.entries[string(m.outline)] = e
}

// turnsOnRepeats reports whether the line's answer could depend on which of its plain words are the same.
// A swap of two equal texts is no site. If it is the line's only one, its script gives the line back all the same.
func (f *Finder) turnsOnRepeats() bool {
	if f.byChance {
		return true
	}
	crowded := len(f.chosen) > 1 || slices.ContainsFunc(f.current, func(p place) bool { return p.alone })
	return crowded && slices.ContainsFunc(f.current, func(p place) bool { return p.rearranges })
}
