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
        | url                             | href                          | why                        |
        | http://example.com:80/          | http://example.com/           |                            |
        | https://example.com:443/        | https://example.com/          |                            |
        | ws://example.com:80/feed        | ws://example.com/feed         |                            |
        | wss://example.com:443/feed      | wss://example.com/feed        |                            |
        | ftp://example.com:21/           | ftp://example.com/            |                            |
        | http://example.com:0080/        | http://example.com/           | the same number            |
        | HTTP://example.com:80           | http://example.com/           | the scheme is folded first |
        | http://ann:80@example.com:80?80 | http://ann:80@example.com/?80 |                            |
        | https://[::443]:443#f           | https://[::443]/#f            |                            |
        | ftp://192.0.2.1:021             | ftp://192.0.2.1/              |                            |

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

    Scenario Outline: A port that only looks like the default stays
      When the URL "<url>" is parsed
      Then the href is "<url>"

      Examples:
        | url                       | why       |
        | http://example.com:8/     |           |
        | http://example.com:800/   |           |
        | http://example.com:8080/  |           |
        | http://example.com:180/   |           |
        | http://example.com:336/   | 80 + 256  |
        | https://example.com:187/  | 443 - 256 |
        | https://example.com:4430/ |           |

    @misconception
    Scenario: The default port of https is not 403
      When the URL "https://example.com:403/" is parsed
      Then the href is "https://example.com:403/"

    Scenario Outline: A reference that takes its scheme from the base takes that scheme's default
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"

      Examples:
        | url               | base          | href              |
        | //other:80/       | http://host/  | http://other/     |
        | //other:80/       | https://host/ | https://other:80/ |
        | //other:443/      | wss://host:8/ | wss://other/      |
        | //other:80/       | demo://host/  | demo://other:80/  |
        | https://other:80/ | http://host/  | https://other:80/ |

  Rule: Only special schemes have a default port
    Other standards give ssh or rtsp a default, but this parser does not know it.
    See https://url.spec.whatwg.org/#default-port

    Scenario Outline: The port stays
      When the URL "<url>" is parsed
      Then the href is "<url>"

      Examples:
        | url                  |
        | demo://host:0        |
        | demo://host:21/      |
        | demo://host:80/      |
        | demo://host:443/     |
        | demo://host:65535/   |
        | ssh://host:22/       |
        | rtsp://host:554/     |
        | ldap://host:389/     |
        | ftps://host:21/      |
        | http+unix://host:80/ |

  Rule: A port is a decimal number, written without leading zeros
    See https://url.spec.whatwg.org/#port-state
    See https://url.spec.whatwg.org/#concept-url-serializer

    Scenario Outline: Leading zeros go, and do not mean octal
      When the URL "http://host:<written>/" is parsed
      Then the href is "http://host:<result>/"

      Examples:
        | written                          | result | why         |
        | 00                               | 0      |             |
        | 01                               | 1      |             |
        | 010                              | 10     |             |
        | 09                               | 9      |             |
        | 0120                             | 120    | 80 in octal |
        | 08080                            | 8080   |             |
        | 065535                           | 65535  | six digits  |
        | 00000000000000000000000000000081 | 81     |             |
        | 00000000000000000000000000000000 | 0      |             |

    Scenario: Ports of each length
      Given ${scheme} is each of ["http", "demo"]
      And ${port} is each of [1, 9, 10, 99, 100, 255, 256, 999, 1000, 9999, 10000, 12345, 32767, 32768, 56789, 65529, 65530, 65534, 65535]
      When the URL "${scheme}://host:${port}/a" is parsed
      Then the href is "${scheme}://host:${port}/a"
      When the URL "${scheme}://host:0${port}/a" is parsed
      Then the href is "${scheme}://host:${port}/a"

  Rule: A port above 65535 is a failure
    The number has no fixed width, so it cannot wrap round to a small one.
    See https://url.spec.whatwg.org/#port-state

    Scenario Outline: However large it is
      When the URL "http://host:<port>/" is parsed
      Then it is rejected
      When the URL "demo://host:<port>" is parsed
      Then it is rejected

      Examples:
        | port                                    | why        |
        | 65536                                   |            |
        | 065536                                  |            |
        | 65540                                   |            |
        | 65616                                   | 2^16 + 80  |
        | 70000                                   |            |
        | 99999                                   |            |
        | 100000                                  |            |
        | 655350                                  |            |
        | 2147483648                              | 2^31       |
        | 4294967295                              |            |
        | 4294967296                              | 2^32       |
        | 4294967376                              | 2^32 + 80  |
        | 9223372036854775808                     | 2^63       |
        | 18446744073709551616                    | 2^64       |
        | 18446744073709551696                    | 2^64 + 80  |
        | 340282366920938463463374607431768211537 | 2^128 + 81 |

  Rule: An empty port is no port
    See https://url.spec.whatwg.org/#port-state

    Scenario Outline: The colon disappears
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                  | href                |
        | http://host:         | http://host/        |
        | http://host:/a       | http://host/a       |
        | http://host:?q       | http://host/?q      |
        | http://host:#f       | http://host/#f      |
        | http://ann:pw@host:/ | http://ann:pw@host/ |
        | http://[::1]:/       | http://[::1]/       |
        | demo://host:         | demo://host         |
        | demo://host:/a       | demo://host/a       |
        | demo://host:?q       | demo://host?q       |
        | demo://[::1]:#f      | demo://[::1]#f      |

  Rule: A port holds only ASCII digits
    See https://url.spec.whatwg.org/#port-state

    Scenario: Any other code point between two digits is a failure
      Given ${c} is each code point of U+0000 to U+007F except U+0009, U+000A, U+000D, "0123456789" and "/?#@\u{5C}"
      When the URL "http://example.com:8${c}1/" is parsed
      Then it is rejected

    Scenario Outline: What a language's number parser might accept is a failure
      When the URL "http://host:<port>/" is parsed
      Then it is rejected
      When the URL "demo://host:<port>/" is parsed
      Then it is rejected

      Examples:
        | port           | why                                 |
        | +81            |                                     |
        | -1             |                                     |
        | -0             |                                     |
        | 0x51           |                                     |
        | 1e3            |                                     |
        | 81.0           |                                     |
        | 8_1            |                                     |
        | 81a            |                                     |
        | 81;a           |                                     |
        | http           |                                     |
        | %38%31         | escapes are not decoded             |
        | ８１           | full-width digits                   |
        | \u{668}\u{661} | Arabic-Indic digits                 |
        | 8ı             | the low byte of U+0131 is that of 1 |
        | 81:            |                                     |
        | :81            |                                     |
        | 81:82          |                                     |
        | :              |                                     |

  Rule: A port needs a host before it
    See https://url.spec.whatwg.org/#host-state

    Scenario Outline: Even where the host could be empty
      When the URL "<url>" is parsed
      Then it is rejected

      Examples:
        | url         |
        | demo://:8   |
        | demo://:8/a |
        | demo://:    |
        | demo://:/a  |
        | demo://:?q  |
        | ws://:8/    |
