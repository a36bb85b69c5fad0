package whole

import (
	"encoding/binary"
	"strings"
	"unsafe"
)

// MayBreakCell reports whether some line of a text ends after an odd number of quotes. Few texts have such a line,
// and looking at eight bytes at a time spares the others the search for their cells.
func MayBreakCell(text string) bool {
	if !strings.Contains(text, `"`) {
		return false
	}
	const ones, lastByte = 0x0101010101010101, 56
	bytes, odd := unsafe.Slice(unsafe.StringData(text), len(text)), uint64(0)
	for ; len(bytes) >= 8; bytes = bytes[8:] {
		word := binary.LittleEndian.Uint64(bytes)
		// Each byte of the product counts the quotes up to it.
		counts := (bytesEqual(word, '"') + odd) * ones
		if counts&(bytesEqual(word, '\n')|bytesEqual(word, '\r')) != 0 {
			return true
		}
		odd = counts >> lastByte & 1
	}
	for _, b := range bytes {
		if b == '"' {
			odd ^= 1
		} else if odd == 1 && (b == '\n' || b == '\r') {
			return true
		}
	}
	return false
}

// bytesEqual returns 1 in each byte of a word that is b, and 0 in the others.
func bytesEqual(word uint64, b byte) uint64 {
	const ones, low = 0x0101010101010101, 0x7f7f7f7f7f7f7f7f
	x := word ^ ones*uint64(b)
	return ^((x&low + low) | x | low) >> 7
}
