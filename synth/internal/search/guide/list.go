package guide

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/menu"
	"tdx/synth/internal/view"
)

const (
	// mostInner is how many brackets of a kind, or columns, are looked into for lists of their own.
	mostInner = 3
	// mostLabelled is how many labels are tried at one offset.
	mostLabelled = 4
)

// List is a way to read a part of one row's text as two or more items.
type List struct {
	Window lang.Range
	Items  []lang.Range // as offsets in the whole text
	Views  []menu.Entry // Each gives these items.
}

// OfCharacters reports whether the items are single characters.
func (l *List) OfCharacters() bool { return view.Is(l.Views[0].View, view.Single) }

// Rare reports whether people seldom read a text so.
func (l *List) Rare() bool { return l.Views[0].Price >= cost.RareView }

// Lists returns the lists in the row's text, and in its brackets, quotes and columns.
func (g *Guide) Lists() []*List {
	if g.lists != nil {
		return g.lists
	}
	text, s := g.row.Text, g.store
	s.spareViews = menu.Lists(s.spareViews[:0], text)
	lists := g.appendLists(make([]*List, 0, len(s.spareViews)), lang.Range{Hi: len(text)}, s.spareViews)
	for _, window := range innerWindows(text) {
		s.spareViews = menu.Delimited(s.spareViews[:0], window.In(text))
		lists = g.appendLists(lists, window, s.spareViews)
	}
	g.lists = lists
	return lists
}

// innerWindows returns the parts of a text that may be lists by themselves.
func innerWindows(text string) (windows []lang.Range) {
	for _, v := range menu.Enclosures(text) {
		windows = v.Items(windows, text, mostInner)
	}
	if strings.Contains(text, "\t") {
		windows = view.Columns.Items(windows, text, mostInner)
	}
	if key := strings.IndexAny(text, ":=?"); key >= 0 {
		windows = append(windows, lang.Range{Lo: chars.Skip(text, key+1, chars.Space), Hi: len(text)})
	}
	return windows
}

// appendLists adds what some views find in a window. Those that find the same items share a list.
func (g *Guide) appendLists(lists []*List, window lang.Range, views []menu.Entry) []*List {
	for _, v := range views {
		items := g.runner.List(v.View, window.In(g.row.Text), -1)
		if len(items) < 2 {
			continue
		}
		Shift(items, window.Lo)
		i := slices.IndexFunc(lists, func(l *List) bool { return l.Window == window && slices.Equal(l.Items, items) })
		switch {
		case i < 0:
			lists = append(lists, g.newList(window, items, v))
		case slices.Contains(menu.Values, v), view.Is(v.View, view.Single) && lists[i].OfCharacters():
			// A narrower view that finds the same items is not worth a rival.
		default:
			lists[i].Views = append(lists[i].Views, v)
		}
	}
	return lists
}

func (g *Guide) newList(window lang.Range, items []lang.Range, v menu.Entry) *List {
	const usualViews = 4
	views := append(g.store.views.Take(usualViews)[:0], v)
	return g.store.lists.New(List{window, g.store.items.Keep(items), views})
}

// Shift moves items by an offset, in place, and returns them.
func Shift(items []lang.Range, offset int) []lang.Range {
	for i := range items {
		items[i] = items[i].Shift(offset)
	}
	return items
}

// labelledLists returns the lists of the texts that have the same label before them as a copy that comes next.
func (n *next) labelledLists() (lists []*List) {
	text := n.row.Text
	for i := 0; i < len(n.found) && len(lists) < mostLabelled; i++ {
		p := &n.found[i]
		if p.Source != lang.Text {
			continue
		}
		v, ok := menu.Labelling(text, p.Window)
		if !ok {
			continue
		}
		if items := n.runner.List(v.View, text, -1); len(items) > 1 && items[0] == p.Window {
			lists = append(lists, n.newList(lang.Range{Hi: len(text)}, items, v))
		}
	}
	return lists
}
