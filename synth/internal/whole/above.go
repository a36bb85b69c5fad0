package whole

import (
	"slices"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// source is a way to find the line above that a site takes its text from.
type source struct {
	pass            func(at *place, m *memory, site bool)
	words           string
	cost            int
	needsParagraphs bool
	rests           bool // at a site, unless that stirs it
	stirs           func(line string) bool
}

func nearest(t *trait) source {
	pass := func(at *place, m *memory, _ bool) {
		if t.holds(at.line) {
			m.keep(at.line)
		}
	}
	return source{pass: pass, words: "the last line above that " + t.words, cost: t.cost, rests: true, stirs: t.holds}
}

func (m *memory) keep(line string) { m.text, m.known, m.anchored = trimmed(line), true, true }

// passParents keeps the lines that enclose a unit by their indentation, and the unit's own line last.
func passParents(at *place, m *memory) {
	if isBlank(at.line) {
		return
	}
	n, depth := len(m.parents), indentOf(at.line)
	if n > 0 && isCloser(m.parents[n-1]) {
		n = max(n-2, 0)
	}
	// A brace on a line of its own belongs to the line above it.
	if n > 0 && at.line[depth:] == "{" && indentOf(m.parents[n-1]) == depth {
		m.parents = m.parents[:n]
		return
	}
	// A closing bracket still belongs to the line that opens it.
	if isCloser(at.line) {
		depth++
	}
	for n > 0 && indentOf(m.parents[n-1]) >= depth {
		n--
	}
	m.parents = append(m.parents[:n:n], at.line)
}

func isCloser(line string) bool {
	return strings.ContainsRune(")]}", firstRune(unindented(line))) && !strings.ContainsAny(line, "([{")
}

func passParagraph(at *place, m *memory, site bool) {
	if firstOfParagraph.holds(at, nil) {
		m.text, m.known, m.anchored = trimmed(at.line), !site, true
	}
}

func passStaying(at *place, m *memory, site bool) {
	if !site && !isBlank(at.line) {
		m.keep(at.line)
	}
}

// placedSources are those that go by where a line stands.
var placedSources = []source{
	{words: "the last line above that stays", cost: cost.HeadingPlace, rests: true, pass: passStaying},
	{words: "the first line of the paragraph", cost: cost.FirstOfBlock, needsParagraphs: true, pass: passParagraph},
	{words: "the enclosing line", cost: cost.HeadingPlace, pass: func(at *place, m *memory, _ bool) {
		passParents(at, m)
		if m.known = len(m.parents) > 1; m.known {
			m.text = trimmed(m.parents[len(m.parents)-2])
		}
	}},
	{words: "the line above", cost: cost.FirstOfBlock + cost.Restart + 1, pass: func(at *place, m *memory, _ bool) {
		m.text, m.known, m.anchored = trimmed(at.previous), !isBlank(at.previous), true
	}},
}

// headingTraits returns the traits, cheapest first, of some lines above the first change that no changed line has.
func (l *learner) headingTraits(wanted func(line string) bool) []*trait {
	const mostLines = 2
	var lines []string
	for _, units := range l.units {
		first := slices.IndexFunc(units, func(u unit) bool { return u.fate == changed })
		for n := first - 1; n >= 0 && len(lines) < mostLines; n-- {
			if !isBlank(units[n].line) && wanted(units[n].line) {
				lines = append(lines, units[n].line)
			}
		}
		if first >= 0 {
			break
		}
	}
	var traits []*trait
	own := l.survey.traitsOf(lines...)
	for _, t := range l.survey.traitsOf(l.changed[0].line) {
		if lacks := t.negated(); slices.ContainsFunc(lines, lacks.holds) {
			own = append(own, lacks)
		}
	}
	for _, t := range own {
		if t.cost <= cost.LineRecurring && !slices.ContainsFunc(l.changed, func(u *unit) bool { return t.holds(u.line) }) {
			traits = append(traits, t)
		}
	}
	slices.SortStableFunc(traits, func(a, b *trait) int { return a.cost - b.cost })
	if len(traits) > 0 && !traits[0].byData {
		return slices.DeleteFunc(traits, func(t *trait) bool { return t.byProse })
	}
	return traits
}

func (s source) value() *value {
	write := func(dst []byte, _ *place, m *memory) ([]byte, bool) { return append(dst, m.text...), m.known }
	v := &value{pass: s.pass, write: write, name: "above", cost: cost.Heading + s.cost}
	v.writing, v.stirs = "text", s.stirs
	if s.rests {
		v.stepping = "nothing"
	}
	return v
}

// headings proposes the lines above from which each output has some new words.
func (l *learner) headings() (proposals []proposal) {
	for _, u := range l.changed {
		if !slices.Contains(u.newWords, true) {
			return nil
		}
	}
	sources := slices.Clone(placedSources)
	if l.Code {
		sources = sources[1:]
	}
	lends := func(line string) bool { return converted(l.changed[0], line) != "" }
	for _, t := range l.headingTraits(lends) {
		sources = append(sources, nearest(t))
	}
	for _, s := range sources {
		if s.needsParagraphs && !l.hasParagraphs() {
			continue
		}
		more := l.proposeHeading(proposals, s, converted)
		if len(more) == len(proposals) {
			more = l.proposeHeading(proposals, s, borrowed)
		}
		proposals = more
	}
	return l.proposeOverhead(l.proposePath(proposals))
}

func (l *learner) hasParagraphs() bool {
	return slices.ContainsFunc(l.texts, func(t *text) bool { return slices.ContainsFunc(t.lines, isBlank) })
}

func (l *learner) proposeHeading(proposals []proposal, s source, taken func(*unit, string) string) []proposal {
	v := s.value()
	var texts []string
	var cuts []Example
	for i, heading := range l.written(v, false) {
		text := taken(l.changed[i], heading)
		if text == "" {
			return proposals
		}
		texts, cuts = append(texts, text), append(cuts, Example{In: heading, Out: text})
	}
	more := l.proposeTexts(proposals, proposal{value: v}, texts)
	if len(more) == len(proposals) || !more[len(proposals)].varies && (!l.mayBeHeading(cuts) || l.mayBeRename(s)) {
		return proposals
	}
	if v.cut = l.shared("cut", cuts, func() *Body { return l.cutBody(cuts, l.headingsOf(s)) }); v.cut == nil {
		return proposals
	}
	more[len(proposals)].certain = slices.ContainsFunc(l.units[0], func(u unit) bool {
		return u.fate == dropped && strings.TrimSpace(u.line) == cuts[0].In
	})
	v.words = func() string { return v.cut.Words() + ", of " + s.words }
	return more
}

// mayBeRename reports a word that takes the place of another, and that only a far-fetched heading has.
func (l *learner) mayBeRename(s source) bool {
	u := l.changed[0]
	gone, _ := altered(u.line, u.out)
	return s.cost > cost.HeadingPlace && strings.ContainsFunc(gone.In(u.line), inWord)
}

// headingsOf returns some of the lines that a source finds for the likely sites of the texts.
func (l *learner) headingsOf(s source) (lines []string) {
	for _, units := range l.units {
		var m memory
		for n := range units {
			s.pass(&units[n].place, &m, units[n].likely)
			if units[n].likely && m.known && len(lines) < mostSamples && !slices.Contains(lines, m.text) {
				lines = append(lines, m.text)
			}
		}
	}
	return lines
}

// newWordsOf tells for each word of an output whether the input lacks it there. Moved or recased words are not new.
func newWordsOf(in, out string) (isNew []bool) {
	gone, fresh := altered(in, out)
	spare := wordsOf(strings.ToLower(gone.In(in)))
	for _, word := range wordRanges(out) {
		i := slices.Index(spare, strings.ToLower(word.In(out)))
		within := word.Lo < fresh.Hi && fresh.Lo < word.Hi
		if isNew = append(isNew, within && i < 0); within && i >= 0 {
			spare = slices.Delete(spare, i, i+1)
		}
	}
	return isNew
}

// proposePath proposes the names of all the lines that enclose a site, as a key of a nested file has them.
func (l *learner) proposePath(proposals []proposal) []proposal {
	for _, separator := range []string{".", "/", "_", "::", " > "} {
		v := &value{name: "path", cost: cost.Heading + cost.HeadingPlace + cost.Restart}
		v.words = fixed("the names of the enclosing lines, joined by " + lang.Quote(separator))
		v.pass = func(at *place, m *memory, _ bool) { passParents(at, m) }
		v.write = func(dst []byte, _ *place, m *memory) ([]byte, bool) {
			for i := range len(m.parents) - 1 {
				if i > 0 {
					dst = append(dst, separator...)
				}
				dst = append(dst, strings.TrimFunc(m.parents[i], outsideWord)...)
			}
			return dst, len(m.parents) > 1
		}
		more := l.propose(proposals, v, false)
		if len(more) == len(proposals) || l.Code && !more[len(proposals)].varies {
			continue
		}
		// With one enclosing line, only the mark after its name says what would stand between two.
		out := more[len(proposals)].examples[0].Out
		if strings.Contains(out, hole+separator) || strings.Contains(l.written(v, false)[0], separator) {
			return more
		}
	}
	return proposals
}

// proposeOverhead proposes the text that stands above a line's leading spaces, as in columns of a fixed width.
func (l *learner) proposeOverhead(proposals []proposal) []proposal {
	v := &value{name: "above", cost: cost.Overhead}
	v.words = fixed("the text over its leading spaces, in the last line above that has none")
	v.pass = func(at *place, m *memory, _ bool) {
		if indentOf(at.line) == 0 && !isBlank(at.line) {
			m.keep(at.line)
		}
	}
	v.write = func(dst []byte, at *place, m *memory) ([]byte, bool) {
		columns := len(at.line) - len(strings.TrimLeft(at.line, " "))
		for end := range m.text {
			if columns--; columns < 0 {
				return append(dst, m.text[:end]...), strings.HasSuffix(m.text[:end], " ")
			}
		}
		return dst, false
	}
	return l.propose(proposals, v, false)
}
