package transform

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"tdx/synth"
)

// Origins returns the pieces of an example's output for people to look at, or nil if the rule gives another.
// A value that the rule converts as a whole, such as a date, is taken apart into its fields.
func (l *Learned) Origins(e synth.Example) (origins []synth.Origin) {
	whole := l.Rule.Origins(e.In)
	if len(whole) == 0 || whole[len(whole)-1].OutEnd > len(e.Out) {
		return nil
	}
	for _, o := range whole {
		origins = append(origins, fieldsOf(e, o)...)
	}
	return origins
}

var field = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\pL+|\pN+`) })

// fieldsOf ties each field of a converted piece to the same one in its source, or to the only one that is left.
func fieldsOf(e synth.Example, o synth.Origin) (fields []synth.Origin) {
	whole := []synth.Origin{o}
	if o.Constant {
		return whole
	}
	const most = 12
	in, out := e.In[o.InStart:o.InEnd], e.Out[o.OutStart:o.OutEnd]
	from, to := field().FindAllStringIndex(in, most+1), field().FindAllStringIndex(out, most+1)
	if in == out || min(len(from), len(to)) < 2 || max(len(from), len(to)) > most {
		return whole
	}
	sources, open := make([][]int, len(to)), 0
	for i, written := range to {
		value := strings.TrimLeft(out[written[0]:written[1]], "0")
		isSame := func(read []int) bool { return strings.TrimLeft(in[read[0]:read[1]], "0") == value }
		if j := slices.IndexFunc(from, isSame); j >= 0 {
			sources[i] = from[j]
			from = slices.Delete(from, j, j+1)
		} else {
			open++
		}
	}
	if open > 1 || open == 1 && len(from) != 1 {
		return whole
	}
	at := o.OutStart
	constantUpTo := func(end int) {
		if at < end {
			fields = append(fields, synth.Origin{OutStart: at, OutEnd: end, Constant: true})
		}
	}
	for i, written := range to {
		read := sources[i]
		if read == nil {
			read = from[0]
		}
		start, end := o.OutStart+written[0], o.OutStart+written[1]
		constantUpTo(start)
		fields = append(fields, synth.Origin{OutStart: start, OutEnd: end, InStart: o.InStart + read[0], InEnd: o.InStart + read[1]})
		at = end
	}
	constantUpTo(o.OutEnd)
	return fields
}

// joinConstants makes one piece of constants that follow each other.
func joinConstants(origins []synth.Origin) (joined []synth.Origin) {
	for _, o := range origins {
		if n := len(joined) - 1; n >= 0 && o.Constant && joined[n].Constant {
			joined[n].OutEnd = o.OutEnd
		} else {
			joined = append(joined, o)
		}
	}
	return joined
}
