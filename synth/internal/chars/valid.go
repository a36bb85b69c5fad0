package chars

import (
	"encoding/binary"
	"unicode/utf8"
	"unsafe"
)

// high has the top bit of each of eight bytes.
const high = 0x8080808080808080

// Valid is [utf8.ValidString]. It takes eight bytes at a time for as long as no character has more than two,
// which makes it several times faster on Latin, Greek and Cyrillic text.
func Valid(text string) bool {
	const size, payload = 8, 0x1e1e1e1e1e1e1e1e
	var owed uint64 // the high bit of the first byte, if that must continue a character
	i := 0
	for i+4*size <= len(text) && isASCII(text[i:]) {
		i += 4 * size
	}
	for ; i+size <= len(text); i += size {
		word := load(text[i:])
		leads := word & (word << 1) & high
		longer := leads & (word << 2)
		overlong := leads &^ (word&payload + (high - high>>7))
		if longer|overlong != 0 || word&high&^leads != leads<<8|owed {
			break
		}
		owed = leads >> 56
	}
	if owed != 0 {
		i--
	}
	return utf8.ValidString(text[i:])
}

// isASCII reports whether the first 32 bytes of text are.
func isASCII(text string) bool {
	return (load(text)|load(text[8:])|load(text[16:])|load(text[24:]))&high == 0
}

// load returns the first eight bytes of text, the first lowest.
func load(text string) uint64 {
	return binary.LittleEndian.Uint64(unsafe.Slice(unsafe.StringData(text), len(text)))
}
