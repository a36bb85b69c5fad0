package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"
)

// interruptible turns the signals that end a process into a cancellation, so
// that temporary files are removed and a replacement that has begun is finished.
func interruptible(ctx context.Context) (context.Context, func()) {
	signals := slices.DeleteFunc([]os.Signal{os.Interrupt, syscall.SIGHUP}, signal.Ignored)
	return signal.NotifyContext(ctx, append(signals, syscall.SIGTERM)...)
}

// distinctFiles drops later names of the same file, which must not be transformed twice.
func distinctFiles(paths []string) []string {
	seen := map[[2]int64][]fs.FileInfo{}
	return slices.DeleteFunc(slices.Clone(paths), func(path string) bool {
		info, err := os.Stat(path)
		if err != nil {
			return false
		}
		key := [2]int64{info.Size(), info.ModTime().UnixNano()}
		repeated := slices.ContainsFunc(seen[key], func(other fs.FileInfo) bool { return os.SameFile(info, other) })
		seen[key] = append(seen[key], info)
		return repeated
	})
}

// editInPlace writes the result beside the file, and only then puts it in its place.
func (j *job) editInPlace(ctx context.Context, path string) error {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	before, err := os.Stat(target)
	if err != nil {
		return err
	}
	if !before.Mode().IsRegular() {
		return errors.New("only a regular file can be edited in place")
	}
	in, err := os.Open(target)
	if err != nil {
		return err
	}
	defer in.Close()
	draft, err := os.CreateTemp(filepath.Dir(target), ".tdx-*.tmp")
	if err != nil {
		return notWritten(err)
	}
	defer os.Remove(draft.Name())
	defer draft.Close()

	counts, err := j.stream(ctx, path, in, draft)
	j.report.progress.clear()
	switch {
	case err != nil:
		return notWritten(err)
	case counts.doubtful() > 0 && !j.force:
		printError(j.report.stderr, fmt.Errorf("%s: not written: %s", path, &counts))
		return nil
	case !counts.changed:
		return nil
	}
	return replace(in, before, draft)
}

// notWritten says that the file is as it was.
func notWritten(err error) error { return fmt.Errorf("not written: %w", withoutPath(err)) }
