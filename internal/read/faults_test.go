package read

import (
	"strings"
	"testing"
)

const good = "The quay closed."

func TestUnreadableInputCostsOnlyItself(t *testing.T) {
	for name, c := range map[string]struct {
		data      string
		documents int
		says      []string
	}{
		"a.pdf":    {"%PDF-1.7 ...", 0, []string{"PDF", "pdftotext"}},
		"a.png":    {"\x89PNG\r\n", 0, []string{"picture"}},
		"wide.txt": {"q\x00u\x00a\x00y\x00.\x00", 0, []string{"--encoding utf-16le"}},
		"old.txt":  {"One.\nA caf\xe9.", 0, []string{"line 2", "--encoding"}},
		"a.gz":     {gzipped(story)[:30], 0, []string{"damaged gzip"}},
		"a.docx":   {wordSample()[:90], 0, []string{"damaged .docx"}},
		"a.jsonl":  {`{"text": "One."}` + "\n" + `{"text": "Tw` + "\n" + `{"text": "Three."}`, 2, []string{"line 2", "broken JSON"}},
		"b.jsonl":  {`{"text": "One."}` + "\n" + `{"txt": "Two."}`, 1, []string{"line 2", "--column text="}},
		"a.json":   {"[\n" + `{"text": "One."},` + "\n" + `{"text": "Tw`, 1, []string{"line 3", "broken JSON"}},
		"a.csv":    {"title,text\nA,One.\nB,Two, unquoted.\nC,Three.\n", 2, []string{"line 3", "double quotes"}},
		"b.csv":    {"title,text\nA,\"One.\nMore.\"\nB,\"Cut of", 1, []string{"line 4", "never closed"}},
		"c.csv":    {"a,b\n1,2\n", 0, []string{"--column text="}},
		"a.sgml":   {"<DOC><TEXT>One.</TEXT></DOC>\n<DOC><TEXT>Tw", 1, []string{"line 2", "cut off"}},
		"a.rss":    {"<rss><channel><item><description>One.</description></item>\n<item><descr", 1, []string{"line 2", "broken XML"}},
		"a.html":   {"<html><title>Quay</title><div id=app></div>", 0, []string{"no article text"}},
	} {
		set := upload(t, Options{}, "good.txt", good, name, c.data)
		expect(t, name, len(set.Documents), 1+c.documents)
		expectSkip(t, set, true, append(c.says, name)...)
	}
}

func TestEmptyFilesAreNamedAndPassedOver(t *testing.T) {
	for name, data := range map[string]string{"a.txt": "", "b.txt": "\ufeff \n\n", "a.csv": "", "b.csv": "title,text\n", "a.json": "[]", "a.html": "", "a.gz": gzipped("")} {
		expectSkip(t, upload(t, Options{}, "good.txt", good, name, data), false, name, "empty")
	}
}

func TestEncodings(t *testing.T) {
	const want = "A café."
	for name, c := range map[string]struct {
		o    Options
		data string
	}{
		"option.txt":    {Options{Encoding: "Latin-1"}, "A caf\xe9."},
		"old/rule.txt":  {Options{Encoding: "koi8-r", Rules: []Rule{{Match: "old/*", Encoding: "cp1252"}}}, "A caf\xe9."},
		"marked.txt":    {Options{Encoding: "cp1252"}, "\ufeff" + want},
		"declared.html": {Options{}, `<html><meta http-equiv="Content-Type" content="text/html; charset=ISO-8859-1"><p>A caf` + "\xe9."},
		"declared.xml":  {Options{}, "<?xml version='1.0' encoding='windows-1252'?><article><p>A caf\xe9.</p></article>"},
		"late.html":     {Options{}, "<html><!--" + strings.Repeat(" ", 2000) + "--><p>" + want},
	} {
		expect(t, name, upload(t, c.o, name, c.data).Documents[0].Text, want)
	}
}

func TestLimits(t *testing.T) {
	o := Options{Limits: Limits{DocumentBytes: 40_000, FileBytes: 200_000, Nesting: 20}}
	long, record := strings.Repeat("word ", 10_000), `{"text": "One."}`+"\n"
	for name, c := range map[string][2]string{
		"a.txt":      {long, "document_bytes"},
		"a.txt.gz":   {gzipped(long), "document_bytes"},
		"a.docx":     {wordFile(wordParagraph("", long)), "document_bytes"},
		"a.jsonl":    {`{"text": "` + long + `"}`, "document_bytes"},
		"a.rss":      {"<rss><item><description>" + long + "</description></item></rss>", "document_bytes"},
		"wide.html":  {strings.Repeat("<p>a", 5000), "document_bytes"},
		"wide.md":    {strings.Repeat(">", 5000), "document_bytes"},
		"b.jsonl":    {strings.Repeat(record, 20_000), "file_bytes"},
		"b.jsonl.gz": {gzipped(strings.Repeat(record, 20_000)), "file_bytes"},
		"deep.html":  {strings.Repeat("<div>", 30), "nesting"},
		"deep.xml":   {strings.Repeat("<a>", 30), "nesting"},
		"deep.json":  {strings.Repeat("[", 30) + strings.Repeat("]", 30), "nesting"},
	} {
		expectSkip(t, upload(t, o, "good.txt", good, name, c[0]), true, name, "--set limits."+c[1])
	}
	// A file may be larger than any of its documents.
	expect(t, "records", len(upload(t, o, "a.gz", gzipped(strings.Repeat(record, 5000))).Documents), 5000)

	_, err := tryUpload(t, Options{Limits: Limits{Documents: 2}}, "a.txt", good, "a.jsonl", record+record)
	if err == nil || !strings.Contains(err.Error(), "limits.documents") {
		t.Errorf("three documents of two: %v", err)
	}
}

func TestWrongOptions(t *testing.T) {
	for says, o := range map[string]Options{
		"--encoding":   {Encoding: "klingon"},
		"--date-order": {DateOrder: "dym"},
		`"text"`:       {Columns: map[string]string{"txet": "a"}},
		"ISO 639":      {Language: "not a language"},
		"rule 1":       {Rules: []Rule{{Match: "[a"}}},
		"mt or":        {Rules: []Rule{{Origin: "machine"}}},
	} {
		if err := o.Check(); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%+v: %v", o, err)
		}
	}
}
