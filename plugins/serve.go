package plugins

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"

	fastjson "github.com/goccy/go-json"
	"github.com/hashicorp/go-hclog"
	"github.com/hashicorp/go-plugin"
	"google.golang.org/grpc"

	"msum.example/msum/stages"
)

// Serve makes this process a plugin that offers the given stages. It returns
// when msum has finished with them.
func Serve(offered ...stages.Stage) {
	var described description
	if executable, err := os.Executable(); err == nil {
		described.Files = []string{executable}
	}
	byName := map[string]stages.Stage{}
	for _, stage := range offered {
		described.Stages = append(described.Stages, stage.Spec())
		byName[stage.Spec().Name] = stage
		if warmer, ok := stage.(stages.Warmer); ok {
			go warmer.Warm()
		}
	}
	if os.Getenv(lifelineVariable) != "" {
		go exitWithHost()
	}
	handlers := map[string]handler{
		"Describe": func(context.Context, []byte) ([]byte, error) { return json.Marshal(described) },
		"Run":      func(ctx context.Context, request []byte) ([]byte, error) { return run(ctx, byName, request) },
	}
	plugin.Serve(&plugin.ServeConfig{
		HandshakeConfig: handshake,
		Plugins:         plugin.PluginSet{serviceName: &service{handlers: handlers}},
		Logger:          hclog.New(&hclog.LoggerOptions{Level: hclog.Error, DisableTime: true}),
		GRPCServer: func(options []grpc.ServerOption) *grpc.Server {
			return grpc.NewServer(append(options, grpc.MaxRecvMsgSize(maxMessageBytes),
				grpc.StaticStreamWindowSize(windowBytes), grpc.StaticConnWindowSize(windowBytes))...)
		},
	})
}

func exitWithHost() {
	_, _ = io.Copy(io.Discard, os.Stdin)
	_ = os.RemoveAll(os.Getenv(plugin.EnvUnixSocketDir))
	os.Exit(0)
}

func run(ctx context.Context, byName map[string]stages.Stage, data []byte) (reply []byte, err error) {
	// A panic fails its own call, not the others that this process holds.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the stage panicked: %v", cause)
		}
	}()
	var request runRequest
	if err := fastjson.Unmarshal(data, &request); err != nil {
		return nil, fmt.Errorf("reading the request: %w", err)
	}
	stage, ok := byName[request.Stage]
	if !ok {
		return nil, fmt.Errorf("this plugin has no stage %q", request.Stage)
	}
	given, err := stage.Run(ctx, request.Set, request.Options)
	if err != nil {
		return nil, err
	}
	// Replies are small, and the fast encoder takes milliseconds to prepare in each process.
	return json.Marshal(given.Only(stage.Spec().Gives))
}
