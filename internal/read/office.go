package read

import (
	"io"
	"strings"

	"msum.example/msum/internal/read/archive"
	"msum.example/msum/internal/read/format"
)

// readOffice reads a zip archive that is a Word file, and refuses other office documents.
func (l *loader) readOffice(parts map[string]archive.Member) (_ result, isOffice bool, err error) {
	has := func(name string) bool { return parts[name].Open != nil }
	switch {
	case has("xl/workbook.xml") || has("xl/workbook.bin"):
		return result{}, true, notTextError("an Excel workbook; save it as CSV")
	case has("ppt/presentation.xml"):
		return result{}, true, notTextError("a PowerPoint file; save it as PDF or plain text")
	case has("mimetype") || has("Index/Document.iwa"):
		return result{}, true, notTextError("an OpenDocument, EPUB or iWork file; save it as .docx, CSV or plain text")
	case !has("_rels/.rels") && !has("word/document.xml"):
		return result{}, false, nil
	}
	found, err := format.SplitWord(func(name string) (string, error) {
		if !has(name) {
			return "", nil
		}
		// Word's markup takes several times the room of the text, to which the limit applies.
		const markup = 8
		if size := parts[name].Size; size < 0 || size/markup > l.Limits.DocumentBytes {
			return "", format.TooLarge(l.Limits.DocumentBytes)
		}
		in, err := parts[name].Open()
		if err != nil {
			return "", err
		}
		defer in.Close()
		var content strings.Builder
		_, err = io.Copy(&content, meter{l.job, in, true})
		return content.String(), err
	}, l.formats)
	if err != nil {
		return result{}, true, err
	}
	return l.readParts(l.ctx, l.source, found), true, nil
}
