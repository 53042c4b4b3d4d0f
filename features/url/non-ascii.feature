Feature: Text outside ASCII
  A parsed URL holds only ASCII. Everywhere but in a domain, other text is written as the
  percent-encoded bytes of its UTF-8 form. The one exception, the query of a link in a page that is
  not UTF-8, has a feature of its own.

  Rule: Outside a domain, code points above U+007E are encoded as UTF-8
    That includes C1 controls, private-use code points and noncharacters.
    See https://url.spec.whatwg.org/#c0-control-percent-encode-set
    See https://url.spec.whatwg.org/#string-utf-8-percent-encode

    Scenario Outline: The first and last code point of each length
      When the URL "http://host/<text>" is parsed
      Then the href is "http://host/<escapes>"

      Examples:
        | text       | escapes      | why                                                   |
        | \u{80}     | %C2%80       | the first of two bytes                                |
        | \u{FF}     | %C3%BF       | not the Latin-1 byte                                  |
        | \u{7FF}    | %DF%BF       |                                                       |
        | \u{800}    | %E0%A0%80    | the first of three bytes                              |
        | \u{D7FF}   | %ED%9F%BF    | the last before the surrogates                        |
        | \u{E000}   | %EE%80%80    | the first after them                                  |
        | \u{FFFF}   | %EF%BF%BF    |                                                       |
        | \u{10000}  | %F0%90%80%80 | the first of four bytes, and of two UTF-16 code units |
        | \u{10FFFF} | %F4%8F%BF%BF |                                                       |

    Scenario: The edges of UTF-8 and UTF-16 in each part
      Given ${c} is each code point of U+0080, U+009F, U+00A0, U+00FF, U+0100, U+07FF, U+0800, U+D7FF, U+E000, U+FDD0, U+FEFF, U+FFFD, U+FFFE, U+FFFF, U+10000, U+103FF, U+10400, U+1FFFF, U+100000 and U+10FFFF
      And ${e} is "${percent(c)}"
      And each row of:
        | url                                  | href                                 |
        | http://${c}:${c}@h/${c}?${c}#${c}    | http://${e}:${e}@h/${e}?${e}#${e}    |
        | file:///${c}?${c}#${c}               | file:///${e}?${e}#${e}               |
        | demo://${c}:${c}@${c}/${c}?${c}#${c} | demo://${e}:${e}@${e}/${e}?${e}#${e} |
        | demo:${c}?${c}#${c}                  | demo:${e}?${e}#${e}                  |
      When the URL "${url}" is parsed
      Then the href is "${href}"

    Scenario: A code point whose low byte is a delimiter is not one
      Given ${delimiter} is each code point of "/\u{5C}?#@:[]%. "
      And ${offset} is each of [128, 256, 65536]
      And ${c} is "${char(offset + codePoint(delimiter))}"
      And ${e} is "${percent(c)}"
      When the URL "ws://a${c}b@h/c${c}d?e${c}f" is parsed
      Then the href is "ws://a${e}b@h/c${e}d?e${e}f"
      When the URL "demo://a${c}b/" is parsed
      Then the href is "demo://a${e}b/"

  Rule: Text outside a domain is not normalized
    See https://url.spec.whatwg.org/#path-state
    See https://url.spec.whatwg.org/#query-state
    See https://url.spec.whatwg.org/#fragment-state

    Scenario Outline: Composed, decomposed and compatibility forms stay apart
      When the URL "http://host/<text>?<text>#<text>" is parsed
      Then the href is "http://host/<escapes>?<escapes>#<escapes>"

      Examples:
        | text             | escapes                     | why                            |
        | é                | %C3%A9                      |                                |
        | e\u{301}         | e%CC%81                     |                                |
        | É                | %C3%89                      |                                |
        | \u{212B}         | %E2%84%AB                   | the Angstrom sign              |
        | ﬁ                | %EF%AC%81                   |                                |
        | a\u{AD}\u{200D}b | a%C2%AD%E2%80%8Db           | invisible characters stay      |
        | ／？＃           | %EF%BC%8F%EF%BC%9F%EF%BC%83 | full-width delimiters are text |

  Rule: A lone surrogate is read as U+FFFD
    A JavaScript string can hold half of a surrogate pair. The URL API replaces each such half
    before parsing starts.
    See https://url.spec.whatwg.org/#url-class
    See https://webidl.spec.whatwg.org/#idl-USVString

    Scenario Outline: Each unpaired half is replaced
      When the URL "http://host/<text>" is parsed
      Then the href is "http://host/<escapes>"

      Examples:
        | text                  | escapes               | why                                 |
        | a\u{D83D}             | a%EF%BF%BD            |                                     |
        | \u{D83D}a             | %EF%BF%BDa            |                                     |
        | \u{DE00}a             | %EF%BF%BDa            |                                     |
        | \u{DE00}\u{D83D}      | %EF%BF%BD%EF%BF%BD    | the wrong order                     |
        | \u{D83D}\u{D83D}      | %EF%BF%BD%EF%BF%BD    |                                     |
        | \u{DE00}\u{DE00}      | %EF%BF%BD%EF%BF%BD    |                                     |
        | \u{D83D}😀            | %EF%BF%BD%F0%9F%98%80 |                                     |
        | 😀\u{DE00}            | %F0%9F%98%80%EF%BF%BD |                                     |
        | \u{D83D}\u{E000}      | %EF%BF%BD%EE%80%80    |                                     |
        | \u{D83D}\u{9}\u{DE00} | %EF%BF%BD%EF%BF%BD    | removing the tab does not join them |
        | \u{D83D}/../a         | a                     | the slash after it is still a slash |

    Scenario: In each part
      Given ${c} is each code point of U+D800, U+DBFF, U+DC00 and U+DFFF
      And ${e} is "%EF%BF%BD"
      And each row of:
        | url                 | href                |
        | http://${c}:${c}@h/ | http://${e}:${e}@h/ |
        | http://h/${c}?q     | http://h/${e}?q     |
        | http://h/?${c}#f    | http://h/?${e}#f    |
        | http://h/#${c}      | http://h/#${e}      |
        | file:///${c}        | file:///${e}        |
        | demo://${c}:8       | demo://${e}:8       |
        | demo:${c}           | demo:${e}           |
      When the URL "${url}" is parsed
      Then the href is "${href}"

    Scenario Outline: In references and bases
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"

      Examples:
        | url      | base                          | href                              |
        | \u{D800} | http://host/a/b               | http://host/a/%EF%BF%BD           |
        | #f       | http://host/\u{DC00}?\u{D800} | http://host/%EF%BF%BD?%EF%BF%BD#f |

    Scenario Outline: A domain, scheme or port cannot hold one
      When the URL "<url>" is parsed
      Then it is rejected

      Examples:
        | url                    |
        | http://a\u{D800}b/     |
        | http://\u{DC00}/       |
        | file://a\u{DFFF}/      |
        | http://[::\u{D800}]/   |
        | http://host:8\u{D800}/ |
        | a\u{D800}:b            |
