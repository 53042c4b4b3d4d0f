Feature: ftp
  An ftp URI is a short script: log in, change directory once for each segment but the last, then
  fetch or list the name. Its only definition is still RFC 1738, whose generic syntax RFC 3986 has
  replaced. Where the two differ a parser may follow either.

  Rule: The login is a user and a password, each of which may be absent or empty
    Both are decoded, so `:`, `@` and `/` can be part of them.
    See https://www.rfc-editor.org/rfc/rfc1738#section-3.1
    See https://www.rfc-editor.org/rfc/rfc1738#section-3.2.1

    Scenario Outline: User and password
      When the ftp URI "<uri>" is parsed
      Then the user is <user>
      And the password is <password>
      And the host is "example.com"
      And the port is <port>

      Examples:
        | uri                                             | user        | password          | port |
        | ftp://example.com/a                             | null        | null              | 21   |
        | FTP://example.com:2121/a                        | null        | null              | 2121 |
        | ftp://joe@example.com/a                         | "joe"       | null              | 21   |
        | ftp://Joe:Secret@example.com/a                  | "Joe"       | "Secret"          | 21   |
        | ftp://joe:81@example.com:82/a                   | "joe"       | "81"              | 82   |
        | ftp://@example.com/a                            | ""          | null              | 21   |
        | ftp://foo:@example.com/a                        | "foo"       | ""                | 21   |
        | ftp://:secret@example.com/a                     | ""          | "secret"          | 21   |
        | ftp://:@example.com/a                           | ""          | ""                | 21   |
        | ftp://anonymous:joe%40example.org@example.com/a | "anonymous" | "joe@example.org" | 21   |
        | ftp://a%3Ab@example.com/a                       | "a:b"       | null              | 21   |
        | ftp://a%3Ab:c%3Ad%2Fe@example.com/a             | "a:b"       | "c:d/e"           | 21   |
        | ftp://a%2540:b%20c@example.com/a                | "a%40"      | "b c"             | 21   |
        | ftp://j%C3%B6rg@example.com/a                   | "jörg"      | null              | 21   |
        | ftp://example.com/a:b@c                         | null        | null              | 21   |

    Scenario: The other delimiters are data in a login
      Given ${c} is each code point of "!$&'()*+,;=-._"
      When the ftp URI "ftp://a${c}b:c${c}d@example.com/" is parsed
      Then the user is "a${c}b"
      And the password is "c${c}d"

    @optional
    Scenario Outline: A colon or at sign in a login must be encoded
      When the ftp URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri                                |
        | ftp://joe:a:b@example.com/         |
        | ftp://joe::@example.com/           |
        | ftp://joe@example.org@example.com/ |

  Rule: Without a user the login is anonymous
    See https://www.rfc-editor.org/rfc/rfc1738#section-3.2.1

    Scenario Outline: The argument of USER
      When a client logs in for the ftp URI "<uri>"
      Then the user is "<user>"

      Examples:
        | uri                                  | user      | why                           |
        | ftp://example.com/pub/               | anonymous |                               |
        | ftp://example.com/joe@home           | anonymous |                               |
        | ftp://joe@example.com/               | joe       |                               |
        | ftp://joe%40home:secret@example.com/ | joe@home  |                               |
        | ftp://@example.com/                  |           | an empty user is still a user |

  Rule: Each segment but the last is a directory to change to
    The slash after the host is no part of the path, so the first directory is relative to where
    the login starts. Segments are split first and decoded after.
    See https://www.rfc-editor.org/rfc/rfc1738#section-3.2.2

    Scenario Outline: Directories and name
      When the ftp URI "ftp://example.com<path>" is parsed
      Then the directories are <directories>
      And the name is "<name>"
      And the type is null

      Examples:
        | path                 | directories     | name      | why                             |
        | /motd                | []              | motd      |                                 |
        | /etc/motd            | ["etc"]         | motd      | relative to the login directory |
        | /%2Fetc/motd         | ["/etc"]        | motd      | from the root                   |
        | //etc/motd           | ["", "etc"]     | motd      | CWD with an empty argument      |
        | /%2F/etc/motd        | ["/", "etc"]    | motd      |                                 |
        | /a/b/c/d.txt         | ["a", "b", "c"] | d.txt     |                                 |
        | /                    | []              |           |                                 |
        | //                   | [""]            |           |                                 |
        | /pub/                | ["pub"]         |           |                                 |
        | /a//b                | ["a", ""]       | b         |                                 |
        | /Pub/README          | ["Pub"]         | README    |                                 |
        | /my%20dir/no%231.txt | ["my dir"]      | no#1.txt  |                                 |
        | /a%2fb               | []              | a/b       |                                 |
        | /a%3Bb/c%3Bd         | ["a;b"]         | c;d       |                                 |
        | /a%3Btype=i          | []              | a;type=i  | not a typecode                  |
        | /what%3F             | []              | what?     |                                 |
        | /%2520/%252F         | ["%20"]         | %2F       | decoded once                    |
        | /caf%C3%A9/%E4%B8%AD | ["café"]        | 中        |                                 |
        | /notes.txt#top       | []              | notes.txt | a fragment is the client's      |
        | /a#b/c;type=i        | []              | a         |                                 |

    Scenario: Every delimiter but the slash and the semicolon is data in a segment
      See https://www.rfc-editor.org/rfc/rfc1738#section-5

      Given ${c} is each code point of "!$&'()*+,=:@-._"
      When the ftp URI "ftp://example.com/a${c}b/c${c}d" is parsed
      Then the directories are ["a${c}b"]
      And the name is "c${c}d"

    Scenario: Every printable character can be encoded in a segment
      Given ${c} is each code point of U+0020 to U+007E except "BCDEFGHIJKLMNOPQRSTUVWXY", "bcdefghijklmnopqrstuvwxy" and "12345678"
      When the ftp URI "ftp://example.com/a${percent(c)}b/c${percent(c)}d" is parsed
      Then the directories are ["a${c}b"]
      And the name is "c${c}d"

    Scenario Outline: The whole path may be left out
      When the ftp URI "<uri>" is parsed
      Then the directories are []
      And the name is null
      And the name may also be ""
      And the type is null

      Examples:
        | uri                      |
        | ftp://example.com        |
        | ftp://joe@example.com:21 |

  Rule: The only parameter is a typecode at the end
    It is `a` for text, `i` for binary or `d` for a directory listing. Any other semicolon in the
    path must be encoded. Under RFC 3986 alone a semicolon is data, so refusing one is optional.
    See https://www.rfc-editor.org/rfc/rfc1738#section-3.2.2
    See https://www.rfc-editor.org/rfc/rfc1738#section-5

    Scenario Outline: Typecodes
      When the ftp URI "ftp://example.com<path>" is parsed
      Then the directories are <directories>
      And the name is "<name>"
      And the type is "<type>"

      Examples:
        | path                  | directories | name      | type |
        | /notes.txt;type=a     | []          | notes.txt | a    |
        | /pub/image.png;type=i | ["pub"]     | image.png | i    |
        | /pub;type=d           | []          | pub       | d    |
        | /pub/;type=d          | ["pub"]     |           | d    |
        | /;type=d              | []          |           | d    |
        | /a%3Btype=a;type=i    | []          | a;type=a  | i    |
        | /notes.txt;type=a#top | []          | notes.txt | a    |

    Scenario: A typecode may be in upper case
      Given ${code} is each code point of "AID"
      When the ftp URI "ftp://example.com/a;type=${code}" is parsed
      Then the name is "a"
      And the type is "${lower(code)}"
      And the type may also be "${code}"

    @optional
    Scenario: So may the word before it
      When the ftp URI "ftp://example.com/a;TYPE=i" is parsed
      Then the name is "a"
      And the type is "i"

    @misconception @optional
    Scenario Outline: ftp does not take any parameters one likes
      When the ftp URI "ftp://example.com<path>" is parsed
      Then it is rejected

      Examples:
        | path             |
        | /a;mode=binary   |
        | /a;b             |
        | /a;              |
        | /a;type          |
        | /a;type=         |
        | /a;type=ascii    |
        | /a;type=%61      |
        | /a;type=a;type=i |
        | /a;x=1;type=a    |
        | /pub;type=d/a    |
        | /a;type=a/       |

    @optional
    Scenario: No other letter is a typecode
      Given ${code} is each code point of U+0061 to U+007A except "aid"
      When the ftp URI "ftp://example.com/a;type=${code}" is parsed
      Then it is rejected

  Rule: Where RFC 1738 and RFC 3986 differ, either may be followed
    See https://www.rfc-editor.org/rfc/rfc1738#section-5
    See https://www.rfc-editor.org/rfc/rfc3986#section-3

    Scenario Outline: RFC 3986 admits more hosts, ports and characters
      When the ftp URI "<uri>" is parsed
      Then the host is "<host>"
      And the port is 21
      And the name is "<name>"
      And it may also be rejected

      Examples:
        | uri                     | host            | name |
        | ftp://[2001:db8::1]/a   | [2001:db8::1]   | a    |
        | ftp://my_host.example/a | my_host.example | a    |
        | ftp://example.com:/a    | example.com     | a    |
        | ftp://example.com/a~    | example.com     | a~   |

    @optional
    Scenario Outline: In RFC 1738 a question mark and a dot-segment are data
      When the ftp URI "ftp://example.com<path>" is parsed
      Then the directories are <directories>
      And the name is "<name>"

      Examples:
        | path        | directories | name  |
        | /what?      | []          | what? |
        | /a?b/c      | ["a?b"]     | c     |
        | /a?b;type=i | []          | a?b   |
        | /a/../b     | ["a", ".."] | b     |

    @optional
    Scenario Outline: What names no server, or two, is refused
      When the ftp URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri                         | why                           |
        | ftp:///pub                  |                               |
        | ftp:example.com/pub         |                               |
        | ftp://joe@/                 |                               |
        | ftp://example.com:65536/    |                               |
        | ftp://example.com?a         | a query without a path        |
        | ftp://a.example?@b.example/ | the RFCs find different hosts |
        | http://example.com/         | another scheme                |

    @optional
    Scenario: What neither admits in a path is refused
      Given ${c} is each code point of U+0000, U+001F, U+007F, U+00E9 and " \u{22}%<>[\u{5C}]^`{|}"
      When the ftp URI "ftp://example.com/x${c}y" is parsed
      Then it is rejected

  Rule: An encoded line break must not reach the server
    Decoded, it would end one FTP command and start another. Refusing the URI is this suite's
    convention; a client may also refuse later.
    See https://www.rfc-editor.org/rfc/rfc1738#section-6

    @optional
    Scenario: A CR or LF is refused in every part
      Given ${eol} is each of ["%0D", "%0A", "%0d%0a"]
      And each row of:
        | uri                          |
        | ftp://a${eol}b@example.com/  |
        | ftp://a:b${eol}@example.com/ |
        | ftp://example.com/${eol}a/b  |
        | ftp://example.com/a/b${eol}  |
      When the ftp URI "${uri}" is parsed
      Then it is rejected

    @optional
    Scenario: There is no login with a line break
      When a client logs in for the ftp URI "ftp://a%0D%0Ab@example.com/"
      Then it is rejected

    Scenario Outline: Their neighbours are data
      When the ftp URI "ftp://example.com/<written>" is parsed
      Then the name is "<name>"
      And it may also be rejected

      Examples:
        | written | name    |
        | a%09b   | a\u{9}b |
        | a%0Bb   | a\u{B}b |
        | a%0Cb   | a\u{C}b |
        | a%0Eb   | a\u{E}b |

    Scenario: What only looks like a line break is data
      When the ftp URI "ftp://example.com/x0A%250D" is parsed
      Then the name is "x0A%0D"
