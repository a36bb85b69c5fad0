package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
)

const (
	contextLines = 3
	// runBytes bounds the added lines that wait for the removed ones before them to end.
	runBytes = 64 << 10
)

// hunkWriter groups whole lines into the hunks of a unified diff. Errors wait for flush.
type hunkWriter struct {
	out   *bufio.Writer
	style diffStyle
	path  string
	named bool // the file's header is printed

	oldLines, newLines int    // so far
	oldStart, newStart int    // the lines before the hunk
	open               bool   // a hunk is begun
	gap                []byte // the last unchanged lines, which may become context
	removed, added     []byte // marked lines that belong at the end of the body
	body               spool
}

func newHunkWriter(out io.Writer, style diffStyle) hunkWriter {
	return hunkWriter{out: bufio.NewWriterSize(out, runBytes), style: style}
}

func (h *hunkWriter) start(path string) {
	*h = hunkWriter{
		out: h.out, style: h.style, path: path,
		gap: h.gap[:0], removed: h.removed[:0], added: h.added[:0], body: h.body,
	}
}

// context takes unchanged lines.
func (h *hunkWriter) context(lines []byte) {
	count := lineCount(lines)
	if count == 0 {
		return
	}
	if h.open && lineCount(h.gap)+count > 2*contextLines {
		h.endHunk(lines)
	}
	h.oldLines, h.newLines = h.oldLines+count, h.newLines+count
	if h.open {
		h.gap = append(h.gap, lines...)
		return
	}
	h.gap = append(h.gap, lastLines(lines, contextLines)...)
	h.gap = append(h.gap[:0], lastLines(h.gap, contextLines)...)
}

// replace takes lines that differ.
func (h *hunkWriter) replace(old, new []byte) {
	if len(old) == 0 && len(new) == 0 {
		return
	}
	if !h.open {
		before := lineCount(h.gap)
		h.open, h.oldStart, h.newStart = true, h.oldLines-before, h.newLines-before
	}
	if len(h.gap) > 0 || len(h.removed)+len(h.added) > runBytes {
		h.endRun(h.gap)
		h.gap = h.gap[:0]
	}
	h.removed, h.added = h.style.appendChange(h.removed, h.added, old, new)
	h.oldLines, h.newLines = h.oldLines+lineCount(old), h.newLines+lineCount(new)
}

// endRun moves the changed lines to the body, and the unchanged ones that follow them.
func (h *hunkWriter) endRun(unchanged []byte) {
	h.body.add(h.removed)
	h.body.add(h.style.appendContext(h.added, unchanged))
	h.removed, h.added = h.removed[:0], h.added[:0]
}

// endHunk prints the hunk. The lines that come next, not yet counted, may be needed for its context.
func (h *hunkWriter) endHunk(next []byte) {
	after := firstLines(append(h.gap, firstLines(next, contextLines)...), contextLines)
	h.endRun(after)
	if !h.named {
		h.named = true
		label := diffLabel(h.path)
		h.style.printHeading(h.out, bold, "--- "+label)
		h.style.printHeading(h.out, bold, "+++ "+label)
	}
	more := lineCount(after) - lineCount(h.gap)
	old, new := lineRange(h.oldStart, h.oldLines+more), lineRange(h.newStart, h.newLines+more)
	h.style.printHeading(h.out, cyan, "@@ -"+old+" +"+new+" @@")
	h.body.moveTo(h.out)
	h.open = false
}

func (h *hunkWriter) endFile() {
	if h.open {
		h.endHunk(nil)
	}
}

func (h *hunkWriter) flush() error { return cmp.Or(h.out.Flush(), h.body.err) }

// lineRange words the lines after the first so many, up to the last.
func lineRange(before, last int) string {
	switch lines := last - before; lines {
	case 0:
		return fmt.Sprintf("%d,0", before)
	case 1:
		return fmt.Sprint(last)
	default:
		return fmt.Sprintf("%d,%d", before+1, lines)
	}
}
