Feature: Paths
  A path that starts with a slash is a list of segments. The parser resolves `.` and `..`, and
  encodes a few characters. Case, escapes and repeated slashes stay as written. Backslashes and
  drive letters have features of their own.

  Rule: The path of a special URL is never empty
    See https://url.spec.whatwg.org/#path-start-state

    Scenario Outline: A missing path becomes a slash
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                      | href                      |
        | http://example.com       | http://example.com/       |
        | https://example.com:8443 | https://example.com:8443/ |
        | ws://example.com?q       | ws://example.com/?q       |
        | wss://example.com#f      | wss://example.com/#f      |
        | ftp://ann@example.com    | ftp://ann@example.com/    |
        | http://example.com?a/b   | http://example.com/?a/b   |
        | http://example.com#a/b   | http://example.com/#a/b   |
        | file://server            | file://server/            |

  Rule: The path of another URL can be empty
    See https://url.spec.whatwg.org/#path-start-state

    Scenario Outline: No slash is added, and none is removed
      When the URL "<url>" is parsed
      Then the href is "<url>"
      And the pathname is "<pathname>"

      Examples:
        | url                         | pathname |
        | demo://example.com          |          |
        | demo://example.com:8        |          |
        | demo://example.com?a/b      |          |
        | demo://example.com#a/b      |          |
        | demo://ann@example.com      |          |
        | demo://ann@example.com?q    |          |
        | demo://ann:pw@example.com#f |          |
        | demo://example.com:8?q      |          |
        | demo://[::1]#f              |          |
        | demo://example.com/         | /        |
        | demo://example.com/?q       | /        |
        | demo://example.com/#f       | /        |
        | demo:/?q                    | /        |
        | demo:/#f                    | /        |

  Rule: Empty segments are kept
    See https://url.spec.whatwg.org/#path-state

    Scenario Outline: Repeated and final slashes stay
      When the URL "<url>" is parsed
      Then the href is "<url>"

      Examples:
        | url                       |
        | http://host//             |
        | http://host///            |
        | http://host//a            |
        | http://host/a/            |
        | http://host/a//           |
        | http://host/a//b///c      |
        | http://host/a//?q         |
        | http://host/a//#f         |
        | http://host/http://other/ |
        | demo://host//             |
        | demo://host//a//b//       |
        | demo:/a//b//              |
        | file:///a//b//            |

    Scenario: They stay before a character that is encoded or not a URL code point
      Given ${start} is each of ["http://host", "file:///a", "demo://host", "demo://"]
      And ${c} is each code point of U+0001, U+007F and " {[é"
      And ${out} is "${c}" with U+0001, U+007F and " {é" percent-encoded
      When the URL "${start}//${c}b//c" is parsed
      Then the href is "${start}//${out}b//c"

  Rule: A path is encoded with the path set
    Controls, non-ASCII text, space, the backtick and `"<>^{}` are encoded. The brackets, the bar
    and the apostrophe are not.
    See https://url.spec.whatwg.org/#path-state
    See https://url.spec.whatwg.org/#path-percent-encode-set

    Scenario Outline: Those characters become escapes
      When the URL "http://host/<written>" is parsed
      Then the href is "http://host/<result>"

      Examples:
        | written            | result                          |
        | my file.txt        | my%20file.txt                   |
        | {id}/\u{22}x\u{22} | %7Bid%7D/%22x%22                |
        | <1>/`a`            | %3C1%3E/%60a%60                 |
        | a\u{0}b            | a%00b                           |
        | \u{20}/\u{20}/     | %20/%20/                        |
        | café/menü          | caf%C3%A9/men%C3%BC             |
        | 中文/😀            | %E4%B8%AD%E6%96%87/%F0%9F%98%80 |

    Scenario Outline: The others stay
      When the URL "http://host/<written>" is parsed
      Then the href is "http://host/<written>"

      Examples:
        | written    |
        | Mixed/CASE |
        | [a]\u{7C}b |
        | it's       |
        | a+b&c=d,e  |
        | a:b@c      |
        | !$()*~_-   |

    Scenario: Each ASCII code point in a segment
      Given ${start} is each of ["http://host", "file://", "demo://host"]
      And ${c} is each code point of U+0000 to U+007F except U+0009, U+000A, U+000D and "?#\u{5C}^"
      And ${out} is "${c}" with U+0000 to U+0020, U+007F and "\u{22}<>`{}" percent-encoded
      When the URL "${start}/ab${c}c" is parsed
      Then the href is "${start}/ab${out}c"

    Scenario: Each visible character that is encoded, where there is no host
      Given ${c} is each code point of " \u{22}<>`{}"
      When the URL "demo:/${c}/" is parsed
      Then the href is "demo:/${percent(c)}/"

    @revision-2025-03-05
    Scenario Outline: The caret is encoded
      When the URL "<url>" is parsed
      Then the href is "<href>"
      And before revision 2025-03-05 the href was "<url>"

      Examples:
        | url                | href                   |
        | http://host/a^b    | http://host/a%5Eb      |
        | wss://host/^/^?^#^ | wss://host/%5E/%5E?^#^ |
        | file:///a^b        | file:///a%5Eb          |
        | demo://host/a^b    | demo://host/a%5Eb      |
        | demo:/a^b          | demo:/a%5Eb            |

    Scenario: Each punctuation mark between two characters that are encoded
      Given ${c} is each code point of U+0020 to U+002F, U+003A to U+0040, U+005B to U+0060 and U+007B to U+007E except "?#\u{5C}^"
      And ${out} is "${c}" with " \u{22}<>`{}" percent-encoded
      When the URL "http://host/é${c}é" is parsed
      Then the href is "http://host/%C3%A9${out}%C3%A9"

    Scenario: A backslash between two characters that are encoded still depends on the scheme
      Given each row of:
        | start       | out    |
        | http://host | /      |
        | file://     | /      |
        | demo://host | \u{5C} |
      When the URL "${start}/éa\u{5C}é" is parsed
      Then the href is "${start}/%C3%A9a${out}%C3%A9"

    Scenario: An empty segment or a stray percent sign before a code point changes nothing
      Given ${c} is each code point of U+0001, U+007F and "\u{22}<>[]`{\u{7C}}é"
      And ${out} is "${c}" with U+0001, U+007F and "\u{22}<>`{}é" percent-encoded
      And ${start} is each of ["//", "/%"]
      When the URL "http://h${start}${c}a" is parsed
      Then the href is "http://h${start}${out}a"
      Given the URL "http://h/"
      When its pathname is set to "${start}${c}"
      Then the href is "http://h${start}${out}"

    Scenario: In a new pathname, a delimiter after an empty segment or a stray percent sign is data
      Given ${c} is each code point of U+0000, U+0020 and "#?\u{5C}"
      And ${out} is "${c}" with U+0000, U+0020 and "#?" percent-encoded
      And ${start} is each of ["//", "/%"]
      Given the URL "demo://h/"
      When its pathname is set to "${start}${c}"
      Then the href is "demo://h${start}${out}"

  Rule: Escapes in a path are neither decoded nor repaired
    A percent sign is never encoded, whether or not two hex digits follow.
    See https://url.spec.whatwg.org/#path-state

    Scenario Outline: They stay as written
      When the URL "http://host/<written>" is parsed
      Then the href is "http://host/<written>"

      Examples:
        | written      | why                            |
        | %41%7E       | not even letters are decoded   |
        | %c3%a9%C3%A9 | the hex digits keep their case |
        | a%2Fb%2fc    |                                |
        | a%3Fb%23c    |                                |
        | %25%2525     |                                |
        | %00          |                                |
        | %FF%C3       |                                |
        | %            |                                |
        | 100%         |                                |
        | %4           |                                |
        | %zz          |                                |
        | %%41         |                                |
        | %u00E9       |                                |
        | %/%4/a       |                                |

    Scenario Outline: A broken escape does not swallow what follows
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url               | href               |
        | http://h/%#f      | http://h/%#f       |
        | http://h/%4#f     | http://h/%4#f      |
        | http://h/%?q      | http://h/%?q       |
        | http://h/%4?q     | http://h/%4?q      |
        | http://h/%\u{5C}a | http://h/%/a       |
        | http://h/% a      | http://h/%%20a     |
        | http://h/%{       | http://h/%%7B      |
        | http://h/%4\u{22} | http://h/%4%22     |
        | demo:/%\u{0}a     | demo:/%%00a        |
        | http://h/%2é      | http://h/%2%C3%A9  |
        | http://h/a/%/../b | http://h/a/b       |
        | http://h/%41 %4a  | http://h/%41%20%4a |

    Scenario: A broken escape does not swallow the delimiter after it
      Given ${broken} is each of ["%", "%4"]
      And ${end} is each of ["?q", "#f"]
      When the URL "file:${broken}${end}" is parsed
      Then the href is "file:///${broken}${end}"
