package lineup

import (
	"slices"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/lex"
)

// price returns a clause's description length. The cheapest is the widest that still has a good anchor,
// since what the examples share around a site narrows it again.
func (p *pair) price(c *lang.Clause) int {
	price, keptWords, changedWords, changedMarks := 0, 0, 0, 0
	for i, e := range c.Pattern.Elements {
		kept := c.Writes(i) > 0 || c.Deletes
		switch {
		case e.Kind == lang.Name:
			return cost.SiteName - cost.SiteNamePart*strings.Count(e.Text, "_")
		case e.Kind.IsHole():
			price += holePrice(c, i)
		case e.Kind == lang.LineStart || e.Kind == lang.LineEnd:
			if !c.Deletes && !c.Inserts {
				price += cost.SiteOpenEdge + 1
			}
		case e.Kind != lang.Literal:
		case !lex.IsWord(e.Text) && c.Deletes:
		case !lex.IsWord(e.Text):
			if price += cost.SiteMark; !kept {
				changedMarks++
			}
		case kept:
			keptWords++
			price += p.anchorPrice(c, i)
		default:
			if changedWords++; count(p.Out, e.Text) > 0 && !isRename(c) {
				price += cost.SiteEcho
			}
			price += cost.SiteWord
		}
	}
	switch {
	case changedWords > 0 || changedMarks > 0:
		price += cost.SiteContext * keptWords
		if changedWords == 0 {
			price += cost.SiteWordless
		}
	case keptWords == 0:
		price += cost.SiteUnanchored
	}
	if before, after := c.Pattern.Lines(); c.Deletes && before+after == 0 && !p.deletesLikeLines() {
		price += cost.SiteContender
	}
	if c.Inserts && p.isOnStrangerSide(c) {
		price += cost.SiteStranger
	}
	return price + p.bodyPrice(c)
}

// isOnStrangerSide reports a clause that puts new lines beside a mere variable, on a line
// which has none of their names, though the line on their other side has. An Unlock of a mutex
// goes with its Lock. Keywords and calls are no strangers: much is put before any return.
func (p *pair) isOnStrangerSide(c *lang.Clause) bool {
	anchor := c.Pattern.Elements[c.Pattern.Anchor].Text
	if lex.IsCommon(anchor) || strings.Contains(p.In.Text, anchor+"(") {
		return false
	}
	changed := p.changedLines()
	added := lex.Words(p.Out.Text[p.Out.Lines[changed.out.lo].Lo:p.Out.Lines[changed.out.hi-1].Hi])
	isRelated := func(line int) bool {
		if line < 0 || line >= len(p.In.Lines) {
			return false
		}
		return slices.ContainsFunc(lex.Words(lineText(p.In, line)), func(word string) bool {
			return !lex.IsCommon(word) && slices.Contains(added, word)
		})
	}
	own, other := changed.in.lo, changed.in.lo-1
	if c.InsertsBelow() {
		own, other = other, own
	}
	return !isRelated(own) && isRelated(other)
}

// isRename reports a clause that replaces one word. That the line has either word elsewhere is chance.
func isRename(c *lang.Clause) bool { return len(c.Pattern.Elements) == 1 }

func holePrice(c *lang.Clause, i int) int {
	price := cost.SiteHole
	twin := c.Pattern.Elements[i].Twin
	if twin != 0 && slices.ContainsFunc(c.Pattern.Elements[:i], func(e lang.Element) bool { return e.Twin == twin }) {
		price = 0
	}
	switch c.Pattern.Elements[i].Kind {
	case lang.RunHole:
	case lang.OperandHole:
		price += cost.SiteOpenEdge
	case lang.LineHole:
		if !c.Deletes && !c.Inserts {
			price += cost.SiteOpenCall
		}
	default: // any other kind that ends by itself
		price += cost.SiteOpenEdge + 1
	}
	if c.Writes(i) == 0 && !c.Deletes {
		price += cost.SiteDropped
	}
	return price
}

