Feature: International domains: normalization
  Unicode can spell `é` as one code point, or as `e` and a combining accent. They look the same and
  must be the same domain, so after mapping a domain is put into Normalization Form C (NFC).

  NFC has three steps: take every character apart, sort the combining marks, and put together what
  can be. The `unicode` columns show the result, before it is written in Punycode.

  Rule: A letter and its marks are composed
    A pair becomes one code point where Unicode has one for it, and that one can take a further
    mark.
    See https://www.unicode.org/reports/tr46/#ProcessingStepNormalize
    See https://www.unicode.org/reports/tr15/#Description_Norm

    Scenario Outline: Every spelling gives the composed label
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"
      When the host "<host>" is converted to Unicode
      Then the result is "<unicode>"

      Examples:
        | host                     | unicode   | ascii       | why                                        |
        | café                     | café      | xn--caf-dma | already composed                           |
        | cafe\u{301}              | café      | xn--caf-dma |                                            |
        | e\u{301}e\u{300}e\u{302} | éèê       | xn--8cabe   |                                            |
        | e\u{302}\u{301}          | ế         | xn--ilg     | two marks                                  |
        | ê\u{301}                 | ế         | xn--ilg     | partly composed                            |
        | α\u{313}\u{301}\u{345}   | ἄι        | xn--uxa780l | the iota below is mapped to a letter first |
        | и\u{306}                 | й         | xn--i1a     |                                            |
        | か\u{3099}                | が         | xn--v8j     | a kana and its voicing mark                |
        | न\u{93C}                 | ऩ         | xn--m2b     | Devanagari                                 |
        | \u{627}\u{653}           | \u{622}   | xn--hgb     | Arabic                                     |
        | \u{11099}\u{110BA}       | \u{1109A} | xn--i40d    | Kaithi, beyond U+FFFF                      |
        | q\u{301}                 | q\u{301}  | xn--q-xbb   | Unicode has no q with an acute             |
        | é\u{301}                 | é\u{301}  | xn--9ca68h  | nor an e with two                          |
        | e\u{301}\u{302}          | é\u{302}  | xn--9ca88h  | marks above keep their order               |

    Scenario Outline: Some vowel signs compose although they are not sorted as marks are
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host                        | ascii      | why                             |
        | க\u{BC6}\u{BBE}             | xn--clc0i  | the two halves of a Tamil vowel |
        | க\u{BBE}                    | xn--clc6f  | the second half alone           |
        | ক\u{9C7}\u{9D7}             | xn--p5b4i  | Bengali                         |
        | ಕ\u{CC6}\u{CC2}\u{CD5}      | xn--nsc2i  | Kannada, in two steps           |
        | ಕ\u{CCA}\u{CD5}             | xn--nsc2i  | partly composed                 |
        | ක\u{DD9}\u{DCF}\u{DCA}      | xn--3zc8k  | Sinhala                         |
        | ဥ\u{102E}                   | xn--qjd    | Myanmar                         |
        | \u{11315}\u{11347}\u{1133E} | xn--nn1dsd | Grantha                         |

    Scenario: A letter above all that have a composed form keeps its mark
      When the URL "http://\u{20000}\u{301}/" is parsed
      Then the href is "http://xn--lsa9171x/"

  Rule: Normalization follows mapping
    What mapping brings together is composed, and what it produces is normalized like any other
    text.
    See https://www.unicode.org/reports/tr46/#Processing

    Scenario Outline: Mapped text composes with its neighbours
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"
      When the host "<host>" is converted to Unicode
      Then the result is "<unicode>"

      Examples:
        | host            | unicode  | ascii       | why                                       |
        | E\u{301}        | é        | xn--9ca     |                                           |
        | ｅ\u{301}        | é        | xn--9ca     |                                           |
        | ﬁ\u{301}        | fí       | xn--f-jga   | the last letter of a ligature             |
        | e\u{AD}\u{301}  | é        | xn--9ca     | the soft hyphen is gone by then           |
        | e\u{34F}\u{301} | é        | xn--9ca     | so is the combining grapheme joiner       |
        | e\u{341}        | é        | xn--9ca     | a mark that is mapped to another          |
        | u\u{344}        | ǘ        | xn--3ja     | a mark that is mapped to two              |
        | ｶﾞ              | ガ        | xn--mck     | a half-width kana and voicing mark        |
        | \u{212B}        | å        | xn--5ca     | the Ångström sign                         |
        | J\u{30C}        | ǰ        | xn--ska     | only the small letter has a composed form |
        | İ\u{323}        | ị\u{307} | xn--rsa923l | the dot that mapping adds is sorted       |

    Scenario Outline: A forbidden character that composes is no longer there
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host                  | ascii      |
        | a\u{3C}\u{338}b       | xn--ab-tjv |
        | a>\u{338}b            | xn--ab-wjv |
        | a＜\u{338}b            | xn--ab-tjv |
        | a=\u{338}b            | xn--ab-miv |
        | a\u{3C}\u{AD}\u{338}b | xn--ab-tjv |

    Scenario Outline: One that does not compose is still forbidden
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host                   | why                              |
        | a\u{3C}\u{337}b        | another mark                     |
        | a\u{3C}\u{334}\u{338}b | the first mark blocks the second |

  Rule: Marks are sorted by combining class
    Each mark has a class that says where it attaches: 202 and 220 are below, 230 is above. A run of
    marks is sorted by class, and marks of one class keep their order. A character of class 0, a
    "starter", ends the run.
    See https://www.unicode.org/reports/tr15/#Description_Norm

    Scenario Outline: The order in which different classes are typed does not matter
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"
      When the host "<host>" is converted to Unicode
      Then the result is "<unicode>"

      Examples:
        | host                           | unicode                        | ascii           | why                                     |
        | q\u{323}\u{307}                | q\u{323}\u{307}                | xn--q-9bb7f     | below, then above: in order             |
        | q\u{307}\u{323}                | q\u{323}\u{307}                | xn--q-9bb7f     |                                         |
        | q\u{305}\u{316}                | q\u{316}\u{305}                | xn--q-5bb4c     | marks that never compose are sorted too |
        | q\u{316}\u{305}                | q\u{316}\u{305}                | xn--q-5bb4c     |                                         |
        | q\u{305}\u{316}\u{334}         | q\u{334}\u{316}\u{305}         | xn--q-5bb4cxg   | three classes, reversed                 |
        | q\u{305}\u{317}\u{30D}\u{316}  | q\u{317}\u{316}\u{305}\u{30D}  | xn--q-5bby8ae   | each class keeps its order              |
        | q\u{30D}\u{305}                | q\u{30D}\u{305}                | xn--q-5bbx      | one class: not sorted by code point     |
        | q\u{305}x\u{316}               | q\u{305}x\u{316}               | xn--qx-lub3e    | a letter ends the run                   |
        | q\u{305}\u{20DD}\u{316}        | q\u{305}\u{20DD}\u{316}        | xn--q-5bb5c181q | so does a mark of class 0               |
        | q\u{305}\u{316}x\u{305}\u{316} | q\u{316}\u{305}x\u{316}\u{305} | xn--qx-lubb6fc  | two runs                                |
        | ก\u{E48}\u{E38}                | ก\u{E38}\u{E48}                | xn--12c4iyb     | a Thai tone and vowel                   |
        | \u{5D1}\u{5BC}\u{5B8}          | \u{5D1}\u{5B8}\u{5BC}          | xn--gdbi5d      | Hebrew points                           |
        | \u{628}\u{651}\u{64E}          | \u{628}\u{64E}\u{651}          | xn--ngb0fj      | Arabic shadda and fatha                 |

    Scenario Outline: A composed letter is taken apart when a later mark sorts before its own
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"
      When the host "<host>" is converted to Unicode
      Then the result is "<unicode>"

      Examples:
        | host            | unicode         | ascii        | why                                               |
        | ê\u{323}        | ệ               | xn--qlg      |                                                   |
        | ẹ\u{302}        | ệ               | xn--qlg      |                                                   |
        | e\u{302}\u{323} | ệ               | xn--qlg      |                                                   |
        | ḋ\u{323}        | ḍ\u{307}        | xn--rsa949k  | the other dot now composes                        |
        | á\u{328}        | ą\u{301}        | xn--2da03h   |                                                   |
        | é\u{316}        | é\u{316}        | xn--9ca82i   | taken apart, and put together as it was           |
        | ǖ\u{323}        | ụ\u{308}\u{304} | xn--osah215s | two levels deep; the label grows                  |
        | ế\u{323}        | ệ\u{301}        | xn--lsa333l  |                                                   |
        | ṩ\u{328}        | ṩ\u{328}        | xn--pta760l  | the ogonek sorts first, but composes with nothing |

    Scenario Outline: A long run of marks is sorted whole, with nothing put into it
      Given ${above} is "\u{305}\u{30D}"
      When the URL "http://q${repeat(above, <pairs>)}\u{316}/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | pairs | ascii                                          | why                                        |
        | 7     | xn--q-5bbaaaaaa0ebbbbbb4k                      | an unstable sort would mix the marks above |
        | 15    | xn--q-5bbaaaaaaaaaaaaaa6jbbbbbbbbbbbbbb2x      | stream-safe normalizers cut a run after 30 |
        | 17    | xn--q-5bbaaaaaaaaaaaaaaaa0lbbbbbbbbbbbbbbbb40a |                                            |

  Rule: A mark composes unless something blocks it
    A mark reaches its letter across marks of a lower class. A mark of the same class, or any
    starter, stands in its way.
    See https://www.unicode.org/reports/tr15/#Description_Norm

    Scenario Outline: Only a lower class is passed over
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"
      When the host "<host>" is converted to Unicode
      Then the result is "<unicode>"

      Examples:
        | host                   | unicode                | ascii           | why                                        |
        | a\u{316}\u{301}        | á\u{316}               | xn--1ca44i      | 220 lies between                           |
        | a\u{334}\u{316}\u{301} | á\u{334}\u{316}        | xn--1ca44itc    | 1 and 220 lie between                      |
        | a\u{305}\u{301}        | a\u{305}\u{301}        | xn--a-xbbl      | 230 blocks 230                             |
        | a\u{301}\u{305}        | á\u{305}               | xn--1ca01i      |                                            |
        | a\u{316}\u{323}        | a\u{316}\u{323}        | xn--a-4cb3b     | 220 blocks 220                             |
        | a\u{316}\u{323}\u{301} | á\u{316}\u{323}        | xn--1ca44ieb    | a blocked mark does not block a higher one |
        | a\u{20DD}\u{301}       | a\u{20DD}\u{301}       | xn--a-xbb540u   | a mark of class 0 blocks                   |
        | aq\u{301}              | aq\u{301}              | xn--aq-9tb      | only the last starter counts               |
        | q\u{301}e\u{301}       | q\u{301}é              | xn--q-bga12n    |                                            |
        | க\u{BC6}\u{334}\u{BBE} | க\u{BC6}\u{334}\u{BBE} | xn--1ta304btd4a | any mark blocks a starter                  |

  Rule: Some composed characters are never used
    Unicode excludes them from composition, so NFC spells them in parts.
    See https://www.unicode.org/reports/tr15/#Primary_Exclusion_List_Table

    Scenario Outline: An excluded character is taken apart, and its parts stay apart
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host            | ascii       | why                            |
        | \u{958}         | xn--11b2f   | Devanagari qa                  |
        | क\u{93C}        | xn--11b2f   |                                |
        | \u{9DC}         | xn--15b8c   | Bengali                        |
        | ড\u{9BC}        | xn--15b8c   |                                |
        | \u{F43}         | xn--7cd8u   | Tibetan                        |
        | ག\u{FB7}        | xn--7cd8u   |                                |
        | ཀ\u{F73}        | xn--5cd2hd  | a vowel made of two marks      |
        | \u{FB2A}        | xn--pdb3f   | Hebrew                         |
        | \u{5E9}\u{5C1}  | xn--pdb3f   |                                |
        | \u{2ADC}        | xn--5ta114r |                                |
        | ⫝\u{338}        | xn--5ta114r |                                |
        | \u{1D15E}       | xn--8e1h2a  | a musical note                 |
        | q\u{308}\u{301} | xn--q-xbbu  | the marks do not become U+0344 |

  Rule: Korean syllables are composed by arithmetic
    A leading consonant (U+1100 to U+1112) and a vowel (U+1161 to U+1175) make a syllable. A
    syllable that has no trailing consonant takes one (U+11A8 to U+11C2). The archaic letters just
    outside these ranges compose with nothing.
    See https://www.unicode.org/reports/tr15/#Description_Norm
    See https://www.unicode.org/reports/tr46/#ProcessingStepNormalize

    Scenario Outline: Letters within the ranges make a syllable
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"
      When the host "<host>" is converted to Unicode
      Then the result is "<unicode>"

      Examples:
        | host                              | unicode | ascii        | why                                              |
        | \u{1100}\u{1161}                  | 가       | xn--o39a     | the first of each                                |
        | \u{1112}\u{1161}                  | 하       | xn--2q8b     | the last leading consonant                       |
        | \u{1100}\u{1175}                  | 기       | xn--ok0b     | the last vowel                                   |
        | \u{1100}\u{1161}\u{11A8}          | 각       | xn--p39a     |                                                  |
        | \u{1112}\u{1175}\u{11C2}          | 힣       | xn--u78b     | the last of each                                 |
        | 가\u{11A8}                         | 각       | xn--p39a     | partly composed                                  |
        | 가\u{11C2}                         | 갛       | xn--g49a     |                                                  |
        | 개\u{11A8}                         | 객       | xn--i49a     | the second syllable without a trailing consonant |
        | 히\u{11A8}                         | 힉       | xn--368b     | the last one                                     |
        | a가\u{11A8}b                       | a각b     | xn--ab-ls1i  |                                                  |
        | \u{1112}\u{1161}\u{11AB}그\u{11AF} | 한글      | xn--bj0bj06e |                                                  |
        | ㄱㅏ                                | 가       | xn--o39a     | compatibility letters are mapped to these        |
        | ㉮\u{11A8}                         | 각       | xn--p39a     | so is a circled syllable                         |

    Scenario Outline: Anything else stays apart
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host                     | ascii           | why                                            |
        | ჿ\u{1161}                | xn--xpd0r       | just before the leading consonants             |
        | \u{1113}\u{1161}         | xn--iqd0n       | just after them                                |
        | \u{1100}\u{1176}         | xn--ypd0v       | just after the vowels                          |
        | 가\u{11A7}                | xn--qud9310f    | just before the trailing consonants            |
        | 가\u{11C3}                | xn--jvd3800f    | just after them                                |
        | \u{1100}\u{1161}\u{11A7} | xn--qud9310f    |                                                |
        | 각\u{11A8}                | xn--rud9310f    | it has a trailing consonant already            |
        | 갛\u{11A8}                | xn--rud1910f    |                                                |
        | 힣\u{11A8}                | xn--rud9742h    |                                                |
        | \u{1100}\u{11A8}         | xn--ypd05a      | no vowel                                       |
        | 가\u{1161}                | xn--qsd9720f    | a second vowel                                 |
        | \u{1161}\u{1100}         | xn--ypd7q       | the wrong order                                |
        | \u{1161}\u{11A8}         | xn--qsd6l       | no leading consonant                           |
        | \u{1100}\u{1100}\u{1161} | xn--ypd4740f    |                                                |
        | \u{1100}\u{301}\u{1161}  | xn--lsa972emia  | a mark blocks the vowel                        |
        | 가\u{301}\u{11A8}         | xn--lsa616eyw0j | and the trailing consonant                     |
        | ꯈ\u{11A8}                | xn--rud5200f    | 56 before the first syllable, a multiple of 28 |
        | \u{D7C0}\u{11A8}         | xn--rud7352h    | a multiple of 28 after it, but no syllable     |
        | ㄱㅏㄱ                      | xn--ypd3740f    | a compatibility consonant is a leading one     |

    Scenario: The unassigned code point after the last syllable takes no consonant
      The same arithmetic would make the valid U+D7B0 of it.

      When the URL "http://\u{D7A4}\u{11B3}/" is parsed
      Then it is rejected

  Rule: A label cannot start with a combining mark
    It would be drawn on the dot before it. This holds for every kind of mark, whatever its class.
    See https://www.unicode.org/reports/tr46/#Validity_Criteria

    Scenario Outline: A leading mark is rejected
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host           | why                                         |
        | \u{301}a       |                                             |
        | \u{301}        |                                             |
        | a.\u{301}b     | it does not compose across the dot          |
        | e。\u{301}      |                                             |
        | \u{305}a       | a mark that never composes                  |
        | \u{903}a       | a spacing mark                              |
        | \u{20DD}a      | an enclosing mark                           |
        | \u{E31}ก       | a non-spacing mark of class 0               |
        | \u{BBE}        | a vowel sign that could compose             |
        | \u{1D165}a     | beyond U+FFFF                               |
        | \u{AD}\u{301}a | first, once the soft hyphen is gone         |
        | ﾞa             | a letter that is mapped to a mark           |
        | ำ              | Thai sara am, whose mapping starts with one |

    Scenario Outline: A mark may follow anything else
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host              | ascii             | why                               |
        | a\u{903}          | xn--a-ttd         |                                   |
        | 1\u{20E3}.example | xn--1-2sn.example | a keycap                          |
        | -\u{301}          | xn----xbb         |                                   |
        | กำ                | xn--12c2h8c       |                                   |
        | ʼa                | xn--a-y6a         | a modifier letter is no mark      |
        | \u{345}a          | xn--a-fmb         | a mark that is mapped to a letter |
