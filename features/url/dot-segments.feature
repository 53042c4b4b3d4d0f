Feature: Dot segments
  The segments `.` and `..` mean "here" and "one up". The parser resolves them in every path that is
  a list of segments, in absolute URLs as in relative ones. A dot may be written `%2e` or `%2E`, so
  escaping the dots does not hide a `..` from the parser. Escaping the slash does: `..%2F` is left
  as it is.

  Rule: A single-dot segment is removed
    At the end of the path it leaves a final slash.
    See https://url.spec.whatwg.org/#single-dot-path-segment
    See https://url.spec.whatwg.org/#path-state

    Scenario Outline: The path is as if it were not there
      When the URL "http://host<written>" is parsed
      Then the href is "http://host<result>"

      Examples:
        | written      | result |
        | /./a         | /a     |
        | /a/./b       | /a/b   |
        | /a/././././b | /a/b   |
        | /.           | /      |
        | /./          | /      |
        | /./.         | /      |
        | /a/.         | /a/    |
        | /a/./        | /a/    |
        | /a/.//b      | /a//b  |
        | /a//./b      | /a//b  |
        | /a//.        | /a//   |
        | /.//a        | //a    |

    Scenario: Each spelling, before each delimiter
      Given ${start} is each of ["http://host", "file://", "demo://host", "demo:"]
      And ${dot} is each of [".", "%2e", "%2E"]
      And each row of:
        | next | rest |
        |      |      |
        | /c   | c    |
        | ?q   | ?q   |
        | #f   | #f   |
      When the URL "${start}/a/b/${dot}${next}" is parsed
      Then the href is "${start}/a/b/${rest}"

    Scenario: The delimiter that ends a dot segment starts its own component
      Given ${dots} is each of [".", ".."]
      And ${rest} is each of ["?", "#", "??", "##", "#?a", "?.", "#."]
      When the URL "http://host/${dots}${rest}" is parsed
      Then the href is "http://host/${rest}"

    Scenario: A query or fragment stays whole after a dot that starts the path
      Given ${end} is each of ["?", "#", "?q", "#f", "#?", "#?q", "##", "?.", "#."]
      When the URL "file:.${end}" is parsed
      Then the href is "file:///${end}"
      When the URL "http:.${end}" is parsed against "http://h/"
      Then the href is "http://h/${end}"

  Rule: A double-dot segment removes the segment before it
    At the end of the path it leaves a final slash.
    See https://url.spec.whatwg.org/#double-dot-path-segment
    See https://url.spec.whatwg.org/#path-state
    See https://url.spec.whatwg.org/#shorten-a-urls-path

    Scenario Outline: Each one goes up one level
      When the URL "http://host<written>" is parsed
      Then the href is "http://host<result>"

      Examples:
        | written        | result       | why                                       |
        | /a/../b        | /b           |                                           |
        | /a/b/../c      | /a/c         |                                           |
        | /a/b/c/../../d | /a/d         |                                           |
        | /a/../b/../c   | /c           |                                           |
        | /a/b/..        | /a/          |                                           |
        | /a/b/../       | /a/          |                                           |
        | /a/..          | /            |                                           |
        | /a/b/./../c    | /a/c         | a single dot is not a level               |
        | /a/b/.././c    | /a/c         |                                           |
        | /a/b/../.      | /a/          |                                           |
        | /a/b%2Fc/../d  | /a/d         | an escaped slash does not split a segment |
        | /a/b;v=1/../c  | /a/c         |                                           |
        | /a/é {/../c    | /a/c         |                                           |
        | /a b/c/../d e  | /a%20b/d%20e |                                           |

    Scenario: Each spelling, before each delimiter
      Given ${start} is each of ["http://host", "file://", "demo://host", "demo:"]
      And ${first} is each of [".", "%2e", "%2E"]
      And ${second} is each of [".", "%2e", "%2E"]
      And each row of:
        | next | rest |
        |      |      |
        | /c   | c    |
        | ?q   | ?q   |
        | #f   | #f   |
      When the URL "${start}/a/b/${first}${second}${next}" is parsed
      Then the href is "${start}/a/${rest}"

    Scenario Outline: It is found after other segments that hold dots
      When the URL "http://h<written>" is parsed
      Then the href is "http://h<result>"

      Examples:
        | written          | result   |
        | /a/.b/../c       | /a/c     |
        | /a/..b/../c      | /a/c     |
        | /a/b./../c       | /a/c     |
        | /.a/./b          | /.a/b    |
        | /.a/.b/..        | /.a/     |
        | /a.b/c.d/../e.f  | /a.b/e.f |
        | /.../..          | /        |
        | /a/.../../b      | /a/b     |
        | /%2ea/b/%2e%2e/c | /%2ea/c  |
        | /%41/b/../c      | /%41/c   |

    Scenario: A segment goes whatever it holds, also after a double dot at the root
      Given ${c} is each code point of U+0001, U+007F and "\u{22}<>[]`{\u{7C}}é"
      When the URL "http:../${c}/.." is parsed against "http://h/"
      Then the href is "http://h/"
      Given the URL "http://h/"
      When its pathname is set to "../${c}/.."
      Then the href is "http://h/"

    Scenario: In a new pathname, a segment goes even if it holds what is elsewhere a delimiter
      Given ${c} is each code point of U+0000, U+0020 and "#?\u{5C}"
      Given the URL "demo://h/"
      When its pathname is set to "../${c}/.."
      Then the href is "demo://h/"

  Rule: An empty segment counts as a level
    See https://url.spec.whatwg.org/#path-state
    See https://url.spec.whatwg.org/#shorten-a-urls-path

    Scenario Outline: A double dot removes it like any other
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                    | href             |
        | http://host/a//../b    | http://host/a/b  |
        | http://host/a//..      | http://host/a/   |
        | http://host/a///../b   | http://host/a//b |
        | http://host/a//../../b | http://host/b    |
        | http://host//../a      | http://host/a    |
        | http://host//..        | http://host/     |
        | http://host//a/..      | http://host//    |
        | http://host/a/..//b    | http://host//b   |
        | demo://host/a//../b    | demo://host/a/b  |
        | demo://host//a/../b    | demo://host//b   |
        | file:///a//../b        | file:///a/b      |

  Rule: A double dot cannot climb above the root
    See https://url.spec.whatwg.org/#shorten-a-urls-path

    Scenario Outline: Those left over are dropped
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                           | href                   | why                              |
        | http://host/..                | http://host/           |                                  |
        | http://host/../               | http://host/           |                                  |
        | http://host/../a              | http://host/a          |                                  |
        | http://host/../../../a        | http://host/a          |                                  |
        | http://host/a/../../b/../../c | http://host/c          |                                  |
        | http://host/..//a             | http://host//a         | the empty segment after it stays |
        | http://ann@host:8/..?q#f      | http://ann@host:8/?q#f |                                  |
        | demo://host/..                | demo://host/           |                                  |
        | demo://host/../../a           | demo://host/a          |                                  |
        | demo:///../a                  | demo:///a              |                                  |
        | demo:/..                      | demo:/                 |                                  |
        | demo:/../../a                 | demo:/a                |                                  |
        | file:///../a                  | file:///a              |                                  |
        | file://server/share/../../a   | file://server/a        |                                  |

    Scenario: What follows a spare double dot can itself be removed
      Given ${segment} is each of ["a", "é", "a b", "%", ""]
      When the URL "http://host/../${segment}/../x" is parsed
      Then the href is "http://host/x"
      When the URL "../${segment}/.." is parsed against "http://host/"
      Then the href is "http://host/"
      Given the URL "http://host/p"
      When its pathname is set to "../${segment}/.."
      Then the href is "http://host/"

  Rule: A backslash ends a dot segment only in a special URL
    See https://url.spec.whatwg.org/#path-state

    Scenario: In a special URL it acts as a slash
      Given ${start} is each of ["http://host", "file://"]
      And each row of:
        | path                    | result |
        | /a/.\u{5C}b             | /a/b   |
        | /a\u{5C}.\u{5C}b        | /a/b   |
        | /a\u{5C}.               | /a/    |
        | /a/.\u{5C}              | /a/    |
        | /a/b/..\u{5C}c          | /a/c   |
        | /a/b\u{5C}../c          | /a/c   |
        | /a\u{5C}b\u{5C}..\u{5C} | /a/    |
        | /a\u{5C}b\u{5C}..       | /a/    |
        | /a/b\u{5C}%2e%2E\u{5C}c | /a/c   |
        | /a\u{5C}%2E\u{5C}b      | /a/b   |
        | /a\u{5C}\u{5C}..\u{5C}b | /a/b   |
      When the URL "${start}${path}" is parsed
      Then the href is "${start}${result}"

    Scenario Outline: Elsewhere it is part of the segment
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                         | href                        |
        | a:/.\u{5C}                  | a:/.\u{5C}                  |
        | a:/..\u{5C}                 | a:/..\u{5C}                 |
        | demo:/a/.\u{5C}b            | demo:/a/.\u{5C}b            |
        | demo:/a/%2e\u{5C}b          | demo:/a/%2e\u{5C}b          |
        | demo://host/a/..\u{5C}b     | demo://host/a/..\u{5C}b     |
        | demo://host/a/%2e%2e\u{5C}b | demo://host/a/%2e%2e\u{5C}b |
        | demo://host/a\u{5C}../b     | demo://host/a\u{5C}../b     |
        | demo://host/a\u{5C}.        | demo://host/a\u{5C}.        |
        | demo://host/a\u{5C}b/../c   | demo://host/c               |

  Rule: Only a whole segment of one or two dots is a dot segment
    In any other segment `%2e` is not decoded.
    See https://url.spec.whatwg.org/#single-dot-path-segment
    See https://url.spec.whatwg.org/#double-dot-path-segment

    Scenario Outline: Near misses stay
      When the URL "http://host/a/<written>/b" is parsed
      Then the href is "http://host/a/<written>/b"

      Examples:
        | written      | why           |
        | ...          |               |
        | ....         |               |
        | .a           |               |
        | a.           |               |
        | ..a          |               |
        | a..          |               |
        | .a.          |               |
        | ..;          |               |
        | .;v=1        |               |
        | ..%2F        |               |
        | ..%5C        |               |
        | ..%00        |               |
        | ..%20        |               |
        | %2e%2e%2e    |               |
        | .%2e.        |               |
        | ..%2E        |               |
        | %2ea         |               |
        | a%2e         |               |
        | %2e%2ea      |               |
        | %252e        |               |
        | %252e%252e   |               |
        | %C0%AE%C0%AE | overlong dots |
        | %u002e       |               |

    Scenario: Each way for an escape to miss
      Given ${miss} is each of ["%", "%2", "2e", "%2d", "%2f", "%2F", "%3e", "%1E", "%e2", "$2e", "%2ee", "%%2e"]
      And ${segment} is each of ["${miss}", ".${miss}", "${miss}.", "%2e${miss}", "${miss}%2e"]
      When the URL "http://host/a/${segment}" is parsed
      Then the href is "http://host/a/${segment}"

    Scenario Outline: Spaces and look-alikes make an ordinary segment
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                      | href                               | why                                           |
        | http://host/a/.. /b      | http://host/a/..%20/b              |                                               |
        | http://host/a/ ../b      | http://host/a/%20../b              |                                               |
        | http://host/a/. ?q       | http://host/a/.%20?q               |                                               |
        | http://host/a/．．/b     | http://host/a/%EF%BC%8E%EF%BC%8E/b |                                               |
        | http://host/a/ĮĮ/b       | http://host/a/%C4%AE%C4%AE/b       | the low byte of U+012E is that of a dot       |
        | http://host/a/\u{5}2e/b  | http://host/a/%052e/b              | U+0005 is a percent sign but for the case bit |
        | http://host/a/%\u{12}e/b | http://host/a/%%12e/b              | U+0012 is a 2 but for the case bit            |

  Rule: Dots outside a list of segments are not resolved
    See https://url.spec.whatwg.org/#query-state
    See https://url.spec.whatwg.org/#fragment-state
    See https://url.spec.whatwg.org/#cannot-be-a-base-url-path-state

    Scenario Outline: In a host, a query, a fragment or an opaque path
      When the URL "<url>" is parsed
      Then the href is "<url>"

      Examples:
        | url                   |
        | http://../a           |
        | demo://../a           |
        | http://host/a/b?/../c |
        | http://host/a/b#/../c |
        | http://host/a/?..     |
        | http://host/a/#.      |
        | demo:.                |
        | demo:..               |
        | demo:./a              |
        | demo:a/../b           |
        | demo:a/%2e/b          |
