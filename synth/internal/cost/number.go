package cost

// Reading a number.
const (
	NumberBase         = 4  // any conversion of a number
	NumberDigit        = 9  // each digit of a solved parameter
	NumberSlack        = 12 // how far a solved parameter may cost more than the digits it explains
	NumberUnchanged    = 13 // the least for places that a copy would give too
	NumberSame         = 24 // a number written just as it was
	NumberDigitRun     = 11 // digits read without their sign, separators or fraction
	NumberDecimalComma = 2
	NumberOddGroups    = 8 // thousands set off by spaces, apostrophes or underscores
	NumberSuffixed     = 3 // 1.5K
	NumberBinarySuffix = 2 // K as 1024
	NumberRadix        = 12
	NumberMarkedRadix  = 2 // a prefix such as 0x, or a letter among the digits, shows the base
	NumberRoman        = 10
	NumberWords        = 4
)

// Arithmetic on one number.
const (
	NumberAbsolute    = 8
	NumberNegate      = 18 // dearer than a hyphen before a copy
	NumberUsualShift  = 6  // by 100, 1000 or a million
	NumberShift       = 10 // by another power of ten
	NumberIncrement   = 8
	NumberDouble      = 9
	NumberSmallTerm   = 11 // up to ten
	NumberUnitFactor  = 13 // a well-known ratio of units
	NumberConfirmed   = 13 // the most for a term or factor that gives two examples exactly
	NumberSolved      = 6  // a term or factor, before its digits
	NumberApproximate = 6  // a solved factor that fits only after rounding
)

// Arithmetic on several numbers.
const (
	NumberTotal     = 13
	NumberAggregate = 15 // product, mean, least or greatest
	NumberPair      = 14
	NumberPercent   = 4 // a quotient as a percentage
	NumberOperand   = 1 // each step away from the first number
)

// Rounding.
const (
	NumberPlaces          = 3
	NumberIdlePlaces      = 11 // places that no example was rounded or filled to
	NumberIdleCents       = 5  // the same, for two places
	NumberStepTen         = 6
	NumberStepFive        = 7
	NumberStepOther       = 12
	NumberStepTwo         = 15
	NumberLargeStep       = 2 // each zero of 50, 500 and so on
	NumberWideStep        = 7 // a step larger than every number
	NumberStepTooFine     = 4 // every output is also a multiple of twice the step
	NumberIdleZeros       = 3 // more places are shown than the step needs
	NumberSignificant     = 15
	NumberOffset          = 6
	NumberPlacesDown      = 7
	NumberPlacesUp        = 11
	NumberStepDown        = 4
	NumberStepUp          = 6
	NumberOddTie          = 6
	NumberForcedDirection = 2 // divides those four, where the nearest does not fit
	NumberRange           = 4 // before half the cost of its step
	NumberRangeUnit       = 2 // each byte of a unit after the low end
	NumberRangeFrom1      = 2 // 1-10, 11-20
	NumberRangeUpper      = 9 // a number on a boundary belongs to the range below
)

// Writing a number.
const (
	NumberOtherPlaces = 4 // the less usual of keeping and dropping zeros at the end
	NumberTrimmed     = 8 // zeros are dropped from the end for no reason
	NumberLeastPlaces = 8 // filled to fewer places than it may have
	NumberZeroPad     = 2
	NumberFixedWidth  = 4 // padded to a width where keeping the input's would do
	NumberTotalWidth  = 5 // the width counts the sign and the fraction
	NumberGlued       = 3 // digits follow at once
	NumberOneSpace    = 19
	NumberSpaces      = 6
	NumberGrouping    = 1
	NumberIndian      = 6
	NumberIdleGroups  = 3 // money without separators, where no example reaches a thousand
	NumberOtherPoint  = 3
	NumberCurrency    = 4
	NumberPlus        = 7
	NumberAccounting  = 3 // a negative in brackets
	NumberOrdinal     = 2
	NumberScientific  = 4
	NumberAbbreviated = 6
	NumberToRadix     = 10
	NumberToOctal     = 9 // more, since it looks like a decimal number
	NumberToRoman     = 10
	NumberToWords     = 6
)

// NumberRivals is how much dearer than the best a reading may be and still be offered.
const NumberRivals = 10
