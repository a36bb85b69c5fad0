package shape

import (
	"encoding/binary"
	"hash/maphash"
	"math/bits"
	"sort"
	"strings"
	"unicode/utf8"

	"tdx/synth/internal/chars"
)

// MaxKeyed is the length of the longest text that can have a key.
const MaxKeyed = 4 << 10

// The codes that stand for letters and digits. An ASCII mark stands for itself.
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
// A text that is not UTF-8, or longer than [MaxKeyed], has none.
func (k *Keyer) Key(text string) (key uint64, ok bool) {
	if len(text) > MaxKeyed {
		return 0, false
	}
	if key, k.ascii = k.readASCII(text); !k.ascii {
		key, ok = k.read(text)
	}
	k.setStart(k.places, len(text))
	return key, ok || k.ascii
}

// read finds the places of a text and hashes their codes. It reports whether the text is UTF-8.
func (k *Keyer) read(text string) (hash uint64, valid bool) {
	n, run := 0, -1 // the code of the run that is being read
	for i, r := range text {
		var code byte
		if int(r) < len(commonCodes) {
			code = commonCodes[r]
		}
		if code == 0 {
			if r == utf8.RuneError && !strings.HasPrefix(text[i:], string(r)) {
				return 0, false
			}
			if code = codeOf(r); code == 0 {
				hash = maphash.Comparable(seed, [2]uint64{hash, uint64(r)})
			}
		}
		// The place is always stored and then kept or not, since a branch would be mispredicted at every token.
		k.codes[n] = code
		k.setStart(n, i)
		kept := 0
		if int(code) != run {
			kept = 1
		}
		n, run = n+kept, int(runs[code])
	}
	k.places = n
	return hash + ^maphash.Bytes(seed, k.codes[:n]), true
}

// readASCII is read for an ASCII text, eight bytes at a time. It reports whether the text is one.
func (k *Keyer) readASCII(text string) (hash uint64, ascii bool) {
	const eachStart = 0x0001000100010001
	n, afterSmall := 0, uint8(0)
	for i := 0; i < len(text); i += chars.WordBytes {
		word := chars.WordAt(text, i)
		if !word.ASCII() {
			return 0, false
		}
		small := word.Within('a', 'z').Set()
		starts := ^(small & (small<<1 | afterSmall))
		room, base := k.starts[2*n:][:2*chars.WordBytes], uint64(i)*eachStart
		binary.LittleEndian.PutUint64(room, setBits[starts][0]+base)
		binary.LittleEndian.PutUint64(room[chars.WordBytes:], setBits[starts][1]+base)
		n, afterSmall = n+bits.OnesCount8(starts), small>>7
	}
	beyond := -len(text) & (chars.WordBytes - 1) // Each byte past the end has made a place.
	k.places = n - beyond
	for place := range k.codes[:k.places] {
		k.codes[place] = commonCodes[text[k.start(place)]]
	}
	return maphash.Bytes(seed, k.codes[:k.places]), true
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

// Rigid reports whether all the texts with the last one's key have as many characters between two points.
func (k *Keyer) Rigid(text string, lo, hi Point) bool {
	return !strings.ContainsFunc(text[k.Offset(lo):k.Offset(hi)], func(r rune) bool { return isRun(codeOf(r)) })
}

// ASCII reports whether the last text is.
func (k *Keyer) ASCII() bool { return k.ascii }
