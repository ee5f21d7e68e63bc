package read

import (
	"strings"
	"testing"

	"msum.example/msum/stages"
)

func TestUploadsAreChosenAsFilesAre(t *testing.T) {
	for want, paths := range map[string]string{
		"saved/a.html saved/b_files/c.txt": "saved/a.html saved/a_files/ad.html saved/a-Dateien/ad.html saved/b_files/c.txt saved/.git/x saved/~$a.docx",
		"a.html ?query.txt":                "a.html a_files/ad.html query.txt refs/1.txt",
		"s/docs/a.txt ?s/query.txt":        "s/docs/a.txt s/refs/1.txt s/notes.txt s/query.txt",
		"s/in/b.txt s/in/docs/a.txt":       "s/in/docs/a.txt s/in/b.txt s/in/query.txt",
		"query.txt":                        "query.txt",
		".notes":                           ".notes",
	} {
		var pairs, arguments []string
		var uploads []File
		for path := range strings.FieldsSeq(paths) {
			argument, _, _ := strings.Cut(path, "/")
			pairs, arguments, uploads = append(pairs, path, path), append(arguments, argument), append(uploads, File{path, []byte(path)})
		}
		t.Chdir(writeFolder(t, pairs...))
		uploaded, err := Bytes(t.Context(), uploads, Options{})
		if err != nil {
			t.Fatal(err)
		}
		for _, set := range []*Set{readPaths(t, Options{}, arguments...), uploaded} {
			expect(t, paths, strings.TrimSuffix(list(set, func(d stages.Document) string { return d.Text })+" ?"+set.Query, " ?"), want)
		}
	}
}
