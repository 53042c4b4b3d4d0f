Feature: The href setter, and setters in sequence
  A parser that keeps a URL as one string with offsets must move those offsets at each change. A
  mistake there often shows only at the next change, or on one shape of URL.

  Rule: The href setter parses a whole new URL, or throws
    The old URL is not a base.
    See https://url.spec.whatwg.org/#dom-url-href

    Scenario Outline: Nothing of the old URL remains
      Given the URL "<url>"
      When its href is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url                  | value                        | href                 | why                               |
        | http://u:p@h:1/a?q#f | a:b                          | a:b                  |                                   |
        | a:b                  | HTTP://Example.com:80/x/../y | http://example.com/y |                                   |
        | file:///C:/p         | \u{20}ws://h\u{9}ost\u{20}   | ws://host/           | alone among the setters, it trims |
        | http://h/a/b         | http:c                       | http://c/            |                                   |
        | http://h/?q#f        | http://h/                    | http://h/            |                                   |
        | http://h/a           | file:b                       | file:///b            |                                   |

    Scenario Outline: A value that does not parse by itself throws
      Given the URL "http://h/a"
      When its href is set to "<value>"
      Then it is rejected

      Examples:
        | value           |
        | /b              |
        | b               |
        | #f              |
        | //other/        |
        | http://         |
        | http://h:65536/ |
        | http://a b/     |
        | file://a b/     |
        | a://a b/        |

    Scenario: The empty string throws too, and ends the sequence
      Given the URL "http://h/a"
      When its href is set to ""
      Then it is rejected
      When its href is set to "http://h/b"
      Then it is rejected

  Rule: Setters that run the parser remove tabs and newlines first
    See https://url.spec.whatwg.org/#concept-basic-url-parser

    Scenario: A tab at each position of the value changes nothing
      Given each row of:
        | url       | setter   | value      | href            |
        | http://h/ | protocol | wss:       | wss://h/        |
        | a:/       | host     | h:1        | a://h:1/        |
        | http://h/ | host     | [::1]:80   | http://[::1]/   |
        | http://h/ | hostname | %41.b/c    | http://a.b/     |
        | file://h/ | hostname | localhost  | file:///        |
        | http://h/ | port     | 81x        | http://h:81/    |
        | a:/       | pathname | /x         | a:/x            |
        | a:/       | pathname | //x        | a:/.//x         |
        | http://h/ | pathname | /a/%2e./b  | http://h/b      |
        | file:///  | pathname | C\u{7C}/.. | file:///C:/     |
        | http://h/ | search   | a b        | http://h/?a%20b |
        | http://h/ | hash     | a b        | http://h/#a%20b |
        | a:p       | protocol | bc         | bc:p            |
        | file://h/ | protocol | ws         | ws://h/         |
        | file:///  | host     | ab         | file://ab/      |
        | a://h/    | hostname | ab         | a://ab/         |
        | a://h/    | port     | 81         | a://h:81/       |
        | file:///  | search   | ab         | file:///?ab     |
        | a:p       | search   | ab         | a:p?ab          |
        | file:///  | hash     | ab         | file:///#ab     |
        | a:p       | hash     | ab         | a:p#ab          |
        | a://h/    | protocol | b          | b://h/          |
        | http://h/ | protocol | https      | https://h/      |
      And ${before} and ${after} are each split of "${value}"
      And ${gap} is each of ["\u{9}", "\u{D}\u{A}"]
      Given the URL "${url}"
      When its ${setter} is set to "${before}${gap}${after}"
      Then the href is "${href}"

    Scenario: A tab after the new scheme does not stop any change of scheme
      Given each row of:
        | old  | new  |
        | a    | x    |
        | x    | a    |
        | file | http |
        | http | file |
        | ws   | http |
        | http | ftp  |
      Given the URL "${old}://h/"
      When its protocol is set to "${new}\u{9}"
      Then the href is "${new}://h/"

    Scenario: A host that is only a tab is the empty host
      Given ${setter} is each of ["host", "hostname"]
      And each row of:
        | url       | href      |
        | file://h/ | file:///  |
        | a://h/    | a:///     |
        | http://h/ | http://h/ |
      Given the URL "${url}"
      When its ${setter} is set to "\u{9}"
      Then the href is "${href}"

  Rule: Each setter changes its own component, whatever surrounds it
    See https://url.spec.whatwg.org/#url-class

    Scenario: Every setter on every shape of URL with a host
      Given ${scheme} is each of ["https", "a"]
      And each row of:
        | login | withUsername | withPassword |
        |       | new@         | :new@        |
        | u@    | new@         | u:new@       |
        | :p@   | new:p@       | :new@        |
        | u:p@  | new:p@       | u:new@       |
      And ${port} is each of ["", ":1"]
      And each row of:
        | query | fragment |
        |       |          |
        | ?     | #        |
        | ?q    |          |
        |       | #f       |
      Given the URL "${scheme}://${login}h${port}/p${query}${fragment}"
      When its username is set to "new"
      Then the href is "${scheme}://${withUsername}h${port}/p${query}${fragment}"
      Given the URL "${scheme}://${login}h${port}/p${query}${fragment}"
      When its password is set to "new"
      Then the href is "${scheme}://${withPassword}h${port}/p${query}${fragment}"
      Given the URL "${scheme}://${login}h${port}/p${query}${fragment}"
      When its hostname is set to "new"
      Then the href is "${scheme}://${login}new${port}/p${query}${fragment}"
      When its port is set to "234"
      Then the href is "${scheme}://${login}new:234/p${query}${fragment}"
      When its pathname is set to "/a/b"
      Then the href is "${scheme}://${login}new:234/a/b${query}${fragment}"
      When its search is set to "new"
      Then the href is "${scheme}://${login}new:234/a/b?new${fragment}"
      When its hash is set to "new"
      Then the href is "${scheme}://${login}new:234/a/b?new#new"

    Scenario: A URL is built up from the end, and taken apart from the start
      Given the URL "a:/"
      When its hash is set to "f"
      And its search is set to "q"
      And its pathname is set to "//p"
      Then the href is "a:/.//p?q#f"
      When its host is set to "h:1"
      Then the href is "a://h:1//p?q#f"
      When its password is set to "pw"
      And its username is set to "me"
      And its protocol is set to "longer"
      Then the href is "longer://me:pw@h:1//p?q#f"
      When its username is set to ""
      Then the href is "longer://:pw@h:1//p?q#f"
      When its password is set to ""
      And its host is set to ""
      Then the href is "longer://h:1//p?q#f"
      When its port is set to ""
      And its host is set to ""
      Then the href is "longer:////p?q#f"
      When its pathname is set to ""
      Then the href is "longer://?q#f"
      When its search is set to ""
      Then the href is "longer://#f"
      When its hash is set to ""
      Then the href is "longer://"

    Scenario: Dots are plain text in a query and a fragment
      Given ${dots} is "/./../${repeat(`.`, 40)}"
      Given the URL "http://h/a"
      When its search is set to "${dots}"
      And its hash is set to "${dots}"
      Then the href is "http://h/a?${dots}#${dots}"

  Rule: A setter acts on the URL as earlier setters left it
    See https://url.spec.whatwg.org/#url-class

    Scenario Outline: The second change depends on the first
      Given the URL "<url>"
      When its <first> is set to "<x>"
      And its <second> is set to "<y>"
      Then the href is "<href>"

      Examples:
        | url               | first    | x         | second   | y       | href                |
        | http://h/         | port     | 443       | protocol | https   | https://h/          |
        | http://h/         | protocol | https     | port     | 443     | https://h/          |
        | http://h/         | protocol | https     | port     | 80      | https://h:80/       |
        | http://h:443/     | protocol | https     | protocol | http    | http://h/           |
        | http://h:1/       | port     |           | protocol | file    | file://h/           |
        | http://u@h/       | username |           | protocol | file    | file://h/           |
        | http://h/         | protocol | file      | port     | 1       | file://h/           |
        | http://h/         | protocol | file      | username | u       | file://h/           |
        | http://h/         | protocol | file      | host     |         | file:///            |
        | http://h/         | protocol | file      | pathname | C\u{7C} | file://h/C:         |
        | http://localhost/ | protocol | file      | protocol | http    | http://localhost/   |
        | http://localhost/ | protocol | file      | hash     | f       | file://localhost/#f |
        | file:///          | host     | h         | protocol | http    | http://h/           |
        | file://h/         | host     |           | protocol | http    | file:///            |
        | file://h/         | protocol | ftp       | port     | 1       | ftp://h:1/          |
        | file://h/         | protocol | ws        | pathname | C\u{7C} | ws://h/C\u{7C}      |
        | a:/p              | host     | h         | username | u       | a://u@h/p           |
        | a:/p              | host     | h         | pathname |         | a://h               |
        | a:/p              | host     |           | pathname |         | a://                |
        | a://h/p           | host     |           | port     | 1       | a:///p              |
        | a://h             | pathname | //p       | host     |         | a:////p             |
        | a:/p              | pathname | //x       | search   | q       | a:/.//x?q           |
        | a:/p              | pathname |           | host     | h       | a://h/              |
        | a:/.//p           | protocol | bb        | host     | h       | bb://h//p           |
        | a:p               | href     | a:/p      | pathname | x       | a:/x                |
        | a:/p              | href     | a:p       | pathname | x       | a:p                 |
        | a:p               | href     | http://h/ | search   | '       | http://h/?%27       |
        | http://h/         | href     | a://h/    | host     | X       | a://X/              |
        | http://h/         | host     | x y       | pathname | p       | http://h/p          |
        | http://h/         | hash     | ?         | search   | #       | http://h/?%23#?     |
        | a://h/            | host     | :1        | pathname | p       | a://h/p             |

    Scenario: A host that was emptied is still a host
      Given ${first} is each of ["host", "hostname"]
      And each row of:
        | second   | value | href     |
        | protocol | b     | b:///p   |
        | pathname | x     | a:///x   |
        | pathname | //x   | a:////x  |
        | search   | q     | a:///p?q |
        | hash     | f     | a:///p#f |
      Given the URL "a://h/p"
      When its ${first} is set to ""
      And its ${second} is set to "${value}"
      Then the href is "${href}"

    Scenario Outline: An empty path stays empty when credentials meet a query or fragment
      Given the URL "<url>"
      When its <setter> is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url         | setter   | value | href       |
        | a://h?q     | username | u     | a://u@h?q  |
        | a://h#f     | password | p     | a://:p@h#f |
        | a://u@h     | search   | q     | a://u@h?q  |
        | a://u@h     | hash     | f     | a://u@h#f  |
        | a://u@h/p?q | pathname |       | a://u@h?q  |

    Scenario: A file URL that gained a host can change its scheme, however it was first written
      Given ${url} is each of ["file:///C:/", "file://C:/", "file://C\u{7C}/", "file://localhost/C:/", "file:C:/", "file:C\u{7C}/"]
      And ${setter} is each of ["host", "hostname"]
      Given the URL "${url}"
      When its ${setter} is set to "h"
      And its protocol is set to "ws"
      Then the href is "ws://h/C:/"

    Scenario: An empty host and an empty path keep their two slashes, whichever was emptied first
      Given each row of:
        | first    | second   |
        | host     | pathname |
        | hostname | pathname |
        | pathname | host     |
        | pathname | hostname |
      And each row of:
        | third    | href   |
        | protocol | b://   |
        | search   | a://?b |
        | hash     | a://#b |
      Given the URL "a://h/"
      When its ${first} is set to ""
      And its ${second} is set to ""
      Then the href is "a://"
      When its ${third} is set to "b"
      Then the href is "${href}"

    Scenario: Setting a component to its own value changes nothing
      Given ${scheme} is each of ["http", "demo"]
      And each row of:
        | setter   | value     |
        | protocol | ${scheme} |
        | username | u%40      |
        | password | p%40      |
        | host     | h:8       |
        | hostname | h         |
        | port     | 8         |
        | pathname | /a%20/    |
        | search   | ?q%20     |
        | hash     | #f%20     |
      Given the URL "${scheme}://u%40:p%40@h:8/a%20/?q%20#f%20"
      When its ${setter} is set to "${value}"
      Then the href is "${scheme}://u%40:p%40@h:8/a%20/?q%20#f%20"

    Scenario: The same path is read anew once the scheme is file
      Given the URL "http://h/C|/a"
      When its protocol is set to "file"
      Then the href is "file://h/C|/a"
      When its pathname is set to "/C|/a"
      Then the href is "file://h/C:/a"
