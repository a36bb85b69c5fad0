package view

import (
	"strings"
	"unicode/utf8"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
)

// Character yields single grapheme clusters, all or of some kinds.
type Character struct {
	Class chars.Class // 0 for any
	Among string      // if set, the small letters that count, whatever their case and accents
	Name  string
}

// The kinds of character that rules count or pick.
var (
	Characters = &Character{Name: "character"}
	Digit      = &Character{Class: chars.Digit, Name: "digit"}
	Letter     = &Character{Class: chars.Letter, Name: "letter"}
	Alnum      = &Character{Class: chars.Alnum, Name: "letter or digit"}
	Capital    = &Character{Class: chars.Upper, Name: "capital"}
	Small      = &Character{Class: chars.Lower, Name: "small letter"}
	Symbol     = &Character{Class: chars.Punctuation, Name: "punctuation mark"}
	Vowel      = &Character{Class: chars.Letter, Among: "aeiou", Name: "vowel"}
)

// Noun implements [lang.View].
func (v *Character) Noun() string { return v.Name }

// Items implements [lang.View].
func (v *Character) Items(dst []lang.Range, text string, limit int) []lang.Range {
	for i := 0; i < len(text) && limit != 0; {
		end := chars.Next(text, i)
		if v.Class == 0 || v.holds(text, i) {
			dst = append(dst, lang.Range{Lo: i, Hi: end})
			limit--
		}
		i = end
	}
	return dst
}

func (v *Character) holds(text string, i int) bool {
	class, _ := chars.At(text, i)
	if class&v.Class == 0 || v.Among == "" {
		return class&v.Class != 0
	}
	r, _ := utf8.DecodeRuneInString(text[i:])
	return strings.ContainsRune(v.Among, chars.Fold(r))
}
