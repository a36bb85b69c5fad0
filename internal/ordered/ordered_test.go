package ordered

import (
	"slices"
	"sync/atomic"
	"testing"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func TestALateResultKeepsItsPlace(t *testing.T) {
	thirdDone := make(chan struct{})
	got := slices.Collect(Map(slices.Values([]int{1, 2, 3, 4}), 2, 4, func() func(int) int {
		return func(n int) int {
			switch n {
			case 1:
				<-thirdDone
			case 3:
				close(thirdDone)
			}
			return 10 * n
		}
	}))
	if !slices.Equal(got, []int{10, 20, 30, 40}) {
		t.Errorf("got %v", got)
	}
}

func TestStoppingEndsAnEndlessInput(t *testing.T) {
	const window = 4
	var drawn atomic.Int32
	endless := func(yield func(int32) bool) {
		for yield(drawn.Add(1)) {
			continue
		}
	}
	for range Map(endless, 3, window, func() func(int32) int32 { return func(n int32) int32 { return n } }) {
		break
	}
	// One is the result taken, and one was on its way.
	if drawn.Load() > window+2 {
		t.Errorf("%d inputs were drawn", drawn.Load())
	}
}
