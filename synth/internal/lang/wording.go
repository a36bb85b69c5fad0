package lang

import (
	"fmt"
	"strconv"
	"strings"
)

// The subjects of a rule's wording.
const (
	Record = "the text"
	item   = "itself"
)

// Quote writes a user's text so that its edges and invisible characters show.
func Quote(text string) string {
	quoted := strconv.Quote(text)
	if strings.Contains(text, `"`) && !strings.Contains(text, "'") {
		return "'" + strings.ReplaceAll(quoted[1:len(quoted)-1], `\"`, `"`) + "'"
	}
	return quoted
}

// Plural returns the plural of a noun phrase whose head is its first word, or its last if it has no qualifier.
func Plural(noun string) string {
	if strings.HasPrefix(noun, `"`) || strings.HasPrefix(noun, "'") {
		return noun
	}
	for _, qualifier := range []string{" of ", " in ", " between ", " like ", " with ", " after ", " before ", " above "} {
		if head, rest, found := strings.Cut(noun, qualifier); found {
			return Plural(head) + qualifier + rest
		}
	}
	if one, other, found := strings.Cut(noun, " or "); found {
		return Plural(one) + " and " + Plural(other)
	}
	return noun + "s"
}

func ordinal(index int) string {
	words := [...]string{"", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"}
	switch {
	case index == -1:
		return "last"
	case index < 0:
		return ordinal(-index) + " last"
	case index < len(words):
		return words[index]
	case index/10%10 != 1 && index%10 >= 1 && index%10 <= 3:
		return strconv.Itoa(index) + [...]string{"st", "nd", "rd"}[index%10-1]
	}
	return strconv.Itoa(index) + "th"
}

// Describe words the rule, as applied to a subject such as "the text".
func (r Rule) Describe(subject string) string {
	parts := make([]string, len(r))
	for i, branch := range r {
		parts[i] = branch.Seq.Describe(subject)
		if when := r.When(i); when != "" {
			parts[i] = when + ": " + parts[i]
		}
	}
	return strings.Join(parts, "; ")
}

// When words the condition of a branch. It is empty for a rule without conditions.
func (r Rule) When(branch int) string {
	switch test := r[branch].Test; {
	case test != nil:
		return "if " + test.Describe()
	case len(r) == 1:
		return ""
	case branch == len(r)-1:
		return "otherwise"
	}
	return "where possible"
}

// Describe words the test as a clause.
func (t *Test) Describe() string {
	subject := "it"
	if len(t.Span) > 0 {
		subject = "the " + t.Span.Describe("")
	}
	one := t.View.Noun()
	switch {
	case Plural(one) == one:
	case strings.ContainsAny(one[:1], "aeiou"):
		one = "an " + one
	default:
		one = "a " + one
	}
	if t.View.Noun() == "character" && t.Where == Anywhere && t.Count == 1 {
		if t.Negate {
			return subject + " is empty"
		}
		return subject + " is not empty"
	}
	verbs := [...][2]string{
		Anywhere:   {"has", "lacks"},
		AtStart:    {"starts with", "does not start with"},
		AtEnd:      {"ends with", "does not end with"},
		Throughout: {"is", "is not"},
	}[t.Where]
	if t.Count > 1 {
		verbs, one = [2]string{"has at least", "has fewer than"}, fmt.Sprint(t.Count, " ", Plural(t.View.Noun()))
	}
	if t.Negate {
		return subject + " " + verbs[1] + " " + one
	}
	return subject + " " + verbs[0] + " " + one
}

// Describe words the pieces in order. For a record that is a template of its output.
func (s Seq) Describe(subject string) string {
	switch {
	case len(s) == 0:
		return "nothing"
	case subject == Record && (len(s) > 1 || s[0].isListing()):
		return s.template(subject, subject)
	}
	parts := make([]string, len(s))
	for i, piece := range s {
		if parts[i] = piece.Describe(subject); piece.Loop != nil && len(s) > 1 {
			parts[i] = "(" + parts[i] + ")"
		}
	}
	return strings.Join(parts, ", ")
}

// Describe words the piece.
func (p *Piece) Describe(subject string) string {
	switch {
	case p.Source == Constant:
		return Quote(p.Constant)
	case p.Source == Counter:
		subject = "its number in the list"
	case p.Source == Outer:
		subject = p.Span.Describe("the whole text")
	case len(p.Span) > 0 && subject == item:
		subject = "its " + p.Span.Describe("")
	case len(p.Span) > 0:
		subject = p.Span.Describe("")
	}
	switch {
	case p.Loop != nil:
		subject = p.Loop.Describe(subject)
	case p.Convert != nil:
		subject = p.Convert.Describe(subject)
	}
	if p.Optional {
		subject += " (if any)"
	}
	return subject
}

// Describe words the span as a part of whole, which may be left unsaid.
func (s Span) Describe(whole string) string {
	words, cutting := whole, false
	for _, step := range s {
		phrase, cut := step.describe()
		switch {
		case cut && cutting:
			words += ", then " + phrase
		case words == "" && cut:
			words = "text " + phrase
		case words == "":
			words = phrase
		case cut:
			words += " " + phrase
		default:
			words = phrase + " of the " + strings.TrimPrefix(words, "the ")
		}
		cutting = cut
	}
	return words
}

// describe words the step, and says whether as a cut ("after the …") or as a part.
func (s Step) describe() (phrase string, cut bool) {
	item := ordinal(s.Index) + " " + s.View.Noun()
	if s.Column != 0 {
		item = fmt.Sprintf("%s number %s (n is column %d)", s.View.Noun(), strings.Replace(Form{Length, max(s.Index, -s.Index) - 1}.String(), "L", "n", 1), s.Column)
		if s.Index < 0 {
			item += " from the end"
		}
	}
	phrase, cut = [...]string{"", "from the ", "after the ", "through the ", "before the "}[s.Take]+item, s.Take != Item
	if s.Lenient {
		phrase += " (if any)"
	}
	return phrase, cut
}
