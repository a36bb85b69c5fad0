package doubt

import (
	"slices"

	"tdx/synth/internal/convert"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/shape"
	"tdx/synth/internal/view"
)

// separatorLacking tells whether a record with these kinds of character lacks the separators that the examples share.
// One example cannot show that its separator is the only one, so a record with another is merely unsure.
func (f *familiar) separatorLacking(kinds shape.Kinds) Reason {
	lacking := f.separators &^ kinds
	if lacking == 0 || len(f.runs) == 1 && kinds&^shape.Alnum&^f.record.Some != 0 {
		return Reason{}
	}
	return Reason{kind: lacksSeparator, kinds: lacking}
}

func strangePart(f *familiar) check {
	return f.eachPart(func(p *part) bool { return narrows(p.piece) }, func(_ *Judge, g *guess, p *part) Reason {
		return Reason{kind: newPart, word: p.name}.when(p.strange(g.record, g.uses[p.index].In, len(f.runs)))
	})
}

// strange reports whether the window that a piece found is too unlike those in the examples.
func (p *part) strange(record string, window lang.Range, examples int) bool {
	tolerance := cost.PartTolerance + cost.TolerancePerExample*(examples-1)
	switch last := p.piece.Span[len(p.piece.Span)-1]; {
	case byEnclosure(last), p.carried:
		return window.Len() == 0 && !p.Empty // Whatever it holds belongs together.
	case byDelimiter(last):
		// A part that has lost its inner punctuation may have been cut at it.
		if len(p.piece.Span) > 1 && p.Every&shape.Punctuation&^shape.Of(window.In(record)).Kinds != 0 {
			return true
		}
		tolerance += cost.FieldTolerance
	case by[*view.Run](last):
		// A run ends where its kind of character does, which need not be where the thing meant does.
		if last.Take == lang.Item && p.GoesOn(record, window.Lo, window.Hi) {
			return true
		}
		tolerance += cost.RunTolerance
	}
	return p.reader == nil && p.Content(window.In(record))+p.Context(record, window.Lo, window.Hi) > tolerance
}

// newCapitals doubts the lowering of capitals that no example shows lowered.
func newCapitals(f *familiar) check {
	lowersFirst := func(p *part) bool { return p.piece.Convert == convert.Uncapitalised && !p.acronymSeen }
	// Lowering a later word alone does not show that the first is to be lowered too.
	lowersLater := func(p *part) bool {
		return p.piece.Convert == convert.Lower && p.First == shape.Lower && p.Every&shape.Space != 0
	}
	lowers := func(p *part) bool { return lowersFirst(p) || lowersLater(p) }
	return f.eachPart(lowers, func(_ *Judge, g *guess, p *part) Reason {
		if lowersFirst(p) {
			return unshown("an acronym where the rule lowers one letter").when(startsWithAcronym(g.read(p)))
		}
		return unshown("a capital at its start").when(shape.At(g.read(p), 0) == shape.Upper)
	})
}

func newOverlap(f *familiar) check {
	return onlyIf(f.every(func(r run) bool { return !overlap(r.uses) }), func(_ *Judge, g *guess) Reason {
		return Reason{kind: readsTwice}.when(overlap(g.uses))
	})
}

func newDrop(f *familiar) check {
	return onlyIf(f.dropped&shape.Alnum == 0, func(_ *Judge, g *guess) Reason {
		fresh := dropped(g.uses, g.record) &^ f.dropped &^ shape.Space
		return Reason{kind: dropsText, kinds: fresh}.when(fresh != 0)
	})
}

// newEdges doubts a rule that adds to the whole record, where few examples show what may stand beside the additions.
func newEdges(f *familiar) check {
	wraps := !f.branched && len(f.runs) <= 2 && slices.ContainsFunc(f.seq, copiesWhole)
	return onlyIf(wraps, func(_ *Judge, g *guess) Reason {
		switch first, last := shape.At(g.record, 0), shape.Before(g.record, len(g.record)); {
		case first&shape.Punctuation&^f.record.First != 0:
			return unshown(first.Name() + " at its start")
		case last&f.written&shape.Punctuation&^f.record.Last != 0:
			return unshown(last.Name() + " at its end")
		case f.affixes && g.look.Kinds&shape.Blank&^f.record.Some != 0:
			return Reason{kind: newKind, kinds: shape.Space} // Each of its words may want the prefix.
		case f.record.Some&^(shape.Digit|shape.Punctuation) == 0 && g.look.Kinds != f.record.Some:
			return Reason{kind: newShape} // A number is seldom just wrapped: it has a format.
		}
		return Reason{}
	})
}
