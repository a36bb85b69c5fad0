package view

import (
	"strings"

	"tdx/synth/internal/lang"
)

// Cells yields the cells of a CSV row, where a quoted cell may hold the delimiter.
type Cells struct {
	Delimiter byte
	Unquoted  bool // without the quotes around a cell
}

// Noun implements [lang.View].
func (v Cells) Noun() string {
	noun := "cell"
	if v.Unquoted {
		noun = "unquoted cell"
	}
	if v.Delimiter != ',' {
		noun += " between " + lang.Quote(string(v.Delimiter))
	}
	return noun
}

// Items implements [lang.View].
func (v Cells) Items(dst []lang.Range, text string, limit int) []lang.Range {
	for i := 0; limit != 0 && i <= len(text) && text != ""; limit-- {
		cell := lang.Range{Lo: i, Hi: len(text)}
		// Escaped quotes are doubled, so they are strings that follow at once.
		for i < len(text) && text[i] == '"' {
			i += 2 + strings.IndexByte(text[i+1:], '"')
		}
		if n := strings.IndexByte(text[i:], v.Delimiter); n >= 0 {
			cell.Hi = i + n
		}
		quoted := i == cell.Hi && cell.Len() >= 2
		i = cell.Hi + 1
		if quoted && v.Unquoted {
			cell = enclosed(cell.Lo, cell.Hi-1, false)
		}
		dst = append(dst, cell)
	}
	return dst
}
