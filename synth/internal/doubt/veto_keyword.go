package doubt

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/exec"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// enoughForKeyword is the number of examples that do not drop the same word by chance.
const enoughForKeyword = 4

// missingKeyword doubts a record that lacks a word that every example has, and that the rule may be about.
func missingKeyword(b *branch) check {
	// A keyword in a flank needs no check of its own.
	flanks := flanksOf(b)
	words := slices.DeleteFunc(keywords(b), func(word string) bool {
		return slices.ContainsFunc(flanks, func(k flank) bool { return view.HasWord(k.text, word) })
	})
	return onlyIf(len(words) > 0, func(g *guess) Reason {
		for _, word := range words {
			if !view.HasWord(g.Record, word) {
				return Reason{clause: "it lacks {quoted}, which every example has", word: word}
			}
		}
		return Reason{}
	})
}

// keywords returns the words of every example that a constant stands for or spells out, or that alone are dropped.
func keywords(b *branch) (words []string) {
	const most = 8
	first, examples := &b.runs[0], len(b.runs)
	allDrop := droppedWords(first)
	for _, r := range b.runs[1:] {
		own := droppedWords(&r)
		allDrop = slices.DeleteFunc(allDrop, func(word string) bool { return !slices.Contains(own, word) })
	}
	aloneDropped := examples > 1 && !dropsData(b.runs)
	for _, at := range wordsOf(first.Record) {
		word := at.In(first.Record)
		shared := slices.Contains(allDrop, word)
		switch {
		case len(words) == most || slices.Contains(words, word):
		case shared && standsFor(constantAt(b.seq, first.Uses, at), word, at.Lo, examples),
			shared && (aloneDropped || examples >= enoughForKeyword && chars.Kinds(word) != chars.Digit),
			echoed(b.seq, word) && b.every(func(r *exec.Run) bool { return view.HasWord(r.Record, word) }):
			words = append(words, word)
		}
	}
	return words
}

// dropsData reports whether some runs drop different words.
func dropsData(runs []exec.Run) bool {
	first := droppedWords(&runs[0])
	return slices.ContainsFunc(runs[1:], func(r exec.Run) bool { return !slices.Equal(droppedWords(&r), first) })
}

// wordsOf returns the first words and numbers of a text.
func wordsOf(text string) []lang.Range {
	const most = 32
	return view.NameParts{DigitsApart: true}.Items(nil, text, most)
}

func droppedWords(r *exec.Run) (words []string) {
	for _, word := range wordsOf(r.Record) {
		// The second of two equal words says nothing new.
		if readerOf(r.Uses, word) < 0 && !isRead(r, word.In(r.Record)) {
			words = append(words, word.In(r.Record))
		}
	}
	return words
}

func isRead(r *exec.Run, word string) bool {
	return slices.ContainsFunc(r.Uses, func(use lang.Use) bool { return use.In.In(r.Record) == word })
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
	marksTag := written&chars.Punctuation != 0 && kinds == chars.Upper && at == 0
	return (len(word) > 1 || examples > 1) && (written&chars.Alnum != 0 || marksTag)
}

// echoed reports whether a constant spells out a word of the input, in any case.
func echoed(seq lang.Seq, word string) bool {
	const shortest = 3
	return len(word) >= shortest && slices.ContainsFunc(seq, func(p *lang.Piece) bool {
		spells := func(own lang.Range) bool { return strings.EqualFold(own.In(p.Constant), word) }
		return slices.ContainsFunc(wordsOf(p.Constant), spells)
	})
}
