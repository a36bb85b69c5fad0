package search

import (
	"cmp"
	"slices"
	"unicode/utf8"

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

// copies proposes the parts of a source that come next in the output: as they are, in another case, or padded.
func (p *proposer) copies(source lang.Source) {
	text := p.rows[p.r].Read(source)
	var room [16]int
	for _, m := range p.matches(text, p.rest) {
		for _, end := range ends(room[:0], text, m.Range, p.rest) {
			p.copy(source, text, lang.Range{Lo: m.Lo, Hi: end})
		}
	}
	fill := convert.Fill(p.rest)
	if fill == 0 || fill == len(p.rest) || fill == 1 && p.rest[0] != '0' {
		return
	}
	for _, m := range p.matches(text, p.rest[fill:]) {
		if m.Hi = m.Lo + chars.Shared(m.In(text), p.rest[fill:]); m.Len() > 0 && !cutsToken(text, m.Range) && text[m.Lo] != ' ' {
			p.pad(source, m.Range, convert.Pad{Width: fill + chars.Count(m.In(text)), Fill: p.rest[0], Left: true}, fill)
		}
	}
}

// matches returns the most promising longest matches of rest's start in text.
func (s *sequence) matches(text, rest string) []match {
	const most = 10
	var found []match
	s.spend(len(text))
	const longWord = 6
	inLongWord := chars.TokenEnd(rest[:min(len(rest), 4*longWord)], 0) > longWord
	for at, longest := 0, 0; at < len(text) && len(text)-at >= longest/2; at++ {
		if !mayMatch(text[at], rest[0]) || chars.MarkAt(text, at) {
			continue
		}
		length, _ := chars.Alike(text[at:], rest)
		if length == 0 {
			continue
		}
		if s.spend(length); length > longPiece {
			// Inside a long match, the text can only repeat itself.
			found, longest = append(found, match{lang.Range{Lo: at, Hi: at + length}, 2*length + 5}), max(longest, length)
			at += length - 1
			continue
		}
		m := match{lang.Range{Lo: at, Hi: at + length}, 2 * length}
		if text[at] == rest[0] {
			m.rank++
		}
		if chars.EdgeAt(text, at) != chars.Inside {
			m.rank += 4
		} else if at+length == len(text) {
			m.rank += 2
		} else if length < len(rest) && length < 3 && inLongWord && len(text) > 16 {
			continue // A letter or two from the middle of a word, in a long word of the output, is chance.
		}
		found = append(found, m)
	}
	slices.SortStableFunc(found, func(a, b match) int { return cmp.Compare(b.rank, a.rank) })
	return found[:min(len(found), most)]
}

// ends returns where a copy that starts a match might end, the furthest first: at
// or a little before the match's end, since the rest may agree by chance.
func ends(found []int, text string, m lang.Range, rest string) []int {
	const tokensBack, shortMatch = 4, 4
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

func (p *proposer) copy(source lang.Source, text string, window lang.Range) {
	part := window.In(text)
	// The whole record is a last resort for a loop's body, and no letter is picked out of it.
	if source == lang.Outer && cutsToken(text, window) {
		return
	}
	if chars.Shared(part, p.rest) == len(part) {
		p.add(lang.Piece{Source: source}, window, len(part), 0).separators = chars.Skip(part, 0, chars.Separator) == len(part) && len(part) < len(text)
		if fill := convert.Fill(p.rest[len(part):]); fill > 1 || fill == 1 && len(part)+1 == len(p.rest) {
			p.pad(source, window, convert.Pad{Width: fill + chars.Count(part), Fill: p.rest[len(part)]}, fill)
		}
		return
	}
	for _, recasing := range recasings {
		if _, accents := recasing.Conversion.(convert.Unaccented); accents && isASCII(part) {
			break
		}
		p.spend(len(part))
		if p.buffer, _ = recasing.Conversion.Append(p.buffer[:0], part); len(p.buffer) > 0 && startsWith(p.rest, p.buffer) {
			p.add(lang.Piece{Source: source, Convert: recasing.Conversion}, window, len(p.buffer), recasing.Cost)
		}
	}
}

func isASCII(text string) bool { return utf8.RuneCountInString(text) == len(text) }

func (p *proposer) pad(source lang.Source, window lang.Range, pad convert.Pad, fill int) {
	price := cost.Pad
	if fill > 2 && !cutsToken(p.rows[p.r].Read(source), window) {
		price = cost.LongPad // Nobody types a long filling without meaning its width.
	}
	if pad.Fill == '0' && !pad.Left && chars.Kinds(window.In(p.rows[p.r].Read(source))) == chars.Digit {
		price = cost.ZerosAfter
	}
	p.add(lang.Piece{Source: source, Convert: pad}, window, window.Len()+fill, price)
}

func cutsToken(text string, window lang.Range) bool {
	return chars.CutsToken(text, window.Lo, window.Hi)
}

// leastSpanPrice is a low estimate of what a span for the window costs.
func leastSpanPrice(text string, window lang.Range) int {
	if window.Len() == len(text) {
		return 0
	}
	one := cost.Step + cost.Delimiter
	startsInside, endsInside := chars.EdgeAt(text, window.Lo) == chars.Inside, chars.EdgeAt(text, window.Hi) == chars.Inside
	single := chars.Next(text, min(window.Lo, len(text)-1)) == window.Hi
	switch {
	case !startsInside && !endsInside:
		return one
	case single && !startsInside && window.Lo == 0:
		return one
	case single && !startsInside:
		return 2 * one
	case window.Lo == 0 || window.Hi == len(text):
		return cost.Step + cost.Offset + cost.Index(min(window.Len(), len(text)-window.Len(), 3))
	case startsInside && endsInside && !single:
		return 2 * (cost.Step + cost.Offset)
	}
	return one + cost.Step + cost.Offset
}
