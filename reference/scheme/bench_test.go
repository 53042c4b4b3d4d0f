package scheme_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/urlspec/urlspec/internal/testenv"
)

func BenchmarkTypical(b *testing.B) {
	for _, c := range []struct{ entry, text string }{
		{"port", "https://www.example.com/over/there?name=ferret"},
		{"normalize", "HTTPS://www.Example.com:443/over/%7Ethere?name=ferret"},
		{"http", "https://www.example.com/over/there?name=ferret#nose"},
		{"ws", "wss://example.com/chat?room=1"},
		{"ftp", "ftp://joe:secret@example.com/pub/my%20dir/notes.txt;type=a"},
		{"rtsp", "rtsp://media.example.com:554/twister/audiotrack"},
		{"mailto", "mailto:ann@example.com,bob@example.org?subject=caf%C3%A9"},
		{"urn", "urn:example:mammal:monotreme:echidna?=page=2"},
		{"file", "file:///usr/share/doc/index.html"},
	} {
		b.Run(c.entry, func(b *testing.B) { benchmark(b, c.entry, c.text) })
	}
}

func benchmark(b *testing.B, entry string, text string) {
	b.ReportAllocs()
	b.SetBytes(int64(len(text)))
	for run := entries[entry]; b.Loop(); {
		if err := run(text); err != nil {
			b.Fatal(err)
		}
	}
}

// A hostile input is valid, so that all of it is read, and repeats one unit.
type hostile struct{ entry, start, unit, end string }

func (h hostile) text(size int) string {
	return h.start + strings.Repeat(h.unit, size/len(h.unit)) + h.end
}

var hostiles = []hostile{
	{"port", "http://h:", "0", "1"},
	{"port", "sip:h", ";", "transport=tls"},
	{"normalize", "http://h", "/a/..", ""},
	{"normalize", "mailto:", "a@B,", "a@B"},
	{"normalize", "urn:ex:", "%2c", ""},
	{"http", "http://h", "?", ""},
	{"ftp", "ftp://h", "/", ""},
	{"ftp", "ftp://h", "/%41", ""},
	{"mailto", "mailto:", "a@b,", "a@b"},
	{"mailto", "mailto:%22", "%5C%22,", "%22@b"},
	{"mailto", "mailto:?", "=&", "="},
	{"urn", "urn:ex:a?+r", "?+", ""},
}

// BenchmarkHostile shows linear time: the MB/s of each shape stay level as it grows.
func BenchmarkHostile(b *testing.B) {
	for _, h := range hostiles {
		for _, size := range []int{100_000, 1_000_000, 10_000_000} {
			name := fmt.Sprintf("%s_%s/%d", h.entry, strings.ReplaceAll(h.unit, "/", "slash"), size)
			b.Run(name, func(b *testing.B) { benchmark(b, h.entry, h.text(size)) })
		}
	}
}

func TestHostileInputTakesLinearMemory(t *testing.T) {
	// The densest result is a Header of 32 bytes for each "=&", or a string for each "a@b," in a list that
	// append allocates five times over.
	const bytesPerByte = 30
	size := testenv.Size(200_000, 10_000_000)
	for _, h := range hostiles {
		text := h.text(size)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		err := entries[h.entry](text)
		runtime.ReadMemStats(&after)
		if allocated := after.TotalAlloc - before.TotalAlloc; err != nil || allocated > uint64(bytesPerByte*size) {
			t.Errorf("%v: allocated %d bytes for %d; error %v", h, allocated, size, err)
		}
	}
}
