package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"tdx/synth"
	"tdx/synth/records"
	"tdx/synth/tdxfile"
)

// standardInput is the file argument that stands for it.
const standardInput = "-"

type applyFlags struct {
	force, inPlace, diff, nul, json bool
}

func newApplyCommand() *cobra.Command {
	var (
		rule  ruleFlags
		flags applyFlags
	)
	cmd := &cobra.Command{
		Use:   "apply (-e 'IN => OUT'... | -f FILE.tdx [-t NAME]) [FILE...]",
		Short: "Transform files or standard input",
		Long: `Learn a rule from examples and apply it to each line (or block of lines).
Where tdx is not sure, or the rule does not apply, the line stays as it is and is reported.

Exit status: 0 all sure; 1 some line unsure or unmatched; 2 no rule, bad usage or an I/O error.`,
		Example: `  tdx apply -e 'Ada Lovelace => Lovelace, Ada' names.txt
  ls | tdx apply -e 'IMG_0042.jpg => 0042.jpg'
  tdx apply -f edits.tdx -t last-first --diff names.txt
  tdx apply -f edits.tdx -t last-first -i names.txt`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				paths = []string{standardInput}
			}
			if err := flags.validate(paths); err != nil {
				return err
			}
			_, learned, err := rule.learn(cmd)
			if err != nil {
				return err
			}
			j := &job{applyFlags: flags, rule: learned.Rule, layout: learned.Rule.Layout(), stdout: cmd.OutOrStdout()}
			j.report = newReport(j, cmd.ErrOrStderr())
			return j.run(cmd.Context(), paths)
		},
	}
	rule.register(cmd)
	cmd.Flags().BoolVarP(&flags.inPlace, "in-place", "i", false, "edit the files in place; without --force, only those where every line is sure")
	cmd.Flags().BoolVar(&flags.diff, "diff", false, "print a unified diff and change nothing")
	cmd.Flags().BoolVar(&flags.force, "force", false, "use the best guess for unsure lines, and exit 0 even with unsure or unmatched ones")
	cmd.Flags().BoolVarP(&flags.nul, "null-data", "z", false, "records end with NUL, and may be empty or have several lines")
	cmd.Flags().BoolVar(&flags.json, "json", false, `print {"in", "out", "status", "readings"} for each record, one to a line`)
	return cmd
}

func (f *applyFlags) validate(paths []string) error {
	switch {
	case f.json && (f.inPlace || f.diff):
		return errors.New("--json does not go with -i or --diff")
	case f.diff:
		f.inPlace = false // Adding --diff to a command previews it.
	case f.inPlace && slices.Contains(paths, standardInput):
		return errors.New("-i needs files: standard input cannot be edited in place")
	}
	return nil
}

// job is one run of apply.
type job struct {
	applyFlags
	rule   *synth.Rule
	layout synth.Layout
	stdout io.Writer
	report *report
}

// writeError is a failure of standard output, after which no other file is worth trying.
type writeError struct{ error }

func (e writeError) Unwrap() error { return e.error }

type standardOutput struct{ io.Writer }

func (w standardOutput) Write(p []byte) (int, error) {
	n, err := w.Writer.Write(p)
	if err != nil {
		return n, writeError{err}
	}
	return n, nil
}

func (j *job) run(ctx context.Context, paths []string) error {
	process := j.filter
	if j.inPlace {
		var stop func()
		ctx, stop = interruptible(ctx)
		defer stop()
		paths, process = distinctFiles(paths), j.editInPlace
	}
	troubled := false
	for _, path := range paths {
		err := process(ctx, path)
		j.report.progress.clear()
		if _, fatal := errors.AsType[writeError](err); fatal {
			return err
		}
		if err != nil && ctx.Err() != nil {
			return describeInputError(path, err)
		}
		if err != nil {
			printError(j.report.stderr, describeInputError(path, err))
			troubled = true
		}
	}
	j.report.summarize()
	switch {
	case troubled:
		return exitTrouble
	case j.report.total.doubtful() > 0 && !j.force:
		return exitFindings
	default:
		return nil
	}
}

// filter writes the result for one input to standard output.
func (j *job) filter(ctx context.Context, path string) error {
	in := os.Stdin
	if path != standardInput {
		var err error
		if in, err = os.Open(path); err != nil {
			return err
		}
		defer in.Close()
	}
	if out, ok := j.stdout.(*os.File); ok && sameRegularFile(in, out) {
		return errors.New("it is also the output; use -i to edit a file in place")
	}
	if j.diff {
		return j.writeDiff(path, in, standardOutput{j.stdout})
	}
	_, err := j.stream(ctx, path, in, standardOutput{j.stdout})
	return err
}

// changes reports whether a record with the status is replaced.
func (j *job) changes(status synth.Status) bool {
	return status == synth.Sure || status == synth.Unsure && j.force
}

func (j *job) options() records.Options { return records.Options{NUL: j.nul} }

func sameRegularFile(a, b *os.File) bool {
	infoA, errA := a.Stat()
	infoB, errB := b.Stat()
	return errA == nil && errB == nil && infoA.Mode().IsRegular() && os.SameFile(infoA, infoB)
}

func inputName(path string) string {
	if path == standardInput {
		return "<stdin>"
	}
	return path
}

func describeInputError(path string, err error) error {
	hint := ""
	switch {
	case errors.Is(err, records.ErrTooLarge), errors.Is(err, errDiffTooLarge):
		hint = " [" + string(tdxfile.TooLarge) + "]"
	case errors.Is(err, records.ErrUTF16):
		hint = "; convert it first, as with iconv -f UTF-16 -t UTF-8"
	}
	return fmt.Errorf("%s: %w%s", inputName(path), withoutPath(err), hint)
}

// withoutPath drops the step and path of a system error, for a message that names the file itself.
func withoutPath(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}
