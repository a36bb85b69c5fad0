package walk

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// setUp enters a new repository, which none of the user's own settings reach.
func setUp(t *testing.T) (home string) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip(err)
	}
	home = t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CONFIG_HOME", home)
	t.Setenv("GIT_CONFIG_GLOBAL", filepath.Join(home, "settings"))
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	t.Chdir(t.TempDir())
	runGit(t, "init")
	return home
}

func runGit(t *testing.T, args ...string) string {
	t.Helper()
	out, err := exec.Command("git", append([]string{"-c", "user.name=a", "-c", "user.email=a@b"}, args...)...).Output()
	if err != nil {
		t.Fatalf("git %q: %v", args, err)
	}
	return string(out)
}

// write takes files as name=text.
func write(t *testing.T, files ...string) {
	t.Helper()
	for _, file := range files {
		name, text, _ := strings.Cut(file, "=")
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func walked(t *testing.T, root string, options Options) (paths []string) {
	for file, err := range Files(t.Context(), root, options) {
		if err != nil {
			t.Fatal(err)
		}
		paths = append(paths, filepath.ToSlash(file))
	}
	return paths
}

// listedByGit asks each nested repository for its own files.
func listedByGit(t *testing.T, root string) (paths []string) {
	out := runGit(t, "-C", root, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
	for _, name := range strings.FieldsFunc(out, func(r rune) bool { return r == 0 }) {
		if strings.HasSuffix(name, "/") {
			paths = append(paths, listedByGit(t, path.Join(root, name))...)
		} else {
			paths = append(paths, path.Join(root, name))
		}
	}
	return paths
}

func requireSameAsGit(t *testing.T, roots ...string) {
	t.Helper()
	for _, root := range roots {
		got, want := walked(t, root, Options{}), listedByGit(t, root)
		slices.Sort(got)
		slices.Sort(want)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("under %s (-git +walk):\n%s", root, diff)
		}
	}
}

func TestRulesInTheTree(t *testing.T) {
	setUp(t)
	write(t, ".gitignore=\ufeffgen/\r\n*.log\n/top\nsub/deep/x\nodd /\n", ".git/info/exclude=\ufeffmine\n!kept.log",
		"gen/a", "gen/.gitignore=!a", "gen/in/b", "top", "mine", "kept.log", "odd /a", "odd/a",
		"sub/.gitignore=\ufeff!gen/\n!b.log", "sub/gen/a", "sub/gen/a.log", "sub/gen/in/b.log", "sub/top",
		"sub/deep/x", "sub/deep/y", "sub/deep/mine", "other/gen=a file")
	requireSameAsGit(t, ".", "sub", "sub/deep", "sub/gen", "gen", "gen/in")
	if got := walked(t, "gen/in", Options{EvenIgnored: true}); !slices.Equal(got, []string{"gen/in/b"}) {
		t.Errorf("got %q", got)
	}
}

func TestTrackedFilesAreNeverIgnored(t *testing.T) {
	setUp(t)
	write(t, ".gitignore=gen/\n*.log", "a.log", "b.log", "gen/in/a", "gen/in/b", "gen/c")
	runGit(t, "add", "-f", "a.log", "gen/in/a")
	requireSameAsGit(t, ".", "gen")
}

func TestSettings(t *testing.T) {
	home := setUp(t)
	write(t, home+"/git/ignore=a", home+"/global=b", "rules=C\nSub/", "a", "b", "c", "sub/a", "sub/b", "sub/c")
	requireSameAsGit(t, ".", "sub")
	runGit(t, "config", "--global", "core.excludesFile", "~/global")
	requireSameAsGit(t, ".", "sub")
	runGit(t, "config", "core.excludesFile", "rules")
	requireSameAsGit(t, ".", "sub")
	runGit(t, "config", "core.ignoreCase", "true")
	requireSameAsGit(t, ".", "sub")
}

func TestWorktreesAndNestedRepositories(t *testing.T) {
	setUp(t)
	runGit(t, "commit", "--allow-empty", "-m", "first")
	runGit(t, "worktree", "add", "tree")
	runGit(t, "init", "nested")
	runGit(t, "init", "hidden")
	write(t, ".gitignore=a\nhidden", ".git/info/exclude=b", "nested/.git/info/exclude=c", "hidden/d",
		"nested/a", "nested/b", "nested/c", "tree/a", "tree/b", "tree/sub/b", "tree/sub/c")
	requireSameAsGit(t, ".", "nested", "tree", "tree/sub", "hidden")
}

func TestRandomRules(t *testing.T) {
	setUp(t)
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	for tree := range 60 {
		for range 12 {
			dir := fmt.Sprint(tree, "/")
			for range random.IntN(4) {
				dir += pick("a/", "b/", "ab/")
			}
			write(t, dir+pick("x", "y.c", "ax"))
			var rules strings.Builder
			for range random.IntN(3) {
				rules.WriteString(pick("", "", "!") + pick("", "", "/", "**/", "a/", "*/", "a/**/"))
				rules.WriteString(pick("a", "b", "a*", "*", "**", "x", "*.c", "[ax]", "?b"))
				rules.WriteString(pick("", "", "/", "/ ", "/**", "/*") + "\n")
			}
			write(t, dir+".gitignore="+rules.String())
		}
	}
	requireSameAsGit(t, ".")
}

func TestNoProgramOfTheRepositoryIsRun(t *testing.T) {
	setUp(t)
	write(t, ".gitignore=a", "a")
	runGit(t, "add", "-f", "a")
	runGit(t, "config", "core.fsmonitor", "touch ran; false")
	walked(t, ".", Options{})
	if _, err := os.Stat("ran"); err == nil {
		t.Error("the monitor ran")
	}
}

func TestOutsideARepositoryAndLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, ".gitignore=b", "p/.gitignore=c", "p/z", "p/b", "p/c", "p/a/y", "p/.svn/entries", "outside/x")
	for link, target := range map[string]string{"p/file": "z", "p/folder": "../outside", "root": "p"} {
		if err := os.Symlink(target, link); err != nil {
			t.Skip(err)
		}
	}
	want := []string{"root/.gitignore", "root/b", "root/z", "root/a/y"}
	if got := walked(t, "root", Options{}); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	want = slices.Insert(want, 2, "root/file")
	if got := walked(t, "root", Options{Links: true}); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCancelling(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "a", "b", "c/d")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	for file := range Files(ctx, ".", Options{}) {
		if cancel(); file != "a" {
			t.Errorf("%s came after the end", file)
		}
	}
}

func TestGlobs(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "a.go", "a_test.go", "gen", "src/b.go", "src/b.md", "src/gen/c.go")
	for globs, want := range map[string]string{
		"*.go !*_test.go": "a.go src/b.go src/gen/c.go",
		"!*_test.go *.go": "a.go src/b.go src/gen/c.go",
		"*.{md,txt}":      "src/b.md",
		"src/*.go":        "src/b.go",
		"./a.go /gen":     "a.go gen",
		"gen":             "gen",
		"gen/":            "src/gen/c.go",
		"!gen !*.md":      "a.go a_test.go src/b.go",
		"src/** !gen/":    "src/b.go src/b.md",
		"!gen/ !*.go":     "gen src/b.md",
	} {
		g, err := ParseGlobs(strings.Fields(globs))
		keep := func(path string, isDir bool) bool { return g.Keep(isDir, path) }
		if got := strings.Join(walked(t, ".", Options{Keep: keep}), " "); err != nil || got != want {
			t.Errorf("%s: got %s, %v, want %s", globs, got, err, want)
		}
	}
}
