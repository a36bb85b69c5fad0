package convert

import (
	"slices"
	"strings"
	"testing"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

func TestConversions(t *testing.T) {
	for _, c := range []struct {
		conversion lang.Conversion
		in, want   string
	}{
		{Upper, "straße é e\u0301 я\xff", "STRASSE É E\u0301 Я\xff"},
		{Lower, "ΟΔΟΣ ΣΑΣ Σ É", "οδος σας σ é"},
		{Lower, "ΟΔΟ\u0301Σ", "οδο\u0301ς"},
		{Title, "(it's) ANNE-marie 3RD e\u0301TE", "(It's) Anne-Marie 3rd E\u0301te"},
		{Sentence, `"HELLO World"`, `"Hello world"`},
		{Capitalised, "élan McCoy", "Élan McCoy"},
		{EachCapital, "the mcCoy", "The McCoy"},
		{Uncapitalised, "FooBar Baz", "fooBar Baz"},
		{Swapped, "aB éÉ1", "Ab Éé1"},
		{Unaccented{}, "Łódź e\u0301 ß 한が\xff", "Lodz e ss 한が\xff"},
		{Unaccented{Lower}, "ÉCOLE Ø", "ecole o"},
		{Pad{4, '0', true}, "e\u0301日", "00e\u0301日"},
		{Pad{3, '.', false}, "a", "a.."},
		{Pad{2, ' ', true}, "long", "long"},
		{Count{view.Characters}, "e\u0301👩‍👧", "2"},
		{Count{view.Words}, "", "0"},
	} {
		if got, ok := c.conversion.Append([]byte("é>"), c.in); !ok || string(got) != "é>"+c.want {
			t.Errorf("%s: got %q, %v, want %q", c.conversion.Describe(c.in), got, ok, c.want)
		}
	}
}

func TestFamiliesSolveForTheConversion(t *testing.T) {
	for _, c := range []struct {
		family              lang.Family
		in, out, next, want string // want is empty if nothing should fit
	}{
		{Counts, "one two three", "3 words", "a b c d", "4"},
		{Counts, "a;b;c;dd", "4", "x;y", "2"},
		{Counts, "abc", "03", "", ""},
		{Counts, "abc", "99999999999999999999", "", ""},
		{Escapes, "a%20b", "a b", "%C3%A9", "é"},
		{Escapes, "a b&c", "a%20b%26c", "é /", "%C3%A9%20%2F"},
		{Escapes, "a<b", "a&lt;b", "&>", "&amp;&gt;"},
		{Escapes, `"a"`, `\"a\"`, `\`, `\\`},
		{Escapes, "100%", "100", "", ""},
	} {
		var got []string
		for _, fit := range c.family.Read([]string{c.in})(nil, []string{c.out}) {
			out, _ := fit.Conversion.Append(nil, c.next)
			got = append(got, string(out))
		}
		if c.want == "" && got != nil || c.want != "" && !slices.Contains(got, c.want) {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestSort(t *testing.T) {
	for _, c := range []struct {
		sort     Sort
		in, want string
	}{
		{Sort{Key: Natural}, "10 -2 9 1.5 -10", "-10 -2 1.5 9 10"},
		{Sort{Key: Natural}, "fig Éclair apple Fig", "apple Éclair fig Fig"},
		{Sort{Key: Natural}, "v10 v9 v1x v19 v100 v1", "v1 v1x v9 v10 v19 v100"},
		{Sort{Key: Natural}, "v10 v2 v007 v01", "v01 v2 v007 v10"},
		{Sort{Key: Natural}, "9007199254740993 9007199254740992", "9007199254740992 9007199254740993"},
		{Sort{Key: Exact}, "b B 10 9", "10 9 B b"},
		{Sort{Key: Size, Descending: true}, "é bb a ccc", "ccc bb é a"},
		{Sort{Unique: true}, "b a b a c", "b a c"},
		{Sort{Squeeze: true}, "b b a b", "b a b"},
	} {
		var got []string
		for _, item := range c.sort.Select(view.Words.Items(nil, c.in, -1), c.in) {
			got = append(got, item.In(c.in))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%q %s: got %q, want %q", c.in, c.sort.Describe(), got, c.want)
		}
	}
}
