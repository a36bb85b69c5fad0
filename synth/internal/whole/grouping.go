package whole

import (
	"slices"
	"strconv"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// learnGroups tries each way to group the lines of the examples. Joins that group them alike are rivals.
func (l *learner) learnGroups() (best *Rule) {
	if !l.part(nil, instead) || len(l.changed) == 0 {
		return nil
	}
	l.surveyTexts()
	var ways []string
	joins := map[string][]*join{}
	for _, j := range l.proposeJoins(l.shown()) {
		if way := l.grouping(j); way != "" {
			if joins[way] == nil {
				ways = append(ways, way)
			}
			joins[way] = append(joins[way], j)
		}
	}
	for _, way := range ways {
		rivals := joins[way]
		if best != nil && rivals[0].cost > best.joins[0].cost+cost.DocumentRival {
			break
		}
		if rule := l.learnUnits(rivals[0], instead); rule != nil {
			dearest := rule.joins[0].cost + cost.DocumentRival
			if l.showsParagraphs(rule) {
				dearest = min(dearest, max(rule.joins[0].cost, cost.Paragraph))
			}
			// Where a key's lines stand together all down the text, it is by chance that two groups have one size.
			sorted := rivals[0].key != nil && len(l.changed) > 1 && l.survey.runs(rivals[0].key)
			loses := func(j *join) bool { return j.cost > dearest || sorted && j.plain && j.counts }
			rivals = slices.DeleteFunc(rivals, loses)
			rule.joins = l.distinctJoins(rivals)
			best = cheaper(best, rule)
		}
	}
	return best
}

// showsParagraphs reports whether each group is a whole paragraph, and that is no chance.
func (l *learner) showsParagraphs(rule *Rule) bool {
	partial := func(u *unit) bool { return !isBlank(u.previous) || !isBlank(u.next) }
	return (rule.closes || len(l.changed) > 1) && !slices.ContainsFunc(l.changed, partial)
}

// distinctJoins leaves out most of the joins that group the texts as a cheaper one does.
func (l *learner) distinctJoins(joins []*join) []*join {
	return distinctFirst(joins, func(j *join) (sizes []byte) {
		for _, t := range l.texts {
			units, _ := t.unitsOf(j)
			for _, u := range units {
				sizes = append(sizes, byte(len(u.lines)))
			}
		}
		return sizes
	})
}

// grouping names the groups that a join makes of the passages. It is empty if there are none, or they do not fit.
func (l *learner) grouping(j *join) string {
	var sizes []rune
	for _, t := range l.texts {
		end := t.passages[len(t.passages)-1].end
		shown := text{t.lines[:min(end+1, len(t.lines))], t.passages}
		units, ok := shown.unitsOf(j)
		if !ok {
			return ""
		}
		for _, u := range units {
			if u.number < end {
				sizes = append(sizes, rune(len(u.lines)))
			}
		}
	}
	if slices.Max(sizes) == 1 {
		return ""
	}
	return string(sizes)
}

// join makes groups of lines.
type join struct {
	// takes reports whether a line goes on with a group, which is not blank.
	takes  func(group []string, line string) bool
	words  string
	cost   int
	key    *key   // that its lines share, or nil
	counts bool   // where a group ends depends on more of it than its last line
	plain  bool   // an ordinary rule can take such groups as its records
	mark   string // that says that a line goes on, and is no part of its text
}

func (l *learner) proposeJoins(shown []string) (joins []*join) {
	add := func(j join) {
		takes := j.takes
		j.takes = func(group []string, line string) bool { return !isBlank(line) && takes(group, line) }
		joins = append(joins, &j)
	}
	for _, k := range slices.Concat([]*key{wholeLine}, l.survey.keys, edgeKeys()) {
		takes := func(group []string, line string) bool { return k.same(group[0], line) }
		add(join{takes: takes, words: "the lines with the same " + k.words, cost: cost.SameKey + k.cost, key: k})
	}
	for _, own := range l.survey.traitsOf(shown...) {
		for _, t := range []*trait{own, own.negated()} {
			if t.cost > cost.LineRecurring {
				continue
			}
			follows := func(_ []string, line string) bool { return t.holds(line) }
			price := t.cost
			// A trait that a group's first line has too does not tell where one starts.
			if t.holds(shown[0]) {
				price += cost.AfterTrait
			}
			add(join{takes: follows, words: "a line and each after it that " + t.words, cost: price, mark: t.mark})
			if t.holds(shown[0]) {
				both := func(group []string, line string) bool { return t.holds(group[0]) && t.holds(line) }
				words := "each run of lines that " + t.words
				add(join{takes: both, words: words, cost: t.cost + cost.RunOfTrait, mark: t.mark})
			}
			leads := func(group []string, _ string) bool { return t.holds(group[len(group)-1]) }
			if price = t.cost; !strings.Contains(t.words, "end") {
				price += cost.AfterTrait
			}
			add(join{takes: leads, words: "each line that " + t.words + " and the next", cost: price, mark: t.mark})
		}
	}
	const largestGroup = 6
	for size := 2; size <= largestGroup; size++ {
		takes := func(group []string, _ string) bool { return len(group) < size }
		words := "every " + strconv.Itoa(size) + " lines"
		add(join{takes: takes, words: words, cost: cost.FixedGroup, plain: true, counts: true})
	}
	always := func([]string, string) bool { return true }
	add(join{takes: always, words: "each paragraph", cost: cost.Paragraph, plain: true})
	for _, pair := range []string{"()", "[]", "{}"} {
		takes := func(group []string, _ string) bool {
			last := group[len(group)-1]
			outdented := len(group) > 1 && indentOf(last) <= indentOf(group[0])
			closed := outdented && strings.HasPrefix(unindented(last), pair[1:])
			return strings.HasSuffix(strings.TrimSpace(group[0]), pair[:1]) && !closed
		}
		words := "the lines between " + lang.Quote(pair[:1]) + " and " + lang.Quote(pair[1:])
		add(join{takes: takes, words: words, cost: cost.Block, counts: true})
	}
	slices.SortStableFunc(joins, func(a, b *join) int { return a.cost - b.cost })
	return joins
}

// dropsText reports a deleted unit that is not blank. Beside groups, that is more likely a part of one.
func (l *learner) dropsText() bool {
	return slices.ContainsFunc(l.units, func(units []unit) bool {
		return slices.ContainsFunc(units, func(u unit) bool { return u.fate == dropped && !isBlank(u.line) })
	})
}
