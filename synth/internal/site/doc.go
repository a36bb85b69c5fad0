// Package site learns a rewrite, finds its sites in a text, and says which of them it is sure of.
//
// # Terms
//
//   - A reading is a clause that gives the examples' outputs. Package lineup proposes them.
//   - A case is the readings of the examples that one clause explains, best first. The others are its rivals.
//     Its stub is the best one's first words alone, and finds what starts as a site does and goes on otherwise.
//   - A place is where a reading's pattern matches.
//   - An aspect is a question about a place, such as which token comes before it. A fact is the answer.
//   - A guard is the facts that all the examples' sites share, and the bars against places that they leave alone.
//   - A stage is a reading as it was after its first few examples. What one stage is sure of stays sure.
//   - A reading is anchored if it names what it changes, and not the examples' data. It is deliberate if it also
//     comes with no samples, so that its examples were written for the purpose.
//   - A sign is a feature of a reading or a place, with a fitted weight. Their sum is the place's risk.
//   - A veto keeps a place from being sure, and an assurance makes it sure, whatever its risk.
//   - A site is a place that is sure. A near miss is one that is asked about. Any other is passed over in silence.
//
// # One example
//
// Take db.send(a, b) => db.send(ctx, a, b), with a source file as the sample.
//
//  1. fit.go runs each proposal on the example. The cheapest that fits writes "ctx, " after send(.
//  2. facts.go notes that its one site stands in code, follows "." and "db", and has two arguments. With one example
//     all of that is shared. A second, such as cache.send(k, v), would leave the owner open (guard.go).
//  3. survey.go counts each reading's places in the sample, and how many have each fact. learn.go ranks the readings.
//
// A [Finder] then goes through a text.
//
//  4. passages.go searches for "send", and has only the lines around it scanned. match.go matches outward from there.
//  5. judge.go gives each place a verdict. db.send(x, y) lacks nothing, and its risk is low. mail.send(x, y) lacks
//     an owner that other places have, and is at risk. db.send(x) has a veto: the edit changes the number of
//     arguments, and no example has that number.
//  6. find.go joins the places of some lines into a [Change], which write.go writes. That is sure if all
//     its places are, and if no rival would write anything else.
//  7. In a long text, memo.go remembers a sure line by its outline, in which all the words that are not in
//     the rewrite's vocabulary look alike. Later lines of that outline skip steps 4 to 6, and run a script of copies.
//
// # Adding a sign
//
// Add a row to readingSigns in signs_reading.go, or to one of the tables in signs_place.go. It weighs nothing until
// "make calibrate-sites" has written its name into cost/site_signs.go, and if the fit leaves it out it should go.
// A veto or an assurance is a row in veto.go. The fit sees all three through [Evidence].
//
// All of them must go by a place's facts and words alone, since the memo takes lines with the same of those for one.
// A new aspect needs a constant, a name and a line of factsOf in facts.go, and its words in reason.go and describe.go.
package site
