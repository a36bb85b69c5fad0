package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tdx/internal/patch"
	"tdx/synth/tdxfile"
)

func newRepeatCommand() *cobra.Command {
	var (
		from     string
		examples ruleFlags
		flags    = applyFlags{repeats: true}
	)
	cmd := &cobra.Command{
		Use:   "repeat [--from DIFF] [PATH...]",
		Short: "Learn from the uncommitted edits, and do the same elsewhere",
		Long: `Change one or two places by hand, in any editor, and run this in the git repository.
It repeats each edit that you made twice or more, or your only one, in the whole repository or in the paths.
It prints a diff and writes nothing, unless it is given -i or -p.

Exit status: 0 all sure; 1 some line unsure or unmatched; 2 no edit to repeat, bad usage or an I/O error.`,
		Example: `  tdx repeat
  tdx repeat -p -g '*.go'
  tdx repeat -i --sure --save transforms.tdx src/
  git show COMMIT | tdx repeat --from -`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if err := flags.validate(paths); err != nil {
				return err
			}
			top, files, err := readEdits(cmd, from)
			if err != nil {
				return err
			}
			globbed := slices.ContainsFunc(flags.globTexts, func(glob string) bool { return !strings.HasPrefix(glob, "!") })
			a, err := newRepeater(cmd, files, paths, globbed).agenda(cmd.Context(), &examples)
			if err != nil {
				return err
			}
			if len(paths) == 0 {
				paths = []string{fromHere(top)}
			}
			return errand{cmd: cmd, flags: flags, agenda: a, paths: paths, source: from}.run()
		},
	}
	cmd.Flags().SortFlags = false
	cmd.Flags().StringVar(&from, "from", "",
		"learn from the unified diff in `FILE` (- is standard input), not from git diff HEAD")
	flags.register(cmd)
	examples.registerExamples(cmd, "a further example, `'IN => OUT'`, such as the answer to a doubt; repeatable")
	return cmd
}

// readEdits returns the top of the repository, or else the current directory, and the files that a diff edits.
func readEdits(cmd *cobra.Command, from string) (top string, files []*patch.File, err error) {
	ctx, here := cmd.Context(), realPath(".")
	top, err = patch.Top(ctx)
	var diff patch.Diff
	switch {
	case from != "":
		if err != nil {
			top = here
		}
		diff, err = readDiff(from)
	case errors.Is(err, exec.ErrNotFound):
		err = errors.New("repeat asks git what you have changed, and git is not installed; or give a diff with --from")
	case err != nil:
		err = fmt.Errorf("repeat learns from the uncommitted edits in a git repository. "+
			"Run it in one, or give a diff: diff -u OLD NEW | tdx repeat --from -\n%w", err)
	default:
		diff, err = uncommitted(ctx, top)
	}
	if err != nil {
		return "", nil, err
	}
	for _, file := range diff.Place(realPath(top), here) {
		if !tdxfile.HasExtension(file.Name) {
			files = append(files, file)
		}
	}
	return top, files, nil
}

func uncommitted(ctx context.Context, top string) (patch.Diff, error) {
	diff, err := patch.Uncommitted(ctx, top)
	switch {
	case errors.Is(err, patch.ErrNoCommit):
		return nil, fmt.Errorf("%w. Commit the files, change a place or two by hand, and run this again", err)
	case err == nil && len(diff) == 0:
		return nil, errors.New("no file has been edited since the last commit. Change a place or two by hand first, " +
			"or repeat that commit: git show | tdx repeat --from -")
	}
	return diff, err
}

func readDiff(path string) (diff patch.Diff, err error) {
	file := os.Stdin
	if path != standardInput {
		if file, err = os.Open(path); err != nil {
			return nil, err
		}
		defer file.Close()
	}
	if diff, err = patch.Read(file); err == nil && len(diff) == 0 {
		err = errors.New("it shows no edit to a file; give a unified diff, as git show and diff -u print")
	}
	if err != nil {
		return nil, describeInputError(path, err)
	}
	return diff, nil
}

// fromHere returns a real path as seen from the current directory.
func fromHere(path string) string {
	if relative, err := filepath.Rel(realPath("."), realPath(path)); err == nil {
		return relative
	}
	return path
}
