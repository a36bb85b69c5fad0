// Package cost holds every weight of the description length that ranks rules.
// Three points are about one bit: a rule that costs three more is half as likely.
package cost
