package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/urlspec/urlspec/adapters"
	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/check"
	"github.com/urlspec/urlspec/internal/report"
	"github.com/urlspec/urlspec/internal/target"
)

// addCompletions goes by the names of flags, which mean the same in every command that has them.
func addCompletions(root *cobra.Command) {
	folders := cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)
	tags := inCases(func(c *conformance.Case) []string { return c.Tags })
	byFlag := map[string]cobra.CompletionFunc{
		"standard": listOf(standardChoices), "op": listOf(operationChoices), "tag": tags, "skip-tag": tags,
		"path": inCases(func(c *conformance.Case) []string { return []string{strings.TrimSuffix(c.Feature, ".feature")} }),
		"out":  folders, "vectors": folders,
	}
	for _, name := range []string{"base", "count", "encoding", "id", "rule", "seed", "site", "start-timeout", "text", "time", "timeout", "width"} {
		byFlag[name] = cobra.NoFileCompletions
	}
	formats := map[string][]string{
		"check": report.Formats(), "compare": {"json", "text"}, "explain": {"json", "text"}, "fuzz": {"json", "text"},
		"export": {"native", "wpt"},
	}
	adapterCounts := map[string]int{"adapter": 1, "check": 1, "compare": 2, "fuzz": 1}
	for _, command := range root.Commands() {
		byFlag["format"] = cobra.FixedCompletions(formats[command.Name()], cobra.ShellCompDirectiveNoFileComp)
		for name, complete := range byFlag {
			if command.Flags().Lookup(name) != nil {
				cobra.CheckErr(command.RegisterFlagCompletionFunc(name, complete))
			}
		}
		if count := adapterCounts[command.Name()]; count > 0 {
			command.ValidArgsFunction = adapterNames(count)
		}
	}
}

// adapterNames completes so many names, and after them the files of a user's own command.
func adapterNames(count int) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		var choices []string
		for _, name := range target.Names() {
			if len(args) < count && strings.HasPrefix(name, typed) {
				bundled, _ := adapters.Find(name) // The reference is not one, and has no title.
				choices = append(choices, cobra.CompletionWithDesc(name, bundled.Title))
			}
		}
		// The default offers files only if there is no other choice.
		return choices, cobra.ShellCompDirectiveDefault
	}
}

// listOf completes the last item of a list with commas.
func listOf(choices func() []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		earlier := typed[:strings.LastIndex(typed, ",")+1]
		var matching []string
		for _, choice := range choices() {
			if strings.HasPrefix(earlier+choice, typed) {
				matching = append(matching, earlier+choice)
			}
		}
		return matching, cobra.ShellCompDirectiveNoFileComp
	}
}

func standardChoices() (choices []string) {
	for _, s := range conformance.Standards {
		choices = append(choices, cobra.CompletionWithDesc(s.Name, s.Title))
	}
	return choices
}

func operationChoices() (choices []string) {
	for _, op := range conformance.Operations() {
		choices = append(choices, op.Name)
	}
	return choices
}

// inCases completes the values that the bundled cases have.
func inCases(values func(*conformance.Case) []string) cobra.CompletionFunc {
	return listOf(func() (choices []string) {
		suite, _ := check.Load("") // A completion has nowhere to report an error.
		for i := range suite.Cases {
			choices = append(choices, values(&suite.Cases[i])...)
		}
		slices.Sort(choices)
		return slices.Compact(choices)
	})
}

// addCompletionCommand adds cobra's own command now, so that its help can have examples.
func addCompletionCommand(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	if command, _, err := root.Find([]string{"completion"}); err == nil {
		command.Example = "  source <(urlspec completion bash)\n  urlspec completion fish | source"
	}
}
