package number

import (
	"slices"
	"strings"

	"tdx/synth/internal/cost"
)

// token is the numeral that starts an output.
type token struct {
	numeral
	spaces    int // before it
	bracketed bool
	rest      string
}

// shown is one way to read the numerals that start the outputs.
type shown struct {
	punctuation
	tokens []token
	cost   int
}

// priced is a part of a conversion with its share of the cost.
type priced[T any] struct {
	part T
	cost int
}

func scanToken(output string, p punctuation) (t token, ok bool) {
	for t.spaces < maxWidth && hasAt(output, t.spaces, " ") {
		t.spaces++
	}
	start := t.spaces
	if t.bracketed = hasAt(output, start, "("); t.bracketed {
		start++
	}
	if t.numeral, ok = scan(output, start, p); !ok || t.value.state != exact || t.digits > maxWidth || t.places > maxScale {
		return t, false
	}
	if t.bracketed {
		ok = t.sign == 0 && hasAt(output, t.end, ")")
		t.value, t.end = t.value.neg(), min(t.end+1, len(output))
	}
	t.rest = output[t.end:]
	return t, ok
}

// read scans every output, reusing the tokens' memory.
func (s *shown) read(outputs []string, p punctuation) bool {
	s.punctuation, s.tokens, s.cost = p, s.tokens[:0], 0
	for _, output := range outputs {
		t, ok := scanToken(output, p)
		if !ok {
			return false
		}
		s.tokens = append(s.tokens, t)
	}
	return true
}

func (s *shown) any(has func(*token) bool) bool {
	for i := range s.tokens {
		if has(&s.tokens[i]) {
			return true
		}
	}
	return false
}

// usesItsMarks reports whether no simpler punctuation reads the same tokens.
func (s *shown) usesItsMarks() bool {
	return (s.group == "" || s.any(func(t *token) bool { return t.grouped })) &&
		(s.point != "," || s.group == "." || s.any(func(t *token) bool { return t.places > 0 }))
}

// places returns the fewest and most places shown, and the most that end in a zero.
func (s *shown) places() (fewest, most, filled int) {
	fewest = maxScale
	for i := range s.tokens {
		t := &s.tokens[i]
		fewest, most = min(fewest, t.places), max(most, t.places)
		if t.value.coef%10 == 0 {
			filled = max(filled, t.places)
		}
	}
	return fewest, most, filled
}

// budget is the most that a solved parameter may cost: about what the digits would as constants.
func (s *shown) budget() int {
	digits := 0
	for i, t := range s.tokens {
		if i == 0 || t.value != s.tokens[i-1].value {
			digits += t.digits + t.places
		}
	}
	return cost.NumberSlack + cost.NumberDigit*digits
}

// variants are formats under construction. Each step multiplies them by its options.
type variants []priced[format]

// vary adds a changed copy of each variant.
func (vs variants) vary(extra int, change func(*format)) variants {
	n := len(vs)
	vs = append(vs, vs...)
	vs[n:].set(extra, change)
	return vs
}

func (vs variants) set(extra int, change func(*format)) {
	for i := range vs {
		change(&vs[i].part)
		vs[i].cost += extra
	}
}

// formats proposes the formats that the tokens suggest, but for their places.
// They have yet to be checked.
func (s *shown) formats(dst variants, values []Value) variants {
	vs := append(dst, priced[format]{*plain, s.cost})
	if s.point != "" {
		vs[0].part.point = s.point
	}
	s.setSign(vs)
	vs = s.varySpaces(s.varyZeros(s.varyGroups(vs), values))
	if !s.any(func(t *token) bool { return !strings.HasPrefix(t.rest, OrdinalSuffix(t.value.abs().coef)) }) {
		vs = vs.vary(cost.NumberOrdinal, func(f *format) { f.ordinal = true })
	}
	return vs
}

func (s *shown) setSign(vs variants) {
	if c := s.tokens[0].currency; c != 0 {
		vs.set(cost.NumberCurrency, func(f *format) { f.currency = currencies[c-1] })
	}
	if s.any(func(t *token) bool { return t.sign == '-' && t.value.isZero() }) {
		vs.set(0, func(f *format) { f.minusZero = true })
	}
	switch {
	case s.any(func(t *token) bool { return t.bracketed }):
		vs.set(cost.NumberAccounting, func(f *format) { f.sign = brackets })
	case s.any(func(t *token) bool { return t.sign == '+' }):
		vs.set(cost.NumberPlus, func(f *format) { f.sign = plusToo })
	}
}

