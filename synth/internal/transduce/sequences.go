package transduce

// The three sequences of an order.
const (
	orderKind = iota
	seq1Kind
	seq2Kind
	sequenceKinds
)

// observation is an order's sequences at one length.
type observation struct {
	length    int
	sequences [sequenceKinds][]term
}

func observe(order Order, length int) (observation, bool) {
	slots, ok := order.at(length)
	if !ok {
		return observation{}, false
	}
	c := abstract(slots, length)
	return observation{length, [...][]term{positionGaps(slots), c.seq1(), c.seq2()}}, true
}

// positionGaps counts from position 0, so its first number is a position.
func positionGaps(slots []Slot) []term {
	gaps, previous := make([]term, len(slots)), 0
	for i, s := range slots {
		if s.Position == 0 {
			gaps[i] = constant(s.Constant)
			continue
		}
		gaps[i], previous = number(s.Position-previous), s.Position
	}
	return gaps
}

func (c clause) seq1() []term {
	gaps, previous := make([]term, 0, len(c)), 0
	for _, l := range c {
		if l.head.kind != numberTerm {
			gaps = append(gaps, l.head)
			continue
		}
		if previous != 0 {
			gaps = append(gaps, number(l.head.n-previous))
		}
		previous = l.head.n
	}
	return gaps
}

func (c clause) seq2() []term {
	gaps := make([]term, len(c))
	for i, l := range c {
		gaps[i] = l.tail
		if l.tail.kind == numberTerm {
			gaps[i].n -= l.list
		}
	}
	return gaps
}

// rebuild is the paper's inference (3.5): the clause that has these sequences.
func rebuild(seq1, seq2 []term, length int) clause {
	if length > 0 {
		seq1 = append([]term{number(firstItemVariable)}, seq1...)
	}
	c := make(clause, len(seq2))
	inputs := inputLiterals(length)
	in, out, item := inputVariable, outputVariable, 0
	for i := range c {
		list := &out
		if takesInput(i, inputs, len(c)-inputs) {
			list = &in
		}
		head, tail := seq1[i], seq2[i]
		if head.kind == numberTerm {
			item += head.n
			head.n = item
		}
		if tail.kind == numberTerm {
			tail.n += *list
		}
		c[i] = literal{*list, head, tail}
		*list = tail.n
	}
	return c
}
