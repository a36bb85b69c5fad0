package doubt

import (
	"slices"
	"unsafe"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/shape"
	"tdx/synth/internal/view"
)

// The signs of a record. Its own looks matter less to a rule that takes it whole than to one that must find its parts.
var (
	cutSigns     = departuresOf("record to cut: it")
	loopSigns    = departuresOf("record to loop over: it")
	wholeSigns   = departuresOf("record to take whole: it")
	partSigns    = departuresOf("record: a part that the rule reads")
	restSigns    = departuresOf("record: the text that the rule drops")
	outputSigns  = departuresOf("record: its output")
	lookalike    = trait("record: it has the shape of an example")
	hasAdded     = warning("record: it already has punctuation that the rule adds")
	narrowNumber = warning("record: it has a shorter number than any example has there")
)

// shapeRisk tells whether the signs of a record, for which the branch has just written out, are more than the rule can bear.
func (j *Judge) shapeRisk(f *familiar, record string, out []byte) Reason {
	t := tally{risk: f.risk}
	// Clear examples are enough for the records that look like them.
	if j.recordSigns(&t, f, record, out); t.risk <= j.tolerated || t.heaviest == nil && f.clear {
		return Reason{}
	}
	if t.heaviest == nil {
		return Reason{kind: chance}
	}
	if fresh := shape.Of(record).Kinds &^ f.record.Some.Broad(); fresh != 0 && t.heaviest != hasAdded {
		return Reason{kind: newKind, kinds: fresh}
	}
	return Reason{kind: risky, word: t.heaviest.clause()}
}

// recordSigns adds the same signs for all records with one [shape.Key], as long as the branch
// goes by shape, takes them whole, or has an example of their sketch.
func (j *Judge) recordSigns(t *tally, f *familiar, record string, out []byte) {
	look, uses := shape.Of(record), j.machine.Uses
	t.note(hasAdded, look.Kinds&f.written&shape.Punctuation&^f.record.Some != 0)
	t.note(narrowNumber, look.Kinds&shape.Letter == 0 && j.narrower(f, record))
	var expected shape.Departures
	if f.joins {
		expected = shape.OfLength
	}
	switch departures := f.record.Departures(record, look); {
	case departures == 0:
		t.add(lookalike, 1)
	case f.anyShape:
	case f.whole && f.loops:
		t.depart(&loopSigns, departures&^expected)
	case f.whole:
		t.depart(&wholeSigns, departures)
	default:
		t.depart(&cutSigns, departures&^expected)
		departures = 0
		for i := range f.parts {
			if p := &f.parts[i]; narrows(p.piece) {
				read := uses[p.index].In.In(record)
				departures |= p.Departures(read, shape.Of(read))
			}
		}
		t.depart(&partSigns, departures&^expected)
		j.other = appendUnread(j.other[:0], uses, record)
		t.depart(&restSigns, f.rest.Departures(asText(j.other), shape.Of(asText(j.other))))
		t.depart(&outputSigns, f.output.Departures(asText(out), shape.Of(asText(out)))&^expected)
	}
}

// narrower reports whether a number that is copied has fewer digits than in any example, so that it may need padding.
func (j *Judge) narrower(f *familiar, record string) bool {
	if slices.ContainsFunc(f.seq, readsValue) {
		return false
	}
	for i, number := range j.second.List(view.Digits, record, len(f.narrowest)) {
		if chars.Count(number.In(record)) < f.narrowest[i] {
			return true
		}
	}
	return false
}

// asText spares a copy. The text must not outlive the next change to the bytes.
func asText(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }
