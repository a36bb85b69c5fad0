package tdxfile

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// DefaultName returns the name that examples before any header get in the file
// at a path, whose separators may be those of any system.
func DefaultName(path string) string {
	return strings.TrimSuffix(path[strings.LastIndexAny(path, `/\`)+1:], Extension)
}

// Parse reads the text of a .tdx file. Examples before any header form a
// transform that is called defaultName.
func Parse(defaultName, text string) *File {
	f := &File{Text: text, newline: newlineOf(text), byName: map[string]*Transform{}}
	if problem, refused := refusal(text, f.lineEnd()); refused {
		f.Problems = []Diagnostic{problem}
		return f
	}
	p := parser{file: f, current: &Transform{Name: defaultName, file: f}}
	for start := 0; start < len(text); {
		span, next := f.lineAt(start)
		l := readLine(text, span)
		if l.kind == headerLine && len(f.Transforms)+1 >= MaxTransforms {
			message := fmt.Sprintf("The file has more than %d transforms, and is not read past here. Split it.", MaxTransforms)
			f.Problems = append(f.Problems, NewDiagnostic(l.content, TooLarge, message, nil))
			break
		}
		p.add(l)
		start = next
	}
	p.endRaw()
	p.endTransform(true)
	return f
}

func newlineOf(text string) string {
	switch at := strings.IndexByte(text, '\n'); {
	case at > 0 && text[at-1] == '\r':
		return "\r\n"
	case at < 0 && strings.Contains(text, "\r"):
		return "\r"
	default:
		return "\n"
	}
}

// lineEnd is the last byte of a line ending.
func (f *File) lineEnd() string { return f.newline[len(f.newline)-1:] }

// lineAt returns the line that starts at an offset, and the start of the next.
// Any line may have a byte order mark, because files get concatenated.
func (f *File) lineAt(start int) (span Span, next int) {
	text, rest, _ := strings.Cut(f.Text[start:], f.lineEnd())
	end := start + len(text)
	start = end - len(strings.TrimPrefix(text, byteOrderMark))
	for end > start && f.Text[end-1] == '\r' {
		end--
	}
	return Span{start, end}, len(f.Text) - len(rest)
}

// refusal says why a file cannot be read at all.
func refusal(text, lineEnd string) (problem Diagnostic, refused bool) {
	refuse := func(at int, code Code, message string) (Diagnostic, bool) {
		return NewDiagnostic(Span{at, at}, code, message, nil), true
	}
	switch {
	case len(text) > MaxFileBytes:
		return refuse(0, TooLarge, fmt.Sprintf("The file has more than %d MB. Split it, or use fewer samples.", MaxFileBytes>>20))
	case strings.Count(text, lineEnd) > MaxLines:
		return refuse(0, TooLarge, fmt.Sprintf("The file has more than %d lines. Split it, or use fewer samples.", MaxLines))
	case strings.Contains(text, "\x00"):
		return refuse(0, Syntax, "The file holds NUL bytes, so its encoding is not UTF-8 (it may be UTF-16). Save it as UTF-8.")
	case !utf8.ValidString(text):
		return refuse(firstInvalid(text), Syntax, "The file's encoding is not UTF-8. Save it as UTF-8.")
	}
	return Diagnostic{}, false
}

func firstInvalid(text string) int {
	for at, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[at:], string(utf8.RuneError)) {
			return at
		}
	}
	return 0
}

type parser struct {
	file            *File
	current         *Transform
	inputs, outputs []line // the raw lines read so far
}

func (p *parser) add(l line) {
	continuesRaw := l.kind == rawOutputLine || l.kind == rawInputLine && len(p.outputs) == 0
	if l.kind == directiveLine && p.endsRaw(l) {
		p.current.Span.End = l.span.End
		return
	}
	if !continuesRaw {
		p.endRaw()
	}
	t, f := p.current, p.file
	switch l.kind {
	case blankLine:
		return
	case commentLine:
		f.Comments = append(f.Comments, l.content)
		t.checkComment(l)
		return
	case headerLine:
		p.endTransform(false)
		p.current = &Transform{Name: f.slice(l.text), Span: l.span, Header: l.content, NameSpan: l.text, file: f}
		return
	case rawInputLine:
		p.inputs = append(p.inputs, l)
		t.checkRawLine(l)
	case rawOutputLine:
		p.outputs = append(p.outputs, l)
		t.checkRawLine(l)
	case exampleLine:
		t.Examples = append(t.Examples, Example{In: f.text(l.text), Out: f.text(l.output), Span: l.span, Arrow: l.arrow})
	case sampleLine:
		t.Samples = append(t.Samples, Sample{In: f.text(l.text), Span: l.span, Arrow: l.arrow})
	case directiveLine:
		t.addDirective(l)
	case twoArrowsLine:
		t.reportTwoArrows(l)
	case noInputLine:
		t.reportNoInput(l)
	}
	if t.Span == (Span{}) {
		t.Span.Start = l.span.Start
	}
	t.Span.End = l.span.End
}

func (p *parser) endRaw() {
	t, f, inputs, outputs := p.current, p.file, p.inputs, p.outputs
	switch {
	case len(inputs) > 0 && len(outputs) > 0:
		span := Span{inputs[0].span.Start, outputs[len(outputs)-1].span.End}
		t.Examples = append(t.Examples, Example{In: f.rawText(inputs), Out: f.rawText(outputs), Span: span, Raw: true})
	case len(inputs) > 0:
		span := Span{inputs[0].span.Start, inputs[len(inputs)-1].span.End}
		t.Samples = append(t.Samples, Sample{In: f.rawText(inputs), Span: span, Raw: true})
	case len(outputs) > 0:
		t.reportOutputAlone(outputs[0])
	}
	p.inputs, p.outputs = inputs[:0], outputs[:0]
}

// text reads a stray carriage return as a line break, as records do.
func (f *File) text(s Span) Text {
	return Text{Value: strings.ReplaceAll(f.slice(s), "\r", "\n"), Span: s}
}

func (f *File) rawText(lines []line) Text {
	if len(lines) == 1 {
		return f.text(lines[0].text)
	}
	spans, values := make([]Span, len(lines)), make([]string, len(lines))
	for i, l := range lines {
		spans[i], values[i] = l.text, f.text(l.text).Value
	}
	return Text{strings.Join(values, "\n"), Span{spans[0].Start, spans[len(spans)-1].End}, spans}
}

func (p *parser) endTransform(last bool) {
	t, f := p.current, p.file
	t.checkNearMisses(last)
	// A title above the first header must not count as a second transform.
	if !t.HasHeader() && len(t.Examples) == 0 && (!last || t.Span == Span{}) {
		SortDiagnostics(t.Problems)
		f.Problems = append(f.Problems, t.Problems...)
		return
	}
	if key := nameKey(t.Name); f.byName[key] != nil {
		t.reportRepeatedName()
	} else {
		f.byName[key] = t
	}
	SortDiagnostics(t.Problems)
	f.Transforms = append(f.Transforms, t)
}
