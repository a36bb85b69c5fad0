package search

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// viewsAround returns the views that may have an item that holds a part of text.
func viewsAround(text string, inner lang.Range) []pricedView {
	views, part := lineViews(text, inner), inner.In(text)
	if kinds := chars.Kinds(part); kinds&chars.Space == 0 {
		views = append(views, pricedView{view.Words, cost.Delimiter})
		if kinds&^chars.Alnum == 0 && cutsToken(text, inner) {
			views = append(views, pricedView{view.Alnums, cost.CommonView}, pricedView{view.Letters, cost.CommonView + 1}, pricedView{view.Digits, cost.CommonView})
		}
	}
	for _, delimiter := range [...]string{"\t", "\n", ",", ";", "|", "/", ":", `\`} {
		if strings.Contains(text, delimiter) && !strings.Contains(part, delimiter) {
			views = appendFieldViews(views, text, delimiter)
		}
	}
	for pair := range len(openers) {
		if strings.IndexByte(text[:inner.Lo], openers[pair]) >= 0 && strings.IndexByte(text[inner.Hi:], closers[pair]) >= 0 {
			views = append(views, enclosure(pair, false))
		}
	}
	return views
}

// lineViews returns the views that know the line of a part of a several-line text by its label, or by a word before the part.
func lineViews(text string, part lang.Range) (views []pricedView) {
	const mostLabelWords = 4
	if !strings.Contains(text, "\n") || strings.Contains(part.In(text), "\n") {
		return nil
	}
	head := strings.TrimLeft(text[strings.LastIndexByte(text[:part.Lo], '\n')+1:part.Lo], " \t")
	words := view.Alnums.Items(nil, head, -1)
	for i, word := range words[:min(len(words), mostLabelWords)] {
		if chars.Kinds(word.In(head))&chars.Letter == 0 {
			break
		}
		label := strings.TrimRight(head[:chars.Skip(head, word.Hi, chars.Separator)], " \t")
		if end := strings.IndexAny(label, ":="); end >= 0 {
			views = append(views, pricedView{view.Labelled{Label: label[:end+1]}, cost.Structure})
			break
		}
		if i == 0 || i == len(words)-1 {
			views = append(views, pricedView{view.Labelled{Label: label}, cost.CommonView + i})
		}
	}
	return append(views, keywordViews(text, part)...)
}

// keywordViews returns the views of the lines that hold the rarest words of a part's line.
func keywordViews(text string, part lang.Range) (views []pricedView) {
	const mostKeywords, mostWords, shortest = 3, 24, 3
	lo, hi := strings.LastIndexByte(text[:part.Lo], '\n')+1, len(text)
	if end := strings.IndexByte(text[part.Hi:], '\n'); end >= 0 {
		hi = part.Hi + end
	}
	var words []string
	for _, word := range view.Alnums.Items(nil, text[lo:hi], mostWords) {
		if word = word.Shift(lo); word.Len() >= shortest && word.Lo > lo && !part.Covers(word) && chars.Kinds(word.In(text))&chars.Digit == 0 {
			words = append(words, word.In(text))
		}
	}
	// A word that this line alone has is as likely data as a keyword, so nearness to the line's start decides.
	rare := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return strings.Count(text, word) > 1 })
	if len(rare) > 0 {
		words = rare
	}
	for _, word := range words[:min(len(words), mostKeywords)] {
		views = append(views, pricedView{view.Holding{View: view.Lines, Part: view.Literal{Text: word, Whole: true}}, cost.Label})
	}
	return views
}

// headingBefore returns the nearest line before an offset that has a name and no value, such as "[server]" or "Totals:".
func headingBefore(text string, at int) (heading lang.Range, ok bool) {
	const longest, farthest = 40, 60
	lines := view.Fields{Delimiter: "\n", Trim: true}
	for n := 2; n < farthest; n++ {
		if heading, ok = lines.FromEnd(text[:at], n); !ok {
			return heading, false
		}
		line := heading.In(text)
		name := strings.Trim(line, "[]<>{}#=:* ")
		if name != "" && len(line) <= longest && (name != line || chars.Kinds(name)&chars.Lower == 0) && chars.Kinds(name)&^(chars.Letter|chars.Space|chars.Hyphen|chars.Underscore|chars.Dot) == 0 {
			return heading, true
		}
	}
	return heading, false
}

func isWide(v lang.View) bool {
	switch v := v.(type) {
	case view.Labelled:
		return true
	case view.Holding:
		return v.View == view.Lines
	}
	return v == view.Lines || v == view.Columns
}
