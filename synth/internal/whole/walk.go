package whole

import (
	"cmp"
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/doubt"
)

// State is what a walk knows of the lines that it has passed. It is a few lines' worth, however many those were.
type State struct {
	next                 string // the line that comes next, where a skim has stopped
	log                  *Log   // the changes that it has found on its way there, unless that is nil
	top                  *top
	previous             string
	number               int
	headed               bool    // the first row of a table has come
	title                string  // that row as the rule sees it, if it is a header
	layout               *layout // nil unless that is another header than the examples'
	dropped              bool    // the last line was one to delete
	made                 bool    // an example put the last line in
	following            []bool  // for each reading: it shares the best one's memory, and does what that does
	parted               bool    // some reading may not
	drops, sites, values []memory
}

func (r *Rule) newState() *State {
	n := len(r.readings)
	s := &State{parted: true, drops: make([]memory, len(r.drops)), sites: make([]memory, n), values: make([]memory, n)}
	for i, g := range r.readings {
		s.following = append(s.following, i > 0 && g.kinship >= twin)
	}
	return s
}

// clone returns a copy that shares no memory with the text.
func (s *State) clone() *State {
	cloneAll := func(memories []memory) []memory {
		memories = slices.Clone(memories)
		for i := range memories {
			m := &memories[i]
			m.text, m.parents = strings.Clone(m.text), slices.Clone(m.parents)
			for n, line := range m.parents {
				m.parents[n] = strings.Clone(line)
			}
		}
		return memories
	}
	c := *s
	c.previous, c.following = strings.Clone(s.previous), slices.Clone(s.following)
	c.drops, c.sites, c.values = cloneAll(s.drops), cloneAll(s.sites), cloneAll(s.values)
	return &c
}

// Change is some whole lines that a rule changes, or may.
type Change struct {
	Start, End int // without the last line's ending
	Status     doubt.Status
	Out        []byte
	Deleted    bool
}

// Walker applies a rule to texts whose lines end with "\n". It serves one goroutine.
type Walker struct {
	rule         *Rule
	bodies, cuts []*runner                // of each reading
	tests        []*test                  // those of the readings, each once
	testOf       []int                    // for each reading
	twins        []int                    // the readings that are
	stirs        []func(line string) bool // theirs and the best one's
	waits        bool
	blockTest    int // the first of the tests that delete blocks, or -1
	state        *State
	text         string
	below        string // the line after it
	quotes       bool   // it may have a quoted cell
	skims        bool   // more text may follow
	offset       int
	from         int // where counting starts, unless a result of the examples comes first

	log              *Log
	logged           Change
	replayed, walked int // changes

	settled *top

	// These are about the last unit.
	at         place
	change     Change
	picks      uint64 // a bit for each test
	contested  bool   // some rival does not echo it
	verdicts   []verdict
	excluded   bool // by the rule's regular expression
	wasDone    bool // by an example
	dropping   bool
	dissent    *test // a rival of the test that deletes, which says otherwise
	regrouped  *join // one of the join
	trouble    string
	incomplete bool // it may go on past the text

	block       Change // being put together
	blockReason string
	trial       memory
	scratch     []byte
}

// NewWalker returns a walker for the rule.
func (r *Rule) NewWalker() *Walker {
	w := &Walker{rule: r, verdicts: make([]verdict, len(r.readings))}
	w.waits = r.waits()
	w.blockTest = slices.IndexFunc(r.drops, func(t *test) bool { return t.open != nil })
	runners := map[*Body]*runner{nil: nil}
	runnerOf := func(body *Body) *runner {
		if _, ok := runners[body]; !ok {
			runners[body] = &runner{Runner: body.NewRunner()}
		}
		return runners[body]
	}
	for i, g := range r.readings {
		if g.kinship == twin {
			w.twins = append(w.twins, i)
		}
		if (i == 0 || g.kinship == twin) && g.value != nil && g.value.stirs != nil {
			w.stirs = append(w.stirs, g.value.stirs)
		}
		var cut *Body
		if g.value != nil {
			cut = g.value.cut
		}
		w.bodies, w.cuts = append(w.bodies, runnerOf(g.body)), append(w.cuts, runnerOf(cut))
		n := slices.IndexFunc(w.tests, func(t *test) bool { return t.words == g.site.words })
		if n < 0 {
			n, w.tests = len(w.tests), append(w.tests, g.site)
		}
		w.testOf = append(w.testOf, n)
	}
	return w
}

