package doubt

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// The signs of a rival, which tell how often the rule is wrong where the two differ.
var (
	anyRival      = trait("rival: any")
	behind        = measure("rival: its cost above the rule's", 3)
	amongBranches = trait("rival: the rule has branches")
	ofOneExample  = trait("rival: the branch has one example")
	otherTest     = trait("rival: it has another test")
	otherPlace    = trait("rival: it finds the same text elsewhere in an example")
	morePieces    = trait("rival: it has more pieces")
	furtherIndex  = measure("rival: it counts further than the rule", 3)
	nearerIndex   = measure("rival: it counts less far than the rule", 3)
	rivalReads    = trait("rival: it reads a number or date")
	rivalWord     = trait("rival: it has a constant word")
	rivalPattern  = trait("rival: it goes by a shape")
	rivalFlank    = trait("rival: it goes by a neighbour")
	rivalOffset   = trait("rival: it counts characters")
	ownReads      = trait("rival: the rule reads a number or date there")
	ownOrder      = trait("rival: the rule has an order there")
	ownCounts     = trait("rival: the rule counts there")
	ownCharacters = trait("rival: the rule goes by characters there")
	ownDelimiter  = trait("rival: the rule goes by a delimiter there")
	ownEnclosure  = trait("rival: the rule goes by brackets, quotes or cells there")
)

// The signs of its reading of one record.
var (
	oddOutput    = measure("reading: it is less like the examples' outputs than the guess", 8)
	oddGuess     = measure("reading: it is more like the examples' outputs than the guess", 8)
	oddLength    = trait("reading: the guess alone has the examples' length")
	oddOwnLength = trait("reading: it alone has the examples' length")
	oddPlace     = measure("reading: its part's neighbours are less like the examples'", 8)
	oddOwnPlace  = measure("reading: its part's neighbours are more like the examples'", 8)
	onlyOwnPlace = trait("reading: the guess's part alone has the examples' neighbours")
	oddPart      = measure("reading: its part is less like the examples'", 8)
	oddOwnPart   = measure("reading: its part is more like the examples'", 8)
	widerPart    = trait("reading: its part holds the guess's")
	narrowerPart = trait("reading: its part lies in the guess's")
	losesText    = trait("reading: it loses or repeats text, as neither the examples nor the guess do")
	keepsRecord  = trait("reading: it leaves the record as it is")
)

func (m *Model) rivalSigns(t *tally, r *rival) {
	t.add(anyRival, 1)
	t.add(behind, r.behind)
	t.note(amongBranches, len(m.Rule) > 1)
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
	t.note(ownReads, slices.ContainsFunc(own, readsValue))
	t.note(ownOrder, slices.ContainsFunc(own, reorders))
	t.note(ownCounts, someStep(own, counts))
	t.note(ownCharacters, someStep(own, by[*view.Character]))
	t.note(ownDelimiter, someStep(own, byDelimiter))
	t.note(ownEnclosure, someStep(own, byEnclosure))
}

// readingSigns compares the output that a rival has just left in j.other with the best guess.
func (j *Judge) readingSigns(t *tally, r *rival, record string, best []byte) {
	guess, other := chars.AsText(best), chars.AsText(j.other)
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
}

// plausible reports whether the output that a rival has just left in j.other is a serious reading.
func (j *Judge) plausible(r *rival, record string, best []byte) bool {
	t := tally{risk: r.risk}
	j.readingSigns(&t, r, record, best)
	return t.risk > j.tolerated
}

// solid returns the number of letters and digits in text.
func solid(text string) int { return chars.CountOf(text, chars.Alnum) }

// balanced reports whether text closes as many brackets as it opens.
func balanced(text string) bool {
	return strings.Count(text, "(") == strings.Count(text, ")") && strings.Count(text, "[") == strings.Count(text, "]")
}
