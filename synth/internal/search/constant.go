package search

import (
	"iter"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// longestWord is the length, in bytes, past which a token is data and no word.
const longestWord = 64

// proposeConstants adds the next token, where all rows agree on it, and each of
// its prefixes after which something else could start. Neighbours are joined later.
func (s *sequence) proposeConstants(n *state) {
	rest := s.rest(n, 0)
	if rest == "" {
		return
	}
	shared := chars.TokenEnd(rest, 0)
	for r := range s.rows[1:] {
		shared = min(shared, chars.Shared(rest[:shared], s.rest(n, r+1)))
	}
	for end := range s.constantEnds(0, n.at[0]) {
		length := min(end-n.at[0], shared)
		if length == 0 {
			return
		}
		copy(s.offsets, n.at)
		for r := range s.rows {
			s.offsets[r] += length
		}
		price := s.constantPrice(rest[:length])
		if out := s.rows[0].out; length > 1 && cutsToken(out, lang.Range{Lo: n.at[0], Hi: n.at[0] + length}) {
			price += cost.Fragment
		}
		if length == len(rest) && s.constantSoFar(n) {
			s.offsets[len(s.rows)] = 1
			price += s.noInputPrice()
		}
		if s.advance(n, price, link{piece: lang.Piece{Constant: rest[:length]}, price: price}); length == shared {
			return
		}
	}
}

// noInputPrice is what a sequence pays for ignoring its input. Words are often just labels; numbers seldom are.
func (s *sequence) noInputPrice() int {
	price := cost.NoInput
	if out := s.rows[0].out; chars.Kinds(out)&chars.Digit == 0 && chars.Count(out) > 2 {
		price = cost.NoInputWord
	}
	return price / (len(s.rows) + 2*s.depth)
}

// constantEnds yields where a constant that starts at an offset of a row's output might end.
func (s *sequence) constantEnds(r, at int) iter.Seq[int] {
	const longestAffix = 24
	return func(yield func(int) bool) {
		out := s.rows[r].out
		end := chars.TokenEnd(out, at)
		s.spend(end - at)
		for i := chars.Next(out, at); i < min(end, at+longestAffix) && end-at <= longestWord; i = chars.Next(out, i) {
			if s.couldStart(r, i) && !yield(i) {
				return
			}
		}
		yield(end)
	}
}

// couldStart reports whether a piece might start at an offset inside a token of a row's output.
func (s *sequence) couldStart(r, at int) bool {
	const shortestPart = 3
	text, out := s.rows[r].Text, s.rows[r].out
	class, _ := chars.At(out, at)
	if class == chars.Space || chars.EdgeAt(out, at) != chars.Inside || class == chars.Digit && len(s.rows) > 1 || afterBasePrefix(out, at) {
		return true
	}
	s.spend(len(text))
	for i := 0; i < len(text); i++ {
		if mayMatch(text[i], out[at]) {
			matched, length := chars.Alike(text[i:], out[at:])
			whole := chars.EdgeAt(text, i) != chars.Inside && (chars.EdgeAt(text, i+matched) != chars.Inside || len(s.rows) > 1)
			if matched >= shortestPart || matched > 0 && (whole || i+matched == len(text) && at+length == len(out)) {
				return true
			}
		}
	}
	return false
}

// mayMatch is a quick test of whether two characters with these first bytes may differ only in case and accents.
func mayMatch(a, b byte) bool { return a|' ' == b|' ' || a >= 0xc0 || b >= 0xc0 && a < 0x80 }
