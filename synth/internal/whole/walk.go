package whole

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/doubt"
)

// State is what a walk knows of the lines that it has passed. It is a few lines' worth, however many those were.
type State struct {
	previous             string
	number               int
	unclosed             bool // the block that is being deleted has no end
	drops, sites, values []memory
}

func (r *Rule) newState() *State {
	n := len(r.readings)
	return &State{drops: make([]memory, len(r.drops)), sites: make([]memory, n), values: make([]memory, n)}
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
	return &State{strings.Clone(s.previous), s.number, s.unclosed, cloneAll(s.drops), cloneAll(s.sites), cloneAll(s.values)}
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
	bodies, cuts []*runner // of each reading
	state        *State
	text         string
	offset       int
	from         int // where counting starts, unless a result of the examples comes first

	// These are about the last unit.
	at         place
	change     Change
	verdicts   []verdict
	dropping   bool
	dissent    *test // a rival of the test that deletes, which says otherwise
	regrouped  *join // one of the join
	trouble    string
	incomplete bool // it may go on past the text

	trial   memory
	scratch []byte
}

// NewWalker returns a walker for the rule.
func (r *Rule) NewWalker() *Walker {
	w := &Walker{rule: r, verdicts: make([]verdict, len(r.readings))}
	runners := map[*Body]*runner{nil: nil}
	runnerOf := func(body *Body) *runner {
		if _, ok := runners[body]; !ok {
			runners[body] = &runner{Runner: body.NewRunner()}
		}
		return runners[body]
	}
	for _, g := range r.readings {
		var cut *Body
		if g.value != nil {
			cut = g.value.cut
		}
		w.bodies, w.cuts = append(w.bodies, runnerOf(g.body)), append(w.cuts, runnerOf(cut))
	}
	return w
}

// Reset starts on a text that follows a state, or nothing if that is nil.
// The lines before the offset from are read as what stands above, and are counted only after a result of the examples.
func (w *Walker) Reset(text string, above *State, from int) {
	if w.text, w.offset, w.from = text, 0, from; above == nil {
		w.state = w.rule.newState()
	} else {
		w.state = above.clone()
	}
}

// Skim passes as much of a text as has the same changes whatever follows it, and returns how much, and the state there.
func (w *Walker) Skim(text string, above *State) (int, *State) {
	w.Reset(text, above, 0)
	for w.offset < len(text) {
		end := w.gather()
		if w.incomplete || w.rule.waits() && (end+1 >= len(text) || w.opensEndless()) {
			break
		}
		w.take(end)
	}
	return w.offset, w.state.clone()
}

// waits reports whether the rule must see what follows a line.
func (r *Rule) waits() bool {
	return len(r.joins) > 0 || len(r.drops) > 0 && r.drops[0].shut != nil || len(r.readings) > 0 && r.readings[0].placing == after
}

// Next returns the next change, or nil. It lasts until the next call.
func (w *Walker) Next() *Change {
	for w.offset < len(w.text) {
		if w.take(w.gather()) {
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

// gather finds the next unit, and returns its end.
func (w *Walker) gather() (end int) {
	line := lineAt(w.text, w.offset)
	length, complete := w.rule.delimiters.Row(w.text[w.offset:], len(line))
	line, w.incomplete = w.text[w.offset:w.offset+length], !complete
	w.at = place{line, append(w.at.lines[:0], line), w.state.previous, w.state.number}
	w.regrouped, end = nil, w.offset+len(line)
	if len(w.rule.joins) == 0 || isBlank(line) {
		return end
	}
	_, done := w.rule.results[line]
	for end+1 < len(w.text) && (!done || w.rule.joins[0].keyed) {
		next := lineAt(w.text, end+1)
		takes := w.rule.joins[0].takes(w.at.lines, next)
		for _, j := range w.rule.joins[1:] {
			if j.takes(w.at.lines, next) != takes && !done {
				w.regrouped = j
			}
		}
		if !takes {
			break
		}
		w.at.lines, end = append(w.at.lines, next), end+1+len(next)
	}
	return end
}

// opensEndless reports whether the unit opens a block to be deleted that nothing in the text closes.
func (w *Walker) opensEndless() bool {
	if len(w.rule.drops) == 0 || w.rule.drops[0].shut == nil || w.state.drops[0].inside || !w.rule.drops[0].open(w.at.line) {
		return false
	}
	for line := range strings.Lines(w.text[min(w.offset+len(w.at.line)+1, len(w.text)):]) {
		if w.rule.drops[0].shut(strings.TrimSuffix(line, "\n")) {
			return false
		}
	}
	return true
}

// take passes the unit that has been gathered, and reports whether it is a change.
func (w *Walker) take(end int) bool {
	start, s := w.offset, w.state
	s.unclosed = s.unclosed || w.opensEndless()
	w.offset = min(end+1, len(w.text))
	if inputs, ok := w.rule.results[w.at.line]; ok && len(w.at.lines) == 1 && w.passResult(inputs) {
		w.from = min(w.from, start)
		return false
	}
	w.judge(&w.at)
	s.previous, s.number = w.at.lines[len(w.at.lines)-1], s.number+len(w.at.lines)
	if start < w.from && end < w.from {
		w.forgetCounts()
		return false
	}
	w.change = Change{Start: start, End: end, Out: w.change.Out[:0], Deleted: w.dropping}
	return w.decide()
}

func (w *Walker) forgetCounts() {
	for i, r := range w.rule.readings {
		if r.value != nil && r.value.counts {
			w.state.values[i] = memory{}
		}
	}
}

// passResult passes a line that an example wrote as if it were the lines that it came from, so that what follows
// goes on from them. It reports false, and does nothing, if here they would not give that line.
func (w *Walker) passResult(inputs []string) bool {
	if inputs == nil {
		w.state.previous = ""
		return true
	}
	was := w.state
	s := was.clone()
	w.state = s
	for i, line := range inputs {
		w.judge(&place{line, inputs[i : i+1], s.previous, s.number})
		s.previous, s.number = line, s.number+1
	}
	if v := &w.verdicts[0]; v.changes && string(v.out) == w.at.line {
		return true
	}
	w.state = was
	return false
}

// decide completes the change from the verdicts, and reports whether there is anything to tell.
func (w *Walker) decide() bool {
	c := &w.change
	switch w.trouble = ""; {
	case w.dropping && w.state.unclosed:
		w.trouble = "no line below closes its block"
	case len(w.rule.drops) > 0:
		w.trouble = w.state.drops[0].doubt
	}
	if w.trouble != "" || w.dissent != nil || w.regrouped != nil {
		c.Status = doubt.Unsure
	}
	if c.Deleted {
		return true
	}
	if len(w.verdicts) == 0 {
		c.Out = append(c.Out, w.text[c.Start:c.End]...)
		return c.Status != doubt.Sure
	}
	best := &w.verdicts[0]
	c.Status = max(c.Status, best.status)
	for i := 1; i < len(w.verdicts) && c.Status == doubt.Sure; i++ {
		if v := &w.verdicts[i]; !best.agrees(v) && !v.lacksValue {
			c.Status = doubt.Unsure
		}
	}
	if c.Status == doubt.Unmatched || c.Status == doubt.Sure && !best.changes {
		return c.Status == doubt.Unmatched
	}
	c.Out = w.appendResult(c.Out, 0)
	return c.Status != doubt.Sure || string(c.Out) != w.text[c.Start:c.End]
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
	case where == after && (w.offset == len(w.text) || lineAt(w.text, w.offset) != lineAt(added, 0)):
		return append(append(append(dst, own...), '\n'), added...)
	}
	return append(dst, own...)
}
