package condition

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/menu"
	"tdx/synth/internal/search/work"
	"tdx/synth/internal/view"
)

// mostTokens bounds the different tokens that are tried, and a shape's length. What routes a line is near its start.
const mostTokens = 48

// tryAll tries every kind of test that the first text of yes suggests. Among equal prices, the earlier wins.
func (s *sieve) tryAll() {
	text := s.part(s.yes[0])
	if text == "" {
		return
	}
	s.try(view.Characters, lang.Anywhere, cost.TestNotEmpty)
	s.tryColumns()
	s.tryTokens(text)
	s.tryClasses()
	s.tryShapes(text)
	s.tryAffixes(text)
	s.tryNumbers()
}

// tryColumns compares a column with the others.
func (s *sieve) tryColumns() {
	if s.span == nil {
		return
	}
	for column := 1; column <= menu.Columns(s.yes[0]); column++ {
		if column != s.span[0].Index {
			s.try(view.ColumnText{Column: column}, lang.Throughout, cost.TestColumns)
			s.tryEverywhere(view.ColumnText{Column: column}, cost.TestColumns)
			s.try(view.AboveColumn{Column: column, OrEqual: true}, lang.Anywhere, cost.TestAboveColumn)
			s.try(view.AboveColumn{Column: column}, lang.Anywhere, cost.TestAboveColumn)
		}
	}
}

// tryTokens looks for each word, number and mark of a text.
func (s *sieve) tryTokens(text string) {
	var seen []string
	for at := 0; at < len(text) && len(seen) < mostTokens; {
		token := text[at:chars.TokenEnd(text, at)]
		at += len(token)
		if slices.Contains(seen, token) {
			continue
		}
		seen = append(seen, token)
		switch class, _ := chars.At(token, 0); {
		case class == chars.Digit:
			s.tryEverywhere(view.Literal{Text: token, Whole: true}, cost.TestNumber)
		case class&chars.Letter != 0:
			s.tryWord(token)
		case class == chars.Space:
			s.tryEverywhere(view.Literal{Text: token}, cost.TestSymbol)
		default:
			s.tryEverywhere(view.Literal{Text: token}, cost.TestSymbol)
			s.tryCounts(view.Literal{Text: token}, cost.TestCount)
		}
	}
}

func (s *sieve) tryWord(word string) {
	const mostWitnesses = 2 // beyond the first
	if work.All(s.yes, func(text string) bool { return strings.Contains(text, word) }) {
		// Texts seldom share a word by chance, though they often share a kind of character.
		price := cost.TestWord - cost.SharedWord*min(len(s.yes)-1, mostWitnesses)
		s.tryEverywhere(view.Literal{Text: word, Whole: true}, price)
	} else {
		s.tryEverywhere(view.AnyCase{Word: strings.ToLower(word)}, cost.TestAnyCase)
	}
}

// tryClasses looks for kinds of character, and counts them.
func (s *sieve) tryClasses() {
	for _, v := range [...]lang.View{view.Digit, view.Letter, view.Capital, view.Small, view.Symbol} {
		s.tryEverywhere(v, cost.TestClass)
	}
	for _, v := range [...]lang.View{view.Digits, view.Letters, view.Capitals} {
		s.try(v, lang.Throughout, cost.TestClass)
	}
	s.tryCounts(view.Words, cost.TestCount)
	s.tryCounts(view.Digits, cost.TestCount)
	s.tryCounts(view.Alnums, cost.TestRareCount)
	s.tryCounts(view.Digit, cost.TestDigitCount)
	s.tryCounts(view.Characters, cost.TestLength)
}

// tryCounts tries thresholds on the number of a view's items. One lies above what no has, and at most at the least
// that yes has; the ends and the middle of that gap are rivals.
func (s *sieve) tryCounts(v lang.View, price int) {
	least, most := work.Unlimited, 0
	for _, text := range s.yes {
		least = min(least, len(s.runner.List(v, s.part(text), -1)))
	}
	for _, text := range s.no {
		most = max(most, len(s.runner.List(v, s.part(text), least)))
	}
	price += min(least-most-1, cost.TestGap)
	for _, count := range slices.Compact([]int{most + 1, (most+least)/2 + 1, least}) {
		if count > max(most, 1) && count <= least {
			s.tryTest(lang.Test{View: v, Count: count}, price, view.Is(v, view.Positional))
		}
	}
}

func (s *sieve) tryShapes(text string) {
	for _, exact := range [...]bool{false, true} {
		if pattern := view.PatternOf(text, exact); len(pattern.Shape) <= mostTokens {
			s.try(pattern, lang.Throughout, cost.TestShape)
		}
	}
}

// tryAffixes looks at how a text starts and ends, and at all of it.
func (s *sieve) tryAffixes(text string) {
	if first := chars.TokenEnd(text, 0); first < len(text) {
		s.try(view.Literal{Text: text[:chars.TokenEnd(text, first)]}, lang.AtStart, cost.TestAffix)
	}
	s.try(view.Literal{Text: text[:chars.Next(text, 0)]}, lang.AtStart, cost.TestAffix)
	_, size := chars.Before(text, len(text))
	s.try(view.Literal{Text: text[len(text)-size:]}, lang.AtEnd, cost.TestAffix)
	s.tryTest(lang.Test{View: view.Vowel, Where: lang.AtStart, Count: 1}, cost.TestAffix, true)
	s.try(view.Literal{Text: text}, lang.Throughout, cost.TestWhole)
}
