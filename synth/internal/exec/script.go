package exec

import (
	"slices"
	"unicode/utf8"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
)

// Script is what a rule does to every record of a class.
type Script struct {
	// Converts is set unless all the outputs have one shape.
	Converts bool

	branch  int
	pieces  []piece
	parts   []part
	sources []source
}

// piece is what one of the rule's pieces does.
type piece struct {
	read  places
	items int
	end   int // its parts end before this one
}

// part writes a constant, or else copies or converts some places.
type part struct {
	constant string
	read     places
	convert  lang.Conversion
	reader   lang.Reader // the conversion, if it is one
}

// join makes neighbouring constants one, and neighbouring copies, and returns how many parts that leaves.
func join(parts []part) (count int) {
	copies := func(p *part) bool { return p.constant == "" && p.convert == nil }
	for _, p := range parts {
		switch last := &parts[max(count-1, 0)]; {
		case count > 0 && last.constant != "" && p.constant != "":
			last.constant += p.constant
		case count > 0 && copies(last) && copies(&p) && last.read.hi == p.read.lo:
			last.read.hi = p.read.hi
		default:
			parts[count] = p
			count++
		}
	}
	return count
}

// source tells where a byte of the recorded output comes from, or all that a conversion wrote.
type source struct {
	from       lang.Range // empty for what is the same in the whole class
	written    byte
	conversion string // its wording, which tells it from others
}

// nowhere is the offset of a constant.
const nowhere = -1

func appendSources(sources []source, written string, offset int) []source {
	for i := range len(written) {
		s := source{written: written[i]}
		if offset != nowhere && (s.written >= utf8.RuneSelf || chars.OfASCII(s.written)&chars.Alnum != 0) {
			s.from = lang.Range{Lo: i, Hi: i + 1}.Shift(offset)
		}
		sources = append(sources, s)
	}
	return sources
}

// Applies reports whether the rule applies to the class, as far as its conversions do.
func (s *Script) Applies() bool { return s.branch >= 0 }

// Same reports whether two scripts of one class give each of its records the same output.
// Equal outputs for one record may be chance, but not if each letter comes from the same place.
func (s *Script) Same(other *Script) bool { return slices.Equal(s.sources, other.sources) }

// Play appends a script's output for the record whose class was asked for last.
// It fails if a conversion does, or writes nothing.
func (r *Runner[Note]) Play(dst []byte, s *Script, record string) ([]byte, bool) {
	offsets := r.memo.keyer.Offsets()
	for i := range s.parts {
		switch p := &s.parts[i]; {
		case p.constant != "":
			dst = lang.AppendShort(dst, p.constant)
		case p.convert == nil:
			dst = append(dst, p.read.in(offsets).In(record)...)
		default:
			out, ok := p.convert.Append(dst, p.read.in(offsets).In(record))
			if !ok || len(out) == len(dst) {
				return nil, false
			}
			dst = out
		}
	}
	return dst, true
}

// replay is Play that also leaves what each piece read and wrote in r.uses.
func (r *Runner[Note]) replay(dst []byte, s *Script, record string) ([]byte, bool) {
	offsets, start, next := r.memo.keyer.Offsets(), len(dst), 0
	r.uses = slices.Grow(r.uses[:0], len(s.pieces))[:len(s.pieces)]
	for i := range s.pieces {
		piece, use := &s.pieces[i], &r.uses[i]
		use.In, use.Items, use.Out.Lo, use.Traits = piece.read.in(offsets), piece.items, len(dst)-start, 0
		for ; next < piece.end; next++ {
			before, traits, ok := len(dst), uint64(0), true
			switch p := &s.parts[next]; {
			case p.constant != "":
				dst = lang.AppendShort(dst, p.constant)
			case p.reader != nil:
				dst, traits, ok = p.reader.Inspect(dst, p.read.in(offsets).In(record))
			case p.convert != nil:
				dst, ok = p.convert.Append(dst, p.read.in(offsets).In(record))
			default:
				dst = append(dst, p.read.in(offsets).In(record)...)
			}
			if !ok || len(dst) == before {
				return nil, false
			}
			use.Traits |= traits
		}
		use.Out.Hi = len(dst) - start
	}
	return dst, true
}
