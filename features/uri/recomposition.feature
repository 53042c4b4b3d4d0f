Feature: Joining components into a URI
  Recomposition writes each component that is present with its delimiter, even if it is empty, so
  it undoes parsing exactly. The components must already be percent-encoded.
  See https://www.rfc-editor.org/rfc/rfc3986#section-5.3

  Rule: A delimiter is written for each component that is present

    Scenario Outline: Composing and parsing are inverses
      When a URI is composed of scheme <scheme>, userinfo <userinfo>, host <host>, port <port>, path <path>, query <query> and fragment <fragment>
      Then the result is "<uri>"
      When the URI "<uri>" is parsed
      Then the scheme is <scheme>
      And the userinfo is <userinfo>
      And the host is <host>
      And the port is <port>
      And the path is <path>
      And the query is <query>
      And the fragment is <fragment>

      Examples:
        | uri               | scheme | userinfo | host    | port | path        | query | fragment |
        | x://u:p@h:1/a?q#f | "x"    | "u:p"    | "h"     | "1"  | "/a"        | "q"   | "f"      |
        | x://h             | "x"    | null     | "h"     | null | ""          | null  | null     |
        | x://h?q           | "x"    | null     | "h"     | null | ""          | "q"   | null     |
        | x://@h/           | "x"    | ""       | "h"     | null | "/"         | null  | null     |
        | x://h:0           | "x"    | null     | "h"     | "0"  | ""          | null  | null     |
        | x://[::1]:1       | "x"    | null     | "[::1]" | "1"  | ""          | null  | null     |
        | x://h//a          | "x"    | null     | "h"     | null | "//a"       | null  | null     |
        | x:///a            | "x"    | null     | ""      | null | "/a"        | null  | null     |
        | x:////a           | "x"    | null     | ""      | null | "//a"       | null  | null     |
        | x:/a              | "x"    | null     | null    | null | "/a"        | null  | null     |
        | x:a:b             | "x"    | null     | null    | null | "a:b"       | null  | null     |
        | x:                | "x"    | null     | null    | null | ""          | null  | null     |
        | x:?               | "x"    | null     | null    | null | ""          | ""    | null     |
        | x:#               | "x"    | null     | null    | null | ""          | null  | ""       |
        | x:?#              | "x"    | null     | null    | null | ""          | ""    | ""       |
        | x:??#?            | "x"    | null     | null    | null | ""          | "?"   | "?"      |
        | x:/a/../%2F?%20   | "x"    | null     | null    | null | "/a/../%2F" | "%20" | null     |
        | //h/a             | null   | null     | "h"     | null | "/a"        | null  | null     |
        | //                | null   | null     | ""      | null | ""          | null  | null     |
        | ./a:b             | null   | null     | null    | null | "./a:b"     | null  | null     |
        | #f                | null   | null     | null    | null | ""          | null  | "f"      |
        |                   | null   | null     | null    | null | ""          | null  | null     |

    Scenario: The colon of an empty port may be left out
      See https://www.rfc-editor.org/rfc/rfc3986#section-3.2.3

      When a URI is composed of scheme "x", userinfo null, host "h", port "", path "/", query null and fragment null
      Then the result is "x://h:/"
      And the result may also be "x://h/"

  Rule: Components that would be read back differently are refused
    The RFC forbids these combinations but does not say what to do with them. Some libraries
    repair or encode them.
    See https://www.rfc-editor.org/rfc/rfc3986#section-3.3

    @optional
    Scenario Outline: One component cannot spill into another
      When a URI is composed of scheme <scheme>, userinfo <userinfo>, host <host>, port <port>, path <path>, query <query> and fragment <fragment>
      Then it is rejected

      Examples:
        | scheme | userinfo | host  | port | path   | query | fragment | why                             |
        | "x"    | null     | "h"   | null | "a"    | null  | null     | the path would extend the host  |
        | "x"    | null     | null  | null | "//h"  | null  | null     | the path would be an authority  |
        | null   | null     | null  | null | "a:b"  | null  | null     | the path would have a scheme    |
        | "x"    | "u"      | null  | null | ""     | null  | null     | user information without a host |
        | "x"    | null     | null  | "1"  | ""     | null  | null     | a port without a host           |
        | "x"    | null     | null  | ""   | ""     | null  | null     | an empty port without a host    |
        | ""     | null     | "h"   | null | ""     | null  | null     | an empty scheme                 |
        | "x:y"  | null     | null  | null | ""     | null  | null     | a colon in the scheme           |
        | "x"    | "g/"     | "h"   | null | ""     | null  | null     | "g" would be the host           |
        | "x"    | null     | "u@h" | null | ""     | null  | null     | an "@" in the host              |
        | "x"    | null     | "h:1" | null | ""     | null  | null     | a port in the host              |
        | "x"    | null     | "::1" | null | ""     | null  | null     | an address without brackets     |
        | "x"    | null     | "h"   | "1/" | ""     | null  | null     | a path in the port              |
        | "x"    | null     | "h"   | null | "/a?b" | null  | null     | a query in the path             |
        | "x"    | null     | "h"   | null | "/"    | "a#b" | null     | a fragment in the query         |
        | "x"    | null     | "h"   | null | "/"    | null  | "a b"    | a space                         |
        | null   | null     | null  | null | "é"    | null  | null     | not ASCII                       |
