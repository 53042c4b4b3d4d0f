Feature: The search and hash setters
  Both drop one leading delimiter from the value and percent-encode the rest. They work on every
  URL, opaque paths included. The getters show an empty query or fragment as `""`, just like an
  absent one, so only the `href` tells the two apart.

  Rule: The empty string removes the component, and a lone delimiter empties it
    See https://url.spec.whatwg.org/#dom-url-search
    See https://url.spec.whatwg.org/#dom-url-hash

    Scenario: The query of every kind of URL
      Given ${start} is each of ["http://h/p", "file:///", "a://h", "a:/.//p", "a:p", "a:"]
      And ${old} is each of ["", "?old"]
      And ${end} is each of ["", "#f?g"]
      And each row of:
        | value | query |
        |       |       |
        | ?     | ?     |
        | x=1   | ?x=1  |
      Given the URL "${start}${old}${end}"
      When its search is set to "${value}"
      Then the href is "${start}${query}${end}"

    Scenario: The fragment of every kind of URL
      Given ${start} is each of ["http://h/p?q", "file:///", "a://h", "a:/.//p?", "a:p", "a:"]
      And ${old} is each of ["", "#", "#old"]
      And each row of:
        | value | fragment |
        |       |          |
        | #     | #        |
        | x     | #x       |
      Given the URL "${start}${old}"
      When its hash is set to "${value}"
      Then the href is "${start}${fragment}"

  Rule: Only one delimiter is dropped, and only if it comes first
    The test is made on the value as given, before tabs and newlines are removed.
    See https://url.spec.whatwg.org/#dom-url-search
    See https://url.spec.whatwg.org/#dom-url-hash

    Scenario Outline: A second question mark is data
      Given the URL "<url>"
      When its search is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url         | value          | href               | why                  |
        | http://h/   | ?x             | http://h/?x        |                      |
        | http://h/   | ??x            | http://h/??x       |                      |
        | http://h/   | x?             | http://h/?x?       |                      |
        | http://h/   | \u{A}?n        | http://h/??n       |                      |
        | http://h/   | ?\u{9}?        | http://h/??        |                      |
        | http://h/?q | \u{9}          | http://h/?         | not the empty string |
        | http://h/   | \u{20}?x\u{20} | http://h/?%20?x%20 |                      |
        | http://h/#f | #x             | http://h/?%23x#f   |                      |
        | http://h/?  |                | http://h/          |                      |

    Scenario Outline: A second number sign is data
      Given the URL "<url>"
      When its hash is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url         | value          | href               | why                  |
        | http://h/   | #x             | http://h/#x        |                      |
        | http://h/   | ##x            | http://h/##x       |                      |
        | http://h/   | ?x#            | http://h/#?x#      |                      |
        | http://h/   | \u{D}#n        | http://h/##n       |                      |
        | http://h/#f | \u{A}          | http://h/#         | not the empty string |
        | http://h/   | \u{20}#x\u{20} | http://h/#%20#x%20 |                      |

  Rule: The query is encoded with the query set, plus the apostrophe in special URLs
    See https://url.spec.whatwg.org/#query-state
    See https://url.spec.whatwg.org/#special-query-percent-encode-set

    Scenario: Each ASCII code point and each UTF-8 boundary
      Given ${c} is each code point of U+0000 to U+0080, U+07FF, U+0800, U+FFFF, U+10000 and U+10FFFF except U+0009, U+000A and U+000D
      And ${plain} is "${c}" with U+0000 to U+0020, U+007F to U+10FFFF and "\u{22}#<>" percent-encoded
      And ${special} is "${plain}" with "'" percent-encoded
      Given the URL "http://h/"
      When its search is set to "a${c}b"
      Then the href is "http://h/?a${special}b"
      Given the URL "a:p"
      When its search is set to "a${c}b"
      Then the href is "a:p?a${plain}b"

    Scenario Outline: Every special scheme encodes alike, and escapes stay as written
      Given the URL "<url>"
      When its search is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url       | value            | href                         |
        | file:///  | '                | file:///?%27                 |
        | ws://h/   | '                | ws://h/?%27                  |
        | ftp://h/  | '                | ftp://h/?%27                 |
        | http://h/ | %2f%zz%          | http://h/?%2f%zz%            |
        | http://h/ | \u{DC00}\u{D800} | http://h/?%EF%BF%BD%EF%BF%BD |
        | file:///  | é #x             | file:///?%C3%A9%20%23x       |

  Rule: The fragment is encoded with the fragment set
    See https://url.spec.whatwg.org/#fragment-state
    See https://url.spec.whatwg.org/#fragment-percent-encode-set

    Scenario: Each ASCII code point and each UTF-8 boundary
      Given ${c} is each code point of U+0000 to U+0080, U+07FF, U+0800, U+FFFF, U+10000 and U+10FFFF except U+0009, U+000A and U+000D
      And ${out} is "${c}" with U+0000 to U+0020, U+007F to U+10FFFF and "\u{22}<>`" percent-encoded
      Given the URL "http://h/"
      When its hash is set to "a${c}b"
      Then the href is "http://h/#a${out}b"

    Scenario Outline: The scheme makes no difference
      Given the URL "<url>"
      When its hash is set to "<value>"
      Then the href is "<href>"

      Examples:
        | url            | value     | href                     |
        | a:p            | \u{20}`'{ | a:p#%20%60'{             |
        | javascript:f() | é\u{0}    | javascript:f()#%C3%A9%00 |
        | http://h/      | \u{DBFF}  | http://h/#%EF%BF%BD      |
        | file:///       | é x       | file:///#%C3%A9%20x      |

  Rule: Removing what follows an opaque path does not change that path
    The parser has already written a space before `?` or `#` as `%20`, so no space is left at the
    end of the URL, where parsing again would trim it.
    See https://url.spec.whatwg.org/#cannot-be-a-base-url-path-state
    See https://url.spec.whatwg.org/#dom-url-search

    @revision-2025-03-13
    Scenario Outline: The encoded space stays
      Given the URL "<url>"
      When its <setter> is set to ""
      Then the href is "<href>"
      But before revision 2025-03-13 the href was "<former>"

      Examples:
        | url      | setter | href     | former |
        | a:p ?q   | search | a:p%20   | a:p    |
        | a:p  #f  | hash   | a:p %20  | a:p    |
        | a:p ?q#f | search | a:p%20#f | a:p #f |
        | a:p ?q#f | hash   | a:p%20?q | a:p ?q |
