package view

import (
	"reflect"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/number"
)

// Role is a set of things that other packages may want to know of a view, without knowing the view.
type Role uint16

// The roles. A view may have several, or none.
const (
	Single     Role = 1 << iota // each item is one character
	Positional                  // each character is an item, so that an index is an offset
	Worded                      // its items are what whitespace parts
	Delimited                   // its items are what a given text parts
	Naming                      // its items are the parts of an identifier
	Wide                        // its items are lines or columns, which have structure of their own
	Tiling                      // its items are words and the characters between them, with no gaps
	Counting                    // its items are all the characters of some kinds, whichever they are
	Running                     // each item is a run of some kinds of character
	Spelled                     // each item is one given text
	Nesting                     // it minds brackets or quotes
	Enclosed                    // each item lies inside brackets or quotes, or is a cell
	Patterned                   // each item has a given shape
	Flanking                    // each item has given texts beside it
	Valued                      // its items are numbers, dates or times
)

// Is reports whether a view has any of some roles.
func Is(v lang.View, roles Role) bool { return rolesOf(v)&roles != 0 }

func rolesOf(v lang.View) Role {
	switch v := v.(type) {
	case *Character:
		return Single | roleIf(v == Characters, Positional) | roleIf(v.Among == "", Counting)
	case *Run:
		return Running | roleIf(v == Words, Worded)
	case Literal:
		return Spelled
	case Bracketed, Quoted, Cells:
		return Nesting | Enclosed
	case Arguments:
		return Nesting | roleIf(v.Open != 0, Enclosed)
	case Pattern:
		return Patterned
	case Flanked:
		return Flanking | rolesOf(v.View)&Valued
	case number.Finder:
		return Valued
	case Fields:
		return Delimited | roleIf(!v.Trim && (v.Delimiter == "\n" || v.Delimiter == "\t"), Wide)
	case NameParts:
		return Naming
	case Labelled:
		return Wide
	case Holding:
		return rolesOf(v.View) & Wide
	case Tokens:
		return Tiling
	}
	return 0
}

func roleIf(holds bool, role Role) Role {
	if holds {
		return role
	}
	return 0
}

// Spelling returns the one text that all of a view's items are, or "" if it has none,
// and whether that counts only as a whole word.
func Spelling(v lang.View) (text string, whole bool) {
	literal, _ := v.(Literal)
	return literal.Text, literal.Whole
}

// Akin reports whether two views differ at most in their parameters.
func Akin(a, b lang.View) bool { return reflect.TypeOf(a) == reflect.TypeOf(b) }
