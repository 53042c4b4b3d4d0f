Feature: Credentials
  A username and password can stand before the host, as in `ftp://ann:secret@example.com/`. They are
  discouraged, but they parse in every URL that has a host, file URLs excepted. Parsers that
  disagree on where they end disagree on which host a URL names.

  Rule: Credentials end at the last at sign of the authority
    Earlier at signs are part of them, and are encoded as `%40`.
    See https://url.spec.whatwg.org/#authority-state

    @misconception
    Scenario Outline: http URLs can have credentials
      When the URL "<url>" is parsed
      Then the href is "<url>"

      Examples:
        | url                                   |
        | http://ann@example.com/               |
        | http://ann:secret@example.com/        |
        | https://ann:secret@example.com:8443/a |

    Scenario Outline: Credentials parse in other schemes too, and where they look like a host
      When the URL "<url>" is parsed
      Then the href is "<url>"

      Examples:
        | url                                  | why                      |
        | ftp://anonymous:guest@example.com/   |                          |
        | wss://ann@[::1]/                     |                          |
        | ws://ann:pw@192.0.2.1/               |                          |
        | demo://ann:pw@host                   |                          |
        | http://good.example@evil.example/    | the host is evil.example |
        | http://good.example:80@evil.example/ | 80 is a password         |

    Scenario Outline: Only the last at sign is a delimiter
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                   | href                         | why                               |
        | http://a@b@host/      | http://a%40b@host/           |                                   |
        | http://a@b@c@host/    | http://a%40b%40c@host/       |                                   |
        | http://a@@host/       | http://a%40@host/            |                                   |
        | http://@a@host/       | http://%40a@host/            |                                   |
        | http://@@host/        | http://%40@host/             |                                   |
        | http://@@@host/       | http://%40%40@host/          |                                   |
        | http://a:b@c@host/    | http://a:b%40c@host/         |                                   |
        | http://a@b:c@host/    | http://a%40b:c@host/         |                                   |
        | http://a:b@c:d@host/  | http://a:b%40c%3Ad@host/     |                                   |
        | http://@:@h/          | http://%40@h/                | the first at sign is the username |
        | http://@:p@h/         | http://%40:p@h/              |                                   |
        | http://:@@h/          | http://:%40@h/               |                                   |
        | http://:@:@h/         | http://:%40%3A@h/            |                                   |
        | http://a@:@h/         | http://a%40@h/               |                                   |
        | demo://@:@h/          | demo://%40@h/                |                                   |
        | demo://a@b:c@d@host:8 | demo://a%40b:c%40d@host:8    |                                   |
        | http://a@[::1]@host/  | http://a%40%5B:%3A1%5D@host/ | brackets mean nothing here        |

    Scenario: Every short mixture of at signs and colons
      Given ${username} is each of ["", "a", "@", "a@", "@a", "@@"]
      And ${password} is each of ["p", "@", ":", "@:", ":@", "p@p"]
      And ${u} is "${username}" with "@" percent-encoded
      And ${p} is "${password}" with "@:" percent-encoded
      When the URL "ws://${username}:${password}@host:8/" is parsed
      Then the href is "ws://${u}:${p}@host:8/"

  Rule: An at sign after the authority makes no credentials
    The authority is the credentials, host and port. It ends at the first slash, question mark or
    number sign (or backslash, in a special URL), so a password cannot hold these unescaped.
    See https://url.spec.whatwg.org/#authority-state

    Scenario Outline: It belongs to the path, query or fragment
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                     | href                     | why                             |
        | http://host/@other      | http://host/@other       |                                 |
        | http://host?@other      | http://host/?@other      |                                 |
        | http://host#@other      | http://host/#@other      |                                 |
        | http://a@host/b@other   | http://a@host/b@other    |                                 |
        | http://a@host?b:c@other | http://a@host/?b:c@other |                                 |
        | http://ann:12/34@host/  | http://ann:12/34@host/   | the host is ann and the port 12 |
        | http://ann:#pw@host/    | http://ann/#pw@host/     |                                 |
        | demo://host?@other      | demo://host?@other       |                                 |
        | demo://host#@other      | demo://host#@other       |                                 |
        | demo://host/@other      | demo://host/@other       |                                 |

    Scenario Outline: A password cut short is read as a port
      When the URL "<url>" is parsed
      Then it is rejected

      Examples:
        | url                       |
        | http://ann:p/w@host/      |
        | http://ann:p?w@host/      |
        | http://ann:p#w@host/      |
        | http://ann:p\u{5C}w@host/ |
        | demo://ann:p/w@host/      |

  Rule: The first colon separates the username from the password
    See https://url.spec.whatwg.org/#authority-state

    Scenario Outline: Later colons are encoded
      When the URL "<url>" is parsed
      Then the href is "<href>"
      And the username is "<username>"
      And the password is "<password>"

      Examples:
        | url                   | href                      | username | password  |
        | http://a:b:c@host/    | http://a:b%3Ac@host/      | a        | b%3Ac     |
        | http://a::@host/      | http://a:%3A@host/        | a        | %3A       |
        | http://::@host/       | http://:%3A@host/         |          | %3A       |
        | http://:b@host/       | http://:b@host/           |          | b         |
        | http://a%3Ab@host/    | http://a%3Ab@host/        | a%3Ab    |           |
        | http://a@host:8/      | http://a@host:8/          | a        |           |
        | demo://a:b:c:d@host:8 | demo://a:b%3Ac%3Ad@host:8 | a        | b%3Ac%3Ad |
        | http://[a:b]@host/    | http://%5Ba:b%5D@host/    | %5Ba     | b%5D      |
        | http://[@host:8/      | http://%5B@host:8/        | %5B      |           |

  Rule: Empty credentials leave no delimiters behind
    The colon is written only before a password, and the at sign only after a username or password.
    See https://url.spec.whatwg.org/#concept-url-serializer
    See https://url.spec.whatwg.org/#include-credentials

    Scenario Outline: An empty password or login disappears
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                      | href                    |
        | http://@host/            | http://host/            |
        | http://:@host/           | http://host/            |
        | http://ann:@host/        | http://ann@host/        |
        | http://ann:@host:8/a?q#f | http://ann@host:8/a?q#f |
        | http://:@[::1]:8/        | http://[::1]:8/         |
        | http:@host               | http://host/            |
        | http::@host              | http://host/            |
        | demo://@host             | demo://host             |
        | demo://:@host:8/a        | demo://host:8/a         |
        | demo://ann:@host         | demo://ann@host         |

  Rule: An at sign must be followed by a host
    This holds even for schemes that allow an empty host.
    See https://url.spec.whatwg.org/#authority-state
    See https://url.spec.whatwg.org/#host-state

    Scenario: The host is missing
      Given ${scheme} is each of ["http", "demo"]
      And ${login} is each of ["@", ":@", "ann@", "ann:pw@", "a@b@"]
      And ${rest} is each of ["", "/a", "?q", "#f", ":8", ":", "\u{5C}a"]
      When the URL "${scheme}://${login}${rest}" is parsed
      Then it is rejected

  Rule: Credentials are encoded with the userinfo set
    Letters, digits and `!$%&'()*+,-._~` stay. Nothing is decoded and nothing changes case.
    See https://url.spec.whatwg.org/#authority-state
    See https://url.spec.whatwg.org/#userinfo-percent-encode-set

    Scenario Outline: Punctuation that could be misread is encoded
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                       | href                                                  | why                                        |
        | http://Ann:Secret@host/   | http://Ann:Secret@host/                               |                                            |
        | http://a;b=c@host/        | http://a%3Bb%3Dc@host/                                |                                            |
        | http://a:{b\u{7C}c}@host/ | http://a:%7Bb%7Cc%7D@host/                            |                                            |
        | http://a+b&c:d,e$f@host/  | http://a+b&c:d,e$f@host/                              |                                            |
        | http://%41%2f:%7e@host/   | http://%41%2f:%7e@host/                               |                                            |
        | http://100%:%z@host/      | http://100%:%z@host/                                  |                                            |
        | http://%@host/            | http://%@host/                                        | the percent sign does not hide the at sign |
        | http://a%4@host/          | http://a%4@host/                                      |                                            |
        | http://josé:密@host/      | http://jos%C3%A9:%E5%AF%86@host/                      |                                            |
        | http://😀@😀:😀@host/     | http://%F0%9F%98%80%40%F0%9F%98%80:%F0%9F%98%80@host/ |                                            |
        | http://a＠b@host/         | http://a%EF%BC%A0b@host/                              |                                            |

    Scenario: Each ASCII code point in a username and a password
      Given ${scheme} is each of ["http", "demo"]
      And ${c} is each code point of U+0000 to U+007F except U+0009, U+000A, U+000D and "/?#:\u{5C}"
      And ${out} is "${c}" with U+0000 to U+0020, U+007F and "\u{22};<=>@[]^`{|}" percent-encoded
      When the URL "${scheme}://a${c}b:c${c}d@host/" is parsed
      Then the href is "${scheme}://a${out}b:c${out}d@host/"
