// Package guide says what one row alone suggests for each offset of its output: the pieces that would write what
// comes next. These proposals know their window, and leave the span that leads to it for later.
package guide

import (
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/search/constant"
	"tdx/synth/internal/search/menu"
	"tdx/synth/internal/search/work"

	"tdx/synth/internal/lang"
)

// Guides holds the guides for one rule. Its zero value is ready.
type Guides struct {
	byRow     map[work.Row]*Guide
	proposals work.Slab[Proposal]
	items     work.Slab[lang.Range]
	offsets   work.Slab[int]
	lists     work.Slab[List]
	views     work.Slab[menu.Entry]
	values    work.Slab[Value]
	fits      work.Slab[lang.Fit]
	texts     work.Slab[string]

	// Room to gather in, before the result is copied to a slab.
	spareProposals []Proposal
	spareViews     []menu.Entry
	spareFits      []lang.Fit
}

// Reset readies the guides for another rule. None from before may be used afterwards.
func (s *Guides) Reset() {
	clear(s.byRow)
	s.proposals.Reset()
	s.items.Reset()
	s.offsets.Reset()
	s.lists.Reset()
	s.views.Reset()
	s.values.Reset()
	s.fits.Reset()
	s.texts.Reset()
}

// Of returns the guide for a row.
func (s *Guides) Of(runner *work.Runner, row work.Row) *Guide {
	g := s.byRow[row]
	if g == nil {
		g = &Guide{row: row, store: s, runner: runner, at: map[int][]Proposal{}}
		g.prices = constant.NewPrices(&runner.Meter, []work.Row{row})
		if s.byRow == nil {
			s.byRow = map[work.Row]*Guide{}
		}
		s.byRow[row] = g
	}
	return g
}

// Guide is what is known of one row. It works each thing out when it is first asked.
type Guide struct {
	row    work.Row
	store  *Guides
	runner *work.Runner
	prices *constant.Prices

	at     map[int][]Proposal
	lists  []*List
	values []*Value
}

// next is the gathering of the proposals at one offset of the output.
type next struct {
	*Guide
	offset int
	rest   string // of the output; not empty
	found  []Proposal
}

// recognisers lists the kinds of piece that one row can show. Each sees what the earlier ones have found.
var recognisers = [...]func(*next){(*next).addCopies, (*next).addJoins, (*next).addValues}

// certainLength is the length, in bytes, past which a match is no chance.
const certainLength = 96

// Proposals returns the pieces that give what comes next at an offset of the output, the longest first.
func (g *Guide) Proposals(at int) []Proposal {
	if known, ok := g.at[at]; ok || at == len(g.row.Out) {
		return known
	}
	n := &next{Guide: g, offset: at, rest: g.row.Out[at:], found: g.store.spareProposals[:0]}
	for _, recognise := range recognisers {
		recognise(n)
	}
	found := n.found
	slices.SortStableFunc(found, func(a, b Proposal) int { return b.Length - a.Length })
	if Certain(found) {
		half := found[0].Length / 2
		found = slices.DeleteFunc(found, func(p Proposal) bool { return p.Length < half })
	}
	if token := g.plainToken(at, found); token > 0 {
		found = slices.DeleteFunc(found, func(p Proposal) bool {
			return p.Length < token && chars.EdgeAt(g.row.Out, at+p.Length) == chars.Inside
		})
	}
	g.store.spareProposals = found
	g.at[at] = g.store.proposals.Keep(found)
	return g.at[at]
}

// Certain reports whether one of an offset's proposals is so long that no short piece need be tried there.
func Certain(proposals []Proposal) bool {
	return len(proposals) > 0 && proposals[0].Length > certainLength
}

// shortestPlain is the length, in bytes, from which a token is not written whole by chance.
const shortestPlain = 3

// plainToken returns the length of the word or number at an offset of the output, if one of the proposals there writes
// all of it so cheaply that two pieces for it could not compete; or else 0. Nothing need end inside such a token,
// which spares most offsets their proposals. A row in which that is chance leaves the two pieces to the other rows.
func (g *Guide) plainToken(at int, proposals []Proposal) int {
	token := chars.TokenEnd(g.row.Out, at) - at
	for i := 0; token >= shortestPlain && i < len(proposals) && proposals[i].Length >= token; i++ {
		if proposals[i].Least <= cost.PlainToken {
			return token
		}
	}
	return 0
}
