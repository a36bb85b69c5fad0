package number

import (
	"fmt"
	"math/bits"

	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
)

// maxOperands bounds the numbers of a record among which pairs are tried.
const maxOperands = 5

type operator uint8

const (
	sum operator = iota
	product
	mean
	least
	greatest
	difference
	quotient
	percentage
	change
)

func (o operator) apply(a, b Decimal) Decimal {
	switch o {
	case sum, mean:
		return a.add(b)
	case product:
		return a.mul(b)
	case difference:
		return a.sub(b)
	case quotient:
		return a.div(b)
	case percentage:
		return a.shift(2).div(b)
	case change:
		return percentage.apply(a.sub(b), b)
	default:
		if a.state != exact || b.state != exact {
			return Invalid
		}
		if a.less(b) == (o == least) {
			return a
		}
		return b
	}
}

// eachNumber visits the numbers of a text, and returns how many they are and their traits.
func eachNumber(text string, visit func(index int, d Decimal)) (count int, traits uint64) {
	for item := (syntax{}).Find(text, 0); item.Lo < item.Hi; item = (syntax{}).Find(text, item.Hi) {
		v := syntax{}.Read(text[item.Lo:item.Hi])
		visit(count, v.Decimal)
		count, traits = count+1, traits|v.Traits&(traitGrouped|traitExponent)
	}
	return count, traits
}

// aggregate folds all the numbers of a text.
type aggregate struct {
	syntax
	operator operator
}

func (a aggregate) Read(text string) Value {
	result := Invalid
	count, traits := eachNumber(text, func(index int, d Decimal) {
		if index > 0 {
			d = a.operator.apply(result, d)
		}
		result = d
	})
	if a.operator == mean {
		result = result.div(Int(int64(count)))
	}
	return Value{Decimal: result, Traits: traits}
}

func (a aggregate) Describe(subject string) string {
	return "the " + [...]string{"sum", "product", "mean", "least", "greatest"}[a.operator] + " of the numbers in " + subject
}

// pair combines two numbers of a text, chosen by position.
type pair struct {
	operator    operator
	left, right int
}

// The traits from firstCountTrait on tell how many numbers there are, since one more may shift the pair.
const firstCountTrait, mostCounted = 16, 15

func (p pair) Read(text string) Value {
	left, right := Invalid, Invalid
	count, traits := eachNumber(text, func(index int, d Decimal) {
		switch index {
		case p.left:
			left = d
		case p.right:
			right = d
		}
	})
	return Value{Decimal: p.operator.apply(left, right), Traits: traits | 1<<(firstCountTrait+min(count, mostCounted))}
}

func (p pair) Describe(subject string) string {
	words := map[operator]string{
		sum: "plus", product: "times", difference: "minus", quotient: "divided by",
		percentage: "as a percentage of", change: "as a change in percent from",
	}
	ordinal := func(i int) string { return fmt.Sprint(i+1, OrdinalSuffix(int64(i+1))) }
	return fmt.Sprintf("the %s number of %s %s the %s", ordinal(p.left), subject, words[p.operator], ordinal(p.right))
}

func (pair) TraitName(bit uint64) string {
	if count := bits.TrailingZeros64(bit) - firstCountTrait; count >= 0 {
		return "another count of numbers"
	}
	return syntax{}.TraitName(bit)
}

// readFormulas solves for arithmetic over the numbers of whole records. Most
// outputs hold no new number, so the sources are tabulated only when one does.
func readFormulas(inputs []string) lang.Solver {
	fewest, most := maxOperands+1, 0
	for _, input := range inputs {
		var items [maxOperands + 1]lang.Range
		count := len(syntax{}.Items(items[:0], input, len(items)))
		fewest, most = min(fewest, count), max(most, count)
	}
	if fewest == 0 || most < 2 {
		return nil
	}
	inputs = append([]string(nil), inputs...)
	var solver lang.Solver
	return func(dst []lang.Fit, outputs []string) []lang.Fit {
		if _, ok := scanToken(outputs[0][:min(len(outputs[0]), maxWidth)], pointed); !ok {
			return dst
		}
		if solver == nil {
			solver = tabulate(inputs, fewest)
		}
		return solver(dst, outputs)
	}
}

// tabulate computes every formula on every input, reading the numbers of each once.
func tabulate(inputs []string, count int) lang.Solver {
	p := &problem{inputs: inputs}
	for operator := sum; operator <= greatest; operator++ {
		c := Choice{Source: aggregate{operator: operator}, Cost: cost.NumberAggregate}
		if operator == sum {
			c.Cost = cost.NumberTotal
		}
		p.addChoice(c, func(i int) Value { return c.Source.Read(inputs[i]) })
	}
	if count > maxOperands {
		return p.solve
	}
	operands := make([][maxOperands]Decimal, len(inputs))
	for i, input := range inputs {
		eachNumber(input, func(index int, d Decimal) {
			if index < maxOperands {
				operands[i][index] = d
			}
		})
	}
	for left := range count {
		for right := range count {
			for _, operator := range [...]operator{sum, product, difference, quotient, percentage, change} {
				if left == right || left > right && operator <= product {
					continue
				}
				price := cost.NumberPair + cost.NumberOperand*(left+right-1)
				if operator >= percentage {
					price += cost.NumberPercent
				}
				p.addChoice(Choice{Source: pair{operator, left, right}, Cost: price}, func(i int) Value {
					return Value{Decimal: operator.apply(operands[i][left], operands[i][right])}
				})
			}
		}
	}
	return p.solve
}
