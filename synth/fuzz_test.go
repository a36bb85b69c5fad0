package synth_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"tdx/synth"
)

// A fuzzed case is one string, so that a mutation can move text between its parts:
// rows, each an example or, without an arrow, a sample.
const (
	rowEnd = "\x1e"
	arrow  = "\x1f"
)

func parseCase(text string) (examples []synth.Example, samples []string) {
	for row := range strings.SplitSeq(text, rowEnd) {
		if in, out, ok := strings.Cut(row, arrow); ok {
			examples = append(examples, synth.Example{In: in, Out: out})
		} else {
			samples = append(samples, row)
		}
	}
	return examples, samples
}

var oddTexts = []string{
	"", " ", "  ", "\t", "\n", "\n\n", "\r", ",", ", ", ".", "-", "_", `"`, "'", `\`, "(", ")", "[", "%", "&", "0", "07", "-3", "1.5",
	"99999999999999999999", "a", "Z", "é", "e\u0301", "\u0301", "ß", "İ", "ǅ", "\u00a0", "\u200d", "日本", "٣", "👩‍👩‍👧", "🇫🇷", "\xff", "\xc3", "\x00",
}

// mutate puts an odd text in place of a few bytes.
func mutate(r *rand.Rand, text string) string {
	lo := r.IntN(len(text) + 1)
	return text[:lo] + oddTexts[r.IntN(len(oddTexts))] + text[min(len(text), lo+r.IntN(3)):]
}

// drawCase takes some rows of a task, and mostly spoils them: at one place, or at each place that has some character.
func drawCase(r *rand.Rand, t task) string {
	var rows []string
	examples := 1 + r.IntN(4)
	for n, i := range r.Perm(len(t.Rows))[:min(len(t.Rows), examples+r.IntN(3))] {
		if rows = append(rows, t.Rows[i].In); n < examples {
			rows[n] += arrow + t.Rows[i].Out
		}
	}
	text := strings.Join(rows, rowEnd)
	switch at := r.IntN(len(text)); r.IntN(3) {
	case 0:
		return mutate(r, text)
	case 1:
		return strings.ReplaceAll(text, text[at:at+1], oddTexts[r.IntN(len(oddTexts))])
	}
	return text
}

// similar returns text with other letters and digits, in runs of other lengths.
func similar(r *rand.Rand, text string) string {
	var changed strings.Builder
	rate := 1 + r.IntN(8)
	for _, c := range text {
		if !unicode.IsLetter(c) && !unicode.IsDigit(c) || r.IntN(rate) > 0 {
			changed.WriteRune(c)
			continue
		}
		alphabet := []rune("abcdeghimnorstuxyzéß")
		if unicode.IsDigit(c) {
			alphabet = []rune("00112345679")
		} else if unicode.IsUpper(c) {
			alphabet = []rune("ABCEIMPSTZÉ")
		}
		for range []int{1, 1, 1, 1, 1, 1, 2, 3, 0}[r.IntN(9)] {
			changed.WriteRune(alphabet[r.IntN(len(alphabet))])
		}
	}
	return changed.String()
}

func addSeeds(f *testing.F, every int) {
	f.Helper()
	r := rand.New(rand.NewPCG(1, 1))
	for tasks := range slices.Chunk(loadTasks(f, ownTasks), every) {
		f.Add(drawCase(r, tasks[0]), r.Uint64())
	}
}

func FuzzLearn(f *testing.F) {
	addSeeds(f, 2)
	// Where a side is all whitespace, its two edges are the same text.
	for _, blank := range []string{arrow + " ", " " + arrow + " \t", arrow + "\n" + rowEnd + "." + arrow + "." + rowEnd + "\t "} {
		f.Add(blank, uint64(1))
	}
	f.Fuzz(checkLearning)
}

func FuzzApplier(f *testing.F) {
	addSeeds(f, 8)
	// A name's parts depend on the length of a run of capitals.
	f.Add("MeadowUmbra"+arrow+"MU"+rowEnd+"MeadowCedarTimberIsland"+arrow+"MCTI", uint64(1))
	// An optional loop that does not run must not report the items of an earlier record.
	f.Add("1204_backfi(l.py"+arrow+"1205_backfill.py"+rowEnd+"0012_drop_index.sql"+arrow+"0013_drop_index.sql"+rowEnd+"0007_add_users.sql"+arrow+"0008_add_users.sql", uint64(1))
	// A loop's filter must not overwrite the items that doubt is looking at.
	f.Add("const both = left && right;"+arrow+"const both = left && right;"+rowEnd+"if (res && res.ok) {"+arrow+"if (res?.ok) {"+rowEnd+
		"show(user && user.name, 20);"+arrow+"show(user?.name, 20);"+rowEnd+"const city = addr && addr.city;"+arrow+"const city = addr?.city;", uint64(1))
	f.Fuzz(checkApplier)
}

// longestCase keeps the fuzzer's time for variety. Long texts are the benchmarks' business.
const longestCase = 2000

func checkLearning(t *testing.T, text string, seed uint64) {
	examples, samples := parseCase(text)
	if len(examples) == 0 || len(text) > longestCase {
		return
	}
	t.Logf("examples %#v, samples %q", examples, samples)
	rule, err := synth.Learn(t.Context(), examples, samples)
	again, errAgain := synth.Learn(t.Context(), examples, samples)
	if !reflect.DeepEqual(err, errAgain) {
		t.Fatalf("learning twice gives %v, then %v", err, errAgain)
	}
	if err != nil {
		checkRefusal(t, err, examples)
		return
	}
	if a, b := describe(rule), describe(again); a != b {
		t.Fatalf("learning twice gives\n%s\nthen\n%s", a, b)
	}
	r := rand.New(rand.NewPCG(seed, 0))
	records := slices.Clone(samples)
	for _, example := range examples {
		if got := rule.Apply(example.In); got.Status != synth.Sure || got.Out != example.Out {
			t.Fatalf("the example %#v gives %#v", example, got)
		}
		records = append(records, example.In, example.Out, mutate(r, example.In), mutate(r, " "+similar(r, example.In)), mutate(r, ""))
	}
	for _, record := range records {
		checkResult(t, rule, record)
	}
	for _, q := range rule.Questions() {
		if q.Example >= len(examples) || q.Sample >= 0 && samples[q.Sample] != q.Input || rule.Apply(q.Input).Status != synth.Unsure {
			t.Fatalf("the question %#v is about nothing in doubt", q)
		}
	}
	for _, s := range rule.Suspects() {
		if s.Correction == examples[s.Example].Out {
			t.Fatalf("%#v corrects nothing", s)
		}
	}
}

// describe returns all that a rule says about itself.
func describe(rule *synth.Rule) string {
	program, err := rule.Prolog("p", 0)
	longer, _ := rule.Prolog("p", 7)
	return fmt.Sprint(rule.Explain(), rule.Questions(), rule.Suspects(), rule.Layout(), program, err, longer)
}

func checkRefusal(t *testing.T, err error, examples []synth.Example) {
	t.Helper()
	if e, ok := errors.AsType[*synth.NoRuleError](err); ok {
		if e.Start < 0 || e.Start > e.End || e.End > len(examples[e.Example].Out) || e.Reason == "" {
			t.Fatalf("%#v points outside %#v", e, examples[e.Example].Out)
		}
	} else if e, ok := errors.AsType[*synth.ConflictError](err); !ok || e.First >= e.Second || examples[e.First] == examples[e.Second] {
		t.Fatalf("%#v is no reason to refuse %#v", err, examples)
	}
}

func checkResult(t *testing.T, rule *synth.Rule, record string) {
	t.Helper()
	got := rule.Apply(record)
	switch {
	case (got.Reason == "") != (got.Status == synth.Sure),
		got.Status == synth.Unmatched && got.Out != "",
		got.Status != synth.Unsure && got.Readings != nil,
		got.Status == synth.Unsure && slices.Index(got.Readings, got.Out) != 0 && (got.Readings != nil || got.Out != record),
		len(slices.Compact(slices.Sorted(slices.Values(got.Readings)))) != len(got.Readings):
		t.Fatalf("%q gives the ill-formed %#v", record, got)
	}
	done := 0
	for _, o := range rule.Origins(record) {
		if o.OutStart < done || o.OutStart > o.OutEnd || o.OutEnd > len(got.Out) || !o.Constant && (o.InStart < 0 || o.InStart > o.InEnd || o.InEnd > len(record)) {
			t.Fatalf("the origin %+v does not fit %q and %#v", o, record, got)
		}
		done = o.OutEnd
	}
}

// checkApplier holds an Applier, which remembers shapes, to the answers of one that has seen nothing.
func checkApplier(t *testing.T, text string, seed uint64) {
	examples, samples := parseCase(text)
	if len(examples) == 0 || len(text) > longestCase {
		return
	}
	t.Logf("examples %#v, samples %q", examples, samples)
	rule := learnOrNil(t, examples, samples)
	if rule == nil {
		return
	}
	r := rand.New(rand.NewPCG(seed, 0))
	models := slices.Clone(samples)
	for _, example := range examples {
		models = append(models, example.In, mutate(r, example.In))
	}
	applier := rule.NewApplier()
	for range 2000 {
		record := similar(r, models[r.IntN(len(models))])
		if got, want := applier.Apply(record), rule.Apply(record); !reflect.DeepEqual(got, want) {
			t.Fatalf("%q gives %#v after other records, and %#v alone", record, got, want)
		}
	}
}
