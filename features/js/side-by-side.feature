Feature: The encoders side by side
  JavaScript has four ways to put text into a URL: `escape`, `encodeURI`, `encodeURIComponent`, and the
  form encoding of `URLSearchParams` and HTML forms. They agree on letters, digits and `*-._`, and on
  little else. Each has a decoder of its own, and the wrong one can change the text.

  Rule: Each encoder keeps a different set of characters
    See https://tc39.es/ecma262/#sec-escape-string
    See https://tc39.es/ecma262/#sec-encode
    See https://url.spec.whatwg.org/#concept-urlencoded-serializer

    Scenario Outline: One text through all four
      When "<text>" is passed to escape
      Then the result is "<escape>"
      When "<text>" is passed to encodeURI
      Then the result is "<uri>"
      When "<text>" is passed to encodeURIComponent
      Then the result is "<component>"
      When the pairs [["q", "<text>"]] are serialized as form data
      Then the result is "q=<form>"

      Examples:
        | text    | escape       | uri          | component    | form         |
        | Az9*-._ | Az9*-._      | Az9*-._      | Az9*-._      | Az9*-._      |
        | a b     | a%20b        | a%20b        | a%20b        | a+b          |
        | a+b     | a+b          | a+b          | a%2Bb        | a%2Bb        |
        | @/      | @/           | @/           | %40%2F       | %40%2F       |
        | ~       | %7E          | ~            | ~            | %7E          |
        | !'()    | %21%27%28%29 | !'()         | !'()         | %21%27%28%29 |
        | &=      | %26%3D       | &=           | %26%3D       | %26%3D       |
        | ?#      | %3F%23       | ?#           | %3F%23       | %3F%23       |
        | :;,$    | %3A%3B%2C%24 | :;,$         | %3A%3B%2C%24 | %3A%3B%2C%24 |
        | [%]     | %5B%25%5D    | %5B%25%5D    | %5B%25%5D    | %5B%25%5D    |
        | é       | %E9          | %C3%A9       | %C3%A9       | %C3%A9       |
        | 中      | %u4E2D       | %E4%B8%AD    | %E4%B8%AD    | %E4%B8%AD    |
        | 😀      | %uD83D%uDE00 | %F0%9F%98%80 | %F0%9F%98%80 | %F0%9F%98%80 |

    Scenario: A lone surrogate is escaped, refused or replaced
      When "\u{D83D}" is passed to escape
      Then the result is "%uD83D"
      When "\u{D83D}" is passed to encodeURI
      Then it is rejected
      When "\u{D83D}" is passed to encodeURIComponent
      Then it is rejected
      When the pairs [["q", "\u{D83D}"]] are serialized as form data
      Then the result is "q=%EF%BF%BD"

  Rule: A form decoder reads a plus as a space
    Servers usually read a query as form data. `escape` and `encodeURI` leave a plus as it is, so it
    arrives as a space. The other way round, `unescape`, `decodeURI` and `decodeURIComponent` do not
    turn a form's plus back into a space.
    See https://url.spec.whatwg.org/#concept-urlencoded-parser
    See https://tc39.es/ecma262/#sec-escape-string
    See https://tc39.es/ecma262/#sec-encode
    See https://tc39.es/ecma262/#sec-decode

    @misconception
    Scenario: escape and encodeURI do not make a value safe for a query
      When "C++ 1+1" is passed to escape
      Then the result is "C++%201+1"
      When "C++ 1+1" is passed to encodeURI
      Then the result is "C++%201+1"
      When the form data "q=C++%201+1" is parsed
      Then the pairs are [["q", "C   1 1"]]

    Scenario: encodeURIComponent and form encoding make a value safe for a query
      When "C++ 1+1" is passed to encodeURIComponent
      Then the result is "C%2B%2B%201%2B1"
      When the form data "q=C%2B%2B%201%2B1" is parsed
      Then the pairs are [["q", "C++ 1+1"]]
      When the pairs [["q", "C++ 1+1"]] are serialized as form data
      Then the result is "q=C%2B%2B+1%2B1"
      When the form data "q=C%2B%2B+1%2B1" is parsed
      Then the pairs are [["q", "C++ 1+1"]]

    @misconception
    Scenario: decodeURIComponent does not decode form data
      The space and the plus signs can no longer be told apart.

      When "C%2B%2B+1%2B1" is passed to decodeURIComponent
      Then the result is "C+++1+1"

  Rule: Each decoder reads escapes in its own way
    `unescape` reads the bytes of UTF-8 as separate characters. Given an escape that is not UTF-8,
    the URI functions throw, and the form parser keeps it or puts U+FFFD in its place.
    See https://tc39.es/ecma262/#sec-unescape-string
    See https://tc39.es/ecma262/#sec-decode
    See https://url.spec.whatwg.org/#concept-urlencoded-parser

    Scenario Outline: One text through all four decoders
      When "<text>" is passed to unescape
      Then the result is "<unescape>"
      When "<text>" is passed to decodeURI
      Then the result is "<uri>"
      When "<text>" is passed to decodeURIComponent
      Then the result is "<component>"
      When the form data "q=<text>" is parsed
      Then the pairs are [["q", "<form>"]]

      Examples:
        | text   | unescape | uri    | component | form |
        | a%20b  | a b      | a b    | a b       | a b  |
        | a+b    | a+b      | a+b    | a+b       | a b  |
        | a%2Bb  | a+b      | a%2Bb  | a+b       | a+b  |
        | %26%3D | &=       | %26%3D | &=        | &=   |
        | %C3%A9 | Ã©       | é      | é         | é    |

    Scenario Outline: What the URI functions refuse, the others let through
      When "<text>" is passed to unescape
      Then the result is "<unescape>"
      When "<text>" is passed to decodeURI
      Then it is rejected
      When "<text>" is passed to decodeURIComponent
      Then it is rejected
      When the form data "q=<text>" is parsed
      Then the pairs are [["q", "<form>"]]

      Examples:
        | text   | unescape | form             |
        | 100%   | 100%     | 100%             |
        | %E9    | é        | \u{FFFD}         |
        | %u4E2D | 中       | %u4E2D           |
        | %C0%AF | À¯       | \u{FFFD}\u{FFFD} |
