package search

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// cutKey identifies the moves that cut a window at an offset.
type cutKey struct {
	source lang.Source
	row    int
	window lang.Range
	at     int
	start  bool
}

// cuts returns the steps that make at the start, or else the end, of a window.
func (f *finder) cuts(window lang.Range, at int, start bool) []move {
	key := cutKey{f.source, f.row, window, at, start}
	moves, ok := f.cutsAt[key]
	if ok {
		return moves
	}
	text, at, moves := window.In(f.text), at-window.Lo, f.moves[:0]
	keeping, dropping, skip := lang.From, lang.After, chars.SkipBack
	if !start {
		keeping, dropping, skip = lang.Through, lang.Before, chars.Skip
	}
	for _, v := range viewsBeside(text, at, start, true) {
		moves = f.edgeMoves(moves, text, at, start, v, lang.Step{Take: keeping})
	}
	// What the cut drops may stand at it, or beyond some spaces or punctuation.
	last := -1
	for _, trim := range [...]chars.Class{0, chars.Space, chars.Separator} {
		edge := at
		if trim != 0 {
			edge = skip(text, at, trim)
		}
		if kept, _ := neighbour(text, at, start); edge == last || kept&trim != 0 {
			continue
		}
		for _, v := range append(viewsBeside(text, edge, !start, false), borrowedViews(f.text, text)...) {
			if trim == chars.Separator {
				v.price += cost.TrimMore
			}
			moves = f.edgeMoves(moves, text, edge, !start, v, lang.Step{Take: dropping, Trim: trim})
		}
		last = edge
	}
	f.moves = f.offsetMoves(moves, text, at, keeping, dropping)
	moves = f.arena.moves.keep(f.moves)
	f.cutsAt[key] = moves
	return moves
}

// neighbour returns the kind and size of the character that starts at i, or else ends there.
func neighbour(text string, i int, starts bool) (chars.Class, int) {
	if starts {
		return chars.At(text, i)
	}
	return chars.Before(text, i)
}

// edgeMoves adds the steps to the view's item that starts at an offset, or else ends there.
func (f *finder) edgeMoves(moves []move, text string, at int, starts bool, v pricedView, step lang.Step) []move {
	f.spend(len(text))
	items := f.machine.List(lang.Bind(v.view, f.text), text, -1)
	i := slices.IndexFunc(items, func(item lang.Range) bool { return starts && item.Lo == at || !starts && item.Hi == at })
	return f.indexMoves(moves, v, step, i, len(items))
}

