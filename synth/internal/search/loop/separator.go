package loop

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/search/constant"
	"tdx/synth/internal/search/like"
	"tdx/synth/internal/search/menu"
	"tdx/synth/internal/search/work"
	"tdx/synth/internal/view"
)

const (
	// mostSeparators bounds the separators that each list is tried with.
	mostSeparators = 12
	// longestPhrase is the length, in bytes, of the longest separator with words in it, such as "</li>\n  <li>".
	longestPhrase = 48
	// mostGlued is how many of an output's words are read. A list has shown its separator by then.
	mostGlued = 48
)

// separatorsIn returns the texts that might stand between the parts of an output, the likeliest first.
// They come from its glue: the stretches that the input cannot have supplied.
func separatorsIn(out, in string) []string {
	glue := glueOf(out, in)
	var short []string
	for _, text := range glue {
		short = appendJoints(short, text)
	}
	slices.SortStableFunc(short, func(a, b string) int { return jointRank(b) - jointRank(a) })
	var found []string
	for _, text := range glue {
		worded := chars.Kinds(text)&chars.Letter != 0 && len(text) <= longestPhrase
		if worded && strings.Count(out, text) > 1 {
			found = append(found, text)
		}
	}
	phrases := len(found)
	for _, separator := range short {
		count := strings.Count(out, separator)
		// A line break may end the last part too, and the mark before it would not.
		within := func(longer string) bool {
			return strings.Contains(longer, separator) && strings.Count(out, longer) == count && separator != "\n"
		}
		if !slices.Contains(found, separator) && !slices.ContainsFunc(found[phrases:], within) {
			found = append(found, separator)
		}
	}
	return work.First(found, mostSeparators)
}

// glueOf returns the first few different texts that stand between an output's data: its numbers, and the
// words that the input has too.
func glueOf(out, in string) (glue []string) {
	end := 0
	for _, item := range view.Alnums.Items(nil, out, mostGlued) {
		word := item.In(out)
		if chars.Kinds(word)&chars.Digit == 0 && !like.Contains(in, word) {
			continue
		}
		if text := out[end:item.Lo]; end > 0 && !slices.Contains(glue, text) {
			glue = append(glue, text)
		}
		end = item.Hi
	}
	if end < len(out) {
		glue = append(glue, out[end:min(len(out), end+constant.LongestWord)])
	}
	return glue
}

// appendJoints adds the parts of some glue that can part items by themselves: a mark, a run of marks or a
// word with the spaces around it. Brackets and quotes belong to the items.
func appendJoints(joints []string, glue string) []string {
	for lo := 0; lo < len(glue); lo = chars.TokenEnd(glue, lo) {
		hi := chars.TokenEnd(glue, lo)
		token := glue[lo:hi]
		spaced := glue[chars.SkipBack(glue, lo, chars.Space):chars.Skip(glue, hi, chars.Space)]
		switch class, _ := chars.At(glue, lo); {
		case class == chars.Space:
			joints = append(joints, token[:chars.Next(token, 0)])
		case class&chars.Alnum != 0:
			if strings.Contains(spaced, " "+token+" ") {
				joints = append(joints, " "+token+" ")
			}
		case !strings.ContainsAny(token, menu.Openers+menu.Closers):
			joints = append(joints, token)
			if rest := glue[hi:]; rest != "" && (rest[0] == ' ' || rest[0] == '\n') {
				joints = append(joints, token+rest[:1])
			}
		}
	}
	for _, marks := range view.Punctuation.Items(nil, glue, -1) {
		if strings.HasSuffix(glue[:marks.Lo], " ") && strings.HasPrefix(glue[marks.Hi:], " ") {
			joints = append(joints, glue[marks.Lo-1:marks.Hi+1])
		}
	}
	return joints
}

// jointRank is higher for what parts more strongly: a line break, then a mark with spaces, then a list's mark.
func jointRank(joint string) int {
	const lineBreak, spaced, listMark = 100, 10, 5
	switch {
	case strings.Contains(joint, "\n"):
		return lineBreak + len(joint)
	case len(joint) > 1 && strings.Contains(joint, " "):
		return spaced + len(joint)
	case strings.ContainsAny(joint, ",;|&\t"):
		return listMark
	case joint == " ":
		return 1
	}
	return 0
}
