package loop

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/constant"
	"tdx/synth/internal/search/like"
	"tdx/synth/internal/search/work"
	"tdx/synth/internal/view"
)

// Substitution replaces every occurrence of the few texts that differ between inputs and outputs: "a@b.c" to
// "a at b dot c". It takes no search, so it is the one kind that may stand in another loop's body.
type Substitution struct{}

const (
	// mostEntries is enough for a set of accents or of quotes. A longer table spells its examples out.
	mostEntries = 12
	// longestEntry, in bytes, is a few words.
	longestEntry = 32
)

// entry is a text and what replaces it.
type entry struct{ old, new string }

// table is the different changes in all rows, the longest text first.
type table struct {
	entries     []entry
	occurrences int // the most in one row
	price       int
}

// Propose implements [Proposer].
func (Substitution) Propose(o Opening) {
	if !o.First() || !o.Affords(cost.Replace+cost.Punctuation) {
		return
	}
	var tables []table
	for _, g := range grains {
		t, ok := tableOf(o, g)
		same := func(other table) bool { return slices.Equal(other.entries, t.entries) }
		if ok && !slices.ContainsFunc(tables, same) {
			t.price = t.priceIn(o)
			tables = append(tables, t)
		}
	}
	for i, t := range tables {
		// A letter that only ever changes in one word is no simpler than that word, however short it is to write.
		for _, finer := range tables[i+1:] {
			alike := len(finer.entries) == len(t.entries) && finer.occurrences == t.occurrences
			if alike && chars.Kinds(t.entries[0].old)&^chars.Letter == 0 {
				t.price = min(t.price, finer.price-cost.WholeWord)
			}
		}
		t.offer(o)
	}
}

// tableOf returns the changes at some grain, unless they contradict each other or explain nothing.
func tableOf(o Opening, g grain) (t table, ok bool) {
	for _, row := range o.Rows {
		if !mostlyKept(row) {
			return table{}, false
		}
		changes := g.changes(&o.Runner.Meter, row.Text, row.Out)
		t.occurrences = max(t.occurrences, len(changes))
		if !work.All(changes, t.add) {
			return table{}, false
		}
	}
	if slices.ContainsFunc(t.entries, func(e entry) bool { return e.isData(o.Rows, len(t.entries)) }) {
		return table{}, false
	}
	// Where two start together, the longer must come first.
	slices.SortStableFunc(t.entries, func(a, b entry) int { return len(b.old) - len(a.old) })
	return t, len(t.entries) > 0
}

// mostlyKept reports whether an output is long enough to be its input with some texts replaced.
func mostlyKept(row work.Row) bool {
	const shrinks, slack = 4, 16
	return len(row.Text) <= shrinks*len(row.Out)+slack
}

// add enters a change, and reports whether the table can have it.
func (t *table) add(change entry) bool {
	if i := slices.IndexFunc(t.entries, func(known entry) bool { return known.old == change.old }); i >= 0 {
		return t.entries[i] == change
	}
	t.entries = append(t.entries, change)
	return len(t.entries) <= mostEntries && change.old != "" && len(change.old) <= longestEntry
}

// isData reports whether an entry, in a table of some size, only spells out an example's own data.
func (e entry) isData(rows []work.Row, size int) bool {
	kinds := chars.Kinds(e.old)
	worded := kinds&chars.Letter != 0
	number := kinds&chars.Digit != 0 && len(e.old) > 1
	phrase := worded && strings.Contains(e.old, " ")
	_, alike := chars.Alike(e.old, e.new)
	shortened := e.new != "" && alike == len(e.new)
	wrapped := worded && len(e.old) > 1 && strings.Contains(e.new, e.old)
	return size > 1 && (number || phrase || shortened) || size > 2 && wrapped ||
		slices.ContainsFunc(rows, func(r work.Row) bool { return r.Text == e.old })
}

func (t table) priceIn(o Opening) int {
	price := cost.Replace + cost.Entry*(len(t.entries)-1)
	if t.occurrences == 1 {
		price += cost.OneOccurrence
	}
	for _, e := range t.entries {
		price += e.priceIn(o)
	}
	return price
}

func (e entry) priceIn(o Opening) int {
	price := constant.Length(e.old) + min(o.Prices.Of(e.new), constant.Length(e.new)+cost.Echo)
	kinds, text := chars.Kinds(e.old), o.Rows[0].Text
	if at := strings.Index(text, e.old); len(e.old) > 1 {
		if kinds == chars.Space || at >= 0 && chars.CutsToken(text, at, at+len(e.old)) {
			price += cost.OddEntry
		}
	}
	if kinds&chars.Alnum != 0 && !work.All(o.Rows, func(r work.Row) bool { return like.Contains(r.Text, e.old) }) {
		price += cost.RareEntry
	}
	return price
}

// offer offers the table for whole words, if it has words, and for texts wherever they stand.
func (t table) offer(o Opening) {
	if !o.Affords(t.price) {
		return
	}
	if slices.ContainsFunc(t.entries, func(e entry) bool { return chars.Kinds(e.old)&chars.Alnum != 0 }) {
		if o.Offer(o.Finder.Whole(), t.loop(true), t.price) {
			t.price += cost.WholeWord
		}
	}
	if o.Affords(t.price) {
		o.Offer(o.Finder.Whole(), t.loop(false), t.price)
	}
}

func (t table) loop(wholeWords bool) *lang.Arrange {
	literals, body := make([]view.Literal, len(t.entries)), make(lang.Rule, len(t.entries))
	for i, e := range t.entries {
		literals[i] = view.Literal{Text: e.old, Whole: wholeWords}
		body[i].Seq = constantSeq(e.new)
		if i < len(t.entries)-1 {
			body[i].Test = &lang.Test{View: literals[i], Where: lang.Throughout}
		}
	}
	if len(literals) == 1 {
		return &lang.Arrange{View: literals[0], Body: body, InPlace: true}
	}
	return &lang.Arrange{View: &view.AnyOf{Literals: literals}, Body: body, InPlace: true}
}
