Feature: escape
  `escape` is older than UTF-8 in URLs. ECMAScript keeps it in Annex B, which web browsers must
  implement. It works on UTF-16 code units, one at a time, and never fails. Beyond ASCII its output
  is not percent-encoded UTF-8, so only `unescape` can read it.

  Rule: Letters, digits and seven marks stay
    The marks are `@*_+-./`. The set is neither RFC 3986's unreserved characters nor that of
    `encodeURIComponent`: `@`, `+` and `/` stay, while `~`, `!`, `'`, `(` and `)` do not.
    See https://tc39.es/ecma262/#sec-escape-string

    Scenario Outline: ASCII text
      When "<text>" is passed to escape
      Then the result is "<result>"

      Examples:
        | text                     | result                         | why                                           |
        |                          |                                |                                               |
        | AZaz09                   | AZaz09                         |                                               |
        | @*_+-./                  | @*_+-./                        | all seven marks                               |
        | desk@example.com         | desk@example.com               |                                               |
        | @                        | @                              | next to A, and kept                           |
        | a@b@c d                  | a@b@c%20d                      |                                               |
        | 1+1                      | 1+1                            | a form decoder will read this plus as a space |
        | red shoes                | red%20shoes                    | never a plus                                  |
        | ~!'()                    | %7E%21%27%28%29                | encodeURIComponent keeps these                |
        | ;?:&=$,#                 | %3B%3F%3A%26%3D%24%2C%23       | encodeURI keeps these                         |
        | http://example.com/a?b=c | http%3A//example.com/a%3Fb%3Dc |                                               |
        | 100%                     | 100%25                         |                                               |
        | %20                      | %2520                          | an escape is escaped again                    |
        | %u4E2D                   | %25u4E2D                       |                                               |
        | a\u{0}b                  | a%00b                          | NUL does not end the string                   |
        | \u{9}\u{A}\u{D}          | %09%0A%0D                      | padded to two digits                          |
        | \u{20}a\u{20}            | %20a%20                        | nothing is trimmed                            |

    Scenario: Every other ASCII code point becomes two upper-case hex digits
      Given ${c} is each code point of U+0000 to U+007F
      And ${out} is "${c}" with U+0000 to U+007F except U+0041 to U+005A, U+0061 to U+007A, U+0030 to U+0039 and "@*_+-./" percent-encoded
      When "a${c}b" is passed to escape
      Then the result is "a${out}b"

  Rule: A code unit up to U+00FF takes two hex digits
    The digits are the code unit's number, which is its Latin-1 byte and not its UTF-8.
    See https://tc39.es/ecma262/#sec-escape-string

    Scenario Outline: Latin-1 text
      When "<text>" is passed to escape
      Then the result is "<result>"

      Examples:
        | text   | result    | why                               |
        | \u{80} | %80       | the first code unit beyond ASCII  |
        | \u{A0} | %A0       |                                   |
        | café   | caf%E9    | UTF-8 would be %C3%A9             |
        | £5     | %A35      |                                   |
        | ªµº    | %AA%B5%BA | letters, but not ASCII letters    |
        | ²      | %B2       | a digit, but not an ASCII digit   |
        | Á      | %C1       | A with the high bit set           |
        | ÿ      | %FF       | the last with two digits          |
        | ÿĀ     | %FF%u0100 | each code unit picks its own form |
        | 中é    | %u4E2D%E9 |                                   |

  Rule: A code unit above U+00FF becomes %u and four hex digits
    The `u` is lower case and the digits are upper case.
    See https://tc39.es/ecma262/#sec-escape-string

    Scenario Outline: Other text of the basic plane
      When "<text>" is passed to escape
      Then the result is "<result>"

      Examples:
        | text                             | result                   | why                                       |
        | Ā                                | %u0100                   | the first with four digits, padded        |
        | Ł                                | %u0141                   | its low byte is the letter A              |
        | ī                                | %u012B                   | its low byte is a plus                    |
        | €                                | %u20AC                   | not the byte 80 of windows-1252           |
        | \u{FFF}\u{1000}                  | %u0FFF%u1000             |                                           |
        | 中文                             | %u4E2D%u6587             |                                           |
        | 春节 2027                        | %u6625%u8282%202027      |                                           |
        | Ａ１                             | %uFF21%uFF11             | full-width letters and digits are escaped |
        | \u{212A}                         | %u212A                   | the Kelvin sign is not a K                |
        | e\u{301}                         | e%u0301                  | nothing is normalized                     |
        | \u{FEFF}a                        | %uFEFFa                  | a byte order mark is text                 |
        | \u{ABCD}\u{EF01}\u{2345}\u{6789} | %uABCD%uEF01%u2345%u6789 | every hex digit                           |

    Scenario: A long text grows by the same measure, whatever its length in UTF-8
      Given ${c} is each code point of U+0100 to U+0103, U+0420 to U+0423, U+07FF, U+0800 and U+4E2D
      And ${after} is each of ["", "a"]
      And ${text} is "${c}${after}"
      And ${escaped} is "%u${hex(codePoint(c), 4)}${after}"
      When "${repeat(text, 24)}" is passed to escape
      Then the result is "${repeat(escaped, 24)}"

  Rule: escape sees code units, so a supplementary code point takes two escapes
    It never looks at whether surrogates are paired.
    See https://tc39.es/ecma262/#sec-escape-string

    @misconception
    Scenario: escape does not give code points
      U+1F600 comes out as its surrogates D83D and DE00.

      When "é中😀" is passed to escape
      Then the result is "%E9%u4E2D%uD83D%uDE00"

    Scenario Outline: Pairs and lone surrogates
      When "<text>" is passed to escape
      Then the result is "<result>"

      Examples:
        | text             | result             | why                              |
        | \u{10000}        | %uD800%uDC00       | the first pair                   |
        | 𠮷a              | %uD842%uDFB7a      |                                  |
        | \u{10041}        | %uD800%uDC41       | its low 16 bits are the letter A |
        | \u{10FFFF}       | %uDBFF%uDFFF       | the last pair                    |
        | \u{D800}         | %uD800             | encodeURI would throw            |
        | a\u{DBFF}b       | a%uDBFFb           |                                  |
        | \u{DC00}         | %uDC00             |                                  |
        | \u{DFFF}\u{D800} | %uDFFF%uD800       | the wrong order                  |
        | \u{D83D}😀       | %uD83D%uD83D%uDE00 |                                  |
