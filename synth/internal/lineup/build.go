package lineup

import (
	"slices"
	"strings"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/lex"
)

// item is an element of a pattern, or of a body read as one.
type item struct {
	lang.Element
	tokens span
	source int // for a body's item: the element that it is or copies, or -1
	copied *copying
}

// build returns a draft's clause, or nil if no site could be found by it.
func (p *pair) build(d draft) *lang.Clause {
	in := p.patternItems(d)
	if !wellFormed(in) {
		return nil
	}
	clause := &lang.Clause{Pattern: patternOf(p.In, in)}
	out := p.bodyItems(d, in)
	lineUpItems(in, out)
	clause.Body = p.body(d, in, out)
	if clause.Pattern.Anchor = anchorOf(clause); clause.Pattern.Anchor < 0 {
		return nil
	}
	clause.Result = p.resultOf(out, clause.Pattern.Anchor)
	return clause
}

// resultOf returns a body as a pattern, if it keeps the anchor and writes something new.
func (p *pair) resultOf(out []item, anchor int) *lang.Pattern {
	isOpen := func(it item) bool { return it.Kind >= lang.RunHole || it.Kind == lang.Space }
	for len(out) > 0 && isOpen(out[0]) {
		out = out[1:]
	}
	for len(out) > 0 && isOpen(out[len(out)-1]) {
		out = out[:len(out)-1]
	}
	anchor = slices.IndexFunc(out, func(it item) bool { return it.source == anchor })
	if anchor < 0 || !slices.ContainsFunc(out, func(it item) bool { return it.Kind == lang.Literal && it.source < 0 }) {
		return nil
	}
	result := patternOf(p.Out, out)
	result.Anchor = anchor
	return &result
}

// patternItems returns the elements of a draft. White space at an edge is one of them.
func (p *pair) patternItems(d draft) []item {
	items := itemsOf(p.In, d.lo, d.hi, func(token int) (item, bool) {
		if at := d.holeAt(token); at >= 0 {
			h := d.holes[at]
			return item{Element: lang.Element{Kind: h.kind, Twin: h.twin}, tokens: h.span}, true
		}
		return item{}, false
	})
	// Two holes side by side have no literal to tell where the first ends.
	for i := 1; i < len(items); i++ {
		first := &items[i-1]
		if first.Kind == lang.RunHole && items[i].Kind.IsHole() && !strings.Contains(items[i].Gap, "\n") &&
			p.In.Operand(first.tokens.lo, lex.Right) == first.tokens.hi {
			first.Kind = lang.OperandHole
		}
	}
	return withEdges(items, d, trailingGap(p.In, d.lo, d.hi))
}

func (p *pair) bodyItems(d draft, in []item) []item {
	items := itemsOf(p.Out, d.outLo, d.outHi, func(token int) (item, bool) {
		at := d.copyAt(token)
		if at < 0 {
			return item{}, false
		}
		c := &d.copies[at]
		source := slices.IndexFunc(in, func(it item) bool { return it.Kind.IsHole() && it.tokens.lo == c.from })
		return item{lang.Element{Kind: in[source].Kind, Twin: in[source].Twin}, c.span, source, c}, true
	})
	items = withEdges(items, d, trailingGap(p.Out, d.outLo, d.outHi))
	// New lines come after the end of the site's own line, and so after a comment there.
	added := d.outLo + d.hi - d.lo
	if d.endsLine && strings.HasPrefix(p.Out.Text[d.outLo:], p.In.Text[d.lo:d.hi]+"\n") && added < d.outHi {
		end, at := items[len(items)-1], slices.IndexFunc(items, func(it item) bool {
			return it.Kind == lang.LineEnd || it.tokens.hi > it.tokens.lo && int(p.Out.Tokens[it.tokens.lo].Lo) >= added
		})
		items[len(items)-1].Kind, end.Gap = lang.Space, ""
		items = slices.Insert(items, at, end)
	}
	return items
}

