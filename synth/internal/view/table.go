package view

import "strings"

// Nouns names each of the texts, in order, so that a replacement can be worded as a table.
func (v *AnyOf) Nouns() []string {
	nouns := make([]string, len(v.Literals))
	for i, literal := range v.Literals {
		nouns[i] = literal.Noun()
	}
	return nouns
}

// MayStart implements [lang.Prefixed].
func (v Literal) MayStart(text string) bool { return strings.HasPrefix(text, v.Text) }
