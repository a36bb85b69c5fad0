package convert

import (
	"slices"
	"strings"

	"tdx/synth/internal/chars"
	"tdx/synth/internal/lang"
	"tdx/synth/internal/view"
)

// Rename replaces some parts of an identifier, in the identifier's own style:
// user, id to account, id turns getUserId into getAccountId, and USER_ID into ACCOUNT_ID.
type Rename struct {
	Old, New []string // in lower case, and not empty
}

// NameParts returns the parts of an identifier, in lower case.
func NameParts(name string) (parts []string) {
	for _, part := range (view.NameParts{}).Items(nil, name, -1) {
		parts = append(parts, strings.ToLower(part.In(name)))
	}
	return parts
}

// Append implements [lang.Conversion].
func (r *Rename) Append(dst []byte, name string) ([]byte, bool) {
	var room [8]lang.Range
	parts, copied := view.NameParts{}.Items(room[:0], name, -1), 0
	same := func(part lang.Range, old string) bool { return strings.EqualFold(part.In(name), old) }
	for i := 0; i+len(r.Old) <= len(parts); i++ {
		if found := parts[i : i+len(r.Old)]; slices.EqualFunc(found, r.Old, same) {
			dst = r.appendLike(append(dst, name[copied:found[0].Lo]...), name, parts, i)
			copied, i = found[len(found)-1].Hi, i+len(r.Old)-1
		}
	}
	if copied == 0 {
		return dst, false
	}
	return append(dst, name[copied:]...), true
}

// appendLike appends the new parts in the style of the old ones, which start at an index of the name's.
func (r *Rename) appendLike(dst []byte, name string, parts []lang.Range, at int) []byte {
	shouts := chars.Kinds(name)&chars.Lower == 0
	joint := ""
	if next := min(at+1, len(parts)-1); next > 0 {
		joint = name[parts[next-1].Hi:parts[next].Lo]
	} else if shouts {
		joint = "_"
	}
	for i, part := range r.New {
		model := parts[at+min(i, len(r.Old)-1)].In(name)
		if i > 0 {
			dst = append(dst, joint...)
		}
		switch first, _ := chars.At(model, 0); {
		case strings.EqualFold(model, part):
			dst = append(dst, model...)
		case shouts:
			dst, _ = Upper.Append(dst, part)
		case first == chars.Upper || i > 0 && joint == "":
			dst, _ = Capitalised.Append(dst, part)
		default:
			dst = append(dst, part...)
		}
	}
	return dst
}

// Needles implements [lang.Renaming].
func (r *Rename) Needles() []string {
	longest := slices.MaxFunc(r.Old, func(a, b string) int { return len(a) - len(b) })
	title, _ := Capitalised.Append(nil, longest)
	return slices.Compact([]string{longest, string(title), strings.ToUpper(longest)})
}

// Names implements [lang.Renaming].
func (r *Rename) Names() (old, renamed string) {
	return strings.Join(r.Old, "_"), strings.Join(r.New, "_")
}

// Describe implements [lang.Conversion].
func (r *Rename) Describe(subject string) string {
	old, renamed := r.Names()
	return subject + " with " + lang.Quote(old) + " renamed to " + lang.Quote(renamed)
}
