Feature: The nine-part form of a URL
  Many books describe a URL as `scheme://user:password@host:port/path;params?query#fragment`. That
  is RFC 1808 with the login of RFC 1738, both since replaced by RFC 3986. Their parser takes off
  the fragment, the scheme, the login, the query and the params, in that order. What is left is
  the path.
  See https://www.rfc-editor.org/rfc/rfc1808#section-2.4

  Rule: A URL has up to nine parts

    Scenario Outline: Each part has its delimiter
      When the nine parts of "<uri>" are read
      Then the scheme is <scheme>
      And the user is <user>
      And the password is <password>
      And the host is <host>
      And the port is <port>
      And the path is <path>
      And the params are <params>
      And the query is <query>
      And the fragment is <fragment>

      Examples:
        | uri                                  | scheme   | user | password | host          | port | path              | params   | query               | fragment |
        | x://u:p@h:1/a/b;t=i?q#f              | "x"      | "u"  | "p"      | "h"           | "1"  | "/a/b"            | "t=i"    | "q"                 | "f"      |
        | http://example.com:80/index.html     | "http"   | null | null     | "example.com" | "80" | "/index.html"     | null     | null                | null     |
        | http://example.com                   | "http"   | null | null     | "example.com" | null | ""                | null     | null                | null     |
        | ftp://example.com/pub/gnu;type=d     | "ftp"    | null | null     | "example.com" | null | "/pub/gnu"        | "type=d" | null                | null     |
        | http://h/check.cgi?item=1&color=blue | "http"   | null | null     | "h"           | null | "/check.cgi"      | null     | "item=1&color=blue" | null     |
        | http://h/tools.html#drills           | "http"   | null | null     | "h"           | null | "/tools.html"     | null     | null                | "drills" |
        | file:///etc/hosts                    | "file"   | null | null     | ""            | null | "/etc/hosts"      | null     | null                | null     |
        | mailto:joe@example.com               | "mailto" | null | null     | null          | null | "joe@example.com" | null     | null                | null     |
        | x:a;b?c#d                            | "x"      | null | null     | null          | null | "a"               | "b"      | "c"                 | "d"      |
        | x:                                   | "x"      | null | null     | null          | null | ""                | null     | null                | null     |
        | //h/a                                | null     | null | null     | "h"           | null | "/a"              | null     | null                | null     |
        | /a;b                                 | null     | null | null     | null          | null | "/a"              | "b"      | null                | null     |
        | ../a                                 | null     | null | null     | null          | null | "../a"            | null     | null                | null     |
        | ;b                                   | null     | null | null     | null          | null | ""                | "b"      | null                | null     |
        | ?q                                   | null     | null | null     | null          | null | ""                | null     | "q"                 | null     |
        | #f                                   | null     | null | null     | null          | null | ""                | null     | null                | "f"      |
        |                                      | null     | null | null     | null          | null | ""                | null     | null                | null     |

    Scenario: RFC 1808 does not tell empty params, query and fragment from absent ones
      When the nine parts of "x://h/a;?#" are read
      Then the path is "/a"
      And the params are ""
      And the params may also be null
      And the query is ""
      And the query may also be null
      And the fragment is ""
      And the fragment may also be null

  Rule: Params start at the first ";" of the path and run to the query
    See https://www.rfc-editor.org/rfc/rfc1808#section-2.4.5

    Scenario Outline: The order of the steps settles which delimiter wins
      When the nine parts of "<uri>" are read
      Then the scheme is <scheme>
      And the user is <user>
      And the password is <password>
      And the host is <host>
      And the port is <port>
      And the path is <path>
      And the params are <params>
      And the query is <query>
      And the fragment is <fragment>

      Examples:
        | uri             | scheme | user | password | host | port | path     | params  | query   | fragment |
        | ftp://h/a;b;c   | "ftp"  | null | null     | "h"  | null | "/a"     | "b;c"   | null    | null     |
        | ftp://h/a;b/c   | "ftp"  | null | null     | "h"  | null | "/a"     | "b/c"   | null    | null     |
        | ftp://h/a;b/c;d | "ftp"  | null | null     | "h"  | null | "/a"     | "b/c;d" | null    | null     |
        | ftp://h/a/;b    | "ftp"  | null | null     | "h"  | null | "/a/"    | "b"     | null    | null     |
        | ftp://h/a%3Bb   | "ftp"  | null | null     | "h"  | null | "/a%3Bb" | null    | null    | null     |
        | ftp://h/a?b;c   | "ftp"  | null | null     | "h"  | null | "/a"     | null    | "b;c"   | null     |
        | ftp://h/a?b?c/d | "ftp"  | null | null     | "h"  | null | "/a"     | null    | "b?c/d" | null     |
        | ftp://h/a#b;c?d | "ftp"  | null | null     | "h"  | null | "/a"     | null    | null    | "b;c?d"  |
        | ftp://h#a/b     | "ftp"  | null | null     | "h"  | null | ""       | null    | null    | "a/b"    |
        | ftp://h/a@b:c   | "ftp"  | null | null     | "h"  | null | "/a@b:c" | null    | null    | null     |
        | ftp://h//a      | "ftp"  | null | null     | "h"  | null | "//a"    | null    | null    | null     |

  Rule: The login is "user:password@host:port"
    An empty user or password is not the same as none.
    See https://www.rfc-editor.org/rfc/rfc1738#section-3.1

    Scenario Outline: The user and password are optional, and stay encoded
      When the nine parts of "ftp://<login>/a" are read
      Then the user is <user>
      And the password is <password>
      And the host is <host>
      And the port is <port>
      And the path is "/a"

      Examples:
        | login               | user        | password   | host        | port    |
        | h                   | null        | null       | "h"         | null    |
        | h:2121              | null        | null       | "h"         | "2121"  |
        | h:65536             | null        | null       | "h"         | "65536" |
        | anonymous@h         | "anonymous" | null       | "h"         | null    |
        | joe@h:1             | "joe"       | null       | "h"         | "1"     |
        | joe:pw@h            | "joe"       | "pw"       | "h"         | null    |
        | joe:12@192.0.2.1:34 | "joe"       | "12"       | "192.0.2.1" | "34"    |
        | @h                  | ""          | null       | "h"         | null    |
        | joe:@h              | "joe"       | ""         | "h"         | null    |
        | :pw@h               | ""          | "pw"       | "h"         | null    |
        | :@h                 | ""          | ""         | "h"         | null    |
        | a%40b:c%3Ad%2F@h    | "a%40b"     | "c%3Ad%2F" | "h"         | null    |
        | a;b=c:d&e@h         | "a;b=c"     | "d&e"      | "h"         | null    |
        | a?b:c?d@h           | "a?b"       | "c?d"      | "h"         | null    |

    @optional
    Scenario Outline: Input outside the old grammars is split all the same
      Only `/` and `#` end the login, so a query right after the host becomes part of it.
      See https://www.rfc-editor.org/rfc/rfc1808#section-2.4.3

      When the nine parts of "<uri>" are read
      Then the scheme is <scheme>
      And the user is <user>
      And the password is <password>
      And the host is <host>
      And the port is <port>
      And the path is <path>
      And the params are <params>
      And the query is <query>
      And the fragment is <fragment>

      Examples:
        | uri          | scheme | user  | password | host    | port  | path    | params | query | fragment |
        | x://h?q      | "x"    | null  | null     | "h?q"   | null  | ""      | null   | null  | null     |
        | x://h;p      | "x"    | null  | null     | "h;p"   | null  | ""      | null   | null  | null     |
        | x://a@b:c@h  | "x"    | "a@b" | "c"      | "h"     | null  | ""      | null   | null  | null     |
        | x://a:b:c@h  | "x"    | "a"   | "b:c"    | "h"     | null  | ""      | null   | null  | null     |
        | x://h:       | "x"    | null  | null     | "h"     | ""    | ""      | null   | null  | null     |
        | x://:1       | "x"    | null  | null     | ""      | "1"   | ""      | null   | null  | null     |
        | x://h:a:b    | "x"    | null  | null     | "h"     | "a:b" | ""      | null   | null  | null     |
        | x://[::1]    | "x"    | null  | null     | "[::1]" | null  | ""      | null   | null  | null     |
        | x://[::1]:1/ | "x"    | null  | null     | "[::1]" | "1"   | "/"     | null   | null  | null     |
        | x:/a b%      | "x"    | null  | null     | null    | null  | "/a b%" | null   | null  | null     |
        | x:#a#b       | "x"    | null  | null     | null    | null  | ""      | null   | null  | "a#b"    |

  Rule: A scheme is any run of letters, digits, "+", "-" and "." before a colon
    Unlike in RFC 3986, it need not start with a letter.
    See https://www.rfc-editor.org/rfc/rfc1808#section-2.4.2

    Scenario Outline: Without such a run the colon is part of the path
      When the nine parts of "<uri>" are read
      Then the scheme is <scheme>
      And the path is <path>

      Examples:
        | uri       | scheme    | path    |
        | a+b-c.1:d | "a+b-c.1" | "d"     |
        | 3d:a      | "3d"      | "a"     |
        | +:a       | "+"       | "a"     |
        | a:b:c     | "a"       | "b:c"   |
        | :a        | null      | ":a"    |
        | a_b:c     | null      | "a_b:c" |
        | ./a:b     | null      | "./a:b" |
        | a#b:c     | null      | "a"     |
        | abc       | null      | "abc"   |

    Scenario: The scheme and host may be reported in lower case
      See https://www.rfc-editor.org/rfc/rfc1738#section-2.1

      When the nine parts of "HTTP://Example.COM/A" are read
      Then the scheme is "HTTP"
      And the scheme may also be "http"
      And the host is "Example.COM"
      And the host may also be "example.com"
      And the path is "/A"

  Rule: The path, the params and the query are lists
    See https://www.rfc-editor.org/rfc/rfc1808#section-2.2

    Scenario Outline: "/" separates the segments of the path
      When the nine parts of "<uri>" are split into lists
      Then the segments are <segments>

      Examples:
        | uri                               | segments                        |
        | http://h/seasonal/index-fall.html | ["seasonal", "index-fall.html"] |
        | http://h/a//b/                    | ["a", "", "b", ""]              |
        | http://h/a%2Fb                    | ["a%2Fb"]                       |
        | http://h                          | []                              |
        | a/b                               | ["a", "b"]                      |
        | http://h/a;b/c?d/e                | ["a"]                           |

    @optional
    Scenario Outline: By convention params and queries hold names and values
      When the nine parts of "x://h/a<rest>" are split into lists
      Then the params are <params>
      And the query is <query>

      Examples:
        | rest             | params                                 | query                     |
        |                  | []                                     | []                        |
        | ;?               | []                                     | []                        |
        | ;type=d          | [["type", "d"]]                        | []                        |
        | ;a=1;b=2?c=3&d=4 | [["a", "1"], ["b", "2"]]               | [["c", "3"], ["d", "4"]]  |
        | ;a;b=?c&d=       | [["a", null], ["b", ""]]               | [["c", null], ["d", ""]]  |
        | ;a=1=2?=3        | [["a", "1=2"]]                         | [["", "3"]]               |
        | ;a&b?c;d         | [["a&b", null]]                        | [["c;d", null]]           |
        | ;a;;a?b&         | [["a", null], ["", null], ["a", null]] | [["b", null], ["", null]] |
        | ;a%3D1?b+c=%26   | [["a%3D1", null]]                      | [["b+c", "%26"]]          |
        | ;a=1/b#c=2       | [["a", "1/b"]]                         | []                        |
