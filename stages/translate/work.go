package translate

import (
	"context"
	"slices"
	"sync"
	"unicode/utf8"

	"golang.org/x/sync/errgroup"

	"msum.example/msum/internal/base/oneline"
	"msum.example/msum/internal/base/panics"
	"msum.example/msum/stages/internal/remote"
)

const (
	// patience is how many calls in a row may fail after all their retries
	// before the server counts as down, and the other documents are not sent.
	patience = 3
	// A translation is refused if its bytes are under 1/lengthRatio of its
	// source's, or above lengthRatio times them, give or take lengthSlack.
	// Between scripts, faithful ones differ by up to four times.
	lengthRatio = 8
	lengthSlack = 6
)

// work does the jobs of one set.
type work struct {
	translator translator
	cache      *remote.Cache

	mu       sync.Mutex
	failures int   // Calls that failed in a row.
	halted   error // Why no more calls are made.
}

// do gives each job its translations or its error. Only a panic fails them all.
func (w *work) do(ctx context.Context, jobs []*job, atOnce int) error {
	var group errgroup.Group
	group.SetLimit(atOnce)
	for _, pool := range w.pools(ctx, jobs) {
		group.Go(func() (err error) {
			defer panics.Catch(&err)
			w.doPool(ctx, pool)
			return nil
		})
	}
	return group.Wait()
}

// pools answers what it can from the cache, and groups the rest into the jobs that share calls.
func (w *work) pools(ctx context.Context, jobs []*job) (pools [][]*job) {
	limits := w.translator.limits()
	type open struct{ pool, chars int }
	last := map[pair]*open{}
	for _, j := range jobs {
		if j.from == "" || j.from == "und" {
			j.err = remote.Failure(remote.OfLanguage, "the language is not known; name it with --lang or a documents rule")
		} else {
			j.settings, j.err = w.translator.identify(ctx, j.pair)
		}
		if j.err != nil || w.cache.Load(j.question(), &j.translations) && checkReply(j.texts, j.translations) == nil {
			continue
		}
		chars := 0
		for _, text := range j.texts {
			chars += utf8.RuneCountInString(text)
		}
		if o := last[j.pair]; limits.pooled && o != nil && o.chars+chars <= limits.chars {
			pools[o.pool], o.chars = append(pools[o.pool], j), o.chars+chars
			continue
		}
		last[j.pair] = &open{len(pools), chars}
		pools = append(pools, []*job{j})
	}
	return pools
}

func (w *work) doPool(ctx context.Context, pool []*job) {
	var texts []string
	for _, j := range pool {
		texts = append(texts, j.texts...)
	}
	translations, err := w.inBatches(ctx, pool[0].pair, texts)
	if err != nil && len(pool) > 1 && remote.KindOf(err) == remote.OfSize {
		w.doPool(ctx, pool[:len(pool)/2])
		w.doPool(ctx, pool[len(pool)/2:])
		return
	}
	for _, j := range pool {
		if j.err = err; err != nil {
			continue
		}
		j.translations, translations = translations[:len(j.texts)], translations[len(j.texts):]
		if slices.Equal(j.translations, j.texts) {
			j.err = remote.Failure(remote.OfRequest, "the translator gave the text back unchanged; check that its language is %s", j.from)
		} else {
			w.cache.Store(j.question(), j.translations)
		}
	}
}

// inBatches translates texts in calls that keep to the translator's limits.
func (w *work) inBatches(ctx context.Context, p pair, texts []string) (all []string, err error) {
	limits := w.translator.limits()
	for len(texts) > 0 {
		n, chars := 1, utf8.RuneCountInString(texts[0])
		for ; n < min(len(texts), limits.sentences); n++ {
			if chars += utf8.RuneCountInString(texts[n]); chars > limits.chars {
				break
			}
		}
		translations, err := w.call(ctx, p, texts[:n])
		switch {
		case err == nil:
			all, texts = append(all, translations...), texts[n:]
		case remote.KindOf(err) == remote.OfSize && n > 1 && !limits.pooled:
			limits.sentences = n / 2
		default:
			return nil, err
		}
	}
	return all, nil
}

func (w *work) call(ctx context.Context, p pair, texts []string) ([]string, error) {
	w.mu.Lock()
	halted := w.halted
	w.mu.Unlock()
	if halted != nil {
		return nil, halted
	}
	translations, err := w.translator.translate(ctx, p, texts)
	w.count(err)
	if err != nil {
		return nil, err
	}
	for i := range translations {
		translations[i] = oneline.Of(translations[i])
	}
	return translations, checkReply(texts, translations)
}

func (w *work) count(err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch {
	case err == nil:
		w.failures = 0
	case remote.KindOf(err) == remote.OfSetup:
		w.halted = err
	case remote.KindOf(err) == remote.OfMoment:
		if w.failures++; w.failures >= patience {
			w.halted = err
		}
	}
}

// checkReply refuses translations that cannot stand in for their sentences.
func checkReply(texts, translations []string) error {
	if len(translations) != len(texts) {
		return remote.Failure(remote.OfSize, "the reply did not hold one translation for each sentence; try another model or translator")
	}
	for i, translation := range translations {
		switch source, target := len(texts[i]), len(translation); {
		case target == 0 || (target+lengthSlack)*lengthRatio < source:
			return remote.Failure(remote.OfSize, "a translation came back empty or cut short; try another model or translator")
		case (source+lengthSlack)*lengthRatio < target:
			return remote.Failure(remote.OfSize, "a translation came back far longer than its sentence; try another model or translator")
		}
	}
	return nil
}
