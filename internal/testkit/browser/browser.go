// Package browser lets tests drive a page in headless Chromium.
package browser

import (
	"context"
	"os"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"msum.example/msum/internal/testkit/programs"
)

// patience is long enough for a loaded machine. Only a failing test waits for it.
const patience = 2 * time.Minute

// A Tab fails its test if a step fails.
type Tab struct {
	t   *testing.T
	ctx context.Context
}

// Open starts Chromium, at a desktop's width, on a file or a loopback address.
// It can look up no other host. Without Chromium, the test is skipped.
func Open(t *testing.T, address string) *Tab {
	t.Helper()
	programs.Need(t, "chromium")
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	tab := &Tab{t, ctx}
	tab.Do(chromedp.EmulateViewport(1280, 900), chromedp.Navigate(address))
	return tab
}

// Context is for the calls of chromedp that a Tab has no method for.
func (tab *Tab) Context() context.Context { return tab.ctx }

// Do runs steps.
func (tab *Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	if err := chromedp.Do(tab.ctx, steps...); err != nil {
		tab.t.Fatal(err)
	}
}

// Click waits for the first element that matches a selector to be visible, and clicks it.
func (tab *Tab) Click(selector string) {
	tab.t.Helper()
	tab.Do(chromedp.Click(chromedp.CSS(selector)))
}

// Eval returns the value of a JavaScript expression, as a string.
func (tab *Tab) Eval(expression string) string {
	tab.t.Helper()
	value, err := chromedp.Run(tab.ctx, chromedp.Evaluate[string]("Promise.resolve("+expression+").then(String)", chromedp.EvalAwaitPromise))
	if err != nil {
		tab.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

// Want checks the value of a JavaScript expression.
func (tab *Tab) Want(expression, want string) {
	tab.t.Helper()
	if got := tab.Eval(expression); got != want {
		tab.t.Errorf("%s\n got %q\nwant %q", expression, got, want)
	}
}

// Await waits until a JavaScript expression is true.
func (tab *Tab) Await(expression string) {
	tab.t.Helper()
	for tab.Eval("!!("+expression+")") != "true" {
		time.Sleep(20 * time.Millisecond)
	}
}

// Shown is an expression for the texts of the visible elements that match a selector, joined by "|".
func Shown(selector string) string {
	return "[...document.querySelectorAll(`" + selector + "`)].filter(e => e.checkVisibility()).map(e => e.textContent).join('|')"
}
