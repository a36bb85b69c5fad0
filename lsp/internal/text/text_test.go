package text

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"go.lsp.dev/protocol"
)

func at(line, column uint32) protocol.Position {
	return protocol.Position{Line: line, Character: column}
}

func TestSelection(t *testing.T) {
	tests := []struct {
		name, text string
		start, end protocol.Position
		want       string
	}{
		{"after an accent and an emoji", "é😀 ab", at(0, 4), at(0, 6), "ab"},
		{"end inside a surrogate pair", "a😀b", at(0, 0), at(0, 2), "a😀"},
		{"start inside a surrogate pair", "a😀b", at(0, 2), at(0, 4), "😀b"},
		{"end before a combining mark", "cafe\u0301 x", at(0, 0), at(0, 4), "cafe\u0301"},
		{"inside a family", "x👨‍👩‍👧y", at(0, 0), at(0, 3), "x👨‍👩‍👧"},
		{"between flags", "🇫🇷🇩🇪", at(0, 4), at(0, 6), "🇩🇪"},
		{"column past the end", "ab\r\ncd", at(0, 0), at(0, 3), "ab"},
		{"line past the end", "ab\ncd", at(1, 0), at(9, 9), "cd"},
		{"linewise with its ending", "ab\r\ncd\r\nef", at(0, 0), at(2, 0), "ab\r\ncd"},
		{"backwards", "abcd", at(0, 3), at(0, 1), "bc"},
		{"a lone carriage return", "a\rb\ncd", at(1, 0), at(1, 2), "cd"},
		{"empty text", "", at(0, 0), at(3, 3), ""},
	}
	for _, test := range tests {
		doc := New(test.text)
		if got := doc.Slice(doc.Selection(protocol.Range{Start: test.start, End: test.end})); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestNarrow(t *testing.T) {
	tests := []struct {
		old, replacement string
		want             Edit
	}{
		{"one two three", "one 2 three", Edit{Span{4, 7}, "2"}},
		{"aaa", "aaaa", Edit{Span{3, 3}, "a"}},
		{"é", "è", Edit{Span{0, 2}, "è"}},
		{"a\r\nb", "a\nb", Edit{Span{1, 3}, "\n"}},
	}
	for _, test := range tests {
		if got := New(test.old).Narrow(Edit{Span{0, len(test.old)}, test.replacement}); got != test.want {
			t.Errorf("%q to %q: got %v, want %v", test.old, test.replacement, got, test.want)
		}
	}
}

func checkShape(t *testing.T, n *node) {
	if n == nil || n.height == 0 {
		return
	}
	if d := n.left.height - n.right.height; d < -1 || d > 1 {
		t.Fatalf("heights %d and %d are out of balance", n.left.height, n.right.height)
	}
	checkShape(t, n.left)
	checkShape(t, n.right)
}

func TestEditsAgreeWithAString(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"", "a", "\n", "é😀", "word \r\n", strings.Repeat("long é line\n", 900)}
	doc, model := Text{}, ""
	for range 600 {
		start := doc.runeStart(random.IntN(len(model) + 1))
		end := doc.runeStart(min(len(model), start+random.IntN(1<<random.IntN(15))))
		edit := Edit{Span{start, end}, pieces[random.IntN(len(pieces))]}
		next, nextModel := doc.Apply(edit), model[:start]+edit.New+model[end:]
		if next.String() != nextModel || doc.String() != model {
			t.Fatalf("after %v the text differs from the model", edit.Span)
		}
		if next.Equal(doc) != (nextModel == model) || !next.Apply(Edit{Span{start, start + len(edit.New)}, model[start:end]}).Equal(doc) {
			t.Fatalf("Equal is wrong around %v", edit.Span)
		}
		checkShape(t, next.root)
		doc, model = next, nextModel
	}
	last := Span{doc.Len(), doc.Len()}
	if !New(model).Equal(doc) || New(model+"a").Equal(doc.Apply(Edit{last, "b"})) {
		t.Error("Equal is wrong on texts that share no structure")
	}
}

// plainOffset is the specification's rule, written the slow way.
func plainOffset(s string, p protocol.Position) int {
	lines := strings.SplitAfter(s, "\n")
	if int(p.Line) >= len(lines) {
		return len(s)
	}
	line := lines[p.Line]
	if rest, ended := strings.CutSuffix(line, "\n"); ended {
		line = strings.TrimSuffix(rest, "\r")
	}
	units := utf16.Encode([]rune(line))
	units = units[:min(len(units), int(p.Character))]
	if n := len(units); n > 0 && units[n-1]&0xFC00 == 0xD800 {
		units = units[:n-1]
	}
	return len(strings.Join(lines[:p.Line], "")) + len(string(utf16.Decode(units)))
}

func FuzzPositions(f *testing.F) {
	f.Add("a😀é\r\nb\r\r\n\nlast", uint8(1), uint32(0), uint32(2), uint32(1), uint32(9))
	f.Add("e\u0301😀 🇫🇷 and more text\r\n", uint8(200), uint32(90), uint32(1), uint32(150), uint32(3))
	f.Add("\u0301\u0301\u0301\u0301😀\u200d", uint8(255), uint32(0), uint32(701), uint32(0), uint32(1500))
	f.Add("", uint8(0), uint32(1<<31), uint32(1<<31), uint32(0), uint32(0))
	f.Fuzz(func(t *testing.T, piece string, repeats uint8, line, column, endLine, endColumn uint32) {
		s := strings.Repeat(strings.ToValidUTF8(piece, "\uFFFD"), int(repeats))
		doc, r := New(s), protocol.Range{Start: at(line, column), End: at(endLine, endColumn)}
		offset := doc.Offset(r.Start)
		if want := plainOffset(s, r.Start); offset != want {
			t.Fatalf("offset %d, want %d", offset, want)
		}
		if back := plainOffset(s, doc.Position(offset)); back != offset {
			t.Fatalf("offset %d comes back as %d", offset, back)
		}
		for _, span := range []Span{doc.Span(r), doc.Selection(r)} {
			if span.Len() < 0 || !canCut(s, span.Start) || !canCut(s, span.End) || !utf8.ValidString(doc.Slice(span)) {
				t.Fatalf("span %v cuts a character", span)
			}
		}
	})
}
