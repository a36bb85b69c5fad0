package synth

import (
	"context"
	"maps"
	"slices"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lex"
	"tdx/synth/internal/site"
)

// choose learns the kind of rule that the lesson speaks for, or else the other.
//
// A document that is unlike the examples speaks for a rewrite. So does code, or a rename
// that no simple reshape explains, as long as the rewrite is anchored: it would be wrong
// to pass in silence over records that only lack an example's data.
func (r *Rule) choose(ctx context.Context, l Lesson) error {
	if slices.ContainsFunc(l.Examples, func(e Example) bool { return e.Delete }) {
		return r.learnDeleting(ctx, l)
	}
	c := choice{Lesson: l, text: surveyText(l)}
	c.code = slices.ContainsFunc(l.Examples, func(e Example) bool {
		return e.In != e.Out && (site.LooksLikeCode(e.In) || site.LooksLikeCode(e.Out))
	})
	if c.mayBePlainlyRewrite() && c.learnRewrite(ctx) && c.isPlainlyRewrite() {
		r.rewrite = c.rewrite
		return nil
	}
	price, err := r.learnReshape(ctx)
	likelier := false
	switch {
	case err != nil:
		likelier = c.learnRewrite(ctx) && (c.isAnchored() || c.text >= longText && c.places() > 0)
	case price > cost.PlainReshape && c.mayRename() && c.learnRewrite(ctx) && c.renames():
		likelier = true
	case c.text == longText:
		// Prose, or a manual, has places for its words.
		likelier = !r.fitsMost(l) && c.learnRewrite(ctx) && c.places() >= severalPlaces
	}
	if !likelier {
		return err
	}
	r.rewrite, r.model, r.open, r.suspects = c.rewrite, nil, nil, nil
	return nil
}

// choice is what speaks for a rewrite. That is learned only once the choice may turn on it.
type choice struct {
	Lesson
	text    textKind
	code    bool // an example looks like it
	tried   bool
	rewrite *site.Rewrite
	cases   []site.Case
}

// learnRewrite reports whether a rewrite fits.
func (c *choice) learnRewrite(ctx context.Context) bool {
	if !c.tried && (c.text >= longText || c.code || slices.ContainsFunc(c.Examples, mayHaveSite)) {
		if c.rewrite = site.Learn(ctx, c.forSites()); c.rewrite != nil {
			c.cases = c.rewrite.Cases()
		}
	}
	c.tried = true
	return c.rewrite != nil
}

// severalPlaces are too many for a text to have by chance.
const severalPlaces = 3

func (c *choice) places() (n int) {
	for _, one := range c.cases {
		n += one.Places
	}
	return n
}

func (c *choice) isAnchored() bool {
	return (c.text == unseen || c.places() > 0) && allAnchored(c.cases)
}

func allAnchored(cases []site.Case) bool {
	return !slices.ContainsFunc(cases, func(c site.Case) bool { return !c.Anchored })
}

// mayBePlainlyRewrite is what can be told of [choice.isPlainlyRewrite] before there is a rewrite.
func (c *choice) mayBePlainlyRewrite() bool {
	return c.text == document || c.code || c.text == unseen && c.mayRename()
}

// isPlainlyRewrite reports whether no reshape need be looked at.
func (c *choice) isPlainlyRewrite() bool {
	// Text that is only added to a line may be meant for each one selected, unless the samples are the whole text.
	if c.text == document && c.places() > 0 && (c.isAnchored() || c.places() >= severalPlaces || c.samplesHaveInput()) {
		return true
	}
	if c.code && c.isAnchored() && (len(c.cases) == 1 || c.text == unseen && c.Only == nil) {
		return true
	}
	// A name that only grows or shrinks at an end is as likely to be any record's.
	old, renamed := c.cases[0].Sides()
	return c.renames() && c.text == unseen && !strings.Contains(old, renamed) && !strings.Contains(renamed, old)
}

func (c *choice) renames() bool {
	return c.isAnchored() && len(c.cases) == 1 && c.cases[0].Renames && c.Only == nil &&
		(c.text == unseen || c.places() > 1)
}

// mayRename reports whether the examples change nothing but names.
func (c *choice) mayRename() bool {
	return !slices.ContainsFunc(c.Examples, func(e Example) bool { return !site.SameButForNames(e.In, e.Out) })
}

