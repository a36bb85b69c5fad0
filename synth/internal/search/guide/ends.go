package guide

import (
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/like"
	"tdx/synth/internal/view"
)

// The number of characters that addEnds takes. One is an item, and a phone number has no more than twelve.
const fewestAtEnd, mostAtEnd = 2, 12

// addEnds proposes the joins of the first or last few characters of one kind, such as the last four digits.
func (n *next) addEnds(l *List) {
	if !l.OfCharacters() || view.Is(l.Views[0].View, view.Positional) {
		return
	}
	for start := 0; start <= len(l.Items)-fewestAtEnd; start = max(start+1, len(l.Items)-mostAtEnd) {
		if !like.MayStart(n.row.Text[l.Items[start].Lo], n.rest[0]) {
			continue
		}
		longest := 0
		for i := range plainImages {
			if s := n.follow(l, start, forwards, &images[i]); s.count > longest && s.isEnd() {
				longest = s.count
				n.addEnd(&s)
			}
		}
	}
}

// isEnd reports whether a stretch is a few items at one end of its list, written without a separator.
func (s *stretch) isEnd() bool {
	if s.count < fewestAtEnd || s.count > mostAtEnd || s.omitted() == 0 || s.separator != "" {
		return false
	}
	// Characters that stand together are a plain copy.
	tight, _ := s.windows()
	return (s.start == 0 || s.start == s.omitted()) && tight.Len() != s.length
}

func (n *next) addEnd(s *stretch) {
	run := lang.Run{Lanes: []lang.Lane{{Start: lang.Form{Offset: 1}, Step: 1}}, Count: lang.Form{Offset: s.count}}
	if s.start > 0 {
		run = lang.Run{Lanes: run.Lanes, Until: lang.ListEnd}
		run.Lanes[0].Start = lang.Form{Base: lang.Length, Offset: 1 - s.count}
	}
	order := &lang.Order{Runs: []lang.Run{run}}
	price := cost.Loop + s.image.price + cost.Run + cost.Index(s.count)
	for _, v := range s.list.Views {
		loop := &lang.Arrange{View: v.View, Order: order, Body: s.image.loop.Body}
		n.add(Proposal{Source: lang.Text, Window: s.list.Window, Length: s.length, Loop: loop, Price: price + v.Price})
	}
}
