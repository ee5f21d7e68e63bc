package browser

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"msum.example/msum/internal/testkit/programs"
)

// firefoxSettings has Marionette choose a free port, turns off name lookups, and saves downloads to a folder.
const firefoxSettings = `
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("browser.download.alwaysOpenPanel", false);
user_pref("browser.download.folderList", 2);
user_pref("browser.download.dir", %q);
`

// A marionette speaks Firefox's own protocol: WebDriver's commands, each as LENGTH:JSON.
type marionette struct {
	conn    net.Conn
	replies *bufio.Reader
}

type object = map[string]any

func firefoxTab(t *testing.T) *Tab {
	t.Helper()
	programs.Need(t, "firefox-esr")
	m, profile := &marionette{}, t.TempDir()
	tab := &Tab{t, m, t.TempDir()}
	tab.must("settings", os.WriteFile(filepath.Join(profile, "user.js"), fmt.Appendf(nil, firefoxSettings, tab.downloads), 0o600))
	firefox := exec.Command("firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile)
	firefox.Env = append(os.Environ(), "HOME="+profile)
	tab.must("start", firefox.Start())
	t.Cleanup(func() {
		if m.conn == nil || m.call("Marionette:Quit", object{}, new(any)) != nil {
			_ = firefox.Process.Kill()
		}
		_ = firefox.Wait()
	})
	var port []byte
	tab.until("Firefox's port", func() bool {
		port, _ = os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		return len(port) > 0
	})
	conn, err := net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
	tab.must("connect", err)
	m.conn, m.replies = conn, bufio.NewReader(conn)
	tab.must("session", cmp.Or(m.receive(new(any)), m.do("NewSession", object{}), m.do("SetWindowRect", object{"width": desktopWidth, "height": desktopHeight})))
	return tab
}

func (m *marionette) receive(message any) error {
	var length int64
	if _, err := fmt.Fscanf(m.replies, "%d:", &length); err != nil {
		return err
	}
	data, err := io.ReadAll(io.LimitReader(m.replies, length))
	return cmp.Or(err, json.Unmarshal(data, message))
}

func (m *marionette) call(command string, parameters object, result any) error {
	request, _ := json.Marshal([]any{0, 0, command, parameters})
	_ = m.conn.SetDeadline(time.Now().Add(patience))
	if _, err := fmt.Fprintf(m.conn, "%d:%s", len(request), request); err != nil {
		return err
	}
	var failure struct{ Error, Message string }
	if err := m.receive(&[]any{nil, nil, &failure, result}); err != nil || failure.Error == "" {
		return err
	}
	return fmt.Errorf("%s: %s", failure.Error, failure.Message)
}

func (m *marionette) do(command string, parameters object) error {
	return m.call("WebDriver:"+command, parameters, new(any))
}

func (m *marionette) doTo(selector, command string, parameters object) error {
	var found struct{ Value map[string]string }
	if err := m.call("WebDriver:FindElement", object{"using": "css selector", "value": selector}, &found); err != nil {
		return err
	}
	for _, id := range found.Value {
		parameters["id"] = id
	}
	return m.do(command, parameters)
}

func (m *marionette) navigate(address string) error { return m.do("Navigate", object{"url": address}) }

func (m *marionette) reload() error { return m.do("Refresh", object{}) }

func (m *marionette) eval(expression string) (string, error) {
	var result struct{ Value string }
	err := m.call("WebDriver:ExecuteScript", object{"script": "return " + expression, "args": []any{}}, &result)
	return result.Value, err
}

func (m *marionette) click(selector string) error { return m.doTo(selector, "ElementClick", object{}) }

func (m *marionette) press(selector string, keys []Key) error {
	var actions []object
	for _, key := range keys {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	if _, err := m.eval("String(document.querySelector(`" + selector + "`).focus())"); err != nil {
		return err
	}
	return m.do("PerformActions", object{"actions": []object{{"type": "key", "id": "keyboard", "actions": actions}}})
}

func (m *marionette) upload(selector string, paths []string) error {
	return m.doTo(selector, "ElementSendKeys", object{"text": strings.Join(paths, "\n")})
}
