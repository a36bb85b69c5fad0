package records

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tdx/synth"
)

// learn takes inputs and outputs in turn.
func learn(t testing.TB, sides ...string) *synth.Rule {
	t.Helper()
	var examples []synth.Example
	for pair := range slices.Chunk(sides, 2) {
		examples = append(examples, synth.Example{In: pair[0], Out: pair[1]})
	}
	rule, err := synth.Learn(t.Context(), examples, nil)
	if err != nil {
		t.Fatal(err)
	}
	return rule
}

func TestApply(t *testing.T) {
	join := []string{"red\ngreen\nblue", "red, green, blue"}
	for _, c := range []struct {
		name     string
		examples []string
		text     string
		want     []string // for each record: its status, then its readings
	}{
		{
			"indentation and endings go to every line",
			[]string{"ab,cd", "ab\ncd", "efg,h", "efg\nh"}, "\tij,kl\r\n\r\n",
			[]string{"sure", "\tij\r\n\tkl"},
		},
		{
			"exactly two lines",
			[]string{"name\nAda", "Ada (NAME)", "town\nOslo", "Oslo (TOWN)"}, "size\nBig\r\nkind\r\nCat\nrest\n",
			[]string{"sure", "Big (SIZE)", "sure", "Cat (KIND)", "unmatched", ""},
		},
		{
			"one record or two",
			join, "one\ntwo\nthree\nfour\nfive\nsix\n",
			[]string{"unsure", "one, two, three, four, five, six", "one, two, three\nfour, five, six"},
		},
		{
			"another length settles it",
			append(join, "up\ndown", "up, down"), "one\ntwo\nthree\nfour\nfive\nsix\n\nleft\nright",
			[]string{"sure", "one, two, three, four, five, six", "sure", "left, right"},
		},
	} {
		rule := learn(t, c.examples...)
		applier := NewApplier(rule)
		var got []string
		applier.Edits(c.text, Options{}, func(e *Edit) bool {
			result := applier.Result()
			got = append(got, result.Status.String(), e.Restore(result.Out))
			if len(result.Readings) > 1 {
				got = append(got, result.Readings[1])
			}
			if string(e.Out) != e.Restore(result.Out) || e.Status != result.Status {
				t.Errorf("%s: the edit is %q, %v", c.name, e.Out, e.Status)
			}
			return true
		})
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestLinesCostNoAllocation(t *testing.T) {
	rule := learn(t, "Ada Lovelace", "Lovelace\nAda", "Grace Hopper", "Hopper\nGrace")
	applier, out := NewApplier(rule), []byte(nil)
	splitter := NewSplitter(strings.Repeat("Alan Turing\r\n", 600), rule.Layout(), Options{})
	for range 400 { // The applier learns the records' shape first.
		out, _ = applier.append(out[:0], splitter.Next())
	}
	allocations := testing.AllocsPerRun(100, func() { out, _ = applier.append(out[:0], splitter.Next()) })
	if allocations > 0 || string(out) != "Turing\r\nAlan" {
		t.Errorf("got %q with %v allocations", out, allocations)
	}
}

func TestJoiningChangesNoResult(t *testing.T) {
	rule := learn(t, "Ada Lovelace", "Lovelace\nAda", "kept line", "kept line", "Bo Ek", "Ek\nBo")
	lines := []string{"Alan Turing\n", "Alan Turing\n", "other line\n", "Cher\n", "\n", " Al Wu\n", "\ufeffAl Wu\n", "Al M Wu\n"}
	r, joined := rand.New(rand.NewPCG(1, 1)), 0
	apply := func(text string, join bool) string {
		var out strings.Builder
		copied, changed := 0, 0
		NewApplier(rule).Edits(text, Options{Join: join}, func(e *Edit) bool {
			if e.Status != synth.Sure {
				fmt.Fprintf(&out, "%s<%s>", text[copied:e.Start], e.Status)
				copied = e.Start
			} else if e.Changes() {
				fmt.Fprintf(&out, "%s%s", text[copied:e.Start], e.Out)
				copied, changed, joined = e.Cut, changed+max(e.Joined, 1), max(joined, e.Joined)
			}
			return true
		})
		return fmt.Sprint(&out, text[copied:], changed)
	}
	for range 200 {
		text := ""
		for range r.IntN(12) {
			text += lines[r.IntN(len(lines))]
		}
		text += []string{"", "Al Wu", "Al Wu\r\n"}[r.IntN(3)]
		if got, want := apply(text, true), apply(text, false); got != want {
			t.Fatalf("%q gives %q joined, and %q apart", text, got, want)
		}
	}
	if joined < 2 {
		t.Error("no lines were joined")
	}
}

func TestEveryChunkIsReadAsTheFirstShows(t *testing.T) {
	rule := learn(t, "06/06/2024", "6 Jun 2024")
	text := "25/12/2023\n" + strings.Repeat("03/04/2024\n", chunkBytes/4)
	applier, chunks, got := NewApplier(rule), 0, map[string]bool{}
	err := readChunks(NewReader(strings.NewReader(text), rule, Options{}), func(c *Chunk) {
		chunks++
		applier.Edits(c.Text, c.Options, func(e *Edit) bool {
			got[e.Status.String()+" "+string(e.Out)] = true
			return true
		})
	})
	if !errors.Is(err, io.EOF) || chunks < 2 || len(got) != 2 || !got["sure 3 Apr 2024"] {
		t.Errorf("got %v from %d chunks, and %v", got, chunks, err)
	}
	for o := range Apply(rule, "03/04/2024\n", Options{}) {
		if o.Status != synth.Unsure {
			t.Errorf("alone, it gives %+v", o.Result)
		}
	}
}
