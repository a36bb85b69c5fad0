package main

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tdx/synth"
	"tdx/synth/tdxfile"
	"tdx/synth/transform"
)

// fragmentName is the name of the transform that -e arguments make.
const fragmentName = "rule"

// ruleFlags are the flags that say which rule is meant.
type ruleFlags struct {
	path      string
	name      string
	fragments []fragment
	only      *string
}

// fragment is the .tdx text of one -e or -d argument.
type fragment struct{ flag, text string }

// fragmentFlag adds to the fragments, so that -e and -d keep their order.
type fragmentFlag struct {
	fragments *[]fragment
	name      string
	render    func(argument string) string
}

func (fragmentFlag) String() string { return "" }
func (fragmentFlag) Type() string   { return "string" }

func (f fragmentFlag) Set(argument string) error {
	*f.fragments = append(*f.fragments, fragment{f.name, f.render(argument)})
	return nil
}

func (r *ruleFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.SortFlags = false
	r.registerExamples(cmd, "an example, `'IN => OUT'`, or any .tdx text that holds one; repeatable, and adds to -f")
	flags.StringVarP(&r.path, "file", "f", "", "take the examples from `FILE.tdx`")
	flags.StringVarP(&r.name, "transform", "t", "", "the `NAME` of the transform, where the file has several")
	cobra.CheckErr(cmd.MarkFlagFilename("file", "tdx"))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("transform", r.completeName))
}

// registerExamples registers the flags that can also add to a rule from elsewhere.
func (r *ruleFlags) registerExamples(cmd *cobra.Command, usage string) {
	flags := cmd.Flags()
	flags.VarP(fragmentFlag{&r.fragments, "-e", func(text string) string { return text }}, "example", "e", usage)
	flags.VarP(fragmentFlag{&r.fragments, "-d", renderDeletion}, "delete", "d",
		"an example of a line to delete, `'IN'`; repeatable")
	flags.Func("only", "look only at the records that match `REGEX`", func(text string) error {
		r.only = &text
		return nil
	})
	for _, name := range []string{"example", "delete", "only"} {
		cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.NoFileCompletions))
	}
}

func renderDeletion(in string) string {
	return tdxfile.RenderExample(synth.Example{In: in, Delete: true})
}

