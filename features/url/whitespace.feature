Feature: Whitespace and controls
  URLs are copied out of mail and wrapped in markup, so the parser tidies its input before it reads
  any of it. It trims both ends, then deletes every tab and newline. Other spaces and controls are
  left to the part that they fall in.

  Rule: Spaces and C0 controls are trimmed from both ends
    The C0 controls are U+0000 to U+001F. This is not the set that a language's `trim` function
    removes.
    See https://url.spec.whatwg.org/#concept-basic-url-parser

    Scenario: Each of U+0000 to U+0020 is trimmed
      Given ${c} is each code point of U+0000 to U+0020
      When the URL "${c}http://example.com/a" is parsed
      Then the href is "http://example.com/a"
      When the URL "http://example.com/a${c}" is parsed
      Then the href is "http://example.com/a"

    Scenario Outline: Any run of them goes, whichever part comes last
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                                                             | href                   | why                               |
        | \u{20}\u{20}http://example.com/\u{20}\u{20}                     | http://example.com/    |                                   |
        | \u{0}\u{20}\u{1F}\u{9}http://example.com/\u{1F}\u{A}\u{20}\u{0} | http://example.com/    |                                   |
        | http://example.com\u{20}                                        | http://example.com/    | the host never sees it            |
        | http://example.com:81\u{20}\u{1}                                | http://example.com:81/ |                                   |
        | http://192.0.2.1\u{C}                                           | http://192.0.2.1/      |                                   |
        | http://[::1]\u{20}                                              | http://[::1]/          |                                   |
        | http://example.com/a/..\u{20}                                   | http://example.com/    | the segment is then a dot segment |
        | http://example.com/?q\u{20}                                     | http://example.com/?q  |                                   |
        | http://example.com/?\u{20}                                      | http://example.com/?   |                                   |
        | http://example.com/#f\u{20}                                     | http://example.com/#f  |                                   |
        | http://example.com/#\u{20}\u{0}                                 | http://example.com/#   |                                   |
        | \u{20}demo://host\u{20}                                         | demo://host            |                                   |
        | \u{20}demo:text\u{20}\u{20}                                     | demo:text              |                                   |
        | demo:\u{20}                                                     | demo:                  |                                   |
        | \u{20}file:///a\u{20}                                           | file:///a              |                                   |
        | file://C\u{7C}\u{20}                                            | file:///C:             |                                   |
        | http://example.com/a\u{20}\u{9}\u{20}                           | http://example.com/a   |                                   |

    Scenario Outline: References and bases are trimmed too
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"

      Examples:
        | url                 | base                        | href              | why             |
        | \u{20}c\u{20}       | http://host/a/b             | http://host/a/c   |                 |
        | \u{20}/c            | http://host/a/b             | http://host/c     |                 |
        | \u{20}//other       | http://host/a/b             | http://other/     |                 |
        | \u{20}?q            | http://host/a/b             | http://host/a/b?q |                 |
        | \u{20}#f            | demo:text                   | demo:text#f       |                 |
        | \u{20}\u{0}\u{20}   | http://host/a/b?q           | http://host/a/b?q | nothing is left |
        | c                   | \u{20}http://host/a/b\u{20} | http://host/a/c   |                 |
        | #f                  | http://host/a/b\u{20}       | http://host/a/b#f |                 |
        | \u{20}C\u{7C}\u{20} | file:///D:/a                | file:///C:        |                 |

  Rule: No other code point is trimmed
    U+007F, the C1 controls, the Unicode spaces and the byte order mark are ordinary input.
    See https://url.spec.whatwg.org/#concept-basic-url-parser

    Scenario: At the end they are encoded, and at the start they hide the scheme
      Given ${c} is each code point of U+007F, U+0080, U+0085, U+00A0, U+1680, U+2003, U+200B, U+2028, U+2029, U+3000 and U+FEFF
      When the URL "http://example.com/a${c}" is parsed
      Then the href is "http://example.com/a${percent(c)}"
      When the URL "${c}http://example.com/" is parsed
      Then it is rejected

    Scenario Outline: Trimming stops at the first other code point
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                                    | href                       | why                                                |
        | http://example.com/a\u{20}!            | http://example.com/a%20!   | U+0021 is the first that stays                     |
        | http://example.com/a%20                | http://example.com/a%20    | an escape is not a space                           |
        | http://example.com/a\u{20}%20\u{20}    | http://example.com/a%20%20 |                                                    |
        | http://example.com/a\u{20}\u{7F}\u{20} | http://example.com/a%20%7F |                                                    |
        | http://example.com/a\u{20}?            | http://example.com/a%20?   |                                                    |
        | http://example.com/?a\u{20}#           | http://example.com/?a%20#  |                                                    |
        | http://example.com/aĠ                  | http://example.com/a%C4%A0 | U+0120 ends in the byte A0, and its low byte is 20 |

    Scenario: An exclamation mark stays, even beside what is trimmed or encoded
      Given ${padding} is each of ["", " "]
      When the URL "${padding}!é!${padding}" is parsed against "http://host/"
      Then the href is "http://host/!%C3%A9!"

  Rule: Tabs and newlines are removed wherever they stand
    U+0009, U+000A and U+000D go before parsing starts, so they split nothing: not a scheme, a pair
    of slashes, a number, an escape or a dot segment. A parser that skips them as it goes must also
    skip them each time it looks ahead.
    See https://url.spec.whatwg.org/#concept-basic-url-parser

    Scenario Outline: The URL reads as if they were not there
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                                            | href                      | why               |
        | ht\u{9}tp://exam\u{A}ple.com/pa\u{D}th         | http://example.com/path   |                   |
        | http://example.com/a\u{D}\u{A}b                | http://example.com/ab     |                   |
        | http://example.com/a\u{9}\u{9}\u{A}\u{D}\u{9}b | http://example.com/ab     |                   |
        | http:/\u{D}\u{A}/example.com/                  | http://example.com/       |                   |
        | demo:/\u{D}\u{A}/host/                         | demo://host/              |                   |
        | http://example.com:8\u{A}0/                    | http://example.com/       | the default port  |
        | http://example.com:\u{9}/                      | http://example.com/       | an empty port     |
        | http://example.com/a/.\u{A}./b                 | http://example.com/b      |                   |
        | http://example.com/?a\u{D}\u{A}b#c\u{D}\u{A}d  | http://example.com/?ab#cd |                   |
        | http://example.com/%4\u{9}1                    | http://example.com/%41    |                   |
        | http://\u{9}@example.com/                      | http://example.com/       | empty credentials |
        | http://é\u{9}.example/                         | http://xn--9ca.example/   |                   |
        | demo://\u{9}/a                                 | demo:///a                 | an empty host     |
        | demo:a\u{A}b                                   | demo:ab                   |                   |
        | demo:a\u{20}\u{9}\u{20}b                       | demo:a  b                 |                   |
        | file://\u{9}/a                                 | file:///a                 |                   |

    Scenario Outline: They cannot stand in for a missing part
      When the URL "<url>" is parsed
      Then it is rejected

      Examples:
        | url                 |
        | http://\u{9}\u{A}?q |
        | http://ann@\u{9}/   |
        | demo://\u{9}:8/     |
        | \u{9}\u{A}\u{D}     |

    Scenario Outline: They go from references and bases
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"

      Examples:
        | url            | base                           | href            |
        | //\u{D}[::]    | a:/                            | a://[::]        |
        | //\u{A}[::1]:8 | http://host/                   | http://[::1]:8/ |
        | /\u{9}/other   | demo://host/a                  | demo://other    |
        | .\u{A}./c      | http://host/a/b/               | http://host/a/c |
        | h\u{9}ttp:c    | http://host/a/b                | http://host/a/c |
        | c              | ht\u{A}tp://ho\u{9}st/a\u{D}/b | http://host/a/c |

    Scenario: Each of the three, in each part
      Given ${c} is each code point of U+0009, U+000A and U+000D
      And each row of:
        | url                       | href                  |
        | de${c}mo://u:p@h:12/a?q#f | demo://u:p@h:12/a?q#f |
        | http://u${c}v:p${c}q@h/   | http://uv:pq@h/       |
        | http://a${c}b/            | http://ab/            |
        | demo://a${c}b/            | demo://ab/            |
        | file://a${c}b/            | file://ab/            |
        | http://h:1${c}2/          | http://h:12/          |
        | http://h/a${c}b           | http://h/ab           |
        | demo:a${c}b               | demo:ab               |
        | http://h/?a${c}b          | http://h/?ab          |
        | http://h/#a${c}b          | http://h/#ab          |
      When the URL "${url}" is parsed
      Then the href is "${href}"

    Scenario: A tab at each position of a URL
      Given each row of:
        | url                                    | href                |
        | wss://u:p@H:443/a/../b?q#f             | wss://u:p@h/b?q#f   |
        | ws:\u{5C}\u{5C}0x7f.01\u{5C}%2e\u{5C}a | ws://127.0.0.1/a    |
        | ws://%41%C3%A9                         | ws://xn--a-bga/     |
        | a://[1::2.3.4.5]:06/b/%2E.             | a://[1::203:405]:6/ |
        | a:/b/./c                               | a:/b/c              |
        | a:b c?d#e                              | a:b c?d#e           |
        | file://localhost/a                     | file:///a           |
        | file:C\u{7C}/a                         | file:///C:/a        |
        | file:C:a                               | file:///C:a         |
        | file://C\u{7C}/a                       | file:///C:/a        |
      And ${before} and ${after} are each split of "${url}"
      When the URL "${before}\u{9}${after}" is parsed
      Then the href is "${href}"

    Scenario: A newline at each position of a reference
      Given each row of:
        | url       | base           | href                  |
        | //o/c     | ws://h/a/b     | ws://o/c              |
        | //o/c     | a://h/a/b      | a://o/c               |
        | ws://o    | ws://h/a/b     | ws://o/               |
        | ws:/c     | ws://h/a/b     | ws://h/c              |
        | ../c      | a://h/a/b/     | a://h/a/c             |
        | C\u{7C}/c | file:///D:/a/b | file:///C:/c          |
        | C\u{7C}c  | file:///D:/a/b | file:///D:/a/C\u{7C}c |
        | /C:/c     | file:///D:/a/b | file:///C:/c          |
        | /C:c      | file:///D:/a/b | file:///D:/C:c        |
        | file:?q   | file:///D:/a/b | file:///D:/a/b?q      |
        | //u@o:8   | a://h/a/b      | a://u@o:8             |
        | //@o      | a://h/a/b      | a://o                 |
      And ${before} and ${after} are each split of "${url}"
      When the URL "${before}\u{A}${after}" is parsed against "${base}"
      Then the href is "${href}"

    Scenario: They cannot stand in for the host of a reference
      Given ${url} is each of ["//\u{9}:8", "//\u{9}@", "//u@\u{A}/"]
      And ${base} is each of ["a://h/", "http://h/"]
      When the URL "${url}" is parsed against "${base}"
      Then it is rejected

    Scenario: No scheme keeps them
      Given ${scheme} is each of ["about", "blob", "data", "javascript", "mailto"]
      And ${c} is each code point of U+0009, U+000A and U+000D
      When the URL "${scheme}:a${c}<b?c${c}d#e${c}f" is parsed
      Then the href is "${scheme}:a<b?cd#ef"
      When the URL "${scheme}://${c}/?${c}a#${c}b" is parsed
      Then the href is "${scheme}:///?a#b"

    Scenario: No scheme keeps a tab in a URL with a host
      Given ${scheme} is each of ["blob", "data", "javascript"]
      And ${before} and ${after} are each split of "//h/a?b#c"
      When the URL "${scheme}:${before}\u{9}${after}" is parsed
      Then the href is "${scheme}://h/a?b#c"

    Scenario: Between two slashes tabs and newlines do not hide a bad authority
      Given ${scheme} is each of ["blob", "data", "javascript"]
      And ${authority} is each of ["\u{7C}", "h:a", "h:65536", "@", ":8", "[", "[:]"]
      When the URL "${scheme}:/\u{9}/${authority}" is parsed
      Then it is rejected

    Scenario: A data URL keeps no tab in its credentials, address or port
      Given each row of:
        | written | authority |
        | u:p@h:8 | u:p@h:8   |
        | :@h:    | h         |
        | [::1]   | [::1]     |
      And ${before} and ${after} are each split of "${written}"
      When the URL "data://${before}\u{9}${after}/" is parsed
      Then the href is "data://${authority}/"

    Scenario: A tab does not end a segment that starts like a drive letter
      Given ${start} is each of ["file://h/", "file:///", "http://h/"]
      And ${segment} is each of ["C:", "C\u{7C}"]
      When the URL "${start}${segment}\u{9}a" is parsed
      Then the href is "${start}${segment}a"

  Rule: Other whitespace inside a URL is not removed
    A space, a vertical tab or a form feed is encoded where the part allows it, and is a failure
    elsewhere. Only an opaque path keeps a space as it is.
    See https://url.spec.whatwg.org/#concept-basic-url-parser

    Scenario Outline: It is encoded in credentials, paths, queries and fragments
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                             | href                                      | why                              |
        | http://a b:c d@host/e f?g h#i j | http://a%20b:c%20d@host/e%20f?g%20h#i%20j |                                  |
        | http://host/a\u{B}b\u{C}c       | http://host/a%0Bb%0Cc                     |                                  |
        | http://host/a\u{8}b\u{E}c       | http://host/a%08b%0Ec                     |                                  |
        | http://host/a\u{85}b\u{2028}c   | http://host/a%C2%85b%E2%80%A8c            |                                  |
        | http://host/a%09b%0Ac%0D        | http://host/a%09b%0Ac%0D                  | escapes are not tabs or newlines |
        | http://host/aĉbĊcč              | http://host/a%C4%89b%C4%8Ac%C4%8D         | U+0109, U+010A and U+010D        |

    @misconception
    Scenario Outline: A space in a scheme, host or port is a failure
      When the URL "<url>" is parsed
      Then it is rejected

      Examples:
        | url                      |
        | http:// www.example.com/ |
        | http://www.example.com / |
        | http: //example.com/     |
        | http ://example.com/     |
        | ht\u{C}tp://example.com/ |
        | http://example.com: 80/  |
        | http://example.com:80 /  |
