Feature: International domains: Punycode and xn-- labels
  Punycode (RFC 3492) writes any text in ASCII. It copies the label's ASCII characters, adds a
  hyphen if there were any, and then lists where to insert the other code points, smallest first.
  `bücher` becomes `bcher-kva`, where `kva` is a number that means "insert ü after one letter". The
  prefix `xn--` marks such a label.

  A host can also arrive with `xn--` labels in it. Whether they are checked depends on the rest of
  the host.

  Rule: The ASCII of a label comes first, then the insertions
    See https://www.rfc-editor.org/rfc/rfc3492#section-6.3
    See https://www.unicode.org/reports/tr46/#ToASCII

    Scenario Outline: Each place and each repeat has its own encoding
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host   | ascii                    | why                                                          |
        | ü      | xn--tda                  | no ASCII, so no hyphen                                       |
        | üab    | xn--ab-wka               |                                                              |
        | aüb    | xn--ab-xka               |                                                              |
        | abü    | xn--ab-yka               |                                                              |
        | üü     | xn--tdaa                 |                                                              |
        | üaü    | xn--a-dhab               |                                                              |
        | äöü    | xn--4ca0bs               | ascending                                                    |
        | üöä    | xn--4ca9ar               | descending                                                   |
        | öäüäö  | xn--4caa6cc2a            |                                                              |
        | ü-     | xn----dha                | the label's own hyphen, then the delimiter                   |
        | -ü     | xn----eha                |                                                              |
        | a-b-ü  | xn--a-b--3ra             |                                                              |
        | ü1     | xn--1-dha                |                                                              |
        | ü_~    | xn--_~-wka               | any ASCII is copied                                          |
        | ¡      | xn--7a                   | the lowest valid code point beyond ASCII                     |
        | 😀      | xn--e28h                 | one code point, not two surrogates                           |
        | 😀😁a😀   | xn--a-iv3sbac            |                                                              |
        | 﨎𠀀     | xn--lf6cu837b            | sorted by code point, though UTF-16 sorts them the other way |
        | 𠀀﨎     | xn--lf6ct837b            |                                                              |
        | a¡я中😀𠮷 | xn--a-6ba04zfv1i432x8h1a | large steps                                                  |
        | 𠮷😀中я¡a | xn--a-5ba93zev1i332x7h1a |                                                              |

  Rule: The size of each number adapts to the one before
    A number has as many digits as it needs, and a "bias" worked out from the step before decides
    which digits end it. A constant that is wrong by one shows in few labels; these are some of
    them.
    See https://www.rfc-editor.org/rfc/rfc3492#section-6.1
    See https://www.rfc-editor.org/rfc/rfc3492#section-5

    Scenario Outline: Labels on the edges of the adaptation
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host | ascii           | why                                                  |
        | 護倚禓  | xn--iwqy42hs3l  | the scaled step is 455, the most that is not divided |
        | 髚綱向  | xn--iqrp28g3js  | it is 456                                            |
        | 蓈割劏  | xn--nerqcs34r   | the first step is damped by 700, not 699             |
        | 鴣劐錺  | xn--ifru81mohg  | nor by 701                                           |
        | 祵獜屁  | xn--egtp15c1je  | the skew is 38, not 37                               |
        | 烂鹜急  | xn--u8ts38awo8a | nor 39                                               |
        | 虂獄幊  | xn--9utv08bz0n  | a large step is divided by 35, not 34                |
        | 呵睪捁  | xn--dtr475amhp  | nor by 36                                            |

    Scenario Outline: Long labels in real scripts
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host                             | ascii                                       |
        | почемужеонинеговорятпофранцузски | xn--80adchaafnefvppbeeefbagowc2atosz7di5y   |
        | 国際化されたドメイン名の例その2                 | xn--2-z8tyah9eb0s5gumiikhv827awvj9ldbwpbv0x |
        | 아주긴한국어도메인이름의예                    | xn--3e0bto01liygy3a525bqwapup8g7hpb996az04c |
        | một-tên-miền-tiếng-việt          | xn--mt-tn-min-ting-vit-xwb2683mcba6k0q      |

    Scenario: The labels on the edges are decoded with the same bias
      Given ${label} is each of ["xn--iwqy42hs3l", "xn--iqrp28g3js", "xn--nerqcs34r", "xn--ifru81mohg", "xn--egtp15c1je", "xn--u8ts38awo8a", "xn--9utv08bz0n", "xn--dtr475amhp"]
      When the URL "http://é.${label}/" is parsed
      Then the href is "http://xn--9ca.${label}/"

  Rule: The parser sets no limit on length
    The DNS allows 63 bytes in a label and 253 in a domain. A URL with more is invalid, but it
    parses.
    See https://url.spec.whatwg.org/#concept-domain-to-ascii

    Scenario: A long label is encoded whole
      Given ${n} is each of [56, 57, 63, 64, 127, 128, 255, 256, 299]
      When the URL "http://ü${repeat(`ü`, n)}/" is parsed
      Then the href is "http://xn--tda${repeat(`a`, n)}/"

    Scenario: A long label is decoded whole
      Given ${n} is each of [57, 64, 256]
      When the URL "http://é.xn--tda${repeat(`a`, n)}/" is parsed
      Then the href is "http://xn--9ca.xn--tda${repeat(`a`, n)}/"

    Scenario: A long ASCII label may stand beside an encoded one
      Given ${n} is each of [63, 64, 65, 300]
      When the URL "http://é.${repeat(`A`, n)}/" is parsed
      Then the href is "http://xn--9ca.${repeat(`a`, n)}/"

    Scenario: A domain may have many labels
      Given ${n} is each of [31, 32, 128]
      When the URL "http://${repeat(`é.`, n)}a/" is parsed
      Then the href is "http://${repeat(`xn--9ca.`, n)}a/"

  Rule: In a host that is not all ASCII, an xn-- label is decoded and checked
    It must be the Punycode of a label that could have come out of mapping and normalization.
    Otherwise two different hosts could be shown as the same text. Most hosts here start with `é.`
    to make them non-ASCII.
    See https://www.unicode.org/reports/tr46/#ProcessingStepPunycode
    See https://www.unicode.org/reports/tr46/#Validity_Criteria
    See https://www.rfc-editor.org/rfc/rfc3492#section-6.2

    Scenario Outline: A sound label is kept
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host                       | ascii                            | why                                     |
        | é.xn--bcher-kva            | xn--9ca.xn--bcher-kva            |                                         |
        | é.XN--BCHER-KVA            | xn--9ca.xn--bcher-kva            | case is folded first                    |
        | é.xn--Bcher-kvA            | xn--9ca.xn--bcher-kva            |                                         |
        | é.xn--fa-hia               | xn--9ca.xn--fa-hia               | a deviation                             |
        | é.xn--pxavbm               | xn--9ca.xn--pxavbm               |                                         |
        | é.xn--a-b--3ra             | xn--9ca.xn--a-b--3ra             | only the last hyphen is the delimiter   |
        | é.xn----eha                | xn--9ca.xn----eha                | the ASCII part is a hyphen              |
        | é.xn--a-eha                | xn--9ca.xn--a-eha                | it is one letter                        |
        | é.xn--_-dha                | xn--9ca.xn--_-dha                |                                         |
        | é.xn--ls8h                 | xn--9ca.xn--ls8h                 |                                         |
        | é.xn--a-5ba93zev1i332x7h1a | xn--9ca.xn--a-5ba93zev1i332x7h1a |                                         |
        | é.xn--q-9bb7f              | xn--9ca.xn--q-9bb7f              | marks in order                          |
        | é.xn--q-xbb                | xn--9ca.xn--q-xbb                | a mark that has nothing to compose with |
        | é.xn--rud9310f             | xn--9ca.xn--rud9310f             |                                         |
        | é.xn--xn--joa              | xn--9ca.xn--xn--joa              | nearly a second prefix                  |
        | é.xn--ab---3ra             | xn--9ca.xn--ab---3ra             |                                         |

    Scenario Outline: The prefix is looked for after mapping
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host                  | ascii                 |
        | ｘｎ－－bcher-kva         | xn--bcher-kva         |
        | x\u{AD}n--bcher-kva   | xn--bcher-kva         |
        | xn--bcher-ｋｖａ         | xn--bcher-kva         |
        | xn--bcher-kva。example | xn--bcher-kva.example |

    Scenario Outline: Anything short of the prefix is an ordinary label
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host     | ascii          |
        | é.xn     | xn--9ca.xn     |
        | é.xn-    | xn--9ca.xn-    |
        | é.xn-0   | xn--9ca.xn-0   |
        | é.xna-0  | xn--9ca.xna-0  |
        | é.xm--0  | xn--9ca.xm--0  |
        | é.yn--0  | xn--9ca.yn--0  |
        | é.axn--0 | xn--9ca.axn--0 |
        | xn-é     | xn--xn--dma    |

    Scenario Outline: Text that is not Punycode is rejected
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host                            | why                                |
        | é.xn--0                         | a number that does not end         |
        | é.xn--bcher-kv                  | cut short                          |
        | é.xn--bcher-kva9                | a second number that does not end  |
        | é.xn--bcher-k_a                 | not a digit                        |
        | é.xn--bcher-k`a                 | just before a                      |
        | é.xn--bcher-k{a                 | just after z                       |
        | é.xn--bcher-kv_                 | not a digit, in the last place     |
        | é.xn---tda                      | a delimiter with nothing before it |
        | é.xn--en32g                     | U+110000                           |
        | é.xn--u1908k                    | ü plus 2^24                        |
        | é.xn--43902716a                 | ü plus 2^32                        |
        | é.xn--9s124498107776961m        | ü plus 2^64                        |
        | é.xn--999999999999999999999999a | overflows any integer              |

    Scenario Outline: A label with the prefix must be ASCII
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host          | why                          |
        | xn--é         |                              |
        | xn--é-kva     | before the delimiter         |
        | xn--bcher-kvé | after it                     |
        | xn--tdš       | its low byte is the letter a |
        | XN--É         |                              |
        | ｘｎ－－é         |                              |

    Scenario Outline: Punycode of text that is not a valid label is rejected
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host           | why                                               |
        | é.xn--wca      | decodes to a capital                              |
        | é.xn--8i7caa   | decodes to full-width letters                     |
        | é.xn--ab-5da   | decodes to an ignored code point                  |
        | é.xn--ab-r13a  | decodes to an ideographic full stop               |
        | é.xn--a        | decodes to U+0080                                 |
        | é.xn--a-q10i   | decodes to U+FFFD                                 |
        | é.xn--dn32g    | decodes to U+10FFFF                               |
        | é.xn--ib9b     | decodes to a surrogate                            |
        | é.xn--8c9bk9h  | decodes to two surrogates, which are not an emoji |
        | é.xn--e-xbb    | not composed                                      |
        | é.xn--q-5bb5c  | marks out of order                                |
        | é.xn--bda25i   | partly composed                                   |
        | é.xn--rud7310f | Hangul not composed                               |
        | é.xn--y3b      | excluded from composition                         |
        | é.xn--a-wbb    | decodes to a leading mark                         |
        | é.xn--ab-m1t   | decodes to a joiner out of place                  |
        | é.xn--a-0hc    | mixed directions                                  |

    Scenario Outline: A bad label is rejected wherever it stands
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host            | why                                            |
        | xn--0.é         |                                                |
        | a.xn--0.b.é     |                                                |
        | xn--tda.xn--0.é |                                                |
        | xn--0\u{AD}     | the host is not ASCII until it has been mapped |
        | ｘｎ--0           |                                                |
        | xn--é-          | an xn-- label must itself be ASCII             |

    @unicode-16.0
    Scenario Outline: Punycode of nothing, or of plain ASCII, is rejected
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host           | why                 |
        | é.xn--         | nothing             |
        | é.xn--a-       | decodes to a        |
        | é.xn--example- | decodes to example  |
        | é.xn----       | decodes to a hyphen |

    @unicode-15.1
    Scenario Outline: Punycode of another xn-- label is rejected
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host             | why              |
        | é.xn--xn---epa   | decodes to xn--é |
        | é.xn--xn--a--8ya |                  |

    Scenario: No punctuation is a digit of Punycode, even after a whole number
      Given ${c} is each code point of "!\u{22}$&'()*+,;=_`{}~"
      When the URL "http://é.xn--tda${c}/" is parsed
      Then it is rejected

    Scenario: Punycode of a character that NFC replaces with one other is rejected
      The label decodes to U+2126, the ohm sign.

      When the URL "http://é.xn--22g/" is parsed
      Then it is rejected

    Scenario: A bad label is rejected even if mapping leaves the host all ASCII
      Given ${rest} is each of ["0", "a", "8i7caa", "ksa", "1hb", "ab-m1t"]
      And ${host} is each of ["xn--${rest}\u{AD}", "xn--${rest}。a", "xn-－${rest}"]
      When the URL "http://${host}/" is parsed
      Then it is rejected

    @unicode-16.0
    Scenario: Punycode of nothing or of plain ASCII is rejected even if mapping leaves the host all ASCII
      Given ${rest} is each of ["", "a-", "1-"]
      And ${host} is each of ["xn--${rest}\u{AD}.", "xn--${rest}。", "xn-－${rest}.a"]
      When the URL "http://${host}/" is parsed
      Then it is rejected

  Rule: A host that is all ASCII is only lower-cased
    Hosts with broken `xn--` labels exist and have to stay reachable. So for an ASCII host a failure
    of UTS #46 is only a validation error. Forbidden code points are still rejected.
    See https://url.spec.whatwg.org/#concept-domain-to-ascii

    Scenario Outline: A sound xn-- label is kept in lower case
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host                  | ascii                 | why                 |
        | xn--bcher-kva.example | xn--bcher-kva.example |                     |
        | XN--BCHER-KVA.EXAMPLE | xn--bcher-kva.example |                     |
        | xn--fa-hia.example    | xn--fa-hia.example    | not changed to fass |
        | xn--4db.example       | xn--4db.example       |                     |

    Scenario Outline: A broken one is kept as well
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"
      And before revision 2026-06-25 it was rejected

      Examples:
        | host            | ascii           | why                              |
        | xn--0           | xn--0           | not Punycode                     |
        | XN--0.Example   | xn--0.example   |                                  |
        | a.xn--bcher-k_a | a.xn--bcher-k_a | not a digit                      |
        | xn--43902716a   | xn--43902716a   | overflows                        |
        | xn--            | xn--            | nothing                          |
        | xn--a-          | xn--a-          | decodes to ASCII                 |
        | xn--a           | xn--a           | decodes to U+0080                |
        | xn--wca         | xn--wca         | decodes to a capital             |
        | xn--8i7caa      | xn--8i7caa      | decodes to full-width letters    |
        | xn--e-xbb       | xn--e-xbb       | not in NFC                       |
        | xn--a-wbb       | xn--a-wbb       | a leading mark                   |
        | xn--ab-m1t      | xn--ab-m1t      | a joiner out of place            |
        | 1.xn--4db       | 1.xn--4db       | breaks the bidi rule             |
        | xn--xn---epa    | xn--xn---epa    | encoded twice                    |
        | %78n--0         | xn--0           | ASCII once it is percent-decoded |
        | xn--.a          | xn--.a          | nothing, before a dot            |

    Scenario Outline: The checks after the conversion still apply
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host          | why                    |
        | xn--a^b-kva   | a forbidden code point |
        | xn--a%20b-kva |                        |
        | xn--tda.1     | ends in a number       |

    Scenario: Each character that a domain allows leaves the host ASCII
      Given ${c} is each code point of U+0021 to U+007E except "#%/:<>?@[\u{5C}]^|"
      When the URL "http://XN--0.a${c}b/" is parsed
      Then the href is "http://xn--0.a${lower(c)}b/"
      And before revision 2026-06-25 it was rejected
