package lex

import (
	"math/bits"
	"strings"
	"unicode/utf8"

	"tdx/synth/internal/chars"
)

// skim outlines the line at an offset of the text as far as its last phrase, and returns how far that is.
//
// A phrase is plain words, and the numbers and stops between them, with a space or an edge of the line on each side.
func (o *Outliner) skim(start int) (done int) {
	line := o.line
	for at := 0; at < len(line); {
		end := proseEnd(line, at, min(o.soughtFrom(start+at)-start, len(line)))
		if lo, hi := phraseWithin(line, at, end); lo < hi {
			if len(o.outline)+lo-done > LongestOutlined || !o.add(start, done, lo) {
				break
			}
			o.outline, o.plain, done = append(o.outline, wordCode), append(o.plain, Span{lo, hi}), hi
		}
		// The next phrase comes after a space.
		for at = end + 1; at < len(line) && line[at-1] != ' '; {
			at++
		}
	}
	return done
}

// soughtFrom returns the first offset of the text, from one on, at which something starts that no phrase holds.
func (o *Outliner) soughtFrom(at int) int {
	first := len(o.text)
	for i, needle := range o.sought {
		first = min(first, o.finders[i].From(o.text, at, needle))
	}
	return first
}

// proseEnd returns the first offset from one on, as far as a limit, whose byte cannot stand in a phrase.
func proseEnd(line string, at, limit int) int {
	for at < limit {
		b := chars.WordAt(line, at)
		others := ^(b.Folded().Within('a', 'z') | b.Within(' ', ' ') | b.Wide()).Set()
		if others == 0 {
			at += chars.WordBytes
			continue
		}
		at += bits.TrailingZeros8(others)
		if at >= limit || !isDigit(line[at]) && strings.IndexByte("_.,:!?", line[at]) < 0 {
			break
		}
		at++
	}
	return min(at, limit)
}

// phraseWithin narrows some prose, which follows a space or starts its line, to the phrase in it.
func phraseWithin(line string, lo, hi int) (int, int) {
	for lo < hi && !startsWithLetter(line[lo:]) {
		n := strings.IndexByte(line[lo:hi], ' ')
		if n < 0 {
			return hi, hi
		}
		lo += n + 1
	}
	for hi > lo && (hi < len(line) && line[hi] != ' ' || !endsWithLetter(line[:hi])) {
		hi--
	}
	return lo, hi
}

func startsWithLetter(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return chars.Of(first)&chars.Letter != 0
}

func endsWithLetter(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return chars.Of(last)&chars.Letter != 0
}
