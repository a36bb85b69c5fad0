package doubt

import (
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/shape"
	"tdx/synth/internal/view"
)

// A record departs from the examples, and so may each text that the rule finds in it or makes of it.
// Its own looks matter less to a rule that takes it whole than to one that must find its parts.
var (
	cutSigns      = departuresOf("cut", "it", 0)
	loopSigns     = departuresOf("loop", "it", 0)
	wholeSigns    = departuresOf("whole", "it", 0)
	replacedSigns = departuresOf("replaced", "the text to replace", 0)
	partSigns     = departuresOf("part", "its {word}", 0)
	fieldSigns    = departuresOf("field", "its {word}", 0)
	restSigns     = departuresOf("dropped", "the text that would be dropped", 0)
	outputSigns   = departuresOf("output", "its output", onOutput)
)

// novelty is what is new about a record.
type novelty struct {
	*guess
	lookalike   bool // it has the shape of an example, but for text that is carried over
	onlyCarried bool
	onlyFields  bool // all that is new lies in fields that are copied
	items       itemNovelty
}

// itemNovelty is what is new about the items that a branch replaces in a record.
type itemNovelty struct {
	departures    shape.Departures
	before, after bool
	none          bool
}

var hasAdded = warning("record.hasAdded", "it already has punctuation that the rule adds", func(n novelty) bool {
	return !n.onlyCarried && n.look().Kinds&n.branch.written&shape.Punctuation&^n.branch.record.Some != 0
})

// recordSigns are the signs of a record other than its departures.
var recordSigns = []feature[novelty]{
	warning("record.narrowNumber", "it has a shorter number than the examples, which may need padding", narrowNumber),
	trait("record.lookalike", func(n novelty) bool { return n.lookalike }),
	trait("record.onlyFields", func(n novelty) bool { return n.onlyFields }),
	warning("replaced.newBefore", "the text to replace follows a new kind of character",
		func(n novelty) bool { return n.items.before }),
	warning("replaced.newAfter", "the text to replace comes before a new kind of character",
		func(n novelty) bool { return n.items.after }),
	warning("replaced.none", "it has nothing that the rule replaces", func(n novelty) bool { return n.items.none }),
	hasAdded,
}

// scoreRecord adds the signs of a record, and of the branch that it takes.
func scoreRecord(s score, g *guess) score {
	b, n := g.branch, novelty{guess: g}
	s.risk, s.warned = b.prior.risk, b.prior.warned
	switch departures := b.record.Departures(g.Record, g.look()); {
	case departures == 0:
		n.lookalike = true
	case b.prior.anyShape:
	case b.edits && b.changed < len(b.runs) && !b.hasPart(func(p *part) bool { return g.Uses[p.index].Items > 0 }):
		// Most lines of a file are none of a replacement's business, once an example has shown that.
	case b.edits:
		n.items = newItems(g)
		s.addDepartures(&replacedSigns, n.items.departures)
	case b.whole && b.loops:
		s.addDepartures(&loopSigns, departures&^b.expected())
	case b.whole:
		s.addDepartures(&wholeSigns, departures)
	default:
		n = scoreParts(&s, g, departures)
	}
	addFeatures(&s, recordSigns, n)
	return s
}

// isLookalike reports whether the record has the shape of an example, but for text that is carried over.
func (g *guess) isLookalike() bool {
	return g.branch.record.Has(g.look()) || !g.branch.whole && scoreParts(new(score), g, 0).lookalike
}

// expected returns the departures that are no news to a branch: one that writes a list anew expects any length.
func (f *form) expected() shape.Departures {
	if f.loops && !f.hasPiece(replaces) {
		return shape.OfLength
	}
	return 0
}

// scoreParts adds the departures of a record that its branch cuts up.
func scoreParts(s *score, g *guess, ofRecord shape.Departures) novelty {
	b := g.branch
	var ofParts, ofFields shape.Departures
	for _, p := range b.parts {
		if delimited(p.piece) {
			ofFields |= p.departures(g)
		} else {
			ofParts |= p.departures(g)
		}
	}
	rest := g.unread(&g.Run)
	ofRest := b.rest.Departures(rest, shape.Of(rest))
	switch {
	case ofParts|ofRest != 0 || b.hasPart(func(p *part) bool { return !narrows(p.piece) }):
		news := ^b.expected()
		s.addDepartures(&cutSigns, ofRecord&news)
		s.addDepartures(&partSigns, (ofParts|ofFields)&news)
		s.addDepartures(&restSigns, ofRest)
		s.addDepartures(&outputSigns, b.output.Departures(g.Out, shape.Of(g.Out))&news)
		return novelty{guess: g}
	case ofFields != 0:
		s.addDepartures(&fieldSigns, ofFields)
		return novelty{guess: g, onlyFields: true}
	}
	return novelty{guess: g, lookalike: true, onlyCarried: true}
}

// departures compares what the part has cut out of a record with what it did of the examples.
func (p *part) departures(g *guess) shape.Departures {
	if !narrows(p.piece) || p.carried {
		return 0
	}
	read := p.read(&g.Run)
	return p.Departures(read, shape.Of(read))
}

func newItems(g *guess) itemNovelty {
	n := itemNovelty{none: true}
	for _, p := range g.branch.parts {
		if !replaces(p.piece) {
			continue
		}
		for _, item := range g.replaced(p, &g.Run) {
			text := item.In(g.Record)
			n.departures |= p.replaced.Departures(text, shape.Of(text))
			n.before = n.before || breaks(p.replaced.Before, shape.Before(g.Record, item.Lo))
			n.after = n.after || breaks(p.replaced.After, shape.At(g.Record, item.Hi))
			n.none = false
		}
	}
	return n
}

// breaks reports whether the examples have one kind of character in a place, and a record has another.
// Where they have several, the place is merely carried over.
func breaks(seen, kind shape.Kinds) bool {
	uniform := seen.Count() == 1 || seen&^shape.Letter == 0
	return uniform && kind&seen.Broad() == 0
}

// narrowNumber reports a record of numbers of which one is copied with fewer digits than in any example.
func narrowNumber(n novelty) bool {
	b := n.branch
	if n.look().Kinds&shape.Letter != 0 || b.hasPiece(readsValue) {
		return false
	}
	for i, number := range n.list(view.Digits, n.Record, len(b.narrowest)) {
		if chars.Count(number.In(n.Record)) < b.narrowest[i] {
			return true
		}
	}
	return false
}

// riskReason words why a record is too risky, by its heaviest warning, which may be nil.
func riskReason(g *guess, heaviest *Sign) Reason {
	if heaviest == nil {
		return Reason{clause: byChance}
	}
	// A kind of character is easier to act on than most signs, which it mostly causes.
	b := g.branch
	if fresh := g.look().Kinds &^ b.record.Some.Broad(); fresh != 0 && heaviest != hasAdded.Sign && !b.edits {
		return Reason{clause: newKind, kinds: fresh}
	}
	why := Reason{clause: heaviest.Warning}
	if way := max(slices.Index(partSigns[:], heaviest), slices.Index(fieldSigns[:], heaviest)); way >= 0 {
		for _, p := range b.parts {
			if p.departures(g)&(1<<way) != 0 {
				why.word = p.name
			}
		}
	}
	return why
}
