package synth_test

import (
	"slices"
	"strings"
	"testing"

	"tdx/synth"
)

// lesson is examples, a record, and the output that a person would expect for it.
type lesson struct {
	name     string
	examples []string // inputs and outputs in turn
	in, want string
}

// pairs splits examples that are written as in a .tdx file.
func pairs(examples ...string) (texts []string) {
	for _, example := range examples {
		in, out, _ := strings.Cut(example, " => ")
		texts = append(texts, in, out)
	}
	return texts
}

func wantSure(t *testing.T, lessons []lesson) {
	t.Helper()
	for _, l := range lessons {
		if got := learnFromPairs(t, l.examples...).Apply(l.in); got.Status != synth.Sure || got.Out != l.want {
			t.Errorf("%s: %q gives %#v, want %q for sure", l.name, l.in, got, l.want)
		}
	}
}

// wantHonest accepts the expected output, or a doubt.
func wantHonest(t *testing.T, lessons []lesson) {
	t.Helper()
	for _, l := range lessons {
		if got := learnFromPairs(t, l.examples...).Apply(l.in); got.Status == synth.Sure && got.Out != l.want {
			t.Errorf("%s: sure that %q gives %q, want %q or a doubt", l.name, l.in, got.Out, l.want)
		}
	}
}

func TestEverydayReadingsAreNotOverlooked(t *testing.T) {
	wantHonest(t, []lesson{
		{"a factor, not octal", pairs("10 => 12", "20 => 24"), "15", "18"},
		{"a factor, not hexadecimal", pairs("10 => 16", "20 => 32"), "15", "24"},
		{"a factor, not a step", pairs("10 => 15", "20 => 30"), "14", "21"},
		{"a discount, not a step", pairs("50.00 => 45.00", "30.00 => 27.00"), "12.30", "11.07"},
		{"a later time, not a rounded one", pairs("1:20 => 1:30", "3:35 => 3:45"), "2:55", "3:05"},
		{"hexadecimal digits", pairs("id 0x20 => id 0x22", "id 0x41 => id 0x43"), "id 0x18", "id 0x1A"},
		{"a leap year", pairs("Mar 14 => Mar 15", "Nov 20 => Nov 21"), "Feb 28", "Mar 1"},
	})
	wantSure(t, []lesson{
		{"the next day", pairs("Mar 14 => Mar 15", "Nov 2 => Nov 3"), "Jan 31", "Feb 1"},
		{"a week on", pairs("14 March => 21 March", "2 June => 9 June"), "28 April", "5 May"},
		{"the next in hexadecimal", pairs("0x1A => 0x1B", "0x24 => 0x25"), "0x2F", "0x30"},
		{"umlauts", pairs("Müller => Mueller", "Köln => Koeln", "Bär => Baer"), "Schröder", "Schroeder"},
	})
}

func TestCaseFollowsUnicode(t *testing.T) {
	upper, title := pairs("hello => HELLO", "a b => A B"), pairs("hello => Hello", "river => River")
	for _, l := range []lesson{
		{"ligatures", upper, "ﬁnal ﬂow", "FINAL FLOW"},
		{"a digraph in capitals", upper, "ǅungla", "ǄUNGLA"},
		{"a digraph as an initial", title, "ǆungla", "ǅungla"},
		{"a ligature as an initial", title, "ﬁnal", "Final"},
		{"Georgian has no initials", title, "ქართული", "ქართული"},
		{"a final sigma", pairs("HELLO => hello", "A B => a b"), "ΟΔΟΣ", "οδος"},
		{"a ligature in an example", pairs("ﬁnal ﬂow => FINAL FLOW"), "oak", "OAK"},
	} {
		if got := learnFromPairs(t, l.examples...).Apply(l.in); got.Out != l.want {
			t.Errorf("%s: got %#v, want %q", l.name, got, l.want)
		}
	}
}

func TestALoopTakesAnySeparator(t *testing.T) {
	for _, separator := range []string{" UNION ", " UNION ALL ", " <> ", "→", " -> ", "::", " ~ ", "、", "<br>"} {
		join := func(items string) string { return strings.ReplaceAll(items, " ", separator) }
		examples := []string{"aa=1 bb=2 cc=3", join("1:aa 2:bb 3:cc"), "x=9 y=8 z=7 w=6", join("9:x 8:y 7:z 6:w")}
		wantSure(t, []lesson{{separator, examples, "p=5 q=6 r=7 s=8 t=1", join("5:p 6:q 7:r 8:s 1:t")}})
	}
}

func TestALongListReadsItsKey(t *testing.T) {
	const items = 300_000
	rule := learnFromPairs(t, pairs("k: a, b, c => k.a, k.b, k.c", "key: x, yy, z, w => key.x, key.yy, key.z, key.w")...)
	got := rule.Apply("id: " + strings.Repeat("v, ", items) + "end")
	if got.Out != strings.Repeat("id.v, ", items)+"id.end" {
		t.Errorf("got %.60q", got.Out)
	}
}

