// Package date converts dates, times of day and durations.
package date

import "tdx/synth/internal/lang"

// Families are the kinds of date and time that rules can convert.
var Families []lang.Family
