package doubt

import (
	"tdx/synth/internal/exec"
	"tdx/synth/internal/search"
	"tdx/synth/internal/shape"
)

// outputs is what all the examples' outputs look like, and what they keep of their inputs.
type outputs struct {
	shape.Profile
	lossless bool // they drop no letters or digits but the same words
	paired   bool // they close every bracket and quote
	steady   bool // each gains the same number of letters and digits,
	growth   int  // which is this
}

func observeOutputs(cases []*branch, examples []search.Example) outputs {
	b, first := cases[0], examples[0]
	o := outputs{steady: true, paired: true, growth: solid(first.Out) - solid(first.In)}
	o.lossless = len(cases) == 1 && (len(b.parts) > 1 || b.loops) &&
		(b.dropped&shape.Alnum == 0 || len(b.runs) > 1 && !dropsData(b.runs))
	for _, example := range examples {
		o.Add(example.Out, 0, len(example.Out))
		o.steady = o.steady && solid(example.Out)-solid(example.In) == o.growth
		o.paired = o.paired && paired(example.Out)
	}
	return o
}

// keptBy reports whether a run keeps all the letters and digits that the examples do.
func (o *outputs) keptBy(r *exec.Run) bool {
	return o.lossless && o.steady && solid(r.Out)-solid(r.Record) == o.growth
}
