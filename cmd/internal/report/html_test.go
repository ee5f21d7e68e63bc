package report

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"msum.example/msum"
	"msum.example/msum/internal/testkit/browser"
	"msum.example/msum/stages"
)

// saved returns the address of a file that holds the page of a result or a digest.
func saved(t *testing.T, value any) string {
	path := filepath.Join(t.TempDir(), "report.html")
	if err := os.WriteFile(path, []byte(written(t, "html", value)), 0o600); err != nil {
		t.Fatal(err)
	}
	return "file://" + path
}

const overflows = "document.documentElement.scrollWidth > innerWidth"

func box(selector, side string) string {
	return fmt.Sprintf("document.querySelector(`%s`).getBoundingClientRect().%s", selector, side)
}

func TestPageInChromium(t *testing.T) {
	tab, shown := browser.Open(t, saved(t, ferry())), browser.Shown
	emulate := func(media emulation.SetEmulatedMediaParams) {
		if _, err := chromedp.Call(tab.Context(), emulation.SetEmulatedMedia, media); err != nil {
			t.Fatal(err)
		}
	}

	// The first sentence starts chosen, with its evidence beside it.
	tab.Want(shown("mark.kept"), "The ferry|ran aground with 212 people.")
	tab.Want(shown("del"), ", which is 40 years old, ")
	tab.Want(shown("mark.figure"), "230")
	tab.Want(shown("blockquote"), "It was past six. The ferry, which is 40 years old, ran aground with 212 people. Nobody was hurt.|Some 230 people were aboard.|A ferry ran aground in fog.")
	tab.Want(box(".evidence", "left")+" >= "+box(".line", "right"), "true")
	tab.Want(shown(".timeline h3"), "2024-05-02|2024-05-03|2024-05-04|Undated")
	tab.Want(shown(".timeline cite"), "post.txt|Ferry runs aground|fr.txt [en]|uncited.txt|wire.txt")
	tab.Want(shown(".skipped li"), "scan.pdf: a PDF")
	tab.Want(shown(".role"), "agrees with sentence 1|gave sentences 1, 2|gave sentence 3")

	// The whole article goes around the passage, although an emoji counts twice in a script.
	tab.Click("button.whole")
	tab.Want(shown(".article p"), strings.ReplaceAll(ferry().Documents[0].Text, "\n", "|"))

	// The keyboard.
	tab.Do(chromedp.Focus(chromedp.CSS(".line")), chromedp.KeyEvent(kb.ArrowDown))
	tab.Want(shown("mark"), "Okafor ordered an inquiry.|Harbour master Ines")
	tab.Do(chromedp.KeyEvent(kb.End))
	tab.Want(shown("mark"), "Tickets will be refunded.|Les billets seront remboursés.")
	tab.Do(chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(kb.Enter))
	tab.Want(shown(".article p"), "Le port reste fermé. Les billets seront remboursés.|La brume se lève.")

	// On a phone, evidence opens under its sentence, and closes again.
	tab.Do(chromedp.EmulateViewport(360, 740))
	tab.Click(".line")
	tab.Want(box(".evidence", "top")+" >= "+box(".line", "bottom"), "true")
	tab.Want(overflows, "false")
	tab.Click(".line")
	tab.Want(shown("mark"), "")

	const background = "getComputedStyle(document.body).backgroundColor"
	light := tab.Eval(background)
	emulate(emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}})
	if tab.Eval(background) == light {
		t.Error("the dark page has the light one's background")
	}
	emulate(emulation.SetEmulatedMediaParams{Media: "print"})
	tab.Want(shown(".evidence > h4:first-child")+".split('|').length", "3")

	tab.Do(chromedp.EmulateViewport(1280, 900))
	emulate(emulation.SetEmulatedMediaParams{})
	tab.Do(chromedp.Navigate(saved(t, ferryInParts())))
	tab.Want(shown(".sides h3"), "In both|Only in English|In other languages")
	tab.Want(box(".sides > :first-child", "top")+" == "+box(".sides > :last-child", "top"), "true")

	tab.Do(chromedp.Navigate(saved(t, digestOf(ferry(), ferry()))))
	tab.Want(shown("mark"), "")
	tab.Want(shown(".story:first-of-type .gist .flags"), "figures differ|machine-translated")
	tab.Click(".story:nth-of-type(2) summary")
	tab.Await(shown("mark.figure") + " == '230'")

	// A sentence that opens with a Latin name still runs from the right.
	tab.Do(chromedp.Navigate(saved(t, saying("BBC: أغلقت السلطات الجسر القديم بعد العاصفة", ""))))
	tab.Want("['h1 bdi', '.line', 'blockquote'].map(s => getComputedStyle(document.querySelector(s)).direction)", "rtl,rtl,rtl")
}

