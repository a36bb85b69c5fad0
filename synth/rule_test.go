package synth_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tdx/synth"
)

var (
	swapNames     = []string{"Ada Lovelace", "Lovelace, Ada"}
	initials      = []string{"Ada Lovelace", "Lovelace, A.", "Grace Hopper", "Hopper, G.", "Edsger Dijkstra", "Dijkstra, E."}
	slashComments = []string{"int n; /* depth */", "int n; // depth", "/* Free it. */", "// Free it.", "flush(q); /* may block */", "flush(q); // may block", "i++;", "i++;"}
	joinLines     = []string{"red\ngreen\nblue", "red, green, blue", "one\ntwo\nsix\nten", "one, two, six, ten"}
)

func TestOutputs(t *testing.T) {
	for _, c := range []struct {
		name     string
		examples []string
		in, want string
	}{
		{"edges are put back", swapNames, "\t Alan Turing \u00a0", "\t Turing, Alan \u00a0"},
		{"an example's shared edges are no data", []string{"  Ada Lovelace ", "  Lovelace, Ada "}, "Alan Turing", "Turing, Alan"},
		{"indentation goes to every line", []string{"red,green,blue", "red\ngreen\nblue"}, "  one,two,six", "  one\n  two\n  six"},
		{"a block's indentation is set aside", joinLines, "\tant\n\tbee", "\tant, bee"},
		{"indentation that an example removes", []string{"  one", "one", "\t\ttwo words", "two words"}, "   six", "six"},
		{"indentation that an example adds", []string{"one", "  one", "two words", "  two words"}, "six", "  six"},
		{"an edge tab is an empty cell", []string{"ant\tbee\tcat", "ant|bee|cat", "\tdog\t", "|dog|"}, "\telk\tfox", "|elk|fox"},
		{"composed initial", initials, "Émile Zoë", "Zoë, É."},
		{"decomposed initial", initials, "E\u0301mile Zoe\u0308", "Zoe\u0308, E\u0301."},
		{"an example typed in both forms", []string{"Rene\u0301e Faure", "Faure, Renée"}, "Alan Turing", "Turing, Alan"},
		{"a non-breaking space parts words", initials, "Alan\u00a0Turing", "Turing, A."},
		{"characters stay whole", []string{"abcde", "edcba"}, "ae\u0301👩‍👧🇫🇷z", "z🇫🇷👩‍👧e\u0301a"},
		{"the last few digits", []string{"DE44 7002 1046 37", "4637", "NL18 0392 7714 6", "7146"}, "BE31 6104 8827 395", "7395"},
		{"the first few capitals", []string{"xgBQsZqOG", "BQZ", "ovSPxksDD", "SPD"}, "aKbLcMdNe", "KLM"},
		{"invalid bytes are kept", []string{"red fox", "RED FOX"}, "caf\xe9 noir", "CAF\xe9 NOIR"},
	} {
		if got := learnFromPairs(t, c.examples...).Apply(c.in); got.Out != c.want {
			t.Errorf("%s: got %#v, want %q", c.name, got, c.want)
		}
	}
}

func TestLongExamplesKeepEasyRules(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, kind := range itemKinds {
		items := make([]string, 3000)
		for i := range items {
			items[i] = kind.draw(r, 1)[0]
		}
		in := strings.Join(items, kind.separator)
		slices.Reverse(items)
		rule := learnOrNil(t, examplesOf(in, strings.Join(items, kind.separator)), nil)
		join := func(items ...string) string { return strings.Join(items, kind.separator) }
		if rule == nil || rule.Apply(join("a", "b", "c", "d")).Out != join("d", "c", "b", "a") {
			t.Errorf("a long reversal by %q is not learned", kind.separator)
		}
	}
}

