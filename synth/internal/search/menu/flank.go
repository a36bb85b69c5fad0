package menu

import (
	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

func (m *menu) addFlanked(core Entry, item lang.Range, labels bool) {
	if core.Price+cost.Flank <= m.ceiling {
		eachFlanked(m.text, core, item, labels, func(v view.Flanked, price int) { add(m, v, price) })
	}
}

// eachFlanked visits the views of those items of core that have the same neighbour as item, on the left or on the
// right: a token, or a space and the token beyond it. The neighbour may be a word only if labels is set.
func eachFlanked(text string, core Entry, item lang.Range, labels bool, visit func(v view.Flanked, price int)) {
	offer := func(near, far Edge) {
		flank := near.upTo(text, far)
		kinds, price := chars.Kinds(flank), core.Price+cost.Flank
		worded := kinds&chars.Letter != 0
		if worded {
			price += cost.WordFlank
		}
		switch {
		case worded && !labels, kinds&chars.Digit != 0: // It is data.
		case flank == " " && view.Is(core.View, view.Worded): // Every word has it.
		case near.Starts:
			visit(view.Flanked{View: core.View, Right: flank}, price)
		default:
			visit(view.Flanked{View: core.View, Left: flank}, price)
		}
	}
	for _, near := range [...]Edge{{At: item.Lo}, {At: item.Hi, Starts: true}} {
		class, _ := near.Inner(text)
		if class == 0 {
			continue
		}
		far := near.skipToken(text)
		offer(near, far)
		if beyond, _ := far.Inner(text); class == chars.Space && beyond != 0 {
			offer(near, far.skipToken(text))
		}
	}
}
