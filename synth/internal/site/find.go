package site

import (
	"bytes"
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lex"
)

// Change is some whole lines that hold sites or near misses. If one of those is in doubt, all of it is.
type Change struct {
	Start, End int    // without the last line's ending
	Out        []byte // the best guess
	Deleted    bool
	Sure       bool
	Unmatched  bool // there is no guess
}

// Finder finds the changes in a text, in order. It serves one goroutine.
type Finder struct {
	*Rewrite
	// Log, if set, is given the signs of each place whose risk is weighed.
	Log func(Evidence)

	passages passages
	locator
	passage *lex.Passage
	waiting []place // of the passage, by their starts
	current []place // of the change
	change  Change
	why     reason
	first   int // its lines in the passage
	last    int

	all, chosen, mixed []place
	here               sighting
	comparison         comparison
	other              []byte

	memo     memo
	replayed bool // the change comes from the memo, and there is no passage
	weighed  bool // some verdict on the passage has taken more than the facts that a deliberate reading heeds
	byChance bool // one of them is left as it is, perhaps only since two of its holes hold the same
}

// NewFinder returns a finder, to be given a text by [Finder.Reset].
func (rw *Rewrite) NewFinder() *Finder { return &Finder{Rewrite: rw} }

// Reset starts on a text whose lines end with "\n".
func (f *Finder) Reset(text string) {
	f.passages.reset(f.scope, text)
	f.waiting, f.replayed = nil, false
	f.memo.reset(text)
}

// Whole returns how much of a text, which ends with a line ending, has the same changes whatever follows it.
func (f *Finder) Whole(text string) int { return f.passages.whole(f.scope, text) }

// Next returns the next change, or nil. It lasts until the next call.
func (f *Finder) Next() *Change {
	for {
		var changes bool
		switch {
		case len(f.waiting) > 0:
			changes = f.decideLines()
		case f.replayed && f.memo.changes && f.replay(f.passages.scanner.Next()):
			// Where sites are dense, it costs less to look up the next line than to search it.
			changes = f.memo.changes
		case !f.passages.seek():
			return nil
		case f.replay(f.passages.start):
			changes = f.memo.changes
		default:
			changes = f.startPassage()
		}
		if changes {
			return &f.change
		}
	}
}

// startPassage reads the passage that has been sought, and reports whether its first places make a change.
func (f *Finder) startPassage() (changes bool) {
	f.passage, f.weighed, f.byChance = f.passages.read(), false, false
	f.judgePassage()
	placed := len(f.waiting) > 0
	changes = placed && f.decideLines()
	if f.memo.outline != nil && f.passages.standsAlone(f.passage) && (!changes || f.change.Sure) {
		f.remember(placed)
	}
	return changes
}

func (f *Finder) decideLines() bool {
	f.takeLines()
	return f.decide()
}

// judgePassage leaves the passage's sites and near misses waiting.
func (f *Finder) judgePassage() {
	f.enter(f.passage)
	f.all = f.all[:0]
	for _, readings := range f.cases {
		start := len(f.all)
		for _, r := range readings {
			f.all = f.appendPlaces(f.all, r)
		}
		f.judgeCase(f.all[start:], readings[0])
	}
	f.all = slices.DeleteFunc(f.all, func(p place) bool { return p.level < asked })
	slices.SortStableFunc(f.all, func(a, b place) int { return a.start() - b.start() })
	f.waiting = f.all
}

// judgeCase gives a verdict on each place of one case.
func (f *Finder) judgeCase(places []place, best *reading) {
	slices.SortStableFunc(places, func(a, b place) int { return a.start() - b.start() })
	for i := range places {
		if p := &places[i]; p.reading == best {
			p.verdict = f.judge(p)
		}
	}
	for i := range places {
		p := &places[i]
		if p.reading == best {
			continue
		}
		// A rival speaks where the best reading has a site, or has no place at all.
		switch beside := nearest(places, i, best); {
		case beside == nil:
			p.verdict = f.judge(p)
			p.level, p.alone = min(p.level, asked), true
		case beside.level >= asked && !p.stub && !p.finished && p.behind <= cost.SiteRival:
			if len(p.bars) > 0 {
				f.here.facts = factsOf(f.here.facts[:0], f.passage, p)
			}
			if !p.barred(f.here.facts) {
				p.level = asked
			}
		}
	}
}

// nearest returns a place of the best reading, or a finished one, that touches the one at an index.
func nearest(places []place, index int, best *reading) *place {
	const reach = 12 // places on either side, which keeps a line with thousands of them linear
	var found *place
	for i := max(index-reach, 0); i < min(index+reach, len(places)); i++ {
		if q := &places[i]; i != index && (q.reading == best || q.finished) && q.touches(&places[index]) {
			if found == nil || q.level > found.level {
				found = q
			}
		}
	}
	return found
}

// takeLines makes the first waiting places current, with all those that share a line with them.
func (f *Finder) takeLines() {
	n := 0
	for ; n < len(f.waiting); n++ {
		p := &f.waiting[n]
		first, end := p.tokens()
		from, to := int(f.Tokens[first].Line), int(f.Tokens[end-1].Line)
		if p.Deletes && p.hi > f.Lines[to].Hi+1 {
			to++
		}
		sharesGap := n > 0 && p.Inserts && f.waiting[n-1].reading != p.reading && p.touches(&f.waiting[n-1])
		if n == 0 {
			f.first, f.last = from, to
		} else if from > f.last && !sharesGap {
			break
		}
		f.last = max(f.last, to)
	}
	f.current, f.waiting = f.waiting[:n], f.waiting[n:]
}

