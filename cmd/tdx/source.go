package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"tdx/synth/tdxfile"
)

// source is .tdx text that knows where its parts came from: a file, -e arguments, or both.
type source struct {
	text  string
	lines []sourceLine
}

type sourceLine struct {
	start  int
	origin string
	number int
}

// readSource reads one byte past the limit, which is enough for the parser to refuse the file.
func readSource(path string) (*source, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, tdxfile.MaxFileBytes+1))
	if err != nil {
		return nil, err
	}
	s := &source{}
	s.add(path, string(text))
	return s, nil
}

// add appends a part, after a blank line that keeps raw lines from joining.
func (s *source) add(origin, text string) {
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	if len(s.lines) > 0 {
		s.text += "\n\n"
	}
	start, number := len(s.text), 1
	for line := range strings.SplitAfterSeq(text, "\n") {
		if number > tdxfile.MaxLines+1 {
			break
		}
		s.lines = append(s.lines, sourceLine{start, origin, number})
		start, number = start+len(line), number+1
	}
	s.text += text
}

// truncate drops the text from an offset on.
func (s *source) truncate(end int) {
	s.text = s.text[:end]
	s.lines = s.lines[:s.lineIndex(end)+1]
}

func (s *source) lineIndex(offset int) int {
	after, _ := slices.BinarySearchFunc(s.lines, offset+1, func(l sourceLine, target int) int { return l.start - target })
	return after - 1
}

// print writes diagnostics as file:line:column: severity: message [code].
// Columns count code points from 1.
func (s *source) print(w io.Writer, diagnostics []tdxfile.Diagnostic) error {
	b := bufio.NewWriter(w)
	for _, d := range diagnostics {
		line := s.lines[s.lineIndex(d.Span.Start)]
		column := 1 + utf8.RuneCountInString(strings.TrimPrefix(s.text[line.start:d.Span.Start], "\ufeff"))
		fmt.Fprintf(b, "%s:%d:%d: %s: %s [%s]\n", tdxfile.Visible(line.origin), line.number, column, d.Severity, d.Message, d.Code)
	}
	return b.Flush()
}
