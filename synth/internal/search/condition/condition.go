// Package condition finds the tests that tell some texts from others: for a rule's branches, and for a loop's filter.
package condition

import (
	"cmp"
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/menu"
	"tdx/synth/internal/search/work"
	"tdx/synth/internal/view"
)

// Test is a test with its price.
type Test struct {
	*lang.Test
	Price int
	// Incidental is set if it goes by a text's length or by a first vowel, which tell almost any two sentences apart.
	Incidental bool
}

// Separate returns the tests that hold for every text of yes and for none of no, the cheapest first.
// Neither list is empty.
func Separate(runner *work.Runner, yes, no []string) []Test {
	found := appendTests(nil, runner, yes, no, false)
	found = appendTests(found, runner, no, yes, true)
	slices.SortStableFunc(found, func(a, b Test) int { return cmp.Compare(a.Price, b.Price) })
	return found
}

// appendTests adds the tests on a whole text, or on one of its columns, that hold for all of yes and none of no.
func appendTests(found []Test, runner *work.Runner, yes, no []string, negate bool) []Test {
	for column := 0; column <= menu.Columns(yes[0]); column++ {
		s := sieve{runner: runner, yes: yes, no: no, negate: negate, found: found}
		if column > 0 {
			s.span = lang.Span{{View: view.Columns, Index: column}}
		}
		s.tryAll()
		found = s.found
	}
	return found
}

// sieve tries tests on one part of the texts, and keeps those that tell them apart.
type sieve struct {
	runner  *work.Runner
	yes, no []string
	span    lang.Span
	negate  bool // The tests that are kept are turned round.
	found   []Test
}

// part returns what the tests look at in a text.
func (s *sieve) part(text string) string {
	window, _ := s.runner.Select(s.span, text)
	return window.In(text)
}

// try keeps the test for an item of a view, if it passes.
func (s *sieve) try(v lang.View, where lang.Where, price int) {
	s.tryTest(lang.Test{View: v, Where: where, Count: 1}, price, false)
}

func (s *sieve) tryTest(test lang.Test, price int, incidental bool) {
	test.Span = s.span
	// The tests are made from the first text of yes, so most of them fail on the other side.
	if s.anyGives(&test, s.no, true) || s.anyGives(&test, s.yes, false) {
		return
	}
	price += cost.TestSpan * len(s.span)
	if s.negate {
		test.Negate = true
		price += cost.Negation
	}
	s.found = append(s.found, Test{new(test), price, incidental})
}

func (s *sieve) anyGives(test *lang.Test, texts []string, result bool) bool {
	for _, text := range texts {
		if s.runner.Holds(test, text) == result {
			return true
		}
	}
	return false
}

// tryEverywhere tries an item of a view at the start, anywhere and at the end.
func (s *sieve) tryEverywhere(v lang.View, price int) {
	s.try(v, lang.AtStart, price)
	s.try(v, lang.Anywhere, price+cost.TestElsewhere)
	s.try(v, lang.AtEnd, price+cost.TestElsewhere)
}
