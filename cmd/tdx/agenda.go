package main

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"tdx/internal/patch"
	"tdx/synth"
	"tdx/synth/repeat"
	"tdx/synth/transform"
)

// agenda is what a run does to its inputs: one rule for apply, and one for each kind of edit for repeat.
type agenda struct {
	rules []*rule
	// edited holds the files that a diff has changed, by their real paths.
	edited map[string]*patch.File
	// astray holds the lines that a diff has written, wherever they may be now.
	astray map[string]bool
	// settled holds the answers given with -p. They stand even where they could teach nothing.
	settled map[place]synth.Example
}

// rule is a learned rule with what it cannot know itself.
type rule struct {
	*transform.Learned
	doubt string          // unless empty, why none of its changes is sure
	files map[string]bool // unless nil, the real paths of the only files that it is for
	// languages, unless nil, says of a file's language that the rule is meant for it, or is not.
	// In any other, such as a changelog's, no change is sure.
	languages map[string]bool
	yields    []*rule // those that take its place in their own files
	text      int     // the index of the text that has its first edit
	edits     int
	made      int             // how many of its examples are edits; the rest are answers
	wrote     map[string]bool // the lines that its edits wrote, without white space at their edges
}

// place is a record in a file.
type place struct {
	path  string // the real one
	start int
	text  string
}

// isPlain reports whether the rule is all there is to it, so that a text can be done in chunks.
func (a *agenda) isPlain() bool { return len(a.rules) == 1 && a.edited == nil && len(a.settled) == 0 }

func (a *agenda) takesSeveralLines() bool {
	return slices.ContainsFunc(a.rules, func(r *rule) bool { return r.Rule.Layout().SeveralLines })
}

// teach learns the rule again with one more example, from a text. It reports false, and changes nothing,
// if no rule then fits.
func (r *rule) teach(ctx context.Context, example synth.Example, text string) bool {
	if !repeat.CanTeach(example.In) || !repeat.CanTeach(example.Out) {
		return false
	}
	// A rewrite must stay one, or it would start on lines that were none of its business. The text shows that it is.
	answered := repeat.Answered(r.Lesson, example)
	for _, lesson := range []synth.Lesson{answered, repeat.WithText(answered, text)} {
		learned, err := transform.LearnLesson(ctx, lesson)
		if err == nil && learned.Rule != nil && (learned.Rule.Rewrites() || !r.Rule.Rewrites()) {
			r.Learned, r.doubt = learned, ""
			return true
		}
	}
	return false
}

// doubtIn returns why a change of some lines in a file is not sure, whatever the rule says, or "".
func (r *rule) doubtIn(path, lines string) string {
	if r.doubt != "" || r.languages == nil {
		return r.doubt
	}
	language := languageOf(path)
	shows := func(e synth.Example) bool { return strings.Contains(e.In, strings.TrimSpace(lines)) }
	if r.languages[language] || language == "" || slices.ContainsFunc(r.Lesson.Examples[r.made:], shows) {
		return ""
	}
	return "none of the edits is in a " + filepath.Ext(path) + " file"
}

// isFor reports whether the rule has any business in a file.
func (r *rule) isFor(path string) bool {
	meant, known := r.languages[languageOf(path)]
	taken := slices.ContainsFunc(r.yields, func(other *rule) bool { return other.isFor(path) })
	return (r.files == nil || r.files[path]) && (meant || !known) && !taken
}

func (r *rule) addWritten(lines string) {
	if r.wrote == nil {
		r.wrote = map[string]bool{}
	}
	for line := range strings.Lines(lines) {
		r.wrote[strings.TrimSpace(line)] = true
	}
}

// realPath returns the one name that a file has, however it is reached.
func realPath(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return resolved(path)
}

// hasAll reports whether a set has all the lines of a text.
func hasAll(set map[string]bool, text string) bool {
	for line := range strings.Lines(text) {
		if !set[strings.TrimSpace(line)] {
			return false
		}
	}
	return true
}
