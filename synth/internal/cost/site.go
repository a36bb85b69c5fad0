package cost

// The clauses of a rewrite.
const (
	SiteMark         = 1  // a literal that is no word
	SiteWord         = 1  // a word that goes or comes
	SiteEcho         = 8  // which the other side has too, so that it could have been a hole
	SiteConstantEcho = 5  // a word that comes, and that the input has
	SiteContext      = 6  // a word that stays, where something that goes could anchor the site
	SiteWordless     = 4  // only marks go
	SiteUnanchored   = 12 // nothing goes, and no word is named
	SiteCallee       = 1  // the anchor is the name of a call
	SiteFarWord      = 5  // or a word that the edit has nothing to do with
	SiteData         = 4  // or a number, or in a string
	SiteStranger     = 8  // new lines share a name with the line on one side, and the anchor is on the other
	SiteOpenCall     = 7  // the body closes a bracket, and the pattern leaves one open
	SiteHole         = 2
	SiteOpenEdge     = 2 // a hole that no literal ends
	SiteDropped      = 6 // a hole whose text is lost
	SiteConversion   = 8
	SiteName         = 12 // a rename in any name and case style
	SiteNamePart     = 1  // off that, for each further part that it asks for
)

// Choosing among the readings of a rewrite.
const (
	SiteContender     = 12 // how far behind the best a reading may be, and be kept
	SiteRival         = 2  // and cast doubt on a site of the best
	SiteCase          = 22 // what one clause for two examples may cost above one for each
	SiteSpared        = 3  // an example has a place that it leaves alone
	SiteMovedList     = 6  // a hole that is moved holds more items in one example than in another
	SitePassed        = 2  // for each doubling of the places that the user passed over
	SiteNowhere       = 8  // the samples have no place
	PlainReshape      = 36 // a dearer rule for records is less likely than a rename
	DearestConversion = 70 // a dearer rule for a hole is taken for chance
	ConversionShare   = 8  // divides that rule's cost
)

// The risk of a place is a hundred times the natural logarithm of the odds that it is no site. [SiteSigns] add up to it.
const (
	PassedShare = 60  // the per cent of the risk from passed places that cannot silence a place
	RivalRisk   = 100 // the place is only another reading's, so that it is at best asked about
	BehindRisk  = 20  // for each unit by which that reading is dearer
	Insistent   = 3   // examples make a place that is like all of them sure
)

// SureSite returns the risk up to which a place is sure. With samples, more is tolerated after the second
// example and the third: the user is waiting for the rest to be done.
func SureSite(samples bool, examples int) int {
	const afterOne, perExample, mostTolerant = -140, 25, 3
	if !samples {
		return 0
	}
	return afterOne + perExample*(min(examples, mostTolerant)-1)
}

// AskedSite returns the risk up to which a place is a near miss. With no samples to go by, little is passed in silence.
func AskedSite(samples bool) int {
	const seen, unseen = 100, 400
	if samples {
		return seen
	}
	return unseen
}
