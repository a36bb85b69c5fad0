package search

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// viewsOf returns the views of which a part of text may be an item.
func viewsOf(text string, item lang.Range) []pricedView {
	part := item.In(text)
	kinds := chars.Kinds(part)
	before, _ := chars.Before(text, item.Lo)
	after, _ := chars.At(text, item.Hi)
	views := append(make([]pricedView, 0, 16), lineViews(text, item)...)
	if part != "" && chars.Next(part, 0) == len(part) {
		views = append(views, pricedView{view.Characters, cost.Offset})
		for _, single := range [...]*view.Character{view.Digit, view.Letter, view.Capital} {
			if kinds&single.Class != 0 {
				views = append(views, pricedView{single, cost.RareView + 1})
			}
		}
	}
	flanked := false
	for _, run := range runs {
		if kinds&^run.Class == 0 && ((before|after)&run.Class == 0 || run.Core != 0 && (before|after)&run.Core == 0) {
			views = append(views, pricedView{run.Run, run.price})
			if !flanked && (run.Run != view.Words || kinds&chars.Punctuation != 0 && kinds&chars.Digit == 0) {
				views, flanked = flanks(views, text, item, pricedView{run.Run, run.price}, true), true
			}
		}
	}
	if cutsToken(text, item) {
		return views
	}
	if kinds&chars.Digit != 0 && kinds != chars.Digit {
		views = append(views, valueViews...)
		if kinds&chars.Letter == 0 {
			views = flanks(views, text, item, valueViews[0], true)
		}
	}
	if (before|after)&chars.Letter != 0 {
		views = append(views, pricedView{view.NameParts{}, cost.CommonView + 1})
	}
	views = appendPatterns(views, part, kinds, (before|after)&^chars.Space == 0)
	for pair := range len(openers) {
		if strings.HasSuffix(text[:item.Lo], openers[pair:pair+1]) && strings.HasPrefix(text[item.Hi:], closers[pair:pair+1]) {
			views = append(views, enclosure(pair, false))
		}
		if len(part) > 1 && part[0] == openers[pair] && part[len(part)-1] == closers[pair] {
			views = append(views, pricedView{enclosure(pair, true).view, cost.CommonView})
		}
	}
	if lists := appendListViews(nil, text, item.Lo, true); len(lists) > 0 && lists[0].price == cost.Structure && strings.Contains(text, ",") {
		views = append(views, lists[0])
	}
	lo, hi := chars.SkipBack(text, item.Lo, chars.Space), chars.Skip(text, item.Hi, chars.Space)
	if strings.HasSuffix(text[:lo], `"`) && strings.HasPrefix(text[hi:], `"`) {
		lo, hi = lo-1, hi+1
	}
	var delimiters []string
	for _, near := range [...]string{text[item.Hi:min(item.Hi+1, len(text))], text[max(item.Lo-1, 0):item.Lo], text[hi:min(hi+1, len(text))], text[max(lo-1, 0):lo]} {
		if isDelimiter(near) && !slices.Contains(delimiters, near) {
			delimiters = append(delimiters, near)
			views = appendFieldViews(views, text, near)
		}
	}
	return views
}

// appendPatterns adds the views that know a part by its own look.
func appendPatterns(views []pricedView, part string, kinds chars.Class, word bool) []pricedView {
	const longestShape, longestPart = 16, 64
	if len(part) > longestPart || kinds&chars.Alnum == 0 {
		return views
	}
	loose, exact := view.PatternOf(part, false), view.PatternOf(part, true)
	price := cost.Pattern + len(loose.Shape)/3
	// Words have no telling shape, and neither has a part of a list, or one with loose ends.
	if lo, hi := chars.Trim(part, chars.Space); kinds&chars.Digit == 0 || hi-lo < len(part) || strings.Count(loose.Shape, "9,") > 1 {
		price += cost.LoosePattern
	}
	if len(loose.Shape) > 1 && len(loose.Shape) <= longestShape {
		views = append(views, pricedView{loose, price})
	}
	if exact.Shape != loose.Shape && len(loose.Shape) <= longestShape {
		views = append(views, pricedView{exact, price + cost.ExactWidths})
	}
	if !word || kinds&chars.Space != 0 {
		return views
	}
	if kinds&chars.Digit != 0 && kinds != chars.Digit {
		views = append(views, pricedView{view.Holding{View: view.Words, Part: view.Digit}, cost.RareView})
	}
	for _, delimiter := range delimitersIn(part, 3) {
		views = append(views, pricedView{view.Holding{View: view.Words, Part: view.Literal{Text: delimiter}}, cost.RareView})
	}
	return views
}
