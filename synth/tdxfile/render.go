package tdxfile

import (
	"strings"
	"unicode/utf8"

	"tdx/synth"
)

// CanHold reports whether a .tdx file can hold the text as an input or an output.
func CanHold(text string) bool { return utf8.ValidString(text) && !strings.ContainsAny(text, "\x00\r") }

// Render returns the text of a transform, with its arrows aligned. It has no
// header if the name is empty.
func Render(name string, lesson synth.Lesson) string {
	var entries []string
	if lesson.Only != nil {
		entries = append(entries, renderOnly(lesson.Only))
	}
	for _, e := range lesson.Examples {
		entries = append(entries, RenderExample(e))
	}
	for _, in := range lesson.Samples {
		entries = append(entries, renderSample(in))
	}
	for _, in := range lesson.Passed {
		entries = append(entries, rawLines("<", in)+"\n"+passedDirective)
	}
	var b strings.Builder
	if name != "" {
		b.WriteString("[" + name + "]\n")
	}
	for i, entry := range entries {
		if i > 0 && (isRaw(entry) || isRaw(entries[i-1])) {
			b.WriteString("\n")
		}
		b.WriteString(entry + "\n")
	}
	return Apply(b.String(), Parse(name, b.String()).Format()...)
}

// RenderExample returns an example as "IN => OUT" if that reads back the same,
// and otherwise in the raw form. The last line has no ending.
func RenderExample(e synth.Example) string {
	if e.Delete {
		return rawLines("<", e.In) + "\n" + deleteDirective
	}
	if text := e.In + " => " + e.Out; readsBack(text, exampleLine, e.In, e.Out) {
		return text
	}
	return RawExample(e.In, e.Out)
}

// renderSample returns a sample as "IN =>" if that reads back the same, and
// otherwise in the raw form. The last line has no ending.
func renderSample(in string) string {
	if text := in + " =>"; readsBack(text, sampleLine, in, "") {
		return text
	}
	return rawLines("<", in)
}

// readsBack reports whether a line means this input and output, with no near miss.
func readsBack(text string, kind lineKind, in, out string) bool {
	if strings.ContainsAny(text, "\r\n"+nonBreakingSpace+byteOrderMark) {
		return false
	}
	l := readLine(text, Span{0, len(text)})
	return l.kind == kind && text[l.text.Start:l.text.End] == in && text[l.output.Start:l.output.End] == out
}

// RawExample returns an example in the raw form. The last line has no ending.
func RawExample(in, out string) string { return rawLines("<", in) + "\n" + rawLines(">", out) }

func rawLines(marker, text string) string {
	lines := strings.Split(text, "\n")
	for i, l := range lines {
		if lines[i] = marker; l != "" {
			lines[i] += " " + l
		}
	}
	return strings.Join(lines, "\n")
}

// isRaw reports whether rendered text starts with a raw input line.
func isRaw(text string) bool {
	first, _, _ := strings.Cut(text, "\n")
	_, ok := afterMarker(first, '<')
	return ok
}
