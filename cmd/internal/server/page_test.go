package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"msum.example/msum/internal/testkit/browser"
)

var shown = browser.Shown

// open shows the page, and records any error that its scripts throw.
func open(tab *browser.Tab, h *harness) {
	tab.Go(h.url)
	tab.Await("document.querySelector('#pipeline option, .problem')")
	tab.Eval(`["error", "unhandledrejection"].map(name => addEventListener(name, () => document.title = "thrown"))`)
}

func choose(tab *browser.Tab, id, value string) {
	tab.Eval(fmt.Sprintf("(e => (e.value = %q, e.dispatchEvent(new Event('change', {bubbles: true}))))(document.getElementById(%q))", value, id))
}

func submit(tab *browser.Tab) {
	tab.Click("#run")
	tab.Await("document.getElementById('cancel').hidden")
}

// beside is an expression for the message that stands with a control.
func beside(id string) string { return shown(".field:is(#" + id + ", :has(#" + id + ")) > .message") }

// drop drops files, given as pairs of a name and a text, on an element.
func drop(tab *browser.Tab, selector string, pairs ...string) {
	script := ""
	for i := 0; i < len(pairs); i += 2 {
		script += fmt.Sprintf("dataTransfer.items.add(new File([%q], %q)), ", pairs[i+1], pairs[i])
	}
	tab.Eval(fmt.Sprintf(`(dataTransfer => (%s document.querySelector(%q).dispatchEvent(
		Object.defineProperty(new Event("drop", {bubbles: true}), "dataTransfer", {value: dataTransfer}))))(new DataTransfer)`, script, selector))
}

func contentOf(path string) string { return string(must(os.ReadFile(path))) }

func TestPageThroughAMorning(t *testing.T) {
	browser.InBoth(t, func(t *testing.T, tab *browser.Tab) {
		h := start(t, nil)
		open(tab, h)
		submit(tab)
		tab.Want(beside("files"), "Drop some files or paste some articles first.")

		// One file is dropped twice, and two articles are pasted, one with front matter. Two pipelines are compared.
		const markup = "<img src=x onerror=ran=1>.txt"
		drop(tab, "body", markup, ferry)
		drop(tab, "body", markup, ferry)
		tab.Await(beside("files") + " == 'Replaced 1 file of the same name.'")
		choose(tab, "pasted", ferry2+"\n---\n---\ntitle: Bakers strike\ntags:\n  - bread\n---\n"+bakery)
		choose(tab, "rival", "lead")
		tab.Want(shown(".field:has(#rival) .about")+".includes('the latest article')", "true")
		choose(tab, "words", "40")
		submit(tab)
		tab.Want(shown(".bar strong"), "default|lead")
		tab.Want("new Set([...document.querySelectorAll('.result')].map(e => e.offsetTop)).size", "1")
		tab.Want(shown(".result:first-child .timeline cite"), markup+"|pasted 1|Bakers strike")
		tab.Want("[document.images.length, window.ran]", "0,")
		tab.Click(".result:last-child .line")
		tab.Want(shown(".result:last-child mark"), tab.Eval("document.querySelector('.result:last-child .text').textContent"))

		// A run that fails leaves the last result.
		choose(tab, "words", "1")
		submit(tab)
		tab.Want(beside("words"), "No sentence fits the limit; ask for a longer summary.")
		tab.Want(shown(".bar strong"), "default|lead")

		// A digest is saved, and is dropped as what is known the next time.
		choose(tab, "rival", "")
		choose(tab, "words", "")
		choose(tab, "task", "digest")
		submit(tab)
		tab.Want("document.querySelectorAll('.story').length", "2")
		drop(tab, "#known .drop", "monday.json", contentOf(tab.Download("[data-format=json]", ".json")))
		drop(tab, "#files", "comet.txt", "Astronomers at Mount Kerrin found a comet with two tails on Friday.")
		tab.Await(shown(".held summary") + " == '2 files|1 file'")
		submit(tab)
		tab.Want(shown(".story .status"), "new|unchanged|unchanged")
		tab.Click(".contents a")
		tab.Await(shown("mark") + ".includes('comet')")

		// Cancel ends the server's work.
		tab.Click("#files .clear")
		choose(tab, "task", "summarize")
		choose(tab, "pipeline", "scripted")
		tab.Want(shown(".field:has(#pipeline) .about")+".match(/^Its steps are .*, scripted, /)?.length", "1")
		choose(tab, "pasted", "Hold the line.")
		tab.Click("#run")
		<-h.entered
		tab.Click("#cancel")
		<-h.left
		tab.Want("document.title", "msum")
	})
}

