package read

import (
	"strings"
	"testing"

	"msum.example/msum/stages"
)

func page(head, content string) string {
	return "<html><head>" + head + "</head><body><article><h1>" + headline + "</h1><p>" + first + "</p>" + content + "</article>"
}

func TestTheWordsThatAPageShows(t *testing.T) {
	const style = `<style>.card{display:none} .who:hover .card{display:block} .box .note {display: none} @media print{.screen{display:none}} .wide{display:none} @media (min-width:9em){.wide{display:inline}}</style>`
	for markup, want := range map[string]string{
		`<p>It has 10<sup>-6</sup> g of CO<sub>2</sub> on the 1<sup>st</sup>.`:                       "It has 10⁻⁶ g of CO2 on the 1st.",
		`<p>The toll is 48<sup><a href="#n">1</a></sup> now.`:                                        "The toll is 48 now.",
		`<p>It is <strike>9</strike><span style="text-decoration: line-through">8</span> 7.`:         "It is 7.",
		`<p>Ida <span class=who>Renn<span class=card>Her chili wins</span></span> quit.`:             "Ida Renn quit.",
		`<p class=box>It <i class=note>never</i> <span class=screen>is</span> <b class=wide>so</b>.`: "It is so.",
		`<p>The <span class=tooltip>quay<span class=tooltip-text>a dock</span></span> shut.`:         "The quay shut.",
		`<p><a href=/a>The owner denied all of the charges.</a><p><a href=/b>Who owns the quay?</a>`: "The owner denied all of the charges.",
		`<p>Police arrested the owner on Friday<h3>More stories</h3>`:                                "Police arrested the owner on Friday",
		`<blockquote class="twitter-tweet"><p>It sank.</p>— Jo (@jo) May 1, 2024</blockquote><p>No.`: "No.",
		`<blockquote><p>We are "ruined". Help us.</p></blockquote>`:                                  "“We are 'ruined'. Help us.”",
		`<p>It sails.</article><article><h2>Toll dropped</h2>` + strings.Repeat("<p>"+escaped, 9):    "It sails.",
	} {
		d := upload(t, Options{}, "a.html", page(style, markup)).Documents[0]
		expect(t, markup, strings.TrimPrefix(d.Text, first+"\n"), want)
	}
	expect(t, "headings", len(upload(t, Options{}, "a.html", page("", "<p>Police arrested the owner on Friday<p>"+escaped)).Documents[0].Headings), 0)
}

func TestAPagesOwnMarkCounts(t *testing.T) {
	clutter := "<div>" + strings.Repeat("<p>Other stories fill this column of the page.", 30) + "</div>"
	stated := `<script type="application/ld+json">{"mainEntity": {"datePublished": "2024-03-25", "articleBody": "` + first + "\n" + second + `"}};</script>`
	for name, data := range map[string]string{
		"marked in parts": "<h1>" + headline + "</h1><time datetime=2024-03-25>Monday</time><div><p itemprop=articleBody>" + first + "<p>Buy a boat today.<p itemprop=articleBody>" + escaped + "</div>" + clutter,
		"stated":          page(stated, "<p>"+escaped+"<p>Buy a boat today."),
	} {
		d := upload(t, Options{}, "a.html", data).Documents[0]
		expect(t, name, d.Date+" "+d.Text, day+" "+story)
	}
}

func TestATagThatIsOnlyMentioned(t *testing.T) {
	for _, text := range []string{"A stray <script> tag broke the site. It is back.", "<title> tags broke it. The <p> tag and the <table> tag did not."} {
		expect(t, "record", texts(upload(t, Options{}, "a.json", `{"text": "`+text+`"}`)), text)
		expect(t, "file", texts(upload(t, Options{}, "a.txt", text)), text)
		expect(t, "within markup", texts(upload(t, Options{}, "a.json", `{"text": "<p>`+text[:20]+`</p>"}`)), strings.TrimSpace(text[:20]))
	}
}

func TestAScrapedPostIsLeftOut(t *testing.T) {
	for _, credit := range []string{" — Jo Lee (@jo) May 1, 2024", "\n\n— Jo Lee (@jo) May 1, 2024"} {
		expect(t, credit, texts(upload(t, Options{}, "a.txt", first+"\n\nThe ferry sank."+credit+"\n\n"+second)), story)
	}
}

func TestPagesAreDecodedAsBrowsersDo(t *testing.T) {
	for data, want := range map[string]string{
		"<html><meta charset=utf-8><p>A café, €5.<footer>\xa9":    "A café, €5.",
		"<html><meta charset=utf8mb4><p>A café.":                  "A café.",
		"<html><meta charset=none><p>A caf\xe9\x92s \x93end\x94.": "A café’s “end”.",
	} {
		expect(t, data, texts(upload(t, Options{}, "a.html", data)), want)
	}
	expectSkip(t, upload(t, Options{}, "good.txt", good, "a.html", "<html><p>\xcf\xf0\xe8\xf7\xe0\xeb."), true, "--encoding")
	expect(t, "mixed", texts(upload(t, Options{Encoding: "cp1252"}, "a.txt", "A café.", "b.txt", "A caf\xe9.")), "A café. A café.")
}

func TestATemplatesLanguage(t *testing.T) {
	const data = `<html lang=en><p>El puerto cerró el martes por una huelga de los estibadores, que piden mejores salarios para todos.`
	expect(t, "left to identify", upload(t, Options{}, "a.html", data).Documents[0].Language, "")
	expect(t, "--lang", upload(t, Options{Language: "en"}, "a.html", data).Documents[0].Language, "en")
}

func TestLiveBlogs(t *testing.T) {
	post := func(clock, text string) string {
		return `<div><header><a href="#p"><time datetime="2024-03-25T` + clock + `:00Z">` + clock + `</time></a></header><p>` + text + `</p></div>`
	}
	update := func(clock, text string) string {
		return `{"datePublished": "2024-03-25T` + clock + `:00Z", "articleBody": "` + text + `"}`
	}
	const early, later, last = "Two boats are stuck in the harbour.", "Divers are on their way to the boats.", "All the boats are free again."
	for name, data := range map[string]string{
		"a.html": "<h1>Live</h1><div>" + post("16:40", last) + post("13:10", later) + "</div><div>" + post("09:05", early) + "</div>",
		"b.html": `<script type="application/ld+json">{"liveBlogUpdate": [` + update("16:40", last) + "," + update("13:10", later) + "," + update("09:05", early) + `]}</script>`,
		"a.txt":  "Title: Live\nDate: 2024-03-25T09:00:00Z\n\n4.40pm\n" + last + "\n\n13:10 GMT - " + later + "\n\n09:05 " + early,
	} {
		expect(t, name, list(upload(t, Options{}, name, data), func(d stages.Document) string { return d.Date + " " + d.Text }),
			"2024-03-25T09:05:00Z "+early+" 2024-03-25T13:10:00Z "+later+" 2024-03-25T16:40:00Z "+last)
	}
	for name, data := range map[string]string{
		"timeline.txt":  "Date: 2024-03-25\n\n09:05 " + early + "\n\n13:10 " + later + "\n\n16:40 " + last,
		"teaser.html":   "<h1>" + headline + "</h1>" + post("16:40", strings.Repeat(first, 5)) + post("13:10", later),
		"comments.html": page("", "<div class=comments>"+post("16:40", last+last+last)+post("13:10", later+later)+"</div>"),
	} {
		expect(t, name, names(upload(t, Options{}, name, data)), name)
	}
}
