package convention

import "tdx/synth/internal/number"

// MostRecords are looked at, from the top of a column.
const MostRecords = 1000

// Telling returns one of a column's first records for each way in which those write their numbers.
func Telling(records []string) (telling []string) {
	seen := map[string]bool{}
	var outline []byte
	for _, record := range records[:min(len(records), MostRecords)] {
		outline = appendOutline(outline[:0], record)
		if len(outline) > 0 && !seen[string(outline)] {
			seen[string(outline)] = true
			telling = append(telling, record)
		}
	}
	return telling
}

// appendOutline appends the numbers that one mark joins, each as its length or, if it could be a month, as "m".
func appendOutline(dst []byte, text string) []byte {
	for i := 0; i < len(text); i++ {
		end := number.SkipDigits(text, i)
		if end == i {
			continue
		}
		joinsNext := number.IsDigit(text, end+1)
		if digits := text[i:end]; joinsNext || number.IsDigit(text, i-2) {
			code := '0' + byte(min(len(digits), 4))
			if len(digits) == 1 || len(digits) == 2 && digits <= "12" {
				code = 'm'
			}
			dst = append(dst, code)
		}
		if joinsNext {
			dst = append(dst, text[end])
		}
		i = end
	}
	return dst
}
