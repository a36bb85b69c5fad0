package lineup

import (
	"slices"
	"strings"

	"tdx/synth/internal/convert"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/lex"
)

// withDroppedHoles returns the drafts in which some of the text that goes may be anything.
func (p *pair) withDroppedHoles(d draft) (drafts []draft) {
	in := p.inSpan(d.region)
	add := func(d draft, varies func(token int) bool) {
		if spans := p.dropped(d, varies, true); spans != nil {
			drafts = append(drafts, withHoles(d, spans))
		}
	}
	if len(p.others) > 0 {
		add(d, p.goesAlone)
		if slices.ContainsFunc(indices(in), p.goesAlone) {
			wide := d
			wide.region = p.balanced(p.wholeOperands(d.region))
			add(wide, func(i int) bool { return !in.holds(i) || p.goesAlone(i) })
			add(d, func(i int) bool { return p.goesAlone(i) || p.isArgument(i, in) })
		}
	}
	add(d, func(i int) bool { return p.isArgument(i, in) })
	return drafts
}

// isArgument reports whether a token stands in brackets or after a comma, and not in the name of a call.
func (p *pair) isArgument(i int, in span) bool {
	t := p.In.Tokens[i]
	isString := t.Kind >= lex.Open && p.In.IsQuote(i)
	if in.holds(int(t.Parent)) || isString {
		return true
	}
	return t.Parent != lex.None && slices.ContainsFunc(indices(in), func(j int) bool {
		return p.In.At(j) == "," && p.In.Tokens[j].Parent == t.Parent
	})
}

// goesAlone reports whether some other example does not lose a token of the input.
func (p *pair) goesAlone(i int) bool {
	token := p.In.At(i)
	loses := func(e Example) bool { return count(e.In, token) > count(e.Out, token) }
	if !loses(p.Example) {
		return !p.everyInputHas(token)
	}
	return slices.ContainsFunc(p.others, func(e Example) bool { return !loses(e) })
}

// comesAlone reports whether some other example does not gain a token of the output.
func (p *pair) comesAlone(i int) bool {
	token := p.Out.At(i)
	return slices.ContainsFunc(p.others, func(e Example) bool { return count(e.Out, token) <= count(e.In, token) })
}

func indices(s span) []int {
	all := make([]int, s.hi-s.lo)
	for i := range all {
		all[i] = s.lo + i
	}
	return all
}

// dropped returns the spans of literals that vary. Each runs as far as the next word or
// line that does not, or by item to a comma.
func (p *pair) dropped(d draft, varies func(token int) bool, byItem bool) (spans []span) {
	in := p.inSpan(d.region)
	lo := in.lo
	for i := in.lo; i <= in.hi; i++ {
		fixed := i == in.hi || d.holeAt(i) >= 0
		if !fixed {
			t := p.In.Tokens[i]
			endsItem := byItem && p.In.At(i) == "," && t.Setting == lex.Code && int(t.Parent) < lo
			fixed = t.IsWord() && !varies(i) || endsItem
			// The brackets of a call that is named by a literal are literals too.
			fixed = fixed || t.Kind == lex.Open && i == lo && i > 0 && p.In.Tokens[i-1].IsWord() && !p.In.IsQuote(i)
		}
		if !fixed && (i == lo || !p.In.Breaks(i) || int(p.In.Tokens[i].Parent) >= lo) {
			continue
		}
		spans = append(spans, carried(p.In, span{lo, i})...)
		if lo = i; fixed {
			lo++
		}
	}
	return spans
}

func withHoles(d draft, spans []span) draft {
	d = d.clone()
	for _, s := range spans {
		d.holes = append(d.holes, hole{span: s, kind: lang.RunHole})
	}
	return d
}

// convertingClauses returns the clauses in which the text that differs between the examples is converted.
func (p *pair) convertingClauses() (clauses []*lang.Clause) {
	if lines := p.changedLines(); lines.onlyGo() || lines.onlyCome() {
		return nil
	}
	for _, r := range p.regions() {
		drafts := []draft{p.convertingWords(r)}
		if len(p.others) > 0 {
			for _, whole := range []region{r, p.balanced(p.wholeOperands(r)), p.wholeBrackets(r)} {
				drafts = append(drafts, converting(draft{region: whole}, p.inSpan(whole), p.outSpan(whole)))
			}
		}
		for _, d := range drafts {
			if d.holes != nil {
				clauses = p.appendFramed(clauses, d)
			}
		}
	}
	return clauses
}

// convertingWords returns the draft that converts the words which vary or, with one
// example, those which only change style.
func (p *pair) convertingWords(r region) draft {
	plain, in, out := p.tile(draft{region: r}, span{}), p.inSpan(r), p.outSpan(r)
	goes := func(i int) bool { return plain.holeAt(i) < 0 && p.goesAlone(i) }
	comes := func(i int) bool { return plain.copyAt(i) < 0 && p.comesAlone(i) }
	if len(p.others) == 0 {
		goes = func(i int) bool { return plain.holeAt(i) < 0 && restyled(p.In.At(i), p.Out, out) }
		comes = func(i int) bool { return plain.copyAt(i) < 0 && restyled(p.Out.At(i), p.In, in) }
	}
	d := converting(draft{region: r}, hull(p.In, in, goes), hull(p.Out, out, comes))
	if d.holes == nil {
		return d
	}
	return p.tile(d, span{})
}

// restyled reports whether a span has a word in another case style.
func restyled(word string, p *lex.Passage, s span) bool {
	plain := func(name string) string { return strings.Join(convert.NameParts(name), "") }
	return slices.ContainsFunc(indices(s), func(i int) bool { return p.At(i) != word && plain(p.At(i)) == plain(word) })
}

// hull returns the span from the first word that passes to the last.
func hull(p *lex.Passage, s span, pass func(token int) bool) span {
	for s.lo < s.hi && (!p.Tokens[s.lo].IsWord() || !pass(s.lo)) {
		s.lo++
	}
	for s.lo < s.hi && (!p.Tokens[s.hi-1].IsWord() || !pass(s.hi-1)) {
		s.hi--
	}
	return s
}

func converting(d draft, in, out span) draft {
	if in.lo < in.hi && out.lo < out.hi {
		d.holes = []hole{{span: in, kind: lang.RunHole}}
		d.copies = []copying{{out, in.lo, true}}
	}
	return d
}
