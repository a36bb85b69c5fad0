package records

import (
	"math/rand/v2"
	"strings"
	"testing"

	"tdx/synth"
)

const stock = "item,qty,price/tea,2,30/jam,3,14/bun,5,7/fig,4,11"

// Each case is an example and texts with their results, in lines that "/" parts. A "?" marks a line in doubt.
var tableCases = []struct {
	name, in, out string
	texts         []string
}{
	{"one column", stock, "item,qty,price/tea,2,3000/jam,3,1400/bun,5,700/fig,4,1100", []string{
		"price,id,item/8,1,oat/,2,rye", "price,id,item/800,1,oat/,2,rye",
		"item,qty,cost/oat,2,8", "item,qty,cost/?oat,2,8",
		"a,b/c,d", "a,b/?c,d",
		"price,item,price/1,oat,2", "price,item,price/?1,oat,2",
		"Stock 2024,,/item,qty,price/oat,2,8/Total,,", "Stock 2024,,/item,qty,price/oat,2,800/Total,,",
		"Stock, May//qty,price/2,8/Total,8", "Stock, May//qty,price/2,800/?Total,8",
		`price,note/8,"a/b"/9,c`, `price,note/800,"a/b"/900,c`,
		"price,item/8,oat/2,rye,9", "price,item/800,oat/?2,rye,9",
	}},
	{"a title in the example", "Stock,,/" + stock, "Stock,,/item,qty,price/tea,2,3000/jam,3,1400/bun,5,700/fig,4,1100", []string{
		"price,item/8,oat", "price,item/800,oat",
	}},
	{"a renamed column", stock, "item,qty,cents/tea,2,3000/jam,3,1400/bun,5,700/fig,4,1100", []string{
		"price,qty/8,2", "cents,qty/800,2",
	}},
	{"a new column", stock, "item,qty,price,sum/tea,2,30,60/jam,3,14,42/bun,5,7,35/fig,4,11,44", []string{
		"price,id,qty/8,1,2", "price,id,qty,sum/8,1,2,16",
		"item,id,price/oat,2,8", "?item,id,price/?oat,2,8",
	}},
	{"a dropped column", stock, "item,price/tea,30/jam,14/bun,7/fig,11", []string{
		"qty,price,id,item/2,8,1,oat", "price,id,item/8,1,oat",
		"item,count,price/oat,2,8", "?item,count,price/?oat,2,8",
	}},
	{"a picked column", stock, "price/30/14/7/11", []string{"price,item,id/8,oat,2", "price/8"}},
	{"moved columns", stock, "qty,item,price/2,tea,30/3,jam,14/5,bun,7/4,fig,11", []string{
		"id,price,item,qty/1,8,oat,2", "qty,item,price,id/2,oat,8,1",
		"qty,item,price/2,oat,8", "qty,item,price/2,oat,8",
		"oat,2,8", "2,oat,8",
	}},
	{"rows as text", stock, "2 x tea/3 x jam/5 x bun/4 x fig", []string{"price,item,qty/8,oat,2", "2 x oat"}},
	{"a running total", stock, "item,qty,price/tea,2,30,2/jam,3,14,5/bun,5,7,10/fig,4,11,14", []string{
		"price,qty/8,2/9,3", "price,qty/8,2,2/9,3,5",
	}},
	{"a filter", "item,state/tea,ok/jam,gone/bun,ok/fig,gone/nut,ok", "item,state/tea,ok/bun,ok/nut,ok", []string{
		"state,item/ok,gone/gone,oat", "state,item/ok,gone",
		"item,kind/oat,gone", "item,kind/?oat,gone",
	}},
	{"a first row that is no header", "Ann,York/Bo,York/Cy,Hull/Di,Hull/Ed,Ely", "Ann,York/Bo,York/-/Cy,Hull/Di,Hull/-/Ed,Ely", []string{
		"Flo,Rye/Gus,Rye/Hal,Bath", "Flo,Rye/Gus,Rye/-/Hal,Bath",
	}},
	{"whole rows", "a,b/x,1/y,2/x,1/x,2/y,2", "a,b/x,1/y,2/x,2", []string{"a,b,c/x,1,1/x,1,2/x,1,1", "a,b,c/x,1,1/x,1,2"}},
	{"groups", "k,v/a,x/a,y/b,z/b,w/b,q/c,r/c,s", "k,v/a,x+y/b,z+w+q/c,r+s", []string{
		"v,k/x,a/y,a", "v,k/x+y,a",
		"v,k,n/x,a,1/y,a,2", "v,k,n/?x,a,1/y,a,2",
	}},
}

