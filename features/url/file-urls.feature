Feature: File URLs
  The file scheme is special, but has a parser of its own. A file URL always has a host, which is
  usually empty, and never has credentials or a port. The answers are the same on every operating
  system. Windows drive letters have a feature of their own.

  Rule: The host of a file URL is what stands between the second and third slash
    With fewer than two slashes the host is empty and the rest is the path. Unlike in `http:`,
    further slashes are not skipped.
    See https://url.spec.whatwg.org/#file-state
    See https://url.spec.whatwg.org/#file-slash-state
    See https://url.spec.whatwg.org/#file-host-state

    Scenario Outline: The result always starts with two slashes
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url           | href            |
        | file:         | file:///        |
        | file:/        | file:///        |
        | file://       | file:///        |
        | file:///      | file:///        |
        | file:a        | file:///a       |
        | file:a/b      | file:///a/b     |
        | file:/a/b     | file:///a/b     |
        | file://a      | file://a/       |
        | file://a/b    | file://a/b      |
        | file:///a/b   | file:///a/b     |
        | file:.        | file:///        |
        | file:../a     | file:///a       |
        | file:ann@a:8  | file:///ann@a:8 |
        | file:/ann@a:8 | file:///ann@a:8 |

    Scenario: A query or fragment after each number of slashes
      Given ${slashes} is each of ["", "/", "//", "///"]
      And ${end} is each of ["?", "?q", "#", "#f", "?a/b#c/d"]
      When the URL "file:${slashes}${end}" is parsed
      Then the href is "file:///${end}"

    Scenario: Backslashes count as slashes
      Given ${first} is each of ["/", "\u{5C}"]
      And ${second} is each of ["/", "\u{5C}"]
      And ${third} is each of ["/", "\u{5C}"]
      When the URL "file:${first}a${second}b" is parsed
      Then the href is "file:///a/b"
      When the URL "file:${first}${second}a${third}b" is parsed
      Then the href is "file://a/b"
      When the URL "file:${first}${second}${third}a" is parsed
      Then the href is "file:///a"

    Scenario: Each of the first four slashes can be a backslash
      Given ${first} is each code point of "/\u{5C}"
      And ${second} is each code point of "/\u{5C}"
      And ${third} is each code point of "/\u{5C}"
      And ${fourth} is each code point of "/\u{5C}"
      When the URL "file:${first}${second}${third}${fourth}a" is parsed
      Then the href is "file:////a"

  Rule: The host of a file URL is a domain or an IP address
    See https://url.spec.whatwg.org/#file-host-state

    Scenario Outline: It is parsed like the host of an http URL
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                     | href                     | why                 |
        | file://Server.Example/a | file://server.example/a  |                     |
        | file://%73erver/a       | file://server/a          |                     |
        | file://é.example/a      | file://xn--9ca.example/a |                     |
        | file://0x7f.1/a         | file://127.0.0.1/a       |                     |
        | file://[0:0::1]/a       | file://[::1]/a           |                     |
        | file://server?q         | file://server/?q         |                     |
        | file://server#f         | file://server/#f         |                     |
        | file://./a              | file://./a               |                     |
        | file://../a             | file://../a              |                     |
        | file://wsl$/a           | file://wsl$/a            |                     |
        | file://?/a              | file:///?/a              | a query, not a host |

  Rule: A file URL cannot have credentials or a port
    The at sign and the colon reach the host parser, which forbids them.
    See https://url.spec.whatwg.org/#file-host-state

    Scenario Outline: Credentials or a port are a failure, even empty ones
      When the URL "<url>" is parsed
      Then it is rejected

      Examples:
        | url                   |
        | file://ann@server/    |
        | file://ann:pw@server/ |
        | file://@server/       |
        | file://@/             |
        | file://server:8/      |
        | file://server:80      |
        | file://server:/       |
        | file://:8/            |
        | file://:/             |
        | file://localhost:8/   |
        | file://ann@localhost/ |
        | file://192.0.2.1:8/   |
        | file://[::1]:8/       |
        | file://[::1]:/        |

  Rule: The host localhost becomes the empty host
    The comparison comes after the host is decoded and lower-cased.
    See https://url.spec.whatwg.org/#file-host-state

    Scenario Outline: In any spelling
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                               | href       | why                        |
        | file://localhost/a                | file:///a  |                            |
        | file://localhost                  | file:///   |                            |
        | file://localhost?q                | file:///?q |                            |
        | file://localhost#f                | file:///#f |                            |
        | file:\u{5C}\u{5C}localhost\u{5C}a | file:///a  |                            |
        | file://LocalHOST/a                | file:///a  |                            |
        | file://%6Cocalhos%54/a            | file:///a  |                            |
        | file://ｌocalhost/a               | file:///a  | a full-width letter        |
        | file://local\u{AD}host/a          | file:///a  | IDNA ignores a soft hyphen |

    Scenario Outline: No other host, and in no other scheme
      When the URL "<url>" is parsed
      Then the href is "<url>"

      Examples:
        | url                  |
        | file://localhost./a  |
        | file://localhos/a    |
        | file://localhosts/a  |
        | file://localhosx/a   |
        | file://xocalhost/a   |
        | file://a.localhost/a |
        | file://127.0.0.1/a   |
        | file://[::1]/a       |
        | file:///localhost/a  |
        | ftp://localhost/a    |
        | demo://localhost/a   |

  Rule: Empty segments at the start of a file path are kept
    See https://url.spec.whatwg.org/#path-state

    @revision-2020-09-30
    Scenario Outline: A fourth slash is part of the path
      When the URL "<url>" is parsed
      Then the href is "<href>"
      And before revision 2020-09-30 the href was "<before>"

      Examples:
        | url                            | href               | before            |
        | file:////                      | file:////          | file:///          |
        | file:////server/a              | file:////server/a  | file:///server/a  |
        | file://///server/a             | file://///server/a | file:///server/a  |
        | file:\u{5C}\u{5C}\u{5C}\u{5C}a | file:////a         | file:///a         |
        | file://server//a               | file://server//a   | file://server/a   |
        | file://localhost//a            | file:////a         | file:///a         |
        | file:///a/..//b                | file:////b         | file:///b         |
        | file:/.//a                     | file:////a         | file:///a         |
        | file:.//a?q                    | file:////a?q       | file:///a?q       |
        | file:////C\u{7C}/a             | file:////C\u{7C}/a | file:///C\u{7C}/a |

    @revision-2020-09-30
    Scenario Outline: Also in references and bases
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"
      And before revision 2020-09-30 the href was "<before>"

      Examples:
        | url   | base            | href             | before          |
        | ////x | file://server/a | file:////x       | file:///x       |
        | /.//x | file://server/a | file://server//x | file://server/x |
        | ..//x | file:///a/b     | file:////x       | file:///x       |
        | x     | file:////a/b    | file:////a/x     | file:///a/x     |
        | /x    | file:////C:/a   | file:///x        | file:///C:/x    |

  Rule: A reference keeps the host of a file base unless it has two slashes
    It makes no difference whether the reference starts with `file:`.
    See https://url.spec.whatwg.org/#file-state
    See https://url.spec.whatwg.org/#file-slash-state

    Scenario Outline: With no slash or one
      When the URL "<url>" is parsed against "file://files.example/home/a.txt?q#f"
      Then the href is "<href>"

      Examples:
        | url                    | href                                |
        |                        | file://files.example/home/a.txt?q   |
        | #g                     | file://files.example/home/a.txt?q#g |
        | ?r                     | file://files.example/home/a.txt?r   |
        | b.txt                  | file://files.example/home/b.txt     |
        | b.txt#g                | file://files.example/home/b.txt#g   |
        | ../../b.txt            | file://files.example/b.txt          |
        | ..\u{5C}pub\u{5C}b.txt | file://files.example/pub/b.txt      |
        | /                      | file://files.example/               |
        | /?r                    | file://files.example/?r             |
        | \u{5C}pub              | file://files.example/pub            |
        | file:                  | file://files.example/home/a.txt?q   |
        | file:#g                | file://files.example/home/a.txt?q#g |
        | file:?r                | file://files.example/home/a.txt?r   |
        | file:b.txt             | file://files.example/home/b.txt     |
        | FILE:..                | file://files.example/               |
        | file:/pub              | file://files.example/pub            |
        | file:\u{5C}            | file://files.example/               |

    Scenario Outline: Against other file bases
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"

      Examples:
        | url        | base                            | href                           |
        | /pub/b.txt | file://files.example/home/a.txt | file://files.example/pub/b.txt |
        | /x         | file://[::1]/a                  | file://[::1]/x                 |
        | /x         | file://localhost/a              | file:///x                      |
        | x          | file:                           | file:///x                      |
        | file:      | file:///a?                      | file:///a?                     |
        | file:#g    | file:///a?#f                    | file:///a?#g                   |

    Scenario Outline: With two slashes
      When the URL "<url>" is parsed against "file://server/a/b?q#f"
      Then the href is "<href>"

      Examples:
        | url                      | href           |
        | //other/x                | file://other/x |
        | //other                  | file://other/  |
        | \u{5C}\u{5C}other\u{5C}x | file://other/x |
        | /\u{5C}other             | file://other/  |
        | \u{5C}/other             | file://other/  |
        | //                       | file:///       |
        | //?r                     | file:///?r     |
        | ///x                     | file:///x      |
        | //localhost/x            | file:///x      |
        | file://                  | file:///       |
        | file:///x                | file:///x      |
        | file://other             | file://other/  |

    Scenario Outline: The new host is a file host
      When the URL "<url>" is parsed against "file://server/a"
      Then it is rejected

      Examples:
        | url          |
        | //other:8/   |
        | //ann@other/ |
        | //a b/       |
