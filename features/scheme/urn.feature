Feature: urn
  A URN is a name that stays valid wherever its resource moves: `urn:`, a namespace identifier
  (NID), a colon and a namespace specific string (NSS). RFC 8141 adds three optional components.
  The cases are about syntax, not about which namespaces are registered. Parsing a URN is also
  the test of whether text is one, so a syntax error must be refused, except where the RFC itself
  says SHOULD.

  Rule: A URN is a URI under the urn scheme
    To a generic parser `urn:example:mammal:monotreme:echidna` is a scheme and a path. The first
    colon of that path ends the NID, and the others are data.
    See https://www.rfc-editor.org/rfc/rfc8141#section-2

    Scenario Outline: NID and NSS
      When the URN "<uri>" is parsed
      Then the nid is "<nid>"
      And the nss is "<nss>"
      And the r-component is null
      And the q-component is null
      And the f-component is null

      Examples:
        | uri                                           | nid     | nss                                  |
        | urn:example:mammal:monotreme:echidna          | example | mammal:monotreme:echidna             |
        | urn:example:animal:ferret:nose                | example | animal:ferret:nose                   |
        | urn:isbn:0451450523                           | isbn    | 0451450523                           |
        | urn:ietf:rfc:8141                             | ietf    | rfc:8141                             |
        | urn:uuid:f81d4fae-7dec-11d0-a765-00a0c91e6bf6 | uuid    | f81d4fae-7dec-11d0-a765-00a0c91e6bf6 |
        | urn:urn-7:a                                   | urn-7   | a                                    |
        | urn:3gpp:a                                    | 3gpp    | a                                    |
        | URN:example:a                                 | example | a                                    |
        | uRn:example:A                                 | example | A                                    |
        | urn:example:1/406/47452/2                     | example | 1/406/47452/2                        |
        | urn:example:a/b~c&d                           | example | a/b~c&d                              |
        | urn:example:a//b/                             | example | a//b/                                |
        | urn:example:a/../b                            | example | a/../b                               |
        | urn:example:a:                                | example | a:                                   |
        | urn:example::                                 | example | :                                    |
        | urn:example:a%2Cb%20c                         | example | a%2Cb%20c                            |
        | urn:example:%41                               | example | %41                                  |
        | urn:example:%2Fa%3F+b%23c                     | example | %2Fa%3F+b%23c                        |
        | urn:example:%D0%B0123                         | example | %D0%B0123                            |

    Scenario: What ignores case may be folded
      See https://www.rfc-editor.org/rfc/rfc8141#section-3.1

      When the URN "urn:EXAMPLE:Ab%2c" is parsed
      Then the nid is "EXAMPLE"
      And the nid may also be "example"
      And the nss is "Ab%2c"
      And the nss may also be "Ab%2C"

    @misconception
    Scenario Outline: URN is not an old name for URI: other URIs are not URNs
      When the URN "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri                    |
        | http://example.com/a   |
        | mailto:joe@example.com |
        | isbn:0451450523        |
        | uri:example:a          |
        | urns:example:a         |

    Scenario Outline: The NID and the NSS are both required
      When the URN "<uri>" is parsed
      Then it is rejected

      Examples:
        | uri                 |
        | urn:                |
        | urn:example         |
        | urn:example:        |
        | urn::a              |
        | urn:example:#f      |
        | urn:example:?=q     |
        | urn:example?=a:b    |
        | urn://example:80    |
        | urn://example/a:b   |
        | example:a           |
        | \u{20}urn:example:a |
        | urn:example:a\u{A}  |

  Rule: A NID is 2 to 32 letters, digits and hyphens, with no hyphen at either end
    See https://www.rfc-editor.org/rfc/rfc8141#section-2
    See https://www.rfc-editor.org/rfc/rfc8141#section-2.1

    Scenario: Lengths within the limits
      Given ${n} is each number from 3 to 32
      When the URN "urn:${repeat(`n`, n)}:a" is parsed
      Then the nid is "${repeat(`n`, n)}"

    @optional
    Scenario: Two characters fit the grammar, although no such NID can be registered
      When the URN "urn:nn:a" is parsed
      Then the nid is "nn"

    Scenario: Lengths beyond them
      Given ${n} is each of [1, 33, 34, 64]
      When the URN "urn:${repeat(`n`, n)}:a" is parsed
      Then it is rejected

    Scenario: Every letter and digit may stand anywhere
      Given ${c} is each code point of U+0030 to U+0039, U+0041 to U+005A and U+0061 to U+007A
      When the URN "urn:${c}0${c}0${c}:a" is parsed
      Then the nid is "${c}0${c}0${c}"
      And the nid may also be "${lower(c)}0${lower(c)}0${lower(c)}"

    Scenario: No other character may
      Given ${c} is each code point of U+0000 to U+007F, U+00E9, U+0131, U+0661 and U+212A except U+0030 to U+0039, U+0041 to U+005A, U+0061 to U+007A and "-:"
      When the URN "urn:exa${c}mple:a" is parsed
      Then it is rejected

    Scenario Outline: Hyphens inside
      When the URN "urn:<nid>:a" is parsed
      Then the nid is "<nid>"

      Examples:
        | nid     |
        | a-b     |
        | abc--d  |
        | abc-d-e |

    Scenario Outline: Hyphens at the ends, and percent-encoding
      When the URN "urn:<nid>:a" is parsed
      Then it is rejected

      Examples:
        | nid       | why                 |
        | -example  |                     |
        | example-  | RFC 2141 allowed it |
        | -a        |                     |
        | a-        |                     |
        | --        |                     |
        | ex%61mple |                     |

    Scenario Outline: A parser may refuse a NID that cannot be registered
      See https://www.rfc-editor.org/rfc/rfc8141#section-2.1
      See https://www.rfc-editor.org/rfc/rfc8141#section-5.1

      When the URN "urn:<nid>:a" is parsed
      Then the nid is "<nid>"
      And it may also be rejected

      Examples:
        | nid    | why                              |
        | ab     | too short                        |
        | de-ab  | kept for countries               |
        | xn--ab |                                  |
        | x-ab   | once experimental                |
        | urn-ab | informal namespaces are numbered |
        | urn    | reserved by RFC 2141             |

  Rule: The NSS holds path characters, and does not start with a slash
    See https://www.rfc-editor.org/rfc/rfc8141#section-2
    See https://www.rfc-editor.org/rfc/rfc8141#section-2.2

    Scenario: Characters that may stand anywhere
      Given ${c} is each code point of U+0030 to U+0039, U+0041 to U+005A, U+0061 to U+007A and "-._~!$&'()*+,;=:@"
      When the URN "urn:example:${c}x${c}" is parsed
      Then the nss is "${c}x${c}"

    Scenario: Characters that must be percent-encoded
      Given ${c} is each code point of U+0000 to U+0020, U+007F, U+00E9, U+4E2D and "\u{22}%<>[\u{5C}]^`{|}"
      When the URN "urn:example:x${c}y" is parsed
      Then it is rejected

    Scenario Outline: A leading slash and broken triplets
      When the URN "urn:example:<nss>" is parsed
      Then it is rejected

      Examples:
        | nss  |
        | /    |
        | /a   |
        | //a  |
        | a%   |
        | a%2  |
        | a%2G |

  Rule: The r-, q- and f-components follow the NSS, in that order
    `?+` starts parameters for the resolver, `?=` parameters for the resource and `#` a fragment.
    The r-component ends at the first `?=`, and the q-component only at `#`.
    See https://www.rfc-editor.org/rfc/rfc8141#section-2
    See https://www.rfc-editor.org/rfc/rfc8141#section-2.3

    Scenario Outline: Splitting the components
      When the URN "urn:example:a<rest>" is parsed
      Then the nss is "a"
      And the r-component is <r>
      And the q-component is <q>
      And the f-component is <f>

      Examples:
        | rest               | r                 | q                  | f          |
        | ?+CCResolve:cc=uk  | "CCResolve:cc=uk" | null               | null       |
        | ?=op=map&lat=39.56 | null              | "op=map&lat=39.56" | null       |
        | #somepart          | null              | null               | "somepart" |
        | ?+r?=q             | "r"               | "q"                | null       |
        | ?+r#f              | "r"               | null               | "f"        |
        | ?=q#f              | null              | "q"                | "f"        |
        | ?+R?=Q#F           | "R"               | "Q"                | "F"        |
        | #                  | null              | null               | ""         |
        | ?+r?=q#            | "r"               | "q"                | ""         |
        | ?=q?+r             | null              | "q?+r"             | null       |
        | ?=q?=s             | null              | "q?=s"             | null       |
        | ?+r?+s             | "r?+s"            | null               | null       |
        | ?+r?=q?=s          | "r"               | "q?=s"             | null       |
        | ?+r?=q?+s          | "r"               | "q?+s"             | null       |
        | ?+r??=q            | "r?"              | "q"                | null       |
        | ?+r?               | "r?"              | null               | null       |
        | ?+=r               | "=r"              | null               | null       |
        | ?=+q               | null              | "+q"               | null       |
        | ?++                | "+"               | null               | null       |
        | ?==                | null              | "="                | null       |
        | #f?+r?=q           | null              | null               | "f?+r?=q"  |
        | #/f                | null              | null               | "/f"       |
        | #?                 | null              | null               | "?"        |
        | ?+r%3F=q           | "r%3F=q"          | null               | null       |

    Scenario: Every delimiter but the number sign is data inside them
      Given ${c} is each code point of "-._~!$&'()*+,;=:@/?"
      When the URN "urn:example:a?+r${c}r?=q${c}q#f${c}f" is parsed
      Then the r-component is "r${c}r"
      And the q-component is "q${c}q"
      And the f-component is "f${c}f"

    Scenario: What a URI excludes, they exclude
      Given ${c} is each code point of U+007F, U+00E9 and " \u{22}%<>[\u{5C}]^`{|}"
      And ${start} is each of ["?+", "?=", "#"]
      When the URN "urn:example:a${start}x${c}y" is parsed
      Then it is rejected

    Scenario Outline: An r- or q-component starts with a path character
      When the URN "urn:example:a<rest>" is parsed
      Then it is rejected

      Examples:
        | rest  |
        | ?+    |
        | ?=    |
        | ?+#f  |
        | ?=#f  |
        | ?+?=q |
        | ?+/r  |
        | ?+?r  |
        | ?=/q  |
        | ?=?q  |
        | #f#g  |

    @optional
    Scenario Outline: That holds for a q-component after an r-component too
      The ABNF alone would take all of this for the r-component; the prose ends that at `?=`.
      See https://www.rfc-editor.org/rfc/rfc8141#section-2.3.1

      When the URN "urn:example:a<rest>" is parsed
      Then it is rejected

      Examples:
        | rest    |
        | ?+r?=   |
        | ?+r?=/q |
        | ?+r?=?q |

    @optional
    Scenario Outline: Any other question mark should be an error
      When the URN "urn:example:a<rest>" is parsed
      Then it is rejected

      Examples:
        | rest  |
        | ?     |
        | ?q    |
        | ?q=1  |
        | ?#f   |
        | ??=q  |
        | ?x?+r |
        | ?%3Dq |

  Rule: Equivalence ignores the case of urn, of the NID and of hex digits, and the optional components
    Nothing is decoded, and the rest of the NSS keeps its case.
    See https://www.rfc-editor.org/rfc/rfc8141#section-3.1
    See https://www.rfc-editor.org/rfc/rfc8141#section-3.2

    Scenario Outline: The same name
      When the URNs "<uri>" and "<other>" are compared
      Then the result is true

      Examples:
        | uri                        | other                      |
        | urn:example:a123,z456      | urn:example:a123,z456      |
        | urn:example:a123,z456      | URN:example:a123,z456      |
        | urn:example:a123,z456      | urn:EXAMPLE:a123,z456      |
        | urn:EXAMPLE:a123,z456      | URN:example:a123,z456      |
        | urn:example:a123,z456      | urn:example:a123,z456?+abc |
        | urn:example:a123,z456      | urn:example:a123,z456?=xyz |
        | urn:example:a123,z456      | urn:example:a123,z456#789  |
        | urn:example:a123,z456?+abc | urn:example:a123,z456?=xyz |
        | urn:example:a?+r?=q#f      | urn:example:a?+s?=t#g      |
        | urn:example:a123%2Cz456    | URN:EXAMPLE:a123%2cz456    |
        | urn:example:%d0%b0         | urn:example:%D0%B0         |
        | urn:example:%aB%Cd%ef      | urn:example:%Ab%cD%EF      |

    Scenario Outline: Different names
      When the URNs "<uri>" and "<other>" are compared
      Then the result is false

      Examples:
        | uri                       | other                      | why                          |
        | urn:example:a123,z456     | urn:example:a123,z456/foo  |                              |
        | urn:example:a123,z456/foo | urn:example:a123,z456/bar  |                              |
        | urn:example:a123,z456     | urn:example:a123%2Cz456    |                              |
        | urn:example:a123,z456     | urn:example:A123,z456      |                              |
        | urn:example:a123,z456     | urn:example:a123,Z456      |                              |
        | urn:example:a123,z456     | urn:example:%D0%B0123,z456 | a Cyrillic letter            |
        | urn:example:A             | urn:example:%41            | not even a letter is decoded |
        | urn:example:~             | urn:example:%7E            |                              |
        | urn:example:%2Ca          | urn:example:%2CA           | a triplet has two digits     |
        | urn:example:%252c         | urn:example:%252C          |                              |
        | urn:example:a:b           | urn:example:a:B            |                              |
        | urn:example:a             | urn:example:a/             |                              |
        | urn:example:a/b           | urn:example:a/./b          | no dot-segments              |
        | urn:example:a             | urn:example:a%23f          |                              |
        | urn:example:a             | urn:sample:a               |                              |
        | urn:example:ab            | urn:examplea:b             |                              |

    Scenario Outline: What is no URN equals none
      When the URNs "<uri>" and "<other>" are compared
      Then it is rejected
      And the result may also be false

      Examples:
        | uri           | other         |
        | urn:example:a | example:a     |
        | urn:example   | urn:example:a |
