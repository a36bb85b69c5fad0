package view

import (
	"reflect"
	"unicode/utf8"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/number"
)

// Method is how a view finds its items.
type Method uint8

// The methods that doubt tells apart.
const (
	ByOther     Method = iota
	ByCharacter        // one at a time
	ByRun              // of some kinds of character
	ByDelimiter        // a text that is given
	ByEnclosure        // brackets, quotes or cells
	ByPattern          // a shape that is given
	ByNeighbour        // a text that is given, beside the item
)

// MethodOf returns how a view finds its items.
func MethodOf(v lang.View) Method {
	switch v.(type) {
	case *Character:
		return ByCharacter
	case *Run:
		return ByRun
	case Fields, Literal:
		return ByDelimiter
	case Bracketed, Quoted, Arguments, Cells:
		return ByEnclosure
	case Pattern:
		return ByPattern
	case Flanked:
		return ByNeighbour
	}
	return ByOther
}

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

// CountsCharacters reports whether a view's items are single characters of some kinds, whichever they are.
func CountsCharacters(v lang.View) bool {
	single, ok := v.(*Character)
	return ok && single.Among == ""
}

// Encloses reports whether each of a view's items lies inside brackets or quotes, or is a cell.
func Encloses(v lang.View) bool {
	list, isList := v.(Arguments)
	return MethodOf(v) == ByEnclosure && (!isList || list.Open != 0)
}

// FindsWord reports whether a view's items are the places of one whole word.
func FindsWord(v lang.View) bool {
	literal, ok := v.(Literal)
	return ok && literal.Whole && chars.Kinds(literal.Text)&^chars.Alnum == 0
}

// SkipsAnyMark reports whether a view's items may be parted by any punctuation, and not just by a delimiter.
func SkipsAnyMark(v lang.View) bool {
	_, isName := v.(NameParts)
	return isName || MethodOf(v) == ByRun && v != Words
}

// Akin reports whether two views differ at most in their parameters.
func Akin(a, b lang.View) bool { return reflect.TypeOf(a) == reflect.TypeOf(b) }

// ReadsValues reports whether a view's items are numbers, dates or times.
func ReadsValues(v lang.View) bool {
	if flanked, ok := v.(Flanked); ok {
		v = flanked.View
	}
	_, parses := v.(number.Finder)
	return parses
}
