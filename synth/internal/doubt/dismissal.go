package doubt

import (
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/exec"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// dismissal is a veto on a rival's reading: one that it holds for is neither weighed nor offered.
type dismissal struct {
	name  string
	holds func(r *rival, g *guess, theirs *exec.Run) bool
	early bool // it goes by the record's class alone, and not by the reading, which may be nil
}

var dismissals = []dismissal{
	{"shufflesValue", shufflesValue, true},
	{"placedByShape", placedByShape, true},
	{"findsByValue", findsByValue, true},
	{"losesText", losesText, false},
	{"unpairs", unpairs, false},
	{"onlyCarriedDiffers", onlyCarriedDiffers, false},
}

// dismissed reports whether a rival's reading is ruled out or, if that is nil, whether any would be.
func dismissed(r *rival, g *guess, theirs *exec.Run) bool {
	return slices.ContainsFunc(dismissals, func(d dismissal) bool {
		return (d.early || theirs != nil) && d.holds(r, g, theirs)
	})
}

// findsByValue holds where a rival only finds its parts in another way, by reading numbers or dates,
// and the record is laid out as an example is. It can then differ only over a value that it fails to read.
func findsByValue(r *rival, g *guess, _ *exec.Run) bool {
	return !r.retests && slices.ContainsFunc(r.theirs, findsValues) && !slices.ContainsFunc(r.own, findsValues) &&
		slices.Equal(conversionsIn(r.own), conversionsIn(r.theirs)) && g.isLookalike()
}

// shufflesValue holds where a rival picks characters by position, and several examples show a number or date read.
func shufflesValue(r *rival, _ *guess, _ *exec.Run) bool {
	shuffles := func(piece *lang.Piece) bool { return reorders(piece) && piece.Loop.View == view.Characters }
	return len(r.branch.runs) > 1 && slices.ContainsFunc(r.own, readsValue) && slices.ContainsFunc(r.theirs, shuffles)
}

// placedByShape holds where a record has a shape that only its own branch has, among several examples.
// Another test that parts it from those, by its length for instance, fits the other branches by chance.
func placedByShape(r *rival, g *guess, _ *exec.Run) bool {
	own := g.branch
	return r.retests && len(own.runs) > 1 && own.record.Has(g.look()) &&
		!slices.ContainsFunc(own.model.branches, func(b *branch) bool { return b != own && b.record.Has(g.look()) })
}

// losesText holds where the examples and the guess keep all their letters and digits, and a reading does not.
func losesText(_ *rival, g *guess, theirs *exec.Run) bool {
	return g.branch.model.outputs.keptBy(&g.Run) && solid(theirs.Out) < solid(g.Out)
}

// unpairs is the same for their pairs of brackets and quotes.
func unpairs(_ *rival, g *guess, theirs *exec.Run) bool {
	return g.branch.model.outputs.paired && !paired(theirs.Out) && paired(g.Out)
}

// onlyCarriedDiffers holds where a rival would agree with the rule if the record had an example's free text.
// Such a rival has merely found something in that text, which the rule is right to ignore.
func onlyCarriedDiffers(r *rival, g *guess, _ *exec.Run) bool {
	b := g.branch
	if r.retests || !b.hasPart(isCarried) || b.hasPart(func(p *part) bool { return holdsUnshownCut(p, g) }) {
		return false
	}
	tamed := withFreeTextOf(&b.runs[0], g)
	own, _ := g.machine.Run(nil, b.model.Rule, tamed)
	theirs, branch := g.machine.Run(nil, r.rule, tamed)
	return branch >= 0 && string(own) == string(theirs)
}

func isCarried(p *part) bool { return p.carried }

// holdsUnshownCut reports whether free text has what the rule cuts at, as no example's does.
// The cut may be meant there.
func holdsUnshownCut(p *part, g *guess) bool {
	if !p.carried || !carries(p.piece) {
		return false
	}
	holds := func(r *exec.Run) bool { return len(g.list(p.piece.Span[0].View, p.read(r), 1)) > 0 }
	return holds(&g.Run) && !g.branch.some(holds)
}

// withFreeTextOf returns a guess's record with an example's free text in the place of its own.
func withFreeTextOf(example *exec.Run, g *guess) string {
	carriers := slices.DeleteFunc(slices.Clone(g.branch.parts), func(p *part) bool { return !p.carried })
	slices.SortFunc(carriers, func(a, b *part) int { return a.window(example).Lo - b.window(example).Lo })
	var text []byte
	end := 0
	for _, p := range carriers {
		if window := p.window(&g.Run); window.Lo >= end {
			text = append(append(text, g.Record[end:window.Lo]...), p.read(example)...)
			end = window.Hi
		}
	}
	return chars.AsText(append(text, g.Record[end:]...))
}
