package workspace

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"
	"go.uber.org/zap"

	"tdx/internal/walk"
)

// directory is one walked directory of a tree.
type directory struct {
	path     string
	parent   *directory
	children []*directory
	files    []string
	opened   *walk.Dir // nil until it is listed
	stamp    stamp
	watched  bool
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

	watcher     *fsnotify.Watcher // nil if nothing is watched
	watches     int
	directories map[string]*directory
	withFiles   map[*directory]bool
	stale       []*directory // to be listed again, in this order
	isStale     map[*directory]bool
	truncated   bool

	checkedUnwatched, checkedAll time.Time
}

func newTree(root string, limits Limits, log *zap.Logger, stop context.CancelFunc) *tree {
	t := &tree{
		root: root, limits: limits, log: log, stop: stop, catchUp: make(chan chan struct{}), finished: make(chan struct{}),
		directories: map[string]*directory{},
		withFiles:   map[*directory]bool{}, isStale: map[*directory]bool{},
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
			t.relist(ctx, d)
		}
		if listed&(listed-1) == 0 && len(*t.found.Load()) < len(t.withFiles) {
			t.publish() // a long first walk shows what it has
		}
	}
	t.stale = nil
	t.publish()
}

func (t *tree) relist(ctx context.Context, d *directory) {
	info, err := os.Lstat(d.path)
	if err != nil || !info.IsDir() {
		t.forget(d)
		t.unwatch(d)
		d.stamp = stamp{}
		return
	}
	// The watch starts first, so that nothing falls between it and the reading.
	t.watch(d)
	d.stamp = newStamp(info)
	if d.opened == nil || d.opened.Outdated() {
		t.forget(d)
		d.opened = d.open(ctx)
	}
	files, directories, _ := d.opened.List(ctx) // What cannot be read is empty.
	d.files = files
	if delete(t.withFiles, d); len(d.files) > 0 {
		t.withFiles[d] = true
	}
	t.adopt(d, directories)
}

func (d *directory) open(ctx context.Context) *walk.Dir {
	if d.parent == nil {
		return walk.Open(ctx, d.path, walk.Transforms)
	}
	return d.parent.opened.Child(ctx, filepath.Base(d.path))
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
		case t.directories[path] != nil:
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
