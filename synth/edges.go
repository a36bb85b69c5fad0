package synth

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tdx/synth/internal/chars"
)

// edges says which whitespace around a record is set aside while the rule runs.
type edges struct {
	leading, trailing bool
	columns           bool // a tab at an edge is an empty cell
}

// edgesOf sets aside the whitespace at each edge unless an example changes it.
func edgesOf(examples []Example) edges {
	e := edges{leading: true, trailing: true}
	for _, example := range examples {
		first, _, _ := strings.Cut(example.In, "\n")
		e.columns = e.columns || strings.Contains(strings.TrimSpace(first), "\t")
	}
	// Each edge in turn, since a text of whitespace alone belongs to whichever is set aside first.
	e.trailing = false
	e.leading = !slices.ContainsFunc(examples, func(example Example) bool { return !e.keeps(example) })
	e.trailing = true
	e.trailing = !slices.ContainsFunc(examples, func(example Example) bool { return !e.keeps(example) })
	return e
}

// keeps reports whether an example's output has its input's edges.
func (e edges) keeps(example Example) bool {
	in, out := e.split(example.In), e.split(example.Out)
	return example.Delete || in.indent == out.indent && in.trail == out.trail && string(in.restore(nil, []byte(out.core))) == example.Out
}

func (e edges) isSpace(r rune) bool {
	return r != '\n' && unicode.IsSpace(r) && (r != '\t' || !e.columns)
}

// framed is a record with its edges set aside.
type framed struct{ indent, core, trail string }

// spaced reports whether a record may have whitespace at an edge.
func spaced(record string) bool {
	if record == "" {
		return false
	}
	first, last := record[0], len(record)-1
	for last > 0 && !utf8.RuneStart(record[last]) {
		last--
	}
	return chars.MayStartSpace(first) || chars.MayStartSpace(record[last])
}

func (e edges) split(record string) framed {
	f := framed{core: record}
	if e.leading {
		f.core = strings.TrimLeftFunc(record, e.isSpace)
		f.indent = record[:len(record)-len(f.core)]
	}
	if e.trailing {
		core := strings.TrimRightFunc(f.core, e.isSpace)
		f.core, f.trail = core, f.core[len(core):]
	}
	if f.indent != "" && strings.Contains(f.core, "\n") {
		f.core = strings.ReplaceAll(f.core, "\n"+f.indent, "\n")
	}
	return f
}

// bare returns an example without the edges that are set aside.
func (e edges) bare(example Example) Example {
	return Example{In: e.split(example.In).core, Out: e.split(example.Out).core, Delete: example.Delete}
}

// restore appends an output with the record's edges put back, and its indentation on every line that has text.
func (f framed) restore(dst, out []byte) []byte {
	if len(out) == 0 {
		dst = append(dst, f.indent...)
	}
	for line := range bytes.Lines(out) {
		if line[0] != '\n' {
			dst = append(dst, f.indent...)
		}
		dst = append(dst, line...)
	}
	return append(dst, f.trail...)
}

// offset returns where in text, the core with its edges restored, an offset of that core lies.
func (f framed) offset(text string, at int) int {
	if f.indent == "" {
		return at
	}
	position := len(text) - len(strings.TrimPrefix(text, f.indent))
	for ; at > 0 && position < len(text); at-- {
		if position++; text[position-1] == '\n' && strings.HasPrefix(text[position:], f.indent) {
			position += len(f.indent)
		}
	}
	return position
}
