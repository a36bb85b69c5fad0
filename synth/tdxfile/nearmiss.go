package tdxfile

import (
	"slices"
	"strings"
	"unicode"

	"tdx/synth"
)

// falseArrows are what people type for "=>".
var falseArrows = []string{" -> ", " → ", " --> ", " ⇒ ", " = > ", "\t", "->", "→", "⇒"}

func (t *Transform) checkComment(l line) {
	if !strings.Contains(t.file.slice(l.content), arrow) {
		return
	}
	const message = `This line is a comment, though it holds "=>". An example that starts with "# " needs the raw form.`
	fixes := func() []Fix { return t.file.rawFormFixes(l.span, l.content) }
	t.add(NewDiagnostic(l.content, NearMiss, message, fixes).asHint())
}

func (t *Transform) checkRawLine(l line) {
	text := t.file.slice(l.text)
	space := Span{l.text.Start + len(strings.TrimRightFunc(text, unicode.IsSpace)), l.text.End}
	if space.Start == space.End {
		return
	}
	const message = "The whitespace at the end of this line is part of its text."
	fixes := func() []Fix { return []Fix{{"Remove the whitespace", Edit{space, ""}}} }
	t.add(NewDiagnostic(space, NearMiss, message, fixes).asHint())
}

// habits says what the examples' inputs hold, and so what is no surprise in a sample.
type habits struct {
	falseArrows []string // those that no input holds
	brackets    int      // inputs that start with "["
	markers     bool     // some input starts with "<" or ">"
	columns     bool     // some input holds a tab
	tall        int      // inputs of several lines
	arrows      bool     // some input holds "=>", or some sample ends with it
}

func (t *Transform) habits() habits {
	var h habits
	for _, e := range t.Examples {
		in := e.In.Value
		if strings.HasPrefix(in, "[") {
			h.brackets++
		}
		if strings.Contains(in, "\n") {
			h.tall++
		}
		h.markers = h.markers || startsWithMarker(in)
		h.columns = h.columns || strings.Contains(in, "\t")
		h.arrows = h.arrows || strings.Contains(in, arrow)
	}
	h.arrows = h.arrows || slices.ContainsFunc(t.Samples, func(s Sample) bool { return s.Arrow != (Span{}) })
	if len(t.Samples) > 0 {
		h.falseArrows = slices.DeleteFunc(slices.Clone(falseArrows), func(a string) bool {
			return slices.ContainsFunc(t.Examples, func(e Example) bool { return strings.Contains(e.In.Value, a) })
		})
	}
	return h
}

func startsWithMarker(s string) bool { return strings.HasPrefix(s, "<") || strings.HasPrefix(s, ">") }

// checkNearMisses runs once the transform is read, since what is odd depends on its examples.
func (t *Transform) checkNearMisses(lastInFile bool) {
	h := t.habits()
	for _, e := range t.Examples {
		t.checkExample(e, h)
	}
	before := len(t.Problems)
	isPreamble := len(t.Examples) == 0 && !t.HasHeader() && !lastInFile
	for i := range t.Samples {
		s := &t.Samples[i]
		if s.Misread = t.checkSample(*s, h); !s.Misread && isPreamble {
			t.report(s.Span, NearMiss, `This text is above the first header, and belongs to no transform. Start a comment with "# ".`,
				func() []Fix { return []Fix{t.file.commentOut(s.Span)} })
		}
	}
	if len(t.Examples) == 0 && !isPreamble && t.Span != (Span{}) && !t.Broken() {
		t.reportNoExamples(slices.Clone(t.Problems[before:]))
	}
}

