Feature: Planes and encoding forms
  Unicode and ISO/IEC 10646, the Universal Coded Character Set (UCS), give the same numbers to the same
  characters. (ISO 646, often named by mistake, is the 7-bit set of which ASCII is a variant.) An
  encoding form turns such a number into code units: one to four bytes in UTF-8, one or two 16-bit
  units in UTF-16, and one 32-bit unit in UTF-32. The obsolete UCS-2 has one 16-bit unit and no pairs.

  Rule: There are 17 planes of 65,536 code points
    Plane 0, the basic plane, ends at U+FFFF. Plane 16 ends at U+10FFFF, the most that a surrogate
    pair can express.
    See https://www.unicode.org/glossary/#plane
    See https://tc39.es/ecma262/#sec-string.fromcodepoint

    Scenario: The first and last code point of each plane
      Given ${plane} is each number from 0 to 16
      And ${offset} is each of [0, 0xFFFF]
      When the code point ${plane * 0x10000 + offset} is encoded
      Then the plane is ${plane}
      And the utf32 is [${plane * 0x10000 + offset}]

    @misconception
    Scenario: UCS-4 is not larger than UTF-32
      UCS-4 once had 31 bits. Today it is another name for UTF-32, and both end at U+10FFFF.

      When the code point 0x10FFFF is encoded
      Then the utf32 is [0x10FFFF]
      When the code point 0x110000 is encoded
      Then it is rejected
      When the code point 0x7FFFFFFF is encoded
      Then it is rejected

    @misconception
    Scenario: UCS is not ISO 646
      It is ISO/IEC 10646. ISO 646 has seven bits and ends at 7F, where the UCS has barely begun.

      When the code point 0x6C49 is encoded
      Then the ucs2 is [0x6C49]

    Scenario Outline: Other numbers are not code points
      When the code point <number> is encoded
      Then it is rejected

      Examples:
        | number   | why                                          |
        | -1       |                                              |
        | 0x1FFFFF | the most that four bytes of UTF-8 could hold |
        | 0x200041 | its low 21 bits are the letter A             |

  Rule: In the basic plane UCS-2, UTF-16 and UTF-32 are the number itself
    UTF-8 takes one byte up to U+007F, two up to U+07FF and three up to U+FFFF.
    See https://www.unicode.org/versions/Unicode17.0.0/core-spec/chapter-3/#G7404
    See https://www.rfc-editor.org/rfc/rfc3629#section-3

    Scenario Outline: One code unit
      When the code point <point> is encoded
      Then the plane is 0
      And the ucs2 is [<point>]
      And the utf16 is [<point>]
      And the utf32 is [<point>]
      And the utf8 is [<utf8>]

      Examples:
        | point  | utf8             | why                       |
        | 0x0000 | 0x00             |                           |
        | 0x0041 | 0x41             | A                         |
        | 0x007F | 0x7F             |                           |
        | 0x0080 | 0xC2, 0x80       |                           |
        | 0x00E9 | 0xC3, 0xA9       | é                         |
        | 0x00FF | 0xC3, 0xBF       |                           |
        | 0x0100 | 0xC4, 0x80       |                           |
        | 0x07FF | 0xDF, 0xBF       |                           |
        | 0x0800 | 0xE0, 0xA0, 0x80 |                           |
        | 0x20AC | 0xE2, 0x82, 0xAC | €                         |
        | 0x6C49 | 0xE6, 0xB1, 0x89 | 汉                        |
        | 0xD7FF | 0xED, 0x9F, 0xBF |                           |
        | 0xE000 | 0xEE, 0x80, 0x80 |                           |
        | 0xFEFF | 0xEF, 0xBB, 0xBF | the byte order mark       |
        | 0xFFFD | 0xEF, 0xBF, 0xBD | the replacement character |
        | 0xFFFE | 0xEF, 0xBF, 0xBE | a noncharacter            |
        | 0xFFFF | 0xEF, 0xBF, 0xBF |                           |

  Rule: Beyond it UTF-16 takes a surrogate pair, and UCS-2 has no form
    Take 0x10000 from the code point. The top ten bits of the rest are added to D800, and the bottom
    ten to DC00. UTF-8 takes four bytes.
    See https://tc39.es/ecma262/#sec-utf16encodecodepoint
    See https://www.unicode.org/versions/Unicode17.0.0/core-spec/chapter-3/#G7404

    Scenario Outline: Two code units
      When the code point <point> is encoded
      Then the plane is <plane>
      And the ucs2 is null
      And the utf16 is [<utf16>]
      And the utf32 is [<point>]
      And the utf8 is [<utf8>]

      Examples:
        | point    | plane | utf16          | utf8                   | why                             |
        | 0x10000  | 1     | 0xD800, 0xDC00 | 0xF0, 0x90, 0x80, 0x80 |                                 |
        | 0x103FF  | 1     | 0xD800, 0xDFFF | 0xF0, 0x90, 0x8F, 0xBF |                                 |
        | 0x10400  | 1     | 0xD801, 0xDC00 | 0xF0, 0x90, 0x90, 0x80 |                                 |
        | 0x1D306  | 1     | 0xD834, 0xDF06 | 0xF0, 0x9D, 0x8C, 0x86 | 𝌆                               |
        | 0x1D800  | 1     | 0xD836, 0xDC00 | 0xF0, 0x9D, 0xA0, 0x80 | its low 16 bits are a surrogate |
        | 0x1F600  | 1     | 0xD83D, 0xDE00 | 0xF0, 0x9F, 0x98, 0x80 | 😀                              |
        | 0x20BB7  | 2     | 0xD842, 0xDFB7 | 0xF0, 0xA0, 0xAE, 0xB7 | 𠮷                              |
        | 0x3FFFF  | 3     | 0xD8BF, 0xDFFF | 0xF0, 0xBF, 0xBF, 0xBF |                                 |
        | 0x40000  | 4     | 0xD8C0, 0xDC00 | 0xF1, 0x80, 0x80, 0x80 |                                 |
        | 0xE0100  | 14    | 0xDB40, 0xDD00 | 0xF3, 0xA0, 0x84, 0x80 | a variation selector            |
        | 0xFFFFF  | 15    | 0xDBBF, 0xDFFF | 0xF3, 0xBF, 0xBF, 0xBF |                                 |
        | 0x100000 | 16    | 0xDBC0, 0xDC00 | 0xF4, 0x80, 0x80, 0x80 |                                 |
        | 0x10FFFF | 16    | 0xDBFF, 0xDFFF | 0xF4, 0x8F, 0xBF, 0xBF |                                 |

  Rule: A surrogate is a code point that no form can express
    The encoding forms map only scalar values: the code points outside U+D800 to U+DFFF.
    See https://www.unicode.org/versions/Unicode17.0.0/core-spec/chapter-3/#G7404

    Scenario: The ends of both ranges of surrogates
      Given ${point} is each of [0xD800, 0xDBFF, 0xDC00, 0xDFFF]
      When the code point ${point} is encoded
      Then the plane is 0
      And the ucs2 is null
      And the utf8 is null
      And the utf16 is null
      And the utf32 is null
