package doubt

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
)

// setting is what stood around all the items that a loop replaced in the examples. A rule that replaces each "*"
// may have been shown only "/*", so an item in another setting may not be meant.
type setting struct {
	item        string // where the loop has a case for each text; otherwise any
	left, right string // the nearest tokens, or nothing where they differ
	start       string // the item's first word, where different items share it
}

func settingOf(text string, item lang.Range) setting {
	lo, hi := chars.SkipBack(text, item.Lo, chars.Space), chars.Skip(text, item.Hi, chars.Space)
	s := setting{item: item.In(text)}
	if lo > 0 {
		s.left = text[chars.TokenStart(text, lo):lo]
	}
	if hi < len(text) {
		s.right = text[hi:chars.TokenEnd(text, hi)]
	}
	s.start = s.item[:chars.Skip(s.item, 0, chars.Letter)]
	return s
}

// itemFinder lists items apart from its machine's own list, which a loop's filter overwrites.
type itemFinder struct {
	machine lang.Machine
	items   []lang.Range
}

// replaced returns the items that a loop replaces in a window of a record. They last until the next call.
func (f *itemFinder) replaced(loop *lang.Arrange, record string, window lang.Range) []lang.Range {
	text := window.In(record)
	f.items = lang.Bind(loop.View, record).Items(f.items[:0], text, -1)
	return f.machine.Choose(loop, f.items, text)
}

// observeItems notes what the part's loop replaced, and the settings that the examples share by more than chance.
func (p *part) observeItems(runs []run) {
	const mostItems = 64
	var finder itemFinder
	var groups [][]setting
	byText := len(p.piece.Loop.Body) > 1
	for _, r := range runs {
		window := r.uses[p.index].In
		items := finder.replaced(p.piece.Loop, r.In, window)
		for _, item := range items[:min(len(items), mostItems)] {
			item = item.Shift(window.Lo)
			p.replaced.Add(r.In, item.Lo, item.Hi)
			s := settingOf(r.In, item)
			if i := slices.IndexFunc(groups, func(g []setting) bool { return !byText || g[0].item == s.item }); i >= 0 {
				groups[i] = append(groups[i], s)
			} else {
				groups = append(groups, []setting{s})
			}
		}
	}
	for _, group := range groups {
		if s := common(group); s.left+s.right+s.start != "" {
			if !byText {
				s.item = ""
			}
			p.settings = append(p.settings, s)
		}
	}
}

func common(group []setting) setting {
	s := group[0]
	differ := func(of func(setting) string) bool {
		return slices.ContainsFunc(group, func(other setting) bool { return of(other) != of(group[0]) })
	}
	// Words keep the same company by chance far more often than marks do.
	enough := 2
	if chars.Count(s.item) > 1 && chars.Kinds(s.item)&chars.Alnum != 0 {
		enough = 3
	}
	if len(group) < enough || differ(func(s setting) string { return s.left }) {
		s.left = ""
	}
	if len(group) < enough || differ(func(s setting) string { return s.right }) {
		s.right = ""
	}
	if !differ(func(s setting) string { return strings.ToLower(s.item) }) || differ(func(s setting) string { return s.start }) {
		s.start = ""
	}
	return s
}

// newSetting doubts a loop that replaces an item in a setting that no example shows.
func newSetting(f *familiar) check {
	return f.eachPart(func(p *part) bool { return p.settings != nil }, func(j *Judge, g *guess, p *part) Reason {
		window := g.uses[p.index].In
		for _, item := range j.finder.replaced(p.piece.Loop, g.record, window) {
			if why := settingOf(g.record, item.Shift(window.Lo)).novelty(p.settings); why.given() {
				return why
			}
		}
		return Reason{}
	})
}

func (s setting) novelty(shared []setting) Reason {
	for _, known := range shared {
		switch {
		case known.item != "" && known.item != s.item:
		case known.left != "" && known.left != s.left:
			return Reason{kind: notAfter, word: known.left}
		case known.right != "" && known.right != s.right:
			return Reason{kind: notBefore, word: known.right}
		case known.start != "" && known.start != s.start:
			return Reason{kind: otherStart, word: known.start}
		}
	}
	return Reason{}
}
