package main

import (
	"bytes"
	"fmt"
	"io"
	"unsafe"
)

// maxLineBytes bounds a line of a diff, which ends only at "\n" and so may hold many records.
const maxLineBytes = 64 << 20

var errLineTooLong = fmt.Errorf("--diff takes at most %d MB between one LF and the next", maxLineBytes>>20)

// differ is the sink that prints a unified diff, as the parts come. It widens each change to whole lines.
// A diff library would hold both texts, and search for changes that are already known.
type differ struct {
	hunks    hunkWriter
	old, new []byte // the lines that are begun on the two sides
}

func newDiffer(out io.Writer, style diffStyle) *differ {
	return &differ{hunks: newHunkWriter(out, style)}
}

func (d *differ) start(path string) {
	d.old, d.new = d.old[:0], d.new[:0]
	d.hunks.start(path)
}

func (d *differ) write(done *part) error {
	old, kept := unsafe.Slice(unsafe.StringData(done.old), len(done.old)), 0
	for _, c := range done.changes {
		d.keep(old[kept:c.start])
		d.add(old[c.start:c.end], done.out[c.outStart:c.outEnd])
		kept = c.end
	}
	d.keep(old[kept:])
	if max(len(d.old), len(d.new)) > maxLineBytes {
		return errLineTooLong
	}
	return d.hunks.flush()
}

func (d *differ) finish() error {
	d.endLines()
	d.hunks.endFile()
	return d.hunks.flush()
}

func (d *differ) release() { d.hunks.body.release() }

// keep takes text that stays as it is.
func (d *differ) keep(text []byte) {
	if len(d.old) > 0 || len(d.new) > 0 {
		rest := firstLines(text, 1)
		d.add(rest, rest)
		text = text[len(rest):]
	}
	whole := bytes.LastIndexByte(text, '\n') + 1
	d.hunks.context(text[:whole])
	d.add(text[whole:], text[whole:])
}

func (d *differ) add(old, new []byte) {
	if len(old) == 0 && len(new) == 0 {
		return
	}
	d.old, d.new = append(d.old, old...), append(d.new, new...)
	if isWholeLines(d.old) && isWholeLines(d.new) {
		d.endLines()
	}
}

// endLines passes on the lines that were begun. Those that the sides start or end with alike are context.
func (d *differ) endLines() {
	head, old, new := differingLines(d.old, d.new)
	d.hunks.context(d.old[:head])
	d.hunks.replace(old, new)
	d.hunks.context(d.old[head+len(old):])
	d.old, d.new = d.old[:0], d.new[:0]
}

// differingLines returns two texts without the lines that they start and end with alike, and how long that start is.
func differingLines(old, new []byte) (head int, _, _ []byte) {
	for line := firstLines(old, 1); len(line) > 0 && bytes.Equal(line, firstLines(new, 1)); line = firstLines(old, 1) {
		head, old, new = head+len(line), old[len(line):], new[len(line):]
	}
	for line := lastLines(old, 1); len(line) > 0 && bytes.Equal(line, lastLines(new, 1)); line = lastLines(old, 1) {
		old, new = old[:len(old)-len(line)], new[:len(new)-len(line)]
	}
	return head, old, new
}

func isWholeLines(text []byte) bool { return len(text) == 0 || text[len(text)-1] == '\n' }

func lineCount(text []byte) int {
	if len(text) == 0 {
		return 0
	}
	return 1 + bytes.Count(text[:len(text)-1], []byte("\n"))
}

// firstLines returns the first n lines, or all if there are fewer.
func firstLines(text []byte, n int) []byte {
	end := 0
	for range n {
		length := bytes.IndexByte(text[end:], '\n')
		if length < 0 {
			return text
		}
		end += length + 1
	}
	return text[:end]
}

// lastLines returns the last n lines, or all if there are fewer.
func lastLines(text []byte, n int) []byte {
	start := len(text)
	for ; n > 0 && start > 0; n-- {
		start = bytes.LastIndexByte(text[:start-1], '\n') + 1
	}
	return text[start:]
}
