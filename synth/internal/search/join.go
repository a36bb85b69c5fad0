package search

import (
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/convert"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// image is a loop body that is common enough to be tried without a search.
type image struct {
	first, body lang.Rule
	price       int
	partial     bool // it writes a part of the item
}

func recased(conversion lang.Conversion) lang.Rule {
	return lang.Only(&lang.Piece{Source: lang.Text, Convert: conversion})
}

func initial(conversion lang.Conversion) lang.Rule {
	return lang.Only(&lang.Piece{Source: lang.Text, Span: lang.Span{{View: view.Characters, Index: 1}}, Convert: conversion})
}

var images = []*image{
	{},
	{body: recased(convert.Lower), price: cost.Case},
	{body: recased(convert.Upper), price: cost.Case},
	{body: recased(convert.Title), price: cost.Case},
	{body: recased(convert.Capitalised), price: cost.RareCase},
	{first: recased(convert.Lower), body: recased(convert.Title), price: cost.Case},
	{first: recased(convert.Uncapitalised), body: recased(convert.Capitalised), price: cost.RareCase},
	{first: recased(convert.Title), body: recased(convert.Lower), price: cost.RareCase},
	{body: recased(convert.Unaccented{Case: convert.Lower}), price: cost.Case + cost.Unaccent},
	{body: initial(nil), price: cost.Initial, partial: true},
	{body: initial(convert.Upper), price: cost.Initial + cost.Case, partial: true},
	{body: initial(convert.Lower), price: cost.Initial + cost.Case, partial: true},
}

// joined is a stretch of a list whose images come next in an output.
type joined struct {
	image           *image
	step            int // 1 or -1
	separator, last string
	count, length   int // of items; of output
}

// proposeJoins proposes the loops that write neighbouring items of row r, forwards or backwards, with one separator.
func (s *sequence) proposeJoins(n *state, r int) {
	rest := s.rest(n, r)
	if rest == "" || !s.affords(n, cost.Piece+cost.Loop) {
		return
	}
	text := s.rows[r].Text
	for _, l := range s.listsOf(r) {
		s.spend(len(l.items))
		for i, item := range l.items {
			if item.Len() == 0 || text[item.Lo]|' ' != rest[0]|' ' && text[item.Lo]|rest[0] < 0x80 || s.spent() {
				continue
			}
			for _, step := range [...]int{1, -1} {
				edge := item.Lo
				if step < 0 {
					edge = item.Hi
				}
				if i+step >= 0 && i+step < len(l.items) && chars.EdgeAt(text, edge) != chars.Inside {
					s.proposeJoinsFrom(n, r, l, i, step)
				}
			}
		}
	}
}

func (s *sequence) proposeJoinsFrom(n *state, r int, l *list, start, step int) {
	text, rest := s.rows[r].Text, s.rest(n, r)
	matched, _ := chars.Alike(l.items[start].In(text), rest)
	var copied joined
	for _, img := range images {
		if img.partial && (l.isCharacters() || step < 0) || !img.partial && matched < l.items[start].Len() {
			continue
		}
		j := s.join(l, text, rest, start, step, img)
		// An image that changes nothing here is left to the row in which it does.
		if img.body == nil {
			copied = j
		} else if j.length <= copied.length {
			continue
		}
		if j.count >= 2 {
			s.tryJoin(n, r, l, start, j)
		}
	}
}

// join follows the list from an item for as long as the images match the output.
func (s *sequence) join(l *list, text, rest string, start, step int, img *image) joined {
	const longestSeparator = 48
	j := joined{image: img, step: step}
	for i := start; i >= 0 && i < len(l.items) && j.last == ""; i += step {
		body, item := img.body, l.items[i].In(text)
		if i == start && img.first != nil {
			body = img.first
		}
		s.spend(len(item))
		if body != nil {
			s.buffer, _ = s.machine.Run(s.buffer[:0], body, item)
			item = string(s.buffer)
		}
		ahead := rest[j.length:]
		gap := len(j.separator)
		switch {
		case j.count == 1 || j.count > 1 && i == len(l.items)-1 && (!strings.HasPrefix(ahead, j.separator) || !strings.HasPrefix(ahead[gap:], item)):
			gap = indexToken(ahead[:min(len(ahead), longestSeparator+len(item))], item, img.partial || l.isCharacters())
			if gap < 0 || j.count > 1 && (gap == 0 || j.separator == "") {
				return j
			}
			if j.count == 1 {
				j.separator = ahead[:gap]
			} else {
				j.last = ahead[:gap]
			}
		case !strings.HasPrefix(ahead, j.separator) || !strings.HasPrefix(ahead[gap:], item):
			return j
		}
		j.count, j.length = j.count+1, j.length+gap+len(item)
	}
	return j
}

// indexToken returns the first offset of item in text, preferring one that does not end inside a token.
func indexToken(text, item string, anywhere bool) int {
	first := strings.Index(text, item)
	for at := first; at > 0 && !anywhere; {
		if chars.EdgeAt(text, at+len(item)) != chars.Inside {
			return at
		}
		next := strings.Index(text[at+1:], item)
		if next < 0 {
			break
		}
		at += 1 + next
	}
	return first
}

func (s *sequence) tryJoin(n *state, r int, l *list, start int, j joined) {
	text := s.rows[r].Text
	first, last := min(start, start+(j.count-1)*j.step), max(start, start+(j.count-1)*j.step)
	windows := l.windows(first, last)
	tight := windows[len(windows)-1]
	// A plain or recased copy is no loop, and few items out of many are chance.
	if matched, length := chars.Alike(tight.In(text), s.rest(n, r)); matched == tight.Len() && length == j.length && !changesPartCase(l, j) {
		return
	}
	if cutsToken(text, tight) || j.count < len(l.items) && (j.step < 0 || j.image.partial || l.isCharacters()) && j.count < 3 {
		return
	}
	price := cost.Loop + j.image.price + s.constantPrice(j.separator)
	loop := lang.Arrange{Body: j.image.body, First: j.image.first, Separator: j.separator, LastSeparator: j.last}
	if j.step < 0 {
		loop.Order, price = lang.Reversed, price+cost.Backwards
	}
	if j.last != "" {
		price += cost.LastSeparator + s.constantPrice(j.last)
	}
	if j.count == 2 && !isIdentifier(tight.In(text)) && !isIdentifier(s.rest(n, r)[:j.length]) {
		price += cost.TwoItems
	}
	for _, v := range l.views {
		for _, window := range windows {
			if !s.hopeless(n, r, j.length, cost.Piece+price+v.price+leastSpanPrice(text, window)) {
				loop := loop
				loop.View = v.view
				kind := j
				kind.count, kind.length = 0, 0
				s.try(n, r, window, lang.Piece{Source: lang.Text, Loop: &loop}, price+v.price, [2]any{v.view, kind})
			}
		}
	}
}

// changesPartCase reports whether the loop recases the parts of one word, which no change of the whole word does.
func changesPartCase(l *list, j joined) bool {
	return j.image.first != nil && !l.isCharacters()
}

// isIdentifier reports whether text is a name of several parts in a programmer's style.
func isIdentifier(text string) bool {
	kinds := chars.Kinds(text)
	return kinds&chars.Letter != 0 && kinds&^(chars.Alnum|chars.Underscore|chars.Hyphen) == 0 &&
		len(view.NameParts{}.Items(nil, text, 2)) == 2
}
