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
func replay(ctx context.Context, clones []string, verbose, listed bool) (string, error) {
	var failures, list strings.Builder
	var outcomes []commits.Outcome
	for _, clone := range clones {
		tasks, err := commits.Mine(ctx, clone)
		if err != nil {
			return "", fmt.Errorf("%s: %w", clone, err)
		}
		for _, task := range commits.Capped(tasks, tasksPerKind) {
			o := commits.Player{}.Play(ctx, task)
			outcomes = append(outcomes, o)
			fmt.Fprintf(&list, "%s edits %d wrong %t damage %d found %.2f noise %d\n",
				o.Name, o.Edits, o.Wrong, o.Damage, o.Found, o.Noise)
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
	if listed {
		return list.String(), nil
	}
	return failures.String() + commits.Table(outcomes), nil
}
