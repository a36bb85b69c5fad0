package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/term"

	"tdx/synth/tdxfile"
)

const (
	// quietTime is how long a run takes before it is worth a progress line.
	quietTime = 500 * time.Millisecond
	redrawGap = 100 * time.Millisecond
	// shownNameCharacters keeps the line from wrapping, after which it could not be redrawn.
	shownNameCharacters = 24
)

// progress keeps one line on a terminal that says how far the inputs have been read.
type progress struct {
	terminal   io.Writer
	enabled    bool
	due        time.Time
	files      int // those that are finished
	name       string
	done, size int64
	drawn      int // the bytes on the line, which are at least as many as its columns
}

func newProgress(terminal io.Writer, enabled bool) *progress {
	return &progress{terminal: terminal, enabled: enabled, due: time.Now().Add(quietTime)}
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// start begins an input whose size is 0 if it is not known.
func (p *progress) start(path string, size int64) { p.name, p.done, p.size = path, 0, size }

func (p *progress) advance(bytes int) {
	p.done += int64(bytes)
	if p.done < 1<<20 && p.size == 0 || !p.isDue() {
		return
	}
	name := tdxfile.Shorten(tdxfile.Visible(filepath.Base(inputName(p.name))), shownNameCharacters)
	line := fmt.Sprintf("%s: %d MB", name, p.done>>20)
	if p.size > 0 {
		line += fmt.Sprintf(" (%d%%)", min(100*p.done/p.size, 100))
	}
	if p.files > 0 {
		line = tdxfile.Count(p.files, "file") + ", " + line
	}
	p.draw(line)
}

func (p *progress) finishFile() {
	if p.files++; p.files > 1 && p.isDue() {
		p.draw(tdxfile.Count(p.files, "file"))
	}
}

func (p *progress) isDue() bool { return p.enabled && !time.Now().Before(p.due) }

func (p *progress) draw(line string) {
	line = "tdx: " + line
	fmt.Fprintf(p.terminal, "\r%-*s", p.drawn, line)
	p.drawn, p.due = max(p.drawn, len(line)), time.Now().Add(redrawGap)
}

// clear uses spaces, which every terminal understands.
func (p *progress) clear() {
	if p.drawn > 0 {
		fmt.Fprintf(p.terminal, "\r%*s\r", p.drawn, "")
		p.drawn = 0
	}
}
