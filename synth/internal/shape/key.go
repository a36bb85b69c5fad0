package shape

import (
	"encoding/binary"
	"hash/maphash"
	"math/bits"
	"slices"
	"sort"
	"unicode/utf8"

	"tdx/synth/internal/chars"
)

// MaxKeyed is the length of the longest text that can have a key.
const MaxKeyed = 4 << 10

// The codes that stand for letters and digits. Any other character stands for itself.
// Digits and capitals count one by one: their number tells codes apart, and decides where a name part starts.
const (
	upperCode    = 'A'
	digitCode    = '9'
	lowerCode    = 'a' // for a whole run
	caselessCode = 'x' // likewise
)

// codeOf returns the code of a letter or digit, or 0.
func codeOf(r rune) byte {
	switch chars.Of(r) {
	case chars.Upper:
		return upperCode
	case chars.Digit:
		return digitCode
	case chars.Lower:
		return lowerCode
	case chars.Caseless:
		if !mayCluster(r) {
			return caselessCode
		}
	}
	return 0
}

func isRun(code byte) bool { return code == lowerCode || code == caselessCode }

// runs holds each code that stands for a run, and -1 for the others.
var runs = func() (table [256]int8) {
	for code := range table {
		if table[code] = -1; isRun(byte(code)) {
			table[code] = int8(code)
		}
	}
	return table
}()

// mayCluster reports a letter of a script in which letters can join into one character, as conjoining Hangul's do.
func mayCluster(r rune) bool {
	const firstIndic, firstKana, lastHan = 0x900, 0x3040, 0x9fff
	return r >= firstIndic && (r < firstKana || r > lastHan)
}

// commonCodes holds [codeOf] the Latin, Greek and Cyrillic characters, except that ASCII marks stand for themselves.
var commonCodes = func() (table [0x500]byte) {
	for r := range table {
		if table[r] = codeOf(rune(r)); table[r] == 0 && r < utf8.RuneSelf {
			table[r] = byte(r)
		}
	}
	return table
}()

var seed = maphash.MakeSeed()

// Keyer reads a text as places: each run of small letters is one, and so is each other character.
// Its zero value is ready, and it serves one goroutine.
type Keyer struct {
	places int
	ascii  bool
	codes  [MaxKeyed]byte
	starts [2 * (MaxKeyed + chars.WordBytes)]byte // of the places, and then the text's end, in two bytes each
}

// Key returns a hash that two texts share if they differ only in which letters and digits they have,
// and in how long their runs of small letters are. An ASCII text shares it with no other kind.
func (k *Keyer) Key(text string) uint64 {
	if k.ascii = k.readASCII(text); !k.ascii {
		k.read(text)
	}
	k.setStart(k.places, len(text))
	hash := maphash.Bytes(seed, k.codes[:k.places])
	if !k.ascii {
		return ^hash
	}
	return hash
}

// read finds the places of any text.
func (k *Keyer) read(text string) {
	n, run := 0, -1 // the code of the run that is being read
	for i := 0; i < len(text); {
		var code byte
		r, size, common := commonAt(text, i)
		if common {
			code = commonCodes[r]
		} else {
			r, size = utf8.DecodeRuneInString(text[i:])
			code = codeOf(r)
		}
		if code == 0 {
			code, size = text[i], 1
		}
		// The place is always stored and then kept or not, since a branch would be mispredicted at every token.
		k.codes[n] = code
		k.setStart(n, i)
		if int(code) != run {
			n++
		}
		i, run = i+size, int(runs[code])
	}
	k.places = n
}

// commonAt decodes a character that [commonCodes] holds. It has no branch, which mixed text would mispredict.
func commonAt(text string, i int) (r rune, size int, ok bool) {
	first, second := rune(text[i]), rune(text[min(i+1, len(text)-1)])
	wide := -(first >> 7)                                                          // all ones for two bytes
	outside := (first - 0xc2) | (0xd3 - first) | (second - 0x80) | (0xbf - second) // negative if so
	return first&^wide | (first&0x1f<<6|second&0x3f)&wide, int(1 - wide), outside&wide >= 0
}

// setBits holds the positions of a byte's bits that are set, as [Keyer] stores starts.
var setBits = func() (table [256][2]uint64) {
	for set := range table {
		for n, rest := 0, uint(set); rest != 0; n, rest = n+1, rest&(rest-1) {
			table[set][n/4] |= uint64(bits.TrailingZeros(rest)) << (n % 4 * 16)
		}
	}
	return table
}()

// readASCII is read for an ASCII text, eight bytes at a time. It reports whether the text is one.
func (k *Keyer) readASCII(text string) bool {
	const eachStart = 0x0001000100010001
	n, afterSmall := 0, uint8(0)
	for i := 0; i < len(text); i += chars.WordBytes {
		word := chars.WordAt(text, i)
		if !word.ASCII() {
			return false
		}
		small := word.Within('a', 'z').Set()
		starts := ^(small & (small<<1 | afterSmall))
		room, base := k.starts[2*n:][:2*chars.WordBytes], uint64(i)*eachStart
		binary.LittleEndian.PutUint64(room, setBits[starts][0]+base)
		binary.LittleEndian.PutUint64(room[chars.WordBytes:], setBits[starts][1]+base)
		n, afterSmall = n+bits.OnesCount8(starts), small>>7
	}
	n -= -len(text) & (chars.WordBytes - 1) // Each byte past the end has made a place.
	k.places = n
	for place := range k.codes[:n] {
		k.codes[place] = commonCodes[text[k.start(place)]]
	}
	return true
}

func (k *Keyer) start(place int) int { return int(binary.LittleEndian.Uint16(k.starts[2*place:])) }

func (k *Keyer) setStart(place, offset int) {
	binary.LittleEndian.PutUint16(k.starts[2*place:], uint16(offset))
}

// Point is an offset in terms that hold for all the texts with one key.
type Point struct {
	place uint16
	into  uint16 // bytes past its start, within a run
}

// Point returns the point at an offset of the last text.
func (k *Keyer) Point(offset int) Point {
	place := sort.Search(k.places, func(place int) bool { return k.start(place+1) > offset })
	return Point{uint16(place), uint16(offset - k.start(place))}
}

// Offset returns where a point lies in the last text.
func (k *Keyer) Offset(p Point) int { return k.start(int(p.place)) + int(p.into) }

// Has reports whether a point is the given offset of the last text. It is none if its run is too short for it.
func (k *Keyer) Has(p Point, offset int) bool {
	return k.Offset(p) == offset && (p.into == 0 || offset < k.start(int(p.place)+1))
}

// Rigid reports whether all the texts with the last key have as many characters between two points.
func (k *Keyer) Rigid(lo, hi Point) bool {
	return hi.into == 0 && !slices.ContainsFunc(k.codes[lo.place:hi.place], isRun)
}

// ASCII reports whether the last text is.
func (k *Keyer) ASCII() bool { return k.ascii }
