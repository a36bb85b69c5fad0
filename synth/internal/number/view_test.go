package number

import (
	"testing"

	"tdx/synth/internal/number/familytest"
)

func TestViews(t *testing.T) {
	familytest.Items(t, syntax{},
		"from ‹-3.5› to ‹+4›, or (‹-1,250,000.75›)",
		"pages ‹3›-‹4›, part A-‹12›, ‹5› - ‹2›",
		"v‹1›.‹20›.‹3› on ‹10›.‹0›.‹0›.‹1›",
		"‹7›,‹1›,‹250›,paid,‹1.5›,‹2.5›",
		"$‹9.99› and ‹-$5›, ‹.5› of No.‹5›.",
		"‹1.5e-3› but ‹12›e‹4› and ‹2›em",
		"‹12,34,567›",
		"‹1 250 000.5›",
		"‹(1,250.00)›",
		"(‹425›) ‹555› ‹100›",
		"",
	)
	familytest.Items(t, syntax{decimalComma: true}, "‹1.250,5› € or ‹-3,75›; ‹1›,‹2›,‹3›")
	familytest.Items(t, syntax{thousand: 1000}, "‹1.5K› views, ‹20 MB›, ‹3› Kings")
	familytest.Items(t, DigitRuns{}, "v‹1›.‹09›, -‹5›")
	familytest.Items(t, hexWords{}, "‹0x1F› or ‹beef›, not 12g")
	familytest.Items(t, hexWords{bytes: true}, "#‹ff›‹88›‹00› 0x‹01›‹02›‹03›‹04› abc")
	familytest.Items(t, spelledNumbers{}, "Henry ‹VIII› had ‹six›, not ‹one hundred and twenty-one› and MIXED")
}
