package whole

import (
	"tdx/synth/internal/cost"
)

// restart is where a counter or a total starts again.
type restart struct {
	at    func(at *place, m *memory, site bool) bool
	words string
	cost  int
	byKey bool // it compares each site with the last
}

var never = restart{at: func(*place, *memory, bool) bool { return false }}

func (l *learner) restarts() []restart {
	restarts := []restart{
		never,
		{
			at:    func(at *place, _ *memory, _ bool) bool { return isBlank(at.line) },
			words: ", and again in each paragraph", cost: cost.Restart,
		},
		{
			at:    func(at *place, _ *memory, site bool) bool { return !site && !isBlank(at.line) },
			words: ", and again after each other line", cost: cost.Restart,
		},
	}
	const mostHeadings = 3
	headings := l.headingTraits(func(string) bool { return true })
	for _, t := range headings[:min(len(headings), mostHeadings)] {
		at := func(at *place, _ *memory, site bool) bool { return !site && t.holds(at.line) }
		restarts = append(restarts, restart{at, ", and again after each line that " + t.words, cost.Restart + 1, false})
	}
	for _, k := range l.survey.keys {
		if !l.survey.runs(k) {
			continue
		}
		at := func(at *place, m *memory, site bool) bool {
			part, _ := k.of(at.line)
			if !site || part == m.text {
				return false
			}
			m.text = part
			return true
		}
		words := ", and again where the " + k.words + " changes"
		restarts = append(restarts, restart{at, words, cost.Restart + k.cost, true})
	}
	return restarts
}

// runs reports whether a key's lines stand together, as those of a sorted text do.
func (s *survey) runs(k *key) bool {
	runs, repeated, distinct := 0, map[string]bool{}, map[string]bool{}
	for i, line := range s.lines {
		part, ok := k.of(line)
		if distinct[part] = true; i == 0 || !ok || !k.same(s.lines[i-1], line) {
			runs++
		} else {
			repeated[part] = true
		}
	}
	const fewLines = 6 // An example of so few may show just one run.
	return 4*runs <= 3*len(s.lines) && 2*runs <= 3*len(distinct) && (len(repeated) > 1 || len(s.lines) <= fewLines)
}
