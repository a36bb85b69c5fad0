package search

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/sequence"
	"tdx/synth/internal/search/work"
	"tdx/synth/internal/view"
)

// learnTable is learnRule for rows of which one may be a table's header. A header has names where the other rows
// have values, so it gets a branch of its own before it may bend their rule.
func (l *learner) learnTable(rows []work.Row) (Result, error) {
	at := slices.IndexFunc(rows, func(r work.Row) bool { return isHeader(r, rows) })
	if at < 0 {
		return l.learnRule(rows)
	}
	body, err := l.learnRule(without(rows, at))
	if err != nil || !bentBy(body.Candidates[0], l.fitter.Fit(rows, work.Unlimited)) {
		return l.learnRule(rows)
	}
	header := lang.Branch{Test: isExactly(rows[at].Text)}
	if rows[at].Out != "" {
		header.Seq = lang.Seq{{Constant: rows[at].Out}}
	}
	for i, c := range body.Candidates {
		body.Candidates[i].Rule = append(lang.Rule{header}, c.Rule...)
	}
	for i, typo := range body.Typos {
		if typo.Example >= at {
			body.Typos[i].Example++
		}
	}
	body.Header = true
	return body, nil
}

func without(rows []work.Row, i int) []work.Row { return slices.Concat(rows[:i], rows[i+1:]) }

// bentBy reports whether taking in a header would spoil a rule: the joint sequence, if any,
// is much dearer or no longer reads the values.
func bentBy(body Candidate, joint *sequence.Fit) bool {
	if joint == nil || joint.Cost > body.Cost+cost.Branch {
		return true
	}
	reads := func(piece *lang.Piece) bool {
		_, ok := piece.Convert.(lang.Reader)
		return ok
	}
	return slices.ContainsFunc(body.Rule[0].Seq, reads) && !slices.ContainsFunc(joint.Seq, reads)
}

// isHeader reports whether a row's cells are all names, and every other row has as many cells, and digits.
func isHeader(r work.Row, rows []work.Row) bool {
	at := strings.IndexAny(r.Text, ",;\t|")
	if at < 0 || len(rows) < 2 || chars.Kinds(r.Text)&chars.Digit != 0 || strings.Contains(r.Text, "\n") {
		return false
	}
	cells := view.Cells{Delimiter: r.Text[at], Unquoted: true}
	names := cells.Items(nil, r.Text, -1)
	named := func(cell lang.Range) bool { return chars.Kinds(cell.In(r.Text))&chars.Letter != 0 }
	under := func(other work.Row) bool {
		valued := chars.Kinds(other.Text)&chars.Digit != 0
		return other == r || valued && len(cells.Items(nil, other.Text, -1)) == len(names)
	}
	return work.All(names, named) && work.All(rows, under)
}
