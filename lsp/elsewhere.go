package lsp

import (
	"cmp"
	"context"
	"slices"

	"tdx/synth"
)

// The hand edits of other documents are looked at this far back.
const (
	maxOtherDocuments = 4
	maxOtherEdits     = 4
)

// others returns the other documents that have hand edits, the one changed last first.
func (t target) others() (edited []*document) {
	for _, d := range t.view {
		if d.key != t.key && d.file == nil && len(d.HandEdits) > 0 {
			edited = append(edited, d)
		}
	}
	slices.SortFunc(edited, func(a, b *document) int { return cmp.Compare(b.touched, a.touched) })
	return edited[:min(len(edited), maxOtherDocuments)]
}

// alikeElsewhere returns the hand edits of other documents in which the same words come and go as in an example.
func (t target) alikeElsewhere(example synth.Example) (alike []synth.Example) {
	gone, come := synth.Exchange(example)
	for _, d := range t.others() {
		job, _ := target{document: d, cursor: -1}.repeatJob()
		for _, e := range job.Edits[max(len(job.Edits)-maxOtherEdits, 0):] {
			other, ok := e.Trimmed(job.Text).Example(job.Text)
			otherGone, otherCome := synth.Exchange(other)
			if ok && len(gone)+len(come) > 0 && slices.Equal(gone, otherGone) && slices.Equal(come, otherCome) {
				alike = append(alike, other)
			}
		}
	}
	return alike
}

// borrowed returns the last edit of the document changed last, if that is a rewrite which names what it changes.
func (t target) borrowed(ctx context.Context) ([]candidate, error) {
	others := t.others()
	if len(others) == 0 {
		return nil, errNoEdit
	}
	source, err := t.view.whole(others[0]).lastRepeat(ctx)
	if err != nil || !source.Rule.Anchored() {
		return nil, cmp.Or(ctx.Err(), errNoEdit)
	}
	var c candidate
	if c.Source, c.Selection = source, t.selection; t.cursor >= 0 {
		c.Selection = t.view.whole(t.document).selection
	}
	return []candidate{c}, nil
}
