// Package safefile replaces a file whole or not at all, and changes nothing about it but its contents.
//
// The new contents go to a draft beside the file, which takes on its owner, mode, access list and
// extended attributes, and then its name. A symbolic link is followed. Where something could not be
// kept, the file is refused and stays as it was.
package safefile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Reasons for which a file is refused.
var (
	ErrNotRegular = errors.New("it is not a regular file")
	ErrReadOnly   = errors.New("it is read-only")
	ErrChanged    = errors.New("another program changed it meanwhile")
	// Only overwriting keeps hard links, and no system does that in one step.
	ErrHardLinked = errors.New("it has other names (hard links), which cannot all be changed safely")
)

const draftPrefix, draftSuffix = ".tdx-", ".tmp"

// IsDraft reports whether a file's name is that of a draft.
func IsDraft(name string) bool {
	return strings.HasPrefix(name, draftPrefix) && strings.HasSuffix(name, draftSuffix)
}

// Draft is the new contents of a file, until they are committed or discarded.
type Draft struct {
	file      *os.File
	target    string
	before    fs.FileInfo // nil for a new file
	committed bool
}

// WriteFile replaces or creates a file. A new one has the user's usual mode.
func WriteFile(path string, content []byte) error {
	before, err := os.Stat(path)
	var draft *Draft
	switch {
	case err == nil:
		draft, err = Begin(path, before)
	case errors.Is(err, fs.ErrNotExist):
		draft, err = newDraft(path, nil, 0o666)
	}
	if err != nil {
		return err
	}
	defer draft.Discard()
	if _, err := draft.Write(content); err != nil {
		return err
	}
	return draft.Commit()
}

// Begin starts to replace the file, which must stay as it was when the caller took its info and read it.
// The caller must call Discard in the end.
func Begin(path string, before fs.FileInfo) (*Draft, error) {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, err
	}
	if err := checkReplaceable(target, before); err != nil {
		return nil, err
	}
	// Nobody else may read the draft until it has the file's own rights.
	return newDraft(target, before, 0o600)
}

func newDraft(target string, before fs.FileInfo, mode fs.FileMode) (*Draft, error) {
	name := filepath.Join(filepath.Dir(target), draftPrefix+rand.Text()+draftSuffix)
	file, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, cannot("make a file in its folder", err)
	}
	return &Draft{file: file, target: target, before: before}, nil
}

func checkReplaceable(target string, before fs.FileInfo) error {
	now, err := os.Lstat(target)
	switch {
	case err != nil:
		return err
	case !now.Mode().IsRegular():
		return ErrNotRegular
	case !os.SameFile(before, now) || now.Size() != before.Size() || !now.ModTime().Equal(before.ModTime()):
		return ErrChanged
	case now.Mode() != before.Mode():
		return ErrChanged
	case now.Mode()&0o222 == 0 || !isWritable(target):
		return ErrReadOnly
	}
	_, links, err := identify(target, now)
	if err == nil && links > 1 {
		return ErrHardLinked
	}
	return err
}

// Write adds to the new contents.
func (d *Draft) Write(p []byte) (int, error) { return d.file.Write(p) }

// Commit puts the draft in the file's place. After an error the file is as it was.
func (d *Draft) Commit() error {
	if d.before != nil {
		if err := copyMetadata(d.file, d.target, d.before); err != nil {
			return err
		}
	}
	if err := d.file.Sync(); err != nil {
		return err
	}
	if err := d.file.Close(); err != nil {
		return err
	}
	err := d.takeName()
	d.committed = err == nil
	return err
}

func (d *Draft) takeName() error {
	if d.before != nil {
		if err := checkReplaceable(d.target, d.before); err != nil {
			return err
		}
		return replace(d.file.Name(), d.target)
	}
	info, err := os.Lstat(d.target)
	switch {
	case err != nil:
		return os.Rename(d.file.Name(), d.target)
	case info.Mode().IsRegular():
		return ErrChanged
	default:
		return ErrNotRegular
	}
}

// Discard removes the draft, unless it was committed.
func (d *Draft) Discard() {
	if !d.committed {
		d.file.Close()
		os.Remove(d.file.Name())
	}
}

// ID is the same for all names of a file. A file that is replaced gets another.
type ID struct{ device, number uint64 }

// Identify returns the ID of the file that had the path and the info.
func Identify(path string, info fs.FileInfo) (ID, error) {
	id, _, err := identify(path, info)
	return id, err
}

// cannot words a failed step without the draft's name, which means nothing to the user.
func cannot(step string, err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return fmt.Errorf("cannot %s: %w", step, err)
}
