// Package exec runs a rule on many records, and spares most of them the search for its pieces.
//
// A million lines share a few shapes ([shape.Keyer]), and most views find the same items in all the texts of a shape.
// So a run is recorded once as a [Script], whose offsets are places in the shape, and then played back.
//
// A view that goes by content, such as a word or a date, leaves a guard: what it listed, and what it found.
// The records of one shape that pass the same guards are a [Class], and one script serves them all.
// Conversions are not recorded, but called at each play.
//
// Playing gives just what [lang.Machine] would, so none of this changes an answer.
package exec

import (
	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
)

// Run is what a rule made of a record.
type Run struct {
	Record string
	Out    string
	Branch int        // or -1 if the rule does not apply
	Uses   []lang.Use // of the branch's pieces; their outputs are ranges of Out
}

// Applies reports whether the rule gave an output.
func (r *Run) Applies() bool { return r.Branch >= 0 }

// Evaluate appends a rule's output for a record, and describes it in run.
// That lasts until dst or the machine is reused.
func Evaluate(machine *lang.Machine, dst []byte, rule lang.Rule, record string, run *Run) []byte {
	start := len(dst)
	dst, run.Branch = machine.Run(dst, rule, record)
	run.Record, run.Out, run.Uses = record, chars.AsText(dst[start:]), machine.Uses
	for i := range run.Uses {
		run.Uses[i].Out = run.Uses[i].Out.Shift(-start)
	}
	return dst
}

// Runner runs one rule, and keeps a note of its caller's on each class of record. It serves one goroutine.
type Runner[Note any] struct {
	rule    lang.Rule
	note    func(*Recorder, *Script) Note
	machine lang.Machine
	uses    []lang.Use // of the last script played
	memo    *Memo[Note]
	bytes   int     // of the records so far, until there are enough for the memo
	finder  *finder // from then on
	values  values
}

// NewRunner returns a runner for a rule. It calls note once for each class, with the rule's script, which may be nil.
// Whatever else note records adds its guards to the class.
func NewRunner[Note any](rule lang.Rule, memo *Memo[Note], note func(*Recorder, *Script) Note) *Runner[Note] {
	r := &Runner[Note]{rule: rule, memo: memo, note: note}
	r.machine.Inspecting = true
	return r
}

// Run is [Evaluate] for the runner's rule. The class is nil, or what [Runner.Class] has just given for the record.
// It is returned unless its script has failed, which shows that the record is not one of its own after all.
func (r *Runner[Note]) Run(dst []byte, record string, class *Class[Note], run *Run) ([]byte, *Class[Note]) {
	if class != nil && class.Script != nil {
		if out, ok := r.replay(dst, class.Script, record); ok {
			run.Record, run.Out, run.Branch, run.Uses = record, chars.AsText(out[len(dst):]), class.Script.branch, r.uses
			return out, class
		}
		class = nil
	}
	r.machine.Overflowed = false
	return Evaluate(&r.machine, dst, r.rule, record, run), class
}

// Overflowed reports whether the last run that did not apply passed a limit.
func (r *Runner[Note]) Overflowed() bool { return r.machine.Overflowed }
