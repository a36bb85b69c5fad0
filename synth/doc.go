// Package synth learns a text transformation from examples and applies it.
//
// [Learn] returns an immutable [Rule] that is safe for concurrent use. The same
// examples and samples give the same rule on every run and machine: the search
// is bounded by counted steps, and the context only cancels it.
//
// For each record a rule answers [Sure], [Unsure] or [Unmatched]. It reproduces
// its examples exactly and is sure of them.
//
// Offsets are zero-based byte offsets and a range excludes its end. Bytes that
// are not UTF-8 count as one character each and are copied unchanged. The
// package does no I/O.
package synth
