package main

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"time"
)

// score is the outcomes of a suite's tasks.
type score struct {
	name     string
	outcomes []outcome
}

func report(scores []score, verbose bool) string {
	var text strings.Builder
	all := score{name: "all"}
	width := len("suite")
	for _, s := range scores {
		all.outcomes = append(all.outcomes, s.outcomes...)
		width = max(width, len(s.name))
		for _, o := range s.outcomes {
			if verbose && o.verdict != solved {
				fmt.Fprintf(&text, "%s %s/%s, from rows %v\n%s\n", o.verdict, s.name, o.task.Name, fromOne(o.given), o.fault())
			}
		}
	}
	if len(scores) > 1 {
		scores = append(scores, all)
	}
	fmt.Fprintf(&text, "%-*s  tasks  solved  from one  examples  silent  crashed  learn ms: median     p95   worst\n", width, "suite")
	for _, s := range scores {
		fmt.Fprintf(&text, "%-*s  %s\n", width, s.name, s.figures())
	}
	return text.String()
}

// listOutcomes gives a line for each task. Its checksum changes with any row's last guess or status.
func listOutcomes(scores []score) string {
	var text strings.Builder
	for _, s := range scores {
		for _, o := range s.outcomes {
			sum := crc32.NewIEEE()
			for _, guess := range o.guesses {
				fmt.Fprintf(sum, "%s %q", guess.Status, guess.Out)
			}
			fmt.Fprintf(&text, "%s/%s %s from rows %v, guesses %08x\n",
				s.name, o.task.Name, o.verdict, fromOne(o.given), sum.Sum32())
		}
	}
	return text.String()
}

// figures gives shares of all the tasks, and the mean examples of the solved ones.
func (s score) figures() string {
	verdicts := map[verdict]int{}
	var examples, solvedFromOne int
	var times []time.Duration
	for _, o := range s.outcomes {
		verdicts[o.verdict]++
		times = append(times, o.times...)
		if o.verdict == solved {
			examples += len(o.given)
			if len(o.given) == 1 {
				solvedFromOne++
			}
		}
	}
	slices.Sort(times)
	share := func(n int) float64 { return 100 * float64(n) / float64(max(len(s.outcomes), 1)) }
	return fmt.Sprintf("%5d  %5.1f%%  %7.1f%%  %8.2f  %5.1f%%  %7d  %16.2f  %6.2f  %6.2f",
		len(s.outcomes), share(verdicts[solved]), share(solvedFromOne), float64(examples)/float64(max(verdicts[solved], 1)),
		share(verdicts[silent]), verdicts[crashed], percentile(times, 50), percentile(times, 95), percentile(times, 100))
}

// percentile is by nearest rank, in milliseconds.
func percentile(sorted []time.Duration, percent int) float64 {
	if len(sorted) == 0 {
		return 0
	}
	return sorted[(len(sorted)*percent+99)/100-1].Seconds() * 1000
}

// fault shows the row that keeps a task from being solved, the worst kind first.
func (o *outcome) fault() string {
	var text strings.Builder
	showRow := func(row int) {
		fmt.Fprintf(&text, "  row %-2d %.300q\n  want   %.300q\n", row+1, o.task.Rows[row].In, o.task.Rows[row].Out)
	}
	if o.err != nil {
		showRow(o.given[len(o.given)-1])
		fmt.Fprintf(&text, "  error  %v\n", o.err)
		return text.String()
	}
	for _, test := range []func(int) bool{o.silentlyWrong, o.wrong, o.doubtful} {
		if row := o.firstRow(test); row >= 0 {
			showRow(row)
			guess := o.guesses[row]
			fmt.Fprintf(&text, "  guess  %.300q (%s)\n", guess.Out, strings.TrimSuffix(guess.Status.String()+": "+guess.Reason, ": "))
			break
		}
	}
	for _, b := range o.rule.Explain().Branches {
		fmt.Fprintf(&text, "  rule   %s\n", strings.TrimPrefix(b.When+": "+b.Words, ": "))
	}
	return text.String()
}

func fromOne(rows []int) []int {
	counted := make([]int, len(rows))
	for i, row := range rows {
		counted[i] = row + 1
	}
	return counted
}