// Reset starts on a text that follows a state, or nothing if that is nil.
// The lines before the offset from are read as what stands above, and are counted only after a result of the examples.
func (w *Walker) Reset(text string, above *State, from int) {
	w.skims, w.below = false, ""
	w.log, w.replayed, w.walked = nil, 0, 0
	w.quotes = w.rule.delimiters != "" && MayBreakCell(text)
	for _, r := range slices.Concat(w.bodies, w.cuts) {
		if r != nil {
			r.ran = false // Its last line may have been written over.
		}
	}
	if w.text, w.offset, w.from = text, 0, from; above == nil {
		w.state = w.rule.newState()
		w.settle(w.readTop())
	} else {
		w.state = above.clone()
		w.settle(above.top)
	}
}

// waits reports whether the rule must see the line after a unit.
func (r *Rule) waits() bool {
	return len(r.joins) > 0 || slices.ContainsFunc(r.drops, func(t *test) bool { return t.looksBelow }) ||
		slices.ContainsFunc(r.readings, func(g *reading) bool { return g.placing == after || g.site.looksBelow })
}

// Next returns the next change, or nil. It lasts until the next call.
func (w *Walker) Next() *Change {
	if w.log != nil {
		return w.replay()
	}
	return w.next()
}

func (w *Walker) next() *Change {
	for w.offset < len(w.text) {
		if w.takeBlock(w.gather()) {
			return &w.change
		}
	}
	return nil
}

func lineAt(text string, offset int) string {
	if n := strings.IndexByte(text[offset:], '\n'); n >= 0 {
		return text[offset : offset+n]
	}
	return text[offset:]
}

func (w *Walker) rowAt(offset int) string {
	if offset >= len(w.text) {
		return w.below
	}
	line := lineAt(w.text, offset)
	if !w.quotes {
		return line
	}
	length, complete := w.rule.delimiters.Row(w.text[offset:], len(line))
	w.incomplete = w.incomplete || !complete
	return w.text[offset : offset+length]
}

// gather finds the next unit, and returns its end.
func (w *Walker) gather() (end int) {
	w.incomplete = false
	line := w.rowAt(w.offset)
	w.regrouped, end = nil, w.offset+len(line)
	if w.rule.header != nil && !w.incomplete {
		w.followHeader(line)
		line = w.arranged(line)
	}
	w.at.line, w.at.lines = line, append(w.at.lines[:0], line)
	if len(w.rule.joins) == 0 || isBlank(line) {
		return end
	}
	done := w.isMade()
	for (end+1 < len(w.text) || w.below != "") && (!done || w.rule.joins[0].key != nil) {
		row := w.rowAt(end + 1)
		next := w.arranged(row)
		takes := w.rule.joins[0].takes(w.at.lines, next)
		for _, j := range w.rule.joins[1:] {
			if j.takes(w.at.lines, next) != takes && !done {
				w.regrouped = j
			}
		}
		if !takes || end+1 >= len(w.text) {
			break
		}
		w.at.lines, end = append(w.at.lines, next), end+1+len(row)
	}
	return end
}

