package lsp

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"sync"
	"testing"

	"tdx/synth/tdxfile"
	"tdx/synth/transform"
)

const typedFile = "untitled:a.tdx"

func outsideLine(found []wireDiagnostic, line int) []wireDiagnostic {
	return slices.DeleteFunc(slices.Clone(found), func(d wireDiagnostic) bool { return d.Range.Start.Line == line })
}

// afresh returns the diagnostics that a buffer's text gets when it is opened.
func (e *editor) afresh(u string) []wireDiagnostic {
	e.open("untitled:fresh.tdx", e.buffer(u).text)
	return e.diagnostics("untitled:fresh.tdx")
}

func TestDiagnosticsDoNotFlicker(t *testing.T) {
	e := start(t, "rich", nil)
	e.open(typedFile, "[swap]\nAda Lovelace => Lovelace, Ada\n\nGrace Brewster Hopper\n12345\n[reverse]\nabc => cba\n")
	before := e.diagnostics(typedFile)
	if len(before) < 3 {
		t.Fatalf("too few diagnostics to flicker: %v", before)
	}
	const line = "Alan Turing => Turing, Alan"
	for i, key := range line {
		e.press(typedFile, position{2, i}, string(key))
		e.await(func() error {
			for _, set := range e.published[typedFile] {
				if *set.Version != e.buffers[typedFile].version {
					continue
				}
				if got := outsideLine(set.Diagnostics, 2); i < len(line)-1 && !reflect.DeepEqual(got, before) {
					t.Fatalf("after %q the other lines have %v, not %v", line[:i+1], got, before)
				}
				return nil
			}
			return errors.New("no diagnostics")
		})
	}
	if got, want := e.diagnostics(typedFile), e.afresh(typedFile); !reflect.DeepEqual(got, want) {
		t.Errorf("the finished line gives %v, not %v", got, want)
	}
}

func TestAPauseShowsTheWholeEffect(t *testing.T) {
	e := start(t, "rich", nil)
	e.open(typedFile, "[swap]\nAda Lovelace => Lovelace, Ada\n12345\nAda Lovelace => Lovelace, Ada\n")
	e.diagnostics(typedFile)
	e.press(typedFile, position{1, 29}, "x")
	want := e.afresh(typedFile)
	if held := e.diagnostics(typedFile); !slices.ContainsFunc(held, func(d wireDiagnostic) bool { return d.Code == "conflict" }) {
		t.Errorf("the error is hidden: %v", held)
	}
	e.await(func() error {
		if sets := e.published[typedFile]; !reflect.DeepEqual(sets[len(sets)-1].Diagnostics, want) {
			return errors.New("the other lines' diagnostics are still held")
		}
		return nil
	})
	if first := e.published[typedFile][1].Diagnostics; reflect.DeepEqual(first, want) {
		t.Errorf("nothing was held: %v", first)
	}
}

func TestOnlyAKeystrokeHoldsAnythingBack(t *testing.T) {
	const before, rest = "[swap]\nAda Lovelace => Lovelace, Ada", "\n12345\nAda Lovelace => Lovelace, Ada\n"
	end := position{1, 29}
	for name, change := range map[string]object{
		"whole text":  {"text": before + "x" + rest},
		"paste":       {"range": span{end, end}, "text": "xyz"},
		"replacement": {"range": span{position{1, 28}, end}, "text": "x"},
	} {
		t.Run(name, func(t *testing.T) {
			e := start(t, "rich", nil)
			e.open(typedFile, before+rest)
			e.diagnostics(typedFile)
			e.notify("textDocument/didChange", object{"textDocument": object{"uri": typedFile, "version": 99}, "contentChanges": []object{change}})
			var first []wireDiagnostic
			e.await(func() error {
				if sets := e.published[typedFile]; len(sets) > 1 {
					first = sets[1].Diagnostics
					return nil
				}
				return errors.New("no diagnostics")
			})
			if len(first) != 1 || first[0].Code != "conflict" || first[0].Range.Start.Line != 3 {
				t.Errorf("the first set is %v", first)
			}
		})
	}
}

func TestHalfOfAPredictedOutputIsNotLearnedFrom(t *testing.T) {
	var learned sync.Map // by the last example's output
	e := start(t, "rich", func(ctx context.Context, tr *tdxfile.Transform) (*transform.Learned, error) {
		learned.Store(tr.Examples[len(tr.Examples)-1].Out.Value, true)
		return transform.Learn(ctx, tr)
	})
	e.open(typedFile, "[swap]\nAda Lovelace => Lovelace, Ada\nAlan Turing => \n")
	e.diagnostics(typedFile)
	const typed = "Turing; A"
	for i, key := range typed {
		e.press(typedFile, position{2, len("Alan Turing => ") + i}, string(key))
		e.diagnostics(typedFile)
	}
	for output, want := range map[string]bool{"T": false, "Turing": false, "Turing;": true, typed: true} {
		if _, got := learned.Load(output); got != want {
			t.Errorf("learning from %q is %v, not %v", output, got, want)
		}
	}
}

func TestAnOutputThatStopsShortOfThePredictionCountsAfterAPause(t *testing.T) {
	e := start(t, "rich", nil)
	e.open(typedFile, "[swap]\nAda Lovelace => Lovelace, Ada\nAda Lovelace => \n")
	e.press(typedFile, position{2, len("Ada Lovelace => ")}, "Love")
	e.await(func() error {
		sets := e.published[typedFile]
		if n := len(sets); n == 0 || len(sets[n-1].Diagnostics) != 1 || sets[n-1].Diagnostics[0].Code != "conflict" {
			return errors.New("the conflict is not shown")
		}
		return nil
	})
}
