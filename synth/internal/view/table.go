package view

// Nouns names each of the texts, in order, so that a replacement can be worded as a table.
func (v *AnyOf) Nouns() []string {
	nouns := make([]string, len(v.Literals))
	for i, literal := range v.Literals {
		nouns[i] = literal.Noun()
	}
	return nouns
}
