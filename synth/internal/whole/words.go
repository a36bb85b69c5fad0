package whole

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"tdx/synth/internal/lang"
)

func isBlank(line string) bool {
	return (line == "" || line[0] <= ' ' || line[0] >= utf8.RuneSelf) && strings.TrimSpace(line) == ""
}

func unindented(line string) string { return line[indentOf(line):] }

func indentOf(line string) (n int) {
	for n < len(line) && (line[n] == ' ' || line[n] == '\t') {
		n++
	}
	return n
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func hasDigit(text string) bool { return indexDigit(text) >= 0 }

func indexDigit(text string) int {
	for i := range len(text) {
		if isDigit(text[i]) {
			return i
		}
	}
	return -1
}

// trimmed is [strings.TrimSpace], without the call for a text that plainly needs none.
func trimmed(text string) string {
	if text != "" && isPrinted(text[0]) && isPrinted(text[len(text)-1]) {
		return text
	}
	return strings.TrimSpace(text)
}

// hasPrefix and hasSuffix look at one byte before they call a comparison. The part is not empty.
func hasPrefix(text, part string) bool {
	return text != "" && text[0] == part[0] && (len(part) == 1 || strings.HasPrefix(text, part))
}

func hasSuffix(text, part string) bool {
	return text != "" && text[len(text)-1] == part[len(part)-1] && (len(part) == 1 || strings.HasSuffix(text, part))
}

func isPrinted(b byte) bool { return b-'!' <= '~'-'!' }

// smallBit is set in the small letters of ASCII, and not in their capitals.
const smallBit = 'a' - 'A'

func inWord(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r|smallBit && r|smallBit <= 'z' || isDigit(byte(r))
	}
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}

// skipRun returns the end of the characters from an offset on that are in words, or else outside them.
func skipRun(text string, at int, ofWord bool) int {
	for at < len(text) && text[at] < utf8.RuneSelf {
		if class := asciiOutlines[text[at]]; (class == 'a' || class == '0') != ofWord {
			return at
		}
		at++
	}
	return len(text) - len(strings.TrimLeftFunc(text[at:], func(r rune) bool { return inWord(r) == ofWord }))
}

func outsideWord(r rune) bool { return !inWord(r) }

func isMark(r rune) bool { return !inWord(r) && !unicode.IsSpace(r) && r != utf8.RuneError }

func firstRune(text string) rune {
	if text != "" && text[0] < utf8.RuneSelf {
		return rune(text[0])
	}
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func lastRune(text string) rune {
	r, _ := utf8.DecodeLastRuneInString(text)
	return r
}

// wordRanges returns the runs of letters and digits in a text.
func wordRanges(text string) (words []lang.Range) {
	for i, r := range text {
		switch last := len(words) - 1; {
		case !inWord(r):
		case last >= 0 && words[last].Hi == i:
			words[last].Hi += utf8.RuneLen(r)
		default:
			words = append(words, lang.Range{Lo: i, Hi: i + utf8.RuneLen(r)})
		}
	}
	return words
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, outsideWord)
}

// cutsRun reports an offset between two digits or between two letters.
func cutsRun(text string, at int) bool {
	if at == 0 || at == len(text) || text[at-1] == ' ' || text[at] == ' ' {
		return false
	}
	left, right := lastRune(text[:at]), firstRune(text[at:])
	return inWord(left) && inWord(right) && unicode.IsDigit(left) == unicode.IsDigit(right)
}

// occurrences returns where a part stands in a text, other than inside a longer word or number.
func occurrences(text, part string) (found []lang.Range) {
	for at := find(text, part, 0); at >= 0; at = find(text, part, at+len(part)) {
		found = append(found, lang.Range{Lo: at, Hi: at + len(part)})
	}
	return found
}

// find returns the first of the occurrences from an offset on, or -1.
func find(text, part string, from int) int {
	for part != "" {
		n := strings.Index(text[from:], part)
		if n < 0 {
			break
		}
		if from += n; !cutsRun(text, from) && !cutsRun(text, from+len(part)) {
			return from
		}
		from++
	}
	return -1
}

// outline reduces each run of words to "a" and each number to "0", and keeps the marks.
func outline(line string) string { return string(appendOutline(nil, line)) }

// asciiOutlines holds what each character is in an outline, or 0 if it is nothing.
var asciiOutlines = func() (classes [utf8.RuneSelf]byte) {
	for b := range classes {
		copy(classes[b:b+1], appendOutline(nil, string(rune(b))))
	}
	return classes
}()

// hasOutline compares a line with an outline, and stops at the first difference.
func hasOutline(line, want string) bool {
	n, last := 0, byte(0)
	for i := range len(line) {
		if line[i] >= utf8.RuneSelf {
			var buffer [64]byte
			return string(appendOutline(buffer[:0], line)) == want
		}
		class := asciiOutlines[line[i]]
		if class == 0 || class == last && (class == 'a' || class == '0') {
			continue
		}
		if n == len(want) || want[n] != class {
			return false
		}
		n, last = n+1, class
	}
	return n == len(want)
}

func appendOutline(b []byte, line string) []byte {
	for _, r := range strings.TrimSpace(line) {
		class := byte('a')
		switch {
		case isMark(r):
			b = utf8.AppendRune(b, r)
			continue
		case unicode.IsSpace(r):
			continue
		case unicode.IsDigit(r):
			class = '0'
		}
		if len(b) == 0 || b[len(b)-1] != class {
			b = append(b, class)
		}
	}
	return b
}

// altered returns the parts of two lines that lie between the whole words and marks that they share at both ends.
func altered(in, out string) (gone, fresh lang.Range) {
	head, tail := 0, 0
	for head < min(len(in), len(out)) && in[head] == out[head] {
		head++
	}
	for head > 0 && (splits(in, head) || splits(out, head)) {
		head--
	}
	for head+tail < min(len(in), len(out)) && in[len(in)-1-tail] == out[len(out)-1-tail] {
		tail++
	}
	for tail > 0 && (splits(in, len(in)-tail) || splits(out, len(out)-tail)) {
		tail--
	}
	return lang.Range{Lo: head, Hi: len(in) - tail}, lang.Range{Lo: head, Hi: len(out) - tail}
}

func splits(text string, at int) bool {
	return at < len(text) && (!utf8.RuneStart(text[at]) || cutsRun(text, at))
}

// nth words an index that counts from 0, or from -1 at the end.
func nth(index int, noun string) string {
	switch index {
	case -1:
		return "last " + noun
	case 0:
		return "first " + noun
	}
	return noun + " " + strconv.Itoa(index+1)
}
