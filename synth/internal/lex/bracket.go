package lex

import (
	"strings"

	"tdx/synth/internal/chars"
)

// The brackets, each opener at the index of its closer.
const (
	Openers = "([{<"
	Closers = ")]}>"
)

// mostUnclosed is how many openers of other kinds a closer passes to find its own.
const mostUnclosed = 3

// nest keeps the stack of brackets for the mark just added.
func (s *Scanner) nest(token int32, lo, hi int) {
	t := &s.passage.Tokens[token]
	switch mark := s.text[lo:hi]; mark {
	case ",":
		s.stack[len(s.stack)-1].items++
	case "(", "[", "{":
		t.Kind = Open
		s.push(token)
	case "<":
		// Only its closer shows that it is a bracket, as in List<T> or <div>, and no comparison.
		next, _ := chars.At(s.text, hi)
		if next&(wordClass|chars.Apostrophe) != 0 || next != 0 && endsIn(s.text[:hi+1], "/([&?:") {
			s.push(token)
		}
	case ";", "&&", "||":
		s.dropAngles()
	case ">":
		if top := len(s.stack) - 1; s.opens(top, "<") && !endsIn(s.text[:lo], " \t") {
			s.passage.Tokens[s.stack[top].token].Kind = Open
			s.close(top, token)
		}
	case ")", "]", "}":
		s.dropAngles()
		t.Kind = Close
		n := strings.Index(Closers, mark)
		for at := len(s.stack) - 1; at >= len(s.stack)-1-mostUnclosed; at-- {
			if s.opens(at, Openers[n:n+1]) {
				s.close(at, token)
				return
			}
		}
	}
}

func (s *Scanner) push(token int32) { s.stack = append(s.stack, level{token: token}) }

// opens reports whether an entry of the stack is a bracket that can be closed from here.
func (s *Scanner) opens(entry int, bracket string) bool {
	return entry >= s.floor && s.passage.At(int(s.stack[entry].token)) == bracket
}

func (s *Scanner) close(entry int, token int32) {
	opened := s.stack[entry]
	s.popTo(entry)
	s.pair(opened.token, token)
	s.passage.Tokens[token].Item = opened.items
}

func (s *Scanner) popTo(entries int) { s.stack = s.stack[:entries] }

func (s *Scanner) pair(opener, closer int32) {
	tokens := s.passage.Tokens
	if tokens[closer].Kind = Close; opener != None {
		tokens[opener].Pair, tokens[closer].Pair, tokens[closer].Parent = closer, opener, tokens[opener].Parent
	}
}

// dropAngles takes the open "<" for comparisons, and gives their tokens to the bracket around them.
func (s *Scanner) dropAngles() {
	first := len(s.stack)
	for s.opens(first-1, "<") {
		first--
	}
	if first == len(s.stack) {
		return
	}
	outer, tokens := &s.stack[first-1], s.passage.Tokens
	for i := int(s.stack[first].token) + 1; i < len(tokens); i++ {
		t := &tokens[i]
		if t.Parent == None && t.Setting == Comment && outer.token != None {
			continue
		}
		if t.Parent, t.Item = outer.token, outer.items; s.passage.At(i) == "," {
			outer.items++
		} else if int(t.Pair) > i {
			i = int(t.Pair)
			tokens[i].Parent = outer.token
		}
	}
	s.popTo(first)
}
