Feature: The protocol setter
  Assigning to `protocol` runs the parser's scheme states on the value with a colon added. Like
  every setter but `href`, it never throws: a value that it cannot use leaves the URL as it was. The
  special schemes are http, https, ws, wss, ftp and file.

  Rule: The new scheme is read up to the first colon and lower-cased
    See https://url.spec.whatwg.org/#dom-url-protocol
    See https://url.spec.whatwg.org/#scheme-state

    Scenario Outline: A well-formed scheme replaces the old one
      Given the URL "<url>"
      When its protocol is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url                      | value                 | href                      | why                                        |
        | http://example.com/a?q#f | https                 | https://example.com/a?q#f |                                            |
        | http://example.com/      | https:                | https://example.com/      |                                            |
        | http://example.com/      | HTTPS                 | https://example.com/      |                                            |
        | http://example.com/      | wSs://other.example/x | wss://example.com/        | the rest is ignored                        |
        | http://example.com/      | ftp::                 | ftp://example.com/        |                                            |
        | http://u:p@example.com/  | ws                    | ws://u:p@example.com/     |                                            |
        | a://h/p                  | b                     | b://h/p                   |                                            |
        | a://h/p                  | Web+Demo-1.0          | web+demo-1.0://h/p        |                                            |
        | a:/p                     | longer                | longer:/p                 |                                            |
        | longer:/.//p?q#f         | a                     | a:/.//p?q#f               |                                            |
        | mailto:me@example.com    | xmpp                  | xmpp:me@example.com       | an opaque path does not block it           |
        | a:                       | b: c                  | b:                        |                                            |
        | a:///p                   | b                     | b:///p                    | an empty host blocks it only in a file URL |

    Scenario Outline: A malformed scheme is ignored
      Given the URL "<url>"
      When its protocol is set to "<value>"
      Then the href is "<url>"

      Examples:
        | url                 | value       | why                                                |
        | http://example.com/ |             |                                                    |
        | http://example.com/ | :           |                                                    |
        | http://example.com/ | :https      |                                                    |
        | http://example.com/ | \u{20}https | setters do not trim spaces                         |
        | http://example.com/ | https\u{20} |                                                    |
        | http://example.com/ | https\u{0}  |                                                    |
        | http://example.com/ | https//     |                                                    |
        | http://example.com/ | http%73     |                                                    |
        | http://example.com/ | w\u{17F}    | U+017F upper-cases to S, but is not ASCII          |
        | a://h/              | \u{212A}    | the Kelvin sign lower-cases to k, but is not ASCII |
        | a://h/              | 1b          |                                                    |
        | a://h/              | +b          |                                                    |
        | a://h/              | bé          |                                                    |
        | a://h/              | b_c         |                                                    |
        | file://h/           | ws%         |                                                    |

    Scenario: Only a letter can start the scheme
      Given ${c} is each code point of U+0041 to U+005A and U+0061 to U+007A
      Given the URL "old://h/"
      When its protocol is set to "${c}x"
      Then the href is "${lower(c)}x://h/"

    Scenario: Any other first code point leaves the URL alone
      Given ${c} is each code point of U+0000 to U+0080 except U+0009, U+000A, U+000D, U+0041 to U+005A and U+0061 to U+007A
      Given the URL "old://h/"
      When its protocol is set to "${c}x"
      Then the href is "old://h/"

    Scenario: Letters, digits, plus, minus and dot can follow
      Given ${c} is each code point of U+0030 to U+0039, U+0041 to U+005A, U+0061 to U+007A and "+-."
      Given the URL "old://h/"
      When its protocol is set to "x${c}y"
      Then the href is "x${lower(c)}y://h/"

    Scenario: Any other later code point leaves the URL alone
      Given ${c} is each code point of U+0000 to U+0080 except U+0009, U+000A, U+000D, U+0030 to U+003A, U+0041 to U+005A, U+0061 to U+007A and "+-."
      Given the URL "old://h/"
      When its protocol is set to "x${c}y"
      Then the href is "old://h/"

  Rule: A URL cannot become special, or stop being special
    The two kinds follow different rules for hosts and paths, so a change between them is ignored.
    See https://url.spec.whatwg.org/#scheme-state

    Scenario: Special schemes replace each other
      Given ${old} is each of ["http", "https", "ws", "wss", "ftp", "file"]
      And ${new} is each of ["http", "https", "ws", "wss", "ftp", "file"]
      Given the URL "${old}://h/p"
      When its protocol is set to "${new}"
      Then the href is "${new}://h/p"

    Scenario: A special scheme is not replaced by a look-alike
      Given ${old} is each of ["http", "wss", "file"]
      And ${new} is each of ["a", "htt", "httpss", "w", "wsss", "ftps", "fil", "files", "gopher", "blob", "data"]
      Given the URL "${old}://h/p"
      When its protocol is set to "${new}"
      Then the href is "${old}://h/p"

    Scenario: Another scheme is not replaced by a special one
      Given ${url} is each of ["a://h/p", "a:/p", "a:p"]
      And ${new} is each of ["http", "HTTPS", "ws", "wss", "ftp", "file"]
      Given the URL "${url}"
      When its protocol is set to "${new}"
      Then the href is "${url}"

    Scenario: The refused change does not rewrite an opaque host either
      Given ${host} is each of ["A", "1", "%", "%61", "%C3%A9", "u@h", "h:8"]
      And ${new} is each of ["ws", "file"]
      Given the URL "a://${host}/"
      When its protocol is set to "${new}"
      Then the href is "a://${host}/"

    Scenario: A look-alike of a special scheme brings no origin
      Given the URL "a://h/"
      When its protocol is set to "ftps"
      Then the href is "ftps://h/"
      And the origin is "null"

    Scenario: An opaque host is not read again as a domain
      Given ${host} is each of ["%01", "%", "%61", "%C3%A9", "A", "1", "localhost"]
      And ${scheme} is each of ["ws", "file"]
      Given the URL "a://${host}/"
      When its protocol is set to "${scheme}"
      Then the href is "a://${host}/"

    Scenario: A path is not read again as a host
      Given ${path} is each of ["h", "/h", "\u{5C}/h", "/\u{5C}h", "/\u{5C}[::]", "/.//h"]
      And ${scheme} is each of ["ws", "file"]
      Given the URL "a:${path}"
      When its protocol is set to "${scheme}"
      Then the href is "a:${path}"

  Rule: A change to or from file must leave a possible URL
    A file URL has no credentials or port, and the other special schemes need a host.
    See https://url.spec.whatwg.org/#scheme-state

    Scenario Outline: The change is ignored
      Given the URL "<url>"
      When its protocol is set to "<value>"
      Then the href is "<url>"

      Examples:
        | url            | value | why              |
        | http://u@h/    | file  |                  |
        | http://:p@h/   | file  |                  |
        | http://h:8080/ | file  |                  |
        | http://h:0/    | file  | port 0 is a port |
        | https://h:80/  | FILE  |                  |
        | file:///p      | http  |                  |
        | file:///C:/p   | ftp   |                  |
        | file:///       | wss   |                  |

    Scenario: A file URL on localhost has no host to keep
      Given the URL "file://localhost/p"
      When its protocol is set to "http"
      Then the href is "file:///p"

    Scenario Outline: The change is made
      Given the URL "<url>"
      When its protocol is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url              | value | href              | why                               |
        | http://h:80/p    | file  | file://h/p        | the default port was never stored |
        | http://@h/p      | file  | file://h/p        | nor were empty credentials        |
        | http://[::1]/p   | file  | file://[::1]/p    |                                   |
        | file://1.2.3.4/p | https | https://1.2.3.4/p |                                   |

    Scenario Outline: The host and path are not parsed again under the new scheme
      Given the URL "<url>"
      When its protocol is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url                | value | href               |
        | http://localhost/p | file  | file://localhost/p |
        | http://h/C\u{7C}/p | file  | file://h/C\u{7C}/p |

    @revision-2020-09-30
    Scenario: The empty segments that start a file path stay when the scheme is set
      Given the URL "file:.//"
      When its protocol is set to "file"
      Then the href is "file:////"

  Rule: A port that is the new scheme's default is dropped
    See https://url.spec.whatwg.org/#scheme-state
    See https://url.spec.whatwg.org/#default-port

    Scenario Outline: Only the new default goes
      Given the URL "<url>"
      When its protocol is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url                | value  | href           | why                                                |
        | http://h:443/      | https  | https://h/     |                                                    |
        | https://h:80/      | http   | http://h/      |                                                    |
        | https://h:80/      | ws     | ws://h/        |                                                    |
        | http://h:443/p?q#f | wss    | wss://h/p?q#f  |                                                    |
        | http://u:p@h:21/   | ftp    | ftp://u:p@h/   |                                                    |
        | http://h:443/      | ws     | ws://h:443/    |                                                    |
        | http://h:80/       | https  | https://h/     | the old default is not brought back                |
        | http://h:444/      | https  | https://h:444/ |                                                    |
        | http://h:0/        | https  | https://h:0/   |                                                    |
        | a://h:0            | b      | b://h:0        | having no default port is not the same as having 0 |
        | a://h:80/          | b      | b://h:80/      |                                                    |
        | a://h:70/          | gopher | gopher://h:70/ |                                                    |
        | a://h:65535/       | b      | b://h:65535/   |                                                    |

    Scenario: Any other port stays, however large
      Given ${port} is each of [0, 32767, 32768, 32848, 65535]
      Given the URL "https://h:${port}/"
      When its protocol is set to "http"
      Then the href is "http://h:${port}/"
