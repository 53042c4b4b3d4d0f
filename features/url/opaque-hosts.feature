Feature: Opaque hosts
  The parser does not know what the host of a non-special URL means, so it changes as little as it
  can. Unless it is an IPv6 address in brackets, such a host is "opaque": checked for delimiters,
  with controls and non-ASCII text percent-encoded.

  Rule: An opaque host is not lower-cased, decoded or read as IPv4
    See https://url.spec.whatwg.org/#concept-opaque-host-parser

    Scenario Outline: It is kept as written
      When the URL "demo://<written>/" is parsed
      Then the href is "demo://<written>/"

      Examples:
        | written         | why                            |
        | Example.COM     |                                |
        | ex%61mple.com   |                                |
        | example%2ecom   | the hex digits keep their case |
        | %2F%40%3A       |                                |
        | %00             |                                |
        | %FF             | the bytes need not be UTF-8    |
        | localhost       |                                |
        | .               |                                |
        | ..              |                                |
        | XN--A           |                                |
        | 0               |                                |
        | 0x7F.1          |                                |
        | 192.0.2.010     |                                |
        | 192.0.2.1.      |                                |
        | 256.256.256.256 |                                |
        | 1.2.3.4.5       |                                |
        | example.09      |                                |
        | 4294967296      |                                |

    Scenario Outline: A percent sign need not start an escape
      When the URL "demo://<written>/" is parsed
      Then the href is "demo://<written>/"

      Examples:
        | written |
        | %       |
        | a%      |
        | a%4     |
        | %zz     |
        | %%41    |

  Rule: An opaque host encodes only controls and non-ASCII text
    It uses the C0 control percent-encode set. IDNA plays no part.
    See https://url.spec.whatwg.org/#concept-opaque-host-parser
    See https://url.spec.whatwg.org/#c0-control-percent-encode-set

    Scenario Outline: They are encoded as UTF-8
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                 | href                          | why                                     |
        | a://\u{2}/          | a://%02/                      |                                         |
        | demo://a\u{1F}:8    | demo://a%1F:8                 |                                         |
        | demo://\u{7F}       | demo://%7F                    |                                         |
        | demo://faß.example/ | demo://fa%C3%9F.example/      |                                         |
        | demo://É/           | demo://%C3%89/                |                                         |
        | demo://例。com/     | demo://%E4%BE%8B%E3%80%82com/ | the ideographic full stop is not mapped |
        | demo://a\u{AD}b/    | demo://a%C2%ADb/              |                                         |
        | demo://a／b/        | demo://a%EF%BC%8Fb/           |                                         |
        | demo://\u{A0}/      | demo://%C2%A0/                |                                         |
        | demo://😀/          | demo://%F0%9F%98%80/          |                                         |
        | demo://é%C3%a9/     | demo://%C3%A9%C3%a9/          |                                         |

    Scenario: Each ASCII code point that is not forbidden
      Given ${c} is each code point of U+0001 to U+007F except U+0009, U+000A, U+000D and " #/:<>?@[\u{5C}]^|"
      And ${out} is "${c}" with U+0001 to U+001F and U+007F percent-encoded
      When the URL "demo://a${c}b/" is parsed
      Then the href is "demo://a${out}b/"

    Scenario: Each punctuation mark stays between two characters that are encoded
      Given ${c} is each code point of "!\u{22}$%&'()*+,-.;=_`{}~"
      When the URL "demo://é${c}é/" is parsed
      Then the href is "demo://%C3%A9${c}%C3%A9/"

    Scenario: Text that a domain would drop or refuse is only encoded
      Given ${c} is each code point of U+00AD, U+0323, U+0660, U+200C, U+200D, U+FE00, U+FF0F and U+FFFD
      When the URL "demo://${c}/" is parsed
      Then the href is "demo://${percent(c)}/"

  Rule: Delimiters, space and U+0000 are forbidden in an opaque host
    The forbidden host code points are U+0000, tab, line feed, carriage return, space and
    `#/:<>?@[\]^|`. Their escapes are allowed, as nothing decodes them.
    See https://url.spec.whatwg.org/#forbidden-host-code-point
    See https://url.spec.whatwg.org/#concept-opaque-host-parser

    Scenario: At the start, inside or at the end
      Given ${c} is each code point of U+0000, U+0020 and "[\u{5C}]"
      And ${host} is each of ["${c}", "${c}b", "a${c}b", "a${c}", "é${c}"]
      When the URL "demo://${host}/" is parsed
      Then it is rejected

    Scenario: A port does not hide a forbidden code point
      When the URL "demo://a]b:8/" is parsed
      Then it is rejected

    @revision-2020-05-15
    Scenario: Angle brackets and the caret are forbidden
      Given ${c} is each code point of "<>^"
      When the URL "demo://a${c}b/" is parsed
      Then it is rejected
      And before revision 2020-05-15 the href was "demo://a${c}b/"

    @revision-2021-03-22
    Scenario Outline: The vertical bar is forbidden
      When the URL "<url>" is parsed
      Then it is rejected
      And before revision 2021-03-22 the href was "<url>"

      Examples:
        | url              | why                               |
        | demo://a\u{7C}b/ |                                   |
        | demo://C\u{7C}/a | only file URLs have drive letters |

    Scenario: Their escapes stay
      Given ${c} is each code point of U+0009, U+000A, U+000D and " #/:<>?@[\u{5C}]^|"
      When the URL "demo://a${percent(c)}b/" is parsed
      Then the href is "demo://a${percent(c)}b/"

  Rule: The host of a non-special URL can be empty
    An empty host is not an absent one: the two slashes stay in the `href`.
    See https://url.spec.whatwg.org/#empty-host
    See https://url.spec.whatwg.org/#host-state

    Scenario Outline: Nothing stands between the slashes and the next part
      When the URL "<url>" is parsed
      Then the href is "<url>"
      And the hostname is ""
      And the pathname is "<pathname>"

      Examples:
        | url          | pathname |
        | demo://?q    |          |
        | demo://#f    |          |
        | demo://?#    |          |
        | demo:///a/b  | /a/b     |
        | demo:///?q#f | /        |
        | demo:///:8   | /:8      |
