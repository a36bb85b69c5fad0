package guide

import (
	"cmp"
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/like"
	"tdx/synth/internal/search/work"
)

// mostMatches bounds the places that one offset may be copied from. A lone letter or space is found at dozens.
const mostMatches = 10

// A match's promise is counted in halves of a byte of its length.
const (
	perByte      = 2
	inSameCase   = 1
	atTokenStart = 4
)

// match is a part of an input that differs from the next output only in case and accents.
type match struct {
	lang.Range
	promise int
}

// matches appends the most promising longest matches of rest's start in text.
func (g *Guide) matches(found []match, text, rest string) []match {
	g.runner.Scan(len(text))
	// Once there is a certain match, what remains of the text must be able to hold half of it.
	for at, certain := 0, 0; at < len(text) && len(text)-at >= certain/2; at++ {
		if !like.MayStart(text[at], rest[0]) || chars.MarkAt(text, at) {
			continue
		}
		length, _ := chars.Alike(text[at:], rest)
		if length == 0 {
			continue
		}
		g.runner.Scan(length)
		m := match{lang.Range{Lo: at, Hi: at + length}, perByte * length}
		if text[at] == rest[0] {
			m.promise += inSameCase
		}
		if chars.EdgeAt(text, at) != chars.Inside {
			m.promise += atTokenStart
		}
		found = append(found, m)
		if length > certainLength {
			certain = max(certain, length)
			at += length - 1 // Inside a long match, the text can only repeat itself.
		}
	}
	slices.SortStableFunc(found, func(a, b match) int { return cmp.Compare(b.promise, a.promise) })
	return work.First(found, mostMatches)
}

// ends appends where a copy that starts a match might end, the furthest first: at the match's end or a little
// before it, since the rest may agree by chance; and after its first character or token.
func (m match) ends(found []int, text, rest string) []int {
	const (
		chanceTokens = 4
		shortMatch   = 4 // bytes; it may end anywhere
	)
	for _, end := range [...]int{m.Hi, m.Lo + chars.Shared(m.In(text), rest)} {
		for back := 0; back <= chanceTokens && end > m.Lo; back++ {
			found = append(found, end)
			end = chars.TokenStart(text, end)
		}
	}
	for end := m.Lo; end < m.Hi && (end == m.Lo || m.Len() <= shortMatch); {
		end = chars.Next(text, end)
		found = append(found, min(end, m.Hi))
	}
	found = append(found, min(m.Hi, chars.TokenEnd(text, m.Lo)))
	slices.Sort(found)
	slices.Reverse(found)
	return slices.Compact(found)
}
