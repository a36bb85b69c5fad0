package synth

import (
	"tdx/synth/internal/site"
)

// LogSites has the applier report each place whose risk it weighs.
func (a *Applier) LogSites(log func(site.Evidence)) { a.sites.Log = log }
