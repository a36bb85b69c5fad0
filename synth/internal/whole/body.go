package whole

import (
	"slices"
	"strings"

	"tdx/synth/internal/convention"
	"tdx/synth/internal/doubt"
	"tdx/synth/internal/lang"
)

const (
	// mostSamples are as many lines as help to choose a body.
	mostSamples = 64
	// mostBodies bounds the searches for one rule, each of which may take as long as learning an ordinary one.
	mostBodies = 10
)

// body learns a rule for single lines, once for each set of examples. It returns nil if none fits.
func (l *learner) body(examples []Example, samples []string) *Body {
	name := nameOf(examples)
	body, known := l.bodies[name]
	if known {
		return body
	}
	if body = constantBody(examples, false); body == nil && len(l.bodies) < mostBodies {
		body = l.LearnBody(examples, samples)
	}
	l.bodies[name] = body
	return body
}

func nameOf(examples []Example) string {
	var name strings.Builder
	for _, e := range examples {
		name.WriteString(e.In + "\x00" + e.Out + "\x00")
	}
	return name.String()
}

// shared makes a body once for each use and set of examples. Readings that share one run it once on a line.
func (l *learner) shared(use string, examples []Example, learn func() *Body) *Body {
	name := use + nameOf(examples)
	if _, known := l.made[name]; !known {
		l.made[name] = learn()
	}
	return l.made[name]
}

// lineBody learns the rule for the sites.
func (l *learner) lineBody(examples []Example) *Body {
	if l.replacesRuns() {
		return constantBody(examples, true)
	}
	var samples []string
	most := mostSamples
	if l.table != nil {
		most = convention.MostRecords
	}
	for _, units := range l.units {
		for n := 0; n < len(units) && len(samples) < most; n++ {
			if u := &units[n]; u.likely && u.fate == unknown {
				samples = append(samples, u.line)
			}
		}
	}
	if l.Code && l.join == nil && l.placing == instead {
		samples = []string{strings.Join(l.texts[0].lines, "\n")}
	}
	if l.table != nil {
		return l.tableBody(examples, samples)
	}
	body := l.body(examples, samples)
	if l.join != nil && l.join.key != nil {
		if copying := l.withKeyCopied(examples, body); copying != body {
			return copying
		}
	}
	s, isSplice := l.spliceOf(examples)
	switch {
	case !isSplice:
		return body
	case body != nil && body.Cases > 1 && (!l.Code || strings.Contains(s.new, hole)):
		return s.alone()
	case body != nil && strings.Contains(s.new, hole) && (!l.Code || strings.ContainsFunc(s.old, inWord)):
		return s.beside(body)
	}
	return body
}

// constantBody returns the body for examples whose outputs are the same and owe nothing to their lines but indentation.
// The search would take that for a sign that it has failed.
// Their words are not looked at if the text is known to be fixed.
func constantBody(examples []Example, isFixed bool) *Body {
	var c constant
	for i, e := range examples {
		own := constant{text: e.Out}
		indent := e.In[:indentOf(e.In)]
		if !isBlank(e.Out) && !strings.Contains(e.Out, "\n") && strings.HasPrefix(e.Out, indent) {
			own = constant{e.Out[len(indent):], true}
		}
		owed := func(word string) bool { return find(strings.ToLower(e.In), strings.ToLower(word), 0) >= 0 }
		plain := strings.Contains(e.Out, hole) || !strings.ContainsFunc(e.Out, inWord) || isBlank(e.In)
		if i > 0 && own != c || !isFixed && (!plain || slices.ContainsFunc(wordsOf(e.Out), owed)) {
			return nil
		}
		c = own
	}
	words := lang.Quote(c.text)
	if c.text == "" {
		words = "nothing"
	}
	runner := func() Runner { return c }
	return &Body{NewRunner: runner, Words: fixed(words), Price: 1, Cases: 1, gap: newGap(c.text, c.find)}
}

type constant struct {
	text     string
	indented bool
}

func (c constant) find(line string) (lang.Range, bool) {
	if c.indented {
		return lang.Range{Lo: indentOf(line), Hi: len(line)}, true
	}
	return lang.Range{Hi: len(line)}, true
}

func (c constant) Append(dst []byte, line string) ([]byte, doubt.Status) {
	part, _ := c.find(line)
	return append(append(dst, line[:part.Lo]...), c.text...), doubt.Sure
}

func (constant) Doubt(string) ([]string, string) { return nil, "" }

// cutBody learns how a value is made from a line above. Whatever stands between the marks that the examples drop is
// taken without a doubt; a line that lacks those is left to the search.
func (l *learner) cutBody(cuts []Example, samples []string) *Body {
	lead, trail, found := strings.Cut(cuts[0].In, cuts[0].Out)
	found = found && !slices.ContainsFunc(cuts, func(e Example) bool { return e.In != lead+e.Out+trail })
	if found && lead+trail == "" {
		return &Body{NewRunner: func() Runner { return peeler{} }, Words: fixed("the text"), Cases: 1}
	}
	searched := l.body(cuts, samples)
	failed := searched == nil || searched.Cases > 1
	switch {
	case failed && found && len(cuts) > 1:
		words := "the text between " + lang.Quote(lead) + " and " + lang.Quote(trail)
		runner := func() Runner { return peeler{lacking(lead), lead, trail} }
		return &Body{NewRunner: runner, Words: fixed(words), Cases: 1}
	case failed:
		return nil
	case !found:
		return searched
	}
	body := *searched
	body.NewRunner = func() Runner { return peeler{searched.NewRunner(), lead, trail} }
	return &body
}

type peeler struct {
	Runner
	lead, trail string
}

func (p peeler) Append(dst []byte, line string) ([]byte, doubt.Status) {
	if rest, ok := strings.CutPrefix(line, p.lead); ok && strings.HasSuffix(rest, p.trail) && len(rest) > len(p.trail) {
		return append(dst, rest[:len(rest)-len(p.trail)]...), doubt.Sure
	}
	out, status := p.Runner.Append(dst, line)
	if string(out[len(dst):]) == line {
		return dst, doubt.Unmatched // A rewrite has found nothing in it.
	}
	return out, status
}
