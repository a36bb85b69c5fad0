package synth

import "fmt"

// The limits lie well above real use. They keep a stranger's file from
// exhausting time or memory.
const (
	// MaxExamples is the most examples that one rule is learned from.
	MaxExamples = 1000
	// MaxSamples is the most samples that one rule is learned with.
	MaxSamples = 10000
	// MaxExampleBytes bounds each side of an example, and each sample.
	MaxExampleBytes = 128 << 10
	// MaxRecordBytes bounds a record; a longer one is unmatched.
	MaxRecordBytes = 16 << 20
)

// LimitError reports input past one of the limits.
type LimitError struct {
	What    string // such as "examples" or "bytes in an example"
	Limit   int
	Example int // the example at fault, or -1
	Sample  int // the sample at fault, or -1
}

func (e *LimitError) Error() string {
	return fmt.Sprintf("more than %d %s", e.Limit, e.What)
}

func checkLimits(examples []Example, samples []string) error {
	switch {
	case len(examples) > MaxExamples:
		return &LimitError{"examples", MaxExamples, MaxExamples, -1}
	case len(samples) > MaxSamples:
		return &LimitError{"samples", MaxSamples, -1, MaxSamples}
	}
	for i, example := range examples {
		if max(len(example.In), len(example.Out)) > MaxExampleBytes {
			return &LimitError{"bytes in an example", MaxExampleBytes, i, -1}
		}
	}
	for i, sample := range samples {
		if len(sample) > MaxExampleBytes {
			return &LimitError{"bytes in a sample", MaxExampleBytes, -1, i}
		}
	}
	return nil
}
