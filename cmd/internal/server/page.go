package server

import (
	_ "embed" // for go:embed
	"html/template"
	"sync"

	"msum.example/msum/cmd/internal/report/page"
)

var (
	//go:embed openapi.json
	openAPI string
	//go:embed page/app.html
	appHTML string
	//go:embed page/app.css
	appStyle string
	//go:embed page/talk.js
	talkScript string
	//go:embed page/tray.js
	trayScript string
	//go:embed page/app.js
	appScript string
)

var appTemplate = sync.OnceValue(func() *template.Template { return template.Must(template.New("app").Parse(appHTML)) })

// showPage serves the page. It asks for HTML reports and shows them in place,
// so it carries their assets beside its own.
func showPage(x *exchange) error {
	assets := page.Report().With(appStyle, talkScript+trayScript+appScript)
	x.header("Content-Type", "text/html; charset=utf-8")
	x.header("Content-Security-Policy", assets.Policy()+"; connect-src 'self'; frame-ancestors 'none'")
	return appTemplate().Execute(&x.answer, assets)
}

func describe(x *exchange) error {
	x.header("Content-Type", "application/json")
	_, err := x.answer.WriteString(openAPI)
	return err
}