// decide works out the change of the current places, and reports whether there is one.
func (f *Finder) decide() bool {
	f.why, f.chosen = reason{}, f.chosen[:0]
	for _, p := range f.current {
		if p.best {
			f.chosen = append(f.chosen, p)
		}
		if f.why.kind == noReason && p.level == asked && (p.best || p.alone && !f.isCovered(&p)) {
			f.why = p.why
		}
	}
	c := &f.change
	*c = Change{Start: f.Lines[f.first].Lo, End: f.Lines[f.last].Hi, Out: c.Out}
	f.trouble = reason{}
	c.Out, c.Deleted = f.write(c.Out[:0], f.chosen)
	if f.why.kind == noReason || f.trouble.kind == tooLarge {
		f.why = f.trouble
	}
	changes := c.Deleted || string(c.Out) != f.Text[c.Start:c.End]
	for r := range f.rivals {
		if f.why.kind != noReason && changes {
			break
		}
		var deleted bool
		if f.other, deleted = f.writeWith(f.other[:0], r); deleted == c.Deleted && bytes.Equal(f.other, c.Out) {
			continue
		}
		if f.why.kind == noReason {
			f.why = reason{kind: rivalsDiffer}
		}
		if !changes {
			c.Out, c.Deleted, changes = append(c.Out[:0], f.other...), deleted, true
		}
	}
	c.Sure, c.Unmatched = f.why.kind == noReason, f.why.kind == tooLarge
	c.Start, c.End = c.Start+f.passages.start, c.End+f.passages.start
	return changes || !c.Sure
}

// isCovered reports whether a site of any case has a rival's place within its own text.
func (f *Finder) isCovered(p *place) bool {
	const most = 16
	return slices.ContainsFunc(f.current[:min(len(f.current), most)], func(q place) bool {
		return q.best && q.touches(p)
	})
}

// rivals yields the readings, other than the best of each case, that have a place among the current ones.
func (f *Finder) rivals(yield func(*reading) bool) {
	for _, readings := range f.cases {
		for _, r := range readings[1:] {
			speaks := func(p place) bool { return p.reading == r && (!p.alone || !f.isCovered(&p)) }
			if !r.stub && slices.ContainsFunc(f.current, speaks) && !yield(r) {
				return
			}
		}
	}
}

// write appends the current lines with some places rewritten, and reports whether that deletes them all.
func (f *Finder) write(dst []byte, places []place) (_ []byte, deleted bool) {
	lo, hi := f.Lines[f.first].Lo, f.Lines[f.last].Hi
	slices.SortStableFunc(places, byChange)
	dst = f.appendRange(dst, lo, hi, places)
	return dst, len(dst) == 0 && slices.ContainsFunc(places, func(p place) bool { return p.Deletes })
}

// writeWith is write with a rival's places in the stead of the chosen ones that they touch.
func (f *Finder) writeWith(dst []byte, rival *reading) ([]byte, bool) {
	f.mixed = f.mixed[:0]
	for i, p := range f.current {
		if p.reading == rival || p.best && nearest(f.current, i, rival) == nil {
			f.mixed = append(f.mixed, p)
		}
	}
	return f.write(dst, f.mixed)
}

// Reading is one thing that a change's lines may become.
type Reading struct {
	Out     string
	Deleted bool
}

// Readings returns the plausible outputs of the latest change, best first.
func (f *Finder) Readings() (readings []Reading) {
	old := Reading{Out: f.Text[f.Lines[f.first].Lo:f.Lines[f.last].Hi]}
	add := func(out []byte, deleted bool) {
		if r := (Reading{string(out), deleted}); r != old && !slices.Contains(readings, r) {
			readings = append(readings, r)
		}
	}
	add(f.change.Out, f.change.Deleted)
	// The sites alone, without the near misses beside them.
	add(f.write(nil, slices.DeleteFunc(slices.Clone(f.chosen), func(p place) bool { return p.level < sure })))
	for r := range f.rivals {
		add(f.writeWith(nil, r))
	}
	return readings
}

// Why words the doubt about the latest change.
func (f *Finder) Why() string { return f.why.String() }

// Context returns the lines to put before and after the latest change, in an example, for it to read as it does here.
func (f *Finder) Context() (before, after string) {
	if f.replayed {
		return "", ""
	}
	first, last := f.first, f.last
	if slices.ContainsFunc(f.current, func(p place) bool { return p.Inserts }) {
		first, last = max(first-1, 0), min(last+1, len(f.Lines)-1)
	}
	before, after = lex.Frame(f.Lines[first].Enters, f.Lines[last].Leaves)
	return before + f.Text[f.Lines[first].Lo:f.Lines[f.first].Lo], f.Text[f.Lines[f.last].Hi:f.Lines[last].Hi] + after
}

// IsOneLine reports whether the latest change is of one line.
func (f *Finder) IsOneLine() bool { return f.replayed || f.first == f.last }

// InFence reports whether the latest change starts within a string or comment that an earlier line opens.
func (f *Finder) InFence() bool { return !f.replayed && f.Lines[f.first].Enters != 0 }
