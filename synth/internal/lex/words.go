package lex

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
)

var commonWords = strings.Fields(`a and auto bool char class const def do else end false final fn for from func function
	if import in int is let local mut new nil not null NULL of or private pub public return self static string String
	struct the this to true unsigned use var void while`)

// IsCommon reports a word that most programs or prose are full of, for many reasons.
func IsCommon(word string) bool { return slices.Contains(commonWords, word) }

// IsWord reports whether a text starts with a word or a number.
func IsWord(text string) bool {
	class, _ := chars.At(text, 0)
	return class&wordClass != 0
}

// Words returns the words and numbers of a text.
func Words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return chars.Of(r)&(wordClass|chars.Mark) == 0 })
}
