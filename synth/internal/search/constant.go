package search

import (
	"iter"
	"strings"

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
	if class == chars.Space || chars.EdgeAt(out, at) != chars.Inside || class == chars.Digit && len(s.rows) > 1 {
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

// constantPrice is the length of a constant's description, raised where the inputs could have supplied it.
func (s *sequence) constantPrice(text string) int {
	price := textPrice(text)
	if price <= cost.Punctuation {
		return price
	}
	if known, ok := s.prices[text]; ok {
		return known
	}
	for at := 0; at < len(text); {
		end := chars.TokenEnd(text, at)
		if class, _ := chars.At(text, at); class&chars.Alnum != 0 && end-at <= longestWord {
			least := unreached
			for r := 0; r < len(s.rows) && least > 0; r++ {
				s.spend(4 * (len(s.rows[r].Text) + len(s.rows[r].Outer)))
				least = min(least, max(echoPrice(text[at:end], s.rows[r].Text), echoPrice(text[at:end], s.rows[r].Outer)))
			}
			price += least
			if class == chars.Digit && len(s.rows) == 1 && strings.ContainsAny(s.rows[0].Text, "0123456789") {
				price += cost.EchoDigits
			}
		}
		at = end
	}
	if s.prices == nil {
		s.prices = map[string]int{}
	}
	s.prices[text] = price
	return price
}

func textPrice(text string) (price int) {
	for at := 0; at < len(text); {
		end := chars.TokenEnd(text, at)
		switch class, _ := chars.At(text, at); {
		case class == chars.Space:
			price += cost.Space * min(end-at, cost.Token)
		case class == chars.Digit:
			price += cost.Token + cost.Digit*(end-at-1)
		case class&chars.Letter != 0:
			price += min(cost.Token+cost.Letter*(chars.Count(text[at:end])-1), cost.LongestWord) + cost.Letter*max(0, end-at-longestWord)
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
	initials := token // those that no word has started with yet
	single, parts, covered := chars.Next(token, 0) == len(token), 0, 0
	for at := 0; at < len(input); {
		end := chars.TokenEnd(input, at)
		word := input[at:end]
		if at = end; len(word) < shortestPart && !single && !mayMatch(word[0], token[0]) && token[0] != '0' {
			continue
		}
		i, j := chars.Alike(word, token)
		if _, initial := chars.Alike(word[:chars.Next(word, 0)], initials); initial > 0 && class != chars.Digit {
			if initials = initials[initial:]; initials == "" && len(token) <= shortestPart {
				price = cost.EchoInitial * len(token)
			}
		}
		switch {
		case class == chars.Digit && token[0] == '0' && len(token) > 1 && strings.TrimLeft(token, "0") == word:
			return cost.Echo
		case j == len(token) && single && class != chars.Digit:
			return cost.EchoInitial
		case single && class != chars.Digit && strings.HasSuffix(word, token):
			price = max(price, cost.EchoFinal)
		case j == len(token) && i == len(word):
			return cost.Echo
		case j == len(token) && !single:
			price = max(price, cost.Echo)
		case len(word) >= shortestPart && len(word) < len(token) && indexAlike(token, word) >= 0:
			parts, covered = parts+cost.Echo+cost.EchoLetter*len(word), covered+len(word)
		case len(token) >= shortestPart && len(token) < len(word) && indexAlike(word, token) >= 0:
			price = max(price, cost.Echo)
		case len(token) > shortestPart && 2*len(token) >= len(word) && strings.Trim(token, word) == "":
			price = max(price, cost.Echo) // It may be the word's letters in another order.
		default:
			// The token may be the word with its middle changed.
			shared := i
			for shared < min(len(word), len(token)) && word[len(word)-1-shared+i] == token[len(token)-1-shared+i] {
				shared++
			}
			if shared >= 2 && 2*shared >= max(len(word), len(token)) {
				price = max(price, cost.Echo+cost.EchoLetter*(shared-2))
			}
		}
	}
	// A short word inside a long one is mostly chance.
	if 3*covered < 2*len(token) {
		parts = min(parts, cost.Echo)
	}
	return max(price, parts)
}

// indexAlike is strings.Index, whatever the case and accents.
func indexAlike(text, part string) int {
	for at := range text {
		if !mayMatch(text[at], part[0]) {
			continue
		}
		if _, j := chars.Alike(text[at:], part); j == len(part) {
			return at
		}
	}
	return -1
}
