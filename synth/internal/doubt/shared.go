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

// flank is the dropped text that stands next to a part in every example, as "00" does in "$5.00".
type flank struct {
	part     *part
	after    bool
	whole    bool // it reaches to the next part; otherwise it is one word
	text     string
	firstGap string // of the first example, which spares most records a closer look
}

// gap returns all that is dropped between the flank's part and the next.
func (k *flank) gap(text string, uses []lang.Use) string {
	window := uses[k.part.index].In
	gap := lang.Range{Hi: window.Lo}
	if k.after {
		gap = lang.Range{Lo: window.Hi, Hi: len(text)}
	}
	for _, use := range uses {
		switch {
		case use.In.Len() == 0:
		case k.after && use.In.Hi > gap.Lo:
			gap.Hi = max(gap.Lo, min(gap.Hi, use.In.Lo))
		case !k.after && use.In.Lo < gap.Hi:
			gap.Lo = min(gap.Hi, max(gap.Lo, use.In.Hi))
		}
	}
	return gap.In(text)
}

// in returns what stands in the flank's place in a gap, without the separators at its edges.
func (k *flank) in(gap string) string {
	lo, hi := chars.Trim(gap, chars.Separator)
	text := gap[lo:hi]
	switch {
	case k.whole:
		return text
	case k.after:
		return text[:chars.TokenEnd(text, 0)]
	}
	return text[chars.TokenStart(text, len(text)):]
}

func otherFlank(f *familiar) check {
	flanks := f.flanks
	return onlyIf(flanks != nil, func(_ *Judge, g *guess) Reason {
		for i := range flanks {
			k := &flanks[i]
			if gap := k.gap(g.record, g.uses); gap != k.firstGap && k.in(gap) != k.text {
				return Reason{kind: otherDropped, word: k.text}
			}
		}
		return Reason{}
	})
}

// observeFlanks notes the flanks of all the parts. A keyword that is one needs no check of its own.
func (f *familiar) observeFlanks() {
	for i := range f.parts {
		for _, after := range [...]bool{true, false} {
			if k, ok := f.sharedFlank(&f.parts[i], after); ok {
				f.flanks = append(f.flanks, k)
				f.keywords = slices.DeleteFunc(f.keywords, func(word string) bool { return hasWord(k.text, word) })
			}
		}
	}
}

// sharedFlank returns the longest flank that the examples have on one side of a part.
func (f *familiar) sharedFlank(p *part, after bool) (flank, bool) {
	for _, whole := range [...]bool{true, false} {
		k := flank{part: p, after: after, whole: whole}
		k.firstGap = k.gap(f.runs[0].In, f.runs[0].uses)
		k.text = k.in(k.firstGap)
		if k.text != "" && f.every(func(r run) bool { return k.in(k.gap(r.In, r.uses)) == k.text }) && f.meant(&k) {
			return k, true
		}
	}
	return flank{}, false
}

// meant reports whether a flank is more than chance. In a lone example, all that it drops is shared,
// so only zeros count, which say nothing, and the unit of a number that is converted.
func (f *familiar) meant(k *flank) bool {
	if len(f.runs) > 1 {
		return true
	}
	read := f.runs[0].uses[k.part.index].In.In(f.runs[0].In)
	if !k.after || chars.Kinds(read[chars.TokenStart(read, len(read)):]) != chars.Digit {
		return false
	}
	zeros := strings.Contains(k.text, "0") && !strings.ContainsAny(k.text, "123456789 ")
	unit := !k.whole && k.part.piece.Convert != nil && chars.Kinds(k.text)&chars.Letter != 0
	return zeros || unit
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
			// One example may well repeat a number or a letter by chance.
			word := words[a].In(first.In)
			if always && (varies || len(f.runs) == 1 && len(word) > 2 && chars.Kinds(word)&chars.Letter != 0) {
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
		items := func(r run) int { return r.uses[p.index].Items }
		known[p] = marksIn(slices.MaxFunc(f.runs, func(a, b run) int { return items(a) - items(b) }))
		return f.every(func(r run) bool { return marksIn(r) == known[p] || items(r) < 2 })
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
