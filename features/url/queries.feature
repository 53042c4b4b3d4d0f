Feature: Queries
  The query runs from the first question mark to the number sign or the end. To the URL parser it is
  one string. Reading it as `name=value` pairs is a separate convention, that of forms.

  Rule: The first question mark starts the query
    See https://url.spec.whatwg.org/#path-state
    See https://url.spec.whatwg.org/#query-state

    Scenario Outline: Only a number sign ends it
      When the URL "<url>" is parsed
      Then the href is "<url>"
      And the search is "<search>"

      Examples:
        | url                               | search                |
        | http://host/a?b                   | ?b                    |
        | http://host/?a?b                  | ?a?b                  |
        | http://host/??                    | ??                    |
        | http://host/??a                   | ??a                   |
        | http://host/?a/b:c@d              | ?a/b:c@d              |
        | http://host/?next=http://other/?a | ?next=http://other/?a |
        | http://host/?a#b                  | ?a                    |
        | http://host/?a%23b                | ?a%23b                |
        | http://host/?%#f                  | ?%                    |
        | http://host/?%4#f                 | ?%4                   |
        | http://host/a%3Fb                 |                       |
        | file:///a?b?c                     | ?b?c                  |
        | demo://host??a                    | ??a                   |

  Rule: An empty query is not an absent one
    The `href` keeps the question mark, although `search` is empty for both.
    See https://url.spec.whatwg.org/#concept-url-serializer
    See https://url.spec.whatwg.org/#dom-url-search

    Scenario Outline: The question mark stays
      When the URL "<url>" is parsed
      Then the href is "<url>"
      And the search is ""

      Examples:
        | url             |
        | http://host/?   |
        | http://host/a?  |
        | http://host/?#f |
        | file:///a?      |
        | demo://host?    |
        | demo:/a?#       |
        | demo:?          |

  Rule: A query is encoded with the query set
    Controls, non-ASCII text, space and `"<>` are encoded. Braces, the backtick and the caret, which
    a path encodes, are not.
    See https://url.spec.whatwg.org/#query-state
    See https://url.spec.whatwg.org/#query-percent-encode-set

    Scenario Outline: Those characters become escapes
      When the URL "http://host/?<written>" is parsed
      Then the href is "http://host/?<result>"

      Examples:
        | written             | result                          | why               |
        | q=a b               | q=a%20b                         | never a plus sign |
        | q={\u{22}a\u{22}:1} | q={%22a%22:1}                   |                   |
        | a<1&b>2             | a%3C1&b%3E2                     |                   |
        | a\u{0}b             | a%00b                           |                   |
        | q=é&中=😀           | q=%C3%A9&%E4%B8%AD=%F0%9F%98%80 |                   |
        | % %4\u{22}%é        | %%20%4%22%%C3%A9                |                   |

    Scenario: Each ASCII code point
      Given ${start} is each of ["http://host/", "demo://host/"]
      And ${c} is each code point of U+0000 to U+007F except U+0009, U+000A, U+000D and "#'"
      And ${out} is "${c}" with U+0000 to U+0020, U+007F and "\u{22}<>" percent-encoded
      When the URL "${start}?a${c}b" is parsed
      Then the href is "${start}?a${out}b"

    Scenario: Each punctuation mark, in a file URL and after an opaque path
      Given ${start} is each of ["file:///", "demo:p"]
      And ${c} is each code point of U+0000, U+001F to U+002F, U+003A to U+0040, U+005B to U+0060 and U+007B to U+007F except "#'"
      And ${out} is "${c}" with U+0000 to U+0020, U+007F and "\u{22}<>" percent-encoded
      When the URL "${start}?a${c}b" is parsed
      Then the href is "${start}?a${out}b"

    Scenario: Each visible character between two that are encoded
      Given ${c} is each code point of U+0020 to U+007E except "#'"
      And ${out} is "${c}" with " \u{22}<>" percent-encoded
      When the URL "http://host/?é${c}é" is parsed
      Then the href is "http://host/?%C3%A9${out}%C3%A9"

  Rule: Only a special URL encodes the apostrophe in its query
    See https://url.spec.whatwg.org/#query-state
    See https://url.spec.whatwg.org/#special-query-percent-encode-set

    Scenario: In each special scheme
      Given ${scheme} is each of ["http", "https", "ws", "wss", "ftp", "file"]
      When the URL "${scheme}://host/'?it's#'" is parsed
      Then the href is "${scheme}://host/'?it%27s#'"

    Scenario Outline: Other schemes keep the apostrophe
      When the URL "<url>" is parsed
      Then the href is "<url>"

      Examples:
        | url               |
        | demo://host/?it's |
        | demo://host?'     |
        | demo:/a?it's      |
        | demo:a?it's       |

    Scenario Outline: The scheme of the result decides
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"

      Examples:
        | url            | base         | href                |
        | ?it's          | http://host/ | http://host/?it%27s |
        | ?it's          | file:///a    | file:///a?it%27s    |
        | ?it's          | demo://host/ | demo://host/?it's   |
        | b?it's         | demo:/a      | demo:/b?it's        |
        | demo:?it's     | http://host/ | demo:?it's          |
        | ws://host?it's | demo://host/ | ws://host/?it%27s   |

  Rule: A query is not read as pairs
    Nothing is decoded, sorted, merged or dropped.
    See https://url.spec.whatwg.org/#query-state

    @misconception
    Scenario Outline: A query need not be a list of pairs
      When the URL "http://host/?<written>" is parsed
      Then the href is "http://host/?<written>"

      Examples:
        | written     |
        | b=2&a=1&b=2 |
        | a           |
        | a=          |
        | =           |
        | a==b        |
        | &&a&        |
        | a=1;b=2     |
        | a+b=c%20d   |
        | %41=%7e%2f  |
        | a[]=1&a[]=2 |
        | %FF%zz%     |
