Feature: Boundaries of encodings and blocks
  Encoders and decoders go wrong where the number of bytes or code units changes, and where fast code
  passes from one block of input to the next. These sweeps put all six functions on those edges.

  Rule: The edges of UTF-8 and UTF-16 are ordinary code points
    They are the first and last code points of each length of UTF-8 and each range of its lead bytes,
    those beside the surrogates, and those whose surrogates are at the ends of their ranges.
    See https://tc39.es/ecma262/#sec-encode
    See https://tc39.es/ecma262/#sec-decode
    See https://tc39.es/ecma262/#sec-escape-string
    See https://tc39.es/ecma262/#sec-unescape-string

    Scenario: The URI functions write and read their UTF-8
      Given ${c} is each code point of U+007F, U+0080, U+00BF, U+00C0, U+00FF, U+0100, U+07FF, U+0800, U+0FFF, U+1000, U+CFFF, U+D000, U+D7FF, U+E000, U+FFFD, U+FFFF, U+10000, U+103FF, U+10400, U+3FFFF, U+40000, U+FFFFF, U+100000, U+10FC00 and U+10FFFF
      When "${c}" is passed to encodeURI
      Then the result is "${percent(c)}"
      When "${c}" is passed to encodeURIComponent
      Then the result is "${percent(c)}"
      When "${c}${percent(c)}" is passed to decodeURI
      Then the result is "${c}${c}"
      When "${lower(percent(c))}${c}" is passed to decodeURIComponent
      Then the result is "${c}${c}"

    Scenario: The legacy functions write and read one code unit in the basic plane
      Given ${n} is each of [0x100, 0x7FF, 0x800, 0xFFF, 0x1000, 0x7FFF, 0x8000, 0xD7FF, 0xE000, 0xFFFD, 0xFFFF]
      When "${char(n)}" is passed to escape
      Then the result is "%u${hex(n, 4)}"
      When "%u${hex(n, 4)}${char(n)}" is passed to unescape
      Then the result is "${char(n)}${char(n)}"

    Scenario: The legacy functions write and read two code units beyond it
      Given ${n} is each of [0x10000, 0x103FF, 0x10400, 0x3FFFF, 0x40000, 0xFFFFF, 0x100000, 0x10FC00, 0x10FFFF]
      And ${pair} is "%u${hex(0xD800 + (n - 0x10000) / 0x400, 4)}%u${hex(0xDC00 + n % 0x400, 4)}"
      When "${char(n)}" is passed to escape
      Then the result is "${pair}"
      When "${pair}${char(n)}" is passed to unescape
      Then the result is "${char(n)}${char(n)}"

  Rule: The length of the text makes no difference
    Each run ends just before, on or after a multiple of 8, 16, 32 or 64, so that an escape or a
    surrogate pair lies across the edge of a block.
    See https://tc39.es/ecma262/#sec-encode
    See https://tc39.es/ecma262/#sec-decode
    See https://tc39.es/ecma262/#sec-escape-string
    See https://tc39.es/ecma262/#sec-unescape-string

    Scenario: Encoding after runs of plain text
      Given ${n} is each of [7, 8, 15, 16, 31, 32, 63, 64, 65, 255]
      And ${run} is "${repeat(`x`, n)}"
      When "${run}😀${run} ${run}/" is passed to escape
      Then the result is "${run}%uD83D%uDE00${run}%20${run}/"
      When "${run}😀${run} ${run}/" is passed to encodeURI
      Then the result is "${run}%F0%9F%98%80${run}%20${run}/"
      When "${run}😀${run} ${run}/" is passed to encodeURIComponent
      Then the result is "${run}%F0%9F%98%80${run}%20${run}%2F"

    Scenario: Decoding after runs of plain text
      Given ${n} is each of [7, 8, 14, 15, 16, 30, 31, 32, 62, 63, 64, 255]
      And ${run} is "${repeat(`x`, n)}"
      When "${run}%uD83D%uDE00${run}%20${run}%2f${run}" is passed to unescape
      Then the result is "${run}😀${run} ${run}/${run}"
      When "${run}%F0%9F%98%80${run}%20${run}%2f${run}" is passed to decodeURI
      Then the result is "${run}😀${run} ${run}%2f${run}"
      When "${run}%F0%9F%98%80${run}%20${run}%2f${run}" is passed to decodeURIComponent
      Then the result is "${run}😀${run} ${run}/${run}"

    Scenario: One character beyond ASCII in long text
      Given ${n} is each of [0, 8, 16, 24, 32, 40, 56, 64, 70]
      When "${repeat(`x`, n)}é${repeat(`x`, 70 - n)}" is passed to escape
      Then the result is "${repeat(`x`, n)}%E9${repeat(`x`, 70 - n)}"

    Scenario: A fault after a run of plain text
      Given ${n} is each of [7, 15, 16, 31, 32, 63, 64]
      And ${run} is "${repeat(`x`, n)}"
      When "${run}\u{D83D}${run}" is passed to encodeURIComponent
      Then it is rejected
      When "%20${run}%4" is passed to decodeURI
      Then it is rejected
      When "${run}%E4%B8${run}" is passed to decodeURIComponent
      Then it is rejected

    Scenario: Text in which every character changes
      Given ${n} is each of [11, 22, 130]
      And each row of:
        | c  | legacy       |
        | ^  | %5E          |
        | é  | %E9          |
        | Ā  | %u0100       |
        | 中 | %u4E2D       |
        | 😀 | %uD83D%uDE00 |
      When "${repeat(c, n)}" is passed to escape
      Then the result is "${repeat(legacy, n)}"
      When "${repeat(legacy, n)}" is passed to unescape
      Then the result is "${repeat(c, n)}"
      When "${repeat(c, n)}" is passed to encodeURIComponent
      Then the result is "${repeat(percent(c), n)}"
      When "${repeat(percent(c), n)}" is passed to decodeURI
      Then the result is "${repeat(c, n)}"
