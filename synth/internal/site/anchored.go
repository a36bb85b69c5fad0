package site

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/convert"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/lex"
)

// LooksLikeCode reports whether a text has a mark that programs have and records seldom do.
func LooksLikeCode(text string) bool {
	if !strings.ContainsAny(text, "([=;{&|:>") {
		return false
	}
	p := lex.Read(text)
	for i, t := range p.Tokens {
		afterName := p.Glued(i) && (p.Tokens[i-1].Kind == lex.Word || p.At(i-1) == "!")
		switch token := p.At(i); token {
		case "(", "[":
			if afterName {
				return true
			}
		case ";", "{":
			if p.Breaks(i + 1) {
				return true
			}
		case "=", "==", "!=", "===", ":=", "+=", "->", "=>", "::", "&&", "||":
			if i > 0 && t.Setting != lex.String {
				return true
			}
		}
	}
	return false
}

// IsName reports a word, or words joined by dots or hyphens.
func IsName(text string) bool {
	kinds := chars.Kinds(text)
	return kinds&chars.Letter != 0 && kinds&^(chars.Alnum|chars.Underscore|chars.Dot|chars.Hyphen) == 0
}

// ownWords returns the pattern's words that the body keeps, and those that go.
func (r *reading) ownWords() (kept, gone []string) {
	for i, e := range r.Pattern.Elements {
		switch {
		case !lex.IsWord(e.Text):
		case r.Writes(i) > 0 && e.Kind != lang.Name:
			kept = append(kept, e.Text)
		default:
			gone = append(gone, e.Text)
		}
	}
	return kept, gone
}

// written returns the text that the body has of its own.
func (r *reading) written() (text string) {
	for _, part := range r.Body {
		text += part.Text
	}
	return text
}

func isNumber(word string) bool { return chars.Kinds(word) == chars.Digit }

func (r *reading) renames() bool {
	_, gone := r.ownWords()
	named := r.Pattern.Elements[0].Kind == lang.Name || chars.Kinds(r.written())&chars.Letter != 0
	return named && gone != nil && len(r.holes) == 0
}

func (r *reading) isAnchored() bool {
	kept, gone := r.ownWords()
	// A number is data, and so is a word that comes back in another style, until a second example has it too.
	squeezed := strings.Join(convert.NameParts(r.written()), "")
	isData := func(word string) bool {
		return isNumber(word) || strings.Contains(squeezed, strings.Join(convert.NameParts(word), "")) && !strings.Contains(r.written(), word)
	}
	several := len(r.sites) > 1 && r.isVaried()
	switch {
	case r.Deletes, r.Inserts && kept != nil:
		return true
	case gone != nil:
		return several || !slices.ContainsFunc(gone, isData) || r.namesCall()
	case kept != nil:
		return r.namesCall() && (several || !r.addsAtEdge()) || several && !r.addsAtEdge() || r.extendsWord() && !isNumber(kept[0])
	}
	if slices.ContainsFunc(r.Pattern.Elements, func(e lang.Element) bool { return e.Twin != 0 }) {
		return true
	}
	return several && r.marksGo()
}

func (r *reading) marksGo() bool {
	for i, e := range r.Pattern.Elements {
		if e.Kind == lang.Literal && r.Writes(i) == 0 {
			return true
		}
	}
	return false
}

// isPlain reports whether a place differs from the sites in nothing that binds. With no samples the examples were written
// for the purpose, and what else they happen to show is not held against an anchored pattern.
func (r *reading) isPlain(here *sighting) bool {
	lacking := r.lacking(here.facts)
	lacks := func(a aspect) bool { return lacking.has(int(a)) }
	changes := func(a aspect, fact string) bool { return lacks(a) && (r.shared[a] == fact || here.facts[a] == fact) }
	if changes(leftKind, joint) || changes(right1, "(") || r.shared[leftKind] == joint && lacks(left2) {
		return false
	}
	// A word that is found everywhere means little without its neighbours, and neighbours that several examples share are meant.
	for _, a := range [...]aspect{left1, right1} {
		if lacks(a) && (r.weak || r.isVaried() && lex.IsWord(r.shared[a])) {
			return false
		}
	}
	return !r.Deletes || r.namesCall() || lacking == 0
}

// isWeak reports a pattern that is just one mark, or one short or common word.
func (r *reading) isWeak() bool {
	const short = 3
	e := r.Pattern.Elements[r.Pattern.Anchor]
	return len(r.literals) == 1 && len(r.holes) == 0 && (len(e.Text) <= short || lex.IsCommon(e.Text) || isNumber(e.Text)) && !r.namesCall()
}

// isVaried reports whether the sites come from more than one line.
func (r *reading) isVaried() bool { return r.earlier != nil }

// namesCall reports a pattern with the name of a call in it.
func (r *reading) namesCall() bool {
	elements := r.Pattern.Elements
	for i, e := range elements {
		next := r.shared[right1]
		if i+1 < len(elements) {
			next = elements[i+1].Text
		}
		if lex.IsWord(e.Text) && (next == "(" || next == "!") {
			return true
		}
	}
	return false
}

// addsAtEdge reports a clause that only puts text before or after its line, which any line could be given.
func (r *reading) addsAtEdge() bool {
	added := len(r.Body) - r.keptHead - r.keptTail
	last := r.Pattern.Elements[len(r.Pattern.Elements)-1]
	atStart := r.keptHead <= 2 && (r.keptHead == 0 && r.sites[0].facts[left1] == "" || r.Pattern.Elements[0].Kind == lang.LineStart)
	atEnd := r.keptTail <= 2 && (r.keptTail == 0 && r.sites[0].facts[right1] == "" || last.Kind == lang.LineEnd)
	return added == 1 && (atStart || atEnd)
}

// extendsWord reports a clause that makes a name longer, as state.ok is than ok.
func (r *reading) extendsWord() bool {
	text := r.written()
	return len(r.Pattern.Elements) == 1 && IsName(strings.NewReplacer("::", ".", "->", ".").Replace(text)) && len(r.Body) == 2
}

// Distinct reports whether each case has words of its own that go, as several migrations do and no one reshape would.
func Distinct(cases []Case) bool {
	return !slices.ContainsFunc(cases, func(c Case) bool { return !c.Renames && !c.Calls })
}
