Feature: Opaque paths
  If the scheme is not special and no slash follows its colon, as in `mailto:` and `data:` URLs, the
  path is "opaque": one string, not a list of segments. It runs to the first question mark or number
  sign, and is changed less than any other part.

  Rule: An opaque path encodes only controls and non-ASCII text
    It uses the C0 control percent-encode set.
    See https://url.spec.whatwg.org/#cannot-be-a-base-url-path-state
    See https://url.spec.whatwg.org/#c0-control-percent-encode-set

    Scenario Outline: Markup, code and other URLs pass through
      When the URL "<url>" is parsed
      Then the href is "<url>"

      Examples:
        | url                                           |
        | data:text/html,<p class=\u{22}a\u{22}>{1}</p> |
        | data:text/plain;base64,SGk+/w==               |
        | javascript:f(`a`, 2 ^ 3 \u{7C}\u{7C} 0)       |
        | mailto:Ann <ann@example.com>                  |
        | about:blank                                   |
        | urn:ISBN:0-00-000000-0                        |
        | view-source:HTTP://Example.COM:80/a/../b      |
        | demo:a//b\u{5C}c/                             |
        | demo:%41%2f%zz%                               |

    Scenario Outline: Controls and non-ASCII text are encoded
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                    | href                               | why                        |
        | demo:a\u{0}b           | demo:a%00b                         |                            |
        | demo:\u{1F}a           | demo:%1Fa                          |                            |
        | demo:a\u{7F}           | demo:a%7F                          |                            |
        | mailto:josé@例.example | mailto:jos%C3%A9@%E4%BE%8B.example | not a host, so no IDNA     |
        | data:,😀               | data:,%F0%9F%98%80                 |                            |
        | demo:%é%4\u{7F}        | demo:%%C3%A9%4%7F                  | also after a broken escape |

    Scenario: Each ASCII code point
      Given ${c} is each code point of U+0000 to U+007F except U+0009, U+000A, U+000D and "?#"
      And ${out} is "${c}" with U+0000 to U+001F and U+007F percent-encoded
      When the URL "demo:a${c}b" is parsed
      Then the href is "demo:a${out}b"

  Rule: A query and a fragment can follow an opaque path
    Each is encoded with its own set.
    See https://url.spec.whatwg.org/#cannot-be-a-base-url-path-state

    Scenario Outline: The path ends where they start
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url                                     | href                                      |
        | mailto:ann@example.com?subject=Hi there | mailto:ann@example.com?subject=Hi%20there |
        | data:text/html,<1>#<2>                  | data:text/html,<1>#%3C2%3E                |
        | javascript:a?\u{22}b\u{22}:'c'          | javascript:a?%22b%22:'c'                  |
        | demo:`?`#`                              | demo:`?`#%60                              |
        | demo:a#b?c                              | demo:a#b?c                                |
        | demo:a?                                 | demo:a?                                   |
        | demo:a#                                 | demo:a#                                   |
        | demo:?#                                 | demo:?#                                   |
        | demo:#f                                 | demo:#f                                   |
        | demo:?/a                                | demo:?/a                                  |
        | demo:%?%#%                              | demo:%?%#%                                |

  Rule: A space that ends an opaque path is encoded
    Otherwise, once the query and fragment were removed, the `href` would end in a space that the
    next parse would trim. Only the last space is encoded. Spaces at the very end of the input are
    trimmed instead.
    See https://url.spec.whatwg.org/#cannot-be-a-base-url-path-state

    @revision-2025-03-13
    Scenario Outline: The space just before a question mark or number sign
      When the URL "<url>" is parsed
      Then the href is "<href>"
      And before revision 2025-03-13 the href was "<before>"

      Examples:
        | url                  | href                  | before              | why                      |
        | demo:a ?q            | demo:a%20?q           | demo:a ?q           |                          |
        | demo:a #f            | demo:a%20#f           | demo:a #f           |                          |
        | demo:a ?             | demo:a%20?            | demo:a ?            |                          |
        | demo:a #             | demo:a%20#            | demo:a #            |                          |
        | demo: ?q             | demo:%20?q            | demo: ?q            |                          |
        | demo:a   ?q          | demo:a  %20?q         | demo:a   ?q         |                          |
        | demo:  #f            | demo: %20#f           | demo:  #f           |                          |
        | demo:a b #f          | demo:a b%20#f         | demo:a b #f         |                          |
        | demo:é ?q #f         | demo:%C3%A9%20?q%20#f | demo:%C3%A9 ?q%20#f |                          |
        | demo:a \u{9}?q       | demo:a%20?q           | demo:a ?q           | the tab is removed first |
        | demo:a \u{A} \u{D}#f | demo:a %20#f          | demo:a  #f          |                          |

    Scenario Outline: Other spaces stay
      When the URL "<url>" is parsed
      Then the href is "<href>"

      Examples:
        | url            | href          | why                             |
        | demo:a b?q     | demo:a b?q    |                                 |
        | demo: a#f      | demo: a#f     |                                 |
        | demo: /a/../b  | demo: /a/../b | the space makes the path opaque |
        | demo: //host   | demo: //host  |                                 |
        | demo:a %20?q   | demo:a %20?q  |                                 |
        | demo:a %3F     | demo:a %3F    |                                 |
        | demo:a \u{1}?q | demo:a %01?q  |                                 |

  Rule: A base with an opaque path takes only a fragment
    It has no segments to resolve against. Even the empty reference fails.
    See https://url.spec.whatwg.org/#no-scheme-state

    Scenario Outline: The fragment is replaced, and the query stays
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"

      Examples:
        | url      | base         | href               |
        | #f       | about:blank  | about:blank#f      |
        | #        | about:blank  | about:blank#       |
        | #new     | demo:a#old   | demo:a#new         |
        | #        | demo:a#old   | demo:a#            |
        | #f       | demo:a?q     | demo:a?q#f         |
        | #f       | demo:a?      | demo:a?#f          |
        | #f       | demo:        | demo:#f            |
        | #f       | demo:?q#old  | demo:?q#f          |
        | #a b#c?d | demo:a b     | demo:a b#a%20b#c?d |
        | #f       | demo:a/../b  | demo:a/../b#f      |
        | #f       | demo:\u{5C}/ | demo:\u{5C}/#f     |

    Scenario Outline: Any other relative reference is a failure
      When the URL "<url>" is parsed against "<base>"
      Then it is rejected

      Examples:
        | url     | base               | why                                           |
        |         | about:blank        |                                               |
        |         | demo:a#f           |                                               |
        | \u{20}  | demo:a             |                                               |
        | b       | demo:a/            |                                               |
        | b       | demo:              |                                               |
        |         | demo:\u{5C}a       | a backslash does not start a list of segments |
        | b       | demo:\u{5C}a       |                                               |
        | b       | demo:?/a           |                                               |
        | .       | demo:a/b           |                                               |
        | ../c    | demo:a/b/          |                                               |
        | /b      | demo:a             |                                               |
        | //host/ | demo:a             |                                               |
        | \u{5C}b | demo:a             |                                               |
        | ?q      | demo:a             |                                               |
        | ?q#f    | demo:a             |                                               |
        | b#f     | demo:a             | the number sign must come first               |
        | /#f     | demo:a             |                                               |
        | %23f    | demo:a             |                                               |
        | b       | blob:http://host/a |                                               |

    Scenario Outline: A URL with a scheme ignores the base
      When the URL "<url>" is parsed against "<base>"
      Then the href is "<href>"

      Examples:
        | url         | base        | href         |
        | http://host | about:blank | http://host/ |
        | http:host   | about:blank | http://host/ |
        | file:a      | about:blank | file:///a    |
        | demo:b      | demo:a      | demo:b       |
        | demo:#f     | demo:a?q    | demo:#f      |
        | demo:/b     | demo:a      | demo:/b      |
