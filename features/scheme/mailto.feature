Feature: mailto
  A mailto URI is the start of a message: addresses, then header fields after a `?`. It looks like
  a query, but is no form data: `+` is a plus sign. The URI is split first, and each part is then
  decoded once, as UTF-8.

  RFC 6068 tells the writer what to produce, and leaves malformed addresses and fields to the
  reader. RFC 3986 says that they should be flagged, so refusing them is optional.

  Rule: Addresses are separated by commas
    See https://www.rfc-editor.org/rfc/rfc6068#section-2

    Scenario Outline: One address
      When the mailto URI "<uri>" is parsed
      Then the "to" addresses are ["<address>"]
      And the headers are []

      Examples:
        | uri                                | address                     |
        | mailto:chris@example.com           | chris@example.com           |
        | MAILTO:Chris@example.com           | Chris@example.com           |
        | mailto:first.last@mail.example.com | first.last@mail.example.com |
        | mailto:bill+ietf@example.org       | bill+ietf@example.org       |
        | mailto:bill%2Bietf@example.org     | bill+ietf@example.org       |
        | mailto:o'brien@example.com         | o'brien@example.com         |
        | mailto:root@localhost              | root@localhost              |
        | mailto:1@2.example                 | 1@2.example                 |
        | mailto:gorby%25kremvax@example.com | gorby%kremvax@example.com   |
        | mailto:Mike%26family@example.org   | Mike&family@example.org     |
        | mailto:a%2540b@example.com         | a%40b@example.com           |
        | mailto:a%2fb%3dc@example.com       | a/b=c@example.com           |

    @misconception
    Scenario Outline: mailto takes any number of addresses, not only one
      When the mailto URI "<uri>" is parsed
      Then the "to" addresses are <to>
      And the headers are <headers>

      Examples:
        | uri                                        | to                                            | headers                |
        | mailto:                                    | []                                            | []                     |
        | mailto:?subject=hello                      | []                                            | [["subject", "hello"]] |
        | mailto:one@example.com,two@example.org     | ["one@example.com", "two@example.org"]        | []                     |
        | mailto:c@z.example,a@x.example,b@y.example | ["c@z.example", "a@x.example", "b@y.example"] | []                     |
        | mailto:a@x.example,b@y.example?subject=hi  | ["a@x.example", "b@y.example"]                | [["subject", "hi"]]    |

    Scenario: The domain may be folded to lower case, and the local part may not
      See https://www.rfc-editor.org/rfc/rfc3986#section-6.2.3

      When the mailto URI "mailto:Joe@Example.COM" is parsed
      Then the "to" addresses are ["Joe@Example.COM"]
      And the "to" addresses may also be ["Joe@example.com"]

    @optional
    Scenario Outline: Every item of the list is a whole address
      When the mailto URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri                                 |
        | mailto:joe                          |
        | mailto:joe@                         |
        | mailto:@example.com                 |
        | mailto:a@b@example.com              |
        | mailto:,                            |
        | mailto:a@example.com,               |
        | mailto:,a@example.com               |
        | mailto:a@example.com,,b@example.com |
        | mailto:a,b@example.com              |
        | mailto:a@example.com;b@example.com  |
        | mailto:joe@example.com:25           |

    Scenario Outline: Text without the scheme is no mailto URI
      When the mailto URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri                    |
        | joe@example.com        |
        | mail:joe@example.com   |
        | smtp://joe@example.com |

    @misconception
    Scenario: A full-width colon does not end a scheme
      See https://www.rfc-editor.org/rfc/rfc3986#section-3.1

      When the mailto URI "mailto：joe@example.com" is parsed
      Then it is rejected

    @optional
    Scenario Outline: The forms of a message header, and of older RFCs, are refused
      When the mailto URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri                                   | why                                                |
        | mailto:a@example.com%2Cb@example.com  | an encoded comma is data; RFC 2368 had it separate |
        | mailto:a@example.com,%20b@example.com | no whitespace                                      |
        | mailto:Joe%20%3Cjoe@example.com%3E    | no display name                                    |
        | mailto:joe(home)@example.com          | no comment                                         |
        | mailto:joe@example.com%0D%0ABcc:eve   | no line break                                      |
        | mailto://joe@example.com              | no authority                                       |
        | mailto://example.com                  |                                                    |

    @optional
    Scenario Outline: Characters that need no encoding may have it
      When the mailto URI "<uri>" is parsed
      Then the "to" addresses are ["j.doe@example.com"]

      Examples:
        | uri                          |
        | mailto:j.doe%40example.com   |
        | mailto:j%2Edoe@example%2Ecom |
        | mailto:j.doe@ex%61mple.com   |

  Rule: An unquoted local part or a domain is atoms joined by dots
    An atom holds letters, digits and nineteen symbols. Those that a URI reserves or excludes are
    percent-encoded.
    See https://www.rfc-editor.org/rfc/rfc6068#section-2
    See https://www.rfc-editor.org/rfc/rfc5322#section-3.2.3

    Scenario: Atom characters that may be written as they are
      Given ${c} is each code point of U+0030 to U+0039, U+0041 to U+005A, U+0061 to U+007A and "!$'*+-_~"
      When the mailto URI "mailto:${c}x${c}@example.com" is parsed
      Then the "to" addresses are ["${c}x${c}@example.com"]

    Scenario Outline: An ampersand or equals sign need not be encoded before the fields
      The RFC as published has them encoded. A verified erratum lifts that, since they delimit
      nothing there.
      See https://www.rfc-editor.org/rfc/rfc6068#section-2
      See https://www.rfc-editor.org/errata/eid7919

      When the mailto URI "<uri>" is parsed
      Then the "to" addresses are ["<address>"]
      And the headers are <headers>
      And it may also be rejected

      Examples:
        | uri                                     | address                          | headers            |
        | mailto:Mike&family@example.org          | Mike&family@example.org          | []                 |
        | mailto:list-joe=example.com@example.org | list-joe=example.com@example.org | []                 |
        | mailto:a&body=b@example.org?subject=c   | a&body=b@example.org             | [["subject", "c"]] |

    Scenario: Every symbol of an atom may be encoded
      Given ${c} is each code point of "!#$%&'*+-/=?^_`{|}~"
      When the mailto URI "mailto:x${percent(c)}y@example.com" is parsed
      Then the "to" addresses are ["x${c}y@example.com"]

    @optional
    Scenario: Encoding lets no other ASCII character into an atom
      Given ${c} is each code point of U+0000 to U+0020, U+007F and "\u{22}(),:;<>@[\u{5C}]"
      When the mailto URI "mailto:x${percent(c)}y@example.com" is parsed
      Then it is rejected

    @optional
    Scenario: Nor into a domain
      Given ${c} is each code point of U+0000, U+0020, U+007F and "\u{22}(),:;<>@[\u{5C}]"
      When the mailto URI "mailto:joe@x${percent(c)}y.example" is parsed
      Then it is rejected

    @optional
    Scenario: The other characters are refused if written as they are
      Given ${c} is each code point of U+0000, U+007F, U+00E9 and " \u{22}%()/:;<>[\u{5C}]^`{|}"
      When the mailto URI "mailto:x${c}y@example.com" is parsed
      Then it is rejected

    @optional
    Scenario Outline: No atom is empty
      When the mailto URI "mailto:<address>" is parsed
      Then it is rejected

      Examples:
        | address            |
        | .joe@example.com   |
        | joe.@example.com   |
        | j..doe@example.com |
        | joe@.example.com   |
        | joe@example..com   |
        | joe@example.com.   |

  Rule: A quoted local part may hold any visible character
    The quotes and backslashes are percent-encoded in the URI, and stay in the address.
    See https://www.rfc-editor.org/rfc/rfc6068#section-6.2
    See https://www.rfc-editor.org/rfc/rfc5322#section-3.2.4

    Scenario Outline: Quoted local parts
      When the mailto URI "mailto:<written>" is parsed
      Then the "to" addresses are <to>

      Examples:
        | written                                                  | to                                                                                          |
        | %22not%40me%22@example.org                               | ["\u{22}not@me\u{22}@example.org"]                                                          |
        | %22oh%5C%5Cno%22@example.org                             | ["\u{22}oh\u{5C}\u{5C}no\u{22}@example.org"]                                                |
        | %22%5C%5C%5C%22it's%5C%20ugly%5C%5C%5C%22%22@example.org | ["\u{22}\u{5C}\u{5C}\u{5C}\u{22}it's\u{5C} ugly\u{5C}\u{5C}\u{5C}\u{22}\u{22}@example.org"] |
        | %22j..doe%22@example.org                                 | ["\u{22}j..doe\u{22}@example.org"]                                                          |
        | %22a%2Cb%22@x.example,c@y.example                        | ["\u{22}a,b\u{22}@x.example", "c@y.example"]                                                |
        | %22%22@example.org                                       | ["\u{22}\u{22}@example.org"]                                                                |

    Scenario: Every symbol may be encoded between the quotes
      Given ${c} is each code point of "!#$%&'()*+,-./:;<=>?@[]^_`{|}~"
      When the mailto URI "mailto:%22(${percent(c)}%22@example.com" is parsed
      Then the "to" addresses are ["\u{22}(${c}\u{22}@example.com"]

    Scenario: A backslash quotes a visible character, a space or a tab
      See https://www.rfc-editor.org/rfc/rfc5322#section-3.2.1

      Given ${c} is each code point of U+0009 and " !\u{22}\u{5C}a~"
      When the mailto URI "mailto:%22%5C${percent(c)}%22@example.com" is parsed
      Then the "to" addresses are ["\u{22}\u{5C}${c}\u{22}@example.com"]
      And it may also be rejected

    @optional
    Scenario: Between quotes, an unencoded comma, semicolon or at sign is data
      With its erratum, the RFC does not list them among the characters that must be encoded.
      See https://www.rfc-editor.org/rfc/rfc6068#section-2
      See https://www.rfc-editor.org/errata/eid7919

      Given ${c} is each code point of ",@:();&="
      When the mailto URI "mailto:%22a${c}b%22@example.com" is parsed
      Then the "to" addresses are ["\u{22}a${c}b\u{22}@example.com"]

    @optional
    Scenario Outline: Whitespace, controls and broken quoting are refused
      When the mailto URI "mailto:<written>" is parsed
      Then it is rejected

      Examples:
        | written                    |
        | %22a%20b%22@example.com    |
        | %22a%09b%22@example.com    |
        | %22a%0D%0Ab%22@example.com |
        | %22a%00b%22@example.com    |
        | %22a%7Fb%22@example.com    |
        | %22a%5C%08b%22@example.com |
        | %22a%5C%0Ab%22@example.com |
        | %22a%5C%1Fb%22@example.com |
        | %22a%5C%7Fb%22@example.com |
        | %22a%5C%22@example.com     |
        | %22a%5C                    |
        | %22a@example.com           |
        | %22a%22b@example.com       |
        | %22a%22example.com         |
        | %22a%22.b@example.com      |

  Rule: A domain may be a literal in encoded brackets
    See https://www.rfc-editor.org/rfc/rfc6068#section-2

    Scenario Outline: Domain literals
      When the mailto URI "mailto:<written>" is parsed
      Then the "to" addresses are <to>

      Examples:
        | written                             | to                                     |
        | joe@%5B192.0.2.1%5D                 | ["joe@[192.0.2.1]"]                    |
        | joe@%5BIPv6:2001:db8::1%5D          | ["joe@[IPv6:2001:db8::1]"]             |
        | joe@%5b192.0.2.1%5d,ann@example.com | ["joe@[192.0.2.1]", "ann@example.com"] |

    @optional
    Scenario: The grammar admits any visible ASCII character but brackets and the backslash
      Given ${c} is each code point of "!\u{22},@Z^~"
      When the mailto URI "mailto:joe@%5Bx:${percent(c)}%5D" is parsed
      Then the "to" addresses are ["joe@[x:${c}]"]

    @optional
    Scenario Outline: Anything else in or around a literal is refused
      When the mailto URI "mailto:joe@<domain>" is parsed
      Then it is rejected

      Examples:
        | domain                  |
        | [192.0.2.1]             |
        | %5B192.0.2.1            |
        | %5B192.0.2.1%5D.example |
        | %5Ba%5Bb%5D             |
        | %5Ba%5Cb%5D             |
        | %5Ba%20b%5D             |
        | %5Ba%7Fb%5D             |
        | %5B%C3%A9%5D            |

  Rule: Header fields are names and values joined by ampersands
    The body of the message is the field `body`.
    See https://www.rfc-editor.org/rfc/rfc6068#section-2
    See https://www.rfc-editor.org/rfc/rfc6068#section-6.1

    Scenario Outline: Header fields
      When the mailto URI "mailto:joe@example.com?<fields>" is parsed
      Then the "to" addresses are ["joe@example.com"]
      And the headers are <headers>

      Examples:
        | fields                                 | headers                                      |
        | subject=current-issue                  | [["subject", "current-issue"]]               |
        | body=send%20current-issue              | [["body", "send current-issue"]]             |
        | body=send%20this%0D%0Asend%20index     | [["body", "send this\u{D}\u{A}send index"]]  |
        | subject=Hello%20World&body=Hi          | [["subject", "Hello World"], ["body", "Hi"]] |
        | subject=                               | [["subject", ""]]                            |
        | subject=&body=                         | [["subject", ""], ["body", ""]]              |
        | subject=a%26body%3Db                   | [["subject", "a&body=b"]]                    |
        | subject=100%2525                       | [["subject", "100%25"]]                      |
        | subject=%20a%20                        | [["subject", " a "]]                         |
        | %73ubject=a                            | [["subject", "a"]]                           |
        | body=http:%2F%2Fexample.com%2F%3Fa%23b | [["body", "http://example.com/?a#b"]]        |

    Scenario Outline: A field other than the subject and the body may be dropped as unsafe
      See https://www.rfc-editor.org/rfc/rfc6068#section-4

      When the mailto URI "mailto:joe@example.com?<fields>" is parsed
      Then the "to" addresses are ["joe@example.com"]
      And the headers are <headers>
      And the headers may also be <safe>

      Examples:
        | fields                        | headers                                        | safe                |
        | cc=bob@example.com&body=hello | [["cc", "bob@example.com"], ["body", "hello"]] | [["body", "hello"]] |
        | cc=a@x.example,b@y.example    | [["cc", "a@x.example,b@y.example"]]            | []                  |

    Scenario: A plus sign is not a space
      See https://www.rfc-editor.org/rfc/rfc6068#section-5

      When the mailto URI "mailto:?subject=1+1%2B1%202" is parsed
      Then the headers are [["subject", "1+1+1 2"]]

    Scenario: An encoded question mark does not start the fields
      When the mailto URI "mailto:unlikely%3Faddress@example.com?subject=foop" is parsed
      Then the "to" addresses are ["unlikely?address@example.com"]
      And the headers are [["subject", "foop"]]

    Scenario: A name ignores case
      When the mailto URI "mailto:list@example.org?In-Reply-To=%3C3469A91.D10AF4C@example.com%3E" is parsed
      Then the headers are [["In-Reply-To", "\u{3C}3469A91.D10AF4C@example.com>"]]
      And the headers may also be [["in-reply-to", "\u{3C}3469A91.D10AF4C@example.com>"]]
      And the headers may also be []
      When the mailto URI "mailto:?SUBJECT=Hi" is parsed
      Then the headers are [["SUBJECT", "Hi"]]
      And the headers may also be [["subject", "Hi"]]
      And the headers may also be [["Subject", "Hi"]]

    Scenario: Characters that a value may hold as they are
      Given ${c} is each code point of "09AZaz-._~!$'()*+,:@"
      When the mailto URI "mailto:?subject=x${c}y" is parsed
      Then the headers are [["subject", "x${c}y"]]

    Scenario: A value may hold any printable character if it is encoded
      Given ${c} is each code point of U+0020 to U+007E except "BCDEFGHIJKLMNOPQRSTUVWXY", "bcdefghijklmnopqrstuvwxy" and "12345678"
      When the mailto URI "mailto:?body=x${percent(c)}y" is parsed
      Then the headers are [["body", "x${c}y"]]

    Scenario: A semicolon separates nothing
      The ABNF admits it. The prose had it encoded, until an erratum.
      See https://www.rfc-editor.org/rfc/rfc6068#section-2
      See https://www.rfc-editor.org/errata/eid7919

      When the mailto URI "mailto:?subject=a;body%3Db" is parsed
      Then the headers are [["subject", "a;body=b"]]
      And it may also be rejected

    @optional
    Scenario: The other characters must be encoded in a name and in a value
      Given ${c} is each code point of U+000A, U+007F, U+00E9 and " \u{22}%/<>?[\u{5C}]^`{|}"
      When the mailto URI "mailto:?subject=x${c}y" is parsed
      Then it is rejected
      When the mailto URI "mailto:?x${c}y=a" is parsed
      Then it is rejected

    @optional
    Scenario Outline: So must a second question mark or equals sign
      When the mailto URI "mailto:joe@example.com?<fields>" is parsed
      Then it is rejected

      Examples:
        | fields                        |
        | cc=bob@example.com?body=hello |
        | subject=a=b                   |

    @optional
    Scenario Outline: Every field has an equals sign
      When the mailto URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri                                      |
        | mailto:joe@example.com?                  |
        | mailto:joe@example.com?subject           |
        | mailto:joe@example.com?subject%3Da       |
        | mailto:joe@example.com?subject=a&        |
        | mailto:joe@example.com?&subject=a        |
        | mailto:joe@example.com?subject=a&&body=b |
        | mailto:joe@example.com?subject=Q&A       |

    Scenario: A value may hold each letter and digit
      Given ${text} is "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
      When the mailto URI "mailto:?subject=${text}" is parsed
      Then the headers are [["subject", "${text}"]]

  Rule: A client may merge, drop or ignore some fields
    A `to` field adds recipients, repeated names are handled in many ways, and a client must ignore
    fields such as `from`. This suite's convention is to report every field as it stands.
    See https://www.rfc-editor.org/rfc/rfc6068#section-2
    See https://www.rfc-editor.org/rfc/rfc6068#section-3

    @optional
    Scenario Outline: Fields are reported in order, whatever they mean
      When the mailto URI "<uri>" is parsed
      Then the "to" addresses are <to>
      And the headers are <headers>

      Examples:
        | uri                                | to                             | headers                             |
        | mailto:?to=a@x.example,b@y.example | []                             | [["to", "a@x.example,b@y.example"]] |
        | mailto:a@x.example?to=b@y.example  | ["a@x.example"]                | [["to", "b@y.example"]]             |
        | mailto:a@x.example,a@x.example     | ["a@x.example", "a@x.example"] | []                                  |
        | mailto:?body=a&body=b              | []                             | [["body", "a"], ["body", "b"]]      |
        | mailto:?from=eve@example.com       | []                             | [["from", "eve@example.com"]]       |
        | mailto:?blat=foop                  | []                             | [["blat", "foop"]]                  |
        | mailto:?=                          | []                             | [["", ""]]                          |
        | mailto:?a%3Db=c                    | []                             | [["a=b", "c"]]                      |
        | mailto:?body=a%0Ab                 | []                             | [["body", "a\u{A}b"]]               |

    @optional
    Scenario Outline: A fragment should be ignored
      When the mailto URI "<uri>" is parsed
      Then the "to" addresses are ["joe@example.com"]
      And the headers are <headers>

      Examples:
        | uri                                 | headers             |
        | mailto:joe@example.com#top          | []                  |
        | mailto:joe@example.com#?subject=a   | []                  |
        | mailto:joe@example.com?subject=no#1 | [["subject", "no"]] |

  Rule: Text beyond ASCII is percent-encoded UTF-8
    See https://www.rfc-editor.org/rfc/rfc6068#section-2
    See https://www.rfc-editor.org/rfc/rfc6068#section-6.3

    Scenario Outline: In a header field
      When the mailto URI "mailto:user@example.org?<fields>" is parsed
      Then the headers are <headers>

      Examples:
        | fields                           | headers                                 |
        | subject=caf%C3%A9                | [["subject", "café"]]                   |
        | subject=caf%c3%a9&body=caf%C3%A9 | [["subject", "café"], ["body", "café"]] |
        | body=%E4%B8%AD%F0%9F%98%80       | [["body", "中😀"]]                        |

    Scenario: A MIME encoded word is one in a subject, and plain text in the body
      Given ${word} is "%3D%3Futf-8%3FQ%3Fcaf%3DC3%3DA9%3F%3D"
      When the mailto URI "mailto:user@example.org?subject=${word}" is parsed
      Then the headers are [["subject", "=?utf-8?Q?caf=C3=A9?="]]
      And the headers may also be [["subject", "café"]]
      When the mailto URI "mailto:user@example.org?body=${word}" is parsed
      Then the headers are [["body", "=?utf-8?Q?caf=C3=A9?="]]

    Scenario: In a domain, which becomes Punycode when the message is composed
      When the mailto URI "mailto:user@%E7%B4%8D%E8%B1%86.example.org?subject=Test&body=NATTO" is parsed
      Then the "to" addresses are ["user@納豆.example.org"]
      And the "to" addresses may also be ["user@xn--99zt52a.example.org"]
      And the headers are [["subject", "Test"], ["body", "NATTO"]]

    @optional
    Scenario Outline: In a local part, where the RFC reserves it for later use
      When the mailto URI "mailto:<written>@example.com" is parsed
      Then the "to" addresses are ["<local>@example.com"]

      Examples:
        | written          | local             |
        | j%C3%B6rg        | jörg              |
        | %E4%B8%80        | 一                 |
        | %22j%C3%B6rg,%22 | \u{22}jörg,\u{22} |

    @optional
    Scenario Outline: Octets that are not UTF-8 are refused
      When the mailto URI "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri                       | why         |
        | mailto:j%F6rg@example.com | Latin-1     |
        | mailto:joe@%E7%B4.example | cut short   |
        | mailto:?subject=caf%E9    |             |
        | mailto:?subject=%C0%AF    | overlong    |
        | mailto:?subject=%ED%A0%80 | a surrogate |
        | mailto:?%FF=a             |             |
