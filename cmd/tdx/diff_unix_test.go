//go:build unix

package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/creack/pty"
)

func TestDiffsNameTheRightFiles(t *testing.T) {
	root := t.TempDir()
	t.Chdir(root)
	const old, edited = "Ada Lovelace\n", "Lovelace, Ada\n"
	must(t, os.Mkdir("src", 0o755), os.Symlink("src", "folder"), os.Symlink("src/target", "link"))
	before, after := map[string]string{"m.txt": old}, map[string]string{"m.txt": old}
	args := []string{"apply", "--diff", "-e", swapNames, "--", "link", "folder/inside", filepath.Join(root, "absolute")}
	named := []string{"src/m.txt", "a b", "last ", " first", "a\tb", "a\nb", `"q"`, `a\b`, "é \x1b", "-dash"}
	for _, name := range append(named, "src/target", "src/inside", "absolute") {
		before[writeFile(t, name, old)], after[name] = old, edited
	}
	diff, stderr, status := run("", "tdx", append(append(args, named...), "src/target", "./a b")...)
	if status != 0 {
		t.Fatal(stderr)
	}
	requireDiffMakes(t, diff, before, after)

	t.Chdir("src")
	diff, _, _ = run("", "tdx", "apply", "--diff", "-e", swapNames, "../m.txt")
	if want := "--- " + resolved(root) + "/m.txt\n"; !strings.HasPrefix(diff, want) {
		t.Errorf("got %q, want %q first", diff, want)
	}
}

func TestOnlyATerminalThatWantsColourGetsIt(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "names", "Ada Lovelace\n")
	for setting, want := range map[string]bool{"NO_COLOR=": true, "NO_COLOR=1": false, "TERM=dumb": false} {
		cmd := exec.Command("tdx", "apply", "--diff", "-e", swapNames, "names")
		cmd.Env = append(os.Environ(), "TERM=xterm", "NO_COLOR=", setting)
		terminal, err := pty.Start(cmd)
		must(t, err)
		shown, _ := io.ReadAll(terminal) // A terminal ends with an error.
		must(t, cmd.Wait(), terminal.Close())
		if text := string(shown); strings.Contains(text, "\x1b") != want || !strings.Contains(text, "@@ -1 +1 @@") {
			t.Errorf("with %s it shows %q", setting, text)
		}
	}
}
