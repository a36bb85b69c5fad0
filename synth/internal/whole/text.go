package whole

import (
	"cmp"
	"slices"
	"strings"
)

// readTexts finds each example in the lesson's text, or else takes it as a text of its own.
func (l *learner) readTexts() {
	whole := &text{}
	if !l.Code {
		l.delimiters = commonDelimiters(cmp.Or(l.Text, l.Examples[0].In))
	}
	if l.Text != "" {
		whole.lines, l.texts = l.delimiters.rows(l.Text), []*text{whole}
	}
	for i, e := range l.Examples {
		if i == 0 && l.Text != "" {
			e = whole.endingWithRow(e)
		}
		in, p := l.delimiters.rows(e.In), passage{}
		if !e.Deletes {
			p.out = l.delimiters.rows(e.Out)
		}
		if p.start = whole.locate(in); p.start >= 0 {
			p.end = p.start + len(in)
			whole.passages = append(whole.passages, p)
		} else if l.Text == "" || !e.Deletes && whole.locate(p.out) < 0 && !strings.Contains(l.Examples[0].Out, e.Out) {
			// One that the text shows done already has nothing to add.
			l.texts = append(l.texts, &text{in, []passage{{0, len(in), p.out}}})
		}
	}
	if slices.SortFunc(whole.passages, func(a, b passage) int { return a.start - b.start }); len(whole.passages) > 0 {
		whole.lines = whole.lines[:min(len(whole.lines), whole.passages[len(whole.passages)-1].end+mostUnknown)]
	}
}

// endingWithRow returns an example at the start of a text, with the rest of the row if it ends inside a quoted cell.
func (t *text) endingWithRow(e Example) Example {
	end := -len("\n")
	for _, row := range t.lines {
		if end += len("\n") + len(row); end >= len(e.In) {
			rest := row[len(row)-(end-len(e.In)):]
			return Example{e.In + rest, e.Out + rest, e.Deletes && rest == ""}
		}
	}
	return e
}

// locate returns the first place of some lines that no passage has, or -1.
func (t *text) locate(lines []string) int {
	for start := 0; start+len(lines) <= len(t.lines); start++ {
		overlaps := func(p passage) bool { return p.start < start+len(lines) && start < p.end }
		if slices.Equal(t.lines[start:start+len(lines)], lines) && !slices.ContainsFunc(t.passages, overlaps) {
			return start
		}
	}
	return -1
}

// text is some lines, of which passages are shown with their outputs.
type text struct {
	lines    []string
	passages []passage // in order
}

type passage struct {
	start, end int // lines
	out        []string
}
