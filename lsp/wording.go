package lsp

import (
	"fmt"
	"strings"

	"tdx/lsp/internal/plan"
	"tdx/synth"
	"tdx/synth/tdxfile"
)

const (
	nameCharacters    = 80
	previewCharacters = 28
	patternCharacters = 40
)

// oneLine makes a name fit for a title. VS Code would read "$(x)" in it as an icon.
func oneLine(name string) string { return brief(name, nameCharacters) }

func brief(s string, characters int) string {
	return strings.ReplaceAll(tdxfile.Visible(tdxfile.Shorten(s, characters)), "$(", "$\u200b(")
}

// title names an action, and goes on with a preview and the counts.
func (c candidate) title(guesses bool, target string) string {
	title := "Apply " + oneLine(c.Source.Name)
	if c.Source.ID == repeatID {
		title = repeatName
	}
	preview := c.tally.FirstSure
	if guesses {
		title, preview = title+" with guesses", c.tally.FirstGuess
	}
	if target != "" {
		title += " to " + oneLine(target)
	} else if c.choice.Place != "" {
		title += " (" + oneLine(c.choice.Place) + ")"
	}
	if c.Source.Rule.Rewrites() {
		title += ": " + patternOf(c.Source.Branches())
	} else {
		title += ": " + brief(strings.TrimSpace(preview.Before), previewCharacters) + " → " + brief(strings.TrimSpace(preview.After), previewCharacters)
	}
	if parts := tallyWords(c.tally, guesses, "to change"); len(parts) > 1 || c.tally.Changes(guesses) > 1 {
		title += " (" + strings.Join(parts, ", ") + ")"
	}
	return title
}

// patternOf shows the first case of a rewrite, with each of its sides cut short.
func patternOf(cases []synth.Branch) string {
	sides := strings.SplitN(cases[0].Pattern, " → ", 2)
	for i := range sides {
		sides[i] = brief(sides[i], patternCharacters)
	}
	pattern := strings.Join(sides, " → ")
	if len(cases) > 1 {
		pattern += fmt.Sprintf(", and %d more", len(cases)-1)
	}
	return pattern
}

// summary says what an edit does, after the fact.
func summary(p plan.Plan, guesses bool) string {
	return tdxfile.Visible(p.Source.Name) + ": " + strings.Join(tallyWords(p.Tally, guesses, "changed"), ", ")
}

func tallyWords(t plan.Tally, guesses bool, changed string) []string {
	parts := []string{fmt.Sprint(t.Changes(guesses), " ", changed)}
	add := func(n int, what string) {
		if n > 0 {
			parts = append(parts, fmt.Sprint(n, " ", what))
		}
	}
	if guesses {
		add(t.Guesses, "of them guessed")
	} else {
		add(t.Unsure, "unsure")
	}
	add(t.Unmatched, "unmatched")
	add(t.Done, "done already")
	return parts
}
