// Package tdxfile reads and edits the text of .tdx files.
//
// [Parse] never gives up: it returns what it could read, and a [Diagnostic] for
// all that it could not read or that was probably meant otherwise. It takes
// time and memory in proportion to the text, and its result is immutable.
//
// Offsets are zero-based byte offsets into the text as given, byte order mark
// and carriage returns included, and a range excludes its end.
package tdxfile

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"tdx/synth"
)

// Extension ends the name of every file in this format.
const Extension = ".tdx"

// HasExtension reports whether a path is that of a file in this format.
func HasExtension(path string) bool { return strings.EqualFold(filepath.Ext(path), Extension) }

// The limits lie well above real use. They bound what a stranger's file can
// cost before any learning starts.
const (
	// MaxFileBytes bounds the text of a file.
	MaxFileBytes = 16 << 20
	// MaxLines bounds the lines of a file.
	MaxLines = 200_000
	// MaxTransforms bounds the transforms of a file.
	MaxTransforms = 5000
	// maxProblems bounds what is listed for a file that is not in this format at all.
	maxProblems = 1000
)

// Span is a range of bytes in a file.
type Span struct{ Start, End int }

// Touches reports whether the offset is in the span or at its end, as a cursor is.
func (s Span) Touches(offset int) bool { return s.Start <= offset && offset <= s.End }

// File is a parsed .tdx file.
type File struct {
	Text       string
	Transforms []*Transform
	Comments   []Span
	Problems   []Diagnostic // those that belong to no transform

	newline      string                // the line ending that edits use
	byName       map[string]*Transform // keyed by nameKey
	problemCount int
}

// Transform is one section of a file.
type Transform struct {
	Name     string
	Span     Span // from the header to the end of the last line that is not blank or a comment
	Header   Span // brackets included; empty if the transform is named after its file
	NameSpan Span
	Examples []Example
	Samples  []Sample
	Only     *regexp.Regexp // of its "#!only" line, or nil
	// Directives are its "#!" words.
	Directives []Span
	Problems   []Diagnostic // in file order

	file    *File
	gravest Severity // 0 if it has no problems
}

// Example is an input with its output.
type Example struct {
	In, Out Text
	Span    Span // its whole lines, without the last line ending
	Arrow   Span // empty in the raw form
	Raw     bool
	Delete  bool // it has "#!delete" in the place of an output
}

// Sample is an input with no output.
type Sample struct {
	In    Text
	Span  Span // its whole lines, without the last line ending
	Arrow Span // empty unless it is written "IN =>"
	Raw   bool
	// Passed says that it has "#!passed" in the place of an output.
	Passed bool
	// Misread marks a near miss: the line was probably not meant as this input, so nothing should teach it.
	Misread bool
}

// Text is an input or an output.
type Text struct {
	Value string // lines are joined by "\n"
	Span  Span   // from its first byte to its last, with any markers between its lines

	lines []Span // nil for one line
}

// Spans returns the places in the file of Value[start:end], one for each line
// of which it holds some text.
func (t Text) Spans(start, end int) []Span {
	lines := t.lines
	if lines == nil {
		lines = []Span{t.Span}
	}
	var spans []Span
	at := 0
	for _, line := range lines {
		size := line.End - line.Start
		if from, to := max(start-at, 0), min(end-at, size); from < to {
			spans = append(spans, Span{line.Start + from, line.Start + to})
		}
		at += size + len("\n")
	}
	return spans
}

// Offset returns the place in the file of an offset in Value.
func (t Text) Offset(offset int) int {
	offset = min(max(offset, 0), len(t.Value))
	for _, line := range t.lines {
		size := line.End - line.Start
		if offset <= size {
			return line.Start + offset
		}
		offset -= size + len("\n")
	}
	return t.Span.Start + offset
}

// Find returns the first transform with the name, or nil.
func (f *File) Find(name string) *Transform { return f.byName[nameKey(name)] }

// nameKey ignores how accents are composed, which differs between keyboards and file systems.
func nameKey(name string) string { return norm.NFC.String(name) }

// At returns the transform whose span touches the offset, or nil.
func (f *File) At(offset int) *Transform {
	for _, t := range f.Transforms {
		if t.Span.Touches(offset) {
			return t
		}
	}
	return nil
}

// HasHeader reports whether the transform starts with a "[name]" line.
func (t *Transform) HasHeader() bool { return t.Header.End > t.Header.Start }

// Title is where a remark on the whole transform goes: its header, or else its first line.
func (t *Transform) Title() Span {
	if t.HasHeader() {
		return t.Header
	}
	if n := strings.IndexAny(t.file.slice(t.Span), "\r\n"); n >= 0 {
		return Span{t.Span.Start, t.Span.Start + n}
	}
	return t.Span
}

// Broken reports whether part of the transform could not be read. What was read
// can still give predictions, but its rule must not change anyone's text.
func (t *Transform) Broken() bool { return t.gravest == Error }

// Lesson returns a copy of what the transform teaches, which does not keep the file's text alive.
func (t *Transform) Lesson() synth.Lesson {
	l := synth.Lesson{Only: t.Only}
	for _, e := range t.Examples {
		l.Examples = append(l.Examples, synth.Example{In: strings.Clone(e.In.Value), Out: strings.Clone(e.Out.Value), Delete: e.Delete})
	}
	for _, s := range t.Samples {
		if s.Passed {
			l.Passed = append(l.Passed, strings.Clone(s.In.Value))
		} else {
			l.Samples = append(l.Samples, strings.Clone(s.In.Value))
		}
	}
	return l
}

func (f *File) slice(s Span) string { return f.Text[s.Start:s.End] }

// SortDiagnostics puts diagnostics in file order, keeping the order of those at one place.
func SortDiagnostics(diagnostics []Diagnostic) {
	slices.SortStableFunc(diagnostics, func(a, b Diagnostic) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
}
