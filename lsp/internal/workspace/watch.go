package workspace

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/fsnotify/fsnotify"
	"go.uber.org/zap"

	"tdx/internal/walk"
	"tdx/synth/tdxfile"
)

// burst is how long events are gathered before the directories that they name are listed.
const burst = 50 * time.Millisecond

// watchesAreHarmless holds on Linux alone. On Windows a watch stops every folder above it from being renamed.
// Kqueue opens each file of a watched directory, leaks descriptors after an error, and stops at a broken link.
const watchesAreHarmless = runtime.GOOS == "linux"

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
	if t.watcher = t.newWatcher(); t.watcher != nil {
		defer t.watcher.Close()
		events, failures = t.watcher.Events, t.watcher.Errors
	}
	t.add(t.root, nil)
	t.walk(ctx)
	t.checkedAll = time.Now()

	var due <-chan time.Time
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
			t.check(time.Now())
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
	name := filepath.Base(event.Name)
	if name == walk.IgnoreFile || moved && (name == ".git" || tdxfile.HasExtension(name)) {
		return true
	}
	if !event.Has(fsnotify.Create) {
		return false
	}
	info, err := os.Lstat(event.Name)
	return err == nil && info.IsDir()
}

func (t *tree) newWatcher() *fsnotify.Watcher {
	if !watchesAreHarmless || t.limits.Watches == 0 {
		return nil
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		t.log.Warn("cannot watch a folder; checking it on request instead", zap.Error(err))
		return nil
	}
	return watcher
}

func (t *tree) watch(d *directory) {
	if !d.watched && t.watcher != nil && t.watches < t.limits.Watches && t.watcher.Add(d.path) == nil {
		d.watched = true
		t.watches++
	}
}

func (t *tree) unwatch(d *directory) {
	if d.watched {
		_ = t.watcher.Remove(d.path) // fails if the system has dropped it already
		d.watched = false
		t.watches--
	}
}
