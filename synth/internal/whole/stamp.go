package whole

import (
	"slices"
	"strings"

	"tdx/synth/internal/lang"
)

// stamp is the new text around a value, by which a line that has been done is known.
type stamp struct {
	before, after  string
	starts, finish bool // it stands at that end of the line
}

// stampOf returns the stamp that all the examples put on their lines and that none had, if there is one.
func stampOf(examples []Example) (s stamp) {
	for i, e := range examples {
		_, fresh := altered(e.In, e.Out)
		var own stamp
		own.before, own.after, _ = strings.Cut(fresh.In(e.Out), hole)
		own.starts, own.finish = isBlank(e.Out[:fresh.Lo]), fresh.Hi == len(e.Out)
		had := strings.Contains(e.In, own.before) && strings.Contains(e.In, own.after)
		if i > 0 && own != s || had || isBlank(own.before+own.after) {
			return stamp{}
		}
		s = own
	}
	return s
}

// mayBeOn spares most lines the work of finding their value.
func (s *stamp) mayBeOn(line string) bool {
	if s.after == "" {
		return s.before != "" && strings.Contains(line, s.before)
	}
	return strings.IndexByte(line, s.after[0]) >= 0 && strings.Contains(line, s.after) && strings.Contains(line, s.before)
}

func (s *stamp) isOn(line, text string) bool {
	if !strings.Contains(line, text) {
		return false
	}
	whole := s.before + text + s.after
	return slices.ContainsFunc(occurrences(line, whole), func(r lang.Range) bool {
		return (!s.starts || isBlank(line[:r.Lo])) && (!s.finish || r.Hi == len(line))
	})
}
