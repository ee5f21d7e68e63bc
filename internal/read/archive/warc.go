package archive

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"net/http"
	"net/textproto"
	"strconv"
	"strings"
)

// longestHeader bounds the header of a record or a message.
const longestHeader = 256 << 10

// warcMembers yields the pages of a web crawl (ISO 28500), and passes over
// their pictures, scripts and styles, and the crawler's own records.
func warcMembers(data string) iter.Seq[Member] {
	return func(yield func(Member) bool) {
		for data != "" {
			header, block, rest, err := cutRecord(data)
			if err != nil {
				yield(unreadable(damaged("WARC file", err)))
				return
			}
			if m, ok := crawledPage(header, block); ok && !yield(m) {
				return
			}
			data = strings.TrimLeft(rest, "\r\n")
		}
	}
}

func cutRecord(data string) (header textproto.MIMEHeader, block, rest string, err error) {
	version, data, _ := strings.Cut(data, "\n")
	if !strings.HasPrefix(version, "WARC/") {
		return nil, "", "", errors.New("a record is longer than it says")
	}
	if header, data, err = cutHeader(data); err != nil {
		return nil, "", "", err
	}
	length, err := strconv.Atoi(header.Get("Content-Length"))
	if err != nil || length < 0 || length > len(data) {
		return nil, "", "", errors.New("a record is cut off")
	}
	return header, data[:length], data[length:], nil
}

// cutHeader reads the header lines up to the first blank one.
func cutHeader(data string) (textproto.MIMEHeader, string, error) {
	head := data[:min(len(data), longestHeader)]
	in := strings.NewReader(head)
	buffered := bufio.NewReaderSize(in, 512)
	header, err := textproto.NewReader(buffered).ReadMIMEHeader()
	if err != nil && (!errors.Is(err, io.EOF) || len(head) < len(data)) {
		return nil, "", errors.New("its header cannot be read") // the library's message quotes the line, which may hold a key
	}
	return header, data[len(head)-in.Len()-buffered.Buffered():], nil
}

func crawledPage(header textproto.MIMEHeader, block string) (Member, bool) {
	m := Member{URL: strings.Trim(header.Get("WARC-Target-URI"), "<>"), Saved: header.Get("WARC-Date"), Size: -1}
	if !strings.HasPrefix(m.URL, "http") || strings.HasSuffix(m.URL, "/robots.txt") {
		return m, false
	}
	switch header.Get("WARC-Type") {
	case "resource", "conversion":
		m.ContentType, m.Open = header.Get("Content-Type"), reading(strings.NewReader(block))
	case "response":
		response, err := readResponse(block[:min(len(block), longestHeader)]) //nolint:bodyclose // it is in memory
		if err != nil {
			m.Open = unreadable(damaged("WARC record", errors.New("it is no HTTP response"))).Open
			return m, true
		}
		if response.StatusCode/100 == 3 {
			return m, false
		}
		m.ContentType, m.Open = response.Header.Get("Content-Type"), func() (io.ReadCloser, error) { return openResponse(block) }
	default:
		return m, false
	}
	switch kind, _, _ := strings.Cut(strings.ToLower(m.ContentType), ";"); strings.TrimSpace(kind) {
	case "", "text/html", "application/xhtml+xml", "text/plain", "application/pdf", "application/rss+xml", "application/atom+xml", "application/feed+json":
		return m, true
	case "text/xml", "application/xml":
		return m, strings.Contains(block, "<rss") || strings.Contains(block, "<feed")
	}
	return m, false
}

func readResponse(block string) (*http.Response, error) {
	return http.ReadResponse(bufio.NewReader(strings.NewReader(block)), nil)
}

// openResponse returns the body of a response. One in gzip is known by its content.
func openResponse(block string) (io.ReadCloser, error) {
	response, err := readResponse(block) //nolint:bodyclose // it is in memory
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the server answered the crawler %d %s; crawl the page again", response.StatusCode, http.StatusText(response.StatusCode))
	}
	if coding := response.Header.Get("Content-Encoding"); coding == "br" || coding == "zstd" || coding == "deflate" {
		return nil, fmt.Errorf("the page is compressed with %s; crawl it with gzip, or unpack the archive with warcio", coding)
	}
	return io.NopCloser(explained{response.Body, "WARC record"}), nil
}
