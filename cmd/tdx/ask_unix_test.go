//go:build unix

package main

import (
	"io"
	"os/exec"
	"strings"
	"testing"

	"github.com/creack/pty"
)

func TestAnswersComeFromTheTerminalWhenTheDiffIsPiped(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "edit.diff", "--- x.js\n+++ x.js\n@@ -1,2 +1,2 @@\n-fetchUser(a);\n-fetchUser(b);\n+loadUser(a);\n+loadUser(b);\n")
	writeFile(t, "y.js", "fetchUser(c);\n// \x1b]0;title\a fetchUser(d);\n")
	cmd := exec.Command("sh", "-c", "tdx repeat -p --from - y.js < edit.diff")
	terminal, err := pty.Start(cmd)
	must(t, err)
	_, err = io.WriteString(terminal, "1\ny\n")
	shown, _ := io.ReadAll(terminal) // A terminal ends with an error.
	must(t, err, cmd.Wait(), terminal.Close())
	if got := readFile(t, "y.js"); strings.Count(got, "loadUser") != 2 || strings.Contains(string(shown), "\x1b]") {
		t.Errorf("the file is %q, and the terminal shows %q", got, shown)
	}
}
