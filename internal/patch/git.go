package patch

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tdx/internal/git"
	"tdx/internal/textfile"
)

// ErrNoCommit is for a repository in which nothing has been committed.
var ErrNoCommit = errors.New("the repository has no commit yet")

// diffArguments leave nothing to git's settings. Unlike git diff, diff-index never writes to the index.
var diffArguments = []string{
	"--literal-pathspecs", "diff-index", "--find-renames", "-l1000", "--diff-filter=MR", "--ignore-submodules=all",
	"--no-color", "--no-ext-diff", "--no-textconv", "--ignore-cr-at-eol",
	"--diff-algorithm=myers", "--indent-heuristic",
}

// Top returns the top directory of the repository that holds the current one.
func Top(ctx context.Context) (string, error) {
	top, err := git.Output(ctx, ".", "rev-parse", "--show-toplevel")
	return filepath.FromSlash(strings.TrimSuffix(top, "\n")), err
}

// Uncommitted returns the edits made since the last commit, staged or not.
func Uncommitted(ctx context.Context, top string) (Diff, error) {
	if _, err := git.Output(ctx, top, "rev-parse", "--verify", "HEAD"); err != nil {
		return nil, ErrNoCommit
	}
	settings := withoutFilters(ctx, top)
	ask := func(args ...string) (string, error) {
		cmd := git.Command(ctx, top, slices.Concat(diffArguments, args)...)
		cmd.Env = append(cmd.Env, settings...)
		return git.Run(cmd)
	}
	text, err := ask("--patch", "HEAD", "--")
	if err == nil && strings.Contains(text, "\nBinary files ") {
		// An attribute or a setting can call any file binary.
		var counts, more string
		counts, err = ask("--numstat", "-z", "--no-renames", "HEAD", "--")
		if names := textAmongBinary(top, counts); len(names) > 0 {
			more, err = ask(append([]string{"--patch", "--text", "HEAD", "--"}, names...)...)
			text += more
		}
	}
	if err != nil {
		return nil, err
	}
	return Read(strings.NewReader(text))
}

// withoutFilters returns the environment that turns off the programs through which git would pipe files.
// It has no option for that, and -c cannot name a filter with "=" in it.
func withoutFilters(ctx context.Context, top string) (environment []string) {
	const filters = `^filter\..*\.(clean|process|required)$`
	names, _ := git.Items(ctx, top, "config", "-z", "--name-only", "--get-regexp", filters) // With none, git fails.
	for i, name := range names {
		environment = append(environment, fmt.Sprintf("GIT_CONFIG_KEY_%d=%s", i, name))
		environment = append(environment, fmt.Sprintf("GIT_CONFIG_VALUE_%d=", i))
	}
	// The settings in the second variable would win over these.
	return append(environment, fmt.Sprint("GIT_CONFIG_COUNT=", len(names)), "GIT_CONFIG_PARAMETERS=")
}

// textAmongBinary returns the text files for which --numstat has no counts.
func textAmongBinary(top, counts string) (names []string) {
	for row := range strings.SplitSeq(counts, "\x00") {
		if name, binary := strings.CutPrefix(row, "-\t-\t"); binary {
			if _, ok := readText(filepath.Join(top, name)); ok {
				names = append(names, name)
			}
		}
	}
	return names
}

// readText follows no link, since a diff of one is about its target's name.
func readText(path string) (_ string, ok bool) {
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return "", false
	}
	data, _, err := textfile.Read(nil, path, MaxFileBytes, textfile.Lines)
	return string(data), err == nil
}
