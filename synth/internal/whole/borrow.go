package whole

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"tdx/synth/internal/lang"
)

// borrowed returns the longest run of new words in a unit's output that a line has too, in any case.
func borrowed(u *unit, line string) string {
	theirs, own := wordsOf(line), wordRanges(u.out)
	var best lang.Range
	for i := range own {
		for j := range theirs {
			for n := 0; i+n < len(own) && j+n < len(theirs) && u.newWords[i+n]; n++ {
				if !strings.EqualFold(own[i+n].In(u.out), theirs[j+n]) {
					break
				}
				if run := (lang.Range{Lo: own[i].Lo, Hi: own[i+n].Hi}); run.Len() > best.Len() {
					best = run
				}
			}
		}
	}
	return best.In(u.out)
}

// converted is borrowed for words that may have been put in another order, cut short, run together or parted,
// as those of a date or a name are.
func converted(u *unit, line string) string {
	theirs := wordsOf(line)
	for _, word := range theirs {
		if parts := humpsOf(word); len(parts) > 1 {
			theirs = append(theirs, parts...)
		}
	}
	var best, run lang.Range
	for i, word := range wordRanges(u.out) {
		if !u.newWords[i] || !madeFrom(word.In(u.out), theirs) {
			run = lang.Range{}
			continue
		}
		if run.Len() == 0 {
			run.Lo = word.Lo
		}
		if run.Hi = word.Hi; run.Len() > best.Len() {
			best = run
		}
	}
	return best.In(u.out)
}

// madeFrom reports whether each part of a word is one of some others, or stands for one.
func madeFrom(word string, others []string) bool {
	const shortest = 3
	known := func(part string) bool {
		return slices.ContainsFunc(others, func(other string) bool {
			n := numberOf(part)
			shortened := n < 0 && len(part) >= shortest && !hasDigit(part) &&
				strings.HasPrefix(strings.ToLower(other), strings.ToLower(part))
			return strings.EqualFold(part, other) || shortened || n >= 0 && n == numberOf(other)
		})
	}
	return known(word) || !slices.ContainsFunc(humpsOf(word), func(part string) bool { return !known(part) })
}

// numberOf returns the number that a word is, or the month that it names, or -1.
func numberOf(word string) int {
	if n, err := strconv.Atoi(word); err == nil {
		return n
	}
	for _, layout := range []string{"Jan", "January"} {
		if date, err := time.Parse(layout, word); err == nil {
			return int(date.Month())
		}
	}
	return -1
}

// humpsOf parts a word before each capital that follows a small letter.
func humpsOf(word string) (parts []string) {
	start := 0
	for i, r := range word {
		if unicode.IsUpper(r) && unicode.IsLower(lastRune(word[:i])) {
			parts, start = append(parts, word[start:i]), i
		}
	}
	return append(parts, word[start:])
}
