package view

import (
	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
)

// AnyCase yields the runs of letters that are a word in any case.
type AnyCase struct{ Word string }

// Noun implements [lang.View].
func (v AnyCase) Noun() string { return lang.Quote(v.Word) + " in any case" }

// Items implements [lang.View].
func (v AnyCase) Items(dst []lang.Range, text string, limit int) []lang.Range {
	return keep(dst, Letters, text, limit, func(item lang.Range) (lang.Range, bool) {
		i, j := chars.Alike(item.In(text), v.Word)
		return item, i == item.Len() && j == len(v.Word)
	})
}
