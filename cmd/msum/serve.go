package main

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"msum.example/msum"
	"msum.example/msum/cmd/internal/server"
	"msum.example/msum/config"
)

const tokenVariable = "MSUM_TOKEN"

// stopGrace is how long requests at work get to finish. It is under the 30
// seconds after which Kubernetes kills a program.
const stopGrace = 25 * time.Second

func newServeCommand() *cobra.Command {
	limits := server.DefaultLimits()
	var mebibytes int32
	cmd := &cobra.Command{
		Use:   "serve [flags]",
		Short: "Offer summaries and digests through HTTP and a web page",
		Long: `Offer summaries and digests through HTTP and a web page.
An address that other machines can reach needs a token, from ` + tokenVariable + ` or --token-file.`,
		Example: `  msum serve
  curl -F files=@a.txt -F files=@b.html -F format=text http://127.0.0.1:8080/v1/summarize`,
		Args: needs("no argument, since articles come with each request", 0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			limits.BodyBytes = int64(mebibytes) << 20
			if min(limits.BodyBytes, int64(limits.Workers), int64(limits.Timeout)) <= 0 || limits.Queue < 0 {
				return usageError{errors.New("--max-body, --workers and --timeout must be above zero, and --queue not below it")}
			}
			return serve(cmd, limits)
		},
	}
	flags := cmd.Flags()
	flags.String("listen", "127.0.0.1:8080", "listen on this `HOST:PORT`; port 0 picks a free one")
	flags.String("token-file", "", "`file` that holds the token that clients must send")
	flags.StringArrayP("config", "c", nil, "offer this config `file` or preset (repeatable; default every preset)")
	flags.StringArray("set", nil, "change one setting of every config, as `KEY=VALUE` (repeatable)")
	flags.Int32Var(&mebibytes, "max-body", int32(limits.BodyBytes>>20), "refuse a request of more than `N` MiB, also when unpacked")
	flags.DurationVar(&limits.Timeout, "timeout", limits.Timeout, "end a request's work after this `time`")
	flags.IntVar(&limits.Workers, "workers", limits.Workers, "work on at most `N` requests at once")
	flags.IntVar(&limits.Queue, "queue", limits.Queue, "let at most `N` more requests wait")
	addRemoteFlags(cmd)
	addReadingFlags(cmd)
	return cmd
}

func serve(cmd *cobra.Command, limits server.Limits) (err error) {
	options := server.Options{Limits: limits, Log: slog.New(slog.NewJSONHandler(cmd.ErrOrStderr(), nil))}
	if options.Token, err = tokenOf(cmd); err != nil {
		return usageError{err}
	}
	listen, _ := cmd.Flags().GetString("listen")
	address, err := server.Address(listen, options.Token)
	if err != nil {
		return usageError{err}
	}
	if options.Pipelines, err = offeredPipelines(cmd); err != nil {
		return err
	}
	executable, err := os.Executable()
	if err != nil {
		return err
	}
	base, err := msum.New(cmd.Context(), options.Pipelines[0].Config, msum.WithExecutable(executable))
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, base.Close()) }()
	s, err := server.New(cmd.Context(), base, options)
	if err != nil {
		return err
	}
	listener, err := net.ListenTCP("tcp", address)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --listen", err)
	}
	if _, err := fmt.Fprintf(cmd.OutOrStdout(), "http://%s/\n", listener.Addr()); err != nil {
		return cmp.Or(err, listener.Close())
	}
	return s.Serve(cmd.Context(), listener, stopGrace)
}

// tokenOf also takes the token out of the environment, which plugins inherit.
func tokenOf(cmd *cobra.Command) (string, error) {
	token := os.Getenv(tokenVariable)
	if path, _ := cmd.Flags().GetString("token-file"); cmd.Flags().Changed("token-file") {
		data, err := os.ReadFile(path)
		if token = string(data); err != nil || strings.TrimSpace(token) == "" {
			return "", fmt.Errorf("--token-file: %w; name a file that holds the token", cmp.Or(err, fmt.Errorf("%s is empty", path)))
		}
	}
	return strings.TrimSpace(token), os.Unsetenv(tokenVariable)
}

// offeredPipelines loads the named configs or else every preset, the default one first.
func offeredPipelines(cmd *cobra.Command) ([]server.Pipeline, error) {
	names := repeated(cmd, "config")
	load, lazy := config.LoadLayers, len(names) == 0
	if lazy {
		load = config.LoadPreset
		names = append([]string{config.DefaultPreset}, slices.DeleteFunc(config.Presets(), func(name string) bool { return name == config.DefaultPreset })...)
	}
	pipelines := make([]server.Pipeline, len(names))
	for i, name := range names {
		c, err := loadOneOfMany(cmd, name, load)
		if err != nil {
			return nil, err
		}
		pipelines[i] = server.Pipeline{Name: strings.TrimSuffix(filepath.Base(name), filepath.Ext(name)), Config: c, Lazy: lazy}
	}
	return pipelines, nil
}
