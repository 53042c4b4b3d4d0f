Feature: Fragments
  The fragment runs from the first number sign to the end. It is for the client alone, and is never
  sent to a server.

  Rule: The first number sign starts the fragment
    Nothing ends it, and later number signs are not encoded.
    See https://url.spec.whatwg.org/#fragment-state

    Scenario Outline: All that follows belongs to it
      When the URL "<url>" is parsed
      Then the href is "<url>"
      And the hash is "<hash>"

      Examples:
        | url                       | hash          |
        | http://host/a#b           | #b            |
        | http://host/?q#b          | #b            |
        | http://host/#a#b          | #a#b          |
        | http://host/##            | ##            |
        | http://host/?q##a         | ##a           |
        | http://host/#a?b          | #a?b          |
        | http://host/#?            | #?            |
        | http://host/#/route/a:b@c | #/route/a:b@c |
        | http://host/#:~:text=a,b  | #:~:text=a,b  |
        | http://host/a%23b         |               |
        | file:///a#b#c             | #b#c          |
        | demo://host#a#b           | #a#b          |
        | demo:a#b#c                | #b#c          |

  Rule: An empty fragment is not an absent one
    The `href` keeps the number sign, although `hash` is empty for both.
    See https://url.spec.whatwg.org/#concept-url-serializer
    See https://url.spec.whatwg.org/#dom-url-hash

    Scenario Outline: The number sign stays
      When the URL "<url>" is parsed
      Then the href is "<url>"
      And the hash is ""

      Examples:
        | url             |
        | http://host/#   |
        | http://host/a#  |
        | http://host/?q# |
        | http://host/?#  |
        | file:///a#      |
        | demo://host#    |
        | demo:/a#        |
        | demo:#          |

  Rule: A fragment is encoded with the fragment set
    Controls, non-ASCII text, space, the backtick and `"<>` are encoded, whatever the scheme.
    See https://url.spec.whatwg.org/#fragment-state
    See https://url.spec.whatwg.org/#fragment-percent-encode-set

    Scenario Outline: Those characters become escapes, and escapes stay
      When the URL "http://host/#<written>" is parsed
      Then the href is "http://host/#<result>"

      Examples:
        | written          | result                      | why               |
        | a b              | a%20b                       |                   |
        | `a`              | %60a%60                     | unlike in a query |
        | \u{22}a\u{22}<1> | %22a%22%3C1%3E              |                   |
        | {a}^'\u{7C}'     | {a}^'\u{7C}'                |                   |
        | é中😀            | %C3%A9%E4%B8%AD%F0%9F%98%80 |                   |
        | %41%2f%FF        | %41%2f%FF                   |                   |
        | %zz%4%           | %zz%4%                      |                   |
        | % %4`            | %%20%4%60                   |                   |

    Scenario: Each ASCII code point
      Given ${start} is each of ["http://host/", "demo://host/"]
      And ${c} is each code point of U+0001 to U+007F except U+0009, U+000A and U+000D
      And ${out} is "${c}" with U+0001 to U+0020, U+007F and "\u{22}<>`" percent-encoded
      When the URL "${start}#a${c}b" is parsed
      Then the href is "${start}#a${out}b"

    Scenario: Each punctuation mark, in a file URL and after an opaque path
      Given ${start} is each of ["file:///", "demo:p"]
      And ${c} is each code point of U+001F to U+002F, U+003A to U+0040, U+005B to U+0060 and U+007B to U+007F
      And ${out} is "${c}" with U+001F, U+0020, U+007F and "\u{22}<>`" percent-encoded
      When the URL "${start}#a${c}b" is parsed
      Then the href is "${start}#a${out}b"

    @revision-2020-04-27
    Scenario: U+0000 is encoded like any other control
      Given ${start} is each of ["http://host/", "file:///", "demo://host/", "demo:p"]
      When the URL "${start}#a\u{0}b" is parsed
      Then the href is "${start}#a%00b"
      And before revision 2020-04-27 the href was "${start}#ab"

    Scenario: Each punctuation mark between two characters that are encoded
      Given ${c} is each code point of U+0020 to U+002F, U+003A to U+0040, U+005B to U+0060 and U+007B to U+007E
      And ${out} is "${c}" with " \u{22}<>`" percent-encoded
      When the URL "http://host/#é${c}é" is parsed
      Then the href is "http://host/#%C3%A9${out}%C3%A9"
