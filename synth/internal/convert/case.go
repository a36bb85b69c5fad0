// Package convert holds the conversions of text, one kind to a file.
package convert

import (
	"unicode"
	"unicode/utf8"

	"tdx/synth/internal/chars"
)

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

// Append implements [lang.Conversion].
func (c *Case) Append(dst []byte, text string) ([]byte, bool) {
	next, previous, start := c.first, chars.Class(0), 0
	if c.first == c.other && c.other == c.initial && c.other != swap {
		if dst, start = c.other.appendASCII(dst, text); start > 0 {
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
		case class == chars.Lower && (next == raise || next == swap):
			dst = appendUpper(dst, r)
		case class == chars.Upper && next >= lower:
			dst = appendLower(dst, r, previous&chars.Letter != 0, text[i+size:])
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

// appendASCII raises or lowers text up to its first other character, and returns how far it got.
// It has no branch on the letters, which would be mispredicted at every word.
func (c change) appendASCII(dst []byte, text string) ([]byte, int) {
	first := byte('a')
	if c == lower {
		first = 'A'
	}
	start := len(dst)
	dst = append(dst, text...)
	for i, b := range dst[start:] {
		if b >= utf8.RuneSelf {
			return dst[:start+i], i
		}
		const caseBit = 'a' - 'A'
		dst[start+i] = b ^ byte((uint(b-first)-alphabet)>>8)&caseBit
	}
	return dst, len(text)
}

func appendUpper(dst []byte, r rune) []byte {
	switch {
	case r < utf8.RuneSelf:
		return append(dst, byte(r)-'a'+'A')
	case r == 'ß':
		return append(dst, "SS"...)
	}
	return utf8.AppendRune(dst, unicode.ToUpper(r))
}

func appendLower(dst []byte, r rune, inWord bool, rest string) []byte {
	if r < utf8.RuneSelf {
		return append(dst, byte(r)-'A'+'a')
	}
	if next, _ := chars.At(rest, 0); r == 'Σ' && inWord && next&chars.Letter == 0 {
		return append(dst, "ς"...)
	}
	return utf8.AppendRune(dst, unicode.ToLower(r))
}
