Feature: Dot-segments in a URI
  The segments `.` and `..` mean "here" and "one level up". Resolution and normalization remove
  them from the path with one algorithm, which works on the text and knows no file system.
  See https://www.rfc-editor.org/rfc/rfc3986#section-5.2.4

  Rule: "." is removed, and ".." also removes the segment before it

    Scenario Outline: Resolution and normalization agree on an absolute path
      When the URI "<path>" is resolved against "http://h/x/y"
      Then the result is "http://h<result>"
      When the URI "demo://h<path>" is normalized
      Then the result is "demo://h<result>"

      Examples: A last dot-segment leaves a last "/"
        | path      | result |
        | /.        | /      |
        | /./       | /      |
        | /a/.      | /a/    |
        | /a/./.    | /a/    |
        | /a/..     | /      |
        | /a/b/..   | /a/    |
        | /a/b/../  | /a/    |
        | /a/b/../. | /a/    |
        | /a/b/./.. | /a/    |

      Examples: They act from left to right
        | path             | result |
        | /a/./b           | /a/b   |
        | /a/././b         | /a/b   |
        | /a/../b          | /b     |
        | /a/b/../../c     | /c     |
        | /a/b/../c/../d   | /a/d   |
        | /a/b/c/./../../g | /a/g   |
        | /a/.././b/./../c | /c     |

      Examples: There is nothing above the root
        | path            | result |
        | /..             | /      |
        | /../            | /      |
        | /../..          | /      |
        | /../a           | /a     |
        | /a/../../b      | /b     |
        | /../a/../../b/c | /b/c   |

      Examples: An empty segment is a segment
        | path        | result |
        | /a//b       | /a//b  |
        | /a//..      | /a/    |
        | /a//../b    | /a/b   |
        | /a//../../b | /b     |
        | /a///../b   | /a//b  |
        | /a/..//b    | //b    |
        | /a/.//b     | /a//b  |
        | /a//./b     | /a//b  |
        | /a//.       | /a//   |
        | /.//        | //     |
        | /..//       | //     |
        | /..//../a   | /a     |

      Examples: Only a whole segment of one or two dots counts
        | path            | result          |
        | /a/...          | /a/...          |
        | /a/.../b        | /a/.../b        |
        | /a/..../b       | /a/..../b       |
        | /a/.../..       | /a/             |
        | /a/.b/..c       | /a/.b/..c       |
        | /a/b./c../d     | /a/b./c../d     |
        | /a/b../..       | /a/             |
        | /a/..;x/b       | /a/..;x/b       |
        | /a/.;x/b        | /a/.;x/b        |
        | /a/..%2Fb       | /a/..%2Fb       |
        | /a%2F../b       | /a%2F../b       |
        | /a/..%5Cb       | /a/..%5Cb       |
        | /a/..%20/b      | /a/..%20/b      |
        | /a/..%01/b      | /a/..%01/b      |
        | /a/%252E%252E/b | /a/%252E%252E/b |

      Examples: The path ends before a query or fragment
        | path      | result   |
        | /a/b/..?q | /a/?q    |
        | /a/b/..#f | /a/#f    |
        | /a/.?q    | /a/?q    |
        | /a/.#f    | /a/#f    |
        | /a?/../b  | /a?/../b |
        | /a#/../b  | /a#/../b |

    Scenario: They are removed alike when there is no authority
      Given each row of:
        | path    | result |
        | /.      | /      |
        | /./     | /      |
        | /..     | /      |
        | /a/..   | /      |
        | /a/../  | /      |
        | /a/../b | /b     |
        | /a/.//b | /a//b  |
      When the URI "${path}" is resolved against "svn:/x/y"
      Then the result is "svn:${result}"
      When the URI "demo:${path}" is normalized
      Then the result is "demo:${result}"
      When the URI "demo:${path}" is compared with "demo:${result}"
      Then the result is true

    Scenario Outline: Excess ".." never reaches the authority or an empty segment after it
      When the URI "<reference>" is resolved against "<base>"
      Then the result is "<target>"

      Examples:
        | base                       | reference  | target                    |
        | http://example.com/a       | /..//pic   | http://example.com//pic   |
        | http://example.com/a       | ..//pic    | http://example.com//pic   |
        | http://example.com/a       | ../..//pic | http://example.com//pic   |
        | http://example.com/a       | /..///pic  | http://example.com///pic  |
        | http://example.com/a       | .//pic     | http://example.com//pic   |
        | http://example.com/a/b     | ..//pic    | http://example.com//pic   |
        | http://example.com//a      | ../pic     | http://example.com/pic    |
        | http://example.com/a//b//c | ../../pic  | http://example.com/a//pic |

    Scenario: Nor does an empty segment become one after an empty authority
      Given ${rest} is each of ["", "/", "g", "u@g", ":1"]
      When the URI ".//${rest}" is resolved against "svn:///"
      Then the result is "svn:////${rest}"

    Scenario: Empty segments of the base are segments too
      Given each row of:
        | path    | here   | up   |
        | //      | //     | /    |
        | ///     | ///    | //   |
        | //a     | //     | /    |
        | //a/    | //a/   | //   |
        | /a//    | /a//   | /a/  |
        | /a//b/c | /a//b/ | /a// |
      And each row of:
        | reference | target    |
        | g         | ${here}g  |
        | .         | ${here}   |
        | ./g       | ${here}g  |
        | ..        | ${up}     |
        | ../g      | ${up}g    |
        | ?y        | ${path}?y |
      When the URI "${reference}" is resolved against "http://h${path}"
      Then the result is "http://h${target}"

    Scenario Outline: Dot-segments of the base are removed after the merge
      When the URI "<reference>" is resolved against "<base>"
      Then the result is "<target>"

      Examples:
        | base               | reference | target            |
        | http://h/a/../b/c  | g         | http://h/b/g      |
        | http://h/a/./b/c   | ../g      | http://h/a/g      |
        | http://h/../a/b    | g         | http://h/a/g      |
        | http://h/a/.       | g         | http://h/a/g      |
        | http://h/./        | g         | http://h/g        |
        | http://h/a/./b     | g         | http://h/a/g      |
        | http://h/../       | g         | http://h/g        |
        | http://h/a/../     | .         | http://h/         |
        | http://h/../@/     | g         | http://h/@/g      |
        | http://h/../:1/    | g         | http://h/:1/g     |
        | http://h/..        | .example  | http://h/.example |
        | http://h/..        | @g        | http://h/@g       |
        | http://h/..        | ./:1      | http://h/:1       |
        | http://h/a/../../b | g         | http://h/g        |

    Scenario: Each ".." climbs one level until the root
      Given ${up} is each number from 0 to 4
      And ${left} is each number from 0 to 3
      When the URI "${repeat(`../`, up)}g" is resolved against "http://h/${repeat(`a/`, left + up)}b"
      Then the result is "http://h/${repeat(`a/`, left)}g"
      When the URI "${repeat(`../`, left + up + 1)}g" is resolved against "http://h/${repeat(`a/`, left)}b"
      Then the result is "http://h/g"

  Rule: A path without a leading "/" follows the same steps
    Leading dot-segments are dropped. A `..` that removes the first segment leaves its own `/`
    behind, so the path becomes absolute.

    Scenario Outline: Rootless paths
      When the URI "x:<path>" is resolved against "http://h/"
      Then the result is "x:<result>"
      When the URI "x:<path>" is normalized
      Then the result is "x:<result>"

      Examples:
        | path               | result |
        | .                  |        |
        | ..                 |        |
        | ./                 |        |
        | ../                |        |
        | ./..               |        |
        | ../.               |        |
        | ./a                | a      |
        | ../a               | a      |
        | .././../a          | a      |
        | .//a               | /a     |
        | ..//a              | /a     |
        | a/.                | a/     |
        | a/./b              | a/b    |
        | a/b/..             | a/     |
        | mid/content=5/../6 | mid/6  |
        | a/..               | /      |
        | a/../b             | /b     |
        | a/../../b          | /b     |
        | a//../b            | a/b    |
        | ./a:b              | a:b    |
        | ...                | ...    |
        | .a/..b             | .a/..b |
        | ab/..              | /      |
        | ab/../c            | /c     |

    Scenario Outline: URIs that differ only in such segments are equivalent
      When the URI "x:<path>" is compared with "x:<result>"
      Then the result is true

      Examples:
        | path   | result |
        | ./     |        |
        | ./a    | a      |
        | .//a   | /a     |
        | a/b/.. | a/     |
        | a/..   | /      |
        | a/../b | /b     |

    Scenario: The "/" that is left behind makes a difference
      When the URI "x:a/.." is compared with "x:"
      Then the result is false
      When the URI "x:a/../b" is compared with "x:b"
      Then the result is false

    Scenario Outline: A rootless base
      When the URI "<reference>" is resolved against "<base>"
      Then the result is "<target>"

      Examples:
        | base      | reference  | target |
        | svn:a/b   | ../g       | svn:/g |
        | svn:a/b   | ..         | svn:/  |
        | svn:a/b/c | ../../../g | svn:/g |
        | svn:a     | g/../i     | svn:/i |
        | svn:ab/c  | ../g       | svn:/g |
        | svn:a/../ | g          | svn:/g |
        | svn:.//   | g          | svn:/g |
        | svn:./a   | g          | svn:g  |

  Rule: A path must not turn into an authority
    Without an authority, a path cannot start with `//`, yet removing dot-segments can produce one
    that does. Joining the components as Section 5.3 says then gives text in which the first segment
    is a host. The RFC overlooks this, so that text is accepted, but `/.` in front keeps the meaning.
    See https://www.rfc-editor.org/rfc/rfc3986#section-3.3
    See https://www.rfc-editor.org/rfc/rfc3986#section-5.3

    Scenario Outline: The path is guarded by "/."
      When the URI "<path>" is resolved against "svn:/x"
      Then the result is "svn:/.<result>"
      And the result may also be "svn:<result>"
      And it may also be rejected
      When the URI "svn:<path>" is normalized
      Then the result is "svn:/.<result>"
      And the result may also be "svn:<result>"
      And it may also be rejected

      Examples:
        | path       | result   |
        | /.//g      | //g      |
        | /..//g     | //g      |
        | /a/..//g/i | //g/i    |
        | a/..//g    | //g      |
        | /.//       | //       |
        | /.///g?q#f | ///g?q#f |

    @optional
    Scenario: A careful resolver always guards it
      When the URI "..//example.com/" is resolved against "svn:/a/b"
      Then the result is "svn:/.//example.com/"
      When the URI "svn:/b/..//example.com/" is normalized
      Then the result is "svn:/.//example.com/"

  Rule: "%2E" is a dot once it is decoded
    See https://www.rfc-editor.org/rfc/rfc3986#section-2.3
    See https://www.rfc-editor.org/rfc/rfc3986#section-6.2.2

    Scenario: Normalization removes every spelling of "."
      Given ${dot} is each of [".", "%2E", "%2e"]
      And ${rest} is each of ["", "/", "/c"]
      When the URI "demo://h/a/b/${dot}${rest}" is compared with "demo://h/a/b/.${rest}"
      Then the result is true
      When the URI "demo://h/a/${dot}/${dot}/b${rest}" is normalized
      Then the result is "demo://h/a/b${rest}"

    Scenario: Normalization removes every spelling of ".."
      Given ${first} is each of [".", "%2E", "%2e"]
      And ${second} is each of [".", "%2E", "%2e"]
      And each row of:
        | after | result   |
        |       | /a/      |
        | /c    | /a/c     |
        | %2E   | /a/b/... |
      When the URI "demo://h/a/b/${first}${second}${after}" is normalized
      Then the result is "demo://h${result}"

    @optional
    Scenario Outline: Resolution alone decodes nothing
      An unreserved character may be decoded at any time, so a resolver that does so is not wrong.
      See https://www.rfc-editor.org/rfc/rfc3986#section-5.2.4
      See https://www.rfc-editor.org/rfc/rfc3986#section-2.4

      When the URI "<reference>" is resolved against "<base>"
      Then the result is "<target>"

      Examples:
        | base           | reference   | target                |
        | http://h/a/b/c | %2E%2E/g    | http://h/a/b/%2E%2E/g |
        | http://h/a/b/c | .%2e/g      | http://h/a/b/.%2e/g   |
        | http://h/a/b/c | %2E/g       | http://h/a/b/%2E/g    |
        | http://h/a/b/c | %2E%2E/../g | http://h/a/b/g        |
