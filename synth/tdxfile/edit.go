package tdxfile

import (
	"slices"
	"strconv"
	"strings"

	"tdx/synth"
)

// Edit replaces a span of a file's text.
type Edit struct {
	Span Span
	Text string
}

// Apply returns the text after the edits, which are in order and do not overlap.
func Apply(text string, edits ...Edit) string {
	var b strings.Builder
	at := 0
	for _, e := range edits {
		b.WriteString(text[at:e.Span.Start])
		b.WriteString(e.Text)
		at = e.Span.End
	}
	b.WriteString(text[at:])
	return b.String()
}

// Teach gives the transform an example. It replaces the one with that input,
// or else answers that sample, or else is added.
func (t *Transform) Teach(example synth.Example) Edit {
	if i := slices.IndexFunc(t.Examples, func(e Example) bool { return e.In.Value == example.In }); i >= 0 && !example.Delete {
		return t.ReplaceOutput(i, example.Out)
	} else if i >= 0 {
		return t.file.replaceLines(t.Examples[i].Span, RenderExample(example))
	}
	if i := slices.IndexFunc(t.Samples, func(s Sample) bool { return s.In.Value == example.In }); i >= 0 {
		return t.file.replaceLines(t.Samples[i].Span, RenderExample(example))
	}
	return t.AddExample(example)
}

// AddExample adds an example after the last one.
func (t *Transform) AddExample(example synth.Example) Edit {
	at := t.Span.End
	if n := len(t.Examples); n > 0 {
		at = t.Examples[n-1].Span.End
	}
	return t.file.insertLines(at, RenderExample(example))
}

// AnswerSample turns a sample into an example.
func (t *Transform) AnswerSample(sample int, out string) Edit {
	s := t.Samples[sample]
	return t.file.replaceLines(s.Span, RenderExample(synth.Example{In: s.In.Value, Out: out}))
}

// ReplaceOutput gives an example another output.
func (t *Transform) ReplaceOutput(example int, out string) Edit {
	e := t.Examples[example]
	text := RenderExample(synth.Example{In: e.In.Value, Out: out})
	switch {
	case e.Raw:
		text = RawExample(e.In.Value, out)
	case !isRaw(text):
		return Edit{e.Out.Span, out}
	}
	return t.file.replaceLines(e.Span, text)
}

// RemoveExample deletes an example.
func (t *Transform) RemoveExample(example int) Edit {
	f, span := t.file, t.Examples[example].Span
	// An empty line stays where it keeps a raw sample from joining what follows.
	if f.lineBefore(span.Start) != rawInputLine {
		_, span.End = f.lineAt(span.End)
	}
	return Edit{span, ""}
}

// AppendTransform adds a transform at the end of the file. Its name should come
// from [File.UnusedName].
func (f *File) AppendTransform(name string, lesson synth.Lesson) Edit {
	text := Render(name, lesson)
	switch body := strings.TrimPrefix(f.Text, byteOrderMark); {
	case body == "" || strings.HasSuffix(body, f.lineEnd()+f.newline):
	case strings.HasSuffix(body, f.lineEnd()):
		text = "\n" + text
	default:
		text = "\n\n" + text
	}
	return f.edit(Span{len(f.Text), len(f.Text)}, text)
}

// UnusedName returns a name like the wanted one that is fit for a header and
// that no transform of the file has.
func (f *File) UnusedName(wanted string) string {
	words := strings.FieldsFunc(wanted, func(r rune) bool { return r == '[' || r == ']' || r == ' ' || Hidden(r) })
	base := strings.ToValidUTF8(strings.Join(words, " "), "")
	if base == "" {
		base = "transform"
	}
	name := base
	for n := 2; f.Find(name) != nil; n++ {
		name = base + "-" + strconv.Itoa(n)
	}
	return name
}

func (f *File) edit(span Span, text string) Edit {
	return Edit{span, strings.ReplaceAll(text, "\n", f.newline)}
}

// replaceLines replaces whole lines, and keeps raw lines from joining their neighbours.
func (f *File) replaceLines(span Span, text string) Edit {
	gap := ""
	if isRaw(text) && f.lineBefore(span.Start) == rawInputLine {
		gap = "\n"
	}
	return f.edit(span, gap+text+f.gapAfter(span.End, text))
}

// insertLines inserts lines after the one that ends at the offset.
func (f *File) insertLines(at int, text string) Edit {
	gap := "\n"
	if before := f.kindOfLineEndingAt(at); isRaw(text) && before != headerLine {
		gap = "\n\n"
	}
	return f.edit(Span{at, at}, gap+text+f.gapAfter(at, text))
}

// gapAfter returns the blank line that must follow text which ends at the offset, if any.
func (f *File) gapAfter(end int, text string) string {
	_, start := f.lineAt(end)
	next, _ := f.lineAt(start)
	kind := readLine(f.Text, next).kind
	endsInInput := isRaw(text[strings.LastIndexByte(text, '\n')+1:])
	if isRaw(text) && kind == rawOutputLine || endsInInput && kind == rawInputLine {
		return "\n"
	}
	return ""
}

func (f *File) lineBefore(start int) lineKind {
	return f.kindOfLineEndingAt(max(strings.LastIndex(f.Text[:start], f.lineEnd()), 0))
}

func (f *File) kindOfLineEndingAt(end int) lineKind {
	if end == 0 {
		return blankLine
	}
	span, _ := f.lineAt(strings.LastIndex(f.Text[:end], f.lineEnd()) + 1)
	return readLine(f.Text, span).kind
}
