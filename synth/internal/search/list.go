package search

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// list is a way to read a part of one row's text as two or more items.
type list struct {
	window lang.Range
	items  []lang.Range // as offsets in the whole text
	views  []pricedView // each gives these items
}

// listsOf returns the lists in a row's text, and in its brackets, quotes and columns.
func (s *sequence) listsOf(r int) []*list {
	if lists := s.guides[r].lists; lists != nil {
		return lists
	}
	const mostInner = 3
	text := s.rows[r].Text
	lists := []*list{}
	add := func(window lang.Range, views []pricedView) {
		for _, v := range views {
			s.spend(window.Len())
			items := s.machine.List(v.view, window.In(text), -1)
			if len(items) < 2 {
				continue
			}
			items = shifted(items, window.Lo)
			i := slices.IndexFunc(lists, func(l *list) bool { return l.window == window && slices.Equal(l.items, items) })
			// A narrower view that finds the same items is not worth a rival.
			if _, single := v.view.(*view.Character); i >= 0 && !slices.Contains(valueViews, v) && (!single || !lists[i].isCharacters()) {
				lists[i].views = append(lists[i].views, v)
			} else if i < 0 {
				lists = append(lists, &list{window, slices.Clone(items), []pricedView{v}})
			}
		}
	}
	whole := lang.Range{Hi: len(text)}
	add(whole, delimitedViews(text))
	add(whole, tokenViews)
	if !spelledOut(text) {
		add(whole, characterViews)
	}
	for size := 2; size <= 4 && 2*size <= len(text) && chars.Kinds(text)&chars.Separator == 0; size++ {
		add(whole, []pricedView{{view.Groups{View: view.Characters, Size: size}, cost.RareView}})
	}
	var inner []lang.Range
	for pair := range len(openers) {
		if strings.IndexByte(text, openers[pair]) >= 0 {
			add(whole, []pricedView{enclosure(pair, false), enclosure(pair, true)})
			inner = enclosure(pair, false).view.Items(inner, text, mostInner)
		}
	}
	if strings.Contains(text, "\t") {
		inner = view.Columns.Items(inner, text, mostInner)
	}
	if at := strings.IndexAny(text, ":=?"); at >= 0 {
		inner = append(inner, lang.Range{Lo: chars.Skip(text, at+1, chars.Space), Hi: len(text)})
	}
	for _, window := range inner {
		add(window, delimitedViews(window.In(text)))
	}
	s.guides[r].lists = lists
	return lists
}

var tokenViews = append([]pricedView{
	{view.Alnums, cost.CommonView},
	{view.NameParts{}, cost.Delimiter},
	{view.Digits, cost.CommonView},
	{view.Letters, cost.CommonView + 1},
	{view.Identifiers, cost.RareView},
	{view.NameParts{DigitsApart: true}, cost.RareView},
	{view.Capitals, cost.RareView},
	{view.Smalls, cost.RareView},
	{view.Pattern{Shape: "Ax"}, cost.RareView},
}, valueViews...)

var characterViews = []pricedView{
	{view.Characters, cost.Delimiter},
	{view.Digit, cost.RareView},
	{view.Letter, cost.RareView},
	{view.Capital, cost.RareView},
	{view.Small, cost.RareView},
	{view.Alnum, cost.RareView},
}

// delimitedViews returns the views that split text at its spaces or at one of its delimiters.
func delimitedViews(text string) []pricedView {
	const mostDelimiters = 6
	var views []pricedView
	for _, delimiter := range delimitersIn(text, mostDelimiters) {
		views = appendFieldViews(views, text, delimiter)
	}
	if mark := repeatedSymbol(text); mark != "" {
		views = append(views, pricedView{view.Fields{Delimiter: mark, Trim: true}, cost.CommonView})
	}
	for _, word := range [...]string{" and ", " or ", " AND ", " OR "} {
		if strings.Contains(text, word) {
			views = append(views, pricedView{view.Fields{Delimiter: word}, cost.CommonView + 1})
		}
	}
	return append(views, pricedView{view.Words, cost.Delimiter})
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

func (l *list) isCharacters() bool {
	_, ok := l.views[0].view.(*view.Character)
	return ok
}

// windows returns the windows in which a view might find just the items from first to last.
func (l *list) windows(first, last int) []lang.Range {
	tight := lang.Range{Lo: l.items[first].Lo, Hi: l.items[last].Hi}
	loose := tight
	if first == 0 {
		loose.Lo = l.window.Lo
	}
	if last == len(l.items)-1 {
		loose.Hi = l.window.Hi
	}
	return slices.Compact([]lang.Range{loose, tight})
}

// labelledLists returns the lists of the texts that have the same label before them as one that comes next.
func (p *proposer) labelledLists() (lists []*list) {
	const mostLists = 4
	text := p.rows[p.r].Text
	for i := range p.found {
		window := p.found[i].window
		if len(lists) == mostLists || p.found[i].piece.Source != lang.Text || window.Lo < 2 || window.Len() < 2 || cutsToken(text, window) {
			continue
		}
		word := chars.SkipBack(text, window.Lo, chars.Separator)
		if word == 0 || word == window.Lo {
			continue
		}
		// A tag's name comes with its "<", which tells it from the closing tag.
		label := chars.TokenStart(text, word)
		if strings.HasSuffix(text[:label], "<") {
			label--
		}
		v := view.Between{Left: text[label:window.Lo], Right: "\n"}
		if window.Hi < len(text) {
			v.Right = text[window.Hi:chars.Next(text, window.Hi)]
		}
		if p.spend(len(text)); chars.Kinds(v.Left)&chars.Punctuation == 0 || chars.Kinds(v.Right)&chars.Separator == 0 {
			continue
		}
		if items := p.machine.List(v, text, -1); len(items) > 1 && items[0] == window {
			lists = append(lists, &list{lang.Range{Hi: len(text)}, slices.Clone(items), []pricedView{{v, cost.Label}}})
		}
	}
	return lists
}

// spelledOut reports whether text is a list of single characters with separators between them, such as "a, b, c".
func spelledOut(text string) bool {
	items := view.Alnums.Items(nil, text, 64)
	return len(items) > 1 && !slices.ContainsFunc(items, func(item lang.Range) bool { return chars.Next(text, item.Lo) < item.Hi })
}