// wantDoubt requires that each record is unsure, for a reason that holds the lesson's want.
func wantDoubt(t *testing.T, lessons []lesson) {
	t.Helper()
	for _, l := range lessons {
		if got := learnFromPairs(t, l.examples...).Apply(l.in); got.Status != synth.Unsure || !strings.Contains(got.Reason, l.want) {
			t.Errorf("%s: %q gives %#v, want a doubt about %s", l.name, l.in, got, l.want)
		}
	}
}

func TestWhatEveryExampleSharesIsACondition(t *testing.T) {
	cents, grams := pairs("$5.00 => $5", "$12.00 => $12"), pairs("2 kg => 2000 g", "15 kg => 15000 g")
	logins := pairs("amy:x:1:1:amy:/a => amy is amy", "joe:x:2:2:joe:/j => joe is joe")
	wantDoubt(t, []lesson{
		{"cents", cents, "$2.50", `drops "00"`},
		{"zeros in one example", cents[:2], "$2.50", `drops "00"`},
		{"midnight", pairs("2024-03-01T00:00:00 => 2024-03-01", "2023-11-17T00:00:00 => 2023-11-17"), "2022-05-06T00:30:00", "00:00:00"},
		{"a unit that is partly read", grams, "10 mg", "drops"},
		{"the unit of one example", pairs("3 m => 300 cm"), "5 km", `drops "m"`},
		{"a longer word", pairs("USD 12 => $12", "USD 7 => $7"), "USDT 9", `"USD"`},
		{"equal fields", logins, "bob:x:7:7:rob:/b", "repeat a word"},
		{"equal words in one example", pairs("Ann Lee Lee => Ann Lee"), "Bob Ray Cole", "repeat a word"},
		{"a mark between items", pairs("web\t80/tcp => web,80,tcp", "ping\t7/udp => ping,7,udp"), "web-2\t81/tcp", `"-"`},
		{"the digits of a date", pairs("20210314 => 20210315", "20191120 => 20191121"), "20211231", "does not exist"},
		{"an hour that may need a zero", pairs("17-Jan-1990 1:32 PM => 01/17/1990 13:32", "3-May-2001 6:05 PM => 05/03/2001 18:05"), "14-Feb-2034 5:36 AM", "hour of one digit"},
	})
	wantHonest(t, []lesson{
		{"a letter, not its place", pairs("año => anno", "uña => unna", "leña => lenna"), "casa", "casa"},
		{"an accent, not its place", pairs("cèdre => ce'dre", "bàton => ba'ton", "mùre => mu're"), "table", "table"},
	})
	wantSure(t, []lesson{
		{"no cents", cents, "$7.00", "$7"},
		{"the same unit", grams, "7 kg", "7000 g"},
		{"equal fields again", logins, "bob:x:7:7:bob:/b", "bob is bob"},
		{"cents that an example drops", pairs("$5.00 => $5", "$12.00 => $12", "$3.75 => $3"), "$2.50", "$2"},
	})
}

func TestSamplesDoNotChooseARuleThatLosesText(t *testing.T) {
	examples := examplesOf(pairs("| `dog`    |   30   | => `dog`,30", "| `mouse`  |  1.5-2  | => `mouse`,1.5-2")...)
	samples := []string{"| Name  | Name  |", "|---|---|", "| `big cat`  |  12 kg  |", "| `old red fox`  |  9 kg  |"}
	if got := learnOrNil(t, examples, samples).Apply(samples[2]); got.Out != "`big cat`,12 kg" {
		t.Errorf("got %#v", got)
	}
}

func TestAHeaderDoesNotBendTheRule(t *testing.T) {
	examples := pairs("Eve,2018-05-14 => 14/05/2018,Eve", "name,date => date,name", "Tom,2023-12-02 => 02/12/2023,Tom")
	if got := learnFromPairs(t, examples...).Apply("Ann,25/03/2021"); got.Out != "25/03/2021,Ann" {
		t.Errorf("got %#v", got)
	}
	wantSure(t, []lesson{{"a row like the examples", examples, "Ann,2021-03-25", "25/03/2021,Ann"}})
}

func TestAnOddExampleIsAQuestion(t *testing.T) {
	calls := pairs("print a => log(a)", "print bb => log(bb)", "print eee => log(eee)")
	for _, c := range []struct {
		name, odd, like, confirming string
	}{
		{"a slip that is set aside", "print c.d => lgo(c.d)", "print x.y", "print e.f => lgo(e.f)"},
		{"a slip that a case takes in", "print c.d => lg(c.d)", "print x.y", "print e.f => lg(e.f)"},
		{"an exception that is set aside", "print max => log(max);", "print max_x", ""},
	} {
		examples := slices.Concat(calls, pairs(c.odd))
		rule := learnFromPairs(t, examples...)
		if odd := slices.Concat(rule.Suspects(), rule.Exceptions()); len(odd) != 1 || odd[0].Example != 3 {
			t.Errorf("%s: the odd examples are %+v", c.name, odd)
		}
		if got := rule.Apply(c.like); got.Status != synth.Unsure {
			t.Errorf("%s: got %#v", c.name, got)
		}
		wantSure(t, []lesson{{c.name + ", and a record unlike it", examples, "print zz", "log(zz)"}})
		if c.confirming != "" {
			rule = learnFromPairs(t, append(examples, pairs(c.confirming)...)...)
			if got := rule.Apply(c.like); got.Status != synth.Sure || len(rule.Suspects())+len(rule.Exceptions()) > 0 {
				t.Errorf("%s, once confirmed: got %#v", c.name, got)
			}
		}
	}
	wantDoubt(t, []lesson{{"a plural", pairs("cat => cats", "dog => dogs", "bus => buses", "pen => pens"), "gas", `"bus"`}})
}

