package plan

import (
	"slices"
	"strings"
	"unicode"

	"tdx/lsp/internal/history"
	"tdx/lsp/internal/text"
	"tdx/synth"
	"tdx/synth/records"
	"tdx/synth/repeat"
)

// Selection is some spans of a document, with their text read once for all transforms.
type Selection struct {
	History history.History
	Spans   []text.Span // in order and disjoint

	parts   []part
	skipped int // lines
	options records.Options
}

type part struct {
	start int
	text  string
}

// Select returns a selection of spans in any order. An empty one stands for its line.
func Select(h history.History, spans []text.Span) Selection {
	s := Selection{History: h, Spans: merged(h.Text, spans)}
	for _, span := range s.Spans {
		s.parts = append(s.parts, part{span.Start, h.Text.Slice(span)})
	}
	if len(s.Spans) > 0 {
		s.options.Newline = h.Text.EndingNear(s.Spans[0].Start)
	}
	return s
}

func merged(t text.Text, spans []text.Span) []text.Span {
	spans = slices.Clone(spans)
	for i, span := range spans {
		if span.Len() == 0 {
			spans[i] = t.WholeLines(span)
		}
	}
	slices.SortFunc(spans, func(a, b text.Span) int { return a.Start - b.Start })
	var disjoint []text.Span
	for _, span := range spans {
		if n := len(disjoint); n > 0 && span.Start < disjoint[n-1].End {
			disjoint[n-1].End = max(disjoint[n-1].End, span.End)
		} else if span.Len() > 0 {
			disjoint = append(disjoint, span)
		}
	}
	return disjoint
}

// Len returns the number of bytes selected.
func (s Selection) Len() int {
	n := 0
	for _, p := range s.parts {
		n += len(p.text)
	}
	return n
}

// Excerpt returns at most so many lines of the selection, in short runs spread evenly over it.
func (s Selection) Excerpt(lines int) Selection {
	const run, longest = 4, 4096
	step := max(s.Len()*run/lines, 1)
	var parts []part
	at := 0 // in the current part
	for _, p := range s.parts {
		for at < len(p.text) {
			start := strings.LastIndexByte(p.text[:at], '\n') + 1
			end := start
			for range run {
				line, _, _ := strings.Cut(p.text[end:], "\n")
				end = min(end+len(line)+1, len(p.text))
			}
			if end-start <= longest {
				parts = append(parts, part{p.start + start, p.text[start:end]})
			}
			at = max(at+step, end)
		}
		at -= len(p.text)
	}
	s.parts = parts
	return s
}

// Typical returns the first few lines of each kind in the selection.
func (s Selection) Typical(kindOf func(line string) string, each int) Selection {
	var parts []part
	seen := map[string]int{}
	for _, p := range s.parts {
		at := p.start
		for line := range strings.Lines(p.text) {
			kind := kindOf(line)
			if seen[kind]++; seen[kind] <= each {
				parts = append(parts, part{at, line})
			}
			at += len(line)
		}
	}
	s.parts = parts
	return s
}

// Skipping returns the selection less the lines that hold any text of some ordered spans.
func (s Selection) Skipping(spans []text.Span) Selection {
	if len(spans) == 0 {
		return s
	}
	var parts []part
	for _, p := range s.parts {
		at := 0
		for _, span := range history.Overlapping(spans, text.Span{Start: p.start, End: p.start + len(p.text)}) {
			start, end := max(span.Start-p.start, at), min(span.End-p.start, len(p.text))
			if start >= end || strings.TrimSpace(p.text[start:end]) == "" {
				continue
			}
			start = end - len(strings.TrimLeftFunc(p.text[start:end], unicode.IsSpace))
			end = start + len(strings.TrimRightFunc(p.text[start:end], unicode.IsSpace))
			start = at + strings.LastIndexByte(p.text[at:start], '\n') + 1
			rest, _, _ := strings.Cut(p.text[end:], "\n")
			parts = append(parts, part{p.start + at, p.text[at:start]})
			s.skipped += strings.Count(p.text[start:end], "\n") + 1
			at = min(end+len(rest)+1, len(p.text))
		}
		parts = append(parts, part{p.start + at, p.text[at:]})
	}
	s.parts = parts
	return s
}

// IsWhole reports whether all the text of the document is selected.
func (s Selection) IsWhole() bool {
	if len(s.Spans) != 1 {
		return false
	}
	t, span := s.History.Text, s.Spans[0]
	const little = 64
	isBlank := func(rest text.Span) bool { return rest.Len() <= little && strings.TrimSpace(t.Slice(rest)) == "" }
	return isBlank(text.Span{End: span.Start}) && isBlank(text.Span{Start: span.End, End: t.Len()})
}

// HasWholeLines reports whether no span takes only a part of one line.
func (s Selection) HasWholeLines() bool {
	return !slices.ContainsFunc(s.Spans, func(span text.Span) bool { return cutsLine(s.History.Text, span) })
}

// Texts returns the selection's parts. It is not nil.
func (s Selection) Texts() []string {
	texts := make([]string, len(s.parts))
	for i, p := range s.parts {
		texts[i] = p.text
	}
	return texts
}

// Samples returns the first distinct records, as a tdx file would hold them.
func (s Selection) Samples(layout synth.Layout, most int) []string {
	return repeat.Records(s.Texts(), layout, most)
}
