Feature: Normalizing and comparing URIs
  Syntax-based normalization rewrites only what is the same under every scheme: the case of the
  scheme, the host and hex digits, triplets of unreserved characters, and dot-segments. Two URIs
  with one normal form are equivalent. Two with different ones may still name the same resource.
  See https://www.rfc-editor.org/rfc/rfc3986#section-6.2.2

  Rule: The scheme and the host go to lower case, and nothing else does
    See https://www.rfc-editor.org/rfc/rfc3986#section-6.2.2.1

    Scenario Outline: Case matters in user information, path, query and fragment
      When the URI "<uri>" is normalized
      Then the result is "<normal>"

      Examples:
        | uri                                               | normal                                            |
        | HTTP://www.EXAMPLE.com/                           | http://www.example.com/                           |
        | DEMO://User:PW@HOST:1/Path?Query#Frag             | demo://User:PW@host:1/Path?Query#Frag             |
        | DEMO:Path                                         | demo:Path                                         |
        | DEMO:/Path                                        | demo:/Path                                        |
        | demo:Joe@Example.COM                              | demo:Joe@Example.COM                              |
        | demo://ABCDEFGHIJKLMNOPQRSTUVWXYZ/                | demo://abcdefghijklmnopqrstuvwxyz/                |
        | demo://A_B~C-0.9!$&'()*+,;=/                      | demo://a_b~c-0.9!$&'()*+,;=/                      |
        | demo://XN--BCHER-KVA.example/                     | demo://xn--bcher-kva.example/                     |
        | demo://0X7F.1/                                    | demo://0x7f.1/                                    |
        | demo://[ABCD:EF01:2345:6789:ABCD:EF01:2345:6789]/ | demo://[abcd:ef01:2345:6789:abcd:ef01:2345:6789]/ |
        | demo://[VA.Bc]/                                   | demo://[va.bc]/                                   |
        | eXAMPLE://a/./b/../b/%63/%7bfoo%7d                | example://a/b/c/%7Bfoo%7D                         |

    @optional
    Scenario Outline: Numbers are not respelt
      RFC 3986 does not ask for it, but another spelling of the same address or port is not wrong.

      When the URI "<uri>" is normalized
      Then the result is "<normal>"

      Examples:
        | uri                       | normal                    |
        | demo://[2001:DB8::A]/     | demo://[2001:db8::a]/     |
        | demo://[0:0:0:0:0:0:0:1]/ | demo://[0:0:0:0:0:0:0:1]/ |
        | demo://[::FFFF:1.2.3.4]/  | demo://[::ffff:1.2.3.4]/  |
        | demo://h:001/             | demo://h:001/             |

    Scenario: Each capital is found, even if nothing else has to change
      Given ${c} is each code point of U+0041 to U+005A
      When the URI "demo://a${c}/" is normalized
      Then the result is "demo://a${lower(c)}/"

  Rule: Triplets of unreserved characters are decoded, and the others go to upper case
    See https://www.rfc-editor.org/rfc/rfc3986#section-6.2.2.1
    See https://www.rfc-editor.org/rfc/rfc3986#section-6.2.2.2

    Scenario Outline: The rule holds in every component
      When the URI "<uri>" is normalized
      Then the result is "<normal>"

      Examples:
        | uri                                    | normal                                 |
        | http://example.com/%7eteam/a%2Db       | http://example.com/~team/a-b           |
        | http://example.com/p?k=%3d#s%2f1       | http://example.com/p?k=%3D#s%2F1       |
        | http://example.com/p?%7e=%2d#%5f%2e    | http://example.com/p?~=-#_.            |
        | http://example.com/p?a%26b=c%2bd%20e+f | http://example.com/p?a%26b=c%2Bd%20e+f |
        | http://example.com/p#%3f%23%40         | http://example.com/p#%3F%23%40         |
        | demo://%4a%6fe:%3a%40@h/               | demo://Joe:%3A%40@h/                   |
        | demo://%45x%41mple.com/                | demo://example.com/                    |
        | demo://B%c3%bcCHER.example/            | demo://b%C3%BCcher.example/            |
        | demo://%C3%9C/                         | demo://%C3%9C/                         |
        | demo://a%2fb%3a1/                      | demo://a%2Fb%3A1/                      |
        | demo://%31%2E2.3.4/                    | demo://1.2.3.4/                        |
        | demo:%61%3a%62                         | demo:a%3Ab                             |
        | demo:/%2f                              | demo:/%2F                              |
        | demo:/caf%c3%a9                        | demo:/caf%C3%A9                        |
        | demo:/e%cc%81                          | demo:/e%CC%81                          |
        | demo:/%c0%ae%c0%ae/a                   | demo:/%C0%AE%C0%AE/a                   |
        | demo:/%aaa%bbb                         | demo:/%AAa%BBb                         |
        | demo://%75@%68:1/%70?%71#%66           | demo://u@h:1/p?q#f                     |

    Scenario Outline: Nothing is decoded twice
      See https://www.rfc-editor.org/rfc/rfc3986#section-2.4

      When the URI "<uri>" is normalized
      Then the result is "<normal>"

      Examples:
        | uri               | normal            |
        | demo:/%2541       | demo:/%2541       |
        | demo:/%252f       | demo:/%252f       |
        | demo:/%25%34%31   | demo:/%2541       |
        | demo:/%25%32%65   | demo:/%252e       |
        | demo:?%257e#%257e | demo:?%257e#%257e |

    Scenario: Each unreserved character is decoded
      Given ${c} is each code point of U+0030 to U+0039, U+0041 to U+005A, U+0061 to U+007A and "-._~"
      When the URI "demo://h/x${lower(percent(c))}z" is normalized
      Then the result is "demo://h/x${c}z"

    Scenario: Every other ASCII character stays encoded
      Given ${c} is each code point of U+0001 to U+007F except U+0030 to U+0039, U+0041 to U+005A, U+0061 to U+007A and "-._~"
      When the URI "demo://h/x${lower(percent(c))}z" is normalized
      Then the result is "demo://h/x${percent(c)}z"

    Scenario: Octets above ASCII stay encoded, even those that are letters in Latin-1
      Given ${n} is each of [0x80, 0xAA, 0xAD, 0xB2, 0xC1, 0xDF, 0xE1, 0xFE, 0xFF]
      When the URI "demo://h/x%${lower(hex(n, 2))}z" is normalized
      Then the result is "demo://h/x%${hex(n, 2)}z"

    Scenario: The edges of the unreserved ranges are decoded in the other components too
      Given ${c} is each code point of "09AZaz-._~"
      And ${t} is "x${lower(percent(c))}"
      When the URI "demo://${t}@${t}/?${t}#${t}" is normalized
      Then the result is "demo://x${c}@x${lower(c)}/?x${c}#x${c}"

    Scenario: No reserved character is decoded, even where it could be written as itself
      See https://www.rfc-editor.org/rfc/rfc3986#section-2.2

      Given ${c} is each code point of ":/?#[]@!$&'()*+,;=" and "%`{"
      And ${in} is "x${lower(percent(c))}"
      And ${out} is "x${percent(c)}"
      When the URI "demo://${in}@${in}/?${in}#${in}" is normalized
      Then the result is "demo://${out}@${out}/?${out}#${out}"

  Rule: Delimiters are neither added nor removed
    See https://www.rfc-editor.org/rfc/rfc3986#section-5.3
    See https://www.rfc-editor.org/rfc/rfc3986#section-6.2.3

    Scenario Outline: These URIs are already normal
      When the URI "<uri>" is normalized
      Then the result is "<uri>"

      Examples:
        | uri                    | why                                  |
        | demo:?id=9             | no "//" appears before an empty path |
        | demo:#f                | nor before a fragment                |
        | demo:                  | nor at the end                       |
        | demo:/a                | nor before an absolute path          |
        | demo:a                 | a rootless path gets no "/"          |
        | demo:///a              | an empty authority stays             |
        | demo://h/?             | an empty query stays                 |
        | demo://h/#             | an empty fragment stays              |
        | demo://h/?#            | both stay                            |
        | demo://@h/             | empty user information stays         |
        | demo://u:@h/           | an empty password stays              |
        | demo://h:80/           | no port is a default here            |
        | demo://h:0/            | nor is zero                          |
        | demo://h./             | a last dot stays                     |
        | demo://h/a/            | a last "/" stays                     |
        | demo://h/index.html    | no file name is special              |
        | demo://h/?b=1&a=2&&    | the query is not sorted              |
        | demo://h/!$&'()*+,;=:@ | reserved characters are not encoded  |
        | demo://h/?/./..#/./..  | dots outside the path stay           |

    Scenario Outline: What is advised for every scheme may be done as well
      A normalizer should drop the colon of an empty port, and in general write an empty path after
      an authority as `/`. Section 6.2.3 counts both as scheme-based.
      See https://www.rfc-editor.org/rfc/rfc3986#section-3.2.3
      See https://www.rfc-editor.org/rfc/rfc3986#section-6.2.3

      When the URI "<uri>" is normalized
      Then the result is "<uri>"
      And the result may also be "<further>"

      Examples:
        | uri                    | further             |
        | demo://h:/             | demo://h/           |
        | demo://h               | demo://h/           |
        | demo://h?q             | demo://h/?q         |
        | http://example.com:80/ | http://example.com/ |

  Rule: Only a URI has a normal form
    See https://www.rfc-editor.org/rfc/rfc3986#section-5.2.1

    @optional
    Scenario: Malformed text is not repaired
      The RFC does not say what a normalizer does with text that is no URI.

      Given ${text} is each of ["demo://h/a b", "demo://h/%", "demo://h/%%34%31", "demo://h/é", "demo://h:a/"]
      When the URI "${text}" is normalized
      Then it is rejected
      When the URI "${text}" is compared with "demo://h/"
      Then it is rejected
      When the URI "demo://h/" is compared with "${text}"
      Then it is rejected

    @optional
    Scenario: A relative reference has to be resolved first
      Given ${reference} is each of ["../a", "//h/a", ""]
      When the URI "${reference}" is normalized
      Then it is rejected
      When the URI "${reference}" is compared with "demo://h/a"
      Then it is rejected
      When the URI "demo://h/a" is compared with "${reference}"
      Then it is rejected

  Rule: URIs are equivalent when their normal forms are the same
    See https://www.rfc-editor.org/rfc/rfc3986#section-6.2.2

    Scenario Outline: Equivalent spellings
      When the URI "<uri>" is compared with "<other>"
      Then the result is true

      Examples:
        | uri                       | other                              |
        | demo://h/a?q#f            | demo://h/a?q#f                     |
        | example://a/b/c/%7Bfoo%7D | eXAMPLE://a/./b/../b/%63/%7bfoo%7d |
        | DEMO://h/                 | demo://h/                          |
        | demo://h/                 | demo://H/                          |
        | demo://%48/               | demo://h/                          |
        | demo://[::A]/             | demo://[::a]/                      |
        | demo://h/%7e              | demo://h/~                         |
        | demo://h/%3a              | demo://h/%3A                       |
        | demo://%75@h/?%71#f       | demo://u@h/?q#%66                  |
        | demo://h/a/../b           | demo://h/./b                       |

    Scenario Outline: Different URIs
      When the URI "<uri>" is compared with "<other>"
      Then the result is false

      Examples:
        | uri           | other           |
        | http://h/     | https://h/      |
        | demo://h/     | demo://g/       |
        | demo://h:1/   | demo://h:2/     |
        | demo://h:1/   | demo://h/       |
        | demo://u@h/   | demo://U@h/     |
        | demo://u@h/   | demo://h/       |
        | demo://@h/    | demo://h/       |
        | demo://h/a    | demo://h/A      |
        | demo://h/%41  | demo://h/%61    |
        | demo://h/a    | demo://h/a/     |
        | demo://h/a/b  | demo://h/a//b   |
        | demo://h/a/b  | demo://h/a%2Fb  |
        | demo://h/a:b  | demo://h/a%3Ab  |
        | demo://h/!    | demo://h/%21    |
        | demo://h/?a+b | demo://h/?a%20b |
        | demo://h/?a&b | demo://h/?b&a   |
        | demo://h/?q   | demo://h/?Q     |
        | demo://h/?    | demo://h/       |
        | demo://h/#    | demo://h/       |
        | demo://h/#f   | demo://h/#F     |
        | demo:/a       | demo:///a       |
        | demo:/a       | demo:a          |
        | demo:/%C3%A9  | demo:/e%CC%81   |
        | demo:/%FE     | demo:/%FF       |

    @optional
    Scenario: A path does not pass for an authority
      When the URI "demo:/.//h/" is compared with "demo://h/"
      Then the result is false
