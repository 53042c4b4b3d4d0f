package ecma_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
	"unicode/utf16"

	"github.com/urlspec/urlspec/internal/testenv"
	"github.com/urlspec/urlspec/reference/ecma"
)

type function = func(string) (string, error)

func total(f func(string) string) function {
	return func(s string) (string, error) { return f(s), nil }
}

func counted(f func(string) int) function {
	return total(func(s string) string { return strconv.Itoa(f(s)) })
}

// Each function is keyed by the JavaScript expression that it must agree with.
var (
	encoders = map[string]function{
		"escape(s)":             total(ecma.Escape),
		"encodeURI(s)":          ecma.EncodeURI,
		"encodeURIComponent(s)": ecma.EncodeURIComponent,
	}
	decoders = map[string]function{
		"unescape(s)":           total(ecma.Unescape),
		"decodeURI(s)":          ecma.DecodeURI,
		"decodeURIComponent(s)": ecma.DecodeURIComponent,
	}
	measures = map[string]function{
		"String(s.length)":             counted(ecma.Length),
		"count(s)":                     counted(ecma.CodePointCount),
		"String(Buffer.byteLength(s))": counted(ecma.UTF8Length),
		"s.toWellFormed()":             total(ecma.ToWellFormed),
		"String(s.isWellFormed())":     total(func(s string) string { return strconv.FormatBool(ecma.IsWellFormed(s)) }),
		"String(s.charCodeAt(1))":      total(func(s string) string { return orElse("NaN")(ecma.CharCodeAt(s, 1)) }),
		"String(s.codePointAt(2))":     total(func(s string) string { return orElse("undefined")(ecma.CodePointAt(s, 2)) }),
	}
)

func orElse(missing string) func(any, bool) string {
	return func(value any, ok bool) string {
		if !ok {
			return missing
		}
		return fmt.Sprint(value)
	}
}

func digest(answer string, err error) uint32 {
	if err != nil {
		return 0
	}
	hash := uint32(2166136261)
	for _, unit := range ecma.ToUTF16(answer) {
		hash = (hash ^ uint32(unit)) * 16777619
	}
	return hash
}

// agreeWithNode asks one Node process about all the inputs. Digests keep its answers small.
func agreeWithNode(t *testing.T, inputs [][]uint16, groups ...map[string]function) {
	t.Helper()
	functions := map[string]function{}
	for _, group := range groups {
		maps.Copy(functions, group)
	}
	var request []byte
	for _, units := range inputs {
		request, _ = binary.Append(binary.LittleEndian.AppendUint32(request, uint32(len(units))), binary.LittleEndian, units)
	}
	expressions := slices.Sorted(maps.Keys(functions))
	node := exec.CommandContext(t.Context(), testenv.Program(t, "node"), append([]string{"testdata/digests.js"}, expressions...)...)
	node.Stdin, node.Stderr = bytes.NewReader(request), os.Stderr
	digests, err := node.Output()
	if err != nil || len(digests) != 4*len(inputs)*len(expressions) {
		t.Fatalf("Node gave %d bytes for %d inputs: %v", len(digests), len(inputs), err)
	}
	for _, units := range inputs {
		s := ecma.FromUTF16(units)
		for _, expression := range expressions {
			if answer, err := functions[expression](s); digest(answer, err) != binary.LittleEndian.Uint32(digests) {
				t.Fatalf("Node disagrees on %s for %+.200q: we give %+.200q, %v", expression, s, answer, err)
			}
			digests = digests[4:]
		}
	}
}

func unitsOf(s string) []uint16 { return utf16.Encode([]rune(s)) }

func TestEveryCodeUnitAgreesWithNode(t *testing.T) {
	t.Parallel()
	var literal, escaped [][]uint16
	for unit := range 0x10000 {
		literal = append(literal, []uint16{uint16(unit)})
		escaped = append(escaped, unitsOf(fmt.Sprintf("%%u%04x", unit)), unitsOf(fmt.Sprintf("%%%02X%%%02x", unit>>8, unit&0xFF)))
	}
	agreeWithNode(t, literal, encoders, decoders, measures)
	agreeWithNode(t, escaped, decoders)
}

func TestEveryCodePointAgreesWithNode(t *testing.T) {
	t.Parallel()
	const blockSize = 0x400
	var blocks [][]uint16
	for first := rune(0); first <= unicode.MaxRune; first += blockSize {
		if utf16.IsSurrogate(first) {
			continue
		}
		var units []uint16
		for r := first; r < first+blockSize; r++ {
			units = utf16.AppendRune(units, r)
		}
		blocks = append(blocks, units)
	}
	agreeWithNode(t, blocks, encoders, measures, map[string]function{
		"unescape(escape(s))":              roundTrip(total(ecma.Escape), total(ecma.Unescape)),
		"decodeURI(encodeURIComponent(s))": roundTrip(ecma.EncodeURIComponent, ecma.DecodeURI),
		"decodeURIComponent(encodeURI(s))": roundTrip(ecma.EncodeURI, ecma.DecodeURIComponent),
	})
}

func roundTrip(encode, decode function) function {
	return func(s string) (string, error) {
		encoded, err := encode(s)
		if err != nil {
			return "", err
		}
		return decode(encoded)
	}
}

// generate joins up to six pieces at random, the same way on every run.
func generate(count int, pieces []string) [][]uint16 {
	random := rand.New(rand.NewPCG(262, 6))
	inputs := make([][]uint16, count)
	for i := range inputs {
		for range 1 + random.IntN(6) {
			inputs[i] = append(inputs[i], ecma.ToUTF16(pieces[random.IntN(len(pieces))])...)
		}
	}
	return inputs
}

var escapePieces = append(strings.Fields(`% %% %u %U %4 %G0 %0G %+1 %u00 %u00e9 %u4E2D %uD83D %uDE00 %u0025 %u12G4 0 41 aF
	%00 %25 %2f %3B %41 %7F %80 %8F %90 %9F %A0 %bf %C0 %C1 %C2 %DF %E0 %E1 %ED %EF %F0 %F1 %F4 %F5 %F8 %FF
	%80%80 %BF%BF %E0%A0 %ED%9F %ED%A0 %F0%90%80 %F4%8F%BF %F4%90%80 %C3%A9 %e4%b8%ad %F0%9F%98%80
	é ÿ Ā 中 中文字符串 漢字漢字漢字漢字漢字漢字 😀 + ~ / abcdefg abcdefghijklmnopqrstuvwxyz0123456789`), high, low, " ", "\x00")

func TestGeneratedEscapesAgreeWithNode(t *testing.T) {
	t.Parallel()
	agreeWithNode(t, generate(testenv.Size(30_000, 1_000_000), escapePieces), encoders, decoders, measures)
}

func TestGeneratedGraphemesAgreeWithNode(t *testing.T) {
	t.Parallel()
	// One of each break class, of those that no Unicode version since 11.0 has changed.
	pieces := strings.Split("a\r\n\x01\u0301\u200D\u0600\u0903\u1100\u1161\u11A8가각🇯🇵😀🏽\uFE0F", "")
	agreeWithNode(t, generate(testenv.Size(3000, 200_000), pieces), map[string]function{
		"count(segmenter.segment(s))": counted(ecma.GraphemeCount),
	})
}
