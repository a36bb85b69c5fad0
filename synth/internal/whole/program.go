package whole

import (
	"slices"
	"strings"
)

// mayNeedWalk spares most edits of a program the search: their new words are no numbers, and are all the same and
// do not name what encloses them.
func (l *learner) mayNeedWalk() bool {
	if !l.Code || l.join != nil || l.count(dropped) > 0 || l.addsBlanks() {
		return true
	}
	first := l.changed[0]
	for _, u := range l.changed {
		if len(u.gained()) == 0 {
			return false
		}
	}
	if slices.ContainsFunc(l.changed, func(u *unit) bool { return !slices.Equal(u.gained(), first.gained()) }) {
		return true
	}
	_, fresh := altered(first.line, first.out)
	if len(l.changed) == 1 && slices.ContainsFunc(numeralsIn(first.out, fresh), l.mayStartCounter) {
		return true
	}
	return slices.ContainsFunc(append(l.enclosing(), l.siblings()...), func(line string) bool {
		text := borrowed(first, line)
		return text != "" && l.mayBeHeading([]Example{{In: strings.TrimSpace(line), Out: text}})
	})
}

// gained returns the new words of a changed unit.
func (u *unit) gained() (words []string) {
	for i, word := range wordsOf(u.out) {
		if u.newWords[i] {
			words = append(words, word)
		}
	}
	return words
}

// enclosing returns the lines that enclose the first changed unit.
func (l *learner) enclosing() []string {
	var m memory
	for _, units := range l.units {
		for n := range units {
			if passParents(&units[n].place, &m); &units[n] == l.changed[0] {
				return m.parents[:len(m.parents)-1]
			}
		}
	}
	return nil
}

// siblings returns the lines just above the first changed unit, if that is a setting which many entries have alike
// and they are others that each entry has too.
func (l *learner) siblings() (lines []string) {
	const reach = 3
	u, all := l.changed[0], l.texts[0].lines
	count := func(holds func(string) bool) int { return (&survey{lines: all}).count(holds) }
	copies := count(lineIs(u.line).holds)
	if copies < recurs || u.number >= len(all) || all[u.number] != u.line {
		return nil
	}
	for _, line := range all[max(u.number-reach, 0):u.number] {
		name, _ := cutWord(line)
		alike := func(other string) bool { own, _ := cutWord(other); return own == name }
		if indentOf(line) == indentOf(u.line) && count(alike) == copies {
			lines = append(lines, line)
		}
	}
	return lines
}

// mayBeHeading reports whether a text that is the same in all examples could as well come from above.
// Code repeats most of its names, so there it must be one that its line alone has, as a definition does.
func (l *learner) mayBeHeading(cuts []Example) bool {
	if slices.ContainsFunc(cuts, func(e Example) bool { return e.In != cuts[0].In }) {
		return false
	}
	if !l.Code {
		return true
	}
	having := 0
	for _, line := range l.texts[0].lines {
		if find(strings.ToLower(line), strings.ToLower(cuts[0].Out), 0) >= 0 {
			having++
		}
	}
	isSource := func(line string) bool { return strings.TrimSpace(line) == cuts[0].In }
	defines := slices.ContainsFunc(l.enclosing(), isSource) && isName(cuts[0])
	return having <= mostMentions && (defines || slices.ContainsFunc(l.siblings(), isSource))
}

// mostMentions allows for a comment on a definition, and a use of it.
const mostMentions = 3

// isName reports whether a text is the whole name that its line defines: one in quotes, the one before
// its parameters, or its last.
func isName(cut Example) bool {
	at := find(strings.ToLower(cut.In), strings.ToLower(cut.Out), 0)
	if at < 0 || at+len(cut.Out) > len(cut.In) || strings.ContainsRune("_.", lastRune(cut.In[:at])) {
		return false
	}
	rest := strings.TrimSpace(cut.In[at+len(cut.Out):])
	if quote := firstRune(rest); strings.ContainsRune(`"'`, quote) && quote == lastRune(cut.In[:at]) {
		return true
	}
	return strings.HasPrefix(rest, "(") || !strings.ContainsFunc(rest, inWord) && !strings.Contains(cut.In, "(")
}

// startsList reports whether a line of code is followed by some just like it, and gains little but its number.
func (l *learner) startsList(u *unit) bool {
	const fewest, mostWords = 2, 3
	gone, fresh := altered(u.line, u.out)
	lines := l.texts[0].lines[u.number:]
	unlike := func(line string) bool {
		return indentOf(line) != indentOf(u.line) || lastRune(line) != lastRune(u.line) && isMark(lastRune(u.line))
	}
	return len(wordsOf(gone.In(u.line))) == 0 && len(wordsOf(fresh.In(u.out))) <= mostWords && len(lines) >= fewest &&
		!slices.ContainsFunc(lines[:fewest], unlike) && !strings.ContainsAny(u.line, "(")
}

// shiftsEvenly reports whether the changed units' numbers all grow by the same amount, which needs no counter.
func (l *learner) shiftsEvenly() bool {
	var shifts []int64
	for _, u := range l.changed {
		gone, fresh := altered(u.line, u.out)
		old, now := numeralsIn(u.line, gone), numeralsIn(u.out, fresh)
		if len(old) == 0 || len(now) == 0 {
			return false
		}
		shifts = append(shifts, now[0].n-old[0].n)
	}
	return slices.Min(shifts) == slices.Max(shifts)
}

// ordinalNames are what programs call a number that is another in each entry.
var ordinalNames = []string{"id", "index", "idx", "seq", "sequence", "order", "rank", "position", "step", "no", "number"}

// namesOrdinal reports a text that ends by giving a value to one of those.
func namesOrdinal(text string) bool {
	name := strings.TrimRight(text, ` "'`)
	if !strings.HasSuffix(name, ":") && !strings.HasSuffix(name, "=") {
		return false
	}
	words := wordsOf(name)
	if len(words) == 0 {
		return false
	}
	parts := humpsOf(words[len(words)-1])
	return slices.Contains(ordinalNames, strings.ToLower(parts[len(parts)-1]))
}
