package site

import (
	"slices"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/lex"
)

// Case describes one case of a rewrite.
type Case struct {
	*lang.Clause
	Lead       string   // the dotted name that the pattern continues in every example, such as "db."
	Conditions []string // clauses, such as: not in a comment
	Places     int      // in the samples
	// Anchored says that the pattern names what the edit is about, and not just some data that the examples have.
	Anchored bool
	Renames  bool // it only puts one name in the place of another
}

// Cases describes the best reading of each case.
func (rw *Rewrite) Cases() []Case {
	cases := make([]Case, len(rw.cases))
	for i, readings := range rw.cases {
		r := readings[0]
		cases[i] = Case{Clause: r.Clause, Places: r.survey.places, Anchored: r.anchored, Renames: r.renames()}
		if r.shared[leftKind] == joint && r.shared[left1] != unknown && lex.IsWord(r.shared[left2]) && r.namesCall() {
			cases[i].Lead = r.shared[left2] + r.shared[left1]
		}
		for _, b := range r.bars {
			if words := b.describe(r); !slices.Contains(cases[i].Conditions, words) {
				cases[i].Conditions = append(cases[i].Conditions, words)
			}
		}
	}
	return cases
}

func (b bar) describe(r *reading) string {
	verb, fact := "not ", quoteOr(b.fact, "nothing")
	if b.required {
		verb = "only "
	}
	a, hole := aspectOf(b.index)
	switch a {
	case setting:
		return verb + "in " + b.fact
	case leftKind:
		return verb + "after " + b.fact
	case rightKind:
		return verb + "before " + b.fact
	case left1, left2, left3:
		return verb + "after " + fact
	case right1, right2, right3, rightStem, argument:
		return verb + "before " + fact
	case bracket, callee:
		return verb + "within " + fact
	case position:
		return verb + "after " + b.fact + " other arguments"
	case arity:
		return verb + "with " + b.fact + " arguments"
	case lineFirst:
		return verb + "on lines that start with " + fact
	case lineLast:
		return verb + "on lines that end with " + fact
	case spacing:
		return "only spaced as shown"
	case name:
		return verb + "in " + fact
	case aboveFirst, aboveLine:
		return verb + "below " + fact
	case belowFirst, belowLine:
		return verb + "above " + fact
	}
	subject := verb + "where " + r.HoleName(r.holes[hole])
	switch a {
	case holeKind:
		return subject + " is " + b.fact
	case holeItems:
		return subject + " has " + b.fact + " items"
	case holeText:
		return subject + " is " + fact
	}
	return subject + " has " + fact
}

// Piece ties a part of an example's output to the part of its input that it came from.
type Piece struct {
	Out, In  lang.Range
	Constant bool
	Case     int
	Hole     int // its number, or 0
}

// Trace returns the pieces of the first site in a text. It has none if no site changes one run of lines to another.
func (f *Finder) Trace(text string) (out string, pieces []Piece) {
	f.memo = memo{}
	f.Reset(text)
	if f.Next() == nil || len(f.chosen) == 0 || f.chosen[0].Deletes {
		return "", nil
	}
	p, base := f.chosen[0], f.passages.start
	which := slices.IndexFunc(f.cases, func(readings []*reading) bool { return readings[0] == p.reading })
	written := []byte(text[:base+p.start()])
	for _, part := range p.Body {
		// A reading of one part writes just that part.
		clause := *p.Clause
		clause.Body = []lang.Part{part}
		one, from := p, len(written)
		one.reading = &reading{Clause: &clause, inner: p.inner, converts: p.converts}
		written = f.appendBody(written, &one, nil)
		piece := Piece{Out: lang.Range{Lo: from, Hi: len(written)}, Constant: true, Case: which}
		reads := part.Kind == lang.Copy || part.Kind == lang.Convert
		if reads && p.Pattern.Elements[part.Element].Kind.IsHole() {
			piece.In, piece.Constant = extentOf(p.captures, part).Shift(base), false
			piece.Hole = p.Pattern.HoleNumber(part.Element)
		}
		if last := len(pieces) - 1; last >= 0 && piece.Constant && pieces[last].Constant {
			pieces[last].Out.Hi = piece.Out.Hi
		} else if piece.Out.Len() > 0 {
			pieces = append(pieces, piece)
		}
	}
	return string(written) + text[base+p.end():], pieces
}
