package lattice

import (
	"fmt"
	"slices"
	"testing"

	"tdx/synth/internal/cost"
)

// diamond has the paths ab for 7, cd for 9 and e for 20.
func diamond() *Graph[string] {
	g := New[string]([]int{2, 2})
	g.Connect(g.Start, []int{2, 2}, 20, "e")
	g.Connect(g.Connect(g.Start, []int{0, 1}, 8, "c"), []int{2, 2}, 1, "d")
	g.Connect(g.Connect(g.Start, []int{1, 0}, 3, "a"), []int{2, 2}, 4, "b")
	return g
}

func spell(path []*Edge[string]) (word string) {
	for _, e := range path {
		word += e.Value
	}
	return word
}

func pathsOf(g *Graph[string], margin, limit int) (found []string) {
	g.Paths(margin, limit, func(path []*Edge[string], total int) {
		found = append(found, fmt.Sprint(spell(path), total))
	})
	return found
}

func TestPathsComeCheapestFirst(t *testing.T) {
	for _, c := range []struct {
		margin, limit int
		want          []string
	}{{13, 9, []string{"ab7", "cd9", "e20"}}, {12, 9, []string{"ab7", "cd9"}}, {13, 1, []string{"ab7"}}} {
		if got := pathsOf(diamond(), c.margin, c.limit); !slices.Equal(got, c.want) {
			t.Errorf("margin %d, limit %d: got %v, want %v", c.margin, c.limit, got, c.want)
		}
	}
}

func TestACheaperEdgeReachesTheGoalAtOnce(t *testing.T) {
	g := diamond()
	g.Connect(g.Start, []int{0, 1}, 2, "f")
	if got := spell(g.Goal.Best()); got != "fd" || g.Goal.Cost != 3 {
		t.Errorf("got %s for %d", got, g.Goal.Cost)
	}
}

func TestUselessEdgesAreLeftOut(t *testing.T) {
	g := diamond()
	before := len(g.Start.Edges)
	g.Connect(g.Start, []int{0, 0}, 1, "nothing")
	g.Connect(g.Start, []int{1, 0}, 3+cost.Contender+1, "hopeless")
	if len(g.Start.Edges) != before {
		t.Errorf("the start has %d edges, want %d", len(g.Start.Edges), before)
	}
}

func TestContendersKnowTheirPaths(t *testing.T) {
	var got []string
	for _, e := range diamond().Contenders(2) {
		got = append(got, fmt.Sprint(e.Value, ":", spell(e.AppendPath(nil)), e.Total()))
	}
	if want := []string{"a:ab7", "b:ab7", "c:cd9", "d:cd9"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestRecastLeavesTheOriginal(t *testing.T) {
	g := diamond()
	other := Recast(g, func(e *Edge[string]) (string, int, bool) { return e.Value, 1, e.Value != "a" })
	if got := pathsOf(other, 9, 9); !slices.Equal(got, []string{"e1", "cd2"}) || g.Goal.Cost != 7 {
		t.Errorf("got %v, and the original costs %d", got, g.Goal.Cost)
	}
}
