package server

import (
	"encoding/json"

	"msum.example/msum/internal/read"
)

// screenFiles tells which of some files would be passed over, so that they need not be sent.
func (s *Server) screenFiles(x *exchange) error {
	upload := s.uploadOf(x)
	defer upload.release()
	body, err := upload.receive()
	if err != nil {
		return err
	}
	return s.gate.admit(x.Context(), func() error {
		// An array, unlike a slice, drops what is past its length.
		var asked struct{ Names [mostFields + 1]*string }
		if err := json.Unmarshal(body, &asked); err != nil {
			return badRequest(`the body is not a list of names; send {"names": ["folder/a.txt"]}`)
		}
		if asked.Names[mostFields] != nil {
			return tooManyParts()
		}
		var names []string
		for _, name := range asked.Names {
			if name != nil {
				names = append(names, *name)
			}
		}
		return x.json(map[string][]read.Skip{"passed_over": read.PassedOver(names)})
	})
}