// fitsMost reports whether the reshape is sure to change most of the samples' records.
func (r *Rule) fitsMost(l Lesson) bool {
	const most = 48
	lines, size := slices.Collect(l.lines()), max(r.Layout().Lines, 1)
	a, seen, changed := r.NewApplier(), 0, 0
	for i := 0; i+size <= len(lines); i += size * (1 + len(lines)/size/most) {
		record := strings.Join(lines[i:i+size], "\n")
		if seen++; !a.leavesOrDoubts(record) {
			changed++
		}
	}
	return 2*changed >= seen
}

func (a *Applier) leavesOrDoubts(record string) bool {
	out, status := a.Append(nil, record)
	return status != Sure || string(out) == record
}

// mayHaveSite spares most records the search for a rewrite: it reports an example that
// could be a rename, or a new line.
func mayHaveSite(e Example) bool {
	in, out := strings.Fields(e.In), strings.Fields(e.Out)
	kept := len(slices.DeleteFunc(slices.Clone(in), func(word string) bool { return !slices.Contains(out, word) }))
	areNames := len(in) == 1 && len(out) == 1 && site.IsName(in[0]) && site.IsName(out[0])
	return e.In != e.Out && (2*kept >= len(in) || areNames)
}

// learnDeleting learns a rewrite or, if the other examples need a reshape, a rewrite for the deletions beside it.
func (r *Rule) learnDeleting(ctx context.Context, l Lesson) error {
	changing := l
	changing.Examples = slices.DeleteFunc(slices.Clone(l.Examples), func(e Example) bool { return e.Delete })
	if slices.ContainsFunc(changing.Examples, func(e Example) bool { return e.In != e.Out }) {
		if err := r.choose(ctx, changing); err != nil {
			return err
		}
	}
	lesson := l.forSites()
	for i := range lesson.Examples {
		if e := &lesson.Examples[i]; r.model != nil && !e.Deletes {
			e.Out = e.In
		}
	}
	if r.rewrite = site.Learn(ctx, lesson); r.rewrite == nil {
		last := len(l.Examples) - 1
		for !l.Examples[last].Delete {
			last--
		}
		return &NoRuleError{Example: last, Reason: "nothing tells the lines to delete from those that stay"}
	}
	return nil
}

func (l Lesson) forSites() site.Lesson {
	lesson := site.Lesson{Samples: l.Samples, Passed: l.Passed}
	for _, e := range l.Examples {
		lesson.Examples = append(lesson.Examples, site.Example{In: e.In, Out: e.Out, Deletes: e.Delete})
	}
	return lesson
}

// Cases returns the number of different edits that a rewrite needs for some examples, or 0 if no rewrite fits them.
// It takes a fraction of the time that learning from samples does.
func Cases(ctx context.Context, examples []Example) int {
	if rewrite := site.Learn(ctx, Lesson{Examples: examples}.forSites()); rewrite != nil {
		return len(rewrite.Cases())
	}
	return 0
}

// Anchored reports whether the rule is a rewrite that names what it changes, so that a
// selection only limits where it applies.
func (r *Rule) Anchored() bool {
	return r.Rewrites() && !r.Walks() && allAnchored(r.rewrite.Cases())
}

// LearnRewrite returns the lesson's rewrite even where a reshape is likelier, or nil if none fits.
func (l Lesson) LearnRewrite(ctx context.Context) *Rule {
	if rewrite := site.Learn(ctx, l.forSites()); rewrite != nil {
		return &Rule{rewrite: rewrite, only: l.Only}
	}
	return nil
}

// Exchange returns the words and marks that an example has fewer of afterwards, and those that it has more of, sorted.
func Exchange(e Example) (gone, come []string) {
	gain := map[string]int{}
	for sign, side := range map[int]string{-1: e.In, 1: e.Out} {
		p := lex.Read(side)
		for i := range p.Tokens {
			gain[p.At(i)] += sign
		}
	}
	for _, token := range slices.Sorted(maps.Keys(gain)) {
		if gain[token] < 0 {
			gone = append(gone, token)
		} else if gain[token] > 0 {
			come = append(come, token)
		}
	}
	return gone, come
}
