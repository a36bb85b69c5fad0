package view

import (
	"strings"

	"tdx/synth/internal/lang"
)

// Between yields the texts that follow each Left, up to the next Right.
type Between struct {
	Left, Right string // not empty; a line break on the right is also the end of the text
	Outer       bool   // with those texts
}

// Noun implements [lang.View].
func (v Between) Noun() string {
	noun := "text between " + lang.Quote(v.Left) + " and " + lang.Quote(v.Right)
	if v.Outer {
		noun += " (inclusive)"
	}
	return noun
}

// Items implements [lang.View].
func (v Between) Items(dst []lang.Range, text string, limit int) []lang.Range {
	for i := 0; limit != 0; limit-- {
		start := strings.Index(text[i:], v.Left)
		if start < 0 {
			break
		}
		item := lang.Range{Lo: i + start + len(v.Left), Hi: len(text)}
		if length := strings.Index(text[item.Lo:], v.Right); length >= 0 {
			item.Hi = item.Lo + length
		} else if v.Right != "\n" {
			break
		}
		i = min(item.Hi+len(v.Right), len(text))
		if v.Outer {
			item = lang.Range{Lo: item.Lo - len(v.Left), Hi: i}
		}
		dst = append(dst, item)
	}
	return dst
}

// Call yields each item of a view that parentheses follow at once, together with them: f(x), or [text](link).
type Call struct{ Head lang.View }

// Noun implements [lang.View].
func (v Call) Noun() string { return v.Head.Noun() + " with its ()" }

// Items implements [lang.View].
func (v Call) Items(dst []lang.Range, text string, limit int) []lang.Range {
	var room [1]lang.Range
	free := 0
	return keep(dst, v.Head, text, limit, func(item lang.Range) (lang.Range, bool) {
		if item.Lo < free || !strings.HasPrefix(text[item.Hi:], "(") {
			return item, false
		}
		group := Bracketed{Open: '(', Outer: true}.Items(room[:0], text[item.Hi:], 1)
		if len(group) == 0 {
			free = len(text) // It never closes, and looking again from each later head would take quadratic time.
			return item, false
		}
		item.Hi += group[0].Hi
		free = item.Hi
		return item, true
	})
}
