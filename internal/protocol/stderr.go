package protocol

import (
	"bytes"
	"fmt"
	"io"
	"sync"
)

const (
	stderrKept  = 1500
	stderrFlood = 1 << 20
)

// A stderrLog keeps the end of what an adapter writes to stderr, to explain a crash.
type stderrLog struct {
	copy  io.Writer
	mutex sync.Mutex
	tail  []byte
	total int64
}

func (l *stderrLog) Write(p []byte) (int, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.total += int64(len(p))
	l.tail = append(l.tail, p[max(0, len(p)-stderrKept):]...)
	l.tail = l.tail[max(0, len(l.tail)-stderrKept):]
	if l.copy != nil {
		_, _ = l.copy.Write(p) // Our own stderr failing must not stall the adapter.
	}
	return len(p), nil
}

// forget drops the words of an earlier process.
func (l *stderrLog) forget() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.tail = nil
}

// recent returns a clause that quotes the end of stderr, or "".
func (l *stderrLog) recent() string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	tail := bytes.ToValidUTF8(bytes.TrimSpace(l.tail), []byte("\uFFFD"))
	if len(tail) == 0 {
		return ""
	}
	return "; its stderr ends:\n" + string(bytes.ReplaceAll(tail, []byte("\r\n"), []byte("\n")))
}

func (l *stderrLog) remarks() []string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	switch {
	case l.total == 0 || l.copy != nil:
		return nil
	case l.total > stderrFlood:
		return []string{fmt.Sprintf("the adapter flooded stderr with %d MiB; --show-stderr shows it", l.total>>20)}
	}
	return []string{"the adapter wrote to stderr; --show-stderr shows it"}
}
