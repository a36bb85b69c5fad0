// Package whole learns and runs the rules that need more than one line at a time.
//
// A text is walked in units: single lines, or the groups that a join makes. A test may delete a unit. Otherwise a
// reading may change it. A reading is a test for the units that it is about, its sites; a body, which is an ordinary
// rule for one line; and a value that comes from other lines, such as a counter, a heading or a group's items.
// The body is learned with a hole where the examples have the value, so it needs to know nothing of other lines.
//
// Each decision keeps its close rivals. A unit is sure if they all do the same to it, and its body is sure.
package whole

import (
	"regexp"
	"slices"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/doubt"
)

// hole stands for a value in a body's output. It is a character for private use, which no conversion touches.
const hole = "\uF8F0"

// Example is some lines and what becomes of them, each joined by "\n".
type Example struct {
	In, Out string
	Deletes bool
}

// Body is a rule for one line.
type Body struct {
	NewRunner   func() Runner
	Words       func() string
	Price       int // its description length, or 0 if it is a rewrite
	Cases       int
	MindsColumn bool // its runners are each a [Settler]
	gap         *gap // or nil
}

// Runner applies a [Body]. It serves one goroutine.
type Runner interface {
	// Append appends the best guess for a line, unless it is unmatched.
	Append(dst []byte, line string) ([]byte, doubt.Status)
	// Doubt returns the readings of a line that is not sure, and the reason.
	Doubt(line string) (readings []string, reason string)
}

// Rule is a rule for a whole text. It is immutable.
type Rule struct {
	joins      []*join // the best first, as in the next two
	drops      []*test
	readings   []*reading
	table      *table  // nil unless the examples are rows of one
	header     *header // nil unless they show one
	delimiters Delimiters
	only       *regexp.Regexp
	done       done
	closes     bool   // the blank lines after a group go with it
	shaky      string // why no change is sure, if none is

	Price int
	Code  bool // it was learned in a program
	// Evidence is the number of units that the examples change or delete.
	Evidence int
	// Uniform says that the examples change every line of theirs.
	Uniform bool
	// Varies says that the examples show a value from other lines changing, or lines being grouped.
	Varies bool
	// Hedges says that the best reading needs no other lines, and only its rivals do.
	Hedges bool
}

// placing is where a body's output goes.
type placing uint8

const (
	instead placing = iota
	before
	after
)

// reading is one way to explain the changes of the examples.
type reading struct {
	site     *test
	body     *Body
	value    *value // nil if the body has no hole
	placing  placing
	stamp    stamp
	kinship  kinship // to the best reading
	optional bool    // an example shows that a site which gets no value stays
	cost     int
}

// Step is one thing that a rule does, in plain words.
type Step struct{ When, Words string }

// Steps describes the rule.
func (r *Rule) Steps() (steps []Step) {
	if len(r.joins) > 0 {
		steps = append(steps, Step{Words: "take as one group " + r.joins[0].words})
	}
	if len(r.drops) > 0 {
		steps = append(steps, Step{Words: "delete each line that " + r.drops[0].words})
	}
	if len(r.readings) > 0 {
		steps = append(steps, r.readings[0].step())
	}
	return steps
}

func (r *reading) step() Step {
	step := Step{Words: [...]string{"", "put above it ", "put below it "}[r.placing] + r.body.Words()}
	if r.site != everyLine {
		step.When = "in each line that " + r.site.words
	}
	if r.value != nil {
		named := strings.NewReplacer(hole, "‹"+r.value.name+"›", `\uf8f0`, "‹"+r.value.name+"›")
		step.Words = named.Replace(step.Words) + ", where ‹" + r.value.name + "› is " + r.value.words()
	}
	return step
}

// LooksAround reports whether what the rule does to a line depends on other lines.
func (r *Rule) LooksAround() bool {
	if len(r.joins) > 0 || len(r.drops) > 0 && r.drops[0].looksAround {
		return true
	}
	return slices.ContainsFunc(r.readings, func(g *reading) bool { return g.value != nil }) ||
		len(r.readings) > 0 && r.readings[0].site.looksAround
}

// Groups reports whether the rule joins lines, and whether those are just paragraphs or a fixed number.
func (r *Rule) Groups() (joins, plainly bool) {
	return len(r.joins) > 0, len(r.joins) > 0 && r.joins[0].plain
}

// FiltersPlainly reports whether the rule deletes lines by a test that needs few examples to be believed.
func (r *Rule) FiltersPlainly() bool { return r.Filters() && r.drops[0].cost <= cost.Believed(1) }

// Filters reports whether the rule deletes lines.
func (r *Rule) Filters() bool { return len(r.drops) > 0 }

// Tabular reports whether the rule changes the cells of a table, or its rows under a header.
func (r *Rule) Tabular() bool { return r.table != nil || r.header.staysApart() && len(r.joins) == 0 }
