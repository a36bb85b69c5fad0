package view

import (
	"unicode/utf8"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
)

// ByShape reports whether a view finds the same items whichever letters and digits a text has,
// and however long its runs of small letters are.
func ByShape(v lang.View) bool {
	wordless := func(text string) bool { return chars.Kinds(text)&chars.Alnum == 0 && utf8.ValidString(text) }
	switch v := v.(type) {
	case *Run, Bracketed, Quoted, Arguments, Cells, NameParts, Pattern:
		return true
	case *Character:
		return v.Class != 0 && v.Class&(chars.Lower|chars.Caseless) == 0
	case Fields:
		return wordless(v.Delimiter)
	case Literal:
		return wordless(v.Text)
	case Between:
		return wordless(v.Left + v.Right)
	case Flanked:
		return wordless(v.Left+v.Right) && ByShape(v.View)
	case Holding:
		return ByShape(v.View) && ByShape(v.Part)
	case Groups:
		return ByShape(v.View)
	}
	return false
}
