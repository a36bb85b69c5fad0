package whole

import (
	"slices"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/doubt"
)

// learnReadings gives a rule its readings of the changed units, and reports whether it has any that are worth having.
func (l *learner) learnReadings(rule *Rule) bool {
	l.table, l.header = l.tableOf(rule.header), rule.header
	if l.onlyRenames(l.header) {
		rule.shaky = "only the header has been changed, which does not show what the rows are to get"
	}
	tabular := l.table != nil || l.rows() != nil || l.onlyRenames(l.header)
	sites := l.guessSites()
	var proposals []proposal
	if l.join != nil {
		proposals = l.aggregates()
	} else if proposals = l.fillDown(); proposals != nil {
		proposals = append(proposals, l.counters()...)
	} else {
		proposals = slices.Concat(l.counters(), l.totals(), l.headings())
	}
	byPlace := len(sites) > 0 && l.goesByPlace(sites[0])
	if len(proposals) == 0 && (l.join != nil || rule.drops == nil && !tabular && !byPlace && !l.addsBlanks()) {
		return false
	}
	rule.table, rule.Varies = l.table, true
	readings := l.valueReadings(rule, proposals, func(p proposal) bool { return p.varies || p.certain || l.join != nil })
	if len(readings) == 0 {
		rule.Varies = false
		readings = l.valueReadings(rule, proposals, func(p proposal) bool { return !p.varies && l.join == nil })
	}
	if l.join == nil && (!rule.Varies || !slices.ContainsFunc(proposals, func(p proposal) bool { return p.certain })) {
		readings = l.withOwnLine(readings, rule)
	}
	if len(readings) == 0 {
		return false
	}
	readings = readings[:min(len(readings), mostTests)]
	for _, r := range readings {
		r.kinship = r.kinshipTo(readings[0])
	}
	site := readings[0].site
	rule.readings, rule.Price = readings, rule.Price+readings[0].cost+readings[0].body.Price
	if site.cost > cost.Believed(len(l.changed)) && site.cost < cost.FromLine {
		rule.shaky = "the examples show too little to tell which lines to change"
	}
	// Lines may have been passed over for no reason, and then an ordinary rule does better.
	if site.cost > cost.Believed(len(l.changed)) && !rule.Varies && !rule.Hedges && rule.drops == nil && !l.addsBlanks() {
		return false
	}
	return rule.LooksAround() || rule.drops != nil || tabular || l.addsBlanks()
}

// goesByPlace reports whether the examples are better explained by where their lines stand than by a rewrite.
// One is enough if it puts a line where the key of a sorted text changes.
func (l *learner) goesByPlace(site *test) bool {
	partsRuns := l.placing != instead && site.cost <= cost.SameKey+2*cost.LaterField
	return site.looksAround && !l.Code && (partsRuns || len(l.changed) > 1 && site.cost <= cost.Believed(1))
}

// addsBlanks reports whether the examples only put in blank lines, which no ordinary rule learns.
func (l *learner) addsBlanks() bool { return l.placing != instead && isBlank(l.changed[0].out) }

// valueReadings returns the best reading of some proposals, and its rivals.
func (l *learner) valueReadings(rule *Rule, proposals []proposal, wanted func(proposal) bool) (readings []*reading) {
	slices.SortStableFunc(proposals, func(a, b proposal) int { return a.cost() - b.cost() })
	best := unaffordable
	for _, p := range proposals {
		// Where every value is the same so far, nothing speaks for one kind of value against another.
		near := !p.varies && l.join == nil || p.cost() <= best+cost.DocumentRival
		if wanted(p) && near {
			if readings = append(readings, l.readingsOf(p, rule)...); len(readings) > 0 {
				best = min(best, p.cost())
			}
		}
	}
	if rule.Varies {
		return l.closest(readings)
	}
	var rivals []*reading
	for _, name := range []string{"above", "path", "total", "difference", "n"} {
		kind := l.closest(slices.DeleteFunc(slices.Clone(readings), func(r *reading) bool { return r.value.name != name }))
		rivals = append(rivals, slices.CompactFunc(kind, func(a, b *reading) bool { return a.value == b.value })...)
	}
	return rivals
}

