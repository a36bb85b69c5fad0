package whole

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// trait is something that a line has or lacks, whatever its neighbours are.
type trait struct {
	holds   func(line string) bool
	words   string // such as: starts with "#"
	cost    int
	byField bool
	byCell  bool
	byData  bool   // it names a word that is no flag, and so may be one line's data
	byProse bool   // that word is known only by how many stand before it
	mark    string // that a line starts or ends with, if that is the trait
}

var blankLine = &trait{holds: isBlank, words: "is blank", cost: cost.LineBlank}

func (t *trait) negated() *trait {
	verb, rest, _ := strings.Cut(t.words, " ")
	denial := map[string]string{"is": "is not", "has": "does not have", "starts": "does not start", "ends": "does not end"}
	holds := func(line string) bool { return !t.holds(line) && !isBlank(line) }
	price := t.cost + cost.LineNot
	if t.cost >= cost.LineRecurring || t.byProse && t.cost > cost.LineCategory+cost.LaterField {
		price += cost.LineNotRare
	}
	return &trait{holds: holds, words: denial[verb] + " " + rest, cost: price, byCell: t.byCell}
}

// survey is what a text shows of its lines. A word or a field that recurs there is a likelier reason to pick a line.
type survey struct {
	lines    []string // some that are not blank
	keys     []*key
	values   []map[string]int // for each key, how many lines have each value
	words    map[string]int   // how many lines have each
	allWords int              // the sum of those
	outlines map[string]bool
}

func newSurvey(lines, shown []string) *survey {
	s := &survey{lines: lines, keys: fieldKeys(shown), words: map[string]int{}, outlines: map[string]bool{}}
	for _, k := range s.keys {
		values := map[string]int{}
		for _, line := range lines {
			if part, ok := k.of(line); ok {
				values[part]++
			}
		}
		s.values = append(s.values, values)
	}
	for _, line := range lines {
		s.outlines[outline(line)] = true
		for _, word := range slices.Compact(slices.Sorted(slices.Values(wordsOf(line)))) {
			s.words[word]++
			s.allWords++
		}
	}
	return s
}

// traitsOf returns the traits that some lines have, each once.
func (s *survey) traitsOf(lines ...string) (traits []*trait) {
	known := map[string]bool{}
	for _, line := range lines {
		if isBlank(line) {
			continue
		}
		for _, t := range slices.Concat(edgeTraits(line), s.shapeTraits(line), s.fieldTraits(line), s.wordTraits(line)) {
			if !known[t.words] {
				known[t.words], traits = true, append(traits, t)
			}
		}
	}
	return traits
}

func edgeTraits(line string) (traits []*trait) {
	add := func(words string, price int, mark string, holds func(string) bool) {
		traits = append(traits, &trait{holds: holds, words: words, cost: price, mark: mark})
	}
	text, depth := strings.TrimSpace(line), indentOf(line)
	if depth > 0 {
		add("is indented", cost.LineOpening, "", func(l string) bool { return indentOf(l) > 0 && !isBlank(l) })
		add("is indented by "+strconv.Itoa(depth), cost.LineDepth, "", func(l string) bool {
			return indentOf(l) == depth && !isBlank(l)
		})
	}
	starts := func(mark string, price int) {
		holds := func(l string) bool { return hasPrefix(unindented(l), mark) }
		add("starts with "+lang.Quote(mark), price, mark, holds)
	}
	opens := func(class string, price int, is func(rune) bool) {
		add("starts with "+class, price, "", func(l string) bool { return is(firstRune(unindented(l))) })
	}
	switch first := firstRune(text); {
	case isMark(first):
		starts(string(first), cost.LineOpening)
		if marks := text[:len(text)-len(strings.TrimLeftFunc(text, outsideWord))]; marks != string(first) {
			starts(marks, cost.LineMark)
		}
	case unicode.IsDigit(first):
		opens("a digit", cost.LineOpening, unicode.IsDigit)
	default:
		if opens("a letter", cost.LineOpening, unicode.IsLetter); unicode.IsUpper(first) {
			opens("a capital", cost.LineClass, unicode.IsUpper)
		}
	}
	if last := string(lastRune(text)); isMark(lastRune(text)) {
		add("ends with "+lang.Quote(last), cost.LineEnding, last, func(l string) bool {
			return hasSuffix(trimmed(l), last)
		})
	}
	return traits
}

func (s *survey) shapeTraits(line string) (traits []*trait) {
	add := func(words string, price int, holds func(string) bool) {
		if holds(line) {
			traits = append(traits, &trait{holds: holds, words: words, cost: price})
		}
	}
	own := outline(line)
	for _, r := range own {
		if isMark(r) {
			add("has "+lang.Quote(string(r)), cost.LineMark, hasMark(r))
		}
	}
	add("has a tab", cost.LineMark, func(l string) bool { return strings.Contains(unindented(l), "\t") })
	add("has a digit", cost.LineClass, func(l string) bool { return strings.ContainsFunc(l, unicode.IsDigit) })
	add("has a small letter", cost.LineClass, func(l string) bool { return strings.ContainsFunc(l, unicode.IsLower) })
	add("has several words", cost.LineClass, func(l string) bool {
		return strings.ContainsAny(strings.TrimSpace(l), " \t")
	})
	price := min(cost.LineOutline+cost.OneOf(len(s.outlines)), cost.LineRecurring)
	add("has the shape "+lang.Quote(own), price, func(l string) bool { return hasOutline(l, own) })
	return traits
}

