//go:build unix

package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"
)

func requireFiles(t *testing.T, want string, names ...string) {
	t.Helper()
	for _, name := range names {
		if got := readFile(t, name); got != want {
			t.Errorf("%s holds %.40q (%d bytes), want %.40q (%d bytes)", name, got, len(got), want, len(want))
		}
	}
	if left, _ := filepath.Glob(".tdx-*"); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

func TestInPlaceEditsAFileOnceUnderAllItsNames(t *testing.T) {
	// The second size is streamed.
	for _, lines := range []int{1, wholeBytes / 4} {
		t.Chdir(t.TempDir())
		must(t, os.Chmod(writeFile(t, "file", strings.Repeat("a,b\n", lines+1)), 0o751), os.Symlink("file", "soft"))
		const swap = "a,b => b,a\nc,d => d,c"
		_, stderr, status := run("", "tdx", "apply", "-i", "--force", "-e", swap, "soft", "file", ".", "./file")
		if status != 0 {
			t.Fatal(stderr)
		}
		requireFiles(t, strings.Repeat("b,a\n", lines+1), "file", "soft")
		link, linkErr := os.Lstat("soft")
		file, fileErr := os.Lstat("file")
		if must(t, linkErr, fileErr); link.Mode().Type() != os.ModeSymlink || file.Mode() != 0o751 {
			t.Errorf("the modes are %v and %v", link.Mode(), file.Mode())
		}
	}
}

func TestInPlaceRefusesWhatItCannotKeep(t *testing.T) {
	t.Chdir(t.TempDir())
	const old = "Ada Lovelace\n"
	must(t, os.Link(writeFile(t, "linked", old), "other"), os.Chmod(writeFile(t, "locked", old), 0o444))
	must(t, os.Chmod(writeFile(t, "same", "\n"), 0o444))
	_, stderr, status := run("", "tdx", "apply", "-i", "--force", "-e", swapNames, "linked", "same", "locked")
	want := regexp.MustCompile(`^tdx: linked: not written: .*hard links.*\ntdx: locked: .*read-only\n$`)
	if status != 2 || !want.MatchString(stderr) {
		t.Errorf("exit status %d: %s", status, stderr)
	}
	requireFiles(t, old, "linked", "other", "locked")
}

func TestInPlaceTouchesNoFolderWhereNothingChanges(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "small", "\n")
	writeFile(t, "large", strings.Repeat("\n", 2*wholeBytes))
	writeFile(t, "doubtful", "Ada Lovelace\n?\n")
	long := time.Unix(1e9, 0)
	must(t, os.Chtimes(".", long, long))
	_, stderr, status := run("", "tdx", "apply", "-i", "-e", swapNames, ".")
	info, err := os.Stat(".")
	if must(t, err); status != 1 || !info.ModTime().Equal(long) {
		t.Errorf("the folder's time is %v; exit status %d: %s", info.ModTime(), status, stderr)
	}
}

func TestInPlaceRefusesWhatIsNoFile(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, syscall.Mkfifo("pipe", 0o600), os.Symlink("loop", "loop"))
	_, stderr, status := run("", "tdx", "apply", "-i", "-e", swapNames, "pipe", "loop", "missing")
	if status != 2 || strings.Count(stderr, "\n") != 3 {
		t.Errorf("exit status %d: %s", status, stderr)
	}
}

func TestInPlaceOnAFullDisk(t *testing.T) {
	t.Chdir(t.TempDir())
	old := strings.Repeat("Ada Lovelace\n", 100_000)
	writeFile(t, "names", old)
	_, stderr, status := run("", "sh", "-c", `ulimit -f 100 && exec tdx apply -i -e "$0" names`, swapNames)
	if status != 2 || !strings.Contains(stderr, "names: not written") {
		t.Errorf("exit status %d: %s", status, stderr)
	}
	requireFiles(t, old, "names")
}

// startEditing returns once tdx is part of the way through the file: it reports
// the first line as it comes to it. That line is not part of edited.
func startEditing(t *testing.T) (cmd *exec.Cmd, old, edited string) {
	t.Chdir(t.TempDir())
	old, edited = "?\n"+strings.Repeat("Ada Lovelace\n", 2e6), strings.Repeat("Lovelace, Ada\n", 2e6)
	cmd = exec.Command("tdx", "apply", "-i", "--force", "-e", swapNames, writeFile(t, "names", old))
	pipe, err := cmd.StderrPipe()
	must(t, err, cmd.Start())
	_, err = bufio.NewReader(pipe).ReadString('\n')
	must(t, err)
	return cmd, old, edited
}

