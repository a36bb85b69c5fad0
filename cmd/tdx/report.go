package main

import (
	"fmt"
	"io"
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"tdx/synth"
	"tdx/synth/repeat"
	"tdx/synth/tdxfile"
	"tdx/synth/transform"
)

const (
	// namedRecords is how many doubtful records are named; the rest are counted.
	namedRecords = 5
	// longestArgument bounds a ready -e argument: past it, nobody would read one.
	longestArgument = 2000
	// mostArgumentLines bounds the lines of all the arguments for one record.
	mostArgumentLines = 16
)

// tally counts the records that were changed, and those that were not sure.
type tally struct{ changed, unsure, unmatched int }

func (t *tally) doubtful() int { return t.unsure + t.unmatched }

func (t *tally) add(other tally) {
	*t = tally{t.changed + other.changed, t.unsure + other.unsure, t.unmatched + other.unmatched}
}

// doubts words the counts of what was not sure.
func (t *tally) doubts() string {
	var parts []string
	if t.unsure > 0 {
		parts = append(parts, fmt.Sprintf("%d unsure", t.unsure))
	}
	if t.unmatched > 0 {
		parts = append(parts, fmt.Sprintf("%d unmatched", t.unmatched))
	}
	return strings.Join(parts, " and ")
}

// findings are what one text adds to the report.
type findings struct {
	tally tally
	first []doubtfulRecord
}

type doubtfulRecord struct {
	in string
	// before and after are the lines that an example of it must have around it.
	before, after string
	result        synth.Result
	line          int // counted from 0, in its text
}

// report tells the user, on standard error, which records were not sure.
type report struct {
	job      *job
	stderr   io.Writer
	progress *progress
	total    tally
	named    atomic.Int32 // workers look at it, to explain no record that will not be named
	files    fileTotals
}

func newReport(j *job, stderr io.Writer) *report {
	// Transformed text on the terminal is its own progress, and a progress line would garble it.
	shown := isTerminal(stderr) && (j.editsFiles() || !isTerminal(j.stdout))
	return &report{job: j, stderr: stderr, progress: newProgress(stderr, shown)}
}

// room is how many more records may be named.
func (r *report) room() int {
	if r.job.patch {
		return 0 // The user has seen them.
	}
	return namedRecords - int(r.named.Load())
}

// add takes the findings of a text that starts after so many lines of its file.
func (r *report) add(path string, linesBefore int, f findings) {
	r.total.add(f.tally)
	for _, d := range f.first[:min(len(f.first), r.room())] {
		r.progress.clear()
		r.name(path, linesBefore+d.line+1, d)
		r.named.Add(1)
	}
}

func (r *report) problem(err error) {
	r.progress.clear()
	printError(r.stderr, err)
}

func (r *report) name(path string, line int, record doubtfulRecord) {
	in, result := record.in, record.result
	var b strings.Builder
	fmt.Fprintf(&b, "%s:%d: %s: %s", tdxfile.Visible(inputName(path)), line, result.Status, tdxfile.Quote(strings.TrimLeft(in, " \t")))
	if result.Reason != "" {
		b.WriteString(": " + transform.Clause(result.Reason))
	}
	if !utf8.ValidString(in) {
		b.WriteString(" (its encoding is not UTF-8)")
	}
	b.WriteString("\n")
	if result.Status == synth.Unsure {
		b.WriteString(record.answers())
	}
	_, _ = io.WriteString(r.stderr, b.String()) // There is nowhere to report that standard error failed.
}

// answers returns an argument for each answer or, if those are too long to read, the line that tells each apart.
func (d doubtfulRecord) answers() string {
	answers := transform.Answers(d.in, d.result)
	var arguments, hints strings.Builder
	longest := 0
	for _, answer := range answers {
		argument := exampleArgument(repeat.Framed(answer.Example, d.before, d.after))
		arguments.WriteString("  " + argument + "\n")
		longest = max(longest, len(argument))
	}
	if longest <= longestArgument && strings.Count(arguments.String(), "\n") <= mostArgumentLines {
		return arguments.String()
	}
	for i, answer := range answers {
		rival := answers[len(answers)-1].Out
		if i > 0 {
			rival = answers[0].Out
		}
		_, own, _ := differingLines([]byte(answer.Out+"\n"), []byte(rival+"\n"))
		if line := strings.TrimSpace(string(firstLines(own, 1))); answer.Out != d.in && line != "" {
			fmt.Fprintf(&hints, "  reading %d has %s\n", i+1, tdxfile.Quote(line))
		}
	}
	return hints.String() + "  It is too long to show here: -p asks about it, and --json prints its readings.\n"
}

// exampleArgument returns the option that gives an example, ready for a shell.
func exampleArgument(e synth.Example) string {
	if e.Delete {
		return "-d " + shellQuote(e.In)
	}
	return "-e " + shellQuote(tdxfile.RenderExample(e))
}

func (r *report) noun() string {
	if r.job.nul || r.job.takesSeveralLines() {
		return "record"
	}
	return "line"
}

func (r *report) summarize() {
	total := r.total.doubtful()
	if total == 0 {
		return
	}
	summary := fmt.Sprintf("%s in doubt: %s", tdxfile.Count(total, r.noun()), r.total.doubts())
	if more := total - int(r.named.Load()); more > 0 && !r.job.patch {
		summary += fmt.Sprintf(" (%d more than shown)", more)
	}
	switch {
	case r.job.patch:
		summary += ", left as they are"
	case r.job.force && r.total.unsure > 0:
		summary += ". The best guess was used where unsure"
	case r.total.unsure > 0:
		summary += ". Add the -e argument that is right, or take the best guesses with --force"
	case !r.job.force:
		summary += ". Add an example like them with -e, or let them pass with --force"
	}
	if r.job.editsFiles() && !r.job.patch && !r.job.force {
		summary += ". With -p, tdx asks about each"
	}
	if r.files.heldBack {
		summary += ". With --sure, the sure changes are written anyway"
	}
	fmt.Fprintf(r.stderr, "tdx: %s.\n", summary)
}
