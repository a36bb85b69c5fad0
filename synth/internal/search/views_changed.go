package search

import (
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// changedViews returns the views that have an item where the input and the output first differ.
func changedViews(in, out string) []pricedView {
	at := chars.Shared(in, out)
	views := []pricedView{}
	add := func(v pricedView, flanked bool) {
		for _, item := range v.view.Items(nil, in[:min(len(in), at+1024)], -1) {
			if item.Lo > at || item.Hi < at || item.Len() == len(in) {
				continue
			}
			views = append(views, v)
			if flanked {
				views = appendFlanked(views, in, item, v)
			}
			return
		}
	}
	for _, v := range valueViews {
		add(v, true)
	}
	for _, run := range runs {
		add(pricedView{run.Run, run.price}, run.Run == view.Digits || run.Run == view.Identifiers)
	}
	add(pricedView{view.Spaces, cost.CommonView}, false)
	for _, v := range [...]lang.View{view.Digit, view.Capital, view.Symbol, view.Separators, view.Vowel, view.Letter} {
		add(pricedView{v, cost.RareView}, v == view.Capital)
	}
	for pair := range len(openers) {
		if strings.IndexByte(in, openers[pair]) >= 0 {
			add(pricedView{enclosure(pair, false).view, cost.CommonView}, true)
			add(pricedView{enclosure(pair, true).view, cost.CommonView}, false)
		}
	}
	if strings.Contains(in, "(") {
		add(pricedView{view.Call{Head: view.Bracketed{Open: '[', Outer: true}}, cost.CommonView}, false)
		lo, hi := chars.SkipBack(in, at, chars.Alnum|chars.Underscore|chars.Dot), chars.Skip(in, at, chars.Alnum|chars.Underscore|chars.Dot)
		if hi > lo {
			add(pricedView{view.Call{Head: view.Literal{Text: in[lo:hi], Whole: true}}, cost.Label}, false)
		}
		add(pricedView{view.Call{Head: view.Identifiers}, cost.RareView + cost.Flank}, false)
	}
	if left, right := marksAt(in, at); left != "" {
		add(pricedView{view.Between{Left: left, Right: right, Outer: true}, cost.CommonView}, false)
		add(pricedView{view.Between{Left: left, Right: right}, cost.CommonView}, false)
	}
	views = appendDeleted(views, in, out)
	for _, delimiter := range delimitersIn(in, 3) {
		add(pricedView{view.Literal{Text: delimiter}, cost.RareView}, false)
		add(pricedView{view.Fields{Delimiter: delimiter}, cost.CommonView}, false)
	}
	// The changed word may be one of a kind: an identifier with an underscore, a text of some shape.
	lo, hi := chars.SkipBack(in, at, chars.Alnum|chars.Underscore), chars.Skip(in, at, chars.Alnum|chars.Underscore)
	if word := in[lo:hi]; strings.Contains(word, "_") {
		views = append(views, pricedView{view.Holding{View: view.Identifiers, Part: view.Literal{Text: "_"}}, cost.RareView})
	} else if chars.Kinds(word)&chars.Letter == chars.Upper|chars.Lower {
		views = append(views, pricedView{view.Holding{View: view.Identifiers, Part: view.Capital}, cost.RareView})
	}
	const joining = chars.Alnum | chars.Hyphen | chars.Dot | chars.Symbol
	for _, class := range [...]chars.Class{chars.Digit | chars.Hyphen | chars.Dot | chars.Symbol, joining} {
		lo, hi = chars.SkipBack(in, at, class), chars.Skip(in, at, class)
		from, to := chars.Trim(in[lo:hi], chars.Separator)
		part := in[lo+from : lo+to]
		for _, v := range appendPatterns(nil, part, chars.Kinds(part), true) {
			// A unit or a keyword is meant to the letter, so a shape that stands for one says too little.
			if _, shaped := v.view.(view.Pattern); shaped && chars.Kinds(part)&chars.Letter != 0 {
				v.price += cost.LoosePattern
			}
			views = append(views, v)
		}
	}
	return views
}

// appendDeleted adds, where the output is the input less one part, the views of parts with that one's label and end.
func appendDeleted(views []pricedView, in, out string) []pricedView {
	// The part may slide left over text that it ends with.
	const farthest = 12
	length, shared := len(in)-len(out), chars.Shared(in, out)
	for lo := shared; length > 0 && lo >= max(shared-farthest, 0) && in[lo+length:] == out[lo:]; lo-- {
		part := in[lo : lo+length]
		word := chars.Skip(part, 0, chars.Separator)
		if class, _ := chars.At(part, word); class&chars.Letter == 0 || cutsToken(in, lang.Range{Lo: lo, Hi: lo + length}) {
			continue
		}
		label := part[:chars.Skip(part, chars.TokenEnd(part, word), chars.Separator)]
		if last, size := chars.Before(part, length); last&chars.Separator != 0 && len(label) < length && strings.Index(part[len(label):], part[length-size:]) == length-size-len(label) {
			views = append(views, pricedView{view.Between{Left: label, Right: part[length-size:], Outer: true}, cost.Label})
		}
	}
	return views
}

// marksAt returns the marks that open at or just before an offset, such as ** or {{ or a tag, and those that would close them.
func marksAt(text string, at int) (left, right string) {
	lo := chars.SkipBack(text, at, chars.Punctuation)
	hi := chars.Skip(text, lo, chars.Punctuation)
	if name := text[hi:chars.Skip(text, hi, chars.Alnum)]; strings.HasSuffix(text[lo:hi], "<") && strings.HasPrefix(text[hi+len(name):], ">") {
		return "<" + name + ">", "</" + name + ">"
	}
	if hi == lo || hi == len(text) || hi == lo+1 && strings.Contains(",;.:|-", text[lo:hi]) {
		return "", ""
	}
	for _, mark := range text[lo:hi] {
		if pair := strings.IndexRune(openers, mark); pair >= 0 {
			right = closers[pair:pair+1] + right
		} else if !strings.ContainsAny(text[lo:hi], "([{") {
			right = string(mark) + right
		}
	}
	return text[lo:hi], right
}

// appendFlanked adds the views of items with item's neighbours, both without and with those neighbours.
func appendFlanked(views []pricedView, text string, item lang.Range, core pricedView) []pricedView {
	flanked := flanks(nil, text, item, core, true)
	if item.Lo > 0 && item.Hi < len(text) {
		left, right := text[chars.TokenStart(text, item.Lo):item.Lo], text[item.Hi:chars.TokenEnd(text, item.Hi)]
		if chars.Kinds(left+right)&chars.Alnum == 0 {
			flanked = append(flanked, pricedView{view.Flanked{View: core.view, Left: left, Right: right}, core.price + cost.Flank + 1})
		}
	}
	for _, v := range flanked {
		// A neighbouring space or word says little, unless it is joined on as a unit or prefix is.
		if f := v.view.(view.Flanked); strings.Contains(f.Left+f.Right, " ") {
			v.price += cost.Label
		} else if chars.Kinds(f.Left+f.Right)&chars.Letter != 0 {
			v.price -= cost.Flank
		}
		outer := v.view.(view.Flanked)
		outer.Outer = true
		views = append(views, v, pricedView{outer, v.price})
	}
	return views
}
