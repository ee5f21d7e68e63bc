package report

import (
	"slices"
	"strings"
	"testing"

	"msum.example/msum/internal/testkit/browser"
	"msum.example/msum/stages"
)

var shown, box = browser.Shown, browser.Box

func TestEvidence(t *testing.T) {
	browser.InBoth(t, func(t *testing.T, tab *browser.Tab) {
		// The first sentence starts chosen, with its evidence beside it.
		tab.Go(saved(t, ferry()))
		tab.Want(shown("mark.kept"), "The ferry|ran aground with | people.")
		tab.Want(shown("del"), ", which is 40 years old, ")
		tab.Want(shown("mark.figure"), "212|212|230")
		tab.Want(shown("blockquote"), "It was past six. The ferry, which is 40 years old, ran aground with 212 people. Nobody was hurt.|Some 230 people were aboard.|A ferry ran aground in fog.")
		tab.Want(box(".evidence", "left")+" >= "+box(".line", "right"), "true")
		tab.Want(shown(".timeline h3"), "2024-05-02|2024-05-03|2024-05-04|Undated")
		tab.Want(shown(".timeline cite"), "post.txt|Ferry runs aground|fr.txt [en]|uncited.txt|wire.txt")
		tab.Want(shown(".skipped li"), "scan.pdf: a PDF")
		tab.Want(shown(".role"), "agrees with sentence 1|gave sentences 1, 2|gave sentence 3")

		// The whole article goes around the passage, although an emoji counts twice in a script. An agreeing one opens too.
		tab.Click("button.whole")
		tab.Click("figure:last-child button.whole")
		tab.Want(shown(".article p"), strings.ReplaceAll(ferry().Documents[0].Text, "\n", "|")+"|"+ferry().Documents[1].Text)

		tab.Press(".line", browser.KeyDown)
		tab.Want(shown(".evidence mark"), "Okafor ordered an inquiry.|Harbour master Ines")
		tab.Press(".line", browser.KeyEnd, browser.KeyTab, browser.KeyEnter)
		tab.Want(shown(".evidence mark"), "Tickets will be refunded.|Les billets seront remboursés.")
		tab.Want(shown(".article p"), "Le port reste fermé. Les billets seront remboursés.|La brume se lève.")
		tab.Want(shown(".evidence .facts :last-child"), "machine-translated from French|French")

		tab.Go(saved(t, ferryInParts()))
		tab.Want(shown(".sides h3"), "In both|Only in English|In other languages")
		tab.Want(box(".sides > :first-child", "top")+" == "+box(".sides > :last-child", "top"), "true")

		// A sentence that opens with a Latin name still runs from the right.
		tab.Go(saved(t, saying("BBC: أغلقت السلطات الجسر القديم بعد العاصفة", "")))
		tab.Want("['h1 bdi', '.line', 'blockquote'].map(s => getComputedStyle(document.querySelector(s)).direction)", "rtl,rtl,rtl")
	})
}

func TestEvidenceOnOtherScreens(t *testing.T) {
	tab := browser.Chromium(t)

	// In a low window, the source of a late sentence starts in view.
	long := newDraft(stages.Document{Text: strings.Repeat("The dam held all through the night. ", 10)})
	tab.Resize(1280, 300)
	tab.Go(saved(t, long.result(slices.Repeat([]stages.Line{{Sentence: 5}}, 10)...)))
	tab.Eval("document.body.style.paddingBottom = '100vh'")
	tab.Eval("document.querySelector('.line:nth-last-child(2)').scrollIntoView()")
	tab.Press(".line:nth-last-child(2)", browser.KeyEnter)
	tab.Want(box(".evidence:last-child", "top")+" >= 0", "true")

	// On a phone, evidence opens under its sentence. An arrow never closes it, and a second tap does.
	tab.Resize(360, 740)
	tab.Go(saved(t, ferry()))
	tab.Click(".line")
	tab.Want(box(".evidence", "top")+" >= "+box(".line", "bottom"), "true")
	tab.Want(browser.Overflows, "false")
	tab.Press(".line:nth-child(3)", browser.KeyUp)
	tab.Want(shown("del"), ", which is 40 years old, ")

	style := func(selector, property string) string {
		return tab.Eval("getComputedStyle(document.querySelector(`" + selector + "`))." + property)
	}
	light := style("body", "backgroundColor")
	if tab.Emulate("", "prefers-color-scheme", "dark"); style("body", "backgroundColor") == light {
		t.Error("the dark page has the light one's background")
	}
	if tab.Emulate("", "forced-colors", "active"); style(".line", "borderLeftColor") == style(".line:nth-child(3)", "borderLeftColor") {
		t.Error("in forced colours, the chosen line looks like the others")
	}
	tab.Click(".line")
	tab.Want(shown(".evidence"), "")

	tab.Emulate("print", "", "")
	for _, page := range []string{saved(t, ferry()), saved(t, ferryInParts())} {
		tab.Go(page)
		tab.Want(shown(".evidence > h4:first-child")+".split('|').length", "3")
	}
	tab.Emulate("", "", "")
	tab.Go(saved(t, morning()))
	tab.Click(".story summary")
	tab.Want(browser.Overflows, "false")
}

func TestDigestPage(t *testing.T) {
	browser.InBoth(t, func(t *testing.T, tab *browser.Tab) {
		const open = "[...document.querySelectorAll('.story:has(> [open])')].map(e => e.id)"
		address := saved(t, morning())
		tab.Go(address)
		tab.Want(shown(".evidence"), "")
		tab.Want(shown(".contents a"), "Ferry runs aground|Dam holds|Port stays closed|Only in the foreign press")
		tab.Want(shown("#story-1 .gist .flags bdi"), "Herald|figures differ|Herald|fr.txt|machine-translated from French")
		tab.Want(shown(".earlier time"), "Earlier, 2024-04-30|Earlier, 2024-05-01")

		// The filter ignores case and accents.
		tab.Press(".filter", []browser.Key("PRECOCES")...)
		tab.Want(shown(".story h2, .contents li, .foreign .text"), "Vendanges précoces")
		tab.Reload()
		tab.Eval("document.querySelector('.filter').value = ''")
		tab.Press(".filter", []browser.Key("dam lantern")...)
		tab.Want(shown(".found, .contents li, .section"), "1 of 3 stories|Dam holds|Other stories")

		// Stories stay open through a reload, and the address leads to the last.
		tab.Reload()
		tab.Click("#story-1 summary")
		tab.Click(`.contents [href="#story-3"]`)
		tab.Await("history.state?.open.length == 2")
		tab.Reload()
		tab.Want(open+" + location.hash", "story-1,story-3#story-3")
		tab.Go("about:blank")
		tab.Go(address + "#story-3")
		tab.Want(open, "story-3")

		// A headline leads to its article, and a translated one to its original.
		tab.Want(shown("#story-3 > .facts :last-child"), "headline machine-translated from French")
		tab.Want(shown(".headline p"), "The port stays closed. Tickets will be refunded.|Le port reste fermé")
	})
}
