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

// viewsBeside returns the views that may have an item that starts at an offset,
// or else ends there. The cut keeps that item, or drops it.
func viewsBeside(text string, at int, starts, kept bool) []pricedView {
	own, size := neighbour(text, at, starts)
	other, _ := neighbour(text, at, !starts)
	if own == 0 {
		return nil
	}
	views := make([]pricedView, 0, 16)
	for _, run := range runs {
		if own&run.Class != 0 && (other&run.Class == 0 || run.Core != 0 && other&run.Core == 0) && (run.price < cost.RareView || own&chars.Alnum != 0) {
			views = append(views, pricedView{run.Run, run.price + 1})
		}
	}
	// grow returns the text from the offset through some more of what lies on the item's side.
	grow := func(edge int) string { return text[min(at, edge):max(at, edge)] }
	skip, token, first := chars.SkipBack, chars.TokenStart, at-size
	if starts {
		skip, token, first = chars.Skip, chars.TokenEnd, chars.Next(text, at)
	}
	edge := skip(text, at, chars.Separator)
	switch single := grow(first); {
	case own == chars.Space && single != "\t" && single != "\n":
		views = append(views, pricedView{view.Spaces, cost.Delimiter + 1})
	case own&chars.Separator != 0:
		views = append(views, pricedView{view.Literal{Text: single}, cost.Delimiter}, pricedView{view.Symbol, cost.RareView + 2})
		pairs := closers
		if starts {
			pairs = openers
		}
		if pair := strings.Index(pairs, single); pair >= 0 {
			v := enclosure(pair, true)
			views = append(views, pricedView{v.view, cost.CommonView})
		}
	case inValue(text, at, starts):
		for _, v := range valueViews {
			views = append(views, pricedView{v.view, cost.RareView})
		}
	}
	const longestDelimiter = 6
	if run := grow(edge); len(run) > size && len(run) <= longestDelimiter && strings.TrimSpace(run) != "" &&
		(len(strings.TrimSpace(run)) > 1 || strings.Count(text, run) != strings.Count(text, strings.TrimSpace(run))) {
		views = append(views, pricedView{view.Literal{Text: run}, cost.Delimiter + 1})
	}
	if own&chars.Separator != 0 && other&chars.Separator == 0 {
		views = append(views, pricedView{view.Separators, cost.RareView})
	}
	if own&chars.Alnum != 0 && chars.EdgeAt(text, at) == chars.Soft {
		views = append(views, pricedView{view.NameParts{}, cost.RareView})
	}
	if starts && own == chars.Upper && other&chars.Letter == 0 {
		views = append(views, pricedView{view.Pattern{Shape: "Ax"}, cost.RareView + 1})
	}
	views = appendListViews(views, text, at, starts)
	if chars.EdgeAt(text, at) == chars.Inside {
		if !kept {
			views = append(views, pricedView{view.Literal{Text: grow(first)}, cost.LongLabel + cost.Flank})
		}
		return views
	}
	// Labels: the next word or two, with the separators up to them.
	const longestLabel = 32
	for _, price := range [...]int{cost.Label, cost.LongLabel} {
		class, _ := neighbour(text, edge, starts)
		if class&chars.Letter == 0 || len(grow(edge)) > longestDelimiter+longestLabel {
			break
		}
		edge = token(text, edge)
		if kept || own&chars.Letter != 0 {
			price += cost.Flank
		} else if own&chars.Punctuation != 0 && !starts && strings.ContainsAny(grow(first), ":=") {
			price -= cost.Flank // It reads as a field's name.
		}
		if label := grow(edge); len(label) <= longestLabel && own != chars.Space {
			views = append(views, pricedView{view.Literal{Text: label, Whole: true}, price})
		}
		edge = skip(text, edge, chars.Separator)
	}
	return append(views, flankedViews(text, at, starts, own)...)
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

// flankedViews returns the views of a run at an offset that has given punctuation or a space beside it.
func flankedViews(text string, at int, starts bool, own chars.Class) []pricedView {
	var core lang.View
	item := lang.Range{Lo: at, Hi: at}
	switch {
	case own&chars.Alnum == 0:
		return nil
	case own == chars.Digit:
		core = view.Digits
	default:
		core = view.Letters
	}
	if starts {
		item.Hi = chars.TokenEnd(text, at)
	} else {
		item.Lo = chars.TokenStart(text, at)
	}
	return flanks(nil, text, item, pricedView{core, cost.CommonView + 1}, false)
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

func isWide(v lang.View) bool {
	switch v := v.(type) {
	case view.Labelled:
		return true
	case view.Holding:
		return v.View == view.Lines
	}
	return v == view.Lines || v == view.Columns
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

// inValue reports whether the word that starts at an offset, or else ends there, has digits and more, as a decimal or a date has.
func inValue(text string, at int, starts bool) bool {
	const month = len("September ")
	near := text[max(0, at-month):at]
	if starts {
		near = text[at:min(len(text), at+month)]
	}
	own, _ := neighbour(text, at, starts)
	if own != chars.Digit {
		return chars.EdgeAt(text, at) == chars.Hard && strings.ContainsAny(near, "0123456789")
	}
	lo, hi := chars.Trim(near, chars.Digit)
	return strings.ContainsAny(near[lo:hi], ".:/-") || starts && strings.HasPrefix(near[lo:], " ") && chars.Kinds(near)&chars.Upper != 0
}
