package search

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

type pricedView struct {
	view  lang.View
	price int
}

var runs = []struct {
	*view.Run
	price int
}{
	{view.Words, cost.Delimiter},
	{view.Digits, cost.CommonView},
	{view.Alnums, cost.CommonView},
	{view.Letters, cost.CommonView + 1},
	{view.Identifiers, cost.CommonView + 1},
	{view.Names, cost.RareView},
	{view.DottedNames, cost.RareView},
	{view.Phrases, cost.RareView},
	{view.Capitals, cost.RareView},
	{view.Codes, cost.RareView + 1},
	{view.Smalls, cost.RareView + 1},
}

const (
	openers = `([{<"'` + "`"
	closers = `)]}>"'` + "`"
)

// enclosure returns the view of what lies in the pair of brackets or quotes with the given index.
func enclosure(pair int, outer bool) pricedView {
	if openers[pair] == closers[pair] {
		return pricedView{view.Quoted{Quote: openers[pair], Outer: outer}, cost.Structure}
	}
	return pricedView{view.Bracketed{Open: openers[pair], Outer: outer}, cost.Structure}
}

// appendListViews adds the views of comma-separated items where one starts at an offset, or else ends there.
func appendListViews(views []pricedView, text string, at int, starts bool) []pricedView {
	beyond := text[chars.Skip(text, at, chars.Space):]
	if starts {
		beyond = text[max(0, chars.SkipBack(text, at, chars.Space)-1):at]
	}
	if beyond == "" || !strings.Contains(",()[]{}", beyond[:1]) {
		return views
	}
	if open := strings.IndexAny(text[:at], "([{"); open >= 0 {
		views = append(views, pricedView{view.Arguments{Delimiter: ',', Open: text[open]}, cost.Structure})
	}
	if beyond[0] == ',' && strings.ContainsAny(text, openers) {
		views = append(views, pricedView{view.Arguments{Delimiter: ','}, cost.CommonView})
	}
	return views
}

// flanks adds the views of the items that have the same neighbour as item, on the left or right.
func flanks(views []pricedView, text string, item lang.Range, core pricedView, labels bool) []pricedView {
	add := func(left, right string) {
		price := core.price + cost.Flank
		if chars.Kinds(left+right)&chars.Letter != 0 {
			if !labels {
				return
			}
			price += cost.Flank
		}
		if chars.Kinds(left+right)&chars.Digit == 0 && (core.view != view.Words || left+right != " ") {
			views = append(views, pricedView{view.Flanked{View: core.view, Left: left, Right: right}, price})
		}
	}
	if item.Lo > 0 {
		lo := chars.TokenStart(text, item.Lo)
		add(text[lo:item.Lo], "")
		if class, _ := chars.At(text, lo); class == chars.Space && lo > 0 {
			add(text[chars.TokenStart(text, lo):item.Lo], "")
		}
	}
	if item.Hi < len(text) {
		hi := chars.TokenEnd(text, item.Hi)
		add("", text[item.Hi:hi])
		if class, _ := chars.At(text, item.Hi); class == chars.Space && hi < len(text) {
			add("", text[item.Hi:chars.TokenEnd(text, hi)])
		}
	}
	return views
}

func isDelimiter(text string) bool {
	return len(text) == 1 && text[0] < 0x80 && text != " " && chars.OfASCII(text[0])&chars.Separator != 0 &&
		!strings.Contains(openers+closers, text)
}

// delimitersIn returns the first few different delimiters in text.
func delimitersIn(text string, most int) []string {
	var found []string
	for i := 0; i < len(text) && len(found) < most; i++ {
		if text[i] < 0x80 && chars.OfASCII(text[i])&chars.Separator != 0 && isDelimiter(text[i:i+1]) && !slices.Contains(found, text[i:i+1]) {
			found = append(found, text[i:i+1])
		}
	}
	return found
}

// appendFieldViews adds the ways to split text at a delimiter.
func appendFieldViews(views []pricedView, text, delimiter string) []pricedView {
	if delimiter == "\t" || delimiter == "\n" {
		views = append(views, pricedView{view.Fields{Delimiter: delimiter}, 0})
		if strings.Contains(text, delimiter+" ") || strings.Contains(text, " "+delimiter) || strings.Contains(text, "\n\t") {
			views = append(views, pricedView{view.Fields{Delimiter: delimiter, Trim: true}, cost.Structure})
		}
		return views
	}
	spaced := strings.Contains(text, delimiter+" ") || strings.Contains(text, " "+delimiter)
	views = append(views, pricedView{view.Fields{Delimiter: delimiter, Trim: spaced}, cost.Delimiter})
	if spaced && strings.Count(text, delimiter+" ") != strings.Count(text, delimiter) {
		views = append(views, pricedView{view.Fields{Delimiter: delimiter + " "}, cost.Delimiter + 1}, pricedView{view.Fields{Delimiter: delimiter}, cost.Delimiter + 1})
	}
	if delimiter == "," || delimiter == ";" {
		// Where no example tells, brackets and quotes are better respected than not.
		views = append(views, pricedView{view.Arguments{Delimiter: delimiter[0]}, cost.Structure})
		if !spaced || strings.Contains(text, `"`) {
			views = append(views, pricedView{view.Cells{Delimiter: delimiter[0], Unquoted: true}, cost.Delimiter}, pricedView{view.Cells{Delimiter: delimiter[0]}, cost.CommonView})
		}
	}
	return views
}

// mostColumns is as many as can refer to one another.
const mostColumns = 4

// borrowedViews returns the views of the record's other columns in a part of it.
func borrowedViews(record, part string) (views []pricedView) {
	columns := strings.Count(record, "\t") + 1
	for column := 1; column <= columns && columns > 1 && columns <= mostColumns; column++ {
		if text := lang.Column(record, column); text != "" && text != part && strings.Count(part, text) > strings.Count(part, "\t")/(columns-1) {
			views = append(views, pricedView{view.ColumnText{Column: column}, cost.Delimiter})
		}
	}
	return views
}
