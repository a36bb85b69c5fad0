package menu

import (
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/work"
	"tdx/synth/internal/view"
)

// scopeDelimiters part the fields of records and paths, which are then cut further.
const scopeDelimiters = "\t\n,;|/:\\"

// Holding appends the views that may have an item that holds a part of text.
func Holding(dst []Entry, text string, inner lang.Range, ceiling int) []Entry {
	m := menu{dst, text, ceiling}
	part := inner.In(text)
	m.addLines(inner)
	if kinds := chars.Kinds(part); kinds&chars.Space == 0 {
		add(&m, view.Words, cost.Delimiter)
		if kinds&^chars.Alnum == 0 && chars.CutsToken(text, inner.Lo, inner.Hi) {
			add(&m, view.Alnums, cost.CommonView)
			add(&m, view.Letters, cost.UsualView)
			add(&m, view.Digits, cost.CommonView)
		}
	}
	for i := range len(scopeDelimiters) {
		if has(text, scopeDelimiters[i]) && !has(part, scopeDelimiters[i]) {
			m.addFields(scopeDelimiters[i : i+1])
		}
	}
	for _, p := range pairs {
		if has(text[:inner.Lo], p.open) && has(text[inner.Hi:], p.shut) {
			add(&m, p.inner, cost.Structure)
		}
	}
	return m.entries
}

// addLines adds the views that know a part's line, among several, by its label or by a word in it.
func (m *menu) addLines(part lang.Range) {
	if !has(m.text, '\n') || has(part.In(m.text), '\n') {
		return
	}
	line := lang.Range{Lo: strings.LastIndexByte(m.text[:part.Lo], '\n') + 1, Hi: len(m.text)}
	if end := strings.IndexByte(m.text[part.Hi:], '\n'); end >= 0 {
		line.Hi = part.Hi + end
	}
	m.addLineLabels(strings.TrimLeft(m.text[line.Lo:part.Lo], " \t"))
	if cost.Label <= m.ceiling {
		m.addKeywords(line.In(m.text), part.Shift(-line.Lo))
	}
}

// addLineLabels adds the labels in the head of a line: up to a colon or equals sign, its first word, or all its words.
func (m *menu) addLineLabels(head string) {
	const mostWords = 4
	words := view.Alnums.Items(nil, head, mostWords+1)
	for i, word := range work.First(words, mostWords) {
		if chars.Kinds(word.In(head))&chars.Letter == 0 {
			return
		}
		label := strings.TrimRight(head[:chars.Skip(head, word.Hi, chars.Separator)], " \t")
		if end := strings.IndexAny(label, ":="); end >= 0 {
			add(m, view.Labelled{Label: label[:end+1]}, cost.Structure)
			return
		}
		if i == 0 || i == len(words)-1 {
			add(m, view.Labelled{Label: label}, cost.CommonView+i)
		}
	}
}

// addKeywords adds the views of the lines that hold one of a line's first words.
// The very first is its label, and those in the part are data.
func (m *menu) addKeywords(line string, part lang.Range) {
	const mostKeywords, mostWords, shortest = 3, 24, 3
	var words []string
	for _, word := range view.Alnums.Items(nil, line, mostWords) {
		if word.Len() >= shortest && word.Lo > 0 && !part.Covers(word) && chars.Kinds(word.In(line))&chars.Digit == 0 {
			words = append(words, word.In(line))
		}
	}
	for _, word := range work.First(words, mostKeywords) {
		add(m, view.Holding{View: view.Lines, Part: view.Literal{Text: word, Whole: true}}, cost.Label)
	}
}
