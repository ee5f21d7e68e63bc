package lang

import "testing"

func TestName(t *testing.T) {
	for code, want := range map[string]string{"fr": "French", "zh": "Chinese", "ta": "Tamil", "qq": "qq", "": ""} {
		if got := Name(code); got != want {
			t.Errorf("%q is named %q, want %q", code, got, want)
		}
	}
}
