Feature: encodeURI and encodeURIComponent
  Both write text as percent-encoded UTF-8 with upper-case hex digits. `encodeURI` is for a whole
  URI and keeps its delimiters. `encodeURIComponent` is for one piece of data, and encodes them. In
  all else they are the same. Their sets come from RFC 2396 and have not followed RFC 3986.

  Rule: Letters, digits and nine marks always stay
    The marks are `-_.!~*'()`. RFC 3986 has since reserved `!*'()`, but JavaScript still keeps them.
    See https://tc39.es/ecma262/#sec-encode

    Scenario Outline: What both keep and what both encode
      When "<text>" is passed to encodeURI
      Then the result is "<result>"
      When "<text>" is passed to encodeURIComponent
      Then the result is "<result>"

      Examples:
        | text             | result             | why                                          |
        |                  |                    |                                              |
        | AZaz09           | AZaz09             |                                              |
        | -_.!~*'()        | -_.!~*'()          | all nine marks                               |
        | it's             | it's               | the result is not safe inside single quotes  |
        | ..               | ..                 | still a dot segment if put in a path         |
        | red shoes        | red%20shoes        | never a plus                                 |
        | \u{20}a\u{20}    | %20a%20            | nothing is trimmed                           |
        | \u{22}\u{3C}>    | %22%3C%3E          |                                              |
        | \u{5C}^`{\u{7C}} | %5C%5E%60%7B%7C%7D |                                              |
        | []               | %5B%5D             | reserved in RFC 3986, but not in RFC 2396    |
        | a\u{0}b          | a%00b              | NUL is one byte, and does not end the string |
        | a\u{A}b\u{D}c    | a%0Ab%0Dc          | line ends are not normalized                 |
        | \u{7F}           | %7F                |                                              |

    Scenario: encodeURIComponent encodes every other ASCII code point
      Given ${c} is each code point of U+0000 to U+007F
      And ${out} is "${c}" with U+0000 to U+007F except U+0041 to U+005A, U+0061 to U+007A, U+0030 to U+0039 and "-_.!~*'()" percent-encoded
      When "a${c}b" is passed to encodeURIComponent
      Then the result is "a${out}b"

  Rule: encodeURI also keeps eleven delimiters
    They are `;/?:@&=+$,#`. It does not parse the URI, so it keeps them wherever they are.
    See https://tc39.es/ecma262/#sec-encodeuri-uri
    See https://tc39.es/ecma262/#sec-encodeuricomponent-uricomponent

    Scenario Outline: A whole URI against one component
      When "<text>" is passed to encodeURI
      Then the result is "<uri>"
      When "<text>" is passed to encodeURIComponent
      Then the result is "<component>"

      Examples:
        | text                   | uri                      | component                         | why                               |
        | ;/?:@&=+$,#            | ;/?:@&=+$,#              | %3B%2F%3F%3A%40%26%3D%2B%24%2C%23 | all eleven                        |
        | http://example.com/a b | http://example.com/a%20b | http%3A%2F%2Fexample.com%2Fa%20b  |                                   |
        | R&D                    | R&D                      | R%26D                             | encodeURI lets data split a query |
        | C#                     | C#                       | C%23                              | or start a fragment               |
        | a#b#c                  | a#b#c                    | a%23b%23c                         | even a second number sign stays   |
        | joe@example.com        | joe@example.com          | joe%40example.com                 |                                   |
        | http://[::1]/          | http://%5B::1%5D/        | http%3A%2F%2F%5B%3A%3A1%5D%2F     | an IPv6 host is ruined            |
        | //é.example            | //%C3%A9.example         | %2F%2F%C3%A9.example              | a host gets no Punycode           |
        | /a/../b                | /a/../b                  | %2Fa%2F..%2Fb                     | nothing is resolved               |
        | ?q=中&r=文             | ?q=%E4%B8%AD&r=%E6%96%87 | %3Fq%3D%E4%B8%AD%26r%3D%E6%96%87  |                                   |

    Scenario: encodeURI encodes every other ASCII code point
      Given ${c} is each code point of U+0000 to U+007F
      And ${out} is "${c}" with U+0000 to U+007F except U+0041 to U+005A, U+0061 to U+007A, U+0030 to U+0039, "-_.!~*'()" and ";/?:@&=+$,#" percent-encoded
      When "a${c}b" is passed to encodeURI
      Then the result is "a${out}b"

  Rule: A percent sign is always encoded
    The URL parser leaves an escape alone, but these functions do not. Encoding twice changes the
    text twice.
    See https://tc39.es/ecma262/#sec-encode

    Scenario Outline: Escapes in the argument
      When "<text>" is passed to encodeURI
      Then the result is "<uri>"
      When "<text>" is passed to encodeURIComponent
      Then the result is "<component>"

      Examples:
        | text    | uri              | component        |
        | 100%    | 100%25           | 100%25           |
        | /r%26d  | /r%2526d         | %2Fr%2526d       |
        | %20     | %2520            | %2520            |
        | %25     | %2525            | %2525            |
        | %2f     | %252f            | %252f            |
        | %C3%A9é | %25C3%25A9%C3%A9 | %25C3%25A9%C3%A9 |
        | %zz     | %25zz            | %25zz            |
        | %u4E2D  | %25u4E2D         | %25u4E2D         |

  Rule: Every other code point becomes the escapes of its UTF-8 bytes
    A surrogate pair is one code point, and takes four bytes.
    See https://tc39.es/ecma262/#sec-encode

    Scenario Outline: Text beyond ASCII
      When "<text>" is passed to encodeURI
      Then the result is "<result>"
      When "<text>" is passed to encodeURIComponent
      Then the result is "<result>"

      Examples:
        | text        | result                   | why                                      |
        | café        | caf%C3%A9                | not the Latin-1 byte E9                  |
        | cafe\u{301} | cafe%CC%81               | nothing is normalized                    |
        | \u{A0}      | %C2%A0                   |                                          |
        | ª²          | %C2%AA%C2%B2             | only ASCII letters and digits stay       |
        | Ł           | %C5%81                   | its low byte is the letter A             |
        | į           | %C4%AF                   | its low byte is a slash                  |
        | €           | %E2%82%AC                |                                          |
        | \u{212A}    | %E2%84%AA                | the Kelvin sign is not a K               |
        | 春节        | %E6%98%A5%E8%8A%82       |                                          |
        | ／          | %EF%BC%8F                | a full-width slash is no delimiter       |
        | \u{FEFF}a   | %EF%BB%BFa               | a byte order mark is text                |
        | 🌲          | %F0%9F%8C%B2             | not the two surrogates, three bytes each |
        | a🌲b        | a%F0%9F%8C%B2b           |                                          |
        | 🌲🌲        | %F0%9F%8C%B2%F0%9F%8C%B2 |                                          |
        | 𠮷          | %F0%A0%AE%B7             |                                          |
        | \u{10041}   | %F0%90%81%81             | its low 16 bits are the letter A         |
        | \u{1D800}   | %F0%9D%A0%80             | its low 16 bits are a surrogate          |

  Rule: A lone surrogate is a URIError
    UTF-8 cannot express one. `URL` and `TextEncoder` put U+FFFD in its place; these functions throw.
    Cutting a string in the middle of an emoji is the usual cause.
    See https://tc39.es/ecma262/#sec-encode
    See https://tc39.es/ecma262/#sec-codepointat

    Scenario Outline: Surrogates without a partner
      When "<text>" is passed to encodeURI
      Then it is rejected
      When "<text>" is passed to encodeURIComponent
      Then it is rejected

      Examples:
        | text              | why                                         |
        | \u{D800}          | the first high surrogate                    |
        | \u{DBFF}          | the last                                    |
        | \u{DC00}          | the first low surrogate                     |
        | \u{DFFF}          | the last                                    |
        | tree \u{D83C}     | half an emoji at the end                    |
        | \u{DF32} tree     | the other half at the start                 |
        | \u{D83C}a         |                                             |
        | \u{D83C}a\u{DF32} | the halves must touch                       |
        | \u{DF32}\u{D83C}  | the wrong order                             |
        | \u{D800}\u{DBFF}  | the second is just below the low surrogates |
        | \u{D800}\u{E000}  | the second is just above them               |
        | \u{D7FF}\u{DC00}  | the first is just below the high surrogates |
        | \u{DC00}\u{DC00}  | the first is just above them                |
        | \u{D83C}🌲        | a pair follows                              |
        | 🌲\u{DF32}        | a pair precedes                             |
        | é中\u{D800}       |                                             |
