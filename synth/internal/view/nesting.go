package view

import (
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/lex"
)

// quoteEnd returns the offset of the quote that closes the one at i, or -1 if
// there is none. An apostrophe within or after a word opens nothing.
func quoteEnd(text string, i int) int {
	quote := text[i]
	if before, _ := chars.Before(text, i); quote == '\'' && before&chars.Alnum != 0 {
		return -1
	}
	for i++; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case quote:
			return i
		}
	}
	return -1
}

// quotes skips quoted strings. It remembers the kinds that never close, which keeps a scan linear.
type quotes struct{ unclosed [3]bool }

// skip returns the end of the quoted string that starts at i, or i if none does.
func (q *quotes) skip(text string, i int) int {
	kind := strings.IndexByte("\"'`", text[i])
	if q.unclosed[kind] {
		return i
	}
	end := quoteEnd(text, i)
	if before, _ := chars.Before(text, i); end < 0 && before&chars.Alnum == 0 {
		q.unclosed[kind] = true
	}
	return max(i, end)
}

func pairOf(open byte) string {
	return string([]byte{open, lex.Closers[strings.IndexByte(lex.Openers, open)]})
}

// Bracketed yields what the outermost pairs of one kind of bracket hold.
type Bracketed struct {
	Open  byte // one of ( [ { <
	Outer bool // with the brackets
}

// Noun implements [lang.View].
func (v Bracketed) Noun() string {
	pair := pairOf(v.Open)
	if v.Outer {
		return "group with its " + pair
	}
	return "text in " + pair
}

// Items implements [lang.View].
func (v Bracketed) Items(dst []lang.Range, text string, limit int) []lang.Range {
	closer := lex.Closers[strings.IndexByte(lex.Openers, v.Open)]
	var quoted quotes
	for i, depth, lo := 0, 0, 0; i < len(text) && limit != 0; i++ {
		switch b := text[i]; {
		case b == v.Open:
			depth++
			if depth == 1 {
				lo = i
			}
		case depth == 0:
		case b == closer:
			depth--
			if depth == 0 {
				dst = append(dst, enclosed(lo, i, v.Outer))
				limit--
			}
		case b == '"', b == '\'', b == '`':
			i = quoted.skip(text, i)
		}
	}
	return dst
}

func enclosed(open, shut int, outer bool) lang.Range {
	if outer {
		return lang.Range{Lo: open, Hi: shut + 1}
	}
	return lang.Range{Lo: open + 1, Hi: shut}
}

// Quoted yields the strings in one kind of quote.
type Quoted struct {
	Quote byte // one of " ' `
	Outer bool // with the quotes
}

// Noun implements [lang.View].
func (v Quoted) Noun() string {
	pair := string([]byte{v.Quote, v.Quote})
	if v.Outer {
		return "string with its " + pair
	}
	return "text in " + pair
}

// Items implements [lang.View].
func (v Quoted) Items(dst []lang.Range, text string, limit int) []lang.Range {
	var quoted quotes
	for i := 0; i < len(text) && limit != 0; i++ {
		if text[i] != v.Quote {
			continue
		}
		if end := quoted.skip(text, i); end > i {
			dst = append(dst, enclosed(i, end, v.Outer))
			i = end
			limit--
		}
	}
	return dst
}

// Arguments yields the trimmed items of a list whose delimiters do not count
// inside brackets or quotes. A delimiter at the very end adds no item.
type Arguments struct {
	Delimiter byte
	Open      byte // if set, the list is what the first such brackets hold, not the whole text
}

// Noun implements [lang.View].
func (v Arguments) Noun() string {
	switch {
	case v.Open == '(':
		return "argument"
	case v.Open != 0:
		return "element in " + pairOf(v.Open)
	case v.Delimiter == ',':
		return "list item"
	}
	return "list item between " + lang.Quote(string(v.Delimiter))
}

// Items implements [lang.View].
func (v Arguments) Items(dst []lang.Range, text string, limit int) []lang.Range {
	var quoted quotes
	lo, depth := 0, 0
	if v.Open != 0 {
		before := len(dst)
		dst = (Bracketed{Open: v.Open}).Items(dst, text, 1)
		if len(dst) == before {
			return dst
		}
		lo, text, dst = dst[before].Lo, text[:dst[before].Hi], dst[:before]
	}
	for i := lo; i < len(text) && limit != 0; i++ {
		switch text[i] {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			depth = max(depth-1, 0)
		case '"', '\'', '`':
			i = quoted.skip(text, i)
		case v.Delimiter:
			if depth == 0 {
				dst = append(dst, trimmed(text, lang.Range{Lo: lo, Hi: i}))
				lo = i + 1
				limit--
			}
		}
	}
	if last := trimmed(text, lang.Range{Lo: lo, Hi: len(text)}); limit != 0 && last.Len() > 0 {
		dst = append(dst, last)
	}
	return dst
}
