package read

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

// A listing is what some paths hold.
type listing struct {
	*reader
	sources  []source
	skipped  []Skip
	queries  []string
	feeds    map[string]bool // the addresses that lists of feeds have named
	files    map[string]bool // the absolute paths listed, if two arguments could share one
	folders  []string        // the folders entered, as far as a link could lead back to one
	links    []folder        // links to folders, entered after all real folders
	resolved int             // how many of folders have had their own links resolved
}

// A folder is a place to list.
type folder struct {
	path string
	// name is the path within the set, and inner that within the argument, whose own name is top.
	name, inner, top string
	depth            int
}

func (f folder) child(name string) folder {
	return folder{filepath.Join(f.path, name), path.Join(f.name, name), path.Join(f.inner, name), f.top, f.depth + 1}
}

// list finds the files that paths name, in an order that does not depend on theirs.
func (r *reader) list(ctx context.Context, paths []string) (*listing, error) {
	l := &listing{reader: r, feeds: map[string]bool{}}
	for _, list := range r.Feeds {
		if err := l.addFeeds(ctx, list); err != nil {
			return nil, err
		}
	}
	var local []folder
	for _, p := range slices.Compact(slices.Sorted(slices.Values(paths))) {
		switch {
		case p == "-":
			l.sources = append(l.sources, source{name: "stdin", open: func(context.Context) (input, error) {
				return input{ReadCloser: io.NopCloser(cmp.Or[io.Reader](r.Stdin, os.Stdin)), size: -1}, nil
			}})
		case isAddress(p):
			l.sources = append(l.sources, r.addressSource(p))
		default:
			absolute, err := filepath.Abs(p)
			if err != nil || p == "" {
				return nil, fmt.Errorf("%q is not a path; give a folder, a file or -", p)
			}
			local = append(local, folder{path: absolute, name: p})
		}
	}
	slices.SortStableFunc(local, func(a, b folder) int { return cmp.Compare(a.path, b.path) })
	local = slices.CompactFunc(local, func(a, b folder) bool { return a.path == b.path })
	if len(local) > 1 {
		l.files = map[string]bool{}
	}
	root := commonFolder(local)
	for _, argument := range local {
		info, err := os.Stat(argument.path)
		if err != nil && len(paths)+len(r.Feeds) == 1 {
			return nil, errorAt(argument.name, fileError(err))
		}
		if err != nil {
			l.skip(printable(argument.name), fileError(err))
			continue
		}
		l.addArgument(ctx, argument.path, info, root, len(local) > 1)
	}
	for i := 0; i < len(l.links); i++ {
		l.enterLink(ctx, l.links[i])
	}
	return l, ctx.Err()
}

// commonFolder returns the innermost folder above all the paths.
func commonFolder(paths []folder) string {
	if len(paths) == 0 {
		return ""
	}
	root := filepath.Dir(paths[0].path)
	for _, p := range paths {
		for !within(p.path, root) && root != filepath.Dir(root) {
			root = filepath.Dir(root)
		}
	}
	return root
}

func within(path, folder string) bool {
	rest, ok := strings.CutPrefix(path, strings.TrimSuffix(folder, string(filepath.Separator)))
	return ok && (rest == "" || rest[0] == filepath.Separator)
}

// addArgument lists a file or a folder that the user named. Several are named
// from the folder above them all, and may be the parts of a set, as in "set/*".
func (l *listing) addArgument(ctx context.Context, absolute string, info fs.FileInfo, root string, several bool) {
	base := filepath.Base(absolute)
	name, err := filepath.Rel(root, absolute)
	if err != nil {
		name = absolute
	}
	f := folder{path: absolute, name: filepath.ToSlash(name), top: base}
	entry := base
	if info.IsDir() {
		entry += "/"
	}
	has := func(name string) bool {
		_, err := os.Stat(filepath.Join(filepath.Dir(absolute), name))
		return err == nil
	}
	switch {
	case several && l.passOver(f, entry, amongSeveral, has):
	case !info.IsDir():
		f.inner, f.top = base, filepath.Base(filepath.Dir(absolute))
		l.addFile(f, os.O_RDONLY) // a pipe that the user names is waited for
	default:
		if !several {
			f.name = ""
		}
		l.folders = append(l.folders, absolute)
		l.enter(ctx, f, inSet)
	}
}

func (l *listing) addFile(f folder, flag int) {
	if l.files != nil {
		if l.files[f.path] {
			return
		}
		l.files[f.path] = true
	}
	paths := []string{f.inner}
	if f.top != "" {
		paths = append(paths, f.top+"/"+f.inner)
	}
	l.sources = append(l.sources, source{name: f.name, paths: paths, open: func(context.Context) (input, error) { return openFile(f.path, flag) }})
	if len(l.sources) > l.Limits.Documents {
		l.parts.Store(int64(len(l.sources)))
	}
}

// withoutWaiting opens a file that turns out to be a pipe at once.
const withoutWaiting = os.O_RDONLY | syscall.O_NONBLOCK

func openFile(path string, flag int) (input, error) {
	file, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return input{}, fileError(err)
	}
	in := input{ReadCloser: file, size: -1}
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		in.size = info.Size()
	}
	return in, nil
}

func (l *listing) skip(name string, err error) { l.skipped = append(l.skipped, skip(name, 0, err)) }
