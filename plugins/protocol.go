// Package plugins runs stages as go-plugin processes. A plugin's main function
// is one call to [Serve], and msum reaches it through a [Host].
//
// The protocol is a gRPC service with two calls, Describe and Run. Each takes
// and returns JSON in a google.protobuf.BytesValue, so a plugin in another
// language needs no generated code. goccy/go-json gives the bytes that
// encoding/json does, and reads lists of numbers seven times as fast.
package plugins

import (
	"context"
	"encoding/json"
	"math"

	"github.com/hashicorp/go-plugin"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"msum.example/msum/stages"
)

// ProtocolVersion changes when the calls or the layers change incompatibly.
const ProtocolVersion = 1

const (
	serviceName = "msum.Stages"
	// lifelineVariable tells a plugin that its standard input closes when msum ends.
	lifelineVariable = "MSUM_PLUGIN_LIFELINE"
	maxMessageBytes  = math.MaxInt32
	// windowBytes lets a usual set cross in one go, without flow-control round trips.
	windowBytes = 8 << 20
	// bufferBytes lets it cross in one write and one read, each of which wakes a thread.
	bufferBytes = 256 << 10
)

var handshake = plugin.HandshakeConfig{
	ProtocolVersion:  ProtocolVersion,
	MagicCookieKey:   "MSUM_PLUGIN",
	MagicCookieValue: "stages",
}

// description is the reply to Describe.
type description struct {
	Stages []stages.Spec `json:"stages"`
	// Files holds the paths of the plugin's code, whose content counts in the signature.
	Files []string `json:"files,omitempty"`
}

// runRequest is the argument of Run, whose reply is a stages.Layers.
type runRequest struct {
	Stage   string         `json:"stage"`
	Options stages.Options `json:"options"`
	Set     *stages.Set    `json:"set"`
}

// A handler answers one call, whose argument it gets through decode.
type handler func(ctx context.Context, decode func(any) error) (any, error)

// inJSON makes a handler of a function from JSON to a value.
func inJSON(answer func(ctx context.Context, request []byte) (any, error)) handler {
	return func(ctx context.Context, decode func(any) error) (any, error) {
		var request wrapperspb.BytesValue
		if err := decode(&request); err != nil {
			return nil, err
		}
		reply, err := answer(ctx, request.Value)
		if err != nil {
			return nil, err
		}
		// Replies are small, and the fast encoder takes milliseconds to prepare in each process.
		data, err := json.Marshal(reply)
		return wrapperspb.Bytes(data), err
	}
}

// service is both ends of the protocol, as go-plugin wants them.
type service struct {
	plugin.NetRPCUnsupportedPlugin
	handlers map[string]handler
}

func (s *service) GRPCServer(_ *plugin.GRPCBroker, server *grpc.Server) error {
	desc := &grpc.ServiceDesc{ServiceName: serviceName}
	for name, handle := range s.handlers {
		desc.Methods = append(desc.Methods, grpc.MethodDesc{
			MethodName: name,
			Handler: func(_ any, ctx context.Context, decode func(any) error, _ grpc.UnaryServerInterceptor) (any, error) {
				return handle(ctx, decode)
			},
		})
	}
	server.RegisterService(desc, nil)
	return nil
}

func (*service) GRPCClient(_ context.Context, _ *plugin.GRPCBroker, conn *grpc.ClientConn) (any, error) {
	return conn, nil
}
