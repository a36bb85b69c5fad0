package synth

import "tdx/synth/internal/lang"

// Origin ties a part of an output to the part of the input that it came from.
type Origin struct {
	OutStart, OutEnd int
	InStart, InEnd   int
	Constant         bool // the text is the rule's own, and the input range means nothing
}

// Origins returns the parts of the best rule's output for a record, in output order.
// Input ranges may repeat or overlap. There are none where that rule does not give the output.
func (r *Rule) Origins(record string) []Origin {
	if r.Walks() {
		return nil
	}
	if r.Rewrites() {
		return r.siteOrigins(record)
	}
	f := r.edges.split(record)
	var machine lang.Machine
	core, parts, _ := machine.Trace(r.model.Rule, f.core)
	out := string(f.restore(nil, []byte(core)))
	if guess, status := r.NewApplier().Append(nil, record); status == Unmatched || string(guess) != out {
		return nil
	}
	origins := make([]Origin, len(parts))
	for i, part := range parts {
		origins[i] = Origin{f.offset(out, part.Out.Lo), f.offset(out, part.Out.Hi), f.offset(record, part.In.Lo), f.offset(record, part.In.Hi), part.Constant}
	}
	return origins
}

// siteOrigins returns the origins of a record that has one site.
func (r *Rule) siteOrigins(record string) (origins []Origin) {
	out, pieces := r.rewrite.NewFinder().Trace(record)
	if out != r.Apply(record).Out {
		return nil
	}
	for _, p := range pieces {
		origins = append(origins, Origin{p.Out.Lo, p.Out.Hi, p.In.Lo, p.In.Hi, p.Constant})
	}
	return origins
}
