package plan

import (
	"slices"
	"strings"

	"tdx/lsp/internal/history"
	"tdx/lsp/internal/text"
	"tdx/synth"
	"tdx/synth/records"
)

// contextReach is how much text around a selection a rewrite reads, to know which lines lie in a comment or a call.
const contextReach = 128 << 10

// passage is a text that the rule reads in one go.
type passage struct {
	part
	options records.Options
	only    []text.Span // what is selected of it; nil if all is
}

// passages returns what the rule must read, in order, and how many lines it skips for lying in the results so far.
func (j Job) passages(done []text.Span) (_ []passage, skipped int) {
	switch rule := j.Source.Rule; {
	case len(j.Selection.Spans) == 0:
		return nil, 0
	case rule.Walks():
		return []passage{j.Selection.fromTop()}, 0
	case rule.Rewrites():
		return j.Selection.withContext(), 0
	}
	unedited := j.Selection.Skipping(j.Edited)
	left := unedited.Skipping(done)
	passages := make([]passage, len(left.parts))
	for i, p := range left.parts {
		passages[i] = passage{part: p, options: left.options}
	}
	return passages, left.skipped - unedited.skipped
}

// fromTop returns the passage for a rule that reads all that is above a line.
func (s Selection) fromTop() passage {
	t, last := s.History.Text, s.Spans[len(s.Spans)-1]
	read := text.Span{End: t.PastLine(min(last.End+contextReach, t.Len()))}
	s.options.From = s.Spans[0].Start
	return passage{s.partOf(read), s.options, s.Spans}
}

// withContext returns the passages for a rewrite. Parts that lie near each other share one.
func (s Selection) withContext() (passages []passage) {
	t := s.History.Text
	for parts := s.parts; len(parts) > 0; {
		first := parts[0]
		parts = parts[1:]
		// A part of one line is taken alone, so that one site of several can be chosen.
		if cutsLine(t, first.span()) {
			passages = append(passages, passage{part: first, options: s.options})
			continue
		}
		spans, end := []text.Span{first.span()}, first.span().End
		for len(parts) > 0 && !cutsLine(t, parts[0].span()) && parts[0].start-end < 2*contextReach {
			spans, end = append(spans, parts[0].span()), parts[0].span().End
			parts = parts[1:]
		}
		around := text.Span{Start: max(first.start-contextReach, 0), End: min(end+contextReach, t.Len())}
		around = text.Span{Start: t.WholeLines(around).Start, End: t.PastLine(around.End)}
		passages = append(passages, passage{s.partOf(around), s.options, spans})
	}
	return passages
}

// cut parts a passage at the first place, from an offset on, where no record or site is cut. The rest may be empty.
func (p passage) cut(rule *synth.Rule, from int) (head, rest passage) {
	reader, at := records.NewReader(strings.NewReader(p.text), rule, p.options), 0
	for chunk := new(records.Chunk); reader.Read(chunk) == nil; at += len(chunk.Text) {
		if at >= from {
			head = passage{part{p.start, p.text[:at]}, p.options, p.only}
			return head, passage{part{p.start + at, p.text[at:]}, chunk.Options, p.only}
		}
	}
	return p, passage{}
}

func (p part) span() text.Span { return text.Span{Start: p.start, End: p.start + len(p.text)} }

// partOf spares the copy where the span is selected itself.
func (s Selection) partOf(span text.Span) part {
	if i := slices.IndexFunc(s.parts, func(p part) bool { return p.span() == span }); i >= 0 {
		return s.parts[i]
	}
	return part{span.Start, s.History.Text.Slice(span)}
}

// cutsLine reports a span that has some of one line's text, and not all.
func cutsLine(t text.Text, span text.Span) bool {
	line := t.WholeLines(text.Span{Start: span.Start, End: span.Start})
	return span.End <= line.End && len(strings.TrimSpace(t.Slice(span))) < len(strings.TrimSpace(t.Slice(line)))
}

func holdsEnds(spans []text.Span, s text.Span) bool {
	return holds(spans, s.Start) && holds(spans, s.End-1)
}

func holds(spans []text.Span, offset int) bool {
	return len(history.Overlapping(spans, text.Span{Start: offset, End: offset + 1})) > 0
}

// selects reports whether a record's text, or all of it that would change, lies in one of some spans.
func selects(spans []text.Span, e *records.Edit, offset int) bool {
	start := e.End - len(strings.TrimLeft(e.Raw, " \t"))
	needed := text.Span{Start: start, End: start + len(strings.TrimSpace(e.Raw))}.Shift(offset)
	if needed.Len() == 0 {
		// A selection leaves out its last line ending, and so only touches an empty line at either end.
		end := offset + e.End
		return len(history.Overlapping(spans, text.Span{Start: end - 1, End: end + 1})) > 0
	}
	within := func(s text.Span) bool { return s.Start <= needed.Start && needed.End <= s.End }
	touching := history.Overlapping(spans, needed)
	if len(touching) == 0 || slices.ContainsFunc(touching, within) {
		return len(touching) > 0
	}
	if e.Deleted || e.Status == synth.Unmatched {
		return false
	}
	whole := text.Edit{Span: text.Span{End: len(e.Raw)}, New: string(e.Out)}
	needed = text.New(e.Raw).Narrow(whole).Shift(offset + e.Start)
	return slices.ContainsFunc(touching, within)
}
