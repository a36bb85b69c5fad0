package whole

import (
	"slices"
	"strings"

	"tdx/synth/internal/doubt"
	"tdx/synth/internal/lang"
)

// keyCopier writes a group's key between fixed texts. The key is what the lines were grouped by, so it may look
// like anything, as long as the rest of the line is like an example's.
type keyCopier struct {
	Runner      // for the other lines; nil if the search has found no rule
	key         *key
	lead, trail string
	rests       []rest
}

// rest is what a line looks like without its key.
type rest struct {
	before, after string // outlines
	words         int
}

func restOf(line, part string) rest {
	before, after, _ := strings.Cut(line, part)
	words := 0
	for range strings.FieldsSeq(after) {
		words++
	}
	return rest{outline(before), outline(after), words}
}

// withKeyCopied returns a body that copies the key if several examples do just that, or else the searched one.
func (l *learner) withKeyCopied(examples []Example, searched *Body) *Body {
	c, first := keyCopier{key: l.join.key}, ""
	varies := false
	for i, e := range examples {
		part, _ := c.key.of(e.In)
		lead, trail, found := strings.Cut(e.Out, part)
		if i == 0 {
			c.lead, c.trail, first = lead, trail, part
		}
		owed := func(word string) bool { return find(e.In, word, 0) >= 0 }
		alike := part != "" && found && lead == c.lead && trail == c.trail
		if !alike || slices.ContainsFunc(wordsOf(lead+" "+trail), owed) {
			return searched
		}
		c.rests, varies = append(c.rests, restOf(e.In, part)), varies || part != first
	}
	if !varies {
		return searched
	}
	words := strings.TrimPrefix(lang.Quote(c.lead)+", ", `"", `) + "its " + c.key.words + ", " + lang.Quote(c.trail)
	if searched == nil || searched.Cases > 1 {
		return &Body{NewRunner: func() Runner { return &c }, Words: fixed(words), Price: 1, Cases: 1}
	}
	body := *searched
	body.Words = fixed(words)
	body.NewRunner = func() Runner {
		own := c
		own.Runner = searched.NewRunner()
		return &own
	}
	return &body
}

func (c *keyCopier) Append(dst []byte, line string) ([]byte, doubt.Status) {
	part, ok := c.key.of(line)
	status := doubt.Sure
	switch {
	case ok && part != "" && indentOf(line) == 0 && slices.Contains(c.rests, restOf(line, part)):
	case c.Runner != nil:
		return c.Runner.Append(dst, line)
	case !ok:
		return dst, doubt.Unmatched
	default:
		status = doubt.Unsure
	}
	return append(append(append(dst, c.lead...), part...), c.trail...), status
}

func (c *keyCopier) Doubt(line string) ([]string, string) {
	if c.Runner != nil {
		return c.Runner.Doubt(line)
	}
	return nil, "what stands beside its " + c.key.words + " is unlike the examples'"
}