// withOwnLine adds the readings that need no value. They lead if the examples show no value changing,
// unless that is a cell filled down.
func (l *learner) withOwnLine(readings []*reading, rule *Rule) []*reading {
	var p proposal
	for _, u := range l.changed {
		p.examples = append(p.examples, Example{In: u.line, Out: u.out})
	}
	own := l.readingsOf(p, rule)
	if len(own) > 0 && len(l.changed) > 1 && len(readings) > 0 {
		readings = slices.DeleteFunc(readings, func(r *reading) bool { return r.countsInVain(own[0].body) })
		rule.Varies = rule.Varies && len(readings) > 0
	}
	switch {
	case len(own) == 0 && !rule.Varies:
		rule.shaky = "the examples show too little to tell where the new text comes from"
		return readings
	case len(own) == 0:
		return readings
	case len(readings) == 0:
		return own
	case !rule.Varies && readings[0].value.fills:
		rule.Hedges = true
		return slices.Concat(readings, own)
	case !rule.Varies:
		rule.Hedges = true
		return slices.Concat(own, readings)
	case own[0].body.Cases > 1 || readings[0].body.Price > 0 && own[0].body.Price > readings[0].body.Price+cost.OwnLine:
		return readings
	case l.Code && own[0].body.Price == 0 && (!readings[0].value.counts || l.shiftsEvenly()):
		return nil
	}
	return append(readings, own[0])
}

// countsInVain reports a counter from an odd number whose body is no simpler than one that needs no counter.
func (r *reading) countsInVain(own *Body) bool {
	odd := r.value.name == "n" && r.value.cost >= cost.Counting+cost.OddStart
	return odd && own.Cases == 1 && own.Price > 0 && own.Price <= r.body.Price+r.value.cost
}

// closest returns the cheapest reading and its rivals, each of which differs from it in its test or else in its value.
func (l *learner) closest(readings []*reading) (rivals []*reading) {
	slices.SortStableFunc(readings, func(a, b *reading) int { return a.cost - b.cost })
	var values []*reading
	for _, r := range readings {
		switch {
		case r.cost > readings[0].cost+cost.DocumentRival:
		case !slices.ContainsFunc(values, func(other *reading) bool { return other.value == r.value }):
			values = append(values, r)
		case r.value == readings[0].value:
			rivals = append(rivals, r)
		}
	}
	return append(distinctFirst(values, l.sourceTexts), rivals...)
}

// sourceTexts returns what a reading's value is made from at each likely site.
func (l *learner) sourceTexts(r *reading) (texts []byte) {
	for _, units := range l.units {
		var m memory
		for n := range units {
			u := &units[n]
			if r.value.passing(&u.place, &m, u.likely); u.likely {
				texts, _ = r.value.write(append(texts, '\n'), &u.place, &m)
			}
		}
	}
	return texts
}

// guessSites marks the units that are likely to be sites, by the best test that tells the changed from the kept.
func (l *learner) guessSites() []*test {
	first := l.changed[0]
	_, fresh := altered(first.line, first.out)
	lead := outline(first.out[:fresh.Hi])
	renumbers := outline(first.line) == outline(first.out) && strings.HasSuffix(lead, "0")
	for _, units := range l.units {
		for n := range units {
			u := &units[n]
			u.likely = u.fate == changed
			u.lookalike = renumbers && u.fate == kept && strings.HasPrefix(outline(u.line), lead)
		}
	}
	tests := l.pick(func(u *unit) choice { return u.choice(l.join == nil) }, false)
	for _, units := range l.units {
		var m memory
		for n := 0; n < len(units) && len(tests) > 0; n++ {
			u := &units[n]
			holds := tests[0].holds(&u.place, &m)
			u.likely = u.likely || u.fate == unknown && holds && !isBlank(u.line)
		}
	}
	return tests
}

// choice says whether a unit is a site, given whether it would change if it were.
func (u *unit) choice(wouldChange bool) choice {
	switch {
	case u.fate == changed:
		return picked
	case u.fate == kept && wouldChange && !isBlank(u.line):
		return spared
	}
	return either
}

