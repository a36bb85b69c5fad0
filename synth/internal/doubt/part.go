package doubt

import (
	"cmp"
	"slices"

	"tdx/synth/internal/exec"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/shape"
	"tdx/synth/internal/view"
)

// part is a piece that reads the record, with what it read in the examples.
type part struct {
	shape.Profile
	piece    *lang.Piece
	name     string // of what it reads, for reasons
	index    int    // in the branch
	reader   lang.Reader
	carried  bool          // it copies free text, which may hold anything
	items    int           // the most that its loop was given
	traits   uint64        // of the values that it converted
	replaced shape.Profile // of the items that its loop replaced
}

func partsOf(seq lang.Seq, runs []exec.Run) (parts []*part) {
	for i, piece := range seq {
		if piece.Source == lang.Constant {
			continue
		}
		p := &part{piece: piece, name: cmp.Or(piece.Span.Describe(""), "text"), index: i, reader: readerIn(piece)}
		for _, r := range runs {
			window := p.window(&r)
			p.Add(r.Record, window.Lo, window.Hi)
			p.items = max(p.items, r.Uses[i].Items)
			p.traits |= r.Uses[i].Traits
			if replaces(piece) {
				p.addReplaced(&r)
			}
		}
		p.carried = encloses(piece) || carries(piece) && p.variesInLength(runs)
		parts = append(parts, p)
	}
	return parts
}

// window returns where the part read in a run.
func (p *part) window(r *exec.Run) lang.Range { return r.Uses[p.index].In }

// read returns what it read.
func (p *part) read(r *exec.Run) string { return p.window(r).In(r.Record) }

// variesInLength reports whether the examples show that the part has no fixed number of words or fields,
// as the message of a log line has none.
func (p *part) variesInLength(runs []exec.Run) bool {
	return slices.ContainsFunc([]lang.View{p.piece.Span[0].View, view.Words}, func(v lang.View) bool {
		count := func(r exec.Run) int { return len(v.Items(nil, p.read(&r), -1)) }
		return slices.ContainsFunc(runs, func(r exec.Run) bool { return count(r) != count(runs[0]) })
	})
}

// addReplaced notes enough of the items that the part replaced in an example to know them by.
func (p *part) addReplaced(r *exec.Run) {
	const most = 64
	items := new(tools).replaced(p, r)
	for _, item := range items[:min(len(items), most)] {
		p.replaced.Add(r.Record, item.Lo, item.Hi)
	}
}
