package walk

import (
	"path"

	"tdx/synth/tdxfile"
)

// Transforms finds the .tdx files of a project, without those of the packages that it has installed.
var Transforms = Options{
	Keep: func(name string, isDir bool) bool {
		if isDir {
			return path.Base(name) != "node_modules"
		}
		return tdxfile.HasExtension(name)
	},
	Links:       true,
	EvenIgnored: true,
}