// indexMoves adds the step to item i of n, counted from either end.
func (f *finder) indexMoves(moves []move, v pricedView, step lang.Step, i, n int) []move {
	const farthest = 40
	if i < 0 {
		return moves
	}
	step.View = v.view
	for _, step.Index = range [...]int{i + 1, i - n} {
		if max(step.Index, -step.Index) > farthest {
			continue
		}
		price := cost.Index(step.Index)
		if _, fields := v.view.(view.Fields); fields || v.view == view.Words || v.price <= cost.Structure {
			price -= cost.Index(max(step.Index, -step.Index)) * (10 - cost.FieldIndexShare) / 10
		}
		// Paths and file names are read from the end.
		if literal, ok := v.view.(view.Literal); ok && n == 1 && strings.Contains(`./\`, literal.Text) {
			price = 1 - price
		}
		moves = append(moves, move{step, cost.Step + v.price + price})
		if v.view == view.Words {
			moves = f.columnMoves(moves, step)
		}
	}
	return moves
}

// offsetMoves adds the cuts that count characters.
func (f *finder) offsetMoves(moves []move, text string, at int, keeping, dropping lang.Take) []move {
	const farthest = 200
	head, tail := dropping, keeping
	if keeping == lang.Through {
		head, tail = keeping, dropping
	}
	for side, part := range [...]string{text[:at], text[at:]} {
		if part == "" || len(part) > farthest {
			continue
		}
		step := lang.Step{View: view.Characters, Index: chars.Count(part), Take: head}
		if side == 1 {
			step.Index, step.Take = -step.Index, tail
		}
		price := cost.Step + cost.Offset + cost.Index(step.Index)
		if chars.EdgeAt(text, at) != chars.Inside && len(part) > 1 {
			price += cost.FixedWidth
		}
		if kinds := chars.Kinds(part); kinds&chars.Lower != 0 && kinds&chars.Separator != 0 && len(part) > 3 {
			price += cost.OverWords
		}
		moves = f.columnMoves(append(moves, move{step, price}), step)
	}
	return moves
}

// shortOf gives, for a cut after item n-1, the same cut as made before item n.
var shortOf = map[lang.Take]lang.Take{lang.After: lang.From, lang.Through: lang.Before}

// columnMoves adds the variants of a step whose index is the number in some column, or one more.
func (f *finder) columnMoves(moves []move, step lang.Step) []move {
	columns := strings.Count(f.text, "\t") + 1
	for column := 1; column <= columns && columns > 1 && columns <= mostColumns; column++ {
		n, ok := lang.ColumnNumber(f.text, column)
		size := max(step.Index, -step.Index)
		if shift := size - n; ok && shift >= 0 && shift <= 1 {
			variant := step
			variant.Column, variant.Index = column, (shift+1)*step.Index/size
			moves = append(moves, move{variant, cost.Step + cost.ByColumn + cost.Index(variant.Index)})
		}
		if take, cuts := shortOf[step.Take]; ok && cuts && step.Index == n-1 {
			moves = append(moves, move{lang.Step{View: step.View, Index: 1, Column: column, Take: take}, cost.Step + cost.ByColumn})
		}
	}
	return moves
}

// items returns the steps that take inner as an item of outer.
func (f *finder) items(outer, inner lang.Range, budget int) []move {
	text, inner := outer.In(f.text), inner.Shift(-outer.Lo)
	moves := f.moves[:0]
	views := viewsOf(text, inner)
	if f.view != nil {
		// The view that reads a value is the best judge of where it starts and ends.
		views = append(slices.DeleteFunc(views, func(v pricedView) bool { return v.view == f.view }), pricedView{f.view, cost.OwnView})
	}
	for _, v := range views {
		if cost.Step+v.price > budget && v.view != view.Characters {
			continue
		}
		f.spend(len(text))
		items := f.machine.List(v.view, text, -1)
		i := slices.Index(items, inner)
		if v.view == view.Characters && i >= 0 {
			moves = f.columnMoves(moves, lang.Step{View: v.view, Index: i + 1})
			if i == 0 {
				v.price = cost.Structure
			} else if i == len(items)-1 {
				v.price = cost.CommonView
			}
		}
		moves = f.indexMoves(moves, v, lang.Step{}, i, len(items))
	}
	f.moves = moves
	return f.arena.moves.keep(moves)
}

// scope is a window between a wider one and the target, with the steps to it.
type scope struct {
	window lang.Range
	moves  []move
	wide   bool // a line, column or the like, which has structure of its own
}

// scopes returns the items of outer that hold inner, and the parts that the punctuation nearest to it cuts off.
func (f *finder) scopes(outer, inner lang.Range, top, beyond bool) []scope {
	text, local := outer.In(f.text), inner.Shift(-outer.Lo)
	var scopes []scope
	for _, v := range viewsAround(text, local) {
		f.spend(len(text))
		items := f.machine.List(v.view, text, -1)
		i := slices.IndexFunc(items, func(item lang.Range) bool { return item.Covers(local) })
		if i < 0 || items[i] == local || items[i].Len() == len(text) {
			continue
		}
		window := items[i].Shift(outer.Lo)
		at := slices.IndexFunc(scopes, func(s scope) bool { return s.window == window })
		if at < 0 {
			at, scopes = len(scopes), append(scopes, scope{window: window})
		}
		scopes[at].moves = f.indexMoves(scopes[at].moves, v, lang.Step{}, i, len(items))
		scopes[at].wide = scopes[at].wide || isWide(v.view)
	}
	if heading, ok := headingBefore(text, local.Lo); ok && top && beyond {
		v := pricedView{view.Literal{Text: heading.In(text), Whole: true}, cost.CommonView}
		scopes = append(scopes, scope{moves: f.edgeMoves(nil, text, heading.Hi, false, v, lang.Step{Take: lang.After}), wide: true})
	}
	if !beyond || !top && !cutsToken(text, local) {
		return scopes
	}
	// The target may be the first or last of its kind beyond a landmark.
	if lo := chars.Skip(text, chars.SkipBack(text, local.Lo, ^chars.Punctuation), chars.Space); lo > 0 && lo <= local.Lo {
		scopes = append(scopes, scope{moves: landmarks(f.cuts(outer, outer.Lo+lo, true))})
	}
	if hi := chars.SkipBack(text, chars.Skip(text, local.Hi, ^chars.Punctuation), chars.Space); hi < len(text) && hi >= local.Hi {
		scopes = append(scopes, scope{moves: landmarks(f.cuts(outer, outer.Lo+hi, false))})
	}
	return scopes
}

func landmarks(moves []move) []move {
	var kept []move
	for _, m := range moves {
		if _, ok := m.step.View.(view.Literal); ok && (m.step.Take == lang.After || m.step.Take == lang.Before) {
			kept = append(kept, m)
		}
	}
	return kept
}
