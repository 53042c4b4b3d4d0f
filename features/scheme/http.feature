Feature: http and https
  An http or https URI tells a client two things: the server to connect to, and the request
  target to send there. The fragment is in neither. These are the rules of the HTTP RFCs, which
  servers, proxies and most libraries follow; browsers first repair a URL by the URL Standard.

  Rule: The target is the path and the query
    If the path is empty, the target starts with `/` all the same. Nothing in it is decoded.
    See https://www.rfc-editor.org/rfc/rfc9112#section-3.2.1
    See https://www.rfc-editor.org/rfc/rfc9110#section-4.2.1

    Scenario Outline: Host, port and target
      When the http URI "<uri>" is parsed
      Then the host is "<host>"
      And the port is <port>
      And the target is "<target>"

      Examples:
        | uri                                | host            | port | target        |
        | http://www.example.org/where?q=now | www.example.org | 80   | /where?q=now  |
        | https://example.com/a/b.html       | example.com     | 443  | /a/b.html     |
        | HTTPS://example.com/A?B            | example.com     | 443  | /A?B          |
        | http://example.com                 | example.com     | 80   | /             |
        | http://example.com/                | example.com     | 80   | /             |
        | http://example.com?q               | example.com     | 80   | /?q           |
        | http://example.com?a/b             | example.com     | 80   | /?a/b         |
        | http://example.com?a@b.example     | example.com     | 80   | /?a@b.example |
        | http://example.com:8042?q          | example.com     | 8042 | /?q           |
        | http://example.com:                | example.com     | 80   | /             |
        | https://example.com:80/            | example.com     | 80   | /             |
        | http://example.com:0080/           | example.com     | 80   | /             |
        | http://192.0.2.1:81/a              | 192.0.2.1       | 81   | /a            |
        | http://[2001:db8::1]/a             | [2001:db8::1]   | 80   | /a            |
        | https://[::1]:8443                 | [::1]           | 8443 | /             |

    Scenario Outline: The path and query are sent as they are
      When the http URI "http://example.com<target>" is parsed
      Then the target is "<target>"

      Examples:
        | target                           | why                            |
        | /?                               | an empty query keeps its mark  |
        | /a?                              |                                |
        | /a?b?c                           |                                |
        | //                               |                                |
        | //other.example/a                | a path, not a second authority |
        | /a//b/                           |                                |
        | /a;b=c/d;e                       |                                |
        | /a%20b?c%20d                     |                                |
        | /a+b?c+d                         |                                |
        | /a%2Fb%3Fc%23d                   |                                |
        | /%2525                           |                                |
        | /%0D%0A                          |                                |
        | /%E4%B8%AD?%FF                   |                                |
        | /?b=2&a=1&&a                     |                                |
        | /?next=http://other.example/../a |                                |
        | /*                               |                                |

    Scenario: Every delimiter that a path or query admits is sent as it is
      Given ${c} is each code point of "!$&'()*+,;=:@/-._~"
      When the http URI "http://example.com/a${c}b?c${c}d" is parsed
      Then the target is "/a${c}b?c${c}d"

    Scenario Outline: A client may normalize first
      See https://www.rfc-editor.org/rfc/rfc9110#section-4.2.3

      When the http URI "http://example.com<written>" is parsed
      Then the target is "<written>"
      And the target may also be "<normal>"

      Examples:
        | written   | normal  |
        | /%7Esmith | /~smith |
        | /a%2fb    | /a%2Fb  |
        | /a/../b   | /b      |
        | /a/./b    | /a/b    |

    Scenario: The host may be folded to lower case
      See https://www.rfc-editor.org/rfc/rfc9110#section-4.2.3

      When the http URI "http://Example.COM/Path" is parsed
      Then the host is "Example.COM"
      And the host may also be "example.com"
      And the target is "/Path"

  Rule: The fragment is never sent to the server
    It names a part of what comes back, so it is the client's business alone.
    See https://www.rfc-editor.org/rfc/rfc9110#section-7.1
    See https://www.rfc-editor.org/rfc/rfc3986#section-3.5

    Scenario Outline: The target ends at the first number sign
      When the http URI "<uri>" is parsed
      Then the host is "www.example.com"
      And the port is <port>
      And the target is "<target>"

      Examples:
        | uri                                                     | port | target                  |
        | http://www.example.com:8042/over/there?name=ferret#nose | 8042 | /over/there?name=ferret |
        | http://www.example.com/tools.html#drills                | 80   | /tools.html             |
        | https://www.example.com/#access_token=abc               | 443  | /                       |
        | http://www.example.com#top                              | 80   | /                       |
        | http://www.example.com:81#top                           | 81   | /                       |
        | http://www.example.com/a#                               | 80   | /a                      |
        | http://www.example.com/a?#b                             | 80   | /a?                     |
        | http://www.example.com/a#b?c=d                          | 80   | /a                      |
        | http://www.example.com/#/route/1                        | 80   | /                       |
        | http://www.example.com/#!/route                         | 80   | /                       |
        | http://www.example.com#/a?b                             | 80   | /                       |
        | http://www.example.com#@other.example/                  | 80   | /                       |
        | http://www.example.com/a%23b#c                          | 80   | /a%23b                  |
        | http://www.example.com/?a%23b#c                         | 80   | /?a%23b                 |

  Rule: A recipient must reject an empty host
    The generic syntax admits one, and browsers take the next segment for the host.
    See https://www.rfc-editor.org/rfc/rfc9110#section-4.2.1
    See https://www.rfc-editor.org/rfc/rfc9110#section-4.2.2

    Scenario Outline: An authority without a host
      When the http URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri                      |
        | http://                  |
        | https://                 |
        | http:///                 |
        | http:///example.com/     |
        | https:///example.com/    |
        | http://:80/              |
        | http://:/                |
        | http://joe@/             |
        | https://joe:secret@:443/ |
        | http://?q                |
        | http://#f                |

  Rule: Other invalid URIs should be refused
    HTTP lets a recipient try to recover from an invalid construct, so these cases are optional.
    See https://www.rfc-editor.org/rfc/rfc9110#section-4.2.1
    See https://www.rfc-editor.org/rfc/rfc9110#section-2.4

    @optional
    Scenario Outline: Text outside the grammar
      When the http URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri                             | why                        |
        | http:                           | no authority               |
        | http:example.com                |                            |
        | http:/example.com               |                            |
        | //example.com/                  | no scheme                  |
        | example.com/a                   |                            |
        | ftp://example.com/              | another scheme             |
        | ws://example.com/               |                            |
        | httpx://example.com/            |                            |
        | http://example.com:x/           |                            |
        | http://example.com:-1/          |                            |
        | http://example.com:65536/       | no TCP port                |
        | http://example.com/a b          | would end the target       |
        | http://example.com/a\u{D}\u{A}b | would end the request line |
        | http://example.com/%zz          |                            |
        | http://example.com/中           | an IRI                     |
        | http://example.com\u{5C}a       |                            |

    @misconception @optional
    Scenario: A space after the slashes does not leave a URL
      When the http URI "http:// www.example.com/" is parsed
      Then it is rejected

  Rule: Userinfo is deprecated, and is no part of the host or target
    A sender must not put it in a message, and a recipient should treat it as an error if the URI
    comes from an untrusted source. So a parser may pass over it or refuse it.
    See https://www.rfc-editor.org/rfc/rfc9110#section-4.2.4

    @misconception
    Scenario Outline: The grammar of http does have a user and a password
      When the http URI "<uri>" is parsed
      Then the host is "example.com"
      And the port is <port>
      And the target is "/a"
      And it may also be rejected

      Examples:
        | uri                                  | port | why                           |
        | http://joe:secret@example.com/a      | 80   |                               |
        | https://joe@example.com:8443/a       | 8443 |                               |
        | http://@example.com/a                | 80   |                               |
        | https://bank.example@example.com/a   | 443  | a user that looks like a host |
        | http://bank.example:81@example.com/a | 80   | and like a port               |
        | http://bank.example%2F@example.com/a | 80   |                               |

  Rule: An origin is a scheme, a host and a port
    The first two are in lower case. The port is always there, without leading zeros.
    See https://www.rfc-editor.org/rfc/rfc9110#section-4.3.1

    Scenario Outline: The origin as a normalized prefix
      When the origin of the http URI "<uri>" is taken
      Then the origin is "<origin>"

      Examples:
        | uri                          | origin                    |
        | https://Example.Com/happy.js | https://example.com:443   |
        | HTTP://example.com?q#f       | http://example.com:80     |
        | http://example.com:/         | http://example.com:80     |
        | http://example.com:08042/    | http://example.com:8042   |
        | http://www.example.com/      | http://www.example.com:80 |
        | https://[2001:DB8::1]/       | https://[2001:db8::1]:443 |

    @misconception
    Scenario Outline: https differs from http in default port and in origin, not only in encryption
      See https://www.rfc-editor.org/rfc/rfc9110#section-4.2.2
      See https://www.rfc-editor.org/rfc/rfc9110#section-4.3.1

      When the origin of the http URI "<uri>" is taken
      Then the origin is "<origin>"

      Examples:
        | uri                     | origin                  |
        | http://example.com/     | http://example.com:80   |
        | https://example.com/    | https://example.com:443 |
        | http://example.com:443/ | http://example.com:443  |
        | https://example.com:80/ | https://example.com:80  |

    Scenario: Userinfo is no part of the origin
      When the origin of the http URI "http://joe:secret@example.com/" is taken
      Then the origin is "http://example.com:80"
      And it may also be rejected

    Scenario: Without a host there is no origin
      See https://www.rfc-editor.org/rfc/rfc9110#section-4.2.1

      When the origin of the http URI "http:///a" is taken
      Then it is rejected
