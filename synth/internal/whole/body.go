package whole

import (
	"slices"
	"strings"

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
	var name strings.Builder
	for _, e := range examples {
		name.WriteString(e.In + "\x00" + e.Out + "\x00")
	}
	body, known := l.bodies[name.String()]
	if known {
		return body
	}
	if body = constantBody(examples); body == nil && len(l.bodies) < mostBodies {
		body = l.LearnBody(examples, samples)
	}
	l.bodies[name.String()] = body
	return body
}

// lineBody learns the rule for the sites.
func (l *learner) lineBody(examples []Example) *Body {
	var samples []string
	for _, units := range l.units {
		for n := 0; n < len(units) && len(samples) < mostSamples; n++ {
			if u := &units[n]; u.likely && u.fate == unknown {
				samples = append(samples, u.line)
			}
		}
	}
	if l.Code && l.join == nil && l.placing == instead {
		samples = []string{strings.Join(l.texts[0].lines, "\n")}
	}
	if l.table != nil {
		return l.columnBody(examples, samples)
	}
	return l.body(examples, samples)
}

// constantBody returns the body for examples whose outputs are the same and owe nothing to their lines but indentation.
// The search would take that for a sign that it has failed.
func constantBody(examples []Example) *Body {
	var c constant
	for i, e := range examples {
		own := constant{text: e.Out}
		if indent := e.In[:indentOf(e.In)]; !isBlank(e.Out) && !strings.Contains(e.Out, "\n") && strings.HasPrefix(e.Out, indent) {
			own = constant{e.Out[len(indent):], true}
		}
		owed := func(word string) bool { return find(strings.ToLower(e.In), strings.ToLower(word), 0) >= 0 }
		plain := strings.Contains(e.Out, hole) || !strings.ContainsFunc(e.Out, inWord) || isBlank(e.In)
		if i > 0 && own != c || !plain || slices.ContainsFunc(wordsOf(e.Out), owed) {
			return nil
		}
		c = own
	}
	words := lang.Quote(c.text)
	if c.text == "" {
		words = "nothing"
	}
	return &Body{NewRunner: func() Runner { return c }, Words: fixed(words), Price: 1, Cases: 1}
}

type constant struct {
	text     string
	indented bool
}

func (c constant) Append(dst []byte, line string) ([]byte, doubt.Status) {
	if c.indented {
		dst = append(dst, line[:indentOf(line)]...)
	}
	return append(dst, c.text...), doubt.Sure
}

func (constant) Doubt(string) ([]string, string) { return nil, "" }