func hasMark(mark rune) func(line string) bool {
	if mark < utf8.RuneSelf {
		return func(line string) bool { return strings.IndexByte(line, byte(mark)) >= 0 }
	}
	return func(line string) bool { return strings.ContainsRune(line, mark) }
}

// recurs is how many lines must have a word for it to be more than one line's data.
const recurs = 3

// recurrence prices a word that n lines have, where so many distinct words come up so many times in all.
func recurrence(n, all, distinct int) int {
	switch {
	case n < recurs:
		return cost.LineRare
	case 2*n*distinct < 3*all:
		return cost.LineRepeated
	}
	return cost.LineRecurring
}

func (s *survey) fieldTraits(line string) (traits []*trait) {
	for i, k := range s.keys {
		if part, ok := k.of(line); ok {
			traits = append(traits, s.fieldIn(i, []string{part}))
		}
	}
	return traits
}

// fieldIn returns the trait of having one of some values in a field.
func (s *survey) fieldIn(index int, parts []string) *trait {
	k, values := s.keys[index], s.values[index]
	recurring, all := 0, 0
	for _, n := range values {
		if all += n; n > 1 {
			recurring += n
		}
	}
	// A field is a category if a few values take up nearly all of it.
	category := 5*recurring >= 4*all && len(values) <= max(all/3, 2)
	t := &trait{cost: cost.LineCategory, byField: true, byCell: k.isCell}
	t.byData = slices.ContainsFunc(parts, func(part string) bool { return strings.ContainsFunc(part, isData) })
	t.byProse = t.byData && !k.isCell && !k.leads
	quoted := make([]string, len(parts))
	for i, part := range parts {
		switch quoted[i] = lang.Quote(part); {
		case part == "":
		case values[part] > 1 && (category || 3*values[part] >= all || !strings.ContainsFunc(part, isData)):
			t.cost += cost.OneOf(min(len(values), all/values[part])) // A common one stands out among any number.
		default:
			t.cost += recurrence(values[part], all, len(values)) - cost.LineCategory
		}
	}
	t.cost += k.cost + (len(parts)-1)*cost.LineFurther
	t.words = "has " + strings.Join(quoted, " or ") + " as its " + k.words
	t.holds = func(line string) bool {
		part, ok := k.of(line)
		return ok && slices.Contains(parts, part)
	}
	if general := t.holds; k.leads && len(parts) == 1 && parts[0] != "" {
		// Most lines are told apart by their first byte.
		t.holds = func(line string) bool {
			return (line == "" || line[0] == parts[0][0] || !isPrinted(line[0])) && general(line)
		}
	}
	return t
}

// isData tells the characters of names and amounts from those of flags such as 0, N/A and TODO.
func isData(r rune) bool { return unicode.IsLower(r) || unicode.IsDigit(r) && r != '0' }

func (s *survey) wordTraits(line string) (traits []*trait) {
	words := wordsOf(line)
	for i, word := range words[:min(len(words), 2*mostFields)] {
		price, byData := cost.LineRare, strings.ContainsFunc(word, isData)
		switch n := s.words[word]; {
		case isDigit(word[0]):
		case n > 1 && len(word) > 1 && !byData:
			price = cost.LineKeyword
		default:
			price = recurrence(n, s.allWords, len(s.words))
		}
		has := func(l string) bool { return find(l, word, 0) >= 0 }
		traits = append(traits, &trait{holds: has, words: "has " + lang.Quote(word), cost: price, byData: byData})
		if i == 0 {
			traits = s.appendEdgeWord(traits, "starts with ", unindented(line)[:find(unindented(line), word, 0)+len(word)])
		}
		if at := strings.LastIndex(line, word); i == len(words)-1 && at > 0 && isMark(lastRune(line[:at])) {
			traits = s.appendEdgeWord(traits, "ends with ", string(lastRune(line[:at]))+strings.TrimSpace(line[at:]))
		}
	}
	return traits
}

// appendEdgeWord appends the trait of starting or ending with a word and its marks, if that recurs.
func (s *survey) appendEdgeWord(traits []*trait, verb, edge string) []*trait {
	t := &trait{words: verb + lang.Quote(edge), cost: cost.LineRecurring, byData: strings.ContainsFunc(edge, isData)}
	atEnd := verb == "ends with "
	t.holds = func(line string) bool {
		line = trimmed(line)
		if atEnd {
			return hasSuffix(line, edge)
		}
		return hasPrefix(line, edge) && !cutsRun(line, len(edge))
	}
	const common = 6 // one line in so many
	switch n := s.count(t.holds); {
	case n < 2:
		return traits
	case n < recurs:
		t.cost = cost.LineRepeated
	case common*n >= len(s.lines):
		t.cost = cost.LineKeyword
	}
	return append(traits, t)
}

func (s *survey) count(holds func(string) bool) (n int) {
	for _, line := range s.lines {
		if holds(line) {
			n++
		}
	}
	return n
}
