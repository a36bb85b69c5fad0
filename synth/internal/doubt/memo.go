package doubt

import (
	"slices"
	"unicode/utf8"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/convert"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/shape"
	"tdx/synth/internal/view"
)

// memo spares most records most of the checks: a million lines share a few shapes.
// It holds only what is the same for every record of a shape, so it changes no answer.
type memo struct {
	entries []entry
	records int
	keyer   shape.Keyer
	// credit rises with each hit and falls with each miss. Without any, long records seldom get a key.
	credit int
	useful bool // the rule or some rival can be settled by shape
}

// entry is what is known about one shape of record in one branch.
type entry struct {
	key    uint64
	script *script
	open   uint64 // a bit for each rival that must still be run
	seen   uint8
	sure   bool // nothing is left to check
	text   bool // it is UTF-8
	calm   bool // nothing about the shape is new
}

const (
	memoEntries = 1 << 13
	// A record longer than this may well have a shape of its own.
	longestShared = 96
	// Settling a shape costs as much as judging it some times over.
	sightings    = 8
	longestKeyed = 4 << 10
	mostCredit   = 1 << 12
)

// key returns the record's key, or 0 where a memo would not pay.
func (m *memo) key(record string) uint64 {
	const fewRecords, retryEvery = 256, 32
	if m.records++; m.records < fewRecords {
		return 0
	}
	if len(record) > longestShared && (!m.useful || len(record) > longestKeyed || m.credit < -mostCredit && m.records%retryEvery != 0) {
		return 0
	}
	if m.entries == nil {
		m.entries = make([]entry, memoEntries)
	}
	return m.keyer.Key(record)
}

// entry returns the entry for a key, making it if need be.
func (m *memo) entry(key uint64) *entry {
	e := &m.entries[key%memoEntries]
	if e.key == key {
		m.credit = min(m.credit+1, mostCredit)
	} else {
		*e, m.credit = entry{key: key, open: ^uint64(0)}, max(m.credit-1, -2*mostCredit)
	}
	return e
}

// settle records what holds for all the records of this one's shape.
func (j *Judge) settle(e *entry, g *guess) {
	f, record, branch := &j.branches[g.branch], g.record, g.branch
	if e.calm = f.indifferent; !e.calm {
		// Where spans go by content, only a shape that an example has is calm whatever they read.
		g.look = shape.Of(record)
		e.calm = (f.byShape || f.whole && !f.edits || f.anyShape || f.record.Has(g.look)) &&
			!j.shapeVeto(f, g).given() && !j.shapeRisk(f, g).given()
	}
	e.text = chars.Valid(record)
	e.open &= j.allRivals
	if j.routed && f.byShape {
		e.script = j.record(record)
	}
	own := j.sources(j.Rule[branch].Seq, record)
	for i := range j.rivals {
		r := &j.rivals[i]
		if !r.retests && r.branch != branch || r.retests && (r.branch > branch || testByShape(r.rule[r.branch].Test) && j.agrees(r, record, branch, nil)) {
			e.open &^= 1 << i
		} else if r.byShape && f.byShape {
			// Equal outputs may be chance, but not if each letter comes from the same place.
			if other := j.sources(r.rule[branch].Seq, record); other == nil || slices.Equal(own, other) {
				e.open &^= 1 << i
			}
		}
	}
	e.sure = e.calm && e.text && e.open == 0 && f.checks[onWords] == nil && !j.contentVeto(f, g, onMarks).given()
}

type source struct {
	at      int // in the record, or -1 for a constant or a separator
	written byte
}

// sources tells where each byte of a sequence's output comes from. It returns nil if there is no output.
func (j *Judge) sources(seq lang.Seq, record string) []source {
	out, origins, applies := j.second.Trace(lang.Only(seq...), record)
	if !applies {
		return nil
	}
	sources := make([]source, len(out))
	for _, origin := range origins {
		for i := origin.Out.Lo; i < origin.Out.Hi; i++ {
			sources[i] = source{-1, out[i]}
			if !origin.Constant && (out[i] >= 0x80 || chars.OfASCII(out[i])&chars.Alnum != 0) {
				sources[i].at = origin.In.Lo + i - origin.Out.Lo
			}
		}
	}
	return sources
}

// seqByShape reports whether the pieces treat all the records that share a [shape.Key] alike.
func seqByShape(seq lang.Seq) bool {
	for _, piece := range seq {
		if _, recases := piece.Convert.(*convert.Case); piece.Convert != nil && !recases || piece.Source == lang.Counter {
			return false
		}
		// A first character is a place in the shape, as long as nothing is looked for within it.
		span := piece.Span
		if last := len(span) - 1; last >= 0 && span[last] == (lang.Step{View: view.Characters, Index: 1}) {
			span = span[:last]
		}
		if !spanByShape(span) {
			return false
		}
		if loop := piece.Loop; loop != nil {
			if loop.Filter != nil || loop.Choose != nil || !viewByShape(loop.View) ||
				slices.ContainsFunc(slices.Concat(loop.Body, loop.First), func(b lang.Branch) bool { return b.Test != nil || !seqByShape(b.Seq) }) {
				return false
			}
		}
	}
	return true
}

func testByShape(test *lang.Test) bool {
	if test == nil || !spanByShape(test.Span) {
		return false
	}
	// A key keeps each character's kind, but not the length of a run of small letters.
	if single, ok := test.View.(*view.Character); ok {
		return single.Among == "" && test.Count <= 1 && test.Where != lang.Throughout
	}
	return viewByShape(test.View)
}

func spanByShape(span lang.Span) bool {
	return !slices.ContainsFunc(span, func(step lang.Step) bool { return step.Column != 0 || !viewByShape(step.View) })
}

func viewByShape(v lang.View) bool {
	wordless := func(text string) bool { return chars.Kinds(text)&chars.Alnum == 0 && utf8.ValidString(text) }
	switch v := v.(type) {
	case *view.Run, view.Bracketed, view.Quoted, view.Arguments, view.Cells, view.NameParts, view.Pattern:
		return true
	case *view.Character:
		return v == view.Symbol
	case view.Fields:
		return wordless(v.Delimiter)
	case view.Literal:
		return wordless(v.Text)
	case view.Between:
		return wordless(v.Left + v.Right)
	case view.Flanked:
		return wordless(v.Left+v.Right) && viewByShape(v.View)
	case view.Holding:
		return viewByShape(v.View) && (v.Part == view.Digit || viewByShape(v.Part))
	case view.Groups:
		return viewByShape(v.View)
	}
	return false
}
