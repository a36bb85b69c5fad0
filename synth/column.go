package synth

import (
	"slices"

	"tdx/synth/internal/convention"
	"tdx/synth/internal/doubt"
)

// ColumnRecords is how many records [Rule.ForColumn] looks at.
const ColumnRecords = convention.MostRecords

// MindsColumn reports whether [Rule.ForColumn] can give another rule.
func (r *Rule) MindsColumn() bool { return r.model != nil && convention.Matter(r.model.Rule) }

// ForColumn returns the rule for a column that starts with some records. Where the examples leave it open whether
// the day or the month comes first, or which mark is the decimal one, the records that can be read in one way decide.
func (r *Rule) ForColumn(records []string) *Rule {
	if !r.MindsColumn() {
		return r
	}
	found := r.found
	if found.Candidates = convention.Settle(found.Candidates, r.learned, r.cores(records)); found.Candidates == nil {
		return r
	}
	settled := *r
	settled.model = doubt.New(found, r.learned)
	return &settled
}

// cores returns some records without the edges that are set aside.
func (r *Rule) cores(records []string) []string {
	cores := slices.Clone(records)
	for i, record := range records {
		cores[i] = r.edges.split(record).core
	}
	return cores
}
