// Package doubt decides how far a rule's output for a record can be trusted.
package doubt
