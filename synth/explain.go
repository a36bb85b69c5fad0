package synth

import (
	"slices"
	"strconv"
	"strings"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/transduce"
)

// Explanation describes a rule. Its strings are plain text that may quote the examples.
type Explanation struct {
	Branches []Branch
	Only     string // the regular expression that a record must match, if any
}

// Branch is one case of a rule.
type Branch struct {
	When      string // the condition; empty if the rule has one branch
	Words     string // such as: last word, ", ", first character of the first word, "."
	Pattern   string // for a case of a rewrite, what Words starts with, such as: f($1, $2) → f($2, $1)
	Sequences []Sequences
}

// Sequences are the compressed sequences of one loop, or of a branch's fixed pieces.
type Sequences struct {
	Items             string // what L counts, such as "characters" or "pieces"
	Order, Seq1, Seq2 Sequence
}

// Sequence is a compressed sequence of integers.
type Sequence struct {
	Text     string // such as "L,(L-1)*[-1]"
	AtLength int    // 0 if Text is a formula in L; otherwise it has none, and Text holds for this length
}

// Explain describes the rule in plain words and as compressed sequences.
func (r *Rule) Explain() Explanation {
	var branches []Branch
	if r.Walks() {
		branches = r.explainWalk()
	}
	if r.rewrite != nil {
		branches = r.explainCases()
	}
	if r.model != nil {
		branches = append(branches, r.explainBranches()...)
	}
	if r.only != nil {
		return Explanation{branches, r.only.String()}
	}
	return Explanation{Branches: branches}
}

// explainCases shows each case of a rewrite as a pattern. Its holes are the items.
func (r *Rule) explainCases() (branches []Branch) {
	for _, c := range r.rewrite.Cases() {
		pattern, body := c.Sides()
		pattern, body = wholeCalls(c.Clause, pattern, body)
		b := Branch{Pattern: c.Lead + pattern + " → " + c.Lead + body}
		if c.Deletes {
			b.Pattern = "delete " + pattern
		} else if strings.TrimSpace(body) == "" {
			b.Pattern = "remove " + strings.TrimSpace(pattern)
		}
		b.Words = strings.Join(slices.Concat([]string{b.Pattern}, c.Conversions(), c.Conditions), ", ")
		if order, holes := holeOrder(c.Clause); holes > 0 && !c.Deletes {
			b.Sequences = []Sequences{encode("hole", order, holes)}
		}
		branches = append(branches, b)
	}
	return branches
}

// wholeCalls closes a call that both sides leave open. The rest of it is no part of the site, but people read a call whole.
func wholeCalls(c *lang.Clause, pattern, body string) (string, string) {
	isOpen := func(side string) bool { return strings.Count(side, "(") == strings.Count(side, ")")+1 }
	if !isOpen(pattern) || !isOpen(body) || c.Inserts {
		return pattern, body
	}
	rest := "…)"
	if strings.HasSuffix(pattern, "(") || strings.HasSuffix(pattern, ",") {
		rest = "$" + strconv.Itoa(c.Pattern.Holes()+1) + ")"
	}
	closed := func(side string) string {
		if strings.HasSuffix(side, ",") {
			side += " "
		}
		return side + rest
	}
	return closed(pattern), closed(body)
}

// holeOrder returns the order in which a clause writes its holes, and their number.
func holeOrder(c *lang.Clause) (_ transduce.Order, holes int) {
	holes = c.Pattern.Holes()
	var slots []transduce.Slot
	for _, part := range c.Body {
		text, hole := c.Show(part)
		switch last := len(slots) - 1; {
		case hole > 0:
			slots = append(slots, transduce.Slot{Position: hole})
		case last >= 0 && slots[last].Position == 0:
			slots[last].Constant += text
		case text != "":
			slots = append(slots, transduce.Slot{Constant: text})
		}
	}
	return func(length int) ([]transduce.Slot, bool) { return slots, length == holes }, holes
}

func (r *Rule) explainBranches() []Branch {
	rule := r.model.Rule
	branches := make([]Branch, len(rule))
	for i, branch := range rule {
		branches[i] = Branch{When: rule.When(i), Words: branch.Seq.Describe(lang.Record)}
	}
	var machine lang.Machine
	for _, example := range r.learned {
		if _, i := machine.Run(nil, rule, example.In); i >= 0 && branches[i].Sequences == nil {
			branches[i].Sequences = sequencesOf(rule[i].Seq, example.In, slices.Clone(machine.Uses))
		}
	}
	return branches
}

// sequencesOf encodes a branch: as one list if that is what it rearranges, or else its pieces and each of its loops.
func sequencesOf(seq lang.Seq, text string, uses []lang.Use) (all []Sequences) {
	if list, ok := asList(lang.Only(seq...), text); ok && list.anyLength {
		return []Sequences{encode(list.noun, list.order, list.length)}
	}
	if len(seq) != 1 || seq[0].Loop == nil {
		order, length := pieceOrder(seq, uses)
		all = append(all, encode("piece", order, length))
	}
	for i, piece := range seq {
		if piece.Loop != nil {
			all = appendLoop(all, piece.Loop, uses[i].In.In(text))
		}
	}
	return all
}

func appendLoop(all []Sequences, loop *lang.Arrange, text string) []Sequences {
	items := loop.View.Items(nil, text, -1)
	all = append(all, encode(loop.View.Noun(), loopOrder(loop), len(items)))
	for _, branch := range loop.Body {
		for _, piece := range branch.Seq {
			if piece.Loop != nil && len(items) > 0 {
				all = appendLoop(all, piece.Loop, items[0].In(text))
			}
		}
	}
	return all
}

func encode(noun string, order transduce.Order, length int) Sequences {
	e := transduce.Encode(order, length)
	return Sequences{lang.Plural(noun), Sequence(e.Order), Sequence(e.Seq1), Sequence(e.Seq2)}
}

// pieceOrder returns the order in which a branch writes the distinct parts that it reads, and their number.
func pieceOrder(seq lang.Seq, uses []lang.Use) (transduce.Order, int) {
	var parts []lang.Range
	for i, piece := range seq {
		if piece.Source != lang.Constant && !slices.Contains(parts, uses[i].In) {
			parts = append(parts, uses[i].In)
		}
	}
	slices.SortStableFunc(parts, func(a, b lang.Range) int { return a.Lo - b.Lo })
	slots := make([]transduce.Slot, len(seq))
	for i, piece := range seq {
		if slots[i].Constant = piece.Constant; piece.Source != lang.Constant {
			slots[i].Position = slices.Index(parts, uses[i].In) + 1
		}
	}
	return func(length int) ([]transduce.Slot, bool) { return slots, length == len(parts) }, len(parts)
}

func loopOrder(loop *lang.Arrange) transduce.Order {
	order := loop.Order
	if order == nil {
		order = lang.Forward
	}
	return func(length int) ([]transduce.Slot, bool) {
		expanded, ok := order.Expand(nil, length)
		slots := make([]transduce.Slot, len(expanded))
		for i, slot := range expanded {
			if slots[i].Position = slot.Position; slot.Constant != nil {
				slots[i] = transduce.Slot{Constant: *slot.Constant}
			}
		}
		return slots, ok
	}
}
