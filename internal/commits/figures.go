package commits

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// quietMarks is the most marks at no site that a quiet task has.
const quietMarks = 5

// Table returns the figures of some outcomes, for each kind of task and for all.
func Table(outcomes []Outcome) string {
	var b strings.Builder
	b.WriteString("kind     tasks  from one     two   three   wrong  damage   found   quiet  noise  ms: median    p95\n")
	for _, kind := range Kinds {
		own := slices.DeleteFunc(slices.Clone(outcomes), func(o Outcome) bool { return o.Kind != kind })
		b.WriteString(row(string(kind), own))
	}
	return b.String() + row("all", outcomes)
}

func row(name string, outcomes []Outcome) string {
	if len(outcomes) == 0 {
		return ""
	}
	var right [MostEdits + 1]float64 // by the number of hand edits
	var wrong, damage, found, quiet float64
	var noises []int
	var times []time.Duration
	for _, o := range outcomes {
		right[o.Edits]++
		damage, found = damage+float64(o.Damage), found+o.Found
		noises, times = append(noises, o.Noise), append(times, o.Time)
		if o.Wrong {
			wrong++
		}
		if o.Noise <= quietMarks {
			quiet++
		}
	}
	slices.Sort(noises)
	slices.Sort(times)
	n := len(outcomes)
	share := func(count float64) string { return fmt.Sprintf("%5.1f%%", 100*count/float64(n)) }
	ms := func(percent int) float64 { return times[n*percent/100].Seconds() * 1000 }
	return fmt.Sprintf("%-7s  %5d    %s  %s  %s  %s  %6.2f  %s  %s  %5d  %10.1f  %5.1f\n", name, n,
		share(right[1]), share(right[1]+right[2]), share(right[1]+right[2]+right[3]),
		share(wrong), damage/float64(n), share(found), share(quiet), noises[n/2], ms(50), ms(95))
}
