package doubt

import (
	"slices"

	"tdx/synth/internal/lang"
)

// script is the trace of the best rule on one record, with its offsets given as
// places in the record's shape. Every record of that shape has the same trace,
// so playing it back spares looking for the pieces again.
type script struct {
	pieces []scriptedPiece
	parts  []scriptedPart
}

type scriptedPiece struct {
	lo, hi int32 // the places that it read
	items  int32
	end    int32 // its parts end before this one
}

type scriptedPart struct {
	lo, hi   int32
	constant string // if not empty, it is written instead
	convert  lang.Conversion
}

// routed reports whether tests alone choose the rule's branch, so that it is known before any piece is run.
func routed(rule lang.Rule) bool {
	return !slices.ContainsFunc(rule[:len(rule)-1], func(b lang.Branch) bool { return b.Test == nil })
}

// record returns the script for the record whose key was made last, or nil if an offset is no place in its shape.
func (j *Judge) record(record string) *script {
	out, origins, _ := j.second.Trace(j.Rule, record)
	s, exact := &script{}, true
	place := func(offset int) int32 {
		at, ok := j.memo.keyer.Place(offset)
		exact = exact && ok
		return int32(at)
	}
	for _, use := range j.second.Uses {
		for ; len(origins) > 0 && origins[0].Out.Lo < use.Out.Hi; origins = origins[1:] {
			if origin := origins[0]; origin.Constant {
				s.parts = append(s.parts, scriptedPart{constant: origin.Out.In(out)})
			} else {
				s.parts = append(s.parts, scriptedPart{lo: place(origin.In.Lo), hi: place(origin.In.Hi), convert: origin.Convert})
			}
		}
		s.pieces = append(s.pieces, scriptedPiece{place(use.In.Lo), place(use.In.Hi), int32(use.Items), int32(len(s.parts))})
	}
	if !exact {
		return nil
	}
	return s
}

// play appends the parts' output for the record whose key was made last.
func play(dst []byte, record string, offsets []int32, parts []scriptedPart) []byte {
	for i := range parts {
		switch part := &parts[i]; {
		case part.constant != "":
			dst = lang.AppendShort(dst, part.constant)
		case part.convert != nil:
			dst, _ = part.convert.Append(dst, record[offsets[part.lo]:offsets[part.hi]])
		default:
			dst = append(dst, record[offsets[part.lo]:offsets[part.hi]]...)
		}
	}
	return dst
}

// replay plays a whole script, and leaves the uses of the pieces in the machine, as running the rule would.
func (j *Judge) replay(dst []byte, s *script, record string) []byte {
	offsets, first := j.memo.keyer.Offsets(), int32(0)
	j.machine.Uses = slices.Grow(j.machine.Uses[:0], len(s.pieces))[:len(s.pieces)]
	for i := range s.pieces {
		piece, use := &s.pieces[i], &j.machine.Uses[i]
		use.In.Lo, use.In.Hi, use.Items, use.Out.Lo = int(offsets[piece.lo]), int(offsets[piece.hi]), int(piece.items), len(dst)
		dst = play(dst, record, offsets, s.parts[first:piece.end])
		use.Out.Hi, use.Traits, first = len(dst), 0, piece.end
	}
	return dst
}
