package cost

// A risk is a hundred times the natural logarithm of the odds that a guess is wrong. [Signs] add up to it.
const (
	firstRisk  = -210 // about 1 in 9
	middleRisk = -300 // 1 in 21
	lateRisk   = -240 // 1 in 12
)

// Tolerated returns the risk up to which a record is sure. One clear example should be enough, and
// so should a handful; in between, another example settles most for what it costs.
func Tolerated(examples int) int {
	switch examples {
	case 1:
		return firstRisk
	case 2, 3:
		return middleRisk
	}
	return lateRisk
}

// SeriousRival is how far behind the best a rival may be and cast doubt whatever kind it is.
const SeriousRival = 4

// How unlike the examples' a part of a record may be, as samples are priced.
const (
	PartTolerance       = 13
	TolerancePerExample = 3
	RunTolerance        = 4
	FieldTolerance      = 10
)

// The most that a test may cost and still be taken at its word.
const (
	PlainTest      = 9
	TestPerExample = 6 // more, for each example past two that every branch has
)

// Signs that a rule fits its examples by chance.
const (
	DearPiece      = 32 // from one example
	DearPerExample = 6
	Strained       = 21 // above what its examples cost alone
)
