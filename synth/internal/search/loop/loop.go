// Package loop proposes the loops that take all rows, or a search of their own, to find.
//
// Each kind is a [Proposer], and sees a sequence only as an [Opening]. It need not check what it offers.
// (A list that is merely joined anew shows in one row, so package guide proposes it like any other piece.)
package loop

import (
	"slices"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/constant"
	"tdx/synth/internal/search/guide"
	"tdx/synth/internal/search/span"
	"tdx/synth/internal/search/work"
)

// Proposer is one kind of loop.
type Proposer interface {
	// Propose offers the loops of this kind that might come next.
	Propose(Opening)
}

// Proposers lists the kinds, the quickest first: a loop that fits spares the later ones their dearer searches.
// A new kind takes a line here.
var Proposers = []Proposer{Substitution{}, Rearrangement{}, Replacement{}, Mapping{}}

// Task is the sequence that loops are wanted for, with its tools.
type Task struct {
	Rows   []work.Row
	Nested bool // It is itself a loop's body.
	Runner *work.Runner
	Phase  work.Allowance
	Guides []*guide.Guide // one for each row
	Finder *span.Finder
	Prices *constant.Prices
	Bodies Bodies
}

// Opening is a point in a sequence at which a loop may come next.
type Opening struct {
	*Task
	Host
	At []int // how much of each row's output comes before it
}

// Host is the search that an opening belongs to.
type Host interface {
	// Slack returns the most that the rest of the sequence may cost and still be wanted. It falls as loops fit.
	Slack() int
	// AfterLoop reports whether the piece before the opening is a loop.
	AfterLoop() bool
	// Offer adds a loop over a place, if what it writes comes next in every row. The price is without that of the
	// piece and its span. It reports whether the loop fits and writes something in every row.
	Offer(at *span.Place, loop *lang.Arrange, price int) bool
}

// Affords reports whether a loop of some price could still contend.
func (o Opening) Affords(price int) bool { return cost.Piece+price <= o.Slack() }

// Rest returns what remains to be explained of a row's output.
func (o Opening) Rest(r int) string { return o.Rows[r].Out[o.At[r]:] }

// First reports whether nothing comes before the opening.
func (o Opening) First() bool { return slices.Max(o.At) == 0 }

// plainPlaces returns the places of a window of the first row that every row has, by a span of at most some price.
func (o Opening) plainPlaces(window lang.Range, price int) (places []*span.Place) {
	for _, p := range o.Finder.Find(span.Target{Source: lang.Text, Window: window}, price) {
		if p.Cost <= price && !slices.Contains(p.Windows, span.Missing) {
			places = append(places, p)
		}
	}
	return places
}

// constantSeq returns the sequence that writes a text, which may be empty.
func constantSeq(text string) lang.Seq {
	if text == "" {
		return nil
	}
	return lang.Seq{{Constant: text}}
}
