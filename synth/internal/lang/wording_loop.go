package lang

import "strings"

// of words a part of a subject. The record itself goes without saying.
func of(part, subject string) string {
	switch subject {
	case Record:
		return part
	case item:
		return "its " + part
	}
	return part + " of the " + strings.TrimPrefix(strings.TrimPrefix(subject, "the "), "its ")
}

// Describe words the loop over a subject.
func (a *Arrange) Describe(subject string) string {
	if a.InPlace {
		return subject + " with " + a.describeReplacement()
	}
	clauses := []string{of(Plural(a.View.Noun()), subject)}
	if a.Filter != nil {
		clauses = append(clauses, "each only if "+a.Filter.Describe())
	}
	if a.Choose != nil {
		clauses[0] += " " + a.Choose.Describe()
	}
	if a.Order != nil {
		clauses[0] += " " + a.Order.Describe()
	}
	if a.Body != nil {
		clauses = append(clauses, "each "+a.Body.describeBody())
	}
	if a.First != nil {
		clauses = append(clauses, "but the first "+a.First.describeBody())
	}
	switch {
	case a.LastSeparator != "":
		clauses = append(clauses, "joined by "+Quote(a.Separator)+" and lastly by "+Quote(a.LastSeparator))
	case a.Separator != "":
		clauses = append(clauses, "joined by "+Quote(a.Separator))
	case a.View.Noun() != "character":
		clauses = append(clauses, "run together")
	}
	return strings.Join(clauses, ", ")
}

// describeBody words what a loop does to an item, to follow "each".
func (r Rule) describeBody() string {
	words := r.Describe(item)
	switch converted, ok := strings.CutPrefix(words, item+" "); {
	case len(r) > 1 || len(r[0].Seq) > 1:
		return "as (" + words + ")"
	case len(r[0].Seq) == 0:
		return "removed"
	case ok:
		return converted
	}
	return "as " + words
}

func (a *Arrange) describeReplacement() string {
	table, ok := a.View.(interface{ Nouns() []string })
	if a.Filter != nil {
		return "each " + a.View.Noun() + ", if " + a.Filter.Describe() + ", " + a.Body.describeBody()
	}
	if !ok || len(table.Nouns()) != len(a.Body) {
		return "each " + a.View.Noun() + " " + a.Body.describeBody()
	}
	entries := table.Nouns()
	for i := range entries {
		entries[i] += " " + a.Body[i:i+1].untested().describeBody()
	}
	return "each " + strings.Join(entries, ", ")
}

func (r Rule) untested() Rule { return Only(r[0].Seq...) }

// Describe words the order, with positions counted from 1 to L.
func (o *Order) Describe() string {
	parts := make([]string, len(o.Runs))
	for i := range o.Runs {
		parts[i] = o.Runs[i].describe()
	}
	if len(parts) == 1 && parts[0] == Reversed.Runs[0].describe() {
		return "in reverse order"
	}
	return "in the order (" + strings.Join(parts, "; ") + ")"
}

func (r *Run) describe() string {
	once := r.Until == Rounds && r.Count == Form{Zero, 1}
	if lane := r.Lanes[0]; r.Until == Reaching && r.Count.Base == lane.Start.Base {
		positions := []string{lane.Start.String()}
		for next := lane.Start; next != r.Count && len(positions) < 4; positions = append(positions, next.String()) {
			next.Offset += lane.Step
		}
		if positions[len(positions)-1] == r.Count.String() {
			return strings.Join(positions, ", ")
		}
	}
	lanes := make([]string, len(r.Lanes))
	for i, lane := range r.Lanes {
		switch lanes[i] = lane.Start.String(); {
		case lane.Free:
			lanes[i] = Quote(*lane.Constant)
		case lane.Constant != nil:
			lanes[i] = Quote(*lane.Constant) + " for " + lanes[i]
		}
		if lane.Step != 0 && !once {
			next := Form{lane.Start.Base, lane.Start.Offset + lane.Step}
			lanes[i] += ", " + next.String() + ", …"
		}
	}
	words := strings.Join(lanes, " in turn with ")
	switch {
	case once, r.Until == ListEnd:
		return words
	case r.Until == Reaching:
		return words + ", " + r.Count.String()
	case r.Until == BothEnds:
		return words + " extended to both ends"
	case r.Until == Slots:
		return words + " for " + r.Count.String() + " items"
	}
	return words + " " + r.Count.String() + " times"
}
