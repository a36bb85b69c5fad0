// Package workspace finds the tdx files that a document can use, and keeps their text current.
//
// Folders are walked in the background. On Linux they are then watched, and elsewhere checked on request.
// A file's text is checked against the disk whenever it is asked for, so a late event never yields old text.
package workspace

import (
	"cmp"
	"context"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"go.uber.org/zap"
)

// Limits keep a huge or hostile folder from exhausting the machine.
type Limits struct {
	FileBytes   int64 // of one tdx file
	TotalBytes  int   // of all tdx files on disk
	Files       int   // tdx files in one folder
	Directories int   // walked in one folder
	Watches     int   // in one folder; directories past it are checked on request
}

// patience is the longest that a request waits for a walk.
const patience = 500 * time.Millisecond

// File is a tdx file on disk.
type File struct {
	Path string // with links resolved
	Text string
}

// Workspace is safe for concurrent use.
type Workspace struct {
	limits  Limits
	log     *zap.Logger
	walkers sync.WaitGroup

	mu    sync.Mutex
	trees map[string]*tree // by folder, as the client spells it

	diskMu   sync.Mutex
	files    map[string]cachedFile
	listings map[string]cachedListing
}

// New returns a workspace with no folders.
func New(limits Limits, log *zap.Logger) *Workspace {
	return &Workspace{limits: limits, log: log, trees: map[string]*tree{}}
}

// Add starts walking and watching a folder, until it is removed or ctx ends.
func (w *Workspace) Add(ctx context.Context, folder string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.trees[folder] != nil {
		return
	}
	ctx, stop := context.WithCancel(ctx)
	t := newTree(Resolve(folder), w.limits, w.log, stop)
	w.trees[folder] = t
	w.walkers.Go(func() { t.run(ctx) })
}

// Remove forgets a folder.
func (w *Workspace) Remove(folder string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if t := w.trees[folder]; t != nil {
		t.stop()
		delete(w.trees, folder)
	}
}

// Wait returns when every folder is removed or its context has ended.
func (w *Workspace) Wait() { w.walkers.Wait() }

// Home returns a directory whose tdx files the document at a resolved path can
// use: the innermost folder that holds it, or else its own. For "" it returns "".
func (w *Workspace) Home(document string) string {
	return cmp.Or(w.folderOf(document), directoryOf(document))
}

// Folder returns the innermost folder that holds a document, or the only one for a document that is no file, or "".
func (w *Workspace) Folder(document string) string {
	if document != "" {
		return w.folderOf(document)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, t := range w.trees {
		if len(w.trees) == 1 {
			return t.root
		}
	}
	return ""
}

func (w *Workspace) folderOf(document string) (innermost string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, t := range w.trees {
		if rel, err := filepath.Rel(t.root, document); err == nil && filepath.IsLocal(rel) && len(t.root) > len(innermost) {
			innermost = t.root
		}
	}
	return innermost
}

func directoryOf(document string) string {
	if document == "" {
		return ""
	}
	return filepath.Dir(document)
}

// Files returns each readable tdx file once: those in the folders, those beside a
// document that no folder holds, and those in the directory user. Either may be "".
func (w *Workspace) Files(ctx context.Context, document, user string) []File {
	w.mu.Lock()
	trees := maps.Clone(w.trees)
	w.mu.Unlock()

	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	var paths []string
	for _, folder := range slices.Sorted(maps.Keys(trees)) {
		paths = append(paths, trees[folder].paths(ctx)...)
	}
	if w.folderOf(document) != "" {
		return w.read(paths, user)
	}
	return w.read(paths, directoryOf(document), user)
}

// Resolve returns the one spelling that all paths to a file share, even if the file does not exist yet.
func Resolve(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(Resolve(parent), filepath.Base(path))
	}
	return path
}
