package site

import (
	"context"
	"slices"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/doubt"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/lex"
	"tdx/synth/internal/lineup"
	"tdx/synth/internal/search"
)

// example is an edit, ready to be checked against.
type example struct {
	lineup.Example
	origin int    // the index of the example that it is, or is a part of
	text   string // the input and the output with their last line endings, so that a deleted line leaves nothing
	want   string
}

func (e *example) changes() bool { return e.text != e.want }

// fitter finds the readings of some examples.
type fitter struct {
	ctx context.Context
	locator
	found       []place
	out         []byte
	words       []string
	conversions []conversion // that have been searched for
}

// mostReadings bounds those that are kept for the samples to choose among.
const mostReadings = 8

// readings returns the cheapest readings that give all the examples' outputs.
func (f *fitter) readings(examples []*example) []*reading {
	found := f.plainReadings(examples)
	if found == nil && len(examples) > 1 {
		// The first may be a special case, in which a hole cannot be told from a constant.
		found = f.plainReadings(slices.Concat(examples[len(examples)-1:], examples[:len(examples)-1]))
	}
	if found == nil || len(examples) == 1 || found[0].movesList() {
		found = append(found, f.convertingReadings(examples)...)
	}
	slices.SortStableFunc(found, func(a, b *reading) int { return a.cost - b.cost })
	return found
}

func bare(examples []*example) []lineup.Example {
	const most = 8 // are enough to show what varies
	all := make([]lineup.Example, min(len(examples), most))
	for i := range all {
		all[i] = examples[i].Example
	}
	all[len(all)-1] = examples[len(examples)-1].Example
	return all
}

func (f *fitter) plainReadings(examples []*example) (found []*reading) {
	proposals := lineup.Propose(bare(examples))
	for len(proposals) > 0 && len(found) < mostReadings && f.ctx.Err() == nil {
		p := proposals[0]
		if found != nil && p.Cost > found[0].cost+cost.SiteContender {
			break
		}
		if r := newReading(p.Clause, p.Cost); f.fits(r, examples) {
			found = append(found, r)
		}
		proposals = proposals[1:]
	}
	if found == nil || !found[0].dropsArgument() {
		return found
	}
	// However dear it is to say, whoever drops an argument may mean that of the same call, whatever it is.
	for _, p := range proposals {
		r := newReading(p.Clause, found[0].cost+cost.SiteRival+1)
		if p.Pattern.Elements[0].Text == found[0].shared[callee] && f.fits(r, examples) &&
			slices.Contains(r.dropped, true) {
			return append(found, r)
		}
	}
	return found
}

// movesList reports a clause that moves a hole whose number of items varies, where a loop over them may be meant.
func (r *reading) movesList() bool {
	for hole := range r.holes {
		if len(r.holes) > 1 && !r.inPlace[hole] && !r.dropped[hole] &&
			r.shared[int(holeItems)+hole*holeAspects] == unknown {
			return true
		}
	}
	return false
}

// dropsArgument reports a clause that takes some literal arguments out of one call.
func (r *reading) dropsArgument() bool {
	return len(r.holes) == 0 && r.written() == "" && r.shared[bracket] == "(" && lex.IsWord(r.shared[callee])
}

// fits reports whether a reading gives the examples' outputs, and builds its guard from them.
func (f *fitter) fits(r *reading, examples []*example) bool {
	if slices.ContainsFunc(examples, func(e *example) bool { return !f.explains(r, e) }) {
		return false
	}
	r.study()
	var spared []sighting
	r.partners = slices.Clone(examples[0].Partners)
	for _, e := range examples {
		r.partners = slices.DeleteFunc(r.partners, func(word string) bool { return !slices.Contains(e.Partners, word) })
		if len(r.sites) > 0 && len(r.earlier) < mostEarlier {
			r.earlier = append(r.earlier, r.snapshot())
			r.examples++
		}
		f.explains(r, e)
		for i := range f.found {
			switch p := &f.found[i]; {
			case p.level == sure:
				r.addSite(f.sight(p))
			case !p.finished && p.level != kept:
				spared = append(spared, f.sight(p))
			}
		}
	}
	if r.cost += cost.SiteSpared * min(len(spared), 2); r.movesList() {
		r.cost += cost.SiteMovedList
	}
	return !slices.ContainsFunc(spared, func(s sighting) bool { return !r.spare(r, s) })
}

// mostEarlier is where further examples have little left to change.
const mostEarlier = 4

// snapshot returns the reading with the sites that it has so far.
func (r *reading) snapshot() *reading {
	s := *r
	s.earlier = nil
	s.guard = guard{sites: slices.Clip(r.sites), shared: slices.Clone(r.shared), words: slices.Clone(r.words)}
	return &s
}

// stages yields the reading as it is, and then as it was.
func (r *reading) stages(yield func(*reading) bool) {
	if !yield(r) {
		return
	}
	for _, stage := range r.earlier {
		if !yield(stage) {
			return
		}
	}
}

func (l *locator) sight(p *place) sighting {
	return sighting{factsOf(nil, l.Passage, p), wordsAround(nil, l.Passage, p)}
}

// explains reports whether rewriting some of a reading's places in an example gives its output.
// It leaves the places in f.found, with those ones sure.
func (f *fitter) explains(r *reading, e *example) bool {
	f.placesIn(r, e)
	budget := 4*len(f.found) + 16
	return len(f.found) > 0 && f.choose(e, f.found, 0, e.want, &budget)
}

