package site

import (
	"slices"
	"strings"

	"tdx/synth/internal/convert"
	"tdx/synth/internal/doubt"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/lex"
)

// reading is a clause that explains some examples, with all that is known about where it applies.
type reading struct {
	*lang.Clause
	guard
	price  int // of the clause alone
	cost   int // with what the examples and samples add
	behind int // its cost above that of the best reading
	best   bool
	stub   bool // it has no body: it finds the places that start as a site does and then go on otherwise

	// earlier holds the reading as it was after each of its first examples. A place that was sure then stays so.
	earlier []*reading

	examples int // that its sites come from, counted as far as it keeps stages

	terms      []Term // the signs of the reading itself
	risk       int    // that they add up to
	anchored   bool   // it names what it changes, and not the data of its examples
	deliberate bool   // it is the best, it is anchored, and its examples come with no samples
	weak       bool   // its anchor alone says little: see isWeak

	inner    *doubt.Model      // the rule of its converted hole
	converts map[string]string // what the examples make of that hole

	// What follows from the clause.
	keptHead, keptTail int
	literals           []string
	kept, gone, named  []string // the pattern's words that the body keeps, those that go, and both
	rare               bool     // what goes is unlikely to stand anywhere by chance
	holes              []int    // the elements that have facts
	dropped            []bool
	inPlace            []bool // for each of those: it keeps the neighbours that it had
	exposed            []bool // it lands beside an operator, which may bind tighter than what it holds
	specialises        bool   // it adds parts to a name, as assert → assert_equal does
	rearranges         bool   // see mayRearrange
	changesItems       bool   // the body has more or fewer commas than the pattern
}

func newReading(c *lang.Clause, price int) *reading {
	r := &reading{Clause: c, price: price, cost: price, examples: 1}
	r.keptHead, r.keptTail = keptEnds(c)
	return r
}

// study works out what follows from the clause. Most proposals fail before they need it.
func (r *reading) study() {
	commas := 0
	for i, e := range r.Pattern.Elements {
		if e.Kind == lang.Literal {
			r.literals = append(r.literals, e.Text)
		}
		switch {
		case !lex.IsWord(e.Text):
		case r.Writes(i) > 0 && e.Kind != lang.Name:
			r.kept = append(r.kept, e.Text)
		default:
			r.gone = append(r.gone, e.Text)
		}
		if e.Text == "," && r.Writes(i) == 0 {
			commas--
		}
		if e.Kind.IsHole() && len(r.holes) < mostHoles {
			inPlace, exposed := r.fateOf(i)
			r.holes, r.inPlace, r.exposed = append(r.holes, i), append(r.inPlace, inPlace), append(r.exposed, exposed)
			r.dropped = append(r.dropped, r.Writes(i) == 0)
		}
	}
	for _, part := range r.Body {
		commas += strings.Count(part.Text, ",")
	}
	r.changesItems = commas != 0 && !r.Deletes && !r.Inserts
	r.named = append(slices.Clip(r.kept), r.gone...)
	r.rare = len(r.gone) > 1 || slices.ContainsFunc(r.gone, isRare)
	r.rearranges = r.mayRearrange()
	r.specialises = r.replacesWord() && extends(r.written(), r.gone[0])
}

// extends reports whether a name has all the parts of another, and then more.
func extends(name, other string) bool {
	parts, others := convert.NameParts(name), convert.NameParts(other)
	return len(parts) > len(others) && slices.Equal(parts[:len(others)], others)
}

// isRare reports a word that is long, or less so and of several parts.
func isRare(word string) bool {
	const long, longForIdentifier = 8, 5
	return len(word) >= long || len(word) >= longForIdentifier && isIdentifier(word)
}

// mayRearrange reports a body that could give its input back if, and only if, some of the holes hold the same.
func (r *reading) mayRearrange() bool {
	var holes, written []int
	for i, e := range r.Pattern.Elements {
		if e.Kind.IsHole() {
			holes = append(holes, i)
		}
	}
	for _, part := range r.Body {
		if part.Kind == lang.Copy && slices.Contains(holes, part.Element) {
			written = append(written, part.Element)
		}
	}
	return r.inner == nil && len(holes) > 1 && written != nil && !slices.Equal(holes, written)
}

