package constant

import (
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/search/like"
)

// Lengths in bytes.
const (
	shortestPart    = 3 // Shorter words turn up inside others by chance.
	shortestShared  = 2 // of the two ends of a word whose middle has changed
	longestInitials = 3 // as in a monogram
)

// Echo is how strongly an input suggests that a constant token is no constant.
func Echo(token, input string) int {
	class, _ := chars.At(token, 0)
	single := chars.Next(token, 0) == len(token)
	initials := token // those that no word has started with yet
	price, parts, covered := 0, 0, 0
	for at := 0; at < len(input); {
		word := input[at:chars.TokenEnd(input, at)]
		at += len(word)
		if len(word) < shortestPart && !single && !like.MayStart(word[0], token[0]) {
			continue
		}
		if class != chars.Digit && initials != "" && len(token) <= longestInitials {
			_, matched := chars.Alike(word[:chars.Next(word, 0)], initials)
			initials = initials[matched:]
			if initials == "" {
				price = cost.EchoInitial * len(token)
			}
		}
		inWord, inToken := chars.Alike(word, token)
		switch letter := single && class != chars.Digit; {
		case letter && inToken == len(token):
			return cost.EchoInitial
		case letter && strings.EqualFold(word[max(0, len(word)-len(token)):], token):
			price = max(price, cost.EchoFinal)
		case inToken == len(token) && inWord == len(word):
			return cost.Echo
		case inToken == len(token) && !single:
			price = max(price, cost.Echo)
		case isPartOf(word, token):
			parts += cost.Echo + cost.EchoLetter*len(word)
			covered += len(word)
		default:
			price = max(price, resemblance(token, word, inWord))
		}
	}
	if 3*covered < 2*len(token) {
		parts = min(parts, cost.Echo) // Words that make up under two thirds of it are mostly chance.
	}
	return max(price, parts)
}

func isPartOf(part, word string) bool {
	return len(part) >= shortestPart && len(part) < len(word) && like.Contains(word, part)
}

// resemblance prices a token that may have been made from a word with which it shares a prefix of some length:
// as a part of it, as its letters in another order, or by a change in its middle.
func resemblance(token, word string, prefix int) int {
	anagram := len(token) > shortestPart && 2*len(token) >= len(word) && strings.Trim(token, word) == ""
	if anagram || isPartOf(token, word) {
		return cost.Echo
	}
	suffix := 0
	for prefix+suffix < min(len(word), len(token)) && word[len(word)-1-suffix] == token[len(token)-1-suffix] {
		suffix++
	}
	if shared := prefix + suffix; shared >= shortestShared && 2*shared >= max(len(word), len(token)) {
		return cost.Echo + cost.EchoLetter*(shared-shortestShared)
	}
	return 0
}