func (f *fitter) placesIn(r *reading, e *example) {
	f.enter(e.In)
	f.text = e.text
	f.found = f.appendPlaces(f.found[:0], r)
	slices.SortStableFunc(f.found, byChange)
}

// choose decides the places in order, so that the input from an offset on gives what is wanted.
func (f *fitter) choose(e *example, places []place, at int, want string, budget *int) bool {
	if len(places) == 0 {
		return e.text[at:] == want
	}
	p := &places[0]
	want, ok := strings.CutPrefix(want, e.text[at:max(p.lo, at)])
	if *budget--; !ok || *budget < 0 {
		return false
	}
	if p.lo >= at && !p.finished {
		inner := places[1:]
		if n := slices.IndexFunc(inner, func(q place) bool { return q.lo >= p.hi }); n >= 0 {
			inner = inner[:n]
		}
		f.out = f.appendBody(f.out[:0], p, inner)
		level := sure
		if string(f.out) == e.text[p.lo:p.hi] {
			level = kept
		}
		rest, ok := strings.CutPrefix(want, string(f.out))
		if ok && f.choose(e, places[1+len(inner):], p.hi, rest, budget) {
			for i := range places[:1+len(inner)] {
				places[i].level = level
			}
			return true
		}
	}
	return f.choose(e, places[1:], max(p.lo, at), want, budget)
}

// convertingReadings returns the readings whose hole goes through a rule for records.
func (f *fitter) convertingReadings(examples []*example) (found []*reading) {
	const mostSearches, mostFound = 3, 4
	var searched []conversion
	for _, p := range lineup.ProposeConverting(bare(examples)) {
		r := newReading(p.Clause, p.Cost)
		rows := f.slotsOf(r, examples)
		at := slices.IndexFunc(searched, func(c conversion) bool { return slices.Equal(c.rows, rows) })
		if rows == nil || at < 0 && len(searched) == mostSearches {
			continue
		}
		if at < 0 {
			at, searched = len(searched), append(searched, f.conversionOf(rows))
		}
		if c := searched[at]; c.model != nil {
			r.inner, r.converts, r.cost = c.model, c.shown, r.cost+c.cost
			converted := slices.IndexFunc(r.Body, func(part lang.Part) bool { return part.Kind == lang.Convert })
			r.Body[converted].Rule = c.model.Rule
			if f.fits(r, examples) {
				found = append(found, r)
			}
		}
		if len(found) == mostFound {
			break
		}
	}
	return found
}

// conversion is the rule for the text of a hole.
type conversion struct {
	rows  []search.Example
	shown map[string]string
	model *doubt.Model // nil if there is no plain one
	cost  int
}

// conversionOf searches once for each set of rows, however often the examples are grouped anew.
func (f *fitter) conversionOf(rows []search.Example) conversion {
	at := slices.IndexFunc(f.conversions, func(c conversion) bool { return slices.Equal(c.rows, rows) })
	if at < 0 {
		at, f.conversions = len(f.conversions), append(f.conversions, f.learnConversion(rows))
	}
	return f.conversions[at]
}

func (f *fitter) learnConversion(rows []search.Example) conversion {
	c := conversion{rows: rows, shown: map[string]string{}}
	var distinct []search.Example
	for _, row := range rows {
		if out, seen := c.shown[row.In]; seen && out != row.Out {
			return c
		} else if !seen {
			c.shown[row.In], distinct = row.Out, append(distinct, row)
		}
	}
	result, err := search.LearnBriefly(f.ctx, distinct)
	if err != nil || len(result.Typos) > 0 {
		return c
	}
	if best := result.Candidates[0]; len(best.Rule) == 1 && best.Cost <= cost.DearestConversion {
		c.model, c.cost = doubt.New(result, distinct), best.Cost/cost.ConversionShare
	}
	return c
}

// slotsOf returns what the examples make of the converted hole, or nil if the rest of the reading does not fit them.
func (f *fitter) slotsOf(r *reading, examples []*example) (rows []search.Example) {
	hole := r.Body[slices.IndexFunc(r.Body, func(part lang.Part) bool { return part.Kind == lang.Convert })].Element
	for _, e := range examples {
		f.placesIn(r, e)
		var own []search.Example
		// Each place alone, and then all of them.
		for n := 0; n <= len(f.found) && own == nil; n++ {
			places := f.found
			if n < len(f.found) {
				places = places[n : n+1]
			}
			filled := fill(string(f.appendRange(nil, 0, len(e.text), places)), e.want)
			for i := 0; i < len(filled) && len(filled) == len(places); i++ {
				c := places[i].captures[hole]
				own = append(own, search.Example{In: e.text[c.lo:c.hi], Out: filled[i]})
			}
			if len(own) == 1 && len(f.found) > 1 && len(own[0].Out) > 2*len(own[0].In)+8 {
				own = nil // It has swallowed the other places.
			}
		}
		if own == nil {
			return nil
		}
		rows = append(rows, own...)
	}
	return rows
}

// fill returns the texts that turn a template's slots into what is wanted, or nil.
func fill(template, want string) (texts []string) {
	fixed := strings.Split(template, slot)
	last := len(fixed) - 1
	want, starts := strings.CutPrefix(want, fixed[0])
	want, ends := strings.CutSuffix(want, fixed[last])
	if last == 0 || !starts || !ends {
		return nil
	}
	for _, between := range fixed[1:last] {
		text, rest, found := strings.Cut(want, between)
		if !found || between == "" {
			return nil
		}
		texts, want = append(texts, text), rest
	}
	return append(texts, want)
}
