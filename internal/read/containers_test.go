package read

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"msum.example/msum/internal/testkit/programs"
	"msum.example/msum/stages"
)

// zipped and tarred pack files given as name, content, name, content.
func zipped(files ...string) string {
	var b bytes.Buffer
	z := zip.NewWriter(&b)
	for i := 0; i < len(files); i += 2 {
		w, _ := z.Create(files[i])
		_, _ = w.Write([]byte(files[i+1]))
	}
	z.Close()
	return b.String()
}

func tarred(files ...string) string {
	var b bytes.Buffer
	t := tar.NewWriter(&b)
	for i := 0; i < len(files); i += 2 {
		_ = t.WriteHeader(&tar.Header{Name: files[i], Size: int64(len(files[i+1]))})
		_, _ = t.Write([]byte(files[i+1]))
	}
	t.Close()
	return b.String()
}

func crawled(kind, address, block string) string {
	return fmt.Sprintf("WARC/1.0\r\nWARC-Type: %s\r\nWARC-Target-URI: <%s>\r\nWARC-Date: 2025-01-01T00:00:00Z\r\nContent-Length: %d\r\n\r\n%s\r\n\r\n", kind, address, len(block), block)
}

func warcSample() string {
	page := gzipped("<html><p>A caf\xe9 closed.")
	return crawled("warcinfo", "", "software: crawler") + crawled("request", "http://a.example/1", "GET /1 HTTP/1.1\r\n\r\n") +
		crawled("response", "http://a.example/1?token=hush", fmt.Sprintf("HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=latin1\r\nContent-Encoding: gzip\r\n"+
			"Transfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n0\r\n\r\n", len(page), page)) +
		crawled("response", "http://a.example/a.css", "HTTP/1.1 200 OK\r\nContent-Type: text/css\r\n\r\np {}") +
		crawled("response", "http://a.example/old", "HTTP/1.1 301 Moved\r\nContent-Type: text/html\r\n\r\n<p>Moved.") +
		crawled("response", "http://a.example/gone", "HTTP/1.1 404 Not Found\r\nContent-Type: text/html\r\n\r\n<p>Gone.")
}

const mailHeader = "From: =?iso-8859-1?q?Quai_=E9ditions?= <desk@quai.example>\nTo: ida@example.org\nSubject: Fwd: =?utf-8?q?Caf=C3=A9_shuts?=\nDate: Mon, 25 Mar 2024 09:00:00 EST\n"

func mailSample() string {
	return mailHeader + "MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=a\n\n--a\nContent-Type: multipart/alternative; boundary=b\n\n" +
		"--b\nContent-Type: text/plain\n\nOpen this in a browser.\n--b\nContent-Type: text/html; charset=windows-1252\nContent-Transfer-Encoding: quoted-printable\n\n" +
		"<div style=3D\"display:none\">Preview.</div><p>The caf=E9 clo=\nsed.</p>\n--b--\n" +
		"--a\nContent-Type: image/png; name=logo.png\n\nx\n--a\nContent-Type: application/octet-stream\nContent-Disposition: attachment; filename=\"../ferry.docx\"\n" +
		"Content-Transfer-Encoding: base64\n\n" + base64.StdEncoding.EncodeToString([]byte(wordSample())) + "\n--a--\n"
}

func mailboxSample() string {
	return "From desk@quai.example Mon Mar 25 09:00:00 2024\n" + mailHeader + "\nThe quay closed.\n\n>From Monday, boats use the beach <https://a.example/b>.\n-- \nIda\n\n" +
		"From desk@quai.example Mon Mar 25 10:00:00 2024\n" + mailHeader + "\n---------- Forwarded message ---------\nFrom: Jo <jo@example.org>\nSubject: x\n\n> It opened.\n"
}

func texts(set *Set) string { return list(set, func(d stages.Document) string { return d.Text }) }

func TestArchivesAreFolders(t *testing.T) {
	files := []string{"s/docs/mt/a.txt", good, "s/b.docx", wordSample(), "../c.txt.gz", gzipped(good), "__MACOSX/._a", "\x00", "s/refs/1.txt", "The reference.", "in.zip", zipped("d.txt", good)}
	for name, data := range map[string]string{"a.zip": zipped(files...), "a.tgz": gzipped(tarred(files...))} {
		set := upload(t, Options{Rules: []Rule{{Match: "**/mt/**", Origin: "mt"}}}, name, data)
		expect(t, name, strings.ReplaceAll(list(set, func(d stages.Document) string { return d.Name + "=" + string(d.Origin) }), name, ""),
			"/c.txt.gz= /in.zip/d.txt= /s/b.docx= /s/docs/mt/a.txt=mt")
		expectSkip(t, set, false, "refs/1.txt")
	}
}

func TestMail(t *testing.T) {
	for _, data := range []string{mailSample(), strings.ReplaceAll(mailSample(), "\n", "\r\n"), strings.ReplaceAll(mailSample(), "\n", "\r")} {
		set := upload(t, Options{}, "a.eml", data)
		d := set.Documents[0]
		expect(t, "names", names(set), "a.eml a.eml/ferry.docx")
		expect(t, "message", [4]string{d.Headline, d.Date, d.Source, d.Text}, [4]string{"Café shuts", "2024-03-25T09:00:00-05:00", "Quai éditions", "The café closed."})
		expect(t, "skipped", len(set.Skipped), 0)
	}
	set := upload(t, Options{}, "inbox", mailboxSample())
	expect(t, "mailbox", names(set)+" "+texts(set), "inbox#1 inbox#2 The quay closed.\nFrom Monday, boats use the beach. It opened.")
}

