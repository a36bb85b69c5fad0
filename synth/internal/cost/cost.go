// Package cost holds every weight of the description length that ranks rules.
// Three points are about one bit: a rule that costs three more is half as likely.
package cost

// How far behind the best a rule may be.
const (
	Rival      = 6  // and still cast doubt on it
	CloseRival = 3  // and be worth a question about a made-up input
	Contender  = 14 // and still be ranked on the samples
)

// How much dearer a sequence for several rows may be than one for a row alone.
const (
	Suspicious = 8  // before an example is suspected of a slip
	Contrived  = 20 // before branches are tried as well
)

// Detour is how much dearer it may be at all, where a row alone costs so much.
func Detour(alone int) int {
	const least, tenths = 30, 3
	return least + alone*tenths/10
}

// What puts a proposal back in the search's queue. No rule pays these.
const (
	LaterRow    = 9  // comes from a row between the first and the last
	SecondPlace = 14 // has fitted at a cheaper place already
)

// Pieces.
const (
	PlainToken = 24 // the most for a piece that no two rival by sharing its token
	Piece      = 10
	OuterPiece = 3 // reads the whole record from inside a loop
	CountPiece = 2 // reads the loop's counter
	Optional   = 8 // finds nothing in some example
	EmptyPiece = 3 // is empty in some example
	SoftCut    = 1 // starts or ends at a hump of the output
	InsideCut  = 4 // starts or ends inside a token of the output
)

// Constants.
const (
	Space        = 1
	LongestSpace = 11 // the most for a run of spaces
	Punctuation  = 2
	Token        = 11 // a run of letters or digits, with its first character
	Letter       = 4
	Digit        = 6
	LongestWord  = 27 // the most for a run of letters
	Fragment     = 5  // is a part of a token
	NoInput      = 30 // is the whole of a sequence
	NoInputWord  = 14 // the same, for words
	Echo         = 12 // a word that every input holds too
	EchoLetter   = 3  // and each of its letters, where it is part of a longer word
	EchoInitial  = 14 // a letter that starts a word of every input
	EchoFinal    = 8  // or that ends one
	EchoDigits   = 6  // digits, where the one input has some
)

// Steps of a span. Each also pays for its view and its index.
const (
	Step       = 3
	PlainSpan  = 11 // about two plain steps
	Lenient    = 5  // finds nothing in some example, and leaves that as it is
	TrimMore   = 3  // drops punctuation at a cut, not spaces alone
	ByColumn   = 1  // takes its index from a column
	FixedWidth = 7  // counts characters to a place where a token ends
	OverWords  = 5  // counts characters across words, whose lengths vary
)

// Views, by how readily people think in them.
const (
	LineOrColumn   = 0
	Structure      = 1 // brackets, quotes and labelled lines
	FirstCharacter = 1
	Delimiter      = 2 // words, and fields between one mark
	OwnView        = 2 // of the value that is converted
	ExactDelimiter = 3 // several marks, or one with just its spaces
	LastCharacter  = 3
	CommonView     = 3
	UsualView      = 4
	Offset         = 5 // characters
	Pattern        = 5
	RareView       = 6
	Label          = 6 // a given word
	RarerView      = 7
	AnyMark        = 8
	LongLabel      = 9  // two given words
	GivenLetter    = 12 // or digit, inside a token
	AnyCall        = 9  // of whichever function
)

// What a view pays on top.
const (
	RunAtCut     = 1 // a run, for a cut: people cut at marks
	BareLabel    = 3 // a label that is kept, or has no mark after it
	FieldName    = 3 // comes off a label that ends in a colon or an equals sign
	Flank        = 3 // for what must stand beside an item
	BothFlanks   = 4 // or on both sides
	WordFlank    = 3 // if that is a word
	SpacedFlank  = 6 // if a replacement goes by a space, or a word beyond one
	LoosePattern = 5 // a shape that tells little
	ShapeOfWord  = 5 // a shape that stands for a unit or keyword, which is meant to the letter
	ExactWidths  = 2 // a shape that counts its digits and capitals
)

// Index is the price of the index k, which counts from the end if negative.
func Index(k int) int {
	const farFromEnd = 3
	switch {
	case k == -1:
		return 1
	case k < 0:
		return Index(-k) + farFromEnd
	case k <= 7:
		return [...]int{0, 0, 3, 5, 6, 8, 9, 10}[k]
	}
	return 10 + k/6
}

// FieldIndex is [Index] for words and fields, of which people count further.
func FieldIndex(k int) int {
	const tenthsOff = 4
	return Index(k) - Index(max(k, -k))*tenthsOff/10
}

// Conversions of text.
const (
	Case        = 3
	TitleCase   = 4
	RareCase    = 5
	RarerCase   = 6
	SwappedCase = 11
	Unaccent    = 5
	Shift       = 14
	Escape      = 9
	Pad         = 9
	LongPad     = 2
	ZerosAfter  = 14 // pads a whole number on the right, which is mostly a factor in disguise
	Count       = 17
	Position    = 23
	RareCount   = 19
	SmallCount  = 8 // 0, 1 or 2 in a single example is mostly chance
)

