package search

import (
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
)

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
		case single && class != chars.Digit && strings.EqualFold(word[max(0, len(word)-len(token)):], token):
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