func TestDoubt(t *testing.T) {
	for _, c := range []struct {
		name     string
		examples []string
		in       string
		want     synth.Status
	}{
		{"one clear example is enough", swapNames, "Grace Hopper", synth.Sure},
		{"one example of a change of case", []string{"user_id", "userId"}, "page_size", synth.Sure},
		{"one example of a call", []string{"print 'hello'", "print('hello')"}, "print 'bye'", synth.Sure},
		{"a long enough reversal", []string{"abcde", "edcba"}, "uvwxyz", synth.Sure},
		{"too short a reversal", []string{"abc", "cba"}, "uvwxyz", synth.Unsure},
		{"a middle name", swapNames, "Grace Brewster Hopper", synth.Unsure},
		{"a fourth item", []string{"ant,bee,cat", "cat,ant,bee"}, "dog,elk,fox,gnu", synth.Unsure},
		{"a quoted comma", []string{"ant,bee,cat", "bee", "dog,elk,fox", "elk"}, `"gnu, jr",hen,owl`, synth.Unsure},
		{"a negative number", []string{"width 12px", "12"}, "width -5px", synth.Unsure},
		{"a constant from one example", []string{"a ripe apple", "fruit"}, "a big chair", synth.Unsure},
		{"a constant, and a new shape", []string{"260-555-0175", "none", "207-555-0109", "none", "865-555-0163", "none"}, "520-555-0142 ext. 33", synth.Unsure},
		{"a position from either end", paperInsert[:2], "klmnopqrst", synth.Unsure},
		{"a change of case takes any text", []string{"hello world", "HELLO WORLD"}, "one, Two & 3", synth.Sure},
		{"so does a wrapper", []string{"apple", "<li>apple</li>"}, "red currant", synth.Sure},
		{"and the replacement of a word", []string{"grey skies", "gray skies", "paint it grey", "paint it gray"}, "Is the grey one (size 8) yours?", synth.Sure},
		{"a prefix for one word, and several", []string{"7f", "0x7f"}, "1f 8b", synth.Unsure},
		{"what a wrapper adds is there", []string{"amber.test", "amber.test:443"}, "moss.test:5432", synth.Unsure},
		{"one example of an initial", []string{"james", "J"}, "charles", synth.Sure},
		{"two plain cases", []string{"# note", "# note", "PORT=80", "export PORT=80", "# more", "# more", "TTL=5", "export TTL=5"}, "MAX=3", synth.Sure},
		{"any line of a case that stays", []string{"# note", "# note", "PORT=80", "export PORT=80", "# more", "# more", "TTL=5", "export TTL=5"}, "# two words", synth.Sure},
		{"a case that may be chance", []string{"83.4", "83.40", "0", "-", "1450", "1450.00", "0.00", "-"}, "0.31", synth.Unsure},
		{"examples that change nothing", []string{"red fox", "red fox", "old owl", "old owl"}, "shy elk", synth.Unsure},
		{"equal parts in the example", []string{"Squat 5x5", "5 sets of 5"}, "Press 3x8", synth.Unsure},
		{"a constant that spells the input", []string{"eye-off.svg", "import EyeOffIcon from './eye-off.svg'"}, "bell-on.svg", synth.Unsure},
		{"a word that is dropped by chance", []string{"/srv/code/a.txt", "a.txt", "/srv/docs/old/b.md", "b.md"}, "/var/logs/c.log", synth.Sure},
		{"a mark in its setting", slashComments, "n++; /* count */", synth.Sure},
		{"a line with nothing to replace", slashComments, "return f(0);", synth.Sure},
		{"a part of the mark in another setting", slashComments, "char *p; /* cursor */", synth.Sure},
		{"an output that comes out empty", []string{"+1 303 555 0119", "303-555-0119"}, "212.555.0187", synth.Unsure},
		{"a result with more places", []string{"0.0475", "4.75%", "0.2", "20%"}, "0.03126", synth.Unsure},
		{"too few items to swap", []string{"77 63 66 29 59 60 79", "79 63 66 29 59 60 77", "1 2 3 4 5", "5 2 3 4 1"}, "67", synth.Unsure},
		{"nothing to work on", initials, "12345", synth.Unmatched},
	} {
		if got := learnFromPairs(t, c.examples...).Apply(c.in); got.Status != c.want {
			t.Errorf("%s: %q is %s (%#v), want %s", c.name, c.in, got.Status, got, c.want)
		}
	}
}

