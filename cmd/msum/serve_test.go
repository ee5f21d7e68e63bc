//go:build linux

package main

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

const serveToken = "0123456789abcdef"

// A served is msum serve, on a loopback port of its own.
type served struct {
	*exec.Cmd
	t      *testing.T
	url    string
	client http.Client
}

func startServing(t *testing.T, folder string, arguments ...string) *served {
	s := &served{Cmd: exec.Command("msum", append([]string{"serve", "--listen", "127.0.0.1:0"}, arguments...)...), t: t}
	s.client.Transport = &http.Transport{MaxIdleConnsPerHost: loadClients}
	s.Dir, s.Env = folder, append(os.Environ(), tokenVariable+"="+serveToken)
	stdout, err := s.StdoutPipe()
	if err == nil {
		err = s.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = s.Process.Kill(), s.Wait() })
	line, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		t.Fatalf("the server did not start: %v", err)
	}
	s.url = strings.TrimSpace(line)
	return s
}

// post returns the status 0 if there was no answer.
func (s *served) post(route, body string) (status int, answer string) {
	request, _ := http.NewRequest(http.MethodPost, s.url+"v1/"+route, strings.NewReader(body))
	request.Header = http.Header{"Content-Type": {"application/json"}, "Authorization": {"Bearer " + serveToken}}
	response, err := s.client.Do(request)
	if err != nil {
		return 0, err.Error()
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		return 0, err.Error()
	}
	return response.StatusCode, string(data)
}

func (s *served) stop() {
	s.client.CloseIdleConnections()
	if err := s.Process.Signal(syscall.SIGTERM); err != nil {
		s.t.Fatal(err)
	}
	if err := s.Wait(); err != nil {
		s.t.Errorf("the stop was not graceful: %v", err)
	}
}

// plugin returns the id of the server's child whose command line holds a word, or 0.
func (s *served) plugin(word string) int {
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", s.Process.Pid))
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		for child := range strings.FieldsSeq(string(children)) {
			if command, _ := os.ReadFile("/proc/" + child + "/cmdline"); strings.Contains(string(command), word+"\x00") {
				pid, _ := strconv.Atoi(child)
				return pid
			}
		}
	}
	return 0
}

func (s *served) kill(plugin string) {
	pid := s.plugin(plugin)
	if pid == 0 || syscall.Kill(pid, syscall.SIGKILL) != nil {
		s.t.Errorf("the server has no plugin %s to kill", plugin)
	}
}

func (s *served) want(pipeline string, status int, holding string) {
	s.t.Helper()
	got, answer := s.post("summarize", fmt.Sprintf(`{"pipeline": %q, "documents": ["Ilse Marrow closed the toll bridge on Monday."]}`, pipeline))
	if got != status || !strings.Contains(answer, holding) {
		s.t.Errorf("%s: got %d %s, want %d with %q", pipeline, got, answer, status, holding)
	}
}

func folderOf(t *testing.T, files map[string]string) string {
	folder := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestServeOffersThePresets(t *testing.T) {
	s := startServing(t, folderOf(t, map[string]string{"default.yaml": "words: 1", "mse2005.yaml": "words: 1"}))
	s.want("", http.StatusOK, "words:100") // The files were not asked for.
	if s.plugin("simfinder") != 0 {
		t.Error("a preset's plugins run before it is used")
	}
	s.want("mse2005", http.StatusOK, "words:100")
	environment, err := os.ReadFile(fmt.Sprintf("/proc/%d/environ", s.plugin("simfinder")))
	if err != nil || strings.Contains(string(environment), serveToken) {
		t.Errorf("the plugin does not run, or has the token: %v", err)
	}
	s.stop()
}

func TestKilledPluginFailsOnlyWhatItHeld(t *testing.T) {
	const mine = "extends: mse2005.yaml\nisolation: none\nplugins: {mine: {command: [test-plugin]}}\nsteps: {rank: {use: mine, with: {fault: %s}}}"
	folder := folderOf(t, map[string]string{"sound.yaml": fmt.Sprintf(mine, "none"), "hangs.yaml": fmt.Sprintf(mine, "hang")})
	s := startServing(t, folder, "--config", "sound.yaml", "--config", "hangs.yaml")
	failed := make(chan struct{})
	go func() {
		defer close(failed)
		s.want("hangs", http.StatusBadGateway, "plugin_failed")
	}()
	hangs := func() bool { return os.Remove(filepath.Join(folder, "hanging")) == nil }
	eventually(t, "the plugin holds a request", hangs)
	s.want("sound", http.StatusOK, "Marrow")
	s.kill("test-plugin")
	eventually(t, "the request, which had company, is made again", hangs)
	s.kill("test-plugin")
	<-failed
	s.want("sound", http.StatusOK, "Marrow")
	s.stop()
}
