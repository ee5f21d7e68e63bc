package translate

import (
	"errors"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"msum.example/msum/internal/testkit/programs"
	"msum.example/msum/stages/internal/remote"
)

var llamaModel = flag.String("llama-model", "", "run llama.cpp's server with the chat model in this GGUF `file`")

// startLlama starts a server on loopback whose four slots share a context of
// 512 tokens, and returns its address.
func startLlama(t *testing.T) string {
	if *llamaModel == "" {
		t.Skip("name a model with -llama-model")
	}
	programs.Need(t, "llama-server")
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	port := fmt.Sprint(free.Addr().(*net.TCPAddr).Port)
	_ = free.Close()
	server := exec.CommandContext(t.Context(), "llama-server", "--model", *llamaModel, "--host", "127.0.0.1", "--port", port,
		"--api-key", secret, "--ctx-size", "512", "--parallel", "4", "--kv-unified", "--threads", "1")
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() })
	address := "http://127.0.0.1:" + port
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(100 * time.Millisecond) {
		if health, err := http.Get(address + "/health"); err == nil && health.Body.Close() == nil && health.StatusCode == http.StatusOK {
			return address
		}
	}
	t.Fatal("llama-server did not start")
	return ""
}

// TestLlamaCpp proves the protocol. A small model may not translate at all.
func TestLlamaCpp(t *testing.T) {
	address, french := startLlama(t), pair{"fr", "en"}
	withKey := func(key string) translator {
		t.Setenv("MSUM_TRANSLATE_KEY", key)
		options, _ := Stages()[0].Spec().Resolve(map[string]any{"by": "openai", "endpoint": address, "batch_chars": 1e6})
		backEnd, err := newTranslator(options)
		if err != nil {
			t.Fatal(err)
		}
		return backEnd
	}
	wantKind := func(err error, kind remote.Kind, status string) {
		t.Helper()
		if remote.KindOf(err) != kind || !strings.Contains(fmt.Sprint(err), "answered "+status) {
			t.Errorf("got %v of kind %d, want a %s of kind %d", err, remote.KindOf(err), status, kind)
		}
	}
	const sentence = "Le vieux pont de la ville est fermé depuis lundi, après une tempête sur le port."
	_, err := withKey("wrong").translate(t.Context(), french, []string{sentence})
	wantKind(err, remote.OfSetup, "401")

	backEnd, tooMany := withKey(secret), slices.Repeat([]string{sentence}, 14)
	_, err = backEnd.translate(t.Context(), french, tooMany)
	wantKind(err, remote.OfSize, "400")

	// Each of these fits alone, but not with its answer and the others.
	errs := make([]error, 4)
	var together sync.WaitGroup
	for i := range errs {
		together.Go(func() { _, errs[i] = backEnd.translate(t.Context(), french, tooMany[:6]) })
	}
	together.Wait()
	wantKind(errors.Join(errs...), remote.OfSize, "500")

	if got, err := (&work{translator: backEnd}).inBatches(t.Context(), french, tooMany); err != nil || len(got) != len(tooMany) {
		t.Errorf("halving gave %q, %v", got, err)
	}
}
