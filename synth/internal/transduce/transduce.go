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

// MaxLength is the longest list that a clause is built for.
const MaxLength = 10000

// at returns the output for a list of length items, if it has one that lies within the list.
func (o Order) at(length int) ([]Slot, bool) {
	slots, ok := o(length)
	for _, s := range slots {
		if s.Position < 0 || s.Position > length {
			return nil, false
		}
	}
	return slots, ok
}

// Encoding is an order's three sequences.
type Encoding struct {
	Order Sequence // the gaps between the positions of the output's items
	Seq1  Sequence // the gaps between the second arguments of the clause's literals
	Seq2  Sequence // the gap from each literal's first argument to its third
}

// Sequence is a compressed sequence of integers and quoted constants.
type Sequence struct {
	Text     string // such as "L,(L-1)*[-1]"
	AtLength int    // 0 if Text is a formula in L; otherwise it has none, and Text holds for this length
}

// Encode compresses an order's sequences into formulas in L, or failing that
// at the given length (at most [MaxLength]). A formula describes the lists that
// are long enough to show all its runs. Its divisions round down.
func Encode(order Order, length int) Encoding {
	length = min(max(length, 0), MaxLength)
	here, exists := observe(order, length)
	var shown [sequenceKinds]Sequence
	for kind, f := range generalise(order, here, exists) {
		switch {
		case f != nil:
			shown[kind] = Sequence{Text: f.String()}
		case exists:
			shown[kind] = Sequence{Text: literally(here.sequences[kind]).String(), AtLength: length}
		default:
			shown[kind] = Sequence{Text: "undefined", AtLength: length}
		}
	}
	return Encoding{shown[orderKind], shown[seq1Kind], shown[seq2Kind]}
}
