package lex

import (
	"math/bits"

	"tdx/synth/internal/chars"
)

// wordEdges notes the start and the end of each run of letters, digits, underscores and wide characters
// in the first so many bytes of a text. It returns the number of edges, and whether any character may be wide.
func wordEdges(edges *[LongestOutlined + 1]uint8, text string, length int) (count int, wide bool) {
	const window = 64
	var all chars.Word
	var inWord uint64
	for base := 0; base <= length; base += window {
		size := min(length-base, window)
		var words uint64
		for at := 0; at < size; at += chars.WordBytes {
			b := chars.WordAt(text, base+at)
			all |= b
			passed := b.Folded().Within('a', 'z') | b.Within('0', '9') | b.Within('_', '_') | b.Wide()
			words |= uint64(passed.Set()) << (uint(at) % window)
		}
		words &= 1<<uint(size) - 1
		for changes := words ^ (words<<1 | inWord); changes != 0; changes &= changes - 1 {
			edges[uint8(count)] = uint8(base + bits.TrailingZeros64(changes))
			count++
		}
		inWord = words >> (window - 1)
	}
	return count, !all.ASCII()
}

// appendShort appends the first so many bytes of a text. It spares a few of them the call that would copy them.
func appendShort(dst []byte, text string, length int) []byte {
	if n := len(dst); length <= chars.WordBytes && len(text) >= chars.WordBytes && cap(dst)-n >= chars.WordBytes {
		copy(dst[n:n+chars.WordBytes], text[:chars.WordBytes])
		return dst[:n+length]
	}
	return append(dst, text[:length]...)
}
