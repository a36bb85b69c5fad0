package work

// slabSize is the number of values in a block. A plain search needs a block or two of each kind.
const slabSize = 256

// Slab hands out the many small slices of a search from a few blocks, which serve the next search too.
type Slab[T any] struct {
	blocks [][]T
	used   int // blocks
	free   []T // the rest of the last of them
}

// Take returns n zero values. Appending to them never touches a neighbour.
func (s *Slab[T]) Take(n int) []T {
	if n > slabSize {
		return make([]T, n)
	}
	if len(s.free) < n {
		if s.used == len(s.blocks) {
			s.blocks = append(s.blocks, make([]T, slabSize))
		}
		s.free = s.blocks[s.used]
		s.used++
	}
	taken := s.free[:n:n]
	s.free = s.free[n:]
	return taken
}

// New returns a pointer to a copy of value.
func (s *Slab[T]) New(value T) *T {
	kept := &s.Take(1)[0]
	*kept = value
	return kept
}

// Keep returns a copy of values.
func (s *Slab[T]) Keep(values []T) []T { return append(s.Take(len(values))[:0], values...) }

// Reset takes back all that was handed out.
func (s *Slab[T]) Reset() {
	for i, block := range s.blocks[:s.used] {
		if i == s.used-1 {
			block = block[:slabSize-len(s.free)]
		}
		clear(block)
	}
	s.used, s.free = 0, nil
}