// itemsOf lists the tokens between two offsets as literals, but for the holes.
func itemsOf(p *lex.Passage, lo, hi int, holeAt func(token int) (item, bool)) (items []item) {
	tokens := spanOf(p, lo, hi)
	for i := tokens.lo; i < tokens.hi; {
		it, ok := holeAt(i)
		if !ok {
			it = item{lang.Element{Text: p.At(i), Comment: p.Tokens[i].Setting == lex.Comment}, span{i, i + 1}, -1, nil}
		}
		if it.Gap = p.Gap(i); i == tokens.lo {
			it.Gap = p.Text[lo:p.Tokens[i].Lo]
		}
		items, i = append(items, it), it.tokens.hi
	}
	return items
}

func trailingGap(p *lex.Passage, lo, hi int) string {
	return p.Text[lo+len(strings.TrimRight(p.Text[lo:hi], " \t\n")) : hi]
}

func withEdges(items []item, d draft, trailing string) []item {
	edge := func(kind lang.ElementKind, gap string) item {
		return item{Element: lang.Element{Kind: kind, Gap: gap}, source: -1}
	}
	switch {
	case d.startsLine:
		items = slices.Insert(items, 0, edge(lang.LineStart, ""))
	case len(items) > 0 && items[0].Gap != "", len(items) == 0 && trailing != "":
		items = slices.Insert(items, 0, edge(lang.Space, ""))
	}
	switch {
	case d.endsLine:
		items = append(items, edge(lang.LineEnd, trailing))
	case trailing != "":
		items = append(items, edge(lang.Space, trailing))
	}
	return items
}

// wellFormed reports whether each hole has an end.
func wellFormed(items []item) bool {
	items = slices.DeleteFunc(slices.Clone(items), func(it item) bool { return it.Kind == lang.Space })
	return len(items) > 0 && items[0].Kind < lang.RunHole && items[len(items)-1].Kind < lang.RunHole
}

func patternOf(p *lex.Passage, items []item) (pattern lang.Pattern) {
	var open []int32 // the closers still to come
	for i, it := range items {
		e := it.Element
		e.Enclosed = len(open) > 0
		if e.Kind.IsHole() && !e.Enclosed {
			e.Lines = ownBreaks(p, it.tokens)
		}
		if e.Kind == lang.Literal {
			t := p.Tokens[it.tokens.lo]
			switch {
			case t.Kind == lex.Open && !p.IsQuote(it.tokens.lo):
				open = append(open, t.Pair)
			case len(open) > 0 && int(open[len(open)-1]) == it.tokens.lo:
				open, e.Closes = open[:len(open)-1], true
			}
			e.Tight = i > 0 && e.Gap == "" && t.Kind == lex.Mark && items[i-1].Kind == lang.Literal &&
				p.Tokens[it.tokens.lo-1].Kind == lex.Mark
		}
		pattern.Elements = append(pattern.Elements, e)
	}
	return pattern
}

// ownBreaks counts the line breaks of a span that lie in none of its brackets.
func ownBreaks(p *lex.Passage, s span) (n int) {
	for i := s.lo; i < s.hi; i = max(i, int(p.Tokens[i].Pair)) + 1 {
		if i > s.lo {
			n += int(p.Tokens[i].Line - p.Tokens[i-1].Line)
		}
	}
	return n
}

// lineUpItems finds the literals and edges that the body keeps.
func lineUpItems(in, out []item) {
	kept := commonOrder(len(in), len(out), func(i, j int) int {
		switch {
		case in[i].Kind.IsHole() && out[j].source == i:
			return 2
		case in[i].Kind.IsHole() || in[i].Kind != out[j].Kind || in[i].Text != out[j].Text:
			return 0
		case in[i].Kind == lang.Space:
			return 1
		}
		return 3
	})
	for _, k := range kept {
		out[k[1]].source = k[0]
	}
}

