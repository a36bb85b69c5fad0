package sample

import (
	"slices"
	"testing"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/work"
	"tdx/synth/internal/view"
)

func TestPickStandsForEveryShape(t *testing.T) {
	texts := append(slices.Repeat([]string{"ab 12"}, 30), "", "ab-cd")
	picked := Pick(texts)
	if len(picked) != 2+mostAlike || picked[1].Text != "ab-cd" || Weight(picked) != 31 {
		t.Errorf("got %v", picked)
	}
}

func piece(v lang.View, index int) *lang.Piece {
	return &lang.Piece{Source: lang.Text, Span: lang.Span{{View: v, Index: index}}}
}

func TestEvidenceFavoursWhatLooksLikeTheExample(t *testing.T) {
	runner := &work.Runner{Meter: work.NewMeter(t.Context(), work.Unlimited)}
	row := work.NewRow("room 12 east", "12")
	judge := NewJudge(runner, Pick([]string{"the big hall 40 west", "old room 71 north"}), row)
	judge.SeeInput(row.Text, lang.Range{Lo: 5, Hi: 7}, nil)
	judge.SeeOutput(row.Out)
	digits := judge.Evidence(piece(view.Digits, 1), work.Unlimited)
	second := judge.Evidence(piece(view.Words, 2), work.Unlimited)
	failing := judge.Evidence(piece(view.Words, 9), work.Unlimited)
	if digits != 0 || second <= cost.Rival || failing != cost.SampleMost {
		t.Errorf("the digits get %d, the second word %d, and a span that fails %d", digits, second, failing)
	}
}

func TestEchoEvidence(t *testing.T) {
	rows := []work.Row{work.NewRow("Ada Byron", "")}
	samples := []Sample{{"Ada King", 1}, {"Bob King", 3}}
	for text, want := range map[string]int{"Ada": cost.SampleLacksEcho * 3 / 4, "Dear": 0, " ": 0} {
		if got := EchoEvidence(text, rows, samples); got != want {
			t.Errorf("%q: got %d, want %d", text, got, want)
		}
	}
}

func TestConstantsMakeUpForNoLoss(t *testing.T) {
	seq := lang.Seq{piece(view.Words, 1), {Constant: "and more"}}
	if got := Losses(&work.Runner{}, seq, []string{"one", "one two", "one !", ""}); got != 1 {
		t.Errorf("got %d, want 1", got)
	}
}
