package doubt

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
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

// shapeNovelty tells what is new about the shape of a record, of which the branch has just made these uses.
func (f *familiar) shapeNovelty(uses []lang.Use, record string, look shape.Shape) Reason {
	if slices.Contains(f.record.Sketches, look.Sketch) {
		return Reason{}
	}
	if why := f.separatorLacking(look.Kinds); why.kind != familiarRecord {
		return why
	}
	for i := range f.parts {
		p, window := &f.parts[i], uses[f.parts[i].index].In
		if narrows(p.piece) && p.strange(record, window, len(f.runs)) {
			return Reason{kind: newPart, piece: p.piece}
		}
		if p.piece.Convert == convert.Uncapitalised && !p.acronymSeen && startsWithAcronym(window.In(record)) {
			return Reason{kind: newTrait, word: "an acronym there"}
		}
		// Lowering a later word alone does not show that the first is to be lowered too.
		if p.piece.Convert == convert.Lower && p.First == shape.Lower && p.Every&shape.Space != 0 && shape.At(record, window.Lo) == shape.Upper {
			return Reason{kind: newTrait, word: "a capital at its start"}
		}
	}
	switch {
	case !f.overlap && overlap(uses):
		return Reason{kind: newTrait, word: "one part in the place of two"}
	case f.dropped&shape.Alnum == 0 && dropped(uses, record)&^f.dropped&^shape.Space != 0:
		return Reason{kind: dropsText}
	case f.wraps && shape.At(record, 0)&shape.Punctuation&^f.record.First != 0:
		return Reason{kind: newTrait, word: shape.At(record, 0).Name() + " at its start"}
	case f.wraps && shape.Before(record, len(record))&f.written&shape.Punctuation&^f.record.Last != 0:
		return Reason{kind: newTrait, word: shape.Before(record, len(record)).Name() + " at its end"}
	case f.wraps && f.affixes && look.Kinds&shape.Blank&^f.record.Some != 0:
		return Reason{kind: newKind, kinds: shape.Space} // Each of its words may want the prefix.
	case f.wraps && f.record.Some&^(shape.Digit|shape.Punctuation) == 0 && look.Kinds != f.record.Some:
		return Reason{kind: newShape} // A number is seldom just wrapped: it has a format.
	}
	return Reason{}
}

// contentNovelty reports whether something beyond its shape is new about a record, for which the branch has just
// written out. It leaves the reason in j.Why, since copying one costs every record time.
func (j *Judge) contentNovelty(f *familiar, record string, out []byte) bool {
	switch {
	case record == "" && !f.record.Empty:
		j.Why = Reason{kind: newTrait, word: "an empty input"}
	case len(out) == 0 && !f.output.Empty:
		j.Why = Reason{kind: newTrait, word: "an empty output"}
	case f.movesBrackets && !balanced(chars.AsText(out)) && balanced(record):
		j.Why = Reason{kind: unpaired}
	case f.loops:
		j.Why = f.listNovelty(j.machine.Uses)
	default:
		j.Why.kind = familiarRecord
	}
	if f.wordsMatter && j.Why.kind == familiarRecord {
		j.Why = f.wordNovelty(j.machine.Uses, record)
	}
	if f.loops && f.wordsMatter && j.Why.kind == familiarRecord {
		j.Why = j.settingNovelty(f, record)
	}
	return j.Why.kind != familiarRecord
}

// strange reports whether the window that a piece found is too unlike those in the examples.
func (p *part) strange(record string, window lang.Range, examples int) bool {
	tolerance := cost.PartTolerance + cost.TolerancePerExample*(examples-1)
	switch last := p.piece.Span[len(p.piece.Span)-1]; {
	case byEnclosure(last):
		return window.Len() == 0 && !p.Empty // Whatever brackets hold belongs together.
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

// listNovelty tells what is new about the lengths of the lists that the branch's loops were given.
func (f *familiar) listNovelty(uses []lang.Use) Reason {
	for i := range f.parts {
		p := &f.parts[i]
		switch loop, items := p.piece.Loop, uses[p.index].Items; {
		case loop == nil:
		case items == 0 && !p.mayBeNil && (!loop.InPlace || len(loop.Body) > 1 || len(f.runs) <= 2):
			return Reason{kind: noItems, word: loop.View.Noun()}
		case items > p.items && p.items <= shortList && loop.Order != nil:
			return Reason{kind: unrepeated}
		case items > 0 && items < p.fewest && loop.Order != nil && items < len(loop.Order.Runs):
			return Reason{kind: newTrait, word: "so few " + lang.Plural(loop.View.Noun())}
		case items > 1 && p.items == 1 && loop.InPlace && len(f.runs) <= 2:
			return Reason{kind: newTrait, word: "more than one " + loop.View.Noun()}
		}
	}
	return Reason{}
}

// wordNovelty tells what is new about the record's words and values.
func (f *familiar) wordNovelty(uses []lang.Use, record string) Reason {
	switch {
	case f.uninformed:
		return Reason{kind: uninformed}
	case f.chancy:
		return Reason{kind: chance}
	case f.anecdotal:
		return Reason{kind: anecdote}
	}
	for _, word := range f.keywords {
		if !strings.Contains(record, word) {
			return Reason{kind: lostWord, word: word}
		}
	}
	for i := range f.parts {
		p, use := &f.parts[i], &uses[f.parts[i].index]
		switch fresh := use.Traits &^ p.traits; {
		case fresh != 0 && p.reader != nil:
			return Reason{kind: newValue, kinds: shape.Kinds(fresh & -fresh), reader: p.reader}
		case !p.zeroSeen && paddedNumber(use.In.In(record)):
			return Reason{kind: newTrait, word: "a leading zero there"}
		case !p.accentsSeen && accented(use.In.In(record)):
			return Reason{kind: newTrait, word: "an accent there"}
		}
	}
	return Reason{}
}

// shortList is the length up to which an order's sequences show no repetition.
const shortList = 3
