Feature: ASCII domains
  The host of a special URL is an IPv6 address if it is in brackets, an IPv4 address if it ends in a
  number, and otherwise a domain. A domain is percent-decoded, lower-cased and searched for a short
  list of forbidden characters. The parser does not ask whether DNS could hold the name.

  This feature is about domains that are ASCII once decoded. Others go through IDNA.

  Rule: A domain is lower-cased
    See https://url.spec.whatwg.org/#concept-domain-to-ascii

    Scenario Outline: Only the host changes case
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                                   | href                                  | why                 |
        | http://EXAMPLE.COM/                   | http://example.com/                   |                     |
        | https://Www.Example.Com:8443/Path?Q#F | https://www.example.com:8443/Path?Q#F |                     |
        | ftp://Ann:Pw@HOST/                    | ftp://Ann:Pw@host/                    |                     |
        | ws://example.coM                      | ws://example.com/                     |                     |
        | wss://A                               | wss://a/                              |                     |
        | file://SERVER/Share                   | file://server/Share                   |                     |
        | http://ABCDEFGHIJKLMNOPQRSTUVWXYZ/    | http://abcdefghijklmnopqrstuvwxyz/    |                     |
        | http://A_B-1.C/                       | http://a_b-1.c/                       | only letters change |

  Rule: A domain need not be a valid DNS name
    Labels may be empty or of any length, and may hold hyphens anywhere and most punctuation. A
    final dot is kept, and makes a different host.
    See https://url.spec.whatwg.org/#concept-domain-to-ascii

    Scenario Outline: The name is kept as it is
      When the URL "http://<written>/" is parsed
      Then the href is "http://<written>/"

      Examples:
        | written           |
        | localhost         |
        | example.com.      |
        | example.com..     |
        | .example.com      |
        | a..b              |
        | .                 |
        | ..                |
        | ...               |
        | -                 |
        | -a.example        |
        | a-.example        |
        | ab--c.example     |
        | _sip._tcp.example |
        | *.example         |
        | 3com.example      |
        | 1.2.3.example     |
        | a+b,c;d=e.example |
        | {a}.example       |

    Scenario: The limits of 63 bytes a label and 253 a name do not apply
      Given ${n} is each of [63, 64, 253, 254, 255, 256]
      When the URL "http://${repeat(`a`, n)}/" is parsed
      Then the href is "http://${repeat(`a`, n)}/"
      When the URL "http://${repeat(`a.`, n)}b/" is parsed
      Then the href is "http://${repeat(`a.`, n)}b/"

    Scenario: Each visible ASCII character that is not forbidden
      Given ${scheme} is each of ["http", "file"]
      And ${c} is each code point of U+0021 to U+007E except "#%/:<>?@[\u{5C}]^|"
      When the URL "${scheme}://a${c}b/" is parsed
      Then the href is "${scheme}://a${lower(c)}b/"

    Scenario: Punctuation that is not forbidden may also stand beside non-ASCII text
      Given ${c} is each code point of "!\u{22}$&'()*+,;=_`{}~"
      When the URL "http://${c}é/" is parsed
      Then the href is "http://xn--${c}-bga/"

    Scenario: A sign that decomposes into ASCII punctuation and a stroke is allowed
      Given each row of:
        | sign | ascii       |
        | ≠    | xn--9ca742o |
        | ≮    | xn--9ca572o |
        | ≯    | xn--9ca772o |
      When the URL "http://${sign}é/" is parsed
      Then the href is "http://${ascii}/"

  Rule: A domain is percent-decoded once
    The decoding comes after the URL has been cut into parts and before every check of the host.
    See https://url.spec.whatwg.org/#concept-host-parser

    Scenario Outline: An escape stands for its character
      When the URL "http://<written>/" is parsed
      Then the href is "http://<result>/"

      Examples:
        | written       | result      | why                                  |
        | ex%61mple.com | example.com |                                      |
        | %45XAMPLE.com | example.com | decoded, then lower-cased            |
        | example%2Ecom | example.com |                                      |
        | example%2ecom | example.com |                                      |
        | example.co%6D | example.com |                                      |
        | %6a%6B%4c     | jkl         |                                      |
        | %2e           | .           |                                      |
        | %2D%5f        | -_          |                                      |
        | a%31          | a1          |                                      |
        | A%2Db         | a-b         | capitals on either side of an escape |
        | a%2DB         | a-b         |                                      |
        | %5A           | z           |                                      |

    Scenario: The escape of each visible ASCII character that is not forbidden
      Given ${c} is each code point of U+0021 to U+007E except "#%/:<>?@[\u{5C}]^|"
      When the URL "http://a${percent(c)}b/" is parsed
      Then the href is "http://a${lower(c)}b/"

    Scenario Outline: A percent sign that is left over is a failure
      When the URL "http://<written>/" is parsed
      Then it is rejected

      Examples:
        | written  | why                      |
        | %        |                          |
        | a%       |                          |
        | a%4      |                          |
        | a%4g     |                          |
        | a%g1     |                          |
        | %%41     |                          |
        | a%25b    |                          |
        | a%2541   | decoded once, it is a%41 |
        | a%%34%31 | so is this               |
        | a%u0041  |                          |
        | a%+1     |                          |

  Rule: Delimiters, spaces and controls are forbidden in a domain
    The forbidden domain code points are the C0 controls, space, U+007F and `#%/:<>?@[\]^|`.
    Escaping one does not help, because the check comes after decoding.
    See https://url.spec.whatwg.org/#forbidden-domain-code-point
    See https://url.spec.whatwg.org/#concept-domain-to-ascii

    Scenario: A forbidden code point is a failure
      Given ${scheme} is each of ["http", "file"]
      And ${c} is each code point of U+0000, U+0020 and "%[]"
      When the URL "${scheme}://a${c}z/" is parsed
      Then it is rejected
      When the URL "${scheme}://${c}z/" is parsed
      Then it is rejected
      When the URL "${scheme}://a${c}/" is parsed
      Then it is rejected

    Scenario: The escape of a forbidden code point is a failure
      Given ${scheme} is each of ["http", "file"]
      And ${c} is each code point of U+0000, U+0009, U+000A, U+000D, U+0020 and "#%/:?@[\u{5C}]"
      When the URL "${scheme}://a${percent(c)}z/" is parsed
      Then it is rejected

    Scenario Outline: An escaped delimiter does not delimit
      When the URL "http://<written>/" is parsed
      Then it is rejected

      Examples:
        | written       |
        | host%3A80     |
        | ann%40host    |
        | host%2F       |
        | %5B%3A%3A1%5D |
        | %20host       |
        | host%20       |
        | host%0A       |

    @revision-2020-05-15
    Scenario: Angle brackets and the caret are forbidden
      Given ${scheme} is each of ["http", "file"]
      And ${c} is each code point of "<>^"
      And ${written} is each of ["${c}", "${percent(c)}"]
      When the URL "${scheme}://a${written}z/" is parsed
      Then it is rejected
      And before revision 2020-05-15 the href was "${scheme}://a${c}z/"

    @revision-2021-03-22
    Scenario: The vertical bar is forbidden
      Given ${scheme} is each of ["http", "file"]
      And ${written} is each of ["|", "%7C"]
      When the URL "${scheme}://a${written}z/" is parsed
      Then it is rejected
      And before revision 2021-03-22 the href was "${scheme}://a|z/"

    @revision-2022-01-28
    Scenario: Every other C0 control is forbidden, and U+007F
      Given ${c} is each code point of U+0001 to U+001F and U+007F except U+0009, U+000A and U+000D
      And each row of:
        | scheme | written       |
        | http   | ${c}          |
        | http   | ${percent(c)} |
        | file   | ${c}          |
      When the URL "${scheme}://a${written}z/" is parsed
      Then it is rejected
      And before revision 2022-01-28 the hostname was "a${c}z"

  Rule: The escapes in a domain must spell UTF-8
    The decoded bytes are read as UTF-8. Whatever is malformed becomes U+FFFD, which no domain may
    hold.
    See https://url.spec.whatwg.org/#concept-host-parser

    Scenario Outline: Well-formed sequences are the code points that they spell
      When the URL "http://<written>/" is parsed
      Then the href is "http://<result>/"

      Examples:
        | written        | result  | why                        |
        | %C3%A9         | xn--9ca | U+00E9                     |
        | %c3%a9         | xn--9ca |                            |
        | a%C2%ADb       | ab      | U+00AD, which IDNA ignores |
        | a%E2%80%8Bb    | ab      | U+200B, likewise           |
        | a%F3%A0%84%80b | ab      | U+E0100, likewise          |
        | %EF%BC%A1      | a       | U+FF21, a full-width A     |
        | %F0%9D%90%80   | a       | U+1D400, a bold A          |

    Scenario Outline: Malformed sequences are a failure
      When the URL "http://<written>/" is parsed
      Then it is rejected

      Examples:
        | written            | why                                               |
        | %C3A               | an ASCII letter where a continuation byte belongs |
        | %C3%41             |                                                   |
        | %C3                |                                                   |
        | a%C3.b             |                                                   |
        | %C3.%A9            |                                                   |
        | %A9                |                                                   |
        | %E9                | Latin-1                                           |
        | %C3%A9%A9          | a continuation byte too many                      |
        | %C3%C3%A9          |                                                   |
        | %C3é               |                                                   |
        | é%A9               |                                                   |
        | %E4%B8             |                                                   |
        | %E4%B8a            |                                                   |
        | %EAaa              | two ASCII letters where continuation bytes belong |
        | %F0aaa             |                                                   |
        | %E4a%AD            |                                                   |
        | %E4%38%AD          |                                                   |
        | %E4%F8%AD          |                                                   |
        | %E4%B8%ED          |                                                   |
        | %F0%9D%90          |                                                   |
        | %F0%9D%90a         |                                                   |
        | %F0%9Da%80         |                                                   |
        | %F0%1D%90%80       |                                                   |
        | %F0%9D%90%C0       |                                                   |
        | %C0%AE             | an overlong dot                                   |
        | %C1%A1             | an overlong a                                     |
        | %E0%81%A1          |                                                   |
        | %E0%83%A9          | an overlong U+00E9                                |
        | %F0%80%81%A1       |                                                   |
        | %F0%84%B8%AD       | an overlong U+4E2D                                |
        | %F8%80%80%81%A1    | five bytes                                        |
        | %ED%A0%80          | a surrogate                                       |
        | %ED%BF%BF          |                                                   |
        | %ED%A1%80%ED%B0%80 | U+20000 as two surrogates                         |
        | %F4%90%80%80       | above U+10FFFF                                    |
        | %EF%BF%BD          | U+FFFD itself                                     |
        | %FE%FF%00a         | UTF-16 with its byte order mark                   |

    Scenario: Each kind of byte above 0x7F, where it cannot stand
      Given ${byte} is each of ["80", "A0", "AD", "BF", "C0", "C1", "C2", "DF", "E0", "ED", "EF", "F0", "F4", "F5", "FF"]
      And ${host} is each of ["%${byte}", "a%${byte}z", "a%${byte}zzzz"]
      When the URL "https://${host}/" is parsed
      Then it is rejected

    Scenario: A lead byte before a byte that differs from a continuation only in its top bits
      Given ${byte} is each of ["29", "69", "E9"]
      When the URL "http://a%C3%${byte}/" is parsed
      Then it is rejected
      When the URL "file://a%C3%${byte}/" is parsed
      Then it is rejected

    Scenario: A first byte does not take what follows it as its other bytes
      Given ${first} is each of ["%C4", "%E2", "%ED", "%F0"]
      And ${rest} is each of ["@a", ":8", "é", "%a", "%al"]
      When the URL "file://${first}${rest}/" is parsed
      Then it is rejected
      Given the URL "http://h/"
      When its host is set to "${first}${rest}"
      Then the href is "http://h/"
      Given the URL "http://h/"
      When its hostname is set to "${first}${rest}"
      Then the href is "http://h/"
