package charset_test

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/urlspec/urlspec/internal/testenv"
	"github.com/urlspec/urlspec/reference/whatwg"
)

// A peerEncoding is what an independent implementation of the Encoding Standard says of one encoding.
type peerEncoding struct {
	Name, Kind, Encoded string
	Labels              []string
	WritesUTF8          bool
}

func askPeer(t *testing.T, textByKind map[string]string) (encodings []peerEncoding) {
	t.Helper()
	modules := os.Getenv("URLSPEC_NODE_MODULES")
	if modules == "" {
		testenv.Skip(t, "needs npm's @exodus/bytes: set URLSPEC_NODE_MODULES to the node_modules folder that has it")
	}
	request, err := json.Marshal(textByKind)
	if err != nil {
		t.Fatal(err)
	}
	peer := exec.Command(testenv.Program(t, "node"), "testdata/peer.mjs", modules)
	peer.Stdin, peer.Stderr = bytes.NewReader(request), os.Stderr
	reply, err := peer.Output()
	if err == nil {
		err = json.Unmarshal(reply, &encodings)
	}
	if err != nil || len(encodings) != 40 {
		t.Fatalf("the peer listed %d encodings, want 40: %v", len(encodings), err)
	}
	return encodings
}

// spaced returns every scalar value below dense and a sample of the rest, with a space after each.
func spaced(dense rune) string {
	var text strings.Builder
	for r := range rune(unicode.MaxRune + 1) {
		if (r < dense || r%997 == 0 || r == unicode.MaxRune) && utf8.ValidRune(r) {
			text.WriteString(string(r) + " ")
		}
	}
	return text.String()
}

// stateChanges takes the ISO-2022-JP encoder from each state through each kind of code point.
func stateChanges() string {
	const kinds = "a\\~¥‾あｱ−é\x0E\x0F\x1B"
	var text strings.Builder
	for _, a := range kinds {
		for _, b := range kinds {
			for _, c := range kinds {
				text.WriteString(string([]rune{a, b, c, ' '}))
			}
		}
	}
	return text.String()
}

func TestEncodersAgreeWithAPeer(t *testing.T) {
	texts := map[string]string{
		"singleByte": spaced(rune(testenv.Size(0x2700, 0x10001))) + "\uF780 \uF7FF \uF800 \uF8FF \uFB01",
		"multiByte":  spaced(rune(testenv.Size(0x10001, unicode.MaxRune))) + stateChanges() + "あ",
	}
	for _, peer := range askPeer(t, texts) {
		if peer.WritesUTF8 {
			continue
		}
		got := strings.Split(whatwg.SpecialQuerySet.EncodeAfter(lookup(t, peer.Name), texts[peer.Kind]), "%20")
		want, inputs := strings.Split(peer.Encoded, "%20"), strings.Split(texts[peer.Kind], " ")
		if len(got) != len(want) {
			t.Fatalf("%s: got %d pieces, want %d", peer.Name, len(got), len(want))
		}
		for i := range want {
			if got[i] != want[i] {
				t.Errorf("%s: %+q gives %s, want %s", peer.Name, inputs[i], got[i], want[i])
				break
			}
		}
	}
}

func TestEveryLabelNamesItsEncoding(t *testing.T) {
	const sample = "€ŁđĦĸŵŒșąƒơğЖґΩאعก中한あ\uF780\U0001F600\u0081"
	for _, peer := range askPeer(t, map[string]string{"singleByte": sample, "multiByte": sample}) {
		for _, label := range peer.Labels {
			encoding := lookup(t, "\t\n\f\r "+strings.ToUpper(label)+"\t\n\f\r ")
			if (encoding == nil) != peer.WritesUTF8 ||
				encoding != nil && whatwg.SpecialQuerySet.EncodeAfter(encoding, sample) != peer.Encoded {
				t.Errorf("%q does not give the output encoding of %s", label, peer.Name)
			}
		}
	}
}
