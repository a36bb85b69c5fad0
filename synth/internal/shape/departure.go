package shape

import "slices"

// Departures is a set of ways in which a text is unlike all those of a profile.
type Departures uint16

const (
	isEmpty Departures = 1 << iota
	newSketch
	newOutline
	moreMarks
	moreWords
	fewerWords
	newMark
	lostMark
	newSpace
	newAlnum
	lostAlnum
	newCase
	lostCase
	newStart
	newEnd

	// OfLength holds those that a list shows by having another length.
	OfLength = newSketch | newOutline | moreMarks | moreWords | fewerWords
)

// Ways names and words each departure, in the order of the bits.
var Ways = [...]struct{ Name, Predicate string }{
	{"empty", "is empty"},
	{"newSketch", "has another pattern of letters, digits and marks than in the examples"},
	{"newOutline", "lacks the layout that it has in every example"},
	{"moreMarks", "has more punctuation than in any example"},
	{"moreWords", "has more words than in any example"},
	{"fewerWords", "has fewer words than in any example"},
	{"newMark", "has punctuation that it has in no example"},
	{"lostMark", "lacks punctuation that it has in every example"},
	{"newSpace", "has a space, unlike in the examples"},
	{"newAlnum", "has letters or digits where the examples have none"},
	{"lostAlnum", "lacks letters or digits that it has in every example"},
	{"newCase", "has letters in another case than in the examples"},
	{"lostCase", "lacks capitals or small letters that it has in every example"},
	{"newStart", "starts with another kind of character than in the examples"},
	{"newEnd", "ends with another kind of character than in the examples"},
}

// Departures compares a text, which has the given shape, with the profile's.
// There are none if one of those has its sketch.
func (p *Profile) Departures(text string, s Shape) Departures {
	if text == "" || slices.Contains(p.Sketches, s.Sketch) {
		return when(text == "" && !p.Empty, isEmpty)
	}
	fresh, lost := s.Kinds&^p.Some, p.Every&^s.Kinds
	return newSketch |
		when(p.oneOutline && s.Outline != p.outline, newOutline) |
		when(s.Marks > p.mostMarks, moreMarks) |
		when(s.Gaps > p.mostGaps, moreWords) |
		when(s.Gaps < p.fewestGaps, fewerWords) |
		when(fresh&Punctuation != 0, newMark) |
		when(lost&Punctuation != 0, lostMark) |
		when(fresh&Blank != 0, newSpace) |
		when(fresh&Alnum&^p.Some.Broad() != 0, newAlnum) |
		when(lost&Alnum&^s.Kinds.Broad() != 0, lostAlnum) |
		when(fresh&p.Some.Broad() != 0, newCase) |
		when(lost&s.Kinds.Broad() != 0, lostCase) |
		when(At(text, 0)&p.First == 0, newStart) |
		when(Before(text, len(text))&p.Last.Broad() == 0, newEnd)
}