// leniencies says whether to count the lookalikes as sites: not, and then too if there are any.
func (l *learner) leniencies() []bool {
	for _, units := range l.units {
		if slices.ContainsFunc(units, func(u unit) bool { return u.lookalike }) {
			return []bool{false, true}
		}
	}
	return []bool{false}
}

// readingsOf learns the body of a proposal, and returns it with each test of its sites that gives the examples.
func (l *learner) readingsOf(p proposal, rule *Rule) (readings []*reading) {
	body := l.shared("line", p.examples, func() *Body { return l.lineBody(p.examples) })
	if body == nil || l.ctx.Err() != nil || body.Cases > 1 && 2*body.Cases > len(p.examples) {
		return nil
	}
	base := reading{site: everyLine, body: body, value: p.value, placing: l.placing}
	if p.value != nil {
		base.cost = p.cost() + (body.Cases-1)*cost.Branch
		if l.placing == instead && l.join == nil && !p.value.perHole {
			base.stamp = stampOf(p.examples)
		}
	}
	for _, site := range l.sitesOf(base, p.lenient, rule) {
		r := base
		if r.site, r.cost = site, base.cost+site.cost; l.gives(&r, rule) {
			readings = append(readings, &r)
		}
	}
	return readings
}

// sitesOf returns the tests for a reading's sites. They may pick the kept units that it would leave anyway.
func (l *learner) sitesOf(r reading, lenient bool, rule *Rule) []*test {
	stays, doubted := l.staying(&r, rule)
	allowing := func(stays func(*unit) bool) []*test {
		return l.pick(func(u *unit) choice { return u.choice(!stays(u) && (!lenient || !u.lookalike)) }, false)
	}
	sites := allowing(func(u *unit) bool { return stays[u] })
	// A plain test that keeps the body from the lines which it would leave in doubt spares all others like them.
	if len(doubted) > 0 {
		narrow := allowing(func(u *unit) bool { return stays[u] && !doubted[u] })
		if len(narrow) > 0 && narrow[0].cost <= cost.LineKeyword {
			return narrow
		}
	}
	// Where the value comes from the kept units, a test that picks them fails.
	// It must not crowd out the rivals of another.
	if len(sites) > 0 && r.value != nil && r.value.cut != nil {
		if r.site = sites[0]; !l.gives(&r, rule) {
			if strict := allowing(func(*unit) bool { return false }); len(strict) > 0 {
				return strict
			}
		}
	}
	return sites
}

// walk runs one reading on the units that the examples show, and reports whether visit accepts each.
func (l *learner) walk(r *reading, rule *Rule, visit func(u *unit, v *verdict) bool) bool {
	alone := &Rule{only: l.Only, readings: []*reading{r}, joins: rule.joins, drops: rule.drops[:min(len(rule.drops), 1)]}
	w := alone.NewWalker()
	for i, units := range l.units {
		w.state = w.rule.newState()
		end := l.texts[i].passages[len(l.texts[i].passages)-1].end
		for n := 0; n < len(units) && units[n].number < end; n++ {
			if w.judge(&units[n].place); !visit(&units[n], &w.verdicts[0]) {
				return false
			}
		}
	}
	return true
}

// staying returns the kept units that a reading leaves as they are even if its test picks them,
// and those of them that it is not sure of.
func (l *learner) staying(r *reading, rule *Rule) (stays, doubted map[*unit]bool) {
	stays, doubted = map[*unit]bool{}, map[*unit]bool{}
	l.walk(r, rule, func(u *unit, v *verdict) bool {
		stays[u] = u.fate == kept && (!v.changes && v.status != doubt.Unmatched || v.lacksValue)
		if stays[u] && v.status == doubt.Unsure && !v.lacksValue {
			doubted[u] = true
		}
		return true
	})
	return stays, doubted
}

func (l *learner) gives(r *reading, rule *Rule) bool {
	return l.walk(r, rule, func(u *unit, v *verdict) bool {
		r.optional = r.optional || u.fate == kept && v.lacksValue
		return u.fate == unknown || u.fate == changed == v.changes && (!v.changes || string(v.out) == u.out)
	})
}
