Feature: IPv4 addresses
  In a special URL, a host whose last label is a number is an IPv4 address or a failure. The parser
  takes the spellings of C's `inet_aton`: one to four parts, each decimal, octal or hexadecimal. It
  always writes four decimal parts, so `http://0x7f.1/` is `http://127.0.0.1/`. A filter that knows
  only the usual spelling can be walked past.

  Rule: Four decimal parts from 0 to 255 are an address
    See https://url.spec.whatwg.org/#concept-ipv4-parser
    See https://url.spec.whatwg.org/#concept-ipv4-serializer

    Scenario Outline: The usual spelling is kept
      When the URL "<url>" is parsed
      Then the href is "<url>"

      Examples:
        | url                      |
        | http://0.0.0.0/          |
        | http://127.0.0.1/        |
        | https://192.0.2.1:8443/a |
        | ws://ann@10.20.30.40/    |
        | ftp://255.255.255.255/   |
        | file://192.0.2.1/share   |

    Scenario: Each number of digits in each part
      Given ${n} is each of [0, 1, 9, 10, 99, 100, 127, 128, 199, 200, 249, 250, 255]
      And ${host} is each of ["${n}.2.3.4", "1.${n}.3.4", "1.2.${n}.4", "1.2.3.${n}"]
      When the URL "http://${host}/" is parsed
      Then the href is "http://${host}/"

  Rule: A part that starts with 0x is hexadecimal
    The prefix and the digits may be in either case. With no digits the part is zero.
    See https://url.spec.whatwg.org/#ipv4-number-parser

    Scenario Outline: It is rewritten in decimal
      When the URL "http://<written>/" is parsed
      Then the href is "http://<result>/"

      Examples:
        | written                         | result      | why               |
        | 0x7f.0.0.1                      | 127.0.0.1   |                   |
        | 0X7F.0.0.1                      | 127.0.0.1   |                   |
        | 0xC0.0x0.0x2.0xfF               | 192.0.2.255 |                   |
        | 1.2.3.0x10                      | 1.2.3.16    |                   |
        | 1.2.3.0X10                      | 1.2.3.16    |                   |
        | 0x010.0.0.1                     | 16.0.0.1    | not octal as well |
        | 0x09.0.0.1                      | 9.0.0.1     |                   |
        | 0x00000000000000000000001.2.3.4 | 1.2.3.4     |                   |
        | 0x.2.3.4                        | 0.2.3.4     |                   |
        | 1.2.3.0x                        | 1.2.3.0     |                   |
        | 0X.0x.0X.0x                     | 0.0.0.0     |                   |
        | 0x                              | 0.0.0.0     |                   |

    Scenario: Each hex digit
      Given ${n} is each number from 0 to 15
      And ${digit} is each of ["${hex(n, 1)}", "${lower(hex(n, 1))}"]
      When the URL "http://0x${digit}.2.3.0x${digit}${digit}/" is parsed
      Then the href is "http://${n}.2.3.${n * 17}/"

  Rule: Any other part that starts with 0 is octal
    See https://url.spec.whatwg.org/#ipv4-number-parser

    Scenario Outline: It is rewritten in decimal
      When the URL "http://<written>/" is parsed
      Then the href is "http://<result>/"

      Examples:
        | written                           | result        | why                         |
        | 0177.0.0.1                        | 127.0.0.1     |                             |
        | 192.0.2.010                       | 192.0.2.8     | padding changes the number  |
        | 192.168.001.001                   | 192.168.1.1   |                             |
        | 00.00.00.00                       | 0.0.0.0       |                             |
        | 01.02.03.04                       | 1.2.3.4       |                             |
        | 05.06.07.070                      | 5.6.7.56      |                             |
        | 0377.0376.0100.077                | 255.254.64.63 |                             |
        | 0256.0.0.1                        | 174.0.0.1     |                             |
        | 000000000000000000000000010.2.3.4 | 8.2.3.4       |                             |
        | 0300.0xA8.1.01                    | 192.168.1.1   | each part has its own radix |

    @revision-2021-08-05
    Scenario Outline: 8 and 9 are not octal digits
      When the URL "http://<host>/" is parsed
      Then it is rejected
      And before revision 2021-08-05 the href was "http://<host>/"

      Examples:
        | host       |
        | 08         |
        | 09         |
        | 08.2.3.4   |
        | 1.09.3.4   |
        | 1.2.018.4  |
        | 1.2.3.08   |
        | 1.2.3.079  |
        | 1.2.3.0080 |
        | 1.2.3.09.  |

  Rule: The last part fills the bytes that remain
    With fewer than four parts, each but the last is one byte and the last is all the rest.
    See https://url.spec.whatwg.org/#concept-ipv4-parser

    Scenario Outline: One, two or three parts
      When the URL "http://<written>/" is parsed
      Then the href is "http://<result>/"

      Examples:
        | written      | result          | why                                |
        | 0            | 0.0.0.0         |                                    |
        | 1            | 0.0.0.1         |                                    |
        | 256          | 0.0.1.0         |                                    |
        | 2130706433   | 127.0.0.1       |                                    |
        | 2147483647   | 127.255.255.255 |                                    |
        | 2147483648   | 128.0.0.0       | negative as a signed 32-bit number |
        | 3221225985   | 192.0.2.1       |                                    |
        | 0x01020304   | 1.2.3.4         |                                    |
        | 0xDeadBeef   | 222.173.190.239 |                                    |
        | 017700000001 | 127.0.0.1       |                                    |
        | 127.1        | 127.0.0.1       |                                    |
        | 1.256        | 1.0.1.0         |                                    |
        | 1.65536      | 1.1.0.0         |                                    |
        | 128.0x020304 | 128.2.3.4       |                                    |
        | 192.168.1    | 192.168.0.1     |                                    |
        | 192.168.257  | 192.168.1.1     |                                    |
        | 1.2.0x0304   | 1.2.3.4         |                                    |
        | 1.2.0400     | 1.2.1.0         |                                    |

  Rule: Each part must fit its bytes
    The last part is below 2^32, 2^24, 2^16 or 2^8, for one to four parts. Every other part is below
    256. Numbers have no fixed width, so a large one cannot wrap round.
    See https://url.spec.whatwg.org/#concept-ipv4-parser

    Scenario: The largest last part, and one more, in each radix
      Given each row of:
        | start  | largest    | address         |
        |        | 4294967295 | 255.255.255.255 |
        | 1.     | 16777215   | 1.255.255.255   |
        | 1.2.   | 65535      | 1.2.255.255     |
        | 1.2.3. | 255        | 1.2.3.255       |
      And each row of:
        | fits                 | overflows                |
        | ${largest}           | ${largest + 1}           |
        | 0x${hex(largest, 1)} | 0x${hex(largest + 1, 1)} |
        | 0${octal(largest)}   | 0${octal(largest + 1)}   |
      And ${end} is each of ["", "."]
      When the URL "http://${start}${fits}${end}/" is parsed
      Then the href is "http://${address}/"
      When the URL "http://${start}${overflows}${end}/" is parsed
      Then it is rejected

    Scenario: 255 and 256 in each earlier part, in each radix
      Given each row of:
        | fits | overflows |
        | 255  | 256       |
        | 0xff | 0x100     |
        | 0377 | 0400      |
      And each row of:
        | start | end    | address   |
        |       | .9     | 255.0.0.9 |
        |       | .8.9   | 255.8.0.9 |
        | 7.    | .9     | 7.255.0.9 |
        |       | .7.8.9 | 255.7.8.9 |
        | 6.    | .8.9   | 6.255.8.9 |
        | 6.7.  | .9     | 6.7.255.9 |
      When the URL "http://${start}${fits}${end}/" is parsed
      Then the href is "http://${address}/"
      When the URL "http://${start}${overflows}${end}/" is parsed
      Then it is rejected

    Scenario Outline: A part that is too large does not make the host a domain
      When the URL "http://<written>/" is parsed
      Then it is rejected

      Examples:
        | written     | why               |
        | 1.2.3.260   |                   |
        | 1.2.3.300   |                   |
        | 1.2.3.999   |                   |
        | 1.2.3.1000  |                   |
        | 999.2.3.4   |                   |
        | 0.0.0.256   |                   |
        | 0.256.0.0   | the sum would fit |
        | 1.2.3.65537 |                   |
        | 9999999999  |                   |

    Scenario: Numbers that overflow 32 and 64 bits
      Given each row of:
        | number                              | why                        |
        | 4294967297                          | 2^32 + 1                   |
        | 0x100000001                         | 2^32 + 1                   |
        | 040000000001                        | 2^32 + 1                   |
        | 10000000000                         | the first of eleven digits |
        | 9223372036854775808                 | 2^63                       |
        | 18446744073709551615                | 2^64 - 1                   |
        | 18446744073709551617                | 2^64 + 1                   |
        | 0x10000000000000001                 | 2^64 + 1                   |
        | 02000000000000000000001             | 2^64 + 1                   |
        | 0x100000000000000000000000000000001 | 2^128 + 1                  |
      And ${host} is each of ["${number}", "${number}.2", "1.${number}.3.4", "1.2.3.${number}"]
      When the URL "http://${host}/" is parsed
      Then it is rejected

  Rule: An address can end in one dot
    With two, the last label is empty and not a number, so the host is a domain.
    See https://url.spec.whatwg.org/#ends-in-a-number-checker
    See https://url.spec.whatwg.org/#concept-ipv4-parser

    Scenario Outline: One dot is dropped, and two are kept
      When the URL "http://<written>/" is parsed
      Then the href is "http://<result>/"

      Examples:
        | written           | result            |
        | 192.0.2.1.        | 192.0.2.1         |
        | 192.0.2.          | 192.0.0.2         |
        | 127.1.            | 127.0.0.1         |
        | 1.                | 0.0.0.1           |
        | 0.                | 0.0.0.0           |
        | 0x.               | 0.0.0.0           |
        | 0x10.             | 0.0.0.16          |
        | 192.0.2.1..       | 192.0.2.1..       |
        | 1..               | 1..               |
        | 0x10...           | 0x10...           |
        | 256.256.256.256.. | 256.256.256.256.. |

  Rule: A host that ends in a number must be an address
    A number is a run of ASCII digits, or `0x` and any hex digits. If the last label is one and the
    host is not an IPv4 address, the URL fails: it is never a domain.
    See https://url.spec.whatwg.org/#ends-in-a-number-checker
    See https://url.spec.whatwg.org/#concept-host-parser

    @revision-2021-08-05
    Scenario Outline: Too many parts, an empty part, or a part that is not a number
      When the URL "http://<host>/" is parsed
      Then it is rejected
      And before revision 2021-08-05 the href was "http://<host>/"

      Examples:
        | host                         | why                                            |
        | 1.2.3.4.5                    | five parts                                     |
        | 1.2.3.4.5.                   |                                                |
        | 1.2.3.4.0                    |                                                |
        | 0.0.0.0.0                    |                                                |
        | 1.2.3.4.5.6.7.8.9            |                                                |
        | .1                           | an empty part                                  |
        | .1.2.3                       |                                                |
        | .1.2.3.4                     |                                                |
        | 1..2                         |                                                |
        | 1.2..4                       |                                                |
        | 1.2.3..4                     |                                                |
        | ..1                          |                                                |
        | example.1                    |                                                |
        | example.1.                   |                                                |
        | example.0                    |                                                |
        | example.09                   | all digits, although not a number in any radix |
        | example.0x                   |                                                |
        | example.0x1f                 |                                                |
        | example.0xf.                 |                                                |
        | example.99999999999999999999 |                                                |
        | example.0xfffffffffffffffff  |                                                |
        | www.example.com.co.1         |                                                |
        | a.2.3.4                      |                                                |
        | 1.b.3.4                      |                                                |
        | 1.2.c.4                      |                                                |
        | 1a.2.3.4                     | a hex digit without the prefix                 |
        | 01a.2.3.4                    |                                                |
        | 0xg.2.3.4                    |                                                |
        | 0x1g.2.3.4                   |                                                |
        | 00x1.2.3.4                   |                                                |
        | 1x1.2.3.4                    |                                                |
        | 0x0x1.2.3.4                  |                                                |
        | x1.2.3.4                     |                                                |
        | +1.2.3.4                     |                                                |
        | -1.2.3.4                     |                                                |
        | 0x-1.2.3.4                   |                                                |
        | 0x+1.2.3.4                   |                                                |
        | 1e1.2.3.4                    |                                                |
        | 1_0.2.3.4                    |                                                |
        | 0b1.2.3.4                    |                                                |
        | 0o7.2.3.4                    |                                                |

    @revision-2021-08-05
    Scenario Outline: In every special scheme
      When the URL "<url>" is parsed
      Then it is rejected
      And before revision 2021-08-05 the href was "<url>"

      Examples:
        | url                  |
        | https://example.1:8/ |
        | ws://ann@example.1/  |
        | wss://example.0x1/   |
        | ftp://1.2.3.4.5/     |
        | file://example.1/    |

    Scenario: A part has no sign, before or after its prefix
      Given ${sign} is each of ["+", "-"]
      And ${part} is each of ["${sign}1", "0${sign}1", "0x${sign}a", "${sign}0xa"]
      When the URL "http://${part}.1/" is parsed
      Then it is rejected

  Rule: A host that does not end in a number is a domain
    Only the last label counts. Numbers before it are left as they are.
    See https://url.spec.whatwg.org/#ends-in-a-number-checker

    Scenario Outline: The last label is not a number
      When the URL "http://<written>/" is parsed
      Then the href is "http://<written>/"

      Examples:
        | written               | why                           |
        | 192.0.2.1.example     |                               |
        | 0x7f.010.example      |                               |
        | 256.256.256.a         |                               |
        | 1.2.3.4.5.a           |                               |
        | 1.2.3.4a              |                               |
        | 1.2.3.a4              |                               |
        | 1.2.3.ff              | hex digits without the prefix |
        | 1.2.3.0a              |                               |
        | 1.2.3.09a             |                               |
        | 1.2.3.x               |                               |
        | 1.2.3.x1              |                               |
        | 1.2.3.0xg             |                               |
        | 1.2.3.0x1g            |                               |
        | 1.2.3.0xx             |                               |
        | 1.2.3.00x1            |                               |
        | 1.2.3.1x1             |                               |
        | 1.2.3.a0x1            |                               |
        | 1.2.3.0x0x            |                               |
        | 1.2.3.-4              |                               |
        | 1.2.3.+4              |                               |
        | 1.2.3.4-              |                               |
        | 1.2.3.0x-1            |                               |
        | 1e3                   |                               |
        | 1_000                 |                               |
        | 0b1                   |                               |
        | 0o7                   |                               |
        | host1                 |                               |
        | host-1.               |                               |
        | 99999999999999999999a |                               |
        | 0xfffffffffffffffffg  | overflow must not hide the g  |

    Scenario: Each character that is not a digit, after a digit
      Given ${c} is each code point of U+0021 to U+007E except "0123456789." and "#%/:<>?@[\u{5C}]^|"
      When the URL "http://1.1${c}/" is parsed
      Then the href is "http://1.1${lower(c)}/"

    Scenario: Each character that is not a hex digit, after 0x
      Given ${c} is each code point of U+0021 to U+007E except "0123456789abcdefABCDEF." and "#%/:<>?@[\u{5C}]^|"
      When the URL "http://1.0x1${c}/" is parsed
      Then the href is "http://1.0x1${lower(c)}/"

    Scenario: A label with a sign is no number, whatever is before it and however large it is
      Given ${sign} is each of ["+", "-"]
      And ${host} is each of [".${sign}1", "a.${sign}1", "a.0x${sign}1", "0x${sign}a", "0x${repeat(`a`, 17)}${sign}", "${repeat(`9`, 20)}${sign}", "${sign}${repeat(`9`, 19)}"]
      When the URL "http://${host}/" is parsed
      Then the href is "http://${host}/"

  Rule: An address is recognised after decoding, in every special URL
    See https://url.spec.whatwg.org/#concept-host-parser

    Scenario Outline: Escapes and the parts around it make no difference
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                     | href                 | why                     |
        | http://%31%32%37.0.0.1/ | http://127.0.0.1/    |                         |
        | http://127%2e1/         | http://127.0.0.1/    |                         |
        | http://127.%31/         | http://127.0.0.1/    |                         |
        | http://0%78%31%30/      | http://0.0.0.16/     |                         |
        | http://%30%58f/         | http://0.0.0.15/     |                         |
        | http://%3010/           | http://0.0.0.8/      |                         |
        | http://1.2.3.4%2E/      | http://1.2.3.4/      |                         |
        | https://0x7f.1:8/       | https://127.0.0.1:8/ |                         |
        | ws://1:2@3:4            | ws://1:2@0.0.0.3:4/  |                         |
        | wss://127.1?q           | wss://127.0.0.1/?q   |                         |
        | ftp://127.1#f           | ftp://127.0.0.1/#f   |                         |
        | file://127.1/a          | file://127.0.0.1/a   | not taken for localhost |

    Scenario Outline: Escapes do not rescue a bad address
      When the URL "<url>" is parsed
      Then it is rejected

      Examples:
        | url                     |
        | http://1.2.3.%32%35%36/ |
        | http://1.2.3.4%20/      |
        | http://1.2.3.4%00/      |
        | file://1.2.3.256/       |
