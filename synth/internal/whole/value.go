package whole

import (
	"slices"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// value is a text that a unit gets from other lines.
type value struct {
	// pass takes each unit in turn, before write is asked about it. It may be nil.
	pass func(at *place, m *memory, site bool)
	// write appends the text, or reports that there is none.
	write func(dst []byte, at *place, m *memory) ([]byte, bool)
	// writing, unless it is empty, names what write does. It then goes by no more of a memory than writesAs compares.
	writing string
	// stepping, unless it is empty, names what pass does at a site, other than one that stirs it.
	stepping string
	stirs    func(line string) bool // or nil
	// cut, if set, is the rule that makes the value from the memory's text.
	cut *Body
	// counts says that each site adds to the value, so that one which is missed spoils it.
	counts bool
	// perHole says that it goes on at each hole of a line.
	perHole bool
	// fills says that it is the cell above an empty one.
	fills bool
	name  string
	words func() string
	cost  int
}

func fixed(words string) func() string { return func() string { return words } }

// proposal is a value that the examples' outputs have, and the examples with a hole in its place.
type proposal struct {
	value       *value
	examples    []Example
	unexplained int // new words that are left in the first example
	varies      bool
	certain     bool // its line goes, so the text has been moved and is no constant
	lenient     bool // lines that stay may be sites that are right already
}

func (p proposal) cost() int { return p.value.cost + p.unexplained*cost.Unexplained }

// written returns what a value gives each changed unit, or nil if it gives one nothing.
func (l *learner) written(v *value, lenient bool) (texts []string) {
	for _, units := range l.units {
		var m memory
		for n := 0; n < len(units) && len(texts) < len(l.changed); n++ {
			u := &units[n]
			if v.pass != nil {
				v.pass(&u.place, &m, u.likely || lenient && u.lookalike)
			}
			if u.fate == changed {
				text, ok := v.write(nil, &u.place, &m)
				if !ok {
					return nil
				}
				texts = append(texts, string(text))
			}
		}
	}
	return texts
}

// propose appends a value if each changed unit's output has it.
func (l *learner) propose(proposals []proposal, v *value, lenient bool) []proposal {
	return l.proposeTexts(proposals, proposal{value: v, lenient: lenient}, l.written(v, lenient))
}

func (l *learner) proposeTexts(proposals []proposal, p proposal, texts []string) []proposal {
	if texts == nil {
		return proposals
	}
	found, setting := make([][]lang.Range, len(texts)), ""
	for i, u := range l.changed {
		if found[i] = occurrences(u.out, texts[i]); found[i] == nil {
			return proposals
		}
		if len(found[i]) == 1 {
			setting = settingOf(u.out, found[i][0])
		}
		p.varies = p.varies || texts[i] != texts[0]
	}
	if p.varies && p.value.name == "n" && l.onlyMove(texts) {
		return proposals
	}
	p.varies = p.varies && (l.join != nil || !l.haveThemselves(texts))
	for i, u := range l.changed {
		out := u.out
		for _, r := range slices.Backward(holesAmong(found[i], u, setting)) {
			out = out[:r.Lo] + hole + out[r.Hi:]
		}
		if out == u.out {
			return proposals
		}
		p.examples = append(p.examples, Example{In: u.line, Out: out})
	}
	if first := p.examples[0]; l.join == nil {
		for _, isNew := range newWordsOf(first.In, first.Out) {
			if isNew {
				p.unexplained++
			}
		}
	}
	return append(proposals, p)
}

// onlyMove reports whether each changed line has its value as often as its output does.
// Any two numbers make a counter, and these were there before.
func (l *learner) onlyMove(texts []string) bool {
	for i, u := range l.changed {
		gone, fresh := altered(u.line, u.out)
		had := len(occurrences(gone.In(u.line), texts[i]))
		if l.placing != instead || had == 0 || had < len(occurrences(fresh.In(u.out), texts[i])) {
			return false
		}
	}
	return true
}

// haveThemselves reports whether each changed line has its value already, as a word or, for a new heading,
// as its initial. That the values differ then says nothing of other lines.
func (l *learner) haveThemselves(texts []string) bool {
	for i, u := range l.changed {
		initial := string(firstRune(unindented(u.line)))
		if find(u.line, texts[i], 0) < 0 && (l.placing == instead || !strings.EqualFold(initial, texts[i])) {
			return false
		}
	}
	return true
}

// holesAmong tells a value from the same text where the line had it already. The setting is that of a clear case.
func holesAmong(found []lang.Range, u *unit, setting string) []lang.Range {
	if len(u.lines) == 1 && find(u.line, found[0].In(u.out), 0) < 0 {
		return found
	}
	alike := func(r lang.Range) bool { return settingOf(u.out, r) == setting }
	if i := slices.IndexFunc(found, alike); i >= 0 && len(found) > 1 {
		return found[i : i+1]
	}
	_, fresh := altered(u.line, u.out)
	if i := slices.IndexFunc(found, func(r lang.Range) bool { return r.Lo < fresh.Hi && fresh.Lo < r.Hi }); i >= 0 {
		return found[i : i+1]
	}
	if len(u.lines) > 1 || u.grouped {
		return found[len(found)-1:]
	}
	return nil
}

// settingOf returns the marks that stand before and after a part of a line.
func settingOf(line string, r lang.Range) string {
	return outline(line[:r.Lo]) + hole + outline(line[r.Hi:])
}