func TestPageKeepsTextAsText(t *testing.T) {
	var requests atomic.Int32
	own := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { requests.Add(1) }))
	defer own.Close()
	text := `"'></title></template></script><img src="` + own.URL + `" onerror="ran=1"><script>ran=1</script><a href="javascript:ran=1">` + strings.Repeat("x", 200)
	result := saying(text, "javascript:ran=1")

	tab := browser.Open(t, saved(t, result))
	tab.Want("document.title", text)
	tab.Click("button.whole")
	tab.Want(browser.Shown(".article p"), "Before.|"+text)
	for _, address := range []string{saved(t, result), saved(t, digestOf(result))} {
		tab.Do(chromedp.EmulateViewport(360, 740), chromedp.Navigate(address))
		tab.Want("document.querySelector('.text').textContent", text)
		tab.Want("[document.querySelectorAll('main :is(img, script, a)').length, window.ran, "+overflows+"]", "0,,false")
	}

	// Even if markup did get in, the page's policy would let it neither load nor run.
	tab.Want(fmt.Sprintf(`new Promise(done => {
		document.body.append(Object.assign(document.createElement("script"), {textContent: "ran=1"}));
		Object.assign(new Image, {src: %q, onerror: () => done(window.ran)});
	})`, own.URL), "undefined")
	if n := requests.Load(); n > 0 {
		t.Errorf("the page made %d requests", n)
	}
}

// crowd returns a result with one sentence, which n long articles all report.
func crowd(n int) *msum.Result {
	d := newDraft(slices.Repeat([]stages.Document{{Name: "a.txt", Text: "The dam held.\n" + strings.Repeat("Filler ", 2000)}}, n)...)
	var line stages.Line
	for other := 1; other < n; other++ {
		line.Agree = append(line.Agree, 2*other)
	}
	return d.result(line)
}

func TestPageSizeIsBounded(t *testing.T) {
	if page := written(t, "html", ferry()); strings.Contains(page, "Gulls") || !strings.Contains(page, "uncited.txt") {
		t.Error("an article that is not cited must be listed, and not embedded")
	}
	if page := written(t, "html", crowd(2000)); len(page) > 300_000 || !strings.Contains(page, "And 1991 more.") {
		t.Errorf("a set of 28 MB gave a page of %d bytes, or did not count its agreeing reports", len(page))
	}
	page := written(t, "html", digestOf(slices.Repeat([]*msum.Result{crowd(2)}, 2000)...))
	if stories := strings.Count(page, `class="story"`); len(page) > 4_000_000 || stories != 2000 {
		t.Errorf("a heap of 56 MB gave a page of %d bytes with %d stories", len(page), stories)
	}
}

func BenchmarkReport(b *testing.B) {
	for _, name := range []string{"markdown", "html"} {
		format, _ := Named(name)
		result := ferry()
		b.Run(name+"/summary", func(b *testing.B) {
			for b.Loop() {
				_ = format.Write(io.Discard, result)
			}
		})
		digest := digestOf(slices.Repeat([]*msum.Result{result}, 2000)...)
		b.Run(name+"/2000-stories", func(b *testing.B) {
			for b.Loop() {
				_ = format.WriteDigest(io.Discard, digest)
			}
		})
	}
}
