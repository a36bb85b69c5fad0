package guide

import (
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/convert"
	"tdx/synth/internal/cost"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/search/work"
	"tdx/synth/internal/view"
)

// image is a loop body that is common enough to be tried without a search.
type image struct {
	character   int             // the index of the one that it writes of each item; 0 for all of them
	first, rest lang.Conversion // of the first item and of the others, or nil
	price       int

	loop lang.Arrange // with that body
}

// images starts with the copy, and then the plain ones: those in one case.
var images = withLoops([]image{
	{},
	{rest: convert.Lower, price: cost.Case},
	{rest: convert.Upper, price: cost.Case},
	{rest: convert.Title, price: cost.Case},
	{rest: convert.Capitalised, price: cost.RareCase},
	{first: convert.Lower, rest: convert.Title, price: cost.Case},
	{first: convert.Uncapitalised, rest: convert.Capitalised, price: cost.RareCase},
	{first: convert.Title, rest: convert.Lower, price: cost.RareCase},
	{rest: convert.Unaccented{Case: convert.Lower}, price: cost.Case + cost.Unaccent},
	{character: 1, price: cost.Initial},
	{character: 1, rest: convert.Upper, price: cost.Initial + cost.Case},
	{character: 1, rest: convert.Lower, price: cost.Initial + cost.Case},
	{character: -1, price: cost.Final},
})

const plainImages = 3

func withLoops(images []image) []image {
	for i := range images {
		img := &images[i]
		body := lang.Piece{Source: lang.Text, Convert: img.rest}
		if img.partial() {
			body.Span = lang.Span{{View: view.Characters, Index: img.character}}
		}
		if !img.copies() {
			img.loop.Body = lang.Only(&body)
		}
		if img.first != nil {
			img.loop.First = lang.Only(&lang.Piece{Source: lang.Text, Convert: img.first})
		}
	}
	return images
}

func (img *image) partial() bool { return img.character != 0 }
func (img *image) copies() bool  { return img.rest == nil && !img.partial() }

// of returns an item's image, which lasts until the runner's next call. It does what the body would, in less time.
func (img *image) of(runner *work.Runner, item string, first bool) string {
	switch {
	case item == "":
	case img.character > 0:
		item = item[:chars.Next(item, 0)]
	case img.character < 0:
		_, size := chars.Before(item, len(item))
		item = item[len(item)-size:]
	}
	conversion := img.rest
	if first && img.first != nil {
		conversion = img.first
	}
	if conversion == nil {
		runner.Scan(len(item))
		return item
	}
	converted, _ := runner.Convert(conversion, item)
	return converted
}

// longestSeparator, in bytes, leaves room for a closing and an opening tag with indentation.
const longestSeparator = 48

// The directions of a stretch.
const forwards, backwards = 1, -1

// stretch is neighbouring items of a list whose images come next in the output.
type stretch struct {
	list            *List
	image           *image
	start, step     int
	separator, last string
	count, length   int // of items; of output
}

// follow goes along a list from an item for as long as the images match the output.
func (n *next) follow(l *List, start, step int, img *image) stretch {
	s := stretch{list: l, image: img, start: start, step: step}
	for i := start; i >= 0 && i < len(l.Items) && s.last == ""; i += step {
		item := img.of(n.runner, l.Items[i].In(n.row.Text), i == start)
		if !s.take(n.rest[s.length:], item, i == len(l.Items)-1) {
			break
		}
	}
	return s
}

// take extends the stretch by an item's image, if that comes next after the separator.
// The second item shows what the separator is, and the list's final one may have another.
func (s *stretch) take(ahead, image string, final bool) bool {
	gap := len(s.separator)
	usual := s.count != 1 && strings.HasPrefix(ahead, s.separator) && strings.HasPrefix(ahead[gap:], image)
	if !usual {
		if s.count != 1 && (!final || s.separator == "") {
			return false
		}
		gap = strings.Index(ahead[:min(len(ahead), longestSeparator+len(image))], image)
		switch {
		case s.count == 1 && gap >= 0:
			s.separator = ahead[:gap]
		case s.count > 1 && gap > 0:
			s.last = ahead[:gap]
		default:
			return false
		}
	}
	s.count++
	s.length += gap + len(image)
	return true
}

// windows returns the part of the text from the stretch's first item to its last, and that with the list's own edges
// where it reaches them.
func (s *stretch) windows() (tight, loose lang.Range) {
	end := s.start + (s.count-1)*s.step
	first, last := min(s.start, end), max(s.start, end)
	tight = lang.Range{Lo: s.list.Items[first].Lo, Hi: s.list.Items[last].Hi}
	loose = tight
	if first == 0 {
		loose.Lo = s.list.Window.Lo
	}
	if last == len(s.list.Items)-1 {
		loose.Hi = s.list.Window.Hi
	}
	return tight, loose
}

// omitted returns the number of the list's items that are not in the stretch.
func (s *stretch) omitted() int { return len(s.list.Items) - s.count }
