package site

import (
	"math/bits"
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lex"
)

// survey is what the samples show of a reading's places.
type survey struct {
	taken   bool
	fresh   bool // the body writes a word that they do not have, as a true rename does
	places  int
	wording map[string]int // for each word that the sites share: the places that have it
	alike   int            // places that have all the shared facts
	sharing [mostFacts]int // for each fact: the places that have it
	passed  []passedPlace
}

// passedPlace is a place that the user has seen and not edited.
type passedPlace struct {
	sighting
	lacking factSet
}

// Enough places show how they vary; more only cost time.
const (
	mostSurveyed = 300
	mostPassed   = 24
)

func (f *fitter) survey(readings []*reading, lesson Lesson) {
	texts := slices.Concat(lesson.Passed, lesson.Samples)
	for _, r := range readings {
		for stage := range r.stages {
			if len(lesson.Samples) == 0 {
				stage.forgetEdges()
			}
			if len(texts) > 0 {
				stage.survey = survey{taken: true, wording: map[string]int{}}
			}
		}
	}
	wantsMore := func(r *reading) bool { return r.survey.places < mostSurveyed }
	var ps passages
	var own facts
	scope := scopeOf(readings)
	for n, text := range texts {
		ps.reset(scope, text)
		for p := ps.next(); p != nil && f.ctx.Err() == nil && slices.ContainsFunc(readings, wantsMore); p = ps.next() {
			f.enter(p)
			for _, r := range readings {
				if !wantsMore(r) {
					continue
				}
				f.found = f.appendPlaces(f.found[:0], r)
				for i := range f.found[:min(len(f.found), mostSurveyed)] {
					own = f.count(r, &f.found[i], own[:0], n < len(lesson.Passed))
				}
			}
		}
	}
}

func (f *fitter) count(r *reading, p *place, own facts, passed bool) facts {
	if p.finished || f.leavesAsItIs(p) {
		return own
	}
	if own = factsOf(own, f.Passage, p); r.barred(own) {
		return own
	}
	f.words = wordsAround(f.words[:0], f.Passage, p)
	for stage := range r.stages {
		f.note(stage, p, own, passed)
	}
	return own
}

func (f *fitter) note(r *reading, p *place, own facts, passed bool) {
	s, lacking := &r.survey, r.lacking(own)
	if s.places++; lacking == 0 {
		s.alike++
	}
	for i := range own {
		if !lacking.has(i) {
			s.sharing[i]++
		}
	}
	for _, word := range r.words {
		if slices.Contains(f.words, word) {
			s.wording[word]++
		}
	}
	// A comment says nothing about code, and a place just like the sites shows only that the
	// user did not start at the top.
	if passed && len(s.passed) < mostPassed && !lacking.has(int(setting)) && lacking != 0 {
		s.passed = append(s.passed, passedPlace{f.sight(p).detached(), lacking})
	}
}

// share returns a number of places as a share of all, out of [Whole].
func (s *survey) share(places int) int { return Whole * places / (s.places + 1) }

// price returns what the samples add to a reading's cost: whoever repeats an edit has
// somewhere to go, and has not passed it.
func (s *survey) price() int {
	const few = 3
	price := cost.SitePassed * bits.Len(uint(len(s.passed)))
	switch {
	case !s.taken:
	case s.places <= 1:
		price += cost.SiteNowhere
	case s.places-len(s.passed) <= few:
		price += cost.SiteNowhere / 2
	}
	return price
}

// writesFreshWord reports whether a reading's body has a word that no sample has.
func (r *reading) writesFreshWord(lesson Lesson) bool {
	for _, part := range r.Body {
		for _, word := range lex.Words(part.Text) {
			has := func(text string) bool { return hasWord(text, word) }
			if !slices.ContainsFunc(lesson.Samples, has) && !slices.ContainsFunc(lesson.Passed, has) {
				return true
			}
		}
	}
	return false
}

func hasWord(text, word string) bool {
	for at := 0; ; at += len(word) {
		n := strings.Index(text[at:], word)
		if n < 0 {
			return false
		}
		at += n
		before, _ := chars.Before(text, at)
		if after, _ := chars.At(text, at+len(word)); (before|after)&(chars.Alnum|chars.Underscore) == 0 {
			return true
		}
	}
}