// Loops that join a list's items.
const (
	Loop             = 8
	TwoItems         = 9 // a loop pays for itself at three items
	OddPair          = 6 // those two are not all of a plain list, or have a word between them
	TightList        = 6 // cuts the list's window back to its items
	NotAName         = 3 // splits into name parts what is no identifier
	Backwards        = 5
	Initial          = 5  // writes each item's first character
	Final            = 11 // or its last
	LastSeparator    = 4
	OddLastSeparator = 19 // that is no word such as "and"
	Body             = 2  // that had to be searched for
	SkipFirst        = 5  // leaves out the first item
	Grouped          = 5  // takes several items at a time
)

// Loops that replace items where they stand.
const (
	Replace       = 6
	ReplaceBody   = 4  // that reads its item
	OneOccurrence = 7  // no example has two items
	Entry         = 4  // each further text that a table looks up
	RareEntry     = 4  // a word that some example lacks
	OddEntry      = 11 // an exact number of spaces, or a part of a token
	WholeWord     = 4  // the lead of a table of words over one of their parts
)

// Loops that rearrange a list.
const (
	Order       = 3
	MixedText   = 10 // reads a text of several tokens as characters
	Sort        = 14
	Extreme     = 20 // the least or greatest item alone
	RareKey     = 3  // sorts by character code, and twice for length
	SortUnique  = 6  // drops repeats as well
	Filter      = 9
	FewFiltered = 3 // each item that the examples are short of, to show a filter
)

// The runs of an order.
const (
	Run          = 6
	Lane         = 4 // each but the first
	ShortLane    = 1 // seen only twice, among three or more
	Stride       = 3 // each position that a step leaves out
	StepBack     = 1 // a step of -1 or 0
	StaysPut     = 1 // a start that leaves the items where they are
	Ending       = 1 // the least for saying where a run ends
	UnseenRest   = 1 // goes on to the end, where the examples have one item left
	Aligned      = 6 // lanes that count their groups from the other end
	AlignedStart = 4 // the most for their starts
	AlignedLane  = 7 // one lane that does so, with its start
	ListConstant = 4
	Repeated     = 4 // a constant, several times
	Placed       = 3 // a constant that needs its position to exist
	Picked       = 5 // each run of an order that has only single items
	Leak         = 9 // at other lengths an order loses or repeats items that it keeps in the examples
	OrderRefund  = 6 // about the most that an order gets back for a cut that it paid for twice
)

// Positions and counts that depend on a list's length.
const (
	Half        = 5
	UpperHalf   = 6
	Twice       = 7
	UnevenHalf  = 3  // of an odd length, other than its middle item
	PastHalf    = 3  // ends after the middle, not at it
	OddForm     = 11 // a third, or the even part
	FormOffset  = 7  // each position away from any of those
	DearestForm = 12
)

// FixedCount is the price of a number of rounds that is the same at every length. A high one seldom is.
func FixedCount(n int) int {
	const perPoint, most = 4, 6
	return Index(n) + min(n/perPoint, most)
}

// Conditions.
const (
	Branch          = 16
	Typo            = 16 // takes an example for a slip
	FallThrough     = 4  // has no test, and passes on what it cannot do
	Disjunction     = 10 // a second branch for one sequence
	Negation        = 2
	TestSpan        = 2 // looks at one column
	TestElsewhere   = 1 // than at the start
	TestColumns     = 2 // for another column's text
	TestNotEmpty    = 4
	TestSymbol      = 4
	TestClass       = 6
	TestAboveColumn = 6
	TestCount       = 7
	TestRareCount   = 8
	TestDigitCount  = 10
	TestLength      = 11
	TestGap         = 3 // the most for the counts that lie between the two sides
	TestWord        = 9
	SharedWord      = 3 // off that, for a second and a third example that has it
	TestAnyCase     = 11
	TestShape       = 10
	TestLimit       = 11 // on a number, and one more for each finer unit
	TestEdgeLimit   = 3  // on top, for an example's own number
	TestEven        = 12
	TestNumber      = 12 // for a given one
	TestAffix       = 12
	TestWhole       = 13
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
	SampleLacksPiece   = 4 // has nothing for a piece that some example lacks too
	SampleNewNeighbour = 3
	SampleNewGap       = 2
	SampleEditShare    = 4 // tenths of what content adds, where the output keeps most of the input
	SampleNewSketch    = 3
	SampleNewLength    = 1
	SampleUnrepeated   = 16 // gives an order three items, where two showed no repetition
	SampleLacksEcho    = 20 // lacks a constant word that every input has
	SampleMisrouted    = 10 // goes to a branch other than that of the examples that it resembles
	SampleMost         = 16 // samples are soft evidence
)
