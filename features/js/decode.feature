Feature: decodeURI and decodeURIComponent
  Both read escapes as UTF-8. `decodeURIComponent` decodes them all. `decodeURI` leaves those that
  would turn into delimiters, so that a URI keeps its structure. What they refuse is in
  `decode-errors.feature`.

  Rule: An escape of an ASCII byte gives that character
    The hex digits may be in either case.
    See https://tc39.es/ecma262/#sec-decode

    Scenario Outline: Escapes that both decode
      When "<text>" is passed to decodeURI
      Then the result is "<result>"
      When "<text>" is passed to decodeURIComponent
      Then the result is "<result>"

      Examples:
        | text            | result     | why                                             |
        |                 |            |                                                 |
        | red%20shoes     | red shoes  |                                                 |
        | %41%7a%30       | Az0        | no encoder would write these, but they are read |
        | %414            | A4         | exactly two digits are read                     |
        | %21%27%28%29%2A | !'()*      | reserved in RFC 3986, but not here              |
        | %5B%5D          | []         | the same                                        |
        | %2E%2e          | ..         |                                                 |
        | %5c             | \u{5C}     |                                                 |
        | a%00b           | a\u{0}b    |                                                 |
        | %0D%0A          | \u{D}\u{A} |                                                 |

    Scenario: decodeURIComponent decodes every ASCII escape
      Given ${n} is each number from 0 to 0x7F
      When "%${hex(n, 2)}%${lower(hex(n, 2))}" is passed to decodeURIComponent
      Then the result is "${char(n)}${char(n)}"

  Rule: decodeURI leaves the escapes of eleven delimiters as they are written
    They are `;/?:@&=+$,#`. The three characters are copied, so their letter case does not change.
    See https://tc39.es/ecma262/#sec-decodeuri-encodeduri
    See https://tc39.es/ecma262/#sec-decode

    Scenario Outline: A whole URI against one component
      When "<text>" is passed to decodeURI
      Then the result is "<uri>"
      When "<text>" is passed to decodeURIComponent
      Then the result is "<component>"

      Examples:
        | text                              | uri                               | component   | why                                |
        | %3B%2F%3F%3A%40%26%3D%2B%24%2C%23 | %3B%2F%3F%3A%40%26%3D%2B%24%2C%23 | ;/?:@&=+$,# | all eleven                         |
        | a%2fb%41                          | a%2fbA                            | a/bA        | lower case stays lower case        |
        | %2F%2f%3a%3A                      | %2F%2f%3a%3A                      | //::        |                                    |
        | /a%2Fb/c%20d                      | /a%2Fb/c d                        | /a/b/c d    |                                    |
        | ?q=R%26D                          | ?q=R%26D                          | ?q=R&D      |                                    |
        | C%23                              | C%23                              | C#          |                                    |
        | %C3%A9%2f%e4%b8%ad                | é%2f中                            | é/中        |                                    |
        | %2F41                             | %2F41                             | /41         |                                    |
        | %C4%AF                            | į                                 | į           | its low byte is a slash            |
        | %E2%80%A3                         | ‣                                 | ‣           | its low byte is a number sign      |
        | %F0%90%80%AF                      | \u{1002F}                         | \u{1002F}   | its low 16 bits are a slash        |
        | %EF%BC%8F                         | ／                                | ／          | a full-width slash is no delimiter |

    Scenario: Each delimiter's escape stays
      Given ${c} is each code point of ";/?:@&=+$,#"
      When "${percent(c)}${lower(percent(c))}" is passed to decodeURI
      Then the result is "${percent(c)}${lower(percent(c))}"

    Scenario: decodeURI decodes every other ASCII escape
      Given ${c} is each code point of U+0000 to U+007F except ";/?:@&=+$,#"
      When "${percent(c)}${lower(percent(c))}" is passed to decodeURI
      Then the result is "${c}${c}"

  Rule: Escapes of other bytes are read as UTF-8
    See https://tc39.es/ecma262/#sec-decode

    Scenario Outline: Two, three and four bytes
      When "<text>" is passed to decodeURI
      Then the result is "<result>"
      When "<text>" is passed to decodeURIComponent
      Then the result is "<result>"

      Examples:
        | text                              | result           | why                                   |
        | caf%C3%A9                         | café             |                                       |
        | %c3%A9%C3%a9                      | éé               | mixed case                            |
        | e%CC%81                           | e\u{301}         | nothing is normalized                 |
        | %E6%98%A5%E8%8A%82                | 春节             |                                       |
        | %E2%82%AC5                        | €5               |                                       |
        | %F0%9F%8C%B2                      | 🌲               | the result is a surrogate pair        |
        | %f0%a0%ae%b7a                     | 𠮷a              |                                       |
        | %F0%9D%A0%80                      | \u{1D800}        | its low 16 bits are a surrogate       |
        | %41%C3%A9%E4%B8%AD%F0%9F%98%80%42 | Aé中😀B          |                                       |
        | %EF%BB%BFa                        | \u{FEFF}a        | a byte order mark stays               |
        | %EF%BF%BD                         | \u{FFFD}         | the replacement character is no error |
        | %EF%B7%90%EF%BF%BE                | \u{FDD0}\u{FFFE} | nor are noncharacters                 |

  Rule: Text is decoded once
    A percent sign that comes from `%25` starts nothing. `decodeURI` does decode `%25`, so its result
    cannot tell `%252F` from `%2F`.
    See https://tc39.es/ecma262/#sec-decode

    Scenario Outline: Escaped percent signs
      When "<text>" is passed to decodeURI
      Then the result is "<result>"
      When "<text>" is passed to decodeURIComponent
      Then the result is "<result>"

      Examples:
        | text       | result |
        | 100%25     | 100%   |
        | %2541      | %41    |
        | %252F      | %2F    |
        | %2525      | %25    |
        | %25%34%31  | %41    |
        | %25zz      | %zz    |
        | %25C3%25A9 | %C3%A9 |

  Rule: Whatever is not an escape is copied
    That includes a plus, characters that no URI may hold, and lone surrogates.
    See https://tc39.es/ecma262/#sec-decode

    Scenario Outline: Text around the escapes
      When "<text>" is passed to decodeURI
      Then the result is "<result>"
      When "<text>" is passed to decodeURIComponent
      Then the result is "<result>"

      Examples:
        | text                         | result             | why                                 |
        | a+b                          | a+b                | only form decoding makes it a space |
        | \u{20}a\u{20}                | \u{20}a\u{20}      |                                     |
        | é%C3%A9é                     | ééé                |                                     |
        | Ã©                           | Ã©                 | literal text is not read as bytes   |
        | 水%20x                       | 水 x               |                                     |
        | 😀%F0%9F%98%80😀             | 😀😀😀             |                                     |
        | ％41                         | ％41               | a full-width percent sign           |
        | ĥ41                          | ĥ41                | its low byte is a percent sign      |
        | \u{D800}                     | \u{D800}           |                                     |
        | \u{DFFF}                     | \u{DFFF}           |                                     |
        | \u{D83D}%41\u{DE00}          | \u{D83D}A\u{DE00}  |                                     |
        | \u{D83D}%F0%9F%98%80\u{DE00} | \u{D83D}😀\u{DE00} |                                     |

    Scenario: Every ASCII code point but the percent sign is copied
      Given ${c} is each code point of U+0000 to U+007F except "%"
      When "%20${c}%20" is passed to decodeURI
      Then the result is " ${c} "
      When "%20${c}%20" is passed to decodeURIComponent
      Then the result is " ${c} "
