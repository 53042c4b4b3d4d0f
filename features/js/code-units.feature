Feature: Code units, code points and well-formedness
  An index into a JavaScript string counts 16-bit code units. A high surrogate (D800 to DBFF) directly
  before a low one (DC00 to DFFF) is a pair, and stands for one code point. Nothing makes surrogates
  come in pairs: a string with a lone one is legal, but ill-formed.

  Rule: charCodeAt reads a code unit and codePointAt the code point that starts there
    `codePointAt` looks forward only, so in the middle of a pair it gives the low surrogate.
    See https://tc39.es/ecma262/#sec-string.prototype.charcodeat
    See https://tc39.es/ecma262/#sec-string.prototype.codepointat
    See https://tc39.es/ecma262/#sec-codepointat

    @misconception
    Scenario: JavaScript strings are not UCS-2
      UCS-2 ends at U+FFFF and has no pairs. JavaScript indexes by code unit, but reads the units as
      UTF-16 wherever it needs code points, and allows sequences that are valid in neither.

      When the code unit at 0 of "𝌆" is read
      Then the result is 0xD834
      When the code point at 0 of "𝌆" is read
      Then the result is 0x1D306
      When "𝌆" is passed to encodeURIComponent
      Then the result is "%F0%9D%8C%86"
      When the string "\u{D834}" is tested for well-formedness
      Then the result is false

    Scenario Outline: Reading at an index
      When the code unit at <index> of "<text>" is read
      Then the result is <unit>
      When the code point at <index> of "<text>" is read
      Then the result is <point>

      Examples: The basic plane
        | text      | index | unit   | point  | why                        |
        | abc       | 0     | 0x61   | 0x61   |                            |
        | abc       | 1     | 0x62   | 0x62   |                            |
        | abc       | 2     | 0x63   | 0x63   |                            |
        | \u{0}     | 0     | 0      | 0      | zero is not "out of range" |
        | é         | 0     | 0xE9   | 0xE9   | not a byte of UTF-8        |
        | é中a      | 1     | 0x4E2D | 0x4E2D |                            |
        | é中a      | 2     | 0x61   | 0x61   |                            |
        | \u{FFFF}a | 0     | 0xFFFF | 0xFFFF | unsigned                   |
        | \u{FFFF}a | 1     | 0x61   | 0x61   |                            |

      Examples: Pairs
        | text       | index | unit   | point    | why                       |
        | 𠮷a        | 0     | 0xD842 | 0x20BB7  |                           |
        | 𠮷a        | 1     | 0xDFB7 | 0xDFB7   | the middle of the pair    |
        | 𠮷a        | 2     | 0x61   | 0x61     | the pair took two indexes |
        | a😀😁      | 1     | 0xD83D | 0x1F600  |                           |
        | a😀😁      | 2     | 0xDE00 | 0xDE00   |                           |
        | a😀😁      | 3     | 0xD83D | 0x1F601  |                           |
        | a😀😁      | 4     | 0xDE01 | 0xDE01   |                           |
        | \u{10000}  | 0     | 0xD800 | 0x10000  |                           |
        | \u{10000}  | 1     | 0xDC00 | 0xDC00   |                           |
        | \u{103FF}  | 0     | 0xD800 | 0x103FF  |                           |
        | \u{10FC00} | 0     | 0xDBFF | 0x10FC00 |                           |
        | \u{10FFFF} | 0     | 0xDBFF | 0x10FFFF |                           |
        | \u{10FFFF} | 1     | 0xDFFF | 0xDFFF   |                           |

      Examples: Lone surrogates
        | text             | index | unit   | point   | why        |
        | \u{D800}         | 0     | 0xD800 | 0xD800  | not U+FFFD |
        | \u{DFFF}         | 0     | 0xDFFF | 0xDFFF  |            |
        | \u{D800}a        | 0     | 0xD800 | 0xD800  |            |
        | \u{D800}a        | 1     | 0x61   | 0x61    |            |
        | \u{D800}\u{DBFF} | 0     | 0xD800 | 0xD800  |            |
        | \u{D800}\u{E000} | 0     | 0xD800 | 0xD800  |            |
        | \u{D7FF}\u{DC00} | 0     | 0xD7FF | 0xD7FF  |            |
        | \u{DC00}\u{DC00} | 0     | 0xDC00 | 0xDC00  |            |
        | \u{D83D}😀       | 1     | 0xD83D | 0x1F600 |            |

  Rule: An index out of range gives no number
    `charCodeAt` gives NaN and `codePointAt` gives `undefined`. Both are written null here.
    See https://tc39.es/ecma262/#sec-string.prototype.charcodeat
    See https://tc39.es/ecma262/#sec-string.prototype.codepointat

    Scenario Outline: Before the start and after the end
      When the code unit at <index> of "<text>" is read
      Then the result is null
      When the code point at <index> of "<text>" is read
      Then the result is null

      Examples:
        | text     | index | why                            |
        |          | 0     |                                |
        | abc      | 3     |                                |
        | abc      | -1    | it does not count from the end |
        | abc      | 65536 |                                |
        | 中       | 1     |                                |
        | 😀       | 2     |                                |
        | 😀       | -1    |                                |
        | \u{D83D} | 1     |                                |

  Rule: A string is well-formed if it has no lone surrogate
    `toWellFormed` puts one U+FFFD in the place of each, so the length never changes.
    See https://tc39.es/ecma262/#sec-string.prototype.iswellformed
    See https://tc39.es/ecma262/#sec-string.prototype.towellformed

    Scenario Outline: Well-formed text is left alone
      When the string "<text>" is tested for well-formedness
      Then the result is true
      When the string "<text>" is made well-formed
      Then the result is "<text>"

      Examples:
        | text                | why                              |
        |                     |                                  |
        | a\u{0}b             |                                  |
        | é中                 |                                  |
        | e\u{301}            | nothing is normalized            |
        | 😀😀                |                                  |
        | \u{D7FF}\u{E000}    | the neighbours of the surrogates |
        | \u{10000}\u{10FFFF} | the first and last pairs         |
        | \u{1D800}           | its low 16 bits are a surrogate  |
        | \u{FEFF}a           |                                  |
        | \u{FFFD}            |                                  |
        | \u{FFFE}\u{FFFF}    | noncharacters are scalar values  |

    Scenario Outline: Each lone surrogate is replaced
      When the string "<text>" is tested for well-formedness
      Then the result is false
      When the string "<text>" is made well-formed
      Then the result is "<result>"

      Examples:
        | text               | result             | why                           |
        | \u{D800}           | \u{FFFD}           | one, not one per byte         |
        | \u{DBFF}           | \u{FFFD}           |                               |
        | \u{DC00}           | \u{FFFD}           |                               |
        | \u{DFFF}           | \u{FFFD}           |                               |
        | a\u{D83D}b         | a\u{FFFD}b         | what follows is not swallowed |
        | 中\u{DE00}é        | 中\u{FFFD}é        |                               |
        | \u{DE00}\u{D83D}   | \u{FFFD}\u{FFFD}   | the wrong order               |
        | \u{D83D}\u{D83D}   | \u{FFFD}\u{FFFD}   |                               |
        | \u{DE00}\u{DE00}   | \u{FFFD}\u{FFFD}   |                               |
        | \u{D800}\u{E000}   | \u{FFFD}\u{E000}   |                               |
        | \u{D7FF}\u{DC00}   | \u{D7FF}\u{FFFD}   |                               |
        | \u{D83D}😀\u{DE00} | \u{FFFD}😀\u{FFFD} | the pair between them stays   |

    Scenario: A pair and a lone surrogate after a run of plain text
      Given ${n} is each of [7, 15, 31, 63]
      And ${run} is "${repeat(`x`, n)}"
      When the string "${run}😀${run}" is tested for well-formedness
      Then the result is true
      When the string "${run}\u{D83D}${run}" is tested for well-formedness
      Then the result is false
      When the string "${run}😀${run}\u{D83D}" is made well-formed
      Then the result is "${run}😀${run}\u{FFFD}"
