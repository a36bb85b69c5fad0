package tdxfile

import (
	"errors"
	"regexp"
	"regexp/syntax"
	"strings"
	"unicode"
)

// The directives.
const (
	deleteDirective = "#!delete"
	passedDirective = "#!passed"
	onlyDirective   = "#!only"
)

// maxOnlyBytes is far above any expression that people write, and bounds what compiling a stranger's costs.
const maxOnlyBytes = 4 << 10

// directive returns the word that starts a directive line, and the rest.
func (f *File) directive(l line) (word, rest Span) {
	word = l.content
	if n := strings.IndexFunc(f.slice(word), unicode.IsSpace); n >= 0 {
		word.End = word.Start + n
	}
	return word, trim(f.Text, Span{word.End, l.content.End})
}

// endsRaw reports whether a directive stands in the place of the output of the raw input just read, and ends that if so.
func (p *parser) endsRaw(l line) bool {
	t, f, directive := p.current, p.file, p.file.slice(l.content)
	if len(p.inputs) == 0 || len(p.outputs) > 0 || directive != deleteDirective && directive != passedDirective {
		return false
	}
	in, span := f.rawText(p.inputs), Span{p.inputs[0].span.Start, l.span.End}
	if directive == deleteDirective {
		out := Text{Span: Span{l.content.End, l.content.End}}
		t.Examples = append(t.Examples, Example{In: in, Out: out, Span: span, Raw: true, Delete: true})
	} else {
		t.Samples = append(t.Samples, Sample{In: in, Span: span, Raw: true, Passed: true})
	}
	t.Directives, p.inputs = append(t.Directives, l.content), p.inputs[:0]
	return true
}

func (t *Transform) addDirective(l line) {
	f := t.file
	word, rest := f.directive(l)
	switch name := f.slice(word); {
	case name == onlyDirective:
		t.Directives = append(t.Directives, word)
		t.addOnly(l, rest)
	case (name == deleteDirective || name == passedDirective) && rest.Start < rest.End:
		t.report(l.content, Syntax, Quote(name)+` stands alone, in the place of the ">" lines.`, func() []Fix {
			return []Fix{{`Put the text above it, after "< "`, f.replaceLines(l.span, rawLines("<", f.slice(rest))+"\n"+name)}}
		})
	case name == deleteDirective || name == passedDirective:
		t.reportNoInputAbove(l, name)
	default:
		message := `The directives are "#!delete", "#!only" and "#!passed". Start a comment with "# ", or an input with "< ".`
		t.report(l.content, Syntax, message, func() []Fix {
			return append([]Fix{f.commentOut(l.content)}, f.rawFormFixes(l.span, l.content)...)
		})
	}
}

func (t *Transform) reportNoInputAbove(l line, name string) {
	t.report(l.content, Syntax, Quote(name)+` has no input. Put a "<" line directly above it.`, func() []Fix {
		f := t.file
		for _, s := range t.Samples {
			if gap := (Span{s.Span.End, l.span.Start}); gap.Start < gap.End && strings.TrimSpace(f.slice(gap)) == "" {
				edit := f.replaceLines(Span{s.Span.Start, l.span.End}, rawLines("<", s.In.Value)+"\n"+name)
				return []Fix{{"Make " + Quote(s.In.Value) + " its input", edit}}
			}
		}
		return []Fix{f.commentOut(l.content)}
	})
}

func (t *Transform) addOnly(l line, expression Span) {
	only, err := ParseOnly(t.file.slice(expression))
	if t.Only != nil {
		err = errors.New(`a transform has one, so join the two with "|"`)
	}
	if err != nil {
		t.report(l.content, Syntax, `This "#!only" cannot be used: `+Visible(err.Error())+".", func() []Fix {
			return []Fix{t.file.commentOut(l.content)}
		})
		return
	}
	t.Only = only
}

// ParseOnly reads the regular expression of an "#!only" line.
func ParseOnly(expression string) (*regexp.Regexp, error) {
	switch {
	case expression == "":
		return nil, errors.New("it needs a regular expression")
	case len(expression) > maxOnlyBytes:
		return nil, errors.New("its regular expression is longer than 4 KB")
	}
	only, err := regexp.Compile(strings.Clone(expression))
	if e, ok := errors.AsType[*syntax.Error](err); ok {
		return nil, errors.New("its regular expression has a fault: " + e.Code.String())
	}
	return only, err
}

// renderOnly returns the line for a regular expression. White space at its edges or ends of lines would not read back.
func renderOnly(only *regexp.Regexp) string {
	expression := strings.NewReplacer("\n", `\n`, "\r", `\r`).Replace(only.String())
	if expression != strings.TrimSpace(expression) {
		expression = "(?:" + expression + ")"
	}
	return onlyDirective + " " + expression
}
