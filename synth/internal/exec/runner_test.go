package exec

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"sync"
	"testing"

	"tdx/synth/internal/convert"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/number"
	"tdx/synth/internal/shape"
	"tdx/synth/internal/view"
)

func item(v lang.View, index int) lang.Step { return lang.Step{View: v, Index: index} }

func read(conversion lang.Conversion, steps ...lang.Step) *lang.Piece {
	return &lang.Piece{Source: lang.Text, Span: steps, Convert: conversion}
}

func constant(text string) *lang.Piece { return &lang.Piece{Constant: text} }

func doubling(t *testing.T) lang.Conversion {
	t.Helper()
	fits := number.Families[0].Read([]string{"4", "15"})(nil, []string{"8", "30"})
	for _, fit := range fits {
		if out, _ := fit.Conversion.Append(nil, "21"); string(out) == "42" {
			return fit.Conversion
		}
	}
	t.Fatal("no conversion doubles")
	return nil
}

func rules(t *testing.T) map[string]lang.Rule {
	t.Helper()
	first, last := item(view.Words, 1), item(view.Words, -1)
	rest := lang.Step{View: view.Characters, Index: 1, Take: lang.After}
	each := func(v lang.View, body ...*lang.Piece) *lang.Piece {
		return &lang.Piece{Source: lang.Text, Loop: &lang.Arrange{View: v, Body: lang.Only(body...), InPlace: true}}
	}
	return map[string]lang.Rule{
		"by shape":       lang.Only(read(nil, last), constant(", "), read(convert.Title, first)),
		"inside a run":   lang.Only(read(convert.Upper, first, item(view.Characters, 2)), read(nil, last, rest)),
		"from a word":    lang.Only(read(nil, lang.Step{View: view.Literal{Text: "ab"}, Index: 1, Take: lang.From})),
		"a value":        lang.Only(read(doubling(t), last)),
		"a loop":         lang.Only(each(number.Families[0].View, constant("#"), read(doubling(t)))),
		"a failing case": {{Seq: lang.Seq{read(doubling(t), first)}}, {Seq: lang.Seq{constant("none")}}},
		"a test": {
			{Test: &lang.Test{View: view.Literal{Text: "a"}, Where: lang.AtStart}, Seq: lang.Seq{read(nil, last)}},
			{Seq: lang.Seq{read(nil, first)}},
		},
	}
}

func randomRecord(r *rand.Rand) string {
	words := strings.Fields("a b ab ba abc bab Ab Bba é éa Éb 7 12 05 1,000 1e3 1x3")
	return words[r.IntN(len(words))] + " " + words[r.IntN(len(words))]
}

func noNote(*Recorder, *Script) struct{} { return struct{}{} }

func TestRunnersThatShareAMemoGiveWhatTheMachineDoes(t *testing.T) {
	for name, rule := range rules(t) {
		var memo Memo[struct{}]
		var workers sync.WaitGroup
		for seed := range uint64(2) {
			workers.Go(func() {
				r, runner, machine := rand.New(rand.NewPCG(seed, 1)), NewRunner(rule, &memo, noNote), lang.Machine{Inspecting: true}
				played := 0
				for range 8000 {
					record := randomRecord(r)
					var got, want Run
					if _, class := runner.Run([]byte("> "), record, runner.Class(record), &got); class != nil && class.Script != nil {
						played++
					}
					Evaluate(&machine, nil, rule, record, &want)
					if got.Branch != want.Branch || want.Applies() && !reflect.DeepEqual(got, want) {
						t.Errorf("%s: got %+v, want %+v", name, got, want)
						return
					}
				}
				if played < 500 {
					t.Errorf("%s: only %d records were played back", name, played)
				}
			})
		}
		workers.Wait()
	}
}

func TestSame(t *testing.T) {
	first := item(view.Words, 1)
	rest := lang.Step{View: view.Characters, Index: 1, Take: lang.After}
	for _, c := range []struct {
		record string
		a, b   lang.Seq
		want   bool
	}{
		{"ab cd", lang.Seq{read(nil, item(view.Words, 2))}, lang.Seq{read(nil, item(view.Letters, -1))}, true},
		{"ab ab", lang.Seq{read(nil, first)}, lang.Seq{read(nil, item(view.Words, 2))}, false},
		{"ab", lang.Seq{read(nil)}, lang.Seq{constant("ab")}, false},
		{"a-", lang.Seq{read(nil)}, lang.Seq{read(nil, item(view.Letters, 1)), constant("-")}, true},
		{"a", lang.Seq{read(convert.Title)}, lang.Seq{read(convert.Upper)}, false},
		{"ab", lang.Seq{read(convert.Title)}, lang.Seq{read(convert.Upper, item(view.Characters, 1)), read(nil, rest)}, true},
		{"Ab", lang.Seq{read(convert.Lower)}, lang.Seq{read(convert.Unaccented{Case: convert.Lower})}, true},
		{"Жb", lang.Seq{read(convert.Lower)}, lang.Seq{read(convert.Unaccented{Case: convert.Lower})}, false},
		{"0", lang.Seq{read(doubling(t))}, lang.Seq{read(nil)}, false},
		{"7", lang.Seq{read(doubling(t))}, lang.Seq{read(doubling(t), first)}, true},
	} {
		recorder := &Recorder{Record: c.record, keyer: new(shape.Keyer)}
		recorder.keyer.Key(c.record)
		if got := recorder.Script(lang.Only(c.a...)).Same(recorder.Script(lang.Only(c.b...))); got != c.want {
			t.Errorf("%q as %s, and as %s: got %v", c.record, c.a.Describe("it"), c.b.Describe("it"), got)
		}
	}
}

func TestLookUpsStopWhileShapesDoNotRecur(t *testing.T) {
	runner := NewRunner(lang.Only(read(nil)), new(Memo[struct{}]), noNote)
	for n := range 2 * patience {
		runner.Class(strings.NewReplacer("0", "-", "1", "+").Replace(fmt.Sprintf("%b", n)))
	}
	if runner.finder.payoff.credit > -patience {
		t.Error("every record is still looked up")
	}
	for range 4 * retryEvery {
		runner.Class("one shape")
	}
	if runner.Class("the same") == nil {
		t.Error("look-ups do not start again")
	}
}
