package translate

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"msum.example/msum/internal/base/atomicfile"
)

// A cache keeps each finished job in a file named for its text and settings.
// A nil cache keeps nothing.
type cache struct {
	folder string

	mu  sync.Mutex
	err error // Why a job could not be kept.
	// noFolder is why there is no folder.
	noFolder error
}

func userCache() *cache {
	folder, err := os.UserCacheDir()
	return &cache{folder: filepath.Join(folder, "msum", "translations"), noFolder: err}
}

// fill gives a job its key, and its translations if they are kept.
func (c *cache) fill(j *job, settings string) bool {
	if c == nil || c.noFolder != nil {
		return false
	}
	h := sha256.New()
	fmt.Fprintf(h, "%q %q %q", settings, j.pair, j.texts)
	j.key = fmt.Sprintf("%x.json", h.Sum(nil))
	var kept []string
	data, err := os.ReadFile(filepath.Join(c.folder, j.key))
	if err != nil || json.Unmarshal(data, &kept) != nil || checkReply(j.texts, kept) != nil {
		return false
	}
	j.translations = kept
	return true
}

func (c *cache) keep(j *job) {
	if c == nil {
		return
	}
	if err := c.write(j); err != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.err = err
	}
}

// write keeps the user's articles from other users.
func (c *cache) write(j *job) error {
	if c.noFolder != nil {
		return c.noFolder
	}
	data, err := json.Marshal(j.translations)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(c.folder, 0o700); err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(c.folder, j.key), data, 0o600)
}

// fault returns why a job could not be kept, once all have ended.
func (c *cache) fault() error {
	if c == nil {
		return nil
	}
	return c.err
}
