package view

import (
	"fmt"
	"strings"

	"tdx/synth/internal/lang"
)

// filter returns what to make of an item, and whether to keep it.
type filter func(lang.Range) (lang.Range, bool)

// keep filters in place the items that view appends to dst, up to limit of them.
func keep(dst []lang.Range, view lang.View, text string, limit int, pass filter) []lang.Range {
	kept := len(dst)
	// Ask for a few items first: a long text mostly has the wanted ones early.
	const few = 8
	for asked, passed := few*limit, 0; ; asked = -1 {
		base := kept
		dst = view.Items(dst[:base], text, asked)
		listed := len(dst) - base
		for i := base + passed; i < len(dst) && limit != 0; i++ {
			if item, ok := pass(dst[i]); ok {
				dst[kept] = item
				kept, limit = kept+1, limit-1
			}
		}
		passed = listed
		if limit == 0 || listed != asked {
			return dst[:kept]
		}
	}
}

// Flanked yields the items of a view that stand between given texts.
type Flanked struct {
	View        lang.View
	Left, Right string
	Outer       bool // with those texts
}

// Noun implements [lang.View].
func (v Flanked) Noun() string {
	noun := v.View.Noun()
	if v.Left != "" {
		noun += " after " + lang.Quote(v.Left)
	}
	if v.Right != "" {
		noun += " before " + lang.Quote(v.Right)
	}
	if v.Outer {
		noun += " (inclusive)"
	}
	return noun
}

// Items implements [lang.View].
func (v Flanked) Items(dst []lang.Range, text string, limit int) []lang.Range {
	if !strings.Contains(text, v.Left) || !strings.Contains(text, v.Right) {
		return dst
	}
	free := 0
	return keep(dst, v.View, text, limit, func(item lang.Range) (lang.Range, bool) {
		if item.Lo < free || !strings.HasSuffix(text[free:item.Lo], v.Left) ||
			!strings.HasPrefix(text[item.Hi:], v.Right) {
			return item, false
		}
		if v.Outer {
			item.Lo, item.Hi = item.Lo-len(v.Left), item.Hi+len(v.Right)
			free = item.Hi
		}
		return item, true
	})
}

// Holding yields the items of a view that hold an item of another.
type Holding struct{ View, Part lang.View }

// Noun implements [lang.View].
func (v Holding) Noun() string { return v.View.Noun() + " with " + lang.Plural(v.Part.Noun()) }

// Items implements [lang.View].
func (v Holding) Items(dst []lang.Range, text string, limit int) []lang.Range {
	kept := len(dst)
	dst = v.View.Items(dst, text, -1)
	for i, n := kept, len(dst); i < n && limit != 0; i++ {
		dst = v.Part.Items(dst[:n], dst[i].In(text), 1)
		if len(dst) > n {
			dst[kept] = dst[i]
			kept, limit = kept+1, limit-1
		}
	}
	return dst[:kept]
}

// Groups yields the items of a view several at a time; the last group may be smaller.
type Groups struct {
	View lang.View
	Size int
}

// Noun implements [lang.View].
func (v Groups) Noun() string {
	return fmt.Sprintf("group of %d %s", v.Size, lang.Plural(v.View.Noun()))
}

// Items implements [lang.View].
func (v Groups) Items(dst []lang.Range, text string, limit int) []lang.Range {
	kept := len(dst)
	dst = v.View.Items(dst, text, limit*v.Size)
	for i := kept; i < len(dst); i += v.Size {
		dst[kept] = lang.Range{Lo: dst[i].Lo, Hi: dst[min(i+v.Size, len(dst))-1].Hi}
		kept++
	}
	return dst[:kept]
}
