package guide

import (
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/like"
	"tdx/synth/internal/view"
)

// In a list of like items every one starts a stretch. These two keep the time for that from growing with the square.
const (
	longList    = 200 // It is followed backwards only from its end.
	longStretch = 9   // Inside it, no other starts.
)

// addJoins proposes the loops that write neighbouring items, forwards or backwards, with one separator.
// Such a loop takes no search, so it is a proposal like any other piece.
func (n *next) addJoins() {
	inWord := chars.EdgeAt(n.row.Out, n.offset) == chars.Inside && n.offset > 1
	if inWord && chars.Kinds(n.row.Text)&chars.Separator != 0 {
		return
	}
	for _, l := range n.labelledLists() {
		n.addJoinsOf(l)
	}
	for _, l := range n.Lists() {
		n.addEnds(l)
		n.addJoinsOf(l)
	}
}

func (n *next) addJoinsOf(l *List) {
	n.runner.Scan(len(l.Items))
	text, last := n.row.Text, len(l.Items)-1
	for i := 0; i <= last; i++ {
		item := l.Items[i]
		if item.Len() == 0 {
			continue
		}
		// An image starts with its item's first character, or is the last.
		if !like.MayStart(text[item.Lo], n.rest[0]) && (i > 0 || !like.MayStart(text[item.Hi-1], n.rest[0])) {
			continue
		}
		if n.runner.Stopped() {
			return
		}
		if i > 0 && (i >= last-1 || last < longList && chars.EdgeAt(text, item.Hi) != chars.Inside) {
			n.addJoinsFrom(l, i, backwards)
		}
		if i < last && (i == 0 || chars.EdgeAt(text, item.Lo) != chars.Inside) {
			if count := n.addJoinsFrom(l, i, forwards); count >= longStretch {
				i += count - 1
			}
		}
	}
}

// addJoinsFrom proposes the loops that start at one item, and returns the most items that one takes.
func (n *next) addJoinsFrom(l *List, start, step int) (most int) {
	whole := n.startsWithTwo(l.Items[start], l.Items[start+step])
	copied := 0 // the length that the items explain as they are
	for i := range images {
		img := &images[i]
		if img.partial() && (l.OfCharacters() || step == backwards) || !img.partial() && !whole {
			continue
		}
		s := n.follow(l, start, step, img)
		if img.copies() {
			copied = s.length
		} else if s.length <= copied {
			continue // An image that changes nothing here is left to the row in which it does.
		}
		if s.count > 1 && !n.isCopy(&s) && !n.isChance(&s) {
			n.addJoin(&s)
		}
		most = max(most, s.count)
		if copied == len(n.rest) {
			break
		}
	}
	return most
}

// startsWithTwo reports whether an item comes next in some case, and another soon after it. Few pairs do.
func (n *next) startsWithTwo(first, second lang.Range) bool {
	read, written := chars.Alike(first.In(n.row.Text), n.rest)
	if read < first.Len() {
		return false
	}
	// In another case, a letter may take up to three times the bytes.
	ahead := n.rest[written:min(len(n.rest), written+longestSeparator+3*second.Len())]
	return second.Len() == 0 || like.Contains(ahead, second.In(n.row.Text))
}

// isCopy reports whether a plain or recased copy writes the same as a stretch.
func (n *next) isCopy(s *stretch) bool {
	// No change to a whole word recases its parts.
	recasesParts := s.image.first != nil || !s.image.copies() && s.separator == ""
	if recasesParts && !s.list.OfCharacters() {
		return false
	}
	tight, _ := s.windows()
	read, written := chars.Alike(tight.In(n.row.Text), n.rest)
	return read == tight.Len() && written == s.length
}

// isChance reports whether a stretch has too few of its list's items to be meant.
func (n *next) isChance(s *stretch) bool {
	if s.omitted() == 0 {
		return false
	}
	if s.count == 2 && (s.step == backwards || s.image.partial() || s.list.OfCharacters()) {
		return true
	}
	// It ends inside a token. A reversal may do so, if it leaves out just one item.
	tight, _ := s.windows()
	return chars.CutsToken(n.row.Text, tight.Lo, tight.Hi) && (s.step == forwards || s.omitted() > 1)
}

// addJoin proposes a stretch's loop with each of its list's views, in each window that has just its items.
func (n *next) addJoin(s *stretch) {
	tight, loose := s.windows()
	restyles := n.restyles(s, tight)
	price := n.joinPrice(s, restyles)
	loop := s.image.loop
	loop.Separator, loop.LastSeparator = s.separator, s.last
	if s.step == backwards {
		loop.Order = lang.Reversed
	}
	for _, v := range s.list.Views {
		loop.View = v.View
		p := Proposal{Source: lang.Text, Window: loose, Length: s.length, Loop: new(loop), Price: price + v.Price}
		if view.Is(v.View, view.Naming) && !restyles {
			p.Price += cost.NotAName
		}
		n.addNewLoop(p)
		if tight != loose {
			p.Window = tight
			p.Price += cost.TightList
			n.addNewLoop(p)
		}
	}
}

// addNewLoop adds a join unless another list has given it. A list of equal items has thousands, so looking is counted.
func (n *next) addNewLoop(p Proposal) {
	const perStep = 128
	n.runner.Count(len(n.found) / perStep)
	for i := range n.found {
		if known := &n.found[i]; known.Window == p.Window && known.Loop != nil && sameJoin(known.Loop, p.Loop) {
			return
		}
	}
	n.add(p)
}

// joinPrice is the price of a stretch's loop, without its view.
func (n *next) joinPrice(s *stretch, restyles bool) int {
	price := cost.Loop + s.image.price + n.prices.Of(s.separator)
	if s.step == backwards {
		price += cost.Backwards
	}
	if s.last != "" {
		price += cost.LastSeparator + n.prices.Of(s.last)
		if !isConjunction(s.last, s.separator) {
			price += cost.OddLastSeparator
		}
	}
	// With no separator seen twice, only a name's change of style shows that there is a list.
	if s.count == 2 && !restyles {
		price += cost.TwoItems
		if s.omitted() > 0 || s.list.Rare() || chars.Kinds(s.separator)&chars.Alnum != 0 {
			price += cost.OddPair
		}
	}
	return price
}

// restyles reports whether a stretch takes an identifier apart, or puts one together.
func (n *next) restyles(s *stretch, tight lang.Range) bool {
	splits := len(s.separator) <= 1 && !s.list.Rare() && isIdentifier(tight.In(n.row.Text))
	return splits || s.image.rest != nil && !s.image.partial() && isIdentifier(n.rest[:s.length])
}

// isIdentifier reports whether text is a name of several parts in a programmer's style.
func isIdentifier(text string) bool {
	var room [2]lang.Range
	kinds := chars.Kinds(text)
	return kinds&chars.Letter != 0 && kinds&^(chars.Alnum|chars.Underscore|chars.Hyphen) == 0 &&
		len(view.NameParts{}.Items(room[:0], text, len(room))) == len(room)
}

// isConjunction reports whether a last separator is a word such as "and", with the usual one or without.
func isConjunction(last, separator string) bool {
	word := strings.Trim(last, separator+" ")
	return strings.Contains(last, " "+word+" ") && (word == "&" || word != "" && chars.Kinds(word)&^chars.Letter == 0)
}