func TestAnsweringAQuestionSettlesIt(t *testing.T) {
	const sample = "Grace Brewster Hopper"
	questions := learnOrNil(t, examplesOf(swapNames...), []string{"Alan Turing", sample}).Questions()
	if len(questions) == 0 || questions[0].Sample != 1 || len(questions[0].Readings) < 2 {
		t.Fatalf("want a choice for the odd sample, got %+v", questions)
	}
	for _, reading := range questions[0].Readings {
		want := strings.NewReplacer("Grace", "John", "Brewster", "Warner", "Hopper", "Backus").Replace
		if got := learnFromPairs(t, append([]string{sample, reading}, swapNames...)...).Apply(want(sample)); got.Out != want(reading) {
			t.Errorf("after the answer %q, got %#v", reading, got)
		}
	}
}

func TestSuspectIsKeptButNotLearned(t *testing.T) {
	rule := learnFromPairs(t, slices.Concat(initials[:2], initials, []string{"  Alan Turing", "  Turnig, A."})...)
	if got, want := rule.Suspects(), []synth.Suspect{{Example: 4, Correction: "  Turing, A."}}; !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	for in, want := range map[string]string{"Alan Turing": "Turnig, A.", "Alan Kay": "Kay, A."} {
		if got := rule.Apply(in); got.Out != want || got.Status != synth.Sure {
			t.Errorf("%q gives %#v, want %q", in, got, want)
		}
	}
}

func TestTheOneExampleThatChangesIsNoTypo(t *testing.T) {
	rule := learnFromPairs(t, "leaf==2.4", "leaf>=2.4", "# test tools", "# test tools", "queue>=1.2", "queue>=1.2")
	if got := rule.Apply("moss==3.1"); len(rule.Suspects()) > 0 || got.Out != "moss>=3.1" {
		t.Errorf("got %#v, with the suspects %+v", got, rule.Suspects())
	}
}

func TestConflictNamesBothExamples(t *testing.T) {
	_, err := synth.Learn(t.Context(), examplesOf("a", "A", "b", "B", "b", "B", " b", " C"), nil)
	if e, ok := errors.AsType[*synth.ConflictError](err); !ok || *e != (synth.ConflictError{First: 1, Second: 3}) {
		t.Errorf("got %#v", err)
	}
}

func TestNoRulePointsAtWhatCannotBeExplained(t *testing.T) {
	var examples []synth.Example
	for i, name := range strings.Fields("ant bee cat dog elk fox gnu hen owl pig ram yak") {
		examples = append(examples, synth.Example{In: name, Out: "<" + wordPool[i] + "> " + name})
	}
	_, err := synth.Learn(t.Context(), examples, nil)
	e, ok := errors.AsType[*synth.NoRuleError](err)
	if !ok || examples[e.Example].Out[e.Start:e.End] != wordPool[e.Example] {
		t.Errorf("got %#v", err)
	}
}

func TestNoRuleQuotesTheOutputForTheExampleThatItNames(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	word := func() string { return strings.Join(itemKinds[0].draw(r, 3), "") }
	var examples []synth.Example
	for range 60 {
		in := word() + " " + word()
		examples = append(examples, synth.Example{In: in, Out: strings.ToUpper(in)})
	}
	for range 30 {
		last := word()
		examples = append(examples, synth.Example{In: word() + " " + last, Out: last})
	}
	// The smaller group's rule must be learned anew for its last example.
	examples = append(examples, synth.Example{In: "abc def ghi", Out: "def"})
	_, err := synth.Learn(t.Context(), examples, nil)
	if e, ok := errors.AsType[*synth.NoRuleError](err); !ok || !strings.Contains(e.Reason, strings.ToUpper(examples[e.Example].In)) {
		t.Errorf("got %#v", err)
	}
}

