package lsp

import (
	"slices"
	"sync"

	"tdx/lsp/internal/text"
)

// menusKept allows for the menus that an editor asks for by itself while one is open.
const menusKept = 8

// menus remembers the latest offers, until one is resolved or reported as chosen.
type menus struct {
	mu     sync.Mutex
	lastID int
	recent []menu
}

type menu struct {
	firstID int
	offers  []*offer
}

func (m *menus) add(offers []*offer) (firstID int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	firstID = m.lastID + 1
	m.lastID += len(offers)
	if slices.ContainsFunc(offers, func(o *offer) bool { return o.command.Command == "" }) {
		m.recent = append(slices.Delete(m.recent, 0, max(len(m.recent)+1-menusKept, 0)), menu{firstID, offers})
	}
	return firstID
}

// get returns an offer and its change, if that is worked out.
func (m *menus) get(id int) (*offer, *change, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, menu := range m.recent {
		if i := id - menu.firstID; i >= 0 && i < len(menu.offers) {
			return menu.offers[i], menu.offers[i].ready, nil
		}
	}
	return nil, nil, errStale
}

// leadingTo returns the change on offer for a document that gives it a text, or nil.
// It recognises an action even if the editor drops the command that comes with it.
func (m *menus) leadingTo(d *document, result text.Text) *change {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, menu := range slices.Backward(m.recent) {
		for _, o := range menu.offers {
			if c := o.ready; c != nil && c.document != nil && c.document.touched == d.touched &&
				c.growth == result.Len()-d.Text.Len() && !result.Equal(d.Text) && c.after().Text.Equal(result) {
				return c
			}
		}
	}
	return nil
}
