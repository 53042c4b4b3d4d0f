Feature: International domains: strict validity
  The parser runs UTS #46 leniently, because the web has hosts such as `_dmarc.example` and
  `r3---sn.example`. To be valid, a domain must also pass three stricter checks: on hyphens, on
  which ASCII it holds, and on length. A domain that fails any check raises the validation error
  `domain-to-ASCII`. If it fails only the strict ones, the URL still parses.

  Rule: A valid domain need not be in its final form
    Mapping and normalization raise no error.
    See https://url.spec.whatwg.org/#valid-domain
    See https://url.spec.whatwg.org/#validation-error-domain-to-ascii

    Scenario Outline: Text that converts cleanly is valid
      When the URL "http://<host>/" is validated
      Then the errors are []
      And it is valid

      Examples:
        | host                     |
        | bücher.example           |
        | BÜCHER。example           |
        | bu\u{308}cher.example    |
        | a\u{AD}b.example         |
        | faß.example              |
        | ☕.example                |
        | xn--bcher-kva.example    |
        | XN--BCHER-KVA.example    |
        | \u{5D0}.example          |
        | क\u{94D}\u{200D}.example |
        | 1a.example               |

  Rule: A label has no hyphen at either end, nor in both its third and fourth places
    The latter form is kept for prefixes such as `xn--`. Places are counted in code points, after
    mapping, normalization and decoding.
    See https://www.unicode.org/reports/tr46/#Validity_Criteria
    See https://url.spec.whatwg.org/#validation-error-domain-to-ascii

    @revision-2026-06-30
    Scenario Outline: Such hyphens are an error
      When the URL "http://<host>/" is validated
      Then the errors are ["domain-to-ASCII"]
      And it is not valid

      Examples:
        | host                 | why                                            |
        | -a.example           |                                                |
        | a-.example           |                                                |
        | -.example            |                                                |
        | a.-b                 |                                                |
        | a.b-                 |                                                |
        | ab--c.example        |                                                |
        | r3---sn.example      |                                                |
        | -é.example           |                                                |
        | é-.example           |                                                |
        | éè--a.example        | third and fourth code points, though not bytes |
        | 😀😀--a.example        | nor UTF-16 code units                          |
        | e\u{301}a--b.example | after composition                              |
        | ﬁ--a.example         | after mapping                                  |
        | －a.example           | a full-width hyphen                            |
        | a-\u{AD}.example     |                                                |

    @revision-2026-06-30
    Scenario Outline: They are an error inside Punycode too
      When the URL "http://<host>/" is validated
      Then the errors are ["domain-to-ASCII"]
      And it is not valid

      Examples:
        | host                 | why              |
        | xn----bga.example    | decodes to -é    |
        | xn----9fa.example    | decodes to é-    |
        | xn----a-5lae.example | decodes to éè--a |

    Scenario Outline: The parser accepts them
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host                 | ascii                  |
        | -é.example           | xn----bga.example      |
        | é-.example           | xn----9fa.example      |
        | éè--a.example        | xn----a-5lae.example   |
        | 😀😀--a.example        | xn----a-qh33ba.example |
        | e\u{301}a--b.example | xn--a--b-9oa.example   |
        | ﬁ--a.example         | fi--a.example          |
        | －a.example           | -a.example             |
        | a-\u{AD}.example     | a-.example             |

    Scenario Outline: Hyphens anywhere else are valid
      When the URL "http://<host>/" is validated
      Then the errors are []
      And it is valid

      Examples:
        | host                | why                                   |
        | a-b.example         |                                       |
        | a--b.example        | second and third                      |
        | abc--d.example      | fourth and fifth                      |
        | ab-c.example        | third only                            |
        | abc-d.example       | fourth only                           |
        | é--a.example        | third and fourth bytes                |
        | 😀--a.example        | third and fourth UTF-16 code units    |
        | e\u{301}--a.example | second and third, after composition   |
        | ‐a‐.example         | U+2010 is not the ASCII hyphen        |
        | xn--a--cja.example  | the Punycode has two hyphens in a row |

  Rule: The only ASCII in a label is letters, digits and hyphens
    These are the rules for host names, known as STD3.
    See https://www.unicode.org/reports/tr46/#Validity_Criteria
    See https://www.unicode.org/reports/tr46/#STD3_Rules
    See https://url.spec.whatwg.org/#validation-error-domain-to-ascii

    @revision-2026-06-30
    Scenario: Other ASCII is an error
      Given ${c} is each code point of "!\u{22}$&'()*+,;=_`{}~"
      And ${first} is each of ["a", "é"]
      When the URL "http://${first}${c}b.example/" is validated
      Then the errors are ["domain-to-ASCII"]
      And it is not valid

    @revision-2026-06-30
    Scenario Outline: It is an error wherever it comes from
      When the URL "http://<host>/" is validated
      Then the errors are ["domain-to-ASCII"]
      And it is not valid

      Examples:
        | host           | why        |
        | _dmarc.example |            |
        | é._a           |            |
        | a＿b.example    | by mapping |
        | ⑴.example      |            |
        | a⁺.example     |            |

    @revision-2026-06-30
    Scenario Outline: It is an error inside Punycode too
      When the URL "http://<host>/" is validated
      Then the errors are ["domain-to-ASCII"]
      And it is not valid

      Examples:
        | host              | why           |
        | xn--_-9fa.example | decodes to é_ |

    Scenario Outline: The parser accepts it
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host        | ascii       |
        | é._a        | xn--9ca._a  |
        | a＿b.example | a_b.example |
        | ⑴.example   | (1).example |
        | a⁺.example  | a+.example  |

    Scenario Outline: The ends of the allowed ranges are valid
      When the URL "http://<host>/" is validated
      Then the errors are []
      And it is valid

      Examples:
        | host            |
        | az09.AZ.example |
        | é-az09.example  |

    @unicode-15.1
    Scenario Outline: A symbol that only decomposes to such ASCII is valid
      When the URL "http://<host>/" is validated
      Then the errors are []
      And it is valid

      Examples:
        | host               | why                           |
        | a≠b.example        |                               |
        | a≮b.example        |                               |
        | a≯b.example        |                               |
        | a=\u{338}b.example | composed before it is checked |

  Rule: A label has 1 to 63 bytes, and a domain at most 253
    Both are measured on the ASCII form, prefix included.
    See https://www.unicode.org/reports/tr46/#ToASCII
    See https://url.spec.whatwg.org/#validation-error-domain-to-ascii

    Scenario Outline: The longest labels and domains are valid
      Given ${start} is "<text>"
      When the URL "http://${repeat(start, <times>)}<rest>/" is validated
      Then the errors are []
      And it is valid

      Examples:
        | text       | times | rest     | why                                |
        | a          | 63    | .example |                                    |
        | a          | 62    | a        | the last label                     |
        | ü          | 57    | .example | 63 bytes in Punycode, 114 in UTF-8 |
        | ａ          | 63    | .example | 189 bytes before mapping           |
        | a\u{AD}    | 63    | .example | 126 code points before mapping     |
        | ㎒          | 21    | .example | 63 after mapping                   |
        | a.         | 126   | a        | 253 bytes                          |
        | abcdefghi. | 25    | abc      | 253 bytes                          |
        | ü.         | 31    | abcde    | 253 bytes in Punycode              |
        | a          | 52    | 😀        | 63 bytes in Punycode, 56 in UTF-8  |

    @revision-2026-06-30
    Scenario Outline: One byte more is an error
      Given ${start} is "<text>"
      When the URL "http://${repeat(start, <times>)}<rest>/" is validated
      Then the errors are ["domain-to-ASCII"]
      And it is not valid

      Examples:
        | text       | times | rest      | why                               |
        | a          | 64    | .example  |                                   |
        | a          | 63    | a         | the last label                    |
        | ü          | 58    | .example  | 64 bytes in Punycode              |
        | ㎒          | 21    | a.example | 64 after mapping                  |
        | a.         | 126   | ab        | 254 bytes                         |
        | abcdefghi. | 25    | abcd      | 254 bytes                         |
        | ü.         | 31    | abcdef    | 254 bytes in Punycode             |
        | a          | 53    | 😀         | 64 bytes in Punycode, 57 in UTF-8 |

    @revision-2026-06-30
    Scenario Outline: An empty label is an error
      When the URL "http://<host>/" is validated
      Then the errors are ["domain-to-ASCII"]
      And it is not valid

      Examples:
        | host       | why                 |
        | a..b       |                     |
        | .a         |                     |
        | .          |                     |
        | é。。a       |                     |
        | a.\u{AD}.b | empty after mapping |
        | a.b..      |                     |

    @revision-2026-06-30 @unicode-16.0
    Scenario Outline: The empty label after a final dot is an error
      When the URL "http://<host>/" is validated
      Then the errors are ["domain-to-ASCII"]
      And it is not valid

      Examples:
        | host         |
        | example.com. |
        | é。           |

  Rule: Whatever the lenient conversion refuses is an error too
    For an ASCII host the error is all that happens; any other host fails to parse.
    See https://url.spec.whatwg.org/#concept-domain-to-ascii
    See https://url.spec.whatwg.org/#validation-error-domain-to-ascii

    Scenario Outline: The error is raised whether or not the URL parses
      When the URL "http://<host>/" is validated
      Then the errors are ["domain-to-ASCII"]
      And it is not valid

      Examples:
        | host       | why                          |
        | a\u{FFFD}  | disallowed                   |
        | \u{301}a   | a leading mark               |
        | a\u{200D}b | a joiner                     |
        | 1.\u{5D0}  | the bidi rule                |
        | é.xn--0    | not Punycode                 |
        | \u{AD}     | empty                        |
        | xn--0      | parses                       |
        | xn--a      | parses; decodes to U+0080    |
        | 1.xn--4db  | parses; breaks the bidi rule |
        | xn--e-xbb  | parses; not in NFC           |
        | xn--ab-m1t | parses; a joiner             |

    @revision-2026-06-30
    Scenario Outline: A forbidden code point raises the same error
      When the URL "http://<host>/" is validated
      Then the errors are ["domain-to-ASCII"]
      And it is not valid

      Examples:
        | host     |
        | a／b      |
        | é^       |
        | a\u{A0}b |
