package whole

import (
	"strings"
	"unicode/utf8"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// key is a part of a line by which lines are compared, or which a group collects.
type key struct {
	of     func(line string) (part string, ok bool)
	words  string
	cost   int
	isCell bool
	leads  bool // it starts at the line's first mark or letter
}

// mostFields bounds the words and cells of a line that are tried as keys.
const mostFields = 12

var wholeLine = &key{of: func(line string) (string, bool) { return line, true }, words: "text"}

// fieldKeys returns the cells of lines like some, if they have any, and their words.
func fieldKeys(lines []string) (keys []*key) {
	words := 0
	for _, line := range lines {
		words = max(words, len(strings.Fields(line)))
	}
	for _, delimiter := range []byte("\t,;|:=/") {
		cells, having := 0, 0
		for _, line := range lines {
			if n := countCells(line, delimiter); n > 1 {
				cells, having = max(cells, n), having+1
			}
		}
		for i := 0; 2*having > len(lines) && i < min(cells, mostFields); i++ {
			k := cellKey(delimiter, i)
			if keys = append(keys, k); delimiter == ':' && i > 0 && k.isMinute(lines[0]) {
				k.cost += cost.KeyMinute
			}
		}
	}
	for i := range min(words, mostFields) {
		keys = append(keys, wordKey(i))
	}
	if words > 1 {
		keys = append(keys, &key{of: lastWord, words: nth(-1, "word"), cost: cost.LaterField})
	}
	return keys
}

func cellKey(delimiter byte, index int) *key {
	of := func(line string) (string, bool) {
		cell, ok := cellAt(line, delimiter, index)
		return trimmed(cell.In(line)), ok && cell.Len() < len(line)
	}
	words := nth(index, "cell") + " between " + lang.Quote(string(delimiter))
	return &key{of: of, words: words, cost: min(index, 1) * cost.LaterField, isCell: true, leads: index == 0}
}

// isMinute reports a cell between colons that is the middle of a time.
func (k *key) isMinute(line string) bool {
	part, _ := k.of(line)
	at := strings.Index(line, ":"+part+":")
	return len(part) == len("59") && isDigit(part[0]) && isDigit(part[1]) && at > 0 && isDigit(line[at-1])
}

func wordKey(index int) *key {
	of := func(line string) (word string, _ bool) {
		for range index + 1 {
			word, line = cutWord(line)
		}
		return word, word != ""
	}
	return &key{of: of, words: nth(index, "word"), cost: min(index, 1) * cost.LaterField, leads: index == 0}
}

func cutWord(line string) (word, rest string) {
	line = unindented(line)
	for i := range len(line) {
		if line[i] == ' ' || line[i] == '\t' {
			return line[:i], line[i:]
		}
	}
	return line, ""
}

func lastWord(line string) (string, bool) {
	line = trimmed(line)
	start := len(line)
	for start > 0 && line[start-1] != ' ' && line[start-1] != '\t' {
		start--
	}
	return line[start:], line != ""
}

// edgeKeys returns the ends of a line by which sorted lines are often grouped: an initial, a name, a day, an extension.
func edgeKeys() []*key {
	initial := func(line string) (string, bool) {
		line = unindented(line)
		_, size := utf8.DecodeRuneInString(line)
		return line[:size], true
	}
	keys := []*key{{of: initial, words: "first character", cost: cost.KeyInitial}}
	for n, words := range []string{"first name or number", "first two names or numbers", "first three names or numbers"} {
		of := func(line string) (string, bool) {
			end := 0
			for range n + 1 {
				if end = skipRun(line, end, false); end == len(line) {
					return "", false
				}
				end = skipRun(line, end, true)
			}
			return line[:end], true
		}
		keys = append(keys, &key{of: of, words: words, cost: cost.KeyPrefix + n})
	}
	for _, mark := range []byte(".@") {
		of := func(line string) (string, bool) {
			at := strings.LastIndexByte(line, mark)
			return line[at+1:], at >= 0 && at+1 < len(line)
		}
		keys = append(keys, &key{of: of, words: "text after the last " + lang.Quote(string(mark)), cost: cost.KeySuffix})
	}
	return keys
}

// same reports whether two lines both have the key, and alike.
func (k *key) same(a, b string) bool {
	one, ok := k.of(a)
	other, both := k.of(b)
	return ok && both && one == other
}
