package synth

import (
	"slices"
	"strings"

	"tdx/synth/internal/lang"
	"tdx/synth/internal/probe"
	"tdx/synth/internal/search"
	"tdx/synth/internal/shape"
	"tdx/synth/internal/view"
)

// QuestionKind says what a [Question] asks for.
type QuestionKind uint8

// The kinds of question.
const (
	NeedLonger  QuestionKind = iota // the example is too short to show a repetition
	NeedLength                      // a position may count from either end
	NeedExample                     // other plausible rules fit
)

// Question asks for the example that would settle a doubt.
type Question struct {
	Kind     QuestionKind
	Example  int      // the example that it is about
	Sample   int      // the sample that Input is, or -1 if Input is made up
	Input    string   // an input that tells the rival rules apart
	Readings []string // its plausible outputs, best first
}

// Questions returns what the rule would like to be shown next, most useful first.
func (r *Rule) Questions() []Question {
	if r.Rewrites() {
		return nil // Its doubts are about places, and only a text has those.
	}
	a, longest := r.NewApplier(), 0
	for i, example := range r.learned {
		if len(example.In) > len(r.learned[longest].In) {
			longest = i
		}
	}
	text := r.learned[longest].In
	lists := r.listViews()
	question := Question{Kind: NeedExample, Example: r.source[longest], Sample: -1}

	// The paper's two requests come first, with an input of another length.
	if len(lists) > 0 {
		length := len(lists[0].Items(nil, text, -1))
		if longer, ok := probe.Resize(text, lists[0], max(length+2, 5)); ok {
			if result := a.Apply(longer); result.Status == Unsure && a.judge.Why.Unrepeated() {
				question.Kind, question.Input, question.Readings = NeedLonger, longer, result.Readings
				return []Question{question}
			}
		}
	}
	// Of several inputs, the one with most readings settles most.
	consider := func(input string, sample int, kind QuestionKind) {
		// A made-up input is worth a question only where a rival is nearly as good as the rule.
		result := a.Apply(input)
		if len(result.Readings) > max(1, len(question.Readings)) && (sample >= 0 || kind == NeedLength || a.judge.Close(r.edges.split(input).core)) {
			question.Kind, question.Sample, question.Input, question.Readings = kind, sample, input, result.Readings
		}
	}
	probes := probe.Around(text, lists)
	if v, ok := r.oneLength(lists); ok {
		for _, p := range probes {
			if p.Length && len(v.Items(nil, p.Text, -1)) != len(v.Items(nil, text, -1)) {
				consider(p.Text, -1, NeedLength)
			}
		}
	}
	const mostSamples = 200
	for i := 0; i < min(len(r.samples), mostSamples) && question.Kind != NeedLength; i++ {
		consider(r.samples[i], i, NeedExample)
	}
	// Samples show what the real inputs are like, so nothing need be made up.
	for i := 0; len(r.samples) == 0 && i < len(probes) && question.Readings == nil; i++ {
		if natural(probes[i].Text, text) {
			consider(probes[i].Text, -1, NeedExample)
		}
	}
	if question.Readings == nil {
		return nil
	}
	return []Question{question}
}

// Exceptions returns the lone examples that the rule is bent to fit, although their outputs are one slip away
// from what the other examples suggest. The records like one are unsure until a second example confirms it.
func (r *Rule) Exceptions() (exceptions []Suspect) {
	if r.Rewrites() {
		return nil
	}
	for _, odd := range r.model.Oddities {
		if i := slices.IndexFunc(r.learned, func(e search.Example) bool { return e.In == odd.In }); odd.Kept && i >= 0 {
			correction := r.edges.split(r.examples[r.source[i]].In).restore(nil, []byte(odd.Correction))
			exceptions = append(exceptions, Suspect{r.source[i], string(correction)})
		}
	}
	return exceptions
}

// listViews returns the views whose items the rule's loops put in order.
func (r *Rule) listViews() (views []lang.View) {
	for _, branch := range r.model.Rule {
		for _, piece := range branch.Seq {
			if piece.Loop != nil && piece.Loop.Order != nil {
				views = append(views, piece.Loop.View)
			}
		}
	}
	return views
}

// oneLength returns the view in which all the examples are lists of one length, long enough that a position in the middle has no name.
func (r *Rule) oneLength(lists []lang.View) (lang.View, bool) {
	v := slices.Concat(lists, probe.Lists(r.learned[0].In))[0]
	length := len(v.Items(nil, r.learned[0].In, -1))
	for _, example := range r.learned {
		if len(v.Items(nil, example.In, -1)) != length {
			return nil, false
		}
	}
	positional := len(lists) > 0
	for _, piece := range r.model.Rule[0].Seq {
		for _, step := range piece.Span {
			positional = positional || step.Take != lang.Item && (step.View == view.Characters || max(step.Index, -step.Index) > 1)
		}
	}
	return v, positional && length > 3
}

// natural reports whether a made-up input is one that could well turn up beside the example.
func natural(input, example string) bool {
	for _, bracket := range "()[]{}" {
		if strings.Count(input, string(bracket)) != strings.Count(example, string(bracket)) {
			return false
		}
	}
	// One word more is natural in a name or a phrase, but not in code.
	if strings.ContainsAny(example, "([{") && strings.Count(input, " ") != strings.Count(example, " ") && strings.Count(input, ",") == strings.Count(example, ",") {
		return false
	}
	// A lone word may well be followed by another, but a name in a programmer's style is not.
	own := shape.Of(example).Kinds
	return shape.Of(input).Kinds&^own.Broad() == 0 || own&^shape.Letter == 0
}
