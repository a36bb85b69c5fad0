package lex

import (
	"strings"
	"testing"
)

func tokenAt(t *testing.T, p *Passage, text string) *Token {
	t.Helper()
	for i := range p.Tokens {
		if p.At(i) == text {
			return &p.Tokens[i]
		}
	}
	t.Fatalf("%q has no token %q", p.Text, text)
	return nil
}

var settings = []struct {
	text string
	want Setting // of the word "here"
}{
	{`f(here)`, Code},
	{`f("a \" here")`, String},
	{`f('here')`, String},
	{`it's here, isn't it`, Code},
	{`fn f<'a>(here: &'a str)`, Code},
	{`x = 1 // here`, Comment},
	{`x = 1 # here`, Comment},
	{`get("http://a", here)`, Code},
	{"/* a\nhere\n*/", Comment},
	{"/* a */ here", Code},
	{"glob = /*\nhere", Code},
	{"s = \"\"\"\nhere\n\"\"\"", String},
	{"s = `a\nhere`", String},
	{"s = \"open\nhere", Code},
}

func TestSettings(t *testing.T) {
	for _, c := range settings {
		if got := tokenAt(t, Read(c.text), "here").Setting; got != c.want {
			t.Errorf("%q: in %v, want %v", c.text, got, c.want)
		}
	}
}

func TestPairs(t *testing.T) {
	for text, want := range map[string]string{
		`f(a, g(b)) + c`:      `(a, g(b))`,
		`f(")", ']') + c`:     `(")", ']')`,
		"f(a, // :)\n b) + c": "(a, // :)\n b)",
	} {
		p := Read(text)
		if open := tokenAt(t, p, "("); open.Pair == None || text[open.Lo:p.Tokens[open.Pair].Hi] != want {
			t.Errorf("%q: the first bracket does not enclose %q", text, want)
		}
	}
}

func TestOperands(t *testing.T) {
	for text, want := range map[string]string{
		"a.b[0].c(x, y) + 1": "a.b[0].c(x, y)",
		`"a b" + c`:          `"a b"`,
		"n, m":               "n",
	} {
		if p := Read(text); p.Run(0, p.Operand(0, Right)) != want {
			t.Errorf("%q starts with the operand %q, want %q", text, p.Run(0, p.Operand(0, Right)), want)
		}
	}
}

// FuzzScan checks the tokens and their pairs, and that skipping lines finds the fences that reading them does.
func FuzzScan(f *testing.F) {
	for _, c := range settings {
		f.Add(c.text)
		f.Add("([{" + c.text + "\n" + c.text + "])")
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, done := Read(text), int32(0)
		for i, token := range p.Tokens {
			if token.Lo < done || token.Hi <= token.Lo || strings.TrimSpace(p.Text[done:token.Lo]) != "" {
				t.Fatalf("the token %+v does not follow %d", token, done)
			}
			if token.Pair != None && int(p.Tokens[token.Pair].Pair) != i {
				t.Fatalf("the token %+v is not its pair's pair", token)
			}
			done = token.Hi
		}
		for _, line := range p.Lines {
			var s Scanner
			if s.Reset(text); s.FenceAt(line.Lo) != line.Enters {
				t.Fatalf("skipping to %d finds another fence than reading", line.Lo)
			}
		}
	})
}
