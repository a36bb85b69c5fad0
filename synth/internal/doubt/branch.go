package doubt

import (
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/exec"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search"
	"tdx/synth/internal/shape"
	"tdx/synth/internal/view"
)

// branch is one case of the rule: what it does, what its examples looked like, and what is concluded from those.
type branch struct {
	model *Model
	form
	looks
	runs  []exec.Run // of its examples
	parts []*part

	prior  prior
	checks [bases][]check
}

// form is what a branch does, whatever its examples are.
type form struct {
	seq     lang.Seq
	written shape.Kinds // by its constants
	whole   bool        // no piece narrows the record
	loops   bool
	edits   bool // it replaces items of the whole record
}

// looks is what a branch's examples looked like.
type looks struct {
	record, output shape.Profile
	rest           shape.Profile // of the text that no piece reads
	dropped        shape.Kinds   // of the characters in that
	separators     shape.Kinds   // that stand beside some part in every example
	narrowest      []int         // the fewest digits of each of the first numbers
	changed        int           // how many the rule changes
}

// observe runs a model's rule on its examples, and sorts them among its branches.
func observe(m *Model, examples []search.Example) []*branch {
	runs := make([][]exec.Run, len(m.Rule))
	machine := lang.Machine{Inspecting: true}
	for _, example := range examples {
		var r exec.Run
		if exec.Evaluate(&machine, nil, m.Rule, example.In, &r); r.Applies() {
			r.Uses = slices.Clone(r.Uses)
			runs[r.Branch] = append(runs[r.Branch], r)
		}
	}
	branches := make([]*branch, len(m.Rule))
	for i, own := range m.Rule {
		b := &branch{model: m, form: formOf(own.Seq), runs: runs[i], parts: partsOf(own.Seq, runs[i])}
		b.looks = looksOf(b.runs, b.parts)
		branches[i] = b
	}
	return branches
}

func formOf(seq lang.Seq) form {
	f := form{seq: seq, whole: !slices.ContainsFunc(seq, narrows), loops: slices.ContainsFunc(seq, loops)}
	f.edits = f.whole && slices.ContainsFunc(seq, replaces)
	for _, piece := range seq {
		f.written |= shape.Of(piece.Constant).Kinds
	}
	return f
}

func looksOf(runs []exec.Run, parts []*part) (l looks) {
	const mostNumbers = 8
	for n, r := range runs {
		if r.Record != r.Out {
			l.changed++
		}
		rest := string(appendUnread(nil, &r))
		l.record.Add(r.Record, 0, len(r.Record))
		l.output.Add(r.Out, 0, len(r.Out))
		l.rest.Add(rest, 0, len(rest))
		l.dropped |= dropped(&r)
		for i, number := range view.Digits.Items(nil, r.Record, mostNumbers) {
			if i == len(l.narrowest) {
				l.narrowest = append(l.narrowest, len(r.Record))
			}
			l.narrowest[i] = min(l.narrowest[i], chars.Count(number.In(r.Record)))
		}
		if n == 0 {
			l.separators = separatorsIn(&r, parts)
		}
		l.separators &= separatorsIn(&r, parts)
	}
	return l
}

// separatorsIn returns the spaces and punctuation beside the parts that are neither lists nor values.
func separatorsIn(r *exec.Run, parts []*part) (beside shape.Kinds) {
	for _, p := range parts {
		if window := p.window(r); p.piece.Loop == nil && window.Len() > 0 && p.reader == nil {
			beside |= shape.Before(r.Record, window.Lo) | shape.At(r.Record, window.Hi)
		}
	}
	return beside &^ (shape.Edge | shape.Alnum)
}

// every reports whether all the branch's examples pass.
func (b *branch) every(pass func(*exec.Run) bool) bool {
	return !b.some(func(r *exec.Run) bool { return !pass(r) })
}

// some reports whether any of them does.
func (b *branch) some(pass func(*exec.Run) bool) bool {
	for i := range b.runs {
		if pass(&b.runs[i]) {
			return true
		}
	}
	return false
}

func (b *branch) hasPart(pass func(*part) bool) bool { return slices.ContainsFunc(b.parts, pass) }

func (f *form) hasPiece(pass func(*lang.Piece) bool) bool { return slices.ContainsFunc(f.seq, pass) }

// restsOn reports whether an input is the branch's only example.
func (b *branch) restsOn(input string) bool { return len(b.runs) == 1 && b.runs[0].Record == input }
