Feature: Internationalized Resource Identifiers
  An IRI is a URI in which most of Unicode counts as unreserved. RFC 3987 calls these characters
  `ucschar`. The private-use characters, `iprivate`, are allowed in the query only. Percent-encoding
  their UTF-8 turns an IRI into a URI.
  See https://www.rfc-editor.org/rfc/rfc3987#section-2.2

  Rule: An IRI admits ucschar wherever a URI admits a triplet

    Scenario Outline: Text in any script makes an IRI, but not a URI
      When "<text>" is matched against the rule "IRI"
      Then it is valid
      When "<text>" is matched against the rule "URI"
      Then it is not valid

      Examples:
        | text                       | why                     |
        | http://bücher.example/     | a host                  |
        | demo://josé:señal@h/       | user information        |
        | http://example.com/维基/百科   | a path                  |
        | http://example.com/?q=вода | a query                 |
        | http://example.com/#章      | a fragment              |
        | demo:水                     | a rootless path         |
        | demo:/🌲                    | outside the basic plane |
        | demo:/e\u{301}             | not in NFC              |
        | demo:/a\u{A0}b\u{3000}c    | spaces outside ASCII    |
        | demo:/é%C3%A9é             | beside triplets         |

    Scenario Outline: The scheme, the port, IP literals and triplets stay ASCII
      When "<text>" is matched against the rule "IRI-reference"
      Then it is not valid

      Examples:
        | text           | why                                |
        | aé://h/        | a scheme                           |
        | demo://h:８０/   | a port                             |
        | demo://[::é]/  | an IPv6 address                    |
        | demo://[v1.é]/ | a future address                   |
        | demo://[::1]é/ | after a literal                    |
        | demo:/%éé      | a triplet                          |
        | demo:/%４１      | full-width hex digits              |
        | é/é é          | a space is still an error          |
        | éé:é           | so is a colon in the first segment |

    Scenario: An IRI admits no more ASCII than a URI
      Given ${c} is each code point of U+0000 to U+0020, U+007F, "\u{22}\u{3C}>\u{5C}^`{|}" and "%[]"
      When "demo:/é${c}é" is matched against the rule "IRI"
      Then it is not valid

    Scenario: The edges of ucschar are allowed in every component
      Given ${c} is each code point of U+00A0, U+07FF, U+0800, U+D7FF, U+F900, U+FDCF, U+FDF0, U+FFEF, U+10000, U+1FFFD, U+DFFFD, U+E1000 and U+EFFFD
      And ${text} is each of ["//${c}@h", "//${c}", "${c}", "/${c}", "?${c}", "#${c}"]
      When "${text}" is matched against the rule "IRI-reference"
      Then it is valid
      When the URI character "${c}" is classified
      Then the class is "ucschar"

    Scenario: The code points just outside ucschar and iprivate are allowed in none
      Given ${c} is each code point of U+0080, U+009F, U+FDD0, U+FDEF, U+FFF0, U+FFFD, U+FFFF, U+1FFFE, U+E0000, U+E0FFF, U+EFFFE, U+EFFFF, U+FFFFE, U+FFFFF, U+10FFFE and U+10FFFF
      And ${text} is each of ["//${c}@h", "//${c}", "/${c}", "?${c}", "#${c}"]
      When "${text}" is matched against the rule "IRI-reference"
      Then it is not valid
      When the URI character "${c}" is classified
      Then the class is "other"

    Scenario: Planes 2 to 13 are allowed but for their last two code points
      Given ${plane} is each number from 2 to 13
      And ${start} is ${plane * 0x10000}
      When "demo:${char(start)}${char(start + 0xFFFD)}" is matched against the rule "IRI"
      Then it is valid
      When "demo:${char(start + 0xFFFE)}" is matched against the rule "IRI"
      Then it is not valid
      When "demo:${char(start + 0xFFFF)}" is matched against the rule "IRI"
      Then it is not valid

    Scenario: A lone surrogate is not a character
      Given ${c} is each code point of U+D800 and U+DFFF
      And ${text} is each of ["demo:/${c}", "demo:?${c}"]
      When "${text}" is matched against the rule "IRI"
      Then it is not valid

    Scenario: Bidirectional formatting characters match the grammar, but are forbidden
      See https://www.rfc-editor.org/rfc/rfc3987#section-4.1

      Given ${c} is each code point of U+200E, U+200F and U+202A to U+202E
      When "demo:/a${c}b" is matched against the rule "IRI"
      Then it is valid
      And the result may also be false

  Rule: Private-use characters are allowed in the query only

    Scenario: The edges of iprivate are allowed in a query
      Given ${c} is each code point of U+E000, U+F8FF, U+F0000, U+FFFFD, U+100000 and U+10FFFD
      When "?${c}" is matched against the rule "IRI-reference"
      Then it is valid
      When the URI character "${c}" is classified
      Then the class is "iprivate"

    Scenario: They are errors in every other component
      Given ${c} is each code point of U+E000, U+F8FF, U+F0000, U+FFFFD, U+100000 and U+10FFFD
      And ${text} is each of ["//${c}@h", "//${c}", "${c}", "/${c}", "?#${c}"]
      When "${text}" is matched against the rule "IRI-reference"
      Then it is not valid

  Rule: An IRI maps to a URI by percent-encoding the UTF-8 of what is not ASCII
    See https://www.rfc-editor.org/rfc/rfc3987#section-3.1

    Scenario Outline: Nothing else changes
      The new hex digits should be in upper case, but need not be.

      When the IRI "<before><text><after>" is mapped to a URI
      Then the result is "<before><encoded><after>"
      And the result may also be "<before>${lower(`<encoded>`)}<after>"

      Examples:
        | before                 | text                 | after   | encoded               | why                                          |
        | http://example.com/caf | é                    |         | %C3%A9                | not the Latin-1 "%E9"                        |
        | http://example.com/?q= | 水                    | &a=b+c  | %E6%B0%B4             | a query                                      |
        | http://example.com/#   | 章                    |         | %E7%AB%A0             | a fragment                                   |
        | demo://                | ü                    | :p@h:1/ | %C3%BC                | user information                             |
        | demo://b               | ü                    | cher:1/ | %C3%BC                | a host, in a scheme not known to use the DNS |
        | demo:/                 | 🌲                    |         | %F0%9F%8C%B2          | four octets, not two surrogates              |
        | demo:/e                | \u{301}              |         | %CC%81                | not composed                                 |
        | demo:/                 | \u{212B}             |         | %E2%84%AB             | not replaced by its canonical equivalent     |
        | demo:/a                | ／                    | b       | %EF%BC%8F             | not folded to "/"                            |
        | demo:/%20              | é                    | %25     | %C3%A9                | triplets are not encoded again               |
        | demo://[::1]/../       | é                    | ?#      | %C3%A9                | brackets, dots and empty components stay     |
        | demo:?                 | \u{E000}\u{10FFFD}   |         | %EE%80%80%F4%8F%BF%BD | private use                                  |
        | demo:/                 | \u{A0}\u{7FF}\u{800} |         | %C2%A0%DF%BF%E0%A0%80 | two and three octets                         |
        | demo:/                 | \u{FFEF}\u{10000}    |         | %EF%BF%AF%F0%90%80%80 | three and four octets                        |
        | ../                    | é                    |         | %C3%A9                | a relative reference                         |

    Scenario: A URI maps to itself
      Given ${uri} is each of ["", "DEMO://U@H:/%7e/./%c3%a9?#", "demo://[::1]/-._~!$&'()*+,;=:@?/?#/?"]
      When the IRI "${uri}" is mapped to a URI
      Then the result is "${uri}"

    Scenario: A domain name may become Punycode instead
      When the IRI "http://bücher.example/" is mapped to a URI
      Then the result is "http://b%C3%BCcher.example/"
      And the result may also be "http://b%c3%bccher.example/"
      And the result may also be "http://xn--bcher-kva.example/"

    @optional
    Scenario: Ten printable characters are either refused or encoded
      A mapping may encode them, and otherwise should fail.

      Given ${c} is each code point of U+0020 and "\u{3C}>\u{22}{}|\u{5C}^`"
      When the IRI "demo:/a${c}b" is mapped to a URI
      Then it is rejected
      And the result may also be "demo:/a${percent(c)}b"
      And the result may also be "demo:/a${lower(percent(c))}b"

    Scenario: "#", "%" and square brackets are never encoded
      The text is not an IRI. A mapping that does not check this leaves it as it is.

      Given ${text} is each of ["demo:/#a#b", "demo:/100%", "demo:/[a]"]
      When the IRI "${text}" is mapped to a URI
      Then it is rejected
      And the result may also be "${text}"

    @optional
    Scenario: A character that no IRI allows in that place is refused
      Given ${text} is each of ["demo:/\u{80}", "demo:/\u{FFFE}", "demo:/\u{E000}"]
      When the IRI "${text}" is mapped to a URI
      Then it is rejected

    Scenario: No letter or digit is encoded
      Given ${text} is "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
      When the IRI "demo:/é${text}" is mapped to a URI
      Then the result is "demo:/%C3%A9${text}"
      And the result may also be "demo:/%c3%a9${text}"

  Rule: A URI converts to an IRI by decoding what can be shown without changing its meaning
    See https://www.rfc-editor.org/rfc/rfc3987#section-3.2

    @optional
    Scenario Outline: Well-formed UTF-8 is decoded
      A converter may keep encoded any character that it finds unsuitable.

      When the URI "<uri>" is converted to an IRI
      Then the result is "<iri>"

      Examples:
        | uri                                         | iri                     |
        | http://example.com/caf%C3%A9                | http://example.com/café |
        | http://example.com/caf%c3%a9                | http://example.com/café |
        | demo://%C3%BC@%C3%BC:1/%C3%BC?%C3%BC#%C3%BC | demo://ü@ü:1/ü?ü#ü      |
        | demo:/%E6%B0%B4%F0%9F%8C%B2                 | demo:/水🌲                |
        | demo:/%C3%A9%2F%C3%A9                       | demo:/é%2Fé             |
        | demo:/%E9%C3%A9%A9                          | demo:/%E9é%A9           |
        | demo:/%E6%B0%C3%A9                          | demo:/%E6%B0é           |
        | demo:?%EE%80%80                             | demo:?\u{E000}          |
        | demo:/%E2%80%8D%E2%80%90                    | demo:/\u{200D}\u{2010}  |
        | demo:/%E2%80%A9%E2%80%AF                    | demo:/\u{2029}\u{202F}  |
        | ../%C3%A9                                   | ../é                    |

    Scenario: Unreserved characters are decoded
      When the URI "demo:/%41%7a%30%2D%7E" is converted to an IRI
      Then the result is "demo:/Az0-~"

    Scenario Outline: Everything else stays encoded
      When the URI "<uri>" is converted to an IRI
      Then the result is "<uri>"
      And the result may also be "${lower(`<uri>`)}"

      Examples:
        | uri                                                 | why                                            |
        | demo:/%2F%3F%23%26%3D                               | reserved characters                            |
        | demo:/%25%2541                                      | "%"                                            |
        | demo:/%20%3C%5C%01%7F                               | ASCII that a URI does not allow                |
        | demo:/r%E9sum%E9                                    | Latin-1 is never guessed                       |
        | demo:/%C3                                           | a sequence cut short                           |
        | demo:/%C3x%A9                                       | a sequence with a gap                          |
        | demo:/%C0%AF%C1%A1                                  | overlong forms                                 |
        | demo:/%ED%A0%80                                     | a surrogate                                    |
        | demo:/%F4%90%80%80                                  | above U+10FFFF                                 |
        | demo:/%C2%80%C2%9F                                  | C1 controls                                    |
        | demo:/%EF%BF%BD%EF%BF%BE                            | U+FFFD and U+FFFE are not ucschar              |
        | demo://%EE%80%80@%EE%80%80/%EE%80%80                | private use before the query                   |
        | demo:?#%EE%80%80                                    | private use after the query                    |
        | demo:/%E2%80%8E%E2%80%8F                            | the directional marks                          |
        | demo:/%E2%80%AA%E2%80%AB%E2%80%AC%E2%80%AD%E2%80%AE | embeddings and overrides                       |
        | demo://xn--bcher-kva/                               | Punycode, in a scheme not known to use the DNS |

    @optional
    Scenario: Only a URI reference is converted
      Given ${text} is each of ["demo:/%", "demo:/é"]
      When the URI "${text}" is converted to an IRI
      Then it is rejected

    Scenario: Each unreserved mark is decoded
      Given ${c} is each code point of "-._~"
      When the URI "demo:/a${percent(c)}b" is converted to an IRI
      Then the result is "demo:/a${c}b"
