package doubt

import (
	"slices"
	"strings"
	"testing"
)

// vetoCases gives each veto some examples, a record that it holds for, and one that it lets pass.
var vetoCases = map[string]struct{ examples, held, passed string }{
	"noSeparator":    {"a=1 => 1; bb=22 => 22", "c", "c=3"},
	"strangePart":    {"width 5px => 5; top 12px => 12", "width -5px", "left 7px"},
	"newCapitals":    {"UserName => userName; FilePathList => filePathList", "URLPath", "MaxSize"},
	"newOverlap":     {"Ada Lovelace => Lovelace, Ada; Bo Ek => Ek, Bo", "Cher", "Al Gore"},
	"newEdges":       {"ff => 0xff", "ab cd", "ab"},
	"notText":        {"ab cd => cd ab", "a\xe9 b", "aé b"},
	"newEmptiness":   {"a => A; bb => BB", "", "c"},
	"newListLength":  {"a,b,c => c,b,a", "a,b,c,d,e", "d,e,f"},
	"newGap":         {"web\t80/tcp => web,80,tcp; ping\t7/udp => ping,7,udp", "web-2\t81/tcp", "ssh\t22/tcp"},
	"uninformed":     {"a => a; b => b", "c", ""},
	"dearPiece":      {"231.50 => 277.80", "46.00", ""},
	"otherFlank":     {"$5.00 => $5; $12.00 => $12", "$2.50", "$7.00"},
	"missingKeyword": {"TODO buy milk => - [ ] buy milk", "DONE buy tea", "TODO buy tea"},
	"partedTwins":    {"Ann Lee Lee => Ann Lee", "Bob Ray Cole", "Bob Ray Ray"},
	"otherCut":       {"cèdre => ce'dre; bàton => ba'ton; mùre => mu're", "table", "pâte"},
	"impossibleDate": {"20210314 => 20210315; 20191120 => 20191121", "20211231", "20211230"},
	"newZero":        {"12:30 => 12; 11:45 => 11", "09:15", "10:15"},
	"newAccent":      {"Ada K Lee => lee.ada; Bo J Ek => ek.bo", "Zoë K Lee", "Zoe K Lee"},
	"newValueTrait":  {"4 => 8; 15 => 30", "1,500", "150"},
	"unpairedBracket": {"color: $ink; => color: var(--ink);|padding: $gap-sm $gap-lg; => padding: var(--gap-sm) var(--gap-lg);|" +
		"border: 1px solid $line-2; => border: 1px solid var(--line-2);", "display: flex;", "top: $red;"},
	"likeOddity": {"Ada Lee => Lee, Ada; Bo Ek => Ek, Bo; Cy Orr => Orr, Cy; Di J-P => J-P Di", "Al K-T", "Al Wu"},
}

func TestEachVetoHoldsForItsCase(t *testing.T) {
	for _, v := range vetoes {
		t.Run(v.name, func(t *testing.T) {
			c, ok := vetoCases[v.name]
			if !ok {
				t.Fatal("it has no case")
			}
			separator := "; "
			if strings.Contains(c.examples, "|") {
				separator = "|"
			}
			j := modelOf(t, strings.Split(c.examples, separator)...).NewJudge()
			holds := func(record string) bool {
				g := j.guessFor(record)
				if g == nil {
					return v.name == "noSeparator" && j.cases[0].separatorLacking(kindsIn(record)).given()
				}
				check := v.prepare(g.branch)
				return check != nil && check(g).given()
			}
			if !holds(c.held) || c.passed != "" && holds(c.passed) {
				t.Errorf("of %q and %q, it should hold for just the first: %s", c.held, c.passed, j.Rule.Describe("it"))
			}
		})
	}
}

func TestVetoesAreInTheOrderThatTheyAreChecked(t *testing.T) {
	if !slices.IsSortedFunc(vetoes, func(a, b veto) int { return int(a.basis) - int(b.basis) }) {
		t.Error("the table is not sorted by basis")
	}
}

func TestEachDismissalRulesOutSomeReading(t *testing.T) {
	cases := map[string]struct {
		examples []string
		record   string
	}{
		"shufflesValue": {[]string{"007318K => 7318K", "00050920B => 50920B", "0664T => 664T"}, "00071Q"},
		"placedByShape": {[]string{
			"1001,Ada Lovelace,2024-03-09,10.50 => 1001,Lovelace,Ada,09/03/2024,10.50",
			"1002,Grace Hopper,2023-12-01,7.25 => 1002,Hopper,Grace,01/12/2023,7.25",
			"id,name,joined,amount => id,last,first,joined,amount",
			"1300,Mary Ann Evans,2001-05-17,12.50 => 1300,Evans,Mary,17/05/2001,12.50",
			"1700,Cher,2011-08-23,99.00 => 1700,Cher,2011-08-23,99.00",
			"2500,Ken Thompson,,40.10 => 2500,Ken Thompson,,40.10",
		}, "1003,Al Wu,2004-04-23,2.69"},
		"findsByValue": {
			[]string{
				"2024-03-09T10:15:59Z INFO cache key is stale => 10:15 INFO cache key is stale",
				"1999-12-31T23:01:02Z WARN no job => 23:01 WARN no job",
				"2011-07-14T04:44:30Z ERROR the queue is too long => 04:44 ERROR the queue is too long",
			},
			"2024-03-10T08:00:01Z INFO due at 9:45: now",
		},
		"losesText": {[]string{"Ada Lee => Lee, Ada", "Bo Ek => Ek, Bo"}, "Jo-Al Wu"},
		"unpairs":   {[]string{"k: (a) => (a)", "key: (bb) => (bb)"}, "k: (a (b) c)"},
		"onlyCarriedDiffers": {
			[]string{"10 INFO disk is full => INFO disk is full", "7 WARN no job => WARN no job"}, "9 INFO 3 of 4 done",
		},
	}
	for _, d := range dismissals {
		c := cases[d.name]
		j := modelOf(t, c.examples...).NewJudge()
		g := j.guessFor(c.record)
		if !slices.ContainsFunc(j.rivals, func(r *rival) bool {
			theirs := j.trial.run(r.rule, c.record)
			return theirs.Applies() && theirs.Out != g.Out && d.holds(r, g, theirs)
		}) {
			t.Errorf("%s holds for no reading of %q: %s", d.name, c.record, j.Rule.Describe("it"))
		}
	}
}
