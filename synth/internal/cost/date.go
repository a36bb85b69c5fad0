package cost

// Reading a date, a time or a duration.
const (
	DateBase         = 4
	DateCopiedField  = 7  // the least for one field that stands in the input as it is
	DateCopied       = 22 // the least for several that do
	DateOtherOrder   = 1  // day and month in the order that their separator suggests less
	DateYearFirst    = 5  // a two-digit year first
	DateMixedOrder   = 11 // an order that another example rules out
	DateOtherPivot   = 1  // each later choice of century for two-digit years
	DateBareName     = 3  // a number as a month
	DateBareWeekday  = 8
	DateBareClock    = 8 // 930 as 9:30
	DateBareHour     = 10
	DateBareDate     = 8 // six or seven digits
	DateUnix         = 4
	DateSerial       = 8 // a spreadsheet's day number
	DateBareSpan     = 6 // a number as seconds or minutes
	DateOddSpan      = 9 // as milliseconds or hours
	DateClockAsSpan  = 12
	DateAmount       = 6 // a duration as one number
	DateBetween      = 8
	DateColumns      = 14
	DateColumnOfDays = 18
	DateOddUnit      = 4
)

// Moving it.
const (
	DateToUTC      = 4
	DateUsualStep  = 5
	DateStep       = 8
	DateOddStep    = 12
	DateTooFine    = 2 // the outputs also fit twice the step
	DateHalfOffset = 6
	DateOffset     = 18
	DateNearest    = 1
	DateUp         = 5
	DateInclusive  = 1
	DateWideGap    = 7  // a range ends a whole larger unit before the next
	DateShiftByOne = 12 // a day, a week, an hour and so on
	DateShift      = 8  // before its digits
)

// Writing it.
const (
	DateField      = 1
	DateShortYear  = 2
	DateRareField  = 8  // a quarter, a week or a day of the year, with no label
	DateOddField   = 12 // a weekday as a number, and the like
	DateOtherWeeks = 4  // weeks that are not ISO's
	DateOddOrder   = 11
	DateLoneHour   = 8
	DateOddClock   = 11 // twelve hours with no AM or PM, or 24 with
	DateKeptClock  = 4  // the input's twelve hours, without its AM or PM
	DateOddMark    = 2
	DateOddLetter  = 9
	DateMidNumber  = 9 // digits follow at once
)

// Padding a field, or spelling out May, the less likely way where no example shows which.
const (
	DateTossUp   = 2
	DateLikely   = 4
	DateUsual    = 8
	DateStandard = 11
)
