Feature: unescape
  `unescape` undoes `escape`, and like it belongs to Annex B. It turns `%XX` and `%uXXXX` into one
  code unit each. It knows nothing of UTF-8 and never fails.

  Rule: Two hex digits after a percent sign give one code unit
    The digits may be in either case, and no character is reserved.
    See https://tc39.es/ecma262/#sec-unescape-string

    Scenario Outline: Two-digit escapes
      When "<text>" is passed to unescape
      Then the result is "<result>"

      Examples:
        | text        | result       | why                            |
        |             |              |                                |
        | red%20shoes | red shoes    |                                |
        | a+b%2Bc     | a+b+c        | a plus is never a space        |
        | %2F%3f%23   | /?#          | decodeURI would keep these     |
        | a%00b       | a\u{0}b      |                                |
        | %414        | A4           | exactly two digits are read    |
        | caf%E9      | café         | decodeURIComponent would throw |
        | %eF%Fe      | ïþ           | mixed case                     |
        | %80%9F      | \u{80}\u{9F} | not windows-1252               |
        | %C3%A9      | Ã©           | UTF-8 is read as Latin-1       |
        | %E4%B8%AD   | ä¸\u{AD}     |                                |

    Scenario: Every two-digit escape, in upper and lower case
      Given ${n} is each number from 0 to 255
      When "%${hex(n, 2)}%${lower(hex(n, 2))}" is passed to unescape
      Then the result is "${char(n)}${char(n)}"

  Rule: A lower-case u and four hex digits give one code unit
    See https://tc39.es/ecma262/#sec-unescape-string

    Scenario Outline: Four-digit escapes
      When "<text>" is passed to unescape
      Then the result is "<result>"

      Examples:
        | text               | result           | why                                         |
        | %u4E2D%u6587       | 中文             |                                             |
        | %u4e2d             | 中               | the escape ends with the string             |
        | a%u4E2Db           | a中b             |                                             |
        | %u0041             | A                | escape would not write this, but it is read |
        | %u00e9             | é                |                                             |
        | %u0000             | \u{0}            |                                             |
        | %u002F             | /                |                                             |
        | %u1F600            | \u{1F60}0        | exactly four digits are read                |
        | %uFEFFa            | \u{FEFF}a        | a byte order mark stays                     |
        | %uFFFE%uFFFF       | \u{FFFE}\u{FFFF} | noncharacters                               |
        | %E9%u4E2D%20%u6587 | é中 文           |                                             |

    Scenario: Every hex digit in every position
      Given ${digit} is each number from 1 to 15
      And ${weight} is each of [0x1, 0x10, 0x100, 0x1000]
      And ${n} is ${digit * weight}
      When "%u${hex(n, 4)}-%u${lower(hex(n, 4))}" is passed to unescape
      Then the result is "${char(n)}-${char(n)}"

  Rule: Surrogates are code units like any other
    A high and a low surrogate that end up side by side are a pair, however each was written.
    See https://tc39.es/ecma262/#sec-unescape-string

    Scenario Outline: Escaped and literal surrogates
      When "<text>" is passed to unescape
      Then the result is "<result>"

      Examples:
        | text                     | result              | why                               |
        | %uD83D%uDE00             | 😀                  |                                   |
        | %ud800%udc00             | \u{10000}           |                                   |
        | %uDBFF%uDFFF             | \u{10FFFF}          |                                   |
        | %uD83D                   | \u{D83D}            | not U+FFFD                        |
        | %uDE00                   | \u{DE00}            |                                   |
        | %uDE00%uD83D             | \u{DE00}\u{D83D}    |                                   |
        | %uD83D%41                | \u{D83D}A           |                                   |
        | %uD83D%u0041             | \u{D83D}A           |                                   |
        | %uD83D%uE000             | \u{D83D}\u{E000}    | just above the low surrogates     |
        | %uD7FF%uDC00             | \u{D7FF}\u{DC00}    | just below the high surrogates    |
        | %uDC00%uDC00             | \u{DC00}\u{DC00}    |                                   |
        | %uD83D%uD83D%uDE00%uDE00 | \u{D83D}😀\u{DE00}  |                                   |
        | %uD83D%%uDE00            | \u{D83D}%\u{DE00}   |                                   |
        | ab%uD83Dc%uDE00          | ab\u{D83D}c\u{DE00} |                                   |
        | abc%uDE00                | abc\u{DE00}         |                                   |
        | %uD83D\u{DE00}           | 😀                  | an escaped half and a literal one |
        | a%20b%uD83D\u{DE00}c     | a b😀c              |                                   |
        | \u{D83D}%uDE00           | 😀                  |                                   |
        | %41b\u{D83D}%uDE00       | Ab😀                |                                   |
        | \u{DE00}%20\u{D83D}      | \u{DE00} \u{D83D}   |                                   |

  Rule: A percent sign that starts no escape stays
    Reading goes on from the next code unit, which may itself start an escape.
    See https://tc39.es/ecma262/#sec-unescape-string

    Scenario Outline: Near misses
      When "<text>" is passed to unescape
      Then the result is "<result>"

      Examples:
        | text         | result       | why                           |
        | %            | %            |                               |
        | 100%         | 100%         |                               |
        | %4           | %4           |                               |
        | %zz          | %zz          |                               |
        | %%           | %%           | not an escaped percent sign   |
        | %%41         | %A           |                               |
        | %4%41        | %4A          |                               |
        | %u           | %u           |                               |
        | %u4          | %u4          |                               |
        | %u41         | %u41         | no falling back to two digits |
        | %u4E2        | %u4E2        |                               |
        | %u41zz       | %u41zz       |                               |
        | %uzz41       | %uzz41       |                               |
        | %u%41        | %uA          |                               |
        | %u00%41      | %u00A        |                               |
        | %u004%41     | %u004A       |                               |
        | %u%u0041     | %uA          |                               |
        | %U0041       | %U0041       | the u must be lower case      |
        | %t0041%v0041 | %t0041%v0041 |                               |
        | %ŵ0041       | %ŵ0041       | its low byte is a u           |
        | %x41         | %x41         |                               |
        | %u{41}       | %u{41}       |                               |
        | %u0x41       | %u0x41       |                               |
        | \u{5C}u0041  | \u{5C}u0041  | a backslash starts nothing    |
        | u0041%41     | u0041A       |                               |

    Scenario: Only ASCII hex digits count, in each position
      These are the neighbours of the hex digits, what number parsers often allow, digits of other
      scripts, and code points that share their low bits with a hex digit.

      Given ${c} is each code point of "/:@G`g +-_.", U+0000, U+0010, U+00B1, U+0141, U+0661 and U+FF11
      And ${text} is each of ["%${c}1", "%1${c}", "%u${c}111", "%u1${c}11", "%u11${c}1", "%u111${c}"]
      When "${text}" is passed to unescape
      Then the result is "${text}"

  Rule: Everything else is copied, and nothing is read twice
    See https://tc39.es/ecma262/#sec-unescape-string

    Scenario Outline: Text around the escapes
      When "<text>" is passed to unescape
      Then the result is "<result>"

      Examples:
        | text        | result | why |
        | 水          | 水     |     |
        | 水%20x      | 水 x   |     |
        | x%20水      | x 水   |     |
        | é%E9é       | ééé    |     |
        | é%u6C34     | é水    |     |
        | 😀%20😀     | 😀 😀  |     |
        | %水%41      | %水A   |     |
        | %2541       | %41    |     |
        | %25u0041    | %u0041 |     |
        | %u002541    | %41    |     |
        | %u0025u0041 | %u0041 |     |
        | %%34%31     | %41    |     |
        | %%750041    | %u0041 |     |

    Scenario: Every ASCII code point is copied
      Given ${c} is each code point of U+0000 to U+007F
      When "%20${c}%20" is passed to unescape
      Then the result is " ${c} "
