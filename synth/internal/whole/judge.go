package whole

import (
	"bytes"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/doubt"
)

// verdict is what one reading makes of a unit.
type verdict struct {
	echoes     bool // it is that of the best reading, and nothing else is set
	changes    bool
	out        []byte // if it changes: the new text, or the lines to put beside it
	status     doubt.Status
	lacksValue bool
	oddValue   bool
	reason     string // unless it is sure or the doubt is a runner's
	doubted    *runner
}

// runner runs a body, and keeps its last answer, which several readings may want.
type runner struct {
	Runner
	line   string
	out    []byte
	status doubt.Status
	ran    bool
}

func (r *runner) run(line string) ([]byte, doubt.Status) {
	if !r.ran || r.line != line {
		r.out, r.status = r.Append(r.out[:0], line)
		r.line, r.ran = line, true
	}
	return r.out, r.status
}

// judge takes the next unit: it asks the tests that would delete it, and leaves each reading's verdict.
func (w *Walker) judge(at *place) {
	w.dropping, w.dissent = false, nil
	for i, t := range w.rule.drops {
		if holds := t.picks(at, &w.state.drops[i]); i == 0 {
			w.dropping = holds
		} else if holds != w.dropping && w.dissent == nil {
			w.dissent = t
		}
	}
	if w.excluded = w.rule.only != nil && !w.rule.only.MatchString(at.line); w.excluded {
		w.dropping, w.dissent, w.regrouped = false, nil, nil
	}
	if len(w.tests) > 0 {
		w.readAll(at)
	}
	if h := w.rule.header; h != nil && h.own != nil && !w.excluded && w.state.title != "" {
		w.retitle(at)
	}
}

// read leaves one reading's verdict on a unit, and takes its value past it unless that has been done. It reports
// whether the unit counts as a site, and whether it would for any value.
func (w *Walker) read(i int, at *place, site, passed bool) (counted, routine bool) {
	r, v, m := w.rule.readings[i], &w.verdicts[i], &w.state.values[i]
	v.changes, v.lacksValue, v.oddValue, v.status = false, false, false, doubt.Sure
	v.out, v.reason, v.doubted = v.out[:0], "", nil
	mayBeStamped := !passed && r.stamp.mayBeOn(at.line)
	if mayBeStamped && w.isStamped(i, at) {
		r.value.passing(at, m, true)
		return true, false
	}
	if g := r.body.gap; site && g != nil {
		if part, ok := g.find(at.line); ok {
			if !passed {
				r.value.passing(at, m, true)
			}
			if text, ok := w.valueFor(i, at); ok {
				v.out = g.append(v.out, at.line, part, text)
				v.changes = r.alters(at, v.out)
			}
			return true, !mayBeStamped
		}
	}
	var template []byte
	if site {
		template, v.status = w.bodies[i].run(at.line)
		site = v.status != doubt.Unmatched && r.alters(at, template)
		if v.status != doubt.Sure {
			v.doubted = w.bodies[i]
		}
	}
	unmatched := v.status == doubt.Unmatched
	if r.value == nil {
		v.out, v.changes = append(v.out, template...), site
		return site, false
	}
	if i == 0 && !site {
		w.partTwins()
	}
	if !passed {
		r.value.passing(at, m, site)
	}
	if site {
		w.fill(i, at, template)
	} else if unmatched && r.value.counts {
		m.doubt = "a line above it may or may not count"
	}
	v.changes = site && !v.lacksValue && v.status != doubt.Unmatched && r.alters(at, v.out)
	return site, !mayBeStamped && !unmatched
}

func (r *reading) alters(at *place, out []byte) bool {
	return r.placing != instead || len(at.lines) > 1 || string(out) != at.line
}

func (v *value) passing(at *place, m *memory, site bool) {
	if v.pass != nil {
		v.pass(at, m, site)
	}
}

// isStamped reports whether a line has the value that it would get already.
func (w *Walker) isStamped(i int, at *place) bool {
	r := w.rule.readings[i]
	w.trial = w.state.values[i]
	r.value.passing(at, &w.trial, true)
	text, status := w.valueOf(i, at, &w.trial)
	return status != doubt.Unmatched && r.stamp.isOn(at.line, chars.AsText(text))
}

func (w *Walker) valueOf(i int, at *place, m *memory) ([]byte, doubt.Status) {
	if cut := w.cuts[i]; cut != nil && m.known {
		return cut.run(m.text)
	}
	var ok bool
	if w.scratch, ok = w.rule.readings[i].value.write(w.scratch[:0], at, m); !ok {
		return nil, doubt.Unmatched
	}
	return w.scratch, doubt.Sure
}

// valueFor returns a reading's value for a site, and puts any doubt of it into the verdict.
func (w *Walker) valueFor(i int, at *place) (text []byte, ok bool) {
	r, v, m := w.rule.readings[i], &w.verdicts[i], &w.state.values[i]
	text, status := w.valueOf(i, at, m)
	switch {
	case text == nil && !m.known && r.optional:
		v.lacksValue, v.status = true, doubt.Sure
		return nil, false
	case status == doubt.Unmatched:
		v.lacksValue, v.reason = true, "the lines around it give it no ‹"+r.value.name+"›"
	case status == doubt.Unsure:
		v.oddValue, v.reason = true, "the line above that it takes text from is unlike the examples'"
	case m.doubt != "":
		status, v.reason = doubt.Unsure, m.doubt
	}
	v.status = max(v.status, status)
	return text, v.status != doubt.Unmatched
}

// fill puts a reading's value into the holes of its body's output.
func (w *Walker) fill(i int, at *place, template []byte) {
	value, v, m := w.rule.readings[i].value, &w.verdicts[i], &w.state.values[i]
	text, ok := w.valueFor(i, at)
	if !ok {
		return
	}
	if indexHole(at.line) >= 0 {
		v.status, v.reason = doubt.Unmatched, "it holds U+F8F0, which tdx uses itself"
		return
	}
	rest := chars.AsText(template)
	for n := indexHole(rest); n >= 0; {
		v.out, rest = append(append(v.out, rest[:n]...), text...), rest[n+len(hole):]
		if n = indexHole(rest); value.perHole && n >= 0 {
			m.count++
			text, _ = w.valueOf(i, at, m)
		}
	}
	v.out = append(v.out, rest...)
}

// indexHole is faster than a search for all its bytes, since few texts have the first.
func indexHole(text string) int {
	n := strings.IndexByte(text, hole[0])
	if n < 0 || strings.HasPrefix(text[n:], hole) {
		return n
	}
	return strings.Index(text, hole)
}

func (v *verdict) agrees(other *verdict) bool {
	return v.changes == other.changes && (!v.changes || bytes.Equal(v.out, other.out))
}
