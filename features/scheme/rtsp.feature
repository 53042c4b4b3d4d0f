Feature: rtsp, rtspu and rtsps
  An RTSP URI names a presentation or a stream on a media server, such as a camera. Its scheme
  chooses the transport of the control messages, not that of the media. RFC 2326 defines RTSP 1.0
  and RFC 7826 defines RTSP 2.0; both are in use, so a parser may follow either.

  Rule: rtsp is TCP on port 554
    See https://www.rfc-editor.org/rfc/rfc2326#section-3.2
    See https://www.rfc-editor.org/rfc/rfc7826#section-4.2

    Scenario Outline: Host, port and path
      When the RTSP URI "<uri>" is parsed
      Then the host is "<host>"
      And the port is <port>
      And the path is "<path>"
      And the transport is "tcp"

      Examples:
        | uri                                             | host              | port | path                |
        | rtsp://media.example.com:554/twister/audiotrack | media.example.com | 554  | /twister/audiotrack |
        | rtsp://media.example.com/twister                | media.example.com | 554  | /twister            |
        | RTSP://cam.example/Live                         | cam.example       | 554  | /Live               |
        | rtsp://cam.example:/live                        | cam.example       | 554  | /live               |
        | rtsp://cam.example:8554/live                    | cam.example       | 8554 | /live               |
        | rtsp://cam.example:322/live                     | cam.example       | 322  | /live               |
        | rtsp://192.0.2.1/                               | 192.0.2.1         | 554  | /                   |

    Scenario: The path may be left out
      When the RTSP URI "rtsp://cam.example" is parsed
      Then the port is 554
      And the path is ""
      And the path may also be "/"

    Scenario: The host ignores case, and the path does not
      When the RTSP URI "rtsp://Cam.Example/Live" is parsed
      Then the host is "Cam.Example"
      And the host may also be "cam.example"
      And the path is "/Live"

  Rule: rtsps is TLS on port 322
    It is new in RTSP 2.0. TLS runs over TCP, so that is an answer too.
    See https://www.rfc-editor.org/rfc/rfc7826#section-4.2

    Scenario Outline: The secure scheme has its own default
      When the RTSP URI "<uri>" is parsed
      Then the port is <port>
      And the transport is "tls"
      And the transport may also be "tcp"
      And it may also be rejected

      Examples:
        | uri                          | port |
        | rtsps://cam.example/live     | 322  |
        | RTSPS://cam.example/live     | 322  |
        | rtsps://cam.example:554/live | 554  |

  Rule: rtspu is UDP on port 554 in RTSP 1.0
    RTSP 2.0 keeps the name registered, leaves its transport unspecified, and has servers answer
    it with 501 Not Implemented.
    See https://www.rfc-editor.org/rfc/rfc2326#section-3.2
    See https://www.rfc-editor.org/rfc/rfc7826#section-4.2

    @misconception
    Scenario Outline: rtspu means UDP only in RTSP 1.0
      When the RTSP URI "<uri>" is parsed
      Then the port is <port>
      And the transport is "udp"
      And the transport may also be null
      And it may also be rejected

      Examples:
        | uri                           | port |
        | rtspu://cam.example/live      | 554  |
        | RtspU://cam.example/live      | 554  |
        | rtspu://cam.example:8554/live | 8554 |

  Rule: The path is opaque to the client
    It is not decoded. The fragment is stripped before a request. RTSP 1.0 counts a query as part
    of the path, and RTSP 2.0 does not.
    See https://www.rfc-editor.org/rfc/rfc2326#section-3.2
    See https://www.rfc-editor.org/rfc/rfc7826#section-4.2

    Scenario Outline: Paths stay as written
      When the RTSP URI "rtsp://cam.example<path>" is parsed
      Then the path is "<path>"

      Examples:
        | path                 |
        | /movie.mp4/trackID=1 |
        | /live/               |
        | /a//b                |
        | /my%20film%2F1       |
        | /live;stream=1       |
        | /user=joe&channel=1  |
        | /a:b@c               |

    Scenario: A query ends the path in RTSP 2.0
      When the RTSP URI "rtsp://cam.example/live?channel=1" is parsed
      Then the path is "/live"
      And the path may also be "/live?channel=1"

    Scenario: A fragment is never part of the path
      When the RTSP URI "rtsp://cam.example/live#t=10" is parsed
      Then the path is "/live"
      And it may also be rejected

  Rule: Where the two versions differ, either may be followed
    See https://www.rfc-editor.org/rfc/rfc2326#section-3.2
    See https://www.rfc-editor.org/rfc/rfc7826#section-20.2.1

    @misconception
    Scenario Outline: Only the grammar of RTSP 2.0 has a user and a password
      When the RTSP URI "<uri>" is parsed
      Then the host is "cam.example"
      And the port is <port>
      And the path is "/live"
      And it may also be rejected

      Examples:
        | uri                                 | port |
        | rtsp://joe:secret@cam.example/live  | 554  |
        | rtsp://joe:81@cam.example:8554/live | 8554 |
        | rtsp://joe%40home@cam.example/live  | 554  |

    Scenario Outline: Only RTSP 2.0 has IPv6, and only 1.0 has two semicolons in a segment
      When the RTSP URI "<uri>" is parsed
      Then the host is "<host>"
      And the port is <port>
      And the path is "<path>"
      And it may also be rejected

      Examples:
        | uri                             | host          | port | path          |
        | rtsp://[2001:db8::1]/live       | [2001:db8::1] | 554  | /live         |
        | rtsp://[2001:db8::1]:8554/live  | [2001:db8::1] | 8554 | /live         |
        | rtsp://cam.example/live;a=1;b=2 | cam.example   | 554  | /live;a=1;b=2 |

  Rule: An RTSP URI must have a host
    That binds the writer. Unlike HTTP, neither version obliges a reader to refuse the URI.
    See https://www.rfc-editor.org/rfc/rfc2326#section-3.2
    See https://www.rfc-editor.org/rfc/rfc7826#section-4.2

    @optional
    Scenario Outline: Neither version admits these
      When the RTSP URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri                       |
        | rtsp:                     |
        | rtsp:/live                |
        | rtsp:cam.example/live     |
        | rtsp://                   |
        | rtsp:///live              |
        | rtsp://:554/live          |
        | rtspu:///live             |
        | rtsps:///live             |
        | rtsp://cam.example:x/live |

    @optional
    Scenario Outline: Other schemes and impossible ports are refused
      When the RTSP URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri                           |
        | http://cam.example/live       |
        | rtspt://cam.example/live      |
        | rtsp://cam.example:65536/live |
