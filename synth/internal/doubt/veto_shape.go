package doubt

// These vetoes go by what a record looks like.

import (
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/convert"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/exec"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/shape"
	"tdx/synth/internal/view"
)

// noSeparator is the one veto that makes a record unmatched.
func noSeparator(b *branch) check {
	return onlyIf(b.separators != 0, func(g *guess) Reason { return b.separatorLacking(g.look().Kinds) })
}

// separatorLacking tells whether a record with these kinds of character lacks the separators that the examples share.
// One example cannot show that its separator is the only one, so a record with another is merely unsure.
func (b *branch) separatorLacking(kinds shape.Kinds) Reason {
	lacking := b.separators &^ kinds
	another := len(b.runs) == 1 && kinds&^shape.Alnum&^b.record.Some != 0
	return Reason{clause: lacksSeparator, kinds: lacking}.when(lacking != 0 && !another)
}

// strangePart doubts a part that is very unlike those in the examples.
func strangePart(b *branch) check {
	return b.eachPart(func(p *part) check {
		return onlyIf(narrows(p.piece), func(g *guess) Reason {
			strange := p.strange(g.Record, p.window(&g.Run), len(b.runs))
			return Reason{clause: "its {word} is unlike the examples'", word: p.name}.when(strange)
		})
	})
}

func (p *part) strange(record string, window lang.Range, examples int) bool {
	tolerance := cost.PartTolerance + cost.TolerancePerExample*(examples-1)
	last := p.piece.Span[len(p.piece.Span)-1]
	switch {
	case view.Is(last.View, view.Nesting), p.carried:
		return window.Len() == 0 && !p.Empty // Whatever it holds belongs together.
	case view.Is(last.View, delimiting):
		// A part that has lost its inner punctuation may have been cut at it.
		if len(p.piece.Span) > 1 && p.Every&shape.Punctuation&^kindsIn(window.In(record)) != 0 {
			return true
		}
		tolerance += cost.FieldTolerance
	case view.Is(last.View, view.Running):
		// A run ends where its kind of character does, which need not be where the thing meant does.
		if last.Take == lang.Item && p.GoesOn(record, window.Lo, window.Hi) {
			return true
		}
		tolerance += cost.RunTolerance
	}
	return p.reader == nil && p.Content(window.In(record))+p.Context(record, window.Lo, window.Hi) > tolerance
}

// newCapitals doubts the lowering of capitals that no example shows lowered.
func newCapitals(b *branch) check {
	return b.eachPart(func(p *part) check {
		hasAcronym := func(r *exec.Run) bool { return startsWithAcronym(p.read(r)) }
		if p.piece.Convert == convert.Uncapitalised && !b.some(hasAcronym) {
			return func(g *guess) Reason {
				return unshown("an acronym where the rule lowers one letter").when(hasAcronym(&g.Run))
			}
		}
		// Lowering a later word alone does not show that the first is to be lowered too.
		lowersLater := p.piece.Convert == convert.Lower && p.First == shape.Lower && p.Every&shape.Space != 0
		return onlyIf(lowersLater, func(g *guess) Reason {
			return unshown("a capital at its start").when(shape.At(p.read(&g.Run), 0) == shape.Upper)
		})
	})
}

// newOverlap doubts a record too short for the parts, as "Cher" is for a first and a last name.
func newOverlap(b *branch) check {
	return onlyIf(len(b.parts) > 1 && !b.some(overlaps), func(g *guess) Reason {
		return Reason{clause: "the rule would use one part of it where the examples have two"}.when(overlaps(&g.Run))
	})
}

// newEdges doubts a rule that adds to the whole record, where few examples show what may stand beside the additions.
func newEdges(b *branch) check {
	if b.model.branched() || len(b.runs) > 2 || !b.hasPiece(copiesWhole) {
		return nil
	}
	affixes := slices.ContainsFunc(b.seq[:len(b.seq)-1], runsOn)
	return func(g *guess) Reason {
		switch first, last := shape.At(g.Record, 0), shape.Before(g.Record, len(g.Record)); {
		case first&shape.Punctuation&^b.record.First != 0:
			return Reason{clause: "no example has {kind} at its start", kinds: first}
		case last&b.written&shape.Punctuation&^b.record.Last != 0:
			return Reason{clause: "no example has {kind} at its end", kinds: last}
		case affixes && g.look().Kinds&shape.Blank&^b.record.Some != 0:
			return Reason{clause: newKind, kinds: shape.Space} // Each of its words may want the prefix.
		case b.record.Some&^(shape.Digit|shape.Punctuation) == 0 && g.look().Kinds != b.record.Some:
			return unshown("its shape") // A number is seldom just wrapped: it has a format.
		}
		return Reason{}
	}
}

// runsOn reports a constant that joins what follows it, as "0x" and "self." do.
func runsOn(piece *lang.Piece) bool {
	last, _ := chars.Before(piece.Constant, len(piece.Constant))
	return last&(chars.Alnum|chars.Dot|chars.Underscore) != 0
}

// notText doubts a record in another encoding, where a byte that looks like a letter or a mark may be half a character.
func notText(b *branch) check {
	return onlyIf(b.hasPart(func(p *part) bool { return !copiesWhole(p.piece) }), func(g *guess) Reason {
		damages := g.Out != g.Record && !chars.Valid(g.Record)
		return Reason{clause: "it is not UTF-8, so the rule could damage its characters"}.when(damages)
	})
}

// newEmptiness doubts nothing in, or nothing out.
func newEmptiness(b *branch) check {
	return func(g *guess) Reason {
		if g.Record == "" && !b.record.Empty {
			return unshown("an empty input")
		}
		return unshown("an empty output").when(g.Out == "" && !b.output.Empty)
	}
}
