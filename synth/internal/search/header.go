package search

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// learnTable is learnRule for rows of which one may be a table's header. A header has names where the other rows
// have values, so it gets a branch of its own before it may bend their rule.
func (l *learner) learnTable(rows []row, samples []sample) (Result, error) {
	at := slices.IndexFunc(rows, func(r row) bool { return isHeader(r, rows) })
	if at < 0 {
		return l.learnRule(rows, samples)
	}
	body, err := l.learnRule(slices.Delete(slices.Clone(rows), at, at+1), samples)
	if err != nil || !bentBy(body.Candidates[0], l.fit(rows, 0, unreached)) {
		return l.learnRule(rows, samples)
	}
	header := lang.Branch{
		Test: &lang.Test{View: view.Literal{Text: rows[at].Text}, Where: lang.Throughout},
		Seq:  withoutEmpty(lang.Seq{{Constant: rows[at].out}}),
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

// bentBy reports whether taking in a header would spoil a rule: the joint sequence, if any,
// is much dearer or no longer reads the values.
func bentBy(body Candidate, joint *sequence) bool {
	if joint == nil || joint.goal.cost > body.Cost+cost.Branch {
		return true
	}
	reads := func(piece *lang.Piece) bool {
		_, ok := piece.Convert.(lang.Reader)
		return ok
	}
	return slices.ContainsFunc(body.Rule[0].Seq, reads) && !slices.ContainsFunc(joint.cheapest(), reads)
}

// isHeader reports whether a row's cells are all names, and every other row has as many cells, and digits.
func isHeader(r row, rows []row) bool {
	at := strings.IndexAny(r.Text, ",;\t|")
	if at < 0 || len(rows) < 2 || chars.Kinds(r.Text)&chars.Digit != 0 || strings.Contains(r.Text, "\n") {
		return false
	}
	cells := view.Cells{Delimiter: r.Text[at], Unquoted: true}
	names := cells.Items(nil, r.Text, -1)
	unnamed := func(cell lang.Range) bool { return chars.Kinds(cell.In(r.Text))&chars.Letter == 0 }
	unlike := func(other row) bool {
		valued := chars.Kinds(other.Text)&chars.Digit != 0
		return other != r && (!valued || len(cells.Items(nil, other.Text, -1)) != len(names))
	}
	return !slices.ContainsFunc(names, unnamed) && !slices.ContainsFunc(rows, unlike)
}
