// Package lineup proposes the clauses of a rewrite, by lining up the two sides of an example.
// It checks nothing: package site runs each proposal on all the examples.
//
// # Terms
//
//   - A pair is the example that clauses are made from, with the others beside it. They only show what varies.
//   - A span is some tokens of one side. A place is the index of the token after a position.
//   - A region is what lies between the text that the two sides start and end with.
//   - A hole is a span of the input that the pattern leaves open. A copying is where the output has it.
//   - A draft is a region with its holes and copyings. Its other tokens are literals and constants.
//   - A border is what a draft takes in on one side, so that its site has a word to be found by and its holes an end.
//   - The anchor is the literal that a text is searched for.
//
// # One example
//
// Take assert.equal(a, b); => expect(a).toBe(b);
//
//  1. region.go sets aside the "b);" that both sides end with. That parts a pair of brackets, so it also tries
//     the region with both: assert.equal(a, b).
//  2. tile.go makes a hole of each run of tokens that the output carries over: assert.equal($1, $2).
//     drop.go adds the drafts in which text that goes is a hole too, or a hole is converted.
//  3. frame.go finds the borders. This draft has words of its own and a literal at each edge, and needs none.
//     One that ends in a hole, as print $1 does, gets a clause for each way in which that hole can end.
//  4. build.go turns a draft into a [lang.Clause], and picks the longest word, assert, as its anchor.
//  5. price.go gives each its description length, from the prices in cost/site.go. The cheapest comes first.
//
// Edits that only add or delete whole lines take the place of steps 1 and 2 in lines.go, and rename.go proposes
// the clauses that rename a part of any name. An example may show several sites, so it is also tried with only
// its first changes made. That gives assert.equal → expect here, which is cheaper, and which does not fit.
//
// # Adding a kind of hole
//
// A hole that ends by itself, as an operand does, takes two edits in lang/rewrite.go: its [lang.ElementKind], between
// WordHole and RunHole, and a case in [lang.ElementKind.End] that says how far it goes, leftward and rightward.
// The present kinds are measured in lex/operand.go. An operand already takes in dotted names, calls and a minus sign.
//
// The new kind is then tried wherever a draft has a hole at its edge that ends just there. Only what a member is taken
// of, as in $1.length, is always an operand. It costs as much as an argument, unless holePrice in price.go says
// otherwise. TestHoleAtAnEdgeGetsAnEnd lists the kinds that some holes get, and may need it too. "tdx explain" writes
// every kind as $1, so try it with "tdx apply".
//
// It may go by brackets, marks, white space and the kinds of tokens. If it tells some words from others,
// add those to the vocabulary in site/vocabulary.go, and a lesson with the hole to site/memo_test.go.
package lineup
