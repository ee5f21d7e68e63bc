package read

import "strings"

// A notTextError names a kind of file that msum does not read.
type notTextError string

func (e notTextError) Error() string { return string(e) }

const (
	picture   = "a picture; remove it, or get its text with OCR"
	recording = "a recording; remove it, or transcribe it"
	unpack    = "; unpack it, or use zip, tar or gzip"
	export    = "; export it as CSV or JSON Lines"
)

// signatures tell the files that people put among articles by the bytes at an offset.
var signatures = [...]struct {
	at             int
	magic, message string
}{
	{0, "\x89PNG", picture}, {0, "\xff\xd8\xff", picture}, {0, "GIF87a", picture}, {0, "GIF89a", picture},
	{0, "II*\x00", picture}, {0, "MM\x00*", picture}, {8, "WEBPVP8", picture},
	{0, "ID3\x03", recording}, {0, "ID3\x04", recording}, {0, "OggS\x00", recording}, {8, "WAVEfmt", recording},
	{0, "\xd0\xcf\x11\xe0", "an old Word or Excel file, an Outlook message, or a file with a password; save it as .docx, CSV or .eml"},
	{0, "!BDN", "an Outlook mailbox; export it as mbox"},
	{0, `{\rtf`, "an RTF file; save it as .docx or plain text"},
	{0, "%!PS", "a PostScript file; convert it to PDF"},
	{0, "bplist00", "a Safari web archive or a property list; save the page as HTML"},
	{4, "1AY&SY", "compressed with bzip2" + unpack},
	{0, "\xfd7zXZ", "compressed with xz" + unpack},
	{0, "\x28\xb5\x2f\xfd", "compressed with zstd" + unpack},
	{0, "\x04\x22\x4d\x18", "compressed with LZ4" + unpack},
	{0, "\x1f\x9d", "a .Z file" + unpack},
	{0, "7z\xbc\xaf", "a 7-Zip archive" + unpack},
	{0, "Rar!\x1a", "a RAR archive" + unpack},
	{0, "MSCF\x00", "a cabinet archive" + unpack},
	{0, "!<arch>\n", "an ar archive" + unpack},
	{0, "07070100", "a cpio archive" + unpack}, {0, "07070700", "a cpio archive" + unpack},
	{0, "begin 644 ", "a uuencoded file" + unpack},
	{0, "filedesc://", "an ARC web crawl; convert it to WARC, as with warcio"},
	{0, "-----BEGIN PGP MESSAGE", "an encrypted message; decrypt it"},
	{0, "SQLite format 3", "an SQLite database" + export},
	{0, "PAR1\x15", "a Parquet file" + export},
	{0, "ARROW1\x00", "an Arrow file" + export},
	{0, "Obj\x01", "an Avro file" + export},
	{0, "TY  - ", "an RIS list of citations" + export},
	{0, "BEGIN:VCALENDAR", "a calendar; remove it"},
	{0, "BEGIN:VCARD", "an address card; remove it"},
}

// refusal names a file that msum cannot read from its start, or returns nil.
func refusal(head string) error {
	head = strings.TrimPrefix(head, "\ufeff")
	for _, s := range &signatures {
		if len(head) > s.at && strings.HasPrefix(head[s.at:], s.magic) {
			return notTextError(s.message)
		}
	}
	return nil
}
