package view

import (
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
)

// Labelled yields the trimmed rest of each line that starts, after its indentation, with a label.
type Labelled struct{ Label string }

// Noun implements [lang.View].
func (v Labelled) Noun() string { return "line after its " + lang.Quote(v.Label) }

// Items implements [lang.View].
func (v Labelled) Items(dst []lang.Range, text string, limit int) []lang.Range {
	for at := 0; at < len(text) && limit != 0; {
		end := len(text)
		if n := strings.IndexByte(text[at:], '\n'); n >= 0 {
			end = at + n
		}
		line := text[:end]
		lo := chars.Skip(line, at, chars.Space)
		if strings.HasPrefix(line[lo:], v.Label) && chars.EdgeAt(line, lo+len(v.Label)) != chars.Inside {
			dst = append(dst, trimmed(text, lang.Range{Lo: lo + len(v.Label), Hi: end}))
			limit--
		}
		at = end + 1
	}
	return dst
}
