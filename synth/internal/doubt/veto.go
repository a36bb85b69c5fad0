package doubt

import (
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/date"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/number"
	"tdx/synth/internal/shape"
)

// guess is what a branch has just made of a record.
type guess struct {
	record, out string
	branch      int
	uses        []lang.Use
	look        shape.Shape // of the record; set only for the vetoes that go by shape
}

// check returns why a guess is unsure whatever its risk, or the zero reason.
type check func(*Judge, *guess) Reason

// basis is what a veto depends on, which decides how often it must be checked.
type basis uint8

const (
	onShape basis = iota // the record's shape; one that an example has is never vetoed
	onMarks              // its bytes other than letters and digits, which all records with one key share
	onTrace              // what the pieces read and wrote, which is the same for all records with one script
	onWords              // the record's very words and values
	bases
)

// vetoes lists the decisive findings, the plainest reason of each basis first.
// Each makes its check from a branch's examples, or nil if it cannot arise there.
var vetoes = [...]struct {
	basis
	prepare func(*familiar) check
}{
	{onShape, strangePart},
	{onShape, newCapitals},
	{onShape, newOverlap},
	{onShape, newDrop},
	{onShape, newEdges},

	{onMarks, notText},

	{onTrace, newEmptiness},
	{onTrace, newListLength},

	{onWords, takesAfterOddity},
	{onWords, unfounded},
	{onWords, unpairedBracket},
	{onWords, otherFlank},
	{onWords, missingKeyword},
	{onWords, partedTwins},
	{onWords, otherCut},
	{onWords, newGap},
	{onWords, lostInLoop},
	{onWords, impossibleDate},
	{onWords, newValueTrait},
	{onWords, newSetting},
}

func (f *familiar) prepareVetoes() {
	for _, veto := range vetoes {
		if check := veto.prepare(f); check != nil {
			f.checks[veto.basis] = append(f.checks[veto.basis], check)
		}
	}
}

// shapeVeto tells what is decisively new about a record's shape.
func (j *Judge) shapeVeto(f *familiar, g *guess) Reason {
	if f.record.Has(g.look) {
		return Reason{}
	}
	if why := f.separatorLacking(g.look.Kinds); why.given() {
		return why
	}
	for _, check := range f.checks[onShape] {
		if why := check(j, g); why.given() {
			return why
		}
	}
	return Reason{}
}

// contentVeto tells what is decisively new about a record beyond its shape.
// It leaves out the checks before a basis.
func (j *Judge) contentVeto(f *familiar, g *guess, from basis) Reason {
	for _, checks := range f.checks[from:] {
		for _, check := range checks {
			if why := check(j, g); why.given() {
				return why
			}
		}
	}
	return Reason{}
}

// onlyIf returns the check if it can arise.
func onlyIf(arises bool, c check) check {
	if !arises {
		return nil
	}
	return c
}

// eachPart returns a check of the branch's parts that pass, or nil if none does.
func (f *familiar) eachPart(pass func(*part) bool, checkPart func(*Judge, *guess, *part) Reason) check {
	var parts []*part
	for i := range f.parts {
		if pass(&f.parts[i]) {
			parts = append(parts, &f.parts[i])
		}
	}
	return onlyIf(parts != nil, func(j *Judge, g *guess) Reason {
		for _, p := range parts {
			if why := checkPart(j, g, p); why.given() {
				return why
			}
		}
		return Reason{}
	})
}

// read returns the text that a part has read.
func (g *guess) read(p *part) string { return g.uses[p.index].In.In(g.record) }

// notText doubts a record in another encoding, where a byte that looks like a letter or a mark may be half a character.
func notText(f *familiar) check {
	return onlyIf(f.some(func(p *part) bool { return !copiesWhole(p.piece) }), func(_ *Judge, g *guess) Reason {
		return Reason{kind: notUTF8}.when(g.out != g.record && !chars.Valid(g.record))
	})
}

