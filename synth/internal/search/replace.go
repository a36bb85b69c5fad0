package search

import (
	"cmp"
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// replacement is a view whose items are all that the examples change, with a row for each item.
type replacement struct {
	pricedView
	rows []row
	kept []string // items that are left out of rows, since a test must spare them
	rank int
}

// proposeReplacements proposes loops that change some items of the text and keep all else.
func (s *sequence) proposeReplacements(n *state) {
	const mostSearches = 4
	at := s.edited()
	r := s.firstChanged(at)
	if n.progress > 0 || r < 0 || !s.affords(n, cost.Piece+cost.Replace+cost.CommonView+cost.Case+cost.Body) {
		return
	}
	var plans []replacement
	text := at.windows[r].In(s.rows[r].Text)
	for _, v := range append(changedViews(text, s.rows[r].out), borrowedViews(s.rows[r].Text, text)...) {
		if rows, ok := s.replaced(at, v.view); ok {
			plans = appendReplacements(plans, v, rows)
		}
	}
	slices.SortStableFunc(plans, func(a, b replacement) int { return cmp.Compare(a.rank, b.rank) })
	searches := len(s.searched) + mostSearches
	for _, plan := range plans {
		if s.affords(n, cost.Piece+plan.price+cost.Body) && (len(s.searched) < searches && !s.spent() || s.searchedBefore(plan.rows) >= 0) {
			s.proposeReplacement(n, at, plan)
		}
	}
}

// edited returns the place that the outputs are edited copies of: the whole text or, where they have no columns, its first.
func (s *sequence) edited() *place {
	first, _, columns := strings.Cut(s.rows[0].Text, "\t")
	if columns && s.depth == 0 && !slices.ContainsFunc(s.rows, func(r row) bool { return strings.Contains(r.out, "\t") }) {
		for _, p := range s.find(target{source: lang.Text, window: lang.Range{Hi: len(first)}}, cost.Step) {
			if p.cost <= cost.Step && !slices.Contains(p.windows, missing) {
				return p
			}
		}
	}
	return s.whole()
}

// firstChanged returns the first row whose output differs from its text at a place, or -1.
func (s *sequence) firstChanged(at *place) int {
	for r, window := range at.windows {
		if window.Len() > 0 && window.In(s.rows[r].Text) != s.rows[r].out {
			return r
		}
	}
	return -1
}

// appendReplacements adds the plans for a view: one body for all its items, or for those that change.
func appendReplacements(plans []replacement, v pricedView, rows []row) []replacement {
	all, some := replacement{pricedView: v, rows: rows, rank: v.price}, replacement{pricedView: v, rank: v.price + cost.Filter}
	for _, r := range rows {
		if r.Text == r.out {
			some.kept = append(some.kept, r.Text)
		} else {
			some.rows = append(some.rows, r)
		}
	}
	// The likeliest view takes in just what changes.
	all.rank += 2 * cost.Rival * len(some.kept) / len(rows)
	some.price += cost.Filter
	for _, plan := range [...]replacement{all, some} {
		if plan.price += cost.Replace; !slices.ContainsFunc(plan.rows, func(r row) bool { return r.Counter > 1 }) {
			plan.price += cost.OneOccurrence
		}
		if plausibleImages(plan.rows) {
			plans = append(plans, plan)
		}
		if len(some.kept) < 2 || len(some.rows) < 2 {
			break
		}
	}
	return plans
}

func (s *sequence) proposeReplacement(n *state, at *place, plan replacement) {
	const mostTests = 3
	tests := []pricedTest{{}}
	if plan.kept != nil {
		tests = s.separate((&group{rows: plan.rows}).inputs(), plan.kept)
		if tests = tests[:min(len(tests), mostTests)]; len(tests) == 0 {
			return
		}
	}
	for _, body := range s.bodies(plan.rows, s.bound()-plan.price-cost.Body) {
		if slices.ContainsFunc(body.seq, func(p *lang.Piece) bool { return p.Source != lang.Constant }) {
			body.cost -= cost.Piece - cost.ReplaceBody
		}
		for _, t := range tests {
			loop := &lang.Arrange{View: plan.view, Filter: t.test, Body: lang.Only(body.seq...), InPlace: true}
			s.extend(n, at, lang.Piece{Source: lang.Text, Loop: loop}, plan.price+body.cost+t.price)
		}
	}
}

// changedViews returns the views that have an item where the input and the output first differ.
func changedViews(in, out string) []pricedView {
	at := chars.Shared(in, out)
	views := []pricedView{}
	add := func(v pricedView, flanked bool) {
		for _, item := range v.view.Items(nil, in[:min(len(in), at+1024)], -1) {
			if item.Lo > at || item.Hi < at || item.Len() == len(in) {
				continue
			}
			views = append(views, v)
			if flanked {
				views = appendFlanked(views, in, item, v)
			}
			return
		}
	}
	for _, v := range valueViews {
		add(v, true)
	}
	for _, run := range runs {
		add(pricedView{run.Run, run.price}, run.Run == view.Digits || run.Run == view.Identifiers)
	}
	add(pricedView{view.Spaces, cost.CommonView}, false)
	for _, v := range [...]lang.View{view.Digit, view.Capital, view.Symbol, view.Separators, view.Vowel, view.Letter} {
		add(pricedView{v, cost.RareView}, v == view.Capital)
	}
	for pair := range len(openers) {
		if strings.IndexByte(in, openers[pair]) >= 0 {
			add(pricedView{enclosure(pair, false).view, cost.CommonView}, true)
			add(pricedView{enclosure(pair, true).view, cost.CommonView}, false)
		}
	}
	if strings.Contains(in, "(") {
		add(pricedView{view.Call{Head: view.Bracketed{Open: '[', Outer: true}}, cost.CommonView}, false)
		lo, hi := chars.SkipBack(in, at, chars.Alnum|chars.Underscore|chars.Dot), chars.Skip(in, at, chars.Alnum|chars.Underscore|chars.Dot)
		if hi > lo {
			add(pricedView{view.Call{Head: view.Literal{Text: in[lo:hi], Whole: true}}, cost.Label}, false)
		}
		add(pricedView{view.Call{Head: view.Identifiers}, cost.RareView + cost.Flank}, false)
	}
	if left, right := marksAt(in, at); left != "" {
		add(pricedView{view.Between{Left: left, Right: right, Outer: true}, cost.CommonView}, false)
		add(pricedView{view.Between{Left: left, Right: right}, cost.CommonView}, false)
	}
	views = appendDeleted(views, in, out)
	for _, delimiter := range delimitersIn(in, 3) {
		add(pricedView{view.Literal{Text: delimiter}, cost.RareView}, false)
		add(pricedView{view.Fields{Delimiter: delimiter}, cost.CommonView}, false)
	}
	// The changed word may be one of a kind: an identifier with an underscore, a text of some shape.
	lo, hi := chars.SkipBack(in, at, chars.Alnum|chars.Underscore), chars.Skip(in, at, chars.Alnum|chars.Underscore)
	if word := in[lo:hi]; strings.Contains(word, "_") {
		views = append(views, pricedView{view.Holding{View: view.Identifiers, Part: view.Literal{Text: "_"}}, cost.RareView})
	} else if chars.Kinds(word)&chars.Letter == chars.Upper|chars.Lower {
		views = append(views, pricedView{view.Holding{View: view.Identifiers, Part: view.Capital}, cost.RareView})
	}
	const joining = chars.Alnum | chars.Hyphen | chars.Dot | chars.Symbol
	for _, class := range [...]chars.Class{chars.Digit | chars.Hyphen | chars.Dot | chars.Symbol, joining} {
		lo, hi = chars.SkipBack(in, at, class), chars.Skip(in, at, class)
		from, to := chars.Trim(in[lo:hi], chars.Separator)
		views = appendPatterns(views, in[lo+from:lo+to], chars.Kinds(in[lo+from:lo+to]), true)
	}
	return views
}

// appendDeleted adds, where the output is the input less one part, the views of parts with that one's label and end.
func appendDeleted(views []pricedView, in, out string) []pricedView {
	// The part may slide left over text that it ends with.
	const farthest = 12
	length, shared := len(in)-len(out), chars.Shared(in, out)
	for lo := shared; length > 0 && lo >= max(shared-farthest, 0) && in[lo+length:] == out[lo:]; lo-- {
		part := in[lo : lo+length]
		word := chars.Skip(part, 0, chars.Separator)
		if class, _ := chars.At(part, word); class&chars.Letter == 0 || cutsToken(in, lang.Range{Lo: lo, Hi: lo + length}) {
			continue
		}
		label := part[:chars.Skip(part, chars.TokenEnd(part, word), chars.Separator)]
		if last, size := chars.Before(part, length); last&chars.Separator != 0 && len(label) < length && strings.Index(part[len(label):], part[length-size:]) == length-size-len(label) {
			views = append(views, pricedView{view.Between{Left: label, Right: part[length-size:], Outer: true}, cost.Label})
		}
	}
	return views
}

// marksAt returns the marks that open at or just before an offset, such as ** or {{ or a tag, and those that would close them.
func marksAt(text string, at int) (left, right string) {
	lo := chars.SkipBack(text, at, chars.Punctuation)
	hi := chars.Skip(text, lo, chars.Punctuation)
	if name := text[hi:chars.Skip(text, hi, chars.Alnum)]; strings.HasSuffix(text[lo:hi], "<") && strings.HasPrefix(text[hi+len(name):], ">") {
		return "<" + name + ">", "</" + name + ">"
	}
	if hi == lo || hi == len(text) {
		return "", ""
	}
	for _, mark := range text[lo:hi] {
		if pair := strings.IndexRune(openers, mark); pair >= 0 {
			right = closers[pair:pair+1] + right
		} else if !strings.ContainsAny(text[lo:hi], "([{") {
			right = string(mark) + right
		}
	}
	return text[lo:hi], right
}

// appendFlanked adds the views of items with item's neighbours, both without and with those neighbours.
func appendFlanked(views []pricedView, text string, item lang.Range, core pricedView) []pricedView {
	flanked := flanks(nil, text, item, core, true)
	if item.Lo > 0 && item.Hi < len(text) {
		left, right := text[chars.TokenStart(text, item.Lo):item.Lo], text[item.Hi:chars.TokenEnd(text, item.Hi)]
		if chars.Kinds(left+right)&chars.Alnum == 0 {
			flanked = append(flanked, pricedView{view.Flanked{View: core.view, Left: left, Right: right}, core.price + cost.Flank + 1})
		}
	}
	for _, v := range flanked {
		// A neighbouring word is mostly data, unless it is joined on as a unit or prefix is.
		if f := v.view.(view.Flanked); strings.Contains(f.Left+f.Right, " ") && chars.Kinds(f.Left+f.Right)&chars.Letter != 0 {
			v.price += cost.Label
		}
		outer := v.view.(view.Flanked)
		outer.Outer = true
		views = append(views, v, pricedView{outer, v.price})
	}
	return views
}

// replaced returns a row for each item of the view, if all the text between the items stands in the outputs too.
func (s *sequence) replaced(at *place, v lang.View) (rows []row, ok bool) {
	for r := range s.rows {
		record, out := s.rows[r].Text, s.rows[r].out
		text := at.windows[r].In(record)
		s.spend(2 * len(text))
		items := s.machine.List(lang.Bind(v, record), text, -1)
		if len(items) == 0 {
			if text != out {
				return nil, false
			}
			continue
		}
		if out, ok = strings.CutPrefix(out, text[:items[0].Lo]); !ok {
			return nil, false
		}
		if out, ok = strings.CutSuffix(out, text[items[len(items)-1].Hi:]); !ok {
			return nil, false
		}
		for i, item := range items {
			image := out
			if i+1 < len(items) {
				gap := text[item.Hi:items[i+1].Lo]
				end := gapAt(out, gap, item.In(text), len(items)-i)
				if end < 0 {
					return nil, false
				}
				image, out = out[:end], out[end+len(gap):]
			}
			rows = append(rows, row{lang.Scope{Text: item.In(text), Outer: record, Counter: i + 1}, image})
		}
	}
	return rows, len(rows) > 0
}

// gapAt returns where in out the gap after an item's image starts, or -1.
func gapAt(out, gap, item string, remaining int) int {
	if gap == "" {
		// Images that touch are taken to be equally long.
		return chars.Skip(out[:len(out)/remaining], 0, ^chars.Space)
	}
	// The image may hold the gap's text as often as the item does.
	at := strings.Index(out, gap)
	for range strings.Count(item, gap) {
		if next := strings.Index(out[at+1:], gap); at >= 0 && next >= 0 && strings.Count(out, gap) >= remaining {
			at += 1 + next
		}
	}
	return at
}

// plausibleImages reports whether one body might give the rows: all the same output, or each made from its item.
// Items that only change places are for an order to explain.
func plausibleImages(rows []row) bool {
	same, made, moved := true, true, 0
	for _, r := range rows {
		same = same && r.out == rows[0].out
		made = made && r.Text != "" && (related(r.Text, r.out) || strings.Contains(r.Outer, "\t"+r.out)) && framedAlike(&r, &rows[0])
		if r.Text != r.out && len(r.out) > 1 && slices.ContainsFunc(rows[:min(len(rows), 64)], func(other row) bool { return other.Text == r.out }) {
			moved++
		}
	}
	// A body that leaves some items as they are adds no words to others.
	grows := func(r row) bool { return letterCount(r.out) > letterCount(r.Text)+1 }
	keeps := func(r row) bool { return r.out == r.Text }
	return same || made && 2*moved < len(rows) && !(slices.ContainsFunc(rows, keeps) && slices.ContainsFunc(rows, grows))
}

func letterCount(text string) (n int) {
	for _, r := range text {
		if chars.Of(r)&chars.Letter != 0 {
			n++
		}
	}
	return n
}

// framedAlike reports whether two outputs have the same punctuation at their edges, as far as their items have none.
func framedAlike(a, b *row) bool {
	lead := func(text string) string { return text[:chars.Skip(text, 0, chars.Separator)] }
	trail := func(text string) string { return text[chars.SkipBack(text, len(text), chars.Separator):] }
	alike := func(edge func(string) string) bool {
		return a.Text == "" || b.Text == "" || edge(a.Text) != edge(b.Text) || strings.TrimSpace(edge(a.out)) == strings.TrimSpace(edge(b.out))
	}
	return alike(lead) && alike(trail)
}
