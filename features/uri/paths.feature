Feature: Paths and relative references
  Every URI reference has a path, which may be empty. A reference without a scheme is relative: it
  starts with `//` (a network-path reference), with `/` (an absolute-path reference) or with
  neither (a relative-path reference).
  See https://www.rfc-editor.org/rfc/rfc3986#section-3.3

  Rule: A path is a sequence of segments that "/" separates

    Scenario Outline: Segments are split before anything is decoded or removed
      When the structure of the URI "<uri>" is read
      Then the segments are <segments>

      Examples:
        | uri                | segments              |
        | demo://h/a/b/c     | ["a", "b", "c"]       |
        | demo://h/a/        | ["a", ""]             |
        | demo://h/a//b      | ["a", "", "b"]        |
        | demo://h//a        | ["", "a"]             |
        | demo://h//         | ["", ""]              |
        | demo://h/          | [""]                  |
        | demo://h           | []                    |
        | demo:              | []                    |
        | demo:/a/b          | ["a", "b"]            |
        | demo:a/b           | ["a", "b"]            |
        | demo:a:b           | ["a:b"]               |
        | demo://h/a%2Fb/c   | ["a%2Fb", "c"]        |
        | demo://h/a/./../b  | ["a", ".", "..", "b"] |
        | demo://h/a?b/c#d/e | ["a"]                 |
        | ../a               | ["..", "a"]           |

    Scenario Outline: Parsing leaves the path alone
      When the URI "demo://h<path>" is parsed
      Then the path is "<path>"

      Examples:
        | path     | why                                       |
        | /a/../b  | dot-segments are for resolution           |
        | /./      | so is "."                                 |
        | /a//b/// | empty segments count                      |
        | //a      | after an authority it may start with "//" |
        | /A/b     | case is kept                              |
        | /a+b     | "+" is not a space                        |
        | /a%20b   | nothing is decoded                        |
        | /%0A     | not even a line feed is special           |
        | /:@      | ":" and "@" are data                      |
        | /c:/a    | no drive letters                          |

    @misconception
    Scenario Outline: ";params" is not a component of every URL
      Only RFC 1808 made it one. In RFC 3986 and in the URL Standard `;` is data in the path, and
      an application may give it a meaning in any segment.
      See https://www.rfc-editor.org/rfc/rfc3986#section-3.3
      See https://www.rfc-editor.org/rfc/rfc1808#section-2.4.5

      When the URI "http://example.com<path>?q" is parsed
      Then the path is "<path>"
      When the URL "http://example.com<path>?q" is parsed
      Then the pathname is "<path>"
      When the nine parts of "http://example.com<path>?q" are read
      Then the path is "<shortened>"
      And the params are "<params>"

      Examples:
        | path                                         | shortened | params                              |
        | /hammers;sale=false                          | /hammers  | sale=false                          |
        | /hammers;sale=false/index.html;graphics=true | /hammers  | sale=false/index.html;graphics=true |
        | /;a                                          | /         | a                                   |

  Rule: A reference without a scheme is relative
    See https://www.rfc-editor.org/rfc/rfc3986#section-4.2

    Scenario Outline: Its first characters decide its kind
      When the URI "<uri>" is parsed
      Then the scheme is <scheme>
      And the userinfo is <userinfo>
      And the host is <host>
      And the port is <port>
      And the path is <path>
      And the query is <query>
      And the fragment is <fragment>

      Examples:
        | uri               | scheme | userinfo | host    | port | path                | query | fragment |
        |                   | null   | null     | null    | null | ""                  | null  | null     |
        | //h/a?q#f         | null   | null     | "h"     | null | "/a"                | "q"   | "f"      |
        | //u:p@h:1         | null   | "u:p"    | "h"     | "1"  | ""                  | null  | null     |
        | //[::1]           | null   | null     | "[::1]" | null | ""                  | null  | null     |
        | //                | null   | null     | ""      | null | ""                  | null  | null     |
        | ///a              | null   | null     | ""      | null | "/a"                | null  | null     |
        | ////a             | null   | null     | ""      | null | "//a"               | null  | null     |
        | /                 | null   | null     | null    | null | "/"                 | null  | null     |
        | /a//b             | null   | null     | null    | null | "/a//b"             | null  | null     |
        | /.//a             | null   | null     | null    | null | "/.//a"             | null  | null     |
        | a                 | null   | null     | null    | null | "a"                 | null  | null     |
        | .                 | null   | null     | null    | null | "."                 | null  | null     |
        | ../a?q            | null   | null     | null    | null | "../a"              | "q"   | null     |
        | www.example.com/a | null   | null     | null    | null | "www.example.com/a" | null  | null     |
        | joe@example.com   | null   | null     | null    | null | "joe@example.com"   | null  | null     |
        | *                 | null   | null     | null    | null | "*"                 | null  | null     |
        | ;a                | null   | null     | null    | null | ";a"                | null  | null     |
        | ?q                | null   | null     | null    | null | ""                  | "q"   | null     |
        | ?                 | null   | null     | null    | null | ""                  | ""    | null     |
        | #f                | null   | null     | null    | null | ""                  | null  | "f"      |
        | #                 | null   | null     | null    | null | ""                  | null  | ""       |
        | ?//h              | null   | null     | null    | null | ""                  | "//h" | null     |

  Rule: The first segment of a relative path has no colon
    It would be mistaken for a scheme. Put `./` in front, or encode the colon.
    See https://www.rfc-editor.org/rfc/rfc3986#section-4.2

    Scenario Outline: A colon is allowed anywhere else
      When the URI "<path>" is parsed
      Then the scheme is null
      And the path is "<path>"

      Examples:
        | path        |
        | ./this:that |
        | this%3Athat |
        | 1/2:3       |
        | ./:         |
        | /:          |
        | @/:         |

    Scenario Outline: The colon is an error even where no scheme could be meant
      When the URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri              | why            |
        | 12:30            | digits         |
        | 2027-01-02T10:00 | a timestamp    |
        | a_b:c            | an underscore  |
        | a%20b:c          | a triplet      |
        | a@b:c            | an "@"         |
        | .:               | a dot          |
        | ..:/a            | two dots       |
        | ;a=b:c           | params         |
        | 1:?q             | before a query |

    Scenario: No character of a segment hides the colon after it
      Given ${c} is each code point of U+0030 to U+0039, U+0041 to U+005A, U+0061 to U+007A and "-._~!$&'()*+,;=@"
      When the URI "_${c}:" is parsed
      Then it is rejected

  Rule: The start rules differ in whether they need a scheme and allow a fragment
    A `URI` has a scheme. An `absolute-URI` also has no fragment. A `URI-reference` may be
    relative. The `IRI` rules are the same with more characters.
    See https://www.rfc-editor.org/rfc/rfc3986#section-4.1
    See https://www.rfc-editor.org/rfc/rfc3986#section-4.3
    See https://www.rfc-editor.org/rfc/rfc3987#section-2.2

    Scenario Outline: One text under the five rules
      When "<text>" is matched against the rule "URI"
      Then the result is <URI>
      When "<text>" is matched against the rule "absolute-URI"
      Then the result is <absolute>
      When "<text>" is matched against the rule "URI-reference"
      Then the result is <reference>
      When "<text>" is matched against the rule "IRI"
      Then the result is <IRI>
      When "<text>" is matched against the rule "IRI-reference"
      Then the result is <IRIreference>

      Examples:
        | text                | URI   | absolute | reference | IRI   | IRIreference |
        | demo://h/a?q        | true  | true     | true      | true  | true         |
        | demo://h/a?q#f      | true  | false    | true      | true  | true         |
        | demo://h/a#         | true  | false    | true      | true  | true         |
        | demo://h/a%23       | true  | true     | true      | true  | true         |
        | demo:               | true  | true     | true      | true  | true         |
        | demo:../a           | true  | true     | true      | true  | true         |
        | demo://[v1.a]:99999 | true  | true     | true      | true  | true         |
        | //h/a               | false | false    | true      | false | true         |
        | /a                  | false | false    | true      | false | true         |
        | demo                | false | false    | true      | false | true         |
        | a/b:c               | false | false    | true      | false | true         |
        | #f                  | false | false    | true      | false | true         |
        |                     | false | false    | true      | false | true         |
        | demo://h/é          | false | false    | false     | true  | true         |
        | demo:#é             | false | false    | false     | true  | true         |
        | é                   | false | false    | false     | false | true         |
        | é:a                 | false | false    | false     | false | false        |
        | 1:a                 | false | false    | false     | false | false        |
        | demo://h/a b        | false | false    | false     | false | false        |
        | demo://h/%          | false | false    | false     | false | false        |
        | demo://h:a          | false | false    | false     | false | false        |
        | demo://[::1         | false | false    | false     | false | false        |
        | demo:a#b#           | false | false    | false     | false | false        |
        | demo:a\u{A}         | false | false    | false     | false | false        |
