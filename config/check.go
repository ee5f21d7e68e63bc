package config

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"msum.example/msum/internal/base/suggest"
	"msum.example/msum/internal/text/lang"
	"msum.example/msum/stages"
	"msum.example/msum/stages/brief"
	"msum.example/msum/stages/translate"
)

// Check reports the first fault that shows without knowing the stages, and
// writes names in their usual form. Loading calls it.
func (c *Config) Check() error {
	if c.Limit().Size < 1 {
		return errors.New("the limit is 0; set words, chars or bytes to 1 or more")
	}
	c.Isolation = Isolation(strings.ToLower(string(c.Isolation)))
	c.DateOrder = strings.ToLower(c.DateOrder)
	return cmp.Or(
		checkChoice("isolation", string(c.Isolation), string(InProcess), string(OwnProcess)),
		checkChoice("date_order", c.DateOrder, "dmy", "mdy"),
		checkLanguage("lang", &c.Lang), checkLanguage("output_lang", &c.OutputLang),
		c.checkRules(), c.checkWatchlists(), c.checkPlugins(), c.checkPipelines(), c.checkRoutes(), c.checkGrid())
}

func checkChoice(key, value string, choices ...string) error {
	if value != "" && !slices.Contains(choices, value) {
		return fmt.Errorf("%s cannot be %q; %s", key, value, suggest.Remedy(value, choices))
	}
	return nil
}

func checkLanguage(key string, name *string) error {
	if *name == "" {
		return nil
	}
	code, ok := lang.Code(*name)
	if !ok {
		return fmt.Errorf("%s cannot be %q; write an ISO 639 code, such as en", key, *name)
	}
	*name = code
	return nil
}

func (c *Config) checkRules() error {
	for i := range c.Documents {
		rule, key := &c.Documents[i], fmt.Sprintf("documents[%d].", i+1)
		if rule.Match == "" {
			return fmt.Errorf(`%smatch is missing; add one such as match: "**/mt/**"`, key)
		}
		rule.Origin = strings.ToLower(rule.Origin)
		if err := cmp.Or(
			checkChoice(key+"origin", rule.Origin, string(stages.English), string(stages.MT), string(stages.Foreign)),
			checkLanguage(key+"language", &rule.Language), checkLanguage(key+"if_language", &rule.IfLanguage),
		); err != nil {
			return err
		}
	}
	return nil
}

func (c *Config) checkPlugins() error {
	for _, name := range slices.Sorted(maps.Keys(c.Plugins)) {
		if command := c.Plugins[name].Command; len(command) == 0 || command[0] == "" {
			return fmt.Errorf("plugin %q has no command; add one such as command: [./%s]", name, name)
		}
	}
	return nil
}

// checkName checks a reference to a pipeline. Names match in any letter case.
func (c *Config) checkName(key string, name *string) error {
	*name = strings.ToLower(*name)
	if _, ok := c.Pipelines[*name]; !ok {
		return fmt.Errorf("%s: there is no pipeline %q; %s", key, *name, suggest.Remedy(*name, slices.Collect(maps.Keys(c.Pipelines))))
	}
	return nil
}

func (c *Config) checkPipelines() error {
	if len(c.Pipelines) == 0 {
		return errors.New("there is no pipeline; add pipelines, or extend a preset")
	}
	names := slices.Sorted(maps.Keys(c.Pipelines))
	for _, name := range names {
		pipeline := c.Pipelines[name]
		if pipeline.After != "" {
			if err := c.checkName("pipelines."+name+".after", &pipeline.After); err != nil {
				return err
			}
			c.Pipelines[name] = pipeline
		}
		if err := nameSteps("pipelines."+name+".steps", pipeline.Steps); err != nil {
			return err
		}
	}
	for _, name := range names {
		for at, hops := name, 0; at != ""; at, hops = c.Pipelines[at].After, hops+1 {
			if hops > len(names) {
				return fmt.Errorf("pipeline %q comes after itself; remove an after", at)
			}
		}
	}
	return cmp.Or(nameSteps("prepare", c.Prepare), nameSteps("digest", c.Digest))
}

func nameSteps(key string, steps []Step) error {
	for i := range steps {
		step := &steps[i]
		if step.Use == "" {
			return fmt.Errorf("%s[%d] names no stage; add use", key, i+1)
		}
		step.Use = strings.ToLower(step.Use)
		step.ID = cmp.Or(strings.ToLower(step.ID), step.Use)
		if err := checkSecrets(step.Use, step.With); err != nil {
			return err
		}
	}
	return nil
}

// checkSecrets refuses options that could hold a key, in the stages that call a server.
func checkSecrets(stage string, options map[string]any) error {
	switch stage {
	case "translate":
		return translate.CheckOptions(options)
	case "edit":
		return brief.CheckEditOptions(options)
	}
	return nil
}

func (c *Config) checkRoutes() error {
	for i := range c.Routes {
		route, key := &c.Routes[i], fmt.Sprintf("routes[%d]", i+1)
		if share := route.EnglishShareAbove; share != nil && *share > 1 {
			return fmt.Errorf("%s.english_share_above cannot be %v; write a share from 0 to 1", key, *share)
		}
		for j := range route.Language {
			if err := checkLanguage(key+".language", &route.Language[j]); err != nil {
				return err
			}
		}
		if err := c.checkName(key, &route.Pipeline); err != nil {
			return err
		}
	}
	if c.Pipeline != "" {
		return c.checkName("pipeline", &c.Pipeline)
	}
	if len(c.Routes) == 0 && len(c.finalPipelines()) > 1 {
		return fmt.Errorf("nothing chooses among the pipelines %s; add routes, or pass --pipeline", strings.Join(c.finalPipelines(), ", "))
	}
	return nil
}

// checkGrid holds the values to try to the rules on keys and passwords, since a grid is printed too.
func (c *Config) checkGrid() error {
	for key, values := range c.Grid {
		if stage, option, ok := strings.Cut(strings.TrimPrefix(key, "steps."), ".with."); ok {
			for _, value := range values {
				if err := checkSecrets(stage, map[string]any{option: value}); err != nil {
					return err
				}
			}
		}
	}
	return nil
}
