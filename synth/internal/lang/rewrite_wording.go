package lang

import (
	"strconv"
	"strings"
)

// lineBreak stands for one in a pattern, which is shown on one line.
const lineBreak = " ⏎ "

// Sides returns the pattern and the body as people write them, with $1, $2 and so on for the holes.
func (c *Clause) Sides() (pattern, body string) {
	var in, out strings.Builder
	for i, e := range c.Pattern.Elements {
		in.WriteString(showGap(e.Gap) + c.show(i))
	}
	for _, part := range c.Body {
		text, _ := c.Show(part)
		out.WriteString(text)
	}
	return strings.TrimSpace(in.String()), strings.TrimSpace(out.String())
}

// Show returns a part of the body as [Clause.Sides] has it, and the number of the hole that it writes, or 0.
func (c *Clause) Show(part Part) (text string, hole int) {
	switch e := c.Pattern.Elements[part.Element]; {
	case part.Kind == Fixed:
		return strings.ReplaceAll(part.Text, "\n", lineBreak), 0
	case part.Kind == Break:
		return showGap(part.Text), 0
	case part.Kind == Gap:
		return showGap(e.Gap), 0
	case e.Kind == Name:
		_, renamed := e.Renames.Names()
		return renamed, 0
	default:
		return c.show(part.Element), c.Pattern.HoleNumber(part.Element)
	}
}

func showGap(gap string) string {
	switch {
	case strings.Contains(gap, "\n"):
		return strings.Repeat(lineBreak, strings.Count(gap, "\n"))
	case gap != "":
		return " "
	}
	return ""
}

func (c *Clause) show(element int) string {
	switch e := c.Pattern.Elements[element]; {
	case e.Kind.IsHole():
		return c.HoleName(element)
	case e.Kind == Name:
		old, _ := e.Renames.Names()
		return old
	default:
		return e.Text
	}
}

// HoleName returns a hole as a pattern shows it.
func (c *Clause) HoleName(element int) string {
	return "$" + strconv.Itoa(c.Pattern.HoleNumber(element))
}

// HoleNumber returns the number of a hole, from 1. Twins share theirs.
func (p *Pattern) HoleNumber(element int) int {
	number, twins := 0, map[int]int{}
	for i, e := range p.Elements[:element+1] {
		known := twins[e.Twin]
		if e.Kind.IsHole() && known == 0 {
			number++
			if known = number; e.Twin != 0 {
				twins[e.Twin] = number
			}
		}
		if i == element {
			return known
		}
	}
	return 0
}

// Conversions words what the clause does to the text of its holes, if more than copy it.
func (c *Clause) Conversions() (clauses []string) {
	for _, part := range c.Body {
		switch {
		case part.Kind == Convert:
			hole := c.show(part.Element)
			clauses = append(clauses, "with "+hole+" as "+part.Rule.Describe(hole))
		case part.Kind == Copy && c.Pattern.Elements[part.Element].Kind == Name:
			clauses = append(clauses, "in any name and case style")
		}
	}
	return clauses
}

// Holes returns the number of different holes.
func (p *Pattern) Holes() (n int) {
	for i := range p.Elements {
		n = max(n, p.HoleNumber(i))
	}
	return n
}
