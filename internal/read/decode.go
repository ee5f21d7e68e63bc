package read

import (
	"fmt"
	"mime"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"msum.example/msum/internal/read/format"
)

const encodingRemedy = "name its encoding with --encoding (such as windows-1252) or, for one file among many, in a documents rule"

// lookupEncoding returns nil for a name that the WHATWG Encoding Standard lacks.
func lookupEncoding(name string) encoding.Encoding {
	if name == "" {
		return nil
	}
	// Python and iconv spell some labels with other hyphens than the web does.
	for _, label := range [...]string{name, strings.ReplaceAll(name, "_", "-"), strings.NewReplacer("-", "", "_", "").Replace(name)} {
		if e, err := htmlindex.Get(label); err == nil && e != encoding.Replacement {
			return e
		}
	}
	return nil
}

func checkEncoding(name string) error {
	if name != "" && lookupEncoding(name) == nil {
		return fmt.Errorf("unknown encoding %q; give --encoding a name such as utf-8, windows-1252, iso-8859-7 or gb18030", name)
	}
	return nil
}

// encoding returns the first known encoding that the user, the server or the file names, or nil.
func (l *loader) encoding(data string) encoding.Encoding {
	_, served, _ := mime.ParseMediaType(l.contentType)
	declared := format.DeclaredEncoding(data[:min(len(data), format.HeadBytes)])
	if strings.HasPrefix(declared, "utf-16") {
		declared = "" // or it could not have been read as ASCII
	}
	for _, name := range [...]string{l.statedEncoding(l.source), served["charset"], declared} {
		if e := lookupEncoding(name); e != nil {
			return e
		}
	}
	return nil
}

// convert turns bytes into UTF-8 by their byte order mark or else the given
// encoding. It leaves UTF-8 as it is, wrong bytes included.
func convert(data string, e encoding.Encoding) string {
	if rest, marked := strings.CutPrefix(data, "\ufeff"); marked {
		return rest
	}
	if strings.HasPrefix(data, "\xff\xfe") || strings.HasPrefix(data, "\xfe\xff") {
		e = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	// Text in an older encoding is valid UTF-8 only where both agree, but for UTF-16 and ISO 2022.
	if e == nil || e == unicode.UTF8 || utf8.ValidString(data) && !strings.Contains(data, "\x00") && !strings.Contains(data, "\x1b$") {
		return data
	}
	text, _, _ := transform.String(e.NewDecoder(), data) // a decoder replaces what it cannot read
	return text
}

// decode is convert that refuses what is not then text. Markup, and what came
// from a server or by mail, may have wrong bytes.
func decode(data string, e encoding.Encoding, sent bool) (string, error) {
	text := convert(data, e)
	// A stray NUL is a control code like any other; many are not text.
	const sampleBytes, bytesPerNUL = 4 << 10, 20
	sample := strings.TrimRight(text[:min(len(text), sampleBytes)], "\x00")
	if n := strings.Count(sample, "\x00"); n > 3 && n*bytesPerNUL > len(sample) || sample == "" && text != "" {
		return "", notTextError("not text; remove it or, if it is UTF-16 without a byte order mark, give --encoding utf-16le")
	}
	if utf8.ValidString(text) {
		return text, nil
	}
	if sent || strings.HasPrefix(strings.TrimSpace(sample), "<") {
		if shown, ok := asBrowsersShow(text); ok {
			return shown, nil
		}
	}
	line := 1
	for s := range strings.Lines(text) {
		if !utf8.ValidString(s) {
			break
		}
		line++
	}
	return "", fmt.Errorf("line %d: not UTF-8; %s", line, encodingRemedy)
}

// asBrowsersShow marks the few wrong bytes in UTF-8, and takes other text for
// Windows-1252. It declines where wrong bytes come in runs, as another script's do.
func asBrowsersShow(text string) (string, bool) {
	valid, marked := strings.ToValidUTF8(text, ""), strings.ToValidUTF8(text, "\ufffd")
	wrong, runs := len(text)-len(valid), (len(marked)-len(valid))/len("\ufffd")
	if wrong <= len(valid)-utf8.RuneCountInString(valid) || runs == 1 && 1 < wrong && wrong < utf8.UTFMax {
		return marked, true
	}
	return convert(text, charmap.Windows1252), 2*wrong < 3*runs
}
