package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"tdx/internal/patch"
	"tdx/internal/textfile"
	"tdx/synth"
	"tdx/synth/repeat"
	"tdx/synth/tdxfile"
	"tdx/synth/transform"
)

// errEnough is for a user who wants no more questions.
var errEnough = errors.New("no more questions")

// asker puts the doubts of an errand to the user, one at a time.
type asker struct {
	errand
	*prompt
	proposer *proposer
	skipped  map[place]bool
}

func newAsker(e errand) (*asker, error) {
	p, err := newPrompt(e.cmd, e.source == standardInput)
	if err != nil {
		return nil, err
	}
	e.agenda.settled = map[place]synth.Example{}
	return &asker{e, p, newProposer(e.agenda), map[place]bool{}}, nil
}

// askAll goes through the files until no doubt is new: an answer can raise one in a file that had none.
func (a *asker) askAll(ctx context.Context) error {
	for answers := -1; answers < len(a.agenda.settled); {
		answers = len(a.agenda.settled)
		j := a.job(a.flags, io.Discard, io.Discard)
		for in := range j.inputs(ctx, a.paths) {
			// The job that follows reports what cannot be read.
			data, info, err := textfile.Read(nil, in.path, patch.MaxFileBytes, a.flags.textKind())
			if in.info = info; in.err != nil || err != nil || j.checkNotOwn(in) != nil {
				continue
			}
			if err := a.askAbout(ctx, in.path, string(data)); errors.Is(err, errEnough) {
				return nil
			} else if err != nil {
				return err
			}
		}
	}
	return nil
}

func (a *asker) askAbout(ctx context.Context, path, text string) error {
	real := realPath(path)
	for {
		var next *proposal
		err := a.proposer.propose(path, text, a.flags.options(), func(p *proposal) bool {
			if p.Status != synth.Sure && !a.skipped[place{real, p.Start, p.Raw}] {
				next = p
			}
			return next == nil
		})
		if err != nil {
			return describeInputError(path, err)
		}
		if next == nil {
			return nil
		}
		at := place{real, next.Start, strings.Clone(next.Raw)}
		answer, ok, err := a.choose(path, text, next)
		switch {
		case err != nil:
			return err
		case !ok:
			a.skipped[at] = true
		default:
			a.agenda.settled[at] = answer
			if next.foreign && (answer.Out == answer.In || answer.Out == next.Out) {
				// The question was whether such files are meant, which no example can say.
				for _, r := range next.by {
					r.languages[languageOf(real)] = answer.Out == next.Out
				}
			} else if !teachAnswer(ctx, next, answer, text) {
				a.say("No rule fits that answer together with the examples, so it holds here only.")
			}
		}
	}
}

// teachAnswer reports whether the answer became an example.
// One that changes a line for several rules is none of theirs.
func teachAnswer(ctx context.Context, p *proposal, answer synth.Example, text string) (taught bool) {
	if len(p.by) > 1 && (answer.In != answer.Out || answer.Delete) {
		return false
	}
	for _, r := range p.by {
		taught = r.teach(ctx, repeat.Framed(answer, p.before, p.after), text) || taught
	}
	return taught
}

// choose shows a doubt and returns the user's answer, unless that is to skip it.
func (a *asker) choose(path, text string, p *proposal) (_ synth.Example, ok bool, err error) {
	in := p.Text()
	var readings []synth.Example
	if p.Status == synth.Unsure {
		for _, answer := range transform.Answers(in, p.Result) {
			if answer.Out != in || answer.Delete {
				readings = append(readings, answer.Example)
			}
		}
	}
	a.show(path, text, p, readings)
	question, keys := "Edit, next, leave all such alone, or quit", []string{"e", "n", "l", "q", "?"}
	for n := len(readings); n > 0; n-- {
		question = "Take a reading, edit, next, leave all such alone, or quit"
		keys = slices.Insert(keys, 0, strconv.Itoa(n))
	}
	for {
		key, err := a.key(question, keys)
		if key == "y" {
			key = "1"
		}
		switch n, _ := strconv.Atoi(key); {
		case err != nil:
			return synth.Example{}, false, err
		case n >= 1 && n <= len(readings):
			return readings[n-1], true, nil
		case key == "l":
			return synth.Example{In: in, Out: in}, true, nil
		case key == "n" || key == "s":
			return synth.Example{}, false, nil
		case key == "q":
			return synth.Example{}, false, errEnough
		case key == "e":
			if out, err := a.typed(in); err != nil || out != "" {
				return synth.Example{In: in, Out: out}, true, err
			}
		default:
			a.say(choiceHelp)
		}
	}
}

