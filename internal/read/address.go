package read

import (
	"slices"
	"strings"

	"msum.example/msum/internal/base/secret"
)

func isAddress(s string) bool {
	scheme, _, found := strings.Cut(s[:min(len(s), len("https://"))], "://")
	return found && (strings.EqualFold(scheme, "http") || strings.EqualFold(scheme, "https"))
}

// keyWords are parts of the names under which services take a key.
var keyWords = [...]string{"key", "token", "secret", "pass", "pwd", "auth", "sig", "session", "credential", "jwt", "appid", "app_id", "code"}

// harmlessParameters say which page or search is meant.
var harmlessParameters = [...]string{"id", "p", "page", "q", "query", "article", "story", "feed", "format", "lang", "language", "country", "category", "section"}

// typedKeys returns all that could be a key in an address that the user gave,
// since a service may call its key anything.
func typedKeys(address string) (keys []string) {
	address, fragment, _ := strings.Cut(address, "#")
	address, query, _ := strings.Cut(address, "?")
	address, session, _ := strings.Cut(address, ";")
	for parameter := range strings.FieldsFuncSeq(session+"&"+query+"&"+fragment, endsParameter) {
		name, value, named := strings.Cut(parameter, "=")
		if !named {
			value = name
		}
		if !slices.Contains(harmlessParameters[:], strings.ToLower(name)) || secret.LooksRandom(value) {
			keys = append(keys, value)
		}
	}
	return append(keys, secret.InPath(address)...)
}

func endsParameter(r rune) bool { return r == '&' || r == ';' }

// withoutKeys takes the user, the password and the keys out of an address:
// those that their names give away, and the given ones.
func withoutKeys(address string, keys []string) string {
	scheme, rest, found := strings.Cut(address, "://")
	if !found || len(keys) == 0 && !strings.ContainsAny(rest, "@?#;") {
		return address
	}
	// A password may be typed with a slash or a question mark in it.
	host, _, _ := strings.Cut(rest, "/")
	if _, port, _ := strings.Cut(host, ":"); strings.Trim(port, "0123456789") != "" && host[0] != '[' && !strings.Contains(host, "@") {
		host = rest
	}
	rest = rest[strings.LastIndexByte(host, '@')+1:]

	public := func(mark, parameters string) string {
		kept := slices.DeleteFunc(strings.FieldsFunc(parameters, endsParameter), func(parameter string) bool {
			name, value, named := strings.Cut(parameter, "=")
			lower := strings.ToLower(name)
			return named && (slices.Contains(keys, value) || slices.ContainsFunc(keyWords[:], func(word string) bool { return strings.Contains(lower, word) })) ||
				slices.Contains(keys, name)
		})
		if len(kept) == 0 {
			return ""
		}
		return mark + strings.Join(kept, "&")
	}
	rest, fragment, _ := strings.Cut(rest, "#")
	rest, query, _ := strings.Cut(rest, "?")
	rest, session, _ := strings.Cut(rest, ";")
	rest += public(";", session) + public("?", query) + public("#", fragment)
	for _, key := range keys {
		if secret.LooksRandom(key) {
			rest = strings.ReplaceAll(rest, key, secret.Mask)
		}
	}
	return scheme + "://" + rest
}

// printable returns a path or an address that the user typed as it may be shown.
func printable(argument string) string { return withoutKeys(argument, typedKeys(argument)) }
