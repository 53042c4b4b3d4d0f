Feature: URLSearchParams
  `url.searchParams` is the URL's query read as form data. It stays tied to its URL: a change to
  either shows in the other.

  Rule: The constructor drops one leading question mark, and size counts pairs
    So it takes a URL's `search` as it is. It does not take a whole URL.
    See https://url.spec.whatwg.org/#dom-urlsearchparams-urlsearchparams
    See https://url.spec.whatwg.org/#dom-urlsearchparams-size

    Scenario Outline: The rest is parsed as form data
      When URLSearchParams are constructed from "<text>"
      Then the pairs are <pairs>
      And the size is <size>

      Examples:
        | text            | pairs                      | size | why                          |
        |                 | []                         | 0    |                              |
        | ?               | []                         | 0    |                              |
        | a=1             | [["a", "1"]]               | 1    |                              |
        | ?a=1&&a=2       | [["a", "1"], ["a", "2"]]   | 2    | a repeated name counts again |
        | ??a             | [["?a", ""]]               | 1    |                              |
        | a?&?b           | [["a?", ""], ["?b", ""]]   | 2    |                              |
        | %3Fa            | [["?a", ""]]               | 1    | dropped before decoding      |
        | \u{9}?a         | [["\u{9}?a", ""]]          | 1    | nothing is trimmed           |
        | http://h/?a=1#f | [["http://h/?a", "1#f"]]   | 1    |                              |

    Scenario: Text beside a malformed escape stays whole
      When URLSearchParams are constructed from "%FFé=%%61é"
      Then the pairs are [["\u{FFFD}é", "%aé"]]

  Rule: Reading does not change the URL
    Names and values are compared after decoding, exactly, with no change of case or normalization.
    See https://url.spec.whatwg.org/#dom-urlsearchparams-get
    See https://url.spec.whatwg.org/#dom-urlsearchparams-getall
    See https://url.spec.whatwg.org/#dom-urlsearchparams-has

    Scenario Outline: get gives the first value, and getAll every value
      Given the searchParams of "<url>"
      When <call> is called
      Then the results are [<result>]
      And the href is "<url>"

      Examples:
        | url                      | call               | result         | why                              |
        | http://h/?a=1&b=2&a=3    | get("a")           | "1"            |                                  |
        | http://h/?a=1&b=2&a=3    | get("b")           | "2"            |                                  |
        | http://h/?a=1            | get("A")           | null           |                                  |
        | http://h/?a              | get("a")           | ""             |                                  |
        | http://h/?=1             | get("")            | "1"            |                                  |
        | http://h/                | get("")            | null           |                                  |
        | http://h/?a+b=c%20d      | get("a b")         | "c d"          |                                  |
        | http://h/?a+b=1          | get("a+b")         | null           |                                  |
        | http://h/?%61=1          | get("%61")         | null           |                                  |
        | http://h/??a=1           | get("?a")          | "1"            | the second question mark is data |
        | http://h/?a=1#&b=2       | get("b")           | null           |                                  |
        | http://h/?%C3%A9=1       | get("e\u{301}")    | null           |                                  |
        | http://h/?%FF=1          | get("\u{D800}")    | "1"            | both become U+FFFD               |
        | a:p?a=1                  | get("a")           | "1"            |                                  |
        | http://h/?a=1&b=2&a=&a=1 | getAll("a")        | ["1", "", "1"] |                                  |
        | http://h/?a=1            | getAll("b")        | []             |                                  |
        | http://h/?%FF=1          | getAll("\u{DC00}") | ["1"]          |                                  |

    Scenario Outline: has looks for a name
      Given the searchParams of "<url>"
      When <call> is called
      Then the results are [<result>]
      And the href is "<url>"

      Examples:
        | url             | call            | result |
        | http://h/?a=1&b | has("b")        | true   |
        | http://h/?a=1   | has("1")        | false  |
        | http://h/?ab=1  | has("a")        | false  |
        | http://h/?&     | has("")         | false  |
        | http://h/?%FF   | has("\u{D800}") | true   |

    @revision-2023-05-08
    Scenario Outline: has can look for a name with a value
      Given the searchParams of "<url>"
      When <call> is called
      Then the results are [<result>]
      And the href is "<url>"

      Examples:
        | url               | call                        | result | why                             |
        | http://h/?a=1&a=2 | has("a", "2")               | true   |                                 |
        | http://h/?a=1&b=2 | has("a", "2")               | false  |                                 |
        | http://h/?a=1     | has("a", "")                | false  | an empty value is still a value |
        | http://h/?a       | has("a", "")                | true   |                                 |
        | http://h/?%FF=%FF | has("\u{D800}", "\u{D800}") | true   |                                 |

    Scenario Outline: toString serializes the pairs, not the query
      Given the searchParams of "<url>"
      When <call> is called
      Then the results are [<result>]
      And the href is "<url>"

      Examples:
        | url                  | call       | result        |
        | http://h/?a=b%20c&&d | toString() | "a=b+c&d="    |
        | http://h/?a=~%41%zz  | toString() | "a=%7EA%25zz" |
        | http://h/?           | toString() | ""            |

    Scenario: The query is read as form data, and decoded once
      Given each row of:
        | written | read          |
        | %2B     | +             |
        | +%2b%20 | \u{20}+\u{20} |
        | %26%3D  | &=            |
        | %2541   | %41           |
        | %FF     | \u{FFFD}      |
        | %E4%B8x | \u{FFFD}x     |
      Given the searchParams of "http://h/?${written}=${written}"
      When get("${read}") is called
      Then the results are ["${read}"]
      And the pairs are [["${read}", "${read}"]]

    Scenario: Every method that reads sees the same decoded pairs
      Given each row of:
        | written | read     | spelt     |
        | %2B     | +        | %2B       |
        | %26     | &        | %26       |
        | %       | %        | %25       |
        | %2561   | %61      | %2561     |
        | %FF     | \u{FFFD} | %EF%BF%BD |
      Given the searchParams of "http://h/?${written}"
      When getAll("${read}") is called
      Then the results are [[""]]
      And the pairs are [["${read}", ""]]
      Given the searchParams of "http://h/?${written}"
      When has("${read}") is called
      Then the results are [true]
      And the pairs are [["${read}", ""]]
      Given the searchParams of "http://h/?${written}"
      When toString() is called
      Then the results are ["${spelt}="]
      And the pairs are [["${read}", ""]]

    Scenario: toString encodes with the form set, whatever the query left bare
      Given ${c} is each code point of U+0021 to U+002F, U+003A to U+0040, U+005B to U+0060 and U+007B to U+007E except "#&+"
      And ${out} is "${c}" with U+0021 to U+007E except "*-._" percent-encoded
      Given the searchParams of "http://h/?a=${c}"
      When toString() is called
      Then the results are ["a=${out}"]

  Rule: append adds a pair, and set replaces all of a name
    See https://url.spec.whatwg.org/#dom-urlsearchparams-append
    See https://url.spec.whatwg.org/#dom-urlsearchparams-set

    Scenario Outline: append adds at the end
      Given the searchParams of "<url>"
      When <call> is called
      Then the href is "<href>"
      And the results are [null]

      Examples:
        | url                   | call                           | href                              |
        | http://h/             | append("a", "1")               | http://h/?a=1                     |
        | http://h/?#f          | append("a", "1")               | http://h/?a=1#f                   |
        | http://h/?a=1&b=2     | append("a", "1")               | http://h/?a=1&b=2&a=1             |
        | http://h/             | append("", "")                 | http://h/?=                       |
        | http://h/             | append("?a b", "&=#+'")        | http://h/?%3Fa+b=%26%3D%23%2B%27  |
        | http://h/             | append("a", "\u{9}\u{A}")      | http://h/?a=%09%0A                |
        | http://h/             | append("\u{D800}", "\u{DC00}") | http://h/?%EF%BF%BD=%EF%BF%BD     |
        | mailto:me@example.com | append("subject", "a b")       | mailto:me@example.com?subject=a+b |
        | a://h#f               | append("a", "1")               | a://h?a=1#f                       |

    Scenario Outline: set keeps the place of the first match
      Given the searchParams of "<url>"
      When <call> is called
      Then the href is "<href>"
      And the results are [null]

      Examples:
        | url                               | call                        | href                          |
        | http://h/?a=1&b=2                 | set("a", "x")               | http://h/?a=x&b=2             |
        | http://h/?b=1&a=2&c=3&a=4&a=5&d=6 | set("a", "x")               | http://h/?b=1&a=x&c=3&d=6     |
        | http://h/?a=1&a=1                 | set("a", "1")               | http://h/?a=1                 |
        | http://h/?a=1                     | set("A", "2")               | http://h/?a=1&A=2             |
        | http://h/?a=1                     | set("a", "")                | http://h/?a=                  |
        | http://h/                         | set("a", "1")               | http://h/?a=1                 |
        | http://h/?%FF=1                   | set("\u{D800}", "\u{D800}") | http://h/?%EF%BF%BD=%EF%BF%BD |

    Scenario: A lone surrogate in a name or value becomes U+FFFD
      Given the searchParams of "http://h/"
      When append("\u{D800}", "a\u{DC00}") is called
      And set("b", "\u{DBFF}") is called
      Then the pairs are [["\u{FFFD}", "a\u{FFFD}"], ["b", "\u{FFFD}"]]

    Scenario Outline: A new name or value is text, even if it looks like an escape
      Given each row of:
        | text | spelt |
        | %    | %25   |
        | %61  | %2561 |
        | %FF  | %25FF |
        | +    | %2B   |
        | &    | %26   |
        | =    | %3D   |
      Given the searchParams of "http://h/"
      When <method>("${text}", "a") is called
      Then the href is "http://h/?${spelt}=a"
      Given the searchParams of "http://h/"
      When <method>("a", "${text}") is called
      Then the href is "http://h/?a=${spelt}"

      Examples:
        | method |
        | append |
        | set    |

    Scenario: set encodes a new name with the form set
      Given ${c} is each code point of U+0021 to U+002F, U+003A to U+0040, U+005B to U+0060 and U+007B to U+007E
      And ${out} is "${c}" with U+0021 to U+007E except "*-._" percent-encoded
      Given the searchParams of "http://h/"
      When set("${c}", "a") is called
      Then the href is "http://h/?${out}=a"

  Rule: delete removes every match
    When no pair is left, the query goes too, question mark and all.
    See https://url.spec.whatwg.org/#dom-urlsearchparams-delete
    See https://url.spec.whatwg.org/#concept-urlsearchparams-update

    Scenario Outline: By name
      Given the searchParams of "<url>"
      When <call> is called
      Then the href is "<href>"
      And the results are [null]

      Examples:
        | url                       | call               | href          |
        | http://h/?a=1&b=2&a=3     | delete("a")        | http://h/?b=2 |
        | http://h/?a=1&a=2&a=3&b=4 | delete("a")        | http://h/?b=4 |
        | http://h/?a=1#f           | delete("a")        | http://h/#f   |
        | http://h/?=1&a=2          | delete("")         | http://h/?a=2 |
        | http://h/?a=1             | delete("b")        | http://h/?a=1 |
        | http://h/?                | delete("a")        | http://h/     |
        | http://h/?%FF             | delete("\u{D800}") | http://h/     |
        | a:p?a                     | delete("a")        | a:p           |

    @revision-2023-05-08
    Scenario Outline: By name and value
      Given the searchParams of "<url>"
      When <call> is called
      Then the href is "<href>"
      And the results are [null]

      Examples:
        | url                       | call                           | href              |
        | http://h/?a=1&a=2&b=1&a=1 | delete("a", "1")               | http://h/?a=2&b=1 |
        | http://h/?a=1&a           | delete("a", "")                | http://h/?a=1     |
        | http://h/?a=1             | delete("a", "2")               | http://h/?a=1     |
        | http://h/?%FF=%FF&b       | delete("\u{D800}", "\u{D800}") | http://h/?b=      |

    @revision-2025-03-13
    Scenario: An opaque path keeps its last space
      Given the searchParams of "a:p ?q"
      When delete("q") is called
      Then the href is "a:p%20"
      But before revision 2025-03-13 the href was "a:p"

    Scenario Outline: Deleting the only pair removes the query, however the pair was added
      Given ${name} is each of ["a", "", "é"]
      Given the searchParams of "http://h/"
      When <method>("${name}", "1") is called
      And delete("${name}") is called
      Then the href is "http://h/"

      Examples:
        | method |
        | append |
        | set    |

  Rule: sort orders by name in UTF-16 code units, and is stable
    A character above U+FFFF starts with a unit from D800 to DBFF, so it sorts before U+E000.
    Sorting by code point or by UTF-8 byte gets that wrong.
    See https://url.spec.whatwg.org/#dom-urlsearchparams-sort

    Scenario Outline: Names are compared unit by unit, and values not at all
      Given the searchParams of "<url>"
      When <call> is called
      Then the href is "<href>"
      And the results are [null]

      Examples:
        | url                        | call   | href                       | why                        |
        | http://h/?c=1&a=2&b=3      | sort() | http://h/?a=2&b=3&c=1      |                            |
        | http://h/?b=2&a=9&b=1&a=8  | sort() | http://h/?a=9&a=8&b=2&b=1  |                            |
        | http://h/?a=1&B=2&_=3      | sort() | http://h/?B=2&_=3&a=1      |                            |
        | http://h/?9=1&10=2         | sort() | http://h/?10=2&9=1         |                            |
        | http://h/?ab=1&a=2&=3&a-=4 | sort() | http://h/?=3&a=2&a-=4&ab=1 |                            |
        | http://h/?%7A=1&y=2        | sort() | http://h/?y=2&z=1          | decoded names are compared |

    Scenario: Each of these names sorts before the next
      Given each row of:
        | low             | high            |
        | z               | \u{E9}          |
        | e\u{301}        | \u{E9}          |
        | \u{E9}          | \u{EA}          |
        | \u{7FF}         | \u{800}         |
        | \u{D7FF}        | \u{10000}       |
        | \u{D7FF}        | \u{E000}        |
        | \u{10000}       | \u{10001}       |
        | \u{103FF}       | \u{10400}       |
        | \u{10000}       | \u{E000}        |
        | \u{10FFFF}      | \u{E000}        |
        | \u{1F332}       | \u{FFFD}        |
        | \u{E000}        | \u{FFFF}        |
        | \u{1F332}       | \u{1F332}\u{E9} |
        | \u{E9}\u{1F332} | \u{E9}\u{FB01}  |
      Given the searchParams of "http://h/?${high}=1&${low}=2"
      When sort() is called
      Then the pairs are [["${low}", "2"], ["${high}", "1"]]
      Given the searchParams of "http://h/?${low}=1&${high}=2"
      When sort() is called
      Then the pairs are [["${low}", "1"], ["${high}", "2"]]

    Scenario: Equal names keep their order in a long list
      Given ${n} is each of [4, 20, 60]
      Given the searchParams of "http://h/?${repeat(`b=1&a=3&b=2&a=2&a=1&`, n)}c=0"
      When sort() is called
      Then the href is "http://h/?${repeat(`a=3&a=2&a=1&`, n)}${repeat(`b=1&b=2&`, n)}c=0"

    Scenario Outline: Names that a call added sort in the same way
      Given ${high} is each code point of U+FF41 and U+FFFD
      Given the searchParams of "http://h/?${high}=2"
      When <method>("😀", "1") is called
      And sort() is called
      Then the pairs are [["😀", "1"], ["${high}", "2"]]
      Given the searchParams of "http://h/"
      When <method>("${high}", "2") is called
      And <method>("😀", "1") is called
      And sort() is called
      Then the pairs are [["😀", "1"], ["${high}", "2"]]

      Examples:
        | method |
        | append |
        | set    |

  Rule: Any change rewrites the whole query as form data
    That happens even if the change finds nothing to do, and it can alter parts of the query that
    the caller never touched.
    See https://url.spec.whatwg.org/#concept-urlsearchparams-update

    Scenario Outline: Untouched pairs are spelt anew
      Given the searchParams of "<url>"
      When <call> is called
      Then the href is "<href>"
      And the results are [null]

      Examples:
        | url                   | call             | href                             |
        | http://h/?a=b%20~     | sort()           | http://h/?a=b+%7E                |
        | http://h/?a&&b        | delete("x")      | http://h/?a=&b=                  |
        | http://h/?u=/p?x=1;y  | append("b", "2") | http://h/?u=%2Fp%3Fx%3D1%3By&b=2 |
        | http://h/?a=%41%zz%e9 | set("b", "2")    | http://h/?a=A%25zz%EF%BF%BD&b=2  |
        | http://h/??a          | sort()           | http://h/?%3Fa=                  |
        | http://h/?&#f         | sort()           | http://h/#f                      |

    Scenario: Each call sees the earlier ones
      Given the searchParams of "http://h/?b=1#f"
      When append("a", "2") is called
      And append("b", "3") is called
      And getAll("b") is called
      And sort() is called
      And set("b", "4") is called
      And has("a") is called
      And toString() is called
      Then the results are [null, null, ["1", "3"], null, null, true, "a=2&b=4"]
      And the pairs are [["a", "2"], ["b", "4"]]
      And the href is "http://h/?a=2&b=4#f"
      When delete("a") is called
      And delete("b") is called
      Then the pairs are []
      And the href is "http://h/#f"

    Scenario: Each method that changes the list encodes untouched punctuation with the form set
      Given ${c} is each code point of U+0021 to U+002F, U+003A to U+0040, U+005B to U+0060 and U+007B to U+007E except "#&+"
      And ${out} is "${c}" with U+0021 to U+007E except "*-._" percent-encoded
      Given the searchParams of "http://h/?a=${c}"
      When append("z", "1") is called
      Then the href is "http://h/?a=${out}&z=1"
      Given the searchParams of "http://h/?a=${c}"
      When set("z", "1") is called
      Then the href is "http://h/?a=${out}&z=1"
      Given the searchParams of "http://h/?a=${c}"
      When delete("z") is called
      Then the href is "http://h/?a=${out}"
      Given the searchParams of "http://h/?a=${c}"
      When sort() is called
      Then the href is "http://h/?a=${out}"

    Scenario: Each method that changes the list decodes an untouched escape once, and encodes it once
      Given each row of:
        | written | spelt     |
        | %2B     | %2B       |
        | %26     | %26       |
        | %3D     | %3D       |
        | %20     | +         |
        | %2561   | %2561     |
        | %FF     | %EF%BF%BD |
      Given the searchParams of "http://h/?${written}"
      When append("z", "1") is called
      Then the href is "http://h/?${spelt}=&z=1"
      Given the searchParams of "http://h/?${written}"
      When set("z", "1") is called
      Then the href is "http://h/?${spelt}=&z=1"
      Given the searchParams of "http://h/?${written}"
      When delete("z") is called
      Then the href is "http://h/?${spelt}="
      Given the searchParams of "http://h/?${written}"
      When sort() is called
      Then the href is "http://h/?${spelt}="

  Rule: Only a URL that parses has searchParams
    See https://url.spec.whatwg.org/#dom-url-url

    Scenario: A query alone is not a URL
      Given the searchParams of "?a=1"
      When get("a") is called
      Then it is rejected

    Scenario: New names and values are encoded with the form set, not the query set
      Given ${c} is each code point of U+0021 to U+002F, U+003A to U+0040, U+005B to U+0060 and U+007B to U+007E
      And ${out} is "${c}" with U+0021 to U+007E except "*-._" percent-encoded
      Given the searchParams of "http://h/"
      When append("${c}41", "${c}41") is called
      Then the href is "http://h/?${out}41=${out}41"
      Given the searchParams of "http://h/"
      When set("a", "${c}") is called
      Then the href is "http://h/?a=${out}"

    Scenario: An empty path stays empty
      Given the searchParams of "a://u@h"
      When set("a", "1") is called
      Then the href is "a://u@h?a=1"

  Rule: Setting the URL's search or href refills its searchParams
    See https://url.spec.whatwg.org/#dom-url-search
    See https://url.spec.whatwg.org/#dom-url-href

    Scenario Outline: The same object shows the new query
      Given the URL "http://h/?old=1", whose searchParams are watched
      When its <setter> is set to "<value>"
      Then the pairs are <pairs>

      Examples:
        | setter   | value             | pairs                    |
        | search   | a=1&b=+           | [["a", "1"], ["b", " "]] |
        | search   | ?a=1              | [["a", "1"]]             |
        | search   | ??a=1             | [["?a", "1"]]            |
        | search   | a=#é'             | [["a", "#é'"]]           |
        | search   | ?                 | []                       |
        | search   |                   | []                       |
        | href     | a:p?new=2#x=3     | [["new", "2"]]           |
        | href     | http://h/??a      | [["?a", ""]]             |
        | href     | http://h/?a\u{9}b | [["ab", ""]]             |
        | href     | http://h/         | []                       |
        | hash     | ?a=1              | [["old", "1"]]           |
        | pathname | ?a=1              | [["old", "1"]]           |
        | href     | file:///?new=2    | [["new", "2"]]           |
        | href     | file:///          | []                       |
        | href     | a:p               | []                       |

    Scenario: A failed href throws
      Given the URL "http://h/?old=1", whose searchParams are watched
      When its href is set to "?a=1"
      Then it is rejected

    Scenario: A new query is decoded like any other
      Given the URL "http://h/", whose searchParams are watched
      When its search is set to "%2B=%FF"
      Then the pairs are [["+", "\u{FFFD}"]]

    Scenario: Removing the query empties the list, whatever was set before
      Given the URL "a:/?q", whose searchParams are watched
      When its pathname is set to "//"
      And its search is set to ""
      Then the pairs are []

    Scenario: No other setter touches the pairs
      Given ${setter} is each of ["protocol", "username", "password", "host", "hostname", "port", "pathname", "hash"]
      Given the URL "http://h/?%2B=%FF", whose searchParams are watched
      When its ${setter} is set to "1"
      Then the pairs are [["+", "\u{FFFD}"]]

  Rule: The search setter fills searchParams from its value, not from the query
    The two differ only in tabs and newlines, which the query loses. The text is plain, but even the
    standard's own implementation reads the query, so this case is optional.
    See https://url.spec.whatwg.org/#dom-url-search

    @optional
    Scenario: Tabs and newlines stay in the pairs
      Given the URL "http://h/", whose searchParams are watched
      When its search is set to "a\u{9}b=1\u{A}"
      Then the pairs are [["a\u{9}b", "1\u{A}"]]
