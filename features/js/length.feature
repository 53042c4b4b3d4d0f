Feature: The length of a string
  A JavaScript string is a sequence of 16-bit code units, and `length` counts those. It is not the
  number of code points, of UTF-8 bytes, or of the characters that a reader sees, which are in
  `graphemes.feature`.

  Rule: A code point of the basic plane has length 1
    The basic plane ends at U+FFFF. Its code points take one, two or three bytes of UTF-8.
    See https://tc39.es/ecma262/#sec-ecmascript-language-types-string-type
    See https://www.rfc-editor.org/rfc/rfc3629#section-3

    Scenario Outline: Text of the basic plane
      When the string "<text>" is measured
      Then the length is <length>
      And the codePoints are <codePoints>
      And the utf8Bytes are <utf8Bytes>

      Examples:
        | text          | length | codePoints | utf8Bytes | why                               |
        |               | 0      | 0          | 0         |                                   |
        | hello         | 5      | 5          | 5         |                                   |
        | a\u{0}b       | 3      | 3          | 3         | NUL counts, and is one byte       |
        | \u{20}a\u{20} | 3      | 3          | 3         |                                   |
        | \u{D}\u{A}    | 2      | 2          | 2         |                                   |
        | %20           | 3      | 3          | 3         | nothing is decoded                |
        | \u{7F}        | 1      | 1          | 1         | the last with one byte            |
        | \u{80}        | 1      | 1          | 2         |                                   |
        | é             | 1      | 1          | 2         |                                   |
        | e\u{301}      | 2      | 2          | 3         | nothing is normalized             |
        | ÿĀ            | 2      | 2          | 4         |                                   |
        | \u{7FF}       | 1      | 1          | 2         | the last with two bytes           |
        | \u{800}       | 1      | 1          | 3         |                                   |
        | 山            | 1      | 1          | 3         |                                   |
        | 山水          | 2      | 2          | 6         |                                   |
        | a山b水        | 4      | 4          | 8         |                                   |
        | 한글          | 2      | 2          | 6         |                                   |
        | Ａ            | 1      | 1          | 3         | width on screen plays no part     |
        | ☺             | 1      | 1          | 3         | some emoji are in the basic plane |
        | \u{D7FF}      | 1      | 1          | 3         | just below the surrogates         |
        | \u{E000}      | 1      | 1          | 3         | just above them                   |
        | \u{FEFF}a     | 2      | 2          | 4         | a byte order mark counts          |
        | \u{FFFD}      | 1      | 1          | 3         |                                   |
        | \u{FFFF}      | 1      | 1          | 3         | the last of the plane             |

  Rule: A supplementary code point has length 2
    Each of U+10000 to U+10FFFF is held as a surrogate pair, and takes four bytes of UTF-8.
    See https://tc39.es/ecma262/#sec-ecmascript-language-types-string-type
    See https://tc39.es/ecma262/#sec-utf16encodecodepoint

    @misconception
    Scenario Outline: A Chinese character does not have length 2, unless it is supplementary
      The characters in everyday use are in the basic plane. Two is their number of bytes in GBK or
      UTF-16.

      When the string "<text>" is measured
      Then the length is <length>
      And the codePoints are <codePoints>
      And the utf8Bytes are <utf8Bytes>

      Examples:
        | text   | length | codePoints | utf8Bytes | why                                 |
        | 汉     | 1      | 1          | 3         | U+6C49                              |
        | 吉     | 1      | 1          | 3         | U+5409                              |
        | 𠮷     | 2      | 1          | 4         | U+20BB7, a variant of the one above |
        | 𠮷野家 | 4      | 3          | 10        |                                     |

    Scenario Outline: Text of the other planes
      When the string "<text>" is measured
      Then the length is <length>
      And the codePoints are <codePoints>
      And the utf8Bytes are <utf8Bytes>

      Examples:
        | text       | length | codePoints | utf8Bytes | why                         |
        | \u{10000}  | 2      | 1          | 4         | the first                   |
        | 𝌆          | 2      | 1          | 4         |                             |
        | 😀         | 2      | 1          | 4         |                             |
        | 😀😀       | 4      | 2          | 8         |                             |
        | a😀b       | 4      | 3          | 6         |                             |
        | aé中😀     | 5      | 4          | 10        | one of each length in UTF-8 |
        | \u{30000}  | 2      | 1          | 4         |                             |
        | \u{E0041}  | 2      | 1          | 4         |                             |
        | \u{10FFFF} | 2      | 1          | 4         | the last                    |

    Scenario: Long text is counted in the same way
      Given ${n} is each of [15, 16, 31, 32, 63, 64, 255]
      When the string "${repeat(`x`, n)}😀${repeat(`中`, n)}" is measured
      Then the length is ${2 * n + 2}
      And the codePoints are ${2 * n + 1}
      And the utf8Bytes are ${4 * n + 4}

  Rule: A lone surrogate is one code unit and one code point
    `TextEncoder` writes it as U+FFFD, in three bytes.
    See https://tc39.es/ecma262/#sec-codepointat
    See https://encoding.spec.whatwg.org/#dom-textencoder-encode

    Scenario Outline: Ill-formed text
      When the string "<text>" is measured
      Then the length is <length>
      And the codePoints are <codePoints>
      And the utf8Bytes are <utf8Bytes>

      Examples:
        | text             | length | codePoints | utf8Bytes | why                                            |
        | \u{D800}         | 1      | 1          | 3         |                                                |
        | \u{DBFF}         | 1      | 1          | 3         |                                                |
        | \u{DC00}         | 1      | 1          | 3         |                                                |
        | \u{DFFF}         | 1      | 1          | 3         |                                                |
        | \u{D83D}a        | 2      | 2          | 4         | a high surrogate does not swallow what follows |
        | a\u{DE00}        | 2      | 2          | 4         |                                                |
        | \u{DE00}\u{D83D} | 2      | 2          | 6         | the wrong order                                |
        | \u{D83D}\u{D83D} | 2      | 2          | 6         |                                                |
        | \u{DE00}\u{DE00} | 2      | 2          | 6         |                                                |
        | \u{D83D}\u{E000} | 2      | 2          | 6         |                                                |
        | \u{D83D}😀       | 3      | 2          | 7         |                                                |
        | 😀\u{DE00}       | 3      | 2          | 7         |                                                |
