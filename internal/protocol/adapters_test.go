package protocol

import (
	"bufio"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/urlspec/urlspec/conformance"
)

// The test binary doubles as a small adapter. Its arguments say how it misbehaves.
const adapterFlag = "-be-an-adapter"

const goodHandshake = `{"protocol":1,"name":"echo","version":"1","ops":["js.escape"]}`

func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == adapterFlag {
		runAdapter(os.Args[2], os.Args[3:])
		os.Exit(0)
	}
	// These tests mostly wait, so more of them than there are cores can run at once.
	_ = flag.Set("test.parallel", "8")
	os.Exit(m.Run())
}

func adapter(mode string, args ...string) []string {
	return append([]string{os.Args[0], adapterFlag, mode}, args...)
}

func runAdapter(mode string, args []string) {
	switch mode {
	case "print":
		fmt.Print(args[0])
	case "complain":
		fmt.Fprintln(os.Stderr, args[0])
		os.Exit(3)
	case "mute":
		time.Sleep(time.Minute)
	case "unflushed handshake":
		out := bufio.NewWriter(os.Stdout)
		fmt.Fprintln(out, goodHandshake)
		answerAll(out, func() {})
		out.Flush()
	case "unflushed answers":
		fmt.Println(goodHandshake)
		out := bufio.NewWriter(os.Stdout)
		answerAll(out, func() {})
		out.Flush()
	case "windows":
		fmt.Print("\uFEFF" + goodHandshake + "\r\n\r\n")
		out := bufio.NewWriter(crlf{})
		answerAll(out, func() { out.Flush() })
	case "restless":
		fmt.Println(strings.Replace(goodHandshake, "echo", strconv.Itoa(os.Getpid()), 1))
		bufio.NewScanner(os.Stdin).Scan()
	case "sore loser":
		runAdapter("obedient", nil)
		fmt.Println("goodbye")
		os.Exit(4)
	case "obedient":
		_ = Serve(conformance.Bindings{Name: "echo", Ops: map[string]conformance.Func{"js.escape": obey}}, os.Stdin, os.Stdout)
	}
}

type crlf struct{}

func (crlf) Write(p []byte) (int, error) {
	fmt.Print(strings.ReplaceAll(string(p), "\n", "\r\n"))
	return len(p), nil
}

func answerAll(out *bufio.Writer, afterEach func()) {
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); afterEach() {
		request, _ := decodeRequest(lines.Bytes())
		_, _ = out.Write(appendAnswer(nil, request.ID, conformance.Answer{Outcome: conformance.Answered, Output: request.Input}))
	}
}

// obey echoes its text, unless that is an order to misbehave. Since Serve buffers its answers,
// a crash here loses those to earlier requests.
func obey(input conformance.Fields) (conformance.Fields, error) {
	order, argument, _ := strings.Cut(input.String("text"), " ")
	switch order {
	case "crash":
		fmt.Fprintln(os.Stderr, "the cause")
		os.Exit(3)
	case "crash-once":
		if os.Mkdir(argument, 0o700) == nil {
			os.Exit(3)
		}
	case "quit":
		os.Exit(0)
	case "sleep":
		duration, _ := time.ParseDuration(argument)
		time.Sleep(duration)
	case "print":
		fmt.Println(argument)
	case "endless":
		for chunk := strings.Repeat("x", 1<<16); ; {
			fmt.Print(chunk)
		}
	case "blank-lines":
		for chunk := strings.Repeat("\n", 1<<10); ; {
			fmt.Print(chunk)
		}
	case "flood":
		fmt.Fprint(os.Stderr, strings.Repeat("x", 3<<20))
	case "spawn":
		argv := adapter("mute")
		child := exec.Command(argv[0], argv[1:]...)
		child.Stdout, child.Stderr = os.Stdout, os.Stderr
		if err := child.Start(); err != nil {
			return nil, err
		}
		return conformance.Fields{"text": fmt.Sprint(os.Getpid(), " ", child.Process.Pid)}, nil
	}
	return input, nil
}
