package doubt

import (
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/shape"
	"tdx/synth/internal/view"
)

// ruleSigns tell how far a branch's examples speak for other records.
var ruleSigns = []feature[*branch]{
	trait("rule.anyRule", func(*branch) bool { return true }),

	// How well the examples pin the rule down.
	warning("rule.unclear", byChance, func(b *branch) bool { return !isClear(b) }),
	trait("rule.oneExample", func(b *branch) bool { return len(b.runs) == 1 }),
	trait("rule.someKept", func(b *branch) bool { return b.changed > 0 && b.changed < len(b.runs) }),
	trait("rule.oneChange", func(b *branch) bool { return b.changed == 1 && len(b.runs) > 1 }),
	measure("rule.manyBranches", 1, func(b *branch) int { return len(b.model.cases) - 1 }),
	measure("rule.testCost", 8, func(b *branch) int { return b.model.best.DearestTest }),
	trait("rule.constantBranch", func(b *branch) bool { return b.model.branched() && len(b.parts) == 0 }),
	measure("rule.ruleCost", 50, func(b *branch) int { return b.model.best.Cost }),
	measure("rule.costPerByte", 40, func(b *branch) int { return 10 * b.model.best.Cost / (outBytes(b) + 1) }),
	measure("rule.excess", 15, func(b *branch) int { return b.model.best.Excess }),
	trait("rule.isStrained", strained),
	measure("rule.rivalCount", 16, func(b *branch) int { return b.model.offered }),

	// What the branch does.
	measure("rule.partCount", 3, func(b *branch) int { return len(b.parts) }),
	measure("rule.stepCount", 2, func(b *branch) int { return longestSpan(b.seq) }),
	trait("rule.wrapsRecord", withPiece(copiesWhole)),
	trait("rule.convertsRecord", withPiece(convertsWhole)),
	trait("rule.countsWords", withPiece(withStep(byWords))),
	trait("rule.countsOffsets", withPiece(withStep(countsCharacters))),
	trait("rule.cutsTokens", withPart(func(p *part) bool { return p.CutsToken && !takesInitial(p.piece) })),
	trait("rule.onlyDelimited", func(b *branch) bool {
		return !b.whole && !b.hasPart(func(p *part) bool { return !delimited(p.piece) })
	}),
	trait("rule.goesByPattern", withPiece(withStep(by(view.Patterned)))),
	trait("rule.carriesRest", withPiece(carries)),
	trait("rule.contrivedSpan", withPiece(contrived)),
	trait("rule.hasReader", withPiece(readsValue)),
	trait("rule.hasLoop", withPiece(loops)),
	trait("rule.hasOrder", withPiece(reorders)),
	trait("rule.hasReplacement", withPiece(replaces)),
	trait("rule.fewItems", withPart(func(p *part) bool { return loops(p.piece) && p.items <= 2 })),
	trait("rule.writesDigits", func(b *branch) bool { return b.written&shape.Digit != 0 }),
	trait("rule.writesLetters", func(b *branch) bool { return b.written&shape.Letter != 0 }),
	trait("rule.dropsWords", func(b *branch) bool { return b.dropped&shape.Alnum != 0 }),

	// What kind of text it was shown.
	trait("rule.sawColumns", func(b *branch) bool { return b.record.Some&shape.Tab != 0 }),
	trait("rule.sawOneToken", func(b *branch) bool { return b.record.Some&^shape.Alnum == 0 }),
}

// prior is what a branch's examples say before any record is seen.
type prior struct {
	score
	anyShape bool // it wraps, recases or spares the record, or replaces a word, so that a new shape is no sign
}

func priorOf(b *branch) (p prior) {
	addFeatures(&p.score, ruleSigns, b)
	spares := b.changed == 0 && len(b.runs) > 1
	p.anyShape = !p.warned && (!b.model.branched() || spares) && b.whole && len(b.parts) > 0 && !b.hasPiece(mindsShape)
	return p
}

// isClear reports whether nothing in a branch's examples suggests that they fit by chance.
func isClear(b *branch) bool {
	m := b.model
	if !m.branched() {
		return !strained(b) && (b.changed > 1 || len(b.runs) == 1)
	}
	return plainTests(m) && (len(m.cases) == 2 || len(b.runs) > 1 && !patchwork(m.best.Rule))
}

// strained reports a rule that costs far more than each of its examples would alone.
func strained(b *branch) bool { return len(b.runs) > 1 && b.model.best.Excess > cost.Strained }

// plainTests reports whether a rule's tests can be taken at their word. A dearer one needs more examples on each side.
func plainTests(m *Model) bool {
	fewest := slices.MinFunc(m.cases, func(a, b *branch) int { return len(a.runs) - len(b.runs) })
	return m.best.DearestTest <= cost.PlainTest+cost.TestPerExample*max(len(fewest.runs)-2, 0)
}

// patchwork reports whether a rule's tests look at unrelated things, as they do where each was made for one example.
func patchwork(rule lang.Rule) bool {
	first := rule[0].Test
	return first != nil && slices.ContainsFunc(rule[1:], func(b lang.Branch) bool {
		return b.Test != nil && (!view.Akin(b.Test.View, first.View) || b.Test.Negate != first.Negate || b.Test.Count > 1)
	})
}

func withPiece(pass func(*lang.Piece) bool) func(*branch) bool {
	return func(b *branch) bool { return b.hasPiece(pass) }
}

func withPart(pass func(*part) bool) func(*branch) bool {
	return func(b *branch) bool { return b.hasPart(pass) }
}

func outBytes(b *branch) (n int) {
	for _, r := range b.runs {
		n += len(r.Out)
	}
	return n
}
