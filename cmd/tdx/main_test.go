package main

import (
	"bytes"
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false, "rewrite the expected output in testdata/cli")

// TestMain puts the test binary on PATH as tdx.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"tdx": main})
}

func runScripts(t *testing.T, dir string, update bool) {
	testdata, err := filepath.Abs("../../testdata")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:           filepath.Join(testdata, dir),
		UpdateScripts: update,
		Setup: func(env *testscript.Env) error {
			env.Setenv("TESTDATA", testdata)
			env.Setenv("GIT_CEILING_DIRECTORIES", filepath.Dir(env.WorkDir))
			env.Setenv("GIT_CONFIG_NOSYSTEM", "1")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// "exits N PROGRAM ARGS..." runs a program that must end with that status.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				if got := strconv.Itoa(statusOf(ts.Exec(args[1], args[2:]...))); got != args[0] {
					ts.Fatalf("exit status %s, want %s", got, args[0])
				}
			},
			// "commit" commits all the files of the current directory, which becomes a repository if it is none.
			"commit": func(ts *testscript.TestScript, _ bool, _ []string) {
				ts.Check(ts.Exec("git", "init", "-q"))
				ts.Check(ts.Exec("git", "add", "-A"))
				ts.Check(ts.Exec("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-qm", "step"))
			},
			// "edit FILE OLD NEW" replaces the first OLD, as a user would by hand. Both may have Go's escapes.
			"edit": func(ts *testscript.TestScript, _ bool, args []string) {
				text, old := ts.ReadFile(args[0]), unescape(ts, args[1])
				if !strings.Contains(text, old) {
					ts.Fatalf("%s has no %q", args[0], old)
				}
				ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.Replace(text, old, unescape(ts, args[2]), 1)), 0o644))
			},
			// "write FILE TEXT" writes text with Go's escapes, which a txtar file could not hold.
			"write": func(ts *testscript.TestScript, _ bool, args []string) {
				ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(unescape(ts, args[1])), 0o644))
			},
		},
	})
}

func unescape(ts *testscript.TestScript, argument string) string {
	text, err := strconv.Unquote(`"` + strings.ReplaceAll(argument, `"`, `\"`) + `"`)
	ts.Check(err)
	return text
}

func TestScripts(t *testing.T) { runScripts(t, "cli", *update) }

func TestFrozenFormat(t *testing.T) { runScripts(t, "format", false) }

func statusOf(err error) int {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	} else if err != nil {
		return -2
	}
	return 0
}

func run(stdin string, program string, args ...string) (stdout, stderr string, status int) {
	var out, errs bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &out, &errs
	status = statusOf(cmd.Run())
	return out.String(), errs.String(), status
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func needPrograms(t *testing.T, names ...string) {
	t.Helper()
	for _, name := range names {
		if _, err := exec.LookPath(name); err != nil {
			t.Skip(err)
		}
	}
}

func writeFile(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
