package date

import "strings"

var (
	monthNames = []string{
		"January", "February", "March", "April", "May", "June",
		"July", "August", "September", "October", "November", "December",
	}
	weekdayNames = []string{"Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"}

	monthKeys, weekdayKeys = nameKeys(monthNames), nameKeys(weekdayNames)
)

// zoneHours holds the abbreviations that have one common meaning.
var zoneHours = [...]struct {
	name  string
	hours int
}{
	{"Z", 0}, {"UTC", 0}, {"GMT", 0}, {"CET", 1}, {"CEST", 2}, {"EDT", -4}, {"EST", -5},
	{"CDT", -5}, {"CST", -6}, {"MDT", -6}, {"MST", -7}, {"PDT", -7}, {"PST", -8},
}

// nameKey packs the first three letters of a word, whatever their case.
func nameKey(word string) uint32 {
	return uint32(word[0])<<16 | uint32(word[1])<<8 | uint32(word[2]) | 0x202020
}

func nameKeys(names []string) []uint32 {
	keys := make([]uint32, len(names))
	for i, name := range names {
		keys[i] = nameKey(name)
	}
	return keys
}

// lookUp returns the index of the name that word spells or abbreviates, or -1.
func lookUp(word string, names []string, keys []uint32) int {
	if len(word) < 3 {
		return -1
	}
	key := nameKey(word)
	for i, name := range names {
		if keys[i] != key {
			continue
		}
		if len(word) == 3 || strings.EqualFold(word, name) {
			return i
		}
		for _, short := range [...]string{"Sept", "Tues", "Weds", "Thur", "Thurs"} {
			if strings.EqualFold(word, short) {
				return i
			}
		}
	}
	return -1
}
