// Package shape sums up what a text looks like, whatever its letters and digits are.
package shape

import (
	"math/bits"
	"strconv"
	"strings"
	"unicode/utf8"

	"tdx/synth/internal/chars"
)

// Kinds is a set of kinds of character, in which each ASCII punctuation mark is a kind of its own.
type Kinds uint64

// The kinds other than ASCII punctuation.
const (
	Edge Kinds = 1 << iota // the start or end of the text
	Upper
	Lower
	Caseless
	Digit
	Space
	Tab
	Newline
	Symbol // not ASCII
	firstPunctuation

	Letter      = Upper | Lower | Caseless
	Alnum       = Letter | Digit
	Blank       = Space | Tab | Newline
	Punctuation = ^(Edge | Alnum | Blank)
)

const punctuation = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"

var ascii = func() (table [utf8.RuneSelf]Kinds) {
	for b := range table {
		table[b] = ofClass(chars.OfASCII(byte(b)))
	}
	for i := range len(punctuation) {
		table[punctuation[i]] = firstPunctuation << i
	}
	table['\t'], table['\n'] = Tab, Newline
	return table
}()

func ofClass(class chars.Class) Kinds {
	switch class {
	case 0:
		return Edge
	case chars.Upper:
		return Upper
	case chars.Lower:
		return Lower
	case chars.Caseless:
		return Caseless
	case chars.Digit:
		return Digit
	case chars.Space:
		return Space
	}
	return Symbol
}

// At returns the kind of the character at i.
func At(text string, i int) Kinds {
	if i < len(text) && text[i] < utf8.RuneSelf {
		return ascii[text[i]]
	}
	class, _ := chars.At(text, i)
	return ofClass(class)
}

// Before returns the kind of the character that ends at i.
func Before(text string, i int) Kinds {
	if i > 0 && text[i-1] < utf8.RuneSelf {
		return ascii[text[i-1]]
	}
	class, _ := chars.Before(text, i)
	return ofClass(class)
}

// Broad returns the set with all letters made one kind.
func (k Kinds) Broad() Kinds {
	if k&Letter != 0 {
		return k | Letter
	}
	return k
}

// Count returns the number of kinds in the set.
func (k Kinds) Count() int { return bits.OnesCount64(uint64(k)) }

// Name words the first kind in the set.
func (k Kinds) Name() string {
	names := [...]string{
		"nothing", "a capital", "a small letter", "a letter of another script", "a digit",
		"a space", "a tab", "a line break", "a symbol",
	}
	n := bits.TrailingZeros64(uint64(k))
	if n < len(names) {
		return names[n]
	}
	return strings.Replace(strconv.Quote(punctuation[n-len(names):][:1]), `"\""`, `'"'`, 1)
}

// Shape is the look of one text.
type Shape struct {
	Kinds   Kinds
	Sketch  uint64 // a hash of the order of the kinds, in which a run of letters, digits or spaces counts once
	Outline uint64 // the same, with letters and digits as one kind
	Gaps    int    // runs of whitespace
	Marks   int    // of punctuation
}

// Of returns the shape of text.
func Of(text string) Shape {
	var s Shape
	var previous Kinds
	for i := 0; i < len(text); {
		var kind Kinds
		size := 1
		if b := text[i]; b < utf8.RuneSelf {
			kind = ascii[b]
		} else if chars.MarkAt(text, i) {
			_, size = utf8.DecodeRuneInString(text[i:])
			kind = previous
		} else {
			var class chars.Class
			class, size = chars.At(text, i)
			kind = ofClass(class)
		}
		if kind != previous || kind&(Alnum|Space) == 0 {
			s.Kinds |= kind
			s.Sketch = mix(s.Sketch, kind)
			switch {
			case kind&Alnum == 0:
				if s.Outline = mix(s.Outline, kind); kind&Blank != 0 {
					s.Gaps++
				} else {
					s.Marks++
				}
			case previous&Alnum == 0:
				s.Outline = mix(s.Outline, Alnum)
			}
		}
		i, previous = i+size, kind
	}
	return s
}

func mix(hash uint64, kind Kinds) uint64 {
	const prime = 0x9e3779b97f4a7c15
	return (bits.RotateLeft64(hash, 23) ^ uint64(kind)) * prime
}
