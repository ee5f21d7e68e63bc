package translate

import (
	"context"
	"encoding/json"
	"net/http"

	"msum.example/msum/stages/internal/remote"
)

// libreSentences keeps a usual article to one or two requests. A server with
// a lower --batch-limit refuses, and gets halves.
const libreSentences = 50

// libreTranslate speaks POST /translate of LibreTranslate.
type libreTranslate struct {
	*remote.Server
	batchChars int
}

func (l *libreTranslate) url() string { return l.Address("/translate") }

func (l *libreTranslate) limits() limits {
	return limits{chars: l.batchChars, sentences: libreSentences}
}

func (l *libreTranslate) identify(context.Context, pair) (string, error) {
	return "libretranslate " + l.url(), nil
}

// libreCode returns a language's code in the index of Argos Translate's
// models, which has Norwegian as Bokmål.
func libreCode(language string) string {
	if language == "no" {
		return "nb"
	}
	return language
}

func (l *libreTranslate) translate(ctx context.Context, p pair, sentences []string) ([]string, error) {
	request := map[string]any{"q": sentences, "source": libreCode(p.from), "target": libreCode(p.to), "format": "text"}
	if l.Key != "" {
		request["api_key"] = l.Key
	}
	post := func() (remote.Response, error) { return l.Post(ctx, l.url(), "", request) }
	r, err := l.Retry(ctx, func() (remote.Response, error) { return pacerOf(l.url()).send(ctx, len(sentences), post) })
	if err != nil {
		return nil, err
	}
	var reply struct {
		TranslatedText []string
		Error          string
	}
	err = json.Unmarshal(r.Body, &reply)
	switch {
	case r.Status != http.StatusOK && r.Says(" is not supported", " is not available as a target"):
		return nil, remote.Failure(remote.OfLanguage, "%s does not translate from %s to %s; load that language there, or use another translator", l.Host(), p.from, p.to)
	case r.Status != http.StatusOK:
		return nil, l.Refusal(r, reply.Error)
	case err != nil:
		return nil, remote.Failure(remote.OfMoment, "the reply of %s is not LibreTranslate's JSON; check the endpoint", l.Host())
	}
	return reply.TranslatedText, l.CheckEcho(reply.TranslatedText...)
}
