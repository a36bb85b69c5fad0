package exec

import (
	"encoding/binary"
	"hash/maphash"
	"unicode/utf8"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
)

// sources notes where each byte of a recorded output comes from. Two scripts with the same notes are the same.
type sources struct {
	written []byte
	from    []byte // for each of those, two bytes of its offset in the record, or of one of the marks below
	scratch []byte
}

// The marks lie past the end of any record that has a class.
const (
	fromAnywhere   = 1<<16 - 1 // it is the same in the whole class
	fromConversion = 1<<16 - 2 // it is not output, but says what is converted and how
)

func (s *sources) reset() { s.written, s.from = s.written[:0], s.from[:0] }

func (s *sources) add(b byte, from int) {
	s.written, s.from = append(s.written, b), binary.LittleEndian.AppendUint16(s.from, uint16(from))
}

func (s *sources) addText(text string, from int) {
	for i := range len(text) {
		s.add(text[i], from)
	}
}

// addConversion notes a conversion by its wording, which tells it from all that behave in another way.
func (s *sources) addConversion(conversion lang.Conversion, window lang.Range) {
	s.add(0, window.Lo)
	s.addText(conversion.Describe(""), fromConversion)
	s.add(0, window.Hi)
}

// addCopy notes a window of a record, as it is or, if the record is ASCII, through a recasing.
// The letter that ends a run is taken twice, since other records of the class have more.
func (s *sources) addCopy(record string, window lang.Range, recasing lang.Conversion) {
	is := func(i int, class chars.Class) bool {
		return i < len(record) && record[i] < utf8.RuneSelf && chars.OfASCII(record[i])&class != 0
	}
	first := len(s.written)
	for i := window.Lo; i < window.Hi; i++ {
		if is(i, chars.Separator) {
			s.add(record[i], fromAnywhere)
			continue
		}
		s.add(record[i], i)
		if is(i, chars.Lower) && !is(i+1, chars.Lower) {
			s.add(record[i], i)
		}
	}
	if recasing != nil {
		s.scratch, _ = recasing.Append(s.scratch[:0], chars.AsText(s.written[first:]))
		copy(s.written[first:], s.scratch)
	}
}

func (s *sources) sum() [2]uint64 {
	return [2]uint64{maphash.Bytes(seed, s.written), maphash.Bytes(seed, s.from)}
}
