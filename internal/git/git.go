// Package git asks git about a repository, and keeps the repository's settings from running anything.
package git

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// placingVariables are set in a hook, for what may be another repository than the one that is meant.
var placingVariables = []string{"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR"}

// Command returns a git command for the repository that holds a directory.
func Command(ctx context.Context, dir string, args ...string) *exec.Cmd {
	// A repository's settings can name a monitor, which reading the index would run.
	cmd := exec.CommandContext(ctx, "git", append([]string{"-C", dir, "-c", "core.fsmonitor="}, args...)...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return slices.Contains(placingVariables, name)
	})
	// A partial clone would fetch what it lacks, with the programs that its settings name.
	cmd.Env = append(cmd.Env, "GIT_ALLOW_PROTOCOL=")
	return cmd
}

// Output is [Run] for a new [Command].
func Output(ctx context.Context, dir string, args ...string) (string, error) {
	return Run(Command(ctx, dir, args...))
}

// Run returns what a command prints. An error has git's own words.
func Run(cmd *exec.Cmd) (string, error) {
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && len(exit.Stderr) > 0 {
		err = fmt.Errorf("git: %s", strings.TrimSpace(string(exit.Stderr)))
	}
	return string(out), err
}

// Items returns the NUL-ended items that a command prints.
func Items(ctx context.Context, dir string, args ...string) ([]string, error) {
	out, err := Output(ctx, dir, args...)
	if err != nil {
		return nil, err
	}
	return strings.FieldsFunc(out, func(r rune) bool { return r == 0 }), nil
}