// anchorPrice is least for the words that people know a place by: a callee, the word that is added to, a keyword.
func (p *pair) anchorPrice(c *lang.Clause, i int) int {
	elements := c.Pattern.Elements
	word, price := elements[i].Text, 0
	token := 0
	for p.In.At(token) != word {
		token++
	}
	line := p.In.LineOf(token)
	first := !hasWord(p.In, span{line.First, token})
	switch {
	case c.Deletes || c.Inserts:
		owner := c.Inserts && p.In.IsJoint(token+1) && len(elements) > i+2 && elements[i+2].Kind == lang.Literal
		if !first && !p.In.IsJoint(token-1) && !owner {
			price += cost.SiteFarWord
		}
	case touched(c, i):
	case i+1 < len(elements) && (elements[i+1].Text == "(" || elements[i+1].Text == "!"):
		price += cost.SiteCallee
	case first:
		price += cost.SiteCallee + 1
	default:
		price += cost.SiteFarWord
	}
	if t := p.In.Tokens[token]; t.Kind == lex.Number || t.Setting == lex.String {
		price += cost.SiteData
	}
	return price
}

// touched reports whether the body writes text of its own right against an element.
func touched(c *lang.Clause, element int) bool {
	for n, part := range c.Body {
		if part.Kind != lang.Copy || part.Element != element {
			continue
		}
		before := n > 0 && c.Body[n-1].Kind == lang.Fixed &&
			!strings.HasSuffix(strings.TrimSpace(c.Body[n-1].Text), ",")
		after := n+1 < len(c.Body) && c.Body[n+1].Kind == lang.Fixed && !strings.ContainsAny(c.Body[n+1].Text[:1], " ,")
		return before || after
	}
	return false
}

func (p *pair) bodyPrice(c *lang.Clause) (price int) {
	for _, part := range c.Body {
		switch part.Kind {
		case lang.Convert:
			price += cost.SiteConversion
			if next := part.Element + 1; next == len(c.Pattern.Elements) || c.Pattern.Elements[next].Text == "," {
				price += cost.SiteOpenCall // What is converted is mostly all that some brackets hold.
			}
		case lang.Fixed:
			closer := strings.IndexAny(part.Text, ")]}")
			if closer >= 0 && !c.Inserts && (leavesCallOpen(c) || reopens(c, part.Text, closer)) {
				price += cost.SiteOpenCall
			}
			for _, word := range lex.Words(part.Text) {
				if price += cost.SiteWord; count(p.In, word) > 0 && !c.Inserts && !isRename(c) {
					price += cost.SiteConstantEcho
				}
			}
		}
	}
	return price
}

// deletesLikeLines reports whether the lines that go all start alike, so that each may be a site of its own.
func (p *pair) deletesLikeLines() bool {
	const head = 3
	c := p.changedLines()
	lines := slices.DeleteFunc(slices.Clone(p.In.Lines[c.in.lo:c.in.hi]), func(l lex.Line) bool {
		return !hasTokens(l)
	})
	start := func(l lex.Line) string { return p.In.Run(l.First, min(l.First+head, l.End)) }
	return !slices.ContainsFunc(lines, func(l lex.Line) bool { return start(l) != start(lines[0]) })
}

// leavesCallOpen reports a pattern that takes some arguments of a call, and not its end.
func leavesCallOpen(c *lang.Clause) bool {
	elements := c.Pattern.Elements
	last := elements[len(elements)-1]
	return last.Enclosed && !last.Closes && slices.ContainsFunc(elements, func(e lang.Element) bool {
		return e.Kind.IsHole()
	})
}

// reopens reports a text that closes a bracket which the pattern knows nothing of, and opens another: x).unwrap(
// is the same insertion as .unwrap(), slid to where it means nothing.
func reopens(c *lang.Clause, text string, closer int) bool {
	opens := func(e lang.Element) bool { return len(e.Text) == 1 && strings.Contains("([{", e.Text) }
	return strings.IndexAny(text, "([{") > closer && !slices.ContainsFunc(c.Pattern.Elements, opens)
}
