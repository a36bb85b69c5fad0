// Package menu says which views are worth trying at a place in a text, and at what price.
//
// It only looks at the text nearby, and lists no items: the caller finds out whether a view really has one there.
// Among entries of one price, the earlier wins. A function that takes a ceiling leaves out the dearer views.
package menu

import (
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/date"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/number"
	"tdx/synth/internal/search/work"
	"tdx/synth/internal/view"
)

// Entry is a view with its price.
type Entry struct {
	View  lang.View
	Price int
}

// menu is the entries so far for one text.
type menu struct {
	entries []Entry
	text    string
	ceiling int
}

func unlimited(dst []Entry, text string) *menu { return &menu{dst, text, work.Unlimited} }

// add is generic so that a view that is too dear is never allocated.
func add[V lang.View](m *menu, v V, price int) {
	if price <= m.ceiling {
		m.entries = append(m.entries, Entry{v, price})
	}
}

func (m *menu) addAll(entries []Entry) {
	for _, e := range entries {
		add(m, e.View, e.Price)
	}
}

// runs lists the runs of characters that spans count, the plainest first. A new one takes a line here.
var runs = []struct {
	*view.Run
	price int
}{
	{view.Words, cost.Delimiter},
	{view.Digits, cost.CommonView},
	{view.Alnums, cost.CommonView},
	{view.Letters, cost.UsualView},
	{view.Identifiers, cost.UsualView},
	{view.Names, cost.RareView},
	{view.DottedNames, cost.RareView},
	{view.Phrases, cost.RareView},
	{view.Capitals, cost.RareView},
	{view.Codes, cost.RarerView},
	{view.Smalls, cost.RarerView},
}

// numbers is the view of decimal numbers, with their signs and fractions.
var numbers = Entry{number.Families[0].View, cost.CommonView}

// Values lists the values that spans and loops count, as they do words: numbers, dates and times.
var Values = []Entry{numbers, {date.Families[0].View, cost.UsualView}, {date.Families[1].View, cost.UsualView}}

// mostColumns is as many as can refer to one another. Every pair of them is tried.
const mostColumns = 4

// Columns returns how many of a record's first tab-separated columns a rule may refer to. It is 0 without a tab.
func Columns(record string) int {
	if tabs := strings.Count(record, "\t"); tabs > 0 {
		return min(tabs+1, mostColumns)
	}
	return 0
}

// Borrowed appends the views of what a short record's columns hold, where a part of it has that outside the column.
func Borrowed(dst []Entry, record, part string) []Entry {
	tabs := strings.Count(record, "\t")
	if tabs == 0 || tabs >= mostColumns {
		return dst
	}
	own := strings.Count(part, "\t") / tabs // 1 if the part has all the columns
	for column := 1; column <= tabs+1; column++ {
		if text := lang.Column(record, column); text != "" && text != part && strings.Count(part, text) > own {
			dst = append(dst, Entry{view.ColumnText{Column: column}, cost.Delimiter})
		}
	}
	return dst
}
