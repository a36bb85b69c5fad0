package transform

import (
	"fmt"
	"strings"

	"github.com/rivo/uniseg"

	"tdx/synth"
	"tdx/synth/tdxfile"
)

// Markup is a way to write an explanation.
type Markup uint8

// The markups.
const (
	Plain Markup = iota
	Markdown
)

// mostPieces bounds the table of pieces, which is meant to be read at a glance.
const mostPieces = 12

// Explain is [Learned.ExplainFor] for the input of one example.
func (l *Learned) Explain(name string, example int, markup Markup) string {
	in := ""
	if example >= 0 && example < len(l.examples) {
		in = l.examples[example].In
	}
	return l.ExplainFor(name, in, markup)
}

// ExplainFor describes the rule: what it does, which piece of an input goes where, and the sequences
// of each branch and loop that arranges items. It returns "" if there is no rule.
func (l *Learned) ExplainFor(name, in string, markup Markup) string {
	if l.Rule == nil {
		return ""
	}
	w := &writer{markup: markup}
	w.title(name)
	if only := l.explanation().Only; only != "" {
		w.paragraph("only where this matches: " + only)
	}
	var sequences []string
	for _, branch := range l.explanation().Branches {
		w.paragraph(strings.TrimPrefix(branch.When+": ", ": ") + branch.Words)
		for _, s := range branch.Sequences {
			sequences = append(sequences, sequenceRows(s, branch.When)...)
		}
	}
	if in != "" {
		w.block(l.pieceRows(synth.Example{In: in, Out: l.Rule.Apply(in).Out}))
	}
	if sequences != nil {
		w.block(append(sequences, sequenceKey...))
	}
	return w.String()
}

var sequenceKey = []string{
	"",
	"order: the steps from each written item's position to the next",
	"seq1: in the rule's Prolog clause, the steps between the literals' second arguments",
	"seq2: there, the step from each literal's first argument to its third",
}

// Words returns the rule in plain words, on one line. There must be a rule.
func (l *Learned) Words() string {
	var branches []string
	for _, b := range l.explanation().Branches {
		branches = append(branches, strings.TrimPrefix(b.When+": "+b.Words, ": "))
	}
	const longest = 300
	return tdxfile.Visible(tdxfile.Shorten(strings.Join(branches, "; "), longest))
}

// Branches returns the cases of the rule, which must exist.
func (l *Learned) Branches() []synth.Branch { return l.explanation().Branches }

// sequenceRows returns none for one item, which cannot be arranged.
func sequenceRows(s synth.Sequences, when string) []string {
	if s.Order.AtLength == 1 {
		return nil
	}
	names, sequences := []string{"order", "seq1", "seq2"}, []synth.Sequence{s.Order, s.Seq1, s.Seq2}
	rows := []string{strings.TrimPrefix(when+": L counts "+s.Items, ": ")}
	var withoutFormula []string
	length := 0
	for i, sequence := range sequences {
		rows = append(rows, fmt.Sprintf("%-5s %s", names[i], sequence.Text))
		if sequence.AtLength != 0 {
			withoutFormula, length = append(withoutFormula, names[i]), sequence.AtLength
		}
	}
	switch len(withoutFormula) {
	case 0:
		return rows
	case len(sequences):
		return append(rows, fmt.Sprintf("(no formula; these are for L = %d)", length))
	default:
		return append(rows, fmt.Sprintf("(no formula for %s, shown for L = %d)", strings.Join(withoutFormula, " and "), length))
	}
}

func (l *Learned) pieceRows(e synth.Example) []string {
	origins := l.Origins(e)
	if len(origins) == 0 {
		return nil
	}
	rows := []string{tdxfile.Quote(e.In) + " => " + tdxfile.Quote(e.Out)}
	origins = joinConstants(origins)
	for _, o := range origins[:min(len(origins), mostPieces)] {
		rows = append(rows, "  "+describePiece(e, o))
	}
	if more := len(origins) - mostPieces; more > 0 {
		rows = append(rows, fmt.Sprintf("  and %d more", more))
	}
	return rows
}

func describePiece(e synth.Example, o synth.Origin) string {
	piece := e.Out[o.OutStart:o.OutEnd]
	if o.Constant {
		return tdxfile.Quote(piece) + " is constant"
	}
	place := fmt.Sprint("character ", 1+uniseg.GraphemeClusterCount(e.In[:o.InStart]))
	if source := e.In[o.InStart:o.InEnd]; source != piece {
		place = tdxfile.Quote(source) + " at " + place
	}
	return tdxfile.Quote(piece) + " from " + place
}

// writer joins parts with blank lines, and keeps users' text from acting as markup.
type writer struct {
	strings.Builder
	markup Markup
}

func (w *writer) part(text string) {
	if w.Len() > 0 {
		w.WriteString("\n")
	}
	w.WriteString(text + "\n")
}

func (w *writer) title(name string) {
	if w.markup == Markdown {
		w.part("**" + escapeMarkdown(name) + "**")
	} else {
		w.part("[" + tdxfile.Visible(name) + "]")
	}
}

func (w *writer) paragraph(text string) {
	if w.markup == Markdown {
		w.part(escapeMarkdown(text))
	} else {
		w.part(tdxfile.Visible(text))
	}
}

// block needs no longer fence: no row can start with a backquote or hold a line break.
func (w *writer) block(rows []string) {
	if len(rows) == 0 {
		return
	}
	for i, row := range rows {
		rows[i] = tdxfile.Visible(row)
	}
	if w.markup == Markdown {
		w.part("```text\n" + strings.Join(rows, "\n") + "\n```")
	} else {
		w.part(strings.ReplaceAll("  "+strings.Join(rows, "\n  "), "\n  \n", "\n\n"))
	}
}

// escapeMarkdown returns Markdown that shows the text as it is, on one line.
// Text with anything special becomes a code span, since Neovim shows backslash escapes.
func escapeMarkdown(text string) string {
	text = tdxfile.Visible(text)
	if !markdownSpecial(text) {
		return text
	}
	fence := "`"
	for strings.Contains(text, fence) {
		fence += fence
	}
	if len(fence) > 1 || strings.HasPrefix(text, " ") && strings.HasSuffix(text, " ") {
		text = " " + text + " "
	}
	return fence + text + fence
}

func markdownSpecial(text string) bool {
	startsBlock := text != "" && strings.ContainsAny(text[:1], " -+=0123456789")
	return startsBlock || strings.ContainsAny(text, "\\`*_[]<>&#|~$@") ||
		strings.Contains(text, "  ") || strings.Contains(text, "://") || strings.Contains(text, "www.")
}
