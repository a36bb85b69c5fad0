// Package convert holds the conversions of text, one kind to a file.
package convert

import (
	"encoding/binary"
	"unicode/utf8"

	"tdx/synth/internal/chars"
)

const caseBit = 'a' - 'A'

type change uint8

const (
	same change = iota
	raise
	lower
	swap
)

// Case changes the case of letters, by their place in the text.
type Case struct {
	first, initial, other change // the first letter, each later word's first, and the rest
	name                  string
}

// The changes of case.
var (
	Lower         = &Case{lower, lower, lower, "in lower case"}
	Upper         = &Case{raise, raise, raise, "in upper case"}
	Title         = &Case{raise, raise, lower, "in title case"}
	Sentence      = &Case{raise, lower, lower, "in sentence case"}
	Capitalised   = &Case{raise, same, same, "capitalised"}
	EachCapital   = &Case{raise, raise, same, "with each word capitalised"}
	Uncapitalised = &Case{lower, same, same, "uncapitalised"}
	Swapped       = &Case{swap, swap, swap, "in swapped case"}
)

// Describe implements [lang.Conversion].
func (c *Case) Describe(subject string) string { return subject + " " + c.name }

// Recases implements [lang.Recasing].
func (*Case) Recases() {}

// Append implements [lang.Conversion].
func (c *Case) Append(dst []byte, text string) ([]byte, bool) {
	next, previous, start := c.first, chars.Class(0), 0
	if c.first == c.other && c.other == c.initial && c.other != swap {
		if dst, start = c.other.appendASCII(dst, text); start == len(text) {
			return dst, true
		} else if start > 0 {
			previous = chars.OfASCII(text[start-1])
		}
	}
	for i := start; i < len(text); {
		r, size := rune(text[i]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRuneInString(text[i:])
		}
		class := chars.Of(r)
		switch {
		case size > 1 && class&chars.Letter != 0 && next != same:
			dst = append(dst, c.recased(next, text[i:], previous&chars.Letter != 0)...)
		case class == chars.Lower && (next == raise || next == swap), class == chars.Upper && next >= lower:
			dst = append(dst, text[i]^caseBit)
		case size == 1:
			dst = append(dst, text[i])
		default:
			dst = append(dst, text[i:i+size]...)
		}
		if class&chars.Alnum != 0 {
			next = c.other
		} else if class&(chars.Mark|chars.Apostrophe) == 0 && previous&(chars.Alnum|chars.Apostrophe) != 0 {
			next = c.initial
		}
		if i += size; class != chars.Mark {
			previous = class
		}
	}
	return dst, true
}

// appendASCII raises or lowers text as far as it is surely ASCII, and returns how far it got.
// It has no branch on the letters, which would be mispredicted at every word.
func (c change) appendASCII(dst []byte, text string) ([]byte, int) {
	first := byte('a')
	if c == lower {
		first = 'A'
	}
	for i := 0; i < len(text); i += chars.WordBytes {
		word := chars.WordAt(text, i)
		if !word.ASCII() {
			return dst, i
		}
		end := len(dst) + min(len(text)-i, chars.WordBytes)
		caseBits := word.Within(first, first+alphabet-1) / (0x80 / caseBit)
		dst = binary.LittleEndian.AppendUint64(dst, uint64(word^caseBits))[:end]
	}
	return dst, len(text)
}

// recased returns what a change makes of the letter beyond ASCII that starts text.
func (c *Case) recased(how change, text string, inWord bool) string {
	r, size := utf8.DecodeRuneInString(text)
	casing := chars.ToUpper
	switch {
	case how == lower || how == swap && chars.Of(r) == chars.Upper:
		if next, _ := chars.At(text, size); r == 'Σ' && inWord && next&chars.Letter == 0 {
			return "ς"
		}
		casing = chars.ToLower
	case how != c.other:
		casing = chars.ToTitle
	}
	if changed, ok := casing()[r]; ok {
		return changed
	}
	return text[:size]
}
