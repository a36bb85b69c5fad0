//go:build unix

package main

import (
	"bufio"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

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

func TestInPlaceKeepsModeAndLinks(t *testing.T) {
	// One rule lengthens the file and the other shortens it.
	for rule, want := range map[string]string{swapNames: "Lovelace, Ada\n", "Ada Lovelace => AL": "AL\n"} {
		t.Chdir(t.TempDir())
		writeFile(t, "single", "Ada Lovelace\n")
		writeFile(t, "double", "Ada Lovelace\n")
		must(t, os.Chmod("single", 0o751), os.Chmod("double", 0o640), os.Symlink("single", "soft"), os.Link("double", "hard"))
		if _, stderr, status := run("", "tdx", "apply", "-i", "-e", rule, "soft", "single", "double", "hard"); status != 0 {
			t.Fatal(stderr)
		}
		requireFiles(t, want, "single", "soft", "double", "hard")
		stat := func(name string) os.FileInfo {
			info, err := os.Lstat(name)
			must(t, err)
			return info
		}
		if stat("soft").Mode().Type() != os.ModeSymlink || !os.SameFile(stat("double"), stat("hard")) {
			t.Error("a link is broken")
		}
		if single, double := stat("single").Mode(), stat("double").Mode(); single != 0o751 || double != 0o640 {
			t.Errorf("the modes are %v and %v", single, double)
		}
	}
}

func TestInPlaceRefusesWhatIsNoFile(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, syscall.Mkfifo("pipe", 0o600), os.Symlink("loop", "loop"))
	_, stderr, status := run("", "tdx", "apply", "-i", "-e", swapNames, "pipe", "loop", ".")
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

func TestAFullDiskWhileAHardLinkedFileGrows(t *testing.T) {
	t.Chdir(t.TempDir())
	old := strings.Repeat("o", 1<<20)
	must(t, os.Link(writeFile(t, "file", old), "link"))
	writeFile(t, ".tdx-draft", strings.Repeat("n", 3<<20))
	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 2 << 20, Max: limit.Max}))
	err := replaceContents("file", int64(len(old)), ".tdx-draft")
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
	if !errors.Is(err, syscall.EFBIG) {
		t.Errorf("got %v", err)
	}
	requireFiles(t, old, "file", "link")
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
	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM} {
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

func TestInPlaceKeepsAnotherProgramsChange(t *testing.T) {
	t.Chdir(t.TempDir())
	original, err := os.Open(writeFile(t, "file", "old"))
	must(t, err)
	before, err := original.Stat()
	must(t, err)
	draft, err := os.Create("draft")
	must(t, err)
	writeFile(t, "file", "theirs")
	if err := replace(original, before, draft); err == nil {
		t.Error("it was replaced")
	}
	requireFiles(t, "theirs", "file")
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
