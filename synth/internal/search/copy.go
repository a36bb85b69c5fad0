package search

import (
	"cmp"
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/convert"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// match is a part of an input that differs from the next output only in case and accents.
type match struct {
	lang.Range
	rank int
}

// proposeCopies proposes the parts of row r's source that come next in its output, as they are or in another case.
func (s *sequence) proposeCopies(n *state, r int, source lang.Source) {
	text, rest := s.rows[r].Read(source), s.rest(n, r)
	if rest == "" {
		return
	}
	for _, m := range s.matches(text, rest) {
		for _, end := range ends(text, m.Range, rest) {
			s.proposeCopy(n, r, source, lang.Range{Lo: m.Lo, Hi: end})
		}
	}
	if fill := convert.Fill(rest); fill > 0 && fill < len(rest) {
		for _, m := range s.matches(text, rest[fill:]) {
			if m.Hi = min(m.Hi, m.Lo+chars.Shared(m.In(text), rest[fill:])); !cutsToken(text, m.Range) && m.Len() > 0 {
				s.proposePad(n, r, source, m.Range, convert.Pad{Width: fill + chars.Count(m.In(text)), Fill: rest[0], Left: true}, fill)
			}
		}
	}
}

// matches returns the most promising longest matches of rest's start in text.
func (s *sequence) matches(text, rest string) []match {
	const most = 10
	var found []match
	s.spend(len(text))
	first := rest[0] | ' '
	for at := 0; at < len(text) && !s.spent(); at = chars.Next(text, at) {
		if text[at]|' ' != first && text[at]|first < 0x80 {
			continue
		}
		length, _ := chars.Alike(text[at:], rest)
		if length == 0 {
			continue
		}
		s.steps += length / bytesPerStep
		m := match{lang.Range{Lo: at, Hi: at + length}, 2 * length}
		if text[at] == rest[0] {
			m.rank++
		}
		if chars.EdgeAt(text, at) != chars.Inside {
			m.rank += 4
		} else if at+length == len(text) {
			m.rank += 2
		}
		found = append(found, m)
	}
	slices.SortStableFunc(found, func(a, b match) int { return cmp.Compare(b.rank, a.rank) })
	return found[:min(len(found), most)]
}

// ends returns where a copy that starts a match might end, the furthest first: at
// or a little before the match's end, since the rest may agree by chance.
func ends(text string, m lang.Range, rest string) []int {
	const tokensBack, shortMatch = 4, 4
	found := make([]int, 0, 16)
	for _, end := range [...]int{m.Hi, m.Lo + chars.Shared(m.In(text), rest)} {
		for back := 0; back <= tokensBack && end > m.Lo; back++ {
			found = append(found, end)
			end = chars.TokenStart(text, end)
		}
	}
	for end := m.Lo; end < m.Hi && (end == m.Lo || m.Len() <= shortMatch); {
		end = chars.Next(text, end)
		found = append(found, min(end, m.Hi))
	}
	found = append(found, min(m.Hi, chars.TokenEnd(text, m.Lo)))
	slices.SortFunc(found, func(a, b int) int { return b - a })
	return slices.Compact(found)
}

func (s *sequence) proposeCopy(n *state, r int, source lang.Source, window lang.Range) {
	text, rest := s.rows[r].Read(source), s.rest(n, r)
	part := window.In(text)
	least := cost.Piece + leastSpanPrice(text, window) + cutPrice(s.rows[r].out, n.at[r]) + cutPrice(rest, min(len(rest), len(part)))
	// Separators alone are constants, unless the rows disagree on them.
	if chars.Skip(part, 0, chars.Separator) == len(part) && len(part) < len(text) && s.allContinue(n, part) || s.hopeless(n, r, len(part), least) {
		return
	}
	if chars.Shared(part, rest) == len(part) {
		s.try(n, r, window, lang.Piece{Source: source}, 0, source)
		if fill := convert.Fill(rest[len(part):]); fill > 1 || fill == 1 && len(s.rows) > 1 && !s.allAhead(n, r, part) {
			s.proposePad(n, r, source, window, convert.Pad{Width: fill + chars.Count(part), Fill: rest[len(part)]}, fill)
		}
		return
	}
	for _, recasing := range recasings {
		if s.buffer, _ = recasing.Conversion.Append(s.buffer[:0], part); startsWith(rest, s.buffer) {
			s.try(n, r, window, lang.Piece{Source: source, Convert: recasing.Conversion}, recasing.Cost, [2]any{source, recasing.Conversion})
		}
	}
}

func (s *sequence) proposePad(n *state, r int, source lang.Source, window lang.Range, pad convert.Pad, fill int) {
	if (fill > 1 || pad.Fill == '0' || len(s.rows) > 1 && pad.Fill == ' ') && !s.hopeless(n, r, window.Len()+fill, cost.Piece+cost.Pad) {
		price := cost.Pad
		if fill > 2 {
			price = 0 // Nobody types a long filling without meaning its width.
		}
		s.try(n, r, window, lang.Piece{Source: source, Convert: pad}, price, [2]any{source, pad})
	}
}

// allAhead reports whether the outputs are all too short or long alike for padding to be at work.
func (s *sequence) allAhead(n *state, r int, part string) bool {
	filling := s.rest(n, r)[len(part):][:1]
	for other := range s.rows {
		if indexAlike(s.rest(n, other), filling+filling) >= 0 {
			return false
		}
	}
	return len(part)+1 < len(s.rest(n, r))
}

func (s *sequence) allContinue(n *state, text string) bool {
	for r := range s.rows {
		if chars.Shared(s.rest(n, r), text) < len(text) {
			return false
		}
	}
	return true
}

func cutsToken(text string, window lang.Range) bool {
	return chars.EdgeAt(text, window.Lo) == chars.Inside || chars.EdgeAt(text, window.Hi) == chars.Inside
}

// leastSpanPrice is a low estimate of what a span for the window costs.
func leastSpanPrice(text string, window lang.Range) int {
	if window.Len() == len(text) {
		return 0
	}
	price := cost.Step + cost.Structure
	if chars.EdgeAt(text, window.Lo) == chars.Inside {
		price += cost.Offset
		if window.Hi < len(text) {
			price += cost.Step + cost.Delimiter
		}
	}
	if chars.EdgeAt(text, window.Hi) == chars.Inside && window.Lo > 0 {
		price += cost.Step
	}
	return price
}
