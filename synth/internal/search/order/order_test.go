package order

import (
	"strings"
	"testing"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/constant"
	"tdx/synth/internal/search/work"
)

// searchLetters finds the orders for examples such as "abc cba", whose items are letters.
func searchLetters(t *testing.T, ceiling int, examples ...string) []Priced {
	var rows []Row
	var texts []work.Row
	for _, example := range examples {
		in, out, _ := strings.Cut(example, " ")
		rows = append(rows, Row{strings.Split(in, ""), strings.Split(out, "")})
		texts = append(texts, work.NewRow(in, out))
	}
	meter := work.NewMeter(t.Context(), work.Unlimited)
	return Search(&meter, constant.NewPrices(&meter, texts), rows, ceiling)
}

func apply(o *lang.Order, letters string) (out string) {
	slots, _ := o.Expand(nil, len(letters))
	for _, slot := range slots {
		if slot.Constant != nil {
			out += *slot.Constant
		} else {
			out += letters[slot.Position-1 : slot.Position]
		}
	}
	return out
}

func TestAnOrderHoldsAtOtherLengths(t *testing.T) {
	for _, c := range []struct {
		name     string
		examples []string
		want     string // for "0123456789"
	}{
		{"reverse", []string{"abcde edcba"}, "9876543210"},
		{"rotate", []string{"abcde bcdea"}, "1234567890"},
		{"swap the ends", []string{"abcdef fbcdea"}, "9123456780"},
		{"every other", []string{"abcdefg aceg"}, "02468"},
		{"swap pairs", []string{"abcdef badcfe"}, "1032547698"},
		{"double", []string{"abcd aabbccdd"}, "00112233445566778899"},
		{"interleave a constant", []string{"abcd a-b-c-d"}, "0-1-2-3-4-5-6-7-8-9"},
		{"swap halves", []string{"abcdef defabc", "abcdefgh efghabcd"}, "5678901234"},
		{"groups from the end", []string{"abcdefg a,bcd,efg", "abcdefgh ab,cde,fgh"}, "0,123,456,789"},
		{"a constant for each item", []string{"abc ***", "abcde *****"}, "**********"},
	} {
		found := searchLetters(t, 130, c.examples...)
		if len(found) == 0 {
			t.Errorf("%s: no order", c.name)
		} else if got := apply(found[0].Order, "0123456789"); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestRivalOrdersFitAndDiffer(t *testing.T) {
	found := searchLetters(t, 130, "abcdef defabc")
	seen := map[string]bool{}
	for _, o := range found {
		behaviour := ""
		for _, length := range []int{2, 5, 7, 8, 11} {
			behaviour += apply(o.Order, "0123456789x"[:length]) + " "
		}
		if apply(o.Order, "abcdef") != "defabc" || seen[behaviour] {
			t.Errorf("%s does not fit, or comes twice", behaviour)
		}
		seen[behaviour] = true
	}
	if len(found) < 3 {
		t.Errorf("got %d orders, but the cut may be counted from either end or the middle", len(found))
	}
}

func TestNoOrderUnderTheCeiling(t *testing.T) {
	if found := searchLetters(t, 20, "abcdefg cagbfde"); found != nil {
		t.Errorf("got %v", found)
	}
}

func TestAnOrderPaysForWhatItsExampleDoesNotShow(t *testing.T) {
	price := func(example, want string) int {
		for _, o := range searchLetters(t, 130, example) {
			if apply(o.Order, "0123456789") == want {
				return o.Price
			}
		}
		return work.Unlimited
	}
	for _, c := range []struct {
		name, example, want string
		price               int
	}{
		{"single items", "abcde ae", "09", 2*(cost.Run+cost.Picked) + cost.Index(-1)},
		{"a cut is paid for once", "abcdef cdefab", "2345678901", 2*cost.Run + cost.Index(2)},
	} {
		if got := price(c.example, c.want); got != c.price {
			t.Errorf("%s: got %d, want %d", c.name, got, c.price)
		}
	}
}
