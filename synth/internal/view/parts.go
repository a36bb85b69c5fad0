package view

import (
	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
)

// NameParts yields the words of an identifier in any style: parseHTTPReply2 has
// parse, HTTP and Reply2.
type NameParts struct {
	DigitsApart bool // digits are parts of their own
}

// Noun implements [lang.View].
func (v NameParts) Noun() string {
	if v.DigitsApart {
		return "name part with digits apart"
	}
	return "name part"
}

// Items implements [lang.View].
func (v NameParts) Items(dst []lang.Range, text string, limit int) []lang.Range {
	for i := 0; limit != 0; limit-- {
		lo := chars.Skip(text, i, chars.Separator)
		if lo == len(text) {
			break
		}
		i = v.end(text, lo)
		dst = append(dst, lang.Range{Lo: lo, Hi: i})
	}
	return dst
}

func (v NameParts) end(text string, lo int) int {
	tail := chars.Lower | chars.Caseless
	if !v.DigitsApart {
		tail |= chars.Digit
	} else if end := chars.Skip(text, lo, chars.Digit); end > lo {
		return end
	}
	capitals := chars.Skip(text, lo, chars.Upper)
	if next, _ := chars.At(text, capitals); next == chars.Lower {
		// The last capital of an acronym starts the next part.
		if _, size := chars.Before(text, capitals); capitals-size > lo {
			return capitals - size
		}
	}
	return chars.Skip(text, capitals, tail)
}
