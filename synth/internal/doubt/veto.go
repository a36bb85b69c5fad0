package doubt

// veto is a finding that puts a guess in doubt whatever its risk.
type veto struct {
	name string
	basis
	// prepare makes the check from a branch's examples. It returns nil if the finding cannot arise there.
	prepare func(*branch) check
}

// check returns why a guess is unsure, or the zero reason.
type check func(*guess) Reason

// basis is what a veto goes by. Those before onValues are the same for a class of records, and are checked once for it.
type basis uint8

const (
	onNewShape basis = iota // a shape that no example has
	onEncoding              // whether a record is UTF-8, as all that have a class are
	onPlaces                // where the pieces read, and how many items they found
	onValues                // its very words and values
	onTraits                // the traits of the values that are converted
	bases
)

// vetoes lists them all, the plainest reason of each basis first.
var vetoes = []veto{
	{"noSeparator", onNewShape, noSeparator},
	{"strangePart", onNewShape, strangePart},
	{"newCapitals", onNewShape, newCapitals},
	{"newOverlap", onNewShape, newOverlap},
	{"newEdges", onNewShape, newEdges},

	{"notText", onEncoding, notText},

	{"newEmptiness", onPlaces, newEmptiness},
	{"newListLength", onPlaces, newListLength},
	{"newGap", onPlaces, newGap},
	{"unpairedBracket", onPlaces, unpairedBracket},

	{"likeOddity", onValues, likeOddity},
	{"uninformed", onValues, uninformed},
	{"dearPiece", onValues, dearPiece},
	{"otherFlank", onValues, otherFlank},
	{"missingKeyword", onValues, missingKeyword},
	{"partedTwins", onValues, partedTwins},
	{"otherCut", onValues, otherCut},
	{"impossibleDate", onValues, impossibleDate},
	{"newZero", onValues, newZero},
	{"newAccent", onValues, newAccent},

	{"newValueTrait", onTraits, newValueTrait},
}

func prepareVetoes(b *branch) (checks [bases][]check) {
	if len(b.runs) == 0 {
		checks[onValues] = []check{always(Reason{clause: notShown})}
		return checks
	}
	for _, v := range vetoes {
		if c := v.prepare(b); c != nil {
			checks[v.basis] = append(checks[v.basis], c)
		}
	}
	return checks
}

// veto returns the reason of the first veto that holds, among those with a basis from one up to another.
func (g *guess) veto(from, to basis) Reason {
	if from == onNewShape && g.branch.record.Has(g.look()) {
		from++
	}
	for _, checks := range g.branch.checks[from:to] {
		for _, c := range checks {
			if why := c(g); why.given() {
				return why
			}
		}
	}
	return Reason{}
}

func always(why Reason) check { return func(*guess) Reason { return why } }

// onlyIf returns the check if it can arise.
func onlyIf(arises bool, c check) check {
	if !arises {
		return nil
	}
	return c
}

// eachPart joins the checks that a function makes for a branch's parts. It returns nil if that makes none.
func (b *branch) eachPart(prepare func(*part) check) check {
	var checks []check
	for _, p := range b.parts {
		if c := prepare(p); c != nil {
			checks = append(checks, c)
		}
	}
	if len(checks) == 1 {
		return checks[0]
	}
	return onlyIf(checks != nil, func(g *guess) Reason {
		for _, c := range checks {
			if why := c(g); why.given() {
				return why
			}
		}
		return Reason{}
	})
}
