package main

import (
	"github.com/spf13/cobra"
)

func newApplyCommand() *cobra.Command {
	var (
		given ruleFlags
		flags applyFlags
	)
	cmd := &cobra.Command{
		Use:   "apply (-e 'IN => OUT'... | -f FILE.tdx [-t NAME]) [PATH...]",
		Short: "Transform files or standard input",
		Long: `Learn a rule from examples and apply it to each line (or block of lines).
Where tdx is not sure, or the rule does not apply, the line stays as it is and is reported.
With -i, -p or --diff, a directory stands for its text files, less what git ignores.

Exit status: 0 all sure; 1 some line unsure or unmatched; 2 no rule, bad usage or an I/O error.`,
		Example: `  tdx apply -e 'Ada Lovelace => Lovelace, Ada' names.txt
  ls | tdx apply -e 'IMG_0042.jpg => 0042.jpg'
  tdx apply -f edits.tdx -t last-first --diff names.txt
  tdx apply -f edits.tdx -t last-first -i -g '*.txt' people/`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				paths = []string{standardInput}
			}
			if err := flags.validate(paths); err != nil {
				return err
			}
			t, learned, err := given.learn(cmd)
			if err != nil {
				return err
			}
			e := errand{cmd: cmd, flags: flags, agenda: &agenda{rules: []*rule{{Learned: learned}}}, paths: paths}
			if given.path != "" {
				e.source, e.name = given.path, t.Name
			}
			return e.run()
		},
	}
	given.register(cmd)
	flags.register(cmd)
	return cmd
}
