package main

import (
	"io"

	"github.com/spf13/cobra"
)

// errand is all that follows the learning, for apply and repeat alike: the questions, the saving and the job.
type errand struct {
	cmd    *cobra.Command
	flags  applyFlags
	agenda *agenda
	paths  []string
	source string // the file that the rules were learned from, if any
	name   string // the transform in it, if it is a .tdx file
}

func (e errand) run() error {
	var asker *asker
	if e.flags.patch {
		var err error
		if asker, err = newAsker(e); err != nil {
			return err
		}
		defer asker.close()
		if err := asker.askAll(e.cmd.Context()); err != nil {
			return err
		}
	}
	if e.flags.save != "" {
		if err := e.save(); err != nil {
			return err
		}
	}
	if asker != nil && e.flags.inPlace {
		return asker.confirmAndWrite(e.cmd.Context())
	}
	return e.job(e.flags, e.cmd.OutOrStdout(), e.cmd.ErrOrStderr()).run(e.cmd.Context(), e.paths)
}

func (e errand) job(flags applyFlags, stdout, stderr io.Writer) *job {
	j := newJob(flags, e.agenda, stdout, stderr)
	j.spare(e.source)
	j.spare(flags.save)
	j.spared = append(j.spared, regularFileInfo(e.cmd.OutOrStdout()), regularFileInfo(e.cmd.ErrOrStderr()))
	return j
}
