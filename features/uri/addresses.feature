Feature: IP addresses in a URI
  A host is an IP literal in square brackets, an IPv4 address or a registered name, and the first
  of these rules that matches wins. An address is reported as written. RFC 5952 advises one spelling
  for each IPv6 address, so that is accepted too.
  See https://www.rfc-editor.org/rfc/rfc3986#section-3.2.2

  Rule: An IPv4 address is exactly four decimal numbers from 0 to 255
    Anything else made of digits and dots is no error. It is a registered name, although many
    resolvers would take it for an address.
    See https://www.rfc-editor.org/rfc/rfc3986#section-3.2.2
    See https://www.rfc-editor.org/rfc/rfc3986#section-7.4

    Scenario Outline: Only the dotted-decimal form is an address
      When the structure of the URI "demo://<host>:1/" is read
      Then the hostKind is "<kind>"
      When the URI "demo://<host>:1/" is parsed
      Then the host is "<host>"

      Examples:
        | host            | kind        | why                    |
        | 192.0.2.1       | IPv4address |                        |
        | 0.0.0.0         | IPv4address | the lowest             |
        | 255.255.255.255 | IPv4address | the highest            |
        | 256.0.0.1       | reg-name    | out of range           |
        | 192.0.2.01      | reg-name    | a leading zero         |
        | 0177.0.0.1      | reg-name    | octal                  |
        | 0xa             | reg-name    | one hexadecimal number |
        | 0x7f.0.0.1      | reg-name    | hexadecimal            |
        | 127.0.1         | reg-name    | three numbers          |
        | 127.1           | reg-name    | two numbers            |
        | 2130706433      | reg-name    | one number             |
        | 1.2.3.4.5       | reg-name    | five numbers           |
        | 1.2.3.4.        | reg-name    | a last dot             |
        | .1.2.3.4        | reg-name    | a first dot            |
        | 1..3.4          | reg-name    | an empty number        |
        | 1.2.3.          | reg-name    | an empty last number   |
        | 1.2.3.4a        | reg-name    | starts like an address |
        | 1.2.3.4.example | reg-name    | starts with an address |
        | 1.2.3.+4        | reg-name    | a sign                 |
        | 1-2-3-4         | reg-name    | not dots               |

    Scenario: A percent-encoded digit makes a name, although it may be decoded
      See https://www.rfc-editor.org/rfc/rfc3986#section-3.2.2
      See https://www.rfc-editor.org/rfc/rfc3986#section-2.4

      When the structure of the URI "demo://1.2.3.%34:1/" is read
      Then the hostKind is "reg-name"
      When the URI "demo://1.2.3.%34:1/" is parsed
      Then the host is "1.2.3.%34"
      And the host may also be "1.2.3.4"

    Scenario Outline: The kind of host does not depend on what surrounds it
      When the structure of the URI "<uri>" is read
      Then the hostKind is <kind>

      Examples:
        | uri                | kind          |
        | demo://1.2.3.4     | "IPv4address" |
        | //u@1.2.3.4?q      | "IPv4address" |
        | demo://1.2.3.4@h   | "reg-name"    |
        | demo://            | "reg-name"    |
        | demo://v1.a        | "reg-name"    |
        | demo://u@[::1]:1   | "IPv6address" |
        | demo://[::1.2.3.4] | "IPv6address" |
        | demo://[v6.::1]    | "IPvFuture"   |
        | demo://[V6.1]      | "IPvFuture"   |
        | demo:1.2.3.4       | null          |
        | 1.2.3.4            | null          |

    Scenario: Each of the four numbers has the same limits
      Given ${n} is each of [0, 9, 10, 99, 100, 199, 200, 249, 250, 255]
      And each row of:
        | address    | pieces                     |
        | ${n}.1.1.1 | ${hex(n * 256 + 1, 1)}:101 |
        | 1.${n}.1.1 | ${hex(256 + n, 1)}:101     |
        | 1.1.${n}.1 | 101:${hex(n * 256 + 1, 1)} |
        | 1.1.1.${n} | 101:${hex(256 + n, 1)}     |
      When the structure of the URI "demo://${address}" is read
      Then the hostKind is "IPv4address"
      When the URI "demo://[::${address}]" is parsed
      Then the host is "[::${address}]"
      And the host may also be "[::${lower(pieces)}]"

    Scenario: Past those limits a host is a name, and an IPv6 address is an error
      Given ${n} is each of ["00", "09", "099", "256", "260", "300", "1000", "4294967297", "a"]
      And ${address} is each of ["${n}.1.1.1", "1.${n}.1.1", "1.1.${n}.1", "1.1.1.${n}"]
      When the structure of the URI "demo://${address}" is read
      Then the hostKind is "reg-name"
      When the URI "demo://[::${address}]" is parsed
      Then it is rejected

  Rule: An IPv6 address has eight pieces, and one "::" stands for one or more of them
    A piece is one to four hex digits. An IPv4 address may take the place of the last two.

    Scenario Outline: An address is reported as written
      When the URI "demo://<host>:1/" is parsed
      Then the host is "<host>"
      And the port is "1"

      Examples:
        | host          | why                                 |
        | [::]          | all zeros                           |
        | [::1]         |                                     |
        | [1::]         |                                     |
        | [2001:db8::7] |                                     |
        | [::1:80]      | ":80" is a piece, not a port        |
        | [::256]       | a last piece that is no IPv4 number |

    Scenario Outline: Or in the spelling that RFC 5952 advises
      See https://www.rfc-editor.org/rfc/rfc3986#section-3.2.2
      See https://www.rfc-editor.org/rfc/rfc5952#section-4

      When the URI "demo://<host>:1/" is parsed
      Then the host is "<host>"
      And the host may also be "<advised>"
      And the port is "1"

      Examples:
        | host                                            | advised                                   | why                        |
        | [2001:0db8:0000:0000:0000:0000:0000:0007]       | [2001:db8::7]                             | leading zeros              |
        | [0:0:0:0:0:0:0:0]                               | [::]                                      | zeros need not be elided   |
        | [0::0]                                          | [::]                                      | nor all of them            |
        | [1::2:0:0:0:3]                                  | [1:0:0:2::3]                              | nor the longest run        |
        | [ffff:ffff:ffff:ffff:ffff:ffff:255.255.255.255] | [ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff] | the longest spelling       |
        | [::ffff:192.0.2.1]                              | [::ffff:c000:201]                         | an IPv4-mapped address     |
        | [64:ff9b::192.0.2.1]                            | [64:ff9b::c000:201]                       | IPv4 may follow any prefix |

    Scenario Outline: A malformed address is an error
      When the URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri                         | why                         |
        | demo://[]/                  | empty                       |
        | demo://[:]/                 | one colon                   |
        | demo://[:::]/               | three colons                |
        | demo://[1:::2]/             | three colons inside         |
        | demo://[:::1]/              | three colons first          |
        | demo://[1:::]/              | three colons last           |
        | demo://[::::]/              | "::" twice in a row         |
        | demo://[1::2::3]/           | "::" twice                  |
        | demo://[::1::]/             | "::" at both ends           |
        | demo://[:1::2]/             | one colon first             |
        | demo://[1::2:]/             | one colon last              |
        | demo://[:1:2:3:4:5:6:7]/    | an empty first piece        |
        | demo://[1:2:3:4:5:6:7:]/    | an empty last piece         |
        | demo://[:1:2:3:4:5:6:7:8]/  | a colon before eight pieces |
        | demo://[1:2:3:4:5:6:7:8:]/  | a colon after eight pieces  |
        | demo://[::g]/               | not a hex digit             |
        | demo://[::0x1]/             | a prefix                    |
        | demo://[::-1]/              | a sign                      |
        | demo://[::+1]/              | a sign                      |
        | demo://[::1_0]/             | a digit separator           |
        | demo://[%3A:1]/ | an encoded colon |
        | demo://[::1%2E2.3.4]/ | an encoded dot |
        | demo://[::%31]/             | percent-encoding            |
        | demo://[::１]/               | a full-width digit          |
        | demo://[ ::1]/              | a space                     |
        | demo://[::1 ]/              | a space                     |
        | demo://[1-2::]/             | a hyphen between pieces     |
        | demo://[::1/128]/           | a prefix length             |
        | demo://[1.2.3.4]/           | IPv4 alone                  |
        | demo://[1.2.3.4::]/         | IPv4 first                  |
        | demo://[::1.2.3.4:5]/       | IPv4 before a piece         |
        | demo://[::1.2.3.4:1.2.3.4]/ | IPv4 twice                  |
        | demo://[::1.2.3]/           | three numbers               |
        | demo://[::1.2.3.4.5]/       | five numbers                |
        | demo://[::1.2.3.]/          | an empty number             |
        | demo://[::1..3.4]/          | an empty number             |
        | demo://[::.2.3.4]/          | an empty number             |
        | demo://[::1.2.3.4.]/        | a last dot                  |
        | demo://[::1.2.3:4]/         | a colon for a dot           |
        | demo://[example.com]/       | a name                      |

    Scenario: Without "::" there are exactly eight pieces
      Given ${n} is each of [0, 1, 2, 3, 4, 5, 6, 8, 9]
      When the URI "demo://[${repeat(`1:`, n)}2]" is parsed
      Then it is rejected

    Scenario: Without "::" exactly six pieces precede an IPv4 address
      Given ${n} is each of [0, 1, 2, 3, 4, 5, 7, 8]
      When the URI "demo://[${repeat(`1:`, n)}1.2.3.4]" is parsed
      Then it is rejected

    Scenario: "::" may stand anywhere among at most six pieces
      Given each row of:
        | tail          | pieces | inHex         |
        |               | 0      |               |
        | b             | 1      | b             |
        | b:c           | 2      | b:c           |
        | 1.2.3.4       | 2      | 102:304       |
        | b:c:d         | 3      | b:c:d         |
        | b:1.2.3.4     | 3      | b:102:304     |
        | b:c:d:e       | 4      | b:c:d:e       |
        | b:c:1.2.3.4   | 4      | b:c:102:304   |
        | b:c:d:e:f     | 5      | b:c:d:e:f     |
        | b:c:d:1.2.3.4 | 5      | b:c:d:102:304 |
      And ${more} is each number from 0 to ${5 - pieces}
      And ${head} is each of ["", "${repeat(`1:`, more)}a"]
      When the URI "demo://[${head}::${tail}]" is parsed
      Then the host is "[${head}::${tail}]"
      And the host may also be "[${head}::${inHex}]"

    Scenario: "::" may stand for a single piece, which RFC 5952 would write out
      Given each row of:
        | head          | tail              | advised             |
        |               | b:c:d:e:f:1:2     | 0:b:c:d:e:f:1:2     |
        | a             | b:c:d:e:f:1       | a:0:b:c:d:e:f:1     |
        | 1:a           | b:c:d:e:f         | 1:a:0:b:c:d:e:f     |
        | 1:1:a         | b:c:d:e           | 1:1:a:0:b:c:d:e     |
        | 1:1:1:a       | b:c:d             | 1:1:1:a:0:b:c:d     |
        | 1:1:1:1:a     | b:c               | 1:1:1:1:a:0:b:c     |
        | 1:1:1:1:1:a   | b                 | 1:1:1:1:1:a:0:b     |
        | 1:1:1:1:1:1:a |                   | 1:1:1:1:1:1:a:0     |
        |               | b:c:d:e:f:1.2.3.4 | 0:b:c:d:e:f:102:304 |
        | a             | b:c:d:e:1.2.3.4   | a:0:b:c:d:e:102:304 |
        | 1:a           | b:c:d:1.2.3.4     | 1:a:0:b:c:d:102:304 |
        | 1:1:a         | b:c:1.2.3.4       | 1:1:a:0:b:c:102:304 |
        | 1:1:1:a       | b:1.2.3.4         | 1:1:1:a:0:b:102:304 |
        | 1:1:1:1:a     | 1.2.3.4           | 1:1:1:1:a:0:102:304 |
      When the URI "demo://[${head}::${tail}]" is parsed
      Then the host is "[${head}::${tail}]"
      And the host may also be "[${advised}]"

    Scenario: A leading "::" may stand for two pieces
      Given each row of:
        | tail            | inHex           |
        | b:c:d:e:f:1     | b:c:d:e:f:1     |
        | b:c:d:e:1.2.3.4 | b:c:d:e:102:304 |
      When the URI "demo://[::${tail}]" is parsed
      Then the host is "[::${tail}]"
      And the host may also be "[::${inHex}]"

    Scenario: Among eight or nine pieces "::" has nothing to stand for
      Given ${pieces} is each of [8, 9]
      And each row of:
        | last    | size |
        | b       | 1    |
        | 1.2.3.4 | 2    |
      And ${before} is each number from 1 to ${pieces - size}
      When the URI "demo://[${repeat(`1:`, before)}:${repeat(`2:`, pieces - size - before)}${last}]" is parsed
      Then it is rejected

    Scenario Outline: Nor has it at either end of eight pieces
      When the URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri                            | why              |
        | demo://[::1:2:3:4:5:6:7:8]     | first            |
        | demo://[1:2:3:4:5:6:7:8::]     | last             |
        | demo://[::1:2:3:4:5:6:1.2.3.4] | first, with IPv4 |
        | demo://[1:2:3:4:5:6:1.2.3.4::] | last, with IPv4  |

    Scenario: Every piece takes four digits but not five, even with a leading zero
      Given ${n} is each number from 0 to 7
      And ${before} is "${repeat(`1:`, n)}"
      And ${after} is "${repeat(`:2`, 7 - n)}"
      When the URI "demo://[${before}abcd${after}]" is parsed
      Then the host is "[${before}abcd${after}]"
      When the URI "demo://[${before}0abcd${after}]" is parsed
      Then it is rejected

  Rule: RFC 3986 has no zone identifiers
    RFC 6874 added `%25` and a zone to the grammar, and RFC 9844 withdrew that in 2025. A parser
    that still takes the form does not fail.

    Scenario Outline: A zone in any other form is an error
      When the URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri                    | why                     |
        | demo://[fe80::1%eth0]/ | a bare "%"              |
        | demo://[fe80::1%1]/    | a bare "%" and a number |
        | demo://[::1.2.3.4%a]/  | a bare "%" after IPv4   |
        | demo://[::1.2.3.4%61]/ | another triplet         |
        | demo://[fe80::1%]/     | a bare "%" and no zone  |
        | demo://[fe80::1%25]/   | an empty zone           |

    Scenario: The form of RFC 6874 is outside the grammar
      See https://www.rfc-editor.org/rfc/rfc3986#section-3.2.2
      See https://www.rfc-editor.org/rfc/rfc6874#section-2

      When the URI "demo://[fe80::1%25eth0]/" is parsed
      Then it is rejected
      And the host may also be "[fe80::1%25eth0]"

    @optional
    Scenario: It should be refused, now that RFC 6874 is obsolete
      See https://www.rfc-editor.org/errata/eid8552

      When the URI "demo://[fe80::a%25en1]/" is parsed
      Then it is rejected

  Rule: IPvFuture is "v", a version in hex, a dot and an address
    An unknown version is an error only when the URI is dereferenced.

    Scenario Outline: A literal of a future format parses
      When the URI "demo://<host>:1/" is parsed
      Then the host is "<host>"
      And the port is "1"

      Examples:
        | host                  | why                     |
        | [v1.a]                | the shortest            |
        | [v0.0]                | version zero            |
        | [vabcdef0123456789.a] | a version of any length |
        | [v7.a:b::c:::]        | any colons              |
        | [v7..]                | the address is a dot    |
        | [v7.fe80::a+en1]      | sub-delimiters          |

    Scenario Outline: Each of its four parts is required
      When the URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri              | why                 |
        | demo://[v]/      | only "v"            |
        | demo://[v.a]/    | no version          |
        | demo://[v1]/     | no dot              |
        | demo://[v1a]/    | no dot              |
        | demo://[v1:a]/   | a colon for the dot |
        | demo://[v1.]/    | no address          |
        | demo://[1.a]/    | no "v"              |
        | demo://[w1.a]/   | another letter      |
        | demo://[vv1.a]/  | "v" twice           |
        | demo://[v1.%41]/ | no percent-encoding |
        | demo://[v1.é]/   | not ASCII           |

  Rule: Square brackets enclose a whole host and nothing else

    @misconception
    Scenario: Square brackets do appear in URLs
      RFC 1738 called them unsafe. Since RFC 2732 they delimit an IP literal, and they are still
      not allowed anywhere else.

      When the URI "http://[2001:db8::1]:8080/" is parsed
      Then the host is "[2001:db8::1]"
      And the port is "8080"
      When the URL "http://[2001:db8::1]:8080/" is parsed
      Then the href is "http://[2001:db8::1]:8080/"
      When the URI "http://example.com/?a[]=1" is parsed
      Then it is rejected

    Scenario Outline: Brackets that are unpaired or out of place are errors
      When the URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri                   | why                                 |
        | demo://[              | the text ends                       |
        | demo://[::1           | not closed                          |
        | demo://[::1/          | not closed before the path          |
        | demo://[v1.a          | a future literal that is not closed |
        | demo://::1]/          | not opened                          |
        | demo://::1/           | no brackets                         |
        | demo://2001:db8::1/   | no brackets                         |
        | demo://[[::1]]/       | doubled                             |
        | demo://[::1]]/        | closed twice                        |
        | demo://[::1][::1]/    | two literals                        |
        | demo://a[::1]/        | text before                         |
        | demo://[::1]a/        | text after                          |
        | demo://[::1].example/ | a name after                        |
        | demo://[::1]80/       | a port without its colon            |
        | demo://h:[::1]/       | in the port                         |
        | demo:[::1]            | in a rootless path                  |
        | demo:/[::1]           | in a path                           |
        | demo:#[1]             | in a fragment                       |
        | [::1]                 | without "//"                        |
        | demo://%5B%3A%3A1]/   | opened by a triplet                 |
        | //[::1/               | not closed, with no scheme          |
        | //v1.a]/              | not opened, with no scheme          |

    Scenario: An IP literal needs no scheme before it
      Given ${host} is each of ["[::1]", "[2001:db8::7]", "[::ffff:192.0.2.1]", "[v1.a]"]
      When the URI "//${host}:1/" is parsed
      Then the host is "${host}"
      And the port is "1"
