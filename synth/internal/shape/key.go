package shape

import (
	"hash/maphash"
	"slices"
	"sync"
	"unicode/utf8"

	"tdx/synth/internal/chars"
)

// The codes that stand for letters and digits. Any other character stands for itself.
var standIns = [...]byte{chars.Upper: 'A', chars.Lower: 'a', chars.Caseless: 'x', chars.Digit: '9'}

// symbol is how a character enters a key.
type symbol struct {
	code uint32
	run  uint32 // the last four codes at which it is left out: its own, if its runs are capped
}

// tabulated is the end of the Latin, Greek and Cyrillic characters.
const tabulated = 0x500

// symbols covers the common characters. A code of 0 means that the character stands for itself.
var symbols = sync.OnceValue(func() *[tabulated]symbol {
	table := new([tabulated]symbol)
	for r := range table {
		table[r] = symbolOf(rune(r))
	}
	return table
})

func symbolOf(r rune) symbol {
	switch class := chars.Of(r); {
	case class == chars.Upper, class == chars.Digit:
		// Their lengths tell codes and numbers apart, and an acronym's decides where the next name part starts.
		return symbol{code: uint32(standIns[class])}
	case class == chars.Caseless && mayCluster(r):
	case class&chars.Alnum != 0:
		return symbol{uint32(standIns[class]), uint32(standIns[class]) * 0x01010101}
	case r < utf8.RuneSelf:
		return symbol{code: uint32(r), run: 1<<32 - 1}
	}
	return symbol{}
}

// mayCluster reports whether a letter is of a script in which letters can join into one character, as conjoining Hangul's do.
func mayCluster(r rune) bool {
	const firstIndic, firstKana, lastHan = 0x900, 0x3040, 0x9fff
	return r >= firstIndic && (r < firstKana || r > lastHan)
}

var seed = maphash.MakeSeed()

// Keyer makes keys. Its zero value is ready, and it serves one goroutine.
type Keyer struct {
	codes   []byte
	places  int
	offsets []int32 // of each code in the last text, and of its end
	ascii   bool    // the last text is
	symbols *[tabulated]symbol
}

// Key returns a hash that two texts share if they differ only in which letters and
// digits they have, and in how far past three characters each run of small letters goes.
// An ASCII text shares it with no other kind.
func (k *Keyer) Key(text string) uint64 {
	if k.symbols == nil {
		k.symbols = symbols()
	}
	symbols := k.symbols
	if len(k.codes) <= len(text) {
		k.codes, k.offsets = make([]byte, 2*len(text)+1), make([]int32, 2*len(text)+1)
	}
	codes, offsets, n := k.codes, k.offsets[:len(k.codes)], 0
	var recent uint32
	k.ascii = true
	for i := 0; i < len(text); {
		offsets[n] = int32(i)
		s := symbols[text[i]]
		if i++; text[i-1] >= utf8.RuneSelf {
			var size int
			k.ascii = false
			if s, size = k.wide(text[i-1:]); s.code == 0 {
				for i--; size > 0; i, n, size = i+1, n+1, size-1 {
					codes[n], offsets[n] = text[i], int32(i)
				}
				recent = 0
				continue
			}
			i += size - 1
		}
		// The code is always stored and then kept or not, since a branch would be mispredicted at every token.
		recent, codes[n] = recent<<8|s.code, byte(s.code)
		kept := 0
		if recent != s.run {
			kept = 1
		}
		n += kept
	}
	offsets[n], k.places = int32(len(text)), n+1
	if !k.ascii {
		return ^maphash.Bytes(seed, codes[:n])
	}
	return maphash.Bytes(seed, codes[:n])
}

// wide returns the symbol and size of the character of several bytes that starts text.
func (k *Keyer) wide(text string) (symbol, int) {
	r, size := utf8.DecodeRuneInString(text)
	if r < tabulated {
		return k.symbols[r], size
	}
	return symbolOf(r), size
}

// Offsets returns the offset of each place in the last text. Texts with one key have the same places.
func (k *Keyer) Offsets() []int32 { return k.offsets[:k.places] }

// Place returns the place at an offset of the last text. There is none late in a long run.
func (k *Keyer) Place(offset int) (int, bool) { return slices.BinarySearch(k.Offsets(), int32(offset)) }

// ASCII reports whether the last text is.
func (k *Keyer) ASCII() bool { return k.ascii }

// Rigid reports whether each place from lo up to hi is one character in all the texts with the last key.
// The third letter of a run is not, since it stands for the rest of the run too.
func (k *Keyer) Rigid(lo, hi int) bool {
	for place := max(lo, 2); place < min(hi, k.places-1); place++ {
		code := k.codes[place]
		capped := code == standIns[chars.Lower] || code == standIns[chars.Caseless]
		if capped && k.codes[place-1] == code && k.codes[place-2] == code {
			return false
		}
	}
	return true
}
