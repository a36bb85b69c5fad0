package synth_test

import (
	"context"
	"fmt"
	"log"

	"tdx/synth"
)

func ExampleLearn() {
	rule, err := synth.Learn(context.Background(), []synth.Example{{In: "Ada Lovelace", Out: "Lovelace, Ada"}}, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rule.Apply("Alan Turing").Out)
	for _, record := range []string{"Alan Turing", "Grace Brewster Hopper", "Plato"} {
		fmt.Println(record, "is", rule.Apply(record).Status)
	}
	// Output:
	// Turing, Alan
	// Alan Turing is sure
	// Grace Brewster Hopper is unsure
	// Plato is unmatched
}

func ExampleRule_Explain() {
	rule, err := synth.Learn(context.Background(), []synth.Example{{In: "abcde", Out: "edcba"}}, nil)
	if err != nil {
		log.Fatal(err)
	}
	sequences := rule.Explain().Branches[0].Sequences[0]
	fmt.Println(sequences.Items, sequences.Order.Text)
	// Output: characters L,(L-1)*[-1]
}

func ExampleApplier_Append() {
	rule, err := synth.Learn(context.Background(), []synth.Example{{In: "user_id", Out: "userId"}, {In: "max_line_length", Out: "maxLineLength"}}, nil)
	if err != nil {
		log.Fatal(err)
	}
	applier := rule.NewApplier()
	var out []byte
	for _, record := range []string{"page_size", "retry_after_seconds"} {
		var status synth.Status
		out, status = applier.Append(out[:0], record)
		fmt.Println(string(out), status)
	}
	// Output:
	// pageSize sure
	// retryAfterSeconds sure
}
