package read

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"msum.example/msum/internal/base/panics"
	"msum.example/msum/internal/read/archive"
	"msum.example/msum/internal/read/format"
)

// deepestArchive is how many archives or mails may stand around a file.
const deepestArchive = 8

// read returns the documents in a file of any kind. A fault costs only that file.
func (j *job) read(s *source) result {
	found, err := j.try(s)
	if err != nil {
		return result{skipped: []Skip{skip(s.name, 0, err)}}
	}
	return found
}

func (j *job) try(s *source) (_ result, err error) {
	defer panics.Catch(&err)
	l := &loader{job: j, source: s}
	data, err := l.load()
	if err != nil {
		return result{}, err
	}
	var parts []format.Part
	switch list := archive.Detect(data[:min(len(data), format.HeadBytes)]); {
	case list != nil && s.message == nil:
		return l.readContainer(list, data)
	case strings.HasPrefix(data, pdfMagic):
		parts, err = l.splitPDF(data)
	default:
		parts, err = l.splitText(data)
	}
	if err != nil {
		return result{}, err
	}
	return j.readParts(j.ctx, s, parts), nil
}

func (l *loader) splitText(data string) ([]format.Part, error) {
	text, err := decode(data, l.encoding(data), l.contentType != "")
	if err != nil {
		return nil, err
	}
	if strings.TrimSpace(text) == "" {
		return nil, format.PassedOver("an empty file")
	}
	text = format.UnixLines(text)
	f := format.Detect(l.source.baseName(), text, l.formats)
	if m := l.source.message; m != nil {
		f = format.Mail(format.Article{Title: m.Subject, Date: m.Date, Source: m.Sender}, strings.Contains(strings.ToLower(l.contentType), "html"))
	}
	if !f.Many && l.source.isFeed {
		return nil, errNoFeed
	}
	if !f.Many && int64(len(text)) > l.Limits.DocumentBytes {
		return nil, format.TooLarge(l.Limits.DocumentBytes)
	}
	return f.Split(text, l.formats), nil
}

// readContainer reads the members of an archive or a mail as if they were the files of a folder.
func (l *loader) readContainer(list archive.Lister, data string) (result, error) {
	if l.source.depth == deepestArchive {
		return result{}, fmt.Errorf("it lies within %d archives; unpack them", deepestArchive)
	}
	isZip := archive.IsZip(data)
	if isZip && archive.ZipEntries(data) > max(l.Limits.Documents, 1<<16) {
		return result{}, format.TooMany(l.Limits.Documents)
	}
	var members []archive.Member
	byName := map[string]archive.Member{}
	for m := range list(data) {
		if members, byName[m.Name] = append(members, m), m; len(members) > l.Limits.Documents && !isZip {
			return result{}, format.TooMany(l.Limits.Documents)
		}
	}
	if isZip {
		if found, isOffice, err := l.readOffice(byName); isOffice {
			return found, err
		}
	}
	return l.readMembers(members, byName)
}

func (l *loader) readMembers(members []archive.Member, byName map[string]archive.Member) (all result, err error) {
	var sources []*source
	var size int64
	names := treeOf(slices.Collect(maps.Keys(byName)))
	for _, m := range members {
		switch reason := names.passOver(m.Name, deeper); {
		case errors.Is(reason, errHidden), errors.Is(reason, errAsset):
		case reason != nil:
			all.skipped = append(all.skipped, skip(l.source.name+"/"+m.Name, 0, errReferences))
		default:
			if size += max(m.Size, 0); size < 0 || size > l.Limits.FileBytes {
				return result{}, l.tooLarge()
			}
			sources = append(sources, l.source.member(m))
		}
	}
	if len(sources)+len(all.skipped) == 0 {
		return result{}, errNoArticle
	}
	results := make([]result, len(sources))
	each(l.ctx, len(sources), workersFor(len(sources)), func(i int) {
		if !l.tooMany() && l.unpacked.Load() <= l.Limits.FileBytes {
			if results[i] = l.read(sources[i]); len(results[i].documents) == 0 {
				l.parts.Add(1) // or empty members could multiply without bound
			}
		}
	})
	if l.unpacked.Load() > l.Limits.FileBytes {
		return result{}, l.tooLarge()
	}
	for _, found := range results {
		all.add(found)
	}
	return all, nil
}

// member returns the source for a file within s. A crawled page goes by its address.
func (s *source) member(m archive.Member) *source {
	inner := &source{name: s.name, paths: s.paths, depth: s.depth + 1, saved: m.Saved, message: m.Message, open: func(context.Context) (input, error) {
		in, err := m.Open()
		return input{in, m.Size, m.ContentType}, err
	}}
	if isAddress(m.URL) {
		inner.address = withoutKeys(m.URL, nil)
	}
	switch {
	case m.Saved != "" && inner.address != "":
		inner.name = inner.address
	case strings.HasPrefix(m.Name, "#"):
		inner.name += m.Name
	case m.Name != "":
		inner.name += "/" + m.Name
		inner.paths = slices.Clone(s.paths)
		for _, p := range s.paths {
			inner.paths = append(inner.paths, p+"/"+m.Name)
		}
	}
	return inner
}
