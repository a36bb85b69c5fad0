// Package chars classifies characters and finds the edges of tokens. It is the
// one place that knows what a letter, a digit and a character are.
package chars

import (
	"unicode"
	"unicode/utf8"
)

// Class is a set of kinds of character.
type Class uint16

// Each character is of exactly one of these kinds.
const (
	Upper Class = 1 << iota
	Lower
	Caseless // a letter of a script without case
	Digit
	Space
	Underscore
	Hyphen
	Dot
	Apostrophe
	Symbol // any other punctuation, symbol or control character
	Mark   // belongs to the character before it
)

// Unions of kinds.
const (
	Letter      = Upper | Lower | Caseless
	Alnum       = Letter | Digit
	Punctuation = Underscore | Hyphen | Dot | Apostrophe | Symbol
	Separator   = Punctuation | Space
)

const zeroWidthJoiner = '\u200d'

// low holds the classes of the Latin, Greek and Cyrillic characters.
var low = func() (table [0x500]Class) {
	for r := range table {
		table[r] = classify(rune(r))
	}
	return table
}()

func classify(r rune) Class {
	switch {
	case unicode.IsLower(r):
		return Lower
	case unicode.IsUpper(r), unicode.IsTitle(r):
		return Upper
	case unicode.IsLetter(r):
		return Caseless
	case unicode.IsDigit(r):
		return Digit
	case unicode.IsSpace(r):
		return Space
	case r == '_':
		return Underscore
	case r == '-':
		return Hyphen
	case r == '.':
		return Dot
	case r == '\'', r == '’':
		return Apostrophe
	case unicode.IsMark(r), r == zeroWidthJoiner, r >= 0x1f3fb && r <= 0x1f3ff:
		return Mark
	}
	return Symbol
}

// Of returns the kind of r.
func Of(r rune) Class {
	if int(r) < len(low) {
		return low[r]
	}
	return classify(r)
}

// OfASCII returns the kind of a byte below 0x80.
func OfASCII(b byte) Class { return low[b] }

// MayStartSpace reports whether a byte is the first of any character that is whitespace.
func MayStartSpace(b byte) bool { return b <= ' ' || b == 0xc2 || b-0xe1 <= 0xe3-0xe1 }

// At returns the kind and size of the character at i, with its marks. Past the end it returns 0, 0.
func At(text string, i int) (Class, int) {
	if i >= len(text) {
		return 0, 0
	}
	if text[i] < utf8.RuneSelf && (i+1 == len(text) || text[i+1] < utf8.RuneSelf) {
		return low[text[i]], 1
	}
	r, size := utf8.DecodeRuneInString(text[i:])
	class := Of(r)
	if class == Mark {
		class = Symbol
	}
	for MarkAt(text, i+size) {
		_, n := utf8.DecodeRuneInString(text[i+size:])
		size += n
	}
	return class, size
}

// Before returns the kind and size of the character that ends at i. At the start it returns 0, 0.
func Before(text string, i int) (Class, int) {
	for start := i; start > 0; {
		r, size := utf8.DecodeLastRuneInString(text[:start])
		start -= size
		if class := Of(r); class != Mark {
			return class, i - start
		}
	}
	if i > 0 {
		return Symbol, i
	}
	return 0, 0
}

// MarkAt reports whether a cut at i would part a mark from its character.
func MarkAt(text string, i int) bool {
	const firstMarkByte = 0xcc
	if i >= len(text) || text[i] < firstMarkByte {
		return false
	}
	r, _ := utf8.DecodeRuneInString(text[i:])
	return Of(r) == Mark
}

// InRune reports whether i lies within a well-formed encoding, where a search for a stray byte may land.
func InRune(text string, i int) bool {
	if i >= len(text) || utf8.RuneStart(text[i]) {
		return false
	}
	for start := i - 1; start >= max(0, i-utf8.UTFMax+1); start-- {
		if _, size := utf8.DecodeRuneInString(text[start:]); start+size > i {
			return true
		}
	}
	return false
}

// Skip returns the end of the run of class that starts at i.
func Skip(text string, i int, class Class) int {
	for start := i; i < len(text); {
		if b := text[i]; b < utf8.RuneSelf {
			if low[b]&class == 0 {
				break
			}
			i++
			continue
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		kind := Of(r)
		if kind == Mark && i == start {
			kind = Symbol
		}
		if kind&(class|Mark) == 0 {
			break
		}
		i += size
	}
	return i
}

// SkipBack returns the start of the run of class that ends at i.
func SkipBack(text string, i int, class Class) int {
	for i > 0 {
		var kind Class
		size := 1
		if b := text[i-1]; b < utf8.RuneSelf {
			kind = low[b]
		} else {
			kind, size = Before(text, i)
		}
		if kind&class == 0 {
			break
		}
		i -= size
	}
	return i
}

// Kinds returns the kinds of character in text.
func Kinds(text string) (kinds Class) {
	for _, r := range text {
		kinds |= Of(r)
	}
	return kinds &^ Mark
}

// Trim returns the bounds of text without the runs of class at its edges.
func Trim(text string, class Class) (lo, hi int) {
	lo = Skip(text, 0, class)
	return lo, max(lo, SkipBack(text, len(text), class))
}

// CountOf returns how many of text's code points are in class.
func CountOf(text string, class Class) (n int) {
	for _, r := range text {
		if Of(r)&class != 0 {
			n++
		}
	}
	return n
}
