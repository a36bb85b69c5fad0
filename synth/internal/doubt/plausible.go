package doubt

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/shape"
	"tdx/synth/internal/view"
)

// The signs of a rival, which tell how often the rule is wrong where the two differ.
var (
	anyRival      = trait("rival.anyRival")          // any
	behind        = measure("rival.behind", 3)       // its cost above the rule's
	amongBranches = trait("rival.amongBranches")     // the rule has branches
	ofOneExample  = trait("rival.ofOneExample")      // the branch has one example
	otherTest     = trait("rival.otherTest")         // it has another test
	otherPlace    = trait("rival.otherPlace")        // it finds the same text elsewhere in an example
	morePieces    = trait("rival.morePieces")        // it has more pieces
	furtherIndex  = measure("rival.furtherIndex", 3) // it counts further than the rule
	nearerIndex   = measure("rival.nearerIndex", 3)  // it counts less far than the rule
	rivalReads    = trait("rival.rivalReads")        // it reads a number or date
	rivalWord     = trait("rival.rivalWord")         // it has a constant word
	rivalPattern  = trait("rival.rivalPattern")      // it goes by a shape
	rivalFlank    = trait("rival.rivalFlank")        // it goes by a neighbour
	rivalOffset   = trait("rival.rivalOffset")       // it counts characters
	rivalOrder    = trait("rival.rivalOrder")        // it has an order, and the rule has none there
	rivalRun      = trait("rival.rivalRun")          // it goes by a run of some kind of character
	rivalLoops    = trait("rival.rivalLoops")        // it has a loop
	otherValue    = trait("rival.otherValue")        // it converts the same value in another way
	survived      = measure("rival.survived", 2)     // the branch's examples past two
	ownCarries    = trait("rival.ownCarries")        // the rule carries over the rest there
	ownLoops      = trait("rival.ownLoops")          // the rule has a loop there
	ownReplaces   = trait("rival.ownReplaces")       // the rule replaces items there
	ownReads      = trait("rival.ownReads")          // the rule reads a number or date there
	ownOrder      = trait("rival.ownOrder")          // the rule has an order there
	ownCounts     = trait("rival.ownCounts")         // the rule counts there
	ownCharacters = trait("rival.ownCharacters")     // the rule goes by characters there
	ownDelimiter  = trait("rival.ownDelimiter")      // the rule goes by a delimiter there
	ownEnclosure  = trait("rival.ownEnclosure")      // the rule goes by brackets, quotes or cells there
)

// The signs of its reading of one record.
var (
	oddOutput     = measure("reading.oddOutput", 8)   // it is less like the examples' outputs than the guess
	oddGuess      = measure("reading.oddGuess", 8)    // it is more like the examples' outputs than the guess
	oddLength     = trait("reading.oddLength")        // the guess alone has the examples' length
	oddOwnLength  = trait("reading.oddOwnLength")     // it alone has the examples' length
	oddPlace      = measure("reading.oddPlace", 8)    // its part's neighbours are less like the examples'
	oddOwnPlace   = measure("reading.oddOwnPlace", 8) // its part's neighbours are more like the examples'
	onlyOwnPlace  = trait("reading.onlyOwnPlace")     // the guess's part alone has the examples' neighbours
	oddPart       = measure("reading.oddPart", 8)     // its part is less like the examples'
	oddOwnPart    = measure("reading.oddOwnPart", 8)  // its part is more like the examples'
	widerPart     = trait("reading.widerPart")        // its part holds the guess's
	narrowerPart  = trait("reading.narrowerPart")     // its part lies in the guess's
	losesText     = trait("reading.losesText")        // it alone loses or repeats text
	ownUnpairs    = trait("reading.ownUnpairs")       // the guess alone leaves a bracket or quote unpaired
	oddRest       = measure("reading.oddRest", 8)     // what it drops is less like what the examples drop
	oddOwnRest    = measure("reading.oddOwnRest", 8)  // what it drops is more like what the examples drop
	onlyOwnRest   = trait("reading.onlyOwnRest")      // the guess alone drops what the examples drop
	onlyOwnLayout = trait("reading.onlyOwnLayout")    // the guess alone has the layout of an example's output
	onlyItsLayout = trait("reading.onlyItsLayout")    // it alone has
	cutsShort     = trait("reading.cutsShort")        // it has fewer letters and digits than the guess
	keepsRecord   = trait("reading.keepsRecord")      // it leaves the record as it is
)

