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
	title := c.action(guesses, target) + ": " + c.preview(guesses)
	if parts := tallyWords(c.tally, guesses, "to change"); len(parts) > 1 || c.tally.Changes(guesses) > 1 {
		title += " (" + strings.Join(parts, ", ") + ")"
	}
	return title
}

func (c candidate) action(guesses bool, target string) string {
	action := "Apply " + oneLine(c.Source.Name)
	if c.Source.ID == repeatID {
		action = c.name()
	}
	if guesses {
		action += " with guesses"
	}
	if target != "" {
		action += " to " + oneLine(target)
	} else if c.choice.Place != "" {
		action += " (" + oneLine(c.choice.Place) + ")"
	}
	return action
}

// preview shows a rewrite's pattern, or the part that changes in another rule's first record.
func (c candidate) preview(guesses bool) string {
	if c.Source.HasPattern() {
		return patternOf(c.Source.Branches())
	}
	first := c.tally.FirstSure
	if guesses {
		first = c.tally.FirstGuess
	}
	if first.Deleted {
		return "delete " + brief(strings.TrimSpace(first.Before), 2*previewCharacters)
	}
	return arrow(previewCharacters, strings.TrimSpace(first.Before), strings.TrimSpace(first.After))
}

// arrow shows some texts in turn, each cut down to where they differ.
func arrow(characters int, sides ...string) string {
	sides = tdxfile.Contrast(characters, sides...)
	for i := range sides {
		sides[i] = brief(sides[i], characters)
	}
	return strings.Join(sides, " → ")
}

// patternOf shows the first case of a rewrite, with each of its sides cut short.
func patternOf(cases []synth.Branch) string {
	pattern := arrow(patternCharacters, strings.SplitN(cases[0].Pattern, " → ", 2)...)
	if len(cases) > 1 {
		pattern += fmt.Sprintf(", and %d more", len(cases)-1)
	}
	return pattern
}

// summary says what an edit does, after the fact.
func summary(p plan.Plan, guesses bool) string {
	return tdxfile.Visible(p.Source.Name) + ": " + strings.Join(tallyWords(p.Tally, guesses, "changed"), ", ")
}

// effect says what an edit would do.
func effect(t plan.Tally, guesses bool) string {
	return strings.Join(tallyWords(t, guesses, "to change"), ", ")
}

// doubtWords counts the records that wait for an answer.
func doubtWords(unsure, unmatched int) string {
	waiting := plan.Tally{Counts: plan.Counts{Unsure: unsure, Unmatched: unmatched}}
	return strings.Join(tallyWords(waiting, false, "")[1:], ", ")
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
