package repeat_test

import (
	"slices"
	"strings"
	"testing"

	"tdx/synth"
	"tdx/synth/repeat"
	"tdx/synth/tdxfile"
)

const gardening = `func tend(bed *Bed) {
	hose.water(bed)
	hose.water(lawn)
	can.sprinkle(rose)
	weed(bed)
	can.water(fern)
	hose.water(hedge)
	// can.water(moss) is too much
	can.water(pot(ivy))
}
`

// outcomes returns what a lesson's rule makes of each line that it does not pass over.
func outcomes(t *testing.T, lesson synth.Lesson, text string) (lines []string) {
	t.Helper()
	rule, err := lesson.Learn(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	a := rule.NewApplier()
	a.Search(text)
	for c := a.Next(); c != nil; c = a.Next() {
		lines = append(lines, c.Status.String()+" "+strings.TrimSpace(string(c.Out)))
	}
	return lines
}

func TestSavedLessonDoesTheSame(t *testing.T) {
	const edited = "\tcan.sprinkle(rose)\n"
	start := strings.Index(gardening, edited)
	lesson := repeat.Lesson(t.Context(), gardening, []repeat.Edit{{Start: start, End: start + len(edited), Before: "\tcan.water(rose)\n"}})
	want := outcomes(t, lesson, gardening)
	if !slices.Contains(want, "sure can.sprinkle(fern)") || slices.Contains(want, "sure hose.sprinkle(hedge)") {
		t.Errorf("what was passed over does not tell the sites: %q", want)
	}
	saved := tdxfile.Render("tend", repeat.Keep(t.Context(), lesson))
	if got := outcomes(t, tdxfile.Parse("saved", saved).Transforms[0].Lesson(), gardening); !slices.Equal(got, want) {
		t.Errorf("%sgives %q, want %q", saved, got, want)
	}
	if strings.Contains(saved, "weed") {
		t.Errorf("a line that does not matter is saved:\n%s", saved)
	}
}
