// Package search finds the rules that fit examples, and ranks them by description length.
//
// Every part of a rule has a price in package cost, and the cheapest rule that gives all the outputs wins. Work is
// bounded by counted steps and no tie falls to map order, so the same examples always give the same rules.
//
// # Terms
//
// A rule is branches, a branch is a sequence of pieces, and a piece is a constant or reads a span of the input, which
// it copies, converts or loops over. A span is steps, each of which picks or cuts at one item of a view. Those are
// package lang's. The search adds these:
//
//	row       an example: of the rule, or of a loop's body, for which each item is one
//	window    a part of one row's input
//	guide     what one row alone suggests for each offset of its output
//	proposal  one such suggestion: a piece with a window, and no span yet
//	place     a window in each row; all the spans that pick those are the same to the examples
//	move      a step with its price
//	way       a move that leads from a wider place to a narrower one, so that a span is a chain of ways
//	state     an offset in each row's output, up to which it is explained; a node of the lattice
//	link      a piece at a place that fits all rows; an edge of the lattice
//	option    a link with one of its spans
//	reading   a path of options from the start to the goal: a whole sequence
//	rival     a reading or rule that differs from the best in one decision, and costs little more
//	sample    an input without an output; evidence is what samples add to a cost
//	group     the rows that one sequence explains
//
// # One example, followed through
//
//	Ada Lovelace         => Lovelace, A.
//	Alan Mathison Turing => Turing, A.
//
// The first row's guide proposes, at offset 0, to copy the window "Lovelace". It estimates the rest of the output in
// the same way, and the sum puts the proposal at the head of the agenda. Package span now lists the moves to that
// window, taking views from package menu: the second word, the last word, all after the first space, and so on. It runs
// each on the other row, and finds places such as ("Lovelace", "Mathison") and ("Lovelace", "Turing"). Only at the
// second does the copy come next in both outputs, so that makes a link, from the state (0, 0) to (8, 6).
//
// There both rows go on with "," and " ", which become constants. Then "A" could be a constant too, but it echoes a
// word of every input and costs 25, where a copy of the first character costs 14. With "." the goal is reached, at
// 16 + 2 + 1 + 14 + 2 = 35. Package loop is asked next, but no loop is as cheap. The search goes on until nothing on
// the agenda could come within [cost.Rival] of the best.
//
// Only now are spans spelled out. The first link has the options "the last word", "the last run of letters" and more.
// Each is run on the samples, and pays for those that it treats unlike the examples. The cheapest reading is the rule,
// and the next are its rivals, by which package doubt tells where the examples leave an output open.
//
// If no sequence fits, or only a contrived one, this package sorts the rows into groups and finds tests that lead to
// them. If the rule is much simpler without one example that it nearly gives, that is reported as a typo.
//
// # Stages
//
// Each imports only those below it.
//
//	search     headers, typos, groups and branches
//	sequence   the best-first search for one sequence, and the ranking of its readings
//	loop       the loops that take a search: substitutions, rearrangements, replacements and mappings
//	order      the runs of a rearrangement, for any length
//	condition  tests that tell texts apart
//	sample     evidence
//	guide      proposals: copies, joins of a list's items, and converted values
//	span       places, ways and moves
//	menu       the views that are worth trying at a place in a text
//	constant   the price of a constant
//	lattice    the graph of states
//	work, like rows, counted evaluation, and comparison without case
//
// # Adding to it
//
// A conversion is a [lang.Conversion], a [lang.Family] that offers it, and a line in guide/registry.go. The family's
// View says which parts of a record it is tried on. Without one, those are the whole and the fields between tabs or
// semicolons, but not words or fields between commas.
//
// A view is a file in package view and a line in package menu, in the function for each use: Having to pick an item,
// Keeping and Dropping to cut at one, Holding to look inside one, Lists to loop over them, Changed to replace them.
// A kind of loop is a loop.Proposer, and a kind of test is a line in condition/kinds.go. None of them need check what
// it suggests: that is run on every row.
package search
