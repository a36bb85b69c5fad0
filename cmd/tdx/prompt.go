package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
)

var errNoAnswer = errors.New("the input ended before -p had its answer, so no file was written")

// prompt asks on standard error and reads whole lines, which the terminal lets the user edit.
type prompt struct {
	in       *bufio.Reader
	out      io.Writer
	style    diffStyle
	terminal *os.File // if it had to be opened
}

// newPrompt reads standard input or, if that is taken, the terminal.
func newPrompt(cmd *cobra.Command, inputTaken bool) (p *prompt, err error) {
	p = &prompt{in: bufio.NewReader(cmd.InOrStdin()), out: cmd.ErrOrStderr()}
	p.style = max(styleFor(p.out), visible)
	if inputTaken {
		if p.terminal, err = os.Open(terminalDevice); err != nil {
			return nil, errors.New("-p needs a terminal when the diff is on standard input; or put it in a file")
		}
		p.in.Reset(p.terminal)
	}
	return p, nil
}

func (p *prompt) close() {
	if p.terminal != nil {
		p.terminal.Close()
	}
}

// write drops errors: there is nowhere to report that standard error failed.
func (p *prompt) write(text []byte) { _, _ = p.out.Write(text) }

func (p *prompt) say(text string) { fmt.Fprintln(p.out, text) }

func (p *prompt) heading(text string) { p.say(p.style.paint(bold, text)) }

func (p *prompt) line(question string) (string, error) {
	fmt.Fprint(p.out, question)
	line, err := p.in.ReadString('\n')
	if err != nil && line == "" {
		p.say("")
		return "", errNoAnswer
	}
	return withoutEnding(strings.TrimSuffix(line, "\n") + "\n"), nil
}

// key returns what is typed, which need not be one of the keys.
func (p *prompt) key(question string, keys []string) (string, error) {
	line, err := p.line(p.style.paint(cyan, question+" ["+strings.Join(keys, ",")+"]?") + " ")
	return strings.ToLower(strings.TrimSpace(line)), err
}
