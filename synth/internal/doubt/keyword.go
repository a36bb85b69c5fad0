package doubt

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// enoughForKeyword is the number of examples that do not drop the same word by chance.
const enoughForKeyword = 4

func missingKeyword(f *familiar) check {
	return onlyIf(len(f.keywords) > 0, func(_ *Judge, g *guess) Reason {
		for _, word := range f.keywords {
			if !hasWord(g.record, word) {
				return Reason{kind: lostWord, word: word}
			}
		}
		return Reason{}
	})
}

// hasWord reports whether a word stands in text, and not just inside a longer one.
func hasWord(text, word string) bool {
	var room [1]lang.Range
	return len(view.Literal{Text: word, Whole: true}.Items(room[:0], text, 1)) > 0
}

// keywords returns the words that a record must have too: those of every example that the rule may be about,
// since a constant stands for them or nothing else is dropped. It also reports whether the examples drop different words.
func keywords(seq lang.Seq, runs []run) (words []string, dropsData bool) {
	const most = 8
	first, firstDropped := runs[0], droppedWords(runs[0])
	allDrop := slices.Clone(firstDropped)
	for _, r := range runs[1:] {
		own := droppedWords(r)
		dropsData = dropsData || !slices.Equal(own, firstDropped)
		allDrop = slices.DeleteFunc(allDrop, func(word string) bool { return !slices.Contains(own, word) })
	}
	for _, at := range wordsOf(first.In) {
		word := at.In(first.In)
		shared := slices.Contains(allDrop, word)
		switch {
		case len(words) == most || slices.Contains(words, word):
		case shared && standsFor(constantAt(seq, first.uses, at), word, at.Lo, len(runs)),
			shared && (len(runs) > 1 && !dropsData || len(runs) >= enoughForKeyword && chars.Kinds(word) != chars.Digit),
			echoed(seq, word) && !slices.ContainsFunc(runs, func(r run) bool { return !hasWord(r.In, word) }):
			words = append(words, word)
		}
	}
	return words, dropsData
}

// wordsOf returns the first words and numbers of a text.
func wordsOf(text string) []lang.Range {
	const most = 32
	return view.NameParts{DigitsApart: true}.Items(nil, text, most)
}

func droppedWords(r run) (words []string) {
	for _, word := range wordsOf(r.In) {
		// The second of two equal words says nothing new.
		if reading(r.uses, word) < 0 && !isRead(r, word.In(r.In)) {
			words = append(words, word.In(r.In))
		}
	}
	return words
}

func isRead(r run, word string) bool {
	return slices.ContainsFunc(r.uses, func(use lang.Use) bool { return use.In.In(r.In) == word })
}

// constantAt returns what the rule writes in the place of a dropped word: after the piece that reads
// up to it, and before the one that reads on from it.
func constantAt(seq lang.Seq, uses []lang.Use, word lang.Range) (text string) {
	before, after := -1, len(seq)
	for i, use := range uses {
		switch {
		case use.In.Len() == 0:
		case use.In.Hi <= word.Lo && (before < 0 || use.In.Hi > uses[before].In.Hi):
			before = i
		case use.In.Lo >= word.Hi && (after == len(seq) || use.In.Lo < uses[after].In.Lo):
			after = i
		}
	}
	for _, i := range [...]int{before + 1, after - 1} {
		if i >= 0 && i < len(seq) {
			text += seq[i].Constant
		}
	}
	return text
}

// standsFor reports whether a constant may stand for a word at an offset, as "- [ ]" does for a leading "TODO".
func standsFor(constant, word string, at, examples int) bool {
	written, kinds := chars.Kinds(constant), chars.Kinds(word)
	if kinds == chars.Digit {
		return written&chars.Digit != 0
	}
	return (len(word) > 1 || examples > 1) && (written&chars.Alnum != 0 || written&chars.Punctuation != 0 && kinds == chars.Upper && at == 0)
}

// echoed reports whether a constant spells out a word of the input, in any case.
func echoed(seq lang.Seq, word string) bool {
	const shortest = 3
	return len(word) >= shortest && slices.ContainsFunc(seq, func(p *lang.Piece) bool {
		return slices.ContainsFunc(wordsOf(p.Constant), func(own lang.Range) bool { return strings.EqualFold(own.In(p.Constant), word) })
	})
}
