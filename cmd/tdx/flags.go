package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"tdx/internal/textfile"
	"tdx/internal/walk"
	"tdx/synth"
	"tdx/synth/records"
)

// applyFlags say what is done with a rule, for every command that applies one.
type applyFlags struct {
	force, sure, inPlace, diff, nul, json bool
	globTexts                             []string
	globs                                 walk.Globs // set by validate
}

func (f *applyFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.BoolVarP(&f.inPlace, "in-place", "i", false,
		"edit the files in place; without --sure or --force, only those where every line is sure")
	flags.BoolVar(&f.diff, "diff", false, "print a unified diff and change nothing")
	flags.BoolVar(&f.sure, "sure", false, "with -i, write the sure changes even where a file has doubts")
	flags.BoolVar(&f.force, "force", false,
		"use the best guess for unsure lines, and exit 0 even with unsure or unmatched ones")
	flags.StringArrayVarP(&f.globTexts, "glob", "g", nil,
		"take only the files that match `GLOB`, or with !GLOB leave them out; repeatable")
	flags.BoolVarP(&f.nul, "null-data", "z", false, "records end with NUL, and may be empty or have several lines")
	flags.BoolVar(&f.json, "json", false, `print {"in", "out", "status", "readings"} for each record, one to a line`)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("glob", cobra.NoFileCompletions))
}

func (f *applyFlags) validate(paths []string) (err error) {
	switch {
	case f.json && f.editsFiles():
		return errors.New("--json does not go with -i or --diff")
	case f.sure && f.force:
		return errors.New("--sure leaves unsure lines alone and --force changes them: choose one")
	case f.diff:
		f.inPlace = false // Adding --diff to a command previews it.
	case f.inPlace && slices.Contains(paths, standardInput):
		return errors.New("-i needs files: standard input cannot be edited in place")
	}
	if f.globs, err = walk.ParseGlobs(f.globTexts); err != nil {
		return fmt.Errorf("-g: %w", err)
	}
	return nil
}

// editsFiles reports whether the result is a change to files, made or shown, and not a stream of text.
func (f *applyFlags) editsFiles() bool { return f.inPlace || f.diff }

// changes reports whether a record with the status is replaced.
func (f *applyFlags) changes(status synth.Status) bool {
	return status == synth.Sure || status == synth.Unsure && f.force
}

// holdsBack reports whether a file with these counts is not to be written.
func (f *applyFlags) holdsBack(counts tally) bool {
	return f.inPlace && counts.doubtful() > 0 && !f.force && !f.sure
}

func (f *applyFlags) options() records.Options { return records.Options{NUL: f.nul, Every: f.json} }

func (f *applyFlags) textKind() textfile.Kind {
	if f.nul {
		return textfile.NULRecords
	}
	return textfile.Lines
}
