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

// add reports whether there is room for more.
func (l *Log) add(c *Change) bool {
	l.out = append(l.out, c.Out...)
	l.changes = append(l.changes, logged{int32(c.Start), int32(c.End), int32(len(l.out)), c.Status, c.Deleted})
	return len(l.out) <= mostLogged
}

// Skim passes as much of a text as has the same changes whatever follows it, and returns how much, and the state there.
// That state may refer to the log, whose memory is reused.
func (w *Walker) Skim(text string, above *State, log *Log) (int, *State) {
	w.Reset(text, above, 0)
	w.skims = true
	if w.leap() {
		log = nil
	} else {
		log.changes, log.out = log.changes[:0], log.out[:0]
		for told, more := w.skimUnit(); more; told, more = w.skimUnit() {
			if told && log != nil && !log.add(&w.change) {
				log = nil
			}
		}
	}
	end := w.state.clone()
	end.next, end.log = strings.Clone(w.rowAt(w.offset)), log
	return w.offset, end
}

// skimUnit takes the next unit, unless there is none or it may go on in the next chunk.
func (w *Walker) skimUnit() (told, taken bool) {
	if w.offset >= len(w.text) {
		return false, false
	}
	end := w.gather()
	if w.incomplete || w.waits && w.closed(end)+1 >= len(w.text) || w.blockTest >= 0 && w.opensEndless() {
		return false, false
	}
	return w.takeBlock(end), true
}

// tailBytes is enough for a heading or two.
const tailBytes = 2 << 10

// leap finds the state at the end of a text from its last lines alone, and reports whether those were enough.
// They are for most rules but counters and totals, and such chunks are walked side by side.
func (w *Walker) leap() bool {
	tail := strings.LastIndexByte(w.text[:max(len(w.text)-tailBytes, 0)], '\n') + 1
	if tail == 0 || w.quotes || !w.rule.mayLeap() || !w.isSettled() {
		return false
	}
	above := w.state
	s := above.clone()
	s.number += strings.Count(w.text[:tail], "\n")
	s.previous, s.made = w.arranged(lineAt(w.text, strings.LastIndexByte(w.text[:tail-1], '\n')+1)), false
	clear(s.values)
	w.state, w.offset = s, tail
	for _, more := w.skimUnit(); more; {
		_, more = w.skimUnit()
	}
	enough := w.offset > tail
	for i, r := range w.rule.readings {
		enough = enough && (!r.remembers() || s.following[i] || s.values[i].anchored)
	}
	if !enough {
		w.state, w.offset = above, 0
	}
	return enough
}

// mayLeap reports whether the rule's tests and groups go by no more than a line's neighbours and a table's header.
func (r *Rule) mayLeap() bool {
	return (len(r.joins) == 0 || !r.joins[0].counts) && (r.header == nil || r.header.delimiter != '|') &&
		!slices.ContainsFunc(r.drops, func(t *test) bool { return t.remembers }) &&
		!slices.ContainsFunc(r.readings, func(g *reading) bool { return g.site.remembers })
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

// Before says that the text is a chunk, at whose end a skim has stopped.
func (w *Walker) Before(end *State) {
	w.below, w.log = end.next, end.log
	w.settle(end.top)
}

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
