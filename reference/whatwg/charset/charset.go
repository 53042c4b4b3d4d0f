// Package charset has the encoders of the Encoding Standard (https://encoding.spec.whatwg.org/),
// for parsing URLs as a page in a legacy encoding does.
//
// It is apart from package whatwg so that a program that parses only UTF-8 links none of the tables.
//
// The tables are those of golang.org/x/text, but its encoders are not used as they are: they
// differ from the standard for thousands of code points. An encoding's index is built from the
// x/text decoder when it is first used, which takes some milliseconds for the largest.
package charset

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/urlspec/urlspec/reference/whatwg"
)

// ErrUnknownLabel reports a label that the Encoding Standard does not list.
var ErrUnknownLabel = errors.New("not a label of the Encoding Standard")

// Lookup returns the output encoding for a label such as "Shift_JIS" or "latin1". ASCII case and
// surrounding ASCII whitespace do not matter. The encoding is nil, which package whatwg reads as
// UTF-8, for the labels of UTF-8, UTF-16 and replacement. It is safe for concurrent use.
//
// https://encoding.spec.whatwg.org/#concept-encoding-get
// https://encoding.spec.whatwg.org/#get-an-output-encoding
func Lookup(label string) (whatwg.Encoding, error) {
	found, err := htmlindex.Get(label)
	// htmlindex folds case and trims space by Unicode's rules, and so accepts too much.
	if err != nil || strings.ContainsFunc(label, func(r rune) bool { return r == '\v' || r > unicode.MaxASCII }) {
		return nil, fmt.Errorf("encoding %.80q: %w", label, ErrUnknownLabel)
	}
	name, err := htmlindex.Name(found)
	switch name {
	case "utf-8", "utf-16be", "utf-16le", "replacement":
		return nil, nil
	case "gbk":
		return gbk, nil
	case "gb18030":
		return stateless(appendGB18030), nil
	case "big5":
		return big5, nil
	case "euc-jp":
		return eucJP, nil
	case "iso-2022-jp":
		return iso2022JP{}, nil
	case "shift_jis":
		return shiftJIS, nil
	case "euc-kr":
		return eucKR, nil
	}
	return singleByte(found), err
}
