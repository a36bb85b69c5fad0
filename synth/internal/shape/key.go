package shape

import (
	"math/bits"
	"unicode/utf8"

	"tdx/synth/internal/chars"
)

// codes numbers the kinds of ASCII character. Letters and digits come first, and every other character is a kind of its own.
var codes = func() (table [utf8.RuneSelf]uint32) {
	for b := range table {
		table[b] = code(rune(b))
	}
	return table
}()

const firstOwnCode = uint32(chars.Digit) + 1

func code(r rune) uint32 {
	if class := chars.Of(r); class == chars.Upper {
		return firstOwnCode + 'A'
	} else if class&chars.Alnum != 0 {
		return uint32(class)
	}
	return firstOwnCode + uint32(r)
}

// Key is a hash that two texts share if they differ only in which letters and
// digits they have, and in how far past three characters each run of small letters or digits goes.
func Key(text string) uint64 {
	const prime = 0x9e3779b97f4a7c15
	key := uint64(1)
	var last, second, third uint32
	for i := 0; i < len(text); {
		var c uint32
		if b := text[i]; b < utf8.RuneSelf {
			c, i = codes[b], i+1
		} else {
			r, size := utf8.DecodeRuneInString(text[i:])
			c, i = code(r), i+size
		}
		// This compiles to a conditional move: a branch here would be mispredicted at every token.
		next := (bits.RotateLeft64(key, 23) ^ uint64(c)) * prime
		if (c^last)|(c^second)|(c^third)|(firstOwnCode-1-c)>>31 != 0 {
			key = next
		}
		third, second, last = second, last, c
	}
	return key
}
