// Package work holds what all the stages of a search share: the rows, and an evaluator that counts its steps.
//
// Searches stop after a number of steps and never after a time, so the same examples give the same rule on any machine.
package work

import "context"

// Unlimited is a cost that no rule reaches. A few of them can be added up without overflow.
const Unlimited = 1 << 28

// bytesPerStep sets the unit: a step is about the work of starting a scan, or of scanning this many bytes.
const bytesPerStep = 24

// stepsPerLook spaces the looks at the context, which takes a lock, at under a millisecond.
const stepsPerLook = 2000

// Meter counts the steps of one rule's searches against their budget.
type Meter struct {
	ctx    context.Context
	steps  int
	budget int
	looked int // the step count when the context was last looked at
}

// NewMeter returns a meter that stops after budget steps, or soon after ctx ends.
func NewMeter(ctx context.Context, budget int) Meter { return Meter{ctx: ctx, budget: budget} }

// Count adds steps.
func (m *Meter) Count(steps int) { m.steps += steps }

// Scan adds the steps for one pass over some bytes.
func (m *Meter) Scan(bytes int) { m.steps += 1 + bytes/bytesPerStep }

// Cancelled reports whether the caller has given up.
func (m *Meter) Cancelled() bool { return m.ctx.Err() != nil }

// Stopped reports whether the budget is spent or the caller has given up.
func (m *Meter) Stopped() bool {
	if m.steps > m.looked+stepsPerLook {
		m.looked = m.steps
		if m.Cancelled() {
			m.budget = 0
		}
	}
	return m.steps > m.budget
}

// Rebudget leaves just so many steps from now on, and returns the function that puts the old budget back.
func (m *Meter) Rebudget(steps int) (restore func()) {
	old := m.budget
	m.budget = m.steps + steps
	return func() { m.budget = old }
}

// Allowance is the share of the budget that one phase of a search may use.
type Allowance struct {
	meter *Meter
	limit int
}

// Allow starts a phase of at most so many steps.
func (m *Meter) Allow(steps int) Allowance { return Allowance{m, m.steps + steps} }

// Spent reports whether the phase must end.
func (a Allowance) Spent() bool { return a.meter.steps > a.limit || a.meter.Stopped() }
