package shape

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"
)

func TestOf(t *testing.T) {
	s := Of("Zoe\u0308  Ek, 12-b")
	if s.Kinds&^Punctuation != Upper|Lower|Space|Digit || s.Gaps != 2 || s.Marks != 2 {
		t.Errorf("got %+v", s)
	}
	if other := Of("Al Wu, 7-xyz"); other != s {
		t.Errorf("got %+v and %+v for one shape", s, other)
	}
	if other := Of("AL 12, b-7"); other.Sketch == s.Sketch || other.Outline != s.Outline {
		t.Errorf("other letters and digits keep the outline alone: got %+v and %+v", s, other)
	}
}

func TestKindsAreNamed(t *testing.T) {
	for text, want := range map[string]string{"a": "a small letter", ";": `";"`, `"`: `'"'`, "\t": "a tab", "→": "a symbol"} {
		if got := At(text, 0).Name(); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func profileOf(texts ...string) *Profile {
	var p Profile
	for _, text := range texts {
		p.Add(text, 0, len(text))
	}
	return &p
}

func TestDepartures(t *testing.T) {
	p := profileOf("Ada Lovelace", "Alan Turing")
	for text, want := range map[string]Departures{
		"Bo Ek":     0,
		"":          isEmpty,
		"Bo Van Ek": newSketch | newOutline | moreWords,
		"Bo":        newSketch | newOutline | fewerWords,
		"bo ek":     newSketch | lostCase | newStart,
		"Bo Ek2":    newSketch | newAlnum | newEnd,
		"Bo-Al Ek":  newSketch | newOutline | moreMarks | newMark,
	} {
		if got := p.Departures(text, Of(text)); got != want {
			t.Errorf("%q: got %015b, want %015b", text, got, want)
		}
	}
}

func TestDistanceGrowsWithUnlikeness(t *testing.T) {
	var p Profile
	p.Add("id=12;", 3, 5)
	same, otherPlace, otherKind := p.Distance("no=75;", 3, 5), p.Distance("no 75;", 3, 5), p.Distance("no xy;", 3, 5)
	if same != 0 || otherPlace <= same || otherKind <= otherPlace {
		t.Errorf("got %d, %d and %d", same, otherPlace, otherKind)
	}
}

func TestKeys(t *testing.T) {
	var k Keyer
	keyOf := func(text string) uint64 {
		key, ok := k.Key(text)
		if !ok {
			t.Errorf("%q has no key", text)
		}
		return key
	}
	classes := [][]string{
		{"Ada 12", "Barbara 75", "Al 00"}, {"Ada 123"}, {"ADa 12"}, {"ada 12"}, {"Ada-12"}, {"Émile 12", "Zoë 31", "Анна 77"},
		{"Zoe\u0308 12"}, {"a→b"}, {"a←b"}, {"日本 a", "語 bc"}, {""}, {"\x00"}, {strings.Repeat("7", MaxKeyed)},
	}
	var keys []uint64
	for _, texts := range classes {
		key := keyOf(texts[0])
		if slices.Contains(keys, key) || slices.ContainsFunc(texts, func(text string) bool { return keyOf(text) != key }) {
			t.Errorf("%q are not one class of their own", texts)
		}
		keys = append(keys, key)
	}
	for _, text := range []string{"a\xffb", "a\x80", "\x80", "é\x80", "a\xc3", "\xc0\x80", strings.Repeat("a", MaxKeyed+1)} {
		if _, ok := k.Key(text); ok {
			t.Errorf("%.9q has a key", text)
		}
	}
}

func TestPlacesAreCharactersAndRunsOfSmallLetters(t *testing.T) {
	symbols := []rune("aaaaazz`{A@Z[09 ,\x00\x7féáЖж→ԁ")
	r, k := rand.New(rand.NewPCG(1, 1)), new(Keyer)
	for range 5000 {
		text, some, small := "", symbols[:1+r.IntN(len(symbols))], false
		var want, got []int
		for range r.IntN(90) {
			c := some[r.IntN(len(some))]
			if !small || !unicode.IsLower(c) {
				want = append(want, len(text))
			}
			text, small = text+string(c), unicode.IsLower(c)
		}
		k.Key(text)
		for place := range k.places {
			got = append(got, k.start(place))
		}
		if !slices.Equal(got, want) {
			t.Fatalf("%q has places at %v, want %v", text, got, want)
		}
	}
}

func TestAPointHoldsInOtherTexts(t *testing.T) {
	var k Keyer
	k.Key("ada 12")
	inRun, digits, end := k.Point(1), k.Point(4), k.Point(6)
	if k.Rigid("ada 12", inRun, digits) || !k.Rigid("ada 12", digits, end) {
		t.Error("digits are rigid, and small letters are not")
	}
	if k.Key("barbara 75"); k.Offset(digits) != 8 || k.Offset(end) != 10 || !k.Has(inRun, 1) {
		t.Errorf("got %d and %d", k.Offset(digits), k.Offset(end))
	}
	if k.Key("a 75"); k.Has(inRun, 1) {
		t.Error("a run of one letter has no point inside")
	}
}
