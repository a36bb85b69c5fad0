package synth_test

import (
	"context"
	"testing"

	"tdx/synth"
)

func TestRememberingLearnsEachLessonOnce(t *testing.T) {
	ctx := synth.Remembering(t.Context())
	lesson := synth.Lesson{Examples: []synth.Example{{In: "Ada Lovelace", Out: "Lovelace"}}}
	ended, cancel := context.WithCancel(ctx)
	cancel()
	if _, err := lesson.Learn(ended); err == nil {
		t.Fatal("a lesson was learned after its context had ended")
	}
	first, err := lesson.Learn(ctx)
	if again, _ := lesson.Learn(ctx); err != nil || again != first {
		t.Errorf("got another rule the second time, after %v", err)
	}
	lesson.Examples[0].Out = "Ada"
	if other, err := lesson.Learn(ctx); err != nil || other.Apply("Alan Turing").Out != "Alan" {
		t.Errorf("a changed lesson gives the old rule, or %v", err)
	}
}
