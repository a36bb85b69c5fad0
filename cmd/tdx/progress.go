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

// progress keeps one line on a terminal that says how far the input has been read.
type progress struct {
	terminal   io.Writer
	enabled    bool
	due        time.Time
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

func (p *progress) start(path string, in *os.File) {
	p.name = tdxfile.Shorten(tdxfile.Visible(filepath.Base(inputName(path))), shownNameCharacters)
	p.done, p.size = 0, 0
	if info, err := in.Stat(); err == nil && info.Mode().IsRegular() {
		p.size = info.Size()
	}
}

func (p *progress) advance(bytes int) {
	p.done += int64(bytes)
	if !p.enabled || p.done < 1<<20 && p.size == 0 || time.Now().Before(p.due) {
		return
	}
	line := fmt.Sprintf("tdx: %s: %d MB", p.name, p.done>>20)
	if p.size > 0 {
		line += fmt.Sprintf(" (%d%%)", min(100*p.done/p.size, 100))
	}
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
