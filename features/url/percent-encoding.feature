Feature: Percent-encoding
  An escape is a percent sign and two hex digits, and stands for one byte. Each part of a URL has
  its own "percent-encode set": the code points that it writes as the escapes of their UTF-8 bytes.
  The sets build on each other. This feature tries them on their own, outside the parser.

  Rule: Every set encodes the controls and all that is above U+007E
    These make up the C0 control percent-encode set, which opaque hosts and opaque paths use. The
    hex digits are upper case.
    See https://url.spec.whatwg.org/#c0-control-percent-encode-set
    See https://url.spec.whatwg.org/#string-utf-8-percent-encode

    Scenario: In every set
      Given ${set} is each of ["c0-control", "fragment", "query", "special-query", "path", "userinfo", "component", "form"]
      And each row of:
        | text                                             | escapes                           |
        |                                                  |                                   |
        | \u{0}\u{1}\u{2}\u{3}\u{4}\u{5}\u{6}\u{7}         | %00%01%02%03%04%05%06%07          |
        | \u{8}\u{9}\u{A}\u{B}\u{C}\u{D}\u{E}\u{F}         | %08%09%0A%0B%0C%0D%0E%0F          |
        | \u{10}\u{11}\u{12}\u{13}\u{14}\u{15}\u{16}\u{17} | %10%11%12%13%14%15%16%17          |
        | \u{18}\u{19}\u{1A}\u{1B}\u{1C}\u{1D}\u{1E}\u{1F} | %18%19%1A%1B%1C%1D%1E%1F          |
        | \u{7F}\u{80}\u{7FF}\u{800}                       | %7F%C2%80%DF%BF%E0%A0%80          |
        | \u{FFFF}\u{10000}\u{10FFFF}                      | %EF%BF%BF%F0%90%80%80%F4%8F%BF%BF |
        | aéb中c😀d                                        | a%C3%A9b%E4%B8%ADc%F0%9F%98%80d   |
      When "${text}" is percent-encoded with the "${set}" set
      Then the result is "${escapes}"

    Scenario: No set encodes letters, digits or the four marks that forms keep
      Given ${set} is each of ["c0-control", "fragment", "query", "special-query", "path", "userinfo", "component", "form"]
      And ${text} is each of ["ABCDEFGHIJKLMNOPQRSTUVWXYZ", "abcdefghijklmnopqrstuvwxyz", "0123456789*-._"]
      When "${text}" is percent-encoded with the "${set}" set
      Then the result is "${text}"

    Scenario: The C0 control set encodes no punctuation
      Given ${marks} is each of [" ", "!\u{22}#$%&'", "()*+,-./", ":;<=>?@", "[\u{5C}]^_`", "{|}~"]
      When "${marks}" is percent-encoded with the "c0-control" set
      Then the result is "${marks}"

  Rule: The fragment set adds space, quote, angle brackets and backtick
    See https://url.spec.whatwg.org/#fragment-percent-encode-set

    Scenario: All the punctuation in the fragment set
      Given ${marks} is each of [" ", "!\u{22}#$%&'", "()*+,-./", ":;<=>?@", "[\u{5C}]^_`", "{|}~"]
      And ${out} is "${marks}" with " \u{22}<>`" percent-encoded
      When "${marks}" is percent-encoded with the "fragment" set
      Then the result is "${out}"

  Rule: The query set adds space, quote, angle brackets and number sign
    It leaves out the backtick, so it does not contain the fragment set. The special-query set also
    has the apostrophe.
    See https://url.spec.whatwg.org/#query-percent-encode-set
    See https://url.spec.whatwg.org/#special-query-percent-encode-set

    Scenario: All the punctuation in the query set
      Given ${marks} is each of [" ", "!\u{22}#$%&'", "()*+,-./", ":;<=>?@", "[\u{5C}]^_`", "{|}~"]
      And ${out} is "${marks}" with " \u{22}#<>" percent-encoded
      When "${marks}" is percent-encoded with the "query" set
      Then the result is "${out}"

    Scenario: All the punctuation in the special-query set
      Given ${marks} is each of [" ", "!\u{22}#$%&'", "()*+,-./", ":;<=>?@", "[\u{5C}]^_`", "{|}~"]
      And ${out} is "${marks}" with " \u{22}#<>'" percent-encoded
      When "${marks}" is percent-encoded with the "special-query" set
      Then the result is "${out}"

  Rule: The path set adds question mark, caret, backtick and braces to the query set
    See https://url.spec.whatwg.org/#path-percent-encode-set

    Scenario: All the punctuation in the path set
      Given ${marks} is each of [" ", "!\u{22}#$%&'", "()*+,-./", ":;<=>?@", "[\u{5C}]_`", "{|}~"]
      And ${out} is "${marks}" with " \u{22}#<>" and "?`{}" percent-encoded
      When "${marks}" is percent-encoded with the "path" set
      Then the result is "${out}"

    @revision-2025-03-05
    Scenario: The caret
      When "^" is percent-encoded with the "path" set
      Then the result is "%5E"
      And before revision 2025-03-05 the result was "^"

  Rule: The userinfo set adds the delimiters of an authority to the path set
    They are `/:;=@[\]|`.
    See https://url.spec.whatwg.org/#userinfo-percent-encode-set

    Scenario: All the punctuation in the userinfo set
      Given ${marks} is each of [" ", "!\u{22}#$%&'", "()*+,-./", ":;<=>?@", "[\u{5C}]^_`", "{|}~"]
      And ${out} is "${marks}" with " \u{22}#<>", "?^`{}" and "/:;=@[\u{5C}]|" percent-encoded
      When "${marks}" is percent-encoded with the "userinfo" set
      Then the result is "${out}"

  Rule: The component set encodes what encodeURIComponent does
    It adds `$%&+,` to the userinfo set, which leaves `!'()*-._~`.
    See https://url.spec.whatwg.org/#component-percent-encode-set

    Scenario: All the punctuation in the component set
      Given ${marks} is each of [" ", "!\u{22}#$%&'", "()*+,-./", ":;<=>?@", "[\u{5C}]^_`", "{|}~"]
      And ${out} is "${marks}" with U+0020 to U+007E except "!'()*-._~" percent-encoded
      When "${marks}" is percent-encoded with the "component" set
      Then the result is "${out}"

  Rule: The form set keeps four marks, and writes a space as a plus sign
    It adds `!'()~` to the component set, which leaves `*-._`.
    See https://url.spec.whatwg.org/#application-x-www-form-urlencoded-percent-encode-set
    See https://url.spec.whatwg.org/#string-percent-encode-after-encoding

    Scenario: All the punctuation in the form set
      Given ${marks} is each of ["!\u{22}#$%&'", "()*+,-./", ":;<=>?@", "[\u{5C}]^_`", "{|}~"]
      And ${out} is "${marks}" with U+0021 to U+007E except "*-._" percent-encoded
      When "${marks}" is percent-encoded with the "form" set
      Then the result is "${out}"

    Scenario Outline: Only this set has the plus sign for a space
      When "<text>" is percent-encoded with the "<set>" set
      Then the result is "<result>"

      Examples:
        | text   | set       | result      |
        | \u{20} | form      | +           |
        | a + b  | form      | a+%2B+b     |
        | a + b  | component | a%20%2B%20b |
        | a + b  | query     | a%20+%20b   |
        | \u{A0} | form      | %C2%A0      |

  Rule: Only the component and form sets encode the percent sign
    With the others, decoding the result need not give the text back. No set looks at what follows
    the sign.
    See https://url.spec.whatwg.org/#string-percent-encode-after-encoding

    Scenario Outline: Text that already holds an escape
      When "%41%2f%" is percent-encoded with the "<set>" set
      Then the result is "<result>"

      Examples:
        | set           | result        |
        | c0-control    | %41%2f%       |
        | fragment      | %41%2f%       |
        | query         | %41%2f%       |
        | special-query | %41%2f%       |
        | path          | %41%2f%       |
        | userinfo      | %41%2f%       |
        | component     | %2541%252f%25 |
        | form          | %2541%252f%25 |

  Rule: Decoding turns each escape into one byte
    The result is bytes, which need not be ASCII or UTF-8. Other text gives its own UTF-8 bytes.
    See https://url.spec.whatwg.org/#string-percent-decode
    See https://url.spec.whatwg.org/#percent-decode

    Scenario Outline: Escapes and plain text
      When "<text>" is percent-decoded
      Then the bytes are <bytes>

      Examples:
        | text      | bytes                    | why                            |
        |           | []                       |                                |
        | a         | [97]                     |                                |
        | %41       | [65]                     |                                |
        | a%20b     | [97, 32, 98]             |                                |
        | %00       | [0]                      |                                |
        | %2F%2f    | [47, 47]                 | delimiters too, in either case |
        | %aB%Cd    | [171, 205]               |                                |
        | %414      | [65, 52]                 | only two digits are read       |
        | %2541     | [37, 52, 49]             | only once                      |
        | a+b       | [97, 43, 98]             | a plus sign is not a space     |
        | %C3%A9    | [195, 169]               |                                |
        | é         | [195, 169]               |                                |
        | 😀%21     | [240, 159, 152, 128, 33] |                                |
        | %EF%BB%BF | [239, 187, 191]          | a byte order mark stays        |

    @misconception
    Scenario Outline: An escape can be any byte
      When "<text>" is percent-decoded
      Then the bytes are <bytes>

      Examples:
        | text      | bytes           |
        | %80       | [128]           |
        | %E9       | [233]           |
        | %FF%FE    | [255, 254]      |
        | %C0%80    | [192, 128]      |
        | %ED%A0%80 | [237, 160, 128] |

    Scenario: Each hex digit in each place
      Given ${n} is each number from 0 to 15
      And ${digit} is each of ["${hex(n, 1)}", "${lower(hex(n, 1))}"]
      When "%${digit}1%1${digit}" is percent-decoded
      Then the bytes are [${n * 16 + 1}, ${16 + n}]

    Scenario: No other punctuation starts an escape, or hides the next one
      Given ${c} is each code point of U+0020 to U+002F except "%"
      When "${c}41414141%42" is percent-decoded
      Then the bytes are [${codePoint(c)}, 52, 49, 52, 49, 52, 49, 52, 49, 66]

    @optional
    Scenario: A lone surrogate gives the bytes of U+FFFD
      The algorithm takes scalar values, into which JavaScript's APIs convert a string.

      When "\u{D800}%41" is percent-decoded
      Then the bytes are [239, 191, 189, 65]

  Rule: A percent sign without two hex digits is left alone
    Decoding never fails, and goes on with the very next byte.
    See https://url.spec.whatwg.org/#percent-decode

    Scenario Outline: Broken escapes
      When "<text>" is percent-decoded
      Then the bytes are <bytes>

      Examples:
        | text    | bytes                     |
        | %       | [37]                      |
        | a%      | [97, 37]                  |
        | %4      | [37, 52]                  |
        | %%      | [37, 37]                  |
        | %%41    | [37, 65]                  |
        | %4%41   | [37, 52, 65]              |
        | %41%    | [65, 37]                  |
        | %41%4   | [65, 37, 52]              |
        | %%34%31 | [37, 52, 49]              |
        | %u0041  | [37, 117, 48, 48, 52, 49] |
        | %0x41   | [37, 48, 120, 52, 49]     |
        | %é      | [37, 195, 169]            |
        | %4ı     | [37, 52, 196, 177]        |
        | %４1    | [37, 239, 188, 148, 49]   |

    Scenario: The neighbours of the hex digits, signs and spaces
      Given ${c} is each code point of U+0000, U+0009, U+0010, U+0019 and " +-./:@G_`g"
      When "%${c}1" is percent-decoded
      Then the bytes are [37, ${codePoint(c)}, 49]
      When "%1${c}" is percent-decoded
      Then the bytes are [37, 49, ${codePoint(c)}]
