package read

import (
	"cmp"
	"strings"
	"time"

	"msum.example/msum/internal/read/format"
	"msum.example/msum/stages"
)

// A version is a document with what tells it from other versions of its article.
type version struct {
	stages.Document
	id string
	// changed is when the article says that it was last changed, and saved when its file was made.
	changed, saved time.Time
}

// An identity is what all versions of one article share.
type identity struct {
	id, place, language string
	origin              stages.Origin
}

func (v *version) identity() (identity, bool) {
	_, page, _ := strings.Cut(v.URL, "://")
	return identity{v.id, cmp.Or(page, v.Source), v.Language, v.Origin}, page != "" || v.id != "" && v.Source != ""
}

func (v *version) compare(other *version) int {
	if v.changed.IsZero() != other.changed.IsZero() || v.changed.Equal(other.changed) {
		if v.saved.IsZero() || other.saved.IsZero() {
			return 0
		}
		return v.saved.Compare(other.saved)
	}
	return v.changed.Compare(other.changed)
}

// latestVersions leaves out, and names, each article of which a later version was read.
func latestVersions(all []version) (documents []stages.Document, skipped []Skip) {
	latest := map[identity]*version{}
	for i := range all {
		if key, known := all[i].identity(); known && (latest[key] == nil || all[i].compare(latest[key]) > 0) {
			latest[key] = &all[i]
		}
	}
	documents = make([]stages.Document, 0, len(all))
	for i := range all {
		v := &all[i]
		key, _ := v.identity()
		// An id or an address alone may be a row's number, or that of a section.
		if last := latest[key]; last != nil && v.compare(last) < 0 && (v.id != "" && v.URL != "" || mostlyIn(v.Text, last.Text)) {
			skipped = append(skipped, skip(v.Name, 0, format.PassedOver("an earlier version; that of "+cmp.Or(last.Updated, last.Date, "the later file")+" is read in its place")))
		} else {
			documents = append(documents, v.Document)
		}
	}
	return documents, skipped
}

// mostlyIn reports whether half the pieces of one text's opening are in the other's.
func mostlyIn(earlier, later string) bool {
	const opening, piece = 1 << 10, 12 // bytes
	earlier, later = earlier[:min(len(earlier), opening)], later[:min(len(later), 4*opening)]
	found := 0
	for at := 0; at < len(earlier); at += piece {
		if strings.Contains(later, earlier[at:min(len(earlier), at+piece)]) {
			found += piece
		}
	}
	return 2*found > len(earlier)
}