func (p *pair) body(d draft, in, out []item) (parts []lang.Part) {
	indent := p.In.Indent(min(p.inSpan(d.region).lo, len(p.In.Tokens)-1))
	owners := in
	if breaksUpList(in, out) {
		owners = nil
	}
	for j, it := range out {
		if j > 0 {
			parts = appendGap(parts, owners, out[j-1], it, indent)
		}
		switch {
		case it.copied != nil && it.copied.converted:
			parts = append(parts, lang.Part{Kind: lang.Convert, Element: it.source})
		case it.copied != nil:
			shift := p.shiftOf(in[it.source].tokens, it.tokens)
			parts = append(parts, lang.Part{Kind: lang.Copy, Element: it.source, Shift: shift})
		case it.source >= 0:
			parts = append(parts, lang.Part{Kind: lang.Copy, Element: it.source})
		default:
			parts = appendFixed(parts, it.Text)
		}
	}
	return parts
}

// breaksUpList reports a body that writes the items of a list apart, so that the list's own layout would not suit them.
func breaksUpList(in, out []item) bool {
	isComma := func(it item) bool { return it.Text == "," }
	isNew := func(it item) bool { return it.Kind == lang.Literal && it.source < 0 }
	losesCommas := slices.ContainsFunc(in, isComma) && !slices.ContainsFunc(out, isComma)
	return losesCommas && slices.ContainsFunc(out, isNew) && in[0].Kind == lang.Literal
}

// appendGap appends the white space between two items. Where that is what the site has there, the site's own is kept.
func appendGap(parts []lang.Part, in []item, before, it item, indent string) []lang.Part {
	after := before.source + 1
	owners := []int{it.source, after}
	if !before.Kind.IsHole() {
		owners = []int{after, it.source}
	}
	for _, owner := range owners {
		// A hole that moves leaves its gap behind.
		stays := owner == after && (!before.Kind.IsHole() || it.source == after) ||
			owner == it.source && !it.Kind.IsHole()
		if owner > 0 && owner < len(in) && in[owner].Gap == it.Gap && stays {
			return append(parts, lang.Part{Kind: lang.Gap, Element: owner})
		}
	}
	// A line that is not indented at all, such as #endif, is meant to be so at any depth.
	at := strings.LastIndexByte(it.Gap, '\n') + 1
	if (at > 0 || before.Kind == lang.LineStart) && (it.Gap[at:] != "" || indent == "" && it.Kind != lang.Space) {
		shift := lang.ShiftBetween(indent, it.Gap[at:])
		return append(parts, lang.Part{Kind: lang.Break, Text: it.Gap[:at], Shift: shift})
	}
	return appendFixed(parts, it.Gap)
}

func appendFixed(parts []lang.Part, text string) []lang.Part {
	switch last := len(parts) - 1; {
	case text == "":
	case last >= 0 && parts[last].Kind == lang.Fixed:
		parts[last].Text += text
	default:
		parts = append(parts, lang.Part{Text: text})
	}
	return parts
}

// shiftOf returns how the lines within a hole are indented anew.
func (p *pair) shiftOf(in, out span) lang.Shift {
	for i := 1; i < in.hi-in.lo; i++ {
		if p.In.Breaks(in.lo + i) {
			return lang.ShiftBetween(p.In.Indent(in.lo+i), p.Out.Indent(out.lo+i))
		}
	}
	return lang.Shift{}
}

// anchorOf returns the literal that is likely to be rarest, of the first line that has a
// word. It is -1 if there is none.
func anchorOf(c *lang.Clause) int {
	const wordBonus = 10
	anchor, best := -1, 0
	for i, e := range c.Pattern.Elements {
		if best > wordBonus && strings.Contains(e.Gap, "\n") {
			break
		}
		score := len(e.Text)
		if lex.IsWord(e.Text) {
			score += wordBonus
		}
		if score > best {
			anchor, best = i, score
		}
	}
	return anchor
}
