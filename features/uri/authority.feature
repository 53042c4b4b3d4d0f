Feature: The authority of a URI
  The authority follows `//` and is `[ userinfo "@" ] host [ ":" port ]`. The generic grammar is
  strict about which characters appear in it and says nothing about what they mean, so these
  examples use a scheme with no rules of its own.
  See https://www.rfc-editor.org/rfc/rfc3986#section-3.2

  Rule: User information ends at the only "@"
    See https://www.rfc-editor.org/rfc/rfc3986#section-3.2.1

    Scenario Outline: It is one string, whatever colons it holds
      When the URI "demo://<userinfo>@h:1/" is parsed
      Then the userinfo is "<userinfo>"
      And the host is "h"
      And the port is "1"

      Examples:
        | userinfo          | why                        |
        | joe               | a name                     |
        | Joe               | case is kept               |
        | joe:              | an empty password          |
        | :pw               | an empty name              |
        | a:b:c             | any number of colons       |
        | :::               | nothing but colons         |
        | example.com:80    | looks like a host and port |
        | 192.0.2.1         | looks like an address      |
        | a;b=c&d           | sub-delimiters             |
        | a+b               | "+" is not a space         |
        | joe%40example.com | an encoded "@"             |
        | a%3Ab:c%2Fd       | encoded delimiters         |
        | %01%FF            | any octets                 |

    Scenario Outline: Other delimiters in it have to be percent-encoded
      When the URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri               | why                                        |
        | demo://a@b@h/     | two "@"                                    |
        | demo://@@h/       | two "@" in a row                           |
        | demo://a:b@c@h/   | "@" in a password                          |
        | demo://h@@        | "@" as the host                            |
        | demo://a@h:1@g/   | "@" after the port                         |
        | demo://[a]@h/     | brackets                                   |
        | demo://[::1]@h/   | an IP literal as the user                  |
        | demo://[v@h/      | the start of a future literal              |
        | demo://a:[b]@h/   | brackets in a password                     |
        | demo://a:b/c@h/   | "/" ends the authority, so "b" is the port |
        | demo://a:b?c@h/   | so does "?"                                |
        | demo://a:b#c@h/   | and "#"                                    |
        | demo://a\u{5C}@h/ | a backslash                                |
        | demo://a b@h/     | a space                                    |
        | demo://a%@h/      | a bare "%"                                 |
        | demo://a%4@h/     | half a triplet                             |

    Scenario: A malformed authority does not pass for a path when there is no scheme
      A relative path cannot start with `//`.
      See https://www.rfc-editor.org/rfc/rfc3986#section-4.2

      Given ${authority} is each of ["a@b@h", "@@h", "h:a", "h:1:2", "::1"]
      When the URI "//${authority}/" is parsed
      Then it is rejected

  Rule: A registered name need not be a DNS name
    See https://www.rfc-editor.org/rfc/rfc3986#section-3.2.2

    Scenario Outline: Unreserved characters, sub-delimiters and triplets make a name
      When the URI "demo://<host>/" is parsed
      Then the host is "<host>"
      And the host may also be "${lower(`<host>`)}"
      And the path is "/"

      Examples:
        | host                    | why                           |
        | my_host                 | an underscore                 |
        | ~                       | a tilde                       |
        | -a-                     | hyphens at the edges          |
        | example.com.            | a last dot is kept            |
        | .example                | an empty first label          |
        | a..b                    | an empty label                |
        | .                       | not a dot-segment             |
        | ..                      | not a dot-segment             |
        | *.example.com           | a wildcard                    |
        | a,b;c=d                 | sub-delimiters                |
        | example.123             | a last label of digits        |
        | xn--a                   | not checked as Punycode       |
        | xn--bcher-kva.example   | not decoded                   |
        | b%C3%BCcher.example     | percent-encoded UTF-8         |
        | %2Fvar%2Frun%2Fapp.sock | encoded slashes               |
        | v1.a                    | an IPvFuture without brackets |

    Scenario: The triplet of any other ASCII character is data in a name
      Given ${c} is each code point of U+0001, U+0009, U+0020, U+007F and "!\u{22}#$%&'()*+,/:;\u{3C}=>?@[\u{5C}]^`{|}"
      When the URI "demo://x${percent(c)}z/" is parsed
      Then the host is "x${percent(c)}z"
      And the host may also be "x${lower(percent(c))}z"

    Scenario: A name that is not UTF-8 matches the grammar, but no one may produce it
      When the URI "demo://a%FFb/" is parsed
      Then the host is "a%FFb"
      And the host may also be "a%ffb"
      And it may also be rejected

    Scenario Outline: A host ignores case, so a parser may report it in lower case
      When the URI "demo://<written>/" is parsed
      Then the host is "<written>"
      And the host may also be "<lower>"

      Examples:
        | written       | lower         |
        | EXAMPLE.Com   | example.com   |
        | [2001:DB8::A] | [2001:db8::a] |
        | [V1F.Ab]      | [v1f.ab]      |

    Scenario Outline: Other characters are errors
      When the URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri                     | why                      |
        | http://my site.example/ | a space                  |
        | demo://h\u{20}/         | a space at the end       |
        | demo://\u{20}h/         | a space at the start     |
        | demo://a\u{9}b/         | a tab                    |
        | demo://a\u{5C}b/        | a backslash              |
        | demo://{host}/          | a template               |
        | demo://bücher.example/  | not ASCII                |
        | demo://a。b/             | an ideographic full stop |
        | demo://a[1]/            | brackets inside a name   |
        | demo://a]/              | a closing bracket        |
        | demo://a%/              | a bare "%"               |
        | demo://a%2/             | half a triplet           |
        | demo://a%zz/            | not hex digits           |

  Rule: A port is any number of decimal digits
    The range of ports belongs to the transport, which the generic syntax does not know.
    See https://www.rfc-editor.org/rfc/rfc3986#section-3.2.3

    Scenario Outline: The grammar sets no range
      When the URI "demo://h:<port>/a" is parsed
      Then the host is "h"
      And the port is "<port>"
      And the path is "/a"

      Examples:
        | port                 | why                              |
        | 0                    | zero is a port                   |
        | 1                    |                                  |
        | 32768                | above a signed 16-bit integer    |
        | 65535                | the last TCP port                |
        | 65536                | above an unsigned 16-bit integer |
        | 99999                |                                  |
        | 2147483648           | above a signed 32-bit integer    |
        | 4294967376           | 80 modulo 2^32                   |
        | 18446744073709551696 | 80 modulo 2^64                   |

    Scenario: Nor does a large port disturb the rest of the authority
      Given ${host} is each of ["h", "192.0.2.1", "[::1]", "[::ffff:192.0.2.1]"]
      When the URI "demo://u@${host}:4294967376/" is parsed
      Then the userinfo is "u"
      And the host is "${host}"
      And the port is "4294967376"

    Scenario Outline: A port that is written is reported, even zero or the default
      When the URI "<uri>" is parsed
      Then the scheme is <scheme>
      And the userinfo is <userinfo>
      And the host is <host>
      And the port is <port>
      And the path is <path>
      And the query is <query>
      And the fragment is <fragment>

      Examples:
        | uri                       | scheme  | userinfo | host          | port  | path | query | fragment |
        | http://example.com:0/a    | "http"  | null     | "example.com" | "0"   | "/a" | null  | null     |
        | http://example.com:0      | "http"  | null     | "example.com" | "0"   | ""   | null  | null     |
        | http://example.com:80/a   | "http"  | null     | "example.com" | "80"  | "/a" | null  | null     |
        | https://example.com:443/a | "https" | null     | "example.com" | "443" | "/a" | null  | null     |
        | //example.com:0?q         | null    | null     | "example.com" | "0"   | ""   | "q"   | null     |

    Scenario Outline: Leading zeros do not change the number
      When the URI "demo://h:<written>/" is parsed
      Then the port is "<written>"
      And the port may also be "<number>"

      Examples:
        | written                 | number | why                               |
        | 00                      | 0      |                                   |
        | 010                     | 10     | not octal                         |
        | 089                     | 89     | not octal                         |
        | 00000000000000000000080 | 80     | more digits than an integer holds |

    Scenario Outline: Only ASCII digits make a port
      When the URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri                      | why                            |
        | demo://h:a/              | a letter                       |
        | demo://h:http/           | a service name                 |
        | demo://h:80a/            | a letter after digits          |
        | demo://h:-1/             | a sign                         |
        | demo://h:+1/             | a sign                         |
        | demo://h:0x50/           | hexadecimal                    |
        | demo://h:1e3/            | an exponent                    |
        | demo://h:8_0/            | a digit separator              |
        | demo://h:8.0/            | a fraction                     |
        | demo://h: 80/            | a space before                 |
        | demo://h:80 /            | a space after                  |
        | demo://h:%38%30/         | percent-encoded digits         |
        | demo://h:８０/             | full-width digits              |
        | demo://h:\u{668}\u{660}/ | Arabic-Indic digits            |
        | demo://h:1:2/            | two ports                      |
        | demo://h::1/             | two colons                     |
        | demo://h::/              | two colons and no digits       |
        | demo://u@h:a/            | after user information         |
        | demo://[::1]:a/          | after an IP literal            |
        | demo://h:1;a/            | ";" does not end the authority |
        | demo://a:1,b:2/          | a list of hosts                |
