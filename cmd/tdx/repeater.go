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
	walks, groups := repeat.Walks(ctx, r.texts, repeat.Groups(ctx, r.texts))
	slices.SortStableFunc(groups, func(a, b repeat.Group) int { return len(b) - len(a) })
	for _, w := range walks {
		if learned := r.walkRule(ctx, w, walks, extra); learned != nil {
			a.rules = append(a.rules, learned)
		}
	}
	walkRules := slices.Clone(a.rules)
	for _, g := range groups {
		if i := slices.IndexFunc(walks, func(w repeat.Walk) bool { return w.Explains(g) }); i >= 0 {
			if learned := r.besideWalk(ctx, g, walks[i], extra); learned != nil {
				learned.yields, a.rules = walkRules, append(a.rules, learned)
			}
		} else if len(g) == 1 && len(groups)+len(walks) > 1 {
			r.pass(g, "made once")
		} else if len(a.rules) >= mostRules {
			r.pass(g, fmt.Sprintf("one run repeats at most %d edits", mostRules))
		} else if learned := r.learn(ctx, g, extra); learned != nil {
			a.rules = append(a.rules, learned)
		}
	}
	if len(a.rules) == 0 {
		r.listPassed()
		return nil, nothingToRepeat(groups)
	}
	for _, example := range extra.Examples {
		if own := a.rules[ruleFor(a.rules, example)]; !own.teach(ctx, example, r.texts[own.text].Text) {
			return nil, fmt.Errorf("no rule fits both the edits and the example for %s", tdxfile.Quote(example.In))
		}
	}
	for _, learned := range a.rules {
		r.name(learned)
	}
	r.listPassed()
	return a, nil
}

// walkRule returns the rule of a walk. It is for the file that the walk starts in,
// and for the named files that have none.
func (r *repeater) walkRule(ctx context.Context, w repeat.Walk, all []repeat.Walk, extra synth.Lesson) *rule {
	kind := limited(ctx, w.Kind, extra)
	if ctx.Err() != nil || kind.Rule == nil {
		return nil
	}
	learned := &rule{Learned: kind.Learned, text: w.Text, edits: len(w.Edits), files: map[string]bool{}}
	for _, e := range w.Edits {
		learned.addWritten(r.texts[w.Text].Text[e.Start:e.End])
	}
	for _, path := range r.paths {
		learned.files[realPath(path)] = true
	}
	for _, other := range all {
		if path := r.files[other.Text].Path; path != "" {
			learned.files[realPath(path)] = other.Text == w.Text
		}
	}
	return learned
}

// besideWalk returns the rewrite, if there is one, that takes a walk's edits to other files.
func (r *repeater) besideWalk(ctx context.Context, g repeat.Group, w repeat.Walk, extra synth.Lesson) *rule {
	if len(g) < len(w.Edits) {
		return nil
	}
	passed := r.passed
	learned := r.learn(ctx, g, extra)
	if r.passed = passed; learned == nil || !w.Allows(learned.Rule, r.texts[w.Text].Text) {
		return nil
	}
	return learned
}

// limited returns a kind for the lines that --only picks.
func limited(ctx context.Context, kind repeat.Kind, extra synth.Lesson) repeat.Kind {
	if ctx.Err() == nil && kind.Rule != nil && extra.Only != nil {
		lesson := kind.Lesson
		lesson.Only = extra.Only
		kind.Learned, _ = transform.LearnLesson(ctx, lesson)
	}
	return kind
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
	kind := limited(ctx, g.Learn(ctx, r.texts), extra)
	if ctx.Err() != nil {
		return nil
	}
	if kind.Rule == nil {
		r.pass(g, strings.TrimSuffix(kind.Fault(), "."))
		return nil
	}
	learned := &rule{Learned: kind.Learned, doubt: kind.Doubt, text: g[0].Text, edits: len(g)}
	for _, m := range g {
		learned.addWritten(m.Shown.Out)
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

func (r *repeater) name(learned *rule) {
	where := ""
	switch {
	case learned.files != nil && learned.Rule.Walks():
		where = ", down " + tdxfile.Visible(r.nameOf(learned.text)) + " and the named files"
	case learned.files != nil:
		where = ", on each line of the edited and the named files"
	case learned.yields != nil:
		where = ", in the other files"
	}
	fmt.Fprintf(r.stderr, "tdx: repeating %s%s: %s\n", tdxfile.Count(learned.edits, "edit"), where, learned.Words())
}

func (r *repeater) nameOf(text int) string {
	if path := r.files[text].Path; path != "" {
		return fromHere(path)
	}
	return r.files[text].Name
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
	name := r.nameOf(m.Text)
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
