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
	bounded := func(s lang.Step) bool {
		return view.Is(s.View, delimiting|view.Nesting) || byWords(s)
	}
	return copies(piece) && !slices.ContainsFunc(piece.Span, func(s lang.Step) bool { return !bounded(s) })
}

func narrows(piece *lang.Piece) bool    { return len(piece.Span) > 0 }
func readsValue(piece *lang.Piece) bool { return readerIn(piece) != nil }
func loops(piece *lang.Piece) bool      { return piece.Loop != nil }
func reorders(piece *lang.Piece) bool   { return piece.Loop != nil && piece.Loop.Order != nil }
func replaces(piece *lang.Piece) bool   { return piece.Loop != nil && piece.Loop.InPlace }

func convertsWhole(piece *lang.Piece) bool {
	return piece.Convert != nil && !readsValue(piece) && !narrows(piece)
}

func replacesWord(piece *lang.Piece) bool {
	if !replaces(piece) {
		return false
	}
	text, whole := view.Spelling(piece.Loop.View)
	return whole && chars.Kinds(text)&^chars.Alnum == 0
}

// carries reports whether a piece copies one end of the record, up to a place that it finds from the other end.
// Nothing in that text can move the cut.
func carries(piece *lang.Piece) bool {
	if !copiesInOneStep(piece) {
		return false
	}
	switch step := piece.Span[0]; step.Take {
	case lang.After, lang.From:
		return step.Index > 0
	case lang.Before, lang.Through:
		return step.Index < 0
	}
	return false
}

// encloses reports whether a piece copies what brackets or quotes hold, or an argument.
func encloses(piece *lang.Piece) bool {
	return copiesInOneStep(piece) && piece.Span[0].Take == lang.Item && view.Is(piece.Span[0].View, view.Enclosed)
}

func copiesInOneStep(piece *lang.Piece) bool {
	return copies(piece) && len(piece.Span) == 1 && !contrived(piece)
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

// findsValues reports whether a piece finds its text, or its loop's items, by reading numbers or dates.
func findsValues(piece *lang.Piece) bool {
	return loops(piece) && view.Is(piece.Loop.View, view.Valued) ||
		slices.ContainsFunc(piece.Span, func(s lang.Step) bool { return view.Is(s.View, view.Valued) })
}

// conversionsIn words the conversions of some pieces, and of their loops' bodies.
func conversionsIn(seq lang.Seq) (words []string) {
	for _, piece := range seq {
		if piece.Convert != nil {
			words = append(words, piece.Convert.Describe(""))
		}
		if loops(piece) {
			for _, body := range piece.Loop.Body {
				words = append(words, conversionsIn(body.Seq)...)
			}
		}
	}
	return words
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
	lenient := func(s lang.Step) bool { return s.Lenient }
	return len(piece.Span) > 2 || piece.Optional || slices.ContainsFunc(piece.Span, lenient)
}

// withStep returns a test of whether some step of a piece's span passes.
func withStep(pass func(lang.Step) bool) func(*lang.Piece) bool {
	return func(piece *lang.Piece) bool { return slices.ContainsFunc(piece.Span, pass) }
}

func counts(s lang.Step) bool           { return max(s.Index, -s.Index) > 1 }
func countsCharacters(s lang.Step) bool { return s.View == view.Characters && counts(s) }
func byWords(s lang.Step) bool          { return s.View == view.Words || s.View == view.Spaces }

// delimiting is the roles of the views that go by a given text.
const delimiting = view.Delimited | view.Spelled

func by(roles view.Role) func(lang.Step) bool {
	return func(s lang.Step) bool { return view.Is(s.View, roles) }
}

func longestSpan(seq lang.Seq) (steps int) {
	for _, piece := range seq {
		steps = max(steps, len(piece.Span))
	}
	return steps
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
