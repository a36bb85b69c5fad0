package doubt

// These vetoes are about the numbers, dates and names that a record holds.

import (
	"tdx/synth/internal/chars"
	"tdx/synth/internal/convert"
	"tdx/synth/internal/date"
	"tdx/synth/internal/exec"
	"tdx/synth/internal/number"
)

// newValueTrait doubts a value with a property, such as a minus sign, that its conversion was never shown.
func newValueTrait(b *branch) check {
	return b.eachPart(func(p *part) check {
		return onlyIf(p.reader != nil, func(g *guess) Reason {
			if fresh := g.Uses[p.index].Traits &^ p.traits; fresh != 0 {
				return unshown(p.reader.TraitName(fresh & -fresh))
			}
			return Reason{}
		})
	})
}

// impossibleDate doubts arithmetic on the digits of a date or time once it leaves the calendar.
func impossibleDate(b *branch) check {
	keepsDates := func(r *exec.Run) bool {
		count := date.CountValid(r.Record)
		return count > 0 && count == date.CountValid(r.Out)
	}
	computes := b.hasPart(func(p *part) bool { return number.Adds(p.reader) })
	return onlyIf(computes && b.every(keepsDates), func(g *guess) Reason {
		leaves := date.CountValid(g.Out) < date.CountValid(g.Record)
		return Reason{clause: "its output would be a date or time that does not exist"}.when(leaves)
	})
}

// newZero doubts copying a day, month or hour with a zero that it might be meant to lose.
func newZero(b *branch) check {
	return b.eachPart(func(p *part) check {
		padded := func(r *exec.Run) bool { return p.window(r).Len() == 2 && p.read(r)[0] == '0' }
		noNews := func(r *exec.Run) bool { return padded(r) || chars.Kinds(p.read(r)) != chars.Digit }
		return onlyIf(copies(p.piece) && narrows(p.piece) && !b.some(noNews), func(g *guess) Reason {
			return Reason{clause: "its {word} has a leading zero, unlike the examples'", word: p.name}.when(padded(&g.Run))
		})
	})
}

// newAccent doubts an accent where lower-case parts are joined, since a name made so often has none.
func newAccent(b *branch) check {
	return b.eachPart(func(p *part) check {
		hasAccent := func(r *exec.Run) bool { return accented(p.read(r)) }
		return onlyIf(len(b.parts) > 1 && p.piece.Convert == convert.Lower && !b.some(hasAccent), func(g *guess) Reason {
			return Reason{clause: "its {word} has an accent, unlike the examples'", word: p.name}.when(hasAccent(&g.Run))
		})
	})
}

// otherCut doubts a cut inside a word where every example has an accent before it, and the record has none.
// The rule has then counted its way to a letter that it should have looked for.
func otherCut(b *branch) check {
	return b.eachPart(func(p *part) check {
		afterAccent := func(r *exec.Run) bool {
			cut := p.window(r).Hi
			_, size := chars.Before(r.Record, cut)
			return accented(r.Record[cut-size : cut])
		}
		return onlyIf(p.CutsToken && !takesInitial(p.piece) && b.every(afterAccent), func(g *guess) Reason {
			return Reason{clause: "it lacks the accent that every example has where the rule cuts"}.when(!afterAccent(&g.Run))
		})
	})
}
