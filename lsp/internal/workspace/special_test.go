//go:build unix

package workspace

import (
	"os"
	"syscall"
	"testing"
)

func TestPipesAndLinks(t *testing.T) {
	f := newFixture(t, roomy, "p/a.tdx=a", "outside/b.tdx=b", "outside/c.tdx=c")
	f.must(syscall.Mkfifo(f.path("p/pipe.tdx"), 0o600))
	f.must(syscall.Mkfifo(f.path("p/.gitignore"), 0o600))
	for link, target := range map[string]string{
		"p/loop.tdx": "p/loop.tdx", "p/dangling.tdx": "nothing", "p/again.tdx": "p/a.tdx",
		"p/directory": "outside", "p/directory.tdx": "outside", "p/linked.tdx": "outside/c.tdx", "link": "p",
	} {
		f.must(os.Symlink(f.path(target), f.path(link)))
	}
	f.Add(t.Context(), f.path("link"))
	f.await("p/a.tdx=a", "outside/c.tdx=c")
	f.write("outside/c.tdx=changed")
	f.await("p/a.tdx=a", "outside/c.tdx=changed")
}
