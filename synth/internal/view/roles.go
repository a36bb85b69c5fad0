package view

import "tdx/synth/internal/lang"

// Role is a set of things that a search may want to know of a view, without knowing the view.
type Role uint8

// The roles. A view may have several, or none.
const (
	Single     Role = 1 << iota // each item is one character
	Positional                  // each character is an item, so that an index is an offset
	Worded                      // its items are what whitespace parts
	Delimited                   // its items are what a given text parts
	Naming                      // its items are the parts of an identifier
	Wide                        // its items are lines or columns, which have structure of their own
	Tiling                      // its items are words and the characters between them, with no gaps
)

// Is reports whether a view has any of some roles.
func Is(v lang.View, roles Role) bool { return rolesOf(v)&roles != 0 }

func rolesOf(v lang.View) Role {
	switch v := v.(type) {
	case *Character:
		return Single | roleIf(v == Characters, Positional)
	case *Run:
		return roleIf(v == Words, Worded)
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
