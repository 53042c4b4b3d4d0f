Feature: International domains: Unicode versions
  Each version of Unicode comes with a new mapping table. Mostly it admits new characters, which
  were disallowed while they were unassigned, but some versions have also changed the status of old
  ones. This suite follows Unicode 17.0. A parser that gives an older answer has old tables, not
  faulty logic, and reports say so.

  Rule: A new character becomes usable with its version
    See https://www.unicode.org/reports/tr46/#IDNA_Mapping_Table

    Scenario Outline: Characters of Unicode 13.0
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"
      And before Unicode 13.0 it was rejected

      Examples:
        | host       | ascii    | why                            |
        | \u{30000}  | xn--zn4n | the first ideograph of plane 3 |
        | \u{1FBF1}a | 1a       | a segmented digit              |

    Scenario Outline: Characters of Unicode 14.0
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"
      And before Unicode 14.0 it was rejected

      Examples:
        | host       | ascii    | why                            |
        | \u{1FAE0}  | xn--129h | an emoji                       |
        | \u{2C2F}   | xn--5fj  | a Glagolitic capital           |
        | a\u{180F}b | ab       | a Mongolian variation selector |
        | \u{870}    | xn--cxb  | an Arabic letter               |

    Scenario Outline: Characters of Unicode 15.0
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"
      And before Unicode 15.0 it was rejected

      Examples:
        | host                       | ascii           | why                         |
        | \u{31350}                  | xn--8o8n        | an ideograph                |
        | \u{1E030}                  | xn--80a         | a Cyrillic modifier letter  |
        | \u{11F12}\u{11F42}\u{200D} | xn--1ugx651heea | a Kawi virama, and a joiner |

    Scenario Outline: Characters of Unicode 15.1
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"
      And before Unicode 15.1 it was rejected

      Examples:
        | host      | ascii    | why          |
        | \u{2EBF0} | xn--8g0n | an ideograph |

    Scenario Outline: Characters of Unicode 16.0
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"
      And before Unicode 16.0 it was rejected

      Examples:
        | host                        | ascii       | why                                          |
        | \u{1C89}                    | xn--d4f     | a Cyrillic capital                           |
        | \u{1CCD6}                   | a           | an outlined letter                           |
        | \u{A7CB}                    | xn--3na     | a new capital for an old letter              |
        | \u{10D50}                   | xn--dh0d    | Garay, which is right-to-left                |
        | \u{105D2}\u{307}            | xn--ev8c    | Todhri: a new composition with an old mark   |
        | \u{16D63}\u{16D67}\u{16D67} | xn--dj0f    | Kirat Rai: composed in two steps             |
        | \u{16D63}\u{16D68}          | xn--dj0f    | the second part is itself composed           |
        | \u{11392}\u{113C2}\u{113C5} | xn--7q1dgdi | Tulu-Tigalari: composed afresh from the left |
        | \u{16100}\u{1611E}\u{16123} | xn--kx7eoc  | Gurung Khema                                 |

    Scenario Outline: Characters of Unicode 17.0
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"
      And before Unicode 17.0 it was rejected

      Examples:
        | host                   | ascii          | why                             |
        | \u{323B0}              | xn--031o       | an ideograph                    |
        | \u{33479}              | xn--sm5o       | the highest valid code point    |
        | \u{A7CE}               | xn--078a       | a Latin capital                 |
        | \u{A7F1}               | s              | a modifier letter               |
        | \u{10940}              | xn--ql9c       | Sidetic, which is right-to-left |
        | \u{88F}\u{200C}\u{628} | xn--ngb34joz9a | an Arabic letter that joins     |
        | q\u{1ACF}\u{316}       | xn--q-4cb333p  | a mark, which is sorted         |

    Scenario: A recent mark cannot start a label
      No version accepts these hosts: before it was a mark, the code point was unassigned. A parser
      that does has a mapping table newer than its list of marks.
      See https://www.unicode.org/reports/tr46/#Validity_Criteria

      Given ${mark} is each code point of U+1AC0, U+089C, U+11F00, U+0897 and U+1AE6
      When the URL "http://${mark}/" is parsed
      Then it is rejected

    Scenario: A recent right-to-left letter cannot follow a Latin one
      The same holds for the table of bidi classes.
      See https://www.rfc-editor.org/rfc/rfc5893#section-2

      Given ${letter} is each code point of U+10E80, U+0889, U+10F70, U+10D50, U+10EC2, U+088F and U+10940
      When the URL "http://a${letter}b/" is parsed
      Then it is rejected

  Rule: Unicode 15.1 changed the mapping of the capital sharp s
    It now becomes `ß`, like any other capital, and no longer `ss`.
    See https://www.unicode.org/reports/tr46/#IDNA_Mapping_Table

    Scenario Outline: ẞ becomes ß
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"
      And before Unicode 15.1 the href was "http://fass.example/"

      Examples:
        | host        | ascii              |
        | FAẞ.example | xn--fa-hia.example |

  Rule: Unicode 16.0 admitted old characters that IDNA2003 treated differently
    See https://www.unicode.org/reports/tr46/#IDNA_Mapping_Table

    Scenario Outline: They are now mapped or valid
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"
      And before Unicode 16.0 it was rejected

      Examples:
        | host       | ascii      | why                                      |
        | \u{4C0}    | xn--s5a    | the Cyrillic palochka                    |
        | \u{10A0}   | xn--rkj    | the first Georgian capital               |
        | \u{10C5}   | xn--tlj    | the last                                 |
        | \u{2132}   | xn--73g    |                                          |
        | \u{2183}   | xn--r5g    |                                          |
        | a\u{1806}b | xn--ab-h0o | the Mongolian soft hyphen is visible     |
        | \u{2F868}  | xn--snl    | five ideographs with a corrected mapping |
        | \u{2F874}  | xn--u2t    |                                          |
        | \u{2F91F}  | xn--hb5j   |                                          |
        | \u{2F95F}  | xn--ruz    |                                          |
        | \u{2F9BF}  | xn--gro    |                                          |

    Scenario: More invisible code points are now ignored
      Given ${c} is each code point of U+115F, U+1160, U+17B4, U+17B5, U+180E, U+2061 to U+2063, U+206A to U+206F, U+3164, U+FFA0 and U+1D173 to U+1D17A
      When the URL "http://a${c}b.example/" is parsed
      Then the href is "http://ab.example/"
      And before Unicode 16.0 it was rejected

    Scenario Outline: A Hangul filler no longer keeps letters apart
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"
      And before Unicode 16.0 it was rejected

      Examples:
        | host                     | ascii    | why                |
        | \u{1100}\u{1160}\u{1161} | xn--o39a |                    |
        | \u{1100}\u{1160}         | xn--ypd  | and it is no vowel |

  Rule: A character can change its class
    U+1171E, an Ahom sign, was a non-spacing mark until Unicode 16.0 made it a spacing one, of bidi
    class L. Unicode 18.0 does the same to three Balinese vowel signs.
    See https://www.unicode.org/reports/tr46/#Validity_Criteria

    Scenario Outline: A mark that became L cannot end a right-to-left label
      When the URL "http://<host>/" is parsed
      Then it is rejected
      And before Unicode 16.0 the href was "http://xn--4db6401l/"

      Examples:
        | host             |
        | \u{5D0}\u{1171E} |

    @unicode-changed
    Scenario Outline: A mark that is still NSM can end a right-to-left label
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host            | ascii       |
        | \u{5D0}\u{1B3A} | xn--4db870i |

  Rule: A character of a later version is still disallowed
    Unicode 18.0 assigns these. A parser that accepts them is ahead of this suite, not wrong.
    See https://www.unicode.org/reports/tr46/#IDNA_Mapping_Table

    @unicode-changed
    Scenario Outline: It is rejected under Unicode 17.0
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host     | why             |
        | \u{20C2} | a currency sign |
        | \u{A7DD} | a Latin capital |
