Feature: Long inputs
  The standard sets no limit on the length of a URL or of any part. Nor does the position of a
  character change its meaning. Fast parsers read 8, 16, 32 or 64 bytes at a time and treat the
  remainder apart, so a fault can hide at the edge of a block, where no short example reaches.

  Rule: A character that needs encoding is found at any position
    Each input has one such character. It falls on each side of the block edges, counted from the
    start of its part.
    See https://url.spec.whatwg.org/#concept-basic-url-parser

    Scenario: In each part
      Given each row of:
        | start         | c      | end    |
        | http://       | ;      | @host/ |
        | http://u:     | =      | @host/ |
        | demo://       | \u{7F} | /      |
        | http://host/  | {      |        |
        | demo://host/  | \u{20} |        |
        | demo:         | \u{1F} |        |
        | http://host/? | '      |        |
        | demo://host/? | \u{22} |        |
        | http://host/# | `      |        |
      And ${n} is each of [7, 8, 15, 16, 31, 32, 63, 64]
      And ${before} is "${start}${repeat(`a`, n)}"
      And ${after} is "${repeat(`b`, 70 - n)}${end}"
      When the URL "${before}${c}${after}" is parsed
      Then the href is "${before}${percent(c)}${after}"

    Scenario: A four-byte character across the edge, at the end of the input
      Given ${start} is each of ["http://host/", "http://host/?", "http://host/#"]
      And ${block} is each of [8, 16, 32, 64]
      And ${n} is each number from ${block - 4} to ${block}
      When the URL "${start}${repeat(`a`, n)}😀" is parsed
      Then the href is "${start}${repeat(`a`, n)}%F0%9F%98%80"

  Rule: A delimiter is found at any position
    See https://url.spec.whatwg.org/#concept-basic-url-parser

    Scenario: Counted from the start of its part
      Given each row of:
        | start    | written | result |
        | a        | :B      | :B     |
        | ws://    | @H      | @h/    |
        | ws://u   | :@h     | @h/    |
        | ws://    | :80     | /      |
        | ws://    | \u{5C}B | /B     |
        | ws://    | ?B      | /?B    |
        | ws://    | #B      | /#B    |
        | demo://  | /{      | /%7B   |
        | file://  | \u{5C}B | /B     |
        | ws://h/  | \u{5C}B | /B     |
        | ws://h/  | ?{      | ?{     |
        | ws://h/  | #{      | #{     |
        | ws://h/? | #'      | #'     |
        | demo:    | ?<      | ?%3C   |
      And ${n} is each of [7, 8, 15, 16, 31, 32, 63, 64]
      When the URL "${start}${repeat(`a`, n)}${written}" is parsed
      Then the href is "${start}${repeat(`a`, n)}${result}"

  Rule: Tabs and dot segments are found at any position
    See https://url.spec.whatwg.org/#concept-basic-url-parser
    See https://url.spec.whatwg.org/#path-state

    Scenario: One tab or newline, counted from the start of the input
      Given ${c} is each code point of U+0009, U+000A and U+000D
      And ${n} is each of [7, 8, 15, 16, 31, 32, 63, 64]
      And ${before} is "ws://h/${repeat(`a`, n - 7)}"
      When the URL "${before}${c}b" is parsed
      Then the href is "${before}b"
      When the URL "${before}${c}${repeat(`b`, 70 - n)}" is parsed
      Then the href is "${before}${repeat(`b`, 70 - n)}"

    Scenario: One dot segment at each offset
      Given ${n} is each number from 1 to 66
      And ${name} is "${repeat(`a`, n)}"
      When the URL "ws://h/${name}/../${repeat(`b`, 67 - n)}" is parsed
      Then the href is "ws://h/${repeat(`b`, 67 - n)}"

    Scenario: An escaped dot segment across the edge
      Given ${block} is each of [8, 16, 32, 64]
      And ${n} is each number from ${block - 5} to ${block}
      When the URL "ws://h/${repeat(`a`, n)}/%2e" is parsed
      Then the href is "ws://h/${repeat(`a`, n)}/"

  Rule: A long domain is checked to its end
    See https://url.spec.whatwg.org/#concept-host-parser

    Scenario: One capital, escape or forbidden character
      Given ${n} is each of [7, 8, 15, 16, 31, 32, 63, 64]
      And ${before} is "http://${repeat(`a`, n)}"
      And ${after} is each of ["", "${repeat(`b`, 70 - n)}"]
      When the URL "${before}Z${after}/" is parsed
      Then the href is "${before}z${after}/"
      When the URL "${before}%7a${after}/" is parsed
      Then the href is "${before}z${after}/"
      When the URL "${before}]${after}/" is parsed
      Then it is rejected

    Scenario: One forbidden character in an opaque host
      Given ${n} is each of [7, 8, 15, 16, 31, 32, 63, 64]
      When the URL "demo://${repeat(`a`, n)}]${repeat(`b`, 70 - n)}/" is parsed
      Then it is rejected

  Rule: A long part is not cut short
    The Infra Standard lets an implementation set limits of its own, so the one `href` here that
    passes 64 KiB may be refused. It may not come out wrong.
    See https://url.spec.whatwg.org/#concept-basic-url-parser
    See https://infra.spec.whatwg.org/#algorithm-limits

    Scenario: Each part can be longer than 255 bytes
      Given ${long} is "${repeat(`a`, 300)}"
      And ${url} is each of ["${long}://h/p?q#f", "ws://${long}:p@h/p?q#f", "ws://u:${long}@h/p?q#f", "demo://${long}:8/p?q#f", "ws://h/${long}?q#f", "demo:${long}?q#f", "ws://h/p?${long}#f", "ws://h/p?q#${long}"]
      When the URL "${url}" is parsed
      Then the href is "${url}"

    Scenario: An href longer than 65,535 bytes is right or is refused
      When the URL "http://host/${repeat(`{`, 22000)}?q#f" is parsed
      Then the href is "http://host/${repeat(`%7B`, 22000)}?q#f"
      And it may also be rejected

    Scenario: Text that triples in length
      Given ${start} is each of ["http://host/", "http://host/?", "http://host/#", "demo:", "demo://"]
      When the URL "${start}${repeat(`é`, 200)}" is parsed
      Then the href is "${start}${repeat(`%C3%A9`, 200)}"

    Scenario: Long runs that shrink to little
      Given ${n} is 1000
      And each row of:
        | url                                             | href           |
        | ${repeat(` `, n)}ws://h/${repeat(` `, n)}       | ws://h/        |
        | ws:${repeat(`/`, n)}h                           | ws://h/        |
        | ws://h:${repeat(`0`, n)}81                      | ws://h:81/     |
        | ws://${repeat(`0`, n)}10                        | ws://0.0.0.8/  |
        | ws://0x${repeat(`0`, n)}10                      | ws://0.0.0.16/ |
        | ws://h/${repeat(`./`, n)}a                      | ws://h/a       |
        | ws://h/${repeat(`../`, n)}a                     | ws://h/a       |
        | ws://h/a/${repeat(`b/`, n)}${repeat(`../`, n)}c | ws://h/a/c     |
      When the URL "${url}" is parsed
      Then the href is "${href}"

    Scenario: Numbers too long for any machine type
      Given ${digits} is "1${repeat(`0`, 400)}"
      And ${authority} is each of ["h:${digits}", "${digits}", "0${digits}", "0x${digits}", "[::${digits}]", "[::1.2.3.${digits}]"]
      When the URL "ws://${authority}/" is parsed
      Then it is rejected

    Scenario: A short reference keeps the long directory of its base
      Given ${root} is each of ["ws://h", "file://", "demo:"]
      And ${directory} is "/${repeat(`a`, 300)}/"
      When the URL "b" is parsed against "${root}${directory}c"
      Then the href is "${root}${directory}b"

    Scenario: A setter keeps a long part that follows its own
      Given ${long} is "${repeat(`a`, 300)}"
      And each row of:
        | setter   | value | start             |
        | protocol | wss   | wss://u:p@h:1/x?y |
        | username | v     | ws://v:p@h:1/x?y  |
        | password | v     | ws://u:v@h:1/x?y  |
        | host     | v:2   | ws://u:p@v:2/x?y  |
        | hostname | v     | ws://u:p@v:1/x?y  |
        | port     | 2     | ws://u:p@h:2/x?y  |
        | pathname | v     | ws://u:p@h:1/v?y  |
        | search   | v     | ws://u:p@h:1/x?v  |
      Given the URL "ws://u:p@h:1/x?y#${long}"
      When its ${setter} is set to "${value}"
      Then the href is "${start}#${long}"
