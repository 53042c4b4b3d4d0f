package site

import (
	"context"
	"net/url"

	"github.com/urlspec/urlspec/adapters"
	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/explain"
)

const playgroundPage = "playground.html"

type sample struct{ Name, Link string }

func samples() []sample {
	parse := func(url string) string { return tryLink("url.parse", conformance.Fields{"url": url}) }
	measure := func(text string) string { return tryLink("js.length", conformance.Fields{"text": text}) }
	return []sample{
		{"Every part", parse("https://ann:secret@example.com:8042/over/there;v=1?name=ferret#nose")},
		{"Which host?", parse(`http://a.example\@b.example/`)},
		{"A number as a host", parse("http://0xC0.0.513/a/../b")},
		{"Unicode", parse("https://Bücher.例え.example/😀?q=汉字")},
		{"Three slashes", tryLink("url.parse", conformance.Fields{"url": "///other.example/", "base": "https://example.com/a/b"})},
		{"A GBK page", tryLink("url.parse", conformance.Fields{"url": "http://example.com/春?q=春", "encoding": "gbk"})},
		{"mailto", parse("mailto:ann@example.com,joe@example.org?subject=1+1%20is%202")},
		{"Encoders", measure("a+b c/é😀")},
		{"A lone surrogate", measure(conformance.FromCodePoints('a', 0xD83D))},
	}
}

func (b *builder) addPlayground(ctx context.Context) (err error) {
	if b.files["assets/engine.js"], err = buildEngine(ctx); err != nil {
		return err
	}
	if b.files["assets/operations.js"], err = adapters.PageScript(); err != nil {
		return err
	}
	if err := b.copyAsset("playground.js"); err != nil {
		return err
	}
	return b.addPage(playgroundPage, "playground.html", page{Title: "Playground", Tab: "playground", Data: samples()})
}

// tryLink returns the link that opens an operation's input in the playground, or "" if none can.
func tryLink(op string, input conformance.Fields) string {
	const longest = 2000
	request, ok := explain.RequestFor(op, input)
	// The playground takes an empty base for none.
	if !ok || request.Base != nil && *request.Base == "" || len(request.Input)+len(input.String("base")) > longest {
		return ""
	}
	state := url.Values{}
	set := func(name string, text *string) {
		if text == nil {
			return
		}
		// A text field cannot hold a newline, nor a link a lone surrogate.
		if state.Set(name, explain.Escaped(*text)); state.Get(name) != *text {
			state.Set("escapes", "on")
		}
	}
	if request.AsText {
		set("text", &request.Input)
	} else {
		set("url", &request.Input)
	}
	set("base", request.Base)
	set("encoding", request.Encoding)
	return playgroundPage + "#" + state.Encode()
}
