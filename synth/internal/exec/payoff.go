package exec

// payoff tells whether a look-up succeeds often enough to be worth its cost.
type payoff struct {
	credit  int // hits less misses, within bounds
	skipped int
}

const (
	// patience is the number of misses that filling a table may take.
	patience = 1 << 13
	// One in retryEvery is still tried after those, in case the input has changed.
	retryEvery = 16
)

func (p *payoff) worthTrying() bool {
	if p.credit > -patience {
		return true
	}
	p.skipped++
	return p.skipped%retryEvery == 0
}

// hit notes a look-up that has saved as much as some misses cost.
func (p *payoff) hit(misses int) { p.credit = min(p.credit+misses, patience) }

func (p *payoff) miss() { p.credit = max(p.credit-1, -patience) }
