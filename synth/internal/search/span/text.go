package span

import (
	"strings"
	"unicode/utf8"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/menu"
	"tdx/synth/internal/search/work"
)

// text is a source of a leading row, with the moves that have been listed in it.
// They do not depend on the other rows, so the searches that try this row in other company find them ready.
type text struct {
	all     string
	runner  *work.Runner
	store   *Store
	ascii   bool
	columns int // that can refer to one another; 0 if it has no tabs
	cutsAt  map[cut]budgeted
}

// fan is the moves that lead from one window of the leading row to another.
type fan struct {
	moves []move
	to    lang.Range
}

// budgeted is a fan that has all the moves up to a price.
type budgeted struct {
	fan
	budget int
}

// unknown stands for a window that only running a move will tell.
var unknown = Missing

func (s *Store) textOf(runner *work.Runner, all string) *text {
	if known := s.texts[all]; known != nil {
		return known
	}
	t := &text{all: all, runner: runner, store: s, columns: menu.Columns(all), cutsAt: map[cut]budgeted{}}
	t.ascii = !strings.ContainsFunc(all, func(r rune) bool { return r >= utf8.RuneSelf })
	if s.texts == nil {
		s.texts = map[string]*text{}
	}
	s.texts[all] = t
	return t
}

// keep returns the fan of some moves that were gathered in the store's spare room, and were meant to lead to a window.
// Beyond ASCII they may not: a cut that counts characters cannot part a letter from its accent.
func (t *text) keep(moves []move, to lang.Range) fan {
	t.store.spareMoves = moves[:0]
	if !t.ascii {
		to = unknown
	}
	return fan{t.store.moves.Keep(moves), to}
}

func (t *text) cutsToken(window lang.Range) bool { return chars.CutsToken(t.all, window.Lo, window.Hi) }