func (s *shown) varyGroups(vs variants) variants {
	switch {
	case s.group != "":
		vs.set(cost.NumberGrouping, func(f *format) { f.group = s.group })
		// Below a lakh the two systems agree, and only the rupee speaks for the Indian one.
		if vs[0].part.currency == "₹" {
			vs.set(cost.NumberIndian, func(*format) {})
			return vs.vary(-cost.NumberIndian, func(f *format) { f.indian = true })
		}
		if s.any(func(t *token) bool { return t.digits > 5 }) {
			return vs.vary(cost.NumberIndian, func(f *format) { f.indian = true })
		}
	case s.tokens[0].currency != 0 && s.point == "." && !s.any(func(t *token) bool { return t.digits > 3 }):
		vs.set(0, func(f *format) { f.group = "," })
		return vs.vary(cost.NumberIdleGroups, func(f *format) { f.group = "" })
	}
	return vs
}

func (s *shown) varyZeros(vs variants, values []Value) variants {
	if s.any(func(t *token) bool { return t.digits == 0 }) {
		vs.set(cost.NumberZeroPad, func(f *format) { f.digits = 0 })
		return vs
	}
	i := slices.IndexFunc(s.tokens, func(t token) bool { return t.padded })
	if i < 0 {
		return vs
	}
	t, base := s.tokens[i], slices.Clone(vs)
	vs.set(cost.NumberZeroPad, func(f *format) { f.digits = t.digits })
	if int(values[i%len(values)].width) == t.digits {
		vs.set(cost.NumberFixedWidth, func(*format) {})
		vs = vs.vary(-cost.NumberFixedWidth, func(f *format) { f.digits = asGiven })
	}
	if t.places > 0 || t.sign == '-' {
		base.set(cost.NumberZeroPad+cost.NumberTotalWidth, func(f *format) { f.zeros, f.width = true, t.end-t.spaces })
		vs = append(vs, base...)
	}
	return vs
}

func (s *shown) varySpaces(vs variants) variants {
	// One space everywhere is more likely a separator than padding.
	price := func(spaces func(*token) int) int {
		if s.any(func(t *token) bool { return spaces(t) != 1 }) {
			return cost.NumberSpaces
		}
		return cost.NumberOneSpace
	}
	if i := slices.IndexFunc(s.tokens, func(t token) bool { return t.spaces > 0 }); i >= 0 {
		t := s.tokens[i]
		vs.set(price(func(t *token) int { return t.spaces }), func(f *format) { f.zeros, f.width = false, t.end })
		if s.any(func(t *token) bool { return t.places > 0 }) {
			vs = vs.vary(0, func(f *format) { f.aligned, f.width = true, t.end-t.places-min(t.places, 1) })
		}
	}
	if s.point == "" {
		return vs
	}
	bare := func(t *token) bool { return t.places == 0 && hasAt(t.rest, 0, s.point) }
	trailing := func(t *token) int {
		rest := t.rest
		if bare(t) {
			rest = rest[len(s.point):]
		}
		return min(len(rest)-len(strings.TrimLeft(rest, " ")), maxWidth)
	}
	i := slices.IndexFunc(s.tokens, func(t token) bool { return (t.places > 0 || bare(&t)) && trailing(&t) > 0 })
	if i < 0 || !s.any(func(t *token) bool { return trailing(t) != 1 || strings.Trim(t.rest, " ") == "" }) {
		return vs
	}
	fraction, barePoint := s.tokens[i].places+trailing(&s.tokens[i]), s.any(bare)
	return vs.vary(cost.NumberSpaces, func(f *format) { f.fraction, f.barePoint = fraction, barePoint })
}

// placeOptions proposes the fewest places to write after a rounding or none.
func (s *shown) placeOptions(dst []priced[int], a arithmetic, r rounding) []priced[int] {
	fewest, most, filled := s.places()
	switch {
	case r.none():
		keep, trim := 0, cost.NumberTrimmed
		if a.shift < 0 {
			// Cents keep their two places as dollars.
			trim = cost.NumberOtherPlaces
		} else if a.scales() {
			keep, trim = cost.NumberOtherPlaces, 0
		}
		dst = append(dst, priced[int]{asGiven, keep})
		if filled > 0 {
			return append(dst, priced[int]{filled, cost.NumberLeastPlaces})
		}
		if a.term.coef != 0 && !a.scales() && most == 0 {
			return dst
		}
		return append(dst, priced[int]{0, trim})
	case r.significant > 0:
		return append(dst, priced[int]{filled, 0}, priced[int]{asGiven, cost.NumberOtherPlaces})
	case filled > 0 || most == 0:
		return append(dst, priced[int]{filled, 0})
	case fewest == most && most >= r.step.places():
		return append(dst, priced[int]{most, 0}, priced[int]{0, cost.NumberOtherPlaces})
	case fewest > 0:
		dst = append(dst, priced[int]{fewest, cost.NumberLeastPlaces})
	}
	return append(dst, priced[int]{0, cost.NumberOtherPlaces})
}
