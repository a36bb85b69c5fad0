//go:build unix && !darwin

package safefile

// checkAccessList has nothing to check where the list was copied as an attribute.
func checkAccessList(_, _ string) error { return nil }
