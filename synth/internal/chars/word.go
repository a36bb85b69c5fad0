package chars

import "encoding/binary"

// Word is eight bytes of a text, the first one lowest, for loops that take them at once.
type Word uint64

// WordBytes is how many those are.
const WordBytes = 8

const eachByte, topBits Word = 0x0101010101010101, 0x8080808080808080

// WordAt returns the bytes from an offset. Past the text's end they are zero.
func WordAt(text string, i int) Word {
	if i+WordBytes <= len(text) {
		return Word(binary.LittleEndian.Uint64([]byte(text[i : i+WordBytes])))
	}
	return lastWord(text, i)
}

func lastWord(text string, i int) Word {
	if len(text) < WordBytes || i >= len(text) {
		return shortWord(text[min(i, len(text)):])
	}
	from := len(text) - WordBytes
	return Word(binary.LittleEndian.Uint64([]byte(text[from:][:WordBytes]))) >> (8 * uint(i-from) % 64)
}

// shortWord reads both ends of a text, which may overlap, since a loop would be mispredicted.
func shortWord(text string) Word {
	n := uint(len(text))
	switch {
	case n >= 4:
		first, last := binary.LittleEndian.Uint32([]byte(text[:4])), binary.LittleEndian.Uint32([]byte(text[n-4:][:4]))
		return Word(first) | Word(last)<<(8*(n-4)%64)
	case n > 0:
		return Word(text[0]) | Word(text[n/2])<<(8*(n/2)%64) | Word(text[n-1])<<(8*(n-1)%64)
	}
	return 0
}

// ASCII reports whether all the bytes are.
func (w Word) ASCII() bool { return w&topBits == 0 }

// Within returns the top bit of each byte that is from first to last, which are ASCII.
func (w Word) Within(first, last byte) Word {
	low := w &^ topBits
	return (low + Word(0x80-first)*eachByte) &^ (low + Word(0x7f-last)*eachByte) &^ w & topBits
}

// Wide returns the top bit of each byte that is not ASCII.
func (w Word) Wide() Word { return w & topBits }

// Folded returns the word with its capitals made small, and its marks spoilt.
func (w Word) Folded() Word { return w | ' '*eachByte }

// Set gathers the top bits of the bytes.
func (w Word) Set() uint8 { return uint8(w & topBits >> 7 * 0x0102040810204080 >> 56) }
