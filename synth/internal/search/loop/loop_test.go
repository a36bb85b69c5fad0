package loop

import (
	"slices"
	"strings"
	"testing"

	"tdx/synth/internal/convert"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/constant"
	"tdx/synth/internal/search/guide"
	"tdx/synth/internal/search/span"
	"tdx/synth/internal/search/work"
)

// recorder is a host that wants any loop over the whole text, and keeps the cheapest that writes all of each output.
type recorder struct {
	task  *Task
	best  *lang.Arrange
	price int
}

func (*recorder) Slack() int      { return 200 }
func (*recorder) AfterLoop() bool { return false }

func (r *recorder) Offer(at *span.Place, loop *lang.Arrange, price int) bool {
	fits := at.Cost == 0 && r.task.Runner.GivesAll(ruleOf(loop), r.task.Rows)
	if fits && price < r.price {
		r.best, r.price = loop, price
	}
	return fits
}

func ruleOf(loop *lang.Arrange) lang.Rule {
	return lang.Only(&lang.Piece{Source: lang.Text, Loop: loop})
}

// bracketUpper is the one body that these tests know.
var bracketUpper = lang.Seq{{Constant: "<"}, {Source: lang.Text, Convert: convert.Upper}, {Constant: ">"}}

func propose(t *testing.T, p Proposer, pairs []string) *recorder {
	task := &Task{Runner: &work.Runner{Meter: work.NewMeter(t.Context(), work.Unlimited)}}
	var guides guide.Guides
	for _, pair := range pairs {
		in, out, _ := strings.Cut(pair, " => ")
		row := work.NewRow(in, out)
		task.Rows = append(task.Rows, row)
		task.Guides = append(task.Guides, guides.Of(task.Runner, row))
	}
	task.Phase = task.Runner.Allow(work.Unlimited)
	task.Finder = span.NewFinder(task.Runner, &span.Store{}, task.Rows)
	task.Prices = constant.NewPrices(&task.Runner.Meter, task.Rows)
	task.Bodies.Search = func(rows []work.Row, _ int) []Body {
		if !task.Runner.GivesAll(lang.Only(bracketUpper...), rows) {
			return nil
		}
		return []Body{{bracketUpper, 2 * cost.Piece}}
	}
	r := &recorder{task: task, price: work.Unlimited}
	p.Propose(Opening{task, r, make([]int, len(pairs))})
	return r
}

func TestProposers(t *testing.T) {
	for _, c := range []struct {
		name     string
		proposer Proposer
		pairs    []string
		in, want string // Without want, no loop may fit.
	}{
		{"a table", Substitution{}, []string{"a@b.c.d => a at b dot c dot d"}, "x.y@z", "x dot y at z"},
		{"whole words", Substitution{}, []string{"a cat, b cat => a dog, b dog"}, "cat cats", "dog cats"},
		{"dropped marks", Substitution{}, []string{"(a) (b) => a b"}, ")x(", "x"},
		{"a contradiction", Substitution{}, []string{"a-b => a+b", "c-d => c*d"}, "", ""},
		{"data", Substitution{}, []string{"a 12 => a 34", "b 56 => b 78"}, "", ""},

		{"an order", Rearrangement{}, []string{"a,b,c,d => b,a,d,c"}, "1,2,3,4,5,6", "2,1,4,3,6,5"},
		{"a new separator", Rearrangement{}, []string{"a b c d => b;c;d;a"}, "1 2 3", "2;3;1"},
		{"a sort", Rearrangement{}, []string{"5 1 9 3 7 2 => 1 2 3 5 7 9"}, "10 9 8", "8 9 10"},
		{"no repeats", Rearrangement{}, []string{"b a b c a d => b a c d", "x x y => x y"}, "q p q", "q p"},
		{"the greatest", Rearrangement{}, []string{"3 9 4 => 9", "8 1 2 5 => 8", "1 2 7 => 7"}, "5 60 7 1", "60"},
		{"a filter", Rearrangement{}, []string{"a #b c #d #e f => #b #d #e", "#g h => #g"}, "x y #z", "#z"},

		{"some items", Replacement{}, []string{"1 ab, 2 cd => 1 <AB>, 2 <CD>"}, "ef; 3", "<EF>; 3"},
		{"a lost gap", Replacement{}, []string{"ab, cd => <AB> <CD>"}, "", ""},

		{"each item", Mapping{}, []string{"ab cd ef => <AB> | <CD> | <EF>"}, "gh ij", "<GH> | <IJ>"},
		{"all but a key", Mapping{}, []string{"k ab cd ef => <AB>;<CD>;<EF>"}, "q gh", "<GH>"},
		{"groups", Mapping{}, []string{"ab cd ef gh => <AB CD>;<EF GH>"}, "i j k l m n", "<I J>;<K L>;<M N>"},
	} {
		r := propose(t, c.proposer, c.pairs)
		got := ""
		if r.best != nil {
			got, _ = r.task.Runner.Run(ruleOf(r.best), c.in)
		}
		if got != c.want || (r.best == nil) != (c.want == "") {
			t.Errorf("%s: got %q from %+v, want %q", c.name, got, r.best, c.want)
		}
	}
}

func TestSeparatorsComeFromTheOutput(t *testing.T) {
	for _, separator := range []string{", ", "\n", " UNION ALL ", " <> ", "→", "</li><li>"} {
		found := separatorsIn(strings.Join([]string{"1:aa", "2:bb", "3:cc"}, separator), "aa=1 bb=2 cc=3")
		if !slices.Contains(found, separator) {
			t.Errorf("no %q in %q", separator, found)
		}
	}
}

func TestABodyIsSearchedForOnce(t *testing.T) {
	searches := 0
	bodies := Bodies{Search: func([]work.Row, int) []Body { searches++; return nil }}
	for _, item := range []string{"a", "b", "a"} {
		bodies.find([]work.Row{work.ItemRow("a b", 1, item, "x")}, dearestBody)
	}
	if searches != 2 {
		t.Errorf("got %d searches, want 2", searches)
	}
}

func TestPlausible(t *testing.T) {
	for items, want := range map[string]bool{
		"ab:x cd:x":            true,
		"ab:<AB> cd:<CD>":      true,
		"ab:<AB> cd:[CD]":      false,
		"ab:AB cd:other":       false,
		"ab:ab cd:cd-and-more": false,
	} {
		var rows []work.Row
		for pair := range strings.FieldsSeq(items) {
			item, out, _ := strings.Cut(pair, ":")
			rows = append(rows, work.ItemRow("", len(rows)+1, item, out))
		}
		if got := plausible(rows); got != want {
			t.Errorf("%s: got %v", items, got)
		}
	}
}

func TestATablePaysForOddEntries(t *testing.T) {
	for _, c := range []struct {
		name, old string
		pairs     []string
		extra     int
	}{
		{"a plain one", "-", []string{"a-b-c => a+b+c"}, 0},
		{"seen once", "-", []string{"a-b => a+b"}, cost.OneOccurrence},
		{"two spaces", "  ", []string{"a  b c  d => a+b c+d"}, cost.OddEntry},
		{"a word that a row lacks", "q", []string{"a q b q => a + b +", "c d => c d"}, cost.RareEntry},
	} {
		plain := cost.Replace + constant.Length(c.old) + constant.Length("+")
		if got := propose(t, Substitution{}, c.pairs).price - plain; got != c.extra {
			t.Errorf("%s: it costs %d more, want %d", c.name, got, c.extra)
		}
	}
}
