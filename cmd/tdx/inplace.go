package main

import (
	"context"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"tdx/internal/safefile"
)

// interruptible turns the signals that end a process into a cancellation, so that a draft is removed.
// A closed standard error, which would end the process too, only loses the report.
func interruptible(ctx context.Context) (context.Context, func()) {
	signal.Ignore(syscall.SIGPIPE)
	signals := slices.DeleteFunc([]os.Signal{os.Interrupt, syscall.SIGHUP}, signal.Ignored)
	return signal.NotifyContext(ctx, append(signals, syscall.SIGTERM, syscall.SIGQUIT, syscall.SIGABRT)...)
}

// fileEditor is the sink that replaces a file. It makes no draft until there is a change to write.
type fileEditor struct {
	flags     *applyFlags
	in        *input
	original  io.ReaderAt
	counts    tally
	unchanged int64 // the bytes before the draft began
	draft     *safefile.Draft
}

func (e *fileEditor) write(done *part) error {
	e.counts.add(done.tally)
	switch {
	case e.flags.holdsBack(e.counts):
		return nil
	case e.draft == nil && done.same:
		e.unchanged += int64(len(done.old))
		return nil
	case e.draft == nil:
		if err := e.begin(); err != nil {
			return err
		}
	}
	_, err := e.draft.Write(done.result())
	return err
}

func (e *fileEditor) begin() (err error) {
	if e.draft, err = safefile.Begin(e.in.path, e.in.info); err != nil || e.unchanged == 0 {
		return err
	}
	_, err = io.CopyN(e.draft, io.NewSectionReader(e.original, 0, e.unchanged), e.unchanged)
	return err
}

func (e *fileEditor) finish() error {
	if e.draft == nil || e.flags.holdsBack(e.counts) {
		return nil
	}
	return e.draft.Commit()
}

func (e *fileEditor) release() {
	if e.draft != nil {
		e.draft.Discard()
	}
}
