package server

import "testing"

func TestMessagesForThePageNameNoFlag(t *testing.T) {
	for message, want := range map[string]string{
		"a.txt: too large; raise the limit with --set limits.file_bytes=N | b.txt: empty": "a.txt: too large; send less at a time | b.txt: empty",
		"day and month could be swapped; give --date-order dmy or --date-order mdy":       "day and month could be swapped; write the year first, as in 2024-03-05",
		"there is no default server; name yours with --set steps.edit.with.endpoint=URL":  "there is no default server; ask whoever runs this server to change its settings",
		"a--b.txt: damaged; copy it again":                                                "a--b.txt: damaged; copy it again",
	} {
		if got := forPage(message); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
