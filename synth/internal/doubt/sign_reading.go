package doubt

import (
	"tdx/synth/internal/exec"
)

// dispute is a guess and a rival's reading of the same record, with how unlike the examples each is.
type dispute struct {
	rival  *rival
	guess  *guess
	theirs *exec.Run

	output, length  distances
	part, place     distances // of the one part that they find differently, and of its neighbours
	rest            distances // of what they drop
	wider, narrower bool      // the rival's part holds the guess's, or lies in it
}

// distances are prices of unlikeness, as [shape.Profile] gives them.
type distances struct{ own, theirs int }

func (d distances) theirsBy() int { return d.theirs - d.own }
func (d distances) ownBy() int    { return d.own - d.theirs }
func (d distances) onlyOwn() bool { return d.own == 0 && d.theirs > 0 }

// readingSigns tell which of two readings of one record is the likelier.
var readingSigns = []feature[*dispute]{
	measure("reading.oddOutput", 8, func(d *dispute) int { return d.output.theirsBy() }),
	measure("reading.oddGuess", 8, func(d *dispute) int { return d.output.ownBy() }),
	measure("reading.oddLength", 1, func(d *dispute) int { return d.length.theirsBy() }).varying(onLength),
	measure("reading.oddOwnLength", 1, func(d *dispute) int { return d.length.ownBy() }).varying(onLength),
	measure("reading.oddOwnPlace", 8, func(d *dispute) int { return d.place.ownBy() }),
	trait("reading.onlyOwnPlace", func(d *dispute) bool { return d.place.onlyOwn() }),
	measure("reading.oddPart", 8, func(d *dispute) int { return d.part.theirsBy() }),
	measure("reading.oddOwnPart", 8, func(d *dispute) int { return d.part.ownBy() }),
	trait("reading.widerPart", func(d *dispute) bool { return d.wider }),
	trait("reading.narrowerPart", func(d *dispute) bool { return d.narrower }),
	measure("reading.oddOwnRest", 8, func(d *dispute) int { return d.rest.ownBy() }),
	trait("reading.onlyOwnRest", func(d *dispute) bool { return d.rest.onlyOwn() }),
	trait("reading.ownUnpairs", func(d *dispute) bool { return !paired(d.guess.Out) && paired(d.theirs.Out) }),
	trait("reading.cutsShort", func(d *dispute) bool {
		return solid(d.theirs.Out) < solid(d.guess.Out)
	}).varying(onLength),
}

func newDispute(r *rival, g *guess, theirs *exec.Run) dispute {
	d, b, outputs := dispute{rival: r, guess: g, theirs: theirs}, g.branch, &g.branch.model.outputs
	d.output = distances{outputs.Content(g.Out), outputs.Content(theirs.Out)}
	d.length = distances{outputs.Length(len(g.Out)), outputs.Length(len(theirs.Out))}
	if p := r.part; p != nil && r.branch == b && theirs.Branch == g.Branch {
		own, other := p.window(&g.Run), p.window(theirs)
		d.part = distances{p.Content(own.In(g.Record)), p.Content(other.In(g.Record))}
		d.place = distances{p.Context(g.Record, own.Lo, own.Hi), p.Context(g.Record, other.Lo, other.Hi)}
		d.wider, d.narrower = other != own && other.Covers(own), other != own && own.Covers(other)
	}
	if !r.retests && !b.whole {
		d.rest.own = b.rest.Content(g.unread(&g.Run))
		d.rest.theirs = b.rest.Content(g.unread(theirs))
	}
	return d
}

// score adds the signs of the reading to the risk that its rival starts with.
func (d *dispute) score(s score) score {
	s.risk += max(d.rival.risk, d.rival.floor)
	addFeatures(&s, readingSigns, d)
	return s
}
