package site

import (
	"math/bits"

	"tdx/synth/internal/cost"
)

// survey is what the samples show of a reading's places.
type survey struct {
	taken    bool
	places   int
	finished int
	alike    int   // places that have all the shared facts
	sharing  []int // for each fact: the places that have it
	passed   []sighting
}

// Enough places show how they vary; more only cost time.
const (
	mostSurveyed = 400
	mostPassed   = 32
)

func (f *fitter) survey(readings []*reading, lesson Lesson) {
	var ps passages
	var own facts
	scope := scopeOf(readings)
	for _, r := range readings {
		r.survey = survey{taken: len(lesson.Samples)+len(lesson.Passed) > 0, sharing: make([]int, len(r.shared))}
	}
	visit := func(text string, passed bool) {
		ps.reset(scope, text)
		for p := ps.next(); p != nil && f.ctx.Err() == nil; p = ps.next() {
			f.enter(p)
			for _, r := range readings {
				if r.survey.places >= mostSurveyed {
					continue
				}
				f.found = f.appendPlaces(f.found[:0], r)
				for i := range f.found[:min(len(f.found), mostSurveyed)] {
					own = f.count(r, &f.found[i], own[:0], passed)
				}
			}
		}
	}
	for _, text := range lesson.Passed {
		visit(text, true)
	}
	for _, text := range lesson.Samples {
		visit(text, false)
	}
}

func (f *fitter) count(r *reading, p *place, own facts, passed bool) facts {
	s := &r.survey
	if p.finished {
		s.finished++
		return own
	}
	if own = factsOf(own, f.Passage, p); r.barred(own) || f.leavesAsItIs(p) {
		return own
	}
	s.places++
	lacking := r.lacking(own)
	if lacking == 0 {
		s.alike++
	}
	for i := range s.sharing {
		if !lacking.has(i) {
			s.sharing[i]++
		}
	}
	if passed && len(s.passed) < mostPassed && !lacking.has(int(setting)) {
		s.passed = append(s.passed, f.sight(p).detached())
	}
	return own
}

// price returns what the samples add to a reading's cost: whoever repeats an edit has somewhere to go, and has not passed it.
func (s *survey) price() int {
	if !s.taken {
		return 0
	}
	price := cost.SitePassed * bits.Len(uint(len(s.passed)))
	if left := s.places - len(s.passed); left == 0 {
		price += cost.SiteNowhere
	} else if left < 3 {
		price += cost.SiteNowhere / 2
	}
	return price
}
