package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sync"

	"tdx/internal/ordered"
	"tdx/internal/safefile"
	"tdx/internal/textfile"
)

// filesAhead is how many files may be prepared before their turn. Each holds at most heldBytes.
const filesAhead = 64

// job is one run of a rule over some inputs. Workers prepare files side by side;
// one goroutine then prints, writes and reports them, in order.
type job struct {
	applyFlags
	*agenda
	stdout  io.Writer
	report  *report
	workers sync.Pool
	printer *printer
	differ  *differ

	output fs.FileInfo          // standard output, if that is a regular file
	spared []fs.FileInfo        // files that no directory stands for
	seen   map[safefile.ID]bool // files that must not be edited again
}

// newJob takes flags that have been validated.
func newJob(flags applyFlags, a *agenda, stdout, stderr io.Writer) *job {
	j := &job{applyFlags: flags, agenda: a, stdout: stdout}
	j.seen = map[safefile.ID]bool{}
	j.report = newReport(j, stderr)
	j.workers.New = func() any { return newWorker(j) }
	j.printer = newPrinter(standardOutput{j.stdout, nil}, flags)
	j.differ = newDiffer(standardOutput{j.stdout, j.report.progress}, styleFor(j.stdout))
	j.output = regularFileInfo(j.stdout)
	return j
}

// spare keeps a file out of the directories, such as the one whose examples the rule would rewrite.
func (j *job) spare(path string) {
	if info, err := os.Stat(path); err == nil {
		j.spared = append(j.spared, info)
	}
}

func regularFileInfo(stream any) fs.FileInfo {
	if file, ok := stream.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return info
		}
	}
	return nil
}

// run returns an exitStatus unless all went well.
func (j *job) run(ctx context.Context, paths []string) error {
	if j.inPlace {
		var stop func()
		ctx, stop = interruptible(ctx)
		defer stop()
	}
	for in := range ordered.Map(j.inputs(ctx, paths), workerCount(), filesAhead, j.newPreparer) {
		if ctx.Err() != nil {
			break
		}
		err := j.finish(ctx, in)
		if _, fatal := errors.AsType[writeError](err); fatal {
			j.report.progress.clear()
			return err
		}
		if err != nil {
			j.report.problem(describeInputError(in.path, err))
			j.report.files.troubled = true
		}
	}
	j.report.progress.clear()
	if ctx.Err() != nil {
		j.report.files.troubled = true
		j.report.listFiles()
		return fmt.Errorf("stopped: %w", context.Cause(ctx))
	}
	if j.report.files.walked || j.patch || j.repeats {
		j.report.listFiles()
	}
	j.report.summarize()
	switch {
	case j.report.files.troubled:
		return exitTrouble
	case j.report.total.doubtful() > 0 && !j.force:
		return exitFindings
	default:
		return nil
	}
}

// finish does what must wait for an input's turn.
func (j *job) finish(ctx context.Context, in *input) error {
	j.report.files.walked = j.report.files.walked || in.walked
	err := in.err
	switch {
	case err != nil:
	case in.held != nil:
		err = j.finishHeld(in)
	default:
		err = j.finishStream(ctx, in)
	}
	j.report.progress.finishFile()
	if _, notText := errors.AsType[textfile.NotText](err); notText && in.walked {
		j.report.files.notText++
		return nil
	}
	if note, ok := errors.AsType[notice](err); ok {
		j.report.problem(describeInputError(in.path, note))
		return nil
	}
	if errors.Is(err, errSkipped) {
		return nil
	}
	return err
}

func (j *job) finishHeld(in *input) error {
	counts := in.held.tally
	if j.editsFiles() && counts == (tally{}) {
		j.report.files.add(in.path, counts, true)
		return nil
	}
	return j.deliver(in, in.held.reader(), func(out sink) (tally, error) {
		if err := out.write(in.held); err != nil {
			return counts, err
		}
		j.report.add(in.path, 0, in.held.findings)
		return counts, nil
	})
}

func (j *job) finishStream(ctx context.Context, in *input) error {
	file, err := j.open(ctx, in)
	if err != nil {
		return err
	}
	if file != os.Stdin {
		defer file.Close()
	}
	return j.deliver(in, file, func(out sink) (tally, error) {
		j.report.progress.start(in.path, in.size())
		send := j.stream
		if !j.isPlain() {
			send = j.sendWhole
		}
		counts, err := send(ctx, in.path, file, out)
		if j.inPlace {
			file.Close() // Windows replaces no open file.
		}
		return counts, err
	})
}

// deliver sends the parts of an input where the flags say. The original is its text, to be read again.
func (j *job) deliver(in *input, original io.ReaderAt, send func(sink) (tally, error)) error {
	if j.editsFiles() && !j.firstSight(in.path, in.info) {
		return errSkipped
	}
	out := j.newSink(in, original)
	defer out.release()
	counts, err := send(out)
	if err == nil {
		err = out.finish()
	}
	heldBack := j.holdsBack(counts)
	j.report.files.add(in.path, counts, err == nil && !heldBack)
	switch {
	case err != nil && j.inPlace:
		return fmt.Errorf("not written: %w", withoutPath(err))
	case err != nil:
		return err
	case heldBack:
		j.report.files.heldBack = j.report.files.heldBack || counts.changed > 0
		if !in.walked {
			return notice("not written: " + counts.doubts())
		}
	case j.inPlace && counts.changed > 0:
		// What has the name now is another file, which must not be edited either.
		if info, err := os.Stat(in.path); err == nil {
			j.firstSight(in.path, info)
		}
	}
	return nil
}

func (j *job) newSink(in *input, original io.ReaderAt) sink {
	switch {
	case j.inPlace:
		return &fileEditor{flags: &j.applyFlags, in: in, original: original}
	case j.diff:
		j.differ.start(in.path)
		return j.differ
	default:
		return j.printer
	}
}

// firstSight notes a file, and reports whether it was new, under any name.
func (j *job) firstSight(path string, info fs.FileInfo) bool {
	if info == nil || path == standardInput {
		return true
	}
	id, err := safefile.Identify(path, info)
	if err != nil {
		return true
	}
	seen := j.seen[id]
	j.seen[id] = true
	return !seen
}
