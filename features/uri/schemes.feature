Feature: The scheme of a URI
  The scheme is the name before the first colon. It says which specification gives the rest of the
  URI its meaning.
  See https://www.rfc-editor.org/rfc/rfc3986#section-3.1

  Rule: A scheme is a letter followed by letters, digits, "+", "-" and "."

    Scenario Outline: Any such name is a scheme, registered or not
      When the URI "<scheme>:x" is parsed
      Then the scheme is "<scheme>"
      And the path is "x"

      Examples:
        | scheme          | why                       |
        | a               | one letter is enough      |
        | z39.50r         | digits and a dot          |
        | svn+ssh         | a plus sign               |
        | view-source     | a hyphen                  |
        | a+              | punctuation may come last |
        | a-              | punctuation may come last |
        | a.              | punctuation may come last |
        | a..--++         | and may repeat            |
        | com.example.app | a reversed domain name    |

    Scenario Outline: Any other name before the first colon is an error
      The text is not a relative reference either, since that cannot have a colon in its first
      segment.
      See https://www.rfc-editor.org/rfc/rfc3986#section-3.1
      See https://www.rfc-editor.org/rfc/rfc3986#section-4.2

      When the URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri                     | why                                           |
        | 1a://h/                 | starts with a digit                           |
        | +a://h/                 | starts with a plus sign                       |
        | -a://h/                 | starts with a hyphen                          |
        | .a://h/                 | starts with a dot                             |
        | ://h/                   | empty                                         |
        | :                       | empty, with nothing after it                  |
        | :a                      | empty, before a path                          |
        | a_b://h/                | "_" is unreserved, but not a scheme character |
        | a~b://h/                | so is "~"                                     |
        | a,b://h/                | "," lies between "+" and "-" in ASCII         |
        | %61://h/                | no percent-encoding                           |
        | a%62://h/               | no percent-encoding                           |
        | a b://h/                | a space                                       |
        | a ://h/                 | a space before the colon                      |
        | é://h/                  | not ASCII                                     |
        | \u{212A}://h/           | the Kelvin sign, whose lower case is "k"      |
        | http\u{17F}://h/        | the long s, whose upper case is "S"           |
        | a\u{661}://h/           | an Arabic-Indic digit                         |
        | 192.0.2.1:80            | an address and a port                         |
        | git@example.com:a/b.git | the short form of scp                         |

  Rule: A scheme ends at the first colon

    Scenario Outline: What looks like a host or a drive can be a scheme
      When the URI "<uri>" is parsed
      Then the scheme is <scheme>
      And the userinfo is <userinfo>
      And the host is <host>
      And the port is <port>
      And the path is <path>
      And the query is <query>
      And the fragment is <fragment>

      Examples:
        | uri                 | scheme        | userinfo | host | port | path             | query | fragment |
        | example.com:8080    | "example.com" | null     | null | null | "8080"           | null  | null     |
        | localhost:80/a      | "localhost"   | null     | null | null | "80/a"           | null  | null     |
        | user:pw@example.com | "user"        | null     | null | null | "pw@example.com" | null  | null     |
        | c:/windows          | "c"           | null     | null | null | "/windows"       | null  | null     |
        | a:b:c               | "a"           | null     | null | null | "b:c"            | null  | null     |
        | a::                 | "a"           | null     | null | null | ":"              | null  | null     |
        | a:://h              | "a"           | null     | null | null | "://h"           | null  | null     |
        | a:b://h             | "a"           | null     | null | null | "b://h"          | null  | null     |

    Scenario Outline: A colon after "/", "?" or "#" ends no scheme
      When the URI "<uri>" is parsed
      Then the scheme is <scheme>
      And the userinfo is <userinfo>
      And the host is <host>
      And the port is <port>
      And the path is <path>
      And the query is <query>
      And the fragment is <fragment>

      Examples:
        | uri      | scheme | userinfo | host | port | path       | query | fragment |
        | a/b:c    | null   | null     | null | null | "a/b:c"    | null  | null     |
        | a?b:c    | null   | null     | null | null | "a"        | "b:c" | null     |
        | a#b:c    | null   | null     | null | null | "a"        | null  | "b:c"    |
        | /a:b     | null   | null     | null | null | "/a:b"     | null  | null     |
        | ?:       | null   | null     | null | null | ""         | ":"   | null     |
        | #:       | null   | null     | null | null | ""         | null  | ":"      |
        | http     | null   | null     | null | null | "http"     | null  | null     |
        | http//h/ | null   | null     | null | null | "http//h/" | null  | null     |

  Rule: A scheme ignores case
    Lower case is the canonical form, so a parser may report either that or what was written.

    Scenario Outline: Upper case is accepted, and normalized to lower case
      When the URI "<written>://example.com/A" is parsed
      Then the scheme is "<written>"
      And the scheme may also be "<lower>"
      And the path is "/A"
      When the URI "<written>://example.com/A" is normalized
      Then the result is "<lower>://example.com/A"

      Examples:
        | written  | lower    |
        | HTTP     | http     |
        | hTtP     | http     |
        | Z        | z        |
        | A1+B-C.D | a1+b-c.d |
        | WIKI     | wiki     |
