// Package convention lets a column settle what its examples leave open: whether the day or the month comes first,
// and which mark is the decimal one. One 25/12/2023 shows how 03/04/2024 is meant.
//
// The examples have the last word. A rule is changed only if it still fits them.
package convention

import (
	"slices"

	"tdx/synth/internal/date"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search"
)

// Matter reports whether a rule reads any value by a convention.
func Matter(rule lang.Rule) bool {
	return slices.ContainsFunc(rule, func(b lang.Branch) bool { return slices.ContainsFunc(b.Seq, isLocal) })
}

func isLocal(piece *lang.Piece) bool {
	_, local := piece.Convert.(lang.LocalConversion)
	return local || piece.Loop != nil && Matter(piece.Loop.Body)
}

// Settle returns the candidates under the conventions of a column's [Telling] records, or nil if none changes.
// Those that no longer fit the examples are left out, and so are those that have become the same as a better one.
func Settle(candidates []search.Candidate, examples []search.Example, records []string) []search.Candidate {
	if len(records) == 0 || !Matter(candidates[0].Rule) {
		return nil
	}
	c := column{records: slices.Clone(records), examples: examples}
	for _, e := range examples {
		c.records = append(c.records, e.In)
	}
	var settled []search.Candidate
	var wordings []string
	changed := false
	for _, candidate := range candidates {
		rule, differs := c.settle(candidate.Rule)
		if settled != nil && rule != nil && !Matter(rule) && c.spoilsDates(rule, settled[0].Rule) {
			rule, differs = nil, true
		}
		changed = changed || differs
		// If the best rule has gone, only another that reads the values may take its place.
		if rule == nil || settled == nil && !Matter(rule) {
			continue
		}
		if wording := rule.Describe("it"); !slices.Contains(wordings, wording) {
			candidate.Rule = rule
			settled, wordings = append(settled, candidate), append(wordings, wording)
		}
	}
	if !changed {
		return nil
	}
	return settled
}

// column settles rules. Rules share pieces, and go on doing so.
type column struct {
	records  []string
	examples []search.Example
	machine  lang.Machine
	pieces   map[*lang.Piece][]*lang.Piece
}

// settle returns the likeliest form of a rule that fits the examples, or nil, and whether that is not the rule itself.
func (c *column) settle(rule lang.Rule) (lang.Rule, bool) {
	forms := mapRule(rule, c.formsOf)
	if forms == nil {
		return rule, false
	}
	if i := slices.IndexFunc(forms, c.fits); i >= 0 {
		return forms[i], true
	}
	return nil, true
}

func (c *column) fits(rule lang.Rule) bool {
	return !slices.ContainsFunc(c.examples, func(e search.Example) bool {
		out, branch := c.machine.Run(nil, rule, e.In)
		return branch < 0 || string(out) != e.Out
	})
}

// spoilsDates reports a rule that only moves digits about, and so writes 2023-25-12 where the best rule writes a date.
func (c *column) spoilsDates(rule, best lang.Rule) bool {
	datesBy := func(rule lang.Rule, record string) (count int, applies bool) {
		out, branch := c.machine.Run(nil, rule, record)
		return date.CountValid(string(out)), branch >= 0
	}
	return slices.ContainsFunc(c.records, func(record string) bool {
		wanted, _ := datesBy(best, record)
		if wanted == 0 {
			return false
		}
		got, applies := datesBy(rule, record)
		return applies && got < wanted
	})
}

// formsOf returns what one of a rule's own pieces may become, or nil if it stays.
func (c *column) formsOf(piece *lang.Piece) []*lang.Piece {
	forms, known := c.pieces[piece]
	if !known && isLocal(piece) {
		if c.pieces == nil {
			c.pieces = map[*lang.Piece][]*lang.Piece{}
		}
		forms = settlePiece(piece, c.textsOf(piece))
		c.pieces[piece] = forms
	}
	return forms
}

// textsOf returns the parts of the records in which a piece finds its values, before any convention is applied.
func (c *column) textsOf(piece *lang.Piece) (texts []string) {
	span := piece.Span
	if i := slices.IndexFunc(span, func(s lang.Step) bool { _, local := s.View.(lang.LocalView); return local }); i >= 0 {
		span = span[:i]
	}
	for _, record := range c.records {
		if window, ok := c.machine.Select(span, record); ok {
			texts = append(texts, window.In(record))
		}
	}
	return texts
}
