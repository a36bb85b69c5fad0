package lineup

import (
	"cmp"
	"slices"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/lex"
)

// Example is an edit with its tokens.
type Example struct {
	In, Out *lex.Passage
	Deletes bool // there is no output, not even an empty line
	// Partners are the words that were renamed along with this one's.
	Partners []string
}

// Proposal is a clause with its description length.
type Proposal struct {
	*lang.Clause
	Cost int
}

// mostTokens bounds each side of a region, since lining it up takes quadratic time.
const mostTokens = 600

// mostHoles is more than any pattern has that is meant. An edit with more is a loop over a list.
const mostHoles = 10

// pair is the example that clauses are made from, with what the others have in common with it.
type pair struct {
	Example
	others []Example
}

// span is some tokens of one side.
type span struct{ lo, hi int }

func (s span) holds(token int) bool { return s.lo <= token && token < s.hi }

// hole is a span of the input that a pattern leaves open.
type hole struct {
	span
	kind lang.ElementKind
	twin int
}

// copying is a span of the output that comes from a hole.
type copying struct {
	span
	from      int // the hole's first token
	converted bool
}

// draft is a clause as places in the example. The tokens of its region that are in no hole are literals.
type draft struct {
	region
	holes      []hole
	copies     []copying
	startsLine bool
	endsLine   bool
}

func (d draft) clone() draft {
	d.holes, d.copies = slices.Clone(d.holes), slices.Clone(d.copies)
	return d
}

func (d *draft) holeAt(token int) int {
	return slices.IndexFunc(d.holes, func(h hole) bool { return h.holds(token) })
}

func (d *draft) copyAt(token int) int {
	return slices.IndexFunc(d.copies, func(c copying) bool { return c.holds(token) })
}

// Propose returns the clauses that could explain the first of some examples, which all
// change their text, cheapest first.
func Propose(examples []Example) []Proposal {
	return proposeFrom(examples, (*pair).plainClauses)
}

// ProposeConverting is [Propose] for clauses with one [lang.Convert] part, whose rule is still to be learned.
func ProposeConverting(examples []Example) []Proposal {
	return proposeFrom(examples, (*pair).convertingClauses)
}

func proposeFrom(examples []Example, clausesOf func(*pair) []*lang.Clause) (proposals []Proposal) {
	if len(examples[0].In.Tokens) == 0 {
		return nil
	}
	whole := &pair{examples[0], examples[1:]}
	seen := map[string]bool{}
	for _, p := range append([]*pair{whole}, whole.firstSites()...) {
		for _, clause := range clausesOf(p) {
			if key := keyOf(clause); !seen[key] {
				seen[key] = true
				proposals = append(proposals, Proposal{clause, whole.price(clause)})
			}
		}
	}
	slices.SortStableFunc(proposals, func(a, b Proposal) int { return cmp.Compare(a.Cost, b.Cost) })
	return proposals
}

func (p *pair) plainClauses() (clauses []*lang.Clause) {
	switch lines := p.changedLines(); {
	case lines.onlyGo():
		return p.deletions(lines)
	case lines.onlyCome():
		return p.insertions(lines)
	}
	for _, r := range p.regions() {
		for _, d := range p.drafts(r) {
			clauses = p.appendFramed(clauses, d)
		}
	}
	return append(clauses, p.renames()...)
}

// drafts returns the ways to read a region.
func (p *pair) drafts(r region) []draft {
	plain := p.tile(draft{region: r}, span{})
	drafts := []draft{plain}
	if echoing, ok := p.withEchoes(plain, span{}); ok {
		drafts = append(drafts, echoing)
	}
	for _, d := range drafts {
		drafts = append(drafts, p.withDroppedHoles(d)...)
	}
	if !p.hasWord(plain) {
		const mostPinned = 3
		words := p.sharedWords(p.inSpan(r))
		for _, word := range words[:min(len(words), mostPinned)] {
			drafts = append(drafts, p.tile(draft{region: r}, span{word, word + 1}))
		}
	}
	return drafts
}

func (p *pair) hasWord(d draft) bool {
	in := p.inSpan(d.region)
	for i := in.lo; i < in.hi; i++ {
		if p.In.Tokens[i].IsWord() && d.holeAt(i) < 0 {
			return true
		}
	}
	return false
}

// sharedWords returns the words of a span that every example's input has.
func (p *pair) sharedWords(s span) (words []int) {
	for i := s.lo; i < s.hi; i++ {
		if p.In.Tokens[i].Kind == lex.Word && p.everyInputHas(p.In.At(i)) {
			words = append(words, i)
		}
	}
	return words
}

func (p *pair) everyInputHas(token string) bool {
	return !slices.ContainsFunc(p.others, func(e Example) bool { return count(e.In, token) == 0 })
}

func count(p *lex.Passage, token string) (n int) {
	for i := range p.Tokens {
		if p.At(i) == token {
			n++
		}
	}
	return n
}

func keyOf(c *lang.Clause) string {
	key := make([]byte, 0, 128)
	for _, e := range c.Pattern.Elements {
		key = append(append(key, byte(e.Kind), byte(e.Twin), byte(min(len(e.Gap), 1))), e.Text...)
	}
	for _, part := range c.Body {
		key = append(append(key, byte(part.Kind), byte(part.Element)), part.Text...)
	}
	return string(key)
}
