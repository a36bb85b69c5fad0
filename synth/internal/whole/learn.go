package whole

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"tdx/synth/internal/cost"
)

// Lesson is what a rule is learned from.
type Lesson struct {
	Examples []Example
	// Text, unless it is empty, is the text that the first example is the start of. The others may be parts of it.
	Text string
	// Samples are lines like those that the rule is meant for.
	Samples []string
	// Code says that the text is a program, where a number or a name seldom comes from its place.
	Code bool
	// Only, unless it is nil, limits the rule to the units whose first line it matches.
	Only *regexp.Regexp
	// LearnBody returns the ordinary rule for some lines, or nil.
	LearnBody func(examples []Example, samples []string) *Body
}

// learner holds the texts, and what they are under the grouping and placing being tried.
type learner struct {
	Lesson
	ctx        context.Context
	texts      []*text
	delimiters Delimiters
	survey     *survey
	bodies     map[string]*Body

	join    *join
	placing placing
	units   [][]unit // of each text
	changed []*unit
	table   *table
	header  *header
	made    map[string]*Body
}

// mostUnknown bounds the lines beyond the examples that serve as evidence.
const mostUnknown = 2000

// Learn returns the cheapest rule that fits, or nil if none does or an ordinary rule would do all that it does.
func Learn(ctx context.Context, lesson Lesson) *Rule {
	l := &learner{Lesson: lesson, ctx: ctx, bodies: map[string]*Body{}}
	l.readTexts()
	growth := 0
	for _, t := range l.texts {
		for _, p := range t.passages {
			growth += len(p.out) - (p.end - p.start)
		}
	}
	if growth > 0 {
		return l.learnInsertion()
	}
	if growth < 0 {
		if rule := l.learnGroups(); rule != nil {
			return rule
		}
	}
	return l.learnUnits(nil, instead)
}

// learnInsertion learns whether new lines belong to the line below them or to that above.
func (l *learner) learnInsertion() *Rule {
	above, below := l.learnUnits(nil, before), l.learnUnits(nil, after)
	best := cheaper(above, below)
	rivalled := above != nil && below != nil && max(above.Price-below.Price, below.Price-above.Price) <= cost.DocumentRival
	if rivalled && best.Evidence == 2 && !strings.HasPrefix(below.apply(l.Text, nil), above.apply(l.Text, nil)) {
		best.shaky = "the new lines may belong to the line above them, or to that below"
	}
	if best != nil && best.Evidence == 1 {
		best.shaky = "one new line does not show which lines are to get one"
	}
	return best
}

func cheaper(a, b *Rule) *Rule {
	if a == nil || b != nil && b.Price < a.Price {
		return b
	}
	return a
}

// surveyTexts looks at the lines around those that the examples are about.
func (l *learner) surveyTexts() {
	const reach = 200
	var lines []string
	for i, units := range l.units {
		first := max(slices.IndexFunc(units, func(u unit) bool { return u.fate > kept }), 0)
		all := l.texts[i].lines[max(units[first].number-reach, 0):]
		lines = append(lines, all[:min(len(all), 2*reach)]...)
	}
	lines = append(lines, l.Samples[:min(len(l.Samples), reach)]...)
	l.survey = newSurvey(slices.DeleteFunc(lines, isBlank), l.shown())
}

// part makes the units of each text and lines them up with the outputs. It reports whether that can be done.
func (l *learner) part(j *join, where placing) bool {
	l.join, l.placing, l.units, l.changed = j, where, nil, nil
	l.table, l.header, l.made = nil, nil, map[string]*Body{}
	for _, t := range l.texts {
		units, ok := t.unitsOf(j)
		if !ok || slices.ContainsFunc(t.passages, func(p passage) bool { return !p.label(units, where) }) {
			return false
		}
		for n := range units {
			if u := &units[n]; u.fate == changed {
				u.newWords, l.changed = newWordsOf(u.line, u.out), append(l.changed, u)
			}
		}
		l.units = append(l.units, units)
	}
	return !slices.ContainsFunc(l.changed, func(u *unit) bool { return isBlank(u.line) })
}

func (l *learner) count(f fate) (n int) {
	for _, units := range l.units {
		for i := range units {
			if units[i].fate == f {
				n++
			}
		}
	}
	return n
}

// learnUnits learns the rule for one grouping and placing.
func (l *learner) learnUnits(j *join, where placing) *Rule {
	if l.ctx.Err() != nil || !l.part(j, where) || len(l.changed)+l.count(dropped) == 0 || !l.mayNeedWalk() {
		return nil
	}
	rule := &Rule{only: l.Only, Code: l.Code, Evidence: len(l.changed) + l.count(dropped)}
	rule.Uniform = l.count(kept)+l.count(dropped) == 0
	if j == nil {
		l.surveyTexts()
	} else {
		rule.joins, rule.Price = []*join{j}, j.cost
	}
	if rule.header = l.headerOf(); rule.header != nil && len(l.changed) > 0 {
		l.setApart(rule.header)
	}
	if l.count(dropped) > 0 {
		if l.takesFromBelow() || j != nil && l.dropsText() {
			return nil
		}
		fates := [...]choice{kept: spared, changed: spared, dropped: picked}
		if rule.drops = l.pick(func(u *unit) choice { return fates[u.fate] }, true); len(rule.drops) == 0 {
			return nil
		}
		if rule.closes = j != nil && rule.drops[0].words == blankLine.words; rule.closes {
			rule.drops = rule.drops[:1]
		}
		if rule.Price += rule.drops[0].cost; !rule.drops[0].isBelievedToDelete(l.count(dropped), len(l.changed)) {
			rule.shaky = "the examples show too little to tell which lines to delete"
		}
	}
	if len(l.changed) > 0 && !l.learnReadings(rule) || len(l.changed) == 0 && j != nil {
		return nil
	}
	if len(rule.readings) == 0 && !rule.drops[0].byCell {
		rule.header = nil // It takes whole rows, whatever their columns are.
	}
	rule.done, rule.delimiters = l.done(rule.header), l.delimiters
	return rule
}

// shown returns the first lines that the examples change or delete.
func (l *learner) shown() (lines []string) {
	for _, units := range l.units {
		for n := 0; n < len(units) && len(lines) < mostFields; n++ {
			if u := &units[n]; u.fate > kept && !isBlank(u.line) {
				lines = append(lines, u.line)
			}
		}
	}
	return lines
}

// takesFromBelow reports a changed line that has gained text from the deleted lines under it. They are one group,
// which no join has explained, and deleting the others by themselves would lose their text.
func (l *learner) takesFromBelow() bool {
	for _, units := range l.units {
		var above *unit
		for n := range units {
			moved := func(word string) bool {
				return strings.Contains(above.out, word) && !strings.Contains(above.line, word)
			}
			switch u := &units[n]; {
			case u.fate == changed:
				above = u
			case u.fate != dropped:
				above = nil
			case above != nil && slices.ContainsFunc(wordsOf(u.line), moved):
				return true
			}
		}
	}
	return false
}
