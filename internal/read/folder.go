package read

import (
	"errors"
	"path"
	"slices"
	"strings"

	"msum.example/msum/internal/read/format"
)

// The parts of a set's folder.
const docsFolder, refsFolder, queryFile = "docs", "refs", "query.txt"

// assetEndings are what browsers, in some of their languages, add to a saved page's name for the folder of its parts.
var assetEndings = [...]string{"_files", "_fichiers", "_archivos", "_arquivos", "_bestanden", "-Dateien"}

// Why an entry of a folder is not read.
const (
	errHidden     = format.PassedOver("a hidden file")
	errAsset      = format.PassedOver("a part of a saved page")
	errOfSet      = format.PassedOver("a reference summary of the set")
	errQuery      = format.PassedOver("the query of the set")
	errBeside     = format.PassedOver("it stands beside docs/, which alone is read of a set; to read both, give them one by one, or rename docs/")
	errReferences = format.PassedOver("taken for a set's references or query; if it is news, rename it")
)

// A place is where an entry stands.
type place int

const (
	alone        place = iota // the only thing that the user gave
	amongSeveral              // one of several, which may be the parts of a set, as in "set/*"
	inSet                     // in a folder that the user gave
	deeper
)

// passOver is the one rule for what is an article, on a disk, in an archive or
// among uploads. It returns why an entry is none, or nil. Has tells what stands
// beside the entry. The name of a folder ends in a slash.
func passOver(name string, at place, has func(name string) bool) error {
	isPage := func(ending string) bool {
		page, found := strings.CutSuffix(name, ending+"/")
		return found && (has(page+".html") || has(page+".htm"))
	}
	switch {
	case at == alone:
	case at >= inSet && isHidden(strings.TrimSuffix(name, "/")):
		return errHidden
	case slices.ContainsFunc(assetEndings[:], isPage):
		return errAsset
	case name == queryFile && at <= inSet:
		return errQuery
	case name == refsFolder+"/" && has(docsFolder+"/"):
		return errOfSet
	case name == refsFolder+"/" || name == queryFile:
		return errReferences
	case at == inSet && name != docsFolder+"/" && has(docsFolder+"/"):
		return errBeside
	}
	return nil
}

// isHidden also knows what Windows, macOS and Word hide by other means than a dot.
func isHidden(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || name == "__MACOSX" || strings.EqualFold(name, "Thumbs.db") || strings.EqualFold(name, "desktop.ini")
}

// A tree holds the paths of some files and, each ending in a slash, of their folders.
type tree map[string]bool

// deepestJudged bounds the work on a path. What lies deeper counts as a file of that folder.
const deepestJudged = 32

// entriesOf returns the names on the way to a file: "a/", "b/", "c.txt".
func entriesOf(file string) []string {
	return strings.SplitAfterN(path.Clean("/" + file)[1:], "/", deepestJudged)
}

func treeOf(files []string) tree {
	t := tree{}
	for _, file := range files {
		within := ""
		for _, entry := range entriesOf(file) {
			within += entry
			t[within] = true
		}
	}
	return t
}

// passOver applies the rule to a file and to each folder above it, of which the first stands at top.
func (t tree) passOver(file string, top place) error {
	within, at := "", top
	for _, entry := range entriesOf(file) {
		if err := passOver(entry, at, func(name string) bool { return t[within+name] }); err != nil {
			return err
		}
		within, at = within+entry, max(inSet, min(at+1, deeper))
	}
	return nil
}

// judgeUploads treats the first parts of some paths as the arguments of a command line.
func judgeUploads(files []string) []error {
	t, top := treeOf(files), alone
	if slices.ContainsFunc(files, func(file string) bool { return entriesOf(file)[0] != entriesOf(files[0])[0] }) {
		top = amongSeveral
	}
	reasons := make([]error, len(files))
	for i, file := range files {
		reasons[i] = t.passOver(file, top)
	}
	return reasons
}

// PassedOver names the files, given by their paths, that [Bytes] would not look at.
func PassedOver(files []string) []Skip {
	skipped := []Skip{}
	for i, reason := range judgeUploads(files) {
		if reason != nil && !errors.Is(reason, errQuery) {
			skipped = append(skipped, Skip{Name: files[i], Reason: reason.Error()})
		}
	}
	return skipped
}

// isWorthTelling reports whether a reason to pass something over may surprise the user.
func isWorthTelling(reason error) bool {
	return errors.Is(reason, errBeside) || errors.Is(reason, errReferences)
}
