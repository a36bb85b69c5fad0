package doubt

// The vetoes here and in keyword.go follow one principle: what every example has in common, and the rule
// drops or relies on, is a condition until an example shows otherwise.

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/shape"
	"tdx/synth/internal/view"
)

// flank is the dropped word that stands next to a part in every example, as "00" does in "$5.00".
type flank struct {
	part  *part
	after bool
	word  string
}

// beside returns the word nearest to one side of a window, if the pieces drop some of it.
func beside(text string, uses []lang.Use, window lang.Range, after bool) string {
	var word lang.Range
	if after {
		word.Lo = chars.Skip(text, window.Hi, chars.Separator)
		word.Hi = chars.TokenEnd(text, word.Lo)
	} else {
		word.Hi = chars.SkipBack(text, window.Lo, chars.Separator)
		word.Lo = chars.TokenStart(text, word.Hi)
	}
	if slices.ContainsFunc(uses, func(use lang.Use) bool { return use.In.Covers(word) }) {
		return ""
	}
	return word.In(text)
}

func otherFlank(f *familiar) check {
	var flanks []flank
	for i := range f.parts {
		p := &f.parts[i]
		for _, after := range [...]bool{true, false} {
			wordIn := func(r run) string { return beside(r.In, r.uses, r.uses[p.index].In, after) }
			word := wordIn(f.runs[0])
			if word != "" && f.every(func(r run) bool { return wordIn(r) == word }) && f.meant(flank{p, after, word}) {
				flanks = append(flanks, flank{p, after, word})
			}
		}
	}
	return onlyIf(flanks != nil, func(_ *Judge, g *guess) Reason {
		for _, k := range flanks {
			if beside(g.record, g.uses, g.uses[k.part.index].In, k.after) != k.word {
				return Reason{kind: otherDropped, word: k.word}
			}
		}
		return Reason{}
	})
}

// meant reports whether a flank is more than chance. In a lone example, all that it drops is shared,
// so only zeros count, which say nothing, and the unit of a number that is converted.
func (f *familiar) meant(k flank) bool {
	if len(f.runs) > 1 {
		return true
	}
	r := f.runs[0]
	amount := k.part.piece.Convert != nil && chars.Kinds(r.uses[k.part.index].In.In(r.In))&chars.Letter == 0
	return k.after && (strings.Trim(k.word, "0") == "" || amount && chars.Kinds(k.word)&chars.Letter != 0)
}

// mostTwins bounds the words among which equal ones are looked for.
const mostTwins = 24

// partedTwins doubts a record that differs in two places where each example repeats a word of its own.
// The examples cannot show which of the two the rule should read, nor whether it applies only where they agree.
func partedTwins(f *familiar) check {
	twins := f.twins()
	return onlyIf(twins != nil, func(j *Judge, g *guess) Reason {
		words := j.second.List(view.Identifiers, g.record, mostTwins)
		for _, pair := range twins {
			if !repeats(g.record, words, pair) {
				first := f.runs[0].In
				return Reason{kind: noTwin, word: view.Identifiers.Items(nil, first, mostTwins)[pair[0]].In(first)}
			}
		}
		return Reason{}
	})
}

func repeats(text string, words []lang.Range, pair [2]int) bool {
	return pair[1] < len(words) && words[pair[0]].In(text) == words[pair[1]].In(text)
}

// twins returns the pairs of places, counted in words, at which every example repeats itself.
func (f *familiar) twins() (twins [][2]int) {
	first := f.runs[0]
	words := view.Identifiers.Items(nil, first.In, mostTwins)
	for b := range words {
		for a := range b {
			pair := [2]int{a, b}
			if !repeats(first.In, words, pair) || !f.tellsApart(first.uses, words[a], words[b]) {
				continue
			}
			varies := false
			always := f.every(func(r run) bool {
				own := view.Identifiers.Items(nil, r.In, mostTwins)
				if !repeats(r.In, own, pair) {
					return false
				}
				varies = varies || own[a].In(r.In) != words[a].In(first.In)
				return true
			})
			if always && varies {
				twins = append(twins, pair)
			}
		}
	}
	return twins
}

// tellsApart reports whether the branch treats two words differently, or by their positions.
func (f *familiar) tellsApart(uses []lang.Use, a, b lang.Range) bool {
	first := reading(uses, a)
	return first != reading(uses, b) || first >= 0 && reorders(f.seq[first])
}

// otherCut doubts a cut inside a word where every example has an accent before it, and the record has none.
// The rule has then counted its way to a letter that it should have looked for.
func otherCut(f *familiar) check {
	accentBefore := func(text string, at int) bool {
		_, size := chars.Before(text, at)
		return accented(text[at-size : at])
	}
	relies := func(p *part) bool {
		return p.CutsToken && !takesInitial(p.piece) &&
			f.every(func(r run) bool { return accentBefore(r.In, r.uses[p.index].In.Hi) })
	}
	return f.eachPart(relies, func(_ *Judge, g *guess, p *part) Reason {
		return Reason{kind: noAccent}.when(!accentBefore(g.record, g.uses[p.index].In.Hi))
	})
}

// newGap doubts a loop that would drop a new mark from between its items, where all the examples drop the same ones.
func newGap(f *familiar) check {
	var judge Judge
	known := map[*part]shape.Kinds{}
	dropsAlike := func(p *part) bool {
		if loop := p.piece.Loop; loop == nil || loop.InPlace || !dropsAnyMark(loop.View) {
			return false
		}
		marksIn := func(r run) shape.Kinds { return judge.gapMarks(p.piece.Loop, r.uses[p.index].In.In(r.In)) }
		known[p] = marksIn(f.runs[0])
		return f.every(func(r run) bool { return marksIn(r) == known[p] || r.uses[p.index].Items < 2 })
	}
	return f.eachPart(dropsAlike, func(j *Judge, g *guess, p *part) Reason {
		fresh := j.gapMarks(p.piece.Loop, g.read(p)) &^ known[p]
		return Reason{kind: dropsText, kinds: fresh}.when(fresh != 0)
	})
}

// dropsAnyMark reports whether a view's items may be parted by any punctuation, and not just by a delimiter.
func dropsAnyMark(v lang.View) bool {
	run, isRun := v.(*view.Run)
	_, isName := v.(view.NameParts)
	return isName || isRun && run != view.Words
}

// gapMarks returns the kinds of punctuation that lie outside a loop's items.
func (j *Judge) gapMarks(loop *lang.Arrange, text string) (marks shape.Kinds) {
	end := 0
	for _, item := range j.second.List(loop.View, text, -1) {
		marks |= shape.Of(text[end:item.Lo]).Kinds
		end = item.Hi
	}
	return (marks | shape.Of(text[end:]).Kinds) & shape.Punctuation
}
