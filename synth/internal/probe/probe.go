// Package probe makes up inputs that are a little unlike an example, on which rival rules may differ.
package probe

import (
	"slices"
	"strconv"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

const (
	// longest is the length, in bytes, past which a made-up input is too long for a person to answer.
	longest = 400
	// mostTokens and mostLists bound what is varied in one text. Every rival is run on every variation.
	mostTokens, mostLists = 6, 2
)

// Probe is a made-up input.
type Probe struct {
	Text   string
	Length bool // it differs from the example only in the length of a list or token
}

// Around returns variations of text, the most natural first.
func Around(text string, lists []lang.View) []Probe {
	if len(text) > longest {
		return nil
	}
	var probes []Probe
	add := func(variant string, length bool) {
		same := func(p Probe) bool { return p.Text == variant }
		if variant != text && variant != "" && !slices.ContainsFunc(probes, same) {
			probes = append(probes, Probe{variant, length})
		}
	}
	for _, v := range slices.Concat(lists, Lists(text)) {
		for _, more := range [...]int{1, 2, 3} {
			if longer, ok := Resize(text, v, len(v.Items(nil, text, -1))+more); ok {
				add(longer, true)
			}
		}
	}
	tokens := view.Alnums.Items(nil, text, mostTokens)
	each := func(change func(token string) string) {
		for _, token := range tokens {
			add(text[:token.Lo]+change(token.In(text))+text[token.Hi:], false)
		}
	}
	each(func(token string) string {
		return token + fresh(token, token[chars.TokenStart(token, len(token)):], 1)[0]
	})
	each(func(token string) string { return token + " " + vary(token, 0) })
	for _, digits := range [...]string{"7", "25", "13", "08", "1975"} {
		for _, run := range view.Digits.Items(nil, text, mostTokens) {
			add(text[:run.Lo]+strings.Repeat(digits, run.Len())[:run.Len()]+text[run.Hi:], false)
		}
	}
	return probes
}

// Lists returns the views under which text is most plainly a list.
func Lists(text string) []lang.View {
	var views []lang.View
	for _, delimiter := range [...]string{"\n", "\t", ", ", ",", "; ", ";", "|", "/", " ", ".", "-", "_"} {
		spaced := slices.Contains(views, lang.View(view.Fields{Delimiter: delimiter + " "}))
		if strings.Contains(text, delimiter) && len(views) < mostLists && !spaced {
			views = append(views, view.Fields{Delimiter: delimiter})
		}
	}
	if views == nil {
		views = append(views, view.Characters)
	}
	return views
}

// Resize returns text with its list made longer or shorter: characters at the end, other items before the last.
func Resize(text string, v lang.View, length int) (string, bool) {
	items := v.Items(nil, text, -1)
	if len(items) == 0 || length < 1 {
		return "", length == 0
	}
	last := items[len(items)-1]
	if length <= len(items) {
		return text[:items[length-1].Hi] + text[last.Hi:], true
	}
	var resized string
	switch {
	case view.Is(v, view.Single):
		resized = text[:last.Hi] + strings.Join(fresh(text, last.In(text), length-len(items)), "") + text[last.Hi:]
	case len(items) < 2:
		return "", false
	default:
		previous := items[len(items)-2]
		gap, model := text[previous.Hi:last.Lo], last.In(text)
		if len(items) > 2 {
			model = previous.In(text)
		}
		var added strings.Builder
		for n := range length - len(items) {
			added.WriteString(vary(model, n) + gap)
		}
		resized = text[:last.Lo] + added.String() + text[last.Lo:]
	}
	return resized, len(v.Items(nil, resized, -1)) == length
}

var words = []string{"lee", "kim", "max", "sam", "joy", "ray", "ann", "ben"}

// vary returns the item with its last token replaced by the nth other of its kind.
func vary(item string, n int) string {
	hi := chars.SkipBack(item, len(item), chars.Separator)
	lo := chars.SkipBack(item, hi, chars.Alnum)
	token := item[lo:hi]
	word := words[n%len(words)]
	switch kinds := chars.Kinds(token); {
	case kinds == chars.Digit:
		word = strconv.Itoa(61 + n)
	case chars.Count(token) == 1:
		word = string(rune('p' + n%10))
	}
	return item[:lo] + caseLike(word, token) + item[hi:]
}

func caseLike(word, model string) string {
	switch first, _ := chars.At(model, 0); {
	case first != chars.Upper:
		return word
	case chars.Kinds(model)&chars.Lower == 0:
		return strings.ToUpper(word)
	}
	return strings.ToUpper(word[:1]) + word[1:]
}

// fresh returns count characters like model's last, which text lacks for as long as there are such.
func fresh(text, model string, count int) []string {
	alphabet := "abcdefghijklmnopqrstuvwxyz"
	switch class, _ := chars.Before(model, len(model)); class {
	case chars.Digit:
		alphabet = "1234567890"
	case chars.Upper:
		alphabet = strings.ToUpper(alphabet)
	}
	at := strings.Index(alphabet, model[len(model)-1:]) + 1
	found := make([]string, 0, count)
	for tried := 0; len(found) < count; tried++ {
		next := string(alphabet[(at+tried)%len(alphabet)])
		if tried >= len(alphabet) || !strings.Contains(text, next) {
			found = append(found, next)
		}
	}
	return found
}
