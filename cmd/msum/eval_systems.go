package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"msum.example/msum"
	"msum.example/msum/cmd/internal/evaluate"
	"msum.example/msum/config"
)

// A systemMaker turns the arguments of eval into its systems.
type systemMaker struct {
	cmd        *cobra.Command
	evaluation *evaluate.Evaluation
	// plain has the limit and the reading settings, for what is no config.
	plain *config.Config
	// first is the Summarizer whose plugin processes the others share.
	first *msum.Summarizer
}

func newSystemMaker(cmd *cobra.Command, e *evaluate.Evaluation) (*systemMaker, error) {
	settings := settingsOf(cmd, func(flag string) bool {
		return flag == "words" || flag == "chars" || flag == "bytes" || isReadingFlag(flag)
	})
	for _, setting := range repeated(cmd, "set") {
		if key := strings.ToLower(setting); strings.HasPrefix(key, "limits.") || strings.HasPrefix(key, "columns.") {
			settings = append(settings, setting)
		}
	}
	plain, err := config.LoadLayers("", nil, nil, settings)
	return &systemMaker{cmd: cmd, evaluation: e, plain: plain}, err
}

func (m *systemMaker) close() error {
	if m.first == nil {
		return nil
	}
	return m.first.Close()
}

func (m *systemMaker) addAll(arguments []string) error {
	if name, _ := m.cmd.Flags().GetString("config"); name != "" {
		arguments = append(arguments, name)
	}
	if len(arguments) == 0 {
		return usageError{errors.New("give files or folders of summaries, configs or oracle after the corpus; see msum eval --help")}
	}
	for _, argument := range arguments {
		name, source := "", argument
		if _, err := os.Stat(argument); err != nil && strings.IndexByte(argument, '=') == strings.IndexAny(argument, "=,/") {
			if before, after, ok := strings.Cut(argument, "="); ok {
				name, source = before, after
			}
		}
		systems, err := m.systemsOf(source)
		if err != nil {
			return err
		}
		if len(systems) == 1 {
			systems[0].Name = cmp.Or(name, systems[0].Name)
		}
		m.evaluation.Systems = append(m.evaluation.Systems, systems...)
	}
	if err := evaluate.NameApart(m.evaluation.Systems); err != nil {
		return usageError{err}
	}
	return nil
}

func (m *systemMaker) systemsOf(source string) ([]evaluate.System, error) {
	e := m.evaluation
	if !isConfigFile(source) {
		stored, err := evaluate.Stored(source, e.Corpora, e.Reading)
		if errors.Is(err, evaluate.ErrSeveralCorpora) {
			err = usageError{err}
		}
		if stored != nil || err != nil {
			return stored, err
		}
	}
	if source == "oracle" {
		oracle, err := evaluate.Oracle(m.plain, e.RankedBy)
		return []evaluate.System{oracle}, err
	}
	s, err := m.summarizerOf(source)
	if err != nil {
		return nil, err
	}
	return []evaluate.System{evaluate.Configured(source, s)}, nil
}

// isConfigFile tells a config from a file of summaries: by its name, or else by whether it loads.
func isConfigFile(path string) bool {
	info, err := os.Stat(path)
	if err != nil || info.IsDir() {
		return false
	}
	switch strings.ToLower(filepath.Ext(path)) {
	case ".yaml", ".yml":
		return true
	case ".txt", ".jsonl":
		return false
	}
	_, err = config.Load(path)
	return err == nil && info.Size() > 0
}

// summarizerOf builds CONFIG[,KEY=VALUE...]. Its built-in stages run in this
// process, which is faster and changes no byte.
func (m *systemMaker) summarizerOf(source string) (s *msum.Summarizer, err error) {
	parts := []string{source}
	if _, err := os.Stat(source); err != nil {
		parts = strings.Split(source, ",")
	}
	name := parts[0]
	if _, err = os.Stat(name); err != nil && !slices.Contains(config.Presets(), strings.TrimSuffix(name, ".yaml")+".yaml") {
		return nil, fmt.Errorf("%s: there is no such file, folder, config or preset; the presets are %s", name, strings.Join(config.Presets(), ", "))
	}
	c, err := loadOneOfMany(m.cmd, name, config.LoadLayers)
	if err == nil && len(parts) > 1 {
		c, err = c.With(parts[1:]...)
	}
	if err != nil {
		return nil, err
	}
	if m.first != nil {
		return m.first.Variant(m.cmd.Context(), c)
	}
	m.first, err = msum.New(m.cmd.Context(), c)
	return m.first, err
}
