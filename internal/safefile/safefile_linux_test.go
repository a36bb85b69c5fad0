package safefile

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/pkg/xattr"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// setUp enters a new directory that holds "file".
func setUp(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("file", []byte("old"), 0o640))
}

func require(t *testing.T, want string) {
	t.Helper()
	got, err := os.ReadFile("file")
	if left, _ := filepath.Glob(".tdx-*"); err != nil || string(got) != want || len(left) > 0 {
		t.Errorf("got %q, %v, want %q; left behind: %v", got, err, want, left)
	}
}

func output(t *testing.T, program string, args ...string) string {
	t.Helper()
	out, err := exec.Command(program, args...).CombinedOutput()
	if errors.Is(err, exec.ErrNotFound) || strings.Contains(string(out), "not supported") {
		t.Skip(err)
	}
	must(t, err)
	return string(out)
}

func TestAccessListsAreNeitherLostNorGained(t *testing.T) {
	for _, setting := range [][]string{{"-m", "u:12345:rw,g::-", "file"}, {"-d", "-m", "u:12345:rw", "."}} {
		setUp(t)
		output(t, "setfacl", setting...)
		before := output(t, "getfacl", "file")
		must(t, WriteFile("file", []byte("new")))
		require(t, "new")
		if after := output(t, "getfacl", "file"); after != before {
			t.Errorf("the list was\n%sand is\n%s", before, after)
		}
	}
}

func TestAttributesModeOwnerAndLinkAreKept(t *testing.T) {
	setUp(t)
	if err := xattr.Set("file", "user.note", []byte("kept")); err != nil {
		t.Skip(err)
	}
	if os.Geteuid() == 0 {
		must(t, os.Chown("file", 12345, 54321))
	}
	must(t, os.Chmod("file", 0o750|fs.ModeSetuid|fs.ModeSetgid), os.Symlink("file", "link"))
	before := output(t, "stat", "-c", "%A %u %g", "file", "link")
	must(t, WriteFile("link", []byte("new")))
	require(t, "new")
	note, err := xattr.Get("file", "user.note")
	if after := output(t, "stat", "-c", "%A %u %g", "file", "link"); after != before || string(note) != "kept" {
		t.Errorf("they were\n%sand are\n%swith the note %q, %v", before, after, note, err)
	}
}

func TestANewFileHasTheUsualMode(t *testing.T) {
	setUp(t)
	must(t, os.Remove("file"), os.WriteFile("usual", nil, 0o666), WriteFile("file", []byte("new")))
	require(t, "new")
	if got, want := output(t, "stat", "-c", "%A", "file"), output(t, "stat", "-c", "%A", "usual"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestRefusals(t *testing.T) {
	for want, prepare := range map[error]func() error{
		ErrReadOnly:   func() error { return os.Chmod("file", 0o444) },
		ErrHardLinked: func() error { return os.Link("file", "other") },
	} {
		setUp(t)
		must(t, prepare())
		if err := WriteFile("file", []byte("new")); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
		require(t, "old")
	}
	must(t, syscall.Mkfifo("pipe", 0o600), os.Symlink("nothing", "broken"))
	for _, name := range []string{"pipe", "broken"} {
		if err := WriteFile(name, nil); !errors.Is(err, ErrNotRegular) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAnotherProgramsChangeIsKept(t *testing.T) {
	setUp(t)
	before, err := os.Stat("file")
	must(t, err)
	draft, err := Begin("file", before)
	must(t, err, os.WriteFile("file", []byte("theirs"), 0))
	if info, err := draft.file.Stat(); err != nil || info.Mode() != 0o600 {
		t.Errorf("the draft is not private: %v, %v", info, err)
	}
	if err := draft.Commit(); !errors.Is(err, ErrChanged) {
		t.Errorf("got %v", err)
	}
	draft.Discard()
	require(t, "theirs")
}

func TestAnotherUsersFileInAStickyFolder(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("it takes root to be two users")
	}
	setUp(t)
	must(t, os.Chmod(".", 0o777|fs.ModeSticky), os.Chmod("file", 0o666), syscall.Seteuid(12345))
	err := WriteFile("file", []byte("new"))
	must(t, syscall.Seteuid(0))
	if err == nil || !strings.Contains(err.Error(), "cannot keep its owner") {
		t.Errorf("got %v", err)
	}
	require(t, "old")
}
