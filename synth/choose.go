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
// A document that is unlike the examples speaks for a rewrite. So does code, or a rename that no simple reshape explains,
// as long as the rewrite is anchored: it would be wrong to pass in silence over records that only lack an example's data.
func (r *Rule) choose(ctx context.Context, l Lesson) error {
	if slices.ContainsFunc(l.Examples, func(e Example) bool { return e.Delete }) {
		return r.learnDeleting(ctx, l)
	}
	if l.Only != nil && l.Only.String() == "" { // LAB
		_, err := r.learnReshape(ctx) // LAB
		return err                    // LAB
	} // LAB
	text := surveyText(l)
	code := slices.ContainsFunc(l.Examples, func(e Example) bool { return e.In != e.Out && (site.LooksLikeCode(e.In) || site.LooksLikeCode(e.Out)) })
	if text != document && !code && !slices.ContainsFunc(l.Examples, mayRename) {
		_, err := r.learnReshape(ctx)
		return err
	}
	rewrite := site.Learn(ctx, l.forSites())
	if rewrite == nil {
		_, err := r.learnReshape(ctx)
		return err
	}
	cases := rewrite.Cases()
	found := text == unseen || slices.ContainsFunc(cases, func(c site.Case) bool { return c.Places > 0 })
	anchored := found && !slices.ContainsFunc(cases, func(c site.Case) bool { return !c.Anchored })
	// Text that is only added to a line may be meant for each one selected, unless the samples are the whole text.
	const severalPlaces = 3
	inText := anchored || slices.ContainsFunc(cases, func(c site.Case) bool { return c.Places >= severalPlaces }) || l.samplesHaveInput()
	if found && text == document && inText || anchored && code && (len(cases) == 1 || text == unseen && l.Only == nil) {
		r.rewrite = rewrite
		return nil
	}
	renames := anchored && len(cases) == 1 && cases[0].Renames && l.Only == nil && (text == unseen || cases[0].Places > 1)
	if old, renamed := cases[0].Sides(); renames && text == unseen && !strings.Contains(old, renamed) && !strings.Contains(renamed, old) {
		r.rewrite = rewrite
		return nil
	}
	price, err := r.learnReshape(ctx)
	if err != nil && found && (text == document || anchored) || err == nil && renames && price > cost.PlainReshape {
		r.rewrite, r.model, r.suspects = rewrite, nil, nil
		return nil
	}
	return err
}

// mayRename spares most records the search for a rewrite: it reports an example that could be a rename, or a new line.
func mayRename(e Example) bool {
	in, out := strings.Fields(e.In), strings.Fields(e.Out)
	kept := len(slices.DeleteFunc(slices.Clone(in), func(word string) bool { return !slices.Contains(out, word) }))
	return e.In != e.Out && (2*kept >= len(in) || len(in) == 1 && len(out) == 1 && site.IsName(in[0]) && site.IsName(out[0]))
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

// Anchored reports whether the rule is a rewrite that names what it changes, so that a selection only limits where it applies.
func (r *Rule) Anchored() bool {
	return r.Rewrites() && !slices.ContainsFunc(r.rewrite.Cases(), func(c site.Case) bool { return !c.Anchored })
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
