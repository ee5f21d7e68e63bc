package server

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"time"

	"msum.example/msum"
	"msum.example/msum/cmd/internal/articles"
	"msum.example/msum/cmd/internal/report"
	"msum.example/msum/config"
	"msum.example/msum/internal/read/format"
	"msum.example/msum/stages"
)

// A job is a request that has been read and checked.
type job struct {
	*request
	summarizer *msum.Summarizer
	in         *msum.Input
	format     report.Format
}

// work makes an endpoint of a task, within the server's limits.
func (s *Server) work(task func(context.Context, *exchange, job) error) func(*exchange) error {
	return func(x *exchange) error {
		upload := s.uploadOf(x)
		defer upload.release()
		body, err := upload.receive()
		if x.log(slog.Int64("received", upload.held)); err != nil {
			return err
		}
		return s.gate.admit(x.Context(), func() error {
			ctx, cancel := context.WithTimeout(x.Context(), s.Limits.Timeout)
			defer cancel()
			j, err := s.jobOf(ctx, x, body)
			if err == nil {
				x.header("Content-Type", j.format.MediaType)
				err = task(ctx, x, j)
			}
			if err != nil {
				return cmp.Or(ctx.Err(), err)
			}
			if j.format.TextOnly() {
				x.tellSkipped(j.in.Skipped)
			}
			return nil
		})
	}
}

// tellSkipped ends a text answer with what the command line tells on standard
// error, and other formats hold themselves.
func (x *exchange) tellSkipped(skipped []msum.Skip) {
	if len(skipped) > 0 {
		x.answer.WriteByte('\n')
	}
	for _, skip := range skipped {
		fmt.Fprintf(&x.answer, "Skipped %s: %s\n", skip.Name, skip.Reason)
	}
}

func (s *Server) jobOf(ctx context.Context, x *exchange, body []byte) (j job, err error) {
	if body, err = decompress(body, x.Header.Get("Content-Encoding"), s.Limits.BodyBytes); err != nil {
		return j, err
	}
	if j.request, err = parse(body, x.Header.Get("Content-Type"), s.mostDocuments()); err != nil {
		return j, err
	}
	limit, err := j.limit()
	if err = cmp.Or(err, j.check(), checkUnpacked(slices.Concat(j.files, j.known), s.Limits.BodyBytes)); err != nil {
		return j, err
	}
	if x.fromPage = strings.EqualFold(j.Format, report.All().Name); x.fromPage {
		j.format = report.All()
	} else if j.format, err = report.Named(cmp.Or(j.Format, "json")); err != nil {
		return j, badRequest("%v", err).about("format")
	}
	pipeline, err := s.pipeline(j.Pipeline)
	if err != nil {
		return j, err
	}
	x.log(slog.String("pipeline", pipeline.Name), slog.String("format", j.format.Name))
	if j.in, err = j.input(ctx, pipeline.Config); err != nil {
		return j, err
	}
	j.in.Limit = limit
	x.log(slog.Int("documents", len(j.in.Documents)), slog.Int("skipped", len(j.in.Skipped)))
	j.summarizer, err = pipeline.summarizer(ctx)
	return j, err
}

func (r *request) input(ctx context.Context, c *config.Config) (in *msum.Input, err error) {
	if r.files != nil {
		in, err = msum.FromFiles(ctx, c, r.files...)
	} else {
		in, err = msum.FromArticles(c, r.Documents...)
	}
	if err != nil {
		return nil, refuse(http.StatusUnprocessableEntity, "unreadable", "%v", err).about("files")
	}
	if in.Known, err = r.readKnown(ctx, c); err != nil {
		return nil, refuse(http.StatusUnprocessableEntity, "unreadable", "known: %v", err).about("known")
	}
	in.Query, in.Perspectives = cmp.Or(r.Query, in.Query), r.Perspectives
	return in, nil
}

// readKnown holds the known files to the limit on documents together, since
// the readers bound each alone. The result is nil only if there is no file.
func (r *request) readKnown(ctx context.Context, c *config.Config) (known []stages.Document, err error) {
	if r.known != nil {
		known = []stages.Document{}
	}
	for _, file := range r.known {
		documents, err := msum.KnownFromFiles(ctx, c, file)
		if err != nil {
			return nil, err
		}
		if known = append(known, documents...); len(known) > articles.Limit(c) {
			return nil, format.TooMany(articles.Limit(c))
		}
	}
	return known, nil
}

func summarize(ctx context.Context, x *exchange, j job) error {
	if j.Since != "" || j.Top != nil {
		return badRequest("since and top narrow a digest; remove them, or use /v1/digest")
	}
	j.in.TextOnly = j.format.TextOnly()
	result, err := j.summarizer.Summarize(ctx, j.in)
	if err != nil {
		return err
	}
	if x.fromPage {
		reword(result.Notes, result.Skipped)
	}
	return j.format.Present(ctx, &x.answer, j.summarizer, result)
}

func digest(ctx context.Context, x *exchange, j job) (err error) {
	var options msum.DigestOptions
	if j.Top != nil {
		options.Top = *j.Top
	}
	if j.Since != "" {
		if options.Since, err = msum.ParseSince(j.Since, time.Now()); err != nil {
			return badRequest("since: %v", err).about("since")
		}
	}
	d, err := j.summarizer.Digest(ctx, j.in, options)
	if err != nil {
		return err
	}
	if x.fromPage {
		reword(d.Notes, d.Skipped)
		for _, story := range d.Stories {
			reword(story.Notes, nil)
		}
	}
	failed := 0
	for i := range d.Stories {
		// The message may hold what a shared plugin wrote of another client's documents.
		if story := &d.Stories[i]; story.Failed {
			story.Problem, failed = "a step failed; "+pluginRemedy, failed+1
		}
	}
	x.log(slog.Int("stories", len(d.Stories)), slog.Int("failed", failed))
	return j.format.WriteDigest(&x.answer, d)
}