func (m *Model) rivalSigns(t *tally, r *rival) {
	t.add(anyRival, 1)
	t.add(behind, r.behind)
	t.note(amongBranches, m.cases > 1)
	t.note(ofOneExample, len(m.branches[r.branch].runs) == 1)
	if t.note(otherTest, r.retests); r.retests {
		return
	}
	own := m.Rule[r.branch].Seq[r.from:r.to]
	t.note(otherPlace, r.elsewhere)
	t.note(morePieces, len(r.pieces) > len(own))
	t.either(furtherIndex, nearerIndex, reach(r.pieces)-reach(own))
	t.note(rivalReads, slices.ContainsFunc(r.pieces, readsValue))
	t.note(rivalWord, slices.ContainsFunc(r.pieces, func(p *lang.Piece) bool { return solid(p.Constant) > 0 }))
	t.note(rivalPattern, someStep(r.pieces, by[view.Pattern]))
	t.note(rivalFlank, someStep(r.pieces, by[view.Flanked]))
	t.note(rivalOffset, someStep(r.pieces, countsCharacters))
	t.note(rivalRun, someStep(r.pieces, func(s lang.Step) bool { return by[*view.Run](s) && !byWords(s) }))
	t.note(rivalOrder, slices.ContainsFunc(r.pieces, reorders) && !slices.ContainsFunc(own, reorders))
	t.note(rivalLoops, slices.ContainsFunc(r.pieces, loops))
	t.note(otherValue, slices.ContainsFunc(r.pieces, readsValue) && slices.ContainsFunc(own, readsValue))
	t.add(survived, len(m.branches[r.branch].runs)-2)
	t.note(ownCarries, slices.ContainsFunc(own, carries))
	t.note(ownLoops, slices.ContainsFunc(own, loops))
	t.note(ownReplaces, slices.ContainsFunc(own, replaces))
	t.note(ownReads, slices.ContainsFunc(own, readsValue))
	t.note(ownOrder, slices.ContainsFunc(own, reorders))
	t.note(ownCounts, someStep(own, counts))
	t.note(ownCharacters, someStep(own, by[*view.Character]))
	t.note(ownDelimiter, someStep(own, byDelimiter))
	t.note(ownEnclosure, someStep(own, byEnclosure))
}

// readingSigns compares the output that a rival has just left in j.other with the best guess.
func (j *Judge) readingSigns(t *tally, r *rival, g *guess) {
	record, guess, other := g.record, g.out, chars.AsText(j.other)
	t.either(oddOutput, oddGuess, j.outputs.Content(other)-j.outputs.Content(guess))
	t.either(oddLength, oddOwnLength, j.outputs.Length(len(other))-j.outputs.Length(len(guess)))
	if p := r.part; p != nil {
		own, theirs := j.machine.Uses[p.index].In, j.second.Uses[p.index].In
		ownContext, theirContext := p.Context(record, own.Lo, own.Hi), p.Context(record, theirs.Lo, theirs.Hi)
		t.either(oddPlace, oddOwnPlace, theirContext-ownContext)
		t.note(onlyOwnPlace, ownContext == 0 && theirContext > 0)
		t.either(oddPart, oddOwnPart, p.Content(theirs.In(record))-p.Content(own.In(record)))
		t.note(widerPart, theirs != own && theirs.Covers(own))
		t.note(narrowerPart, theirs != own && own.Covers(theirs))
	}
	if j.lossless {
		kept, theirs := solid(guess), solid(other)
		t.note(losesText, theirs < kept || theirs > kept && j.steady && kept-solid(record) == j.growth)
	}
	t.note(keepsRecord, other == record)
	ownLayout, theirLayout := j.outputs.Has(shape.Of(guess)), j.outputs.Has(shape.Of(other))
	t.note(onlyOwnLayout, ownLayout && !theirLayout)
	t.note(onlyItsLayout, !ownLayout && theirLayout)
	t.note(cutsShort, solid(other) < solid(guess))
	t.note(ownUnpairs, !paired(guess) && paired(other))
	if f := &j.branches[g.branch]; !r.retests && !f.whole {
		own, theirs := j.restDistance(f, g.uses, record), j.restDistance(f, j.second.Uses, record)
		t.either(oddRest, oddOwnRest, theirs-own)
		t.note(onlyOwnRest, own == 0 && theirs > 0)
	}
}

// restDistance prices how unlike the examples' the text is that some uses leave unread.
func (j *Judge) restDistance(f *familiar, uses []lang.Use, record string) int {
	j.unread = appendUnread(j.unread[:0], uses, record)
	return f.rest.Content(chars.AsText(j.unread))
}

// plausible reports whether the output that a rival has just left in j.other is a serious reading.
func (j *Judge) plausible(r *rival, g *guess) bool {
	t := tally{risk: r.risk}
	j.readingSigns(&t, r, g)
	return t.risk > j.tolerated
}

// solid returns the number of letters and digits in text.
func solid(text string) int { return chars.CountOf(text, chars.Alnum) }

// balanced reports whether text closes as many brackets as it opens.
func balanced(text string) bool {
	return strings.Count(text, "(") == strings.Count(text, ")") && strings.Count(text, "[") == strings.Count(text, "]")
}

// paired is balanced for braces and double quotes too.
func paired(text string) bool {
	return balanced(text) && strings.Count(text, "{") == strings.Count(text, "}") && strings.Count(text, `"`)%2 == 0
}

func openers(text string) int { return strings.Count(text, "(") + strings.Count(text, "[") }
