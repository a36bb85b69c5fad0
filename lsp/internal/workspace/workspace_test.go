package workspace

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"
	"go.uber.org/zap"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var roomy = Limits{FileBytes: 100, TotalBytes: 1000, Files: 100, Directories: 100, Watches: 100}

type fixture struct {
	*Workspace
	t    *testing.T
	root string
}

func newFixture(t *testing.T, limits Limits, files ...string) fixture {
	f := fixture{New(limits, zap.NewNop()), t, Resolve(t.TempDir())}
	t.Cleanup(f.Wait)
	f.write(files...)
	return f
}

func (f fixture) path(name string) string { return filepath.Join(f.root, filepath.FromSlash(name)) }

func (f fixture) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

// write takes files as name=text.
func (f fixture) write(files ...string) {
	for _, file := range files {
		name, text, _ := strings.Cut(file, "=")
		f.must(os.MkdirAll(filepath.Dir(f.path(name)), 0o750))
		f.must(os.WriteFile(f.path(name), []byte(text), 0o600))
	}
}

func (f fixture) files(document, user string) []string {
	var got []string
	for _, file := range f.Files(context.Background(), document, user) {
		name, err := filepath.Rel(f.root, file.Path)
		f.must(err)
		got = append(got, filepath.ToSlash(name)+"="+file.Text)
	}
	return got
}

func (f fixture) await(want ...string) {
	f.t.Helper()
	for deadline := time.Now().Add(10 * time.Second); ; runtime.Gosched() {
		got := f.files("", "")
		if slices.Equal(got, want) {
			return
		}
		if time.Now().After(deadline) {
			f.t.Fatalf("got %q, want %q", got, want)
		}
	}
}

func withAndWithoutWatches(t *testing.T, test func(*testing.T, Limits)) {
	for _, watches := range []int{100, 1, 0} {
		limits := roomy
		limits.Watches = watches
		t.Run(fmt.Sprint(watches, " watches"), func(t *testing.T) { test(t, limits) })
	}
}

func TestIgnoredPaths(t *testing.T) {
	withAndWithoutWatches(t, func(t *testing.T, limits Limits) {
		f := newFixture(t, limits, "a.tdx=", "a.txt=", ".git/b.tdx=", "x/node_modules/c.tdx=", "build/d.tdx=",
			".gitignore=build/\n*.gen.tdx\n", "x/e.gen.tdx=", "y/.gitignore=!*.gen.tdx", "y/f.gen.tdx=",
			".git/info/exclude=mine.tdx", "mine.tdx=")
		f.Add(t.Context(), f.root)
		f.await("a.tdx=", "y/f.gen.tdx=")
		f.write(".gitignore=y\n")
		f.await("a.tdx=", "build/d.tdx=", "x/e.gen.tdx=")
	})
}

func TestChangesOnDisk(t *testing.T) {
	withAndWithoutWatches(t, func(t *testing.T, limits Limits) {
		f := newFixture(t, limits, "p/a/b/one.tdx=0")
		f.Add(t.Context(), f.path("p"))
		f.await("p/a/b/one.tdx=0")
		for i := range 20 {
			f.write(fmt.Sprint("p/a/b/one.tmp=", i%10))
			f.must(os.Rename(f.path("p/a/b/one.tmp"), f.path("p/a/b/one.tdx")))
			f.await(fmt.Sprint("p/a/b/one.tdx=", i%10))
		}
		f.must(os.Rename(f.path("p/a"), f.path("p/c")))
		f.write("p/c/b/two.tdx=")
		f.await("p/c/b/one.tdx=9", "p/c/b/two.tdx=")
		for _, switched := range []string{"p/c", "p", "p/c/b", "p/c"} {
			f.must(os.RemoveAll(f.path(switched)))
			f.write("p/c/b/three.tdx=")
			f.await("p/c/b/three.tdx=")
			f.write("p/c/b/four.tdx=")
			f.await("p/c/b/four.tdx=", "p/c/b/three.tdx=")
		}
		f.must(os.RemoveAll(f.path("p")))
		f.await()
	})
}

func TestNestedFoldersGiveEachFileOnce(t *testing.T) {
	f := newFixture(t, roomy, "a.tdx=", "inner/b.tdx=")
	f.Add(t.Context(), f.root)
	f.Add(t.Context(), f.path("inner"))
	f.await("a.tdx=", "inner/b.tdx=")
	if got := f.Home(f.path("inner/notes.txt")); got != f.path("inner") {
		t.Errorf("the folder is %s", got)
	}
	f.Remove(f.root)
	f.await("inner/b.tdx=")
}

func TestNoFolderMeansNoWalk(t *testing.T) {
	f := newFixture(t, roomy, "here/a.tdx=", "here/below/b.tdx=", "user/c.tdx=")
	if got, want := f.files(f.path("here/notes.txt"), f.path("user")), []string{"here/a.tdx=", "user/c.tdx="}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLimits(t *testing.T) {
	limits := roomy
	limits.Directories = 3
	f := newFixture(t, limits, "big.tdx="+strings.Repeat("x", 101), "a/near.tdx=", "a/deep/far.tdx=", "b/near.tdx=")
	f.Add(t.Context(), f.root)
	f.await("a/near.tdx=", "b/near.tdx=")
}

func TestRulesAboveTheFolder(t *testing.T) {
	withAndWithoutWatches(t, func(t *testing.T, limits Limits) {
		f := newFixture(t, limits, ".git/HEAD=", ".gitignore=gen/\nb.tdx", "p/a.tdx=", "p/b.tdx=", "p/gen/c.tdx=")
		f.Add(t.Context(), f.path("p"))
		f.await("p/a.tdx=")
		f.write(".gitignore=a.tdx")
		f.await("p/b.tdx=", "p/gen/c.tdx=")
	})
}

// No event comes here, as on a network mount or a system where nothing is watched.
func TestRequestsFindWhatNoEventReports(t *testing.T) {
	f := newFixture(t, roomy, "known/a.tdx=")
	for i := range fewUnwatched + 1 {
		f.write(fmt.Sprint(i, "/other.txt="))
	}
	limits := roomy
	limits.Directories = 1000
	tree := newTree(f.root, limits, zap.NewNop(), nil)
	tree.add(f.root, nil)
	now := time.Now()
	requireAfter := func(wait time.Duration, want int) {
		t.Helper()
		now = now.Add(wait)
		tree.check(now)
		tree.walk(t.Context())
		if found := *tree.found.Load(); len(found) != want {
			t.Fatalf("found %q, want %d files", found, want)
		}
	}
	requireAfter(0, 1)
	f.write("b.tdx=", "known/c.tdx=", "1/d.tdx=")
	requireAfter(0, 3)
	requireAfter(2*unwatchedInterval, 4)

	tree.directories[f.path("2")].watched = true
	f.write("2/e.tdx=")
	requireAfter(2*unwatchedInterval, 4)
	requireAfter(watchedInterval, 5)
}
