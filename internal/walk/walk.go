// Package walk finds the files under a directory, less what git ignores.
//
// A walk follows no link to a directory and yields no pipe or device. A nested repository has its
// own rules alone. Outside a repository, the .gitignore files from the root of the walk down apply.
package walk

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
)

// batchEntries are read at a time, so that a huge directory costs only the names that are kept.
const batchEntries = 512

// versionControl names what holds a system's own records, which an edit would corrupt.
var versionControl = []string{".git", ".hg", ".svn", ".jj", ".bzr"}

// Options say which files a walk yields. The zero value takes every regular file that git does not ignore.
type Options struct {
	// Keep, if set, is asked about each entry, by its path from the root with forward slashes.
	Keep func(path string, isDir bool) bool
	// Links takes links too, unless they lead to something other than a regular file.
	Links bool
	// EvenIgnored walks a root that git ignores, as if it lay outside the repository.
	EvenIgnored bool
}

// Files yields the paths of the files under root, which they start with. A directory's files come
// in order of name, and then its directories. One that cannot be read is yielded with an error,
// and the walk goes on. The walk stops, without an error, when ctx ends.
func Files(ctx context.Context, root string, options Options) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) { Open(ctx, root, options).walk(ctx, yield) }
}

// Dir is a directory with the ignore rules that held in it when it was opened.
// It is safe for concurrent use.
type Dir struct {
	path    string
	below   string // its path from the root, with a slash after each name
	options Options
	scope   scope
	sources sources
}

// Open returns the root of a walk, for a caller that goes from directory to directory itself.
func Open(ctx context.Context, root string, options Options) *Dir {
	d := &Dir{path: root, options: options}
	d.scope = d.sources.scopeOf(ctx, root)
	if d.scope.ignored && options.EvenIgnored {
		d.scope = d.sources.withOwnRules(ctx, scope{}, root)
	}
	return d
}

// Child opens a directory that List named.
func (d *Dir) Child(ctx context.Context, name string) *Dir {
	child := &Dir{path: filepath.Join(d.path, name), below: d.below + name + "/", options: d.options}
	child.scope = child.sources.withOwnRules(ctx, d.scope.enter(name), child.path)
	return child
}

// Ignored reports whether git ignores the directory, which then holds only the files that git tracks.
func (d *Dir) Ignored() bool { return d.scope.ignored }

// Outdated reports whether the rules that opening the directory read have changed on disk.
func (d *Dir) Outdated() bool { return d.sources.changed() }

// HasRules reports whether opening the directory found a file of git's. If not, it can become
// outdated only by gaining an entry.
func (d *Dir) HasRules() bool {
	return slices.ContainsFunc(d.sources, func(file source) bool { return file.found.exists })
}

// List returns the sorted names of the files and directories that belong to the walk.
// With an error, they are those that could be read.
func (d *Dir) List(ctx context.Context) (files, directories []string, err error) {
	dir, err := os.Open(d.path)
	if err != nil {
		return nil, nil, err
	}
	defer dir.Close()
	for err == nil && ctx.Err() == nil {
		var batch []fs.DirEntry
		batch, err = dir.ReadDir(batchEntries)
		for _, entry := range batch {
			switch {
			case !d.takes(ctx, entry):
			case entry.IsDir():
				directories = append(directories, entry.Name())
			default:
				files = append(files, entry.Name())
			}
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	slices.Sort(files)
	slices.Sort(directories)
	return files, directories, err
}

func (d *Dir) takes(ctx context.Context, entry fs.DirEntry) bool {
	name, isDir := entry.Name(), entry.IsDir()
	switch {
	case slices.Contains(versionControl, name):
		return false
	case d.options.Keep != nil && !d.options.Keep(d.below+name, isDir):
		return false
	case d.scope.matches(name, isDir) && !d.scope.tracks(ctx, name):
		return false
	case entry.Type() == fs.ModeSymlink && d.options.Links:
		// A broken link is taken, so that whoever reads it can say what is wrong.
		info, err := os.Stat(filepath.Join(d.path, name))
		return err != nil || info.Mode().IsRegular()
	default:
		return isDir || entry.Type().IsRegular()
	}
}

func (d *Dir) walk(ctx context.Context, yield func(string, error) bool) bool {
	files, directories, err := d.List(ctx)
	if err != nil && !yield(d.path, err) {
		return false
	}
	for _, name := range files {
		if ctx.Err() != nil || !yield(filepath.Join(d.path, name), nil) {
			return false
		}
	}
	for _, name := range directories {
		if ctx.Err() != nil || !d.Child(ctx, name).walk(ctx, yield) {
			return false
		}
	}
	return true
}
