package menu

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// longestChanged, in bytes, is how far past the first difference the item that has it may end.
const longestChanged = 1024

// change is the menu for an input's first difference from its output.
type change struct {
	*menu
	at    int
	items []lang.Range // room to list in
}

// Changed returns the views that have an item where an input and its output first differ.
func Changed(in, out string) []Entry {
	c := change{menu: unlimited(nil, in), at: chars.Shared(in, out)}
	c.addTokens()
	c.addEnclosed()
	c.addDeleted(out)
	const mostDelimiters = 3
	for _, delimiter := range delimitersIn(in, mostDelimiters) {
		c.try(view.Literal{Text: delimiter}, cost.RareView)
		c.try(view.Fields{Delimiter: delimiter}, cost.CommonView)
	}
	c.addKindsOfWord()
	return c.entries
}

// try adds a view if it has an item at the change, other than the whole text, and returns that item.
func (c *change) try(v lang.View, price int) (lang.Range, bool) {
	c.items = v.Items(c.items[:0], c.text[:min(len(c.text), c.at+longestChanged)], -1)
	i := slices.IndexFunc(c.items, func(item lang.Range) bool {
		return item.Lo <= c.at && c.at <= item.Hi && item.Len() < len(c.text)
	})
	if i < 0 {
		return lang.Range{}, false
	}
	add(c.menu, v, price)
	return c.items[i], true
}

// tryFlanked is try that also adds the views of the items with the same neighbours, without and with those.
func (c *change) tryFlanked(v lang.View, price int) {
	item, ok := c.try(v, price)
	if !ok {
		return
	}
	offer := func(flanked view.Flanked, price int) {
		if flank := flanked.Left + flanked.Right; has(flank, ' ') {
			price += cost.SpacedFlank
		} else if chars.Kinds(flank)&chars.Letter != 0 {
			price -= cost.WordFlank // It is joined on, as a unit or a prefix is.
		}
		add(c.menu, flanked, price)
		flanked.Outer = true
		add(c.menu, flanked, price)
	}
	eachFlanked(c.text, Entry{v, price}, item, true, offer)
	start, end := Edge{At: item.Lo}, Edge{At: item.Hi, Starts: true}
	left, right := start.upTo(c.text, start.skipToken(c.text)), end.upTo(c.text, end.skipToken(c.text))
	if left != "" && right != "" && chars.Kinds(left+right)&chars.Alnum == 0 {
		offer(view.Flanked{View: v, Left: left, Right: right}, price+cost.BothFlanks)
	}
}

// around returns the run of some kinds of character at the change.
func (c *change) around(class chars.Class) string {
	return c.text[chars.SkipBack(c.text, c.at, class):chars.Skip(c.text, c.at, class)]
}

func (c *change) addTokens() {
	for _, v := range Values {
		c.tryFlanked(v.View, v.Price)
	}
	for _, run := range runs {
		if run.Run == view.Digits || run.Run == view.Identifiers {
			c.tryFlanked(run.Run, run.price)
		} else {
			c.try(run.Run, run.price)
		}
	}
	c.try(view.Spaces, cost.CommonView)
	c.try(view.Digit, cost.RareView)
	c.tryFlanked(view.Capital, cost.RareView)
	for _, v := range [...]lang.View{view.Symbol, view.Separators, view.Vowel, view.Letter} {
		c.try(v, cost.RareView)
	}
}

// addEnclosed adds what brackets, quotes or other marks enclose, and calls and links.
func (c *change) addEnclosed() {
	for _, p := range pairs {
		if has(c.text, p.open) {
			c.tryFlanked(p.inner, cost.CommonView)
			c.try(p.outer, cost.CommonView)
		}
	}
	if has(c.text, '(') {
		c.try(view.Call{Head: view.Bracketed{Open: '[', Outer: true}}, cost.CommonView)
		if name := c.around(chars.Alnum | chars.Underscore | chars.Dot); name != "" {
			c.try(view.Call{Head: view.Literal{Text: name, Whole: true}}, cost.Label)
		}
		c.try(view.Call{Head: view.Identifiers}, cost.AnyCall)
	}
	if left, right := marksAt(c.text, c.at); left != "" && right != "" {
		c.try(view.Between{Left: left, Right: right, Outer: true}, cost.CommonView)
		c.try(view.Between{Left: left, Right: right}, cost.CommonView)
	}
}

// marksAt returns the marks that open at or just before an offset, such as ** or {{ or a tag,
// and those that would close them.
func marksAt(text string, at int) (left, right string) {
	lo := chars.SkipBack(text, at, chars.Punctuation)
	hi := chars.Skip(text, lo, chars.Punctuation)
	left, name := text[lo:hi], text[hi:chars.Skip(text, hi, chars.Alnum)]
	if strings.HasSuffix(left, "<") && strings.HasPrefix(text[hi+len(name):], ">") {
		return "<" + name + ">", "</" + name + ">"
	}
	if hi == len(text) || len(left) == 1 && has(",;.:|-", left[0]) {
		return "", "" // These part things, and open nothing.
	}
	for _, mark := range left {
		if i := strings.IndexRune(Openers, mark); i >= 0 {
			right = Closers[i:i+1] + right
		} else if !strings.ContainsAny(left, ListOpeners) {
			right = string(mark) + right // Beside a bracket it is a sigil, as in ${x}.
		}
	}
	return left, right
}

// addDeleted adds, where the output is the input less one part, the views of parts with that one's label and end.
func (c *change) addDeleted(out string) {
	// The part may slide left over text that it ends with: ", Apt 4" and "Apt 4, " leave the same.
	const farthest = 12
	in, length := c.text, len(c.text)-len(out)
	for lo := c.at; length > 0 && lo >= max(c.at-farthest, 0) && in[lo+length:] == out[lo:]; lo-- {
		part := in[lo : lo+length]
		word := chars.Skip(part, 0, chars.Separator)
		first, _ := chars.At(part, word)
		last, size := chars.Before(part, length)
		if first&chars.Letter == 0 || last&chars.Separator == 0 || chars.CutsToken(in, lo, lo+length) {
			continue
		}
		label, end := part[:chars.Skip(part, chars.TokenEnd(part, word), chars.Separator)], part[length-size:]
		if _, after, closed := strings.Cut(part[len(label):], end); closed && after == "" {
			add(c.menu, view.Between{Left: label, Right: end, Outer: true}, cost.Label)
		}
	}
}

// addKindsOfWord adds the views of words like the changed one: identifiers in its style, and texts of its shape.
func (c *change) addKindsOfWord() {
	if word := c.around(chars.Alnum | chars.Underscore); has(word, '_') {
		add(c.menu, view.Holding{View: view.Identifiers, Part: view.Literal{Text: "_"}}, cost.RareView)
	} else if chars.Kinds(word)&chars.Letter == chars.Upper|chars.Lower {
		add(c.menu, view.Holding{View: view.Identifiers, Part: view.Capital}, cost.RareView)
	}
	const joining = chars.Hyphen | chars.Dot | chars.Symbol
	for _, class := range [...]chars.Class{chars.Digit, chars.Alnum} {
		part := c.around(class | joining)
		lo, hi := chars.Trim(part, chars.Separator)
		part = part[lo:hi]
		extra := 0
		if chars.Kinds(part)&chars.Letter != 0 {
			extra = cost.ShapeOfWord
		}
		c.addShapes(part, extra)
		c.addWordsLike(part)
	}
}
