Feature: International domains: joiners
  U+200C ZERO WIDTH NON-JOINER and U+200D ZERO WIDTH JOINER are invisible, but they change how the
  letters beside them are drawn, and Persian, Sinhala and other languages need them to spell words.
  A domain keeps them where they can have that effect. Anywhere else it is rejected: they are never
  dropped.

  Rule: Either joiner may follow a virama
    A virama is the mark that takes the vowel from a consonant in the scripts of South and
    South-East Asia, such as U+094D in Devanagari. It is any code point of combining class 9.
    See https://www.unicode.org/reports/tr46/#Validity_Criteria
    See https://www.rfc-editor.org/rfc/rfc5892#appendix-A.1
    See https://www.rfc-editor.org/rfc/rfc5892#appendix-A.2

    Scenario Outline: The joiner is kept
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host                             | ascii                 | why                                       |
        | क\u{94D}\u{200D}ष                | xn--11b2ezcw70k       | Devanagari                                |
        | क\u{94D}\u{200C}ष                | xn--11b2ezcs70k       |                                           |
        | क\u{94D}ष                        | xn--11b2ezc           | without one it is a third domain          |
        | ශ\u{DCA}\u{200D}ර\u{DD3}         | xn--10cl1a0b660p      | Sinhala \u{22}Sri\u{22}                   |
        | ന\u{D4D}\u{200D}                 | xn--uwc8ep99d         | at the end of a label                     |
        | ന\u{D4D}\u{200C}                 | xn--uwc8e789d         |                                           |
        | a\u{94D}\u{200D}b                | xn--ab-fsf014u        | the script of the letters does not matter |
        | \u{11013}\u{11046}\u{200D}       | xn--1ug2565gnea       | Brahmi, beyond U+FFFF                     |
        | क\u{94D}\u{200D}क\u{94D}\u{200C} | xn--11ba1ob9220ada    | two, each after a virama                  |
        | क\u{94D}\u{AD}\u{200D}           | xn--11b6iy14e         | the soft hyphen is gone by then           |
        | क\u{94D}\u{93C}\u{200D}          | xn--11b2f4b686l       | normalization moves the virama next to it |
        | é.xn--11b6iy14e                  | xn--9ca.xn--11b6iy14e | in Punycode                               |

    Scenario: The viramas of all scripts count
      Given ${virama} is each code point of U+094D, U+09CD, U+0A4D, U+0ACD, U+0B4D, U+0BCD, U+0C4D, U+0CCD, U+0D3B to U+0D3C, U+0D4D, U+0DCA, U+0E3A, U+0EBA, U+0F84, U+1039 to U+103A, U+1714, U+1734, U+17D2, U+1A60, U+1B44, U+1BAA to U+1BAB, U+1BF2 to U+1BF3, U+2D7F, U+A806, U+A8C4, U+A953, U+A9C0, U+AAF6, U+ABED, U+10A3F, U+11046, U+1107F, U+110B9, U+11133 to U+11134, U+111C0, U+11235, U+112EA, U+1134D, U+11442, U+114C2, U+115BF, U+1163F, U+116B6, U+1172B, U+11839, U+119E0, U+11A34, U+11A47, U+11A99, U+11C3F, U+11D44 to U+11D45 and U+11D97
      When the URL "http://a${virama}\u{200D}/kept" is parsed
      Then the pathname is "/kept"

    Scenario: Only the code point just before the joiner counts
      Given ${joiner} is each code point of U+200C and U+200D
      And each row of:
        | before                        | after   |
        |                               |         |
        |                               | a       |
        | a                             |         |
        | a                             | b       |
        | \u{915}                       | \u{937} |
        | \u{915}                       | \u{94D} |
        | \u{915}\u{94D}\u{937}         |         |
        | \u{915}\u{94D}\u{951}         |         |
        | \u{915}\u{94D}.               | \u{937} |
        | \u{915}\u{94D}\u{200C}        |         |
        | \u{915}\u{94D}\u{200D}        |         |
        | \u{915}\u{94D}\u{200D}\u{937} |         |
      When the URL "http://${before}${joiner}${after}/" is parsed
      Then it is rejected

    Scenario Outline: Other marks are not viramas
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host                    | why                                 |
        | क\u{93C}\u{200D}        | a nukta, of class 7                 |
        | あ\u{3099}\u{200D}       | class 8                             |
        | a\u{5B0}\u{200D}        | class 10                            |
        | क\u{93E}\u{200D}        | a vowel sign, of class 0            |
        | क\u{951}\u{94D}\u{200D} | normalization moves the virama away |
        | \u{94D}\u{200D}         | a virama cannot start a label       |

  Rule: U+200D is allowed only after a virama
    See https://www.rfc-editor.org/rfc/rfc5892#appendix-A.2

    Scenario Outline: It is rejected even where it would change the display
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host                   | why                       |
        | \u{628}\u{200D}\u{628} | between Arabic letters    |
        | \u{628}\u{200D}\u{627} |                           |
        | ᠠ\u{200D}ᠠ             | between Mongolian letters |
        | 👩\u{200D}💻.example     | in an emoji sequence      |

  Rule: The non-joiner may also part two letters that would join
    In cursive scripts each letter has a joining type. D joins on both sides (Arabic beh, U+0628), R
    only to the letter before it (alef, U+0627), L only to the letter after it (U+A872), and U to
    neither. The non-joiner needs L or D before it and R or D after it. Marks, of type T, are passed
    over on both sides. Type C, such as the Arabic tatweel (U+0640), does not count as a letter.
    See https://www.rfc-editor.org/rfc/rfc5892#appendix-A.1

    Scenario Outline: It is kept between letters that join
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host                                               | ascii                  | why                                 |
        | \u{628}\u{200C}\u{628}                             | xn--ngba799q           | D and D                             |
        | \u{628}\u{200C}\u{627}                             | xn--mgbb899q           | D and R                             |
        | ꡲ\u{200C}ꡀ                                         | xn--0ug4674ciea        | L and D                             |
        | \u{10ACD}\u{200C}\u{10AC5}                         | xn--0ug6653gwa         | L and R, in Manichaean              |
        | ᠠ\u{200C}ᠠ                                         | xn--26ea791d           | Mongolian, which is left-to-right   |
        | \u{1E922}\u{200C}\u{1E922}                         | xn--0ug1411pba         | Adlam, beyond U+FFFF                |
        | \u{646}\u{627}\u{645}\u{647}\u{200C}\u{627}\u{6CC} | xn--mgba3gch31f060k    | a Persian word                      |
        | \u{628}\u{64E}\u{200C}\u{628}                      | xn--ngba7iz95i         | a mark before it                    |
        | \u{628}\u{200C}\u{64E}\u{628}                      | xn--ngba7iy95i         | a mark after it                     |
        | \u{628}\u{64E}\u{651}\u{200C}\u{64E}\u{651}\u{627} | xn--mgbb8iaob1227b     | two on each side                    |
        | \u{1E922}\u{1E94B}\u{200C}\u{1E922}                | xn--0ug1411pba6n       | a letter of type T                  |
        | \u{628}\u{200C}\u{628}\u{200C}\u{628}              | xn--ngbaa426xba        | one letter serves two               |
        | \u{FE91}\u{200C}\u{FE8E}                           | xn--mgbb899q           | presentation forms are mapped first |
        | ᠠ\u{94D}\u{200C}aᠠ\u{200C}ᠠ                        | xn--a-0xd894icaa972jca | one of each kind                    |

    Scenario Outline: It is rejected if either side would not join
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host                           | why                             |
        | \u{627}\u{200C}\u{628}         | R before it                     |
        | \u{621}\u{200C}\u{628}         | U before it                     |
        | \u{640}\u{200C}\u{628}         | C before it                     |
        | \u{628}1\u{200C}\u{628}        | a digit before it               |
        | \u{627}\u{64E}\u{200C}\u{628}  | R behind a mark                 |
        | \u{628}\u{627}\u{200C}\u{628}  | D further back does not help    |
        | ꡀ\u{200C}ꡲ                     | L after it                      |
        | \u{628}\u{200C}\u{621}         | U after it                      |
        | \u{628}\u{200C}\u{640}         | C after it                      |
        | \u{628}\u{200C}1               | a digit after it                |
        | \u{628}\u{200C}\u{64E}\u{621}  | U behind a mark                 |
        | \u{628}\u{200C}\u{621}\u{628}  | D further on does not help      |
        | ᠠ\u{200C}                      | nothing after it                |
        | ᠠ\u{200C}\u{301}               | only a mark after it            |
        | \u{200C}ᠠ                      | nothing before it               |
        | ᠠ\u{200C}.ᠠ                    | the next label does not count   |
        | ᠠ.\u{200C}ᠠ                    | nor does the one before         |
        | ᠠ\u{903}\u{200C}ᠠ              | a spacing mark is not T         |
        | \u{628}\u{200C}\u{200C}\u{628} | a non-joiner is not T           |
        | ꡲ\u{200C}a                     | L before it, and ASCII after it |

    Scenario Outline: Each joiner needs a context of its own
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host                                  | why                                             |
        | \u{628}\u{200C}\u{627}\u{200C}\u{628} | the second is out of place                      |
        | \u{627}\u{200C}\u{628}\u{200C}\u{628} | the first is                                    |
        | \u{628}\u{200C}\u{628}\u{200D}\u{628} | a joiner after a sound non-joiner               |
        | क\u{94D}\u{200C}a\u{200C}b            | the first follows a virama                      |
        | ᠠ\u{94D}\u{200C}ᠠa\u{200C}b           | the first has both contexts, the second neither |
        | ᠠ\u{200C}ᠠ.a\u{200C}b                 | in another label                                |

    Scenario Outline: A joiner in its place does not excuse the rest of the label
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host                     | why                     |
        | क\u{94D}\u{200D}\u{FFFD} | a disallowed code point |
        | क\u{94D}\u{200D}\u{5D0}  | the bidi rule           |
        | \u{628}\u{200C}\u{628}a  |                         |
        | 1\u{628}\u{200C}\u{628}  |                         |

  Rule: The other context rules of IDNA2008 do not apply
    RFC 5892 also restricts some punctuation to certain neighbours. UTS #46 takes over only its
    rules for joiners.
    See https://www.unicode.org/reports/tr46/#Validity_Criteria

    Scenario Outline: Such punctuation may stand anywhere
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host           | ascii       | why                                       |
        | a·b            | xn--ab-0ea  | IDNA2008 wants an l on each side          |
        | ͵a             | xn--a-jib   | it wants Greek after the numeral sign     |
        | \u{628}\u{5F3} | xn--4eb9h   | and Hebrew before the geresh              |
        | a・b            | xn--ab-3n4a | and Japanese with the katakana middle dot |
