package synth

// shown holds the examples' own answers, which no rule overrides.
type shown struct {
	answers map[string]answer
	filter  [8]uint64 // spares most records the look-up
}

type answer struct {
	out     string
	example int
}

func filterBit(in string) (word int, bit uint64) {
	hash := uint(len(in))
	if in != "" {
		hash += uint(in[0])*31 + uint(in[len(in)-1])*97 + uint(in[len(in)/2])*7
	}
	return int(hash / 64 % 8), 1 << (hash % 64)
}

func (s *shown) add(in string, a answer) {
	if s.answers == nil {
		s.answers = map[string]answer{}
	}
	word, bit := filterBit(in)
	s.filter[word] |= bit
	s.answers[in] = a
}

func (s *shown) find(in string) (answer, bool) {
	if word, bit := filterBit(in); s.filter[word]&bit == 0 {
		return answer{}, false
	}
	a, ok := s.answers[in]
	return a, ok
}
