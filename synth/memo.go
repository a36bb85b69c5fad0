package synth

import (
	"context"
	"slices"
	"sync"
)

// memo holds what has been learned for one request. Choosing among accounts of some edits comes back to the same
// lessons: the rule that was tried is then learned for use, and each try of a walk needs the bodies of the last.
type memo struct {
	sync.Mutex
	entries []memoEntry
}

type memoEntry struct {
	lesson Lesson
	walks  bool
	rule   *Rule
	err    error
}

type memoKey struct{}

// Remembering returns a context under which no lesson is learned twice. It keeps every rule, so it should be short-lived.
func Remembering(ctx context.Context) context.Context {
	if ctx.Value(memoKey{}) != nil {
		return ctx
	}
	return context.WithValue(ctx, memoKey{}, &memo{})
}

// once returns what learn gives for a lesson and a kind of rule, which the context may remember.
func (l Lesson) once(ctx context.Context, walks bool, learn func(context.Context) (*Rule, error)) (*Rule, error) {
	m, ok := ctx.Value(memoKey{}).(*memo)
	if !ok {
		return learn(ctx)
	}
	m.Lock()
	known := m.entries
	m.Unlock()
	for _, e := range known {
		if e.walks == walks && e.lesson.equals(l) {
			return e.rule, e.err
		}
	}
	rule, err := learn(ctx)
	if ctx.Err() == nil {
		own := Lesson{slices.Clone(l.Examples), slices.Clone(l.Samples), slices.Clone(l.Passed), l.Only}
		m.Lock()
		defer m.Unlock()
		m.entries = append(m.entries, memoEntry{own, walks, rule, err})
	}
	return rule, err
}

func (l Lesson) equals(other Lesson) bool {
	return l.Only == other.Only && slices.Equal(l.Examples, other.Examples) &&
		slices.Equal(l.Samples, other.Samples) && slices.Equal(l.Passed, other.Passed)
}
