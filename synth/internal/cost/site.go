package cost

import (
	"os"
	"strconv"
)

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
	SiteHalfName     = 4  // or the first half of a dotted name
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
const SureSite = -140

var (
	sureSite    = envInt("SURE", -140) //
	askedSite   = envInt("ASK", 100)   //
	sureUnseen  = envInt("BSURE", 0)
	askedUnseen = envInt("BASK", 400)
	perSite     = envInt("PER", 0)
	Beside      = envInt("BESIDE", -1000)
	PassedShare = envInt("PS", 60)
	Many = envInt("MANY", 0)
	RivalRisk   = envInt("RIVAL", 100)
	BehindRisk  = envInt("BEHIND", 20)
)

func envInt(n string, d int) int {
	if v, err := strconv.Atoi(os.Getenv(n)); err == nil {
		return v
	}
	return d
}

// SiteTolerance returns the risk up to which a place is sure, and that up to which it is asked about.
func SiteTolerance(samples bool, sites int) (sure, asked int) {
	if samples {
		return sureSite + perSite*(min(sites, 3)-1), askedSite
	}
	return sureUnseen, askedUnseen
}