// take passes the unit that has been gathered, and reports whether it is a change.
func (w *Walker) take(end int) bool {
	start, follows := w.offset, w.state.made
	w.offset, w.state.made = min(end+1, len(w.text)), false
	if w.waits {
		w.at.next = w.arranged(w.rowAt(w.offset))
	}
	c := &w.change
	c.Start, c.End, c.Status, c.Out = start, end, doubt.Sure, c.Out[:0]
	if w.wasDone = w.state.number < w.rule.done.lines && w.passDone(); w.wasDone {
		w.from = min(w.from, start)
		return false
	}
	if w.pass(&w.at); start < w.from && end < w.from {
		w.forgetCounts()
		return false
	}
	w.change.Deleted = w.dropping
	hasNewLines := follows && len(w.verdicts) > 0 && w.rule.readings[0].placing == before
	if hasNewLines || !w.decide() {
		return false
	}
	if w.rule.closes {
		w.takeClosing()
	}
	return true
}

func (w *Walker) pass(at *place) {
	at.previous, at.number = w.state.previous, w.state.number
	w.judge(at)
	w.state.dropped = w.dropping
	w.state.previous, w.state.number = at.lines[len(at.lines)-1], at.number+len(at.lines)
}

func (w *Walker) forgetCounts() {
	for i, r := range w.rule.readings {
		if r.value != nil && r.value.counts {
			w.state.values[i] = memory{}
		}
	}
}

// decide completes the change from the verdicts, and reports whether there is anything to tell.
func (w *Walker) decide() bool {
	c := &w.change
	if w.trouble = ""; len(w.rule.drops) > 0 {
		w.trouble = w.state.drops[0].doubt
	}
	if w.state.layout != nil && !w.excluded {
		w.trouble = cmp.Or(w.restoreVerdicts(), w.trouble)
	}
	if w.trouble == "" && (w.dropping || len(w.verdicts) > 0 && w.verdicts[0].changes) {
		w.trouble = w.rule.shaky
	}
	if w.trouble != "" || w.dissent != nil || w.regrouped != nil {
		c.Status = doubt.Unsure
	}
	if c.Deleted {
		return true
	}
	if len(w.verdicts) == 0 {
		if c.Status != doubt.Sure {
			c.Out = append(c.Out, w.text[c.Start:c.End]...)
		}
		return c.Status != doubt.Sure
	}
	best := &w.verdicts[0]
	c.Status = max(c.Status, best.status)
	for i := 1; w.contested && i < len(w.verdicts) && c.Status == doubt.Sure; i++ {
		if w.differs(i) {
			c.Status = doubt.Unsure
		}
	}
	if c.Status == doubt.Unmatched || c.Status == doubt.Sure && !best.changes {
		return c.Status == doubt.Unmatched
	}
	c.Out = w.appendResult(c.Out, 0)
	return c.Status != doubt.Sure || string(c.Out) != w.text[c.Start:c.End]
}

// differs reports a rival that counts against the best reading. One whose own value is in doubt counts only against
// a reading that has none.
func (w *Walker) differs(rival int) bool {
	v := &w.verdicts[rival]
	return !w.echoes(rival) && !w.verdicts[0].agrees(v) && (!v.lacksValue && !v.oddValue || w.rule.readings[0].value == nil)
}

// appendResult appends what one reading makes of the unit. New lines are not put where they are already.
func (w *Walker) appendResult(dst []byte, reading int) []byte {
	v, own := &w.verdicts[reading], w.text[w.change.Start:w.change.End]
	added := chars.AsText(v.out)
	switch where := w.rule.readings[reading].placing; {
	case !v.changes:
	case where == instead:
		return append(dst, added...)
	case where == before && (w.at.number == 0 || w.at.previous != added[strings.LastIndexByte(added, '\n')+1:]):
		return append(append(append(dst, added...), '\n'), own...)
	case where == after && (w.offset == len(w.text) && w.below == "" || w.at.next != lineAt(added, 0)):
		return append(append(append(dst, own...), '\n'), added...)
	}
	return append(dst, own...)
}

// apply returns a text with the best guess for each change.
func (r *Rule) apply(text string, above *State) string {
	var out strings.Builder
	w, copied := r.NewWalker(), 0
	w.Reset(text, above, 0)
	for c := w.Next(); c != nil; c = w.Next() {
		out.WriteString(text[copied:c.Start])
		out.Write(c.Out)
		copied = c.End
	}
	return out.String() + text[copied:]
}
