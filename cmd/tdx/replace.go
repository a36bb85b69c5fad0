package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/natefinch/atomic"
)

// replace gives the original's name the draft's contents, and closes both. At
// every moment the name holds the old contents or the new ones, whole.
func replace(original *os.File, before fs.FileInfo, draft *os.File) error {
	target := original.Name()
	keepsIdentity := linkCount(original) == 1 && copyOwner(draft, before)
	// The mode is set after the owner, because a change of owner clears set-user-ID.
	if err := errors.Join(draft.Chmod(before.Mode()), draft.Sync(), draft.Close(), original.Close()); err != nil {
		return notWritten(err)
	}
	now, err := os.Stat(target)
	if err != nil {
		return notWritten(err)
	}
	if !os.SameFile(before, now) || now.Size() != before.Size() || !now.ModTime().Equal(before.ModTime()) {
		return notWritten(errors.New("another program changed it meanwhile"))
	}
	if !keepsIdentity {
		return replaceContents(target, before.Size(), draft.Name())
	}
	if err := atomic.ReplaceFile(draft.Name(), target); err != nil {
		return notWritten(err)
	}
	return nil
}

// replaceContents keeps the file itself, and so its other hard links and its
// owner. No system can overwrite a file atomically, so the draft stands in under
// the file's name while the file is overwritten under a spare one.
func replaceContents(target string, oldSize int64, draft string) error {
	spare := draft + "-link"
	if err := os.Link(target, spare); err != nil {
		return notWritten(err)
	}
	defer os.Remove(spare)
	if err := atomic.ReplaceFile(draft, target); err != nil {
		return notWritten(err)
	}
	damaged, err := overwrite(spare, oldSize, target)
	if damaged {
		return partedFromLinks(err)
	}
	if err := atomic.ReplaceFile(spare, target); err != nil {
		return partedFromLinks(err)
	}
	if err != nil {
		return notWritten(err)
	}
	return nil
}

// overwrite gives a file the contents of the source. Unless it reports damage,
// the file is whole: new, or after an error old.
func overwrite(path string, oldSize int64, source string) (damaged bool, err error) {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return false, err
	}
	defer file.Close()
	// What the file gains goes first: a full disk then strikes while the old contents are whole.
	if _, err := copyRange(file, source, oldSize, -1); err != nil {
		return file.Truncate(oldSize) != nil, err
	}
	size, err := copyRange(file, source, 0, oldSize)
	if err == nil {
		err = errors.Join(file.Truncate(size), file.Sync())
	}
	return err != nil, err
}

// copyRange copies the bytes from start to end (or, if that is negative, to the
// last) to the same place in dst. It returns the size of the source.
func copyRange(dst *os.File, source string, start, end int64) (int64, error) {
	src, err := os.Open(source)
	if err != nil {
		return 0, err
	}
	defer src.Close()
	size, err := src.Seek(0, io.SeekEnd)
	if err != nil {
		return 0, err
	}
	if end < 0 {
		end = max(size, start)
	}
	_, err = io.Copy(io.NewOffsetWriter(dst, start), io.NewSectionReader(src, start, end-start))
	return size, err
}

func partedFromLinks(err error) error {
	return fmt.Errorf("written, but no longer linked to its other names, which may be half written: %w", withoutPath(err))
}
