package site

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tdx/synth/internal/cost"
)

// For each veto: some examples, a place that has none, and one that differs in just what the veto is about.
var vetoCases = map[string]struct{ examples, clear, vetoed string }{
	"otherSetting":     {"getAll() => loadAll()", "x = getAll()", `x = "getAll()"`},
	"otherArity":       {"db.send(a, b) => db.send(ctx, a, b)", "db.send(x, y)", "db.send(x)"},
	"otherForm":        {"assert 'a', x => assert_equal 'a', x", "assert 1, y", "assert y"},
	"movesOtherItems":  {"swap(a, b) => swap(b, a)", "swap(x, y)", "swap(x, y, z)"},
	"movesNothing":     {"wrap(a) => [a]\nwrap(b, c) => [b, c]", "wrap(x)", "wrap()"},
	"exposesOperators": {"same(a, b) => a == b", "same(x, y.z)", "same(x, y or z)"},
	"dropsComment":     {"wait(3) => pause()\nwait(k) => pause()", "wait(4)", "wait(4 /* s */)"},
	"otherName":        {"getOldUserId() => getOldAccountId()", "getOldUserId()", "GetOldUserId()"},
	"dropsOtherText":   {"open(a, b, true) => open(a, b)", "open(c, d, true)", "open(c, d, false)"},
	"member":           {"x = getAll => x = loadAll", "y = getAll", "y = db.getAll"},
	"call":             {"x = getAll() => x = loadAll()", "y = getAll()", "y = getAll"},
	"otherOwner":       {"db.getAll() => db.loadAll()", "x = db.getAll()", "x = mail.getAll()"},
	"otherMember":      {"x = oldLib.open() => x = newLib.open()", "y = oldLib.open()", "y = oldLib.shut()"},
	"otherCallee":      {"open(a, 0) => open(a, READ)", "open(b, 0)", "seek(b, 0)"},
	"meantWord":        {"new getAll => new loadAll\nf(new getAll) => f(new loadAll)", "new getAll", "old getAll"},
	"unlikeDeleted":    {"import os.path => DELETE", "import os.path", "import  os . path"},
	"bareMarks":        {"x = a == b => x = a === b", "y = a == c", "z = p == q"},
	"weakAnchor":       {"var a = 1 => let a = 1", "var b = 2", "f(var)"},
}

// hasVeto reports whether the best reading that has a place in a text has a veto on it.
func hasVeto(rw *Rewrite, text string) bool {
	f, _ := placesOf(rw, text)
	for _, r := range rw.cases[0] {
		if places := f.appendPlaces(nil, r); len(places) > 0 {
			return r.veto(new(f.sight(&places[0]))).kind != noReason
		}
	}
	return false
}

// vetoSamples make a wider reading the best.
var vetoSamples = map[string][]string{"otherName": {strings.Repeat("get_old_user_id()\n", 5)}}

func TestEachVetoDecidesSomePlace(t *testing.T) {
	for _, table := range []*[]veto{&vetoes, &bindings} {
		whole := *table
		for i, v := range whole {
			t.Run(v.name, func(t *testing.T) {
				c, ok := vetoCases[v.name]
				if !ok {
					t.Fatal("it has no case")
				}
				rw := learn(t, lessonOf(c.examples, vetoSamples[v.name]...))
				if hasVeto(rw, c.clear) || !hasVeto(rw, c.vetoed) {
					t.Errorf("%q should have no veto, and %q should have one", c.clear, c.vetoed)
				}
				defer func() { *table = whole }()
				if *table = slices.Delete(slices.Clone(whole), i, i+1); hasVeto(rw, c.vetoed) {
					t.Errorf("%q has a veto even without it", c.vetoed)
				}
			})
		}
	}
}

func TestEachWeightIsThatOfOneSign(t *testing.T) {
	counts := map[string]int{}
	for _, s := range Signs {
		if counts[s.Name]++; counts[s.Name] > 1 || s.weight*int(s.Lean) < 0 {
			t.Errorf("%s stands twice, or has the weight %d against its lean", s.Name, s.weight)
		}
	}
	for name := range cost.SiteSigns {
		if counts[name] == 0 {
			t.Errorf("no sign is called %s", name)
		}
	}
}

// The fit is only as good as its idea of what is sure.
func TestEvidenceDecidesWhatIsSure(t *testing.T) {
	levels := map[bool]int{}
	for n, examples := range memoLessons {
		r, lesson := rand.New(rand.NewPCG(2, uint64(n))), lessonOf(examples)
		text := variedLines(r, lesson, 6)
		for _, lesson.Samples = range [][]string{nil, {text}} {
			f, places := placesOf(learn(t, lesson), text)
			for _, p := range places {
				foretold := false
				f.Log = func(e Evidence) {
					foretold = !e.Vetoed && (e.Assured || slices.ContainsFunc(e.Stages, isTolerated))
				}
				if got := f.judge(&p).level == sure; got != foretold {
					t.Fatalf("%q at %q: sure is %t, but not by its evidence", examples, text[p.start():p.end()], got)
				}
				levels[foretold]++
			}
		}
	}
	if levels[true] == 0 || levels[false] == 0 {
		t.Errorf("the places are all alike: %v", levels)
	}
}

func isTolerated(s Stage) bool {
	var sum tally
	for _, term := range s.Terms {
		sum.add(term.Sign, term.Amount)
	}
	return sum.risk <= s.Tolerated
}
