Feature: The port in effect
  RFC 3986 has no default ports: it leaves them to the RFC of each scheme. The port in effect is
  the one that the URI gives or, if it gives none, that default. An implementation that does not
  know a scheme should answer that the case is unsupported.

  Rule: Without a port, the scheme's default applies
    See https://www.rfc-editor.org/rfc/rfc3986#section-3.2.3

    Scenario Outline: The schemes of the web
      See https://www.rfc-editor.org/rfc/rfc9110#section-4.2
      See https://www.rfc-editor.org/rfc/rfc6455#section-3
      See https://www.rfc-editor.org/rfc/rfc1738#section-3.2

      When the port in effect for "<uri>" is looked up
      Then the port is <port>

      Examples:
        | uri                    | port |
        | http://example.com/    | 80   |
        | ws://example.com/feed  | 80   |
        | wss://example.com/feed | 443  |
        | ftp://example.com/     | 21   |

    @misconception
    Scenario Outline: The default port of https is 443, not 403
      403 is the status code Forbidden. As a port it is an ordinary one.
      See https://www.rfc-editor.org/rfc/rfc9110#section-4.2.2

      When the port in effect for "<uri>" is looked up
      Then the port is <port>

      Examples:
        | uri                      | port |
        | https://example.com/     | 443  |
        | https://example.com:403/ | 403  |

    Scenario Outline: Streaming
      See https://www.rfc-editor.org/rfc/rfc2326#section-3.2
      See https://www.rfc-editor.org/rfc/rfc7826#section-4.2

      When the port in effect for "<uri>" is looked up
      Then the port is <port>

      Examples:
        | uri                      | port |
        | rtsp://cam.example/live  | 554  |
        | rtspu://cam.example/live | 554  |
        | rtsps://cam.example/live | 322  |

    Scenario Outline: The other schemes that date from RFC 1738
      See https://www.rfc-editor.org/rfc/rfc4248#section-2
      See https://www.rfc-editor.org/rfc/rfc4266#section-2.1
      See https://www.rfc-editor.org/rfc/rfc5538#section-2
      See https://www.rfc-editor.org/rfc/rfc4156#section-2
      See https://www.rfc-editor.org/rfc/rfc4157#section-2

      When the port in effect for "<uri>" is looked up
      Then the port is <port>

      Examples:
        | uri                            | port |
        | telnet://example.com/          | 23   |
        | gopher://example.com/1         | 70   |
        | nntp://example.com/comp.lang.c | 119  |
        | news://example.com/comp.lang.c | 119  |
        | wais://example.com/database    | 210  |
        | prospero://example.com/name    | 1525 |

    Scenario Outline: Mail stores, directories and configuration
      See https://www.rfc-editor.org/rfc/rfc5092#section-1
      See https://www.rfc-editor.org/rfc/rfc2384#section-3
      See https://www.rfc-editor.org/rfc/rfc4516#section-3
      See https://www.rfc-editor.org/rfc/rfc2244#section-3.2
      See https://www.rfc-editor.org/rfc/rfc4088#section-3

      When the port in effect for "<uri>" is looked up
      Then the port is <port>

      Examples:
        | uri                          | port |
        | imap://example.com/INBOX     | 143  |
        | pop://joe@example.com        | 110  |
        | ldap://example.com/o=Example | 389  |
        | acap://example.com/option    | 674  |
        | snmp://example.com           | 161  |

    Scenario: An LDAP URI without a host is for a client that knows a server
      See https://www.rfc-editor.org/rfc/rfc4516#section-3

      When the port in effect for "ldap:///o=Example" is looked up
      Then the port is 389
      And it may also be rejected

    Scenario Outline: Constrained devices
      See https://www.rfc-editor.org/rfc/rfc7252#section-6
      See https://www.rfc-editor.org/rfc/rfc8323#section-8

      When the port in effect for "<uri>" is looked up
      Then the port is <port>

      Examples:
        | uri                          | port |
        | coap://example.com/temp      | 5683 |
        | coaps://example.com/temp     | 5684 |
        | coap+tcp://example.com/temp  | 5683 |
        | coaps+tcp://example.com/temp | 5684 |
        | coap+ws://example.com/temp   | 80   |
        | coaps+ws://example.com/temp  | 443  |

    Scenario Outline: Printing, with and without TLS
      See https://www.rfc-editor.org/rfc/rfc3510#section-4.2
      See https://www.rfc-editor.org/rfc/rfc7472#section-4.3

      When the port in effect for "<uri>" is looked up
      Then the port is 631

      Examples:
        | uri                        |
        | ipp://example.com/printer  |
        | ipps://example.com/printer |

    Scenario Outline: Files, terminals and proxies
      See https://www.rfc-editor.org/rfc/rfc2224#section-1
      See https://www.rfc-editor.org/rfc/rfc5781#section-2
      See https://www.rfc-editor.org/rfc/rfc6270#section-2.2
      See https://www.rfc-editor.org/rfc/rfc3507#section-4.2
      See https://www.rfc-editor.org/rfc/rfc5538#section-8.1

      When the port in effect for "<uri>" is looked up
      Then the port is <port>

      Examples:
        | uri                             | port |
        | nfs://example.com/export        | 2049 |
        | rsync://example.com/module      | 873  |
        | tn3270://example.com/           | 23   |
        | icap://example.com/service      | 1344 |
        | snews://example.com/comp.lang.c | 563  |

    @optional
    Scenario: For dict the default is a recommendation
      See https://www.rfc-editor.org/rfc/rfc2229#section-5

      When the port in effect for "dict://example.com/d:word" is looked up
      Then the port is 2628

    Scenario Outline: The scheme's case, an empty port and other colons change nothing
      See https://www.rfc-editor.org/rfc/rfc3986#section-3.1
      See https://www.rfc-editor.org/rfc/rfc9110#section-4.2.1
      See https://www.rfc-editor.org/rfc/rfc2326#section-3.2

      When the port in effect for "<uri>" is looked up
      Then the port is <port>

      Examples:
        | uri                       | port |
        | HTTP://example.com/       | 80   |
        | HttpS://example.com/      | 443  |
        | WSS://example.com/feed    | 443  |
        | RTSP://cam.example/live   | 554  |
        | http://example.com:/      | 80   |
        | https://example.com:      | 443  |
        | rtsp://cam.example:/live  | 554  |
        | http://example.com        | 80   |
        | http://[::1]/             | 80   |
        | https://[2001:db8::8080]/ | 443  |
        | http://example.com/:81    | 80   |
        | http://example.com?:81    | 80   |
        | http://example.com#:81    | 80   |
        | ftp://joe:81@example.com/ | 21   |

  Rule: A port that the URI gives is a decimal number and wins
    See https://www.rfc-editor.org/rfc/rfc3986#section-3.2.3

    Scenario Outline: Explicit ports
      When the port in effect for "<uri>" is looked up
      Then the port is <port>

      Examples:
        | uri                                        | port  | why                                  |
        | http://example.com:8042/                   | 8042  |                                      |
        | http://example.com:80/                     | 80    |                                      |
        | http://example.com:443/                    | 443   | another scheme's default             |
        | https://example.com:80/                    | 80    |                                      |
        | wss://example.com:80/feed                  | 80    |                                      |
        | rtsp://cam.example:8554/live               | 8554  |                                      |
        | rtsps://cam.example:554/live               | 554   |                                      |
        | http://example.com:1/                      | 1     |                                      |
        | http://example.com:010/                    | 10    | not octal                            |
        | http://example.com:0000000000000000000081/ | 81    |                                      |
        | http://example.com:32768/                  | 32768 | beyond a signed 16-bit integer       |
        | http://example.com:65535/                  | 65535 |                                      |
        | http://[::1]:81/                           | 81    |                                      |
        | ftp://joe:81@example.com:82/               | 82    |                                      |
        | example://example.com:123/                 | 123   | no knowledge of the scheme is needed |

    Scenario Outline: Port 0 is not the absence of a port
      No server listens there, so a client may refuse it.

      When the port in effect for "<uri>" is looked up
      Then the port is 0
      And it may also be rejected

      Examples:
        | uri                      |
        | http://example.com:0/    |
        | rtsp://cam.example:00/   |
        | example://example.com:0/ |

    @optional
    Scenario Outline: A number that no transport has is refused, and never wrapped around
      The generic syntax admits any number of digits.

      When the port in effect for "http://example.com:<port>/" is looked up
      Then it is rejected

      Examples:
        | port                 | why           |
        | 65536                |               |
        | 65616                | 80 in 16 bits |
        | 4294967376           | 80 in 32 bits |
        | 18446744073709551696 | 80 in 64 bits |

  Rule: Some schemes have no default port
    See https://www.rfc-editor.org/rfc/rfc3986#section-3.2.3

    Scenario Outline: Schemes that name no service
      When the port in effect for "<uri>" is looked up
      Then the port is null

      Examples:
        | uri                               | why                 |
        | mailto:joe@example.com            | not 25              |
        | urn:example:host:80               |                     |
        | file:///etc/hosts                 |                     |
        | file://host.example.com/notes.txt |                     |
        | example://example.com/            |                     |
        | example://example.com:/           |                     |
        | example.com:8080                  | a scheme and a path |

    @misconception @optional
    Scenario: smtp is not a scheme like http and ftp
      No RFC defines `smtp:` URIs, so none gives them a default port; programs that use them have
      their own conventions. A mail address is written with `mailto:`.
      See https://www.rfc-editor.org/rfc/rfc6068#section-2

      When the port in effect for "smtp://mail.example.com" is looked up
      Then the port is null
      When the port in effect for "smtp://mail.example.com:587" is looked up
      Then the port is 587

    @optional
    Scenario Outline: A name that resembles a known scheme does not inherit its port
      When the port in effect for "<scheme>://example.com/" is looked up
      Then the port is null

      Examples:
        | scheme   |
        | htt      |
        | httpss   |
        | web+http |

  Rule: sip, stun and turn name their server without slashes
    To a generic parser `sip:alice@example.com:5070` is a scheme and a path. Its port is found by
    the scheme's own grammar.
    See https://www.rfc-editor.org/rfc/rfc3261#section-19.1.1
    See https://www.rfc-editor.org/rfc/rfc3261#section-19.1.2

    Scenario Outline: SIP
      When the port in effect for "<uri>" is looked up
      Then the port is <port>

      Examples:
        | uri                                               | port | why                                  |
        | sip:alice@example.com                             | 5060 |                                      |
        | sips:alice@example.com                            | 5061 |                                      |
        | sip:example.com                                   | 5060 |                                      |
        | sip:example.com:5070                              | 5070 |                                      |
        | sip:alice@example.com:5070                        | 5070 |                                      |
        | sip:alice:81@example.com                          | 5060 | a password                           |
        | sip:alice;day=tuesday@example.com:5070            | 5070 | a user may hold a semicolon          |
        | sip:who?@example.com:5070                         | 5070 | and a question mark                  |
        | sip:alice@example.com:5070;lr                     | 5070 |                                      |
        | sip:alice@example.com;x=a:81                      | 5060 |                                      |
        | sip:alice@example.com:5070?subject=a:81           | 5070 |                                      |
        | sip:alice@example.com;transport=tcp               | 5060 |                                      |
        | sip:alice@example.com;transport=tls               | 5061 | the default depends on the transport |
        | sip:alice@example.com;lr;Transport=TLS?subject=hi | 5061 |                                      |
        | sip:alice@example.com;xtransport=tls              | 5060 |                                      |
        | sip:alice;transport=tls@example.com               | 5060 | part of the user                     |
        | sip:alice@example.com:5070;transport=tls          | 5070 |                                      |

    Scenario Outline: STUN and TURN
      See https://www.rfc-editor.org/rfc/rfc7064#section-3.2
      See https://www.rfc-editor.org/rfc/rfc7065#section-3.2

      When the port in effect for "<uri>" is looked up
      Then the port is <port>

      Examples:
        | uri                                 | port |
        | stun:example.org                    | 3478 |
        | stuns:example.org                   | 5349 |
        | stun:example.org:8000               | 8000 |
        | stuns:example.org:8000              | 8000 |
        | turn:example.org                    | 3478 |
        | turns:example.org                   | 5349 |
        | turns:example.org:8000              | 8000 |
        | turn:example.org?transport=tcp      | 3478 |
        | turn:example.org:8000?transport=udp | 8000 |

    @optional
    Scenario Outline: Forms outside those grammars are refused
      When the port in effect for "<uri>" is looked up
      Then it is rejected

      Examples:
        | uri                     |
        | sip:                    |
        | sip:alice@:5060         |
        | sip:alice@example.com:x |
        | sip://example.com:5070  |
        | stun://example.org      |

    Scenario: The secure schemes name their port in the same place
      Given ${start} is each of ["sips:alice@", "stuns:", "turns:"]
      When the port in effect for "${start}example.com:5070" is looked up
      Then the port is 5070

    @optional
    Scenario: Only SIP has parameters
      In STUN and TURN a semicolon is part of a registered name.

      Given ${scheme} is each of ["stun", "turn"]
      When the port in effect for "${scheme}:example.org;transport=tls" is looked up
      Then the port is 3478

    @optional
    Scenario: A path after an authority is no host
      Given ${scheme} is each of ["sip", "stun"]
      When the port in effect for "${scheme}://example.com/a:5070" is looked up
      Then it is rejected

  Rule: A URI that lacks the host its scheme needs has no port
    See https://www.rfc-editor.org/rfc/rfc3986#section-3.2.2

    Scenario Outline: http and https must refuse it
      See https://www.rfc-editor.org/rfc/rfc9110#section-4.2.1
      See https://www.rfc-editor.org/rfc/rfc9110#section-4.2.2

      When the port in effect for "<uri>" is looked up
      Then it is rejected

      Examples:
        | uri           |
        | http:///a     |
        | https://:443/ |

    Scenario: So must CoAP over UDP and TCP
      See https://www.rfc-editor.org/rfc/rfc7252#section-6.1
      See https://www.rfc-editor.org/rfc/rfc8323#section-8.1

      Given ${scheme} is each of ["coap", "coaps", "coap+tcp", "coaps+tcp"]
      And ${rest} is each of ["///a", "//:5683/a", "/a"]
      When the port in effect for "${scheme}:${rest}" is looked up
      Then it is rejected

    @optional
    Scenario: The other schemes that name a server should
      Given ${scheme} is each of ["acap", "coap+ws", "coaps+ws", "dict", "ftp", "gopher", "icap", "imap", "ipp", "ipps", "nfs", "nntp", "pop", "prospero", "rsync", "rtsp", "rtsps", "rtspu", "snmp", "telnet", "tn3270", "wais", "ws", "wss"]
      When the port in effect for "${scheme}:///a" is looked up
      Then it is rejected

    @optional
    Scenario Outline: A newsgroup may be read from the user's own server
      See https://www.rfc-editor.org/rfc/rfc5538#section-4

      When the port in effect for "<uri>" is looked up
      Then the port is <port>

      Examples:
        | uri               | port |
        | news:comp.lang.c  | 119  |
        | snews:comp.lang.c | 563  |

    Scenario: A relative reference has no scheme to ask
      See https://www.rfc-editor.org/rfc/rfc3986#section-3

      When the port in effect for "//example.com/" is looked up
      Then it is rejected
      And the port may also be null
