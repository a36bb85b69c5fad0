package search

import (
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// viewsBeside returns the views that may have an item that starts at an offset,
// or else ends there. The cut keeps that item, or drops it.
func viewsBeside(text string, at int, starts, kept bool) []pricedView {
	own, size := neighbour(text, at, starts)
	other, _ := neighbour(text, at, !starts)
	if own == 0 {
		return nil
	}
	views := make([]pricedView, 0, 16)
	for _, run := range runs {
		if own&run.Class != 0 && (other&run.Class == 0 || run.Core != 0 && other&run.Core == 0) && (run.price < cost.RareView || own&chars.Alnum != 0) {
			views = append(views, pricedView{run.Run, run.price + 1})
		}
	}
	skip, first := chars.SkipBack, at-size
	if starts {
		skip, first = chars.Skip, chars.Next(text, at)
	}
	edge := skip(text, at, chars.Separator)
	switch single := between(text, at, first); {
	case own == chars.Space && single != "\t" && single != "\n":
		views = append(views, pricedView{view.Spaces, cost.Delimiter + 1})
	case own&chars.Separator != 0:
		views = append(views, pricedView{view.Literal{Text: single}, cost.Delimiter}, pricedView{view.Symbol, cost.RareView + 2})
		pairs := closers
		if starts {
			pairs = openers
		}
		if pair := strings.Index(pairs, single); pair >= 0 {
			v := enclosure(pair, true)
			views = append(views, pricedView{v.view, cost.CommonView})
		}
	case inValue(text, at, starts):
		for _, v := range valueViews {
			views = append(views, pricedView{v.view, cost.RareView})
		}
	}
	const longestDelimiter = 6
	if run := between(text, at, edge); len(run) > size && len(run) <= longestDelimiter && strings.TrimSpace(run) != "" &&
		(len(strings.TrimSpace(run)) > 1 || strings.Count(text, run) != strings.Count(text, strings.TrimSpace(run))) {
		views = append(views, pricedView{view.Literal{Text: run}, cost.Delimiter + 1})
	}
	if own&chars.Separator != 0 && other&chars.Separator == 0 {
		views = append(views, pricedView{view.Separators, cost.RareView})
	}
	if own&chars.Alnum != 0 && chars.EdgeAt(text, at) == chars.Soft {
		views = append(views, pricedView{view.NameParts{}, cost.RareView})
	}
	if starts && own == chars.Upper && other&chars.Letter == 0 {
		views = append(views, pricedView{view.Pattern{Shape: "Ax"}, cost.RareView + 1})
	}
	views = appendListViews(views, text, at, starts)
	if chars.EdgeAt(text, at) == chars.Inside {
		if !kept {
			views = append(views, pricedView{view.Literal{Text: between(text, at, first)}, cost.LongLabel + cost.Flank})
		}
		return views
	}
	return append(appendLabels(views, text, at, starts, kept), flankedViews(text, at, starts, own)...)
}

// appendLabels adds the next word or two from an offset, or else before it, with the separators up to them.
func appendLabels(views []pricedView, text string, at int, starts, kept bool) []pricedView {
	const longestLabel = 32
	own, _ := neighbour(text, at, starts)
	skip, token := chars.SkipBack, chars.TokenStart
	if starts {
		skip, token = chars.Skip, chars.TokenEnd
	}
	edge := skip(text, at, chars.Separator)
	for _, price := range [...]int{cost.Label, cost.LongLabel} {
		class, _ := neighbour(text, edge, starts)
		if class&chars.Letter == 0 || len(between(text, at, edge)) > longestLabel {
			break
		}
		edge = token(text, edge)
		if kept || own&chars.Letter != 0 {
			price += cost.Flank
		} else if !starts && strings.ContainsAny(text[at-1:at], ":=") {
			price -= cost.Flank // It reads as a field's name.
		}
		if label := between(text, at, edge); len(label) <= longestLabel && own != chars.Space {
			views = append(views, pricedView{view.Literal{Text: label, Whole: true}, price})
		}
		edge = skip(text, edge, chars.Separator)
	}
	return views
}

// between returns the text between two offsets, whichever comes first.
func between(text string, a, b int) string { return text[min(a, b):max(a, b)] }

// inValue reports whether the word that starts at an offset, or else ends there, has digits and more, as a decimal or a date has.
func inValue(text string, at int, starts bool) bool {
	const month = len("September ")
	near := text[max(0, at-month):at]
	if starts {
		near = text[at:min(len(text), at+month)]
	}
	own, _ := neighbour(text, at, starts)
	if own != chars.Digit {
		return chars.EdgeAt(text, at) == chars.Hard && strings.ContainsAny(near, "0123456789")
	}
	lo, hi := chars.Trim(near, chars.Digit)
	return strings.ContainsAny(near[lo:hi], ".:/-") || starts && strings.HasPrefix(near[lo:], " ") && chars.Kinds(near)&chars.Upper != 0
}

// flankedViews returns the views of a run at an offset that has given punctuation or a space beside it.
func flankedViews(text string, at int, starts bool, own chars.Class) []pricedView {
	var core lang.View
	item := lang.Range{Lo: at, Hi: at}
	switch {
	case own&chars.Alnum == 0:
		return nil
	case own == chars.Digit:
		core = view.Digits
	default:
		core = view.Letters
	}
	if starts {
		item.Hi = chars.TokenEnd(text, at)
	} else {
		item.Lo = chars.TokenStart(text, at)
	}
	return flanks(nil, text, item, pricedView{core, cost.CommonView + 1}, false)
}
