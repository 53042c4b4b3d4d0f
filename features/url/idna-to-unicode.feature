Feature: International domains: back to Unicode
  A URL always holds the ASCII form of its domain. To show it to a person, "domain to Unicode"
  decodes the `xn--` labels again. No getter of the URL API does this. In these scenarios the host
  is parsed first, as it would be in a URL.

  Rule: Each xn-- label is decoded
    The result is the mapped and normalized text, not what was first typed.
    See https://url.spec.whatwg.org/#concept-domain-to-unicode
    See https://www.unicode.org/reports/tr46/#ToUnicode

    Scenario Outline: Punycode becomes text
      When the host "<host>" is converted to Unicode
      Then the result is "<unicode>"

      Examples:
        | host                       | unicode                | why         |
        | xn--bcher-kva.example      | bücher.example         |             |
        | www.xn--r8jz45g.xn--zckzah | www.例え.テスト             |             |
        | xn--fa-hia.example         | faß.example            | a deviation |
        | xn--pxavbm.example         | οδος.example           |             |
        | xn--ls8h.example           | 💩.example              |             |
        | xn--a-5ba93zev1i332x7h1a   | 𠮷😀中я¡a                 |             |
        | xn--4caa6cc2a              | öäüäö                  |             |
        | xn--a-b--3ra               | a-b-ü                  |             |
        | xn--4dbc.example           | \u{5D0}\u{5D1}.example |             |
        | xn--11b2ezcw70k            | क\u{94D}\u{200D}ष      |             |
        | xn--mgbb899q               | \u{628}\u{200C}\u{627} |             |
        | xn--3e0b73jshs3tums91a914e | 국제화된도메인                |             |
        | XN--BCHER-KVA.Example      | bücher.example         |             |
        | %78n--tda                  | ü                      |             |

    Scenario Outline: The strict checks are not made
      When the host "<host>" is converted to Unicode
      Then the result is "<unicode>"

      Examples:
        | host         | unicode | why            |
        | xn-----xka   | -ü-     | hyphens        |
        | xn--ab---3ra | ab--ü   |                |
        | xn--tda._a   | ü._a    | other ASCII    |
        | xn--tda.     | ü.      | a final dot    |
        | xn--tda..a   | ü..a    | an empty label |
        | .xn--tda     | .ü      |                |

    Scenario: Length is not checked either
      When the host "xn--tda${repeat(`a`, 299)}" is converted to Unicode
      Then the result is "${repeat(`ü`, 300)}"

    Scenario Outline: A host with no such label is only parsed
      When the host "<host>" is converted to Unicode
      Then the result is "<unicode>"

      Examples:
        | host        | unicode     |
        | Example.COM | example.com |
        | xn-tda      | xn-tda      |
        | ｅｘ。com      | ex.com      |
        | 0x7F.1      | 127.0.0.1   |
        | [0::1]      | [::1]       |

    Scenario: A host can be one character
      Given ${c} is each code point of "aZ-_é"
      When the host "${c}" is converted to Unicode
      Then the result is "${lower(c)}"

  Rule: If any label is unsound, the whole domain stays as it is
    Decoding `xn--8i7caa` would give a full-width `ｗｗｗ`, which is a different host when it is parsed
    again.
    See https://url.spec.whatwg.org/#concept-domain-to-unicode

    @revision-2026-06-25
    Scenario Outline: The ASCII form is returned
      When the host "<host>" is converted to Unicode
      Then the result is "<host>"
      And before revision 2026-06-25 it was rejected

      Examples:
        | host          | why                                      |
        | xn--0         | not Punycode                             |
        | xn--          | nothing                                  |
        | xn--a-        | decodes to ASCII                         |
        | xn--a         | disallowed                               |
        | xn--8i7caa    | mapped                                   |
        | xn--e-xbb     | not in NFC                               |
        | xn--a-wbb     | a leading mark                           |
        | xn--ab-m1t    | a joiner                                 |
        | xn--xn---epa  | encoded twice                            |
        | 1.xn--4db     | the bidi rule                            |
        | xn--tda.xn--0 | the sound label is not decoded either    |
        | xn--0.xn--tda |                                          |
        | xn---tda      | a hyphen with no ASCII before it         |
        | xn--ksa       | only a mark                              |
        | xn--1ua       |                                          |
        | xn--a-toa117a | both directions in one label             |
        | xn--xn--a-wbb | decodes to a label that starts with xn-- |

    @revision-2026-06-25
    Scenario: The ASCII form is the parsed one, in lower case and with its escapes decoded
      Given ${prefix} is each of ["%78n--", "x%6E--", "xn-%2D", "XN--"]
      And ${rest} is each of ["", "a-", "0"]
      When the host "${prefix}${rest}" is converted to Unicode
      Then the result is "xn--${rest}"
      And before revision 2026-06-25 it was rejected

  Rule: A host that does not parse has no Unicode form
    See https://url.spec.whatwg.org/#concept-host-parser

    Scenario Outline: It is rejected
      When the host "<host>" is converted to Unicode
      Then it is rejected

      Examples:
        | host      |
        | é.xn--0   |
        | a\u{FFFD} |
        | xn--tda.1 |

    Scenario: A special URL has no empty host
      See https://url.spec.whatwg.org/#host-state

      When the host "" is converted to Unicode
      Then it is rejected
