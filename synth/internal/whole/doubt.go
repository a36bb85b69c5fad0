package whole

import (
	"slices"
	"strings"

	"tdx/synth/internal/doubt"
)

// mostReadings is as many as a person can choose among at a glance.
const mostReadings = 4

// Doubt returns the readings of the change that [Walker.Next] has just given, the best first, and why it is not sure.
func (w *Walker) Doubt() (readings []string, reason string) {
	w.catchUp()
	add := func(reading string) {
		if len(readings) < mostReadings && !slices.Contains(readings, reading) {
			readings = append(readings, reading)
		}
	}
	if w.blockReason != "" {
		if !w.change.Deleted {
			add(string(w.change.Out))
		}
		return readings, w.blockReason
	}
	if w.change.Status == doubt.Unmatched {
		return nil, w.reason()
	}
	if !w.change.Deleted {
		add(string(w.change.Out))
	}
	for i := range w.verdicts {
		if v := &w.verdicts[i]; !w.echoes(i) && v.status != doubt.Unmatched && !w.change.Deleted {
			add(string(w.appendResult(nil, i)))
		}
	}
	if len(w.verdicts) == 0 || w.verdicts[0].doubted == nil {
		return readings, w.reason()
	}
	if best := w.rule.readings[0]; best.value == nil && best.placing == instead && w.state.layout == nil {
		own, _ := w.verdicts[0].doubted.Doubt(w.at.line)
		for _, reading := range own {
			add(reading)
		}
	}
	return readings, w.reason()
}

func (w *Walker) reason() string {
	switch {
	case w.trouble != "":
		return w.trouble
	case w.dissent != nil:
		return "the lines to delete may be each that " + w.rule.drops[0].words + ", or each that " + w.dissent.words
	case w.regrouped != nil:
		return "a group may be " + w.rule.joins[0].words + ", or " + w.regrouped.words
	}
	best, v := w.rule.readings[0], &w.verdicts[0]
	for i, r := range w.rule.readings {
		switch {
		case !w.differs(i) || v.status == doubt.Unmatched:
		case r.value == best.value || v.changes != w.verdicts[i].changes && r.site.words != best.site.words:
			return "the lines to change may be each that " + best.site.words + ", or each that " + r.site.words
		default:
			return "what it gets may be " + best.origin() + ", or " + r.origin()
		}
	}
	if v.reason != "" || v.doubted == nil {
		return v.reason
	}
	_, reason := v.doubted.Doubt(w.at.line)
	return strings.ReplaceAll(reason, hole, "…")
}

func (r *reading) origin() string {
	if r.value == nil {
		return "the same whatever the other lines are"
	}
	return r.value.words()
}
