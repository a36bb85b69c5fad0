package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"tdx/synth"
	"tdx/synth/records"
	"tdx/synth/tdxfile"
)

const (
	// maxDiffBytes bounds an input of --diff, which is held in memory with its changes.
	maxDiffBytes = 256 << 20
	contextLines = 3
)

var errDiffTooLarge = fmt.Errorf("--diff takes at most %d MB of input, and of changes", maxDiffBytes>>20)

// change replaces the whole lines text[start:end].
type change struct {
	start, end int
	lines      []byte
}

// writeDiff prints the changes that the rule makes. A diff library would search
// for changes that are already known, in quadratic time or with needless ones.
func (j *job) writeDiff(path string, in *os.File, out io.Writer) error {
	text, err := j.readWhole(in)
	if err != nil {
		return err
	}
	changes, found, err := j.findChanges(text)
	if err != nil {
		return err
	}
	w := bufio.NewWriter(out)
	if len(changes) > 0 {
		label := diffLabel(inputName(path))
		fmt.Fprintf(w, "--- %s\n+++ %s\n", label, label)
		writeHunks(w, text, changes)
	}
	if err := w.Flush(); err != nil {
		return err
	}
	j.report.add(path, 0, found)
	return nil
}

func (j *job) readWhole(in io.Reader) (string, error) {
	var text strings.Builder
	var chunk records.Chunk
	for reader := records.NewReader(in, j.layout, j.options()); ; {
		if err := reader.Read(&chunk); errors.Is(err, io.EOF) {
			return text.String(), nil
		} else if err != nil {
			return "", err
		}
		if text.WriteString(chunk.Text); text.Len() > maxDiffBytes {
			return "", errDiffTooLarge
		}
	}
}

// findChanges widens each changed record to whole lines, and joins those that touch.
func (j *job) findChanges(text string) (changes []change, found findings, err error) {
	applier, splitter := records.NewApplier(j.rule), records.NewSplitter(text, j.layout, j.options())
	var guess []byte
	copied, size := 0, 0
	for r := splitter.Next(); r != nil; r = splitter.Next() {
		var status synth.Status
		if guess, status = applier.Append(guess[:0], r); status != synth.Sure {
			found.doubt(j, text, r, status)
		}
		if !j.changes(status) || string(guess) == r.Raw {
			continue
		}
		if size += len(guess); size > maxDiffBytes {
			return nil, found, errDiffTooLarge
		}
		if n := len(changes); n == 0 || r.Start > changes[n-1].end && strings.Contains(text[changes[n-1].end:r.Start], "\n") {
			if n > 0 {
				changes[n-1].lines = append(changes[n-1].lines, text[copied:changes[n-1].end]...)
			}
			copied = strings.LastIndexByte(text[:r.Start], '\n') + 1
			changes = append(changes, change{start: copied})
		}
		c := &changes[len(changes)-1]
		c.lines, copied = append(append(c.lines, text[copied:r.Start]...), guess...), r.End
		if c.end <= r.End {
			c.end = linesOn(text, r.End, 1)
		}
	}
	if n := len(changes); n > 0 {
		changes[n-1].lines = append(changes[n-1].lines, text[copied:changes[n-1].end]...)
	}
	return changes, found, nil
}

func writeHunks(w *bufio.Writer, text string, changes []change) {
	counted, linesBefore, growth := 0, 0, 0
	for len(changes) > 0 {
		n := 1
		for n < len(changes) && changes[n].start <= linesOn(text, changes[n-1].end, 2*contextLines) {
			n++
		}
		hunk := changes[:n]
		start, end := linesBack(text, hunk[0].start, contextLines), linesOn(text, hunk[n-1].end, contextLines)
		linesBefore, counted = linesBefore+lineCount(text[counted:start]), start
		oldLines := lineCount(text[start:end])
		newLines := oldLines
		for _, c := range hunk {
			newLines += lineCount(string(c.lines)) - lineCount(text[c.start:c.end])
		}
		fmt.Fprintf(w, "@@ -%s +%s @@\n", lineRange(linesBefore, oldLines), lineRange(linesBefore+growth, newLines))
		for _, c := range hunk {
			writeLines(w, ' ', text[start:c.start])
			writeLines(w, '-', text[c.start:c.end])
			writeLines(w, '+', string(c.lines))
			start = c.end
		}
		writeLines(w, ' ', text[start:end])
		changes, growth = changes[n:], growth+newLines-oldLines
	}
}

// writeLines leaves errors to the writer's Flush.
func writeLines(w *bufio.Writer, mark byte, text string) {
	for line := range strings.Lines(text) {
		fmt.Fprintf(w, "%c%s", mark, line)
		if !strings.HasSuffix(line, "\n") {
			fmt.Fprint(w, "\n\\ No newline at end of file\n")
		}
	}
}

func lineRange(linesBefore, lines int) string {
	switch lines {
	case 0:
		return fmt.Sprintf("%d,0", linesBefore)
	case 1:
		return fmt.Sprint(linesBefore + 1)
	default:
		return fmt.Sprintf("%d,%d", linesBefore+1, lines)
	}
}

func lineCount(text string) int {
	if text == "" {
		return 0
	}
	return 1 + strings.Count(text[:len(text)-1], "\n")
}

// linesOn returns the offset after n line endings, or the end of the text.
func linesOn(text string, offset, n int) int {
	for range n {
		_, rest, _ := strings.Cut(text[offset:], "\n")
		offset = len(text) - len(rest)
	}
	return offset
}

// linesBack returns the start of the nth line before the one that starts at the offset.
func linesBack(text string, offset, n int) int {
	for ; n > 0 && offset > 0; n-- {
		offset = strings.LastIndexByte(text[:offset-1], '\n') + 1
	}
	return offset
}

// diffLabel ends a name that holds a space with a tab, by which patch finds its end.
func diffLabel(name string) string {
	if name = tdxfile.Visible(name); strings.Contains(name, " ") {
		return name + "\t"
	}
	return name
}
