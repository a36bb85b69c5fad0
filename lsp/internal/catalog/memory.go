package catalog

import (
	"sync"
	"sync/atomic"

	"tdx/synth/tdxfile"
	"tdx/synth/transform"
)

// lesson is the learning of one set of examples and samples, done once for all who ask.
type lesson struct {
	turn     chan struct{} // held by the one who is learning
	finished atomic.Bool
	learned  *transform.Learned
	err      error

	appliers sync.Pool
}

// memory holds the lessons of the last two versions of a file, so it needs no other eviction.
type memory struct {
	learn Learner
	batch int // a version with fewer lessons than this also holds those of the next

	mu            sync.Mutex
	latest, older map[transform.Key]*lesson
}

func (m *memory) recall(transforms []*tdxfile.Transform) []*lesson {
	m.mu.Lock()
	defer m.mu.Unlock()
	lessons := make([]*lesson, len(transforms))
	current, older := m.latest, m.older
	if len(current) >= m.batch {
		current, older = make(map[transform.Key]*lesson, len(transforms)), m.latest
	}
	for i, t := range transforms {
		key := transform.KeyOf(t)
		l := m.latest[key]
		if l == nil {
			l = m.older[key]
		}
		if l == nil {
			l = &lesson{turn: make(chan struct{}, 1)}
		}
		lessons[i], current[key] = l, l
	}
	m.latest, m.older = current, older
	return lessons
}
