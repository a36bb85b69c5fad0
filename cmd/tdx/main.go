// Tdx learns a text edit from examples and applies it: in the shell, or in an
// editor as a language server.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"tdx/editors/vscode"
	"tdx/synth/tdxfile"
)

var version = vscode.Version()

// exitStatus is an error that has already been reported.
type exitStatus int

const (
	exitFindings exitStatus = 1 // records left behind, a failed check, or a server that did not end cleanly
	exitTrouble  exitStatus = 2 // no rule, bad usage or an I/O error
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

func main() {
	err := newRootCommand().ExecuteContext(context.Background())
	if err == nil {
		return
	}
	status, reported := errors.AsType[exitStatus](err)
	if !reported {
		status = exitTrouble
		if !isClosedPipe(err) {
			printError(os.Stderr, err)
		}
	}
	os.Exit(int(status))
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "tdx",
		Short: "Show an edit once or twice; tdx does it to the rest, and says where it is not sure",
		Example: `  tdx apply -e 'Ada Lovelace => Lovelace, Ada' names.txt
  tdx apply -f edits.tdx -t last-first -i names.txt
  tdx repeat
  tdx explain -e 'abcde => edcba'
  tdx check`,
		Version:       version,
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			cmd.PrintErr(cmd.UsageString())
			return exitTrouble
		},
	}
	root.SetVersionTemplate("tdx {{.Version}}\n")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w (see %q)", err, cmd.CommandPath()+" --help")
	})
	root.AddCommand(newApplyCommand(), newRepeatCommand(), newExplainCommand(), newCheckCommand())
	root.AddCommand(newLSPCommand(), newVersionCommand())
	return root
}

func newVersionCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "version",
		Short:             "Print the version",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprintln(cmd.OutOrStdout(), "tdx", version)
			return err
		},
	}
}

// printError keeps file names and arguments from steering the terminal.
func printError(w io.Writer, err error) {
	fmt.Fprint(w, "tdx: ")
	for line := range strings.Lines(err.Error()) {
		fmt.Fprintln(w, tdxfile.Visible(strings.ReplaceAll(strings.TrimSuffix(line, "\n"), "\t", "  ")))
	}
}