const choiceHelp = `1, 2, ... - take that reading, and learn from it (y takes the first)
e - type the result, and learn from it
n - skip this one, which stays as it is
l - leave this and all lines like it alone
q - ask no more, and go on to the totals`

// show prints a doubt with the lines around it, and each reading as a change.
func (a *asker) show(path, text string, p *proposal, readings []synth.Example) {
	const around = 2
	line := a.flags.countLines(text[:p.Start]) + 1
	a.say("")
	a.heading(fmt.Sprintf("%s:%d: %s: %s", tdxfile.Visible(path), line, p.Status, transform.Clause(p.Reason)))
	old := []byte(p.Text() + "\n")
	var above, below []byte
	if !a.flags.nul {
		const reach = 1000 // bytes
		above = lastLines([]byte(text[max(p.Start-reach, 0):p.Start]), around)
		below = firstLines([]byte(text[p.cut:min(p.cut+reach, len(text))]), around)
	}
	shown := a.style.appendLines(a.style.appendContext(nil, above), '>', old)
	a.write(a.style.appendContext(shown, below[:len(below)-len(unended(below))]))
	for i, reading := range readings {
		a.heading(fmt.Sprintf("reading %d:", i+1))
		var new []byte
		if !reading.Delete {
			new = []byte(reading.Out + "\n")
		}
		_, from, to := differingLines(old, new)
		removed, added := a.style.appendChange(nil, nil, from, to)
		a.write(append(removed, added...))
	}
}

// unended returns the last line of a text if it has no ending.
func unended(text []byte) []byte {
	if isWholeLines(text) {
		return nil
	}
	return lastLines(text, 1)
}

// typed reads the result for a record. Nothing typed is no result.
func (a *asker) typed(in string) (string, error) {
	a.say(`Type the result. End a line with \ to go on in the next; type nothing to go back.`)
	var lines []string
	for more := true; more; {
		line, err := a.line("> ")
		if err != nil {
			return "", err
		}
		line, more = strings.CutSuffix(line, `\`)
		lines = append(lines, line)
	}
	if strings.TrimSpace(strings.Join(lines, "")) == "" {
		return "", nil
	}
	// Whoever types no indentation means the record's own.
	if indent := in[:len(in)-len(strings.TrimLeft(in, " \t"))]; strings.TrimLeft(lines[0], " \t") == lines[0] {
		return indent + strings.Join(lines, "\n"+indent), nil
	}
	return strings.Join(lines, "\n"), nil
}

// confirmAndWrite shows the totals, and writes the sure changes if the user agrees.
func (a *asker) confirmAndWrite(ctx context.Context) error {
	stdout, stderr := a.cmd.OutOrStdout(), a.cmd.ErrOrStderr()
	preview := a.flags
	preview.inPlace, preview.diff = false, true
	a.say("")
	trial := a.job(preview, io.Discard, stderr)
	if err := trial.run(ctx, a.paths); trial.report.total.changed == 0 {
		return err
	}
	for {
		switch key, err := a.key("Write the changes, or see the diff", []string{"y", "n", "d"}); {
		case err != nil:
			return err
		case key == "y":
			return a.job(a.flags, stdout, stderr).run(ctx, a.paths)
		case key == "n" || key == "q":
			a.say("tdx: nothing was written.")
			return exitFindings
		case key == "d":
			_ = a.job(preview, stdout, io.Discard).run(ctx, a.paths) // The trial has reported its faults.
		}
	}
}
