package whole

import (
	"slices"
	"strconv"
	"strings"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// itemKeys returns the parts of a group's lines that its output may list.
func (l *learner) itemKeys() []*key {
	text := func(line string) (string, bool) { return trimmed(line), true }
	keys := []*key{{of: text, words: "text"}}
	for _, mark := range []string{l.join.mark, ","} {
		of := func(line string) (string, bool) {
			return strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(line), mark)), true
		}
		if mark != "" {
			keys = append(keys, &key{of: of, words: "text without a last " + lang.Quote(mark)})
		}
	}
	if mark := string(firstRune(unindented(l.longest().lines[1]))); isMark(firstRune(mark)) {
		of := func(line string) (string, bool) {
			return strings.TrimSpace(strings.TrimPrefix(unindented(line), mark)), true
		}
		keys = append(keys, &key{of: of, words: "text without a first " + lang.Quote(mark)})
	}
	for _, separator := range []string{"\t", ",", ";", ":", "=", " "} {
		of := func(line string) (string, bool) {
			_, rest, ok := strings.Cut(unindented(line), separator)
			return strings.TrimSpace(rest), ok
		}
		keys = append(keys, &key{of: of, words: "text after the first " + lang.Quote(separator)})
	}
	lastName := func(line string) (string, bool) {
		words := wordsOf(line)
		if len(words) == 0 {
			return "", false
		}
		return words[len(words)-1], true
	}
	keys = append(keys, &key{of: lastName, words: "last name or number", cost: cost.LossyItem + 2*cost.LaterField})
	for _, k := range l.survey.keys {
		keys = append(keys, &key{of: k.of, words: k.words, cost: k.cost + cost.LossyItem})
	}
	return keys
}

func (l *learner) longest() *unit {
	return slices.MaxFunc(l.changed, func(a, b *unit) int { return len(a.lines) - len(b.lines) })
}

// aggregates proposes what a group's output may have from all its lines: a list, a sum or their number.
func (l *learner) aggregates() (proposals []proposal) {
	u := l.longest()
	if len(u.lines) < 2 {
		return nil
	}
	for _, k := range l.itemKeys() {
		for _, skip := range [][2]int{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
			list := listing{item: k, first: skip[0], last: skip[1]}
			for _, list.separator = range list.separators(u) {
				proposals = l.propose(proposals, list.value(), false)
			}
		}
	}
	for _, k := range l.survey.keys {
		proposals = l.propose(proposals, sum(k), false)
	}
	count := func(dst []byte, at *place, _ *memory) ([]byte, bool) {
		return strconv.AppendInt(dst, int64(len(at.lines)), 10), true
	}
	size := &value{write: count, name: "count", words: fixed("the number of its lines"), cost: cost.Counting}
	proposals = l.propose(proposals, size, false)
	return slices.DeleteFunc(proposals, l.leavesData)
}

// leavesData reports a proposal whose body would have to make up words that only the later lines of a group have.
func (l *learner) leavesData(p proposal) bool {
	for i, u := range l.changed {
		later := strings.Join(u.lines[1:], "\n")
		for _, word := range wordsOf(p.examples[i].Out) {
			if find(u.line, word, 0) < 0 && find(later, word, 0) >= 0 {
				return true
			}
		}
	}
	return false
}

// listing joins an item of each line of a group.
type listing struct {
	item        *key
	first, last int // lines that are left out at that end
	separator   string
}

// separators returns the texts that stand between the first two items in a unit's output.
func (s listing) separators(u *unit) (found []string) {
	const longestSeparator = 12
	if len(u.lines)-s.first-s.last < 2 {
		return nil
	}
	first, _ := s.item.of(u.lines[s.first])
	second, _ := s.item.of(u.lines[s.first+1])
	for at := 0; first != "" && second != "" && strings.Contains(u.out[at:], first); {
		at += strings.Index(u.out[at:], first) + len(first)
		between, _, ok := strings.Cut(u.out[at:], second)
		if ok && len(between) <= longestSeparator && !slices.Contains(found, between) {
			found = append(found, between)
		}
	}
	return found
}

func (s listing) value() *value {
	leftOut := [2][2]string{{"", " but the last"}, {" but the first", " but the first and last"}}
	lines := "each line" + leftOut[s.first][s.last]
	v := &value{name: "items", cost: s.item.cost + s.first + s.last + len(wordsOf(s.separator))*cost.LossyItem}
	v.words = fixed("the " + s.item.words + " of " + lines + ", joined by " + lang.Quote(s.separator))
	v.write = func(dst []byte, at *place, _ *memory) ([]byte, bool) {
		for i := s.first; i < len(at.lines)-s.last; i++ {
			item, ok := s.item.of(at.lines[i])
			if !ok {
				return dst, false
			}
			if i > s.first {
				dst = append(dst, s.separator...)
			}
			dst = append(dst, item...)
		}
		return dst, len(at.lines) > s.first+s.last
	}
	return v
}

func sum(k *key) *value {
	v := &value{name: "sum", words: fixed("the sum of each line's " + k.words), cost: cost.Counting + k.cost}
	v.write = func(dst []byte, at *place, _ *memory) ([]byte, bool) {
		var total amount
		for _, line := range at.lines {
			own, ok := k.amount(line)
			if ok {
				total, ok = total.plus(own)
			}
			if !ok {
				return dst, false
			}
		}
		return total.append(dst), true
	}
	return v
}
