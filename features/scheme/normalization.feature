Feature: Scheme-based normalization
  Syntax-based normalization is the same for every URI. Knowing the scheme allows more: dropping
  a default port, filling in an empty path, folding the case of a mail domain. It must never make
  one URI out of two that may identify different resources.

  The RFCs of http and coap define a normal form. For other schemes RFC 3986 only says what a
  normalizer should do, so those cases are optional.

  Rule: The normal form of http and https has a path and no default port
    See https://www.rfc-editor.org/rfc/rfc9110#section-4.2.3
    See https://www.rfc-editor.org/rfc/rfc3986#section-6.2.3

    Scenario Outline: Spellings of one resource
      When the URI "<uri>" is normalized by its scheme
      Then the result is "<normal>"

      Examples:
        | uri                                         | normal                                  |
        | http://example.com                          | http://example.com/                     |
        | http://example.com/                         | http://example.com/                     |
        | http://example.com:/                        | http://example.com/                     |
        | http://example.com:80/                      | http://example.com/                     |
        | http://example.com:80                       | http://example.com/                     |
        | http://example.com:                         | http://example.com/                     |
        | https://example.com:443                     | https://example.com/                    |
        | HTTPS://EXAMPLE.COM:443/Path?Query#Fragment | https://example.com/Path?Query#Fragment |
        | http://example.com?q                        | http://example.com/?q                   |
        | http://example.com#f                        | http://example.com/#f                   |
        | http://example.com:80?q#f                   | http://example.com/?q#f                 |
        | http://example.com:8042                     | http://example.com:8042/                |
        | http://[2001:DB8::1]:80                     | http://[2001:db8::1]/                   |
        | http://[::80]                               | http://[::80]/                          |
        | http://192.0.2.80:80                        | http://192.0.2.80/                      |
        | http://example.com:80/~smith/home.html      | http://example.com/~smith/home.html     |
        | http://EXAMPLE.com/%7Esmith/home.html       | http://example.com/~smith/home.html     |
        | http://EXAMPLE.com:/%7esmith/home.html      | http://example.com/~smith/home.html     |
        | http://example.com:80/a/./b/../c%2fd        | http://example.com/a/c%2Fd              |
        | http://example.com/a/..                     | http://example.com/                     |

    Scenario Outline: What may matter to the server stays
      When the URI "<uri>" is normalized by its scheme
      Then the result is "<uri>"

      Examples:
        | uri                           | why                                 |
        | http://example.com:443/       | another scheme's default            |
        | https://example.com:80/       |                                     |
        | http://example.com:8/         |                                     |
        | http://example.com:800/       |                                     |
        | http://example.com:8080/      |                                     |
        | http://example.com:180/       |                                     |
        | http://example.com/:80        |                                     |
        | http://example.com/?          | an empty query is not an absent one |
        | http://example.com/#          | nor is an empty fragment            |
        | http://example.com/a          |                                     |
        | http://example.com/a/         |                                     |
        | http://example.com//a         |                                     |
        | http://example.com/index.html |                                     |
        | http://www.example.com/       |                                     |
        | http://example.com/?b=2&a=1   |                                     |
        | http://example.com/?a+b%20c   |                                     |
        | http://example.com/a%2Fb%3Fc  |                                     |

    @misconception
    Scenario: Port 403 is no default of https, so it stays
      See https://www.rfc-editor.org/rfc/rfc9110#section-4.2.2

      When the URI "https://example.com:403/" is normalized by its scheme
      Then the result is "https://example.com:403/"

    Scenario Outline: A URI without a host has no normal form
      See https://www.rfc-editor.org/rfc/rfc9110#section-4.2.1

      When the URI "<uri>" is normalized by its scheme
      Then it is rejected

      Examples:
        | uri           |
        | http:///a     |
        | https://:443/ |

    @optional
    Scenario Outline: A port is compared as a number
      See https://www.rfc-editor.org/rfc/rfc9110#section-4.3.1

      When the URI "<uri>" is normalized by its scheme
      Then the result is "<normal>"

      Examples:
        | uri                        | normal                    |
        | http://example.com:080/    | http://example.com/       |
        | https://example.com:00443/ | https://example.com/      |
        | http://example.com:08080/  | http://example.com:8080/  |
        | http://example.com:0/      | http://example.com:0/     |
        | http://example.com:000/    | http://example.com:0/     |
        | http://example.com:65616/  | http://example.com:65616/ |

  Rule: The normal form of coap and coaps is built the same way
    See https://www.rfc-editor.org/rfc/rfc7252#section-6.3

    Scenario Outline: Spellings of one sensor
      When the URI "<uri>" is normalized by its scheme
      Then the result is "<normal>"

      Examples:
        | uri                                       | normal                               |
        | coap://example.com:5683/~sensors/temp.xml | coap://example.com/~sensors/temp.xml |
        | coap://EXAMPLE.com:/%7esensors/temp.xml   | coap://example.com/~sensors/temp.xml |
        | coaps://example.com:5684                  | coaps://example.com/                 |
        | coaps://example.com:5683/                 | coaps://example.com:5683/            |

    Scenario Outline: An IPv6 address takes its recommended form
      See https://www.rfc-editor.org/rfc/rfc7252#section-6.3
      See https://www.rfc-editor.org/rfc/rfc5952#section-4

      When the URI "<scheme>://[<written>]:1/a" is normalized by its scheme
      Then the result is "<scheme>://[<normal>]:1/a"

      Examples:
        | scheme | written              | normal               | why                          |
        | coap   | 2001:0DB8::0001      | 2001:db8::1          | lower case, no leading zeros |
        | coaps  | 2001:db8:0:0:0:0:2:1 | 2001:db8::2:1        | zeros are elided             |
        | coap   | 2001:db8::0:1        | 2001:db8::1          | all of them                  |
        | coap   | 2001:db8::1:1:1:1:1  | 2001:db8:0:1:1:1:1:1 | but not a single one         |
        | coap   | 2001:0:0:1:0:0:0:1   | 2001:0:0:1::1        | the longest run              |
        | coap   | 2001:db8:0:0:1:0:0:1 | 2001:db8::1:0:0:1    | the first of two equal runs  |

    Scenario: An IPv4-mapped address should end in dotted decimal
      See https://www.rfc-editor.org/rfc/rfc5952#section-5

      When the URI "coap://[0:0:0:0:0:ffff:c000:201]/" is normalized by its scheme
      Then the result is "coap://[::ffff:192.0.2.1]/"
      And the result may also be "coap://[::ffff:c000:201]/"

    @optional
    Scenario Outline: Other hosts, and the addresses of other schemes, keep their spelling
      When the URI "<uri>" is normalized by its scheme
      Then the result is "<uri>"

      Examples:
        | uri                       |
        | coap://[v1.0:0]/          |
        | coap://192.0.2.1/         |
        | http://[2001:db8:0:0::1]/ |

  Rule: After any authority, an empty or default port goes and an empty path becomes a slash
    See https://www.rfc-editor.org/rfc/rfc3986#section-6.2.3

    @optional
    Scenario Outline: Other schemes with an authority
      When the URI "<uri>" is normalized by its scheme
      Then the result is "<normal>"

      Examples:
        | uri                              | normal                       | why                                |
        | ws://example.com:80              | ws://example.com/            |                                    |
        | wss://example.com:443?q          | wss://example.com/?q         |                                    |
        | ftp://example.com:21             | ftp://example.com/           |                                    |
        | ftp://Joe:21@Example.com:21/     | ftp://Joe:21@example.com/    | userinfo keeps its case            |
        | ftp://@example.com:/             | ftp://@example.com/          | an empty user is not an absent one |
        | rtsp://cam.example:554/live      | rtsp://cam.example/live      |                                    |
        | rtsps://cam.example:322/live     | rtsps://cam.example/live     |                                    |
        | telnet://example.com:23          | telnet://example.com/        |                                    |
        | ldap://example.com:389/o=Example | ldap://example.com/o=Example |                                    |
        | ipp://example.com:631/printer    | ipp://example.com/printer    |                                    |
        | example://Example.com:           | example://example.com/       | a scheme that nobody knows         |
        | example://example.com:0/         | example://example.com:0/     | no default is not a default of 0   |

    Scenario Outline: Any other port, and a URI without an authority, stay
      When the URI "<uri>" is normalized by its scheme
      Then the result is "<uri>"

      Examples:
        | uri                          |
        | wss://example.com:80/        |
        | ftp://example.com:22/        |
        | rtsps://cam.example:554/live |
        | example://example.com:80/    |
        | example:                     |
        | example:a:80                 |
        | example:?q                   |

    Scenario: A SIP URI with its default port differs from one without
      Without a port the server is found through DNS, and may listen elsewhere.
      See https://www.rfc-editor.org/rfc/rfc3261#section-19.1.4

      When the URI "sip:bob@example.com:5060" is normalized by its scheme
      Then the result is "sip:bob@example.com:5060"

  Rule: A mail domain ignores case, and a local part does not
    See https://www.rfc-editor.org/rfc/rfc3986#section-6.2.3

    @optional
    Scenario Outline: Domain names go to lower case
      When the URI "<uri>" is normalized by its scheme
      Then the result is "<normal>"

      Examples:
        | uri                                    | normal                                 |
        | mailto:Joe@Example.COM                 | mailto:Joe@example.com                 |
        | MAILTO:Ann@A.example,Bob@B.example     | mailto:Ann@a.example,Bob@b.example     |
        | mailto:Joe@Example.COM?subject=Hi@Home | mailto:Joe@example.com?subject=Hi@Home |
        | mailto:%22A%40B%22@Example.com         | mailto:%22A%40B%22@example.com         |
        | mailto:Mike&family@Example.org         | mailto:Mike&family@example.org         |
        | mailto:%4Aoe@%45xample.com             | mailto:Joe@example.com                 |
        | mailto:joe@%e7%b4%8d.Example           | mailto:joe@%E7%B4%8D.example           |
        | mailto:joe@%5BTag:A%5D                 | mailto:joe@%5BTag:A%5D                 |

    Scenario Outline: Local parts and header values keep their case
      When the URI "<uri>" is normalized by its scheme
      Then the result is "<uri>"

      Examples:
        | uri                    |
        | mailto:Joe@example.com |
        | mailto:?subject=Hello  |

    @optional
    Scenario: Text that is no address has no domain to fold
      When the URI "mailto:Joe" is normalized by its scheme
      Then it is rejected

    @optional
    Scenario: Removing a dot-segment does not make an address
      When the URI "mailto:./joe@example.com" is normalized by its scheme
      Then it is rejected

  Rule: A local file has the empty authority
    `localhost` and no authority at all both mean this machine.
    See https://www.rfc-editor.org/rfc/rfc3986#section-6.2.3
    See https://www.rfc-editor.org/rfc/rfc8089#section-2

    @optional
    Scenario Outline: Spellings of a local file
      When the URI "<uri>" is normalized by its scheme
      Then the result is "<normal>"

      Examples:
        | uri                              | normal                     | why                              |
        | file://localhost/etc/hosts       | file:///etc/hosts          |                                  |
        | FILE://LocalHost/Etc/./hosts#Top | file:///Etc/hosts#Top      |                                  |
        | file:///etc/hosts                | file:///etc/hosts          |                                  |
        | file:/etc/hosts                  | file:///etc/hosts          |                                  |
        | file://localhost                 | file:///                   |                                  |
        | file://joe@localhost/a           | file://joe@localhost/a     | userinfo needs its host          |
        | file://localhost//server/a       | file://localhost//server/a | four slashes would name a server |
        | file:/a/..//server/a             | file:/.//server/a          | as they would here               |

    Scenario Outline: Another host stays
      When the URI "<uri>" is normalized by its scheme
      Then the result is "<uri>"

      Examples:
        | uri                                    |
        | file://host.example.com/etc/hosts      |
        | file://localhost.example.com/etc/hosts |

    @optional
    Scenario: A name may start with a dot
      Given ${start} is each of ["file:", "file://localhost"]
      When the URI "${start}/.profile" is normalized by its scheme
      Then the result is "file:///.profile"

  Rule: A URN changes only in case
    URNs that differ in percent-encoding or in dot-segments are different names. A normalizer that
    does not know the scheme treats them generically, so the cases are optional.
    See https://www.rfc-editor.org/rfc/rfc8141#section-3.1

    @optional
    Scenario Outline: The scheme, the NID and the hex digits
      When the URI "<uri>" is normalized by its scheme
      Then the result is "<normal>"

      Examples:
        | uri                         | normal                      |
        | URN:EXAMPLE:A123%2cz456     | urn:example:A123%2Cz456     |
        | urn:example:%41%7e          | urn:example:%41%7E          |
        | urn:example:a/../b          | urn:example:a/../b          |
        | urn:Example:a?+R%2f?=Q#F%2f | urn:example:a?+R%2F?=Q#F%2F |

    @optional
    Scenario: Text that is no URN has no NID to fold
      When the URI "urn:Example" is normalized by its scheme
      Then it is rejected

  Rule: Two URIs are equivalent if their normal forms are equal
    See https://www.rfc-editor.org/rfc/rfc9110#section-4.2.3
    See https://www.rfc-editor.org/rfc/rfc3986#section-6.2.3

    Scenario Outline: Pairs on each side
      When the URIs "<uri>" and "<other>" are compared by their scheme
      Then the result is <equivalent>

      Examples:
        | uri                          | other                    | equivalent |
        | http://example.com           | http://example.com:80/   | true       |
        | http://example.com:/         | http://example.com       | true       |
        | https://EXAMPLE.com:443/%7Ea | https://example.com/~a   | true       |
        | http://example.com/          | http://example.com/?     | false      |
        | http://example.com/          | http://example.com/#     | false      |
        | http://example.com/a         | http://example.com/A     | false      |
        | http://example.com/a         | http://example.com/a/    | false      |
        | http://example.com/a/b       | http://example.com/a%2Fb | false      |
        | http://example.com/          | http://example.com:443/  | false      |
        | ws://example.com/            | http://example.com/      | false      |
        | mailto:joe@example.com       | mailto:Joe@example.com   | false      |

    Scenario: ipp and ipps must be compared like http, with 631 as the default port
      See https://www.rfc-editor.org/rfc/rfc3510#section-4.7
      See https://www.rfc-editor.org/rfc/rfc7472#section-4.6

      Given ${scheme} is each of ["ipp", "ipps"]
      When the URIs "${scheme}://example.com/printer" and "${scheme}://example.com:631/printer" are compared by their scheme
      Then the result is true
      When the URIs "${scheme}://example.com/printer" and "${scheme}://example.com:80/printer" are compared by their scheme
      Then the result is false

    @misconception
    Scenario Outline: https is not http with encryption: it names other resources
      See https://www.rfc-editor.org/rfc/rfc9110#section-4.2.2

      When the URIs "<uri>" and "<other>" are compared by their scheme
      Then the result is false

      Examples:
        | uri                     | other                    |
        | http://example.com/     | https://example.com/     |
        | http://example.com:443/ | https://example.com:443/ |

    Scenario Outline: An invalid URI equals nothing
      See https://www.rfc-editor.org/rfc/rfc9110#section-4.2.1

      When the URIs "<uri>" and "<other>" are compared by their scheme
      Then it is rejected
      And the result may also be false

      Examples:
        | uri       | other     |
        | http:///a | http://a/ |
        | http://a/ | http:///a |

    @optional
    Scenario Outline: Text that is no URI is refused on either side
      When the URIs "<uri>" and "<other>" are compared by their scheme
      Then it is rejected

      Examples:
        | uri    | other  |
        | demo:a | demo:% |
        | demo:% | demo:a |
        | demo:% | demo:% |
