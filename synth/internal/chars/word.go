package chars

import "encoding/binary"

// Word is eight bytes of a text, the first one lowest, for loops that take them at once.
type Word uint64

// WordBytes is how many those are.
const WordBytes = 8

const eachByte, topBits Word = 0x0101010101010101, 0x8080808080808080

// WordAt returns the bytes from an offset. Past the text's end they are zero.
func WordAt(text string, i int) (word Word) {
	if len(text) < WordBytes {
		for n := range len(text) - i {
			word |= Word(text[i+n]) << (8 * uint(n) % 64)
		}
		return word
	}
	from := min(i, len(text)-WordBytes)
	return Word(binary.LittleEndian.Uint64([]byte(text[from:][:WordBytes]))) >> (8 * uint(i-from) % 64)
}

// ASCII reports whether all the bytes are.
func (w Word) ASCII() bool { return w&topBits == 0 }

// Within returns the top bit of each byte of an ASCII word that is from first to last.
func (w Word) Within(first, last byte) Word {
	return (w + Word(0x80-first)*eachByte) &^ (w + Word(0x7f-last)*eachByte) & topBits
}

// Set gathers the top bits of the bytes.
func (w Word) Set() uint8 { return uint8(w & topBits >> 7 * 0x0102040810204080 >> 56) }