func (t *Transform) checkExample(e Example, h habits) {
	f, in := t.file, e.In.Value
	if h.tall == 1 && len(t.Examples) > 1 && !e.Delete && strings.Contains(in, "\n") {
		t.reportLoneTallInput(e)
	}
	if e.Raw {
		return
	}
	asRaw := func() Fix {
		return Fix{"Keep it as it is read, in the raw form", f.replaceLines(e.Span, RawExample(in, e.Out.Value))}
	}
	if long, ok := f.longArrow(e.In, e.Arrow); ok {
		t.reportLongArrow(long, in, asRaw)
	}
	if sides := (Span{e.In.Span.Start, e.Out.Span.End}); strings.Contains(in, nonBreakingSpace) || strings.Contains(e.Out.Value, nonBreakingSpace) {
		t.report(sides, NearMiss, "This example holds a non-breaking space, which is not a space. Replace it, or keep it in the raw form.", func() []Fix {
			return []Fix{{"Use plain spaces", Edit{sides, strings.ReplaceAll(f.slice(sides), nonBreakingSpace, " ")}}, asRaw()}
		})
	}
	if cells := f.withEmptyCells(e.Span, e.In.Span, e.Arrow); h.columns && cells != e.In.Span {
		t.report(cells, NearMiss, "The tab at the edge of this input is dropped as whitespace. An empty cell there needs the raw form.", func() []Fix {
			return []Fix{{"Keep the empty cell", f.replaceLines(e.Span, RawExample(f.slice(cells), e.Out.Value))}, asRaw()}
		})
	}
	// A lone bracketed word that the output does not use looks like a name.
	if n := headerLength(in); n > 0 && n < len(in) && h.brackets == 1 && len(t.Examples) > 1 && !strings.Contains(e.Out.Value, in[1:n-1]) {
		t.reportTextAfterHeader(e.In, n, "an example", asRaw)
	}
}

// checkSample reports whether it found a near miss.
func (t *Transform) checkSample(s Sample, h habits) bool {
	f, in := t.file, s.In.Value
	if s.Raw {
		return !h.arrows && t.checkRawSample(s)
	}
	asRaw := func() Fix { return f.rawSampleFix(s.Span, in) }
	if long, ok := f.longArrow(s.In, s.Arrow); ok {
		t.reportLongArrow(long, in, asRaw)
		return true
	}
	if s.Arrow != (Span{}) {
		return false
	}
	if n := headerLength(in); n > 0 && h.brackets == 0 {
		t.reportTextAfterHeader(s.In, n, "a sample", asRaw)
		return true
	}
	for _, a := range h.falseArrows {
		if at := strings.LastIndex(in, a); at > 0 {
			span := Span{s.In.Offset(at), s.In.Offset(at + len(a))}
			name := Quote(strings.TrimSpace(a))
			if a == "\t" {
				name = "a tab"
			}
			t.report(span, NearMiss, "This line is a sample: "+name+` does not part an input from its output. Type "=>".`,
				func() []Fix { return []Fix{{`Change it to "=>"`, Edit{span, " => "}}, asRaw()} })
			return true
		}
	}
	switch {
	case strings.HasPrefix(in, "[") && h.brackets == 0:
		t.report(s.In.Span, NearMiss, `This line is a sample. A header is "[name]", with no other bracket in it.`, func() []Fix {
			name := f.UnusedName(in)
			return []Fix{{"Make it the header " + Quote("["+name+"]"), Edit{s.In.Span, "[" + name + "]"}}, asRaw()}
		})
	case startsWithMarker(in) && !h.markers:
		t.report(s.In.Span, NearMiss, "This line is a sample. A raw marker stands in column one, with a space after it.", func() []Fix {
			return []Fix{{"Make it a raw line", Edit{s.Span, in[:1] + " " + strings.TrimPrefix(in[1:], " ")}}, asRaw()}
		})
	default:
		return false
	}
	return true
}

func (t *Transform) checkRawSample(s Sample) bool {
	at := strings.Index(s.In.Value, arrow)
	// Several lines are text to look for sites in, where "=>" is no slip.
	if at < 0 || s.Passed || strings.Contains(s.In.Value, "\n") {
		return false
	}
	t.report(Span{s.In.Offset(at), s.In.Offset(at + len(arrow))}, NearMiss,
		`After "< " all is input, "=>" too, so this is a sample. Put its output on the next line, after "> ".`, func() []Fix {
			in, out := strings.TrimRight(s.In.Value[:at], " "), strings.TrimSpace(s.In.Value[at+len(arrow):])
			f := t.file
			return []Fix{
				{"Make it the example " + Quote(in) + " → " + Quote(out), f.replaceLines(s.Span, RawExample(in, out))},
				{"Add an output line to edit", f.replaceLines(s.Span, RawExample(s.In.Value, s.In.Value))},
			}
		})
	return true
}

