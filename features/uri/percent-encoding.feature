Feature: Percent-encoding and character classes in the RFCs
  A triplet, `%` and two hex digits, stands for one octet. An unreserved character means the same
  as its triplet. A reserved one does not: written as itself it may be a delimiter, and as a
  triplet it is data. Every other character can appear only as triplets.
  See https://www.rfc-editor.org/rfc/rfc3986#section-2

  Rule: "%" is always followed by two hex digits
    See https://www.rfc-editor.org/rfc/rfc3986#section-2.1

    Scenario: Either digit may be any hex digit, in either case
      Given ${c} is each code point of "0123456789ABCDEFabcdef"
      When "demo:%${c}${c}" is matched against the rule "URI"
      Then it is valid

    Scenario: Neither may be a neighbour of the hex digits
      Given ${c} is each code point of U+0010, U+0019, "/:@G`g" and U+FF11
      And ${triplet} is each of ["%${c}0", "%0${c}"]
      When the URI "demo:${triplet}" is parsed
      Then it is rejected

    Scenario: A short or malformed triplet is an error in every component
      Given ${bad} is each of ["%", "%4", "%%41", "%41%", "%u0041", "%+1"]
      And ${uri} is each of ["//${bad}@h", "//${bad}", "${bad}", "/${bad}?", "?${bad}", "#${bad}", "demo://h/?${bad}", "demo://h/#${bad}"]
      When the URI "${uri}" is parsed
      Then it is rejected

  Rule: A triplet is an octet, and is decoded once
    See https://www.rfc-editor.org/rfc/rfc3986#section-2.1
    See https://www.rfc-editor.org/rfc/rfc3986#section-2.4

    @misconception
    Scenario Outline: "%XX" is not an ASCII code
      It is any of the 256 octets. Several may make one UTF-8 character, or they may be no text at all.

      When the URI data "<data>" is decoded
      Then the bytes are <bytes>
      When the URI "http://example.com/<data>" is parsed
      Then the path is "/<data>"

      Examples:
        | data      | bytes           | why                                |
        | %80       | [128]           | the first octet above ASCII        |
        | %FF       | [255]           | never part of UTF-8                |
        | %C3%A9    | [195, 169]      | "é" in UTF-8                       |
        | %E9       | [233]           | "é" in Latin-1                     |
        | %D6%D0    | [214, 208]      | "中" in GBK                         |
        | %C0%AF    | [192, 175]      | an overlong form, which is not "/" |
        | %ED%A0%80 | [237, 160, 128] | the bytes of a surrogate           |

    Scenario: A parser may refuse an encoded NUL, but not stop at it
      See https://www.rfc-editor.org/rfc/rfc3986#section-2.1
      See https://www.rfc-editor.org/rfc/rfc3986#section-7.3

      When the URI "demo://a%00b@h/c%00d" is parsed
      Then the userinfo is "a%00b"
      And the path is "/c%00d"
      And it may also be rejected
      When the URI "demo://h/a/..%00/b" is normalized
      Then the result is "demo://h/a/..%00/b"
      And it may also be rejected
      When the URI data "%00a" is decoded
      Then the bytes are [0, 97]
      And it may also be rejected

    Scenario Outline: Decoding changes triplets and nothing else
      When the URI data "<data>" is decoded
      Then the bytes are <bytes>

      Examples:
        | data      | bytes        | why                              |
        |           | []           |                                  |
        | a%20b     | [97, 32, 98] |                                  |
        | a+b       | [97, 43, 98] | "+" is a space only in form data |
        | %2f%2F    | [47, 47]     | either case                      |
        | %aB%Cd    | [171, 205]   | mixed case                       |
        | %0D%0A    | [13, 10]     | line ends are not converted      |
        | %2541     | [37, 52, 49] | once only                        |
        | %25%34%31 | [37, 52, 49] | once only                        |
        | %414      | [65, 52]     | two digits only                  |

    @optional
    Scenario: Malformed data is refused
      The RFC gives it no meaning, and many decoders leave it as it is.

      Given ${data} is each of ["%", "a%4", "%zz", "%41%", "%u0041"]
      When the URI data "${data}" is decoded
      Then it is rejected

  Rule: Data is made safe by encoding all of its UTF-8 but the unreserved characters
    See https://www.rfc-editor.org/rfc/rfc3986#section-2.3
    See https://www.rfc-editor.org/rfc/rfc3986#section-2.5

    Scenario Outline: Reserved and other characters become triplets
      Upper-case hex digits are advised, and lower-case ones are equivalent.

      When "<text>" is encoded as URI data
      Then the result is "<encoded>"
      And the result may also be "${lower(`<encoded>`)}"

      Examples:
        | text                          | encoded                     | why                                      |
        | a b                           | a%20b                       | never "+"                                |
        | a+b                           | a%2Bb                       |                                          |
        | 100%                          | 100%25                      |                                          |
        | %41                           | %2541                       | data that looks encoded is encoded again |
        | :/?#[]@                       | %3A%2F%3F%23%5B%5D%40       | the general delimiters                   |
        | $&+,;=                        | %24%26%2B%2C%3B%3D          | sub-delimiters                           |
        | \u{22}\u{3C}>\u{5C}^`{\u{7C}} | %22%3C%3E%5C%5E%60%7B%7C%7D | never allowed                            |
        | \u{0}\u{9}\u{A}\u{1F}\u{7F}   | %00%09%0A%1F%7F             | controls                                 |
        | \u{80}\u{7FF}                 | %C2%80%DF%BF                | two octets                               |
        | \u{800}\u{FFFF}               | %E0%A0%80%EF%BF%BF          | three octets                             |
        | \u{10000}\u{10FFFF}           | %F0%90%80%80%F4%8F%BF%BF    | four octets                              |

    @optional
    Scenario: So should the sub-delimiters that RFC 2396 left unreserved
      Data must be encoded only where it would be taken for a delimiter, and these seldom are one.
      See https://www.rfc-editor.org/rfc/rfc3986#section-2.2

      When "!'()*" is encoded as URI data
      Then the result is "%21%27%28%29%2A"
      And the result may also be "%21%27%28%29%2a"

    @optional
    Scenario: Unreserved characters should stay
      Their triplets are equivalent, so an encoder that writes those is not wrong.

      Given ${text} is each of ["", "-._~", "~joe", "0123456789", "abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
      When "${text}" is encoded as URI data
      Then the result is "${text}"

    @misconception
    Scenario: "~" need not be written as "%7E"
      It was unsafe in RFC 1738. Now it is unreserved, and normalization decodes it.
      See https://www.rfc-editor.org/rfc/rfc3986#section-2.3
      See https://www.rfc-editor.org/rfc/rfc1738#section-2.2

      When the URI character "~" is classified
      Then the class is "unreserved"
      And the legacyClass is "unsafe"
      When the URI "http://example.com/%7Ejoe" is normalized
      Then the result is "http://example.com/~joe"
      When the URL "http://example.com/~joe" is parsed
      Then the href is "http://example.com/~joe"

  Rule: RFC 3986 has unreserved characters, general delimiters and sub-delimiters
    See https://www.rfc-editor.org/rfc/rfc3986#section-2.2
    See https://www.rfc-editor.org/rfc/rfc3986#section-2.3

    Scenario: Letters, digits and "-._~" are unreserved
      Given ${c} is each code point of U+0030 to U+0039, U+0041 to U+005A, U+0061 to U+007A and "-._~"
      When the URI character "${c}" is classified
      Then the class is "unreserved"

    Scenario: Seven characters delimit the generic components
      Given ${c} is each code point of ":/?#[]@"
      When the URI character "${c}" is classified
      Then the class is "gen-delims"

    Scenario: Eleven are left to schemes and applications
      Given ${c} is each code point of "!$&'()*+,;="
      When the URI character "${c}" is classified
      Then the class is "sub-delims"

    Scenario: The rest of ASCII is in no class
      Given ${c} is each code point of U+0000 to U+0020, U+007F, "\u{22}\u{3C}>\u{5C}^`{|}" and "%"
      When the URI character "${c}" is classified
      Then the class is "other"

    @optional
    Scenario: Only one character has a class
      Given ${text} is each of ["", "ab"]
      When the URI character "${text}" is classified
      Then it is rejected

    @misconception
    Scenario: A URL holds more than letters, digits and "$-_.+!*'(),"
      That list from RFC 1738 leaves out the reserved characters. IRIs and the URL Standard also
      take text outside ASCII.
      See https://www.rfc-editor.org/rfc/rfc1738#section-2.2
      See https://www.rfc-editor.org/rfc/rfc3987#section-2.2
      See https://url.spec.whatwg.org/#url-code-points

      When "http://[::1]/~a;b=c/@d:e?f&g=%20#h" is matched against the rule "URI"
      Then it is valid
      When "http://example.com/水" is matched against the rule "IRI"
      Then it is valid
      When the URL "http://example.com/水" is validated
      Then it is valid

  Rule: RFC 1738 had unreserved, reserved and unsafe characters
    Unsafe characters had to be encoded everywhere, because gateways changed them or because they
    set a URL off from the text around it.
    See https://www.rfc-editor.org/rfc/rfc1738#section-2.2

    Scenario: Letters, digits and eleven marks could always be written
      Given ${c} is each code point of U+0030 to U+0039, U+0041 to U+005A, U+0061 to U+007A and "$-_.+!*'(),"
      When the URI character "${c}" is classified
      Then the legacyClass is "unreserved"

    Scenario: A scheme could reserve seven characters
      Given ${c} is each code point of ";/?:@=&"
      When the URI character "${c}" is classified
      Then the legacyClass is "reserved"

    Scenario: Fifteen characters were unsafe
      Given ${c} is each code point of U+0020 and "\u{3C}>\u{22}#%{}|\u{5C}^~[]`"
      When the URI character "${c}" is classified
      Then the legacyClass is "unsafe"

    Scenario: Controls and all outside ASCII had no graphic character
      Given ${c} is each code point of U+0000 to U+001F, U+007F, U+0080, U+00FF, U+0161 and U+10061
      When the URI character "${c}" is classified
      Then the legacyClass is "non-graphic"
