Feature: Relative references
  A reference without a scheme is completed from a base URL. How it starts decides how much it
  inherits: two slashes replace everything after the scheme, one slash everything after the port, a
  name the last segment of the path, a question mark the query and a number sign the fragment.
  Whatever follows the first part that it replaces is dropped from the base.

  Bases that are file URLs, or have an opaque path, have further rules in features of their own.

  Rule: The empty reference is the base without its fragment
    See https://url.spec.whatwg.org/#relative-state

    Scenario Outline: Everything else stays, even an empty query
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"

      Examples:
        | url | base                    | href                    |
        |     | http://host/a/b?q#f     | http://host/a/b?q       |
        |     | http://ann:pw@host:8/a/ | http://ann:pw@host:8/a/ |
        |     | http://h/?              | http://h/?              |
        |     | http://h/?#f            | http://h/?              |
        |     | http://host/#           | http://host/            |
        |     | demo://host#f           | demo://host             |
        |     | demo://?                | demo://?                |
        |     | demo:/a?#f              | demo:/a?                |

  Rule: A fragment reference replaces only the fragment
    See https://url.spec.whatwg.org/#relative-state

    Scenario Outline: The path and the query stay
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"

      Examples:
        | url       | base                  | href                     |
        | #new      | http://host/a/b?q#old | http://host/a/b?q#new    |
        | #         | http://host/a/b?q#old | http://host/a/b?q#       |
        | #f        | http://host/a?        | http://host/a?#f         |
        | #f?x/../y | http://host/a/b       | http://host/a/b#f?x/../y |
        | #a:b      | http://host/a         | http://host/a#a:b        |
        | #f        | demo://host           | demo://host#f            |
        | #f        | demo://host?          | demo://host?#f           |

    Scenario: An opaque path that starts with a backslash is kept, and its query is kept once
      Given ${base} is each of ["demo:\u{5C}/a", "demo:\u{5C}/a?q", "demo:\u{5C}\u{5C}a?q"]
      When the URL "#f" is parsed against "${base}"
      Then the href is "${base}#f"

  Rule: A query reference keeps the whole path
    See https://url.spec.whatwg.org/#relative-state

    Scenario Outline: The query is replaced and the fragment dropped
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"

      Examples:
        | url     | base                  | href                   |
        | ?new    | http://host/a/b?old#f | http://host/a/b?new    |
        | ?       | http://host/a/b?old#f | http://host/a/b?       |
        | ?new#g  | http://host/a/b?old#f | http://host/a/b?new#g  |
        | ?#      | http://host/a/b?old#f | http://host/a/b?#      |
        | ?x/../y | http://host/a/b       | http://host/a/b?x/../y |
        | ??x     | http://host/a/?q      | http://host/a/??x      |
        | ?q      | demo://host           | demo://host?q          |
        | ?q      | demo:/a/b#f           | demo:/a/b?q            |

  Rule: A path reference replaces the last segment of the base
    The base's query and fragment are dropped. Dot segments in the reference then act on the
    segments that remain.
    See https://url.spec.whatwg.org/#relative-state
    See https://url.spec.whatwg.org/#shorten-a-urls-path

    Scenario Outline: Against a base that names a file
      When the URL "<url>" is parsed against "http://host/a/b/c?q#f"
      Then the href is "<href>"

      Examples:
        | url           | href                          |
        | x             | http://host/a/b/x             |
        | x/            | http://host/a/b/x/            |
        | x/y?r#g       | http://host/a/b/x/y?r#g       |
        | x#g           | http://host/a/b/x#g           |
        | x//y          | http://host/a/b/x//y          |
        | ;x            | http://host/a/b/;x            |
        | @x            | http://host/a/b/@x            |
        | example.com/x | http://host/a/b/example.com/x |
        | x y           | http://host/a/b/x%20y         |
        | é             | http://host/a/b/%C3%A9        |
        | %2Fx          | http://host/a/b/%2Fx          |
        | [::1]         | http://host/a/b/[::1]         |

    Scenario Outline: With dot segments
      When the URL "<url>" is parsed against "http://host/a/b/c?q#f"
      Then the href is "<href>"

      Examples:
        | url           | href                |
        | .             | http://host/a/b/    |
        | ./            | http://host/a/b/    |
        | ./x           | http://host/a/b/x   |
        | .//x          | http://host/a/b//x  |
        | .?r           | http://host/a/b/?r  |
        | .#g           | http://host/a/b/#g  |
        | ..            | http://host/a/      |
        | ../x          | http://host/a/x     |
        | ..//x         | http://host/a//x    |
        | ../..         | http://host/        |
        | ../../../../x | http://host/x       |
        | ../../..//x   | http://host//x      |
        | x/..          | http://host/a/b/    |
        | x/../../y     | http://host/a/y     |
        | %2e           | http://host/a/b/    |
        | %2E%2e/x      | http://host/a/x     |
        | .x            | http://host/a/b/.x  |
        | ..x           | http://host/a/b/..x |
        | ...           | http://host/a/b/... |

    Scenario Outline: Against other paths
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"

      Examples:
        | url      | base                                  | href                                 | why                               |
        | x        | http://host/a/b/                      | http://host/a/b/x                    | the last segment is the empty one |
        | ..       | http://host/a/b/                      | http://host/a/                       |                                   |
        | x        | http://host                           | http://host/x                        |                                   |
        | x        | http://host/a//                       | http://host/a//x                     |                                   |
        | ../x     | http://host/a//b                      | http://host/a/x                      |                                   |
        | x        | http://host//a                        | http://host//x                       |                                   |
        | .        | http://host/a//                       | http://host/a//                      |                                   |
        | x        | http://host/a/b/..                    | http://host/a/x                      | the base is parsed first          |
        | x        | http://host/a\u{5C}b                  | http://host/a/x                      |                                   |
        | x        | demo://host/a\u{5C}b                  | demo://host/x                        |                                   |
        | x        | http://host/a?b/c                     | http://host/x                        |                                   |
        | x        | http://host/a#b/c                     | http://host/x                        |                                   |
        | ../other | http://example.com/top/x%2Fy/page     | http://example.com/top/other         |                                   |
        | part1.ts | http://example.com/v;rate=2/list.m3u8 | http://example.com/v;rate=2/part1.ts |                                   |
        | x        | http://host/a;v=1                     | http://host/x                        |                                   |
        | x        | http://host/a b/%zz/c                 | http://host/a%20b/%zz/x              | nothing is encoded twice          |

    Scenario Outline: Against a base with an empty path or no host
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"

      Examples:
        | url     | base          | href         |
        | e       | a://h?q       | a://h/e      |
        | e       | a://h#f       | a://h/e      |
        | e?r     | a://h:8?q/s   | a://h:8/e?r  |
        | .       | demo://host   | demo://host/ |
        | ..      | demo://host?q | demo://host/ |
        | x       | demo://       | demo:///x    |
        | x       | demo:/        | demo:/x      |
        | x       | demo:/a/b?q   | demo:/a/x    |
        | ../../x | demo:/a/b     | demo:/x      |
        | ..      | demo:/a       | demo:/       |

    Scenario: The query and fragment of a base with no path are dropped too
      Given ${path} is each of ["p", "://h/", "\u{5C}/h/"]
      And ${end} is each of ["?q", "#f"]
      When the URL "${path}" is parsed against "demo://h${end}"
      Then the href is "demo://h/${path}"

    Scenario: Empty segments before the last one stay
      When the URL "\u{5C}/h/" is parsed against "demo:////"
      Then the href is "demo:////\u{5C}/h/"

    @revision-2020-09-30
    Scenario: Empty segments stay even at the start of a file path
      When the URL "file:a" is parsed against "file:///.//"
      Then the href is "file:////a"
      When the URL "file:." is parsed against "file://h//"
      Then the href is "file://h//"

  Rule: One slash keeps the credentials, host and port of the base
    See https://url.spec.whatwg.org/#relative-slash-state

    Scenario Outline: The path starts afresh
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"

      Examples:
        | url    | base                         | href                   |
        | /x     | http://ann:pw@host:8/a/b?q#f | http://ann:pw@host:8/x |
        | /      | http://host/a/b?q#f          | http://host/           |
        | /?r    | http://host/a/b?q#f          | http://host/?r         |
        | /#g    | http://host/a/b?q#f          | http://host/#g         |
        | /../x  | http://host/a/b/             | http://host/x          |
        | /.//x  | http://host/a                | http://host//x         |
        | /x:8@y | http://host/a                | http://host/x:8@y      |
        | / /x   | http://host/a                | http://host/%20/x      |
        | /x     | http://[::1]:8/a             | http://[::1]:8/x       |
        | /x     | demo://Host:80?q             | demo://Host:80/x       |
        | /x     | demo:///a                    | demo:///x              |
        | /x     | demo:/a/b                    | demo:/x                |

  Rule: Two slashes keep only the scheme of the base
    The base's scheme decides how the new host is read.
    See https://url.spec.whatwg.org/#relative-slash-state

    Scenario Outline: Credentials and port are not inherited
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"

      Examples:
        | url                 | base                       | href                   | why                        |
        | //other             | http://ann:pw@host:8/a?q#f | http://other/          |                            |
        | //host              | https://ann:pw@host:8/a    | https://host/          | not even for the same host |
        | //bob@other:9/x?r#g | ws://ann:pw@host:8/        | ws://bob@other:9/x?r#g |                            |
        | //OTHER             | http://host/               | http://other/          |                            |
        | //OTHER             | demo://host/a              | demo://OTHER           |                            |
        | //0x7f.1            | ftp://host/                | ftp://127.0.0.1/       |                            |
        | //0x7f.1            | demo://host/               | demo://0x7f.1          |                            |
        | //other?r           | demo://ann@host:8/a        | demo://other?r         |                            |
        | //other/x           | demo:/a                    | demo://other/x         |                            |

    Scenario Outline: More slashes are skipped only under a special scheme
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"

      Examples:
        | url        | base                  | href           |
        | ///other/x | http://host/a         | http://other/x |
        | /////other | http://host/a         | http://other/  |
        | ///x       | demo://host/a         | demo:///x      |
        | ////x      | demo://host/a         | demo:////x     |
        | //         | demo://ann@host:8/a?q | demo://        |
        | //?r       | demo://host/a         | demo://?r      |
        | //#g       | demo:/a               | demo://#g      |
        | ///        | demo:/a               | demo:///       |

    Scenario Outline: A missing or bad authority is not taken from the base
      When the URL "<url>" is parsed against "<base>"
      Then it is rejected

      Examples:
        | url       | base          |
        | //        | http://host/a |
        | ///       | http://host/a |
        | //?r      | http://host/a |
        | //#g      | http://host/a |
        | //:8      | http://host/a |
        | //ann@    | http://host/a |
        | //a b     | http://host/a |
        | //other:x | http://host/a |
        | //:8      | demo://host/a |
        | //ann@/x  | demo://host/a |

  Rule: A backslash in a reference is a slash only under a special base
    A check that a redirect "starts with one slash" lets `/\other` through to another host.
    See https://url.spec.whatwg.org/#relative-state
    See https://url.spec.whatwg.org/#relative-slash-state

    Scenario Outline: The same reference against both kinds of base
      When the URL "<url>" is parsed against "http://host/a/b"
      Then the href is "<special>"
      When the URL "<url>" is parsed against "demo://host/a/b"
      Then the href is "<other>"

      Examples:
        | url                        | special           | other                                    |
        | \u{5C}                     | http://host/      | demo://host/a/\u{5C}                     |
        | \u{5C}x                    | http://host/x     | demo://host/a/\u{5C}x                    |
        | \u{5C}\u{5C}x              | http://x/         | demo://host/a/\u{5C}\u{5C}x              |
        | /\u{5C}x                   | http://x/         | demo://host/\u{5C}x                      |
        | \u{5C}/x                   | http://x/         | demo://host/a/\u{5C}/x                   |
        | \u{5C}\u{5C}\u{5C}x\u{5C}y | http://x/y        | demo://host/a/\u{5C}\u{5C}\u{5C}x\u{5C}y |
        | /\u{5C}/x                  | http://x/         | demo://host/\u{5C}/x                     |
        | x\u{5C}y                   | http://host/a/x/y | demo://host/a/x\u{5C}y                   |
        | ..\u{5C}x                  | http://host/x     | demo://host/a/..\u{5C}x                  |
        | \u{5C}?r                   | http://host/?r    | demo://host/a/\u{5C}?r                   |
        | x/\u{5C}                   | http://host/a/x// | demo://host/a/x/\u{5C}                   |
        | /x/\u{5C}y                 | http://host/x//y  | demo://host/x/\u{5C}y                    |

    Scenario Outline: An authority that a backslash leaves empty or spoils
      When the URL "<url>" is parsed against "<base>"
      Then it is rejected

      Examples:
        | url          | base          |
        | \u{5C}\u{5C} | http://host/a |
        | /\u{5C}      | http://host/a |
        | \u{5C}/?r    | http://host/a |
        | //\u{5C}x    | demo://host/a |
        | //x\u{5C}y   | demo://host/a |

    Scenario: Under any other base, what follows the backslashes is never read as an authority
      Given ${start} is each of ["\u{5C}", "\u{5C}\u{5C}", "\u{5C}/", "a/\u{5C}"]
      And ${rest} is each of ["o/", "o:a/", ":8/", "[/", "[::]", "://o/", "a://o/"]
      And ${root} is each of ["demo://h", "demo://"]
      When the URL "${start}${rest}" is parsed against "${root}/"
      Then the href is "${root}/${start}${rest}"

    Scenario: Mixed slashes start a path, whether or not the non-special base has a host
      Given each row of:
        | start        | path          |
        | /\u{5C}      | /\u{5C}       |
        | \u{5C}/      | /\u{5C}/      |
        | \u{5C}\u{5C} | /\u{5C}\u{5C} |
      And ${rest} is each of ["h/", "h:a/", ":8/", "/", "/[", "\u{7C}/", "[::1.2.3.4]", "://h/", "a://h/"]
      And ${root} is each of ["demo://h", "demo://", "demo:"]
      When the URL "${start}${rest}" is parsed against "${root}/"
      Then the href is "${root}${path}${rest}"

    Scenario: A backslash stays in a path that only looks like a URL, or like a dot segment
      Given ${path} is each of ["://\u{5C}/", "://h/\u{5C}", "://h\u{5C}a", "1://h/\u{5C}", "\u{5C}.//", "\u{5C}..//a", ".\u{5C}//"]
      And ${root} is each of ["demo://h", "demo://", "demo:"]
      When the URL "${path}" is parsed against "${root}/"
      Then the href is "${root}/${path}"

    Scenario: Mixed slashes keep the credentials and port of a non-special base, and bring none
      Given ${authority} is each of ["h", "u@h", ":p@h", "h:8"]
      And ${rest} is each of ["h/", "u@h/", ":p@h/", "h:8/"]
      When the URL "\u{5C}/${rest}" is parsed against "demo://${authority}/"
      Then the href is "demo://${authority}/\u{5C}/${rest}"
      When the URL "/\u{5C}${rest}" is parsed against "demo://${authority}/"
      Then the href is "demo://${authority}/\u{5C}${rest}"

    Scenario: A backslash does not end the last segment of a non-special base
      Given ${path} is each of ["x", "://h/"]
      When the URL "${path}" is parsed against "demo://h/a\u{5C}"
      Then the href is "demo://h/${path}"

  Rule: A reference that repeats the base's special scheme is still relative
    Unless two slashes follow it, the scheme is passed over. So `http:x` names the host `x` or the
    path `x`, depending on the base.
    See https://url.spec.whatwg.org/#scheme-state
    See https://url.spec.whatwg.org/#special-relative-or-authority-state

    Scenario Outline: It is resolved as if it had no scheme
      When the URL "<url>" is parsed against "http://ann@host:8/a/b?q#f"
      Then the href is "<href>"

      Examples:
        | url                | href                        | why                            |
        | http:              | http://ann@host:8/a/b?q     |                                |
        | http:#g            | http://ann@host:8/a/b?q#g   |                                |
        | http:?r            | http://ann@host:8/a/b?r     |                                |
        | http:x             | http://ann@host:8/a/x       |                                |
        | HTTP:x             | http://ann@host:8/a/x       |                                |
        | http:../x          | http://ann@host:8/x         |                                |
        | http:bob@x:9       | http://ann@host:8/a/bob@x:9 |                                |
        | http:http:x        | http://ann@host:8/a/http:x  | only one scheme is passed over |
        | http::x            | http://ann@host:8/a/:x      |                                |
        | http:x/y           | http://ann@host:8/a/x/y     |                                |
        | http:/             | http://ann@host:8/          |                                |
        | http:/x            | http://ann@host:8/x         |                                |
        | http:\u{5C}x       | http://ann@host:8/x         |                                |
        | http://x           | http://x/                   |                                |
        | http:///x          | http://x/                   |                                |
        | http:/\u{5C}x      | http://x/                   |                                |
        | http:\u{5C}/x      | http://x/                   |                                |
        | http:\u{5C}\u{5C}x | http://x/                   |                                |

    Scenario: Each special scheme against itself
      Given ${scheme} is each of ["http", "https", "ws", "wss", "ftp", "file"]
      When the URL "${scheme}:x" is parsed against "${upper(scheme)}://host/a/b"
      Then the href is "${scheme}://host/a/x"

    Scenario Outline: Two slashes still need a host
      When the URL "<url>" is parsed against "http://host/a"
      Then it is rejected

      Examples:
        | url               |
        | http://           |
        | http://?r         |
        | http:\u{5C}\u{5C} |

  Rule: A reference with any other scheme ignores the base
    That includes the base's own scheme, if it is not special.
    See https://url.spec.whatwg.org/#scheme-state

    Scenario Outline: Nothing is inherited
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"

      Examples:
        | url       | base              | href       | why                        |
        | https:x   | http://host/a/b   | https://x/ |                            |
        | demo:x    | http://host/a/b   | demo:x     |                            |
        | demo:x    | demo://host/a/b   | demo:x     |                            |
        | demo:     | demo://host/a/b?q | demo:      |                            |
        | demo:?r   | demo://host/a/b   | demo:?r    |                            |
        | demo:#g   | demo:/a/b         | demo:#g    |                            |
        | demo:/x   | demo://host/a/b   | demo:/x    |                            |
        | demo:../x | demo://host/a/b   | demo:../x  |                            |
        | demo://   | demo://host/a/b   | demo://    |                            |
        | x:y       | http://host/a/b   | x:y        | write ./x:y to mean a path |
        | file:x    | http://host/a/b   | file:///x  |                            |
        | file:/x   | demo://host/C:/b  | file:///x  |                            |
        | file:?r   | http://host/a/b   | file:///?r |                            |

    Scenario: Each special scheme against each other
      Given ${scheme} is each of ["http", "https", "ws", "wss", "ftp"]
      And ${other} is each of ["http", "https", "ws", "wss", "ftp", "file", "demo"]
      And ${other} is not "${scheme}"
      When the URL "${scheme}:/x" is parsed against "${other}://host/a/b"
      Then the href is "${scheme}://x/"

    Scenario Outline: A missing host is not taken from the base
      When the URL "<url>" is parsed against "<base>"
      Then it is rejected

      Examples:
        | url    | base           |
        | https: | http://host/a  |
        | http:/ | https://host/a |
        | ws:?r  | wss://host/a   |
        | ftp:#g | file://host/a  |

  Rule: A base that does not parse is a failure
    The base is parsed first, and with no base of its own. An empty base is not the same as none.
    See https://url.spec.whatwg.org/#dom-url-url
    See https://url.spec.whatwg.org/#api-url-parser

    Scenario Outline: Even if the reference does not need it
      When the URL "<url>" is parsed against "<base>"
      Then it is rejected

      Examples:
        | url           | base           |
        | x             |                |
        | x             | /a/b           |
        | x             | //host/a       |
        | x             | host           |
        | #f            | http://        |
        | http://other/ |                |
        | http://other/ | /a/b           |
        | http://other/ | http://host:x/ |
        | demo:x        | http://a b/    |

  Rule: A reference inherits the same parts from every shape of base
    These scenarios try each kind of reference against bases whose parts are absent, empty and
    present.
    See https://url.spec.whatwg.org/#relative-state
    See https://url.spec.whatwg.org/#relative-slash-state
    See https://url.spec.whatwg.org/#file-state
    See https://url.spec.whatwg.org/#file-slash-state

    Scenario: References without a path
      Given ${start} is each of ["http://h/", "wss://u:p@h:8/a/b", "file:///", "file://h/a/b", "demo://h", "demo://u@h:0/a/", "demo://", "demo:/a"]
      And ${query} is each of ["", "?", "?q"]
      And ${fragment} is each of ["", "#f"]
      And each row of:
        | reference | end        |
        |           | ${query}   |
        | #         | ${query}#  |
        | #g        | ${query}#g |
        | ?         | ?          |
        | ?r#g      | ?r#g       |
      When the URL "${reference}" is parsed against "${start}${query}${fragment}"
      Then the href is "${start}${end}"

    Scenario: References with a path
      Given each row of:
        | root           | path   | folder | parent |
        | http://h       | /      | /      | /      |
        | wss://u:p@h:8  | /a/b/c | /a/b/  | /a/    |
        | ftp://:p@[::1] | /a/    | /a/    | /      |
        | file://        | /a/b/c | /a/b/  | /a/    |
        | file://h       | /a     | /      | /      |
        | demo://h       |        | /      | /      |
        | demo://u@h:0   | /a/b/  | /a/b/  | /a/    |
        | demo://        |        | /      | /      |
        | demo:          | /a/b/c | /a/b/  | /a/    |
      And ${end} is each of ["", "?#", "?q/r#f/g"]
      And each row of:
        | reference | result       |
        | x         | ${folder}x   |
        | x?#       | ${folder}x?# |
        | .         | ${folder}    |
        | ../x#g    | ${parent}x#g |
        | /         | /            |
        | /x?r      | /x?r         |
      When the URL "${reference}" is parsed against "${root}${path}${end}"
      Then the href is "${root}${result}"

    Scenario: References with a host
      Given each row of:
        | scheme | rest          |
        | http   | //h/          |
        | wss    | //u:p@h:8/a/b |
        | file   | ///C:/a       |
        | file   | //h/a         |
        | demo   | //u:p@h:8     |
        | demo   | //            |
        | demo   | /a/b          |
      And ${end} is each of ["", "?q#f"]
      And ${reference} is each of ["//o/", "//o/x?#", "//[::1]/x#g"]
      When the URL "${reference}" is parsed against "${scheme}:${rest}${end}"
      Then the href is "${scheme}:${reference}"
