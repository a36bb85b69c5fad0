package synth

import (
	"errors"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/transduce"
)

// Prolog returns a program whose predicate name/2 performs the rule on a list
// of length items; 0 means the first example's length. The error says why no
// transduction clause can express the rule.
func (r *Rule) Prolog(name string, length int) (string, error) {
	if r.Walks() {
		return "", errors.New("the rule reads the lines around a record, and a transduction clause takes one list")
	}
	if r.rewrite != nil {
		return "", errors.New("the rule looks for its own places in a text, and a transduction clause takes one list")
	}
	if len(r.model.Rule) > 1 {
		return "", errors.New("the rule has conditions, and a transduction clause only moves, drops and inserts items")
	}
	list, ok := asList(r.model.Rule, r.learned[0].In)
	if !ok {
		return "", errors.New("the rule changes items or goes by their content, and a transduction clause only moves, drops and inserts them")
	}
	if length == 0 {
		length = list.length
	}
	program, err := transduce.PrologWhere(name, list.order, length, list.separators)
	if err != nil {
		return "", err
	}
	return "% The list's items are the text's " + lang.Plural(list.noun) + ".\n" + program, nil
}
