package cost

import "math/bits"

// DocumentRival is how far behind the best a test or a reading of a document may be, and still cast doubt on it.
const DocumentRival = 4

// LoneDeletionRival is that margin where one line has been deleted, and a field is the best reason for it.
// It reaches the other words of the line that recur in the text.
const LoneDeletionRival = LineRecurring - LineCategory

// Walk is what reading a text from the top costs, against a rule that takes an example of several lines as one record.
const Walk = 10

// LoopOverLines is how much more a loop that changes each line of a paragraph may cost than a walk, and still be chosen.
const LoopOverLines = 60

// Traits of a line.
const (
	LineBlank     = 2
	LineOpening   = 4  // it starts with a given mark, a digit or a letter, or is indented
	LineEnding    = 4  // it ends with a given mark
	LineMark      = 6  // it has one anywhere
	LineDepth     = 6  // it is indented by just so much
	LineCategory  = 4  // a field that has few values in the text has a given one
	LineFurther   = 2  // each further value that it may have
	LineKeyword   = 6  // it has a word in capitals that recurs
	LineClass     = 7  // it has a digit or a capital, or is one word
	LineOutline   = 8  // its words, numbers and marks come in a given order
	LineRecurring = 9  // a field or a word that recurs in the text
	LineRepeated  = 12 // one that does, but no more than most
	LineThreshold = 10
	LineRare      = 15 // any other field or word
	LineNotRare   = 3  // more, for lacking what few lines have
	LineNot       = 2
)

// OneOf is what it costs to name one of so many values. The more there are, the more of them fit some lines by chance.
// It stays below [DocumentRival], so that one value never loses its say against a plain trait.
func OneOf(values int) int {
	const free = 2 // bits
	return min(max(bits.Len(uint(values-1))-free, 0), DocumentRival-1)
}

// Tests of a line among its neighbours.
const (
	SameLine      = 2
	SameKey       = 4
	LookBelow     = 2
	SeenBefore    = 2 // more than being the same as the line above
	AfterTrait    = 6 // more than the trait of the line above
	FirstOfBlock  = 7
	EveryNth      = 14
	NoRuns        = 12 // compares neighbours by a key whose lines do not stand together
	Block         = 5  // between two lines that recur as a pair
	RareBlock     = 12 // between any others
	StrayBlock    = 7  // more, for markers whose other blocks are far longer than the one that is shown
	SitesByValues = 3  // more, for a list of a field's values that picks lines to change: any few lines make one
	SitesByProse  = 4  // more, for a word in mid-line, where a test that names no data picks the lines as well
	BelowTitle    = 4
	TableRow      = 0
	FromLine      = 18
	NoOtherLine   = 9  // the test holds for no line of the text but the examples'
	NoLineLeft    = 12 // it would delete all the rest of the text
)

// Believed is the most that a test may cost for its picks to be sure, after so many picks have been shown.
func Believed(shown int) int { return 6 + 4*shown }

// Parts of a line that serve as a key, an item or a number.
const (
	LaterField = 1
	KeyInitial = 5
	KeyPrefix  = 2
	KeySuffix  = 4
	KeyMinute  = 6 // the neighbours in a log share it, whatever they say
	LossyItem  = 5 // one field, where all the rest of the line would do
)

// Values that come from other lines.
const (
	Counting     = 6
	OddStart     = 3
	OddStep      = 3
	Restart      = 2
	SpacePadded  = 1 // a number is padded with spaces
	OverLines    = 3
	Heading      = 4 // more than the test for it
	HeadingPlace = 5 // one that is known by where it stands
	Overhead     = 3 // the text that stands right above a line's blank columns
	Running      = 8
	FixedGroup   = 7
	RunOfTrait   = 3
	Unexplained  = 5 // each new word that a value leaves to the body as a constant
	Paragraph    = 6
	// OwnLine is how much more a rule for the line alone may cost than one with a hole, and still be a reading.
	OwnLine = 14
)
