package search

import (
	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// proposeConstants proposes the next token, where all rows agree on it, and each
// of its prefixes after which something else could start. Neighbours are joined later.
func (s *sequence) proposeConstants(n *state) {
	rest := s.rest(n, 0)
	if rest == "" {
		return
	}
	end := chars.TokenEnd(rest, 0)
	for r := range s.rows[1:] {
		end = min(end, chars.Shared(rest[:end], s.rest(n, r+1)))
	}
	const longestAffix = 24
	for i := 0; i < end; {
		if i = chars.Next(rest, i); i > longestAffix {
			i = end
		}
		if i < end && !s.couldStart(rest, i) {
			continue
		}
		i = min(i, end)
		copy(s.offsets, n.at)
		for r := range s.rows {
			s.offsets[r] += i
		}
		price := s.constantPrice(rest[:i])
		if i == len(rest) && s.constantSoFar(n) {
			s.offsets[len(s.rows)] = 1
			price += cost.NoInput / (len(s.rows) + 2*s.depth)
		}
		s.connect(n, s.offsets, price, link{piece: lang.Piece{Constant: rest[:i]}, price: price})
	}
}

// couldStart reports whether a piece might start at offset i of the first row's remaining output.
func (s *sequence) couldStart(rest string, i int) bool {
	if class, _ := chars.At(rest, i); class&chars.Letter == 0 || len(s.rows) > 1 || chars.EdgeAt(rest, i) != chars.Inside {
		return true
	}
	text := s.rows[0].Text
	s.spend(len(text))
	for at := 0; at < len(text); {
		end := chars.TokenEnd(text, at)
		if matched, _ := chars.Alike(text[at:end], rest[i:]); matched >= min(end-at, 3) {
			return true
		}
		at = end
	}
	return false
}

// constantPrice is the length of a constant's description, raised where the inputs could have supplied it.
func (s *sequence) constantPrice(text string) int {
	price := textPrice(text)
	for at := 0; at < len(text); {
		end := chars.TokenEnd(text, at)
		if class, _ := chars.At(text, at); class&chars.Alnum != 0 {
			least := unreached
			for r := 0; r < len(s.rows) && least > 0; r++ {
				s.spend(len(s.rows[r].Text))
				least = min(least, max(echoPrice(text[at:end], s.rows[r].Text), echoPrice(text[at:end], s.rows[r].Outer)))
			}
			price += least
		}
		at = end
	}
	return price
}

func textPrice(text string) (price int) {
	for at := 0; at < len(text); {
		end := chars.TokenEnd(text, at)
		switch class, _ := chars.At(text, at); {
		case class == chars.Space:
			price += cost.Space
		case class == chars.Digit:
			price += cost.Token + cost.Digit*(end-at-1)
		case class&chars.Letter != 0:
			price += min(cost.Token+cost.Letter*(chars.Count(text[at:end])-1), cost.LongestWord)
		default:
			price += cost.Punctuation
		}
		at = end
	}
	return price
}

// echoPrice is how strongly the input suggests that a constant token is no constant.
func echoPrice(token, input string) (price int) {
	const shortestPart = 3
	class, _ := chars.At(token, 0)
	single, parts := chars.Next(token, 0) == len(token), 0
	for at := 0; at < len(input); {
		end := chars.TokenEnd(input, at)
		word := input[at:end]
		i, j := chars.Alike(word, token)
		switch {
		case j == len(token) && single && class != chars.Digit:
			return cost.EchoInitial
		case j == len(token) && i == len(word):
			return cost.Echo
		case j == len(token) && !single:
			price = cost.Echo
		case len(word) >= shortestPart && len(word) < len(token) && indexAlike(token, word) >= 0:
			parts += cost.Echo + cost.EchoLetter*len(word)
		case len(token) >= shortestPart && len(token) < len(word) && indexAlike(word, token) >= 0:
			price = cost.Echo
		}
		at = end
	}
	return max(price, parts)
}

// indexAlike is strings.Index, whatever the case and accents.
func indexAlike(text, part string) int {
	for at := range text {
		if _, j := chars.Alike(text[at:], part); j == len(part) {
			return at
		}
	}
	return -1
}
