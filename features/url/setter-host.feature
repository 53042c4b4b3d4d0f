Feature: The host and hostname setters
  Both run the parser's host state on the value. `host` goes on to read a port, and `hostname` does
  not. A value that fails leaves the host as it was, without an exception.

  Rule: The value goes through the host parser
    A special URL gets a domain or an IP address. Any other URL gets an opaque host or an IPv6
    address.
    See https://url.spec.whatwg.org/#dom-url-host
    See https://url.spec.whatwg.org/#dom-url-hostname
    See https://url.spec.whatwg.org/#host-state

    Scenario: Both setters store the parsed host and keep the rest
      Given ${setter} is each of ["host", "hostname"]
      And each row of:
        | scheme | value          | host                  |
        | http   | example.org    | example.org           |
        | http   | EXAMPLE.Org.   | example.org.          |
        | http   | ex%41mple.org  | example.org           |
        | http   | bücher.example | xn--bcher-kva.example |
        | http   | 0x7F.1         | 127.0.0.1             |
        | http   | 4294967295     | 255.255.255.255       |
        | http   | [0:0::A]       | [::a]                 |
        | http   | [::1.2.3.4]    | [::102:304]           |
        | http   | localhost      | localhost             |
        | a      | EXAMPLE.Org    | EXAMPLE.Org           |
        | a      | ex%41mple%zz   | ex%41mple%zz          |
        | a      | bücher         | b%C3%BCcher           |
        | a      | 0x7F.1         | 0x7F.1                |
        | a      | [0:0::A]       | [::a]                 |
      Given the URL "${scheme}://u:p@old.example:8/p?q#f"
      When its ${setter} is set to "${value}"
      Then the href is "${scheme}://u:p@${host}:8/p?q#f"

    Scenario: Both setters ignore a host that fails to parse
      Given ${setter} is each of ["host", "hostname"]
      And each row of:
        | scheme | value     |
        | http   | \u{20}x   |
        | http   | x\u{20}   |
        | http   | u@x       |
        | http   | x%2Fy     |
        | http   | x%        |
        | http   | 1.2.3.256 |
        | http   | x.1       |
        | http   | [::1      |
        | http   | [::1]x    |
        | http   | [1.2.3.4] |
        | http   | [[::1]]   |
        | http   | \u{AD}    |
        | http   | \u{D800}  |
        | a      | x y       |
        | a      | u@x       |
        | a      | [x]       |
        | a      | [::1      |
        | a      | x]        |
      Given the URL "${scheme}://old.example:8/p"
      When its ${setter} is set to "${value}"
      Then the href is "${scheme}://old.example:8/p"

    Scenario: A domain takes every ASCII code point that is not forbidden
      Given ${c} is each code point of U+0021 to U+007E except "#%/:<>?@[\u{5C}]^|"
      Given the URL "http://old/"
      When its host is set to "a${c}b"
      Then the href is "http://a${lower(c)}b/"

    Scenario: A forbidden domain code point voids the change
      Given ${c} is each code point of U+0000 to U+0020, U+007F and "%<>@[]^|" except U+0009, U+000A and U+000D
      And ${scheme} is each of ["http", "file"]
      Given the URL "${scheme}://old/"
      When its hostname is set to "a${c}b"
      Then the href is "${scheme}://old/"

    Scenario: An opaque host takes more, and encodes controls
      Given ${c} is each code point of U+0001 to U+0080 except U+0009, U+000A, U+000D and " #/:<>?@[\u{5C}]^|"
      And ${out} is "${c}" with U+0000 to U+001F and U+007F to U+0080 percent-encoded
      Given the URL "a://old/"
      When its hostname is set to "a${c}b"
      Then the href is "a://a${out}b/"

    Scenario: A forbidden host code point voids the change
      Given ${c} is each code point of U+0000 and " <>@[\u{5C}]^|"
      Given the URL "a://old/"
      When its host is set to "a${c}b"
      Then the href is "a://old/"

    Scenario: A control is not trimmed, even if it would end the whole URL
      Given ${setter} is each of ["host", "hostname"]
      And each row of:
        | url      | value   | href      |
        | a://h    | \u{1}   | a://%01   |
        | a://h    | x\u{1F} | a://x%1F  |
        | a://h    | \u{1}x  | a://%01x  |
        | a://h    | x\u{0}  | a://h     |
        | a://h    | x\u{20} | a://h     |
        | http://h | x\u{1}  | http://h/ |
      Given the URL "${url}"
      When its ${setter} is set to "${value}"
      Then the href is "${href}"

  Rule: The host ends where a path, query or fragment would start
    What follows is ignored. A backslash ends it only in a special URL.
    See https://url.spec.whatwg.org/#host-state

    Scenario: The rest of the value is dropped
      Given ${setter} is each of ["host", "hostname"]
      And ${scheme} is each of ["http", "file", "a"]
      And ${rest} is each of ["/", "/x:1", "?", "?x:1", "#", "#x:1", "/@y"]
      Given the URL "${scheme}://old/p?q#f"
      When its ${setter} is set to "new${rest}"
      Then the href is "${scheme}://new/p?q#f"

    Scenario Outline: A backslash depends on the scheme
      Given ${setter} is each of ["host", "hostname"]
      Given the URL "<url>"
      When its ${setter} is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url         | value        | href          | why                                    |
        | http://old/ | new\u{5C}x   | http://new/   |                                        |
        | file://old/ | new\u{5C}x   | file://new/   |                                        |
        | a://old/    | new\u{5C}x   | a://old/      | here it is a forbidden host code point |
        | http://old/ | [::1]\u{5C}x | http://[::1]/ |                                        |

    Scenario: Digits after the end are no port
      Given ${end} is each code point of "/?#\u{5C}"
      And ${port} is each of ["", ":1"]
      Given the URL "http://old${port}/p"
      When its host is set to "new${end}8"
      Then the href is "http://new${port}/p"

  Rule: The host setter reads a port after the first colon
    The host is stored before the port is read, so a bad port does not undo it. The port is the
    leading digits. With none, or too large a number, the old port stays.
    See https://url.spec.whatwg.org/#host-state
    See https://url.spec.whatwg.org/#port-state

    Scenario Outline: A port in the value replaces the old one
      Given the URL "<url>"
      When its host is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url         | value     | href            | why                                  |
        | http://h/   | x:8       | http://x:8/     |                                      |
        | http://h:1/ | x:65535   | http://x:65535/ |                                      |
        | http://h:1/ | x:0       | http://x:0/     |                                      |
        | http://h:1/ | x:008     | http://x:8/     |                                      |
        | http://h/   | [::1]:8   | http://[::1]:8/ |                                      |
        | http://h/   | x:8a      | http://x:8/     |                                      |
        | http://h/   | x:1:      | http://x:1/     |                                      |
        | http://h/   | x:1:2     | http://x:1/     |                                      |
        | http://h/   | x:8/p     | http://x:8/     |                                      |
        | http://h/   | x:8@y     | http://x:8/     | there is no authority state here     |
        | a://h/      | x:8\u{5C} | a://x:8/        |                                      |
        | a://h/      | x:80      | a://x:80/       |                                      |
        | a:/         | h:8       | a://h:8/        |                                      |
        | a:/.//p     | h:8       | a://h:8//p      |                                      |
        | a:///       | h:0       | a://h:0/        |                                      |
        | a://h/      | x:443     | a://x:443/      |                                      |
        | a://h/      | x:65535   | a://x:65535/    |                                      |
        | a://h/      | 0X1:8     | a://0X1:8/      | the host before a port is opaque too |
        | http://h/   | x:8]      | http://x:8/     |                                      |
        | a:///       | [::]:8    | a://[::]:8/     |                                      |
        | a://h/      | x:21      | a://x:21/       |                                      |
        | a://h/      | [::1]:8   | a://[::1]:8/    |                                      |

    Scenario Outline: Only the scheme's own default port clears the old one
      Given the URL "<url>"
      When its host is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url                        | value           | href                  |
        | https://example.com:8443/p | example.org:443 | https://example.org/p |
        | http://h:1/                | x:80            | http://x/             |
        | ws://h:1/                  | x:080           | ws://x/               |
        | ftp://h:1/                 | x:21            | ftp://x/              |
        | http://h:1/                | x:443           | http://x:443/         |

    Scenario Outline: With no usable port, the host changes and the old port stays
      Given the URL "<url>"
      When its host is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url         | value        | href           | why           |
        | http://h:1/ | x            | http://x:1/    |               |
        | http://h:1/ | x:           | http://x:1/    |               |
        | http://h:1/ | x:a          | http://x:1/    |               |
        | http://h:1/ | x: 8         | http://x:1/    |               |
        | http://h:1/ | x::8         | http://x:1/    |               |
        | http://h:1/ | x:-8         | http://x:1/    |               |
        | http://h:1/ | x:/8         | http://x:1/    |               |
        | http://h:1/ | x:65536      | http://x:1/    |               |
        | http://h:1/ | x:4294967304 | http://x:1/    | 8 modulo 2^32 |
        | http://h/   | x:65536      | http://x/      |               |
        | http://h/   | user:pw@x    | http://user/   |               |
        | a://h:1/    | x:           | a://x:1/       |               |
        | a://h:1/    | x:65536      | a://x:1/       |               |
        | a://h:1/p   | x:a          | a://x:1/p      |               |
        | http://h:1/ | x:]          | http://x:1/    |               |
        | http://h:1/ | x:[8]        | http://x:1/    |               |
        | http://h:1/ | x:%38        | http://x:1/    |               |
        | http://h:1/ | [::]:65536   | http://[::]:1/ |               |

    Scenario Outline: With no usable host, the port does not change either
      Given the URL "<url>"
      When its host is set to "<value>"
      Then the href is "<url>"

      Examples:
        | url                  | value  |
        | http://h:1/          | :8     |
        | demo://example.com/p | :8100  |
        | a:/p                 | :8     |
        | a:///                | :      |
        | http://h:1/          | x y:8  |
        | http://h:1/          | [:8    |
        | http://h:1/          | [::1:8 |
        | a://h:1/             | x<y:8  |

    Scenario: A colon with nothing before it does not empty the host
      Given ${setter} is each of ["host", "hostname"]
      And ${url} is each of ["http://h/p", "a://h/p", "a:/p", "a:/.//p"]
      And ${value} is each of [":", ":x", "\u{9}:", "\u{9}:8"]
      Given the URL "${url}"
      When its ${setter} is set to "${value}"
      Then the href is "${url}"

    Scenario: Any punctuation ends the port, also when the host stays the same
      Given ${c} is each code point of U+0021 to U+002F, U+003A to U+0040, U+005B to U+0060 and U+007B to U+007E
      Given the URL "http://h/"
      When its host is set to "h:1${c}2"
      Then the href is "http://h:1/"

    Scenario: The host changes even if no digit follows the colon
      Given ${c} is each code point of "a:@[]"
      And ${port} is each of ["", ":8"]
      Given the URL "http://old${port}/"
      When its host is set to "h:${c}"
      Then the href is "http://h${port}/"

  Rule: The hostname setter refuses a value with a colon outside brackets
    See https://url.spec.whatwg.org/#host-state
    See https://url.spec.whatwg.org/#dom-url-hostname

    Scenario Outline: Neither host nor port changes
      Given the URL "<url>"
      When its hostname is set to "<value>"
      Then the href is "<url>"

      Examples:
        | url         | value   |
        | http://h:1/ | x:8     |
        | http://h:1/ | x:      |
        | http://h/   | x:80    |
        | http://h/   | :       |
        | http://h/   | [::1]:8 |
        | a://h/      | x:8     |
        | a:/         | [::]:   |
        | a:/         | x:      |

  Rule: The host can be emptied only if nothing needs it
    A special URL other than file needs its host, and so do credentials and a port.
    See https://url.spec.whatwg.org/#host-state

    Scenario: The empty host is refused
      Given ${setter} is each of ["host", "hostname"]
      And ${url} is each of ["http://h/a", "a://u@h/a", "a://:p@h/a", "a://h:0/a", "a://u:p@h:1/a"]
      And ${value} is each of ["", "/", "?x", "#x", "\u{9}"]
      Given the URL "${url}"
      When its ${setter} is set to "${value}"
      Then the href is "${url}"

    Scenario: The empty host is stored, even in place of no host
      Given ${setter} is each of ["host", "hostname"]
      And ${value} is each of ["", "/x", "?", "#", "\u{A}"]
      And each row of:
        | url     | href    |
        | a://h/p | a:///p  |
        | a://h?q | a://?q  |
        | a:/p    | a:///p  |
        | a:/.//p | a:////p |
      Given the URL "${url}"
      When its ${setter} is set to "${value}"
      Then the href is "${href}"

  Rule: A URL without a host can gain one, unless its path is opaque
    See https://url.spec.whatwg.org/#dom-url-host
    See https://url.spec.whatwg.org/#concept-url-serializer

    Scenario Outline: The host is inserted
      Given the URL "<url>"
      When its hostname is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url      | value | href        | why                                 |
        | a:/p?q#f | h     | a://h/p?q#f |                                     |
        | a:/      | [::1] | a://[::1]/  |                                     |
        | a:/.//p  | h     | a://h//p    | the "/." that guarded the path goes |
        | a://     | h     | a://h       |                                     |
        | a:/.//p  | x y   | a:/.//p     | but not if the host fails           |

    Scenario: An opaque path blocks both setters
      Given ${setter} is each of ["host", "hostname"]
      And ${url} is each of ["a:p", "a:", "a:?q", "mailto:me@example.com", "blob:https://h/id"]
      Given the URL "${url}"
      When its ${setter} is set to "x"
      Then the href is "${url}"

  Rule: A file URL's host has no port and no drive letter
    The value goes to the file host state, where a colon is just a forbidden code point and
    `localhost` is the empty host.
    See https://url.spec.whatwg.org/#file-host-state

    Scenario: Both setters treat a file host alike
      Given ${setter} is each of ["host", "hostname"]
      And each row of:
        | url          | value       | href                |
        | file:///p    | Server      | file://server/p     |
        | file:///C:/p | h           | file://h/C:/p       |
        | file://h/p   | [::1]       | file://[::1]/p      |
        | file://h/p   | 1.1         | file://1.0.0.1/p    |
        | file://h/p   |             | file:///p           |
        | file://h/p   | /x          | file:///p           |
        | file://h/p   | \u{5C}x     | file:///p           |
        | file://h/p   | localhost   | file:///p           |
        | file://h/p   | LOC%41LHOST | file:///p           |
        | file://h/p   | localhost.  | file://localhost./p |
        | file://h/p   | x:8         | file://h/p          |
        | file://h/p   | x:          | file://h/p          |
        | file://h/p   | :           | file://h/p          |
        | file://h/p   | C:          | file://h/p          |
        | file:///     | C\u{7C}     | file:///            |
        | file://h/p   | C\u{7C}/x   | file://h/p          |
        | file://h/p   | ?x          | file:///p           |
        | file://h/p   | #x          | file:///p           |
        | file://h/p   | [::]:       | file://h/p          |
        | file://h/p   | [::]:8      | file://h/p          |
      Given the URL "${url}"
      When its ${setter} is set to "${value}"
      Then the href is "${href}"

    Scenario: A colon after an IPv6 address is refused too
      Given ${setter} is each of ["host", "hostname"]
      And ${value} is each of ["[::1]:", "[::1]:8", "[::1.2.3.4]:"]
      Given the URL "file://h/"
      When its ${setter} is set to "${value}"
      Then the href is "file://h/"
