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
	const mostLabelWords, mostKeywords = 4, 2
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
	for _, word := range slices.Backward(words) {
		if keyword := word.In(head); len(views) < 1+mostKeywords && len(keyword) > 2 && chars.Kinds(keyword)&chars.Digit == 0 && word.Lo > 0 {
			views = append(views, pricedView{view.Holding{View: view.Lines, Part: view.Literal{Text: keyword, Whole: true}}, cost.Label})
		}
	}
	return views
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