func TestOtherEncodingsAreNeverCutOrConvertedForSure(t *testing.T) {
	const shiftJIS = "\x83a\x83b"
	wantDoubt(t, []lesson{
		{"case", pairs("hello => HELLO", "a b => A B"), shiftJIS, "UTF-8"},
		{"reversal", pairs("abcd => dcba", "hello => olleh"), shiftJIS, "UTF-8"},
		{"replacement", pairs(`a\b\c => a/b/c`, `dd\e => dd/e`, `1\2 => 1/2`), "x\x95\\y", "UTF-8"},
	})
	wantSure(t, []lesson{{"a wrapper", pairs("apple => <li>apple</li>", "pear => <li>pear</li>"), "caf\xe9", "<li>caf\xe9</li>"}})
	// Records of one shape are soon settled together.
	applier := learnFromPairs(t, pairs("hello => HELLO", "a b => A B")...).NewApplier()
	for range 1000 {
		if _, status := applier.Append(nil, shiftJIS); status != synth.Unsure {
			t.Fatalf("got %v", status)
		}
	}
}

func TestCarriedTextDoesNotMatter(t *testing.T) {
	stamps := pairs("2024-03-09 server started => 09/03/2024 server started", "2024-11-20 disk at 91% => 20/11/2024 disk at 91%")
	clocks := pairs("2024-03-09 10:15:02 INFO up => [10:15:02] INFO up", "2024-03-10 11:00:45 WARN disk at 91% => [11:00:45] WARN disk at 91%")
	wantSure(t, []lesson{
		{"a message in brackets", stamps, "2024-03-12 [db] x=1, y=2", "12/03/2024 [db] x=1, y=2"},
		{"a message with colons", clocks, `2024-03-11 09:01:00 ERROR open("x"): gone`, `[09:01:00] ERROR open("x"): gone`},
		{"arguments", pairs("same(box.size(), 3); => same(3, box.size());"), `same(add(2, 5), "a, b");`, `same("a, b", add(2, 5));`},
		{"any end of a line", pairs("At dawn, and\nnobody\nwaved. => At dawn, and nobody waved.", "Rain came.\nIt stayed. => Rain came. It stayed.", "A note. => A note."), "The fog (grey)\nlifted.", "The fog (grey) lifted."},
		{"leading zeros", pairs("007318K => 7318K", "00050920B => 50920B", "0664T => 664T"), "00071Q", "71Q"},
	})
	wantHonest(t, []lesson{{"a delimiter that may be meant", pairs("docs/My Notes.txt => My Notes.txt", "src/a.go => a.go"), "src/x/b.go", "b.go"}})
}

func TestAnswersRaiseNoDoubtAboutOtherRows(t *testing.T) {
	examples := pairs(
		"1001,Ada Lovelace,2024-03-09,10.50 => 1001,Lovelace,Ada,09/03/2024,10.50",
		"1002,Grace Hopper,2023-12-01,7.25 => 1002,Hopper,Grace,01/12/2023,7.25",
		"id,name,joined,amount => id,last,first,joined,amount",
		"1300,Mary Ann Evans,2001-05-17,12.50 => 1300,Evans,Mary,17/05/2001,12.50",
		"1700,Cher,2011-08-23,99.00 => 1700,Cher,2011-08-23,99.00",
		"2500,Ken Thompson,,40.10 => 2500,Ken Thompson,,40.10",
	)
	wantSure(t, []lesson{{"a short row", examples, "1003,Al Wu,2004-04-23,2.69", "1003,Wu,Al,23/04/2004,2.69"}})
}

func TestThresholdsReadNumbersAsConversionsDo(t *testing.T) {
	examples := pairs("2,500 => low", "2,900 => high", "2,100 => low", "2,800 => high", "1,900 => low", "3,100 => high")
	wantSure(t, []lesson{{"above", examples, "2,950", "high"}, {"below", examples, "2,200", "low"}})
	wantDoubt(t, []lesson{{"between the two sides", examples, "2,650", "differ"}})
}

func TestAListMayBePartedByAnySymbol(t *testing.T) {
	examples := pairs("a=1 • b=2 • c=3 => 1:a, 2:b, 3:c", "x=9 • y=8 • z=7 • w=6 => 9:x, 8:y, 7:z, 6:w")
	wantSure(t, []lesson{{"bullets", examples, "p=5 • q=6", "5:p, 6:q"}})
}
