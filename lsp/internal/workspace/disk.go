package workspace

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"go.uber.org/zap"

	"tdx/internal/textfile"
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
	return cachedListing{newStamp(info), filesIn(dir, w.limits.Files)}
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

// ReadFile reads a regular file of at most limit bytes. It never waits for a pipe or a device.
func ReadFile(path string, limit int64) (string, error) {
	data, _, err := textfile.ReadBytes(nil, path, limit)
	return string(data), err
}

// filesIn returns the sorted paths of at most limit tdx files in a directory, whatever git thinks of them.
// It reads in batches, so that a huge directory costs little memory. What cannot be read is empty.
func filesIn(dir string, limit int) (paths []string) {
	f, err := os.Open(dir)
	if err != nil {
		return nil
	}
	defer f.Close()
	for err == nil && len(paths) < limit {
		var names []string
		names, err = f.Readdirnames(512)
		for _, name := range names {
			if tdxfile.HasExtension(name) {
				paths = append(paths, filepath.Join(dir, name))
			}
		}
	}
	slices.Sort(paths)
	return paths[:min(len(paths), limit)]
}
