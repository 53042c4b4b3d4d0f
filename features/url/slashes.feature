Feature: Slashes and backslashes
  Two slashes after the scheme announce the authority: credentials, host and port. For special
  schemes the parser forgives any number of slashes and takes backslashes for slashes. For other
  schemes it forgives nothing. File URLs count their slashes in a way of their own.

  Rule: A special scheme takes any number of slashes before its host
    With no base of the same scheme, every slash and backslash after the colon is skipped, and there
    need be none.
    See https://url.spec.whatwg.org/#special-authority-slashes-state
    See https://url.spec.whatwg.org/#special-authority-ignore-slashes-state

    Scenario Outline: The host is what follows them
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                         | href                      | why                              |
        | http:example.com            | http://example.com/       |                                  |
        | http:/example.com           | http://example.com/       |                                  |
        | http:///example.com         | http://example.com/       |                                  |
        | https:///////example.com//a | https://example.com//a    | slashes after the host all count |
        | ws:example.com:81/a         | ws://example.com:81/a     |                                  |
        | wss:/ann:pw@example.com     | wss://ann:pw@example.com/ |                                  |
        | ftp:ann@example.com         | ftp://ann@example.com/    |                                  |
        | http:[::1]                  | http://[::1]/             |                                  |
        | http:///a/b                 | http://a/b                | not an empty host                |
        | http:80                     | http://0.0.0.80/          | not a port                       |
        | http:./a                    | http://./a                | not a dot segment                |

    Scenario: Every mixture of up to three
      Given ${scheme} is each of ["http", "wss", "ftp"]
      And ${slashes} is each of ["", "/", "\u{5C}", "//", "/\u{5C}", "\u{5C}/", "\u{5C}\u{5C}", "///", "//\u{5C}", "/\u{5C}/", "/\u{5C}\u{5C}", "\u{5C}//", "\u{5C}/\u{5C}", "\u{5C}\u{5C}/", "\u{5C}\u{5C}\u{5C}"]
      When the URL "${scheme}:${slashes}host/a" is parsed
      Then the href is "${scheme}://host/a"

  Rule: A special URL other than file must have a host
    See https://url.spec.whatwg.org/#host-state

    Scenario: Slashes alone are not enough
      Given ${scheme} is each of ["http", "https", "ws", "wss", "ftp"]
      And ${rest} is each of ["", "/", "//", "///", "\u{5C}\u{5C}", "?q", "//?q", "//#f"]
      When the URL "${scheme}:${rest}" is parsed
      Then it is rejected

    Scenario Outline: Other parts do not make up for a missing host
      When the URL "<url>" is parsed
      Then it is rejected

      Examples:
        | url           |
        | http:#f       |
        | http:/?q/host |
        | http://:80    |
        | http://:/     |
        | http::80      |
        | http:///:80/  |

  Rule: Other schemes have an authority only after two slashes
    With one slash the URL has a path and no host. A third slash ends an empty host and starts the
    path.
    See https://url.spec.whatwg.org/#path-or-authority-state
    See https://url.spec.whatwg.org/#authority-state

    Scenario Outline: The number of slashes decides what the name is
      When the URL "<url>" is parsed
      Then the href is "<url>"
      And the host is "<host>"
      And the pathname is "<pathname>"

      Examples:
        | url                | host | pathname    |
        | demo:name          |      | name        |
        | demo:/name         |      | /name       |
        | demo://name        | name |             |
        | demo:///name       |      | /name       |
        | demo:////name      |      | //name      |
        | demo:              |      |             |
        | demo:/             |      | /           |
        | demo://            |      |             |
        | demo:///           |      | /           |
        | demo:////          |      | //          |
        | demo:/ann@name:8   |      | /ann@name:8 |
        | demo:///ann@name:8 |      | /ann@name:8 |

  Rule: In a special URL a backslash is a slash
    That holds up to the end of the path. In the query and the fragment it is data.
    See https://url.spec.whatwg.org/#authority-state
    See https://url.spec.whatwg.org/#path-start-state
    See https://url.spec.whatwg.org/#path-state

    Scenario Outline: It ends a host, a port or a segment
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                                     | href                               | why                                   |
        | http://host\u{5C}                       | http://host/                       |                                       |
        | http://host\u{5C}a\u{5C}b\u{5C}         | http://host/a/b/                   |                                       |
        | https://host:8\u{5C}a                   | https://host:8/a                   |                                       |
        | http://host:\u{5C}a                     | http://host/a                      |                                       |
        | http://[::1]\u{5C}a                     | http://[::1]/a                     |                                       |
        | http://192.0.2.1\u{5C}a                 | http://192.0.2.1/a                 |                                       |
        | http://ann@host\u{5C}a                  | http://ann@host/a                  |                                       |
        | ws://host/a\u{5C}\u{5C}b                | ws://host/a//b                     |                                       |
        | ftp://host\u{5C}\u{5C}a                 | ftp://host//a                      |                                       |
        | http://host/a/\u{5C}b\u{5C}/c           | http://host/a//b//c                |                                       |
        | file://host\u{5C}a\u{5C}b               | file://host/a/b                    |                                       |
        | http://good.example\u{5C}@evil.example/ | http://good.example/@evil.example/ | the authority ends before the at sign |
        | http://good.example\u{5C}.evil.example/ | http://good.example/.evil.example/ |                                       |

    Scenario Outline: It is not one in a query, in a fragment or when escaped
      When the URL "<url>" is parsed
      Then the href is "<url>"

      Examples:
        | url                    |
        | http://host/?a\u{5C}b  |
        | http://host/#a\u{5C}b  |
        | file:///?\u{5C}#\u{5C} |
        | http://host/a%5Cb      |
        | http://host/a%5c..%5cb |

  Rule: In other URLs a backslash is an ordinary character
    A path keeps it, credentials encode it, and a host or port refuses it.
    See https://url.spec.whatwg.org/#authority-state
    See https://url.spec.whatwg.org/#path-or-authority-state
    See https://url.spec.whatwg.org/#path-state

    Scenario Outline: It neither starts an authority nor ends a segment
      When the URL "<url>" is parsed
      Then the href is "<url>"
      And the pathname is "<pathname>"

      Examples:
        | url                          | pathname                |
        | demo:\u{5C}a                 | \u{5C}a                 |
        | demo:\u{5C}\u{5C}host\u{5C}a | \u{5C}\u{5C}host\u{5C}a |
        | demo:\u{5C}/host             | \u{5C}/host             |
        | demo:/\u{5C}host             | /\u{5C}host             |
        | demo://host/a\u{5C}b         | /a\u{5C}b               |
        | demo://host/\u{5C}           | /\u{5C}                 |
        | demo:///\u{5C}a              | /\u{5C}a                |

    Scenario Outline: It does not end credentials
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                   | href               |
        | demo://a\u{5C}b@host/ | demo://a%5Cb@host/ |
        | demo://a:\u{5C}@host/ | demo://a:%5C@host/ |
        | demo://\u{5C}@host    | demo://%5C@host    |

    Scenario Outline: It does not end a host or port
      When the URL "<url>" is parsed
      Then it is rejected

      Examples:
        | url                    |
        | demo://host\u{5C}a     |
        | demo://host\u{5C}      |
        | demo://\u{5C}a         |
        | demo://host:8\u{5C}a   |
        | demo://host:\u{5C}     |
        | demo://[::1]\u{5C}a    |
        | demo://ann@host\u{5C}a |
