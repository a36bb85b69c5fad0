package doubt

import (
	"reflect"
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search"
	"tdx/synth/internal/shape"
	"tdx/synth/internal/view"
)

// The numbers of examples up to which a branch is wary of a record's own kinds of character. A piece that
// looks for its place fails, or differs from its rivals, on an odd record. One that takes anything does not.
const (
	waryIfContrived = 4
	waryIfWhole     = 2
	waryIfLooping   = 2
)

// enoughForConstant is the number of examples with one output that show it to be meant.
const enoughForConstant = 3

// weigh decides how far the branch's examples speak for other records.
func (f *familiar) weigh(best search.Candidate, seq lang.Seq) {
	some := func(has func(*lang.Piece) bool) bool {
		return slices.ContainsFunc(f.parts, func(p part) bool { return has(p.piece) })
	}
	branched := len(best.Rule) > 1
	whole := some(func(p *lang.Piece) bool { return copies(p) && len(p.Span) == 0 })
	switch {
	case some(contrived):
		f.watch(waryIfContrived, ^shape.Edge)
	case whole && !branched:
		f.wraps = f.examples <= waryIfWhole
	case some(func(p *lang.Piece) bool {
		return p.Loop != nil && p.Loop.View != view.Characters && p.Loop.Order == nil
	}):
		f.watch(waryIfLooping, ^(shape.Edge | shape.Alnum))
	}
	f.unproven = f.examples == 1 && branched || f.examples > 1 && best.Excess > cost.Strained
	f.indifferent = len(f.parts) == 1 && f.loops && len(f.parts[0].piece.Span) == 0 && f.watched == 0 && !f.unproven

	f.uninformed = !branched && (len(f.parts) == 0 && f.examples < enoughForConstant || whole && len(seq) == 1 && f.examples == 1)
	f.chancy = best.Dearest > cost.DearPiece+cost.DearPerExample*(f.examples-1)
	f.anecdotal = f.examples == 1 && patchwork(best.Rule)
	f.wordsMatter = f.uninformed || f.chancy || f.anecdotal || len(f.keywords) > 0 ||
		slices.ContainsFunc(f.parts, func(p part) bool { return p.reader != nil || !p.zeroSeen || !p.accentsSeen })
}

func (f *familiar) watch(examples int, kinds shape.Kinds) {
	if f.examples <= examples {
		f.watched = kinds
	}
}

func contrived(piece *lang.Piece) bool {
	return len(piece.Span) > 2 || piece.Optional || slices.ContainsFunc(piece.Span, func(s lang.Step) bool { return s.Lenient })
}

// patchwork reports whether a rule's tests look at unrelated things, as they do where each was made for one example.
func patchwork(rule lang.Rule) bool {
	first := rule[0].Test
	return first != nil && slices.ContainsFunc(rule[1:], func(b lang.Branch) bool {
		return b.Test != nil && (reflect.TypeOf(b.Test.View) != reflect.TypeOf(first.View) || b.Test.Negate != first.Negate || b.Test.Count > 1)
	})
}
