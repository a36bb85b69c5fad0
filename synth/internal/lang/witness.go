package lang

// Witness is told all that a traced run learns about its record, apart from what its conversions write.
type Witness interface {
	// Listed says that the run went by the first limit items of a text, or by all if limit is negative.
	Listed(view View, text string, limit int)
	// Read says that it went by the record's content in some other way, as a sort does.
	Read()
}

func (m *Machine) witnessListed(view View, text string, limit int) {
	if m.Witness != nil {
		m.Witness.Listed(view, text, limit)
	}
}

func (m *Machine) witnessRead() {
	if m.Witness != nil {
		m.Witness.Read()
	}
}
