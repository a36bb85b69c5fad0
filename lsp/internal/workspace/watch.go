package workspace

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/fsnotify/fsnotify"
	"go.uber.org/zap"

	"tdx/synth/tdxfile"
)

const (
	// burst is how long events are gathered before the directories that they name are listed.
	burst = 50 * time.Millisecond
	// Unwatched directories are checked on every request, but past fewUnwatched only once in a checkInterval.
	fewUnwatched  = 200
	checkInterval = 2 * time.Second
)

// run keeps the tree current until ctx ends. It uses no time while nothing happens.
func (t *tree) run(ctx context.Context) {
	defer close(t.finished)
	defer func() {
		if cause := recover(); cause != nil {
			t.log.Error("watching a folder failed", zap.Any("cause", cause), zap.Stack("stack"))
		}
	}()
	var events <-chan fsnotify.Event
	var failures <-chan error
	if watcher, err := fsnotify.NewWatcher(); err != nil {
		t.log.Warn("cannot watch a folder; checking it on request instead", zap.Error(err))
	} else {
		defer func() { _ = watcher.Close() }()
		t.watcher, events, failures = watcher, watcher.Events, watcher.Errors
	}
	t.add(t.root, nil)
	t.walk(ctx)

	var due <-chan time.Time
	var checked time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case event := <-events:
			t.notice(event)
		case <-failures: // events were lost
			for _, d := range t.directories {
				t.markStale(d)
			}
		case <-due:
			due = nil
			t.walk(ctx)
		case caughtUp := <-t.catchUp:
			if len(t.unwatched) <= fewUnwatched || time.Since(checked) > checkInterval {
				t.checkUnwatched()
				checked = time.Now()
			}
			t.walk(ctx)
			close(caughtUp)
		}
		if due == nil && len(t.stale) > 0 {
			due = time.After(burst)
		}
	}
}

// notice marks the directories that an event may have changed.
func (t *tree) notice(event fsnotify.Event) {
	moved := event.Has(fsnotify.Create | fsnotify.Remove | fsnotify.Rename)
	if d := t.directories[event.Name]; d != nil && moved {
		// What has this name now is another directory, which the old watches miss.
		t.forget(d)
		t.unwatch(d)
		t.markStale(d)
	} else if !concerns(event, moved) {
		return
	}
	if parent := t.directories[filepath.Dir(event.Name)]; parent != nil {
		t.markStale(parent)
	}
}

func concerns(event fsnotify.Event, moved bool) bool {
	if filepath.Base(event.Name) == ignoreFile || moved && tdxfile.HasExtension(event.Name) {
		return true
	}
	if !event.Has(fsnotify.Create) {
		return false
	}
	info, err := os.Lstat(event.Name)
	return err == nil && info.IsDir()
}

func (t *tree) checkUnwatched() {
	for d := range t.unwatched {
		// An ignore file that is edited in place leaves its directory's time alone.
		if info, err := os.Lstat(d.path); err != nil || !d.stamp.current(info) || d.rules.matcher != nil {
			t.markStale(d)
		}
	}
}

// watchAndList starts the watch first, so that nothing falls between the two.
func (t *tree) watchAndList(d *directory, info fs.FileInfo) contents {
	if d.watches == 0 && t.watcher != nil && t.watches < t.limits.Watches && t.watcher.Add(d.path) == nil {
		d.watches = 1
		t.watches++
	}
	seen := newStamp(info)
	c := list(d.path, t.limits)
	if d.watches > 0 && runtime.GOOS != "linux" && runtime.GOOS != "windows" {
		// Kqueue holds a descriptor for each entry.
		t.watches += 1 + c.entries - d.watches
		d.watches = 1 + c.entries
		if t.watches > t.limits.Watches {
			t.unwatch(d)
		}
	}
	if d.watches == 0 {
		t.unwatched[d], d.stamp = true, seen
	} else {
		delete(t.unwatched, d)
	}
	return c
}

func (t *tree) unwatch(d *directory) {
	if d.watches > 0 {
		_ = t.watcher.Remove(d.path) // fails if the system has dropped it already
		t.watches -= d.watches
		d.watches = 0
	}
}
