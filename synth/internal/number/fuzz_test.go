package number

import (
	"math/big"
	"regexp"
	"strings"
	"testing"

	"tdx/synth/internal/number/familytest"
)

func FuzzFamilies(f *testing.F) {
	for _, seed := range [][3]string{
		{"-1,234.565", "-$1,234.57", "1e-30"},
		{"37", "30-40", "-9223372036854775807"},
		{"1260", "1.3K", "(5)"},
		{"#ff8800 XIV", "255", "0x"},
		{"12345", "1.23E+04", "0.000"},
		{"3 x 1.10, 7", "  3.30 ", "1 2"},
		{"1.234,5", "0001234", "2.5 MB"},
		{"forty-two", "42nd", "one hundred"},
	} {
		f.Add(seed[0], seed[1], seed[2])
	}
	f.Fuzz(func(t *testing.T, input, output, record string) {
		familytest.Fuzz(t, Families, input, output, record)
	})
}

var plainNumber = regexp.MustCompile(`^-?[0-9]+(\.[0-9]+)?$`)

// FuzzExact checks against big rationals that whatever is written is right.
func FuzzExact(f *testing.F) {
	f.Add("2.675", "1", "0", "1", "0.01", uint8(nearest))
	f.Add("-0.1250000000000000000000001", "1", "0", "1", "0.01", uint8(halfEven))
	f.Add("9223372036854775807", "2.54", "-32", "7", "25", uint8(down))
	f.Add("98.6", "5", "-160", "9", "0.5", uint8(awayFromZero))
	f.Fuzz(func(t *testing.T, x, factor, term, divisor, step string, m uint8) {
		var want [5]*big.Rat
		for i, text := range []string{x, factor, term, divisor, step} {
			if !plainNumber.MatchString(text) || i > 0 && Parse(text).state != exact {
				t.Skip()
			}
			want[i], _ = new(big.Rat).SetString(text)
		}
		if want[1].Sign() == 0 || want[3].Sign() == 0 || want[4].Sign() <= 0 {
			t.Skip()
		}
		c := conversion{source: syntax{}, notation: plain, rounding: rounding{step: Parse(step), mode: mode(m % 8)}}
		c.arithmetic.term = Parse(term)
		if factor != "1" {
			c.arithmetic.factor = Parse(factor)
		}
		if divisor != "1" {
			c.arithmetic.divisor = Parse(divisor)
		}
		text, ok := c.Append(nil, x)
		if !ok {
			if len(x+factor+term+divisor+step) < 12 {
				t.Fatalf("%s is refused", c.Describe(x))
			}
			return
		}
		steps := want[0].Mul(want[0], want[1]).Add(want[0], want[2]).Quo(want[0], want[3]).Quo(want[0], want[4])
		rounded := new(big.Rat).SetInt(roundBig(steps, c.rounding.mode))
		got, _ := new(big.Rat).SetString(string(text))
		if got == nil || got.Cmp(rounded.Mul(rounded, want[4])) != 0 || got.Sign() == 0 && strings.HasPrefix(string(text), "-") {
			t.Fatalf("%s gives %s, want %s", c.Describe(x), text, rounded.FloatString(30))
		}
	})
}

func roundBig(x *big.Rat, m mode) *big.Int {
	floor := new(big.Int).Div(x.Num(), x.Denom())
	if x.IsInt() {
		return floor
	}
	half := new(big.Rat).Sub(x, new(big.Rat).SetInt(floor)).Cmp(big.NewRat(1, 2))
	positive := x.Sign() > 0
	if map[mode]bool{
		nearest:        half > 0 || half == 0 && positive,
		halfEven:       half > 0 || half == 0 && floor.Bit(0) == 1,
		halfUp:         half >= 0,
		halfTowardZero: half > 0 || half == 0 && !positive,
		up:             true,
		towardZero:     !positive,
		awayFromZero:   positive,
	}[m] {
		floor.Add(floor, big.NewInt(1))
	}
	return floor
}

func BenchmarkFamilies(b *testing.B) {
	familytest.Benchmark(b, Families, "19039.527", "19,039.53")
	familytest.Benchmark(b, Families, "37", "30-40")
	familytest.Benchmark(b, Families, "120 35 7", "162")
}
