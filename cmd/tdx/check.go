package main

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"slices"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"tdx/internal/walk"
	"tdx/synth/tdxfile"
	"tdx/synth/transform"
)

func newCheckCommand() *cobra.Command {
	var strict bool
	cmd := &cobra.Command{
		Use:   "check [PATH...]",
		Short: "Print the diagnostics of .tdx files",
		Long: `Print the diagnostics of .tdx files, as file:line:column: severity: message [code].
A directory stands for the .tdx files under it, less what git ignores. The default is the current one.

Exit status: 0 no error; 1 an error (with --strict, a warning too); 2 a path cannot be read.`,
		Example: `  tdx check
  tdx check --strict edits.tdx`,
		ValidArgsFunction: cobra.FixedCompletions([]string{"tdx"}, cobra.ShellCompDirectiveFilterFileExt),
		RunE: func(cmd *cobra.Command, paths []string) error {
			c := checker{cmd: cmd, failsAt: tdxfile.Error}
			if strict {
				c.failsAt = tdxfile.Warning
			}
			if len(paths) == 0 {
				paths = []string{"."}
			}
			return c.run(paths)
		},
	}
	cmd.Flags().BoolVar(&strict, "strict", false, "fail on warnings too")
	return cmd
}

type checker struct {
	cmd     *cobra.Command
	failsAt tdxfile.Severity
	status  exitStatus
}

func (c *checker) run(paths []string) error {
	for _, path := range paths {
		for _, file := range c.filesAt(path) {
			if err := c.check(file); err != nil {
				return err
			}
		}
	}
	if c.status != 0 {
		return c.status
	}
	return nil
}

func (c *checker) trouble(err error) {
	printError(c.cmd.ErrOrStderr(), err)
	c.status = exitTrouble
}

func (c *checker) filesAt(root string) []string {
	if info, err := os.Stat(root); err != nil || !info.IsDir() {
		return []string{root}
	}
	var files []string
	for path, err := range walk.Files(c.cmd.Context(), root, walk.Transforms) {
		if err != nil {
			c.trouble(err)
		} else {
			files = append(files, path)
		}
	}
	if len(files) == 0 {
		printError(c.cmd.ErrOrStderr(), fmt.Errorf("no .tdx files under %s", root))
	}
	return files
}

func (c *checker) check(path string) error {
	s, err := readSource(path)
	if err != nil {
		c.trouble(err)
		return nil
	}
	diagnostics, err := diagnose(c.cmd.Context(), tdxfile.Parse(tdxfile.DefaultName(path), s.text))
	if err != nil {
		return err
	}
	if slices.ContainsFunc(diagnostics, func(d tdxfile.Diagnostic) bool { return d.Severity <= c.failsAt }) {
		c.status = max(c.status, exitFindings)
	}
	return s.print(c.cmd.OutOrStdout(), diagnostics)
}

func diagnose(ctx context.Context, file *tdxfile.File) ([]tdxfile.Diagnostic, error) {
	found := make([][]tdxfile.Diagnostic, len(file.Transforms))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, t := range file.Transforms {
		group.Go(func() error {
			learned, err := transform.Learn(ctx, t)
			if err == nil {
				found[i] = learned.Diagnostics(t)
			}
			return err
		})
	}
	err := group.Wait()
	diagnostics := slices.Concat(append(found, file.Problems)...)
	tdxfile.SortDiagnostics(diagnostics)
	return diagnostics, err
}
