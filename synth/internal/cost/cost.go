// Package cost holds every weight of the description length that ranks rules.
// Three points are about one bit: a rule that costs three more is half as likely.
package cost

// How far behind the best a rule may be.
const (
	Rival       = 6  // and still cast doubt on it
	CloseRival  = 3  // and be worth a question about a made-up input
	Contender   = 14 // and still be ranked on the samples
	Detour      = 30 // a sequence for several rows, beyond what one of them needs
	DetourShare = 3  // and tenths of that
	Contrived   = 20 // the same, before branches are tried as well
	LaterRow    = 9  // before the rows between the first and last propose pieces
)

// Pieces and constants.
const (
	Piece       = 10
	OuterPiece  = 3 // reads the whole record from inside a loop
	CountPiece  = 2 // reads the loop's counter
	Optional    = 8
	EmptyPiece  = 3 // is empty in some example
	SoftCut     = 1 // starts or ends at a hump of the output
	InsideCut   = 4 // starts or ends inside a token of the output
	Fragment    = 5 // a constant that is a part of a token
	NoInput     = 30
	NoInputWord = 14
	Space       = 1
	Punctuation = 2
	Token       = 11 // a run of letters or digits, with its first character
	Letter      = 4
	Digit       = 6
	LongestWord = 27
	Echo        = 12 // a constant word that every input holds too
	EchoLetter  = 3  // and each of its letters, where it is part of a longer word
	EchoInitial = 14 // a constant letter that starts a word of every input
	EchoFinal   = 8  // or that ends one
	EchoDigits  = 6  // constant digits, where the one input has some
)

// Steps of a span.
const (
	Step            = 3
	Lenient         = 5
	TrimMore        = 3 // drops punctuation at a cut, not spaces alone
	ByColumn        = 1 // takes its index from a column
	FixedWidth      = 7 // counts characters to a place where a token ends
	FieldIndexShare = 6 // tenths of an index's price, where the items are words or fields
	FarFromEnd      = 3
	Structure       = 1 // lines, columns, brackets and quotes
	Delimiter       = 2
	OwnView         = 2 // of the value that is converted
	CommonView      = 3
	RareView        = 6
	Offset          = 5
	Label           = 6 // a word next to the cut
	LongLabel       = 9
	Flank           = 3 // what must stand beside an item
	Pattern         = 5
	LoosePattern    = 5
	OverWords       = 5 // counts characters across words, whose lengths vary
	ExactWidths     = 2
)

// Index is the price of the index k, which counts from the end if negative.
func Index(k int) int {
	switch {
	case k == -1:
		return 1
	case k < 0:
		return Index(-k) + FarFromEnd
	case k <= 7:
		return [...]int{0, 0, 3, 5, 6, 8, 9, 10}[k]
	}
	return 10 + k/6
}

// Conversions of text.
const (
	Case       = 3
	RareCase   = 5
	Unaccent   = 5
	Shift      = 14
	Escape     = 9
	Pad        = 9
	LongPad    = 2
	ZerosAfter = 14 // pads a whole number on the right, which is mostly a factor in disguise
	Count      = 17
	Position   = 23
	RareCount  = 19
	SmallCount = 8 // 0, 1 or 2 in a single example is mostly chance
)

// Loops.
const (
	Loop          = 8
	TwoItems      = 9 // a loop pays for itself at three items
	NotAName      = 3 // splits into name parts what is no identifier
	Backwards     = 5
	Initial       = 5
	LastSeparator = 4
	Body          = 2
	ReplaceBody   = 4
	Skip          = 5 // leaves out the first or last item
	Replace       = 6
	OneOccurrence = 7
	Entry         = 4 // each further text that a replacement looks up
	Sort          = 14
	Filter        = 9
	Extreme       = 20 // the least or greatest item alone
	Order         = 3
	MixedText     = 10 // reads a text of several tokens as characters
	Run           = 6
	Picked        = 5 // each run of an order that has only single items
	Lane          = 4
	Stride        = 3
	ListConstant  = 4
	Placed        = 3 // a constant that needs its position to exist
	Half          = 5
	UnevenHalf    = 3
	OddForm       = 11
	FormOffset    = 7
	Aligned       = 6
	Leak          = 9 // at other lengths an order loses or repeats items that it keeps in the examples
)

// Conditions.
const (
	Branch      = 16
	Typo        = 16 // takes an example for a slip
	FallThrough = 4
	Negation    = 2
	TestSpan    = 2
	TestSymbol  = 4
	TestColumns = 2
	TestClass   = 6
	TestCount   = 7
	TestWord    = 9
	SharedWord  = 3 // off that, for a second and a third example that has it
	TestShape   = 10
	TestLength  = 11
	TestAffix   = 12
	TestWhole   = 13
	Disjunction = 10
)

// What a sample adds when a piece treats it unlike the examples. The mean over the samples counts.
const (
	SampleFails        = 24
	SampleEmpty        = 14
	SampleCutsToken    = 14
	SampleNewKind      = 7
	SampleLostKind     = 5
	SampleNewEdge      = 5
	SampleNewContext   = 4
	SampleNewNeighbour = 3
	SampleNewGap       = 2
	SampleEditShare    = 4 // tenths of what content adds, where the output keeps most of the input
	SampleNewSketch    = 3
	SampleNewLength    = 1
	SampleUnrepeated   = 16
	SampleLacksEcho    = 20
	SampleMisrouted    = 10
	SampleMost         = 16 // samples are soft evidence
)
