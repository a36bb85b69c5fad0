package view

import (
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
)

// Fields yields the texts between delimiters. An empty text has none.
type Fields struct {
	Delimiter string // not empty
	Trim      bool   // without the spaces at their edges
}

// The fields that have names of their own.
var (
	Lines   lang.View = Fields{Delimiter: "\n"}
	Columns lang.View = Fields{Delimiter: "\t"}
)

// Noun implements [lang.View].
func (v Fields) Noun() string {
	noun := "field between " + lang.Quote(v.Delimiter)
	switch v.Delimiter {
	case "\n":
		noun = "line"
	case "\t":
		noun = "column"
	}
	if v.Trim {
		return "trimmed " + noun
	}
	return noun
}

// Items implements [lang.View].
func (v Fields) Items(dst []lang.Range, text string, limit int) []lang.Range {
	for i := 0; limit != 0 && i <= len(text) && text != ""; limit-- {
		item := lang.Range{Lo: i, Hi: len(text)}
		if n := index(text[i:], v.Delimiter); n >= 0 {
			item.Hi = i + n
		}
		i = item.Hi + len(v.Delimiter)
		if v.Trim {
			item = trimmed(text, item)
		}
		dst = append(dst, item)
	}
	return dst
}

func trimmed(text string, item lang.Range) lang.Range {
	lo, hi := chars.Trim(item.In(text), chars.Space)
	return lang.Range{Lo: lo, Hi: hi}.Shift(item.Lo)
}

// FromEnd implements [lang.Backward].
func (v Fields) FromEnd(text string, n int) (lang.Range, bool) {
	if overlapsItself(v.Delimiter) {
		// Only a reading from the start tells which "--" of "---" is the delimiter.
		var room [16]lang.Range
		items := v.Items(room[:0], text, -1)
		if n > len(items) {
			return lang.Range{}, false
		}
		return items[len(items)-n], true
	}
	item := lang.Range{Lo: len(text) + len(v.Delimiter)}
	for ; n > 0 && item.Lo > 0 && text != ""; n-- {
		item.Hi = item.Lo - len(v.Delimiter)
		item.Lo = strings.LastIndex(text[:item.Hi], v.Delimiter) + len(v.Delimiter)
		if item.Lo < len(v.Delimiter) {
			item.Lo = 0
		}
	}
	if n == 0 && v.Trim {
		item = trimmed(text, item)
	}
	return item, n == 0
}

func overlapsItself(text string) bool {
	for i := 1; i < len(text); i++ {
		if strings.HasPrefix(text, text[i:]) {
			return true
		}
	}
	return false
}

// index is strings.Index, without the two calls that lie between it and a search for one byte.
func index(text, part string) int {
	if len(part) == 1 {
		return strings.IndexByte(text, part[0])
	}
	return strings.Index(text, part)
}
