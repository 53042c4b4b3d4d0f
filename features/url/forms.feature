Feature: Form data
  `application/x-www-form-urlencoded` writes a list of names and values as `a=1&b=2`. HTML forms
  submit it and `URLSearchParams` reads and writes it. A query need not be in this format: the URL
  parser knows nothing of it.

  Rule: Pairs are split at ampersands, then at the first equals sign
    Empty pieces are skipped. Order and repeated names are kept.
    See https://url.spec.whatwg.org/#concept-urlencoded-parser

    Scenario Outline: Splitting comes before any decoding
      When the form data "<text>" is parsed
      Then the pairs are <pairs>

      Examples:
        | text              | pairs                                | why                                           |
        | a=1&b=2           | [["a", "1"], ["b", "2"]]             |                                               |
        | b=1&a=2&b=1       | [["b", "1"], ["a", "2"], ["b", "1"]] |                                               |
        |                   | []                                   |                                               |
        | &                 | []                                   |                                               |
        | &&a=1&&&b&        | [["a", "1"], ["b", ""]]              |                                               |
        | a                 | [["a", ""]]                          |                                               |
        | a=                | [["a", ""]]                          |                                               |
        | =1                | [["", "1"]]                          |                                               |
        | =                 | [["", ""]]                           |                                               |
        | =&=               | [["", ""], ["", ""]]                 |                                               |
        | a==1=             | [["a", "=1="]]                       |                                               |
        | a&b=1             | [["a", ""], ["b", "1"]]              |                                               |
        | a=1;b=2           | [["a", "1;b=2"]]                     | a semicolon separates nothing                 |
        | a=1&amp;b=2       | [["a", "1"], ["amp;b", "2"]]         |                                               |
        | a%3Db=1%262       | [["a=b", "1&2"]]                     |                                               |
        | ?a=1              | [["?a", "1"]]                        | only the URLSearchParams constructor drops it |
        | a=1#f             | [["a", "1#f"]]                       |                                               |
        | a[]=1&a[b]=2      | [["a[]", "1"], ["a[b]", "2"]]        |                                               |
        | __proto__=1       | [["__proto__", "1"]]                 |                                               |
        | \u{20}a = 1\u{20} | [[" a ", " 1 "]]                     |                                               |

    Scenario: Every other code point is data
      Given ${c} is each code point of U+0000 to U+0080, U+07FF, U+0800, U+FFFF, U+10000 and U+10FFFF except "&=+"
      When the form data "${c}x=y${c}" is parsed
      Then the pairs are [["${c}x", "y${c}"]]

  Rule: A plus sign is a space, and escapes are decoded once
    See https://url.spec.whatwg.org/#concept-urlencoded-parser
    See https://url.spec.whatwg.org/#percent-decode

    Scenario Outline: Plus signs are replaced before escapes are decoded
      When the form data "<text>" is parsed
      Then the pairs are <pairs>

      Examples:
        | text             | pairs                      | why                         |
        | a+b=c+d          | [["a b", "c d"]]           |                             |
        | +                | [[" ", ""]]                |                             |
        | a=++             | [["a", "  "]]              |                             |
        | a=1%2B1          | [["a", "1+1"]]             |                             |
        | a=%2b+%20        | [["a", "+  "]]             |                             |
        | a=%2541          | [["a", "%41"]]             |                             |
        | a=%25%34%31      | [["a", "%41"]]             |                             |
        | %C3%A9=%e4%B8%ad | [["é", "中"]]               |                             |
        | a=%F0%9F%8C%B2é  | [["a", "🌲é"]]              |                             |
        | a=%0D%0A%0A      | [["a", "\u{D}\u{A}\u{A}"]] | newlines are not normalized |

    Scenario Outline: A malformed escape stays as it is
      When the form data "<text>" is parsed
      Then the pairs are <pairs>

      Examples:
        | text      | pairs                                |
        | a=%       | [["a", "%"]]                         |
        | a=%4      | [["a", "%4"]]                        |
        | a=%4G%G4  | [["a", "%4G%G4"]]                    |
        | a=%%41    | [["a", "%A"]]                        |
        | a=%4%41   | [["a", "%4A"]]                       |
        | a=%+1     | [["a", "% 1"]]                       |
        | a=%-1%41+ | [["a", "%-1A "]]                     |
        | a=%u0041  | [["a", "%u0041"]]                    |
        | %4=1&%&41 | [["%4", "1"], ["%", ""], ["41", ""]] |
        | a=é%zz%41 | [["a", "é%zzA"]]                     |

    Scenario: Each ASCII byte can be escaped, in either case
      Given ${n} is each number from 0 to 127
      When the form data "%${hex(n, 2)}=%${lower(hex(n, 2))}" is parsed
      Then the pairs are [["${char(n)}", "${char(n)}"]]

    Scenario: The neighbours of the hex digits are not hex digits
      Given ${c} is each code point of "/:@G`g"
      When the form data "%${c}1=%1${c}" is parsed
      Then the pairs are [["%${c}1", "%1${c}"]]

  Rule: Bytes that are not UTF-8 become U+FFFD
    There is one U+FFFD for each longest run that could have begun a character, and one for each
    byte that could not. A byte order mark is kept.
    See https://url.spec.whatwg.org/#concept-urlencoded-parser
    See https://encoding.spec.whatwg.org/#utf-8-decoder

    Scenario: Ill-formed bytes are replaced, at the end and before more text
      Given each row of:
        | bytes              | count | why                       |
        | %80                | 1     | a continuation byte alone |
        | %BF%80             | 2     |                           |
        | %C0%80             | 2     | C0 and C1 begin nothing   |
        | %C1%BF             | 2     |                           |
        | %C2                | 1     | cut short                 |
        | %DF%C0             | 2     |                           |
        | %E4%B8             | 1     | cut short                 |
        | %E0%9F%BF          | 3     | overlong                  |
        | %E0%A0             | 1     |                           |
        | %ED%9F             | 1     |                           |
        | %ED%A0%80          | 3     | a surrogate               |
        | %ED%A0%BD%ED%B8%80 | 6     | a surrogate pair          |
        | %EF%BF             | 1     |                           |
        | %F0%8F%BF%BF       | 4     | overlong                  |
        | %F0%90             | 1     |                           |
        | %F0%90%80          | 1     |                           |
        | %F1%80%80%F1       | 2     |                           |
        | %F3%BF%BF          | 1     |                           |
        | %F4%8F%BF          | 1     |                           |
        | %F4%90%80%80       | 4     | past U+10FFFF             |
        | %F5%80%80%80       | 4     |                           |
        | %FE%FF             | 2     |                           |
      And ${replaced} is "${repeat(char(0xFFFD), count)}"
      And ${after} is each of ["", "z", "é"]
      When the form data "n=${bytes}${after}" is parsed
      Then the pairs are [["n", "${replaced}${after}"]]

    Scenario: The ends of each UTF-8 range are decoded
      Given ${c} is each code point of U+0080, U+07FF, U+0800, U+0FFF, U+1000, U+D7FF, U+E000, U+FFFD to U+10000, U+3FFFF, U+40000, U+FFFFF, U+100000 and U+10FFFF
      When the form data "${percent(c)}=%FF${percent(c)}" is parsed
      Then the pairs are [["${c}", "\u{FFFD}${c}"]]

    Scenario Outline: Each name and value is decoded by itself
      When the form data "<text>" is parsed
      Then the pairs are <pairs>

      Examples:
        | text                         | pairs                                              |
        | %C3=%A9                      | [["\u{FFFD}", "\u{FFFD}"]]                         |
        | %C3&%A9                      | [["\u{FFFD}", ""], ["\u{FFFD}", ""]]               |
        | %EF%BB%BFa=%EF%BB%BF1        | [["\u{FEFF}a", "\u{FEFF}1"]]                       |
        | \u{FEFF}a=1                  | [["\u{FEFF}a", "1"]]                               |
        | _charset_=windows-1252&a=%E9 | [["_charset_", "windows-1252"], ["a", "\u{FFFD}"]] |
        | a=中%FF                       | [["a", "中\u{FFFD}"]]                               |
        | a=\u{D800}                   | [["a", "\u{FFFD}"]]                                |
        | \u{DC00}%41=\u{D83C}%80      | [["\u{FFFD}A", "\u{FFFD}\u{FFFD}"]]                |

    Scenario: One bad byte is found at any position
      Given ${last} is each of [8, 16, 32, 40, 72]
      And ${n} is each number from 0 to ${last}
      And ${before} is "${repeat(`a`, n)}"
      And ${after} is "${repeat(`a`, last - n)}"
      When the form data "${before}%80${after}" is parsed
      Then the pairs are [["${before}\u{FFFD}${after}", ""]]

    Scenario: A bad byte is found at the start of each block of eight
      Given ${blocks} is each of [1, 4]
      And ${rest} is each of ["", "bbbbbbbb"]
      And ${decoded} is "\u{FFFD}aaaaaaa"
      When the form data "${repeat(`%80aaaaaaa`, blocks)}${rest}" is parsed
      Then the pairs are [["${repeat(decoded, blocks)}${rest}", ""]]

  Rule: Serializing keeps letters, digits and four marks, and writes a space as a plus sign
    The marks are `*`, `-`, `.` and `_`. Every pair gets its equals sign.
    See https://url.spec.whatwg.org/#concept-urlencoded-serializer
    See https://url.spec.whatwg.org/#application-x-www-form-urlencoded-percent-encode-set

    Scenario Outline: Pairs are joined in order
      When the pairs <pairs> are serialized as form data
      Then the text is "<text>"

      Examples:
        | pairs                                | text                         | why                              |
        | []                                   |                              |                                  |
        | [["a", "1"]]                         | a=1                          |                                  |
        | [["b", "1"], ["a", "2"], ["b", "3"]] | b=1&a=2&b=3                  |                                  |
        | [["a", ""]]                          | a=                           |                                  |
        | [["", "1"]]                          | =1                           |                                  |
        | [["", ""], ["", ""]]                 | =&=                          |                                  |
        | [["a b", " 1 + 1 "]]                 | a+b=+1+%2B+1+                |                                  |
        | [["a&b", "c=d"]]                     | a%26b=c%3Dd                  |                                  |
        | [["a", "%41%"]]                      | a=%2541%25                   |                                  |
        | [["a", "~!'()*"]]                    | a=%7E%21%27%28%29*           | encodeURIComponent keeps all six |
        | [["a", "\u{A}\u{D}\u{D}\u{A}"]]      | a=%0A%0D%0D%0A               | newlines are not normalized      |
        | [["é", "中🌲"]]                        | %C3%A9=%E4%B8%AD%F0%9F%8C%B2 |                                  |
        | [["\u{D800}", "a\u{DFFF}"]]          | %EF%BF%BD=a%EF%BF%BD         |                                  |

    Scenario: Each ASCII code point and each UTF-8 boundary
      Given ${c} is each code point of U+0000 to U+0080, U+07FF, U+0800, U+FFFF, U+10000 and U+10FFFF except " "
      And ${out} is "${c}" with U+0000 to U+10FFFF except U+0030 to U+0039, U+0041 to U+005A, U+0061 to U+007A and "*-._" percent-encoded
      When the pairs [["${c}", "x${c}y"]] are serialized as form data
      Then the text is "${out}=x${out}y"

    Scenario: Position in a long text makes no difference
      Given ${n} is each of [7, 8, 15, 16, 31, 32, 33, 63, 64, 65]
      And ${run} is "${repeat(`a`, n)}"
      When the pairs [["${run} ${run}", "${run}&"], ["${run}", "é${run}"]] are serialized as form data
      Then the text is "${run}+${run}=${run}%26&${run}=%C3%A9${run}"
      When the form data "${run}+${run}=${run}%26&${run}=%C3%A9${run}" is parsed
      Then the pairs are [["${run} ${run}", "${run}&"], ["${run}", "é${run}"]]
