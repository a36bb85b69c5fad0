package doubt

import (
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/shape"
	"tdx/synth/internal/view"
)

// The signs of a record. Its own looks matter less to a rule that takes it whole than to one that must find its parts.
var (
	cutSigns        = departuresOf("record to cut: it")
	loopSigns       = departuresOf("record to loop over: it")
	editSigns       = departuresOf("record to edit: it")
	replacedSigns   = departuresOf("record to edit: an item that the rule replaces")
	newBefore       = warning("record to edit: an item that the rule replaces follows something new")
	newAfter        = warning("record to edit: an item that the rule replaces comes before something new")
	nothingReplaced = warning("record to edit: it has nothing that the rule replaces")
	wholeSigns      = departuresOf("record to take whole: it")
	partSigns       = departuresOf("record: a part that the rule reads")
	restSigns       = departuresOf("record: the text that the rule drops")
	outputSigns     = departuresOf("record: its output")
	lookalike       = trait("record: it has the shape of an example")
	hasAdded        = warning("record: it already has punctuation that the rule adds")
	narrowNumber    = warning("record: it has a shorter number than any example has there")
)

// shapeRisk tells whether the signs of a record, for which the branch has just written out, are more than the rule can bear.
func (j *Judge) shapeRisk(f *familiar, record string, look shape.Shape, out []byte) Reason {
	t := tally{risk: f.risk}
	// Clear examples are enough for the records that look like them.
	if j.recordSigns(&t, f, record, look, out); t.risk <= j.tolerated || t.heaviest == nil && f.clear {
		return Reason{}
	}
	if t.heaviest == nil {
		return Reason{kind: chance}
	}
	// A kind of character is easier to act on than most signs, which it mostly causes.
	if fresh := look.Kinds &^ f.record.Some.Broad(); fresh != 0 && t.heaviest != hasAdded && !f.edits {
		return Reason{kind: newKind, kinds: fresh}
	}
	return Reason{kind: risky, word: t.heaviest.clause()}
}

// recordSigns adds the same signs for all records with one [shape.Key], as long as the branch
// goes by shape, takes them whole and replaces nothing, or has an example of their sketch.
func (j *Judge) recordSigns(t *tally, f *familiar, record string, look shape.Shape, out []byte) {
	uses := j.machine.Uses
	t.note(hasAdded, look.Kinds&f.written&shape.Punctuation&^f.record.Some != 0)
	t.note(narrowNumber, look.Kinds&shape.Letter == 0 && j.narrower(f, record))
	var expected shape.Departures
	if f.joins {
		expected = shape.OfLength
	}
	switch departures := f.record.Departures(record, look); {
	case departures == 0:
		t.add(lookalike, 1)
	case f.anyShape, f.edits && f.changed < len(f.runs) && !f.some(func(p *part) bool { return uses[p.index].Items > 0 }):
		// Most lines of a file are none of a replacement's business, once an example has shown that.
	case f.edits:
		t.depart(&editSigns, departures&^shape.OfLength)
		j.itemSigns(t, f, record)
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
		t.depart(&restSigns, f.rest.Departures(chars.AsText(j.other), shape.Of(chars.AsText(j.other))))
		t.depart(&outputSigns, f.output.Departures(chars.AsText(out), shape.Of(chars.AsText(out)))&^expected)
	}
}

// itemSigns adds the signs of the items that the branch's loops replace.
func (j *Judge) itemSigns(t *tally, f *familiar, record string) {
	var departures shape.Departures
	var before, after shape.Kinds
	count := 0
	for i := range f.parts {
		p := &f.parts[i]
		if !replaces(p.piece) {
			continue
		}
		for _, item := range j.finder.replaced(p.piece.Loop, record, lang.Range{Hi: len(record)}) {
			departures |= p.replaced.Departures(item.In(record), shape.Of(item.In(record)))
			before |= shape.Before(record, item.Lo) &^ p.replaced.Before.Broad()
			after |= shape.At(record, item.Hi) &^ p.replaced.After.Broad()
			count++
		}
	}
	t.depart(&replacedSigns, departures)
	t.note(newBefore, before != 0)
	t.note(newAfter, after != 0)
	t.note(nothingReplaced, count == 0)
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
