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

func TestPageKeepsTextAsText(t *testing.T) {
	var requests atomic.Int32
	own := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { requests.Add(1) }))
	defer own.Close()
	text := `"'></title></template></script><img src="` + own.URL + `" onerror="ran=1"><script>ran=1</script><a href="javascript:ran=1">` + strings.Repeat("x", 200)
	result := saying(text, "javascript:ran=1")

	tab := browser.Chromium(t)
	tab.Go(saved(t, result))
	tab.Want("document.title", text)
	tab.Click("button.whole")
	tab.Want(browser.Shown(".article p"), "Before.|"+text)
	for _, address := range []string{saved(t, result), saved(t, digestOf(result))} {
		tab.Resize(360, 740)
		tab.Go(address)
		tab.Want("document.querySelector('.text').textContent", text)
		tab.Want("[document.querySelectorAll('main :is(img, script, a:not([href^=\"#story\"]))').length, window.ran, "+browser.Overflows+"]", "0,,false")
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
	if page := written(t, "html", crowd(2000)); len(page) > 400_000 || !strings.Contains(page, "And 1991 more.") {
		t.Errorf("a set of 28 MB gave a page of %d bytes, or did not count its agreeing reports", len(page))
	}
	page := written(t, "html", digestOf(slices.Repeat([]*msum.Result{crowd(2)}, 2000)...))
	if stories := strings.Count(page, `class="story"`); len(page) > 5_000_000 || stories != 2000 {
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
