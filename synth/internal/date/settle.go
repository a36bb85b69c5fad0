package date

import "tdx/synth/internal/lang"

// Settle implements [lang.LocalConversion]. The dates that can be read in one order alone show the order of the rest.
func (c *conversion) Settle(texts []string) []lang.Conversion {
	var forced [classes]orders
	var items []lang.Range
	for _, text := range texts {
		items = dates.Items(items[:0], text, -1)
		for _, item := range items {
			if m, ok := usual.read(item.In(text)); ok && !m.orders.several() {
				forced[m.class] |= m.orders
			}
		}
	}
	settled := *c
	for class := range compact {
		if order := forced[class]; order != 0 && !order.several() {
			settled.reading.prefer(class, order)
		}
	}
	if settled.reading == c.reading {
		return nil
	}
	return []lang.Conversion{&settled}
}
