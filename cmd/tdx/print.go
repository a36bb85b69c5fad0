package main

import (
	"io"
	"strings"
)

// writeError is a failure of standard output, after which no other file is worth trying.
type writeError struct{ error }

func (e writeError) Unwrap() error { return e.error }

type standardOutput struct {
	io.Writer
	progress *progress // if set, it is cleared before each write to the terminal that it may be on
}

func (w standardOutput) Write(p []byte) (int, error) {
	if w.progress != nil && w.progress.drawn > 0 && isTerminal(w.Writer) {
		w.progress.clear()
	}
	n, err := w.Writer.Write(p)
	if err != nil {
		return n, writeError{err}
	}
	return n, nil
}

// printer is the sink that prints the results of all inputs, one after another.
type printer struct {
	out     io.Writer
	endings string // the bytes that end a record, the usual one first
	open    bool   // the last record printed has no ending
	parted  bool   // an input has ended since
}

func newPrinter(out io.Writer, flags applyFlags) *printer {
	if flags.nul && !flags.json {
		return &printer{out: out, endings: "\x00"}
	}
	return &printer{out: out, endings: "\n\r"}
}

func (p *printer) write(done *part) error {
	text := done.result()
	if len(text) == 0 {
		return nil
	}
	if p.open && p.parted {
		if _, err := io.WriteString(p.out, p.endings[:1]); err != nil {
			return err
		}
	}
	p.open, p.parted = strings.IndexByte(p.endings, text[len(text)-1]) < 0, false
	_, err := p.out.Write(text)
	return err
}

func (p *printer) finish() error { return nil }

func (p *printer) release() { p.parted = true }
