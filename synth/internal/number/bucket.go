package number

import (
	"fmt"
	"slices"
	"strings"

	"tdx/synth/internal/cost"
)

// maxJoint bounds the text between the ends of a range.
const maxJoint = 10

// bucket writes the range that holds a number, such as "80-90" or "76-100".
type bucket struct {
	// edge finds the low end by rounding down, or the high end by rounding up.
	edge   rounding
	width  Decimal
	joint  string
	format format
}

func (b *bucket) write(dst []byte, v Value) ([]byte, bool) {
	lo := b.edge.apply(v.Decimal)
	if b.edge.mode == up {
		lo = lo.sub(b.width)
	}
	dst, ok := b.format.write(dst, Value{Decimal: lo, width: v.width})
	if !ok {
		return dst, false
	}
	return b.format.write(append(dst, b.joint...), Value{Decimal: lo.add(b.width), width: v.width})
}

func (b *bucket) traits(d Decimal) uint64 { return When(d.coef < 0, traitNegative) }

func (b *bucket) describe() string {
	sample, _ := b.write(nil, Value{Decimal: b.edge.offset.add(b.edge.step)})
	words := fmt.Sprintf(" as its range of %v, like %q", b.edge.step, sample)
	if b.edge.mode == up {
		words += ", a boundary going below"
	}
	return words + b.format.describeFor(1, 0)
}

// highEnds appends the numerals that follow the tokens after a common joint, at one distance above.
func (s *shown) highEnds(dst []token) (ends []token, joint string, width Decimal) {
	rest := s.tokens[0].rest
	for n := 1; n < min(len(rest), maxJoint+1) && !IsDigit(rest, n-1); n++ {
		ends, joint = dst, rest[:n]
		for i := range s.tokens {
			lo := &s.tokens[i]
			after, joined := strings.CutPrefix(lo.rest, joint)
			hi, ok := scanToken(after, s.punctuation)
			distance := hi.value.sub(lo.value).trim(0)
			if !joined || !ok || hi.spaces > 0 || hi.currency != lo.currency || distance.coef <= 0 || i > 0 && distance != width {
				break
			}
			ends, width = append(ends, hi), distance
		}
		if len(ends) == len(dst)+len(s.tokens) {
			return ends, joint, width
		}
	}
	return dst, "", Invalid
}

// solveBuckets explains a token and the next as the ends of a range: of the
// number itself, or of its percent, thousands or millions.
func (p *problem) solveBuckets() {
	var buffer [4]token
	ends, joint, width := p.shown.highEnds(buffer[:0])
	if !width.valid() {
		return
	}
	lo := p.shown.tokens[0].value
	for _, shift := range [...]int{0, 2, -3, -6} {
		if x := p.values[0].shift(shift); x.valid() && !x.less(lo.sub(one)) && !lo.add(width).add(one).less(x) {
			p.offerBuckets(arithmetic{shift: shift}, ends, joint, width)
		}
	}
}

func (p *problem) offerBuckets(a arithmetic, ends []token, joint string, width Decimal) {
	lo, base := p.shown.tokens[0].value, cost.NumberRange+jointCost(joint)
	if a.shift != 0 {
		base += cost.NumberUsualShift
	}
	both := p.shown
	both.tokens = slices.Concat(p.shown.tokens, ends)
	_, places, _ := both.places()
	formats := both.formats(nil, p.values)
	offer := func(step Decimal, edge rounding, price int) {
		price += base + stepCost(step)/2
		edge.step, edge.offset = step, edge.offset.mod(step)
		for _, f := range formats {
			for _, option := range both.placeOptions(nil, arithmetic{}, edge) {
				f.part.places = option.part
				p.offer(conversion{arithmetic: a, notation: &bucket{edge, width, joint, f.part}}, price+f.cost+option.cost)
			}
		}
	}
	last, hi := tenTo(-places), lo.add(width)
	if price := offsetCost(lo, width); price <= both.budget() {
		offer(width, rounding{offset: lo, mode: down}, price)
		offer(width, rounding{offset: hi, mode: up}, price+cost.NumberRangeUpper)
	}
	step := width.add(last).trim(0)
	if hi.mod(step).isZero() {
		offer(step, rounding{offset: hi, mode: up}, cost.NumberRangeFrom1)
	} else if price := offsetCost(lo, step); price <= both.budget() {
		offer(step, rounding{offset: lo, mode: down}, price)
	}
}

func offsetCost(edge, step Decimal) int {
	switch offset := edge.mod(step); {
	case offset.isZero():
		return 0
	case offset.add(offset).equal(step):
		return cost.NumberOffset
	default:
		return cost.NumberOffset + digitsCost(offset)
	}
}

// RangeMarks are what joins the ends of a range.
var RangeMarks = [...]string{"-", "–", "—", "to", "and", "...", "..", "~"}

// jointCost charges for a unit before the mark, and more where nothing suggests a range.
func jointCost(joint string) int {
	for _, mark := range RangeMarks {
		if unit, ok := strings.CutSuffix(strings.TrimSpace(joint), mark); ok {
			return cost.NumberRangeUnit * len(unit)
		}
	}
	return cost.NumberDigit
}
