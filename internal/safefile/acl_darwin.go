package safefile

import (
	"errors"
	"os/exec"
	"strings"
)

// checkAccessList refuses a file whose list differs from the draft's.
// On macOS a list is no attribute, and only the C library and ls can read one.
func checkAccessList(draft, target string) error {
	var lists [2]string
	for i, path := range []string{draft, target} {
		out, err := exec.Command("/bin/ls", "-ledq", "--", path).Output()
		if err != nil {
			return cannot("read its access list", err)
		}
		_, lists[i], _ = strings.Cut(string(out), "\n")
	}
	if lists[0] != lists[1] {
		return errors.New("cannot keep its access list")
	}
	return nil
}
