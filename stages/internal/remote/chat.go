package remote

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"

	"msum.example/msum/stages"
)

// A Chat speaks POST /chat/completions of OpenAI's API, which llama.cpp and
// Ollama also serve.
type Chat struct {
	*Server
	url, model string
	// Schema, if set, is the JSON Schema to which the server should hold the answer.
	Schema any
	// bare is set once the server has refused the optional parameters.
	bare atomic.Bool
}

// NewChat returns the chat client of a stage that has the [Options].
func NewChat(stage string, options stages.Options) (*Chat, error) {
	s, err := NewServer(stage, options)
	if err != nil {
		return nil, err
	}
	c := &Chat{Server: s, url: s.Address("/chat/completions"), model: options.String("model")}
	if s.endpoint.Path == "" {
		c.url = s.Address("/v1/chat/completions")
	}
	return c, nil
}

// Identity tells this endpoint and model from others, for a [Cache].
func (c *Chat) Identity() string { return fmt.Sprintf("openai %s %q", c.url, c.model) }

// Ask sends instructions and a question, which goes as JSON, and decodes the
// JSON object of the model's answer. The instructions must ask for JSON.
func (c *Chat) Ask(ctx context.Context, instructions string, question, answer any) error {
	var content strings.Builder
	encoder := json.NewEncoder(&content)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(question); err != nil {
		return err
	}
	bare := c.bare.Load()
	r, err := c.send(ctx, instructions, content.String(), bare)
	if err == nil && !bare && r.Status == http.StatusBadRequest && r.Says("temperature", "response_format") {
		c.bare.Store(true)
		r, err = c.send(ctx, instructions, content.String(), true)
	}
	if err != nil {
		return err
	}
	return c.decode(r, answer)
}

func (c *Chat) send(ctx context.Context, system, user string, bare bool) (Response, error) {
	request := map[string]any{"model": c.model, "messages": []map[string]string{
		{"role": "system", "content": system},
		{"role": "user", "content": user},
	}}
	if !bare {
		request["temperature"], request["response_format"] = 0, map[string]string{"type": "json_object"}
		if c.Schema != nil {
			request["response_format"] = map[string]any{"type": "json_schema", "json_schema": map[string]any{"name": "answer", "schema": c.Schema}}
		}
	}
	return c.Retry(ctx, func() (Response, error) { return c.Post(ctx, c.url, c.Key, request) })
}

func (c *Chat) decode(r Response, answer any) error {
	var reply struct {
		Choices []struct {
			FinishReason string `json:"finish_reason"`
			Message      struct{ Content string }
		}
		Error struct{ Message string }
	}
	err := json.Unmarshal(r.Body, &reply)
	switch {
	case r.Status != http.StatusOK:
		return c.Refusal(r, reply.Error.Message)
	case err != nil || len(reply.Choices) == 0:
		return Failure(OfMoment, "the reply of %s is no chat completion; check the endpoint", c.Host())
	case reply.Choices[0].FinishReason == "length":
		return Failure(OfSize, "the model's reply was cut off; give it a larger context")
	case reply.Choices[0].FinishReason == "content_filter":
		return Failure(OfRequest, "the content filter of %s withheld the reply; use another server for this text", c.Host())
	}
	// The object may follow the model's reasoning, or stand in a code fence.
	content := reply.Choices[0].Message.Content
	if _, after, ok := strings.Cut(content, "</think>"); ok {
		content = after
	}
	if at := strings.IndexByte(content, '{'); at < 0 || json.NewDecoder(strings.NewReader(content[at:])).Decode(answer) != nil {
		return Failure(OfSize, "the model's reply is not the JSON that was asked for; try another model")
	}
	decoded, _ := json.Marshal(answer) // It has just come from JSON.
	return c.CheckEcho(content, string(decoded))
}
