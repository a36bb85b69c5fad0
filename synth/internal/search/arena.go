package search

import "tdx/synth/internal/lang"

// arena hands out the many small slices of a search from a few large ones.
type arena struct {
	places  slab[place]
	windows slab[lang.Range]
	ways    slab[way]
	moves   slab[move]
}

type slab[T any] struct {
	free []T
	size int // of the last allocation
}

// take returns n zero values. Appending to them never touches a neighbour.
func (s *slab[T]) take(n int) []T {
	const least, most = 8, 256
	if len(s.free) < n {
		s.size = min(max(2*s.size, least), most)
		s.free = make([]T, max(s.size, n))
	}
	taken := s.free[:n:n]
	s.free = s.free[n:]
	return taken
}

// keep returns a copy of values.
func (s *slab[T]) keep(values []T) []T { return append(s.take(len(values))[:0], values...) }
