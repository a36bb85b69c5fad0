package workspace

import (
	"os"
	"time"
)

const (
	// Up to fewUnwatched directories take about a millisecond to check. More are checked once in unwatchedInterval.
	fewUnwatched      = 200
	unwatchedInterval = 2 * time.Second
	// Watched directories are checked too, now and then: a network mount accepts a watch and reports no remote change.
	watchedInterval = 30 * time.Second
)

// check marks the directories that have changed with no event, for a request. It always looks where
// a tdx file is likeliest to appear: in the folder itself, and beside the others.
func (t *tree) check(now time.Time) {
	all := now.Sub(t.checkedAll) > watchedInterval
	if all {
		t.checkedAll = now
	}
	unwatched := len(t.directories)-t.watches <= fewUnwatched || now.Sub(t.checkedUnwatched) > unwatchedInterval
	if unwatched {
		t.checkedUnwatched = now
	}
	for _, d := range t.directories {
		due := all || unwatched && !d.watched || d.parent == nil || len(d.files) > 0
		if due && d.changed() {
			t.markStale(d)
		}
	}
}

func (d *directory) changed() bool {
	info, err := os.Lstat(d.path)
	// An ignore file that is edited in place leaves its directory's time alone.
	return err != nil || d.opened == nil || !d.stamp.current(info) || d.opened.HasRules() && d.opened.Outdated()
}
