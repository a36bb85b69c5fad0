package chars

import "unsafe"

// AsText returns bytes as a text, without a copy. It must not outlive the next change to them.
func AsText(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }
