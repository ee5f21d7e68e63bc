// Package page holds the templates, the style sheet and the script of the
// evidence view, which HTML reports and the server's page share.
package page

import (
	"crypto/sha256"
	_ "embed" // for go:embed
	"encoding/base64"
	"fmt"
	"html/template"
	"strings"
)

var (
	//go:embed report.html
	reportTemplates string
	//go:embed report.css
	reportStyle string
	//go:embed report.js
	reportScript string
	//go:embed digest.html
	digestTemplates string
	//go:embed digest.css
	digestStyle string
	//go:embed digest.js
	digestScript string
)

// Templates defines "result" and "digest".
func Templates() string { return reportTemplates + digestTemplates }

// Assets are the style sheets and scripts of a page, each to be written inline
// in an element of its own.
type Assets struct {
	Styles  []template.CSS
	Scripts []template.JS
}

// Report returns the assets of a report.
func Report() Assets { return Assets{}.With(reportStyle, reportScript).With(digestStyle, digestScript) }

// With adds a style sheet and a script, which must be the program's own.
func (a Assets) With(style, script string) Assets {
	return Assets{append(a.Styles, template.CSS(style)), append(a.Scripts, template.JS(script))}
}

// Policy returns a Content-Security-Policy that lets a page run these assets,
// and load nothing.
func (a Assets) Policy() string {
	return fmt.Sprintf("default-src 'none'; base-uri 'none'; form-action 'none'; style-src %s; script-src %s", hashes(a.Styles), hashes(a.Scripts))
}

func hashes[Asset ~string](assets []Asset) string {
	sources := make([]string, len(assets))
	for i, asset := range assets {
		// A browser hashes what it has parsed, and a checkout on Windows may have CR LF.
		sum := sha256.Sum256([]byte(strings.ReplaceAll(string(asset), "\r\n", "\n")))
		sources[i] = "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	return strings.Join(sources, " ")
}
