package search

import (
	"bytes"
	"slices"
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

func character(index int, conversion lang.Conversion) lang.Rule {
	return lang.Only(&lang.Piece{Source: lang.Text, Span: lang.Span{{View: view.Characters, Index: index}}, Convert: conversion})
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
	{body: character(1, nil), price: cost.Initial, partial: true},
	{body: character(1, convert.Upper), price: cost.Initial + cost.Case, partial: true},
	{body: character(1, convert.Lower), price: cost.Initial + cost.Case, partial: true},
	{body: character(-1, nil), price: cost.Initial + cost.Rival, partial: true},
}

// joined is a stretch of a list whose images come next in an output.
type joined struct {
	image           *image
	step            int // 1 or -1
	separator, last string
	count, length   int // of items; of output
}

const longList = 200

// joins proposes the loops that write neighbouring items, forwards or backwards, with one separator.
func (p *proposer) joins() {
	text := p.rows[p.r].Text
	if chars.EdgeAt(p.rows[p.r].out, p.at) == chars.Inside && p.at > 1 && chars.Kinds(text)&chars.Separator != 0 {
		return
	}
	for _, l := range append(p.labelledLists(), p.listsOf(p.r)...) {
		p.spend(len(l.items))
		p.firstOrLast(l)
		last := len(l.items) - 1
		for i := 0; i <= last; i++ {
			item := l.items[i]
			if p.stopped() {
				return
			}
			if item.Len() == 0 || !mayMatch(text[item.Lo], p.rest[0]) && (i > 0 || !mayMatch(text[item.Hi-1], p.rest[0])) {
				continue
			}
			// In a long list of like items every one starts a stretch, so only the last is followed back.
			if i > 0 && (i >= last-1 || last < longList && chars.EdgeAt(text, item.Hi) != chars.Inside) {
				p.joinsFrom(l, i, -1)
			}
			if i < last && (i == 0 || chars.EdgeAt(text, item.Lo) != chars.Inside) {
				// Inside a long stretch, the list can only repeat itself.
				if count := p.joinsFrom(l, i, 1); count > 8 {
					i += count - 1
				}
			}
		}
	}
}

// joinsFrom proposes the loops that start at one item, and returns the most items that one takes.
func (p *proposer) joinsFrom(l *list, start, step int) (most int) {
	text := p.rows[p.r].Text
	item := l.items[start].In(text)
	matched, _ := chars.Alike(item, p.rest)
	var copied joined
	for _, img := range images {
		if img.partial && (l.isCharacters() || step < 0) || !img.partial && matched < len(item) {
			continue
		}
		j := p.join(l, text, p.rest, start, step, img)
		// An image that changes nothing here is left to the row in which it does.
		if img.body == nil {
			copied = j
		} else if j.length <= copied.length {
			continue
		}
		if j.count >= 2 {
			p.addJoin(l, start, j)
		}
		if most = max(most, j.count); copied.length == len(p.rest) {
			break
		}
	}
	return most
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
			// The image is a part of the output if it is of any use, so it need not be allocated.
			at := bytes.Index([]byte(rest[j.length:min(len(rest), j.length+longestSeparator+len(s.buffer))]), s.buffer)
			if at < 0 {
				return j
			}
			item = rest[j.length+at:][:len(s.buffer)]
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

func (p *proposer) addJoin(l *list, start int, j joined) {
	text := p.rows[p.r].Text
	first, last := min(start, start+(j.count-1)*j.step), max(start, start+(j.count-1)*j.step)
	windows := l.windows(first, last)
	tight := windows[len(windows)-1]
	// A plain or recased copy is no loop, and few items out of many are chance.
	if matched, length := chars.Alike(tight.In(text), p.rest); matched == tight.Len() && length == j.length && !changesPartCase(l, j) {
		return
	}
	if j.count < len(l.items) && (cutsToken(text, tight) && (j.step > 0 || j.count < len(l.items)-1) || j.count < 3 && (j.step < 0 || j.image.partial || l.isCharacters())) {
		return
	}
	if l.isCharacters() && j.step < 0 && spelledOut(tight.In(text)) {
		return
	}
	price := cost.Loop + j.image.price + p.constantPrice(j.separator)
	loop := lang.Arrange{Body: j.image.body, First: j.image.first, Separator: j.separator, LastSeparator: j.last}
	if j.step < 0 {
		loop.Order, price = lang.Reversed, price+cost.Backwards
	}
	if j.last != "" {
		// A list has another last separator where that is a word such as "and".
		if price += cost.LastSeparator + p.constantPrice(j.last); !isConjunction(j.last, j.separator) {
			price += cost.TwoItems + cost.Piece
		}
	}
	// With no separator seen twice, only a name's change of style shows that there is a list.
	restyled := isIdentifier(tight.In(text)) && len(j.separator) <= 1 && l.views[0].price < cost.RareView || isIdentifier(p.rest[:j.length]) && j.image.body != nil && !j.image.partial
	if j.count == 2 && !restyled {
		price += cost.TwoItems
		if j.count < len(l.items) || l.views[0].price >= cost.RareView || chars.Kinds(j.separator)&chars.Alnum != 0 {
			price += cost.Rival
		}
	}
	for _, v := range l.views {
		loop := loop
		loop.View = v.view
		if _, parts := v.view.(view.NameParts); parts && !restyled {
			v.price += cost.NotAName
		}
		for i, window := range windows {
			piece := lang.Piece{Source: lang.Text, Loop: &loop}
			if !slices.ContainsFunc(p.found, func(known proposal) bool { return known.window == window && known.makes(&piece) }) {
				p.add(piece, window, j.length, price+v.price+i*cost.Rival)
			}
		}
	}
}

// changesPartCase reports whether the loop recases the parts of one word, which no change of the whole word does.
func changesPartCase(l *list, j joined) bool {
	return (j.image.first != nil || j.image.body != nil && j.count > 1 && j.separator == "") && !l.isCharacters()
}

// isIdentifier reports whether text is a name of several parts in a programmer's style.
func isIdentifier(text string) bool {
	kinds := chars.Kinds(text)
	return kinds&chars.Letter != 0 && kinds&^(chars.Alnum|chars.Underscore|chars.Hyphen) == 0 &&
		len(view.NameParts{}.Items(nil, text, 2)) == 2
}

func isConjunction(last, separator string) bool {
	word := strings.Trim(last, separator+" ")
	return strings.Contains(last, " "+word+" ") && (word == "&" || chars.Kinds(word)&^chars.Letter == 0 && word != "")
}
