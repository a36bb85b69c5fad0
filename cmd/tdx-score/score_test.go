package main

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tdx/synth"
)

// scripted is an engine that knows its examples, and answers any other input as the input says.
type scripted []synth.Example

func (s scripted) Apply(in string) synth.Result {
	if i := slices.IndexFunc(s, func(e synth.Example) bool { return e.In == in }); i >= 0 {
		return synth.Result{Out: s[i].Out}
	}
	switch strings.TrimRight(in, "0123456789") {
	case "right":
		return synth.Result{Out: "ok"}
	case "wrong":
		return synth.Result{Out: "bad"}
	case "shy":
		return synth.Result{Out: "ok", Status: synth.Unsure, Reason: "it is new"}
	case "panic":
		panic("oops")
	}
	return synth.Result{Status: synth.Unmatched}
}

func (s scripted) Explain() synth.Explanation {
	return synth.Explanation{Branches: []synth.Branch{{Words: "as scripted"}}}
}

func learnScripted(_ context.Context, examples []synth.Example, _ []string) (rule, error) {
	switch examples[0].In {
	case "refuse":
		return nil, &synth.NoRuleError{Reason: "nothing fits"}
	case "fail":
		return nil, errors.New("broken")
	}
	return scripted(examples), nil
}

func taskOf(inputs string) task {
	t := task{Name: "t"}
	for in := range strings.FieldsSeq(inputs) {
		t.Rows = append(t.Rows, synth.Example{In: in, Out: "ok"})
	}
	return t
}

func TestVerdicts(t *testing.T) {
	for _, c := range []struct {
		inputs   string
		trusting bool
		verdict  verdict
		given    []int
	}{
		{"a right shy", false, solved, []int{0}},
		{"a right wrong shy", false, solved, []int{0, 2}},
		{"a ok", false, solved, []int{0}}, // An unmatched row stays as it is, which is right here.
		{"a b c", false, unsolved, []int{0, 1}},
		{"a b c d e wrong", false, silent, []int{0, 1, 2, 3, 4}},
		{"a right shy", true, solved, []int{0, 2}},
		{"a right wrong shy", true, silent, []int{0, 3}},
		{"a shy1 shy2 shy3 shy4 shy5", true, unsolved, []int{0, 1, 2, 3, 4}},
		{"refuse right1 right2", false, unsolved, []int{0, 1}},
		{"fail right", false, crashed, []int{0}},
		{"a panic", false, crashed, []int{0}},
	} {
		o := player{learn: learnScripted, trusting: c.trusting}.play(t.Context(), taskOf(c.inputs))
		if o.verdict != c.verdict || !slices.Equal(o.given, c.given) {
			t.Errorf("%q, trusting %v: %s from %v, want %s from %v", c.inputs, c.trusting, o.verdict, o.given, c.verdict, c.given)
		}
	}
}

func TestSamplesAreTheRowsNotGiven(t *testing.T) {
	for withSamples, want := range map[bool][]string{true: {"right", "shy"}, false: nil} {
		var got []string
		learn := func(_ context.Context, examples []synth.Example, samples []string) (rule, error) {
			got = samples
			return scripted(examples), nil
		}
		player{learn: learn, withSamples: withSamples}.play(t.Context(), taskOf("a right wrong shy"))
		if !slices.Equal(got, want) {
			t.Errorf("got samples %q, want %q", got, want)
		}
	}
}

func TestReport(t *testing.T) {
	tasks := []task{taskOf("a"), taskOf("a right"), taskOf("a b right"), taskOf("a b wrong"), taskOf("refuse b")}
	outcomes := player{learn: learnScripted}.playAll(t.Context(), tasks)
	for i := range outcomes {
		outcomes[i].times = []time.Duration{time.Duration(i+1) * time.Millisecond}
	}
	want := `silent s/t, from rows [1 2]
  row 3  "wrong"
  want   "ok"
  guess  "bad" (sure)
  rule   as scripted

unsolved s/t, from rows [1]
  row 1  "refuse"
  want   "ok"
  error  nothing fits

suite  tasks  solved  from one  examples  silent  crashed  learn ms: median     p95   worst
s          4   50.0%     25.0%      1.50   25.0%        0              2.00    4.00    4.00
`
	if got := report([]score{{"s", outcomes}}, true); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestRun(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"same.jsonl": `{"name":"t","examples":[{"in":"a","out":"b"},{"in":"a","out":"b"}]}` + "\r\n\r\n",
		"broken.txt": "{",
		"other.txt":  `{"name":"t"}`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var out strings.Builder
	if err := run(t.Context(), []string{dir}, &out, io.Discard); err != nil || !strings.Contains(out.String(), "same       1  100.0%") {
		t.Errorf("got %v and\n%s", err, &out)
	}
	for want, args := range map[string][]string{
		"name a suite":         nil,
		"checking or trusting": {"-user", "lazy", dir},
		"holds no .jsonl":      {t.TempDir()},
		"broken.txt: task 1":   {filepath.Join(dir, "broken.txt")},
		`no "examples"`:        {filepath.Join(dir, "other.txt")},
	} {
		if err := run(t.Context(), args, io.Discard, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestTheProjectsSuitesSuitBothUsers(t *testing.T) {
	suites, err := loadSuites([]string{"../../testdata/tasks"})
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range suites {
		for _, task := range s.tasks {
			inputs := map[string]bool{}
			for _, row := range task.Rows {
				inputs[row.In] = true
			}
			if len(inputs) != len(task.Rows) || len(inputs) <= maxExamples {
				t.Errorf("%s/%s has %d rows and %d different inputs", s.name, task.Name, len(task.Rows), len(inputs))
			}
		}
	}
}

// Doubt can be too bold or too shy, and a change to its signs or weights can make it either.
func TestTrustKeepsItsBounds(t *testing.T) {
	suites, err := loadSuites([]string{"../../testdata/tasks"})
	if err != nil {
		t.Fatal(err)
	}
	bounds := map[string]struct{ silent, fromOne int }{"plain": {7, 26}, "everyday": {17, 50}, "values": {24, 56}, "positions": {10, 40}}
	for _, s := range suites {
		bound, bounded := bounds[s.name]
		if !bounded {
			continue
		}
		var silents, fromOne int
		for _, o := range (player{learn: learnWithEngine, trusting: true}).playAll(t.Context(), s.tasks) {
			if o.verdict == silent {
				silents++
			} else if o.verdict == solved && len(o.given) == 1 {
				fromOne++
			}
		}
		if silents > bound.silent || fromOne < bound.fromOne {
			t.Errorf("%s: %d tasks are silent and %d sure from one example, against the bounds %+v", s.name, silents, fromOne, bound)
		}
	}
}

func TestOutcomesDifferWhenOnlyAStatusDoes(t *testing.T) {
	list := func(inputs string) string {
		return listOutcomes([]score{{"s", player{learn: learnScripted}.playAll(t.Context(), []task{taskOf(inputs)})}})
	}
	sure, unsure := list("a right"), list("a shy")
	if sure == unsure || sure != list("a right") || !strings.HasPrefix(unsure, "s/t solved from rows [1], ") {
		t.Errorf("got %q and %q", sure, unsure)
	}
}
