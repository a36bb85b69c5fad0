package whole

import (
	"strings"

	"tdx/synth/internal/doubt"
)

func (w *Walker) inBlock() bool { return w.blockTest >= 0 && w.state.drops[w.blockTest].inside }

// opensEndless reports whether the unit opens a block to be deleted that nothing in the text closes.
func (w *Walker) opensEndless() bool {
	if w.blockTest < 0 || !w.rule.drops[w.blockTest].open(w.at.line) {
		return false
	}
	rest := w.text[min(w.offset+len(w.at.line)+1, len(w.text)):]
	if w.skims && w.waits {
		// The line that closes the block must have another after it.
		rest = rest[:strings.LastIndexByte(strings.TrimSuffix(rest, "\n"), '\n')+1]
	}
	for line := range strings.Lines(rest) {
		if w.rule.drops[w.blockTest].shut(strings.TrimSuffix(line, "\n")) {
			return false
		}
	}
	return true
}

// takeBlock is take, but that a block is one change: it is never left half deleted.
func (w *Walker) takeBlock(end int) bool {
	if w.blockTest < 0 {
		return w.take(end)
	}
	w.blockReason = ""
	endless := w.opensEndless()
	told := w.take(end)
	if !w.inBlock() || w.wasDone {
		return told
	}
	t, b, reason := w.rule.drops[w.blockTest], &w.block, ""
	*b = Change{Start: w.change.Start, Out: b.Out[:0]}
	changes := false
	for {
		c := &w.change
		if b.End, changes = c.End, changes || told; told && c.Status != doubt.Sure && reason == "" {
			b.Status, reason = doubt.Unsure, w.reason()
		}
		if !told || c.Status == doubt.Unmatched {
			b.Out = append(append(b.Out, w.text[c.Start:c.End]...), '\n')
		} else if !c.Deleted {
			b.Out = append(append(b.Out, c.Out...), '\n')
		}
		if !w.inBlock() || w.offset >= len(w.text) || !t.mustShut && !t.takesShut && t.shut(lineAt(w.text, w.offset)) {
			break
		}
		end = w.gather()
		if t.open(w.at.line) && !t.shut(w.at.line) && t.mustShut && w.blockTest == 0 {
			b.Status, reason = doubt.Unsure, "another block opens before this one is closed"
		}
		told = w.take(end)
	}
	if endless && t.mustShut && w.blockTest == 0 {
		b.Status, reason = doubt.Unsure, "no line below closes its block"
	}
	b.Deleted, b.Out = len(b.Out) == 0, b.Out[:max(len(b.Out)-1, 0)]
	w.change, w.block, w.blockReason = w.block, w.change, reason
	return changes
}

// closed returns the end of the blank lines that go with the unit, given its own end.
func (w *Walker) closed(end int) int {
	for w.rule.closes && !isBlank(w.at.line) && end+1 < len(w.text) {
		line := lineAt(w.text, end+1)
		if !isBlank(line) {
			break
		}
		end += 1 + len(line)
	}
	return end
}

// takeClosing makes those lines a part of a group's change. Without them, a group left in doubt would run into the next.
func (w *Walker) takeClosing() {
	for end := w.closed(w.change.End); w.change.End < end; {
		blank := place{line: lineAt(w.text, w.offset), previous: w.state.previous, number: w.state.number}
		for i, t := range w.tests {
			t.holds(&blank, &w.state.sites[i])
		}
		w.change.End = w.offset + len(blank.line)
		w.offset = min(w.change.End+1, len(w.text))
		w.state.previous, w.state.number = blank.line, blank.number+1
	}
}
