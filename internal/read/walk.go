package read

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"msum.example/msum/internal/read/format"
)

// enter lists a folder. Only that of a set can have a query and a docs folder.
func (l *listing) enter(ctx context.Context, f folder, isSet bool) {
	if f.depth > l.Limits.Nesting {
		l.skip(f.name, format.TooDeep(l.Limits.Nesting))
		return
	}
	entries, err := os.ReadDir(f.path)
	if err != nil {
		l.skip(cmp.Or(f.name, f.path), fileError(err))
		return
	}
	find := func(name string) (fs.DirEntry, bool) {
		i, ok := slices.BinarySearchFunc(entries, name, func(e fs.DirEntry, name string) int { return cmp.Compare(e.Name(), name) })
		if !ok {
			return nil, false
		}
		return entries[i], true
	}
	if _, ok := find(queryFile); ok && isSet {
		l.queries = append(l.queries, filepath.Join(f.path, queryFile))
	}
	if e, ok := find(docsFolder); ok && isSet && isFolder(f.path, e) {
		docs := folder{path: filepath.Join(f.path, docsFolder), name: f.name}
		l.folders = append(l.folders, docs.path)
		l.enter(ctx, docs, false)
		l.skipBesideDocs(f, entries)
		return
	}
	for _, e := range entries {
		if ctx.Err() != nil || len(l.sources) > l.Limits.Documents {
			break
		}
		page, assets := strings.CutSuffix(e.Name(), "_files")
		if assets {
			_, html := find(page + ".html")
			_, htm := find(page + ".htm")
			assets = html || htm
		}
		switch {
		case assets || isHidden(e.Name()) || e.Name() == queryFile:
		case e.Name() == refsFolder && isFolder(f.path, e):
			l.skipReferences(f.child(refsFolder))
		default:
			l.addEntry(ctx, f.child(e.Name()), e.Type())
		}
	}
}

// skipBesideDocs names what a folder holds besides the parts of a set. Then it
// may be a heap of articles, whose refs folder is named too.
func (l *listing) skipBesideDocs(f folder, entries []fs.DirEntry) {
	const beside = format.PassedOver("it stands beside docs/, which alone is read of a set; to read both, give them as arguments, or rename docs/")
	before, hasReferences := len(l.skipped), false
	for _, e := range entries {
		switch name := e.Name(); {
		case name == refsFolder:
			hasReferences = true
		case name != docsFolder && name != queryFile && !isHidden(name):
			l.skip(f.child(name).name, beside)
		}
	}
	if hasReferences && len(l.skipped) > before {
		l.skip(f.child(refsFolder).name+"/", errReferences)
	}
}

// skipReferences names a refs folder, unless a docs folder beside it shows that it is a set's.
func (l *listing) skipReferences(refs folder) {
	if _, err := os.Stat(filepath.Join(filepath.Dir(refs.path), docsFolder)); err != nil {
		l.skip(refs.name+"/", errReferences)
	}
}

func (l *listing) addEntry(ctx context.Context, f folder, kind fs.FileMode) {
	linked := kind&fs.ModeSymlink != 0
	if linked {
		info, err := os.Stat(f.path)
		if errors.Is(err, syscall.ELOOP) {
			l.skip(f.name, format.PassedOver("a link that leads back to itself"))
			return
		}
		if err != nil {
			l.skip(f.name, errors.New("a link to nothing that can be read; mend or remove it"))
			return
		}
		kind = info.Mode()
	}
	switch {
	case kind.IsDir() && linked:
		l.links = append(l.links, f)
	case kind.IsDir():
		l.enter(ctx, f, false)
	case kind.IsRegular():
		l.addFile(f, withoutWaiting)
	default:
		l.skip(f.name, format.PassedOver("a pipe, a socket or a device, not a file"))
	}
}

// enterLink follows a link to a folder, unless that leads into or above one already read.
func (l *listing) enterLink(ctx context.Context, link folder) {
	target, err := filepath.EvalSymlinks(link.path)
	if err != nil {
		l.skip(link.name, fileError(err))
		return
	}
	for ; l.resolved < len(l.folders); l.resolved++ {
		if actual, err := filepath.EvalSymlinks(l.folders[l.resolved]); err == nil {
			l.folders[l.resolved] = actual
		}
	}
	if slices.ContainsFunc(l.folders, func(read string) bool { return within(target, read) || within(read, target) }) {
		l.skip(link.name, format.PassedOver("a link back to a folder that is being read"))
		return
	}
	l.folders = append(l.folders, target)
	l.enter(ctx, link, false)
}

func isFolder(parent string, e fs.DirEntry) bool {
	if e.Type()&fs.ModeSymlink == 0 {
		return e.IsDir()
	}
	info, err := os.Stat(filepath.Join(parent, e.Name()))
	return err == nil && info.IsDir()
}

// isHidden also knows what Windows, macOS and Word hide by other means than a dot.
func isHidden(name string) bool {
	return name[0] == '.' || strings.HasPrefix(name, "~$") || name == "__MACOSX" || strings.EqualFold(name, "Thumbs.db") || strings.EqualFold(name, "desktop.ini")
}
