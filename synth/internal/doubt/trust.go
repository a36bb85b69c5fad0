package doubt

import (
	"reflect"
	"slices"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search"
	"tdx/synth/internal/shape"
	"tdx/synth/internal/view"
)

// The signs of a rule and of the branch that a record takes. They tell how far the examples speak for other records.
var (
	anyRule         = trait("rule.anyRule")           // any
	oneExample      = trait("rule.oneExample")        // the branch has one example
	twoExamples     = trait("rule.twoExamples")       // the branch has two examples
	manyExamples    = measure("rule.manyExamples", 2) // the branch's examples past three
	someKept        = trait("rule.someKept")          // some of the branch's examples stay as they are
	oneChange       = trait("rule.oneChange")         // all but one of the branch's examples stay as they are
	manyBranches    = measure("rule.manyBranches", 1) // its branches past the first
	testCost        = measure("rule.testCost", 8)     // the cost of its dearest test
	constantBranch  = trait("rule.constantBranch")    // the branch is one of several, and a constant
	ruleCost        = measure("rule.ruleCost", 50)    // its cost
	costPerByte     = measure("rule.costPerByte", 40) // its cost for ten bytes of output
	excess          = measure("rule.excess", 15)      // its cost above its examples' alone
	isStrained      = trait("rule.isStrained")        // it is strained
	rivalCount      = measure("rule.rivalCount", 16)  // its rivals
	partCount       = measure("rule.partCount", 3)    // its pieces that read
	stepCount       = measure("rule.stepCount", 2)    // the steps of its longest span
	wrapsRecord     = trait("rule.wrapsRecord")       // it copies the whole record
	convertsRecord  = trait("rule.convertsRecord")    // it converts the whole record
	countsWords     = trait("rule.countsWords")       // it goes by words
	countsOffsets   = trait("rule.countsOffsets")     // it counts characters
	cutsTokens      = trait("rule.cutsTokens")        // it cuts inside a token, and not for an initial
	onlyDelimited   = trait("rule.onlyDelimited")     // it only copies what stands between delimiters
	goesByEnclosure = trait("rule.goesByEnclosure")   // it goes by brackets, quotes or cells
	goesByPattern   = trait("rule.goesByPattern")     // it goes by a shape
	carriesRest     = trait("rule.carriesRest")       // it carries over the rest of the record
	contrivedSpan   = trait("rule.contrivedSpan")     // it has an optional or long span
	hasReader       = trait("rule.hasReader")         // it reads a number or date
	hasLoop         = trait("rule.hasLoop")           // it has a loop
	hasOrder        = trait("rule.hasOrder")          // it has an order
	hasReplacement  = trait("rule.hasReplacement")    // it replaces items in place
	manyBodies      = trait("rule.manyBodies")        // it has a loop with cases
	fewItems        = trait("rule.fewItems")          // it has a loop that saw two items at most
	writesDigits    = trait("rule.writesDigits")      // it has digits in a constant
	writesLetters   = trait("rule.writesLetters")     // it has letters in a constant
	keepsMost       = trait("rule.keepsMost")         // it keeps most of its input
	dropsWords      = trait("rule.dropsWords")        // it drops letters or digits
	sawColumns      = trait("rule.sawColumns")        // its examples have columns
	sawNoLetters    = trait("rule.sawNoLetters")      // its examples have no letters
	sawOneToken     = trait("rule.sawOneToken")       // its examples have letters and digits alone
)

// enoughForConstant is the number of examples with one output that show it to be meant.
const enoughForConstant = 3

// weigh decides how far the branch's examples speak for other records.
func (f *familiar) weigh(result search.Result, branches []familiar) {
	best := result.Candidates[0]
	if result.Header {
		best.Rule, branches = best.Rule[1:], branches[1:]
	}
	f.branched, f.contested = len(best.Rule) > 1, result.Oddities != nil
	strained := len(f.runs) > 1 && best.Excess > cost.Strained
	t := tally{log: &f.signs}
	t.note(isStrained, strained)
	f.searchSigns(&t, best, len(result.Candidates)-1)
	f.pieceSigns(&t)
	f.risk = t.risk

	f.clear = !strained && (f.changed > 1 || len(f.runs) == 1)
	if f.branched {
		f.clear = plainTests(best, branches) && (len(best.Rule) == 2 || len(f.runs) > 1 && !patchwork(best.Rule))
	}
	spares := f.changed == 0 && len(f.runs) > 1
	f.anyShape = f.clear && (!f.branched || spares) && f.whole && len(f.parts) > 0 &&
		!slices.ContainsFunc(f.seq, mindsShape)
	f.indifferent = !f.branched && f.whole && f.loops && f.changed > 1 && (f.anyShape || f.risk < cost.Negligible)
	switch {
	// Nobody teaches a rule in order to change nothing, so the lines that it is meant for have yet to be shown.
	case !f.branched && (len(f.parts) == 0 && len(f.runs) < enoughForConstant || f.changed == 0):
		f.flaw = Reason{kind: uninformed}
	case best.Dearest > cost.DearPiece+cost.DearPerExample*(len(f.runs)-1):
		f.flaw = Reason{kind: chance}
	case len(f.runs) == 1 && patchwork(best.Rule):
		f.flaw = Reason{kind: anecdote}
	}
}