func TestColumnsGoByName(t *testing.T) {
	for _, delimiter := range []string{",", ";", "\t"} {
		spelled := strings.NewReplacer(", ", ", ", ",", delimiter, "/", "\n").Replace
		for _, c := range tableCases {
			t.Run(c.name, func(t *testing.T) {
				rule := learn(t, spelled(c.in), spelled(c.out))
				for i := 0; i < len(c.texts); i += 2 {
					checkMarked(t, rule, spelled(c.texts[i]+"/"), spelled(c.texts[i+1]+"/"))
				}
			})
		}
	}
}

func TestMarkdownColumnsGoByName(t *testing.T) {
	const in = "| a | b | c |\n|---|---|---|\n| x | 2 | p |\n| y | 3 | q |\n| z | 7 | r |"
	const text = "# Title\n\n| b | d | a | c |\n|--|---|--:|:--|\n| 5 | 6 | u |  |\n"
	for out, want := range map[string]string{
		"| a | c |\n|---|---|\n| x | p |\n| y | q |\n| z | r |": "| d | a | c |\n|---|--:|:--|\n| 6 | u |  |\n",
		"| a | b | c |\n|---|---|---|\n| X | 2 | p |\n| Y | 3 | q |\n| Z | 7 | r |": "| b | d | a | c |\n" +
			"|--|---|--:|:--|\n| 5 | 6 | U |  |\n",
		"| a | b | c | n |\n|---|---|---|---|\n| x | 2 | p | 1 |\n| y | 3 | q | 2 |\n| z | 7 | r | 3 |": "| b | d | a | c | n |\n" +
			"|--|---|--:|:--|---|\n| 5 | 6 | u |  | 1 |\n",
	} {
		checkMarked(t, learn(t, in, out), text, "# Title\n\n"+want)
	}
}

func TestColumnSettlesDayAgainstMonth(t *testing.T) {
	rule := learn(t, "id,due\n1,03/03/2021\n2,11/11/2020\n3,07/07/2016", "id,due\n1,3 Mar 2021\n2,11 Nov 2020\n3,7 Jul 2016")
	a := NewApplier(rule)
	for last, want := range map[string]string{"25/03/2022": "1 Feb 2022", "03/25/2022": "2 Jan 2022"} {
		// The other column is written the other way in one of the two, and has no say.
		text := "due,paid,id\n" + strings.Repeat("01/02/2022,12/31/2020,4\n", 100) + last + ",12/30/2020,5\n"
		want = "due,paid,id\n" + strings.Repeat(want+",12/31/2020,4\n", 100) + "25 Mar 2022,12/30/2020,5\n"
		if got := marked(a, text, Options{}); got != want {
			t.Errorf("before %s: got %.80q", last, got)
		}
	}
}

// Whatever is done to a table, its rule must give each doubt under another header a reason, and read a stream alike.
func TestRandomHeaders(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 9))
	cells := []string{"item", "qty", "price", "k", "v", "state", "", "7", "oat", "Total", "---", `"a`, `b"`, `"x,y"`}
	for _, c := range tableCases {
		rule := learn(t, strings.ReplaceAll(c.in, "/", "\n"), strings.ReplaceAll(c.out, "/", "\n"))
		a := NewApplier(rule)
		for range 60 {
			var text string
			for width, n := 1+r.IntN(4), 0; n < 4; n++ {
				row := make([]string, width+r.IntN(8)/7)
				for i := range row {
					row[i] = cells[r.IntN(min(6+8*n, len(cells)))]
				}
				text += strings.Join(row, ",") + "\n"
			}
			for o := range Apply(rule, text, Options{}) {
				if o.Status != synth.Sure && o.Reason == "" {
					t.Errorf("%s: no reason for %q in %q", c.name, o.Raw, text)
				}
			}
			checkMarked(t, rule, text, marked(a, text, Options{}))
		}
	}
}
