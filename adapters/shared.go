package adapters

// Go returns the path of the go command, found as for an adapter. An error starts with "needs" or
// "cannot", to follow the name of whatever wanted it.
func Go() (string, error) { return goTool.find() }

// PageScript returns the JavaScript operations as one script for a web page. It defines a require
// that stands for protocol.cjs and operations.cjs.
func PageScript() ([]byte, error) {
	const name = "page.js"
	contents, err := sources{name: script()}.read()
	return contents[name], err
}
