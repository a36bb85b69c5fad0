package history

import (
	"slices"
	"sort"
	"strings"
	"sync"

	"tdx/lsp/internal/text"
	"tdx/synth"
	"tdx/synth/repeat"
	"tdx/synth/transform"
)

const maxOutcomes = 8

// Source is the transform that an outcome came from.
type Source struct {
	ID, Name string
	*transform.Learned
	Appliers *sync.Pool      // of *records.Applier
	Repeated []synth.Example // the hand edits that it was learned from, if it has no file
}

// IsRepeat reports a transform that was learned from hand edits.
func (s Source) IsRepeat() bool { return s.Repeated != nil }

// HasPattern reports a rewrite whose sites do not depend on the lines above them, and so mean the same in any file.
func (s Source) HasPattern() bool { return s.Rule.Rewrites() && !s.Rule.Walks() }

// same tells repeats apart by their examples, since all have one ID.
func (s Source) same(o Source) bool {
	return s.ID == o.ID && (s.Repeated == nil || slices.ContainsFunc(s.Repeated, func(e synth.Example) bool {
		return repeat.Shares(o.Repeated, e)
	}))
}

// Left is a record that a transform left behind.
type Left struct {
	text.Span
	*synth.Result
}

// Outcome is what a transform has done to a document. Its spans are in order.
type Outcome struct {
	Source Source
	Done   []text.Span // the text that it wrote, as far as that survives
	Left   []Left
	Scope  []text.Span // what a rewrite has been applied to, where an answer may find more sites
	// Reworked holds the last few records that were left behind, and then edited by hand.
	Reworked []Reworked
	lost     lostLines
}

// Reworked is where a record is now, and what it was when it was left behind.
type Reworked struct {
	text.Span
	Was string
}

const maxReworked = 16

// Step is one application of a transform.
type Step struct {
	Source   Source
	Selected []text.Span // in order; what was left behind there before is decided anew
	Scope    []text.Span // the selection, if the transform is a rewrite
	Edits    []text.Edit // in order; each holds one changed record, or several neighbours
	Left     []Left      // at their places before the edits
}

// Apply returns the history after a step.
func (h History) Apply(step Step) History {
	after := h.Text.Apply(step.Edits...)
	own := h.Outcome(step.Source)
	own.Left = slices.DeleteFunc(slices.Clone(own.Left), func(l Left) bool { return len(Overlapping(step.Selected, l.Span)) > 0 })
	own.Left = append(own.Left, step.Left...)
	own.Reworked = slices.DeleteFunc(slices.Clone(own.Reworked), func(r Reworked) bool {
		return slices.ContainsFunc(step.Edits, func(e text.Edit) bool { return e.Overlaps(r.Span) })
	})
	own.Scope = Disjoint(slices.Concat(own.Scope, step.Scope))
	slices.SortFunc(own.Left, func(a, b Left) int { return a.Start - b.Start })

	outcomes := slices.DeleteFunc(slices.Clone(h.Outcomes), func(o Outcome) bool { return o.Source.same(step.Source) })
	outcomes = followOutcomes(last(append(outcomes, own), maxOutcomes), step.Edits, after)
	latest := &outcomes[len(outcomes)-1]
	latest.Done = append(latest.Done, written(h.Text, step.Edits)...)
	slices.SortFunc(latest.Done, func(a, b text.Span) int { return a.Start - b.Start })

	hand := followHandEdits(h.HandEdits, step.Edits)
	for i := range hand {
		hand[i].Settled = true
	}
	return History{Text: after, HandEdits: hand, Outcomes: outcomes}
}

// Outcome returns what a transform has done so far.
func (h History) Outcome(source Source) Outcome {
	for _, o := range h.Outcomes {
		if o.Source.same(source) {
			o.Source = source
			return o
		}
	}
	return Outcome{Source: source}
}

// Answers returns the examples that a repeat has gained since it was learned from these hand edits.
func (h History) Answers(source Source) []synth.Example {
	i := slices.IndexFunc(h.Outcomes, func(o Outcome) bool { return o.Source.same(source) })
	if i < 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(h.Outcomes[i].Source.Repeated), func(e synth.Example) bool {
		return repeat.Shares(source.Repeated, e)
	})
}

// written returns where the edits' new text is. Neighbouring lines form one span, which keeps later keystrokes cheap.
func written(before text.Text, edits []text.Edit) []text.Span {
	var spans []text.Span
	m := newMover(edits, text.Text{})
	for i := range edits {
		if edits[i].New == "" {
			continue
		}
		if i > 0 && edits[i-1].New != "" && Adjoin(before, edits[i-1].Span, edits[i].Span) {
			spans[len(spans)-1].End = m.result(i).End
		} else {
			spans = append(spans, m.result(i))
		}
	}
	return spans
}

// Adjoin reports whether nothing but a little white space lies between two spans.
func Adjoin(t text.Text, first, second text.Span) bool {
	const little = 64
	gap := text.Span{Start: first.End, End: second.Start}
	return gap.Len() <= little && strings.TrimSpace(t.Slice(gap)) == ""
}

// Overlapping returns those of some ordered, disjoint spans that overlap another.
func Overlapping(spans []text.Span, s text.Span) []text.Span {
	spans = spans[sort.Search(len(spans), func(i int) bool { return spans[i].End > s.Start }):]
	return spans[:sort.Search(len(spans), func(i int) bool { return spans[i].Start >= s.End })]
}

func followOutcomes(outcomes []Outcome, edits []text.Edit, after text.Text) []Outcome {
	if len(outcomes) == 0 {
		return nil
	}
	m := newMover(edits, after)
	moved := make([]Outcome, len(outcomes))
	for i, o := range outcomes {
		moved[i] = Outcome{Source: o.Source, Done: make([]text.Span, 0, len(o.Done)), Left: make([]Left, 0, len(o.Left)), lost: o.lost}
		for _, s := range o.Scope {
			moved[i].Scope = append(moved[i].Scope, m.stretch(s))
		}
		for _, r := range o.Reworked {
			moved[i].Reworked = append(moved[i].Reworked, Reworked{m.grow(r.Span), r.Was})
		}
		for _, s := range o.Done {
			moved[i].Done = m.remains(moved[i].Done, s)
		}
		for _, l := range o.Left {
			if span, intact := m.move(l.Span); intact {
				moved[i].Left = append(moved[i].Left, Left{span, l.Result})
			}
		}
	}
	return moved
}

// followReworked notes the record, if any, that a change edits and an outcome had left behind.
func followReworked(before text.Text, c Change, old Outcome, moved *Outcome) {
	if len(old.Left) != len(moved.Left)+1 {
		return
	}
	m := newMover([]text.Edit{c.Edit}, c.After)
	for _, l := range old.Left {
		if _, intact := m.move(l.Span); !intact {
			moved.Reworked = last(append(moved.Reworked, Reworked{m.grow(l.Span), before.Slice(l.Span)}), maxReworked)
		}
	}
}

// isDone reports whether some lines hold a result of a repeat.
func (h History) isDone(lines text.Span) bool {
	return slices.ContainsFunc(h.Outcomes, func(o Outcome) bool {
		return o.Source.IsRepeat() && len(Overlapping(o.Done, lines)) > 0
	})
}

func (h History) awaitsRepeat(lines text.Span) bool {
	return slices.ContainsFunc(h.Outcomes, func(o Outcome) bool {
		return o.Source.IsRepeat() && slices.ContainsFunc(o.Left, func(l Left) bool { return l.Overlaps(lines) })
	})
}
