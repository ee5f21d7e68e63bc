package plugins

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"runtime"

	fastjson "github.com/goccy/go-json"
	"github.com/hashicorp/go-hclog"
	"github.com/hashicorp/go-plugin"
	"google.golang.org/grpc"
	"google.golang.org/grpc/encoding"

	"msum.example/msum/stages"
)

// Serve makes this process a plugin that offers the given stages. It returns
// when msum has finished with them.
func Serve(offered ...stages.Stage) {
	var described description
	if executable, err := os.Executable(); err == nil {
		described.Files = []string{executable}
	}
	byName := offer{}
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
		"Describe":  inJSON(func(context.Context, []byte) (any, error) { return described, nil }),
		"Run":       inJSON(byName.runJSON),
		packedRun(): byName.runPacked,
	}
	encoding.RegisterCodecV2(packedCodec{})
	plugin.Serve(&plugin.ServeConfig{
		HandshakeConfig: handshake,
		Plugins:         plugin.PluginSet{serviceName: &service{handlers: handlers}},
		Logger:          hclog.New(&hclog.LoggerOptions{Level: hclog.Error, DisableTime: true}),
		GRPCServer: func(options []grpc.ServerOption) *grpc.Server {
			return grpc.NewServer(append(options, grpc.MaxRecvMsgSize(maxMessageBytes),
				grpc.StaticStreamWindowSize(windowBytes), grpc.StaticConnWindowSize(windowBytes),
				grpc.ReadBufferSize(bufferBytes), grpc.WriteBufferSize(bufferBytes),
				grpc.NumStreamWorkers(uint32(runtime.GOMAXPROCS(0))))...)
		},
	})
}

func exitWithHost() {
	_, _ = io.Copy(io.Discard, os.Stdin)
	_ = os.RemoveAll(os.Getenv(plugin.EnvUnixSocketDir))
	os.Exit(0)
}

// An offer holds the stages of a plugin by name.
type offer map[string]stages.Stage

func (o offer) runJSON(ctx context.Context, data []byte) (any, error) {
	var request runRequest
	if err := fastjson.Unmarshal(data, &request); err != nil {
		return nil, fmt.Errorf("reading the request: %w", err)
	}
	return o.run(ctx, request)
}

func (o offer) runPacked(ctx context.Context, decode func(any) error) (any, error) {
	var packed packedRequest
	if err := decode(&packed); err != nil {
		return nil, err
	}
	request := runRequest{Stage: packed.Stage, Set: packed.Set}
	if err := json.Unmarshal(packed.Options, &request.Options); err != nil {
		return nil, err
	}
	return o.run(ctx, request)
}

func (o offer) run(ctx context.Context, request runRequest) (reply *stages.Layers, err error) {
	// A panic fails its own call, not the others that this process holds.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the stage panicked: %v", cause)
		}
	}()
	stage, ok := o[request.Stage]
	if !ok {
		return nil, fmt.Errorf("this plugin has no stage %q", request.Stage)
	}
	given, err := stage.Run(ctx, request.Set, request.Options)
	return new(given.Only(stage.Spec().Gives)), err
}
