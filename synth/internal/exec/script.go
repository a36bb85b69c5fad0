package exec

import (
	"slices"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/shape"
)

// Script is what a rule does to every record of a class.
type Script struct {
	// Converts is set unless all the outputs have one shape.
	Converts bool

	branch  int
	pieces  []piece
	parts   []part
	sources [2]uint64 // their sum
}

// piece is what one of the rule's pieces does.
type piece struct {
	read  places
	items int
	end   int // its parts end before this one
}

// part writes a constant, or else copies or converts some places.
type part struct {
	constant  string
	read      places
	convert   lang.Conversion
	reader    lang.Reader // the conversion, if it is one
	readerKey uint64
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

// Applies reports whether the rule applies to the class, as far as its conversions do.
func (s *Script) Applies() bool { return s.branch >= 0 }

// Same reports whether two scripts of one class give each of its records the same output.
// Equal outputs for one record may be chance, but not if each letter comes from the same place.
func (s *Script) Same(other *Script) bool { return s.sources == other.sources }

// Play appends a script's output for the record whose class was asked for last, and returns all its values' traits.
// It fails if a conversion does, or writes nothing.
func (r *Runner[Note]) Play(dst []byte, s *Script, record string) (_ []byte, traits uint64, ok bool) {
	return r.values.play(dst, s.parts, record, &r.finder.keyer)
}

// replay is Play that also leaves what each piece read and wrote in r.uses.
func (r *Runner[Note]) replay(dst []byte, s *Script, record string) (_ []byte, ok bool) {
	keyer, start, first := &r.finder.keyer, len(dst), 0
	r.uses = slices.Grow(r.uses[:0], len(s.pieces))[:len(s.pieces)]
	for i := range s.pieces {
		piece, use := &s.pieces[i], &r.uses[i]
		use.In, use.Items, use.Out.Lo = piece.read.in(keyer), piece.items, len(dst)-start
		if dst, use.Traits, ok = r.values.play(dst, s.parts[first:piece.end], record, keyer); !ok {
			return nil, false
		}
		use.Out.Hi, first = len(dst)-start, piece.end
	}
	return dst, true
}

// play appends the output of some parts, and returns the traits of their values.
func (v *values) play(dst []byte, parts []part, record string, keyer *shape.Keyer) (_ []byte, all uint64, ok bool) {
	for i := range parts {
		p := &parts[i]
		if p.constant != "" {
			dst = lang.AppendShort(dst, p.constant)
			continue
		}
		text, before, traits := p.read.in(keyer).In(record), len(dst), uint64(0)
		switch {
		case p.convert == nil:
			dst = append(dst, text...)
			continue
		case p.reader != nil:
			dst, traits, ok = v.inspect(dst, p, text)
		default:
			dst, ok = p.convert.Append(dst, text)
		}
		if !ok || len(dst) == before {
			return nil, 0, false
		}
		all |= traits
	}
	return dst, all, true
}
