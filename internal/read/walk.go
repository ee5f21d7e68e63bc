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

// enter lists a folder. At says where its entries stand.
func (l *listing) enter(ctx context.Context, f folder, at place) {
	if f.depth > l.Limits.Nesting {
		l.skip(f.name, format.TooDeep(l.Limits.Nesting))
		return
	}
	entries, err := os.ReadDir(f.path)
	if err != nil {
		l.skip(cmp.Or(f.name, f.path), fileError(err))
		return
	}
	names := make([]string, len(entries))
	for i, e := range entries {
		if names[i] = e.Name(); isFolder(f.path, e) {
			names[i] += "/"
		}
	}
	sorted, told := slices.Sorted(slices.Values(names)), len(l.skipped)
	has := func(name string) bool {
		_, found := slices.BinarySearch(sorted, name)
		return found
	}
	for i, e := range entries {
		if ctx.Err() != nil || len(l.sources) > l.Limits.Documents {
			break
		}
		switch child := f.child(e.Name()); {
		case l.passOver(child, names[i], at, has):
		case at == inSet && names[i] == docsFolder+"/":
			l.folders = append(l.folders, child.path)
			l.enter(ctx, folder{path: child.path, name: f.name}, deeper)
		default:
			l.addEntry(ctx, child, e.Type())
		}
	}
	// With more beside docs/ than a set has, the folder may be a heap, whose refs/ holds news.
	if at == inSet && has(refsFolder+"/") && slices.ContainsFunc(l.skipped[told:], func(s Skip) bool { return s.Reason == errBeside.Error() }) {
		l.skip(f.child(refsFolder).name+"/", errReferences)
	}
}

// passOver reports whether an entry is no article, and notes what it is instead.
func (l *listing) passOver(f folder, name string, at place, has func(string) bool) bool {
	reason := passOver(name, at, has)
	if errors.Is(reason, errQuery) {
		l.queries = append(l.queries, f.path)
	} else if isWorthTelling(reason) {
		l.skip(f.name+strings.TrimPrefix(name, filepath.Base(f.path)), reason)
	}
	return reason != nil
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
		l.enter(ctx, f, deeper)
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
	l.enter(ctx, link, deeper)
}

func isFolder(parent string, e fs.DirEntry) bool {
	if e.Type()&fs.ModeSymlink == 0 {
		return e.IsDir()
	}
	info, err := os.Stat(filepath.Join(parent, e.Name()))
	return err == nil && info.IsDir()
}
