Feature: The port setter
  The setter reads the digits at the start of the value and ignores the rest. The empty string
  removes the port. Anything else that gives no port leaves the URL as it was.

  Rule: The leading digits become the port
    See https://url.spec.whatwg.org/#dom-url-port
    See https://url.spec.whatwg.org/#port-state

    Scenario Outline: A number from 0 to 65535 is stored
      Given the URL "<url>"
      When its port is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url                  | value                        | href                  | why         |
        | http://h/            | 8080                         | http://h:8080/        |             |
        | http://u:p@h:1/a?q#f | 22                           | http://u:p@h:22/a?q#f |             |
        | http://h:12345/a?q#f | 2                            | http://h:2/a?q#f      |             |
        | http://h/            | 0                            | http://h:0/           |             |
        | http://h/            | 000                          | http://h:0/           |             |
        | http://h/            | 65535                        | http://h:65535/       |             |
        | http://h/            | 0000000000000000000000065535 | http://h:65535/       |             |
        | http://h/            | 010                          | http://h:10/          | never octal |
        | http://h/            | 0x10                         | http://h:0/           |             |
        | http://h/            | 1e3                          | http://h:1/           |             |
        | http://h/            | 8.5                          | http://h:8/           |             |
        | http://[::1]/        | 8                            | http://[::1]:8/       |             |
        | a://h                | 80                           | a://h:80              |             |
        | a://h?q              | 0                            | a://h:0?q             |             |
        | a://h                | 65535                        | a://h:65535           |             |
        | a://h                | 8x                           | a://h:8               |             |

    Scenario: Any code point but a digit ends the number
      Given ${c} is each code point of U+0000 to U+0080, U+0661 and U+FF11 except U+0009, U+000A, U+000D and U+0030 to U+0039
      Given the URL "http://h:1/"
      When its port is set to "8${c}9"
      Then the href is "http://h:8/"

  Rule: A value with no leading digit, or too large a number, is ignored
    See https://url.spec.whatwg.org/#port-state

    Scenario Outline: The old port stays
      Given the URL "<url>"
      When its port is set to "<value>"
      Then the href is "<url>"

      Examples:
        | url         | value                | why                                            |
        | http://h:1/ | 65536                |                                                |
        | http://h:1/ | 65536x               |                                                |
        | http://h:1/ | 65616                | 80 modulo 2^16                                 |
        | http://h:1/ | 4294967376           | 80 modulo 2^32                                 |
        | http://h:1/ | 18446744073709551696 | 80 modulo 2^64                                 |
        | http://h/   | 100000               |                                                |
        | http://h:1/ | x                    |                                                |
        | http://h:1/ | \u{20}8              |                                                |
        | http://h:1/ | +8                   |                                                |
        | http://h:1/ | -0                   |                                                |
        | http://h:1/ | :8                   |                                                |
        | http://h:1/ | /8                   |                                                |
        | http://h:1/ | ?                    |                                                |
        | http://h:1/ | #                    |                                                |
        | http://h:1/ | \u{5C}               |                                                |
        | http://h:1/ | \u{0}8               |                                                |
        | http://h:1/ | %38                  |                                                |
        | http://h:1/ | \u{FF18}             | a full-width digit                             |
        | a://h:1/    | x8                   |                                                |
        | http://h:1/ | \u{9}                | not empty until the parser has removed the tab |
        | a://h:1/    | \u{D}\u{A}           |                                                |
        | a://h:1/    | 65536                |                                                |

  Rule: The empty string and the default port remove the port
    See https://url.spec.whatwg.org/#dom-url-port
    See https://url.spec.whatwg.org/#port-state

    Scenario Outline: No port is left
      Given the URL "<url>"
      When its port is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url              | value | href           |
        | http://h:1/a?q#f |       | http://h/a?q#f |
        | http://h/        |       | http://h/      |
        | a://u@h:0        |       | a://u@h        |
        | http://h:1/      | 80    | http://h/      |
        | http://h:1/      | 080x  | http://h/      |
        | https://h:1/     | 443   | https://h/     |
        | ws://h:1/        | 80    | ws://h/        |
        | wss://h:1/       | 443   | wss://h/       |
        | ftp://h:1/       | 21    | ftp://h/       |

    Scenario Outline: Another scheme's default is an ordinary port
      Given the URL "<url>"
      When its port is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url       | value | href          |
        | http://h/ | 443   | http://h:443/ |
        | wss://h/  | 80    | wss://h:80/   |
        | ftp://h/  | 80    | ftp://h:80/   |
        | a://h/    | 443   | a://h:443/    |
        | a://h/    | 21    | a://h:21/     |