func newEmptiness(f *familiar) check {
	return func(_ *Judge, g *guess) Reason {
		switch {
		case g.record == "" && !f.record.Empty:
			return unshown("an empty input")
		case g.out == "" && !f.output.Empty:
			return unshown("an empty output")
		}
		return Reason{}
	}
}

// shortList is the length up to which an order's sequences show no repetition.
const shortList = 3

func newListLength(f *familiar) check {
	few := len(f.runs) <= 2
	return f.eachPart(func(p *part) bool { return p.piece.Loop != nil }, func(_ *Judge, g *guess, p *part) Reason {
		switch loop, items := p.piece.Loop, g.uses[p.index].Items; {
		case items == 0 && !p.mayBeNil && (!loop.InPlace || len(loop.Body) > 1 || few):
			return Reason{kind: noItems, word: loop.View.Noun()}
		case items > p.items && p.items <= shortList && loop.Order != nil:
			return Reason{kind: unrepeated}
		case items > 0 && items < p.fewest && loop.Order != nil && items < len(loop.Order.Runs):
			return unshown("so few " + lang.Plural(loop.View.Noun()))
		case items > 1 && p.items == 1 && loop.InPlace && few:
			return unshown("more than one " + loop.View.Noun())
		}
		return Reason{}
	})
}

// unfounded doubts every record of a branch that its examples are too few to establish.
func unfounded(f *familiar) check {
	return onlyIf(f.flaw.given(), func(*Judge, *guess) Reason { return f.flaw })
}

func unpairedBracket(f *familiar) check {
	moves := slices.ContainsFunc(f.runs, func(r run) bool { return openers(r.In) != openers(r.Out) })
	closes := f.every(func(r run) bool { return balanced(r.Out) })
	return onlyIf(f.loops && moves && closes, func(_ *Judge, g *guess) Reason {
		return Reason{kind: unpaired}.when(!balanced(g.out) && balanced(g.record))
	})
}

// impossibleDate doubts arithmetic on the digits of a date or time once it leaves the calendar.
func impossibleDate(f *familiar) check {
	keepsDates := func(r run) bool {
		count := date.CountValid(r.In)
		return count > 0 && count == date.CountValid(r.Out)
	}
	computes := f.some(func(p *part) bool { return number.Adds(p.reader) })
	return onlyIf(computes && f.every(keepsDates), func(_ *Judge, g *guess) Reason {
		return Reason{kind: noSuchDate}.when(date.CountValid(g.out) < date.CountValid(g.record))
	})
}

func newValueTrait(f *familiar) check {
	minds := func(p *part) bool { return p.reader != nil || !p.zeroSeen || !p.accentsSeen }
	return f.eachPart(minds, func(_ *Judge, g *guess, p *part) Reason {
		switch fresh := g.uses[p.index].Traits &^ p.traits; {
		case fresh != 0 && p.reader != nil:
			return unshown(p.reader.TraitName(fresh & -fresh))
		case !p.zeroSeen && paddedNumber(g.read(p)):
			return Reason{kind: newZero, word: p.name}
		case !p.accentsSeen && accented(g.read(p)):
			return Reason{kind: newAccent, word: p.name}
		}
		return Reason{}
	})
}

// lostInLoop doubts a loop that keeps only a part of each item, where that was all of it in the examples.
func lostInLoop(f *familiar) check {
	picks := func(p *part) bool {
		loop := p.piece.Loop
		return loop != nil && len(loop.Body) == 1 && p.reader == nil && slices.ContainsFunc(loop.Body[0].Seq, narrows) &&
			f.every(func(r run) bool { return !loses(r.uses[p.index], r.In, r.Out) })
	}
	return f.eachPart(picks, func(_ *Judge, g *guess, p *part) Reason {
		return Reason{kind: dropsText, kinds: shape.Alnum}.when(loses(g.uses[p.index], g.record, g.out))
	})
}

// loses reports whether a piece wrote fewer letters and digits than it read.
func loses(use lang.Use, in, out string) bool {
	return chars.CountOf(use.Out.In(out), chars.Alnum) < chars.CountOf(use.In.In(in), chars.Alnum)
}
