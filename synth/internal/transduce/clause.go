package transduce

// term is an argument of a literal or an entry of a sequence. Constants and
// the empty list have no number, so they stand in a sequence as themselves.
type term struct {
	kind termKind
	n    int    // a variable's number, or a gap
	text string // a constant
}

type termKind uint8

const (
	numberTerm termKind = iota
	constantTerm
	emptyListTerm
)

func number(n int) term { return term{n: n} }

func constant(text string) term { return term{kind: constantTerm, text: text} }

// The variables that every clause starts with.
const (
	inputVariable     = 1
	outputVariable    = 2
	firstItemVariable = 3
)

// literal is list(X<list>, head, tail).
type literal struct {
	list       int
	head, tail term
}

// clause is the body of the paper's abstract transduction clause.
type clause []literal

// inputLiterals is how many literals take the input apart. A tail of one item
// is that item, so it needs no literal of its own; a whole list of one does.
func inputLiterals(length int) int { return max(length-1, min(length, 1)) }

// takesInput reports whether literal i takes the input apart. Literals
// alternate between input and output for as long as both have some left.
func takesInput(i, inputs, outputs int) bool {
	if i < 2*min(inputs, outputs) {
		return i%2 == 0
	}
	return inputs > outputs
}

// abstract decomposes the input and the output, and numbers their items and
// tails in order of appearance (the paper's 3.3).
func abstract(slots []Slot, length int) clause {
	b := builder{
		slots: slots, length: length, shared: sharedTail(slots, length), last: outputVariable,
		items: make([]int, length+1), tails: make([]int, length+1),
	}
	inputs := inputLiterals(length)
	outputs := min(len(slots), max(1, min(len(slots)-1, b.shared)))
	c := make(clause, inputs+outputs)
	in, out, taken, given := inputVariable, outputVariable, 0, 0
	for i := range c {
		if takesInput(i, inputs, outputs) {
			taken++
			c[i] = literal{in, b.variable(&b.items[taken]), b.inputTail(taken + 1)}
			in = c[i].tail.n
		} else {
			c[i] = literal{out, b.outputItem(given), b.outputTail(given + 1)}
			out = c[i].tail.n
			given++
		}
	}
	return c
}

// sharedTail returns the index from which the output is a tail of the input.
// Equal lists are one variable, so the output is not decomposed past it.
func sharedTail(slots []Slot, length int) int {
	i := len(slots)
	for position := length; i > 0 && position > 0 && slots[i-1].Position == position; position-- {
		i--
	}
	return i
}

// builder gives each item and tail its variable when it is first seen.
type builder struct {
	slots        []Slot
	length       int
	shared       int
	items, tails []int // variables by input position; 0 if not seen yet
	last         int   // the highest variable so far
}

func (b *builder) variable(v *int) term {
	if *v == 0 {
		b.last++
		*v = b.last
	}
	return number(*v)
}

func (b *builder) inputTail(position int) term {
	switch {
	case position > b.length:
		return term{kind: emptyListTerm}
	case position == b.length:
		return b.variable(&b.items[position])
	case position == 1:
		return number(inputVariable)
	}
	return b.variable(&b.tails[position])
}

func (b *builder) outputItem(i int) term {
	if position := b.slots[i].Position; position > 0 {
		return b.variable(&b.items[position])
	}
	return constant(b.slots[i].Constant)
}

func (b *builder) outputTail(i int) term {
	switch {
	case i == len(b.slots):
		return term{kind: emptyListTerm}
	case i == len(b.slots)-1:
		return b.outputItem(i)
	case i >= b.shared:
		return b.inputTail(b.slots[i].Position)
	}
	var fresh int
	return b.variable(&fresh)
}
