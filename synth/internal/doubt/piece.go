package doubt

import (
	"cmp"
	"slices"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/convert"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

func copies(piece *lang.Piece) bool { return piece.Convert == nil && piece.Loop == nil }

func copiesWhole(piece *lang.Piece) bool {
	return piece.Source == lang.Text && copies(piece) && len(piece.Span) == 0
}

// delimited reports whether a piece copies what stands between delimiters, whatever it looks like.
func delimited(piece *lang.Piece) bool {
	bounded := func(s lang.Step) bool { return byDelimiter(s) || byEnclosure(s) || byWords(s) }
	return copies(piece) && !slices.ContainsFunc(piece.Span, func(s lang.Step) bool { return !bounded(s) })
}

func narrows(piece *lang.Piece) bool    { return len(piece.Span) > 0 }
func readsValue(piece *lang.Piece) bool { return readerIn(piece) != nil }
func loops(piece *lang.Piece) bool      { return piece.Loop != nil }
func reorders(piece *lang.Piece) bool   { return piece.Loop != nil && piece.Loop.Order != nil }
func replaces(piece *lang.Piece) bool   { return piece.Loop != nil && piece.Loop.InPlace }

func replacesWord(piece *lang.Piece) bool {
	if !replaces(piece) {
		return false
	}
	literal, ok := piece.Loop.View.(view.Literal)
	return ok && literal.Whole && chars.Kinds(literal.Text)&^chars.Alnum == 0
}

// readerIn returns the conversion that reads values for a piece, in its loop's body if need be.
func readerIn(piece *lang.Piece) lang.Reader {
	reader, _ := piece.Convert.(lang.Reader)
	if piece.Loop != nil && len(piece.Loop.Body) > 0 {
		for _, inner := range piece.Loop.Body[0].Seq {
			reader = cmp.Or(reader, readerIn(inner))
		}
	}
	return reader
}

// mindsShape reports whether a piece does more than copy, recase or replace a word.
func mindsShape(piece *lang.Piece) bool {
	_, recases := piece.Convert.(*convert.Case)
	return !copies(piece) && !recases && !replacesWord(piece) || readsValue(piece)
}

func takesInitial(piece *lang.Piece) bool {
	return narrows(piece) && piece.Span[len(piece.Span)-1] == lang.Step{View: view.Characters, Index: 1}
}

func contrived(piece *lang.Piece) bool {
	return len(piece.Span) > 2 || piece.Optional || slices.ContainsFunc(piece.Span, func(s lang.Step) bool { return s.Lenient })
}

// someStep reports whether a step of some piece's span passes.
func someStep(seq lang.Seq, pass func(lang.Step) bool) bool {
	return slices.ContainsFunc(seq, func(piece *lang.Piece) bool { return slices.ContainsFunc(piece.Span, pass) })
}

func counts(s lang.Step) bool           { return max(s.Index, -s.Index) > 1 }
func countsCharacters(s lang.Step) bool { return s.View == view.Characters && counts(s) }
func byWords(s lang.Step) bool          { return s.View == view.Words || s.View == view.Spaces }

func by[V lang.View](s lang.Step) bool {
	_, ok := s.View.(V)
	return ok
}

func byDelimiter(s lang.Step) bool { return by[view.Fields](s) || by[view.Literal](s) }

func byEnclosure(s lang.Step) bool {
	return by[view.Bracketed](s) || by[view.Quoted](s) || by[view.Arguments](s) || by[view.Cells](s)
}

// reach returns the furthest that the pieces count from an end.
func reach(seq lang.Seq) (furthest int) {
	count := func(n int) { furthest = max(furthest, n, -n) }
	for _, piece := range seq {
		for _, step := range piece.Span {
			count(step.Index)
		}
		if !reorders(piece) {
			continue
		}
		for _, run := range piece.Loop.Order.Runs {
			count(run.Count.Offset)
			for _, lane := range run.Lanes {
				count(lane.Start.Offset)
			}
		}
	}
	return furthest
}
