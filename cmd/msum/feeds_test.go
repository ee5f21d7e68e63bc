package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

const feedOf = `<rss><channel><title>%s</title><item><title>%s</title><description>%s</description></item></channel></rss>`

// The two live feeds answer only once both have been asked, so they must be fetched side by side.
func TestFeeds(t *testing.T) {
	var asked sync.WaitGroup
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/herald":
			asked.Done()
			asked.Wait()
			fmt.Fprintf(w, feedOf, "Herald", "Ferry aground", "The ferry Marisol ran aground off Cape Tolland on Monday.")
		case "/post":
			asked.Done()
			asked.Wait()
			fmt.Fprintf(w, feedOf, "Post", "Frost ruins vines", "A late frost has ruined a third of the vines in the Orsa valley.")
		case "/parked":
			fmt.Fprint(w, "<html><p>This domain is for sale, and its owner would be glad to hear from you.")
		default:
			http.NotFound(w, r)
		}
	}))
	defer site.Close()
	for name, list := range map[string]string{
		"feeds.opml": `<?xml version="1.0"?><opml><body><outline text="News & views"><outline xmlUrl="SITE/herald"/><outline xmlurl="SITE/post?a=1&amp;b=2"></outline></outline>
			<outline xmlUrl="SITE/gone?key=secret"/><outline xmlUrl="SITE/parked"/><outline xmlUrl="SITE/herald"/><outline xmlUrl="own.txt"/></body></opml>`,
		"feeds.txt": "\ufeff# Mine\r\n\r\nSITE/herald\r\nThe Post,SITE/post\r\n  SITE/gone?key=secret # closed\r\nfeed:SITE/parked\r\nown.txt",
	} {
		folder := t.TempDir()
		for file, text := range map[string]string{name: strings.ReplaceAll(list, "SITE", site.URL), "own.txt": "The private notes were never meant to be read."} {
			if err := os.WriteFile(filepath.Join(folder, file), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		asked.Add(2)
		digest := exec.Command("msum", "digest", "--feeds", name, "--out", "today.md")
		digest.Dir = folder
		told, _ := digest.CombinedOutput()
		briefing, _ := os.ReadFile(filepath.Join(folder, "today.md"))
		for _, want := range []string{"/gone: the server answered 404", "/parked: it gives a page, and no feed", "own.txt: not an address"} {
			if !strings.Contains(string(told), want) || !strings.Contains(string(briefing), want) {
				t.Errorf("%s: %q is not in both of\n%s\n%s", name, want, told, briefing)
			}
		}
		if got := string(briefing); digest.ProcessState.ExitCode() != exitFailure || !strings.Contains(got, "2 stories from 2 articles") || !strings.Contains(got, "From: Post") || strings.Contains(got, "secret") {
			t.Errorf("%s: %v, and the briefing is\n%s", name, digest.ProcessState, got)
		}
	}
}
