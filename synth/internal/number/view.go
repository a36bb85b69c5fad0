package number

import "tdx/synth/internal/lang"

// Finder is a view that finds its items one at a time.
type Finder interface {
	// Find returns the first item that starts at or after from, or an empty range.
	Find(text string, from int) lang.Range
}

// Collect implements [lang.View.Items] for a finder.
func Collect[F Finder](finder F, dst []lang.Range, text string, limit int) []lang.Range {
	for from := 0; limit != 0; limit-- {
		item := finder.Find(text, from)
		if item.Lo == item.Hi {
			break
		}
		dst, from = append(dst, item), item.Hi
	}
	return dst
}

// DigitRuns is the view of unbroken runs of digits.
type DigitRuns struct{}

// Noun implements [lang.View].
func (DigitRuns) Noun() string { return "run of digits" }

// Items implements [lang.View].
func (v DigitRuns) Items(dst []lang.Range, text string, limit int) []lang.Range {
	return Collect(v, dst, text, limit)
}

// Find implements [Finder].
func (DigitRuns) Find(text string, from int) lang.Range {
	for from < len(text) && !IsDigit(text, from) {
		from++
	}
	return lang.Range{Lo: from, Hi: SkipDigits(text, from)}
}

func (s syntax) Noun() string {
	switch {
	case s.thousand != 0:
		return "amount"
	case s.decimalComma:
		return "decimal-comma number"
	default:
		return "number"
	}
}

func (s syntax) Items(dst []lang.Range, text string, limit int) []lang.Range {
	return Collect(s, dst, text, limit)
}

// Find takes marks as part of a number only where they cannot be separators:
// not the hyphen of 3-4, the points of 1.2.3 or the commas of 7,1,250.
func (s syntax) Find(text string, from int) lang.Range {
	run := DigitRuns{}.Find(text, from)
	if run.Lo == run.Hi {
		return run
	}
	if from == 0 && s.fills(text, run) {
		return lang.Range{Hi: len(text)}
	}
	p, lo := s.punctuation(), run.Lo
	follows := func(mark string) bool { return hasAt(text, run.Lo-1, mark) && IsDigit(text, run.Lo-2) }
	if follows(p.group) {
		p.group = ""
	}
	if follows(p.point) {
		return run
	}
	if lo > from && !s.decimalComma && text[lo-1] == '.' && opensNumber(text, lo-1) {
		lo--
	}
	n, _ := scan(text, lo, p)
	if n.places > 0 && hasAt(text, n.end, p.point) && IsDigit(text, n.end+1) {
		return run
	}
	hi := n.end
	if _, end := scanExponent(text, hi); !isAlphanumeric(text, end) && (n.places > 0 || !IsDigit(text, hi+1)) {
		hi = end
	}
	if s.thousand != 0 {
		_, hi = scanSuffix(text, hi)
	}
	return lang.Range{Lo: max(signStart(text, lo), from), Hi: hi}
}

// fills reports whether a text is one number in a form that elsewhere is mostly
// something else: with spaces between thousands, or an amount in brackets for a minus.
func (s syntax) fills(text string, first lang.Range) bool {
	if text[0] == '(' && text[len(text)-1] == ')' {
		v := s.Read(text)
		return v.valid() && (v.scale > 0 || v.Traits&traitNoCurrency == 0 || v.Traits&traitGrouped != 0)
	}
	if first.Lo > 1 || first.Hi == len(text) || text[first.Hi] == '.' || text[first.Hi] == ',' {
		return false
	}
	v := s.Read(text)
	return v.valid() && v.Traits&traitOddGroups != 0
}

// signStart returns where the sign of the number at i stands, or i.
func signStart(text string, i int) int {
	at := i
	if at == 0 || text[at-1] == ' ' {
		return i
	}
	for _, symbol := range currencies {
		if hasAt(text, i-len(symbol), symbol) {
			at -= len(symbol)
		}
	}
	for _, sign := range [...]string{"-", "+", "−"} {
		if hasAt(text, at-len(sign), sign) && opensNumber(text, at-len(sign)) {
			return at - len(sign)
		}
	}
	return i
}

// opensNumber reports whether the mark at i starts something, and joins nothing.
func opensNumber(text string, i int) bool {
	if i == 0 {
		return true
	}
	switch text[i-1] {
	case ' ', '\t', '\n', '(', '[', '{', '<', '>', ',', ';', ':', '=', '"', '\'', '|', '$', '*', '/':
		return true
	case '-':
		return text[i] == '.'
	}
	return false
}
