//go:build js && wasm

// Command wasm is the engine of the playground: package explain, offered to the page as a function.
package main

import (
	"fmt"
	"syscall/js"

	"github.com/go-json-experiment/json"

	"github.com/urlspec/urlspec/conformance"
	"github.com/urlspec/urlspec/internal/explain"
	"github.com/urlspec/urlspec/internal/protocol"
	"github.com/urlspec/urlspec/internal/terminal"
)

func main() {
	js.Global().Set("urlspecExplain", js.FuncOf(func(_ js.Value, args []js.Value) any {
		data, err := respond(args[0].String(), browser{args[1]})
		if err != nil {
			data = conformance.AppendJSON(nil, conformance.Fields{"error": terminal.Escape(err.Error())})
		}
		return string(data)
	}))
	select {}
}

func respond(requestJSON string, b browser) (data []byte, err error) {
	// A panic would end the engine, and with it the page.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the engine failed: %v", cause)
		}
	}()
	var request explain.Request
	if err := json.Unmarshal([]byte(requestJSON), &request); err != nil {
		return nil, err
	}
	e, err := request.Explain()
	if err != nil {
		return nil, err
	}
	return json.Marshal(map[string]any{"sections": e.Sections(), "browser": e.Beside(b)})
}

// browser is the page's own JavaScript, behind the adapter protocol.
type browser struct{ adapter js.Value }

func (b browser) Handshake() (h conformance.Handshake) {
	_ = json.Unmarshal([]byte(b.adapter.Get("handshake").String()), &h) // An empty one offers nothing.
	return h
}

func (b browser) Answer(request conformance.Request) conformance.Answer {
	request.ID = request.Op
	line := conformance.AppendJSON(nil, conformance.Fields{"id": request.ID, "op": request.Op, "input": request.Input})
	answer, err := protocol.DecodeAnswer([]byte(b.adapter.Call("answer", string(line)).String()), request.ID)
	if err != nil {
		return conformance.Answer{Outcome: conformance.Garbled, Reason: err.Error()}
	}
	return answer
}
