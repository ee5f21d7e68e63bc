// Package articles holds a JSON request to the limit on documents before it is
// decoded, since a tiny article takes far more room in memory than as JSON.
package articles

import (
	"bytes"
	"cmp"
	"encoding/json"

	"msum.example/msum/config"
	"msum.example/msum/internal/read"
	"msum.example/msum/internal/read/format"
)

// Limit returns the most documents that a set may have.
func Limit(c *config.Config) int { return cmp.Or(c.Limits.Documents, read.DefaultLimits().Documents) }

// CheckCount refuses a JSON object with more than limit items under "documents"
// or "known". It also refuses what is too broken to count, and could have as many.
func CheckCount(object []byte, limit int) error {
	if bytes.Count(object, []byte(",")) < limit {
		return nil
	}
	var request struct{ Documents, Known count }
	if err := json.Unmarshal(object, &request); err != nil {
		return err
	}
	if int(max(request.Documents, request.Known)) > limit {
		return format.TooMany(limit)
	}
	return nil
}

// A count adds up the items of the lists that are decoded into it.
type count int

func (c *count) UnmarshalJSON(list []byte) error {
	var items []ignored
	_ = json.Unmarshal(list, &items)
	*c += count(len(items))
	return nil
}

// ignored is any JSON value, and takes no room.
type ignored struct{}

func (*ignored) UnmarshalJSON([]byte) error { return nil }