func TestCrawl(t *testing.T) {
	set := upload(t, Options{}, "a.warc.gz", gzipped(warcSample()))
	d := set.Documents[0]
	expect(t, "page", [4]string{names(set), d.URL, d.Date, d.Text}, [4]string{"http://a.example/1", "http://a.example/1", "", "A café closed."})
	expectSkip(t, set, true, "/gone", "404")
}

func TestWordOnline(t *testing.T) {
	run := func(properties, text string) string {
		return `<w:r><w:rPr>` + properties + `</w:rPr><w:t>` + text + `</w:t></w:r>`
	}
	data := zipped("_rels/.rels", `<Relationships><Relationship Type="http://x/officeDocument" Target="/word/document2.xml"/></Relationships>`,
		"word/document2.xml", `<w:document xmlns:w="w"><w:body><w:p>`+run("", "It found 10")+run(`<w:vertAlign w:val="superscript"/>`, "6")+
			run("<w:strike/>", " dead")+run("", " cells.")+`</w:p></w:body></w:document>`)
	expect(t, "text", texts(upload(t, Options{}, "a.docx", data)), "It found 10⁶ cells.")
}

// printedFile makes a PDF of pages of lines. Poppler finds the objects without a table of them.
func printedFile(pages ...[]string) string {
	var objects, kids string
	for i, lines := range pages {
		content := "BT /F 11 Tf 14 TL 72 720 Td (" + strings.Join(lines, ") Tj T* (") + ") Tj ET"
		kids += fmt.Sprintf("%d 0 R ", 3+2*i)
		objects += fmt.Sprintf("%d 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents %d 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj\n"+
			"%[2]d 0 obj <</Length %d>> stream\n%s\nendstream endobj\n", 3+2*i, 4+2*i, len(content), content)
	}
	return fmt.Sprintf("%%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n2 0 obj <</Type/Pages/Kids[%s]/Count %d>> endobj\n%strailer <</Root 1 0 R>>\n", kids, len(pages), objects)
}

func TestPDF(t *testing.T) {
	programs.Need(t, "pdftotext")
	data := printedFile([]string{"1/2/27, 9:58 AM", "", headline, "", "25 March 2024", "", "The ferry line will add a night crossing from", "", "Coast Wire, page 1"},
		[]string{"June, its director said.", "", "Coast Wire, page 2"})
	d := upload(t, Options{}, "a.pdf", data).Documents[0]
	expect(t, "article", [3]string{d.Headline, d.Date, d.Text}, [3]string{headline, day, "The ferry line will add a night crossing from June, its director said."})
	expectSkip(t, upload(t, Options{}, "good.txt", good, "scan.pdf", printedFile(nil)), true, "OCR")
	expectSkip(t, upload(t, Options{}, "good.txt", good, "cut.pdf", data[:30]), true, "damaged")
	expectSkip(t, upload(t, Options{Limits: Limits{DocumentBytes: 50}}, "good.txt", good, "a.pdf", data), true, "document_bytes")
}

func TestPDFWithoutPoppler(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	expectSkip(t, upload(t, Options{}, "good.txt", good, "a.pdf", "%PDF-1.4"), true, "poppler-utils")
}

func TestUnknownContainersAreRefusedByName(t *testing.T) {
	for says, data := range map[string]string{
		"7-Zip": "7z\xbc\xaf\x27\x1c", "RAR": "Rar!\x1a\x07", "bzip2": "BZh51AY&SY", "ar archive": "!<arch>\na.txt/ 0 0\nThe quay closed.\n", "Parquet": "PAR1\x15\x04",
		"Excel": zipped("_rels/.rels", "", "xl/workbook.xml", ""), "EPUB": zipped("mimetype", "application/epub+zip", "a.html", good), "ARC": gzipped("filedesc://a.arc 0"),
	} {
		expectSkip(t, upload(t, Options{}, "good.txt", good, "a.txt", data), true, says)
	}
}

func TestLimitsHoldInsideArchives(t *testing.T) {
	o := Options{Limits: Limits{DocumentBytes: 40_000, FileBytes: 200_000, Documents: 50}}
	long := strings.Repeat("word ", 7000)
	repeat := func(n int, content string) (files []string) {
		for i := range n {
			files = append(files, fmt.Sprint(i), content)
		}
		return files
	}
	nested := good
	for range deepestArchive + 1 {
		nested = zipped("a", nested)
	}
	for name, c := range map[string][2]string{
		"large member":   {zipped("a.txt", long+long), "document_bytes"},
		"large in a tar": {tarred("a.txt", long+long), "document_bytes"},
		"large mail":     {mailHeader + "\n" + long + long, "document_bytes"},
		"large page":     {crawled("resource", "http://a.example/", long+long), "document_bytes"},
		"many bytes":     {zipped(repeat(7, long)...), "file_bytes"},
		"packed twice":   {tarred(repeat(7, gzipped(long))...), "file_bytes"},
		"Word files":     {zipped(repeat(7, wordFile(wordParagraph("", long)))...), "file_bytes"},
		"many members":   {tarred(repeat(51, good)...), "limits.documents"},
		"nested":         {nested, "unpack"},
	} {
		expectSkip(t, upload(t, o, "good.txt", good, name, c[0]), true, c[1])
	}
	if _, err := tryUpload(t, o, "a.zip", zipped(repeat(8, zipped(repeat(8, "")...))...)); err == nil || !strings.Contains(err.Error(), "limits.documents") {
		t.Errorf("64 members of 50: %v", err)
	}
}
