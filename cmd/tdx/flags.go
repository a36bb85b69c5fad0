package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tdx/internal/textfile"
	"tdx/internal/walk"
	"tdx/synth"
	"tdx/synth/records"
)

// applyFlags say what is done with a rule, for every command that applies one.
type applyFlags struct {
	repeats bool // the command is repeat, which is about files whatever it prints

	force, sure, inPlace, patch, diff, nul, json bool
	save                                         string
	globTexts                                    []string
	globs                                        walk.Globs // set by validate
}

func (f *applyFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.BoolVarP(&f.inPlace, "in-place", "i", false,
		"edit the files in place; without --sure or --force, only those where every line is sure")
	flags.BoolVarP(&f.patch, "patch", "p", false, "ask about each doubt, learn from the answers, and ask before writing")
	flags.BoolVar(&f.diff, "diff", false, "print a unified diff and change nothing")
	flags.BoolVar(&f.sure, "sure", false, "with -i, write the sure changes even where a file has doubts")
	flags.BoolVar(&f.force, "force", false,
		"use the best guess for unsure lines, and exit 0 even with unsure or unmatched ones")
	flags.StringArrayVarP(&f.globTexts, "glob", "g", nil,
		"take only the files that match `GLOB`, or with !GLOB leave them out; repeatable")
	flags.StringVar(&f.save, "save", "", "add what was learned, answers included, to `FILE.tdx`")
	if !f.repeats {
		flags.BoolVarP(&f.nul, "null-data", "z", false, "records end with NUL, and may be empty or have several lines")
	}
	flags.BoolVar(&f.json, "json", false, `print {"in", "out", "status", "readings"} for each record, one to a line`)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("glob", cobra.NoFileCompletions))
	cobra.CheckErr(cmd.MarkFlagFilename("save", "tdx"))
}

func (f *applyFlags) validate(paths []string) (err error) {
	switch {
	case f.json && (f.inPlace || f.diff):
		return errors.New("--json does not go with -i or --diff")
	case f.patch && (f.json || f.force):
		return errors.New("-p asks about the doubts, so it does not go with --json or --force")
	case (f.patch || f.repeats) && slices.Contains(paths, standardInput):
		return errors.New("-p and repeat work on files and directories, not on standard input")
	case f.sure && f.force:
		return errors.New("--sure leaves unsure lines alone and --force changes them: choose one")
	case f.diff:
		f.inPlace = false // Adding --diff to a command previews it.
	case f.patch:
		f.inPlace, f.sure = true, true
	case f.repeats && !f.inPlace && !f.json:
		f.diff = true
	case f.inPlace && slices.Contains(paths, standardInput):
		return errors.New("-i needs files: standard input cannot be edited in place")
	}
	if f.globs, err = walk.ParseGlobs(f.globTexts); err != nil {
		return fmt.Errorf("-g: %w", err)
	}
	if f.save != "" {
		_, err = readSaved(f.save) // Nobody should answer questions only to lose the answers.
	}
	return err
}

// editsFiles reports whether the result is a change to files, made or shown, and not a stream of text.
func (f *applyFlags) editsFiles() bool { return f.inPlace || f.diff || f.repeats }

// changes reports whether a record with the status is replaced.
func (f *applyFlags) changes(status synth.Status) bool {
	return status == synth.Sure || status == synth.Unsure && f.force
}

// holdsBack reports whether a file with these counts is not to be written.
func (f *applyFlags) holdsBack(counts tally) bool {
	return f.inPlace && counts.doubtful() > 0 && !f.force && !f.sure
}

func (f *applyFlags) options() records.Options { return records.Options{NUL: f.nul, Every: f.json} }

// countLines counts as grep and sed do: with -z, a record is a line.
func (f *applyFlags) countLines(text string) int {
	if f.nul {
		return strings.Count(text, "\x00")
	}
	return strings.Count(text, "\n")
}

func (f *applyFlags) textKind() textfile.Kind {
	if f.nul {
		return textfile.NULRecords
	}
	return textfile.Lines
}
