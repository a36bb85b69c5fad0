// Package doubt decides how far a reshape's output for a record can be trusted.
//
// # Terms
//
// A [Model] is the best rule that the search found, with what its examples looked like. It has a branch for each of
// the rule's cases, and a branch has a part for each piece that reads the record. A guess is the rule's output for
// one record. A rival is another rule that fits the examples too, and its output for the record is a reading.
//
// Three things put a guess in doubt. A [Judge] asks them in this order:
//
//   - A veto is a finding that decides by itself. The table in veto.go lists them all.
//   - The record's signs. A [Sign] is a weak finding with a fitted weight, and the weights add up to a risk.
//     The signs of the rule (sign_rule.go) and of the record (sign_record.go) make one sum. It counts if one of them
//     is a warning, so that there is a reason to give.
//   - A reading that differs from the guess. The signs of the rival (sign_rival.go) and of its reading
//     (sign_reading.go) make a sum for each, unless the table in dismissal.go rules that reading out.
//
// The guess is sure if no veto holds and no sum is more than [cost.Tolerated]. Nothing else decides, and
// [Judge.Evidence] gives the fit just those sums.
//
// Package exec sorts records into classes that the rule treats alike. What holds for a whole class is worked out
// once (settle.go), which changes no answer.
//
// # An example
//
// From "Ada Lovelace => Lovelace, Ada" the search finds: the last word, ", ", the first word. One of its rivals has
// the text after the first space in the place of the last word.
//
//   - "Alan Turing" has the example's shape, so it meets no veto and shows no warning. Every rival gives the guess.
//     It is sure.
//   - "Cher" has no space, which stands beside a part in every example. The veto noSeparator makes it unmatched.
//   - "Alan M Turing" has more words than the example, which is a warning. And that rival reads "M Turing, Alan".
//     It is unsure, with both readings.
//
// # Adding to it
//
// A sign is one line in a table of a sign_*.go file: a name, and a function that finds it. A trait is there or not,
// a measure has an amount, and a warning is a trait with a reason to give. What a sign must know of the examples
// goes into looks, in branch.go.
//
// Add .varying(onLength) if it goes by the length of words, or by whether two are equal. FuzzApplier in package synth
// can show that this is missing, once the sign has a weight. Such a sign has a cost: records are judged one by one
// if it could put any of their class in doubt. TestCommonJobsAreSettledByClass fails if that slows a common job.
//
// "make calibrate SUITES=DIR" writes its weight into [cost.Signs]; if that is near 0, it earns nothing. DIR holds the
// outside suites of docs/measurements.md. The fit moves the other weights too, so fit once before adding the sign,
// and compare with that.
//
// A veto is a function in a veto_*.go file and a line in the table in veto.go. Its basis says how often it is
// checked, and onValues is always safe.
package doubt
