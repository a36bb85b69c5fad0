package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"tdx/synth/transform"
)

func newExplainCommand() *cobra.Command {
	var (
		rule   ruleFlags
		prolog bool
		length int
	)
	cmd := &cobra.Command{
		Use:   "explain (-e 'IN => OUT'... | -f FILE.tdx [-t NAME])",
		Short: "Describe the rule that the examples teach",
		Long:  "Describe the rule in plain words and as compressed sequences, or print it as a Prolog clause.",
		Example: `  tdx explain -e 'Ada Lovelace => Lovelace, A.'
  tdx explain -f edits.tdx -t last-first
  tdx explain -e 'abcde => edcba' --prolog --length 8`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if cmd.Flags().Changed("length") && (!prolog || length < 1) {
				return errors.New("--length takes a number from 1 up, and goes with --prolog")
			}
			t, learned, err := rule.learn(cmd)
			if err != nil {
				return err
			}
			var text string
			if !prolog {
				text = learned.Explain(t.Name, 0, transform.Plain)
			} else if text, err = learned.Rule.Prolog(t.Name, length); err != nil {
				return fmt.Errorf("no Prolog clause: %w", err)
			}
			_, err = io.WriteString(cmd.OutOrStdout(), text)
			return err
		},
	}
	rule.register(cmd)
	cmd.Flags().BoolVar(&prolog, "prolog", false, "print the rule as a Prolog clause")
	cmd.Flags().IntVar(&length, "length", 0, "make the clause for `N` items (default: as many as the first example has)")
	return cmd
}
