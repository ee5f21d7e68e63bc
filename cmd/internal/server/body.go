package server

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"strings"

	"msum.example/msum"
)

func tooLarge(limit int64) *fault {
	return refuse(http.StatusRequestEntityTooLarge, "too_large",
		"a request may have %d bytes, also when unpacked; send less, or start the server with a higher --max-body", limit)
}

// decompress undoes a Content-Encoding.
func decompress(body []byte, encoding string, limit int64) ([]byte, error) {
	switch strings.ToLower(encoding) {
	case "", "identity":
		return body, nil
	case "gzip":
		body, err := gunzip(body, limit)
		if err != nil {
			return nil, badRequest("the body is not whole gzip (%v); compress it again, or remove Content-Encoding", err)
		}
		if int64(len(body)) > limit {
			return nil, tooLarge(limit)
		}
		return body, nil
	}
	return nil, refuse(http.StatusUnsupportedMediaType, "wrong_type", "the only Content-Encoding taken is gzip")
}

// gunzip stops one byte past the limit.
func gunzip(packed []byte, limit int64) ([]byte, error) {
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(reader, limit+1))
}

// checkUnpacked refuses files that together unpack to more than limit. The
// readers bound each file, which does not bound a thousand small gzip files.
func checkUnpacked(files []msum.File, limit int64) error {
	left := limit
	for _, file := range files {
		data := file.Data
		if bytes.HasPrefix(data, []byte("\x1f\x8b")) {
			data, _ = gunzip(data, left) // The reader reports a damaged file.
		}
		left -= int64(len(data))
		if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
			left -= unzippedSize(data, limit)
		}
		if left < 0 {
			return tooLarge(limit)
		}
	}
	return nil
}

// unzippedSize adds up the sizes that an archive states, to which package zip
// holds its members. It stops past the limit.
func unzippedSize(data []byte, limit int64) (size int64) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return 0
	}
	for _, member := range archive.File {
		if size += int64(min(member.UncompressedSize64, uint64(limit)+1)); size > limit {
			break
		}
	}
	return size
}