// withEmptyCells widens an input by the dropped tabs that may have been empty
// cells. A tab that touches the arrow is taken to part it from the input.
func (f *File) withEmptyCells(line, in, arrow Span) Span {
	if strings.HasPrefix(f.Text[line.Start:in.Start], "\t") {
		in.Start = line.Start
	}
	if gap := f.Text[in.End:arrow.Start]; strings.HasSuffix(gap, " ") {
		in.End += len(gap) - len(strings.TrimLeft(gap, "\t"))
	}
	return in
}

// longArrow returns the "==>" or "<=>" whose first part was read as the end of an input.
func (f *File) longArrow(in Text, arrow Span) (Span, bool) {
	start := in.Span.Start + len(strings.TrimRight(in.Value, "=<"))
	return Span{start, arrow.End}, in.Span.End == arrow.Start && start < arrow.Start
}

func (t *Transform) reportLongArrow(span Span, in string, asRaw func() Fix) {
	t.report(span, NearMiss, `The arrow is "=>". With `+Quote(t.file.slice(span))+" the input is read as "+Quote(in)+".",
		func() []Fix { return []Fix{{`Change it to "=>"`, Edit{span, arrow}}, asRaw()} })
}

func (t *Transform) reportTextAfterHeader(in Text, headerLength int, readAs string, asRaw func() Fix) {
	t.report(in.Span, NearMiss, "Text after a header makes this line "+readAs+". Put the header on a line of its own.", func() []Fix {
		f := t.file
		rest := trim(f.Text, Span{in.Offset(headerLength), in.Span.End})
		breakLine := f.newline
		if _, isComment := afterMarker(f.slice(rest), '#'); !isComment && readAs == "a sample" {
			breakLine += "# "
		}
		return []Fix{{"Move the text to the next line", Edit{Span{in.Offset(headerLength), rest.Start}, breakLine}}, asRaw()}
	})
}

func (t *Transform) reportLoneTallInput(e Example) {
	d := NewDiagnostic(e.In.Span, NearMiss,
		`Only this input has several lines, which makes every record a paragraph. If its first "<" lines are samples, put a blank line after each.`,
		func() []Fix {
			lines := strings.Split(e.In.Value, "\n")
			parts := make([]string, len(lines))
			for i, in := range lines {
				parts[i] = rawLines("<", in)
			}
			parts[len(parts)-1] = RawExample(lines[len(lines)-1], e.Out.Value)
			return []Fix{{"Make all but its last line samples", t.file.replaceLines(e.Span, strings.Join(parts, "\n\n"))}}
		})
	d.OfRecords = true
	t.add(d)
}

// reportNoExamples takes the near misses of the samples.
func (t *Transform) reportNoExamples(misread []Diagnostic) {
	message := Quote(t.Name) + ` has no examples. Type one as "input => output".`
	if len(t.Samples) > 0 {
		message = Quote(t.Name) + " has no examples. Type the output of a sample."
	}
	t.report(t.Title(), NearMiss, message, func() []Fix {
		if len(misread) > 0 {
			return misread[0].Fixes() // That line is probably meant as the example.
		}
		if len(t.Samples) > 0 {
			in := t.Samples[0].In.Value
			return []Fix{{"Give " + Quote(in) + " an output to edit", t.AnswerSample(0, in)}}
		}
		return []Fix{
			{"Add an example to edit", t.AddExample(synth.Example{In: "input", Out: "output"})},
			t.file.rawSampleFix(t.Span, t.file.slice(t.Header)),
		}
	})
}
