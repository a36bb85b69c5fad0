package text

import (
	"strings"
	"unicode/utf8"
)

// leafBytes bounds what one edit copies and one lookup scans.
const leafBytes = 2048

// size measures a stretch of text in every unit that positions need.
type size struct {
	bytes   int
	units   int // UTF-16 code units
	lines   int // line feeds
	returns int // carriage returns
}

func measure(s string) size {
	return size{len(s), countUnits(s), strings.Count(s, "\n"), strings.Count(s, "\r")}
}

func (a size) plus(b size) size {
	return size{a.bytes + b.bytes, a.units + b.units, a.lines + b.lines, a.returns + b.returns}
}

// node is an immutable, height-balanced tree of strings. Nil is the empty text.
type node struct {
	size
	height      int // 0 for a leaf
	leaf        string
	left, right *node
}

func branch(left, right *node) *node {
	return &node{size: left.plus(right.size), height: max(left.height, right.height) + 1, left: left, right: right}
}

// build shares the bytes of s, and cuts it between runes.
func build(s string) *node {
	if s == "" {
		return nil
	}
	if len(s) <= leafBytes {
		return &node{size: measure(s), leaf: s}
	}
	cut := len(s) / 2
	for range utf8.UTFMax - 1 {
		if !utf8.RuneStart(s[cut]) {
			cut--
		}
	}
	return join(build(s[:cut]), build(s[cut:]))
}

func join(left, right *node) *node {
	switch {
	case left == nil:
		return right
	case right == nil:
		return left
	case left.height > right.height+1:
		return rotate(left.left, join(left.right, right))
	case right.height > left.height+1:
		return rotate(join(left, right.left), right.right)
	}
	return branch(left, right)
}

// rotate joins two trees whose heights differ by at most two.
func rotate(left, right *node) *node {
	switch {
	case left.height > right.height+1:
		if inner := left.right; inner.height > left.left.height {
			return branch(branch(left.left, inner.left), branch(inner.right, right))
		}
		return branch(left.left, branch(left.right, right))
	case right.height > left.height+1:
		if inner := right.left; inner.height > right.right.height {
			return branch(branch(left, inner.left), branch(inner.right, right.right))
		}
		return branch(branch(left, right.left), right.right)
	}
	return branch(left, right)
}

// replace rebuilds only the leaves that the span touches.
func (n *node) replace(start, end int, s string) *node {
	switch {
	case n == nil || start == 0 && end == n.bytes:
		return build(s)
	case n.height == 0:
		return build(n.leaf[:start] + s + n.leaf[end:])
	}
	middle := n.left.bytes
	switch {
	case end <= middle:
		return join(n.left.replace(start, end, s), n.right)
	case start >= middle:
		return join(n.left, n.right.replace(start-middle, end-middle, s))
	}
	return join(n.left.replace(start, middle, s), n.right.replace(0, end-middle, ""))
}

// seek descends to the first leaf by whose end reached holds, or else to the last,
// and returns it with the size of the text before it.
func (n *node) seek(reached func(size) bool) (leaf *node, before size) {
	for n.height > 0 {
		if through := before.plus(n.left.size); reached(through) {
			n = n.left
		} else {
			n, before = n.right, through
		}
	}
	return n, before
}

func (n *node) writeTo(b *strings.Builder, start, end int) {
	switch {
	case start >= end:
	case n.height == 0:
		b.WriteString(n.leaf[start:end])
	default:
		middle := n.left.bytes
		n.left.writeTo(b, start, min(end, middle))
		n.right.writeTo(b, max(start-middle, 0), end-middle)
	}
}

// equal compares two trees of one length, and skips the subtrees that they share.
func equal(a, b *node) bool {
	as, bs := []*node{a}, []*node{b}
	for len(as) > 0 {
		a, b = as[len(as)-1], bs[len(bs)-1]
		as, bs = as[:len(as)-1], bs[:len(bs)-1]
		if a.bytes < b.bytes {
			a, b, as, bs = b, a, bs, as
		}
		switch {
		case a == b:
		case a.height > 0:
			as, bs = append(as, a.right, a.left), append(bs, b)
		case b.height > 0:
			as, bs = append(as, a), append(bs, b.right, b.left)
		case !strings.HasPrefix(a.leaf, b.leaf):
			return false
		case a.bytes > b.bytes:
			as = append(as, &node{size: size{bytes: a.bytes - b.bytes}, leaf: a.leaf[b.bytes:]})
		}
	}
	return true
}
