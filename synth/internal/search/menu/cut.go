package menu

import (
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/view"
)

// Lengths in bytes.
const (
	longestDelimiter = 6  // such as " --> "
	longestLabel     = 32 // two words and their marks
)

// Keeping appends the views that may have an item with a given edge, for a cut that keeps that item.
func Keeping(dst []Entry, text string, e Edge, ceiling int) []Entry {
	m := menu{dst, text, ceiling}
	m.addBeside(e, true)
	return m.entries
}

// Dropping is [Keeping] for a cut that drops the item.
func Dropping(dst []Entry, text string, e Edge, ceiling int) []Entry {
	m := menu{dst, text, ceiling}
	m.addBeside(e, false)
	return m.entries
}

func (m *menu) addBeside(e Edge, kept bool) {
	inner, _ := e.Inner(m.text)
	if inner == 0 {
		return
	}
	outer, _ := e.Opposite().Inner(m.text)
	for _, run := range runs {
		// The rare runs have marks only inside them.
		if inner&run.Class != 0 && run.StopsAt(outer) && (run.price < cost.RareView || inner&chars.Alnum != 0) {
			add(m, run.Run, run.price+cost.RunAtCut)
		}
	}
	if inner&chars.Separator != 0 {
		m.addSeparators(e, inner)
		if view.Separators.StopsAt(outer) {
			add(m, view.Separators, cost.RareView)
		}
	}
	if mark := listMark(m.text, e); mark != 0 {
		m.addArguments(e.At)
		if mark == ',' && strings.ContainsAny(m.text, Openers) {
			add(m, view.Arguments{Delimiter: ','}, cost.CommonView)
		}
	}
	if chars.EdgeAt(m.text, e.At) == chars.Inside {
		if !kept {
			add(m, view.Literal{Text: e.character(m.text)}, cost.GivenLetter)
		}
		return
	}
	if inner != chars.Space {
		m.addLabels(e, kept || inner&chars.Letter != 0)
	}
	if inner&chars.Alnum != 0 {
		core := Entry{view.Letters, cost.UsualView}
		if inner == chars.Digit {
			core.View = view.Digits
		}
		m.addFlanked(core, e.rangeTo(e.skipToken(m.text)), false)
	}
}

// addSeparators adds the views of the space or mark that an edge faces, and of the whole run of those.
func (m *menu) addSeparators(e Edge, inner chars.Class) {
	mark := e.character(m.text)
	if inner == chars.Space && mark != "\t" && mark != "\n" {
		add(m, view.Spaces, cost.Delimiter+cost.RunAtCut)
	} else {
		add(m, view.Literal{Text: mark}, cost.Delimiter)
		add(m, view.Symbol, cost.AnyMark)
		for _, p := range pairs {
			if len(mark) == 1 && (e.Starts && mark[0] == p.open || !e.Starts && mark[0] == p.shut) {
				add(m, p.outer, cost.CommonView)
			}
		}
	}
	run := e.upTo(m.text, e.Skip(m.text, chars.Separator))
	marks := strings.TrimSpace(run)
	if run == mark || len(run) > longestDelimiter || marks == "" {
		return
	}
	// One mark with spaces says something new only where the text also has it without them.
	if len(marks) > 1 || strings.Count(m.text, run) != strings.Count(m.text, marks) {
		add(m, view.Literal{Text: run}, cost.ExactDelimiter)
	}
}

// addLabels adds the next word or two that an edge faces, with the separators up to them.
// Words are bare if the cut keeps them or no mark sets them off, and then they are more often data.
func (m *menu) addLabels(e Edge, bare bool) {
	far := e
	for _, price := range [...]int{cost.Label, cost.LongLabel} {
		far = far.Skip(m.text, chars.Separator)
		if class, _ := far.Inner(m.text); class&chars.Letter == 0 {
			return
		}
		far = far.skipToken(m.text)
		if bare {
			price += cost.BareLabel
		} else if !e.Starts && has(":=", m.text[e.At-1]) {
			price -= cost.FieldName
		}
		if label := e.upTo(m.text, far); len(label) <= longestLabel {
			add(m, view.Literal{Text: label, Whole: true}, price)
		}
	}
}
