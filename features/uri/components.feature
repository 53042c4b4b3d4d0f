Feature: The components of a URI
  RFC 3986 gives every URI the same five components: `scheme://authority/path?query#fragment`.
  The authority is `userinfo@host:port`. A parser needs to know no scheme to find them, and it
  neither decodes nor repairs anything. A URL is a URI that says how to reach its resource, and a
  URN is one under the `urn` scheme, which only names it; the grammar is the same for both.
  See https://www.rfc-editor.org/rfc/rfc3986#section-3

  Rule: Delimiters alone split a URI
    See https://www.rfc-editor.org/rfc/rfc3986#section-3

    Scenario: A URI with every component
      When the URI "abc://username:password@example.com:123/path/data?key=value&key2=value2#fragid1" is parsed
      Then the scheme is "abc"
      And the userinfo is "username:password"
      And the host is "example.com"
      And the port is "123"
      And the path is "/path/data"
      And the query is "key=value&key2=value2"
      And the fragment is "fragid1"
      When the structure of the URI "abc://username:password@example.com:123/path/data?key=value&key2=value2#fragid1" is read
      Then the authority is "username:password@example.com:123"
      And the hierPart is "//username:password@example.com:123/path/data"
      And the segments are ["path", "data"]

    Scenario Outline: Familiar URIs follow the one grammar
      When the URI "<uri>" is parsed
      Then the scheme is <scheme>
      And the userinfo is <userinfo>
      And the host is <host>
      And the port is <port>
      And the path is <path>
      And the query is <query>
      And the fragment is <fragment>

      Examples:
        | uri                                                     | scheme    | userinfo | host              | port   | path          | query         | fragment |
        | http://www.example.com:8042/over/there?name=ferret#nose | "http"    | null     | "www.example.com" | "8042" | "/over/there" | "name=ferret" | "nose"   |
        | https://example.com/                                    | "https"   | null     | "example.com"     | null   | "/"           | null          | null     |
        | ftp://joe@example.com/pub/a.txt                         | "ftp"     | "joe"    | "example.com"     | null   | "/pub/a.txt"  | null          | null     |
        | ldap://[2001:db8::9]/o=Acme?cn?sub                      | "ldap"    | null     | "[2001:db8::9]"   | null   | "/o=Acme"     | "cn?sub"      | null     |
        | telnet://192.0.2.7:2323/                                | "telnet"  | null     | "192.0.2.7"       | "2323" | "/"           | null          | null     |
        | file:///etc/hosts                                       | "file"    | null     | ""                | null   | "/etc/hosts"  | null          | null     |
        | git+ssh://git@example.com/a/b.git#v1                    | "git+ssh" | "git"    | "example.com"     | null   | "/a/b.git"    | null          | "v1"     |

    Scenario Outline: The hierarchical part is all between the scheme and the query or fragment
      When the structure of the URI "<uri>" is read
      Then the hierPart is <hierPart>
      And the authority is <authority>

      Examples:
        | uri                  | hierPart      | authority |
        | demo://u:p@h:1/a?q#f | "//u:p@h:1/a" | "u:p@h:1" |
        | demo://h?q/r         | "//h"         | "h"       |
        | demo://h#f/g         | "//h"         | "h"       |
        | demo://@:            | "//@:"        | "@:"      |
        | demo://[::1]:1/a     | "//[::1]:1/a" | "[::1]:1" |
        | demo:///a            | "///a"        | ""        |
        | demo://              | "//"          | ""        |
        | demo:/a              | "/a"          | null      |
        | demo:a:b             | "a:b"         | null      |
        | demo:?q              | ""            | null      |
        | //h:1/a              | "//h:1/a"     | "h:1"     |
        | a/b#f                | "a/b"         | null      |

    Scenario: Text that is not a URI reference has no structure
      When the structure of the URI "demo://h/a b" is read
      Then it is rejected
      When the structure of the URI "demo://h/é" is read
      Then it is rejected

  Rule: Only the scheme and the path are required, and the path may be empty
    See https://www.rfc-editor.org/rfc/rfc3986#section-3

    @misconception
    Scenario Outline: Not every URL has "://" and a host
      The authority is optional. Without `//` all that follows the scheme is the path, however
      much it looks like a host or an address.

      When the URI "<uri>" is parsed
      Then the scheme is <scheme>
      And the userinfo is <userinfo>
      And the host is <host>
      And the port is <port>
      And the path is <path>
      And the query is <query>
      And the fragment is <fragment>

      Examples:
        | uri                                  | scheme   | userinfo | host | port | path                               | query        | fragment |
        | urn:example:mammal:monotreme:echidna | "urn"    | null     | null | null | "example:mammal:monotreme:echidna" | null         | null     |
        | urn:example:tool:saw                 | "urn"    | null     | null | null | "example:tool:saw"                 | null         | null     |
        | urn:example:a?=b#c                   | "urn"    | null     | null | null | "example:a"                        | "=b"         | "c"      |
        | mailto:joe@example.com               | "mailto" | null     | null | null | "joe@example.com"                  | null         | null     |
        | mailto:joe@example.com?subject=hi    | "mailto" | null     | null | null | "joe@example.com"                  | "subject=hi" | null     |
        | tel:+1-201-555-0123                  | "tel"    | null     | null | null | "+1-201-555-0123"                  | null         | null     |
        | news:comp.lang.misc                  | "news"   | null     | null | null | "comp.lang.misc"                   | null         | null     |
        | data:text/plain;base64,SGk=          | "data"   | null     | null | null | "text/plain;base64,SGk="           | null         | null     |
        | file:/                               | "file"   | null     | null | null | "/"                                | null         | null     |
        | file:/etc/hosts                      | "file"   | null     | null | null | "/etc/hosts"                       | null         | null     |
        | jdbc:mysql://h:3306/db               | "jdbc"   | null     | null | null | "mysql://h:3306/db"                | null         | null     |
        | sip:joe:pw@example.com:5060          | "sip"    | null     | null | null | "joe:pw@example.com:5060"          | null         | null     |

  Rule: An absent component is not an empty one
    A component is present when its delimiter is. The difference survives recomposition, and two
    URIs that differ in it are not equivalent.
    See https://www.rfc-editor.org/rfc/rfc3986#section-5.3

    Scenario Outline: A delimiter with nothing beside it gives an empty component
      When the URI "<uri>" is parsed
      Then the scheme is <scheme>
      And the userinfo is <userinfo>
      And the host is <host>
      And the port is <port>
      And the path is <path>
      And the query is <query>
      And the fragment is <fragment>

      Examples:
        | uri           | scheme | userinfo | host | port | path | query | fragment |
        | demo:         | "demo" | null     | null | null | ""   | null  | null     |
        | demo:?        | "demo" | null     | null | null | ""   | ""    | null     |
        | demo:#        | "demo" | null     | null | null | ""   | null  | ""       |
        | demo:?#       | "demo" | null     | null | null | ""   | ""    | ""       |
        | demo:/        | "demo" | null     | null | null | "/"  | null  | null     |
        | demo://       | "demo" | null     | ""   | null | ""   | null  | null     |
        | demo:///      | "demo" | null     | ""   | null | "/"  | null  | null     |
        | demo:////     | "demo" | null     | ""   | null | "//" | null  | null     |
        | demo://?      | "demo" | null     | ""   | null | ""   | ""    | null     |
        | demo://#      | "demo" | null     | ""   | null | ""   | null  | ""       |
        | demo://@      | "demo" | ""       | ""   | null | ""   | null  | null     |
        | demo://:      | "demo" | null     | ""   | ""   | ""   | null  | null     |
        | demo://@:     | "demo" | ""       | ""   | ""   | ""   | null  | null     |
        | demo://:@:/?# | "demo" | ":"      | ""   | ""   | "/"  | ""    | ""       |
        | demo://h      | "demo" | null     | "h"  | null | ""   | null  | null     |
        | demo://@h     | "demo" | ""       | "h"  | null | ""   | null  | null     |
        | demo://h:     | "demo" | null     | "h"  | ""   | ""   | null  | null     |
        | demo://h?     | "demo" | null     | "h"  | null | ""   | ""    | null     |
        | demo://h#     | "demo" | null     | "h"  | null | ""   | null  | ""       |
        | demo://u@/p   | "demo" | "u"      | ""   | null | "/p" | null  | null     |
        | demo://:1/p   | "demo" | null     | ""   | "1"  | "/p" | null  | null     |

  Rule: The first delimiter wins
    The authority ends at the first `/`, `?` or `#`, the path at the first `?` or `#`, and the query
    at the first `#`. Further on, the delimiters of earlier components are data.
    See https://www.rfc-editor.org/rfc/rfc3986#section-3.2

    Scenario Outline: A delimiter in a later component does not reach back
      When the URI "<uri>" is parsed
      Then the scheme is <scheme>
      And the userinfo is <userinfo>
      And the host is <host>
      And the port is <port>
      And the path is <path>
      And the query is <query>
      And the fragment is <fragment>

      Examples:
        | uri                | scheme | userinfo | host    | port | path      | query    | fragment |
        | demo://a/b@c       | "demo" | null     | "a"     | null | "/b@c"    | null     | null     |
        | demo://a?b@c       | "demo" | null     | "a"     | null | ""        | "b@c"    | null     |
        | demo://a#b@c       | "demo" | null     | "a"     | null | ""        | null     | "b@c"    |
        | demo://a:1/b@c:2   | "demo" | null     | "a"     | "1"  | "/b@c:2"  | null     | null     |
        | demo://a:1?@c/     | "demo" | null     | "a"     | "1"  | ""        | "@c/"    | null     |
        | demo://a:1#@c/     | "demo" | null     | "a"     | "1"  | ""        | null     | "@c/"    |
        | demo://a:?b        | "demo" | null     | "a"     | ""   | ""        | "b"      | null     |
        | demo://a:#b        | "demo" | null     | "a"     | ""   | ""        | null     | "b"      |
        | demo://a/b:1       | "demo" | null     | "a"     | null | "/b:1"    | null     | null     |
        | demo://a?b:1       | "demo" | null     | "a"     | null | ""        | "b:1"    | null     |
        | demo://a#b:1       | "demo" | null     | "a"     | null | ""        | null     | "b:1"    |
        | demo://[::1]?a/b   | "demo" | null     | "[::1]" | null | ""        | "a/b"    | null     |
        | demo://[::1]#a/b   | "demo" | null     | "[::1]" | null | ""        | null     | "a/b"    |
        | demo://a/b?c?d     | "demo" | null     | "a"     | null | "/b"      | "c?d"    | null     |
        | demo://a/b??       | "demo" | null     | "a"     | null | "/b"      | "?"      | null     |
        | demo://a/b#c?d     | "demo" | null     | "a"     | null | "/b"      | null     | "c?d"    |
        | demo://a/b?c#d?e/f | "demo" | null     | "a"     | null | "/b"      | "c"      | "d?e/f"  |
        | demo://a/x://b/    | "demo" | null     | "a"     | null | "/x://b/" | null     | null     |
        | demo:a?x://b/      | "demo" | null     | null    | null | "a"       | "x://b/" | null     |
        | demo:a#x://b/      | "demo" | null     | null    | null | "a"       | null     | "x://b/" |
        | demo:a//b          | "demo" | null     | null    | null | "a//b"    | null     | null     |

    Scenario Outline: A percent-encoded delimiter is data, and stays encoded
      See https://www.rfc-editor.org/rfc/rfc3986#section-2.4

      When the URI "<uri>" is parsed
      Then the scheme is <scheme>
      And the userinfo is <userinfo>
      And the host is <host>
      And the port is <port>
      And the path is <path>
      And the query is <query>
      And the fragment is <fragment>

      Examples:
        | uri             | scheme | userinfo | host    | port | path         | query   | fragment |
        | demo://a%40b@h  | "demo" | "a%40b"  | "h"     | null | ""           | null    | null     |
        | demo://a%40h    | "demo" | null     | "a%40h" | null | ""           | null    | null     |
        | demo:%2F%2Fh    | "demo" | null     | null    | null | "%2F%2Fh"    | null    | null     |
        | demo:/a%3Fb%23c | "demo" | null     | null    | null | "/a%3Fb%23c" | null    | null     |
        | demo:?a%23b     | "demo" | null     | null    | null | ""           | "a%23b" | null     |
        | demo:#a%23b     | "demo" | null     | null    | null | ""           | null    | "a%23b"  |
        | demo%3A//h      | null   | null     | null    | null | "demo%3A//h" | null    | null     |

    Scenario: Nor does an encoded delimiter end a host
      See https://www.rfc-editor.org/rfc/rfc3986#section-2.4

      Given ${host} is each of ["h%3A1", "h%2Fa"]
      When the URI "demo://${host}" is parsed
      Then the host is "${host}"
      And the host may also be "${lower(host)}"
      And the port is null
      And the path is ""

    Scenario Outline: There is only one "#"
      See https://www.rfc-editor.org/rfc/rfc3986#section-3.5

      When the URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri           | why                         |
        | demo:a#b#c    | a fragment cannot hold "#"  |
        | demo:##       | not even at its start       |
        | demo://h?q#f# | nor at its end              |
        | ##            | in a relative reference too |

  Rule: A query is any run of its characters
    See https://www.rfc-editor.org/rfc/rfc3986#section-3.4

    @misconception
    Scenario Outline: A query need not be a list of "&" pairs
      Names and values are a convention of HTML forms. To the generic syntax the query is one
      string, in which `&`, `=`, `;` and `+` have no meaning.

      When the URI "http://example.com/?<query>" is parsed
      Then the query is "<query>"
      When the URL "http://example.com/?<query>" is parsed
      Then the search is "?<query>"

      Examples:
        | query                    | why                             |
        | just-a-word              | no name and no value            |
        | 12,34                    | the coordinates of an image map |
        | a=1;b=2                  | another separator               |
        | a+b                      | "+" is not a space here         |
        | &&==&                    | nothing is dropped              |
        | b=2&a=1&b=2              | nothing is sorted or merged     |
        | https://example.org/?x=/ | a whole URI                     |

  Rule: Whitespace is never part of a URI
    Removing it belongs to the job of finding a URI in text, which comes before parsing.
    See https://www.rfc-editor.org/rfc/rfc3986#appendix-C

    Scenario Outline: Whitespace and wrappers around a URI are not trimmed
      When the URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri                     | why                                                           |
        | \u{20}demo://h/         | a leading space                                               |
        | demo://h/\u{20}         | a trailing space                                              |
        | \u{9}demo://h/          | a leading tab                                                 |
        | \u{A}demo://h/          | a leading line feed                                           |
        | demo://h/\u{A}          | "$" in a regular expression may match before a last line feed |
        | demo://h\u{A}           | the same after a host                                         |
        | demo://h:1\u{A}         | after a port                                                  |
        | demo://[::1\u{A}]       | after an address                                              |
        | demo:?q\u{A}            | after a query                                                 |
        | demo:#f\u{A}            | after a fragment                                              |
        | demo://h/\u{D}\u{A}     | a CRLF line end                                               |
        | demo://h/\u{A}demo://h/ | one good line is not enough                                   |
        | demo://h/\u{0}          | C strings end here                                            |
        | \u{FEFF}demo://h/       | a byte order mark                                             |
        | \u{3C}demo://h/>        | angle brackets                                                |
        | \u{22}demo://h/\u{22}   | quotes                                                        |
        | \u{20}                  | a space alone                                                 |
