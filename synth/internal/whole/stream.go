package whole

import (
	"slices"
	"strings"

	"tdx/synth/internal/doubt"
)

// Log holds the changes of one chunk of a stream. A rule that remembers what it passes must take the chunks in turn,
// and so finds their changes on the way. Whoever transforms a chunk then only reads them here.
type Log struct {
	changes []logged
	out     []byte
}

// logged is a [Change] whose output follows that of the one before it.
type logged struct {
	start, end, outEnd int32
	status             doubt.Status
	deleted            bool
}

// mostLogged bounds a log's output, however much a rule adds to each line. A chunk that has more is walked again.
const mostLogged = 4 << 20

func (l *Log) add(c *Change) {
	l.out = append(l.out, c.Out...)
	l.changes = append(l.changes, logged{int32(c.Start), int32(c.End), int32(len(l.out)), c.Status, c.Deleted})
}

// Skim passes as much of a text as has the same changes whatever follows it, and returns how much, and the state there.
// That state may refer to the log, whose memory is reused.
func (w *Walker) Skim(text string, above *State, log *Log) (int, *State) {
	w.Reset(text, above, 0)
	w.skims = true
	log.changes, log.out = log.changes[:0], log.out[:0]
	leaps := !w.quotes && w.rule.forgets()
	for w.offset < len(text) {
		if leaps && w.isSettled() {
			w.leap()
			log = nil
			break
		}
		end := w.gather()
		if w.incomplete || w.waits && w.closed(end)+1 >= len(text) || w.opensEndless() {
			break
		}
		if !w.takeBlock(end) || log == nil {
			continue
		}
		if log.add(&w.change); len(log.out) > mostLogged {
			log = nil
		}
	}
	end := w.state.clone()
	end.next, end.log = strings.Clone(w.rowAt(w.offset)), log
	return w.offset, end
}

// forgets reports whether the rule keeps nothing of the lines that it has passed but the last, and a table's header.
// Its chunks are walked side by side.
func (r *Rule) forgets() bool {
	remembers := func(t *test) bool { return t.remembers }
	return len(r.joins) == 0 && !slices.ContainsFunc(r.drops, remembers) && (r.header == nil || r.header.delimiter != '|') &&
		!slices.ContainsFunc(r.readings, func(g *reading) bool { return g.value != nil || remembers(g.site) })
}

// isSettled reports whether the walk is past what the examples have done, and into the rows of a table if it has one.
func (w *Walker) isSettled() bool {
	for i, t := range w.tests {
		if t.picksRows && !w.state.sites[i].inside {
			return false
		}
	}
	return w.state.number > w.rule.done.lines && (w.rule.header == nil || w.state.headed)
}

// leap goes to the end of the text, or to its last line if the rule must see the line after each.
func (w *Walker) leap() {
	lastLine := func(lines string) string { return lines[strings.LastIndexByte(lines[:len(lines)-1], '\n')+1:] }
	passed := w.text[w.offset:]
	if w.waits {
		passed = passed[:len(passed)-len(lastLine(passed))]
	}
	if passed == "" {
		return
	}
	w.offset += len(passed)
	w.state.number += strings.Count(passed, "\n")
	w.state.previous, w.state.made = w.arranged(strings.TrimSuffix(lastLine(passed), "\n")), false
}

// Before says that the text is a chunk, at whose end a skim has stopped.
func (w *Walker) Before(end *State) { w.below, w.log = end.next, end.log }

// replay returns the next change of the log, or nil.
func (w *Walker) replay() *Change {
	if w.replayed == len(w.log.changes) {
		return nil
	}
	from := int32(0)
	if w.replayed > 0 {
		from = w.log.changes[w.replayed-1].outEnd
	}
	own, c := &w.log.changes[w.replayed], &w.logged
	w.replayed++
	c.Start, c.End, c.Status, c.Deleted = int(own.start), int(own.end), own.status, own.deleted
	c.Out = w.log.out[from:own.outEnd]
	return c
}

// catchUp walks to the change that has just been replayed, since a log does not say why one is in doubt.
func (w *Walker) catchUp() {
	for ; w.walked < w.replayed; w.walked++ {
		w.next()
	}
}
