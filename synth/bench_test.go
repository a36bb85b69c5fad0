package synth_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"tdx/synth"
)

var suites = flag.String("suites", ownTasks, "the `folder` of task suites that the benchmarks learn")

// stopwatch times single learnings, since a person who types feels the slow ones and not the mean.
type stopwatch struct {
	b     *testing.B
	times []time.Duration
}

func (s *stopwatch) learn(examples []synth.Example, samples []string) *synth.Rule {
	start := time.Now()
	rule := learnOrNil(s.b, examples, samples)
	s.times = append(s.times, time.Since(start))
	return rule
}

func (s *stopwatch) report() {
	slices.Sort(s.times)
	for unit, percentile := range map[string]int{"median-ms": 50, "p95-ms": 95, "worst-ms": 100} {
		s.b.ReportMetric(s.times[(len(s.times)-1)*percentile/100].Seconds()*1000, unit)
	}
	s.b.ReportMetric(float64(len(s.times)/s.b.N), "learnings/op")
}

// eachSuite runs one benchmark for each suite, in which every task is played.
func eachSuite(b *testing.B, play func(task, *stopwatch)) {
	b.Helper()
	var names []string
	tasks := map[string][]task{}
	for _, t := range loadTasks(b, *suites) {
		names, tasks[t.Suite] = append(names, t.Suite), append(tasks[t.Suite], t)
	}
	for _, name := range slices.Compact(names) {
		b.Run(name, func(b *testing.B) {
			watch := &stopwatch{b: b}
			for b.Loop() {
				for _, t := range tasks[name] {
					play(t, watch)
				}
			}
			watch.report()
		})
	}
}

func BenchmarkLearn(b *testing.B) {
	eachSuite(b, func(t task, watch *stopwatch) { t.check(watch.learn) })
}

// BenchmarkHalfTyped learns at each keystroke of a second example's output.
func BenchmarkHalfTyped(b *testing.B) {
	eachSuite(b, func(t task, watch *stopwatch) {
		typed, samples := t.Rows[1], t.samplesBeside(t.Rows[:2])
		for end := range typed.Out {
			watch.learn([]synth.Example{t.Rows[0], {In: typed.In, Out: typed.Out[:end]}}, samples)
		}
	})
}

// BenchmarkScaling grows one measure of a job tenfold at each step.
func BenchmarkScaling(b *testing.B) {
	for _, size := range []int{10, 100, 1000} {
		r := rand.New(rand.NewPCG(1, 1))
		words := func(count int) string {
			drawn := make([]string, count)
			for i := range drawn {
				drawn[i] = strings.Join(letterItems.draw(r, 3+r.IntN(6)), "")
			}
			return strings.Join(drawn, " ")
		}
		var swaps []synth.Example
		var samples []string
		for range size {
			first, last := words(1), words(1)
			swaps = append(swaps, synth.Example{In: first + " " + last, Out: last + ", " + first})
			samples = append(samples, words(2))
		}
		before, after := words(size/2), words(size/2)
		run := func(measure string, examples []synth.Example, samples []string) {
			b.Run(fmt.Sprint(measure, "=", size), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if learnOrNil(b, examples, samples) == nil {
						b.Fatal("no rule")
					}
				}
			})
		}
		run("words", examplesOf(before+" get(1) "+after, before+" at[1] "+after), nil)
		run("examples", swaps, nil)
		run("samples", swaps[:1], samples)
	}
}

// BenchmarkLongList applies a loop whose body reads the line's key. Its speed should not fall with the length.
func BenchmarkLongList(b *testing.B) {
	applier := learnOrNil(b, examplesOf("k: a, b, c", "k.a, k.b, k.c"), nil).NewApplier()
	for _, items := range []int{3_000, 300_000} {
		record := "k: " + strings.Repeat("a, ", items) + "z"
		b.Run(fmt.Sprint("items=", items), func(b *testing.B) {
			b.SetBytes(int64(len(record)))
			for b.Loop() {
				applier.Append(nil, record)
			}
		})
	}
}
