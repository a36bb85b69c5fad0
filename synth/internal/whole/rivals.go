package whole

import "slices"

// kinship is how much of a rival's work the best reading does for it.
type kinship uint8

const (
	// stranger is a rival that must be run in full.
	stranger kinship = iota
	// cousin gives a site the same text whenever its memory is alike.
	cousin
	// twin is a cousin whose memory also changes alike at a site, so the two can share one until another line comes.
	twin
	// double differs only in its test, and shares the memory until that says otherwise.
	double
)

func (r *reading) kinshipTo(best *reading) kinship {
	switch v, own := best.value, r.value; {
	case r.body != best.body:
		return stranger
	case own == v:
		return double
	case !r.remembers() || !best.remembers() || own.perHole || v.perHole || r.optional != best.optional,
		own.writing == "" || own.writing != v.writing || own.cut != v.cut:
		return stranger
	case own.stepping != "" && own.stepping == v.stepping:
		return twin
	}
	return cousin
}

// remembers reports whether a reading's value keeps something of the lines that it passes.
func (r *reading) remembers() bool { return r.value != nil && r.value.pass != nil }

// readAll runs the best reading, and of each rival only as much as it takes to see whether that echoes it.
func (w *Walker) readAll(at *place) {
	s, picks := w.state, uint64(0)
	for i, t := range w.tests {
		if t.picks(at, &s.sites[i]) {
			picks |= 1 << i
		}
	}
	if w.dropping || w.excluded || isBlank(at.line) {
		picks = 0
	}
	w.picks = picks
	site, split := picks&1 != 0, picks != 0 && picks != 1<<len(w.tests)-1
	for i := 1; split && i < len(s.following); i++ {
		if w.isSite(i) != site && w.rule.readings[i].remembers() {
			s.part(i)
		}
	}
	if site && slices.ContainsFunc(w.stirs, func(stirs func(string) bool) bool { return stirs(at.line) }) {
		w.partTwins()
	}
	counted, routine := w.read(0, at, site, false)
	if w.contested = false; !split && !s.parted {
		return
	}
	s.parted = false
	for i := 1; i < len(s.following); i++ {
		own := w.isSite(i)
		if s.following[i] && own == site {
			w.verdicts[i].echoes = true
			continue
		}
		r, echoes := w.rule.readings[i], false
		passes := own == site && routine && (r.kinship == cousin || r.kinship == twin)
		if m, best := &s.values[i], &s.values[0]; passes {
			r.value.pass(at, m, counted)
			alike := m.writesAs(best)
			echoes = alike || !counted
			s.following[i] = alike && r.kinship == twin && m.inside == best.inside && m.anchored == best.anchored
		}
		s.parted = s.parted || !s.following[i]
		if w.verdicts[i].echoes = echoes; !echoes {
			w.contested = true
			w.read(i, at, own, passes)
		}
	}
}

// mostTests is how many different tests the readings may have, each being a bit.
const mostTests = 63

func (w *Walker) isSite(reading int) bool { return w.picks>>w.testOf[reading]&1 != 0 }

// echoes reports whether a reading's verdict on the last unit is that of the best, and so has not been worked out.
func (w *Walker) echoes(reading int) bool {
	return reading > 0 && (!w.contested || w.verdicts[reading].echoes)
}

// part gives a rival that shares the best reading's memory a copy of its own.
func (s *State) part(rival int) {
	if s.following[rival] {
		s.following[rival], s.values[rival], s.parted = false, s.values[0], true
	}
}

// partTwins must come before the best reading passes a line that is no site.
func (w *Walker) partTwins() {
	for _, i := range w.twins {
		w.state.part(i)
	}
}

// writesAs compares what the values that have a writing are made from.
func (m *memory) writesAs(other *memory) bool {
	return m.count == other.count && m.known == other.known && m.amount == other.amount &&
		m.text == other.text && m.doubt == other.doubt
}
