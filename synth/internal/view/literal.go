package view

import (
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
)

// Literal yields the occurrences of a text.
type Literal struct {
	Text  string // not empty
	Whole bool   // only where it does not start or end inside a word
}

// Noun implements [lang.View].
func (v Literal) Noun() string { return lang.Quote(v.Text) }

// MayStart implements [lang.Prefixed].
func (v Literal) MayStart(text string) bool { return strings.HasPrefix(text, v.Text) }

// Items implements [lang.View].
func (v Literal) Items(dst []lang.Range, text string, limit int) []lang.Range {
	for i := 0; limit != 0; {
		n := index(text[i:], v.Text)
		if n < 0 {
			break
		}
		item := lang.Range{Lo: i + n, Hi: i + n + len(v.Text)}
		if !v.stands(text, item) {
			i = item.Lo + 1
			continue
		}
		dst = append(dst, item)
		i = item.Hi
		limit--
	}
	return dst
}

// stands reports whether an occurrence starts and ends between characters and, if it must, between words.
func (v Literal) stands(text string, item lang.Range) bool {
	startsInside := chars.Joined(text, item.Lo) || chars.InRune(text, item.Lo)
	endsInside := chars.MarkAt(text, item.Hi) || chars.InRune(text, item.Hi)
	return !startsInside && !endsInside && (!v.Whole || !chars.CutsToken(text, item.Lo, item.Hi))
}

// HasWord reports whether a word stands in text, and not just inside a longer one.
func HasWord(text, word string) bool {
	var room [1]lang.Range
	return len(Literal{Text: word, Whole: true}.Items(room[:0], text, 1)) > 0
}

// AnyOf yields the occurrences of several texts; where two start together, the earlier in the list.
type AnyOf struct{ Literals []Literal }

// Noun implements [lang.View].
func (v *AnyOf) Noun() string { return strings.Join(v.Nouns(), " or ") }

// Nouns names each of the texts, in order, so that a replacement can be worded as a table.
func (v *AnyOf) Nouns() []string {
	nouns := make([]string, len(v.Literals))
	for i, literal := range v.Literals {
		nouns[i] = literal.Noun()
	}
	return nouns
}

// Items implements [lang.View].
func (v *AnyOf) Items(dst []lang.Range, text string, limit int) []lang.Range {
	for i := 0; i < len(text) && limit != 0; i++ {
		for _, literal := range v.Literals {
			item := lang.Range{Lo: i, Hi: i + len(literal.Text)}
			if text[i] == literal.Text[0] && strings.HasPrefix(text[i:], literal.Text) && literal.stands(text, item) {
				dst = append(dst, item)
				i = item.Hi - 1
				limit--
				break
			}
		}
	}
	return dst
}