// fateOf compares a hole's neighbours in the body with those in the pattern.
func (r *reading) fateOf(element int) (inPlace, exposed bool) {
	if r.Deletes {
		return true, false
	}
	elements := r.Pattern.Elements
	own := func(n int) string {
		if n < 0 || n >= len(elements) {
			return ""
		}
		return elements[n].Text
	}
	inPlace = r.Writes(element) > 0
	for n, part := range r.Body {
		if part.Kind != lang.Copy || part.Element != element {
			continue
		}
		before, after := r.writtenBeside(n, -1), r.writtenBeside(n, 1)
		sameBefore, sameAfter := before == lastByte(own(element-1)), after == firstByte(own(element+1))
		inPlace = inPlace && sameBefore && sameAfter && r.keepsOrder(n)
		exposed = exposed || !sameBefore && !strings.Contains("([{,;\n\"'`", before)
		exposed = exposed || !sameAfter && !strings.Contains(")]},;\n\"'`", after)
	}
	return inPlace, exposed
}

// keepsOrder reports whether no hole is written on the other side of a part than it stood.
func (r *reading) keepsOrder(n int) bool {
	for i, part := range r.Body {
		isOtherHole := i != n && part.Kind == lang.Copy && r.Pattern.Elements[part.Element].Kind.IsHole()
		if isOtherHole && (i < n) != (part.Element < r.Body[n].Element) {
			return false
		}
	}
	return true
}

// writtenBeside returns the character that the body writes next to a part, past any
// spaces. For a hole or an edge it is empty.
func (r *reading) writtenBeside(n, step int) string {
	for n += step; n >= 0 && n < len(r.Body); n += step {
		text := strings.Trim(r.Body[n].Text, " \t")
		if part := r.Body[n]; part.Kind == lang.Copy || part.Kind == lang.Convert {
			if text = r.Pattern.Elements[part.Element].Text; text == "" {
				return ""
			}
		}
		if text != "" && step < 0 {
			return lastByte(text)
		} else if text != "" {
			return firstByte(text)
		}
	}
	return ""
}

func firstByte(text string) string { return text[:min(len(text), 1)] }
func lastByte(text string) string  { return text[max(len(text)-1, 0):] }

// stubOf returns the reading that finds just the literals around a clause's anchor, if the clause asks for more
// and they name something.
func stubOf(r *reading) *reading {
	elements, anchor := r.Pattern.Elements, r.Pattern.Anchor
	lo, hi := anchor, anchor+1
	for lo > 0 && elements[lo-1].Kind == lang.Literal && elements[lo].Gap == "" {
		lo--
	}
	for hi < len(elements) && elements[hi].Kind == lang.Literal && !strings.Contains(elements[hi].Gap, "\n") &&
		elements[hi-1].Text != "(" {
		hi++
	}
	open := slices.ContainsFunc(elements, func(e lang.Element) bool {
		return e.Kind.IsHole() || strings.Contains(e.Gap, "\n")
	})
	// A call is used in many ways, so one that is only followed by something else is no other form of the site.
	goesOn := slices.ContainsFunc(elements[hi:], func(e lang.Element) bool {
		return e.Kind == lang.Literal && !e.Enclosed && !e.Closes && strings.ContainsAny(e.Text, "=<>")
	})
	if word := elements[anchor].Text; !open || goesOn || !lex.IsWord(word) || lex.IsCommon(word) {
		return nil
	}
	pattern := lang.Pattern{Elements: slices.Clone(elements[lo:hi]), Anchor: anchor - lo}
	pattern.Elements[0].Gap, pattern.Elements[0].Lines = "", 0
	stub := newReading(&lang.Clause{Pattern: pattern, Result: r.Result}, r.cost)
	stub.stub = true
	stub.study()
	return stub
}

func (r *reading) isName() bool { return r.Pattern.Elements[0].Kind == lang.Name }

func (r *reading) namesWord() bool { return slices.ContainsFunc(r.literals, lex.IsWord) }
