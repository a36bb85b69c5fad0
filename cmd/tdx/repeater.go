package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tdx/internal/patch"
	"tdx/synth"
	"tdx/synth/repeat"
	"tdx/synth/tdxfile"
	"tdx/synth/transform"
)

const (
	// mostRules bounds the kinds of edit that one run repeats: each is a search of every file.
	mostRules = 32
	// namedEdits is how many of the edits that are passed over are named; the rest are counted.
	namedEdits = 10
)

// repeater turns the edits of a diff into an agenda, and tells the user what it made of them.
type repeater struct {
	stderr  io.Writer
	files   []*patch.File
	texts   []repeat.Text
	paths   []string // those that the user named
	globbed bool     // the user has said which files are meant
	passed  []string // the edits that are not repeated, and why
}

func newRepeater(cmd *cobra.Command, files []*patch.File, paths []string, globbed bool) *repeater {
	r := &repeater{stderr: cmd.ErrOrStderr(), files: files, paths: paths, globbed: globbed}
	for _, file := range files {
		r.texts = append(r.texts, file.Text)
	}
	return r
}

func (r *repeater) agenda(ctx context.Context, more *ruleFlags) (*agenda, error) {
	extra, err := more.lesson(r.stderr)
	if err != nil {
		return nil, err
	}
	a := &agenda{edited: map[string]*patch.File{}, astray: map[string]bool{}}
	for _, file := range r.files {
		if file.Path != "" {
			a.edited[realPath(file.Path)] = file
		}
		for _, line := range file.Astray {
			a.astray[line] = true
		}
	}
	groups := repeat.Groups(ctx, r.texts)
	slices.SortStableFunc(groups, func(a, b repeat.Group) int { return len(b) - len(a) })
	var repeated []repeat.Group
	for _, g := range groups {
		if len(g) == 1 && len(groups) > 1 {
			r.pass(g, "made once")
		} else if len(a.rules) == mostRules {
			r.pass(g, fmt.Sprintf("one run repeats at most %d edits", mostRules))
		} else if learned := r.learn(ctx, g, extra); learned != nil {
			a.rules, repeated = append(a.rules, learned), append(repeated, g)
		}
	}
	if len(a.rules) == 0 {
		r.listPassed()
		return nil, nothingToRepeat(groups)
	}
	for _, example := range extra.Examples {
		if i := ruleFor(a.rules, example); !a.rules[i].teach(ctx, example, r.texts[repeated[i][0].Text].Text) {
			return nil, fmt.Errorf("no rule fits both the edits and the example for %s", tdxfile.Quote(example.In))
		}
	}
	for i, g := range repeated {
		r.name(g, a.rules[i])
	}
	r.listPassed()
	return a, nil
}

func nothingToRepeat(groups []repeat.Group) error {
	switch {
	case len(groups) == 0:
		return errors.New("the diff shows no edit to repeat: it only moves lines, changes blank ones or adds text")
	case len(groups) > 1 && len(groups[0]) == 1:
		return errors.New("no edit is made twice. Make the one that you mean in a second place, and run this again")
	}
	return exitTrouble
}

// learn returns a group's rule, or passes the group over.
func (r *repeater) learn(ctx context.Context, g repeat.Group, extra synth.Lesson) *rule {
	kind := g.Learn(ctx, r.texts)
	if ctx.Err() == nil && kind.Rule != nil && extra.Only != nil {
		lesson := kind.Lesson
		lesson.Only = extra.Only
		kind.Learned, _ = transform.LearnLesson(ctx, lesson)
	}
	if ctx.Err() != nil {
		return nil
	}
	if kind.Rule == nil {
		r.pass(g, strings.TrimSuffix(kind.Fault(), "."))
		return nil
	}
	learned := &rule{Learned: kind.Learned, doubt: kind.Doubt, wrote: map[string]bool{}}
	for _, m := range g {
		for line := range strings.Lines(m.Shown.Out) {
			learned.wrote[strings.TrimSpace(line)] = true
		}
	}
	learned.made = len(kind.Lesson.Examples)
	if kind.Rule.Rewrites() && !r.globbed {
		learned.languages = map[string]bool{}
		for _, m := range g {
			learned.languages[languageOf(r.files[m.Text].Name)] = true
		}
		for _, path := range r.paths {
			learned.languages[languageOf(realPath(path))] = true
		}
	}
	// A rule for every record would find fault with every line of a repository.
	if !kind.Rule.Rewrites() {
		learned.files = map[string]bool{}
		for _, m := range g {
			learned.files[realPath(r.files[m.Text].Path)] = true
		}
		for _, path := range r.paths {
			learned.files[realPath(path)] = true
		}
	}
	return learned
}

// ruleFor returns the index of the first rule that is in doubt about an example, or else would change it.
func ruleFor(rules []*rule, example synth.Example) int {
	doubts := func(r *rule) bool { return r.Rule.Apply(example.In).Status == synth.Unsure }
	changes := func(r *rule) bool {
		result := r.Rule.Apply(example.In)
		return result.Status == synth.Sure && result.Out != example.In
	}
	for _, test := range []func(*rule) bool{doubts, changes} {
		if i := slices.IndexFunc(rules, test); i >= 0 {
			return i
		}
	}
	return 0
}

func (r *repeater) name(g repeat.Group, learned *rule) {
	where := ""
	if learned.files != nil {
		where = ", on each line of the edited and the named files"
	}
	fmt.Fprintf(r.stderr, "tdx: repeating %s%s: %s\n", tdxfile.Count(len(g), "edit"), where, learned.Words())
}

func (r *repeater) pass(g repeat.Group, why string) {
	m := g[0]
	old, new := strings.TrimSpace(m.Before), strings.TrimSpace(r.texts[m.Text].Text[m.Start:m.End])
	what := tdxfile.Quote(old) + " => " + tdxfile.Quote(new)
	if old == "" {
		what = "adding " + tdxfile.Quote(new)
	} else if new == "" {
		what = "deleting " + tdxfile.Quote(old)
	}
	name := r.files[m.Text].Name
	if path := r.files[m.Text].Path; path != "" {
		name = fromHere(path)
	}
	r.passed = append(r.passed, fmt.Sprintf("%s:%d: passed over: %s: %s", tdxfile.Visible(name), m.Line+1, what, why))
}

func (r *repeater) listPassed() {
	for _, line := range r.passed[:min(len(r.passed), namedEdits)] {
		fmt.Fprintln(r.stderr, line)
	}
	if more := len(r.passed) - namedEdits; more > 0 {
		fmt.Fprintf(r.stderr, "tdx: passed over %s.\n", tdxfile.Count(more, "more edit"))
	}
}