// plainTests reports whether a rule's tests can be taken at their word. A dearer one needs more examples on each side.
func plainTests(best search.Candidate, branches []familiar) bool {
	fewest := len(branches[0].runs)
	for i := range branches {
		fewest = min(fewest, len(branches[i].runs))
	}
	return best.DearestTest <= cost.PlainTest+cost.TestPerExample*max(fewest-2, 0)
}

// searchSigns adds the signs of how well the examples pin the rule down.
func (f *familiar) searchSigns(t *tally, best search.Candidate, rivals int) {
	examples := len(f.runs)
	t.add(anyRule, 1)
	t.note(oneExample, examples == 1)
	t.note(twoExamples, examples == 2)
	t.add(manyExamples, examples-3)
	t.note(someKept, f.changed > 0 && f.changed < examples)
	t.note(oneChange, f.changed == 1 && examples > 1)
	t.add(manyBranches, len(best.Rule)-1)
	t.add(testCost, best.DearestTest)
	t.note(constantBranch, len(best.Rule) > 1 && len(f.parts) == 0)
	t.add(ruleCost, best.Cost)
	t.add(costPerByte, 10*best.Cost/(f.outBytes+1))
	t.add(excess, best.Excess)
	t.add(rivalCount, min(rivals, mostRivals))
}

// pieceSigns adds the signs of what the branch does, and to what kind of text.
func (f *familiar) pieceSigns(t *tally) {
	steps := 0
	for _, piece := range f.seq {
		steps = max(steps, len(piece.Span))
	}
	t.add(partCount, len(f.parts))
	t.add(stepCount, steps)
	t.note(wrapsRecord, slices.ContainsFunc(f.seq, copiesWhole))
	t.note(convertsRecord, f.some(func(p *part) bool { return p.piece.Convert != nil && p.reader == nil && !narrows(p.piece) }))
	t.note(countsWords, someStep(f.seq, byWords))
	t.note(countsOffsets, someStep(f.seq, countsCharacters))
	t.note(cutsTokens, f.some(func(p *part) bool { return p.CutsToken && !takesInitial(p.piece) }))
	t.note(onlyDelimited, !f.whole && !f.some(func(p *part) bool { return !delimited(p.piece) }))
	t.note(goesByEnclosure, someStep(f.seq, byEnclosure))
	t.note(goesByPattern, someStep(f.seq, by[view.Pattern]))
	t.note(carriesRest, slices.ContainsFunc(f.seq, carries))
	t.note(contrivedSpan, slices.ContainsFunc(f.seq, contrived))
	t.note(hasReader, slices.ContainsFunc(f.seq, readsValue))
	t.note(hasLoop, f.loops)
	t.note(hasOrder, slices.ContainsFunc(f.seq, reorders))
	t.note(hasReplacement, slices.ContainsFunc(f.seq, replaces))
	t.note(manyBodies, f.some(func(p *part) bool { return p.piece.Loop != nil && len(p.piece.Loop.Body) > 1 }))
	t.note(fewItems, f.some(func(p *part) bool { return p.piece.Loop != nil && p.items <= 2 }))
	t.note(writesDigits, f.written&shape.Digit != 0)
	t.note(writesLetters, f.written&shape.Letter != 0)
	t.note(keepsMost, 4*f.outBytes >= 3*f.inBytes)
	t.note(dropsWords, f.dropped&shape.Alnum != 0)
	t.note(sawColumns, slices.ContainsFunc(f.runs, func(r run) bool { return strings.Contains(r.In, "\t") }))
	t.note(sawNoLetters, f.record.Some&shape.Letter == 0)
	t.note(sawOneToken, f.record.Some&^shape.Alnum == 0)
}

// patchwork reports whether a rule's tests look at unrelated things, as they do where each was made for one example.
func patchwork(rule lang.Rule) bool {
	first := rule[0].Test
	return first != nil && slices.ContainsFunc(rule[1:], func(b lang.Branch) bool {
		return b.Test != nil && (reflect.TypeOf(b.Test.View) != reflect.TypeOf(first.View) || b.Test.Negate != first.Negate || b.Test.Count > 1)
	})
}
