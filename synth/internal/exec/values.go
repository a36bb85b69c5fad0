package exec

import (
	"hash/maphash"

	"tdx/synth/internal/chars"
)

// values remembers what readers made of short texts. A column of dates or sizes has far fewer values than rows,
// and parsing one costs more than all else that is done to its record.
type values struct {
	slots  *[valueSlots]value
	payoff payoff
}

// valueSlots holds the days of most of a century.
const valueSlots = 1 << 15

// value fills a line of a processor's cache.
type value struct {
	reader    uint64 // its part's readerKey
	traits    uint64
	in, out   uint8    // the lengths of
	inThenOut [46]byte // these
}

// inspect is [lang.Reader.Inspect] for the reader of a part.
func (v *values) inspect(dst []byte, p *part, text string) ([]byte, uint64, bool) {
	if !v.payoff.worthTrying() {
		return p.reader.Inspect(dst, text)
	}
	if v.slots == nil {
		v.slots = new([valueSlots]value)
	}
	known := &v.slots[(maphash.String(seed, text)+p.readerKey)%valueSlots]
	if known.reader == p.readerKey && chars.AsText(known.inThenOut[:known.in]) == text {
		v.payoff.hit(1)
		return append(dst, known.inThenOut[known.in:][:known.out]...), known.traits, true
	}
	v.payoff.miss()
	all, traits, ok := p.reader.Inspect(dst, text)
	if out := all[len(dst):]; ok && len(text)+len(out) <= len(known.inThenOut) {
		*known = value{reader: p.readerKey, traits: traits, in: uint8(len(text)), out: uint8(len(out))}
		copy(known.inThenOut[copy(known.inThenOut[:], text):], out)
	}
	return all, traits, ok
}
