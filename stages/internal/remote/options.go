// Package remote is what stages share that send a user's text to a server:
// their options, the HTTP and chat clients, and a cache of the answers.
//
// It keeps these rules for all of them. Text goes only to the endpoint that
// the user named, so there is no default server and no redirect is followed.
// A key comes only from the environment. No error repeats a key, nor more of
// the endpoint than its host. The cache is for the user's eyes alone.
package remote

import (
	"fmt"
	"net/url"
	"strings"
	"time"

	"msum.example/msum/internal/base/secret"
	"msum.example/msum/stages"
)

// Options returns the options that [NewServer], [NewChat] and [NewCache] read.
// By default the key is in the environment variable keyEnv.
func Options(keyEnv string) []stages.Option {
	return []stages.Option{
		{Name: "endpoint", Doc: "the address of the server that the text is sent to", Default: ""},
		{Name: "model", Doc: "the model that an openai endpoint runs", Default: ""},
		{Name: "key_env", Doc: "the environment variable that holds the server's key", Default: keyEnv},
		{Name: "timeout_seconds", Doc: "the longest wait for one reply", Default: 120, Range: []float64{0.001, 86400}},
		{Name: "retries", Doc: "further tries after a time-out, a 429 or a 5xx", Default: 3, Range: []float64{0, 10}, Integer: true},
		{Name: "cache", Doc: "keep the replies in the user's cache folder", Default: true},
	}
}

// Timeout returns the longest wait for one reply.
func Timeout(options stages.Options) time.Duration {
	return time.Duration(options.Float("timeout_seconds") * float64(time.Second))
}

// CheckOptions refuses the options of a stage that could hold a key, without
// repeating them. Configs are printed and shared, so loading one must call it.
func CheckOptions(stage string, options map[string]any) error {
	if value, ok := options["endpoint"]; ok && value != "" {
		endpoint := fmt.Sprint(value)
		if strings.ContainsAny(endpoint, "@?#") {
			return fmt.Errorf("the endpoint of %s may hold no user, password or query; put the key in the variable that key_env names", stage)
		}
		if strings.Contains(endpoint, secret.Mask) {
			return fmt.Errorf("a key was masked in the endpoint of %s when it was printed; write it in again", stage)
		}
		if u, err := url.Parse(endpoint); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
			return fmt.Errorf("the endpoint of %s is no address; write one such as http://localhost:5000", stage)
		}
	}
	if name, ok := options["key_env"]; ok && strings.Trim(fmt.Sprint(name), "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") != "" {
		return fmt.Errorf("key_env of %s takes the name of an environment variable, in capitals, and not the key itself", stage)
	}
	return nil
}
