package menu

import (
	"slices"
	"strings"
	"unicode/utf8"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// The brackets and quotes, pair by pair.
const (
	Openers = `([{<"'` + "`"
	Closers = `)]}>"'` + "`"
	// ListOpeners are those that a list stands in.
	ListOpeners = "([{"
)

// pair is the views of one kind of bracket or quote.
type pair struct {
	open, shut   byte
	inner, outer lang.View // without the marks, and with them
}

var pairs = func() (all []pair) {
	for i := range len(Openers) {
		p := pair{open: Openers[i], shut: Closers[i]}
		if p.open == p.shut {
			p.inner, p.outer = view.Quoted{Quote: p.open}, view.Quoted{Quote: p.open, Outer: true}
		} else {
			p.inner, p.outer = view.Bracketed{Open: p.open}, view.Bracketed{Open: p.open, Outer: true}
		}
		all = append(all, p)
	}
	return all
}()

func has(text string, b byte) bool { return strings.IndexByte(text, b) >= 0 }

// Enclosures returns the views of what each kind of bracket or quote in a text holds.
func Enclosures(text string) (views []lang.View) {
	for _, p := range pairs {
		if has(text, p.open) {
			views = append(views, p.inner)
		}
	}
	return views
}

// isDelimiter reports whether a byte may part fields. Spaces part words, and brackets and quotes enclose.
func isDelimiter(b byte) bool {
	return b < utf8.RuneSelf && b != ' ' && chars.OfASCII(b)&chars.Separator != 0 && !has(Openers+Closers, b)
}

// delimitersIn returns the first few different delimiters in text.
func delimitersIn(text string, most int) (found []string) {
	for i := 0; i < len(text) && len(found) < most; i++ {
		if isDelimiter(text[i]) && !slices.Contains(found, text[i:i+1]) {
			found = append(found, text[i:i+1])
		}
	}
	return found
}

// addFields adds the ways to split the text at a delimiter.
func (m *menu) addFields(delimiter string) {
	beforeSpace := strings.Count(m.text, delimiter+" ")
	spaced := beforeSpace > 0 || strings.Contains(m.text, " "+delimiter)
	if delimiter == "\t" || delimiter == "\n" {
		add(m, view.Fields{Delimiter: delimiter}, cost.LineOrColumn)
		if spaced || strings.Contains(m.text, "\n\t") {
			add(m, view.Fields{Delimiter: delimiter, Trim: true}, cost.Structure)
		}
		return
	}
	add(m, view.Fields{Delimiter: delimiter, Trim: spaced}, cost.Delimiter)
	if spaced && beforeSpace != strings.Count(m.text, delimiter) {
		// Only some have a space, so it may matter.
		add(m, view.Fields{Delimiter: delimiter + " "}, cost.ExactDelimiter)
		add(m, view.Fields{Delimiter: delimiter}, cost.ExactDelimiter)
	}
	if delimiter != "," && delimiter != ";" {
		return
	}
	// Where no example tells, brackets and quotes are better respected than not.
	add(m, view.Arguments{Delimiter: delimiter[0]}, cost.Structure)
	if !spaced || has(m.text, '"') {
		add(m, view.Cells{Delimiter: delimiter[0], Unquoted: true}, cost.Delimiter)
		add(m, view.Cells{Delimiter: delimiter[0]}, cost.CommonView)
	}
}

// listMark returns the comma or bracket that lies beyond an item's edge, but for spaces; or 0.
func listMark(text string, e Edge) byte {
	outside := e.Opposite().Skip(text, chars.Space)
	if mark := outside.character(text); mark != "" && has(",()[]{}", mark[0]) {
		return mark[0]
	}
	return 0
}

// addArguments adds the view of the list in the text's first brackets, if those open before an offset.
func (m *menu) addArguments(at int) {
	if open := strings.IndexAny(m.text[:at], ListOpeners); open >= 0 {
		add(m, view.Arguments{Delimiter: ',', Open: m.text[open]}, cost.Structure)
	}
}
