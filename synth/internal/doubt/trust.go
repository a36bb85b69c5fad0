package doubt

import (
	"reflect"
	"slices"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search"
	"tdx/synth/internal/shape"
)

// The signs of a rule and of the branch that a record takes. They tell how far the examples speak for other records.
var (
	anyRule        = trait("rule: any")
	oneExample     = trait("rule: the branch has one example")
	twoExamples    = trait("rule: the branch has two examples")
	manyExamples   = measure("rule: the branch's examples past three", 2)
	someKept       = trait("rule: some of the branch's examples stay as they are")
	oneChange      = trait("rule: all but one of the branch's examples stay as they are")
	manyBranches   = measure("rule: its branches past the first", 1)
	testCost       = measure("rule: the cost of its dearest test", 8)
	constantBranch = trait("rule: the branch is one of several, and a constant")
	ruleCost       = measure("rule: its cost", 50)
	costPerByte    = measure("rule: its cost for ten bytes of output", 40)
	excess         = measure("rule: its cost above its examples' alone", 15)
	isStrained     = trait("rule: it is strained")
	rivalCount     = measure("rule: its rivals", 16)
	partCount      = measure("rule: its pieces that read", 3)
	stepCount      = measure("rule: the steps of its longest span", 2)
	wrapsRecord    = trait("rule: it copies the whole record")
	convertsRecord = trait("rule: it converts the whole record")
	countsWords    = trait("rule: it goes by words")
	countsOffsets  = trait("rule: it counts characters")
	cutsTokens     = trait("rule: it cuts inside a token, and not for an initial")
	contrivedSpan  = trait("rule: it has an optional or long span")
	hasReader      = trait("rule: it reads a number or date")
	hasLoop        = trait("rule: it has a loop")
	hasOrder       = trait("rule: it has an order")
	hasReplacement = trait("rule: it replaces items in place")
	manyBodies     = trait("rule: it has a loop with cases")
	fewItems       = trait("rule: it has a loop that saw two items at most")
	writesDigits   = trait("rule: it has digits in a constant")
	writesLetters  = trait("rule: it has letters in a constant")
	keepsMost      = trait("rule: it keeps most of its input")
	dropsWords     = trait("rule: it drops letters or digits")
	sawColumns     = trait("rule: its examples have columns")
	sawNoLetters   = trait("rule: its examples have no letters")
	sawOneToken    = trait("rule: its examples have letters and digits alone")
)

// enoughForConstant is the number of examples with one output that show it to be meant.
const enoughForConstant = 3

// weigh decides how far the branch's examples speak for other records.
func (f *familiar) weigh(result search.Result) {
	best := result.Candidates[0]
	branched, strained := len(best.Rule) > 1, len(f.runs) > 1 && best.Excess > cost.Strained
	t := tally{log: &f.signs}
	t.note(isStrained, strained)
	f.searchSigns(&t, result)
	f.pieceSigns(&t)
	f.risk = t.risk

	if f.clear = !strained && (f.changed > 1 || len(f.runs) == 1); branched {
		f.clear = best.DearestTest <= cost.PlainTest && (len(best.Rule) == 2 || len(f.runs) > 1 && !patchwork(best.Rule))
	}
	spares := f.changed == 0 && len(f.runs) > 1
	f.anyShape = f.clear && (!branched || spares) && f.whole && len(f.parts) > 0 && !slices.ContainsFunc(f.seq, mindsShape)
	f.wraps = !branched && len(f.runs) <= 2 && slices.ContainsFunc(f.seq, copiesWhole)
	f.indifferent = !branched && f.whole && f.loops && f.changed > 1 && (f.anyShape || f.risk < cost.Negligible)
	// Nobody teaches a rule in order to change nothing, so the lines that it is meant for have yet to be shown.
	f.uninformed = !branched && (len(f.parts) == 0 && len(f.runs) < enoughForConstant || f.changed == 0)
	f.chancy = best.Dearest > cost.DearPiece+cost.DearPerExample*(len(f.runs)-1)
	f.anecdotal = len(f.runs) == 1 && patchwork(best.Rule)
	f.wordsMatter = f.uninformed || f.chancy || f.anecdotal || f.movesBrackets || len(f.keywords) > 0 ||
		f.some(func(p *part) bool { return p.reader != nil || p.settings != nil || !p.zeroSeen || !p.accentsSeen })
}

// searchSigns adds the signs of how well the examples pin the rule down.
func (f *familiar) searchSigns(t *tally, result search.Result) {
	best, examples := result.Candidates[0], len(f.runs)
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
	t.add(rivalCount, min(len(result.Candidates)-1, mostRivals))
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
