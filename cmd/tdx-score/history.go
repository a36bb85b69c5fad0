package main

import (
	"context"
	"fmt"
	"strings"

	"tdx/internal/commits"
)

// tasksPerKind keeps a long history from outweighing the others.
const tasksPerKind = 25

// replay returns the figures of Repeat last edit on the histories of some clones.
func replay(ctx context.Context, clones []string, verbose bool) (string, error) {
	var failures strings.Builder
	var outcomes []commits.Outcome
	for _, clone := range clones {
		tasks, err := commits.Mine(ctx, clone)
		if err != nil {
			return "", fmt.Errorf("%s: %w", clone, err)
		}
		for _, task := range commits.Capped(tasks, tasksPerKind) {
			o := commits.Player{}.Play(ctx, task)
			outcomes = append(outcomes, o)
			if verbose && o.Wrong {
				fmt.Fprintf(&failures, "wrong     %-7s  %s %s\n", o.Kind, clone, o.Name)
			} else if verbose && o.Edits == 0 {
				fmt.Fprintf(&failures, "unsolved  %-7s  %s %s\n", o.Kind, clone, o.Name)
			}
		}
	}
	if len(outcomes) == 0 {
		return "", fmt.Errorf("no commit of %s repeats an edit often enough", strings.Join(clones, ", "))
	}
	return failures.String() + commits.Table(outcomes), nil
}
