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
	cutSigns        = departuresOf("cut", "it")
	loopSigns       = departuresOf("loop", "it")
	wholeSigns      = departuresOf("whole", "it")
	replacedSigns   = departuresOf("replaced", "the text to replace")
	partSigns       = departuresOf("part", thePart)
	fieldSigns      = departuresOf("field", thePart)
	restSigns       = departuresOf("dropped", "the text that would be dropped")
	outputSigns     = departuresOf("output", "its output")
	newBefore       = warning("replaced.newBefore", "the text to replace follows a new kind of character")
	newAfter        = warning("replaced.newAfter", "the text to replace comes before a new kind of character")
	nothingReplaced = warning("replaced.none", "it has nothing that the rule replaces")
	hasAdded        = warning("record.hasAdded", "it already has punctuation that the rule adds")
	narrowNumber    = warning("record.narrowNumber", "it has a shorter number than the examples, which may need padding")
	lookalike       = trait("record.lookalike")  // it has the shape of an example, but for text that is carried over
	onlyFields      = trait("record.onlyFields") // all that is new lies in fields that are copied
)

// shapeRisk tells whether the signs of a record are more than the rule can bear.
func (j *Judge) shapeRisk(f *familiar, g *guess) Reason {
	t := tally{risk: f.risk}
	// Clear examples are enough for the records that look like them.
	if j.recordSigns(&t, f, g); t.risk <= j.tolerated || t.heaviest == nil && f.clear {
		return Reason{}
	}
	if t.heaviest == nil {
		return Reason{kind: chance}
	}
	// A kind of character is easier to act on than most signs, which it mostly causes.
	if fresh := g.look.Kinds &^ f.record.Some.Broad(); fresh != 0 && t.heaviest != hasAdded && !f.edits {
		return Reason{kind: newKind, kinds: fresh}
	}
	why := Reason{kind: risky, kinds: shape.Kinds(slices.Index(Signs, t.heaviest))}
	for i := range f.parts {
		if p := &f.parts[i]; partSigns.has(p.departures(g), t.heaviest) || fieldSigns.has(p.departures(g), t.heaviest) {
			why.word = p.name
		}
	}
	return why
}

// recordSigns adds the same signs for all records with one [shape.Key], as long as the branch
// goes by shape, takes them whole and replaces nothing, or has an example of their sketch.
func (j *Judge) recordSigns(t *tally, f *familiar, g *guess) {
	added := g.look.Kinds // those of which the rule may be adding a second
	t.note(narrowNumber, g.look.Kinds&shape.Letter == 0 && j.narrower(f, g.record))
	switch departures := f.record.Departures(g.record, g.look); {
	case departures == 0:
		t.add(lookalike, 1)
	case f.anyShape, f.edits && f.changed < len(f.runs) &&
		!f.some(func(p *part) bool { return g.uses[p.index].Items > 0 }):
		// Most lines of a file are none of a replacement's business, once an example has shown that.
	case f.edits:
		j.itemSigns(t, f, g.record)
	case f.whole && f.loops:
		t.depart(&loopSigns, departures&^f.expected())
	case f.whole:
		t.depart(&wholeSigns, departures)
	default:
		if !j.pieceDepartures(t, f, g, departures) {
			added = 0
		}
	}
	t.note(hasAdded, added&f.written&shape.Punctuation&^f.record.Some != 0)
}

// expected returns the departures that are no news to the branch.
func (f *familiar) expected() shape.Departures {
	if f.joins {
		return shape.OfLength
	}
	return 0
}

// pieceDepartures adds the signs of a record that the branch cuts up, and reports whether anything is new about it
// beyond the text that is carried over.
func (j *Judge) pieceDepartures(t *tally, f *familiar, g *guess, ofRecord shape.Departures) bool {
	var ofParts, ofFields shape.Departures
	for i := range f.parts {
		if p := &f.parts[i]; delimited(p.piece) {
			ofFields |= p.departures(g)
		} else {
			ofParts |= p.departures(g)
		}
	}
	j.unread = appendUnread(j.unread[:0], g.uses, g.record)
	rest := chars.AsText(j.unread)
	ofRest := f.rest.Departures(rest, shape.Of(rest))
	switch {
	case ofParts|ofRest != 0 || f.some(func(p *part) bool { return !narrows(p.piece) }):
		t.depart(&cutSigns, ofRecord&^f.expected())
		t.depart(&partSigns, (ofParts|ofFields)&^f.expected())
		t.depart(&restSigns, ofRest)
		t.depart(&outputSigns, f.output.Departures(g.out, shape.Of(g.out))&^f.expected())
	case ofFields != 0:
		t.add(onlyFields, 1)
		t.depart(&fieldSigns, ofFields)
	default:
		t.add(lookalike, 1)
		return false
	}
	return true
}

// departures compares what the part has cut out of a record with what it did of the examples.
func (p *part) departures(g *guess) shape.Departures {
	if !narrows(p.piece) || p.carried {
		return 0
	}
	return p.Departures(g.read(p), shape.Of(g.read(p)))
}

// itemSigns adds the signs of the items that the branch's loops replace.
func (j *Judge) itemSigns(t *tally, f *familiar, record string) {
	var departures shape.Departures
	var before, after bool
	count := 0
	for i := range f.parts {
		p := &f.parts[i]
		if !replaces(p.piece) {
			continue
		}
		for _, item := range j.finder.replaced(p.piece.Loop, record, lang.Range{Hi: len(record)}) {
			departures |= p.replaced.Departures(item.In(record), shape.Of(item.In(record)))
			before = before || breaks(p.replaced.Before, shape.Before(record, item.Lo))
			after = after || breaks(p.replaced.After, shape.At(record, item.Hi))
			count++
		}
	}
	t.depart(&replacedSigns, departures)
	t.note(newBefore, before)
	t.note(newAfter, after)
	t.note(nothingReplaced, count == 0)
}

// breaks reports whether the examples have one kind of character in a place, and a record has another.
// Where they have several, the place is merely carried over.
func breaks(seen, kind shape.Kinds) bool {
	uniform := seen.Count() == 1 || seen&^shape.Letter == 0
	return uniform && kind&seen.Broad() == 0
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
