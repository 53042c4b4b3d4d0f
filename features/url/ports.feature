Feature: Ports
  A port follows the host after a colon. It is a decimal number from 0 to 65535. Five of the six
  special schemes have a default port, and a URL never records its own scheme's default: two
  spellings of one address must come out as one string.

  Rule: A scheme's default port is dropped
    The defaults are 80 for http and ws, 443 for https and wss, and 21 for ftp. The comparison is
    between numbers, not between their spellings.
    See https://url.spec.whatwg.org/#port-state
    See https://url.spec.whatwg.org/#default-port

    Scenario Outline: The default port disappears from every getter
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                        | href                   | why                        |
        | http://example.com:80/     | http://example.com/    |                            |
        | https://example.com:443/   | https://example.com/   |                            |
        | ws://example.com:80/feed   | ws://example.com/feed  |                            |
        | wss://example.com:443/feed | wss://example.com/feed |                            |
        | ftp://example.com:21/      | ftp://example.com/     |                            |
        | http://example.com:0080/   | http://example.com/    | the same number            |
        | HTTP://example.com:80      | http://example.com/    | the scheme is folded first |

    Scenario: Any other port stays, even another scheme's default
      Given each row of:
        | scheme | usual |
        | http   | 80    |
        | https  | 443   |
        | ws     | 80    |
        | wss    | 443   |
        | ftp    | 21    |
      And ${port} is each of ["0", "20", "21", "22", "70", "79", "80", "81", "442", "443", "444"]
      And ${port} is not "${usual}"
      When the URL "${scheme}://example.com:${port}/" is parsed
      Then the href is "${scheme}://example.com:${port}/"

  Rule: A port holds only ASCII digits
    See https://url.spec.whatwg.org/#port-state

    Scenario: Any other code point between two digits is a failure
      Given ${c} is each code point of U+0000 to U+007F except U+0009, U+000A, U+000D, "0123456789" and "/?#@\u{5C}"
      When the URL "http://example.com:8${c}1/" is parsed
      Then it is rejected
