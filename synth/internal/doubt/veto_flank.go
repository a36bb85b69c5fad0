package doubt

// The vetoes of flanks, keywords and twins follow one principle: what every example has in common, and the
// rule drops or relies on, is a condition until an example shows otherwise.

import (
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/exec"
	"tdx/synth/internal/lang"
)

// flank is the dropped text that stands next to a part in every example, as "00" does in "$5.00".
type flank struct {
	part     *part
	after    bool
	whole    bool // it reaches to the next part; otherwise it is one word
	text     string
	firstGap string // of the first example, which spares most records a closer look
}

// gap returns all that is dropped between the flank's part and the next.
func (k *flank) gap(r *exec.Run) string {
	text, window := r.Record, k.part.window(r)
	gap := lang.Range{Hi: window.Lo}
	if k.after {
		gap = lang.Range{Lo: window.Hi, Hi: len(text)}
	}
	for _, use := range r.Uses {
		switch {
		case use.In.Len() == 0:
		case k.after && use.In.Hi > gap.Lo:
			gap.Hi = max(gap.Lo, min(gap.Hi, use.In.Lo))
		case !k.after && use.In.Lo < gap.Hi:
			gap.Lo = min(gap.Hi, max(gap.Lo, use.In.Hi))
		}
	}
	return gap.In(text)
}

// in returns what stands in the flank's place in a gap, without the separators at its edges.
func (k *flank) in(gap string) string {
	lo, hi := chars.Trim(gap, chars.Separator)
	text := gap[lo:hi]
	switch {
	case k.whole:
		return text
	case k.after:
		return text[:chars.TokenEnd(text, 0)]
	}
	return text[chars.TokenStart(text, len(text)):]
}

// otherFlank doubts a record that has something else in a flank's place.
func otherFlank(b *branch) check {
	flanks := flanksOf(b)
	return onlyIf(flanks != nil, func(g *guess) Reason {
		for i := range flanks {
			k := &flanks[i]
			if gap := k.gap(&g.Run); gap != k.firstGap && k.in(gap) != k.text {
				return Reason{clause: "every example drops {quoted}, and it has something else there", word: k.text}
			}
		}
		return Reason{}
	})
}

func flanksOf(b *branch) (flanks []flank) {
	for _, p := range b.parts {
		for _, after := range [...]bool{true, false} {
			if k, ok := sharedFlank(b, p, after); ok {
				flanks = append(flanks, k)
			}
		}
	}
	return flanks
}

// sharedFlank returns the longest flank that the examples have on one side of a part.
func sharedFlank(b *branch, p *part, after bool) (flank, bool) {
	for _, whole := range [...]bool{true, false} {
		k := flank{part: p, after: after, whole: whole}
		k.firstGap = k.gap(&b.runs[0])
		k.text = k.in(k.firstGap)
		if k.text != "" && b.every(func(r *exec.Run) bool { return k.in(k.gap(r)) == k.text }) && meant(b, &k) {
			return k, true
		}
	}
	return flank{}, false
}

// meant reports whether a flank is more than chance. In a lone example, all that it drops is shared,
// so only zeros count, which say nothing, and the unit of a number that is converted.
func meant(b *branch, k *flank) bool {
	if len(b.runs) > 1 {
		return true
	}
	read := k.part.read(&b.runs[0])
	if !k.after || chars.Kinds(read[chars.TokenStart(read, len(read)):]) != chars.Digit {
		return false
	}
	zeros := strings.Contains(k.text, "0") && !strings.ContainsAny(k.text, "123456789 ")
	unit := !k.whole && k.part.piece.Convert != nil && chars.Kinds(k.text)&chars.Letter != 0
	return zeros || unit
}
