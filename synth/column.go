package synth

import (
	"slices"

	"tdx/synth/internal/convention"
	"tdx/synth/internal/doubt"
	"tdx/synth/internal/search"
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
	settled := *r
	settled.model = r.open.modelFor(convention.Telling(r.cores(records)), r.learned)
	if settled.model == r.model {
		return r
	}
	return &settled
}

// openModel is a reshape as its examples leave it.
type openModel struct {
	found   search.Result
	model   *doubt.Model
	samples []string // that tell of conventions
}

func newOpenModel(found search.Result, examples []search.Example, samples []string) *openModel {
	o := &openModel{found: found, model: doubt.New(found, examples)}
	if convention.Matter(o.model.Rule) {
		o.samples = convention.Telling(samples)
	}
	return o
}

// modelFor returns the model under the conventions of the samples and some more telling records.
func (o *openModel) modelFor(records []string, examples []search.Example) *doubt.Model {
	found := o.found
	found.Candidates = convention.Settle(found.Candidates, examples, slices.Concat(o.samples, records))
	if found.Candidates == nil {
		return o.model
	}
	return doubt.New(found, examples)
}

// cores returns some records without the edges that are set aside.
func (r *Rule) cores(records []string) []string {
	cores := make([]string, len(records))
	for i, record := range records {
		cores[i] = r.edges.split(record).core
	}
	return cores
}
