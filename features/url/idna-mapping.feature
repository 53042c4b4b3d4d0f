Feature: International domains: mapping
  The DNS carries only ASCII, so a URL turns a domain such as `Bücher.example` into ASCII:
  `xn--bcher-kva.example`. The URL Standard leaves the work to Unicode's UTS #46, which has four
  steps. It maps each code point to the form that domains use, normalizes the result, checks each
  label (the text between two dots), and writes every label that is still not ASCII in Punycode,
  after `xn--`.

  This file is about the first step. A table gives each code point a status: valid (kept), mapped
  (replaced), ignored (removed), deviation (kept, though an older standard replaced it) or
  disallowed.

  Rule: A domain in any script becomes ASCII
    Each label is converted by itself, and an ASCII label gets no prefix.
    See https://url.spec.whatwg.org/#concept-domain-to-ascii
    See https://www.unicode.org/reports/tr46/#ToASCII

    Scenario Outline: A label that is not ASCII is written in Punycode
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host                                 | ascii                           | why                           |
        | bücher.example                       | xn--bcher-kva.example           | German                        |
        | www.bücher.example                   | www.xn--bcher-kva.example       | only the middle label changes |
        | example.рф                           | example.xn--p1ai                | only the last label changes   |
        | пример.испытание                     | xn--e1afmkfd.xn--80akhbyknj4f   | Russian                       |
        | παράδειγμα.δοκιμή                    | xn--hxajbheg2az3al.xn--jxalpdlp | Greek                         |
        | 例子.测试                                | xn--fsqu00a.xn--0zwm56d         | Chinese                       |
        | 例え.テスト                               | xn--r8jz45g.xn--zckzah          | Japanese                      |
        | 실례.테스트                               | xn--9n2bp8q.xn--9t4b11yi5a      | Korean                        |
        | उद\u{93E}हरण.example                 | xn--p1b6ci4b4b3a.example        | Hindi                         |
        | ต\u{E31}วอย\u{E48}าง.example         | xn--72c1a1bt4awk9o.example      | Thai                          |
        | \u{645}\u{62B}\u{627}\u{644}.example | xn--mgbh0fb.example             | Arabic                        |
        | 𠮷野家.example                          | xn--fctt27jo60v.example         | a letter beyond U+FFFF        |

    @misconception
    Scenario Outline: Symbols are allowed, although IDNA2008 forbids them
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host        | ascii              | why                                   |
        | ☕.example   | xn--53h.example    |                                       |
        | 💩.example   | xn--ls8h.example   |                                       |
        | €.example   | xn--lzg.example    |                                       |
        | a¡b.example | xn--ab-4ca.example |                                       |
        | a⁄b.example | xn--ab-c6t.example | a fraction slash is not a slash       |
        | a‐b.example | xn--ab-v1t.example | U+2010 HYPHEN is not the ASCII hyphen |
        | a−b.example | xn--ab-xbv.example | nor is the minus sign                 |

  Rule: Case is folded by the table, not by a lower-casing function
    The table is built on Unicode's case folding, which is the same in every language and does not
    look at a letter's neighbours.
    See https://www.unicode.org/reports/tr46/#ProcessingStepMap
    See https://www.unicode.org/reports/tr46/#IDNA_Mapping_Table

    Scenario Outline: A capital becomes its folded form
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"
      When the host "<host>" is converted to Unicode
      Then the result is "<unicode>"

      Examples:
        | host           | unicode        | ascii                 | why                                  |
        | BÜCHER.Example | bücher.example | xn--bcher-kva.example |                                      |
        | ПРИМЕР.РФ      | пример.рф      | xn--e1afmkfd.xn--p1ai |                                      |
        | ÀÞ             | àþ             | xn--0ca4d             | the ends of Latin-1's capitals       |
        | A×Z            | a×z            | xn--az-rha            | the sign among them is no letter     |
        | ĀāĂ            | āāă            | xn--ydaag             | capitals and small letters alternate |
        | ΟΔΟΣ           | οδοσ           | xn--pxavbq            | lower-casing would end in ς          |
        | İ              | i\u{307}       | xn--i-9bb             | the dot above stays                  |
        | Iı             | iı             | xn--i-fka             | no Turkish rule                      |
        | ǅ              | dž             | xn--d-toa             | a title-case letter                  |
        | \u{10400}      | \u{10428}      | xn--hj8c              | Deseret, beyond U+FFFF               |
        | ꭰ              | Ꭰ              | xn--58d               | Cherokee folds to capitals           |
        | Ꭰ              | Ꭰ              | xn--58d               | so a Cherokee capital stays          |
        | ᾳ              | αι             | xn--mxaq              | the iota below becomes a letter      |
        | ŉ              | ʼn             | xn--n-y6a             |                                      |
        | µ              | μ              | xn--xxa               | the micro sign                       |

  Rule: A compatibility character becomes the plain text that it stands for
    Full-width forms, ligatures, circled and mathematical letters and the like are replaced. If only
    ASCII is left, the label needs no Punycode.
    See https://www.unicode.org/reports/tr46/#ProcessingStepMap

    Scenario Outline: One code point becomes one or several
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host                  | ascii                     | why                                         |
        | ｅｘａｍｐｌｅ.com           | example.com               |                                             |
        | ﬁle.example           | file.example              |                                             |
        | oﬃce.example          | office.example            |                                             |
        | \u{212A}elvin.example | kelvin.example            | the Kelvin sign                             |
        | ſ.example             | s.example                 | the long s                                  |
        | a™.example            | atm.example               |                                             |
        | №1.example            | no1.example               |                                             |
        | Ⅷ.example             | viii.example              |                                             |
        | x².example            | x2.example                |                                             |
        | ㎒.example             | mhz.example               |                                             |
        | ⑴.example             | (1).example               | parentheses are not forbidden               |
        | ½.example             | xn--12-c6t.example        |                                             |
        | ㍿.example             | xn--6oqv20b1zgzxr.example |                                             |
        | ㌖.example             | xn--nckucudvbh5g.example  | six code points                             |
        | ﾃｽﾄ.example           | xn--zckzah.example        | half-width katakana                         |
        | ⼀.example             | xn--4gq.example           | a Kangxi radical                            |
        | \u{2F800}.example     | xn--viq.example           | a compatibility ideograph                   |
        | \u{FA6C}.example      | xn--244j.example          | from below U+FFFF to beyond it              |
        | a‑b.example           | xn--ab-v1t.example        | a non-breaking hyphen does not become ASCII |
        | \u{FDF2}.example      | xn--mgb2dam.example       | an Arabic ligature                          |

    Scenario: Each styled alphabet becomes a to z
      Given each row of:
        | first |
        | Ａ     |
        | ａ     |
        | Ⓐ     |
        | 𝐚     |
      And ${n} is each of [0, 1, 12, 24, 25]
      When the URL "http://${char(codePoint(first) + n)}.example/" is parsed
      Then the href is "http://${char(97 + n)}.example/"

    Scenario: Full-width punctuation becomes ASCII, where a domain may hold that ASCII
      Given ${c} is each code point of "!\u{22}$&'()*+,-;=_`{}~"
      When the URL "http://a${char(codePoint(c) + 65248)}b.example/" is parsed
      Then the href is "http://a${c}b.example/"

  Rule: The deviations ß and ς are kept
    IDNA2003 replaced `ß` by `ss` and `ς` by `σ`, and UTS #46 still offers that as "transitional
    processing". URLs do not use it: `faß.example` and `fass.example` are two domains. The two other
    deviations are the joiners, which have a file of their own.
    See https://url.spec.whatwg.org/#concept-domain-to-ascii
    See https://www.unicode.org/reports/tr46/#Deviations

    @misconception
    Scenario Outline: A deviation is encoded, not replaced
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host         | ascii              | why                                                 |
        | faß.example  | xn--fa-hia.example |                                                     |
        | FAß.example  | xn--fa-hia.example |                                                     |
        | ß            | xn--zca            |                                                     |
        | οδος.example | xn--pxavbm.example |                                                     |
        | ςa.example   | xn--a-xmb.example  | wherever it stands                                  |
        | 𝛓.example    | xn--4xa.example    | a mathematical final sigma maps to the ordinary one |

  Rule: Ignored code points, such as the soft hyphen, are removed
    They go before anything is checked, so what counts is the text that is left.
    See https://www.unicode.org/reports/tr46/#ProcessingStepMap

    Scenario: An ignored code point leaves no trace
      Given ${c} is each code point of U+00AD, U+034F, U+180B to U+180D, U+200B, U+2060, U+2064, U+FE00 to U+FE0F, U+FEFF, U+1BCA0 to U+1BCA3, U+E0100 to U+E0101 and U+E01EE to U+E01EF
      When the URL "http://a${c}b.example/" is parsed
      Then the href is "http://ab.example/"

    Scenario Outline: The rest of the domain is processed as if it had never been there
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host               | ascii           | why                                                  |
        | \u{AD}a.example    | a.example       |                                                      |
        | a.example\u{200B}  | a.example       |                                                      |
        | \u{FEFF}a.example  | a.example       |                                                      |
        | b\u{AD}ü\u{AD}cher | xn--bcher-kva   |                                                      |
        | \u{FE0F}a          | a               | a mark, but gone before the check for a leading mark |
        | ☕\u{FE0F}.example  | xn--53h.example | an emoji with its variation selector                 |
        | a.\u{AD}.b         | a..b            | an empty label is left                               |
        | a.\u{AD}           | a.              |                                                      |
        | \u{AD}.            | .               |                                                      |

    Scenario Outline: A domain with nothing left is rejected
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host                      |
        | \u{AD}                    |
        | \u{200B}\u{FEFF}\u{E0100} |

  Rule: Three other full stops separate labels
    They are mapped to `.` before the domain is cut into labels. Every other character that stands
    for text with a full stop in it is disallowed, so that it cannot add a label unseen.
    See https://www.unicode.org/reports/tr46/#ProcessingStepBreak
    See https://www.unicode.org/reports/tr46/#Notation

    Scenario Outline: An ideographic, full-width or half-width full stop is a dot
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host      | ascii                             | why                          |
        | a。b       | a.b                               |                              |
        | a．b       | a.b                               |                              |
        | a｡b       | a.b                               |                              |
        | é。è．ê｡ë.e | xn--9ca.xn--8ca.xn--bda.xn--cda.e |                              |
        | é。        | xn--9ca.                          | a final dot stays            |
        | 。é        | .xn--9ca                          |                              |
        | é。。è      | xn--9ca..xn--8ca                  |                              |
        | 。         | .                                 |                              |
        | a·b       | xn--ab-0ea                        | a middle dot is no separator |
        | あ・い       | xn--l8je26c                       | nor is the katakana one      |

    Scenario: Any other character that stands for text with a full stop is rejected
      Given ${c} is each code point of U+2024 to U+2026, U+2488, U+249B, U+33C2, U+33C7, U+33D8, U+FE12, U+FE19, U+FE30, U+FE52 and U+1F100
      When the URL "http://a${c}b/" is parsed
      Then it is rejected

  Rule: Mapping cannot smuggle in a delimiter
    The check for forbidden code points comes after the conversion. `℀` stands for `a/c`; were it
    let through, the URL would have another host the next time that it was parsed.
    See https://url.spec.whatwg.org/#concept-domain-to-ascii
    See https://url.spec.whatwg.org/#forbidden-domain-code-point

    Scenario Outline: A delimiter that comes from mapping does not act as one
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host              | why                                   |
        | example.com／path  | a full-width slash                    |
        | example.com：8080  | no port                               |
        | user＠example.com  | no credentials                        |
        | example.com？q     |                                       |
        | example.com＃f     |                                       |
        | ［：：1］             | no IPv6 address                       |
        | ％41.example       | no second percent-decoding            |
        | ％４１.example       |                                       |
        | evil.c℀.example   | would be evil.ca/c.example            |
        | é／è               | the slash would stand in the Punycode |
        | \u{3000}a.example | not trimmed as a space would be       |
        | a.example\u{A0}   |                                       |

    Scenario: Every code point that maps to a forbidden one is rejected
      Given ${c} is each code point of U+00A0, U+00A8, U+00AF, U+00B4, U+00B8, U+02D8 to U+02DD, U+037A, U+0384 to U+0385, U+1FBD, U+1FBF to U+1FC1, U+1FCD to U+1FCF, U+1FDD to U+1FDF, U+1FED to U+1FEE, U+1FFD to U+1FFE, U+2000 to U+200A, U+2017, U+202F, U+203E, U+2047 to U+2049, U+205F, U+2100 to U+2101, U+2105 to U+2106, U+2A74, U+3000, U+309B to U+309C, U+FE13, U+FE16, U+FE47 to U+FE4C, U+FE55 to U+FE56, U+FE5F, U+FE64 to U+FE65, U+FE68, U+FE6A to U+FE6B, U+FF03, U+FF05, U+FF0F, U+FF1A, U+FF1C, U+FF1E to U+FF20, U+FF3B to U+FF3E, U+FF5C and U+FFE3
      When the URL "http://a${c}b/" is parsed
      Then it is rejected

    Scenario: An Arabic ligature or vowel form that maps to text with a space is rejected
      Given ${c} is each code point of U+FC5E, U+FC63, U+FDFA, U+FDFB, U+FE70 and U+FE7E
      When the URL "http://\u{628}${c}\u{628}/" is parsed
      Then it is rejected

    Scenario: Forbidden ASCII is rejected in a label that is encoded, too
      Given ${c} is each code point of U+0000, U+0009, U+000A, U+000D, U+001F, U+007F and " #%/:<>?@[\u{5C}]^|"
      When the URL "http://é${percent(c)}z/" is parsed
      Then it is rejected

  Rule: Digits that come from mapping can make an IPv4 address
    Whether a host ends in a number is asked of the converted domain.
    See https://url.spec.whatwg.org/#concept-host-parser
    See https://url.spec.whatwg.org/#ends-in-a-number-checker

    Scenario Outline: The mapped host is parsed as an address
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host           | ascii     | why                                       |
        | １２７。０。０。１      | 127.0.0.1 |                                           |
        | ①.②.③.④        | 1.2.3.4   |                                           |
        | 1.2.3.⑳        | 1.2.3.20  | one code point, two digits                |
        | 1.2.3.²⁵⁵      | 1.2.3.255 |                                           |
        | ０Ｘ７Ｆ．１         | 127.0.0.1 | hexadecimal                               |
        | ０１０.0.0.1      | 8.0.0.1   | octal                                     |
        | 1.2.3.4。       | 1.2.3.4   | a final dot                               |
        | 1.2.3.4.\u{AD} | 1.2.3.4   | a final dot, once the soft hyphen is gone |
        | 1\u{AD}0.0.0.1 | 10.0.0.1  |                                           |
        | 𝟏              | 0.0.0.1   |                                           |

    Scenario Outline: A host that ends in a number and is no address is rejected
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host      | why                  |
        | é.1       |                      |
        | é.１       |                      |
        | example.① |                      |
        | é.0ｘ      | 0x alone is a number |
        | 1.2.3.²⁵⁶ |                      |
        | ０９        | not octal            |
        | 1。2。3。4。5 |                      |

    Scenario Outline: Other digits are not numbers to a URL
      When the URL "http://<host>/" is parsed
      Then the href is "http://<ascii>/"

      Examples:
        | host      | ascii           | why                    |
        | 1.2.3.१   | 1.2.3.xn--e4b   | a Devanagari digit     |
        | 1.2.3.۴   | 1.2.3.xn--hmb   | a Persian digit        |
        | 1.2.3.四   | 1.2.3.xn--wbs   |                        |
        | 1.2.3.4é  | 1.2.3.xn--4-bga |                        |
        | １.example | 1.example       | the number is not last |

    Scenario: Each mathematical digit is a digit
      Given ${n} is each number from 0 to 19
      When the URL "http://1.2.3.${char(codePoint(`𝟎`) + n)}/" is parsed
      Then the href is "http://1.2.3.${n % 10}/"

  Rule: A disallowed code point is rejected
    Controls, most format characters, private use, noncharacters and whatever Unicode has not yet
    assigned are disallowed.
    See https://www.unicode.org/reports/tr46/#Validity_Criteria
    See https://www.unicode.org/reports/tr46/#IDNA_Mapping_Table

    Scenario: Controls and line separators are disallowed
      Given ${c} is each code point of U+0080, U+0085, U+009F, U+1680, U+2028 and U+2029
      When the URL "http://a${c}b/" is parsed
      Then it is rejected

    Scenario: Characters that change the direction of text are disallowed
      Given ${c} is each code point of U+061C, U+200E, U+200F, U+202A to U+202E and U+2066 to U+2069
      When the URL "http://a${c}b/" is parsed
      Then it is rejected

    Scenario: Tags, annotations, placeholders and ideograph descriptions are disallowed
      Given ${c} is each code point of U+2FF0, U+2FFB, U+FFF9 to U+FFFD, U+E0001, U+E0020 and U+E007F
      When the URL "http://a${c}b/" is parsed
      Then it is rejected

    Scenario: Private use is disallowed
      Given ${c} is each code point of U+E000, U+F8FF, U+F0000, U+FFFFD, U+100000 and U+10FFFD
      When the URL "http://a${c}b/" is parsed
      Then it is rejected

    Scenario: Noncharacters are disallowed
      Given ${c} is each code point of U+FDD0, U+FDEF, U+FFFE, U+FFFF, U+1FFFE, U+1FFFF, U+2FFFF and U+10FFFF
      When the URL "http://a${c}b/" is parsed
      Then it is rejected

    Scenario: Unassigned code points are disallowed
      Given ${c} is each code point of U+0378, U+03A2, U+2065, U+D7A4, U+D7FF, U+40000, U+E00FF and U+E01F0
      When the URL "http://a${c}b/" is parsed
      Then it is rejected

    Scenario Outline: One is enough, wherever it stands
      When the URL "http://<host>/" is parsed
      Then it is rejected

      Examples:
        | host                | why                              |
        | \u{FFFD}            |                                  |
        | \u{FFFD}.example    |                                  |
        | example.\u{FFFD}    |                                  |
        | é.a\u{E000}.example |                                  |
        | \u{E000}é           |                                  |
        | \u{40061}           | its low 16 bits are the letter a |

    Scenario: A lone surrogate is read as U+FFFD, and so is rejected
      Given ${c} is each of ["\u{D800}", "\u{DFFF}"]
      When the URL "http://a${c}b/" is parsed
      Then it is rejected
