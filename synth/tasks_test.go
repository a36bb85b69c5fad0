package synth_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tdx/synth"
)

const (
	ownTasks     = "../testdata/tasks"
	mostExamples = 5
)

type task struct {
	Name, Suite string
	Rows        []synth.Example `json:"examples"`
}

func loadTasks(tb testing.TB, folder string) (tasks []task) {
	tb.Helper()
	files, _ := filepath.Glob(filepath.Join(folder, "*.jsonl"))
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			tb.Fatal(err)
		}
		for line := range bytes.Lines(text) {
			var t task
			if err := json.Unmarshal(line, &t); err != nil {
				tb.Fatalf("%s: %v", file, err)
			}
			if len(t.Rows) > 1 {
				tasks = append(tasks, t)
			}
		}
	}
	if len(tasks) == 0 {
		tb.Fatalf("%s holds no task", folder)
	}
	return tasks
}

// samplesBeside returns the inputs of the first rows that are not examples.
func (t task) samplesBeside(examples []synth.Example) (samples []string) {
	const most = 50
	for _, row := range t.Rows {
		if len(samples) < most && !slices.Contains(examples, row) {
			samples = append(samples, row.In)
		}
	}
	return samples
}

// check plays a user who gives the first row and then corrects the first wrong one.
// It reports whether all rows end up right. The learner returns nil where no rule fits.
func (t task) check(learn func([]synth.Example, []string) *synth.Rule) bool {
	for examples := []synth.Example{t.Rows[0]}; len(examples) <= min(mostExamples, len(t.Rows)-1); {
		rule := learn(examples, t.samplesBeside(examples))
		wrong := slices.IndexFunc(t.Rows, func(row synth.Example) bool {
			if rule == nil {
				return !slices.Contains(examples, row)
			}
			got := rule.Apply(row.In)
			if got.Status == synth.Unmatched {
				got.Out = row.In
			}
			return got.Out != row.Out
		})
		if wrong < 0 {
			return rule != nil
		}
		examples = append(examples, t.Rows[wrong])
	}
	return false
}

// learnOrNil returns nil where the engine says in good order that there is no rule.
func learnOrNil(tb testing.TB, examples []synth.Example, samples []string) *synth.Rule {
	tb.Helper()
	rule, err := synth.Learn(tb.Context(), examples, samples)
	if err != nil && !errors.As(err, new(*synth.NoRuleError)) && !errors.As(err, new(*synth.ConflictError)) {
		tb.Fatalf("%#v: %v", examples, err)
	}
	return rule
}

// TestTasksKeepTheirFloor catches a change that costs many tasks. Raise a floor when the engine has left it well behind.
func TestTasksKeepTheirFloor(t *testing.T) {
	floors := map[string]int{
		"cleaning": 85, "columns": 82, "editing": 92, "everyday": 96, "jobs": 84, "lists": 94,
		"plain": 98, "positions": 98, "puzzles": 92, "records": 85, "strings": 76, "values": 96,
	}
	solved, all := map[string]int{}, map[string]int{}
	for _, task := range loadTasks(t, ownTasks) {
		all[task.Suite]++
		if task.check(func(examples []synth.Example, samples []string) *synth.Rule { return learnOrNil(t, examples, samples) }) {
			solved[task.Suite]++
		}
	}
	for suite, floor := range floors {
		if 100*solved[suite]/all[suite] < floor {
			t.Errorf("%s: %d of %d tasks are solved, under the floor of %d%%", suite, solved[suite], all[suite], floor)
		}
	}
}
