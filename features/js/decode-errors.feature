Feature: Malformed escapes
  `decodeURI` and `decodeURIComponent` throw a URIError for the same inputs: a percent sign that
  starts no escape, and escapes that are not well-formed UTF-8. Unlike the URL Standard's form
  parser, they never pass over a fault or put U+FFFD in its place.

  Rule: Two hex digits must follow every percent sign
    See https://tc39.es/ecma262/#sec-decode
    See https://tc39.es/ecma262/#sec-parsehexoctet

    Scenario Outline: A percent sign that starts no escape
      When "<text>" is passed to decodeURI
      Then it is rejected
      When "<text>" is passed to decodeURIComponent
      Then it is rejected

      Examples:
        | text       | why                               |
        | %          |                                   |
        | 100%       |                                   |
        | 50% off    |                                   |
        | %4         |                                   |
        | %zz        |                                   |
        | %%         | not an escaped percent sign       |
        | %%41       |                                   |
        | %4%41      |                                   |
        | %41%       | one fault spoils the whole string |
        | %2F%       |                                   |
        | %C3%A9%4   |                                   |
        | 中%        |                                   |
        | %u4E2D     | the output of escape              |
        | %u0041     |                                   |
        | %0x41      |                                   |
        | %😀        | two code units, but no digits     |
        | %\u{D800}1 |                                   |

    Scenario: Only ASCII hex digits count, in each position
      These are the neighbours of the hex digits, what number parsers often allow, digits of other
      scripts, and code points that share their low bits with a hex digit.

      Given ${c} is each code point of "/:@G`g +-_.", U+0000, U+0010, U+00B1, U+0141, U+0661 and U+FF11
      And ${text} is each of ["%${c}1", "%1${c}"]
      When "${text}" is passed to decodeURI
      Then it is rejected
      When "${text}" is passed to decodeURIComponent
      Then it is rejected

    Scenario: The same holds inside a sequence
      Given ${c} is each code point of "/:@G`g" and U+0141
      And ${text} is each of ["%E${c}%B8%AD", "%E4%${c}8%AD", "%E4%B${c}%AD", "%E4%B8%${c}D", "%E4%B8%A${c}"]
      When "${text}" is passed to decodeURI
      Then it is rejected
      When "${text}" is passed to decodeURIComponent
      Then it is rejected

  Rule: A sequence starts with a byte from C2 to F4
    The number of leading one bits in that byte is the length of the sequence. 80 to BF only continue
    one, C0 and C1 could only start an overlong one, and F5 to FF one beyond U+10FFFF.
    See https://tc39.es/ecma262/#sec-decode
    See https://www.rfc-editor.org/rfc/rfc3629#section-4

    Scenario Outline: Bytes that start nothing
      When "<text>" is passed to decodeURI
      Then it is rejected
      When "<text>" is passed to decodeURIComponent
      Then it is rejected

      Examples:
        | text               | why                                 |
        | %80%80             |                                     |
        | %BF%BF             |                                     |
        | a%A9               |                                     |
        | %C3%A9%A9          | one continuation byte too many      |
        | %E4%B8%AD%AD       |                                     |
        | %F0%9F%98%80%80    |                                     |
        | Ã%A9               | a literal character is no lead byte |
        | %B4%BA%BD%DA       | 春节 in GBK                         |
        | %FE%FF%00%41       | UTF-16 with a byte order mark       |
        | %F8%88%80%80%80    | the five-byte form of early UTF-8   |
        | %FC%84%80%80%80%80 | the six-byte form                   |
        | %F8%90%80%80       | F8 is not F0 with a spare bit       |

    Scenario: No byte from 80 to FF stands alone
      Given ${n} is each number from 0x80 to 0xFF
      When "%${hex(n, 2)}" is passed to decodeURI
      Then it is rejected
      When "%${hex(n, 2)}" is passed to decodeURIComponent
      Then it is rejected

    Scenario: Each byte from C2 to DF starts two bytes
      Given ${n} is each number from 0xC2 to 0xDF
      When "%${hex(n, 2)}%A5" is passed to decodeURIComponent
      Then the result is "${char((n - 0xC0) * 0x40 + 0x25)}"

    Scenario: Each byte from E1 to EF starts three bytes
      Given ${n} is each number from 0xE1 to 0xEF
      When "%${hex(n, 2)}%9A%A5" is passed to decodeURIComponent
      Then the result is "${char((n - 0xE0) * 0x1000 + 0x1A * 0x40 + 0x25)}"

    Scenario: Each byte from F1 to F4 starts four bytes
      Given ${n} is each number from 0xF1 to 0xF4
      When "%${hex(n, 2)}%8A%95%A5" is passed to decodeURIComponent
      Then the result is "${char((n - 0xF0) * 0x40000 + 0x0A * 0x1000 + 0x15 * 0x40 + 0x25)}"

    Scenario: No byte from F5 to FF starts four bytes
      Given ${n} is each number from 0xF5 to 0xFF
      When "%${hex(n, 2)}%80%80%80" is passed to decodeURI
      Then it is rejected
      When "%${hex(n, 2)}%80%80%80" is passed to decodeURIComponent
      Then it is rejected

  Rule: The rest of a sequence is escapes of bytes from 80 to BF
    See https://tc39.es/ecma262/#sec-decode
    See https://www.rfc-editor.org/rfc/rfc3629#section-4

    Scenario Outline: Broken sequences
      When "<text>" is passed to decodeURI
      Then it is rejected
      When "<text>" is passed to decodeURIComponent
      Then it is rejected

      Examples:
        | text            | why                                           |
        | caf%E9          | Latin-1, as escape writes it                  |
        | %E9t%E9         |                                               |
        | %C3©            | a literal character is no continuation byte   |
        | %C3A9           |                                               |
        | %C3xA9          | the percent sign is checked, not just skipped |
        | %E4xB8%AD       |                                               |
        | %E4%B8xAD       |                                               |
        | %F0x9F%98%80    |                                               |
        | %F0%9Fx98%80    |                                               |
        | %F0%9F%98x80    |                                               |
        | %C3 %A9         |                                               |
        | %C3%2F%A9       | an escape that decodeURI would keep           |
        | %C3%C3%A9       | a good sequence follows                       |
        | %E4%B8%E4%B8%AD |                                               |
        | %C3%%A9         |                                               |

    Scenario: Any other byte, in each position
      Given ${byte} is each of ["00", "3F", "7F", "C0", "FF"]
      And each row of:
        | text              |
        | %C2%${byte}       |
        | %DF%${byte}       |
        | %E0%${byte}%80    |
        | %E1%${byte}%80    |
        | %ED%${byte}%80    |
        | %E1%80%${byte}    |
        | %F0%${byte}%80%80 |
        | %F1%${byte}%80%80 |
        | %F4%${byte}%80%80 |
        | %F1%80%${byte}%80 |
        | %F1%80%80%${byte} |
      When "${text}" is passed to decodeURI
      Then it is rejected
      When "${text}" is passed to decodeURIComponent
      Then it is rejected

    Scenario: A sequence cut short at any point, at the end or before more text
      Given ${cut} is each of ["%C", "%C3", "%C3%", "%C3%A", "%E4", "%E4%B8", "%E4%B8%", "%E4%B8%A", "%F0", "%F0%", "%F0%9", "%F0%9F", "%F0%9F%", "%F0%9F%9", "%F0%9F%98", "%F0%9F%98%", "%F0%9F%98%8"]
      And ${after} is each of ["", "-and-more-text"]
      When "${cut}${after}" is passed to decodeURI
      Then it is rejected
      When "${cut}${after}" is passed to decodeURIComponent
      Then it is rejected

  Rule: An overlong sequence is refused
    Each code point has one UTF-8 form, the shortest. Longer ones have been used to slip a slash or a
    NUL past a filter.
    See https://tc39.es/ecma262/#sec-decode
    See https://www.rfc-editor.org/rfc/rfc3629#section-3

    Scenario Outline: More bytes than the code point needs
      When "<text>" is passed to decodeURI
      Then it is rejected
      When "<text>" is passed to decodeURIComponent
      Then it is rejected

      Examples:
        | text            | why                                      |
        | %C0%80          | NUL, as Java's modified UTF-8 writes it  |
        | %C0%AF          | a slash                                  |
        | %C0%AE%C0%AE    | two dots                                 |
        | %C1%81          | the letter A                             |
        | %C1%BF          | U+007F, the last overlong in two bytes   |
        | %E0%80%80       |                                          |
        | %E0%80%AF       | a slash                                  |
        | %E0%82%80       | U+0080                                   |
        | %E0%9F%BF       | U+07FF, the last overlong in three bytes |
        | %F0%80%80%80    |                                          |
        | %F0%80%80%AF    | a slash                                  |
        | %F0%80%A0%80    | U+0800                                   |
        | %F0%8F%BF%BF    | U+FFFF, the last overlong in four bytes  |
        | %F8%80%80%80%AF | a slash                                  |

  Rule: Surrogates and numbers beyond U+10FFFF have no UTF-8 form
    A JavaScript string can hold a surrogate, but escapes cannot spell one, even as half of a pair.
    See https://tc39.es/ecma262/#sec-decode
    See https://www.rfc-editor.org/rfc/rfc3629#section-3

    Scenario Outline: Sequences of the right shape for no scalar value
      When "<text>" is passed to decodeURI
      Then it is rejected
      When "<text>" is passed to decodeURIComponent
      Then it is rejected

      Examples:
        | text               | why                                    |
        | %ED%A0%80          | U+D800                                 |
        | %ED%AF%BF          | U+DBFF                                 |
        | %ED%B0%80          | U+DC00                                 |
        | %ED%BF%BF          | U+DFFF                                 |
        | %ED%A0%BD%ED%B8%80 | a pair, as CESU-8 writes it            |
        | \u{D83D}%ED%B8%80  | a literal high surrogate does not help |
        | %ED%A0%BD\u{DE00}  | nor a literal low one                  |
        | %F0%8D%A0%80       | U+D800, overlong                       |
        | %F4%90%80%80       | one more than U+10FFFF                 |
        | %F4%BF%BF%BF       |                                        |
        | %F7%BF%BF%BF       | the most that four bytes can hold      |
