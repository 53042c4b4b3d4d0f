package charset_test

import (
	"encoding/json"
	"os"
	"slices"
	"sort"
	"strings"
	"testing"

	"github.com/urlspec/urlspec/internal/testenv"
)

// This file has the Encoding Standard's encoders, step by step, on the standard's own indexes.

func readJSON[T any](t *testing.T, name string) (value T) {
	t.Helper()
	text, err := os.ReadFile(testenv.Outside(t, name))
	if err == nil {
		err = json.Unmarshal(text, &value)
	}
	if err != nil {
		t.Fatal(err)
	}
	return value
}

// indexes is indexes.json, where null reads as 0.
type indexes struct {
	points map[string][]rune
	ranges [][2]int
}

func readIndexes(t *testing.T) indexes {
	t.Helper()
	x := indexes{points: map[string][]rune{}}
	for name, raw := range readJSON[map[string]json.RawMessage](t, "encoding/indexes.json") {
		var points []rune
		var into any = &points
		if name == "gb18030-ranges" {
			into = &x.ranges
		}
		if err := json.Unmarshal(raw, into); err != nil {
			t.Fatal(err)
		}
		x.points[name] = points
	}
	return x
}

// pointers gives each code point its first pointer outside skipFrom to skipTo.
func (x indexes) pointers(name string, skipFrom, skipTo int) map[rune]int {
	first := map[rune]int{}
	for pointer, r := range slices.Backward(x.points[name]) {
		if r != 0 && (pointer < skipFrom || pointer > skipTo) {
			first[r] = pointer
		}
	}
	return first
}

// A handler encodes a non-ASCII code point, or returns nil.
type handler func(r rune) []byte

func bytesOf(values ...int) (b []byte) {
	for _, value := range values {
		b = append(b, byte(value))
	}
	return b
}

func offset(value, limit, below, otherwise int) int {
	if value < limit {
		return value + below
	}
	return value + otherwise
}

func byPointer(pointers map[rune]int, encode func(pointer int) []byte) handler {
	return func(r rune) []byte {
		if pointer, ok := pointers[r]; ok {
			return encode(pointer)
		}
		return nil
	}
}

func (x indexes) handler(name string) handler {
	switch name {
	case "GBK", "gb18030":
		return x.gb18030(name == "GBK")
	case "Big5":
		pointers := x.pointers("big5", 0, (0xA1-0x81)*157-1)
		for pointer, r := range x.points["big5"] {
			if strings.ContainsRune("\u2550\u255E\u2561\u256A\u5341\u5345", r) {
				pointers[r] = pointer
			}
		}
		return byPointer(pointers, func(p int) []byte { return bytesOf(p/157+0x81, offset(p%157, 0x3F, 0x40, 0x62)) })
	case "EUC-JP":
		return japanese([]byte{0x8E}, byPointer(x.pointers("jis0208", -1, -1), func(p int) []byte { return bytesOf(p/94+0xA1, p%94+0xA1) }))
	case "Shift_JIS":
		rest := japanese(nil, byPointer(x.pointers("jis0208", 8272, 8835), func(p int) []byte {
			return bytesOf(offset(p/188, 0x1F, 0x81, 0xC1), offset(p%188, 0x3F, 0x40, 0x41))
		}))
		return func(r rune) []byte {
			if r == 0x80 {
				return []byte{0x80}
			}
			return rest(r)
		}
	case "EUC-KR":
		return byPointer(x.pointers("euc-kr", -1, -1), func(p int) []byte { return bytesOf(p/190+0x81, p%190+0x41) })
	case "x-user-defined":
		return func(r rune) []byte {
			if r < 0xF780 || r > 0xF7FF {
				return nil
			}
			return bytesOf(int(r) - 0xF780 + 0x80)
		}
	}
	index := strings.ToLower(strings.TrimSuffix(name, "-I"))
	return byPointer(x.pointers(index, -1, -1), func(p int) []byte { return bytesOf(p + 0x80) })
}

