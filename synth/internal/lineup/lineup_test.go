package lineup

import (
	"slices"
	"strings"
	"testing"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/lex"
)

// examplesOf reads examples of the form "in => out", one to a line. An output of "DELETE" deletes, and ⏎ breaks a line.
func examplesOf(text string) (examples []Example) {
	for line := range strings.SplitSeq(text, "\n") {
		in, out, _ := strings.Cut(strings.ReplaceAll(line, "⏎", "\n"), " => ")
		out, deletes := strings.CutSuffix(out, "DELETE")
		examples = append(examples, Example{In: lex.Read(in), Out: lex.Read(out), Deletes: deletes})
	}
	return examples
}

func pairOf(text string) *pair {
	examples := examplesOf(text)
	return &pair{examples[0], examples[1:]}
}

func show(c *lang.Clause) string {
	pattern, body := c.Sides()
	return strings.TrimSpace(pattern + " → " + body)
}

func TestRegions(t *testing.T) {
	for example, want := range map[string][]string{
		"a = old + 1 => a = new + 1":                {"old"},
		"colourful => colorful":                     {"colourful"},
		"assert.equal(a, b); => expect(a).toBe(b);": {"assert.equal(a, ", "assert.equal(a, b)"},
	} {
		p := pairOf(example)
		var got []string
		for _, r := range p.regions() {
			got = append(got, p.In.Text[r.lo:r.hi])
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", example, got, want)
		}
	}
}

func TestInsertionSlides(t *testing.T) {
	p := pairOf("f(a, b) => f(a, c, b)")
	var got []string
	for _, r := range p.narrowest() {
		got = append(got, p.Out.Text[r.outLo:r.outHi])
	}
	if !slices.Contains(got, "c, ") || !slices.Contains(got, ", c") {
		t.Errorf("got %q", got)
	}
}

func TestHolesAreWhatIsCarriedOver(t *testing.T) {
	for example, want := range map[string][]string{
		"swap(x.y, g(1, 2)) => paws(g(1, 2), x.y)": {"g(1, 2)", "x.y"},
		"old(\"a, b\") => new[\"a, b\"]":           {`"a, b"`},
		"a + b => c - d":                           nil,
	} {
		p := pairOf(example)
		whole := region{0, len(p.In.Text), 0, len(p.Out.Text)}
		var got []string
		for _, h := range p.tile(draft{region: whole}, span{}).holes {
			got = append(got, p.In.Run(h.lo, h.hi))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", example, got, want)
		}
	}
}

func TestHoleAtAnEdgeGetsAnEnd(t *testing.T) {
	p := pairOf("f(a.b, c + d) => f()")
	for _, c := range []struct {
		hole span
		want []lang.ElementKind
	}{
		{span{2, 5}, []lang.ElementKind{lang.OperandHole, lang.ArgumentHole}},
		{span{6, 7}, []lang.ElementKind{lang.OperandHole}},
		{span{6, 9}, []lang.ElementKind{lang.ArgumentHole}},
		{span{2, 3}, []lang.ElementKind{lang.WordHole}},
	} {
		var got []lang.ElementKind
		for _, b := range p.holeBorders(hole{span: c.hole}, lex.Right) {
			got = append(got, b.kind)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", p.In.Run(c.hole.lo, c.hole.hi), got, c.want)
		}
	}
}

func TestEachKindOfHoleBeforeRunHoleEndsByItself(t *testing.T) {
	p := lex.Read(`f(a.b, c + d, -1.5, "e")`)
	for kind := lang.WordHole; kind < lang.RunHole; kind++ {
		ends := false
		for place := range p.Tokens {
			ends = ends || kind.End(p, place, lex.Right) > place
		}
		if !ends {
			t.Errorf("kind %d takes nothing of %s: give it a case in End, or add its text here", kind, p.Text)
		}
	}
}

func TestCheapestProposal(t *testing.T) {
	for _, c := range []struct{ examples, want, anchor string }{
		{"x = fetchAll() => x = loadAll()", "fetchAll → loadAll", "fetchAll"},
		{"db.send(a, b) => db.send(ctx, a, b)", "send( → send(ctx,", "send"},
		{"x = x + 1 => x += 1", "$1 = $1 + → $1 +=", "="},
		{"console.log(id); => DELETE", "console.log($1); →", "console"},
		{"mutex.Lock()⏎x++ => mutex.Lock()⏎defer mutex.Unlock()⏎x++", "Lock() → Lock() ⏎ defer mutex.Unlock()", "Lock"},
	} {
		best := Propose(examplesOf(c.examples))[0]
		got, anchor := show(best.Clause), best.Pattern.Elements[best.Pattern.Anchor].Text
		if got != c.want || anchor != c.anchor {
			t.Errorf("%s: got %s, found by %s; want %s, by %s", c.examples, got, anchor, c.want, c.anchor)
		}
	}
}

func TestHolesAreMovedDroppedOrConverted(t *testing.T) {
	for _, c := range []struct {
		propose        func([]Example) []Proposal
		examples, want string
	}{
		{Propose, "assert.equal(a, b); => expect(a).toBe(b);", "assert.equal($1, $2) → expect($1).toBe($2)"},
		{Propose, "wait(3, slow) => pause()\nwait(k, fast) => pause()", "wait($1, $2) → pause()"},
		{ProposeConverting, "sleep(2000) => sleep(2)\nsleep(500) => sleep(0.5)", "sleep($1) → sleep($1)"},
	} {
		var got []string
		for _, p := range c.propose(examplesOf(c.examples)) {
			got = append(got, show(p.Clause))
		}
		if !slices.Contains(got, c.want) {
			t.Errorf("%q: %s is not among %q", c.examples, c.want, got)
		}
	}
}

func TestSplitRenames(t *testing.T) {
	for example, want := range map[string][]string{
		"left(a) + right(b) => west(a) + east(b)": {"west(a) + right(b)", "left(a) + east(b)"},
		"os.path(a) => io.file(a)":                {"io.file(a)"},
		"a + b => b + a":                          {"b + a"},
	} {
		var got []string
		for _, e := range SplitRenames(examplesOf(example)[0]) {
			got = append(got, e.Out.Text)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", example, got, want)
		}
	}
}
