package commits

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// tallestEdit bounds the lines on each side of an edit that can be a site.
const tallestEdit = 6

// signature is what the edits of one task share. It owes nothing to the engine, which it is to judge.
// The zero value is that of an edit that belongs to no task.
type signature struct {
	kind               Kind // never Literal, which only the whole file can show
	oldLines, newLines int
	gone, come         string // tokens
	lead               string // the first token, if the edit only moves tokens
}

func signatureOf(old, new []string) signature {
	isBlank := func(line string) bool { return strings.TrimSpace(line) == "" }
	if max(len(old), len(new)) > tallestEdit || slices.ContainsFunc(old, isBlank) || slices.ContainsFunc(new, isBlank) {
		return signature{}
	}
	before, after := trimmedTokens(old), trimmedTokens(new)
	s := signature{kind: Block, oldLines: len(old), newLines: len(new)}
	switch {
	case slices.Equal(before, after):
		return signature{}
	case len(new) == 0:
		const telling = 3 // Deleted lines are alike if they start alike.
		s.kind, s.gone = Delete, strings.Join(before[:min(len(before), telling)], "\x00")
		return s
	case len(old) == 0:
		s.kind, s.come = Insert, strings.Join(after, "\x00")
		return s
	case indentOf(old[0]) != indentOf(new[0]):
		return signature{}
	case len(old) == len(new):
		s.kind = Pattern
	}
	if s.gone, s.come = surplus(before, after), surplus(after, before); s.gone+s.come == "" {
		s.lead = before[0]
	}
	return s
}

// surplus lists the tokens that a has more of than b.
func surplus(a, b []string) string {
	counts := map[string]int{}
	for _, token := range a {
		counts[token]++
	}
	for _, token := range b {
		counts[token]--
	}
	maps.DeleteFunc(counts, func(_ string, n int) bool { return n <= 0 })
	return strings.Join(slices.Sorted(maps.Keys(counts)), "\x00")
}

func indentOf(line string) string {
	return line[:len(line)-len(strings.TrimLeftFunc(line, unicode.IsSpace))]
}

func trimmedTokens(lines []string) []string {
	trimmed := make([]string, len(lines))
	for i, line := range lines {
		trimmed[i] = strings.TrimSpace(line)
	}
	return tokens(strings.Join(trimmed, "\n"))
}

// tokens cuts a text into words, runs of white space and single marks.
func tokens(text string) (all []string) {
	for text != "" {
		first, size := utf8.DecodeRuneInString(text)
		if isWordRune(first) {
			size = len(text) - len(strings.TrimLeftFunc(text, isWordRune))
		} else if unicode.IsSpace(first) {
			size = len(indentOf(text))
		}
		all, text = append(all, text[:size]), text[size:]
	}
	return all
}

func isWordRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsNumber(r) }
