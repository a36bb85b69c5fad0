// Package lang is the rule language: its values, their evaluation and their wording.
package lang

// Range is a part of a text, in bytes, without its end.
type Range struct{ Lo, Hi int }

// View reads a text as a list of items. Its dynamic type is comparable.
type View interface {
	// Items appends the first limit items of text, in order and without
	// overlap. A negative limit means all of them.
	Items(dst []Range, text string, limit int) []Range
	// Noun names one item, such as "word".
	Noun() string
}

// Borrowing is a [View] that takes a parameter from another part of the record.
type Borrowing interface {
	View
	// Bind returns the view for one record.
	Bind(record string) View
}

// Bind returns a view with any parameters that it borrows taken from a record.
func Bind(view View, record string) View {
	if borrowing, ok := view.(Borrowing); ok {
		return borrowing.Bind(record)
	}
	return view
}

// Conversion turns one text into another. It is immutable.
type Conversion interface {
	// Append appends the converted text, or reports that it does not apply.
	Append(dst []byte, text string) ([]byte, bool)
	// Describe words the conversion of a subject such as "the first number".
	// Conversions that behave differently are worded differently.
	Describe(subject string) string
}

// Recasing is a [Conversion] that changes nothing in an ASCII text but the case of letters. Which ones it changes
// depends on the kinds of the characters alone.
type Recasing interface {
	Conversion
	Recases()
}

// Reader is a [Conversion] that parses a value, so that it knows better than
// the text's shape what is new about an input. Its dynamic type is comparable.
type Reader interface {
	Conversion
	// Inspect is Append that also returns the properties of text, one to a bit,
	// that leave its output in doubt until an example has had them too.
	Inspect(dst []byte, text string) (out []byte, traits uint64, ok bool)
	// TraitName words one bit, such as "a negative number".
	TraitName(bit uint64) string
}

// LocalConversion is a [Conversion] that reads values by a convention, which differs from place to place.
type LocalConversion interface {
	// Settle returns what it may be under the convention that the values in some texts show, the likeliest first.
	// That is nothing if they show none, or its own.
	Settle(texts []string) []Conversion
}

// LocalView is a [View] that finds values by such a convention.
type LocalView interface {
	// Settle returns the view under the convention that the values in some texts show.
	Settle(texts []string) View
}

// Family is a kind of value whose conversions are solved for, with any parameters that they have.
type Family struct {
	// View finds the values in a text. If nil, the family reads whole records, and fields between tabs or semicolons.
	View View
	// Read parses one input for each example. It returns nil if some input is no such value.
	Read func(inputs []string) Solver
}

// Solver appends the conversions that turn each input into a non-empty prefix
// of its output. An output is all that remains to be explained of its example.
type Solver func(dst []Fit, outputs []string) []Fit

// Fit is a conversion with its description length.
type Fit struct {
	Conversion Conversion
	Cost       int
}
