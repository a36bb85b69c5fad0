package shape

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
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
	classes := [][]string{
		{"Ada 12", "Barbara 75", "Al 00"}, {"Ada 123"}, {"ADa 12"}, {"ada 12"}, {"Ada-12"}, {"Émile 12", "Zoë 31", "Анна 77"},
		{"Zoe\u0308 12"}, {"A\xffa 12"}, {""}, {"\x00"},
	}
	var keys []uint64
	for _, texts := range classes {
		key := k.Key(texts[0])
		if slices.Contains(keys, key) || slices.ContainsFunc(texts, func(text string) bool { return k.Key(text) != key }) {
			t.Errorf("%q are not one class of their own", texts)
		}
		keys = append(keys, key)
	}
}

func TestBothReadersFindTheSamePlaces(t *testing.T) {
	const symbols = "aaaaazz`{A@Z[09 ,\x00\x7f"
	r := rand.New(rand.NewPCG(1, 1))
	fast, slow := new(Keyer), new(Keyer)
	for n := range 5000 {
		var text strings.Builder
		for range []int{r.IntN(40), MaxKeyed}[n%500/499] {
			text.WriteByte(symbols[r.IntN(len(symbols))])
		}
		fast.readASCII(text.String())
		slow.read(text.String())
		if n := slow.places; fast.places != n || !slices.Equal(fast.codes[:n], slow.codes[:n]) ||
			!slices.Equal(fast.starts[:2*n], slow.starts[:2*n]) {
			t.Fatalf("%q is read in two ways", text.String())
		}
	}
}

func TestAPointHoldsInOtherTexts(t *testing.T) {
	var k Keyer
	k.Key("ada 12")
	inRun, digits, end := k.Point(1), k.Point(4), k.Point(6)
	if k.Rigid(inRun, digits) || !k.Rigid(digits, end) {
		t.Error("digits are rigid, and small letters are not")
	}
	if k.Key("barbara 75"); k.Offset(digits) != 8 || k.Offset(end) != 10 || !k.Has(inRun, 1) {
		t.Errorf("got %d and %d", k.Offset(digits), k.Offset(end))
	}
	if k.Key("a 75"); k.Has(inRun, 1) {
		t.Error("a run of one letter has no point inside")
	}
}
