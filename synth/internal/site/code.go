package site

import (
	"slices"
	"strings"
	"unicode"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/convert"
	"tdx/synth/internal/lex"
)

// LooksLikeCode reports whether a text has a mark that programs have and records seldom do.
func LooksLikeCode(text string) bool {
	return strings.ContainsAny(text, "([=;{&|:>") && hasCodeMark(lex.Read(text))
}

func hasCodeMark(p *lex.Passage) bool {
	for i, t := range p.Tokens {
		afterName := p.Glued(i) && (p.Tokens[i-1].Kind == lex.Word || p.At(i-1) == "!")
		switch p.At(i) {
		case "(", "[":
			if afterName {
				return true
			}
		case "<":
			if t.Kind == lex.Open && (afterName || p.At(i+1) == "/") {
				return true
			}
		case ";", "{":
			if p.Breaks(i + 1) {
				return true
			}
		case "->":
			if p.Glued(i) {
				return true
			}
		case "=", "==", "!=", "===", ":=", "+=", "=>", "::", "&&", "||":
			if i > 0 && t.Setting != lex.String {
				return true
			}
		}
	}
	return false
}

const nameClass = chars.Alnum | chars.Underscore | chars.Dot | chars.Hyphen

// joints is made once, since that takes far longer than using it.
var joints = strings.NewReplacer("::", ".", "->", ".")

// IsName reports an identifier, a dotted name or a word, and not a list of letters such as the paper's abcde.
func IsName(text string) bool {
	text = joints.Replace(text)
	kinds := chars.Kinds(text)
	if kinds&chars.Letter == 0 || kinds&^nameClass != 0 {
		return false
	}
	if kinds&chars.Hyphen != 0 && kinds&chars.Lower == 0 {
		return false // a part number
	}
	const abbreviation = 4 // letters, which need not be speakable
	parts, odd := convert.NameParts(text), 0
	for _, part := range parts {
		if part = strings.TrimRightFunc(part, unicode.IsDigit); isSpeakable(part) {
			continue
		}
		if odd++; len(part) > abbreviation || chars.Kinds(part)&chars.Digit != 0 || isAlphabet(part) {
			return false
		}
	}
	// Letters of either case at random make many short parts.
	const shortestMean = 3
	partedByCase := kinds&(chars.Underscore|chars.Dot|chars.Hyphen) == 0 && len(parts) > 2
	random := partedByCase && (len(text) < shortestMean*len(parts) || 2*odd > len(parts))
	return !random
}

// SameButForNames reports whether two texts are the same without all that a name can hold.
func SameButForNames(a, b string) bool {
	rest := func(r rune) rune {
		if chars.Of(r)&(nameClass|chars.Mark) != 0 || r == ':' || r == '>' {
			return -1
		}
		return r
	}
	return strings.Map(rest, a) == strings.Map(rest, b)
}

func isSpeakable(word string) bool {
	const mostConsonants = 3
	consonants, vowels := 0, 0
	for _, letter := range word {
		if consonants++; strings.ContainsRune("aeiouy", chars.Base(letter)) || letter > unicode.MaxLatin1 {
			consonants, vowels = 0, vowels+1
		}
		if consonants > mostConsonants || unicode.IsDigit(letter) {
			return false
		}
	}
	return vowels > 0 && !isAlphabet(word)
}

func isAlphabet(word string) bool {
	rising := 0
	for i := 1; i < len(word); i++ {
		if word[i] == word[i-1]+1 {
			rising++
		}
	}
	return rising > 1 && 2*rising >= len(word)
}

// isIdentifier reports one word of several parts, which only a program has.
func isIdentifier(name string) bool {
	return len(lex.Words(name)) == 1 && len(convert.NameParts(name)) > 1
}

// isMadeFrom reports whether a new name could be worked out from the old by a rule that fits any name:
// it has the old one's letters in another style or order, or only some of them.
func isMadeFrom(renamed, old string) bool {
	const mostParts = 4 // A longer name is a record, as that of a file is.
	oldParts, newParts := convert.NameParts(old), convert.NameParts(renamed)
	oldLetters, newLetters := strings.Join(oldParts, ""), strings.Join(newParts, "")
	switch {
	case len(oldParts) > mostParts, len(oldLetters) == len(newLetters) && hasLetters(oldLetters, newLetters):
		return true
	case hasLetters(oldLetters, newLetters):
		// Fewer parts make a new name, and one letter less a new spelling.
		fewerParts := !slices.ContainsFunc(newParts, func(part string) bool { return !slices.Contains(oldParts, part) })
		return !fewerParts && (len(newLetters) < len(oldLetters)-1 || chars.Kinds(old) != chars.Kinds(renamed))
	}
	grows := strings.HasPrefix(renamed, old) || isIdentifier(renamed)
	return !grows && hasLetters(newLetters, oldLetters)
}

// hasLetters reports whether one text has each letter of another, as often.
func hasLetters(whole, part string) bool {
	letters := []rune(whole)
	for _, letter := range part {
		i := slices.Index(letters, letter)
		if i < 0 {
			return false
		}
		letters = slices.Delete(letters, i, i+1)
	}
	return true
}
