Feature: IPv6 addresses
  An IPv6 address stands in brackets, in a URL of any scheme. It is eight 16-bit pieces in hex,
  separated by colons. One `::` can stand for a run of zero pieces, and the last two pieces can be
  written as an IPv4 address. Each address has many spellings and one serialization.

  Rule: A host that starts with a bracket must be an IPv6 address in brackets
    Between the brackets a colon does not start the port.
    See https://url.spec.whatwg.org/#concept-host-parser
    See https://url.spec.whatwg.org/#host-state

    Scenario Outline: In every kind of URL
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                    | href                   | why                |
        | http://[2001:db8::1]   | http://[2001:db8::1]/  |                    |
        | https://[::1]:8443/a   | https://[::1]:8443/a   |                    |
        | ws://ann:pw@[::1]:8?q  | ws://ann:pw@[::1]:8/?q |                    |
        | ftp://[::1]#f          | ftp://[::1]/#f         |                    |
        | http://[::80]/         | http://[::80]/         |                    |
        | file://[0::01]/a       | file://[::1]/a         |                    |
        | demo://[0::A]          | demo://[::a]           | not an opaque host |
        | demo://[::1.2.3.4]:8/a | demo://[::102:304]:8/a |                    |

    Scenario Outline: Exactly one pair of brackets encloses the whole host
      When the URL "http://<host>/" is parsed
      Then it is rejected
      When the URL "file://<host>/" is parsed
      Then it is rejected
      When the URL "demo://<host>/" is parsed
      Then it is rejected

      Examples:
        | host          | why                                                |
        | [             |                                                    |
        | ]             |                                                    |
        | []            |                                                    |
        | [::1          |                                                    |
        | [::11         | dropping the last character would leave an address |
        | [::1:8        |                                                    |
        | ::1]          |                                                    |
        | ::1           |                                                    |
        | 2001:db8::1   |                                                    |
        | [[::1]]       |                                                    |
        | [[::1]        |                                                    |
        | [::1]]        |                                                    |
        | [::1][::1]    |                                                    |
        | [::1]a        |                                                    |
        | [::1]8        |                                                    |
        | [::1].        |                                                    |
        | a[::1]        |                                                    |
        | [::1]:[8]     |                                                    |
        | [::1/]        |                                                    |
        | [::1?]        |                                                    |
        | [::1#]        |                                                    |
        | [::1%5D       |                                                    |
        | %5B::1]       |                                                    |
        | [example.com] |                                                    |
        | [192.0.2.1]   |                                                    |
        | [v1.a]        | the IPvFuture of RFC 3986                          |

    Scenario: No shape of address takes a spare bracket
      Given ${address} is each of ["::", "1:2:3:4:5:6:7::", "::2:3:4:5:6:7:8", "1:2:3:4:5:6:7:8", "::1.2.3.4", "1:2:3:4:5:6:1.2.3.4"]
      And ${host} is each of ["[[${address}]", "[${address}]]"]
      When the URL "http://${host}/" is parsed
      Then it is rejected

    Scenario: An address is not percent-decoded or mapped, as a domain is
      Given each row of:
        | before     | plain | wide | after      |
        |            | [     | ［    | ::1.2.3.4] |
        | [          | :     | ：    | :]         |
        | [:         | :     | ：    | ]          |
        | [:         | :     | ：    | 1.2.3.4]   |
        | [          | a     | ａ    | ::1.2.3.4] |
        | [::a       | :     | ：    | 1.2.3.4]   |
        | [::        | 1     | １    | .2.3.4]    |
        | [::1       | .     | ．    | 2.3.4]     |
        | [::1.2.3   | .     | ．    | 4]         |
        | [::1.2.3.  | 4     | ４    | ]          |
        | [::1.2.3.4 | ]     | ］    |            |
      And ${c} is each of ["${percent(plain)}", "${wide}"]
      When the URL "http://${before}${c}${after}/" is parsed
      Then it is rejected

    Scenario: A soft hyphen, which a domain ignores, is a failure at each position
      Given ${host} is each of ["[::1.2.3.4]", "[1:2:3:4:5:6:7::]"]
      And ${before} and ${after} are each split of "${host}"
      When the URL "http://${before}\u{AD}${after}/" is parsed
      Then it is rejected

  Rule: A piece is one to four hex digits
    It is written back in lower case, without leading zeros.
    See https://url.spec.whatwg.org/#concept-ipv6-parser
    See https://url.spec.whatwg.org/#concept-ipv6-serializer

    Scenario Outline: Case and leading zeros are normalized
      When the URL "http://[<written>]/" is parsed
      Then the href is "http://[<result>]/"

      Examples:
        | written                                 | result                                  | why       |
        | 1:2:3:4:5:6:7:8                         | 1:2:3:4:5:6:7:8                         |           |
        | 2001:0DB8:00A0:000b:C:0d:00e:F000       | 2001:db8:a0:b:c:d:e:f000                |           |
        | FFFF:FFFF:FFFF:FFFF:FFFF:FFFF:FFFF:FFFF | ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff |           |
        | f:10:ff:100:fff:1000:7fff:8000          | f:10:ff:100:fff:1000:7fff:8000          |           |
        | 0001:0010:0100:1000:0101:1001:0110:1010 | 1:10:100:1000:101:1001:110:1010         |           |
        | aBcD::                                  | abcd::                                  |           |
        | ::010                                   | ::10                                    | not octal |

    Scenario: Each hex digit in each place
      Given ${d} is each code point of "123456789abcdefABCDEF"
      And ${l} is "${lower(d)}"
      When the URL "http://[${d}000:${d}00:${d}0:${d}::]/" is parsed
      Then the href is "http://[${l}000:${l}00:${l}0:${l}::]/"

    Scenario Outline: A fifth digit is a failure, even a zero
      When the URL "http://[<written>]/" is parsed
      Then it is rejected

      Examples:
        | written              | why            |
        | ::10000              |                |
        | ::00001              |                |
        | 00000::              |                |
        | 12345::              |                |
        | 1:2:3:0ffff:5:6:7:8  |                |
        | 1:2:3:4:5:6:7:88888  |                |
        | 1:2:3:4:5:6:77778888 | not two pieces |
        | ::100000001          |                |

    Scenario: Any other ASCII code point in a piece is a failure
      Given ${c} is each code point of U+0000 to U+007F except U+0009, U+000A, U+000D and "0123456789abcdefABCDEF:"
      When the URL "http://[1::2${c}3]/" is parsed
      Then it is rejected

    Scenario Outline: There are no zones, escapes, signs or spaces
      When the URL "http://[<written>]/" is parsed
      Then it is rejected

      Examples:
        | written        | why                                 |
        | fe80::1%eth0   |                                     |
        | fe80::1%25eth0 | the zone syntax of RFC 6874         |
        | fe80::1%1      |                                     |
        | ::%31          |                                     |
        | %3A%3A1        |                                     |
        | ::0x1          |                                     |
        | ::+1           |                                     |
        | ::-1           |                                     |
        | ::g            |                                     |
        | G::            |                                     |
        | \u{20}::1      |                                     |
        | ::1\u{20}      |                                     |
        | ::１           | a full-width digit                  |
        | ::ı            | the low byte of U+0131 is that of 1 |
        | ::š            | the low byte of U+0161 is that of a |
        | ::1\u{AD}      | IDNA would ignore it                |

  Rule: Without a double colon there are exactly eight pieces
    See https://url.spec.whatwg.org/#concept-ipv6-parser

    Scenario: Fewer or more are a failure
      Given ${n} is each of [1, 2, 3, 4, 5, 6, 7, 9, 10, 16, 17]
      When the URL "http://[${repeat(`1:`, n - 1)}1]/" is parsed
      Then it is rejected

  Rule: A single colon stands only between two pieces
    See https://url.spec.whatwg.org/#concept-ipv6-parser

    Scenario Outline: It cannot start or end an address
      When the URL "http://[<written>]/" is parsed
      Then it is rejected

      Examples:
        | written          |
        | :                |
        | :1               |
        | 1:               |
        | :1:2:3:4:5:6:7   |
        | :1:2:3:4:5:6:7:8 |
        | 1:2:3:4:5:6:7:   |
        | 1:2:3:4:5:6:7:8: |
        | :1::2            |
        | :11::2           |
        | 1::2:            |
        | ::1:             |
        | :1::             |

  Rule: One double colon stands for one or more zero pieces
    The pieces after it move to the end of the address.
    See https://url.spec.whatwg.org/#concept-ipv6-parser

    Scenario Outline: At the start, inside or at the end
      When the URL "http://[<written>]/" is parsed
      Then the href is "http://[<result>]/"

      Examples:
        | written         | result          | why                 |
        | ::              | ::              |                     |
        | ::1             | ::1             |                     |
        | 1::             | 1::             |                     |
        | 1::8            | 1::8            |                     |
        | 1:2::6:7:8      | 1:2::6:7:8      |                     |
        | 1::4:5:6:7:8    | 1::4:5:6:7:8    |                     |
        | ::3:4:5:6:7:8   | ::3:4:5:6:7:8   |                     |
        | 1:2:3:4:5:6::   | 1:2:3:4:5:6::   |                     |
        | ::2:3:4:5:6:7:8 | 0:2:3:4:5:6:7:8 | a single zero piece |
        | 1:2:3::5:6:7:8  | 1:2:3:0:5:6:7:8 |                     |
        | 1:2:3:4:5:6:7:: | 1:2:3:4:5:6:7:0 |                     |

    Scenario: Each number of pieces before and after it, up to six in all
      Given each row of:
        | before    | room |
        |           | 6    |
        | 1         | 5    |
        | 1:2       | 4    |
        | 1:2:3     | 3    |
        | 1:2:3:4   | 2    |
        | 1:2:3:4:5 | 1    |
      And ${n} is each number from 1 to ${room}
      And ${after} is "a${repeat(`:b`, n - 1)}"
      When the URL "http://[${before}::${after}]/" is parsed
      Then the href is "http://[${before}::${after}]/"
      When the URL "http://[${after}::${before}]/" is parsed
      Then the href is "http://[${after}::${before}]/"

    Scenario: With seven pieces it stands for one zero
      Given ${left} is each number from 1 to 6
      And ${before} is "${repeat(`1:`, left)}"
      And ${after} is "${repeat(`:2`, 7 - left)}"
      When the URL "http://[${before}${after}]/" is parsed
      Then the href is "http://[${before}0${after}]/"

    Scenario: With eight or nine pieces there is no room for it
      Given ${total} is each of [8, 9]
      And ${left} is each number from 1 to ${total - 1}
      When the URL "http://[${repeat(`1:`, left)}${repeat(`:2`, total - left)}]/" is parsed
      Then it is rejected

    Scenario Outline: It cannot stand for nothing, or appear twice
      When the URL "http://[<written>]/" is parsed
      Then it is rejected

      Examples:
        | written           |
        | ::1:2:3:4:5:6:7:8 |
        | 1:2:3:4:5:6:7:8:: |
        | ::0:0:0:0:0:0:0:0 |
        | :::               |
        | ::::              |
        | :::1              |
        | 1:::              |
        | 1:::2             |
        | ::1::             |
        | ::1::2            |
        | 1::2::            |
        | 1::2::3           |
        | 1:2::4:5::7:8     |

  Rule: The last two pieces can be written as an IPv4 address
    They are written back in hex.
    See https://url.spec.whatwg.org/#concept-ipv6-parser

    Scenario Outline: Two bytes make a piece
      When the URL "http://[<written>]/" is parsed
      Then the href is "http://[<result>]/"

      Examples:
        | written                   | result              |
        | ::192.0.2.1               | ::c000:201          |
        | ::ffff:192.0.2.1          | ::ffff:c000:201     |
        | 64:ff9b::255.255.255.255  | 64:ff9b::ffff:ffff  |
        | 1:2:3:4:5:6:7.8.9.10      | 1:2:3:4:5:6:708:90a |
        | 1:2:3:4::5.6.7.8          | 1:2:3:4::506:708    |
        | 1:2:3:4:5::6.7.8.9        | 1:2:3:4:5:0:607:809 |
        | ::2:3:4:5:6:7.8.9.10      | 0:2:3:4:5:6:708:90a |
        | ::0.0.0.0                 | ::                  |
        | ::0.0.0.1                 | ::1                 |
        | ::1.0.0.0                 | ::100:0             |
        | 1:2:3:4:5:6:0.0.0.0       | 1:2:3:4:5:6::       |
        | 0:0:0:0:0:0:10.20.100.200 | ::a14:64c8          |

    Scenario: After each position and length of a double colon
      Given ${left} is each number from 1 to 4
      And ${right} is each number from 0 to ${4 - left}
      And ${pieces} is "${repeat(`a:`, left)}:${repeat(`b:`, right)}"
      When the URL "http://[${pieces}1.2.3.4]/" is parsed
      Then the href is "http://[${pieces}102:304]/"

    Scenario: After a leading double colon
      Given ${n} is each number from 0 to 4
      When the URL "http://[::${repeat(`b:`, n)}1.2.3.4]/" is parsed
      Then the href is "http://[::${repeat(`b:`, n)}102:304]/"

    Scenario: After a double colon that stands for one zero, and one that has no room
      Given ${left} is each number from 1 to 5
      And ${before} is "${repeat(`a:`, left)}"
      And ${after} is "${repeat(`b:`, 5 - left)}"
      When the URL "http://[${before}:${after}1.2.3.4]/" is parsed
      Then the href is "http://[${before}0:${after}102:304]/"
      When the URL "http://[${before}:${after}b:1.2.3.4]/" is parsed
      Then it is rejected

    Scenario: Without a double colon, exactly six pieces come first
      Given ${n} is each of [0, 1, 2, 3, 4, 5, 7, 8]
      When the URL "http://[${repeat(`a:`, n)}1.2.3.4]/" is parsed
      Then it is rejected

    Scenario Outline: It must come last, and must fit
      When the URL "http://[<written>]/" is parsed
      Then it is rejected

      Examples:
        | written               |
        | 1.2.3.4::             |
        | 1.2.3.4::1            |
        | ::1.2.3.4:5           |
        | ::1.2.3.4:            |
        | 1:2:3:4:5:1.2.3.4:8   |
        | 1:2:3:4:1.2.3.4::     |
        | ::1.2.3.4:5.6.7.8     |
        | ::1:2:3:4:5:6:1.2.3.4 |
        | 1:2:3:4:5:6::1.2.3.4  |
        | :1.2.3.4              |

  Rule: An IPv4 address inside an IPv6 address is four plain decimal numbers
    None of the other spellings of IPv4 is allowed here.
    See https://url.spec.whatwg.org/#concept-ipv6-parser

    Scenario Outline: Other numbers of parts are a failure
      When the URL "http://[<written>]/" is parsed
      Then it is rejected

      Examples:
        | written               |
        | ::1.                  |
        | ::1.2                 |
        | ::1.2.                |
        | ::1.2.3               |
        | ::1.2.3.              |
        | ::1.2.3.4.            |
        | ::1.2.3.4.5           |
        | ::1.2.3.4.5.6         |
        | ::.                   |
        | ::.1.2.3              |
        | ::.1.2.3.4            |
        | ::1..3.4              |
        | ::1.2..3.4            |
        | ::1.2:3.4             |
        | ::1.2.3,4             |
        | 1:2:3:4:5:6:1.2       |
        | 1:2:3:4:5:6:1.2.3     |
        | 1:2:3:4:5:6:1.2.3.4.5 |
        | 1:2:3:4:5:6:7:1.2     |

    Scenario Outline: A leading zero is a failure, and does not mean octal
      When the URL "http://[<written>]/" is parsed
      Then it is rejected

      Examples:
        | written                |
        | ::1.02.3.4             |
        | ::ffff:192.168.001.001 |
        | 1:2:3:4:5:6:0177.0.0.1 |

    Scenario: Each part is a number from 0 to 255
      Given ${n} is each of [0, 9, 10, 99, 100, 199, 200, 249, 250, 255]
      And each row of:
        | address    | high           | low            |
        | ${n}.1.1.1 | ${n * 256 + 1} | 257            |
        | 1.${n}.1.1 | ${256 + n}     | 257            |
        | 1.1.${n}.1 | 257            | ${n * 256 + 1} |
        | 1.1.1.${n} | 257            | ${256 + n}     |
      When the URL "http://[::${address}]/" is parsed
      Then the href is "http://[::${lower(hex(high, 1))}:${lower(hex(low, 1))}]/"

    Scenario: Anything else in any part is a failure
      Given ${n} is each of ["256", "260", "300", "1000", "65537", "4294967297", "00", "01", "010", "0001", "0x1", "a", "1a", "+1", "-1", "\u{661}"]
      And ${address} is each of ["${n}.2.3.4", "1.${n}.3.4", "1.2.${n}.4", "1.2.3.${n}"]
      When the URL "http://[::${address}]/" is parsed
      Then it is rejected

    Scenario: No part is octal or hexadecimal, however long it is
      Given ${part} is each of ["0111", "00111", "0x1", "0x001"]
      And ${address} is each of ["${part}.2.3.4", "1.${part}.3.4", "1.2.3.${part}"]
      When the URL "http://[::${address}]/" is parsed
      Then it is rejected

  Rule: The first longest run of two or more zero pieces is written as a double colon
    Where the input had its `::` makes no difference.
    See https://url.spec.whatwg.org/#find-the-ipv6-address-compressed-piece-index
    See https://url.spec.whatwg.org/#concept-ipv6-serializer

    Scenario Outline: The run is found afresh
      When the URL "http://[<written>]/" is parsed
      Then the href is "http://[<result>]/"

      Examples:
        | written                                 | result               | why                                          |
        | 0:0:0:0:0:0:0:0                         | ::                   |                                              |
        | 0000:0000:0000:0000:0000:0000:0000:0001 | ::1                  |                                              |
        | 0::0                                    | ::                   |                                              |
        | 1:0::0:8                                | 1::8                 |                                              |
        | 0:0::1:0                                | ::1:0                |                                              |
        | 2001:db8:0:7:6:5:4:3                    | 2001:db8:0:7:6:5:4:3 | one zero is not a run                        |
        | 0:1:0:1:0:1:0:1                         | 0:1:0:1:0:1:0:1      |                                              |
        | 1:0:1:0:1:0:1:0                         | 1:0:1:0:1:0:1:0      |                                              |
        | 1::4:0:0:0:8                            | 1:0:0:4::8           | the later run is longer                      |
        | 1:0:0:4::7:8                            | 1::4:0:0:7:8         | of two equal runs, the first                 |
        | 0:0:3:4:5:6::                           | ::3:4:5:6:0:0        |                                              |
        | ::3:4:5:0:0:0                           | 0:0:3:4:5::          |                                              |
        | 0:0:3:0:0:6:0:0                         | ::3:0:0:6:0:0        |                                              |
        | 0:2:0:0:5:6:0:0                         | 0:2::5:6:0:0         |                                              |
        | 0:2:0:4:0:0:7:0                         | 0:2:0:4::7:0         |                                              |
        | 0:2:0:4:5:0:0:0                         | 0:2:0:4:5::          |                                              |
        | 0:0:3:0:5:0:0:0                         | 0:0:3:0:5::          | runs are not added together                  |
        | 0:0:0:4:0:6:0:0                         | ::4:0:6:0:0          |                                              |
        | 10:0:0:0:100:0:0:1000                   | 10::100:0:0:1000     | the zero digits of other pieces do not count |
        | 1:2:3:4:5:a0:0:8                        | 1:2:3:4:5:a0:0:8     |                                              |

    Scenario: One zero in each position stays
      Given ${left} is each number from 0 to 7
      And ${address} is "${repeat(`1:`, left)}0${repeat(`:2`, 7 - left)}"
      When the URL "http://[${address}]/" is parsed
      Then the href is "http://[${address}]/"

    Scenario: A run of each length at the start or the end
      Given ${run} is each number from 2 to 7
      When the URL "http://[${repeat(`0:`, run)}${repeat(`1:`, 7 - run)}1]/" is parsed
      Then the href is "http://[::${repeat(`1:`, 7 - run)}1]/"
      When the URL "http://[1${repeat(`:1`, 7 - run)}${repeat(`:0`, run)}]/" is parsed
      Then the href is "http://[1${repeat(`:1`, 7 - run)}::]/"

    Scenario: A run of each length in each position inside
      Given ${run} is each number from 2 to 6
      And ${left} is each number from 1 to ${7 - run}
      And ${before} is "${repeat(`1:`, left)}"
      And ${after} is "${repeat(`:2`, 8 - run - left)}"
      When the URL "http://[${before}0${repeat(`:0`, run - 1)}${after}]/" is parsed
      Then the href is "http://[${before}${after}]/"

    Scenario: A run at either end wins over a shorter one
      Given ${long} is each number from 2 to 6
      And ${short} is each number from 1 to ${min(long - 1, 7 - long)}
      And ${gap} is each number from 1 to ${8 - long - short}
      And ${others} is ${8 - long - short - gap}
      And ${after} is "${repeat(`:1`, gap)}${repeat(`:0`, short)}${repeat(`:2`, others)}"
      And ${before} is "${repeat(`2:`, others)}${repeat(`0:`, short)}${repeat(`1:`, gap)}"
      When the URL "http://[0${repeat(`:0`, long - 1)}${after}]/" is parsed
      Then the href is "http://[:${after}]/"
      When the URL "http://[${before}${repeat(`0:`, long - 1)}0]/" is parsed
      Then the href is "http://[${before}:]/"

    Scenario: A run inside wins over a shorter one on either side
      Given ${long} is each number from 2 to 5
      And ${short} is each number from 1 to ${min(long - 1, 6 - long)}
      And ${gap} is each number from 1 to ${7 - long - short}
      And ${edge} is each number from 1 to ${8 - long - short - gap}
      And ${others} is ${8 - long - short - gap - edge}
      And ${run} is "0${repeat(`:0`, long - 1)}"
      And ${after} is "${repeat(`:1`, gap)}${repeat(`:0`, short)}${repeat(`:2`, others)}"
      And ${before} is "${repeat(`2:`, others)}${repeat(`0:`, short)}${repeat(`1:`, gap)}"
      When the URL "http://[${repeat(`3:`, edge)}${run}${after}]/" is parsed
      Then the href is "http://[${repeat(`3:`, edge)}${after}]/"
      When the URL "http://[${before}${run}${repeat(`:3`, edge)}]/" is parsed
      Then the href is "http://[${before}${repeat(`:3`, edge)}]/"

    Scenario: Of two equal runs the first wins, at the start
      Given ${run} is each number from 2 to 3
      And ${gap} is each number from 1 to ${8 - 2 * run}
      And ${after} is "${repeat(`:1`, gap)}${repeat(`:0`, run)}${repeat(`:2`, 8 - 2 * run - gap)}"
      When the URL "http://[0${repeat(`:0`, run - 1)}${after}]/" is parsed
      Then the href is "http://[:${after}]/"

    Scenario: Of two equal runs the first wins, inside
      Given ${run} is each number from 2 to 3
      And ${left} is each number from 1 to ${7 - 2 * run}
      And ${gap} is each number from 1 to ${8 - 2 * run - left}
      And ${after} is "${repeat(`:1`, gap)}${repeat(`:0`, run)}${repeat(`:2`, 8 - 2 * run - left - gap)}"
      When the URL "http://[${repeat(`3:`, left)}0${repeat(`:0`, run - 1)}${after}]/" is parsed
      Then the href is "http://[${repeat(`3:`, left)}${after}]/"