func (r *ruleFlags) completeName(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var names []cobra.Completion
	if s, err := readSource(r.path); err == nil {
		for _, t := range r.parse(s).Transforms {
			names = append(names, tdxfile.Visible(t.Name))
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

// learn returns a transform that has a usable rule. It prints the transform's
// errors and near misses.
func (r *ruleFlags) learn(cmd *cobra.Command) (*tdxfile.Transform, *transform.Learned, error) {
	stderr := cmd.ErrOrStderr()
	s, err := r.read(stderr)
	if err != nil {
		return nil, nil, err
	}
	file := r.parse(s)
	t, err := r.choose(s, file, stderr)
	if err != nil {
		return nil, nil, err
	}
	if t.Only, err = r.filter(t.Only); err != nil {
		return nil, nil, err
	}
	learned, err := transform.Learn(cmd.Context(), t)
	if err != nil {
		return nil, nil, err
	}
	problems := slices.Concat(file.Problems, learned.Problems(t))
	for _, namesake := range file.Transforms {
		if namesake != t && file.Find(namesake.Name) == t {
			problems = append(problems, namesake.Problems...)
		}
	}
	_ = s.print(stderr, problems) // There is nowhere to report that standard error failed.
	if learned.Usable(t) == nil {
		return nil, nil, exitTrouble
	}
	return t, learned, nil
}

// lesson returns what -e, -d and --only say, which may be nothing.
func (r *ruleFlags) lesson(stderr io.Writer) (lesson synth.Lesson, err error) {
	if len(r.fragments) > 0 {
		s, err := r.read(stderr)
		if err != nil {
			return lesson, err
		}
		t, err := r.choose(s, r.parse(s), stderr)
		if err != nil {
			return lesson, err
		}
		if t.Broken() {
			_ = s.print(stderr, t.Problems)
			return lesson, exitTrouble
		}
		lesson = t.Lesson()
	}
	lesson.Only, err = r.filter(lesson.Only)
	return lesson, err
}

// filter returns the expression of --only, or else the transform's own.
func (r *ruleFlags) filter(own *regexp.Regexp) (*regexp.Regexp, error) {
	if r.only == nil {
		return own, nil
	}
	only, err := tdxfile.ParseOnly(*r.only)
	if err != nil {
		return nil, fmt.Errorf("--only cannot be used: %w", err)
	}
	return only, nil
}

func (r *ruleFlags) parse(s *source) *tdxfile.File {
	if r.path == "" {
		return tdxfile.Parse(fragmentName, s.text)
	}
	return tdxfile.Parse(tdxfile.DefaultName(r.path), s.text)
}

// read returns the file, the fragments, or the file up to the end of the chosen
// transform and then the fragments.
func (r *ruleFlags) read(stderr io.Writer) (s *source, err error) {
	switch {
	case r.path == "" && len(r.fragments) == 0:
		return nil, errors.New("no rule is given: use -e 'IN => OUT' or -f FILE.tdx")
	case r.path == "":
		s = &source{}
	default:
		if s, err = readSource(r.path); err != nil || len(r.fragments) == 0 {
			return s, err
		}
		t, err := r.choose(s, r.parse(s), stderr)
		if err != nil {
			return nil, err
		}
		s.truncate(t.Span.End)
	}
	for i, fragment := range r.fragments {
		origin := fragment.flag
		if len(r.fragments) > 1 {
			origin = fmt.Sprintf("%s#%d", origin, i+1)
		}
		if err := r.checkFragment(origin, fragment.text, stderr); err != nil {
			return nil, err
		}
		s.add(origin, fragment.text)
	}
	return s, nil
}

// checkFragment refuses an argument that would teach nothing.
func (r *ruleFlags) checkFragment(origin, fragment string, stderr io.Writer) error {
	s := &source{}
	s.add(origin, fragment)
	file := tdxfile.Parse(fragmentName, s.text)
	problems, examples := file.Problems, 0
	for _, t := range file.Transforms {
		if r.path != "" && t.HasHeader() {
			return fmt.Errorf("%s has a header, so it cannot add to a transform of %s", origin, r.path)
		}
		problems, examples = append(problems, t.Problems...), examples+len(t.Examples)
	}
	if examples > 0 {
		return nil
	}
	_ = s.print(stderr, problems)
	return fmt.Errorf("%s holds no example: write it as 'IN => OUT'", origin)
}

// choose returns the transform that is meant. If there is none, the file's own
// problems may say why, so it prints them.
func (r *ruleFlags) choose(s *source, file *tdxfile.File, stderr io.Writer) (*tdxfile.Transform, error) {
	if r.name == "" && len(file.Transforms) == 1 {
		return file.Transforms[0], nil
	}
	if t := file.Find(r.name); t != nil && r.name != "" {
		return t, nil
	}
	problems := slices.Clone(file.Problems)
	for _, t := range file.Transforms {
		problems = append(problems, t.Problems...)
	}
	_ = s.print(stderr, problems)
	origin := r.path
	if origin == "" {
		origin = "-e"
	}
	switch {
	case len(file.Transforms) == 0 && slices.ContainsFunc(problems, isError):
		return nil, exitTrouble
	case len(file.Transforms) == 0:
		return nil, fmt.Errorf("%s holds no example: write one as 'IN => OUT'", origin)
	case r.name == "":
		return nil, fmt.Errorf("%s has several transforms; choose one with -t: %s", origin, listNames(file))
	default:
		return nil, fmt.Errorf("%s has no transform %s; it has: %s", origin, tdxfile.Quote(r.name), listNames(file))
	}
}

func isError(d tdxfile.Diagnostic) bool { return d.Severity == tdxfile.Error }

func listNames(file *tdxfile.File) string {
	names := make([]string, len(file.Transforms))
	for i, t := range file.Transforms {
		names[i] = t.Name
	}
	const longest = 600
	return tdxfile.Shorten(strings.Join(names, ", "), longest)
}
