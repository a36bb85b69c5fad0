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
	line   []byte
	out    []byte
	status doubt.Status
	ran    bool
}

func (r *runner) run(line string) ([]byte, doubt.Status) {
	if !r.ran || string(r.line) != line {
		r.out, r.status = r.Append(r.out[:0], line)
		r.line, r.ran = append(r.line[:0], line...), true
	}
	return r.out, r.status
}

// judge takes the next unit: it counts the tests that would delete it, and leaves each reading's verdict.
func (w *Walker) judge(at *place) {
	w.skimming = w.skims && at.number >= w.rule.done.lines && !w.rule.dropsMatter()
	w.dropping, w.dissent = false, nil
	for i, t := range w.rule.drops {
		if w.skimming && !t.looksAround {
			continue
		}
		m := &w.state.drops[i]
		if holds := t.holds(at, m); i == 0 {
			w.dropping = holds
		} else if holds != w.dropping && w.dissent == nil {
			w.dissent = t
		}
	}
	if w.excluded = w.rule.only != nil && !w.rule.only.MatchString(at.line); w.excluded {
		w.dropping, w.dissent, w.regrouped = false, nil, nil
	}
	open := !w.dropping && !w.excluded && !isBlank(at.line)
	for i, r := range w.rule.readings {
		if w.skimming && r.forgets() {
			continue
		}
		w.sites[i] = r.site.holds(at, &w.state.sites[i]) && open
		// A rival that differs only in its test need not be run until that first says otherwise.
		if w.state.following[i] && w.sites[i] != w.sites[0] && r.remembers() {
			w.state.following[i], w.state.values[i] = false, w.state.values[0]
		}
	}
	for i, r := range w.rule.readings {
		w.verdicts[i].echoes = w.state.following[i] && w.sites[i] == w.sites[0]
		if !w.verdicts[i].echoes && (!w.skimming || r.remembers()) {
			w.read(i, at, w.sites[i])
		}
	}
	if h := w.rule.header; h != nil && h.own != nil && !w.excluded && w.state.title != "" {
		w.retitle(at)
	}
}

// dropsMatter reports whether what is deleted bears on what later lines get.
func (r *Rule) dropsMatter() bool { return len(r.drops) > 0 && len(r.readings) > 0 }

// remembers reports whether a reading's value keeps something of the lines that it passes.
func (r *reading) remembers() bool { return r.value != nil && r.value.pass != nil }

// forgets reports whether nothing of a reading does.
func (r *reading) forgets() bool { return !r.remembers() && !r.site.looksAround }

// read leaves one reading's verdict on a unit, and takes its value past it.
func (w *Walker) read(i int, at *place, site bool) {
	r, v, m := w.rule.readings[i], &w.verdicts[i], &w.state.values[i]
	*v = verdict{out: v.out[:0]}
	var template []byte
	if r.stamp.mayBeOn(at.line) && w.isStamped(i, at) {
		r.value.passing(at, m, true)
		return
	}
	if site {
		template, v.status = w.bodies[i].run(at.line)
		site = v.status != doubt.Unmatched && r.alters(at, template)
		if v.status != doubt.Sure {
			v.doubted = w.bodies[i]
		}
	}
	if r.value == nil {
		v.out = append(v.out, template...)
	} else if r.value.passing(at, m, site); site && (!w.skimming || r.value.perHole) {
		w.fill(i, at, template)
	} else if v.status == doubt.Unmatched && r.value.counts {
		m.doubt = "a line above it may or may not count"
	}
	v.changes = site && !v.lacksValue && v.status != doubt.Unmatched && r.alters(at, v.out)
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
	var ok bool
	switch w.scratch, ok = w.rule.readings[i].value.write(w.scratch[:0], at, m); {
	case !ok:
		return nil, doubt.Unmatched
	case w.cuts[i] != nil:
		return w.cuts[i].run(chars.AsText(w.scratch))
	}
	return w.scratch, doubt.Sure
}

// fill puts a reading's value into the holes of its body's output.
func (w *Walker) fill(i int, at *place, template []byte) {
	value, v, m := w.rule.readings[i].value, &w.verdicts[i], &w.state.values[i]
	text, status := w.valueOf(i, at, m)
	switch {
	case text == nil && !m.known && w.rule.readings[i].optional:
		v.lacksValue, v.status, v.out = true, doubt.Sure, v.out[:0]
		return
	case status == doubt.Unmatched:
		v.lacksValue, v.reason = true, "the lines around it give it no ‹"+value.name+"›"
	case strings.Contains(at.line, hole):
		status, v.reason = doubt.Unmatched, "it holds U+F8F0, which tdx uses itself"
	case status == doubt.Unsure:
		v.oddValue, v.reason = true, "the line above that it takes text from is unlike the examples'"
	case m.doubt != "":
		status, v.reason = doubt.Unsure, m.doubt
	}
	if v.status = max(v.status, status); v.status == doubt.Unmatched {
		return
	}
	for {
		lead, rest, found := strings.Cut(chars.AsText(template), hole)
		if v.out = append(v.out, lead...); !found {
			return
		}
		v.out, template = append(v.out, text...), template[len(template)-len(rest):]
		if value.perHole && strings.Contains(rest, hole) {
			m.count++
			text, _ = w.valueOf(i, at, m)
		}
	}
}

func (v *verdict) agrees(other *verdict) bool {
	return v.changes == other.changes && (!v.changes || bytes.Equal(v.out, other.out))
}
