package search

import (
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// firstOrLast proposes the loops that write the first or last few characters of one kind, such as the last four digits.
func (p *proposer) firstOrLast(l *list) {
	const fewest, most = 2, 12
	if !l.isCharacters() || l.views[0].view == view.Characters {
		return
	}
	text, n := p.rows[p.r].Text, len(l.items)
	for start := 0; start <= n-fewest; start = max(start+1, n-most) {
		if !mayMatch(text[l.items[start].Lo], p.rest[0]) {
			continue
		}
		var longest int
		for _, img := range images[:3] {
			j := p.join(l, text, p.rest, start, 1, img)
			// Characters that stand together are a plain copy.
			if j.count < fewest || j.count == n || j.count > most || j.count <= longest || j.separator+j.last != "" ||
				start > 0 && start+j.count < n || l.items[start+j.count-1].Hi-l.items[start].Lo == j.length {
				continue
			}
			run := lang.Run{Lanes: []lang.Lane{{Start: once, Step: 1}}, Count: lang.Form{Offset: j.count}}
			if longest = j.count; start > 0 {
				run = lang.Run{Lanes: []lang.Lane{{Start: lang.Form{Base: lang.Length, Offset: 1 - j.count}, Step: 1}}, Until: lang.ListEnd}
			}
			order := &lang.Order{Runs: []lang.Run{run}}
			for _, v := range l.views {
				loop := &lang.Arrange{View: v.view, Order: order, Body: img.body}
				p.add(lang.Piece{Source: lang.Text, Loop: loop}, l.window, j.length, cost.Loop+v.price+img.price+cost.Run+cost.Index(j.count))
			}
		}
	}
}
