package transduce

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Prolog returns a program whose predicate name/2 performs the order on a list
// of length atoms, and fails on a list of any other length.
func Prolog(name string, order Order, length int) (string, error) {
	return PrologWhere(name, order, length, nil)
}

// PrologWhere is [Prolog] with conditions (the paper's 3.6.3): the predicate
// fails unless the item at each position in fixed, counted from 1, is that text.
func PrologWhere(name string, order Order, length int, fixed map[int]string) (string, error) {
	if err := checkName(name); err != nil {
		return "", err
	}
	if length < 0 || length > MaxLength {
		return "", fmt.Errorf("a clause is for 0 to %d items, not %d", MaxLength, length)
	}
	for _, position := range slices.Sorted(maps.Keys(fixed)) {
		if position < 1 || position > length {
			return "", fmt.Errorf("the rule needs item %d, and the list has %d", position, length)
		}
	}
	here, exists := observe(order, length)
	if !exists {
		return "", fmt.Errorf("the rule does not apply to a list of length %d", length)
	}
	formulas := generalise(order, here, true)
	seq1, note1 := infer(formulas[seq1Kind], here, seq1Kind)
	seq2, note2 := infer(formulas[seq2Kind], here, seq2Kind)

	goals := []string{fmt.Sprintf("%s(X1,%d)", builtin("system", "length", name), length)}
	goals = append(goals, rebuild(seq1, seq2, length).goals(length, fixed)...)
	goals = append(goals, builtin("lists", "flatten", name)+"(X2,X0)")
	return fmt.Sprintf(program, atom(name), length, note1, note2, strings.Join(goals, ",\n    ")), nil
}

// program frees its name first, since a transform may well be called sort, length or flatten.
const program = `:- encoding(utf8).
:- use_module(library(lists), []).
:- redefine_system_predicate(%[1]s(_,_)).

list([X|Y],X,Y).

%% L = %[2]d
%% seq1 = %[3]s
%% seq2 = %[4]s
%[1]s(X1,X0) :-
    %[5]s.
`

// infer expands a formula for the observed length, and says what it expanded.
// A list too short to show every run has a sequence of its own.
func infer(f *formula, here observation, kind int) ([]term, string) {
	if f != nil {
		if seq := f.expand(here.length); slices.Equal(seq, here.sequences[kind]) {
			return seq, f.String()
		}
	}
	return here.sequences[kind], literally(here.sequences[kind]).String() + " (for this length only)"
}

// goals writes the literals. A variable that occurs once is anonymous.
func (c clause) goals(length int, fixed map[int]string) []string {
	uses := map[int]int{inputVariable: 1, outputVariable: 1}
	for _, l := range c {
		uses[l.list]++
		uses[l.head.n]++
		uses[l.tail.n]++
	}
	required := c.required(length, fixed)
	argument := func(t term) string {
		switch {
		case t.kind == constantTerm:
			return atom(t.text)
		case t.kind == emptyListTerm:
			return "[]"
		case required[t.n] != "":
			return required[t.n]
		case uses[t.n] == 1:
			return "_"
		}
		return fmt.Sprintf("X%d", t.n)
	}
	goals := make([]string, len(c))
	for i, l := range c {
		goals[i] = fmt.Sprintf("list(X%d,%s,%s)", l.list, argument(l.head), argument(l.tail))
	}
	if len(c) == inputLiterals(length) {
		goals = append(goals, "X2 = []")
	}
	return goals
}

// required maps the variables of the fixed items to the terms that replace them.
func (c clause) required(length int, fixed map[int]string) map[int]string {
	required := make(map[int]string, len(fixed))
	inputs, position := inputLiterals(length), 0
	for i, l := range c {
		if !takesInput(i, inputs, len(c)-inputs) {
			continue
		}
		position++
		if text, ok := fixed[position]; ok {
			required[l.head.n] = atom(text)
		}
		if text, ok := fixed[length]; ok && position == length-1 {
			required[l.tail.n] = "[" + atom(text) + "]"
		}
	}
	return required
}

// builtin names a library predicate, with its module if the clause has taken its name.
func builtin(module, predicate, taken string) string {
	if predicate == taken {
		return module + ":" + predicate
	}
	return predicate
}

var reservedNames = []string{
	"call", "goal_expansion", "message_property", "prolog_file_type", "prolog_load_file", "term_expansion",
}

// checkName refuses the names that quoting cannot make safe: control
// constructs such as ":-", and hooks that Prolog would call while loading.
func checkName(name string) error {
	wordy := strings.ContainsFunc(name, func(r rune) bool {
		return r >= utf8.RuneSelf || unicode.IsLetter(r) || unicode.IsDigit(r)
	})
	if !wordy || strings.HasPrefix(name, "$") || slices.Contains(reservedNames, name) {
		return fmt.Errorf("%q cannot name a Prolog predicate: give the transform another name", name)
	}
	return nil
}

var bareAtom = regexp.MustCompile(`^[a-z][a-zA-Z0-9_]*$`)

// atom writes text as a Prolog atom, to stand as a functor or an argument.
func atom(text string) string {
	if bareAtom.MatchString(text) {
		return text
	}
	var quoted strings.Builder
	quoted.WriteByte('\'')
	for _, r := range text {
		switch {
		case r == '\'' || r == '\\':
			quoted.WriteByte('\\')
			quoted.WriteRune(r)
		case unicode.IsPrint(r):
			quoted.WriteRune(r)
		default:
			fmt.Fprintf(&quoted, `\x%X\`, r)
		}
	}
	quoted.WriteByte('\'')
	return quoted.String()
}
