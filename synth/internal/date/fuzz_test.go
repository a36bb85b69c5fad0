package date

import (
	"testing"
	"time"

	"tdx/synth/internal/number/familytest"
)

func FuzzFamilies(f *testing.F) {
	for _, seed := range [][3]string{
		{"Wed, 14th of Feb 2029 at 9:05 p.m. EST", "2029-02-15T02:05:00+00:00", "Mon wk 53 in 2026"},
		{"3/4/29", "Q1 2029", "31.12.9999"},
		{"19:40:01.5", "7:30-7:59PM", "24:00"},
		{"PT1H5M 1h 5m", "1:05:00", "99999:59"},
		{"2029-02-14 to 2029-03-20", "34", "1:00 2:00"},
		{"20290214_090507", "Feb 12 - Feb 18", "0001-01-01"},
		{"1865754307", "Wednesday W07", "99999999999999"},
		{"Feb 14 23:58", "Feb 15 00:00", "Fri 6PM"},
	} {
		f.Add(seed[0], seed[1], seed[2])
	}
	f.Fuzz(func(t *testing.T, input, output, record string) {
		familytest.Fuzz(t, Families, input, output, record)
	})
}

// FuzzLayouts checks that what package time writes is found in text and read back.
func FuzzLayouts(f *testing.F) {
	f.Add(int64(0))
	f.Add(int64(1835395199))
	f.Add(int64(-11644473600))
	f.Fuzz(func(t *testing.T, unix int64) {
		want := time.Unix(unix, 0).UTC()
		if want.Year() < 1300 || want.Year() > 2999 || unix > 1<<40 || unix < -1<<40 {
			t.Skip()
		}
		for _, layout := range []string{
			time.ANSIC, time.UnixDate, time.RubyDate, time.RFC1123, time.RFC1123Z, time.RFC3339, time.DateTime,
			"1/2/2006 3:04:05 PM", "2.1.2006, 15:04:05", "02/Jan/2006:15:04:05 -0700", "20060102T150405Z",
			"Monday, January 2, 2006 at 3:04:05pm", "15:04:05 on 2 Jan 2006", "2006-01-02_15-04-05", "20060102150405",
		} {
			written := want.Format(layout)
			text := "seen " + written + " by Ada"
			item := dates.Find(text, 0)
			m, ok := usual.read(text[item.Lo:item.Hi])
			if !ok || text[item.Lo:item.Hi] != written || m.instant() != unix || m.traits&traitWrongWeekday != 0 ||
				m.dayOfYear() != want.YearDay() || weekdayNames[weekday(m.days)] != want.Weekday().String() {
				t.Fatalf("in %q, %q is read as %+v", text, text[item.Lo:item.Hi], m)
			}
		}
	})
}

func BenchmarkFamilies(b *testing.B) {
	familytest.Benchmark(b, Families, "2029-11-14", "November 14, 2029")
	familytest.Benchmark(b, Families, "10/12/2029 18:25", "2029-10-12 6:25 PM")
	familytest.Benchmark(b, Families, "18:25:57", "6PM-8PM")
	familytest.Benchmark(b, Families, "205", "3:25")
}
