package tdxfile

// Severity says how much a diagnostic matters. Its values are those of the
// Language Server Protocol.
type Severity uint8

// The severities, gravest first.
const (
	Error Severity = iota + 1
	Warning
	Information
	Hint
)

func (s Severity) String() string {
	return [...]string{Error: "error", Warning: "warning", Information: "information", Hint: "hint"}[s]
}

// Code names a kind of diagnostic for users and their scripts.
type Code string

// The codes. The parser gives Syntax, TooLarge and NearMiss; the rest come from learning.
const (
	Syntax         Code = "syntax"
	Conflict       Code = "conflict"
	TooLarge       Code = "too-large"
	NoRule         Code = "no-rule"
	NearMiss       Code = "near-miss"
	SuspectExample Code = "suspect-example"
	NeedLonger     Code = "need-longer"
	NeedLength     Code = "need-length"
	NeedExample    Code = "need-example"
	Unsure         Code = "unsure"
	Unmatched      Code = "unmatched"
)

// Severity returns the usual severity of the code. Some near misses are only hints.
func (c Code) Severity() Severity {
	switch c {
	case Syntax, Conflict, TooLarge, NoRule:
		return Error
	case NearMiss, SuspectExample, NeedLonger, NeedLength:
		return Warning
	default:
		return Information
	}
}

// Diagnostic is a remark on a place in a file.
type Diagnostic struct {
	Span     Span
	Code     Code
	Severity Severity
	Message  string // one line of plain text, safe to print on a terminal
	// OfRecords marks a remark that does not hold if the rule is a rewrite.
	OfRecords bool

	fixes func() []Fix
}

// NewDiagnostic returns a diagnostic of the code's usual severity. The function
// that makes its fixes may be nil.
func NewDiagnostic(span Span, code Code, message string, fixes func() []Fix) Diagnostic {
	return Diagnostic{Span: span, Code: code, Severity: code.Severity(), Message: message, fixes: fixes}
}

// Fixes returns the ways to settle the diagnostic, best first. They are made on
// demand: diagnostics are published on every keystroke, and few are ever fixed.
func (d Diagnostic) Fixes() []Fix {
	if d.fixes == nil {
		return nil
	}
	return d.fixes()
}

// Fix is one way to settle a diagnostic.
type Fix struct {
	Title string // one line of plain text
	Edit  Edit
}

func (d Diagnostic) asHint() Diagnostic {
	d.Severity = Hint
	return d
}
