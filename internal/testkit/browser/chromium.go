package browser

import (
	"cmp"
	"context"
	"os"
	"testing"

	cdp "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"msum.example/msum/internal/testkit/programs"
)

// A ChromiumTab can also play a phone or a printer.
type ChromiumTab struct {
	*Tab
	ctx context.Context
}

// Chromium starts that browser.
func Chromium(t *testing.T) *ChromiumTab {
	t.Helper()
	programs.Need(t, "chromium")
	downloads := t.TempDir()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, cancel := context.WithTimeout(context.Background(), 2*patience)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	c := &ChromiumTab{ctx: ctx}
	c.Tab = &Tab{t, c, downloads}
	c.Resize(desktopWidth, desktopHeight)
	_, err := chromedp.CallBrowser(ctx, cdp.SetDownloadBehavior, cdp.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads})
	c.must("downloads", err)
	return c
}

// Resize sets the size of the window.
func (c *ChromiumTab) Resize(width, height int64) {
	c.t.Helper()
	c.must("resize", chromedp.Do(c.ctx, chromedp.EmulateViewport(width, height)))
}

// Emulate sets the medium, such as "print", and one feature of it, such as "forced-colors". Either may be empty.
func (c *ChromiumTab) Emulate(medium, feature, value string) {
	c.t.Helper()
	_, err := chromedp.Call(c.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: medium, Features: []*emulation.MediaFeature{{Name: feature, Value: value}}})
	c.must("emulate", err)
}

func (c *ChromiumTab) navigate(address string) error {
	return chromedp.Do(c.ctx, chromedp.Navigate(address))
}

func (c *ChromiumTab) reload() error { return chromedp.Do(c.ctx, chromedp.Reload()) }

func (c *ChromiumTab) eval(expression string) (string, error) {
	return chromedp.Run(c.ctx, chromedp.Evaluate[string](expression, chromedp.EvalAwaitPromise))
}

func (c *ChromiumTab) click(selector string) error {
	return chromedp.Do(c.ctx, chromedp.Click(chromedp.CSS(selector)))
}

func (c *ChromiumTab) press(selector string, keys []Key) error {
	named := map[Key]string{KeyTab: kb.Tab, KeyEnter: kb.Enter, KeyEnd: kb.End, KeyUp: kb.ArrowUp, KeyDown: kb.ArrowDown}
	typed := ""
	for _, key := range keys {
		typed += cmp.Or(named[key], string(key))
	}
	return chromedp.Do(c.ctx, chromedp.Focus(chromedp.CSS(selector)), chromedp.KeyEvent(typed))
}

func (c *ChromiumTab) upload(selector string, paths []string) error {
	return chromedp.Do(c.ctx, chromedp.SetUploadFiles(chromedp.CSS(selector), paths))
}
