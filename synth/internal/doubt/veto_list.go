package doubt

// These vetoes are about the lists that loops go through.

import (
	"slices"

	"tdx/synth/internal/exec"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/shape"
	"tdx/synth/internal/view"
)

// shortList is the length up to which an order's sequences show no repetition.
const shortList = 3

// newListLength doubts a list of a length for which the examples do not show what the loop does.
func newListLength(b *branch) check {
	few := len(b.runs) <= 2
	return b.eachPart(func(p *part) check {
		loop := p.piece.Loop
		if loop == nil {
			return nil
		}
		sawNone, fewest := false, p.items
		for _, r := range b.runs {
			if items := r.Uses[p.index].Items; items == 0 {
				sawNone = true
			} else {
				fewest = min(fewest, items)
			}
		}
		return func(g *guess) Reason {
			switch items := g.Uses[p.index].Items; {
			case items == 0 && !sawNone && (!loop.InPlace || len(loop.Body) > 1 || few):
				return Reason{clause: "it has no {word}", word: loop.View.Noun()}
			case items > p.items && p.items <= shortList && loop.Order != nil:
				return Reason{clause: unrepeated}
			case items > 0 && items < fewest && loop.Order != nil && items < len(loop.Order.Runs):
				return unshown("so few " + lang.Plural(loop.View.Noun()))
			case items > 1 && p.items == 1 && loop.InPlace && few:
				return unshown("more than one " + loop.View.Noun())
			}
			return Reason{}
		}
	})
}

// newGap doubts a loop that would drop a new mark from between its items, where all the examples drop the same ones.
func newGap(b *branch) check {
	return b.eachPart(func(p *part) check {
		if loop := p.piece.Loop; loop == nil || loop.InPlace || !skipsAnyMark(loop.View) {
			return nil
		}
		var own tools
		longest := slices.IndexFunc(b.runs, func(r exec.Run) bool { return r.Uses[p.index].Items == p.items })
		known := own.gapMarks(p, &b.runs[longest])
		dropsAlike := b.every(func(r *exec.Run) bool { return own.gapMarks(p, r) == known || r.Uses[p.index].Items < 2 })
		return onlyIf(dropsAlike, func(g *guess) Reason {
			fresh := g.gapMarks(p, &g.Run) &^ known
			return Reason{clause: "it would lose {kind}, which no example does", kinds: fresh}.when(fresh != 0)
		})
	})
}

// skipsAnyMark reports whether a view's items may be parted by any punctuation, and not just by a delimiter.
func skipsAnyMark(v lang.View) bool {
	return view.Is(v, view.Naming|view.Running) && !view.Is(v, view.Worded)
}

// gapMarks returns the kinds of punctuation that lie outside the items of a part's loop.
func (t *tools) gapMarks(p *part, r *exec.Run) (marks shape.Kinds) {
	text, end := p.read(r), 0
	for _, item := range t.list(p.piece.Loop.View, text, -1) {
		marks |= kindsIn(text[end:item.Lo])
		end = item.Hi
	}
	return (marks | kindsIn(text[end:])) & shape.Punctuation
}

// unpairedBracket doubts a loop that adds or drops brackets, where it leaves one without its partner.
func unpairedBracket(b *branch) check {
	moves := b.loops && b.some(func(r *exec.Run) bool { return openers(r.Record) != openers(r.Out) })
	return onlyIf(moves && b.every(func(r *exec.Run) bool { return balanced(r.Out) }), func(g *guess) Reason {
		return Reason{clause: "its output would leave a bracket unpaired"}.when(!balanced(g.Out) && balanced(g.Record))
	})
}
