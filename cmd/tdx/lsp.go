package main

import (
	"github.com/spf13/cobra"

	"tdx/lsp"
)

func newLSPCommand() *cobra.Command {
	options := lsp.Options{Version: version}
	cmd := &cobra.Command{
		Use:               "lsp",
		Short:             "Run the language server on standard input and output",
		Long:              "Run the language server on standard input and output. Editors start it themselves.",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := lsp.Serve(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout(), options); err != nil {
				printError(cmd.ErrOrStderr(), err)
				return exitFindings
			}
			return nil
		},
	}
	cmd.Flags().Bool("stdio", false, "accepted because editors pass it; there is no other transport")
	cmd.Flags().BoolVar(&options.Verbose, "verbose", false, "log in detail to standard error")
	return cmd
}
