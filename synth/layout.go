package synth

import (
	"slices"
	"strings"

	"tdx/synth/internal/lang"
)

// Layout says what a rule takes as one record.
type Layout struct {
	Sites        bool // the rule is a rewrite, and finds its own lines in a text; nothing else is set
	SeveralLines bool // some example's input has more than one line
	BlankLines   bool // some example's input holds a blank line
	Lines        int  // the number of lines that every example's input has, or 0 if they differ
	AnyLines     bool // the rule also runs on other numbers of lines
	// Delimiters are set if the examples are rows of one line. A record then goes on to the end of a quoted cell.
	Delimiters Delimiters
}

// Layout returns what the rule takes as one record.
func (r *Rule) Layout() Layout {
	if r.Rewrites() {
		return Layout{Sites: true}
	}
	layout := Layout{Lines: strings.Count(r.examples[0].In, "\n") + 1}
	for _, example := range r.examples {
		lines := strings.Split(example.In, "\n")
		if len(lines) != layout.Lines {
			layout.Lines, layout.AnyLines = 0, true
		}
		if len(lines) > 1 {
			layout.SeveralLines = true
			layout.BlankLines = layout.BlankLines || slices.ContainsFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" })
		}
	}
	if !layout.SeveralLines {
		layout.Delimiters = r.delimiters()
	}
	if !layout.SeveralLines || layout.AnyLines {
		return layout
	}
	// A loop that was given three lines or more takes any number of them.
	var machine lang.Machine
	text := r.learned[0].In
	if _, branch := machine.Run(nil, r.model.Rule, text); branch >= 0 {
		for i, piece := range r.model.Rule[branch].Seq {
			layout.AnyLines = layout.AnyLines || piece.Loop != nil && strings.Count(machine.Uses[i].In.In(text), "\n") > 1
		}
	}
	return layout
}
