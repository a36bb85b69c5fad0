// Package ordered does work side by side, and gives its results in order.
package ordered

import (
	"iter"
	"sync"
)

// Map yields a result for each input, in the inputs' order. Each of so many goroutines calls newWork
// once, so the function that it returns may reuse memory. About window results wait at most.
//
// The inputs are drawn on another goroutine. When the loop ends, early or not, all of them have ended.
func Map[In, Out any](inputs iter.Seq[In], workers, window int, newWork func() func(In) Out) iter.Seq[Out] {
	type task struct {
		input  In
		result chan Out
	}
	return func(yield func(Out) bool) {
		tasks, results, stop := make(chan task, window), make(chan chan Out, window), make(chan struct{})
		var running sync.WaitGroup
		defer running.Wait()
		defer close(stop)
		running.Go(func() {
			defer close(tasks)
			defer close(results)
			for input := range inputs {
				result := make(chan Out, 1)
				select {
				case results <- result:
					tasks <- task{input, result}
				case <-stop:
					return
				}
			}
		})
		for range workers {
			running.Go(func() {
				work := newWork()
				for t := range tasks {
					select {
					case <-stop:
					default:
						t.result <- work(t.input)
					}
				}
			})
		}
		for result := range results {
			if !yield(<-result) {
				return
			}
		}
	}
}
