package main

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"regexp"
	"strings"
	"sync"

	"github.com/aymanbagabas/go-udiff/lcs"

	"tdx/synth/tdxfile"
)

// diffStyle says how the lines of a diff look.
type diffStyle int

const (
	exact    diffStyle = iota // for a program to read
	visible                   // for a terminal: what could steer it is spelled out
	coloured                  // visible, and with the changed words picked out
)

const (
	bold       = "\x1b[1m"
	red        = "\x1b[31m"
	green      = "\x1b[32m"
	cyan       = "\x1b[36m"
	inverse    = "\x1b[7m"
	endInverse = "\x1b[27m"
	reset      = "\x1b[m"

	// comparedBytes is about a screenful. In a longer change, no words are picked out.
	comparedBytes = 16 << 10
	noNewline     = "\\ No newline at end of file\n"
)

// wordOrSymbol is compiled when it is needed, which keeps every other run's start quick.
var wordOrSymbol = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)[\pL\pN\pM_]+|\r\n|.\pM*`)
})

func styleFor(out io.Writer) diffStyle {
	switch {
	case !isTerminal(out):
		return exact
	case os.Getenv("NO_COLOR") != "" || os.Getenv("TERM") == "dumb" || !enableColour(out.(*os.File)):
		return visible
	default:
		return coloured
	}
}

// printHeading leaves errors to the writer's Flush.
func (s diffStyle) printHeading(out *bufio.Writer, colour, line string) {
	_, _ = out.WriteString(s.paint(colour, line) + "\n")
}

func (s diffStyle) paint(colour, text string) string {
	if s == coloured {
		return colour + text + reset
	}
	return text
}

func (s diffStyle) appendContext(out, lines []byte) []byte { return s.appendLines(out, ' ', lines) }

// appendChange appends the two sides of a change, each to its own kind.
func (s diffStyle) appendChange(removed, added, old, new []byte) (_, _ []byte) {
	if s != coloured {
		return s.appendLines(removed, '-', old), s.appendLines(added, '+', new)
	}
	oldPieces, newPieces := compareWords(string(old), string(new))
	return appendColoured(removed, red+"-", oldPieces), appendColoured(added, green+"+", newPieces)
}

func (s diffStyle) appendLines(out []byte, mark byte, lines []byte) []byte {
	for line := range bytes.Lines(lines) {
		if out = append(out, mark); s == exact {
			out = append(out, line...)
		} else {
			out = appendVisible(out, withoutEnding(string(line)))
		}
		if s != exact || !isWholeLines(line) {
			out = append(out, '\n')
		}
	}
	if !isWholeLines(lines) {
		out = append(out, noNewline...)
	}
	return out
}

func withoutEnding(line string) string {
	if bare, ended := strings.CutSuffix(line, "\n"); ended {
		return strings.TrimSuffix(bare, "\r")
	}
	return line
}

func appendVisible(out []byte, text string) []byte {
	for piece := range strings.SplitSeq(text, "\t") {
		out = append(append(out, tdxfile.Visible(piece)...), '\t')
	}
	return out[:len(out)-1]
}

// piece is a stretch of one side of a change.
type piece struct {
	text    string
	changed bool
}

func compareWords(old, new string) (oldPieces, newPieces []piece) {
	if old == "" || new == "" || len(old)+len(new) > comparedBytes {
		return []piece{{text: old}}, []piece{{text: new}}
	}
	a, b := wordOrSymbol().FindAllString(old, -1), wordOrSymbol().FindAllString(new, -1)
	join := func(words []string, changed bool) piece { return piece{strings.Join(words, ""), changed} }
	doneA, doneB := 0, 0
	for _, d := range lcs.DiffLines(a, b) {
		oldPieces = append(oldPieces, join(a[doneA:d.Start], false), join(a[d.Start:d.End], true))
		newPieces = append(newPieces, join(b[doneB:d.ReplStart], false), join(b[d.ReplStart:d.ReplEnd], true))
		doneA, doneB = d.End, d.ReplEnd
	}
	return append(oldPieces, join(a[doneA:], false)), append(newPieces, join(b[doneB:], false))
}

// appendColoured starts each line with the mark, and lets no colour run past a line's end.
func appendColoured(out []byte, mark string, pieces []piece) []byte {
	inLine := false
	for _, p := range pieces {
		for line := range strings.Lines(p.text) {
			if !inLine {
				out = append(out, mark...)
			}
			if text := withoutEnding(line); p.changed && text != "" {
				out = append(appendVisible(append(out, inverse...), text), endInverse...)
			} else {
				out = appendVisible(out, text)
			}
			if inLine = !strings.HasSuffix(line, "\n"); !inLine {
				out = append(out, reset+"\n"...)
			}
		}
	}
	if inLine {
		out = append(out, reset+"\n"+noNewline...)
	}
	return out
}
