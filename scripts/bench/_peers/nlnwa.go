// Command nlnwa times nlnwa/whatwg-url. It is built with ../worker/serve.go in a module of its own.
package main

import (
	"runtime/debug"

	"github.com/nlnwa/whatwg-url/url"
)

func main() {
	info, _ := debug.ReadBuildInfo()
	version := "nlnwa/whatwg-url"
	for _, module := range info.Deps {
		if module.Path == "github.com/nlnwa/whatwg-url" {
			version += " " + module.Version
		}
	}
	serve(version, map[string]job{
		"url.parse": onText(func(text string) string { return href(url.Parse(text)) }),
		"url.resolve": onBase(url.Parse, func(base *url.Url, text string) string {
			return href(base.Parse(text))
		}),
	})
}

func href(u *url.Url, err error) string {
	if err != nil {
		return ""
	}
	return u.Href(false)
}
