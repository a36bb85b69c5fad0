package doubt

import (
	"slices"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// rivalSigns tell how often the rule is wrong where a rival differs from it.
var rivalSigns = []feature[*rival]{
	trait("rival.anyRival", func(*rival) bool { return true }),
	measure("rival.behind", 3, func(r *rival) int { return r.behind }),
	trait("rival.amongBranches", func(r *rival) bool { return r.branch.model.branched() }),
	trait("rival.ofOneExample", func(r *rival) bool { return len(r.branch.runs) == 1 }),
	trait("rival.otherTest", func(r *rival) bool { return r.retests }),
}

// pieceSigns are the further signs of a rival that has other pieces, and not another test.
var pieceSigns = []feature[*rival]{
	measure("rival.survived", 2, func(r *rival) int { return len(r.branch.runs) - 2 }),
	trait("rival.otherPlace", func(r *rival) bool { return r.elsewhere }),
	trait("rival.morePieces", func(r *rival) bool { return len(r.theirs) > len(r.own) }),
	measure("rival.furtherIndex", 3, func(r *rival) int { return reach(r.theirs) - reach(r.own) }),
	measure("rival.nearerIndex", 3, func(r *rival) int { return reach(r.own) - reach(r.theirs) }),
	trait("rival.otherValue", func(r *rival) bool { return inTheirs(readsValue)(r) && inOwn(readsValue)(r) }),

	trait("rival.rivalReads", inTheirs(readsValue)),
	trait("rival.rivalWord", inTheirs(func(p *lang.Piece) bool { return solid(p.Constant) > 0 })),
	trait("rival.rivalPattern", inTheirs(withStep(by(view.Patterned)))),
	trait("rival.rivalFlank", inTheirs(withStep(by(view.Flanking)))),
	trait("rival.rivalOffset", inTheirs(withStep(countsCharacters))),
	trait("rival.rivalRun", inTheirs(withStep(func(s lang.Step) bool { return by(view.Running)(s) && !byWords(s) }))),
	trait("rival.rivalOrder", func(r *rival) bool { return inTheirs(reorders)(r) && !inOwn(reorders)(r) }),

	trait("rival.ownReads", inOwn(readsValue)),
	trait("rival.ownOrder", inOwn(reorders)),
	trait("rival.ownCounts", inOwn(withStep(counts))),
	trait("rival.ownCharacters", inOwn(withStep(by(view.Single)))),
	trait("rival.ownDelimiter", inOwn(withStep(by(delimiting)))),
	trait("rival.ownEnclosure", inOwn(withStep(by(view.Nesting)))),
}

func scoreRival(s score, r *rival) score {
	addFeatures(&s, rivalSigns, r)
	if !r.retests {
		addFeatures(&s, pieceSigns, r)
	}
	return s
}

func inOwn(pass func(*lang.Piece) bool) func(*rival) bool {
	return func(r *rival) bool { return slices.ContainsFunc(r.own, pass) }
}

func inTheirs(pass func(*lang.Piece) bool) func(*rival) bool {
	return func(r *rival) bool { return slices.ContainsFunc(r.theirs, pass) }
}
