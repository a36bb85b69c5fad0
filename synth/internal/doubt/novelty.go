package doubt

import (
	"slices"
	"strings"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/shape"
	"tdx/synth/internal/view"
)

// separatorLacking tells whether a record with these kinds of character lacks the separators that the examples share.
// One example cannot show that its separator is the only one, so a record with another is merely unsure.
func (f *familiar) separatorLacking(kinds shape.Kinds) Reason {
	lacking := f.separators &^ kinds
	if lacking == 0 || f.examples == 1 && kinds&^shape.Alnum&^f.record.Some != 0 {
		return Reason{}
	}
	return Reason{kind: lacksSeparator, kinds: lacking}
}

// shapeNovelty tells what is new about the shape of a record, of which the branch has just made these uses.
func (f *familiar) shapeNovelty(uses []lang.Use, record string) Reason {
	var look shape.Shape
	if wary := len(f.record.Sketches) <= f.wary; wary || len(record) <= longestShared || f.copies {
		if look = shape.Of(record); slices.Contains(f.record.Sketches, look.Sketch) {
			return Reason{}
		}
	} else {
		look.Kinds = shape.Among(record, f.separators)
	}
	if why := f.separatorLacking(look.Kinds); why.kind != familiarRecord {
		return why
	}
	for i := range f.parts {
		if p := &f.parts[i]; len(p.piece.Span) > 0 && p.strange(record, uses[p.index].In, f.examples) {
			return Reason{kind: newPart, piece: p.piece}
		}
	}
	switch {
	case f.dropped&shape.Alnum == 0 && dropped(uses, record)&^f.dropped&^shape.Space != 0:
		return Reason{kind: dropsText}
	case f.copies && f.examples == 1:
		return Reason{kind: unchanged}
	case len(f.record.Sketches) > f.wary:
		return Reason{}
	}
	if fresh := look.Kinds &^ f.record.Some.Broad(); fresh != 0 {
		return Reason{kind: newKind, kinds: fresh}
	}
	if lost := f.record.Every &^ look.Kinds.Broad(); lost != 0 {
		return Reason{kind: lostKind, kinds: lost}
	}
	return Reason{}
}

// strange reports whether the window that a piece found is too unlike those in the examples.
func (p *part) strange(record string, window lang.Range, examples int) bool {
	tolerance := knob("part", 13) + knob("partex", 3)*(examples-1)
	last := &p.piece.Span[len(p.piece.Span)-1]
	switch last.View.(type) {
	case view.Bracketed, view.Quoted, view.Arguments, view.Cells:
		return window.Len() == 0 && !p.Empty // Whatever brackets hold belongs together.
	case view.Fields, view.Literal:
		// A part that has lost its inner punctuation may have been cut at it.
		if len(p.piece.Span) > 2-knob("lost", 1) && p.Every&shape.Punctuation&^shape.Among(window.In(record), p.Every) != 0 {
			return true
		}
		tolerance += knob("fields", 10)
	case *view.Run:
		// A run ends where its kind of character does, which need not be where the thing meant does.
		if last.Take == lang.Item && (p.GoesOn(record, window.Lo, window.Hi) || knob("neigh", 1) > 0 && p.NewNeighbour(record, window.Lo, window.Hi)) {
			return true
		}
		tolerance += knob("words", 4)
	}
	return p.reader == nil && p.Content(window.In(record))+p.Context(record, window.Lo, window.Hi) > tolerance
}

// contentNovelty reports whether something about the record's words or values is new, and if so sets why.
func (f *familiar) contentNovelty(why *Reason, uses []lang.Use, record string) bool {
	is := func(reason Reason) bool {
		*why = reason
		return true
	}
	if f.uninformed {
		return is(Reason{kind: constantOutput})
	}
	if f.anecdotal {
		return is(Reason{kind: anecdote})
	}
	for _, word := range f.keywords {
		if !strings.Contains(record, word) {
			return is(Reason{kind: lostWord, word: word})
		}
	}
	for i := range f.parts {
		p := &f.parts[i]
		text := uses[p.index].In.In(record)
		switch loop := p.piece.Loop; {
		case p.reader != nil:
			if fresh := p.reader.Traits(text) &^ p.traits; fresh != 0 {
				return is(Reason{kind: newValue, kinds: shape.Kinds(fresh & -fresh), reader: p.reader})
			}
		case loop != nil && !p.mayBeNil && uses[p.index].Items == 0:
			return is(Reason{kind: noItems, word: loop.View.Noun()})
		case loop != nil && loop.Order != nil && p.items <= shortList && uses[p.index].Items > p.items:
			return is(Reason{kind: unrepeated})
		case loop != nil && loop.InPlace && p.items == 1 && uses[p.index].Items > 1 && f.examples <= knob("several", 2):
			return is(Reason{kind: newTrait, word: "more than one " + loop.View.Noun()})
		case !p.zeroSeen && paddedNumber(text):
			return is(Reason{kind: newTrait, word: "a leading zero there"})
		case !p.accentsSeen && accented(text):
			return is(Reason{kind: newTrait, word: "an accent there"})
		}
	}
	return false
}

// shortList is the length up to which an order's sequences show no repetition.
const shortList = 3
