package doubt

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/exec"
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

// sharedSettings returns the settings that the items that a part replaced in the examples share by more than chance.
func sharedSettings(p *part, runs []exec.Run) (shared []setting) {
	var groups [][]setting
	byText := len(p.piece.Loop.Body) > 1
	for _, r := range runs {
		for _, item := range p.firstReplaced(&r) {
			s := settingOf(r.Record, item)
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
			shared = append(shared, s)
		}
	}
	return shared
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
	oneText := !differ(func(s setting) string { return strings.ToLower(s.item) })
	if oneText || differ(func(s setting) string { return s.start }) {
		s.start = ""
	}
	return s
}

// newSetting doubts a loop that replaces an item in a setting that no example shows.
func newSetting(b *branch) check {
	return b.eachPart(func(p *part) check {
		if !replaces(p.piece) {
			return nil
		}
		shared := sharedSettings(p, b.runs)
		return onlyIf(shared != nil, func(g *guess) Reason {
			for _, item := range g.replaced(p, &g.Run) {
				if why := settingOf(g.Record, item).novelty(shared); why.given() {
					return why
				}
			}
			return Reason{}
		})
	})
}

func (s setting) novelty(shared []setting) Reason {
	for _, known := range shared {
		switch {
		case known.item != "" && known.item != s.item:
		case known.left != "" && known.left != s.left:
			return Reason{clause: "the examples change only what follows {quoted}", word: known.left}
		case known.right != "" && known.right != s.right:
			return Reason{clause: "the examples change only what comes before {quoted}", word: known.right}
		case known.start != "" && known.start != s.start:
			return Reason{clause: "the examples change only what starts with {quoted}", word: known.start}
		}
	}
	return Reason{}
}
