Feature: Queries in legacy encodings
  Outside a domain, non-ASCII text in a URL is percent-encoded as UTF-8, with one exception. A
  link's query is written in the encoding of the page that holds the link, because that is what the
  page's server has always expected. So `?q=中` reaches the server as `%D6%D0` from a GBK page, as
  `%A4%A4` from a Big5 page and as `%E4%B8%AD` from a UTF-8 one.

  The Encoding Standard defines each encoding. Its definitions are those of browsers, and differ in
  places from the converters of the same name in iconv, ICU and most languages' libraries.

  Rule: Only the query follows the page's encoding
    And only in http, https, ftp and file URLs. Everything else is UTF-8.
    See https://url.spec.whatwg.org/#query-state

    Scenario Outline: One link reaches a server as different bytes
      When the URL "http://example.com/?<text>" is parsed in the encoding "<encoding>"
      Then the href is "http://example.com/?<query>"

      Examples:
        | encoding    | text | query          |
        | UTF-8       | q=中  | q=%E4%B8%AD    |
        | GBK         | q=中  | q=%D6%D0       |
        | gb18030     | q=中  | q=%D6%D0       |
        | Big5        | q=中  | q=%A4%A4       |
        | Shift_JIS   | q=中  | q=%92%86       |
        | EUC-JP      | q=中  | q=%C3%E6       |
        | ISO-2022-JP | q=中  | q=%1B$BCf%1B(B |
        | EUC-KR      | q=中  | q=%F1%E9       |

    @misconception
    Scenario: The other components are not affected
      When the URL "http://é:é@é/é?é#é" is parsed in the encoding "windows-1252"
      Then the href is "http://%C3%A9:%C3%A9@xn--9ca/%C3%A9?%E9#%C3%A9"

    Scenario Outline: The scheme decides
      When the URL "<url>" is parsed in the encoding "windows-1252"
      Then the href is "<href>"

      Examples:
        | url          | href              | why                       |
        | https://h/?é | https://h/?%E9    |                           |
        | ftp://h/?é   | ftp://h/?%E9      |                           |
        | file:///p?é  | file:///p?%E9     |                           |
        | ws://h/?é    | ws://h/?%C3%A9    | special, but always UTF-8 |
        | wss://h/?é   | wss://h/?%C3%A9   |                           |
        | git://h/?é   | git://h/?%C3%A9   |                           |
        | mailto:a?é   | mailto:a?%C3%A9   |                           |
        | http://h/#?é | http://h/#?%C3%A9 | a fragment                |

    Scenario Outline: A relative reference takes its scheme from the base
      When the URL "<url>" is parsed against "<base>" in the encoding "windows-1252"
      Then the href is "<href>"

      Examples:
        | url        | base             | href               | why                                 |
        | ?é         | http://h/p       | http://h/p?%E9     |                                     |
        | ?é         | file:///p        | file:///p?%E9      |                                     |
        | ?é         | ws://h/p         | ws://h/p?%C3%A9    |                                     |
        | ?é         | git://h/p        | git://h/p?%C3%A9   |                                     |
        | //g?é      | https://h/       | https://g/?%E9     |                                     |
        | http://g?é | ws://h/          | http://g/?%E9      |                                     |
        | #f         | http://h/?%C3%A9 | http://h/?%C3%A9#f | the base's query is copied as it is |

    Scenario Outline: No encoding reaches the query of a WebSocket or non-special URL
      Given ${encoding} is each of <encodings>
      And ${scheme} is each of ["ws", "demo"]
      When the URL "${scheme}://h/?é" is parsed in the encoding "${encoding}"
      Then the href is "${scheme}://h/?%C3%A9"

      Examples:
        | encodings                                                                                        |
        | ["IBM866", "ISO-8859-2", "ISO-8859-3", "ISO-8859-4", "ISO-8859-5", "ISO-8859-6"]                 |
        | ["ISO-8859-7", "ISO-8859-8", "ISO-8859-8-I", "ISO-8859-10", "ISO-8859-13", "ISO-8859-14"]        |
        | ["ISO-8859-15", "ISO-8859-16", "KOI8-R", "KOI8-U", "macintosh", "windows-874"]                   |
        | ["windows-1250", "windows-1251", "windows-1252", "windows-1253", "windows-1254", "windows-1255"] |
        | ["windows-1256", "windows-1257", "windows-1258", "x-mac-cyrillic", "GBK", "gb18030"]             |
        | ["Big5", "EUC-JP", "ISO-2022-JP", "Shift_JIS", "EUC-KR", "x-user-defined"]                       |

  Rule: The bytes are percent-encoded one by one
    The second byte of a character can be in the range of ASCII. It is then treated as that ASCII:
    it stays unless a query encodes it.
    See https://url.spec.whatwg.org/#string-percent-encode-after-encoding
    See https://url.spec.whatwg.org/#special-query-percent-encode-set

    Scenario Outline: ASCII is treated as it is in UTF-8
      When the URL "http://example.com/?<text>" is parsed in the encoding "<encoding>"
      Then the href is "http://example.com/?<query>"

      Examples:
        | encoding     | text                       | query               | why                                              |
        | windows-1252 | a=b c&d='e'                | a=b%20c&d=%27e%27   |                                                  |
        | Shift_JIS    | \u{22}\u{3C}\u{5C}~>\u{7F} | %22%3C\u{5C}~%3E%7F |                                                  |
        | windows-1252 | %C3%A9é                    | %C3%A9%E9           | an escape that is already there is not converted |
        | GBK          | %中                         | %%D6%D0             |                                                  |

    Scenario Outline: Tabs, newlines and surrounding spaces are removed first
      When the URL "<url>" is parsed in the encoding "windows-1252"
      Then the href is "<href>"

      Examples:
        | url                          | href             |
        | http://h/?é\u{9}\u{A}é\u{20} | http://h/?%E9%E9 |

    Scenario Outline: A second byte may stay as ASCII
      When the URL "http://example.com/?<text>" is parsed in the encoding "<encoding>"
      Then the href is "http://example.com/?<query>"

      Examples:
        | encoding  | text | query     | why         |
        | Shift_JIS | 表    | %95\u{5C} | a backslash |
        | Big5      | 許    | %B3\u{5C} | a backslash |
        | GBK       | 丂    | %81@      | an at sign  |
        | EUC-KR    | 갂    | %81A      | a letter    |

  Rule: A character that the encoding lacks becomes a character reference
    It is written as HTML would write it, `&#` and its number in decimal and `;`, with those three
    signs percent-encoded so that the `&` starts no new parameter. The URL is not rejected.
    See https://url.spec.whatwg.org/#string-percent-encode-after-encoding
    See https://encoding.spec.whatwg.org/#encode-or-fail

    Scenario Outline: The reference stands where the character stood
      When the URL "http://example.com/?<text>" is parsed in the encoding "<encoding>"
      Then the href is "http://example.com/?<query>"

      Examples:
        | encoding     | text       | query                        | why                                    |
        | windows-1252 | 中          | %26%2320013%3B               |                                        |
        | windows-1252 | é中é        | %E9%26%2320013%3B%E9         |                                        |
        | windows-1252 | 中文         | %26%2320013%3B%26%2325991%3B |                                        |
        | windows-1252 | a&中;b      | a&%26%2320013%3B;b           | the query's own signs stay             |
        | windows-1252 | 😀          | %26%23128512%3B              | one reference, not two surrogates      |
        | windows-1252 | \u{10FFFF} | %26%231114111%3B             |                                        |
        | windows-1252 | e\u{301}   | e%26%23769%3B                | text is not normalized                 |
        | windows-1252 | Ā          | %26%23256%3B                 | no look-alike is used                  |
        | windows-1252 | \u{FFFD}   | %26%2365533%3B               |                                        |
        | windows-1253 | \u{FFFD}   | %26%2365533%3B               | though its unused bytes decode to that |
        | GBK          | 中😀文        | %D6%D0%26%23128512%3B%CE%C4  |                                        |
        | Shift_JIS    | \u{14E2D}  | %26%2385549%3B               | its low 16 bits are 中                  |

    Scenario Outline: A lone surrogate is first replaced by U+FFFD
      When the URL "http://example.com/?\u{D800}" is parsed in the encoding "<encoding>"
      Then the href is "http://example.com/?<query>"

      Examples:
        | encoding     | query          |
        | windows-1252 | %26%2365533%3B |
        | gb18030      | %841%A47       |

  Rule: An encoding has many labels, and some do not mean what they say
    Case and surrounding whitespace do not matter.
    See https://encoding.spec.whatwg.org/#names-and-labels
    See https://encoding.spec.whatwg.org/#concept-encoding-get

    @misconception
    Scenario Outline: A label can name a larger encoding
      When the URL "http://example.com/?<text>" is parsed in the encoding "<encoding>"
      Then the href is "http://example.com/?<query>"

      Examples:
        | encoding       | text | query  | why                                |
        | ISO-8859-1     | €    | %80    | windows-1252                       |
        | us-ascii       | é€   | %E9%80 | windows-1252                       |
        | ISO-8859-9     | €ğ   | %80%F0 | windows-1254                       |
        | TIS-620        | €ก   | %80%A1 | windows-874                        |
        | GB2312         | 國    | %87%F8 | GBK                                |
        | ks_c_5601-1987 | 똠    | %8Cc   | EUC-KR, with Microsoft's additions |
        | windows-31j    | ①    | %87@   | Shift_JIS                          |

    Scenario Outline: A label is matched loosely
      When the URL "http://example.com/?<text>" is parsed in the encoding "<encoding>"
      Then the href is "http://example.com/?<query>"

      Examples:
        | encoding                       | text | query  |
        | LATIN2                         | ł    | %B3    |
        | \u{20}\u{9}sjis\u{A}\u{C}\u{D} | あ    | %82%A0 |
        | x-mac-ukrainian                | ґ    | %B6    |

  Rule: UTF-16 and the replacement encoding write UTF-8
    Bytes of UTF-16 would not survive in a URL. "Replacement" stands for encodings that browsers
    refuse to read.
    See https://encoding.spec.whatwg.org/#get-an-output-encoding

    Scenario Outline: The query is UTF-8
      When the URL "http://example.com/?<text>" is parsed in the encoding "<encoding>"
      Then the href is "http://example.com/?<query>"

      Examples:
        | encoding    | text | query                        |
        | utf8        | aé中😀 | a%C3%A9%E4%B8%AD%F0%9F%98%80 |
        | UTF-16LE    | aé中😀 | a%C3%A9%E4%B8%AD%F0%9F%98%80 |
        | UTF-16BE    | aé中😀 | a%C3%A9%E4%B8%AD%F0%9F%98%80 |
        | utf-16      | aé中😀 | a%C3%A9%E4%B8%AD%F0%9F%98%80 |
        | replacement | aé中😀 | a%C3%A9%E4%B8%AD%F0%9F%98%80 |
        | ISO-2022-KR | aé中😀 | a%C3%A9%E4%B8%AD%F0%9F%98%80 |
        | HZ-GB-2312  | aé中😀 | a%C3%A9%E4%B8%AD%F0%9F%98%80 |

  Rule: A single-byte encoding has a table for the bytes from 0x80
    See https://encoding.spec.whatwg.org/#single-byte-encoder

    Scenario Outline: Each has its own letters
      When the URL "http://example.com/?<text>" is parsed in the encoding "<encoding>"
      Then the href is "http://example.com/?<query>"

      Examples:
        | encoding       | text            | query        |
        | IBM866         | АяЁ░            | %80%EF%F0%B0 |
        | ISO-8859-2     | Łž˙             | %A3%BE%FF    |
        | ISO-8859-3     | Ħĝ˙             | %A1%F8%FF    |
        | ISO-8859-4     | ĸŗū             | %A2%B3%FE    |
        | ISO-8859-5     | Ая№             | %B0%EF%F0    |
        | ISO-8859-6     | \u{627}\u{64A}، | %C7%EA%AC    |
        | ISO-8859-7     | Αω€             | %C1%F9%A4    |
        | ISO-8859-8     | \u{5D0}\u{5EA}‗ | %E0%FA%DF    |
        | ISO-8859-8-I   | \u{5D0}\u{5EA}‗ | %E0%FA%DF    |
        | ISO-8859-10    | ĸŋ―             | %FF%BF%BD    |
        | ISO-8859-13    | Ąž’             | %C0%FE%FF    |
        | ISO-8859-14    | Ḃŵỳ             | %A1%F0%BC    |
        | ISO-8859-15    | €œÿ             | %A4%BD%FF    |
        | ISO-8859-16    | €șț             | %A4%BA%FE    |
        | KOI8-R         | АяЁ╝            | %E1%D1%B3%AE |
        | KOI8-U         | ґїў             | %AD%A7%AE    |
        | macintosh      | é€ˇ             | %8E%DB%FF    |
        | windows-874    | €ก๛             | %80%A1%FB    |
        | windows-1250   | €Łś             | %80%A3%9C    |
        | windows-1251   | ЂАя             | %80%C0%FF    |
        | windows-1252   | €Ÿÿ             | %80%9F%FF    |
        | windows-1253   | €ΆΩ             | %80%A2%D9    |
        | windows-1254   | €ğİ             | %80%F0%DD    |
        | windows-1255   | ₪\u{5D0}\u{5BA} | %A4%E0%CA    |
        | windows-1256   | €\u{67E}\u{6D2} | %80%81%FF    |
        | windows-1257   | €Ąž             | %80%C0%FE    |
        | windows-1258   | ₫ơ\u{301}       | %FE%F5%EC    |
        | x-mac-cyrillic | Аґ€             | %80%B6%FF    |

    Scenario Outline: A byte from 0x80 to 0x9F that has no other use stands for the C1 control
      When the URL "http://example.com/?<text>" is parsed in the encoding "<encoding>"
      Then the href is "http://example.com/?<query>"

      Examples:
        | encoding     | text                           | query           |
        | windows-1252 | \u{81}\u{8D}\u{8F}\u{90}\u{9D} | %81%8D%8F%90%9D |
        | windows-1250 | \u{81}\u{98}                   | %81%98          |
        | windows-1251 | \u{98}                         | %98             |
        | windows-874  | \u{81}\u{9F}                   | %81%9F          |
        | ISO-8859-2   | \u{80}\u{9F}                   | %80%9F          |
        | ISO-8859-15  | \u{80}\u{9F}                   | %80%9F          |

    Scenario Outline: Any other character is lacking
      When the URL "http://example.com/?<text>" is parsed in the encoding "<encoding>"
      Then the href is "http://example.com/?<query>"

      Examples:
        | encoding     | text   | query         | why                       |
        | windows-1252 | \u{80} | %26%23128%3B  | its byte is the euro sign |
        | windows-1252 | \u{9F} | %26%23159%3B  |                           |
        | KOI8-R       | \u{80} | %26%23128%3B  |                           |
        | IBM866       | é      | %26%23233%3B  |                           |
        | ISO-8859-15  | ¤      | %26%23164%3B  | its byte is the euro sign |
        | ISO-8859-3   | ¥      | %26%23165%3B  | its byte is unused        |
        | windows-1253 | ª      | %26%23170%3B  | its byte is unused        |
        | KOI8-U       | ╝      | %26%239565%3B | its byte is ў             |
        | windows-1258 | ế      | %26%237871%3B | not taken apart           |

  Rule: x-user-defined writes 128 private use characters as bytes
    See https://encoding.spec.whatwg.org/#x-user-defined-encoder

    Scenario Outline: U+F780 to U+F7FF become 0x80 to 0xFF
      When the URL "http://example.com/?<text>" is parsed in the encoding "x-user-defined"
      Then the href is "http://example.com/?<query>"

      Examples:
        | text      | query          |
        | a\u{F780} | a%80           |
        | \u{F7FF}  | %FF            |
        | \u{F77F}  | %26%2363359%3B |
        | \u{F800}  | %26%2363488%3B |
        | é         | %26%23233%3B   |

  Rule: GBK and gb18030 share their two-byte codes
    These cover the common Chinese characters. The two encodings differ only in the euro sign and in
    what they do with the rest.
    See https://encoding.spec.whatwg.org/#gb18030-encoder
    See https://encoding.spec.whatwg.org/#gbk-encoder

    Scenario Outline: Both use the same two bytes
      Given ${encoding} is each of ["GBK", "gb18030"]
      When the URL "http://example.com/?<text>" is parsed in the encoding "${encoding}"
      Then the href is "http://example.com/?<query>"

      Examples:
        | text                             | query                | why                                          |
        | 中文                               | %D6%D0%CE%C4         |                                              |
        | 亊亐                               | %81~%81%80           | the second byte skips 0x7F                   |
        | 侢侤                               | %81%FE%82@           | the end of one row and the start of the next |
        | é                                | %A8%A6               | pinyin                                       |
        | \u{3000}a                        | %A1%A1a              | the first of its two codes                   |
        | ḿ                                | %A8%BC               | added in GB18030-2005                        |
        | \u{E000}\u{E233}                 | %AA%A1%AF%FE         | the first user-defined area                  |
        | \u{E234}\u{E4C5}                 | %F8%A1%FE%FE         | the second                                   |
        | \u{E4C6}\u{E504}\u{E505}\u{E765} | %A1@%A1~%A1%80%A7%A0 | the third                                    |
        | \u{E5E4}\u{E5E6}                 | %A3%9F%A4@           | on each side of U+E5E5                       |
        | \u{E5E5}                         | %26%2358853%3B       | lacking: its code is read as U+3000          |

    Scenario Outline: Private use characters fill the gaps among the other codes
      Given ${encoding} is each of ["GBK", "gb18030"]
      When the URL "http://example.com/?<text>" is parsed in the encoding "${encoding}"
      Then the href is "http://example.com/?<query>"

      Examples:
        | text                                                                     | query                                            |
        | \u{E766}\u{E76B}\u{E76D}\u{E76E}\u{E76F}\u{E770}\u{E771}                 | %A2%AB%A2%B0%A2%E4%A2%EF%A2%F0%A2%FD%A2%FE       |
        | \u{E772}\u{E77C}\u{E77D}\u{E784}\u{E785}\u{E78C}\u{E797}\u{E79F}         | %A4%F4%A4%FE%A5%F7%A5%FE%A6%B9%A6%C0%A6%F6%A6%FE |
        | \u{E7A0}\u{E7AE}\u{E7AF}\u{E7BB}\u{E7BC}\u{E7C6}\u{E7C9}\u{E7CC}         | %A7%C2%A7%D0%A7%F2%A7%FE%A8%96%A8%A0%A8%C1%A8%C4 |
        | \u{E7CD}\u{E7E1}\u{E7E2}\u{E7E3}\u{E7E4}\u{E7E6}\u{E7F4}\u{E800}         | %A8%EA%A8%FE%A9X%A9[%A9]%A9_%A9%97%A9%A3         |
        | \u{E801}\u{E80F}\u{E810}\u{E814}\u{E816}\u{E818}\u{E831}\u{E83B}\u{E855} | %A9%F0%A9%FE%D7%FA%D7%FE%FEQ%FES%FEl%FEv%FE%91   |

    Scenario Outline: The 18 characters that GB18030-2022 moved have one code under both of their code points
      Given ${encoding} is each of ["GBK", "gb18030"]
      When the URL "http://example.com/?<text>" is parsed in the encoding "${encoding}"
      Then the href is "http://example.com/?<query>"

      Examples:
        | text                                                             | query                                | why                     |
        | \u{FE10}\u{FE11}\u{FE12}\u{FE13}\u{FE14}                         | %A6%D9%A6%DB%A6%DA%A6%DC%A6%DD       | vertical punctuation    |
        | \u{E78D}\u{E78F}\u{E78E}\u{E790}\u{E791}                         | %A6%D9%A6%DB%A6%DA%A6%DC%A6%DD       | the same in private use |
        | \u{FE15}\u{FE16}\u{FE17}\u{FE18}\u{FE19}                         | %A6%DE%A6%DF%A6%EC%A6%ED%A6%F3       |                         |
        | \u{E792}\u{E793}\u{E794}\u{E795}\u{E796}                         | %A6%DE%A6%DF%A6%EC%A6%ED%A6%F3       |                         |
        | 龴龵龶龷龸龹龺龻                                                         | %FEY%FEa%FEf%FEg%FEm%FE~%FE%90%FE%A0 | parts of ideographs     |
        | \u{E81E}\u{E826}\u{E82B}\u{E82C}\u{E832}\u{E843}\u{E854}\u{E864} | %FEY%FEa%FEf%FEg%FEm%FE~%FE%90%FE%A0 | the same in private use |

    Scenario Outline: The euro sign differs
      When the URL "http://example.com/?<text>" is parsed in the encoding "<encoding>"
      Then the href is "http://example.com/?<query>"

      Examples:
        | encoding | text | query  |
        | GBK      | €    | %80    |
        | gb18030  | €    | %A2%E3 |

    Scenario Outline: GBK lacks the rest
      When the URL "http://example.com/?<text>" is parsed in the encoding "GBK"
      Then the href is "http://example.com/?<query>"

      Examples:
        | text     | query           | why                            |
        | \u{80}   | %26%23128%3B    |                                |
        | ¥        | %26%23165%3B    |                                |
        | 한        | %26%2354620%3B  |                                |
        | \u{E76C} | %26%2359244%3B  | gave its code to the euro sign |
        | \u{E7C7} | %26%2359335%3B  | gave its code to ḿ             |
        | 😀        | %26%23128512%3B |                                |

    Scenario: GBK lacks the neighbours of the characters that fill its gaps
      Given ${c} is each code point of U+1E40, U+9FBC, U+E7C8, U+E7E7, U+E815, U+E819, U+E81F, U+E827, U+E82D, U+E833, U+E83C, U+E844, U+E856, U+E865 and U+FE1A
      When the URL "http://example.com/?${c}" is parsed in the encoding "GBK"
      Then the href is "http://example.com/?%26%23${codePoint(c)}%3B"

  Rule: gb18030 has four bytes for everything else
    The four bytes count through the remaining code points in order. The second and fourth are ASCII
    digits. Only U+E5E5 cannot be written.
    See https://encoding.spec.whatwg.org/#gb18030-encoder
    See https://encoding.spec.whatwg.org/#index-gb18030-ranges-pointer

    Scenario Outline: Every other code point is counted
      When the URL "http://example.com/?<text>" is parsed in the encoding "gb18030"
      Then the href is "http://example.com/?<query>"

      Examples:
        | text         | query            | why                                    |
        | \u{80}       | %810%810         | the first                              |
        | \u{89}\u{8A} | %810%819%810%820 | the fourth byte carries                |
        | £¥           | %810%845%810%846 | on each side of ¤, which has two bytes |
        | 한            | %836%843         |                                        |
        | ḾṀ           | %815%F46%815%F48 | on each side of ḿ                      |
        | \u{E7C7}     | %815%F47         | has the place that ḿ had               |
        | \u{E76C}     | %836%C79         |                                        |
        | \u{FFFD}     | %841%A47         |                                        |
        | \u{FFFF}     | %841%A49         | the last of the first plane            |
        | \u{10000}    | %900%810         | the other planes start afresh          |
        | 😀            | %949%FC6         |                                        |
        | \u{10FFFF}   | %E32%9A5         | the last                               |

  Rule: Big5 writes no Hong Kong extension whose first byte is below 0xA1
    Those codes are read but never written. A character that has two codes gets the first, except
    for six that get the last.
    See https://encoding.spec.whatwg.org/#big5-encoder
    See https://encoding.spec.whatwg.org/#index-big5-pointer

    Scenario Outline: A character has two bytes
      When the URL "http://example.com/?<text>" is parsed in the encoding "Big5"
      Then the href is "http://example.com/?<query>"

      Examples:
        | text             | query                    | why                                     |
        | 中文               | %A4%A4%A4%E5             |                                         |
        | \u{3000}a        | %A1@a                    | the first code that is written          |
        | \u{FE5A}\u{FE5B} | %A1~%A1%A1               | the second byte skips from 0x7E to 0xA1 |
        | 秔                | %FE%FE                   | the last code                           |
        | €                | %A3%E1                   |                                         |
        | 𠃌                | %C8z                     | beyond U+FFFF                           |
        | ═╞╡╪             | %F9%F9%F9%E9%F9%EB%F9%EA | the last of two codes                   |
        | 十卅               | %A4Q%A4%CA               | the last of two codes                   |
        | ╭╮╰╯             | %A2~%A2%A1%A2%A2%A2%A3   | the first of two codes                  |
        | 包港               | %A5]%B4%E4               | the first of two codes                  |
        | 箸                | %BA%E6                   | also among the extensions               |

    Scenario Outline: Others are lacking
      When the URL "http://example.com/?<text>" is parsed in the encoding "Big5"
      Then the href is "http://example.com/?<query>"

      Examples:
        | text | query           | why                     |
        | 䏰    | %26%2317392%3B  | the first extension     |
        | 𦉫    | %26%23156267%3B | the last one below 0xA1 |
        | Ê    | %26%23202%3B    | an extension            |
        | 们    | %26%2320204%3B  | simplified              |

    Scenario Outline: The label Big5-HKSCS means the same encoding
      When the URL "http://example.com/?<text>" is parsed in the encoding "<encoding>"
      Then the href is "http://example.com/?<query>"

      Examples:
        | encoding   | text | query  |
        | Big5-HKSCS | 中    | %A4%A4 |

  Rule: EUC-KR has all modern Korean syllables
    It is Microsoft's code page 949, a superset of the original.
    See https://encoding.spec.whatwg.org/#euc-kr-encoder

    Scenario Outline: A character has two bytes in EUC-KR
      When the URL "http://example.com/?<text>" is parsed in the encoding "EUC-KR"
      Then the href is "http://example.com/?<query>"

      Examples:
        | text | query        | why               |
        | 한글   | %C7%D1%B1%DB |                   |
        | 갂    | %81A         | the first code    |
        | 힣    | %C6R         | an added syllable |
        | 詰    | %FD%FE       | the last code     |
        | €®   | %A2%E6%A2%E7 |                   |

    Scenario Outline: EUC-KR lacks others
      When the URL "http://example.com/?<text>" is parsed in the encoding "EUC-KR"
      Then the href is "http://example.com/?<query>"

      Examples:
        | text     | query         | why                        |
        | é        | %26%23233%3B  |                            |
        | ₩        | %26%238361%3B | not written as a backslash |
        | \u{1100} | %26%234352%3B | a conjoining letter        |
        | \u{80}   | %26%23128%3B  |                            |

  Rule: Shift_JIS has one or two bytes for a character
    It writes `¥` and `‾` as the bytes of the backslash and the tilde, and the minus sign as the
    full-width hyphen.
    See https://encoding.spec.whatwg.org/#shift_jis-encoder
    See https://encoding.spec.whatwg.org/#index-shift_jis-pointer

    Scenario Outline: Each kind of character has its bytes
      When the URL "http://example.com/?<text>" is parsed in the encoding "Shift_JIS"
      Then the href is "http://example.com/?<query>"

      Examples:
        | text      | query              | why                                      |
        | 日本語       | %93%FA%96{%8C%EA   |                                          |
        | \u{80}    | %80                | the one C1 control                       |
        | ¥‾        | \u{5C}~            |                                          |
        | ｡ｱﾟ       | %A1%B1%DF          | half-width katakana, first to last       |
        | −－        | %81\u{7C}%81\u{7C} | the minus sign and the full-width hyphen |
        | \u{3000}a | %81@a              | the first code                           |
        | ×÷        | %81~%81%80         | the second byte skips 0x7F               |
        | 滌漾        | %9F%FC%E0@         | the first byte skips from 0x9F to 0xE0   |
        | 熙         | %EA%A4             | the last of JIS X 0208                   |
        | ①～        | %87@%81`           | Microsoft's additions and choices        |
        | ≒￢        | %81%E0%81%CA       | the first of several codes               |
        | ⅰ纊黑       | %FA@%FA\u{5C}%FCK  | IBM's code, not NEC's earlier copy       |

    Scenario Outline: Shift_JIS lacks others
      When the URL "http://example.com/?<text>" is parsed in the encoding "Shift_JIS"
      Then the href is "http://example.com/?<query>"

      Examples:
        | text     | query          | why                                             |
        | \u{81}   | %26%23129%3B   |                                                 |
        | é        | %26%23233%3B   |                                                 |
        | ｠        | %26%2365376%3B | just before the half-width katakana             |
        | \u{FFA0} | %26%2365440%3B | just after them                                 |
        | 〜        | %26%2312316%3B | the wave dash; its code is the full-width tilde |
        | \u{E000} | %26%2357344%3B | private use is read but not written             |

  Rule: EUC-JP writes JIS X 0208 but not JIS X 0212
    It makes the same substitutions as Shift_JIS.
    See https://encoding.spec.whatwg.org/#euc-jp-encoder

    Scenario Outline: Each kind of character has its EUC-JP bytes
      When the URL "http://example.com/?<text>" is parsed in the encoding "EUC-JP"
      Then the href is "http://example.com/?<query>"

      Examples:
        | text      | query              | why                                          |
        | 日本語       | %C6%FC%CB%DC%B8%EC |                                              |
        | ¥‾        | \u{5C}~            |                                              |
        | ｡ｱﾟ       | %8E%A1%8E%B1%8E%DF | half-width katakana follow 0x8E              |
        | −－        | %A1%DD%A1%DD       |                                              |
        | \u{3000}a | %A1%A1a            | the first code                               |
        | ◇◆        | %A1%FE%A2%A1       | the end of one row and the start of the next |
        | ①～        | %AD%A1%A1%C1       |                                              |
        | ⅰ纊＂       | %FC%F1%F9%A1%FC%FE | NEC's copy of IBM's additions                |

    Scenario Outline: EUC-JP lacks others
      When the URL "http://example.com/?<text>" is parsed in the encoding "EUC-JP"
      Then the href is "http://example.com/?<query>"

      Examples:
        | text     | query          | why                                          |
        | \u{80}   | %26%23128%3B   |                                              |
        | é        | %26%23233%3B   | in JIS X 0212, which is read but not written |
        | 丂        | %26%2319970%3B | in JIS X 0212                                |
        | ｠        | %26%2365376%3B |                                              |
        | \u{FFA0} | %26%2365440%3B |                                              |
        | 〜        | %26%2312316%3B |                                              |

  Rule: ISO-2022-JP switches between three character sets
    An escape sequence selects ASCII (`%1B(B`), Roman (`%1B(J`), which is ASCII with `¥` and `‾`, or
    the two-byte JIS X 0208 (`%1B$B`). A query starts in ASCII, switches only when it must, and
    returns to ASCII at its end.
    See https://encoding.spec.whatwg.org/#iso-2022-jp-encoder
    See https://url.spec.whatwg.org/#string-percent-encode-after-encoding

    Scenario Outline: The state carries from one character to the next
      When the URL "http://example.com/?<text>" is parsed in the encoding "ISO-2022-JP"
      Then the href is "http://example.com/?<query>"

      Examples:
        | text     | query                       | why                   |
        | a\u{5C}~ | a\u{5C}~                    | no switch             |
        | あ        | %1B$B$%22%1B(B              |                       |
        | あい       | %1B$B$%22$$%1B(B            | one switch for both   |
        | aあb      | a%1B$B$%22%1B(Bb            |                       |
        | あaい      | %1B$B$%22%1B(Ba%1B$B$$%1B(B |                       |
        | あ\u{5C}  | %1B$B$%22%1B(B\u{5C}        |                       |
        | あ\u{7F}a | %1B$B$%22%1B(B%7Fa          |                       |
        | ¥        | %1B(J\u{5C}%1B(B            |                       |
        | ‾        | %1B(J~%1B(B                 |                       |
        | ¥a‾      | %1B(J\u{5C}a~%1B(B          | Roman has the letters |
        | ¥\u{5C}  | %1B(J\u{5C}%1B(B\u{5C}      | but no backslash      |
        | ¥~       | %1B(J\u{5C}%1B(B~           | and no tilde          |
        | ¥あ       | %1B(J\u{5C}%1B$B$%22%1B(B   |                       |
        | あ¥       | %1B$B$%22%1B(J\u{5C}%1B(B   |                       |

    Scenario Outline: The query ends in ASCII, whatever follows
      When the URL "<url>" is parsed in the encoding "ISO-2022-JP"
      Then the href is "<href>"

      Examples:
        | url               | href                               | why                        |
        | http://h/?あ#あ     | http://h/?%1B$B$%22%1B(B#%E3%81%82 |                            |
        | http://h/?あ\u{9}い | http://h/?%1B$B$%22$$%1B(B         | a tab does not end the run |
        | http://h/?        | http://h/?                         |                            |
        | http://h/?‾\u{9}a | http://h/?%1B(J~a%1B(B             | nor a run of Roman         |
        | http://h/?¥\u{A}‾ | http://h/?%1B(J\u{5C}~%1B(B        |                            |

    Scenario Outline: Its bytes are percent-encoded as ASCII is
      When the URL "http://example.com/?<text>" is parsed in the encoding "ISO-2022-JP"
      Then the href is "http://example.com/?<query>"

      Examples:
        | text | query              | why                                         |
        | 娃    | %1B$B0%23%1B(B     | the second byte is a number sign            |
        | 挨    | %1B$B0%27%1B(B     | an apostrophe                               |
        | 絢鮎   | %1B$B0%3C0%3E%1B(B | angle brackets                              |
        | ア    | %1B$B%%22%1B(B     | the first byte is a percent sign, and stays |
        | 愛    | %1B$B0&%1B(B       | an ampersand stays                          |

    Scenario Outline: Half-width katakana and the minus sign become full-width
      When the URL "http://example.com/?<text>" is parsed in the encoding "ISO-2022-JP"
      Then the href is "http://example.com/?<query>"

      Examples:
        | text             | query                                                | why                          |
        | ｶﾞ               | %1B$B%+!+%1B(B                                       | the voicing mark stays apart |
        | −                | %1B$B!]%1B(B                                         |                              |
        | ｡｢｣､･ｦｧｨｩｪｫｬｭｮｯｰ | %1B$B!%23!V!W!%22!&%r%!%%23%%%%27%)%c%e%g%C!%3C%1B(B |                              |
        | ｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀ | %1B$B%%22%$%&%(%*%+%-%/%1%3%5%7%9%;%=%?%1B(B         |                              |
        | ﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐ | %1B$B%A%D%F%H%J%K%L%M%N%O%R%U%X%[%^%_%1B(B           |                              |
        | ﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜﾝﾞﾟ  | %1B$B%`%a%b%d%f%h%i%j%k%l%m%o%s!+!,%1B(B             |                              |

    Scenario Outline: A character reference is written in ASCII or Roman
      When the URL "http://example.com/?<text>" is parsed in the encoding "ISO-2022-JP"
      Then the href is "http://example.com/?<query>"

      Examples:
        | text      | query                                  | why                                     |
        | é         | %26%23233%3B                           |                                         |
        | あéい       | %1B$B$%22%1B(B%26%23233%3B%1B$B$$%1B(B | leaves JIS X 0208 first                 |
        | あé        | %1B$B$%22%1B(B%26%23233%3B             |                                         |
        | ¥é¥       | %1B(J\u{5C}%26%23233%3B\u{5C}%1B(B     | stays in Roman                          |
        | ¥é        | %1B(J\u{5C}%26%23233%3B%1B(B           | and leaves it at the end                |
        | \u{80}    | %26%23128%3B                           |                                         |
        | ｠\u{FFA0} | %26%2365376%3B%26%2365440%3B           | on each side of the half-width katakana |

    Scenario Outline: A control that could forge a switch is reported as U+FFFD
      When the URL "http://example.com/?<text>" is parsed in the encoding "ISO-2022-JP"
      Then the href is "http://example.com/?<query>"

      Examples:
        | text                | query                           | why                        |
        | \u{E}a              | %26%2365533%3Ba                 |                            |
        | \u{F}a              | %26%2365533%3Ba                 |                            |
        | \u{1B}$Ba           | %26%2365533%3B$Ba               |                            |
        | ¥\u{1B}a            | %1B(J\u{5C}%26%2365533%3Ba%1B(B | in Roman                   |
        | あ\u{1B}(Ba          | %1B$B$%22%1B(B%26%2365533%3B(Ba | in JIS X 0208              |
        | \u{10}\u{1A}\u{1C}a | %10%1A%1Ca                      | other controls are written |