func TestLimits(t *testing.T) {
	one, long := examplesOf("a", "A"), strings.Repeat("a", synth.MaxExampleBytes+1)
	for _, c := range []struct {
		examples []synth.Example
		samples  []string
		want     [3]int // the limit, and the example and the sample at fault
	}{
		{slices.Repeat(one, synth.MaxExamples+1), nil, [3]int{synth.MaxExamples, synth.MaxExamples, -1}},
		{one, make([]string, synth.MaxSamples+1), [3]int{synth.MaxSamples, -1, synth.MaxSamples}},
		{examplesOf("a", "A", long, "b"), nil, [3]int{synth.MaxExampleBytes, 1, -1}},
		{examplesOf("b", long), nil, [3]int{synth.MaxExampleBytes, 0, -1}},
		{one, []string{"b", long}, [3]int{synth.MaxExampleBytes, -1, 1}},
	} {
		_, err := synth.Learn(t.Context(), c.examples, c.samples)
		if e, ok := errors.AsType[*synth.LimitError](err); !ok || [3]int{e.Limit, e.Example, e.Sample} != c.want {
			t.Errorf("got %#v, want %v", err, c.want)
		}
	}
	samples := append(make([]string, synth.MaxSamples-1), long[1:])
	rule, err := synth.Learn(t.Context(), slices.Repeat(one, synth.MaxExamples), samples)
	if err != nil {
		t.Fatalf("at the limits: %v", err)
	}
	if got := rule.Apply(strings.Repeat("a", synth.MaxRecordBytes+1)); got.Status != synth.Unmatched || got.Reason == "" {
		t.Errorf("too long a record is %s, because %q", got.Status, got.Reason)
	}
}

func TestLearnNeedsExamplesAndALiveContext(t *testing.T) {
	if _, err := synth.Learn(t.Context(), nil, []string{"a"}); !errors.Is(err, synth.ErrNoExamples) {
		t.Errorf("with no examples: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := synth.Learn(ctx, examplesOf(initials...), nil); !errors.Is(err, context.Canceled) {
		t.Errorf("when cancelled: %v", err)
	}
}

func TestLayout(t *testing.T) {
	for want, examples := range map[synth.Layout][]string{
		{Lines: 1, Delimiters: ","}:                      {"a,b", "a\nb"},
		{SeveralLines: true, AnyLines: true}:             joinLines,
		{SeveralLines: true, Lines: 4, AnyLines: true}:   joinLines[2:],
		{SeveralLines: true, Lines: 2}:                   {"Ada\n1815", "Ada (1815)"},
		{SeveralLines: true, Lines: 3, BlankLines: true}: {"Ada\n\n1815", "Ada (1815)"},
	} {
		if got := learnFromPairs(t, examples...).Layout(); got != want {
			t.Errorf("%q: got %+v, want %+v", examples, got, want)
		}
	}
}

func TestOriginsCountTheEdges(t *testing.T) {
	rule := learnFromPairs(t, "Ada\n1815", "1815:\nAda", "Grace\n1906", "1906:\nGrace")
	const record = "  Émile\n  1840 "
	out := rule.Apply(record).Out
	var copied []string
	for _, o := range rule.Origins(record) {
		if !o.Constant {
			copied = append(copied, record[o.InStart:o.InEnd], out[o.OutStart:o.OutEnd])
		}
	}
	if want := []string{"1840", "1840", "Émile", "Émile"}; !slices.Equal(copied, want) {
		t.Errorf("in %q: got %q, want %q", out, copied, want)
	}
}

func TestAppendAllocatesNothing(t *testing.T) {
	applier, out := learnFromPairs(t, initials...).NewApplier(), make([]byte, 0, 64)
	if allocations := testing.AllocsPerRun(5000, func() { applier.Append(out, "  Alan Turing") }); allocations > 0 {
		t.Errorf("got %v allocations for each record", allocations)
	}
}
