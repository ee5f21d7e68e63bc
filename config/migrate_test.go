package config_test

import (
	"slices"
	"testing"
)

func TestStoredConfigsMayNameBorrow(t *testing.T) {
	const plugin = "plugins: {mine: {command: [mine]}, borrow: {command: [own]}}\n"
	for text, want := range map[string]string{
		"steps: {borrow: {with: {strength: 2}}}":                            "",
		"steps: {borrow: {skip: false}}":                                    "",
		"pipelines: {brief: {steps: [weigh, {id: x, use: borrow}, cover]}}": "",
		plugin + "steps: {borrow: {use: mine}}":                             "mine",
		plugin + "pipelines: {brief: {steps: [weigh, borrow]}}":             "borrow",
	} {
		var uses []string
		for _, s := range load(t, text).StepsOf("brief") {
			if !s.Skip {
				uses = append(uses, s.Use)
			}
		}
		if want == "" && slices.Contains(uses, "borrow") || want != "" && uses[slices.Index(uses, "weigh")+1] != want {
			t.Errorf("%s: the steps are %v", text, uses)
		}
	}
}
