package synth

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/probe"
	"tdx/synth/internal/transduce"
	"tdx/synth/internal/view"
)

// list is a rule seen as the paper sees it: a rearrangement of one list of items.
type list struct {
	noun       string
	length     int // of the example
	order      transduce.Order
	anyLength  bool           // the number of items written depends on the length
	separators map[int]string // the items that an input must have, by position
}

// asList finds a view in which the rule only moves, drops and inserts whole items,
// by tracing it on the example made longer and shorter.
func asList(rule lang.Rule, text string) (list, bool) {
	if slices.ContainsFunc(rule[0].Seq, goesByContent) {
		return list{}, false
	}
	var views []lang.View
	for _, piece := range rule[0].Seq {
		if piece.Loop != nil {
			views = append(views, piece.Loop.View)
		}
	}
	loops := views != nil
	if loops {
		views = append(views, view.Tokens{})
	} else {
		views = append(probe.Lists(text), view.Tokens{}, view.Characters)
	}
	for _, v := range views {
		if l, ok := listIn(v, rule, text, loops); ok {
			return l, true
		}
	}
	return list{}, false
}

// goesByContent reports whether a piece does more to its items than to move them.
func goesByContent(piece *lang.Piece) bool {
	if loop := piece.Loop; loop != nil {
		return loop.Choose != nil || loop.Filter != nil || loop.InPlace || loop.First != nil
	}
	return piece.Convert != nil
}

// listIn is asList for one view.
func listIn(v lang.View, rule lang.Rule, text string, loops bool) (list, bool) {
	items := v.Items(nil, text, -1)
	characters := view.Is(v, view.Positional)
	own, ok := slotsOf(rule, v, text)
	if !ok || len(items) < 2 && !characters {
		return list{}, false
	}
	l := list{noun: v.Noun(), length: len(items)}
	if view.Is(v, view.Tiling) {
		l.separators = separatorsOf(text, items)
	}
	l.order = func(length int) ([]transduce.Slot, bool) {
		if length == l.length || l.separators != nil {
			return own, length == l.length
		}
		resized, ok := probe.Resize(text, v, length)
		if !ok {
			return nil, false
		}
		return slotsOf(rule, v, resized)
	}
	switch longer, ok := l.order(l.length + 2); {
	case !ok || loops:
		l.anyLength = ok
	case characters:
		// Any pieces can be read as characters, but that tells something only where the text has no tokens.
		l.anyLength = chars.Kinds(text)&chars.Separator == 0
	default:
		l.anyLength = len(longer) != len(own)
	}
	return l, true
}

func separatorsOf(text string, items []lang.Range) map[int]string {
	separators := map[int]string{}
	for i, item := range items {
		if class, _ := chars.At(text, item.Lo); class&chars.Separator != 0 {
			separators[i+1] = item.In(text)
		}
	}
	return separators
}

// slotsOf tells where each item of the rule's output for text comes from, if each is an input item or a constant.
func slotsOf(rule lang.Rule, v lang.View, text string) ([]transduce.Slot, bool) {
	var machine lang.Machine
	out, origins, applies := machine.Trace(rule, text)
	if !applies {
		return nil, false
	}
	items := v.Items(nil, text, -1)
	written := v.Items(nil, out, -1)
	if !sameGaps(text, items, out, written) {
		return nil, false
	}
	var slots []transduce.Slot
	for _, item := range written {
		for len(origins) > 1 && origins[0].Out.Hi <= item.Lo {
			origins = origins[1:]
		}
		constant := true
		for i := 0; i < len(origins) && origins[i].Out.Lo < item.Hi; i++ {
			constant = constant && origins[i].Constant
		}
		if constant {
			slots = append(slots, transduce.Slot{Constant: item.In(out)})
			continue
		}
		from := item.Shift(origins[0].In.Lo - origins[0].Out.Lo)
		position, found := slices.BinarySearchFunc(items, from, func(a, b lang.Range) int { return a.Lo - b.Lo })
		if !found || items[position] != from || !origins[0].Out.Covers(item) || from.In(text) != item.In(out) {
			return nil, false
		}
		slots = append(slots, transduce.Slot{Position: position + 1})
	}
	return slots, true
}

// sameGaps reports whether all that lies outside the output's items is the input's own first gap, between them.
func sameGaps(text string, items []lang.Range, out string, written []lang.Range) bool {
	gap := ""
	if len(items) > 1 {
		gap = text[items[0].Hi:items[1].Lo]
	}
	parts := make([]string, len(written))
	for i, item := range written {
		parts[i] = item.In(out)
	}
	return len(items) < 2 || strings.Join(parts, gap) == out
}
