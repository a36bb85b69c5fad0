package chars

import "encoding/binary"

// Word is eight bytes of a text, the first one lowest, for loops that take them at once.
type Word uint64

// WordBytes is how many those are.
const WordBytes = 8

const eachByte, topBits Word = 0x0101010101010101, 0x8080808080808080

// WordAt returns the bytes from an offset. Past the text's end they are zero.
func WordAt(text string, i int) Word {
	if len(text) < WordBytes {
		return shortWord(text[i:])
	}
	from := min(i, len(text)-WordBytes)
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

// Within returns the top bit of each byte of an ASCII word that is from first to last.
func (w Word) Within(first, last byte) Word {
	return (w + Word(0x80-first)*eachByte) &^ (w + Word(0x7f-last)*eachByte) & topBits
}

// Set gathers the top bits of the bytes.
func (w Word) Set() uint8 { return uint8(w & topBits >> 7 * 0x0102040810204080 >> 56) }
