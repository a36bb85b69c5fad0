package lex

import (
	"encoding/binary"
	"math/bits"
)

// block is eight bytes of a text, to be tested at once.
type block uint64

const (
	blockSize       = 8
	eachByte  block = 0x0101010101010101
	topBits         = 0x80 * eachByte
)

// blockAt returns the bytes of a text from an offset on, with zeros past its end.
func blockAt(text string, at int) block {
	if at+blockSize <= len(text) {
		return block(binary.LittleEndian.Uint64([]byte(text[at : at+blockSize])))
	}
	var bytes [blockSize]byte
	copy(bytes[:], text[at:])
	return block(binary.LittleEndian.Uint64(bytes[:]))
}

// within sets the top bit of each byte whose other bits, with those of fold, lie in a range. No sum carries over.
func (b block) within(least, most, fold block) block {
	low := b&^topBits | fold*eachByte
	return (low + (0x80-least)*eachByte) &^ (low + (0x7f-most)*eachByte)
}

// wordEdges notes the start and the end of each run of letters, digits, underscores and wide characters
// in the first so many bytes of a text. It returns the number of edges, and whether any character may be wide.
func wordEdges(edges *[LongestOutlined + 1]uint8, text string, length int) (count int, wide bool) {
	const window = 64
	const gather = 0x0002040810204081 // Times this, the top bits of a block come together in its last byte.
	var all block
	var inWord uint64
	for base := 0; base <= length; base += window {
		size := min(length-base, window)
		var words uint64
		for at := 0; at < size; at += blockSize {
			b := blockAt(text, base+at)
			all |= b
			passed := (b.within('a', 'z', ' ') | b.within('0', '9', 0) | b.within('_', '_', 0) | b) & topBits
			words |= uint64(passed) * gather >> 56 << (uint(at) % window)
		}
		words &= 1<<uint(size) - 1
		for changes := words ^ (words<<1 | inWord); changes != 0; changes &= changes - 1 {
			edges[uint8(count)] = uint8(base + bits.TrailingZeros64(changes))
			count++
		}
		inWord = words >> (window - 1)
	}
	return count, all&topBits != 0
}

// first returns the index of the first byte that has a bit set.
func (b block) first() int { return bits.TrailingZeros64(uint64(b)) / 8 }

// appendShort appends the first so many bytes of a text. It spares a few of them the call that would copy them.
func appendShort(dst []byte, text string, length int) []byte {
	if n := len(dst); length <= blockSize && len(text) >= blockSize && cap(dst)-n >= blockSize {
		copy(dst[n:n+blockSize], text[:blockSize])
		return dst[:n+length]
	}
	return append(dst, text[:length]...)
}
