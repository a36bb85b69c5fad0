package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unsafe"

	"tdx/internal/safefile"
	"tdx/internal/textfile"
	"tdx/internal/walk"
	"tdx/synth/records"
	"tdx/synth/tdxfile"
)

const (
	// standardInput is the file argument that stands for it.
	standardInput = "-"
	// wholeBytes is the largest file that one worker reads whole. A larger one is streamed through all.
	wholeBytes = 2 << 20
	// heldBytes bounds what waits for a file's turn. A file with more to say is done again then, as a stream.
	heldBytes = 512 << 10
)

// errSkipped is for a file that needs no word: it was done under another name, or is the run's own.
var errSkipped = errors.New("skipped")

// notice is said about an input, and does not change the exit status.
type notice string

func (n notice) Error() string { return string(n) }

// input is a file, or standard input, on its way through a job.
type input struct {
	path   string
	walked bool        // it was found in a directory, not named
	info   fs.FileInfo // nil unless it is known to be a regular file
	held   *part       // its whole result; nil if it is to be streamed
	err    error
}

func (in *input) size() int64 {
	if in.info == nil {
		return 0
	}
	return in.info.Size()
}

// inputs yields the named files, and those in the named directories.
func (j *job) inputs(ctx context.Context, paths []string) iter.Seq[*input] {
	return func(yield func(*input) bool) {
		for _, path := range paths {
			in := &input{path: path}
			var info fs.FileInfo
			if path != standardInput {
				info, in.err = os.Stat(path)
			}
			switch {
			case info == nil:
			case info.IsDir() && j.editsFiles():
				if !j.walk(ctx, path, yield) {
					return
				}
				continue
			case info.IsDir():
				in.err = errors.New("it is a directory; use --diff or -i for the files in it")
			case !j.globs.Keep(false, globPath(path)):
				continue
			case info.Mode().IsRegular():
				in.info = info
			case j.inPlace:
				in.err = errors.New("only a regular file can be edited in place")
			}
			if !yield(in) {
				return
			}
		}
	}
}

// globPath is a named path as globs see it: from the current directory, or else its last name alone.
// The directories that happen to lie above a project are no business of a glob.
func globPath(path string) string {
	if filepath.IsAbs(path) {
		here, _ := os.Getwd() // Without it, no path is below.
		if below, err := filepath.Rel(here, path); err == nil {
			path = below
		}
	}
	if !filepath.IsLocal(path) {
		return filepath.Base(path)
	}
	return filepath.ToSlash(filepath.Clean(path))
}

// walk yields the files of a directory, and reports whether more are wanted.
func (j *job) walk(ctx context.Context, root string, yield func(*input) bool) bool {
	prefix := strings.TrimPrefix(globPath(root)+"/", "./")
	keep := func(below string, isDir bool) bool {
		// A saved transform's examples are the very text that a repeat would change.
		if safefile.IsDraft(filepath.Base(below)) || j.repeats && !isDir && tdxfile.HasExtension(below) {
			return false
		}
		return j.globs.Keep(isDir, below, prefix+below)
	}
	empty := true
	for path, err := range walk.Files(ctx, root, walk.Options{Keep: keep}) {
		if empty = false; !yield(&input{path: path, walked: true, err: err}) {
			return false
		}
	}
	switch {
	case !empty:
		return true
	case walk.Open(ctx, root, walk.Options{}).Ignored():
		return yield(&input{path: root, err: notice("git ignores it; name the files in it that are meant")})
	case len(j.globTexts) > 0:
		return yield(&input{path: root, err: notice("no file in it matches -g")})
	default:
		return yield(&input{path: root, err: notice("it has no files, but for what git ignores")})
	}
}

// newPreparer returns a function that does all that can be done for a small file before its turn.
func (j *job) newPreparer() func(*input) *input {
	w := newWorker(j)
	var buffer []byte
	return func(in *input) *input {
		// A file that claims to be empty may have contents, as those under /proc do.
		if in.err != nil || !in.walked && (in.size() == 0 || in.size() > wholeBytes) {
			return in
		}
		var err error
		buffer, in.info, err = textfile.Read(buffer, in.path, wholeBytes, j.textKind())
		if _, notText := errors.AsType[textfile.NotText](err); notText && j.editsFiles() {
			in.err = err
		}
		// Any other error is met again when the file is streamed.
		if err != nil {
			return in
		}
		if in.err = j.checkNotOwn(in); in.err != nil {
			return in
		}
		// Nothing keeps the text: hold copies what it needs before the buffer is used again.
		text := unsafe.String(unsafe.SliceData(buffer), len(buffer))
		in.err = w.transform(in.path, text, j.options(), func(done *part) bool {
			in.held = done.hold(!j.editsFiles())
			return false
		})
		return in
	}
}

// checkNotOwn refuses the files that the run itself reads its rule from or prints to.
func (j *job) checkNotOwn(in *input) error {
	same := func(other fs.FileInfo) bool { return os.SameFile(in.info, other) }
	switch {
	case in.walked && slices.ContainsFunc(j.spared, same):
		return errSkipped
	case !j.inPlace && same(j.output):
		return errors.New("it is also the output; use -i to edit a file in place")
	default:
		return nil
	}
}

// open opens an input to be streamed.
func (j *job) open(ctx context.Context, in *input) (file *os.File, err error) {
	if in.path == standardInput {
		in.info = regularFileInfo(os.Stdin)
		return os.Stdin, j.checkNotOwn(in)
	}
	if in.info == nil && !in.walked {
		return os.Open(in.path)
	}
	if file, in.info, err = textfile.Open(in.path); err != nil {
		return nil, err
	}
	// All of it is checked first, since a diff that is printed cannot be taken back.
	if err = j.checkNotOwn(in); err == nil && j.editsFiles() {
		err = textfile.Check(ctx, io.NewSectionReader(file, 0, in.size()), j.textKind())
	}
	if err != nil {
		file.Close()
		return nil, err
	}
	return file, nil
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
	case errors.Is(err, records.ErrTooLarge), errors.Is(err, errLineTooLong), errors.Is(err, errFileTooLarge):
		hint = " [" + string(tdxfile.TooLarge) + "]"
	case errors.Is(err, records.ErrUTF16), errors.Is(err, textfile.ErrUTF16):
		hint = "; convert it first, as with iconv -f UTF-16 -t UTF-8"
	case errors.Is(err, safefile.ErrHardLinked):
		hint = "; send the output to another file, and copy that over it with cp"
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
