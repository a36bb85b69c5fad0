package date

import (
	"testing"

	"tdx/synth/internal/number/familytest"
)

func TestViews(t *testing.T) {
	familytest.Items(t, dates,
		"April Smith, born ‹3 May 1990›, left on ‹Fri, June 2nd›.",
		"‹1/2/2029›-‹1/5/2029›",
		"IMG_‹20290214_090507›.jpg",
		"v1.2.30 on 10.12.20.1 at 09:15, call 555-12-3456",
		"12K ‹10 Oct 13:24› notes.txt",
		"[‹14/Feb/2029:09:05:07 -0500›] GET",
		"‹2029-02-14 10:00›-11:00",
		"‹Q3 2029› and ‹Tue wk 7 in 2029›, ‹Feb 2029 Thu 2›",
		"‹2029-02-14›\t09:15",
		"‹2029 045›",
		"room 2029 045",
		"due ‹2029-02-30›, not 2029-02-32",
	)
	familytest.Items(t, clocks,
		"‹10:00›-‹11:30›, ‹6pm›, ‹7.15 p.m.› or 7.15",
		"2029-02-14T‹09:05:07.25+02:00›",
		"14/Feb/2029:‹09:05:07›",
		"5 apples, 25:00, 1:2, 00:11:22:33:44:55",
	)
	familytest.Items(t, names, "‹Mon› to ‹FRIDAY› in ‹Sept›, not Marching")
	familytest.Items(t, durations, "‹1h 30m› then ‹2 days and 3 hours›, ‹125:07›, ‹P1DT2H›, 5 miles")
}