func japanese(katakanaPrefix []byte, rest handler) handler {
	return func(r rune) []byte {
		switch {
		case r == 0xA5:
			return []byte{0x5C}
		case r == 0x203E:
			return []byte{0x7E}
		case 0xFF61 <= r && r <= 0xFF9F:
			return slices.Concat(katakanaPrefix, bytesOf(int(r)-0xFF61+0xA1))
		case r == 0x2212:
			r = 0xFF0D
		}
		return rest(r)
	}
}

func (x indexes) gb18030(isGBK bool) handler {
	asymmetric := map[rune]int{
		0xE78D: 0xA6D9, 0xE78E: 0xA6DA, 0xE78F: 0xA6DB, 0xE790: 0xA6DC, 0xE791: 0xA6DD, 0xE792: 0xA6DE,
		0xE793: 0xA6DF, 0xE794: 0xA6EC, 0xE795: 0xA6ED, 0xE796: 0xA6F3, 0xE81E: 0xFE59, 0xE826: 0xFE61,
		0xE82B: 0xFE66, 0xE82C: 0xFE67, 0xE832: 0xFE6D, 0xE843: 0xFE7E, 0xE854: 0xFE90, 0xE864: 0xFEA0,
	}
	twoBytes := byPointer(x.pointers("gb18030", -1, -1), func(p int) []byte { return bytesOf(p/190+0x81, offset(p%190, 0x3F, 0x40, 0x41)) })
	return func(r rune) []byte {
		switch {
		case r == 0xE5E5:
			return nil
		case isGBK && r == 0x20AC:
			return []byte{0x80}
		case asymmetric[r] != 0:
			return bytesOf(asymmetric[r]>>8, asymmetric[r])
		case isGBK || twoBytes(r) != nil:
			return twoBytes(r)
		}
		p := 7457
		if r != 0xE7C7 {
			from := x.ranges[sort.Search(len(x.ranges), func(i int) bool { return x.ranges[i][1] > int(r) })-1]
			p = from[0] + int(r) - from[1]
		}
		return bytesOf(p/12600+0x81, p%12600/1260+0x30, p%1260/10+0x81, p%10+0x30)
	}
}

// iso2022JP returns an encoder that writes an error as the code point between braces.
func (x indexes) iso2022JP() func(text string) string {
	pointers := x.pointers("jis0208", -1, -1)
	const ascii, roman, jis0208 = "\x1B(B", "\x1B(J", "\x1B$B"
	return func(text string) (out string) {
		state := ascii
		for queue := []rune(text); len(queue) > 0; {
			r, next := queue[0], state
			if r == 0x2212 {
				r = 0xFF0D
			} else if 0xFF61 <= r && r <= 0xFF9F {
				r = x.points["iso-2022-jp-katakana"][r-0xFF61]
			}
			pointer, found := pointers[r]
			switch {
			case state != jis0208 && (r == 0x0E || r == 0x0F || r == 0x1B):
				out += "{\uFFFD}"
			case r < 0x80 && (state == ascii || state == roman && r != 0x5C && r != 0x7E):
				out += string(r)
			case state == roman && r == 0xA5:
				out += "\x5C"
			case state == roman && r == 0x203E:
				out += "\x7E"
			case r == 0xA5 || r == 0x203E:
				next = roman
			case r < 0x80 || !found && state == jis0208:
				next = ascii
			case !found:
				out += "{" + string(r) + "}"
			case state != jis0208:
				next = jis0208
			default:
				out += string(bytesOf(pointer/94+0x21, pointer%94+0x21))
			}
			if next == state {
				queue = queue[1:]
			} else {
				out, state = out+next, next
			}
		}
		if state != ascii {
			out += ascii
		}
		return out
	}
}

// encoder returns an encoder that writes an error as the code point between braces.
func (x indexes) encoder(name string) func(text string) string {
	if name == "ISO-2022-JP" {
		return x.iso2022JP()
	}
	handle := x.handler(name)
	return func(text string) (out string) {
		for _, r := range text {
			if r < 0x80 {
				out += string(r)
			} else if encoded := handle(r); encoded != nil {
				out += string(encoded)
			} else {
				out += "{" + string(r) + "}"
			}
		}
		return out
	}
}
