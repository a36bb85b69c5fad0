package main

import (
	"slices"
	"strings"

	"tdx/internal/patch"
	"tdx/internal/safefile"
	"tdx/synth"
	"tdx/synth/records"
)

// proposal is what an agenda would do to one record.
type proposal struct {
	records.Record
	synth.Result
	cut           int     // the end of the text that goes if the record is deleted
	before, after string  // the lines that an example of it must have around it
	foreign       bool    // it is in doubt only for the language of its file
	by            []*rule // the rules that have a say in it
}

// doubt makes a sure proposal unsure.
func (p *proposal) doubt(reason string) {
	if p.Status == synth.Sure {
		p.Status, p.Readings, p.Reason = synth.Unsure, []string{p.Out}, reason
	}
}

// proposer works out an agenda's proposals for whole files. It is not safe for concurrent use.
type proposer struct {
	*agenda
	appliers map[*synth.Rule]*records.Applier
}

func newProposer(a *agenda) *proposer { return &proposer{a, map[*synth.Rule]*records.Applier{}} }

// propose yields, in order, the records of a file that change or are in doubt. Every rule sees the text
// as it is, so that none works on another's results.
func (p *proposer) propose(path, text string, options records.Options, yield func(*proposal) bool) error {
	path = realPath(path)
	if file := p.edited[path]; file != nil && file.Disk != text {
		return safefile.ErrChanged
	}
	settle := func(found *proposal) bool {
		if answer, ok := p.settled[place{path, found.Start, found.Raw}]; ok {
			found.Result = synth.Result{Out: answer.Out, Deleted: answer.Delete}
		}
		return yield(found)
	}
	if len(p.rules) == 1 {
		p.proposeBy(p.rules[0], path, text, options, settle)
		return nil
	}
	var all []*proposal
	for _, r := range p.rules {
		p.proposeBy(r, path, text, options, func(found *proposal) bool {
			all = append(all, found)
			return true
		})
	}
	for _, found := range combined(all) {
		if !settle(found) {
			break
		}
	}
	return nil
}

func (p *proposer) proposeBy(r *rule, path, text string, options records.Options, yield func(*proposal) bool) {
	if !r.isFor(path) {
		return
	}
	applier := p.appliers[r.Rule]
	if applier == nil {
		applier = records.NewApplier(r.Rule)
		p.appliers[r.Rule] = applier
	}
	var written []patch.Span
	if file := p.edited[path]; file != nil {
		written = file.Written
	}
	options.Every = false
	applier.Edits(text, options, func(e *records.Edit) bool {
		for len(written) > 0 && written[0].End <= e.Start {
			written = written[1:]
		}
		rewritten := len(written) > 0 && written[0].Start < e.End || len(p.astray) > 0 && hasAll(p.astray, e.Raw)
		// What the diff has made by this rule is done, and what else it has written is no near miss.
		if rewritten && (hasAll(r.wrote, e.Raw) || !e.Changes()) {
			return true
		}
		if _, answered := p.settled[place{path, e.Start, e.Raw}]; e.Status == synth.Sure && !e.Changes() && !answered {
			return true
		}
		found := &proposal{Record: *e.Record, Result: applier.Result(), cut: records.PastEnding(text, e.End), by: []*rule{r}}
		if rewritten {
			found.doubt("the diff has changed it already, in another way")
		} else if doubt := r.doubtIn(path, e.Text()); doubt != "" && e.Status == synth.Sure {
			found.doubt(doubt)
			found.foreign = r.doubt == ""
		}
		if found.Status != synth.Sure {
			before, after := applier.Context()
			found.before, found.after = strings.Clone(before), strings.Clone(after)
		}
		return yield(found)
	})
}

// combined puts proposals in order, and makes one of those that share a line.
func combined(all []*proposal) (disjoint []*proposal) {
	slices.SortStableFunc(all, func(a, b *proposal) int {
		if a.Start != b.Start {
			return a.Start - b.Start
		}
		return b.End - a.End
	})
	for _, next := range all {
		if n := len(disjoint); n > 0 && next.Start < disjoint[n-1].cut {
			disjoint[n-1].absorb(next)
		} else {
			disjoint = append(disjoint, next)
		}
	}
	return disjoint
}

// absorb takes in another rule's proposal, which starts within this one.
// Both are done if their order makes no difference.
func (p *proposal) absorb(other *proposal) {
	const clash = "two of the edits would change it"
	earlier, same := p.by, p.Start == other.Start && p.End == other.End
	p.by = append(slices.Clip(p.by), other.by...)
	switch {
	case p.Status == synth.Sure && p.Deleted && other.End <= p.End:
		return
	case same && other.Status == synth.Sure && (other.Deleted || other.Out == p.Out && !p.Deleted):
		p.Result = other.Result
		return
	case same && p.Status == other.Status && p.Out == other.Out && p.Deleted == other.Deleted:
		return
	case slices.ContainsFunc(p.by, func(r *rule) bool { return r.Rule.Walks() }):
		// Such a rule cannot be run on a line by itself, to see whether the order matters.
		p.doubt(clash)
		return
	case other.End > p.End || other.Deleted || other.Status == synth.Unmatched || p.Status == synth.Unmatched:
		p.doubt(clash)
		return
	}
	first := other.by[0].Rule.Apply(p.Out)
	otherAlone := records.Normalize(p.Raw[:other.Start-p.Start] + other.Out + p.Raw[other.End-p.Start:])
	second, sure := otherAlone, first.Status == synth.Sure && other.Status == synth.Sure
	for _, r := range earlier {
		result := r.Rule.Apply(second)
		second, sure = result.Out, sure && result.Status == synth.Sure
	}
	if sure && p.Status == synth.Sure && first.Out == second {
		p.Out = second
		return
	}
	p.doubt(clash)
	for _, reading := range []string{otherAlone, first.Out, second} {
		if reading != "" && !slices.Contains(p.Readings, reading) {
			p.Readings = append(p.Readings, reading)
		}
	}
}
