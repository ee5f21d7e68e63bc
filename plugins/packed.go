package plugins

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"os"
	"reflect"
	"runtime/debug"
	"sync"

	"google.golang.org/grpc/mem"

	"msum.example/msum/plugins/internal/pack"
	"msum.example/msum/stages"
)

// packedRun names the call that stands for Run between two processes of one
// build. It is no part of the protocol: it skips JSON, which costs more than
// most stages do, and keeps the classes of words. The name differs with the
// build, so an executable that was replaced meanwhile refuses it, and gets Run.
var packedRun = sync.OnceValue(func() string {
	build, _ := debug.ReadBuildInfo()
	return fmt.Sprintf("Run%08x", crc32.ChecksumIEEE(fmt.Append(nil, build, pack.Layout(reflect.TypeFor[packedRequest]()))))
})

// isOwnExecutable reports whether a command starts the program that is running.
func (c Command) isOwnExecutable() bool {
	own, err := os.Executable()
	return err == nil && len(c.Args) > 0 && c.Args[0] == own
}

// packedRequest is the argument of packedRun, whose reply is a stages.Layers.
type packedRequest struct {
	Stage   string
	Options json.RawMessage
	Set     *stages.Set
}

// packedCodec is the gRPC codec of packedRun.
type packedCodec struct{}

func (packedCodec) Name() string { return "msum-packed" }

func (packedCodec) Marshal(pointer any) (mem.BufferSlice, error) {
	buffer := outgoing.Get(0)
	*buffer = pack.Append(*buffer, pointer)
	return mem.BufferSlice{mem.NewBuffer(buffer, &outgoing)}, nil
}

func (packedCodec) Unmarshal(data mem.BufferSlice, pointer any) error {
	return pack.Read(data.Materialize(), pointer)
}

var outgoing bufferPool

// A bufferPool reuses buffers as they are. gRPC's own clears a megabyte for each set.
type bufferPool struct{ idle sync.Pool }

func (p *bufferPool) Get(length int) *[]byte {
	buffer, ok := p.idle.Get().(*[]byte)
	if !ok || cap(*buffer) < length {
		return new(make([]byte, length))
	}
	*buffer = (*buffer)[:length]
	return buffer
}

func (p *bufferPool) Put(buffer *[]byte) { p.idle.Put(buffer) }
