package span

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/work"
)

func finderFor(t *testing.T, texts ...string) *Finder {
	var rows []work.Row
	for _, text := range texts {
		rows = append(rows, work.NewRow(text, ""))
	}
	return NewFinder(&work.Runner{Meter: work.NewMeter(t.Context(), work.Unlimited)}, &Store{}, rows)
}

func targetIn(text, part string) Target {
	at := strings.Index(text, part)
	return Target{Source: lang.Text, Window: lang.Range{Lo: at, Hi: at + len(part)}}
}

// picks returns, for what each place has in a second text, the cost of its cheapest span. Missing is "?".
func picks(places []*Place, second string) map[string]int {
	found := map[string]int{}
	for _, p := range places {
		if p.Windows[1] == Missing {
			found["?"] = p.Cost
		} else {
			found[p.Windows[1].In(second)] = p.Cost
		}
	}
	return found
}

func TestPlaces(t *testing.T) {
	const word, mark = cost.Step + cost.Delimiter, cost.Step + cost.Delimiter
	for _, c := range []struct {
		name, first, part, second, pick string
		cost                            int
	}{
		{"the last word", "Ada Lovelace", "Lovelace", "Alan M Turing", "Turing", word + cost.FieldIndex(-1)},
		{"the second word", "Ada Lovelace", "Lovelace", "Alan M Turing", "M", word + cost.FieldIndex(2)},
		{"a row without it", "a (b)", "b", "", "?", cost.Step + cost.Structure},
		{"a cut that may find nothing", "a#b", "a", "c d#e#", "c d", mark},
		{"a lenient cut", "a b c#d", "a b c", "e", "e", cost.Step + cost.Delimiter + cost.Lenient},
		{"a file's only dot is its last", "a b.c d", "a b", "x.y.z", "x.y", mark},
		{"as many as a column says", "abcdef\t2", "ab", "uvwxyz\t4", "uvwx", cost.Step + cost.ByColumn},
	} {
		got := picks(finderFor(t, c.first, c.second).Find(targetIn(c.first, c.part), 18), c.second)
		if price, ok := got[c.pick]; !ok || price > c.cost {
			t.Errorf("%s: want %q for at most %d, got %v", c.name, c.pick, c.cost, got)
		}
	}
}

func TestInitialsRuleOutPlaces(t *testing.T) {
	const first, second = "Ada Lovelace", "Alan Mathison Turing"
	target := targetIn(first, "Lovelace")
	target.Initials = Initials{'L', 't'}
	got := picks(finderFor(t, first, second).Find(target, cost.PlainSpan), second)
	if _, ok := got["Mathison"]; ok || got["Turing"] == 0 {
		t.Errorf("got %v", got)
	}
}

func TestWideningKeepsThePlaces(t *testing.T) {
	const text = "one, two, three"
	f := finderFor(t, text)
	p := f.Find(targetIn(text, "two"), cost.PlainSpan)[0]
	const dear = cost.PlainSpan + 4
	f.Widen(p, dear, dear)
	if f.Find(targetIn(text, "two"), dear)[0] != p || len(p.Spans(nil, dear, 5)) == 0 {
		t.Errorf("the place has changed, or has no spans for %d", dear)
	}
}

// The leading row's windows are mostly taken on trust, so this runs every span that is spelled out.
func TestEverySpanPicksItsPlace(t *testing.T) {
	const ceiling = 16
	parts := append(strings.Split("abAB12  ,,-.:=(\")\t\n", ""), "ab", "2\t", ", ", "é", "e\u0301", "👩‍👧")
	random := rand.New(rand.NewPCG(1, 1))
	draw := func() (text string) {
		pool := random.Perm(len(parts))[:6]
		for range 2 + random.IntN(12) {
			text += parts[pool[random.IntN(len(pool))]]
		}
		return text
	}
	var machine lang.Machine
	for range 1500 {
		texts := []string{draw(), draw()}
		edges := []int{0}
		for at := 0; at < len(texts[0]); edges = append(edges, at) {
			at = chars.Next(texts[0], at)
		}
		ends := random.Perm(len(edges))[:2]
		window := lang.Range{Lo: edges[slices.Min(ends)], Hi: edges[slices.Max(ends)]}
		for _, p := range finderFor(t, texts...).Find(Target{Source: lang.Text, Window: window}, ceiling) {
			var spans []lang.Span
			for price := p.Cost; price <= ceiling; price++ {
				spans = p.Spans(spans, price, 10)
			}
			for _, span := range spans {
				for r, text := range texts {
					got, ok := machine.Select(span, text)
					if ok != (p.Windows[r] != Missing) || ok && got != p.Windows[r] {
						t.Fatalf("%s of %q is %v, %v; want %v", span.Describe("it"), text, got, ok, p.Windows[r])
					}
				}
			}
		}
	}
}

func TestCountingCharactersCostsMoreWhereTokensWouldDo(t *testing.T) {
	plain := offsetPrice("ABCD", 4, false)
	if got := offsetPrice("ABCD", 4, true) - plain; got != cost.FixedWidth {
		t.Errorf("to a token's end it costs %d more", got)
	}
	if got := offsetPrice("a bc", 4, false) - plain; got != cost.OverWords {
		t.Errorf("across words it costs %d more", got)
	}
}
