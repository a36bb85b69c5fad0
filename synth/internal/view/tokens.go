package view

import (
	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
)

// Tokens yields each run of letters and digits, and each other character.
type Tokens struct{}

// Noun implements [lang.View].
func (Tokens) Noun() string { return "token" }

// Items implements [lang.View].
func (Tokens) Items(dst []lang.Range, text string, limit int) []lang.Range {
	for i := 0; i < len(text) && limit != 0; limit-- {
		end := max(chars.Skip(text, i, chars.Alnum), chars.Next(text, i))
		dst = append(dst, lang.Range{Lo: i, Hi: end})
		i = end
	}
	return dst
}
