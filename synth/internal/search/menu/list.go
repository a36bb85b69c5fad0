package menu

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// tokenLists and characterLists are tried as lists on every text. A new view of either kind takes a line here.
var (
	tokenLists = []Entry{
		{view.Alnums, cost.CommonView},
		{view.NameParts{}, cost.Delimiter},
		{view.Digits, cost.CommonView},
		{view.Letters, cost.UsualView},
		{view.Identifiers, cost.RareView},
		{view.NameParts{DigitsApart: true}, cost.RareView},
		{view.Capitals, cost.RareView},
		{view.Smalls, cost.RareView},
		{view.Pattern{Shape: "Ax"}, cost.RareView},
	}
	characterLists = []Entry{
		Characters,
		{view.Digit, cost.RareView},
		{view.Letter, cost.RareView},
		{view.Capital, cost.RareView},
		{view.Small, cost.RareView},
		{view.Alnum, cost.RareView},
	}
)

// Characters is a text as the list of its characters.
var Characters = Entry{view.Characters, cost.Delimiter}

// Lists appends the views under which a whole text may be a list for a loop.
func Lists(dst []Entry, text string) []Entry {
	const largestGroup = 4 // as in a card's number
	m := unlimited(Delimited(dst, text), text)
	m.addAll(tokenLists)
	m.addAll(Values)
	m.addAll(characterLists)
	if chars.Kinds(text)&chars.Separator == 0 {
		for size := 2; size <= min(largestGroup, len(text)/2); size++ {
			add(m, view.Groups{View: view.Characters, Size: size}, cost.RareView)
		}
	}
	for _, p := range pairs {
		if has(text, p.open) {
			add(m, p.inner, cost.Structure)
			add(m, p.outer, cost.Structure)
		}
	}
	return m.entries
}

// Delimited appends the views that split text at one of its delimiters, at a conjunction or at its spaces.
func Delimited(dst []Entry, text string) []Entry {
	const mostDelimiters = 6 // A list's own is among its first item's and the next.
	m := unlimited(dst, text)
	for _, delimiter := range delimitersIn(text, mostDelimiters) {
		m.addFields(delimiter)
	}
	if mark := repeatedSymbol(text); mark != "" {
		add(m, view.Fields{Delimiter: mark, Trim: true}, cost.CommonView)
	}
	for _, word := range [...]string{" and ", " or ", " AND ", " OR "} {
		if strings.Contains(text, word) {
			add(m, view.Fields{Delimiter: word}, cost.UsualView)
		}
	}
	add(m, view.Words, cost.Delimiter)
	return m.entries
}

// repeatedSymbol returns the first symbol beyond ASCII, such as • or →, if text has it again.
func repeatedSymbol(text string) string {
	at := strings.IndexFunc(text, func(r rune) bool { return r > unicode.MaxASCII && chars.Of(r) == chars.Symbol })
	if at < 0 {
		return ""
	}
	if mark := text[at:chars.Next(text, at)]; utf8.ValidString(mark) && strings.Count(text, mark) > 1 {
		return mark
	}
	return ""
}

// Labelling returns the view of the texts that have the same label as a part of text, such as "AU  - " or "<li>",
// and end as it does.
func Labelling(text string, part lang.Range) (Entry, bool) {
	marks := chars.SkipBack(text, part.Lo, chars.Separator)
	if part.Len() < 2 || marks == 0 || marks == part.Lo || chars.CutsToken(text, part.Lo, part.Hi) {
		return Entry{}, false
	}
	label := chars.TokenStart(text, marks)
	if strings.HasSuffix(text[:label], "<") {
		label-- // A tag's name comes with its "<", which tells it from the closing tag.
	}
	v := view.Between{Left: text[label:part.Lo], Right: "\n"}
	if part.Hi < len(text) {
		v.Right = text[part.Hi:chars.Next(text, part.Hi)]
	}
	if chars.Kinds(v.Left)&chars.Punctuation == 0 || chars.Kinds(v.Right)&chars.Separator == 0 {
		return Entry{}, false
	}
	return Entry{v, cost.Label}, true
}