func TestInPlaceAfterAKill(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM, syscall.SIGQUIT, syscall.SIGABRT} {
		cmd, old, edited := startEditing(t)
		must(t, cmd.Process.Signal(signal))
		_ = cmd.Wait() // Its status depends on how far it came.
		got := readFile(t, "names")
		if _, afterFirst, _ := strings.Cut(got, "\n"); got != old && afterFirst != edited {
			t.Errorf("after %v the file is neither old nor new: it has %d bytes", signal, len(got))
		}
		if signal != syscall.SIGKILL {
			requireFiles(t, got)
		}
	}
}

func TestInPlaceOutlivesItsStandardError(t *testing.T) {
	t.Chdir(t.TempDir())
	const lines = wholeBytes / 10
	writeFile(t, "names", strings.Repeat("Ada Lovelace\n", lines)+"?\n")
	cmd := exec.Command("tdx", "apply", "-i", "--force", "-e", swapNames, "names")
	stderr, err := cmd.StderrPipe()
	must(t, err, stderr.Close(), cmd.Run())
	requireFiles(t, strings.Repeat("Lovelace, Ada\n", lines)+"?\n", "names")
}

func TestAClosedPipeEndsItQuietly(t *testing.T) {
	for _, prelude := range []string{"", "trap '' PIPE;"} {
		cmd := exec.Command("sh", "-c", prelude+`exec tdx apply -e "$0"`, swapNames)
		var stderr strings.Builder
		cmd.Stderr = &stderr
		stdin, _ := cmd.StdinPipe()
		stdout, _ := cmd.StdoutPipe()
		must(t, cmd.Start(), stdout.Close())
		// The input stays open: tdx must not wait for its end.
		_, err := io.WriteString(stdin, strings.Repeat("Ada Lovelace\n", 1000))
		must(t, err)
		if err := cmd.Wait(); err == nil || stderr.Len() > 0 {
			t.Errorf("got %v and %q", err, &stderr)
		}
	}
}

func TestAFullStandardOutputIsReported(t *testing.T) {
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip(err)
	}
	_, stderr, status := run("Ada Lovelace\n", "sh", "-c", `tdx apply -e "$0" >/dev/full`, swapNames)
	if status != 2 || !strings.Contains(stderr, "no space") {
		t.Errorf("exit status %d: %s", status, stderr)
	}
}

func TestAFileIsNotAppendedToItself(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "names", "Ada Lovelace\n")
	if _, stderr, status := run("", "sh", "-c", `tdx apply -e "$0" names >>names`, swapNames); status != 2 {
		t.Errorf("exit status %d: %s", status, stderr)
	}
	requireFiles(t, "Ada Lovelace\n", "names")
}

func TestEachReadyArgumentSettlesItsLine(t *testing.T) {
	const rule, line = "Ada Lovelace => Lovelace", "  Grace $(Brewster) O'Hopper\n"
	_, report, _ := run(line, "tdx", "apply", "-e", rule)
	outputs := map[string]bool{}
	for _, match := range regexp.MustCompile(`(?m)^  (-e .*=>.*)$`).FindAllStringSubmatch(report, -1) {
		stdout, stderr, status := run(line, "sh", "-c", `tdx apply -e "$0" `+match[1], rule)
		if outputs[stdout] = true; status != 0 {
			t.Errorf("with %s: exit status %d: %s", match[1], status, stderr)
		}
	}
	if !outputs["  O'Hopper\n"] || !outputs[line] {
		t.Errorf("the arguments give %v in:\n%s", outputs, report)
	}
}

func TestAShellReadsQuotedTextBack(t *testing.T) {
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip(err)
	}
	for _, text := range []string{"it's $(echo a) `echo b` !! \\ \"", "< a\tb\n> c", "\x1b[2J1'\\n!$HOME\u202e\u00a0é\n"} {
		quoted := shellQuote(text)
		if got, _, _ := run("", "bash", "-c", "printf %s "+quoted); got != text || strings.ContainsAny(quoted, "\x1b\u202e") {
			t.Errorf("%q reads back as %q, want %q", quoted, got, text)
		}
	}
}
