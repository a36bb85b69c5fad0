package cost

// What makes a rival count for less on one record. It casts doubt while it stays within [Rival] of the best rule.
const (
	OddOutputShare = 2 // tenths of how much less its output looks like the examples'
	OddPlaceShare  = 3 // the same for the place that it reads
	OddBest        = 2 // the most that it gains where the best guess is the odd one
	Unbalanced     = 6 // it leaves a bracket open, where neither the examples nor the best guess do
	LosesText      = 4 // it loses or repeats text, where neither the examples nor the best guess do
)

// How unlike the examples' a part of a record may be, as samples are priced.
const (
	PartTolerance       = 13
	TolerancePerExample = 3
	RunTolerance        = 4
	FieldTolerance      = 10
)

// Signs that a rule fits its examples by chance.
const (
	DearPiece      = 32 // from one example
	DearPerExample = 6
	Strained       = 21 // above what its examples cost alone
)
