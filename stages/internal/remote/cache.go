package remote

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"msum.example/msum/internal/base/atomicfile"
	"msum.example/msum/stages"
)

// A Cache keeps each answer in a file named by the hash of its question: a
// text that holds all that shaped the answer. A nil Cache keeps nothing.
type Cache struct {
	name string

	mu  sync.Mutex
	err error // Why an answer could not be kept.
}

// NewCache returns the cache msum/name in the user's cache folder, or nil if
// the options switch it off.
func NewCache(name string, options stages.Options) *Cache {
	if !options.Bool("cache") {
		return nil
	}
	return &Cache{name: name}
}

func (c *Cache) path(question string) (string, error) {
	folder, err := os.UserCacheDir()
	return filepath.Join(folder, "msum", c.name, fmt.Sprintf("%x.json", sha256.Sum256([]byte(question)))), err
}

// Load decodes a kept answer, and reports whether there was a whole one.
func (c *Cache) Load(question string, answer any) bool {
	if c == nil {
		return false
	}
	path, err := c.path(question)
	if err != nil {
		return false
	}
	data, err := os.ReadFile(path)
	return err == nil && json.Unmarshal(data, answer) == nil
}

// Store keeps an answer. A failure costs only a note.
func (c *Cache) Store(question string, answer any) {
	if c == nil {
		return
	}
	if err := c.write(question, answer); err != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.err = err
	}
}

func (c *Cache) write(question string, answer any) error {
	path, err := c.path(question)
	if err != nil {
		return err
	}
	data, err := json.Marshal(answer)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomicfile.Write(path, data, 0o600)
}

// Notes tells the user if an answer could not be kept. Call it after the last Store.
func (c *Cache) Notes() []string {
	if c == nil || c.err == nil {
		return nil
	}
	return []string{fmt.Sprintf("%s were not cached: %v; make that folder writable, or set the option cache to false", c.name, c.err)}
}
