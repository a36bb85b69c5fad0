package search

import (
	"cmp"
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

type pricedTest struct {
	test  *lang.Test
	price int
}

// separate returns the tests that hold for every text of yes and for none of no, the cheapest first.
func (l *learner) separate(yes, no []string) []pricedTest {
	var found []pricedTest
	add := func(yes, no []string, negate bool) {
		for _, span := range testSpans(yes[0]) {
			for _, t := range l.testsOf(span, yes, no) {
				if !l.holdsForAll(&t, yes, true) || !l.holdsForAll(&t, no, false) {
					continue
				}
				test, price := t.Test, t.price+cost.TestSpan*len(span)
				if test.Negate = negate; negate {
					price += cost.Negation
				}
				found = append(found, pricedTest{&test, price})
			}
		}
	}
	add(yes, no, false)
	add(no, yes, true)
	slices.SortStableFunc(found, func(a, b pricedTest) int { return cmp.Compare(a.price, b.price) })
	return found
}

type trial struct {
	lang.Test
	price int
}

func (l *learner) holdsForAll(t *trial, texts []string, want bool) bool {
	for _, text := range texts {
		if l.spend(len(text)); l.machine.Holds(&t.Test, text) != want {
			return false
		}
	}
	return true
}

// testSpans returns the parts of a text that a condition may look at.
func testSpans(text string) []lang.Span {
	spans := []lang.Span{nil}
	for column := 1; column <= min(strings.Count(text, "\t")+1, mostColumns) && strings.Contains(text, "\t"); column++ {
		spans = append(spans, lang.Span{{View: view.Columns, Index: column}})
	}
	return spans
}

// testsOf returns tests that hold for a part of the first text of yes.
func (l *learner) testsOf(span lang.Span, yes, no []string) []trial {
	const mostTokens = 48
	part := func(text string) string {
		window, _ := l.machine.Select(span, text)
		return window.In(text)
	}
	text := part(yes[0])
	var trials []trial
	add := func(v lang.View, where lang.Where, price int) {
		trials = append(trials, trial{lang.Test{Span: span, View: v, Where: where, Count: 1}, price})
	}
	everywhere := func(v lang.View, price int) {
		add(v, lang.AtStart, price)
		add(v, lang.Anywhere, price+1)
		add(v, lang.AtEnd, price+1)
	}
	// A threshold lies above what no has, and at most at the least that yes has.
	counted := func(v lang.View, price int) {
		least, most := unreached, 0
		for _, text := range yes {
			least = min(least, len(l.machine.List(v, part(text), -1)))
		}
		for _, text := range no {
			most = max(most, len(l.machine.List(v, part(text), least)))
		}
		for _, count := range slices.Compact([]int{most + 1, (most + least + 2) / 2, least}) {
			if count > max(most, 1) && count <= least {
				trials = append(trials, trial{lang.Test{Span: span, View: v, Count: count}, price + min(least-most-1, cost.Stride)})
			}
		}
	}
	if text == "" {
		return nil
	}
	add(view.Characters, lang.Anywhere, cost.TestSymbol)
	for column := 1; len(span) > 0 && column <= min(strings.Count(yes[0], "\t")+1, mostColumns); column++ {
		if column != span[0].Index {
			add(view.ColumnText{Column: column}, lang.Throughout, cost.TestColumns)
			everywhere(view.ColumnText{Column: column}, cost.TestColumns)
			add(view.AboveColumn{Column: column, OrEqual: true}, lang.Anywhere, cost.TestClass)
			add(view.AboveColumn{Column: column}, lang.Anywhere, cost.TestClass)
		}
	}
	var seen []string
	for at := 0; at < len(text) && len(seen) < mostTokens; {
		end := chars.TokenEnd(text, at)
		token := text[at:end]
		if class, _ := chars.At(text, at); !slices.Contains(seen, token) {
			seen = append(seen, token)
			if class&chars.Alnum != 0 {
				if class == chars.Digit {
					everywhere(view.Literal{Text: token, Whole: true}, cost.TestAffix)
				} else {
					// Texts seldom share a word by chance, though they often share a kind of character.
					everywhere(view.Literal{Text: token, Whole: true}, cost.TestWord-cost.SharedWord*min(len(yes)-1, 2))
					if slices.ContainsFunc(yes, func(text string) bool { return !strings.Contains(text, token) }) {
						everywhere(view.AnyCase{Word: strings.ToLower(token)}, cost.TestWord+cost.Negation)
					}
				}
			} else if everywhere(view.Literal{Text: token}, cost.TestSymbol); class != chars.Space {
				counted(view.Literal{Text: token}, cost.TestCount)
			}
		}
		at = end
	}
	for _, v := range [...]lang.View{view.Digit, view.Letter, view.Capital, view.Small, view.Symbol} {
		everywhere(v, cost.TestClass)
	}
	for _, v := range [...]lang.View{view.Digits, view.Letters, view.Capitals} {
		add(v, lang.Throughout, cost.TestClass)
	}
	counted(view.Words, cost.TestCount)
	counted(view.Digits, cost.TestCount)
	counted(view.Alnums, cost.TestCount+1)
	counted(view.Digit, cost.TestLength-1)
	counted(view.Characters, cost.TestLength)
	for _, exact := range [...]bool{false, true} {
		if pattern := view.PatternOf(text, exact); len(pattern.Shape) <= mostTokens {
			add(pattern, lang.Throughout, cost.TestShape)
		}
	}
	if chars.TokenEnd(text, 0) < len(text) {
		second := chars.TokenEnd(text, chars.TokenEnd(text, 0))
		add(view.Literal{Text: text[:second]}, lang.AtStart, cost.TestAffix)
	}
	add(view.Literal{Text: text[:chars.Next(text, 0)]}, lang.AtStart, cost.TestAffix)
	_, size := chars.Before(text, len(text))
	add(view.Literal{Text: text[len(text)-size:]}, lang.AtEnd, cost.TestAffix)
	add(view.Vowel, lang.AtStart, cost.TestAffix)
	add(view.Literal{Text: text}, lang.Throughout, cost.TestWhole)
	return append(trials, l.numberTests(span, yes, no, part)...)
}
