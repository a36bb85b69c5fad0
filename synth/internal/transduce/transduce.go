// Package transduce is the Transduce paper's encoding of a rearrangement: its
// abstract clause, the clause's two integer sequences, and their compression
// into formulas in the list's length L.
package transduce

// Slot is one item of an output list: an input item or a constant.
type Slot struct {
	Position int    // of the input item, counted from 1; 0 for a constant
	Constant string // the text, if Position is 0
}

// Order gives the output for a list of length items, or false if it has none.
type Order func(length int) ([]Slot, bool)
