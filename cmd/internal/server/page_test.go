package server

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	cdp "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"msum.example/msum/internal/testkit/browser"
)

func choose(tab *browser.Tab, id, value string) {
	tab.Eval(fmt.Sprintf("(e => (e.value = %q, e.dispatchEvent(new Event('change', {bubbles: true}))))(document.getElementById(%q))", value, id))
}

func submit(tab *browser.Tab) {
	tab.Eval("document.getElementById('results').replaceChildren()")
	tab.Click("#run")
	tab.Await("document.querySelector('.result')")
}

// TestPageInChromium goes through an analyst's morning.
func TestPageInChromium(t *testing.T) {
	h := start(t, func(o *Options) { o.Token = token })
	tab, shown := browser.Open(t, h.url), browser.Shown
	folder := t.TempDir()
	must(chromedp.CallBrowser(tab.Context(), cdp.SetDownloadBehavior, cdp.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder}))

	tab.Do(chromedp.SendKeys(chromedp.CSS("#token"), token+kb.Enter))
	tab.Await("document.querySelector('#pipeline option')")
	tab.Want(shown("#unlock"), "")
	tab.Click("#run")
	tab.Want(shown("#status"), "Drop some files or paste some articles first.")

	// One file is dropped twice, and two articles are pasted. Two pipelines are compared.
	const markup = "<img src=x onerror=ran=1>.txt"
	drop := fmt.Sprintf(`(dataTransfer => (dataTransfer.items.add(new File([%q], %q, {lastModified: 1})),
		dispatchEvent(new DragEvent("drop", {dataTransfer}))))(new DataTransfer)`, ferry, markup)
	tab.Eval(drop)
	tab.Eval(drop)
	tab.Await(shown("#held-count") + " == '1 file'")
	choose(tab, "pasted", ferry2+"\n---\n"+bakery)
	choose(tab, "rival", "lead")
	choose(tab, "words", "40")
	submit(tab)
	tab.Want(shown(".bar strong"), "default|lead")
	tab.Want("new Set([...document.querySelectorAll('.result')].map(e => e.offsetTop)).size", "1")
	tab.Want(shown(".result:first-child .timeline cite"), markup+"|pasted 1|pasted 2")
	tab.Want("[document.images.length, window.ran]", "0,")
	tab.Click(".result:last-child .line")
	tab.Want(shown("mark"), tab.Eval("document.querySelector('.result:last-child .text').textContent"))

	choose(tab, "rival", "")
	choose(tab, "words", "1")
	submit(tab)
	tab.Want(shown(".problem"), "no sentence fits the limit; ask for a longer summary")

	// A digest is saved, and is what is known the next time.
	choose(tab, "words", "")
	choose(tab, "task", "digest")
	submit(tab)
	tab.Want("document.querySelectorAll('.story').length", "2")
	tab.Click("[data-format=json]")
	var saved []string
	for ; len(saved) == 0 && tab.Context().Err() == nil; time.Sleep(20 * time.Millisecond) {
		saved = must(filepath.Glob(filepath.Join(folder, "digest-default-*.json")))
	}
	news := filepath.Join(folder, "news.txt")
	must(0, os.WriteFile(news, []byte("Astronomers at Mount Kerrin found a comet with two tails on Friday."), 0o600))
	tab.Do(chromedp.SetUploadFiles(chromedp.CSS("#known"), saved), chromedp.SetUploadFiles(chromedp.CSS("#files"), []string{news}))
	tab.Await(shown("#held-count") + " == '2 files'")
	submit(tab)
	tab.Want(shown(".story .status"), "new|unchanged|unchanged")
	tab.Click(".story summary")
	tab.Await(shown("mark") + ".includes('comet')")
	tab.Do(chromedp.EmulateViewport(360, 740))
	tab.Want("document.documentElement.scrollWidth > innerWidth", "false")

	// Cancel ends the server's work.
	tab.Click("#clear")
	choose(tab, "task", "summarize")
	choose(tab, "pipeline", "scripted")
	choose(tab, "pasted", "Hold the line.")
	tab.Click("#run")
	<-h.entered
	tab.Click("#cancel")
	<-h.left
}

func TestAnotherSitesPageIsRefused(t *testing.T) {
	h := start(t, nil)
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "Another site") }))
	defer other.Close()
	browser.Open(t, other.URL).Eval(fmt.Sprintf(
		`(body => (body.append("files", %q), fetch(%q, {method: "POST", mode: "no-cors", body})))(new FormData)`, ferry, h.url+"/v1/summarize"))
	h.await(`"route":"/v1/summarize"`)
	_ = h.stop()
	if log := h.log.String(); !strings.Contains(log, "wrong_origin") {
		t.Errorf("the request was taken:\n%s", log)
	}
}
