package workspace

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"go.uber.org/zap"

	"tdx/synth/tdxfile"
)

// clockGrain is the coarsest step in which file systems keep times. A file
// younger than that may change again without its time changing.
const clockGrain = 2 * time.Second

// stamp tells whether a file or directory may have changed since it was read.
type stamp struct {
	info    fs.FileInfo
	settled bool
}

func newStamp(info fs.FileInfo) stamp {
	return stamp{info, time.Since(info.ModTime()).Abs() > clockGrain}
}

func (s stamp) current(now fs.FileInfo) bool {
	return s.settled && os.SameFile(s.info, now) && s.info.Size() == now.Size() &&
		s.info.Mode() == now.Mode() && s.info.ModTime().Equal(now.ModTime())
}

type cachedFile struct {
	stamp
	File
	problem error
}

type cachedListing struct {
	stamp
	paths []string
}

// read returns the files at paths and in the directories. The caches keep only what it used.
func (w *Workspace) read(paths []string, directories ...string) []File {
	w.diskMu.Lock()
	defer w.diskMu.Unlock()
	listings := map[string]cachedListing{}
	for _, dir := range directories {
		listings[dir] = w.listing(dir)
		paths = append(paths, listings[dir].paths...)
	}
	var files []File
	cached, seen, total := map[string]cachedFile{}, map[string]bool{}, 0
	for _, path := range paths {
		if total > w.limits.TotalBytes {
			w.log.Warn("the tdx files are too large together; skipping the rest", zap.Int("limit", w.limits.TotalBytes))
			break
		}
		f := w.file(path)
		cached[path] = f
		if f.problem == nil && !seen[f.Path] {
			seen[f.Path] = true
			total += len(f.Text)
			files = append(files, f.File)
		}
	}
	w.files, w.listings = cached, listings
	return files
}

func (w *Workspace) listing(dir string) cachedListing {
	info, err := os.Stat(dir)
	if err != nil || !info.IsDir() {
		return cachedListing{}
	}
	if known := w.listings[dir]; known.current(info) {
		return known
	}
	fresh := cachedListing{stamp: newStamp(info)}
	for _, name := range list(dir, w.limits).files {
		fresh.paths = append(fresh.paths, filepath.Join(dir, name))
	}
	return fresh
}

func (w *Workspace) file(path string) cachedFile {
	info, err := os.Stat(path)
	if err != nil {
		return cachedFile{problem: err}
	}
	known := w.files[path]
	if known.current(info) {
		return known
	}
	fresh := cachedFile{stamp: newStamp(info), File: File{Path: Resolve(path)}}
	fresh.Text, fresh.problem = ReadFile(path, w.limits.FileBytes)
	if fresh.problem != nil && known.problem == nil {
		w.log.Warn("skipping a tdx file", zap.Error(fresh.problem))
	}
	return fresh
}

// ReadFile reads a regular file of at most limit bytes. It never opens a pipe or a device, which could block.
func ReadFile(path string, limit int64) (string, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return "", err
	case !info.Mode().IsRegular():
		return "", fmt.Errorf("%s is not a regular file", path)
	case info.Size() > limit:
		return "", fmt.Errorf("%s is larger than %d bytes", path, limit)
	}
	f, err := os.Open(filepath.Clean(path))
	if err != nil {
		return "", err
	}
	// Some files claim to be empty and never end, so the stated size bounds the read.
	data, err := io.ReadAll(io.LimitReader(f, info.Size()))
	return string(data), errors.Join(err, f.Close())
}

// contents is what matters in one directory. Names are sorted.
type contents struct {
	files, directories []string
	entries            int
	hasIgnoreFile      bool
}

// list reads a directory in batches, so that a huge one costs little memory.
// Links are never directories here. What cannot be read is empty.
func list(dir string, limits Limits) contents {
	var c contents
	f, err := os.Open(filepath.Clean(dir))
	if err != nil {
		return c
	}
	defer func() { _ = f.Close() }()
	for err == nil {
		var batch []fs.DirEntry
		batch, err = f.ReadDir(512)
		c.entries += len(batch)
		for _, entry := range batch {
			switch name := entry.Name(); {
			case entry.IsDir() && len(c.directories) < limits.Directories:
				c.directories = append(c.directories, name)
			case tdxfile.HasExtension(name) && len(c.files) < limits.Files:
				c.files = append(c.files, name)
			case name == ignoreFile:
				c.hasIgnoreFile = true
			}
		}
	}
	slices.Sort(c.files)
	slices.Sort(c.directories)
	return c
}
