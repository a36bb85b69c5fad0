// Command tdx-score measures how well the engine learns suites of tasks, by
// playing a user who gives it at most five examples of each.
//
//	go run ./cmd/tdx-score [-user checking|trusting] [-no-samples] [-v|-outcomes] PATH...
//	go run ./cmd/tdx-score -history [-v|-outcomes] CLONE...
//
// A path is a suite, or a folder of them. testdata/tasks/README.md describes
// their format and the figures. With -history it plays Repeat last edit on the
// edits that the commits of git clones repeat.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
)

func main() {
	err := run(context.Background(), os.Args[1:], os.Stdout, os.Stderr)
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "tdx-score:", err)
		os.Exit(2)
	}
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	flags := flag.NewFlagSet("tdx-score", flag.ContinueOnError)
	flags.SetOutput(stderr)
	user := flags.String("user", "checking", "checking corrects the first wrong row; trusting answers the first row that is not sure")
	noSamples := flags.Bool("no-samples", false, "do not give a task's other rows as samples")
	verbose := flags.Bool("v", false, "show each task that is not solved: the row at fault, the guess and the rule")
	outcomes := flags.Bool("outcomes", false, "print one line for each task and no times, to compare two builds with diff")
	history := flags.Bool("history", false, "the paths are git clones: play Repeat last edit on their commits")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if *user != "checking" && *user != "trusting" {
		return fmt.Errorf("-user is checking or trusting, not %q", *user)
	}
	if flags.NArg() == 0 {
		return errors.New("name a suite or a folder of suites, such as testdata/tasks, or with -history a git clone")
	}
	if *history {
		figures, err := replay(ctx, flags.Args(), *verbose, *outcomes)
		if err == nil {
			_, err = io.WriteString(stdout, figures)
		}
		return err
	}
	suites, err := loadSuites(flags.Args())
	if err != nil {
		return err
	}

	p := player{learn: learnWithEngine, trusting: *user == "trusting", withSamples: !*noSamples}
	scores := make([]score, len(suites))
	for i, s := range suites {
		scores[i] = score{s.name, p.playAll(ctx, s.tasks)}
	}
	text := report(scores, *verbose)
	if *outcomes {
		text = listOutcomes(scores)
	}
	_, err = io.WriteString(stdout, text)
	return err
}
