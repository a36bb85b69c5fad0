package workspace

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"

	"github.com/fsnotify/fsnotify"
	"go.uber.org/zap"
)

// directory is one walked directory of a tree.
type directory struct {
	path     string
	parent   *directory
	children []*directory
	files    []string
	rules    ignoreRules
	watches  int   // what watching it costs; 0 if it is not watched
	stamp    stamp // kept only if it is not watched
}

// tree knows where the tdx files of one folder are. Only its own goroutine touches the fields below found.
type tree struct {
	root     string // with links resolved
	limits   Limits
	log      *zap.Logger
	stop     context.CancelFunc
	catchUp  chan chan struct{}
	finished chan struct{}
	found    atomic.Pointer[[]string]

	watcher     *fsnotify.Watcher // nil if the system gave none
	watches     int
	directories map[string]*directory
	unwatched   map[*directory]bool
	withFiles   map[*directory]bool
	stale       []*directory // to be listed again, in this order
	isStale     map[*directory]bool
	truncated   bool
}

func newTree(root string, limits Limits, log *zap.Logger, stop context.CancelFunc) *tree {
	t := &tree{
		root: root, limits: limits, log: log, stop: stop, catchUp: make(chan chan struct{}), finished: make(chan struct{}),
		directories: map[string]*directory{}, unwatched: map[*directory]bool{},
		withFiles: map[*directory]bool{}, isStale: map[*directory]bool{},
	}
	t.found.Store(new([]string))
	return t
}

// paths returns the tdx files once the tree has caught up with the disk, or those known when ctx ends.
func (t *tree) paths(ctx context.Context) []string {
	caughtUp := make(chan struct{})
	select {
	case t.catchUp <- caughtUp:
		select {
		case <-caughtUp:
		case <-ctx.Done():
		}
	case <-t.finished:
	case <-ctx.Done():
	}
	return *t.found.Load()
}

func (t *tree) add(path string, parent *directory) *directory {
	d := &directory{path: path, parent: parent}
	t.directories[path] = d
	t.markStale(d)
	return d
}

func (t *tree) markStale(d *directory) {
	if !t.isStale[d] {
		t.isStale[d] = true
		t.stale = append(t.stale, d)
	}
}

// forget empties a directory, and drops everything below it.
func (t *tree) forget(d *directory) {
	for _, child := range d.children {
		t.drop(child)
	}
	d.children, d.files = nil, nil
	delete(t.withFiles, d)
}

func (t *tree) drop(d *directory) {
	t.forget(d)
	t.unwatch(d)
	delete(t.unwatched, d)
	delete(t.directories, d.path)
	delete(t.isStale, d)
}

// walk lists the stale directories, breadth first, so that a limit cuts off the deepest ones.
func (t *tree) walk(ctx context.Context) {
	if len(t.stale) == 0 {
		return
	}
	for listed := 1; len(t.stale) > 0 && ctx.Err() == nil; listed++ {
		d := t.stale[0]
		t.stale = t.stale[1:]
		if t.isStale[d] {
			delete(t.isStale, d)
			t.relist(d)
		}
		if listed&(listed-1) == 0 && len(*t.found.Load()) < len(t.withFiles) {
			t.publish() // a long first walk shows what it has
		}
	}
	t.stale = nil
	t.publish()
}

func (t *tree) relist(d *directory) {
	info, err := os.Lstat(d.path)
	if err != nil || !info.IsDir() {
		t.forget(d)
		t.unwatch(d)
		t.unwatched[d], d.stamp = true, stamp{}
		return
	}
	c := t.watchAndList(d, info)
	if source := readRules(d, c, t.limits.FileBytes); source != d.rules.source {
		d.rules = compileRules(source)
		t.forget(d)
	}
	d.files = slices.DeleteFunc(c.files, d.ignores)
	if delete(t.withFiles, d); len(d.files) > 0 {
		t.withFiles[d] = true
	}
	t.adopt(d, c.directories)
}

// adopt makes the named directories the children of d.
func (t *tree) adopt(d *directory, names []string) {
	d.children = slices.DeleteFunc(d.children, func(child *directory) bool {
		_, exists := slices.BinarySearch(names, filepath.Base(child.path))
		if !exists {
			t.drop(child)
		}
		return !exists
	})
	for _, name := range names {
		path := filepath.Join(d.path, name)
		switch {
		case t.directories[path] != nil || d.ignores(name+"/"):
		case len(t.directories) < t.limits.Directories:
			d.children = append(d.children, t.add(path, d))
		default:
			t.warnTruncated()
		}
	}
}

func (t *tree) publish() {
	var paths []string
	for d := range t.withFiles {
		for _, name := range d.files {
			paths = append(paths, filepath.Join(d.path, name))
		}
	}
	slices.Sort(paths)
	if len(paths) > t.limits.Files {
		paths = slices.Clone(paths[:t.limits.Files])
		t.warnTruncated()
	}
	t.found.Store(&paths)
}

func (t *tree) warnTruncated() {
	if !t.truncated {
		t.truncated = true
		t.log.Warn("the folder is too large to search in full; open a tdx file to use it",
			zap.Int("directories", t.limits.Directories), zap.Int("files", t.limits.Files))
	}
}