func TestPageSavesWhatItShows(t *testing.T) {
	browser.InBoth(t, func(t *testing.T, tab *browser.Tab) {
		h := start(t, nil)
		open(tab, h)
		drop(tab, "body", "herald.txt", ferry, "wakala.mt.txt", ferry2)
		tab.Await(shown(".held summary"))
		choose(tab, "query", "Solvei inquiry")
		submit(tab)
		tab.Want(shown(".perspectives h2"), "Who reports what")
		choose(tab, "query", "bakers")
		_ = h.stop()

		side := tab.Eval("document.querySelector('.sides h3').textContent")
		for format, extension := range map[string]string{"html": ".html", "markdown": ".md", "json": ".json"} {
			saved := contentOf(tab.Download("[data-format="+format+"]", extension))
			if !strings.Contains(saved, "Solvei inquiry") || !strings.Contains(saved, side) || format == "json" && !json.Valid([]byte(saved)) {
				t.Errorf("the %s lacks the query or %q:\n%s", format, side, saved)
			}
		}
		submit(tab)
		tab.Want(beside("run"), "The server did not answer. Start it again, and try once more.")
		tab.Want(shown(".bar strong"), "default")
	})
}

func TestPageTakesAnEditedFileAgain(t *testing.T) {
	browser.InBoth(t, func(t *testing.T, tab *browser.Tab) {
		open(tab, start(t, nil))
		path := filepath.Join(t.TempDir(), "news.txt")
		must(0, os.WriteFile(path, []byte(ferry), 0o600))
		tab.Upload("#files input", path)
		tab.Await(shown(".held summary"))
		must(0, os.WriteFile(path, []byte(bakery+" The mayor of Tollan offered to mediate."), 0o600))
		submit(tab)
		tab.Want(beside("files")+".includes('taken off the list: news.txt')", "true")
		tab.Upload("#files input", path)
		tab.Await(shown(".held summary"))
		submit(tab)
		tab.Want(shown(".line .text")+".includes('bakers')", "true")
	})
}

func TestPageChoosesFilesAsTheCommandLineDoes(t *testing.T) {
	tab := browser.Chromium(t).Tab
	open(tab, start(t, nil))
	drop(tab, "body", "saved/ferry.html", "<p>"+ferry, "saved/ferry_files/ad.html", "<p>"+bakery, "saved/.notes", bakery, "saved/list.csv", "a,b\n1,2\n")
	tab.Await(shown(".held summary") + " == '2 files, and 2 passed over'")
	submit(tab)
	tab.Want(shown(".timeline cite"), "saved/ferry.html")
	tab.Want(shown(".skipped li")+`.endsWith('name the article\'s column or field "text", and add the file again')`, "true")

	drop(tab, "body", "yesterday.json", `{"version": 1, "signature": "msum:0.1.0", "stories": []}`)
	tab.Await(beside("files"))
	tab.Want(shown(".held summary"), "2 files, and 2 passed over|1 file")

	drop(tab, "#known")
	tab.Want(beside("known"), "That is no file. Text goes in the box for pasting.")
}

func TestPageOnAPhoneThatIsLocked(t *testing.T) {
	phone := browser.Chromium(t)
	phone.Resize(360, 640)
	tab := phone.Tab
	open(tab, start(t, func(o *Options) { o.Token = token }))
	inView := browser.Box(".problem", "top") + " >= 0 && " + browser.Box(".problem", "bottom") + " <= innerHeight"
	choose(tab, "pasted", ferry)
	submit(tab)
	tab.Want(beside("token"), "Enter the server's token to begin.")
	tab.Want(inView, "true")
	tab.Press("#token", []browser.Key(token+string(browser.KeyEnter))...)
	tab.Await("document.querySelector('#pipeline option')")

	// A token that is asked for again leaves the choices as they were.
	choose(tab, "pipeline", "lead")
	choose(tab, "rival", "default")
	tab.Eval("sessionStorage.setItem('token', 'outdated')")
	submit(tab)
	tab.Want(beside("token"), "That is not this server's token.")
	tab.Click("#unlock button")
	tab.Await("document.getElementById('unlock').hidden")

	// A wrong field is named, and does not count once it is hidden.
	choose(tab, "task", "digest")
	choose(tab, "top", "0")
	submit(tab)
	tab.Want(beside("top"), "Give a whole number from 1 to 1,000,000, or none.")
	tab.Want(inView+" && !("+browser.Overflows+")", "true")
	choose(tab, "task", "summarize")
	submit(tab)
	tab.Want(shown(".bar strong"), "lead|default")
	tab.Want("[document.title, "+browser.Overflows+"]", "msum,false")
}

func TestAnotherSitesPageIsRefused(t *testing.T) {
	h := start(t, nil)
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "Another site") }))
	defer other.Close()
	tab := browser.Chromium(t)
	tab.Go(other.URL)
	tab.Eval(fmt.Sprintf(
		`(body => (body.append("files", %q), fetch(%q, {method: "POST", mode: "no-cors", body})))(new FormData)`, ferry, h.url+"/v1/summarize"))
	h.await(`"route":"/v1/summarize"`)
	_ = h.stop()
	if log := h.log.String(); !strings.Contains(log, "wrong_origin") {
		t.Errorf("the request was taken:\n%s", log)
	}
}
