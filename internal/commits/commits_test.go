package commits_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tdx/internal/commits"
	"tdx/internal/git"
)

var names = []string{"alder", "birch", "cedar", "hazel", "larch", "maple"}

// functions returns a file that has a function for each name, with the body that a format gives it.
func functions(body string) string {
	var b strings.Builder
	for i, name := range names {
		fmt.Fprintf(&b, "func %s() {\n%s\treturn %d\n}\n\n", name, strings.ReplaceAll(body, "NAME", name), i)
	}
	return b.String()
}

// clone makes a repository in which each commit gives trees.go the next text.
func clone(t *testing.T, versions ...string) string {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip(err)
	}
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	dir := t.TempDir()
	run := func(args ...string) {
		if _, err := git.Output(t.Context(), dir, args...); err != nil {
			t.Fatal(err)
		}
	}
	run("init")
	for name, value := range map[string]string{
		"user.name": "test", "user.email": "test@example.invalid",
		"color.ui": "always", "diff.noprefix": "true", "diff.interHunkContext": "9",
	} {
		run("config", name, value)
	}
	for _, text := range versions {
		if err := os.WriteFile(filepath.Join(dir, "trees.go"), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		run("add", ".")
		run("commit", "-m", "change")
	}
	return dir
}

func mine(t *testing.T, versions ...string) []commits.Task {
	tasks, err := commits.Mine(t.Context(), clone(t, versions...))
	if err != nil {
		t.Fatal(err)
	}
	return tasks
}

func TestMine(t *testing.T) {
	const plant = "\tplant(soil, NAME)\n"
	old := functions(plant)
	for name, c := range map[string]struct {
		new  string
		kind commits.Kind
	}{
		"rename":      {functions("\tsow(soil, NAME)\n"), commits.Literal},
		"swap":        {functions("\tplant(NAME, soil)\n"), commits.Pattern},
		"split":       {functions("\tplant(soil,\n\t\tNAME)\n"), commits.Block},
		"delete":      {functions(""), commits.Delete},
		"insert":      {functions(plant + "\twater()\n"), commits.Insert},
		"indentation": {new: functions("\t" + plant)},
		"too few":     {new: strings.Replace(old, "plant", "sow", 4)},
		"one skipped": {new: strings.Replace(old, "plant", "sow", 5)},
	} {
		t.Run(name, func(t *testing.T) {
			// The commit's other change is made already.
			const header = "package trees\n\n"
			tasks := mine(t, "package plants\n\n"+old, header+c.new)
			if c.kind == "" {
				if len(tasks) > 0 {
					t.Fatalf("got %v, want no task", tasks)
				}
				return
			}
			if len(tasks) != 1 || tasks[0].Kind != c.kind || tasks[0].Text != header+old {
				t.Fatalf("got %v, want one %s task", tasks, c.kind)
			}
			if diff := cmp.Diff(header+c.new, tasks[0].After([]int{0, 1, 2, 3, 4, 5}).Text); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestMineNeedsARepository(t *testing.T) {
	if _, err := commits.Mine(t.Context(), filepath.Join(t.TempDir(), "absent")); err == nil {
		t.Error("no error")
	}
}

func renaming(t *testing.T) commits.Task {
	return mine(t, functions("\tplant(NAME)\n"), functions("\tsow(NAME)\n"))[0]
}

func TestDoes(t *testing.T) {
	s := renaming(t).After([]int{0})
	first, second := s.Left[0], s.Left[1]
	for _, c := range []struct {
		change commits.Change
		want   []int
	}{
		{commits.Change{Start: first.Start, End: first.End, New: first.New}, []int{1}},
		{commits.Change{Start: first.Start + 1, End: first.Start + len("\tplant"), New: "sow"}, []int{1}},
		{commits.Change{Start: first.Start, End: second.End, New: first.New + s.Text[first.End:second.Start] + second.New}, []int{1, 2}},
		{commits.Change{Start: first.Start, End: first.End, New: second.New}, nil},
		{commits.Change{Start: 0, End: 1}, nil},
	} {
		if got := s.Does(c.change.Start, c.change.End, c.change.New); !slices.Equal(got, c.want) {
			t.Errorf("%+v does %v, want %v", c.change, got, c.want)
		}
	}
}

func TestTheEngineIsTheDefault(t *testing.T) {
	if o := (commits.Player{}).Play(t.Context(), renaming(t)); o.Edits == 0 || o.Wrong || o.Found != 1 {
		t.Errorf("got %+v, want the rename done", o)
	}
}

func TestPlay(t *testing.T) {
	task := renaming(t)
	var rounds [][]int
	player := commits.Player{
		First:   func(commits.Task) int { return 2 },
		Observe: func(_ commits.Task, r commits.Round) { rounds = append(rounds, r.ByHand) },
		// It misses the last site, marks the first line, and spoils that line in the second round.
		Repeat: func(_ context.Context, s commits.State) (reply commits.Reply) {
			reply.Marks = []commits.Change{{End: len("func alder() {")}}
			if len(s.Edits) == 2 {
				reply.Changes = []commits.Change{{End: len("func"), New: "sow"}}
			}
			for _, site := range s.Left {
				if site.Index < len(names)-1 {
					reply.Changes = append(reply.Changes, commits.Change{Start: site.Start, End: site.End, New: site.New})
				}
			}
			return reply
		},
	}
	got := player.Play(t.Context(), task)
	got.Time = 0
	want := commits.Outcome{Name: task.Name, Kind: commits.Literal, Edits: 3, Wrong: true, Damage: 1, Found: 0.8, Noise: 1}
	if diff := cmp.Diff(want, got) + cmp.Diff([][]int{{2}, {2, 5}, {2, 5, 0}}, rounds); diff != "" {
		t.Error(diff)
	}
	const figures = "all 2 50.0% 50.0% 100.0% 50.0% 0.50 90.0% 50.0% 6 0.0 0.0"
	table := commits.Table([]commits.Outcome{got, {Kind: commits.Block, Edits: 1, Found: 1, Noise: 6}})
	if !strings.HasSuffix(strings.Join(strings.Fields(table), " "), figures) {
		t.Errorf("got\n%swant it to end with %s", table, figures)
	}
}
