Feature: The pathname setter
  The setter empties the path and parses the value as a new one. The value is never relative to the
  old path, and it cannot reach the host, the query or the fragment.

  Rule: The value replaces the whole path and nothing else
    A missing leading slash is supplied, and dot segments are resolved.
    See https://url.spec.whatwg.org/#dom-url-pathname
    See https://url.spec.whatwg.org/#path-start-state
    See https://url.spec.whatwg.org/#path-state

    Scenario: The path is parsed alike in every kind of URL
      Given ${start} is each of ["http://u:p@h:1", "file://h", "file://", "a://h", "a://", "a:"]
      And each row of:
        | value           | path        |
        | /x/y            | /x/y        |
        | x/y/            | /x/y/       |
        | /               | /           |
        | .               | /           |
        | ..              | /           |
        | ../../x         | /x          |
        | x/..            | /           |
        | /x/./y/../z     | /x/z        |
        | /x/%2e%2E/y/%2e | /y/         |
        | /x/.y/../..z    | /x/..z      |
        | /x//y           | /x//y       |
        | \u{20}x\u{20}   | /%20x%20    |
        | %41%zz%         | /%41%zz%    |
        | http://o/x      | /http://o/x |
      Given the URL "${start}/old/path?q#f"
      When its pathname is set to "${value}"
      Then the href is "${start}${path}?q#f"

    Scenario: Every spelling of a dot segment is resolved
      Given ${start} is each of ["http://h", "file://", "a://h"]
      And ${first} is each of [".", "%2e", "%2E"]
      And ${second} is each of [".", "%2e", "%2E"]
      Given the URL "${start}/old"
      When its pathname is set to "/x/${first}/y/${first}${second}/z/${second}"
      Then the href is "${start}/x/z/"

    Scenario Outline: An opaque path cannot be set
      Given the URL "<url>"
      When its pathname is set to "<value>"
      Then the href is "<url>"

      Examples:
        | url                   | value           |
        | mailto:me@example.com | you@example.com |
        | data:,x               | /y              |
        | a:p?q#f               |                 |
        | a:                    | /               |
        | a:#f                  | x               |

  Rule: The path percent-encode set applies, and it includes the query and fragment delimiters
    See https://url.spec.whatwg.org/#path-state
    See https://url.spec.whatwg.org/#path-percent-encode-set

    Scenario: Each ASCII code point and each UTF-8 boundary
      Given ${start} is each of ["http://h", "a:"]
      And ${c} is each code point of U+0000 to U+0080, U+07FF, U+0800, U+FFFF, U+10000 and U+10FFFF except U+0009, U+000A, U+000D and "\u{5C}^"
      And ${out} is "${c}" with U+0000 to U+0020, U+007F to U+10FFFF and "\u{22}#<>?`{}" percent-encoded
      Given the URL "${start}/"
      When its pathname is set to "/a${c}b"
      Then the href is "${start}/a${out}b"

    @revision-2025-03-05
    Scenario: A caret is encoded
      Given ${start} is each of ["http://h", "file://", "a:"]
      Given the URL "${start}/"
      When its pathname is set to "/a^b"
      Then the href is "${start}/a%5Eb"
      But before revision 2025-03-05 the href was "${start}/a^b"

    Scenario: A lone surrogate is read as U+FFFD
      Given the URL "http://h/p"
      When its pathname is set to "\u{D83D}"
      Then the href is "http://h/%EF%BF%BD"

    Scenario Outline: A question mark or number sign is path data even at the start or after dots
      Given the URL "<url>"
      When its pathname is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url            | value   | href              |
        | http://h/p?q#f | ?x      | http://h/%3Fx?q#f |
        | a://h/p        | ?x      | a://h/%3Fx        |
        | a://h/p        | #x      | a://h/%23x        |
        | a:/p           | #       | a:/%23            |
        | file:///p      | ?#      | file:///%3F%23    |
        | http://h/p     | /a/..?x | http://h/a/..%3Fx |
        | http://h/p     | /a/.#x  | http://h/a/.%23x  |

    Scenario Outline: Encoding loses no empty segment, and is not put off by a stray percent sign
      Given the URL "http://h/p"
      When its pathname is set to "<value>"
      Then the href is "<href>"

      Examples:
        | value   | href             |
        | //é     | http://h//%C3%A9 |
        | //?     | http://h//%3F    |
        | /%é     | http://h/%%C3%A9 |
        | /%\u{1} | http://h/%%01    |

  Rule: A backslash is a slash only in a special URL
    See https://url.spec.whatwg.org/#path-start-state
    See https://url.spec.whatwg.org/#path-state

    Scenario Outline: Backslashes separate segments, or are data
      Given the URL "<url>"
      When its pathname is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url        | value            | href                 |
        | http://h/p | \u{5C}x\u{5C}y   | http://h/x/y         |
        | http://h/p | \u{5C}\u{5C}x    | http://h//x          |
        | http://h/p | x\u{5C}..\u{5C}y | http://h/y           |
        | file:///p  | \u{5C}x\u{5C}.   | file:///x/           |
        | a://h/p    | \u{5C}x\u{5C}y   | a://h/\u{5C}x\u{5C}y |
        | a:/p       | x\u{5C}..\u{5C}y | a:/x\u{5C}..\u{5C}y  |
        | a:/p       | /.\u{5C}         | a:/.\u{5C}           |
        | http://h/p | x\u{5C}.\u{5C}y  | http://h/x/y         |
        | file:///p  | x\u{5C}.\u{5C}y  | file:///x/y          |
        | file:///p  | x\u{5C}..\u{5C}y | file:///y            |

  Rule: The empty value gives the shortest path that the URL can have
    A special URL always has at least `/`. So does a URL without a host, whose path would otherwise
    turn opaque.
    See https://url.spec.whatwg.org/#path-start-state

    Scenario: The path is emptied
      Given ${value} is each of ["", "\u{9}"]
      And each row of:
        | url           | href        |
        | http://h/p?q  | http://h/?q |
        | file:///C:/p  | file:///    |
        | a://h/p       | a://h       |
        | a://h:1/p?q#f | a://h:1?q#f |
        | a:///p        | a://        |
        | a:/p          | a:/         |
        | a:/.//p#f     | a:/#f       |
      Given the URL "${url}"
      When its pathname is set to "${value}"
      Then the href is "${href}"

  Rule: A path that starts with two slashes never becomes a host
    Where there is no host, the serializer writes `/.` first. That is not part of the pathname.
    See https://url.spec.whatwg.org/#concept-url-serializer
    See https://url.spec.whatwg.org/#path-start-state

    Scenario Outline: The guard comes and goes with the need for it
      Given the URL "<url>"
      When its pathname is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url         | value    | href         |
        | a:/p        | //x      | a:/.//x      |
        | a:/?q#f     | //       | a:/.//?q#f   |
        | a:/p?q      | /.//x    | a:/.//x?q    |
        | a:/p#f      | /y/..//x | a:/.//x#f    |
        | a:/p        | .//x     | a:/.//x      |
        | a:/.//p     | //x//y   | a:/.//x//y   |
        | a:/.//p?q#f | /x       | a:/x?q#f     |
        | a:/p        | //..     | a:/          |
        | a:/p        | //../x   | a:/x         |
        | a://h/p     | //x      | a://h//x     |
        | a:///p      | //x      | a:////x      |
        | http://h/p  | //x      | http://h//x  |
        | file:///p   | //x/y    | file:////x/y |

    Scenario: An empty query or fragment survives the change
      Given ${rest} is each of ["?", "#"]
      Given the URL "a:/${rest}"
      When its pathname is set to "//"
      Then the href is "a:/.//${rest}"

  Rule: A file URL's first segment may be a drive letter
    See https://url.spec.whatwg.org/#path-state
    See https://url.spec.whatwg.org/#shorten-a-urls-path

    Scenario Outline: The drive is normalized, and cannot be climbed out of
      Given the URL "<url>"
      When its pathname is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url          | value            | href               | why                                        |
        | file:///p    | C\u{7C}/x        | file:///C:/x       |                                            |
        | file:///p    | /z\u{7C}         | file:///z:         |                                            |
        | file://h/p   | /C\u{7C}\u{5C}x  | file://h/C:/x      |                                            |
        | file:///p    | /C:/../..        | file:///C:/        |                                            |
        | file:///p    | /x/../C\u{7C}/.. | file:///C:/        |                                            |
        | file:///C:/p | /x               | file:///x          | the old drive is not kept                  |
        | file:///C:/p | ..               | file:///           |                                            |
        | file:///p    | /x/C\u{7C}       | file:///x/C\u{7C}  |                                            |
        | file:///p    | /C\u{7C}x        | file:///C\u{7C}x   |                                            |
        | file:///p    | C\u{7C}?         | file:///C\u{7C}%3F | the question mark does not end the segment |
        | file:///p    | /C:x/..          | file:///           |                                            |
        | http://h/p   | /C\u{7C}/x       | http://h/C\u{7C}/x |                                            |
        | http://h/p   | /C:/..           | http://h/          |                                            |
        | file:///p    | /1\u{7C}/x       | file:///1\u{7C}/x  | not a letter                               |
        | file:///p    | /C;/x            | file:///C;/x       | neither a colon nor a bar                  |
        | a://h/p      | /C\u{7C}/x       | a://h/C\u{7C}/x    |                                            |
        | file:///p    | /C:/x/..         | file:///C:/        |                                            |
        | file:///p    | /1:/..           | file:///           |                                            |
