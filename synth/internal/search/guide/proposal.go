package guide

import (
	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/span"
)

// Proposal is a piece that gives what comes next in one row. Its span is still to be found.
type Proposal struct {
	Source       lang.Source
	Separators   bool // It copies nothing but some of the text's separators.
	KeepsInitial bool // Its output starts as its window does, but for case and accents.

	Window lang.Range
	Length int // of its output

	// At most one of these is set. For a value, the conversion is still to be solved for.
	Convert lang.Conversion
	Loop    *lang.Arrange
	Value   *Value

	Fits []lang.Fit // all that the value has here, if this row is the only one

	Price     int // of the conversion or loop
	LeastSpan int // a low estimate of the span's price
	Least     int // and of all that the piece costs
}

// add completes a proposal with its estimates, and adds it.
func (n *next) add(p Proposal) {
	p.LeastSpan = span.LeastPrice(n.row.Read(p.Source), p.Window)
	cuts := CutPrice(n.row.Out, n.offset) + CutPrice(n.row.Out, n.offset+p.Length)
	p.Least = PiecePrice(p.Source) + p.Price + p.LeastSpan + cuts
	n.found = append(n.found, p)
}

// Piece returns the proposal's piece, without a span.
func (p *Proposal) Piece() lang.Piece {
	return lang.Piece{Source: p.Source, Convert: p.Convert, Loop: p.Loop}
}

// View returns the view that found the proposal's value, or nil.
func (p *Proposal) View() lang.View {
	if p.Value == nil {
		return nil
	}
	return p.Value.Family.View
}

// Makes reports whether a piece is the proposal's, apart from the span.
func (p *Proposal) Makes(piece *lang.Piece) bool {
	switch {
	case p.Value != nil || p.Source != piece.Source:
		return false
	case p.Loop != nil || piece.Loop != nil:
		return p.Loop != nil && piece.Loop != nil && sameJoin(p.Loop, piece.Loop)
	}
	return p.Convert == piece.Convert
}

// sameJoin reports whether two loops are one join. Joins take their bodies from one table, so equal ones are identical.
func sameJoin(a, b *lang.Arrange) bool {
	same := func(a, b lang.Rule) bool { return len(a) == len(b) && (a == nil || &a[0] == &b[0]) }
	return a.Separator == b.Separator && a.LastSeparator == b.LastSeparator && a.Order == b.Order &&
		a.InPlace == b.InPlace && same(a.Body, b.Body) && same(a.First, b.First) && a.View == b.View
}

// PiecePrice is what a piece costs for reading a source at all.
func PiecePrice(source lang.Source) int {
	return cost.Piece + [...]int{lang.Outer: cost.OuterPiece, lang.Counter: cost.CountPiece}[source]
}

// CutPrice is what a piece pays for starting or ending at an offset of an output.
func CutPrice(out string, at int) int {
	return [...]int{chars.Soft: cost.SoftCut, chars.Inside: cost.InsideCut}[chars.EdgeAt(out, at)]
}
