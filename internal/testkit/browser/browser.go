// Package browser lets tests drive a page in headless Chromium and Firefox.
// Neither can look up a host. A test is skipped without its browser.
package browser

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// patience is long enough for a loaded machine. Only a failing test waits for it.
const patience = time.Minute

// A tab starts at a desktop's size.
const desktopWidth, desktopHeight = 1280, 900

// A driver is what both browsers can do. Selectors name the first element that matches.
type driver interface {
	navigate(address string) error
	reload() error
	eval(expression string) (string, error)
	click(selector string) error
	press(selector string, keys []Key) error
	upload(selector string, paths []string) error
}

// A Key is a character, or one of the keys below, which have WebDriver's codes.
type Key = rune

// Keys that are no character.
const (
	KeyTab   Key = '\ue004'
	KeyEnter Key = '\ue007'
	KeyEnd   Key = '\ue010'
	KeyUp    Key = '\ue013'
	KeyDown  Key = '\ue015'
)

// A Tab fails its test if a step fails.
type Tab struct {
	t         *testing.T
	driver    driver
	downloads string
}

// InBoth runs a test in Chromium and in Firefox.
func InBoth(t *testing.T, test func(*testing.T, *Tab)) {
	t.Run("chromium", func(t *testing.T) { test(t, Chromium(t).Tab) })
	t.Run("firefox", func(t *testing.T) { test(t, firefoxTab(t)) })
}

func (tab *Tab) must(what string, err error) {
	tab.t.Helper()
	if err != nil {
		tab.t.Fatalf("%s: %v", what, err)
	}
}

// Go opens a file or a loopback address.
func (tab *Tab) Go(address string) {
	tab.t.Helper()
	tab.must(address, tab.driver.navigate(address))
}

// Reload reloads the page.
func (tab *Tab) Reload() {
	tab.t.Helper()
	tab.must("reload", tab.driver.reload())
}

// Click waits for the first element that matches a selector to be visible, and clicks it.
func (tab *Tab) Click(selector string) {
	tab.t.Helper()
	tab.Await(fmt.Sprintf("document.querySelector(`%s`)?.checkVisibility()", selector))
	tab.must(selector, tab.driver.click(selector))
}

// Press gives an element the focus, and presses keys.
func (tab *Tab) Press(selector string, keys ...Key) {
	tab.t.Helper()
	tab.must(selector, tab.driver.press(selector, keys))
}

// Upload chooses files in a file input.
func (tab *Tab) Upload(selector string, paths ...string) {
	tab.t.Helper()
	tab.must(selector, tab.driver.upload(selector, paths))
}

// Download clicks an element, and returns the path of the file with that extension that it saves.
func (tab *Tab) Download(selector, extension string) (path string) {
	tab.t.Helper()
	tab.Click(selector)
	tab.until("a file "+extension, func() bool {
		saved, _ := filepath.Glob(filepath.Join(tab.downloads, "*"+extension))
		path = strings.Join(saved, "")
		info, err := os.Stat(path) // Firefox makes an empty file first.
		return err == nil && info.Size() > 0
	})
	return path
}

// Eval returns the value of a JavaScript expression, as a string.
func (tab *Tab) Eval(expression string) string {
	tab.t.Helper()
	value, err := tab.driver.eval("Promise.resolve(" + expression + ").then(String)")
	tab.must(expression, err)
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
	tab.until(expression, func() bool { return tab.Eval("!!("+expression+")") == "true" })
}

func (tab *Tab) until(what string, done func() bool) {
	tab.t.Helper()
	for start := time.Now(); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Since(start) > patience {
			tab.t.Fatalf("waited in vain for %s", what)
		}
	}
}

// Shown is an expression for the texts of the visible elements that match a selector, joined by "|".
func Shown(selector string) string {
	return "[...document.querySelectorAll(`" + selector + "`)].filter(e => e.checkVisibility()).map(e => e.textContent).join('|')"
}

// Box is an expression for a side, such as "top", of the first element that matches a selector.
func Box(selector, side string) string {
	return fmt.Sprintf("document.querySelector(`%s`).getBoundingClientRect().%s", selector, side)
}

// Overflows is an expression that is true if the page scrolls sideways.
const Overflows = "document.documentElement.scrollWidth > innerWidth"
