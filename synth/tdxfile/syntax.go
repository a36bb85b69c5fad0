package tdxfile

import (
	"fmt"
	"strings"
)

func (t *Transform) report(span Span, code Code, message string, fixes func() []Fix) {
	t.add(NewDiagnostic(span, code, message, fixes))
}

// add lists a problem. Past maxProblems it keeps those that are graver than any
// other of their transform, so that no fault goes unnoticed.
func (t *Transform) add(d Diagnostic) {
	f := t.file
	if f.problemCount++; f.problemCount == maxProblems+1 {
		message := fmt.Sprintf("The file has more than %d problems. Of the rest, only the gravest of each transform is shown.", maxProblems)
		f.Problems = append(f.Problems, NewDiagnostic(d.Span, NearMiss, message, nil))
	}
	if t.gravest == 0 || d.Severity < t.gravest {
		t.gravest = d.Severity
	} else if f.problemCount > maxProblems {
		return
	}
	t.Problems = append(t.Problems, d)
}

func (t *Transform) reportTwoArrows(l line) {
	second := l.arrow.End + strings.Index(t.file.Text[l.arrow.End:], arrow)
	t.report(Span{second, second + len(arrow)}, Syntax,
		`This line has more than one "=>". Write the input after "< " and the output on the next line after "> ".`,
		func() []Fix { return t.file.rawFormFixes(l.span, l.content) })
}

func (t *Transform) reportNoInput(l line) {
	t.report(l.arrow, Syntax, `There is no input before "=>". Type one; an empty input is a line with "<" alone.`,
		func() []Fix { return t.file.rawFormFixes(l.span, l.content) })
}

func (t *Transform) reportOutputAlone(l line) {
	t.report(l.span, Syntax, `This ">" line is an output with no input. Put a "<" line directly above it.`, func() []Fix {
		f := t.file
		if strings.Contains(f.slice(l.span), arrow) {
			return f.rawFormFixes(l.span, l.content)
		}
		var fixes []Fix
		for _, s := range t.Samples {
			if gap := (Span{s.Span.End, l.span.Start}); gap.Start < gap.End && strings.TrimSpace(f.slice(gap)) == "" {
				edit := f.replaceLines(Span{s.Span.Start, l.span.End}, RawExample(s.In.Value, f.slice(l.text)))
				fixes = append(fixes, Fix{"Make it the output of " + Quote(s.In.Value), edit})
			}
		}
		return append(fixes, Fix{"Make it an input", Edit{Span{l.span.Start, l.span.Start + 1}, "<"}})
	})
}

func (t *Transform) reportRepeatedName() {
	t.report(t.NameSpan, Syntax, "An earlier transform is also called "+Quote(t.Name)+". Give this one another name.", func() []Fix {
		name := t.file.UnusedName(t.Name)
		return []Fix{{"Rename it to " + Quote(name), Edit{t.NameSpan, name}}}
	})
}

func (f *File) commentOut(lines Span) Fix {
	return Fix{"Make it a comment", Edit{lines, "# " + strings.ReplaceAll(f.slice(lines), f.lineEnd(), f.lineEnd()+"# ")}}
}

// rawFormFixes rewrites a line in the raw form, once for each arrow that could
// part its content, or as a sample if it has none.
func (f *File) rawFormFixes(lines, content Span) []Fix {
	const mostReadings = 4
	var fixes []Fix
	for at := content.Start; len(fixes) < mostReadings; {
		n := strings.Index(f.Text[at:content.End], arrow)
		if n < 0 {
			break
		}
		in := f.slice(trimInput(f.Text, Span{content.Start, at + n}))
		at += n + len(arrow)
		out := f.slice(trim(f.Text, Span{at, content.End}))
		fixes = append(fixes, Fix{"Make it the example " + Quote(in) + " → " + Quote(out), f.replaceLines(lines, RawExample(in, out))})
	}
	if fixes == nil {
		return []Fix{f.rawSampleFix(lines, f.slice(content))}
	}
	return fixes
}

func (f *File) rawSampleFix(lines Span, in string) Fix {
	return Fix{`Make it a sample, after "< "`, f.replaceLines(lines, rawLines("<", in))}
}
